//! Any bytes split into statements or end in an error, and text reads alike in each encoding.
#![no_main]

use std::io::Cursor;

use cgt_calc::{Error, Lines};

fn lines(bytes: Vec<u8>) -> Result<Vec<String>, Error> {
    Lines::new("file", Cursor::new(bytes)).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(read) = lines(bytes.into()) else { return };
    let mut splitter = cgt_notation::Splitter::new();
    let mut statements: Vec<_> = read.iter().flat_map(|line| splitter.push_line(line)).collect();
    statements.extend(splitter.finish());
    for statement in statements {
        if let Err(error) = cgt_notation::parse_statement(&statement.text) {
            assert!(statement.locate(error.span().start).0 <= read.len() + 1);
        }
    }
    let text: String = read.iter().map(|line| format!("\u{feff}{line}\r\n")).collect();
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(lines(text.encode_utf16().flat_map(encode).collect()).as_ref(), Ok(&read));
    }
});
