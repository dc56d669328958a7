//! What the texts of all rulesets share.

mod settings;

pub(crate) use cgt_formats::board::{Blanks, Table, bytes_of, refusal};
pub(crate) use cgt_formats::list::{entries, write_list};
pub(crate) use cgt_grid::alphabet::{Alphabet, EMPTY, blocked, free, stone, symbol_of};

pub(crate) use self::settings::Settings;

/// Implements `Debug` and serde's traits by way of `Display` and `FromStr`. Given a way to write a
/// text at random, it also makes a game `Arbitrary`, which shrinks to its options.
macro_rules! known_by_text {
    ($name:ident, |$g:ident| $random_text:expr) => {
        $crate::text::known_by_text!($name);

        #[cfg(feature = "quickcheck")]
        impl quickcheck::Arbitrary for $name {
            fn arbitrary($g: &mut quickcheck::Gen) -> Self {
                let text: String = $random_text;
                text.parse().expect("the text is that of a position")
            }

            fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
                $crate::arbitrary::options(self)
            }
        }
    };
    ($name:ident) => {
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}(\"{self}\")", stringify!($name))
            }
        }

        #[cfg(feature = "serde")]
        serde_plain::derive_serialize_from_display!($name);
        #[cfg(feature = "serde")]
        serde_plain::derive_deserialize_from_fromstr!($name, "a string");
    };
}
pub(crate) use known_by_text;
