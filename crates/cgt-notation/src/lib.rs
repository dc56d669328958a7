#![doc = include_str!("../README.md")]

#[cfg(feature = "quickcheck")]
mod arbitrary;
mod error;
mod index;
mod layout;
mod lexer;
mod parser;
mod reader;
mod respell;
mod script;
mod shorthand;
mod spellings;
mod tree;
mod typewriter;

pub use error::{ErrorKind, ParseError, Span};
pub use layout::{Item, Layout, Print, TextTooLong, display, label};
pub use parser::{MAX_DEPTH, parse_expression, parse_statement};
pub use reader::{Reader, read, read_word};
pub use respell::{Spelling, respell};
pub use script::{Source, Splitter};
pub use shorthand::{Index, Infinitesimal, Number, Shorthand, Sign};
pub use tree::{Constant, Link, Node, NodeId, Operator, Side, Statement, Tree};

/// Runs one level of a recursion, on a new piece of stack if this one is nearly used up.
fn descend<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 16 << 20, level)
}
