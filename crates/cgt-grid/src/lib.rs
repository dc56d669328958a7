#![doc = include_str!("../README.md")]

pub mod alphabet;
mod block;
mod board;
mod cells;
mod dispatch;
mod geometry;
mod large;
mod long;
mod packed;
mod padded;
mod pieces;
mod shape;
#[doc(hidden)]
pub mod squares;
mod storage;
mod strip;
mod text;

pub use self::board::Board;
pub use self::cells::Cells;
pub use self::dispatch::boxed;
pub use self::geometry::{Direction, Size};
pub use self::long::LongStrip;
pub use self::shape::{Grid, Symmetry};
use self::storage::{Bounds, Storage};
pub use self::storage::{low_bits, ones};
// What the macros expand to. It is no part of the interface.
#[doc(hidden)]
pub use self::{
    block::Block,
    dispatch::{AnyLayout, out_of_line},
    large::Large,
    packed::{Layout, Packed},
    padded::Padded,
};
#[doc(inline)]
pub use crate::{
    __board_text as board_text, __boxed_from_grid as boxed_from_grid, __from_grid as from_grid,
    __with_grid as with_grid,
};
#[doc(hidden)]
pub use cgt_core::{ParseError, Ruleset};
