#![doc = include_str!("../README.md")]

mod graph;
mod kayles;

pub use cgt_core::Error;
pub use cgt_formats::{Layout, Reading};
pub use graph::Graph;
#[doc(hidden)]
pub use graph::list::{Indices, code_of};
