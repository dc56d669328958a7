//! The modules of this crate and of `cgt-functions` lie in layers, and each uses only those below it.

use std::fs;
use std::path::Path;

/// From the bottom up. A module counts as one with its submodules.
const LAYERS: &[(&str, &str)] = &[
    ("text and files", "text types input files disk"),
    ("objects", "object operators claims session"),
    ("the machinery of the table", "call argument table"),
    ("the rows", "functions"),
    ("the evaluator", "evaluate"),
    ("the calculator", "calculator host draw play prove family help settings"),
];

fn height(module: &str) -> Option<usize> {
    LAYERS.iter().flat_map(|(_, modules)| modules.split(' ')).position(|other| other == module)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The code of a file, or of all in a folder, without comments.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return path.read_dir().unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(|l| [l, "\n"])
        .collect()
}

/// The names that follow `crate::` in the code.
fn names_from_root(code: &str) -> impl Iterator<Item = &str> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(|path| words(path).next())
}

#[test]
fn each_module_uses_only_those_below_it() {
    let home = Path::new(env!("CARGO_MANIFEST_DIR"));
    let uses = ["src", "../cgt-functions/src"].map(|source| checked_uses(&home.join(source)));
    assert!(uses.iter().all(|&count| count > 20), "only {uses:?} uses were found");
}

/// How many uses of one module by another there are in a crate.
fn checked_uses(source: &Path) -> usize {
    let root = code(&source.join("lib.rs"));
    let home_of = |name: &str| {
        let mut exports = root.split("pub use ").skip(1).filter_map(|rest| rest.split(';').next());
        words(exports.find(|export| words(export).any(|word| word == name))?).next()
    };
    let mut uses = 0;
    for path in source.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let module = path.file_stem().unwrap().to_str().unwrap();
        if module == "lib" {
            continue;
        }
        let own = height(module).unwrap_or_else(|| panic!("give `{module}` a place in LAYERS"));
        for name in names_from_root(&code(&path)) {
            // A name with no height is one that the root takes from another crate.
            let used = height(name).or_else(|| height(home_of(name)?));
            assert!(used <= Some(own), "{} uses `{name}`, which lies above it", path.display());
            uses += usize::from(used.is_some());
        }
    }
    uses
}
