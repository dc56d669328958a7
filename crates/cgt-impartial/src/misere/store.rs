//! The process-wide store in which each canonical form exists once.
//!
//! Only even games are stored. If `G` is even, then `G + *` has the options `G` and each `G' + *`,
//! and is canonical as it stands. So it is `G` with one bit set.

use std::hash::BuildHasher;
use std::sync::OnceLock;

use cgt_core::{LimitReached, limits};
use hashbrown::HashTable;
use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::mex::ValueSet;
use crate::small;

/// A canonical form. Its options have lesser numbers, but otherwise their order depends on when they
/// were stored, so nothing that is printed may depend on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Id(pub(super) u32);

/// The nim-heaps below this are their own numbers, and are not stored.
const NIM_HEAPS: u32 = 1 << 14;

static HEAPS: [Id; NIM_HEAPS as usize] = {
    let (mut heaps, mut size) = ([Id::ZERO; NIM_HEAPS as usize], 0);
    while size < NIM_HEAPS {
        heaps[size as usize] = Id(size);
        size += 1;
    }
    heaps
};

/// An even game that is no nim-heap.
pub(super) struct EvenGame {
    /// By their numbers.
    options: Box<[Id]>,
    /// The same in the order of listing.
    pub(super) rising: OnceLock<Box<[Id]>>,
    /// A hash of the structure.
    fingerprint: u64,
    birthday: u32,
    nim_value: u32,
    /// Of the game, and of the game plus `*`.
    misere_values: [u32; 2],
    /// Two even games whose sum it was first met as, and whose birthdays add up to its own. The
    /// first has no such pair itself.
    summands: Option<[Id; 2]>,
}

/// The stored games, in the order of their numbers. They never move, and are read with no lock.
static GAMES: boxcar::Vec<EvenGame> = boxcar::Vec::new();
/// The stored games, each with a hash of its options.
static INDEX: Mutex<HashTable<(u64, Id)>> = Mutex::new(HashTable::new());

impl Id {
    pub(super) const ZERO: Id = Id(0);

    pub(super) fn nim_heap(size: u64) -> Option<Id> {
        u32::try_from(size).ok().filter(|&size| size < NIM_HEAPS).map(Id)
    }

    pub(super) fn as_nim_heap(self) -> Option<u32> {
        (self.0 < NIM_HEAPS).then_some(self.0)
    }

    pub(super) const fn plus_star(self) -> Id {
        Id(self.0 ^ 1)
    }

    /// Adds `*` if `other` is odd.
    pub(super) fn plus_parity_of(self, other: Id) -> Id {
        Id(self.0 ^ other.0 & 1)
    }

    pub(super) fn is_odd(self) -> bool {
        self.0 & 1 == 1
    }

    /// The even one of the game and the game plus `*`.
    pub(super) fn even(self) -> Id {
        Id(self.0 & !1)
    }

