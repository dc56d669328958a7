//! Sets of sizes of nimbers. Each is a union of a few ranges, so the sizes can be of any magnitude.

use std::ops::Not;
use std::sync::Arc;

use cgt_core::arrange::Arrange;
use cgt_core::limits;
use num_bigint::BigUint;
use num_traits::{One, Zero};

/// The start of a range, and its end unless it goes on for ever.
type Range = (BigUint, Option<BigUint>);

/// A set of natural numbers, held as the ascending places at which membership changes.
#[derive(Clone, Default)]
pub(super) struct Sizes(Arc<[BigUint]>);

impl Sizes {
    pub(super) fn all_or_none(is_all: bool) -> Sizes {
        if is_all { Sizes([BigUint::ZERO].into()) } else { Sizes::default() }
    }

    pub(super) fn below(end: BigUint) -> Sizes {
        if end.is_zero() { Sizes::default() } else { Sizes([BigUint::ZERO, end].into()) }
    }

    pub(super) fn only(size: BigUint) -> Sizes {
        let end = &size + 1u8;
        Sizes([size, end].into())
    }

    pub(super) fn is_all(&self) -> bool {
        matches!(&self.0[..], [start] if start.is_zero())
    }

    pub(super) fn contains(&self, size: &BigUint) -> bool {
        self.0.partition_point(|change| change <= size) % 2 == 1
    }

    pub(super) fn least(&self) -> Option<&BigUint> {
        self.0.first()
    }

    /// Of a finite set.
    pub(super) fn greatest(&self) -> Option<BigUint> {
        self.0.last().map(|end| end - 1u8)
    }

    /// Of a finite set.
    pub(super) fn count(&self) -> BigUint {
        self.0.chunks_exact(2).map(|range| &range[1] - &range[0]).sum()
    }

    /// Of a finite set.
    pub(super) fn members(&self) -> impl Iterator<Item = BigUint> {
        self.0.chunks_exact(2).flat_map(|range| {
            std::iter::successors(Some(range[0].clone()), |size| Some(size + 1u8))
                .take_while(|size| *size < range[1])
        })
    }

    pub(super) fn union(sets: &[Sizes]) -> Sizes {
        let ranges = sets.iter().flat_map(|set| set.0.chunks(2));
        Sizes::from_ranges(ranges.map(|range| (range[0].clone(), range.get(1).cloned())).collect())
    }

    pub(super) fn without(&self, other: &Sizes) -> Sizes {
        !&Sizes::union(&[!self, other.clone()])
    }

    /// The nim-sum of each member with `size`.
    pub(super) fn nim_add(&self, size: &BigUint) -> Sizes {
        if size.is_zero() {
            return self.clone();
        }
        if self.0.len() % 2 == 1 {
            return !&(!self).nim_add(size);
        }
        // A block whose length is a power of 2, and divides its start, moves as a whole.
        let mut blocks = Vec::new();
        for range in self.0.chunks_exact(2) {
            let mut start = range[0].clone();
            while start < range[1] {
                limits::reserve(range[1].bits().max(size.bits()) / 4);
                let room = (&range[1] - &start).bits() - 1;
                let bits = start.trailing_zeros().map_or(room, |zeros| zeros.min(room));
                let (moved, length) = ((&start ^ size) >> bits << bits, BigUint::one() << bits);
                blocks.push((moved.clone(), Some(moved + &length)));
                start += length;
            }
        }
        Sizes::from_ranges(blocks)
    }

    fn from_ranges(mut ranges: Vec<Range>) -> Sizes {
        ranges.arrange_by(|a, b| a.0.cmp(&b.0));
        let mut changes: Vec<BigUint> = Vec::new();
        for (start, end) in ranges {
            let joined_end = changes.pop_if(|last_end| *last_end >= start);
            if joined_end.is_none() {
                changes.push(start);
            }
            let Some(end) = end else { break };
            changes.push(end.max(joined_end.unwrap_or_default()));
        }
        Sizes(changes.into())
    }
}

impl Not for &Sizes {
    type Output = Sizes;

    fn not(self) -> Sizes {
        match &self.0[..] {
            [start, rest @ ..] if start.is_zero() => Sizes(rest.into()),
            changes => Sizes([&[BigUint::ZERO], changes].concat().into()),
        }
    }
}
