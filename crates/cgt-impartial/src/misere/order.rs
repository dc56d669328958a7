//! The order in which canonical forms are listed and printed.
//!
//! Even games go by birthday, number of options, nim value, misère nim value, and then by their
//! rising lists of options. `G + *` comes right after the even game `G`.

use std::cmp::Ordering;

use cgt_core::arrange::Arrange;
use cgt_core::limits;

use super::{Id, MisereGame};

impl Id {
    pub(super) fn listing_order(mut self, mut other: Id) -> Ordering {
        let key = |g: Id| (g.birthday(), g.option_count(), g.nim_value(), g.misere_value());
        loop {
            let (a, b) = (self.even(), other.even());
            if a == b {
                return self.is_odd().cmp(&other.is_odd());
            }
            if key(a) != key(b) {
                return key(a).cmp(&key(b));
            }
            let pairs = a.rising_even_options().iter().zip(b.rising_even_options());
            let mut different = pairs.filter(|(a, b)| a != b);
            let (first, second) = different.next().expect("different games have different options");
            (self, other) = (*first, *second);
        }
    }

    fn rising_even_options(self) -> &'static [Id] {
        let Some(game) = self.stored() else { return self.even_options() };
        game.rising.get().unwrap_or_else(|| {
            let mut options = self.even_options().to_vec();
            limits::descend(|| options.arrange_by(|a, b| a.listing_order(*b)));
            game.rising.get_or_init(|| options.into())
        })
    }

    pub(super) fn rising_options(self) -> Vec<Id> {
        let mut options = self.rising_even_options().to_vec();
        if self.is_odd() {
            // Adding `*` to each changes the order only of a pair that differs by `*`.
            for alike in options.chunk_by_mut(|a, b| a.even() == b.even()) {
                if let [alone] = alike {
                    *alone = alone.plus_star();
                }
            }
            options.push(self.even());
        }
        options
    }
}

/// The order of listing, which says nothing of who wins.
impl Ord for MisereGame {
    fn cmp(&self, other: &MisereGame) -> Ordering {
        self.0.listing_order(other.0)
    }
}

impl PartialOrd for MisereGame {
    fn partial_cmp(&self, other: &MisereGame) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
