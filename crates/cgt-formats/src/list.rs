//! Lists whose entries are parted by commas.

use std::fmt::{self, Display, Formatter};

use cgt_core::limits;

/// The entries of a list, which commas or line breaks part.
pub fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', '\n']).map(str::trim).filter(|entry| !entry.is_empty())
}

pub fn write_list(f: &mut Formatter<'_>, entries: impl Iterator<Item: Display>) -> fmt::Result {
    entries.enumerate().try_for_each(|(index, entry)| {
        limits::checkpoint();
        write!(f, "{}{entry}", if index == 0 { "" } else { ", " })
    })
}
