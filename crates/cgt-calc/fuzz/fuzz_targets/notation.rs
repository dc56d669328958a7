//! Any statement gives a result or an error with a place in it, and a printed form reads back.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let letters = text.to_lowercase().replace('_', "");
    if ["save", "load", "lines"].iter().any(|uses_files| letters.contains(uses_files)) {
        return;
    }
    match cgt_fuzz::calculator().run(text).result {
        Err(error) => assert!(error.span().is_none_or(|span| text.get(span.range()).is_some())),
        Ok(_) => {
            let form = cgt_fuzz::calculator().run(&format!("form({text})")).result;
            // A value `g & h` has no form, and the text of a move names its board.
            if let Ok(Some(form)) = form
                && !form.contains(['&', '"'])
            {
                cgt_fuzz::assert_reads_back(&form);
            }
        }
    }
});
