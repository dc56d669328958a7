#![doc = include_str!("../README.md")]

mod adjacency;
mod arcs;
pub mod board;
mod census;
mod counted;
mod doubts;
mod entry;
pub mod goban;
mod graph6;
mod graphml;
mod graphviz;
mod header;
mod json;
#[doc(hidden)]
pub mod list;
mod literal;
mod matrix;
mod names;
mod reading;
mod recognise;
mod refusals;
mod rows;
mod source;
mod sparse6;
mod table;
mod typed;

pub use arcs::{find_name, read_arcs};
pub use cgt_core::Error;
pub use entry::Entry;
pub use graph6::read_graph6;
pub use names::typed_name;
pub use reading::{Layout, Reading};
pub use recognise::read_graph;
