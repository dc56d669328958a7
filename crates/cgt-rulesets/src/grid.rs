//! Rectangular boards, for all the rulesets that are played on one.
//!
//! A board is `N` sets of cells, its planes. What a cell holds is told by which planes it is in,
//! and a cell in none of them is out of play. A [`Board`] is stored in the smallest of four
//! layouts that fits its size. Rules are written once, for a [`Grid`] of any kind of [`Cells`], and
//! `with_grid!` or `from_grid!` picks the kind.

mod block;
mod board;
mod cells;
mod large;
mod packed;
mod padded;
mod pieces;
mod shape;
mod text;

pub(crate) use block::Block;
pub(crate) use board::{AnyLayout, Board, from_grid, out_of_line, with_grid};
pub(crate) use cells::{Bounds, Cells, Direction, Size, low_bits, ones};
pub(crate) use large::Large;
pub(crate) use packed::{Layout, Packed};
pub(crate) use padded::Padded;
pub(crate) use shape::{Grid, Symmetry};
pub(crate) use text::{board_ruleset, grid_ruleset};
