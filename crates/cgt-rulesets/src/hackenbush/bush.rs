//! Hackenbush on any graph.

use std::collections::HashSet;
use std::fmt::{self, Display, Formatter};
use std::hash::{Hash, Hasher};

use cgt_core::arrange::Arrange;
use cgt_core::ruleset::{self, Figure, Vertex};
use cgt_core::{ParseError, Player, limits};
use cgt_formats::{Entry, Reading, read_graph};
use cgt_graphs::{Indices, code_of};
use smallvec::SmallVec;

use super::COLOURS;
use super::links::{Link, Links};
use super::walk::Walk;
use crate::strip::{Strip, exchanged, is_open_to, owner};
use crate::text::{Alphabet, symbol_of, write_list};

pub(super) const GROUND: usize = 0;
pub(super) const GREEN: u8 = 3;

/// The work on a small picture takes no allocation.
pub(super) type List<T> = SmallVec<[T; 32]>;

/// Sorted edges, all joined to the ground.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bush(pub(super) Box<[Edge]>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Edge {
    /// The lesser one first.
    pub(super) ends: [u32; 2],
    pub(super) colour: u8,
}

impl Hash for Bush {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let is_small = self.0.iter().all(|edge| edge.ends[1] < 1 << 7);
        state.write_u64((self.0.len() as u64) << 1 | u64::from(is_small));
        if is_small {
            let code =
                |&Edge { ends: [a, b], colour }| u64::from(a << 9 | b << 2 | u32::from(colour));
            for four in self.0.chunks(4) {
                state.write_u64(four.iter().fold(0, |word, edge| word << 16 | code(edge)));
            }
        } else {
            self.0.iter().for_each(|edge| (edge.ends[0], edge.ends[1], edge.colour).hash(state));
        }
    }
}

impl Bush {
    pub(super) fn new(mut edges: Vec<Edge>) -> Bush {
        edges.iter_mut().for_each(|Edge { ends: [a, b], .. }| (*a, *b) = (*a.min(b), *a.max(b)));
        edges.arrange_by_key(|&Edge { ends: [a, b], colour }| {
            (u64::from(a) << 32 | u64::from(b), colour)
        });
        Bush(edges.into())
    }

