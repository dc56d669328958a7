//! What the position strings of all rulesets share.

use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use cgt_core::{ErrorKind, ParseError, limits};

/// The letters of a ruleset, in lower case, each with the number that stands for it.
pub(crate) struct Symbols(pub(crate) &'static [(char, u8)]);

impl Symbols {
    /// The number for `symbol`, which is at byte `offset`. `place` says where that is, in words.
    pub(crate) fn read(
        &self,
        symbol: char,
        offset: usize,
        place: impl FnOnce() -> String,
    ) -> Result<u8, ParseError> {
        let known = self.0.iter().find(|(known, _)| known.eq_ignore_ascii_case(&symbol));
        known.map(|&(_, code)| code).ok_or_else(|| {
            let expected: Vec<_> = self.0.iter().map(|(known, _)| format!("`{known}`")).collect();
            let (place, found, expected) = (place(), symbol.escape_debug(), expected.join(", "));
            let message = format!("{place} has `{found}`, which is not one of {expected}");
            refusal(offset..offset + symbol.len_utf8(), message)
        })
    }

    pub(crate) fn symbol(&self, code: u8) -> char {
        let known = self.0.iter().find(|&&(_, known)| known == code);
        known.expect("a position holds only the symbols of its ruleset").0
    }
}

pub(crate) fn refusal(bytes: Range<usize>, message: impl Into<String>) -> ParseError {
    ParseError::new(ErrorKind::Domain, bytes.into(), message)
}

/// The bytes of `text` that its slice `piece` covers.
pub(crate) fn bytes_of(piece: &str, text: &str) -> Range<usize> {
    let start = piece.as_ptr().addr() - text.as_ptr().addr();
    start..start + piece.len()
}

/// The entries of a list, which commas or line breaks part.
pub(crate) fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', '\n']).map(str::trim).filter(|entry| !entry.is_empty())
}

pub(crate) fn write_list(
    f: &mut Formatter<'_>,
    entries: impl Iterator<Item: Display>,
) -> fmt::Result {
    entries.enumerate().try_for_each(|(index, entry)| {
        limits::checkpoint();
        write!(f, "{}{entry}", if index == 0 { "" } else { ", " })
    })
}

/// Implements `Debug` and serde's traits by way of `Display` and `FromStr`.
macro_rules! known_by_text {
    ($name:ident) => {
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}(\"{self}\")", stringify!($name))
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                String::deserialize(source)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use known_by_text;
