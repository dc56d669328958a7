#![doc = include_str!("../README.md")]
#![allow(missing_debug_implementations, reason = "the hidden modules are only for `cgt-calc`")]

#[doc(hidden)]
pub mod argument;
#[doc(hidden)]
pub mod call;
#[doc(hidden)]
pub mod claims;
mod disk;
mod files;
#[doc(hidden)]
pub mod functions;
mod input;
#[doc(hidden)]
pub mod object;
#[doc(hidden)]
pub mod operators;
#[doc(hidden)]
pub mod session;
mod table;
#[doc(hidden)]
pub mod text;
mod types;

pub use disk::Disk;
pub use files::Files;
pub use functions::areas;
pub use input::Lines;
pub use table::{Area, Function};
pub use text::MAX_TEXT_BYTES;
pub use types::Type;
