#![doc = include_str!("../README.md")]
#![allow(missing_debug_implementations, reason = "only `cgt-games` sees these types")]

#[doc(hidden)]
pub mod places;
#[doc(hidden)]
mod position;
#[doc(hidden)]
mod shelves;

pub use position::{Ending, Position};
pub use shelves::Shelves;