    pub(super) fn read(text: &str, reading: Reading) -> Result<Bush, ParseError> {
        let entries = read_graph(text, reading)?;
        // Some formats list the vertices too, and those have no part in the game.
        let (entries, lone): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|entry| entry.second.is_some() || entry.mark.is_some());
        let indices = Indices::new(&entries);
        let ends: HashSet<_> = indices.names().chain(["0"]).collect();
        const NO_EDGE: &str = "is not an edge with a colour, like `0-1:l`";
        if let Some(entry) = lone.iter().find(|entry| !ends.contains(&*entry.first)) {
            return Err(entry.refusal(text, NO_EDGE));
        }
        let is_number = |name: &str| name.parse().is_ok_and(|n: u32| n.to_string() == name);
        let (has_numbers, has_ground) =
            (indices.names().all(is_number), indices.names().next() == Some("0"));
        let number = |name| match has_numbers {
            true => str::parse(name).ok(),
            false => u32::try_from(indices.of(name) + usize::from(!has_ground)).ok(),
        };
        let mut alphabet = Alphabet::new(COLOURS);
        let mut edges = Vec::new();
        for entry in &entries {
            let Entry { first, second, mark, colour, .. } = entry;
            let (Some(a), Some(b), Some(colour)) = (
                number(first),
                second.as_deref().and_then(number),
                mark.as_ref().or(colour.as_ref()),
            ) else {
                return Err(entry.refusal(text, NO_EDGE));
            };
            let colour =
                code_of(colour, &mut alphabet).map_err(|fault| entry.refusal(text, &fault))?;
            edges.push(Edge { ends: [a.min(b), a.max(b)], colour });
        }
        let links = Links::new(&edges);
        let walk = Walk::new(&links);
        match links.ends.iter().position(|&[end, _]| !walk.has_reached(end)) {
            Some(edge) => {
                Err(entries[edge].refusal(text, "is not joined to the ground, which is vertex 0"))
            }
            None => Ok(Bush::new(edges)),
        }
    }

    pub(super) fn of_stalk(stalk: &Strip) -> Bush {
        let edge = |(colour, base)| Edge { ends: [base, base + 1], colour };
        Bush(stalk.codes().into_iter().zip(0..).map(edge).collect())
    }

    pub(super) fn figure(&self) -> Figure {
        let mut names: Vec<_> = self.0.iter().flat_map(|edge| edge.ends).chain([0]).collect();
        names.arrange();
        names.dedup();
        let index = |end| names.partition_point(|&name| name < end);
        let edges =
            self.0.iter().map(|edge| ruleset::Edge::new(edge.ends.map(index), owner(edge.colour)));
        let vertices = names.iter().map(|name| Vertex::new(name.to_string(), None));
        Figure::graph(vertices, edges, Some(GROUND))
    }

    pub(super) fn to_stalk(&self) -> Option<Strip> {
        let is_stalk = self.0.iter().zip(0..).all(|(edge, base)| edge.ends == [base, base + 1]);
        let colours =
            is_stalk.then(|| self.0.iter().map(|edge| edge.colour).collect::<List<_>>())?;
        Some(Strip::of_codes(&colours).unwrap_or_else(|limit| limits::stop(limit)))
    }

    pub(super) fn is_green(&self) -> bool {
        self.0.iter().all(|edge| edge.colour == GREEN)
    }

    /// The negative, if it is the lesser of the two.
    pub(super) fn lesser_negative(&self) -> Option<Bush> {
        let exchange = |&edge: &Edge| Edge { colour: exchanged(edge.colour), ..edge };
        // Edges between the same two vertices may change places, and no others do.
        let first =
            self.0.chunk_by(|a, b| a.ends == b.ends).find(|same| same[0].colour != GREEN)?;
        (first.len() > 1 || exchange(&first[0]) < first[0])
            .then(|| Bush::new(self.0.iter().map(exchange).collect()))
            .filter(|negative| negative < self)
    }

    pub(super) fn cuts(&self, player: Player, skip_dominated: bool) -> impl Iterator<Item = Bush> {
        let links = Links::new(&self.0);
        let (walk, ends) = (Walk::new(&links), links.ends);
        let may_cut = move |&edge: &usize| is_open_to(self.0[edge].colour, player);
        (0..self.0.len()).filter(may_cut).filter_map(move |cut| {
            limits::reserve(size_of_val(&*self.0) as u64);
            let (fallen, others) =
                (walk.held_up_by(cut, ends[cut]), (0..cut).chain(cut + 1..ends.len()));
            if fallen.is_empty() {
                return Some(Bush([&self.0[..cut], &self.0[cut + 1..]].concat().into()));
            }
            let falls = |&edge: &usize| fallen.contains(&walk.place(ends[edge][0]));
            let may_be_dominated = skip_dominated && self.0[cut].colour != GREEN;
            if may_be_dominated && others.clone().filter(falls).any(|edge| may_cut(&edge)) {
                return None;
            }
            let mut kept = Vec::with_capacity(self.0.len());
            others.filter(|edge| !falls(edge)).for_each(|edge| kept.push(self.0[edge]));
            Some(Bush(kept.into()))
        })
    }
}

/// The pieces of a picture that meet only at the ground. Each is numbered breadth first, with branches
/// in an order that depends only on their shapes, so that equal trees come out the same.
pub(super) fn parts(edges: &[Edge]) -> SmallVec<[Bush; 2]> {
    let mut links = Links::new(edges);
    links.sort_by_shape(edges);
    let (mut numbers, mut parts) = (List::from_elem(None, links.vertex_count()), SmallVec::new());
    numbers[GROUND] = Some(0);
    let mut found = Vec::with_capacity(edges.len());
    for &Link { to: root, edge } in links.from(GROUND) {
        let root = root as usize;
        if root == GROUND {
            parts.push(Bush([Edge { ends: [0, 0], ..edges[edge as usize] }].into()));
        } else if numbers[root].is_none() {
            let mut order = List::from_slice(&[root]);
            numbers[root] = Some(1);
            let (mut number, mut last) = (1, 1);
            while let Some(&vertex) = order.get(number as usize - 1) {
                for &Link { to, edge } in links.from(vertex) {
                    let other = *numbers[to as usize].get_or_insert_with(|| {
                        order.push(to as usize);
                        last += 1;
                        last
                    });
                    if other <= number {
                        found.push(Edge { ends: [other, number], ..edges[edge as usize] });
                    }
                }
                number += 1;
            }
            parts.push(Bush::new(found.clone()));
            found.clear();
        }
    }
    parts
}

impl Display for Bush {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = |&Edge { ends: [a, b], colour }| {
            format!("{a}-{b}:{}", symbol_of(COLOURS, colour).letter)
        };
        write_list(f, self.0.iter().map(text))
    }
}
