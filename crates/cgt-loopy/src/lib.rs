#![doc = include_str!("../README.md")]

mod error;
mod game;
mod graph;
mod operators;

pub use error::Error;
pub use game::LoopyGame;
