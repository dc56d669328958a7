//! A stable sort whose main part is compiled once.
//!
//! The standard sorts are compiled anew for each type and each comparison, at about 10 KiB of code a time.
//! They are only worth that where long lists are sorted in a hot loop.

use std::cmp::Ordering;
use std::vec::IntoIter;

/// So many items are sorted by insertion, as the standard sorts do.
const FEW: usize = 20;

/// As the slice's `sort`, `sort_by` and `sort_by_key`.
pub trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    #[inline]
    fn arrange_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.arrange_by(|a, b| key(a).cmp(&key(b)));
    }

    #[inline]
    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() > FEW {
            let partners = exchanges(self.len(), &mut |a, b| compare(&self[a], &self[b]));
            return partners.into_iter().enumerate().for_each(|(at, other)| self.swap(at, other));
        }
        for mut at in 1..self.len() {
            while at > 0 && compare(&self[at], &self[at - 1]).is_lt() {
                self.swap(at, at - 1);
                at -= 1;
            }
        }
    }
}

/// For each place in turn, the place to exchange it with, so that the items end up in order.
fn exchanges(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut partners: Vec<usize> = (0..count).collect();
    partners.sort_by(|&a, &b| compare(a, b));
    for at in 0..count {
        // An item that lay at an earlier place has been sent on from there.
        while partners[at] < at {
            partners[at] = partners[partners[at]];
        }
    }
    partners
}

/// The same for the items of an iterator.
pub trait Arranged: Iterator + Sized {
    fn arranged_by(
        self,
        compare: impl FnMut(&Self::Item, &Self::Item) -> Ordering,
    ) -> IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        items.arrange_by(compare);
        items.into_iter()
    }

    fn arranged_by_key<K: Ord>(
        self,
        mut key: impl FnMut(&Self::Item) -> K,
    ) -> IntoIter<Self::Item> {
        self.arranged_by(|a, b| key(a).cmp(&key(b)))
    }

    fn arranged(self) -> IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        self.arranged_by(Ord::cmp)
    }
}

impl<I: Iterator> Arranged for I {}
