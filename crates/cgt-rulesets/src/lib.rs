#![doc = include_str!("../README.md")]

mod amazons;
#[cfg(feature = "quickcheck")]
mod arbitrary;
mod clobber;
mod cram;
mod domineering;
mod fission;
mod grid;
mod strip;
mod text;
mod toads_and_frogs;
mod toppling_dominoes;

pub use amazons::Amazons;
pub use cgt_core::{Game, LimitReached, ParseError, Player};
pub use clobber::Clobber;
pub use cram::Cram;
pub use domineering::Domineering;
pub use fission::Fission;
pub use toads_and_frogs::ToadsAndFrogs;
pub use toppling_dominoes::TopplingDominoes;
