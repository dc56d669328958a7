#![doc = include_str!("../README.md")]

mod error;
mod fold;
mod form;
mod game;
mod lazy;
pub mod limits;
mod outcome;
mod player;
#[cfg(feature = "serde")]
mod saved;

pub use cgt_notation::{ErrorKind, ParseError, Print, Side, TextTooLong};
pub use error::Error;
pub use fold::{ShortGame, fold, fold_with};
pub use form::{AugmentedForm, Form};
pub use game::{Game, Signed, positions};
pub use lazy::{Negative, Product, Sum};
pub use limits::{LimitReached, Limits};
pub use outcome::Outcome;
pub use player::Player;
#[cfg(feature = "serde")]
pub use saved::{SavedError, SavedGraph, SavedNode, SavedRoot};
