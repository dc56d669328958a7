//! Graphs that are being simplified, whose exits are finished.

use std::cmp::Ordering;

use cgt_core::arrange::Arrange;
use cgt_core::{Player, limits};
use itertools::Either;
use smallvec::SmallVec;

use super::LoopySide;
use super::store::Interned;
use crate::graph::{Components, Graph, filled, narrow};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Vertex {
    /// A position of the sketch.
    Open(usize),
    Done(LoopySide),
}

impl Vertex {
    #[inline]
    pub(super) fn open(self) -> Option<usize> {
        match self {
            Vertex::Open(position) => Some(position),
            Vertex::Done(_) => None,
        }
    }

    #[inline]
    pub(super) fn done(self) -> Option<LoopySide> {
        match self {
            Vertex::Open(_) => None,
            Vertex::Done(side) => Some(side),
        }
    }
}

impl Ord for Vertex {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |vertex: &Vertex| (vertex.open(), vertex.done().map(|side| side.0));
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Vertex {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

pub(super) type Options = SmallVec<[Vertex; 4]>;

/// Left's options and Right's for each position.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Sketch(pub Vec<[Options; 2]>);

impl Sketch {
    pub(super) fn from_fn<I: Iterator<Item = Vertex>>(
        count: usize,
        mut options: impl FnMut(usize, Player) -> I,
    ) -> Sketch {
        limits::reserve((count * size_of::<[Options; 2]>()) as u64);
        Sketch((0..count).map(|at| Player::BOTH.map(|p| options(at, p).collect())).collect())
    }

    /// The component of a finished position, opened again.
    pub(super) fn of_component(node: &Interned) -> Sketch {
        let members = node.component();
        Sketch::from_fn(members.len(), |member, player| {
            members[member].options(player).iter().map(|&option| match option.node() {
                Some(inside) if inside.is_with(node) => Vertex::Open(inside.index),
                _ => Vertex::Done(option),
            })
        })
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(super) fn options(&self, vertex: Vertex, player: Player) -> impl Iterator<Item = Vertex> {
        match vertex {
            Vertex::Open(position) => Either::Left(self.0[position][player].iter().copied()),
            Vertex::Done(side) => Either::Right(side.options(player).map(Vertex::Done)),
        }
    }

    pub(super) fn exits(&self) -> impl Iterator<Item = LoopySide> {
        self.0.iter().flatten().flatten().filter_map(|option| option.done())
    }

    /// The moves between the open positions.
    pub(super) fn inside(&self) -> Graph {
        Graph::from_fn(self.len(), |at, p| self.0[at][p].iter().filter_map(|option| option.open()))
    }

    /// Sorts each side, and drops its repeats.
    pub(super) fn tidy(&mut self) {
        for side in self.0.iter_mut().flatten() {
            limits::checkpoint();
            side.arrange();
            side.dedup();
        }
    }

    /// [`bottom_up`] for all the positions.
    pub(super) fn by_components(self, mut finish: impl FnMut(Sketch) -> Sides) -> Sides {
        if self.len() == 1 {
            return finish(self);
        }
        let options = |at: usize, player: Player| self.0[at][player].iter().copied();
        let sides = bottom_up(self.len(), 0..self.len(), options, |_, part| finish(part));
        sides.into_iter().flatten().collect()
    }
}

/// What each position of a sketch has been simplified to.
pub(super) type Sides = SmallVec<[LoopySide; 1]>;

/// Finishes the positions that `roots` lead to, one strongly connected component at a time. `finish`
/// gets the first member of each, and its sketch.
pub(super) fn bottom_up<I: Iterator<Item = Vertex>>(
    count: usize,
    roots: impl IntoIterator<Item = usize>,
    options: impl Fn(usize, Player) -> I,
    mut finish: impl FnMut(usize, Sketch) -> Sides,
) -> Vec<Option<LoopySide>> {
    let components = Components::new(count, roots, |at| {
        options(at, Player::Left).chain(options(at, Player::Right)).filter_map(Vertex::open)
    });
    let (mut sides, mut places) = (filled(None, count), filled(0, count));
    for members in components.iter() {
        members.iter().enumerate().for_each(|(place, member)| places[member] = narrow(place));
        let sketch = Sketch::from_fn(members.iter().len(), |place, player| {
            options(members.get(place), player).map(|option| match option {
                Vertex::Open(at) => {
                    sides[at].map_or(Vertex::Open(places[at] as usize), Vertex::Done)
                }
                done => done,
            })
        });
        for (member, side) in members.iter().zip(finish(members.get(0), sketch)) {
            sides[member] = Some(side);
        }
    }
    sides
}
