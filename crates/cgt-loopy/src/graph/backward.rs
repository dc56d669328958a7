//! Backward induction: what is known of some nodes spreads to the nodes that lead to them.
//!
//! Outcomes, stoppers and the traps of a Büchi game are all least fixed points of this kind. Each edge
//! is looked at once, so they take linear time.

use std::collections::VecDeque;

use cgt_core::limits;

use super::{filled, narrow};

/// The edges of any graph, by the node at which they end.
pub(crate) struct Predecessors {
    starts: Vec<u32>,
    pub(super) sources: Vec<u32>,
}

impl Predecessors {
    pub(crate) fn new<I: Iterator<Item = usize>>(
        count: usize,
        successors: impl Fn(usize) -> I,
    ) -> Self {
        let mut starts = filled(0, count + 1);
        for node in 0..count {
            limits::checkpoint();
            successors(node).for_each(|next| starts[next] += 1);
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start as usize;
            *start = narrow(total);
        }
        // Each list is filled from its end, which leaves its entry in `starts` at its start.
        let mut sources = filled(0, total);
        for node in 0..count {
            limits::checkpoint();
            for next in successors(node) {
                starts[next] -= 1;
                sources[starts[next] as usize] = narrow(node);
            }
        }
        Predecessors { starts, sources }
    }

    #[inline]
    pub(crate) fn of(&self, node: usize) -> impl Iterator<Item = usize> {
        self.sources[self.edges_to(node)].iter().map(|&source| source as usize)
    }

    /// Where in `sources` the edges are.
    #[inline]
    pub(super) fn edges_to(&self, node: usize) -> std::ops::Range<usize> {
        self.starts[node] as usize..self.starts[node + 1] as usize
    }
}

/// Takes one from the number of successors that a node waits for, and tells if that was the last.
#[inline]
pub(crate) fn count_down(missing: &mut u32) -> bool {
    let was_last = *missing == 1;
    *missing = missing.saturating_sub(1);
    was_last
}

/// Settles `seeds`, and then each node for which `settles(node, successor)` says so, nearest first.
/// That is asked once for each edge to a settled node. It must say yes at most once for a node, and
/// never for a seed.
pub(crate) fn propagate<I: Iterator<Item = usize>>(
    seeds: Vec<usize>,
    predecessors: impl Fn(usize) -> I,
    mut settles: impl FnMut(usize, usize) -> bool,
) {
    let mut settled = VecDeque::from(seeds);
    while let Some(next) = settled.pop_front() {
        limits::checkpoint();
        predecessors(next).for_each(|node| {
            if settles(node, next) {
                settled.push_back(node);
            }
        });
    }
}
