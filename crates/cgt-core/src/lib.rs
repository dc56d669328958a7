#![doc = include_str!("../README.md")]

#[doc(hidden)]
pub mod arrange;
mod fold;
mod fold_parts;
mod form;
mod game;
mod hash;
mod hints;
mod lazy;
mod outcome;
mod player;
pub mod ruleset;
#[cfg(feature = "serde")]
mod saved;

pub use cgt_limits as limits;
pub use cgt_notation::{Print, Side};
pub use fold::{ShortGame, fold, fold_with};
pub use fold_parts::{PartFold, PartResults};
pub use form::*;
pub use game::*;
#[doc(hidden)]
pub use hash::StableHasher;
pub use hints::{Candidate, Description, KnownValue, Signed};
pub use lazy::*;
pub use limits::{
    Budget, Cancel, Cause, Error, ErrorKind, LimitReached, Limits, ParseError, Result, Span,
};
pub use num_bigint::{BigInt, BigUint};
pub use outcome::Outcome;
pub use player::Player;
pub use ruleset::Ruleset;
#[cfg(feature = "serde")]
pub use saved::{SavedGraph, SavedNode, SavedRoot};
