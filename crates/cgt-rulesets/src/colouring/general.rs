//! Positions on graphs of any size, and on those whose vertices have names.

use cgt_core::arrange::Arrange;
use cgt_core::{Player, limits};

use super::medium::MOST_VERTICES;
use super::{Colouring, Rule};
use crate::Graph;
use crate::strip::{exchanged, is_open_to};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct General {
    pub(super) graph: Graph,
    pub(super) marks: Vec<u8>,
}

impl General {
    fn with(&self, marks: Vec<u8>) -> Colouring {
        limits::reserve(marks.len() as u64);
        Colouring::General(Box::new(General { graph: self.graph.clone(), marks }))
    }

    pub(super) fn moves(&self, rule: Rule, player: Player) -> impl Iterator<Item = Colouring> {
        let open = (0..self.marks.len()).filter(move |&at| is_open_to(self.marks[at], player));
        open.map(move |vertex| {
            let mut marks = self.marks.clone();
            marks[vertex] = 0;
            let kept = [2, 1][rule.barred_by(player)];
            self.graph.neighbours(vertex).for_each(|neighbour| marks[neighbour] &= kept);
            self.with(marks)
        })
    }

    /// The neighbours that colouring `vertex` could take from a player.
    fn rivals(&self, rule: Rule, vertex: usize) -> impl Iterator<Item = usize> {
        let mark = self.marks[vertex];
        let at_stake = if rule == Rule::Snort { exchanged(mark) } else { mark };
        self.graph.neighbours(vertex).filter(move |&other| self.marks[other] & at_stake != 0)
    }

    /// Each part is numbered breadth first, with ties settled by degree and mark. Paths, stars and
    /// the like then come out the same wherever they lay in the graph.
    pub(super) fn parts(&self, rule: Rule) -> Vec<Colouring> {
        const UNSEEN: usize = usize::MAX;
        let count = self.marks.len();
        limits::reserve(64 * (count + self.graph.as_petgraph().edge_count()) as u64);
        let rank = |vertex: usize| (self.rivals(rule, vertex).count(), self.marks[vertex], vertex);
        let ranks: Vec<_> = (0..count).map(rank).collect();
        let mut roots: Vec<_> = (0..count).filter(|&vertex| self.marks[vertex] != 0).collect();
        roots.arrange_by_key(|&vertex| ranks[vertex]);
        let (mut numbers, mut parts) = (vec![UNSEEN; count], Vec::new());
        for root in roots {
            if numbers[root] != UNSEEN {
                continue;
            }
            numbers[root] = 0;
            let (mut order, mut edges, mut done) = (vec![root], Vec::new(), 0);
            while let Some(&vertex) = order.get(done) {
                limits::checkpoint();
                let known = order.len();
                for rival in self.rivals(rule, vertex) {
                    match numbers[rival] {
                        UNSEEN => order.push(rival),
                        number if number < done => edges.push([number, done]),
                        _ => {}
                    }
                }
                order[known..].arrange_by_key(|&rival| ranks[rival]);
                (known..order.len()).for_each(|number| numbers[order[number]] = number);
                done += 1;
            }
            let marks: Vec<_> = order.iter().map(|&vertex| self.marks[vertex]).collect();
            parts.push(match marks.len() <= MOST_VERTICES {
                true => Colouring::in_words(edges.into_iter(), &marks),
                false => Colouring::new(Graph::new(marks.len(), edges), marks),
            });
        }
        parts
    }

    /// The lesser of the position and its negative, and whether it is the negative.
    pub(super) fn representative(&self) -> (Colouring, bool) {
        let negative: Vec<_> = self.marks.iter().copied().map(exchanged).collect();
        let is_negated = negative < self.marks;
        (self.with(if is_negated { negative } else { self.marks.clone() }), is_negated)
    }
}
