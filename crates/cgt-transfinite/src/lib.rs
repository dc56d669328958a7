#![doc = include_str!("../README.md")]

mod extended;

pub use extended::{ExtendedGame, Transfinite};
