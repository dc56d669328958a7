//! Any file is refused, or holds a game that is the same after it is saved and loaded again.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let [file, copy] = ["file", "copy"].map(|name| folder.path().join(name));
    std::fs::write(&file, bytes).unwrap();
    if let Ok(Some(form)) = cgt_fuzz::calculator().run(&format!("form(load({file:?}))")).result {
        cgt_fuzz::assert_gives(&format!("form(load(save(load({file:?}), {copy:?})))"), &form);
    }
});
