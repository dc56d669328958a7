//! A depth-first walk from the ground, which finds the bridges of a picture as Tarjan's does.

use std::ops::Range;

use super::bush::{GROUND, List};
use super::links::{Link, Links};

const UNREACHED: usize = usize::MAX;

/// A vertex, at its *place* in the order of the walk. The ground has place 0.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub vertex: usize,
    /// The edge by which it was reached, and the place at the other end of that.
    pub edge: usize,
    pub below: usize,
    /// The places from its own up to this one were reached through it.
    end: usize,
    /// The earliest place that any other edge from those leads to.
    pub returns_to: usize,
}

pub(super) struct Walk {
    pub visits: Vec<Visit>,
    places: Vec<usize>,
}

impl Walk {
    pub(super) fn new(links: &Links) -> Walk {
        let count = links.vertex_count();
        let (mut visits, mut places) = (Vec::with_capacity(count), vec![UNREACHED; count]);
        visits.push(Visit { vertex: GROUND, edge: usize::MAX, below: 0, end: 0, returns_to: 0 });
        places[GROUND] = 0;
        // The line from the ground, with the links that are still to be followed at each vertex.
        let (mut line, mut place, mut rest) = (List::new(), 0, links.from(GROUND));
        loop {
            if let Some(&Link { to, edge }) = rest.split_off_first() {
                let (vertex, edge, new) = (to as usize, edge as usize, visits.len());
                if places[vertex] == UNREACHED {
                    visits.push(Visit { vertex, edge, below: place, end: 0, returns_to: new });
                    line.push(std::mem::replace(&mut rest, links.from(vertex)));
                    (places[vertex], place) = (new, new);
                } else if edge != visits[place].edge {
                    visits[place].returns_to = visits[place].returns_to.min(places[vertex]);
                }
            } else {
                visits[place].end = visits.len();
                let Some(earlier) = line.pop() else { return Walk { visits, places } };
                let Visit { below, returns_to, .. } = visits[place];
                visits[below].returns_to = visits[below].returns_to.min(returns_to);
                (place, rest) = (below, earlier);
            }
        }
    }

    pub(super) fn place(&self, vertex: usize) -> usize {
        self.places[vertex]
    }

    pub(super) fn has_reached(&self, vertex: usize) -> bool {
        self.places[vertex] != UNREACHED
    }

    /// The places that fall if the edge with these ends is cut.
    pub(super) fn held_up_by(&self, edge: usize, ends: [usize; 2]) -> Range<usize> {
        let upper = self.place(ends[0]).max(self.place(ends[1]));
        let visit = self.visits[upper];
        if visit.edge == edge && visit.returns_to == upper { upper..visit.end } else { 0..0 }
    }
}
