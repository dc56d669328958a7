//! Positions on 17 to 64 vertices, with each set of them in one word.

use std::sync::Arc;

use cgt_core::Player;
use cgt_core::arrange::Arrange;

use super::general::General;
use super::small::{self, Small};
use super::{Colouring, Rule};
use crate::Graph;
use crate::grid::ones;

pub(super) const MOST_VERTICES: usize = 64;

/// A number or a set for each vertex.
type Table = [u64; MOST_VERTICES];

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Medium {
    pub(super) neighbours: Arc<[u64]>,
    /// The vertices that each player may colour.
    pub(super) open: [u64; 2],
}

impl Medium {
    pub(super) fn new(edges: impl Iterator<Item = [usize; 2]>, marks: &[u8]) -> Self {
        let mut neighbours = vec![0; marks.len()];
        for [a, b] in edges {
            neighbours[a] |= 1 << b;
            neighbours[b] |= 1 << a;
        }
        let open = [1, 2].map(|bit| {
            marks.iter().rev().fold(0, |set, mark| set << 1 | u64::from(mark & bit != 0))
        });
        Medium { neighbours: neighbours.into(), open }
    }

    fn mark(&self, vertex: usize) -> u8 {
        let [left, right] = self.open.map(|open| u8::from(open >> vertex & 1 == 1));
        left + 2 * right
    }

    pub(super) fn to_general(&self) -> General {
        let vertices = 0..self.neighbours.len();
        let edges = vertices.clone().flat_map(|a| ones(self.neighbours[a]).map(move |b| [a, b]));
        let graph = Graph::new(vertices.len(), edges.collect());
        General { graph, marks: vertices.map(|vertex| self.mark(vertex)).collect() }
    }

    /// The moves of `player` on the vertices of `among`.
    pub(super) fn moves(
        &self,
        rule: Rule,
        player: Player,
        among: u64,
    ) -> impl Iterator<Item = Colouring> {
        ones(self.open[player] & among).map(move |vertex| {
            let mut open = self.open.map(|open| open & !(1 << vertex));
            open[rule.barred_by(player)] &= !self.neighbours[vertex];
            Colouring::Medium(Medium { neighbours: self.neighbours.clone(), open })
        })
    }

    /// As [`Small::undominated`].
    pub(super) fn undominated(&self, rule: Rule, player: Player) -> u64 {
        let (own, other) = (self.open[player], self.open[-player]);
        let effects = |vertex: usize| match rule {
            Rule::Snort => ((self.neighbours[vertex] | 1 << vertex) & other, 0),
            Rule::Col => (1 << vertex & other, self.neighbours[vertex] & own),
        };
        ones(own).fold(own, |kept, b| {
            let (gains, losses) = effects(b);
            // Only a vertex that takes the first of these gains can take them all.
            let rivals =
                ones(gains).next().map_or(own, |first| self.neighbours[first] | 1 << first);
            let is_dominated = ones(kept & rivals & !(1 << b))
                .map(effects)
                .any(|(takes, loses)| gains & !takes | loses & !(losses | 1 << b) == 0);
            kept & !(u64::from(is_dominated) << b)
        })
    }

    /// The components, once the edges that can no longer bar a move are gone.
    pub(super) fn parts(&self, rule: Rule) -> Vec<Colouring> {
        let rivals = |vertex: usize| {
            let movers = Player::BOTH.into_iter().filter(|&p| self.open[p] >> vertex & 1 == 1);
            self.neighbours[vertex] & movers.fold(0, |all, p| all | self.open[rule.barred_by(p)])
        };
        let (mut rest, mut parts) = (self.open[0] | self.open[1], Vec::new());
        while rest != 0 {
            let (mut part, mut done) = (rest & rest.wrapping_neg(), 0);
            let mut neighbours = [0; MOST_VERTICES];
            while let Some(vertex) = ones(part & !done).next() {
                neighbours[vertex] = rivals(vertex);
                (part, done) = (part | neighbours[vertex], done | 1 << vertex);
            }
            rest &= !part;
            parts.push(renumbered(&neighbours, self.open.map(|open| open & part), ones(part)));
        }
        parts
    }

    /// Mixes into the key of each vertex of `among` those of its neighbours there.
    fn refined(&self, among: u64, keys: &Table) -> Table {
        let mut refined = [0; MOST_VERTICES];
        for vertex in ones(among) {
            let around = ones(self.neighbours[vertex] & among).map(|other| keys[other]);
            let key = around.fold(keys[vertex].rotate_left(21), u64::wrapping_add);
            refined[vertex] = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        refined
    }

    /// The position or its negative, numbered breadth first, with ties settled by keys that describe the
    /// surroundings. Any order keeps the form; this one is mostly the same for isomorphic positions.
    pub(super) fn representative(&self) -> (Colouring, bool) {
        let live = self.open[0] | self.open[1];
        let mut keys = [0; MOST_VERTICES];
        ones(live).for_each(|vertex| keys[vertex] = 1 + u64::from(self.mark(vertex) == 3));
        keys = self.refined(live, &keys);
        let weight = |open: u64| ones(open).map(|vertex| keys[vertex]).fold(0, u64::wrapping_add);
        let is_negated = weight(self.open[0]) < weight(self.open[1]);
        let open = if is_negated { [self.open[1], self.open[0]] } else { self.open };
        ones(open[0]).for_each(|vertex| keys[vertex] = !keys[vertex]);
        keys = self.refined(live, &self.refined(live, &keys));

        let (mut order, mut count, mut unseen) = ([0; MOST_VERTICES], 0, live);
        for done in 0..live.count_ones() as usize {
            let next = if done < count {
                self.neighbours[order[done]] & unseen
            } else {
                let rank = |&v: &usize| ((self.neighbours[v] & live).count_ones(), keys[v]);
                let root = ones(unseen).min_by_key(rank).expect("some vertex is still unseen");
                (order[count], count, unseen) = (root, count + 1, unseen & !(1 << root));
                self.neighbours[root] & unseen
            };
            let start = count;
            for vertex in ones(next) {
                (order[count], count) = (vertex, count + 1);
            }
            order[start..count].arrange_by_key(|&vertex| keys[vertex]);
            unseen &= !next;
        }
        (renumbered(&self.neighbours, open, order[..count].iter().copied()), is_negated)
    }
}

/// The position on the open vertices alone, which are numbered in this `order`.
fn renumbered(neighbours: &[u64], open: [u64; 2], order: impl Iterator<Item = usize>) -> Colouring {
    let (live, mut bits, mut rows) = (open[0] | open[1], [0; MOST_VERTICES], [0; MOST_VERTICES]);
    for (number, vertex) in order.enumerate() {
        (bits[vertex], rows[number]) = (1 << number, neighbours[vertex] & live);
    }
    let renamed = |set: u64| ones(set).fold(0, |renamed, vertex| renamed | bits[vertex]);
    let (rows, open) = (&mut rows[..live.count_ones() as usize], open.map(renamed));
    rows.iter_mut().for_each(|row| *row = renamed(*row));
    match rows.len() <= small::MOST_VERTICES {
        true => Colouring::Small(Small::of_words(rows, open)),
        false => Colouring::Medium(Medium { neighbours: Arc::from(&*rows), open }),
    }
}
