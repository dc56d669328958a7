//! Any text as LaTeX's `\texttt`, and back. That font has a glyph at the code of each ASCII symbol.

use std::fmt::Write;

const ESCAPE: &str = "\\symbol{";

pub(crate) fn typewriter(text: &str) -> String {
    let mut latex = String::from("\\texttt{");
    for symbol in text.chars() {
        if symbol.is_ascii_control() || "\\{}#$%&^_~".contains(symbol) {
            _ = write!(latex, "{ESCAPE}{}}}", u32::from(symbol));
        } else {
            latex.push(symbol);
        }
    }
    latex + "}"
}

/// The text that the inside of a `\texttt` prints, unless it holds some other command.
pub(crate) fn unescape(mut latex: &str) -> Option<String> {
    let mut text = String::new();
    while let Some(at) = latex.find('\\') {
        let (code, rest) = latex[at..].strip_prefix(ESCAPE)?.split_once('}')?;
        text += &latex[..at];
        text.push(char::from(code.parse().ok().filter(u8::is_ascii)?));
        latex = rest;
    }
    Some(text + latex)
}
