#![doc = include_str!("../README.md")]

#[cfg(feature = "quickcheck")]
mod arbitrary;
mod domineering;
mod grid;
mod text;

pub use cgt_core::{Game, LimitReached, ParseError, Player};
pub use domineering::Domineering;
