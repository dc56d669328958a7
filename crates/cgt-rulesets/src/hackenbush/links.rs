//! The edges at each vertex of a picture.

use cgt_core::arrange::Arrange;
use cgt_core::limits;

use super::bush::{Edge, GROUND, List};

/// A count of vertices or edges as it is stored.
pub(super) fn narrow(index: usize) -> u32 {
    u32::try_from(index).unwrap_or_else(|_| limits::stop(limits::LimitReached::TooLarge))
}

#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub to: u32,
    pub edge: u32,
}

/// Vertices are indices here, with the ground at 0. A loop is listed once.
pub(super) struct Links {
    /// The ends of each edge.
    pub ends: Vec<[usize; 2]>,
    links: Vec<Link>,
    starts: Vec<usize>,
}

impl Links {
    pub(super) fn new(edges: &[Edge]) -> Links {
        limits::reserve(256 * edges.len() as u64);
        let mut ends: Vec<_> = edges.iter().map(|edge| edge.ends.map(|end| end as usize)).collect();
        let mut count = ends.as_flattened().iter().fold(GROUND, |most, &end| most.max(end)) + 1;
        if count > 2 * edges.len() + 16 {
            let mut names = [ends.as_flattened(), &[GROUND]].concat();
            names.arrange();
            let index = |end: &mut usize| *end = names.partition_point(|name| name < end);
            ends.as_flattened_mut().iter_mut().for_each(index);
            count = names.len();
        }
        let mut starts = vec![0; count + 1];
        for &[a, b] in &ends {
            starts[a] += 1;
            starts[b] += usize::from(a != b);
        }
        (0..count).for_each(|vertex| starts[vertex + 1] += starts[vertex]);
        let mut links = vec![Link::default(); starts[count]];
        let mut add = |from: usize, to: usize, edge| {
            starts[from] -= 1;
            links[starts[from]] = Link { to: narrow(to), edge: narrow(edge) };
        };
        for (edge, &[a, b]) in ends.iter().enumerate() {
            add(a, b, edge);
            if a != b {
                add(b, a, edge);
            }
        }
        Links { ends, links, starts }
    }

    pub(super) fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn from(&self, vertex: usize) -> &[Link] {
        &self.links[self.starts[vertex]..self.starts[vertex + 1]]
    }

    /// Sorts the links of each vertex by a hash of all that stands on them. A collision only costs
    /// the solver a position.
    pub(super) fn sort_by_shape(&mut self, edges: &[Edge]) {
        let (mut order, mut done) = (List::from_slice(&[GROUND]), 0);
        let mut is_seen = List::from_elem(false, self.vertex_count());
        is_seen[GROUND] = true;
        while let Some(&vertex) = order.get(done) {
            for &Link { to, .. } in self.from(vertex) {
                if !std::mem::replace(&mut is_seen[to as usize], true) {
                    order.push(to as usize);
                }
            }
            done += 1;
        }
        let shapes = &mut List::from_elem(0_u64, self.vertex_count())[..];
        for &vertex in order.iter().rev() {
            let shape = |link: &Link| {
                let colour = u64::from(edges[link.edge as usize].colour);
                let mixed = (shapes[link.to as usize] ^ colour).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                mixed ^ mixed >> 29
            };
            let links = &mut self.links[self.starts[vertex]..self.starts[vertex + 1]];
            links.arrange_by_key(shape);
            shapes[vertex] = links.iter().map(shape).fold(0, u64::wrapping_add);
        }
    }
}
