//! The lengths of what is shown to the user.

/// The longest text that is given as a result, in its ASCII spelling.
pub const MAX_TEXT_BYTES: usize = 1_000_000;

/// The start of a text that may be too long for a message.
pub fn abridged(text: &str) -> String {
    const SHOWN_BYTES: usize = 60;
    let start = &text[..text.floor_char_boundary(SHOWN_BYTES)];
    [start, if start.len() < text.len() { "…" } else { "" }].concat()
}

/// Adds a remark to a note for the user.
pub fn append(note: &mut Option<String>, remark: &str) {
    let earlier = note.take().map_or_else(String::new, |note| note + "; ");
    *note = Some(earlier + remark);
}
