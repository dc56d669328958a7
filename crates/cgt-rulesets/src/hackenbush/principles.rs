//! What holds of Hackenbush in normal play only.
//!
//! A *branch* is a part of the picture that meets the rest, and the ground, in one vertex at most. By
//! the colon principle it may be replaced by any other of the same value. A green branch equals a
//! nimber, which the fusion principle gives: each cycle shrinks to a point, and its edges become
//! loops. A tree with no green edge equals a number. Each of these is the value of a stalk.

use cgt_core::limits;
use cgt_dyadic::Dyadic;

use super::bush::{Bush, Edge, GREEN, List};
use super::links::{Links, narrow};
use super::walk::{Visit, Walk};
use crate::strip::exchanged;

const BLUE: u8 = 1;
const RED: u8 = 2;

/// The value of all that stands on a vertex, if it is of one of the two simple kinds.
#[derive(Clone)]
struct Load {
    /// For green edges, with the cycles fused that pass through the vertex.
    nimber: Option<usize>,
    /// For trees and loops with no green edge.
    number: Option<Dyadic>,
}

impl Load {
    const NOTHING: Load = Load { nimber: Some(0), number: Some(Dyadic::ZERO) };

    /// This load with an edge under it, which lies on a cycle unless it `is_bridge`.
    fn on_edge(&self, colour: u8, is_bridge: bool) -> Load {
        let nimber = self.nimber.filter(|_| colour == GREEN);
        let number = self.number.as_ref().filter(|_| is_bridge && colour != GREEN);
        Load {
            nimber: nimber.map(|size| if is_bridge { size + 1 } else { size ^ 1 }),
            number: number.map(|x| if colour == BLUE { on_blue(x) } else { -on_blue(&-x) }),
        }
    }

    fn add(&mut self, other: &Load) {
        self.nimber = self.nimber.zip(other.nimber).map(|(a, b)| a ^ b);
        self.number = self.number.take().zip(other.number.as_ref()).map(|(a, b)| a + b);
    }
}

/// The number `1 : x`.
fn on_blue(x: &Dyadic) -> Dyadic {
    if *x >= Dyadic::ZERO {
        return x + Dyadic::ONE;
    }
    let halvings = (Dyadic::ONE - x).floor();
    let exponent = u32::try_from(halvings.numerator()).expect("it is at most the number of edges");
    Dyadic::new(x + halvings + Dyadic::ONE, exponent)
}

/// The stalk whose value is `x`, by Berlekamp's rule: the whole part, a point, and the binary digits
/// but for the last.
fn stalk_of(x: &Dyadic) -> List<u8> {
    let (size, digits) = (x.abs(), u64::from(x.exponent()));
    let whole =
        usize::try_from(size.floor().numerator()).expect("it is at most the number of edges");
    let (mut colours, numerator) = (List::from_elem(BLUE, whole), size.numerator());
    if digits > 0 {
        colours.extend([BLUE, RED]);
        colours
            .extend((1..digits).rev().map(|place| if numerator.bit(place) { BLUE } else { RED }));
    }
    if *x < Dyadic::ZERO { colours.into_iter().map(exchanged).collect() } else { colours }
}

/// What is gathered at a vertex.
#[derive(Clone)]
struct Knot {
    /// All that was reached through it.
    load: Load,
    /// The branches at it that become stalks.
    nimber: usize,
    number: Dyadic,
    /// Whether it lies in such a branch.
    is_gone: bool,
}

impl Knot {
    /// Takes in a branch, if that is of a simple kind.
    fn absorb(&mut self, branch: &Load) -> bool {
        self.nimber ^= branch.nimber.unwrap_or(0);
        branch.number.iter().for_each(|number| self.number += number);
        branch.nimber.is_some() || branch.number.is_some()
    }
}

impl Bush {
    /// The edges of an equal picture, in which the green branches at each vertex have become one
    /// stalk, and so have the trees with no green edge.
    pub(super) fn simplified(&self) -> Vec<Edge> {
        let links = Links::new(&self.0);
        let walk = Walk::new(&links);
        let bare = Knot { load: Load::NOTHING, nimber: 0, number: Dyadic::ZERO, is_gone: false };
        let mut knots = vec![bare; walk.visits.len()];
        let places = |edge: usize| links.ends[edge].map(|end| walk.place(end));
        // An edge that the walk did not take is counted at its end that was reached later.
        for (edge, &Edge { colour, .. }) in self.0.iter().enumerate() {
            let [a, b] = places(edge);
            if walk.visits[a.max(b)].edge != edge {
                // A loop is as good as a twig.
                let load = Load::NOTHING.on_edge(colour, a == b);
                knots[a.max(b)].load.add(&load);
                if a == b {
                    knots[a].absorb(&load);
                }
            }
        }
        for (upper, &Visit { edge, below, returns_to, .. }) in
            walk.visits.iter().enumerate().skip(1).rev()
        {
            limits::checkpoint();
            let above = std::mem::replace(&mut knots[upper].load, Load::NOTHING);
            let load = above.on_edge(self.0[edge].colour, returns_to > below);
            knots[below].load.add(&load);
            knots[upper].is_gone = returns_to >= below && knots[below].absorb(&load);
        }
        for (upper, visit) in walk.visits.iter().enumerate() {
            knots[upper].is_gone |= knots[visit.below].is_gone;
        }

        let mut edges = Vec::with_capacity(self.0.len());
        for (edge, &Edge { colour, .. }) in self.0.iter().enumerate() {
            let [a, b] = places(edge);
            if a != b && !knots[a].is_gone && !knots[b].is_gone {
                edges.push(Edge { ends: links.ends[edge].map(narrow), colour });
            }
        }
        let mut fresh = links.vertex_count();
        let mut plant = |mut top: usize, colours: &[u8]| {
            for &colour in colours {
                edges.push(Edge { ends: [top, fresh].map(narrow), colour });
                (top, fresh) = (fresh, fresh + 1);
            }
        };
        for (knot, visit) in knots.iter().zip(&walk.visits).filter(|(knot, _)| !knot.is_gone) {
            if knot.nimber > 0 {
                plant(visit.vertex, &List::from_elem(GREEN, knot.nimber));
            }
            if knot.number != Dyadic::ZERO {
                plant(visit.vertex, &stalk_of(&knot.number));
            }
        }
        edges
    }

    /// If only one edge touches the ground: its colour, and the picture that stands on it.
    pub(super) fn on_trunk(&self) -> Option<(u8, Bush)> {
        let (&Edge { ends: [_, top], colour }, rest) = self.0.split_first()?;
        let is_trunk = rest.first().is_some_and(|edge| edge.ends[0] > 0) && top > 0;
        let lowered = |edge: &Edge| Edge {
            ends: edge.ends.map(|end| if end == top { 0 } else { end }),
            ..*edge
        };
        is_trunk.then(|| (colour, Bush::new(rest.iter().map(lowered).collect())))
    }
}
