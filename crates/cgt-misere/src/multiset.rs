//! Finite multisets. A sum of games is, up to identity of forms, the multiset of its terms.

use std::ops::Neg;

use cgt_core::arrange::Arrange;
use cgt_core::limits;
use smallvec::SmallVec;

use crate::graph::narrow;

/// Members in rising order, each with its number of copies.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Multiset<T>(SmallVec<[(T, u32); 3]>);

impl<T> Default for Multiset<T> {
    fn default() -> Self {
        Multiset(SmallVec::new())
    }
}

impl<T: Copy + Ord> Multiset<T> {
    /// Each member once, with its number of copies.
    pub(crate) fn counts(&self) -> &[(T, u32)] {
        &self.0
    }

    pub(crate) fn distinct(&self) -> impl Iterator<Item = T> {
        self.0.iter().map(|&(member, _)| member)
    }

    pub(crate) fn with_repeats(&self) -> impl Iterator<Item = T> {
        self.0.iter().flat_map(|&(member, copies)| std::iter::repeat_n(member, copies as usize))
    }

    /// The multiset with one copy of `member` taken out, and all of `others` put in.
    pub(crate) fn replacing(&self, member: T, others: &Self) -> Self {
        limits::reserve(size_of_val(&self.0[..]) as u64);
        let rest = self.0.iter().map(|&(x, copies)| (x, copies - u32::from(x == member)));
        Multiset(rest.filter(|&(_, copies)| copies > 0).collect()).union(others)
    }

    /// The multiset with one more copy of `member`.
    pub(crate) fn with(&self, member: T) -> Self {
        let mut more = self.clone();
        more.add(member, 1);
        more
    }

    /// Numbers of copies are added.
    pub(crate) fn union(mut self, others: &Self) -> Self {
        others.0.iter().for_each(|&(member, copies)| self.add(member, copies));
        self
    }

    pub(crate) fn add(&mut self, member: T, copies: u32) {
        match self.0.binary_search_by_key(&member, |&(other, _)| other) {
            Ok(place) => self.0[place].1 = narrow(u64::from(self.0[place].1) + u64::from(copies)),
            Err(place) => self.0.insert(place, (member, copies)),
        }
    }
}

impl<T: Copy + Ord + Neg<Output = T>> Neg for Multiset<T> {
    type Output = Self;

    fn neg(mut self) -> Self {
        self.0.iter_mut().for_each(|(member, _)| *member = -*member);
        self.0.arrange();
        self
    }
}