    /// The even game, unless it is a nim-heap.
    #[inline(always)]
    pub(super) fn stored(self) -> Option<&'static EvenGame> {
        let game = GAMES.get(self.0.checked_sub(NIM_HEAPS)? as usize / 2);
        Some(game.expect("a game is stored before its number is given out"))
    }

    /// The options of the even game, by their numbers.
    #[inline]
    pub(super) fn even_options(self) -> &'static [Id] {
        self.stored().map_or_else(|| &HEAPS[..self.even().0 as usize], |game| &game.options)
    }

    pub(super) fn options(self) -> impl Iterator<Item = Id> + Clone {
        let inherited = self.even_options().iter().map(move |option| option.plus_parity_of(self));
        inherited.chain(self.is_odd().then_some(self.even()))
    }

    pub(super) fn option_count(self) -> usize {
        self.even_options().len() + usize::from(self.is_odd())
    }

    pub(super) fn has_option(self, other: Id) -> bool {
        self.is_odd() && other == self.even()
            || self.even_options().binary_search(&other.plus_parity_of(self)).is_ok()
    }

    #[inline]
    pub(super) fn birthday(self) -> u32 {
        self.stored().map_or(self.0, |game| game.birthday + (self.0 & 1))
    }

    #[inline]
    pub(super) fn nim_value(self) -> u32 {
        self.stored().map_or(self.0, |game| game.nim_value ^ self.0 & 1)
    }

    #[inline]
    pub(super) fn misere_value(self) -> u32 {
        let of_heap = self.0 ^ u32::from(self.0 < 2);
        self.stored().map_or(of_heap, |game| game.misere_values[usize::from(self.is_odd())])
    }

    #[inline]
    pub(super) fn fingerprint(self) -> u64 {
        self.stored().map_or(self.0.into(), |game| game.fingerprint ^ u64::from(self.is_odd()))
    }

    /// Of an even game, the two that it is known to be the sum of.
    #[inline]
    pub(super) fn summands(self) -> Option<[Id; 2]> {
        self.stored()?.summands
    }

    /// The canonical form of the game with these options, which is the sum of any `summands`.
    pub(super) fn of_options(mut options: Vec<Id>, summands: Option<[Id; 2]>) -> Id {
        limits::reserve(64 * options.len() as u64);
        options.sort_unstable();
        options.dedup();
        let Some((&last, others)) = options.split_last() else { return Id::ZERO };
        if last.0 as usize == others.len() {
            let heap = Id::nim_heap(options.len() as u64);
            return heap.unwrap_or_else(|| limits::stop(LimitReached::TooLarge));
        }
        let is_listed = |option: Id| options.binary_search(&option).is_ok();
        let odd = last.plus_star();
        if odd.is_odd() && odd.option_count() == options.len() && odd.options().all(is_listed) {
            return odd;
        }
        // What it simplifies to comes after its own options, and before the options that reverse.
        let simplifies_to = |&simpler: &Id| {
            let (kept, reversed) =
                others.split_at(others.partition_point(|&option| option < simpler));
            reversed.iter().rev().all(|option| option.has_option(simpler))
                && simpler.option_count() == kept.len()
                && simpler.options().all(is_listed)
                && (simpler != Id::ZERO || options.iter().any(|option| option.misere_value() == 0))
        };
        last.options().find(simplifies_to).unwrap_or_else(|| intern(&options, summands))
    }

    /// The game and all that play can reach, once each.
    pub(super) fn positions(self) -> impl Iterator<Item = Id> {
        let (mut seen, mut waiting) = (FxHashSet::from_iter([self]), vec![self]);
        std::iter::from_fn(move || {
            let position = waiting.pop()?;
            limits::reserve(64 * position.option_count() as u64);
            limits::check_positions(seen.len());
            waiting.extend(position.options().filter(|&option| seen.insert(option)));
            Some(position)
        })
    }

    /// A result for the game, where `combine` gives that of each position from its options'.
    pub(super) fn fold<T: Copy>(self, combine: &mut dyn FnMut(&[T]) -> T) -> T {
        fn visit<T: Copy>(
            game: Id,
            results: &mut FxHashMap<Id, T>,
            combine: &mut dyn FnMut(&[T]) -> T,
        ) -> T {
            let result_of = |option| match results.get(&option) {
                Some(&known) => known,
                None => limits::descend(|| visit(option, results, combine)),
            };
            let options: Vec<_> = game.options().map(result_of).collect();
            let result = combine(&options);
            limits::check_positions(results.len() + 1);
            limits::before_growth::<(Id, T)>(results.len(), results.capacity());
            results.insert(game, result);
            result
        }
        visit(self, &mut FxHashMap::default(), combine)
    }
}

impl EvenGame {
    fn new(options: &[Id], summands: Option<[Id; 2]>) -> EvenGame {
        let [mut normal, mut misere, mut with_star] = [(); 3].map(|()| ValueSet::default());
        let (mut birthday, mut fingerprint) = (0, 0_u64);
        for option in options {
            birthday = birthday.max(option.birthday() + 1);
            // A sum, since the order of the options is not that of their structure.
            let stirred =
                (option.fingerprint() ^ 0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            fingerprint = fingerprint
                .wrapping_add((stirred ^ stirred >> 29).wrapping_mul(stirred | 1).rotate_left(31));
            normal.insert(option.nim_value());
            misere.insert(option.misere_value());
            with_star.insert(option.plus_star().misere_value());
        }
        with_star.insert(misere.mex());
        EvenGame {
            options: options.into(),
            rising: OnceLock::new(),
            fingerprint,
            birthday,
            nim_value: normal.mex(),
            misere_values: [misere.mex(), with_star.mex()],
            summands: summands.filter(|[a, b]| a.birthday() + b.birthday() == birthday),
        }
    }
}

fn intern(options: &[Id], summands: Option<[Id; 2]>) -> Id {
    let hash = FxBuildHasher.hash_one(options);
    let mut index = INDEX.lock();
    let is_same = |&(other, game): &(u64, Id)| other == hash && game.even_options() == options;
    if let Some(&(_, known)) = index.find(hash, is_same) {
        return known;
    }
    limits::before_growth::<(u64, Id)>(index.len(), index.capacity());
    let id = Id(small(NIM_HEAPS as usize + 2 * index.len()));
    if index.len().is_power_of_two() {
        // The room of `GAMES` doubles about now.
        limits::reserve((index.len() * size_of::<EvenGame>()) as u64);
    }
    GAMES.push(EvenGame::new(options, summands));
    index.insert_unique(hash, (hash, id), |&(hash, _)| hash);
    id
}
