//! The graph that a move function draws.

use std::hash::Hash;

use cgt_core::{Player, limits};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{Builder, Graph};

/// Numbers things from 0, in the order in which they are first met.
pub(crate) type Numbering<T> = IndexSet<T, FxBuildHasher>;

/// The positions that have been met, and the options of the one whose moves are being listed.
pub(crate) struct Found<T> {
    positions: Numbering<T>,
    options: Vec<usize>,
}

impl<T: Eq + Hash> Found<T> {
    pub(crate) fn add(&mut self, options: impl IntoIterator<Item = T>) {
        for option in options {
            limits::checkpoint();
            limits::before_growth::<(T, u64, usize)>(
                self.positions.len(),
                self.positions.capacity(),
            );
            self.options.push(self.positions.insert_full(option).0);
            limits::check_positions(self.positions.len());
            // Options may repeat, so this count only has to stop an endless list of them.
            if self.options.len() > limits::DEFAULT_POSITIONS {
                limits::check_positions(self.options.len());
            }
        }
    }
}

/// The graph of all that `roots` lead to, and its positions, of which the roots are the first.
pub(crate) fn explore<T: Clone + Eq + Hash>(
    roots: impl IntoIterator<Item = T>,
    mut moves: impl FnMut(&T, Player, &mut Found<T>),
) -> (Graph, Numbering<T>) {
    let mut found = Found { positions: roots.into_iter().collect(), options: Vec::new() };
    let mut builder = Builder::default();
    let mut done = 0;
    while let Some(position) = found.positions.get_index(done).cloned() {
        for player in Player::BOTH {
            moves(&position, player, &mut found);
            builder.push_side(found.options.drain(..));
        }
        done += 1;
    }
    (builder.finish(), found.positions)
}
