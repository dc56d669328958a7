//! The genus (*Winning Ways*, chapter 13).
//!
//! It lists the nim value of `G`, and the misère nim values `γ0, γ1, ...` of `G`, `G + *2`,
//! `G + *2 + *2` and so on, which come to alternate. Each `γ` after the first is the least number
//! that is not the one before, nor that plus 1 in nim addition, nor an option's at the same place.

use std::fmt::{self, Display, Formatter};

use rustc_hash::FxHashMap;

use super::MisereGame;
use crate::mex::mex;
use crate::small;

/// A game's nim value, and its misère nim values beside any number of heaps of 2.
///
/// It is printed as in `4^146`, with the fewest misère values whose last two repeat for ever, or as
/// `8^(6,10,8)` if one exceeds 9. The books shorten the symbols of tame games, and this does not.
///
/// ```
/// use cgt_impartial::{Heaps, MisereGame};
///
/// let genus = MisereGame::from_game(&Heaps::new("0.77".parse()?, [5]))?.genus();
/// assert_eq!(genus.to_string(), "4^146");
/// assert_eq!([0, 1, 2, 3].map(|twos| genus.beside_twos(twos)), [1, 4, 6, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Genus {
    nim_value: u64,
    /// The misère values before those that alternate.
    start: Vec<u64>,
    alternating: [u64; 2],
}

impl Genus {
    /// The genus of a position of Nim.
    ///
    /// ```
    /// use cgt_impartial::Genus;
    ///
    /// assert_eq!(Genus::of_nim([1, 1]).to_string(), "0^120");
    /// assert_eq!(Genus::of_nim([2, 2]).to_string(), "0^02");
    /// ```
    pub fn of_nim(heaps: impl IntoIterator<Item = u64>) -> Genus {
        let (sum, largest) =
            heaps.into_iter().fold((0, 0), |(sum, most), heap| (sum ^ heap, heap.max(most)));
        Genus::tame(sum, largest < 2)
    }

    /// A tame game is *fickle* if its two nim values differ, as in Nim with no heap above 1.
    fn tame(nim_value: u64, is_fickle: bool) -> Genus {
        if is_fickle {
            Genus { nim_value, start: vec![nim_value ^ 1], alternating: [nim_value ^ 2, nim_value] }
        } else {
            Genus { nim_value, start: Vec::new(), alternating: [nim_value, nim_value ^ 2] }
        }
    }

    /// Tame games add as the positions of Nim do that have their genera.
    pub(super) fn of_tame_sum(terms: &[MisereGame]) -> Option<Genus> {
        terms.iter().all(|term| term.is_tame()).then(|| {
            let sum = terms.iter().fold(0, |sum, term| sum ^ term.nim_value());
            Genus::tame(sum, terms.iter().all(|term| term.nim_value() != term.misere_nim_value()))
        })
    }

    /// The nim value in normal play.
    pub fn nim_value(&self) -> u64 {
        self.nim_value
    }

    /// The misère nim value of the game alone.
    pub fn misere_nim_value(&self) -> u64 {
        self.beside_twos(0)
    }

    /// The misère nim value of the game plus so many heaps of 2.
    pub fn beside_twos(&self, count: usize) -> u64 {
        let alternating = || self.alternating[(count - self.start.len()) % 2];
        self.start.get(count).copied().unwrap_or_else(alternating)
    }

    fn of_options(options: &[&Genus]) -> Genus {
        // The values of a stored game are below its number of options, plus 3.
        let narrow = |value| u32::try_from(value).unwrap_or(u32::MAX);
        let at = |twos| options.iter().map(move |option| narrow(option.beside_twos(twos)));
        let settled = options.iter().map(|option| option.start.len()).max().unwrap_or(0);
        let mut values = vec![if options.is_empty() { 1 } else { mex(at(0)) }];
        // Once all the options alternate, a value that comes back after two places always will.
        while values.len() < settled + 3 || values[values.len() - 1] != values[values.len() - 3] {
            let last = values[values.len() - 1];
            values.push(mex(at(values.len()).chain([last, last ^ 1])));
        }
        while matches!(values[..], [.., a, _, b] if a == b) {
            values.pop();
        }
        let (start, last) = values.split_at(values.len() - 2);
        Genus {
            nim_value: mex(options.iter().map(|option| narrow(option.nim_value))).into(),
            start: start.iter().map(|&value| value.into()).collect(),
            alternating: [last[0].into(), last[1].into()],
        }
    }
}

impl MisereGame {
    /// The genus.
    ///
    /// ```
    /// assert_eq!("*[2#1]".parse::<cgt_impartial::MisereGame>()?.genus().to_string(), "2^1420");
    /// # Ok::<(), cgt_impartial::ParseError>(())
    /// ```
    #[doc(alias = "Genus")]
    pub fn genus(self) -> Genus {
        if let Some(genus) = Genus::of_tame_sum(&[self]) {
            return genus;
        }
        // The positions share a few genera, which go by their places in this list.
        let mut genera: Vec<Genus> = Vec::new();
        let mut places = FxHashMap::default();
        let mut by_options: FxHashMap<Vec<u32>, u32> = FxHashMap::default();
        let place = self.0.fold(&mut |options: &[u32]| {
            let mut options = options.to_vec();
            options.sort_unstable();
            options.dedup();
            *by_options.entry(options).or_insert_with_key(|options| {
                let options: Vec<_> =
                    options.iter().map(|&place| &genera[place as usize]).collect();
                *places.entry(Genus::of_options(&options)).or_insert_with_key(|genus| {
                    genera.push(genus.clone());
                    small(genera.len() - 1)
                })
            })
        });
        genera.swap_remove(place as usize)
    }
}

impl Display for Genus {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let values: Vec<_> =
            self.start.iter().chain(&self.alternating).map(u64::to_string).collect();
        f.pad(&if values.iter().all(|value| value.len() == 1) {
            format!("{}^{}", self.nim_value, values.concat())
        } else {
            format!("{}^({})", self.nim_value, values.join(","))
        })
    }
}
