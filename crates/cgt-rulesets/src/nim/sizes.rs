//! The heaps of a position of Nim.

use std::fmt::{self, Display, Formatter};

use cgt_core::arrange::Arrange;
use cgt_core::{ParseError, limits};
use smallvec::SmallVec;

use crate::text::{bytes_of, entries, refusal, write_list};

/// The sizes of some heaps, none of them empty.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Sizes(SmallVec<[u64; 2]>);

impl Sizes {
    pub(super) fn new(sizes: impl IntoIterator<Item = u64>) -> Self {
        Sizes(sizes.into_iter().filter(|&size| size > 0).collect())
    }

    pub(super) fn read(text: &str) -> Result<Self, ParseError> {
        let sizes = (1..).zip(entries(text)).map(|(number, entry)| {
            entry.parse().map_err(|_| {
                let (found, most) = (entry.escape_debug(), u64::MAX);
                let message = format!("heap {number} is `{found}`, not a size from 0 to {most}");
                refusal(bytes_of(entry, text), message)
            })
        });
        sizes.collect::<Result<Vec<_>, _>>().map(Sizes::new)
    }

    pub(super) fn sizes(&self) -> &[u64] {
        &self.0
    }

    /// The sum of one call of `function` for each heap.
    pub(super) fn sum_of_calls(&self, function: &str) -> String {
        let sizes = if self.0.is_empty() { &[0] } else { self.sizes() };
        let calls: Vec<_> = sizes.iter().map(|size| format!("{function}({size})")).collect();
        calls.join(" + ")
    }

    /// The heaps after any one has been made smaller.
    pub(super) fn moves(&self) -> impl Iterator<Item = Sizes> {
        self.0.iter().enumerate().flat_map(move |(index, &size)| {
            (0..size).map(move |left| {
                limits::reserve(size_of_val(self.sizes()) as u64);
                let (before, after) = (&self.0[..index], &self.0[index + 1..]);
                Sizes::new(before.iter().chain(&[left]).chain(after).copied())
            })
        })
    }

    pub(super) fn each(&self) -> impl Iterator<Item = Sizes> {
        self.0.iter().map(|&size| Sizes::new([size]))
    }

    pub(super) fn sorted(&self) -> Sizes {
        let mut heaps = self.clone();
        heaps.0.arrange();
        heaps
    }

    /// Up to three heaps, each at most the size of `g`.
    #[cfg(feature = "quickcheck")]
    pub(super) fn at_random(g: &mut quickcheck::Gen) -> Self {
        use crate::arbitrary::up_to;
        Sizes::new((0..=up_to(2, g)).map(|_| up_to(g.size(), g) as u64))
    }

    #[cfg(feature = "quickcheck")]
    pub(super) fn smaller(&self) -> impl Iterator<Item = Sizes> + use<> {
        quickcheck::Arbitrary::shrink(&self.0.to_vec()).map(Sizes::new)
    }
}

impl Display for Sizes {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_list(f, if self.0.is_empty() { &[0] } else { self.sizes() }.iter())
    }
}
