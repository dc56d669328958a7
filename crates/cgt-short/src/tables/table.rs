//! A table that loses no entry by chance: it grows as far as the budget allows, and then evicts the
//! cheaper half.
//!
//! This file is compiled for each kind of entry, so it only stores them. The [index](super::index) finds
//! them, and [`Growth`] sizes the table.

use std::hash::{BuildHasher, Hash};
use std::sync::{Arc, OnceLock};

use cgt_values::internal::prefetch;
use rustc_hash::FxBuildHasher;

use super::growth::{FIRST_CAPACITY, Growth};
use super::index::{Address, Index};
use super::sync::Mutex;
use super::{Key, Record, vacant};

/// A place in a table, which is written once before any other thread sees it.
pub(crate) trait Entry: Default {
    type Key;

    fn is_for(&self, key: &Self::Key) -> bool;

    fn copy_from(&self, other: &Self);
}

/// An entry that holds a position, and so compares it exactly.
pub(crate) type Exact<G, T> = OnceLock<(G, T)>;

impl<G: Clone + Eq, T: Clone> Entry for Exact<G, T> {
    type Key = G;

    #[inline]
    fn is_for(&self, position: &G) -> bool {
        self.get().is_some_and(|(known, _)| known == position)
    }

    fn copy_from(&self, other: &Self) {
        other.get().inspect(|&content| _ = self.set(content.clone()));
    }
}

/// The hash of a position in a table of [`Exact`] entries.
#[inline]
pub(crate) fn hash<G: Hash>(position: &G) -> u64 {
    let hash = FxBuildHasher.hash_one(position);
    (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// What an entry cost to find, on a scale from 0 to [`KEPT`](super::KEPT).
type Cost<'a, E> = &'a dyn Fn(&E) -> u8;

/// The table from one growth or eviction to the next. After growth, the first segments are shared
/// with the generation before.
struct Generation<E> {
    index: Index,
    segments: Vec<Arc<Vec<E>>>,
}

impl<E: Default> Generation<E> {
    /// With room for `more` entries than `earlier`, whose entries it keeps.
    #[inline(never)]
    fn new(earlier: Option<&Self>, more: usize) -> Self {
        let mut segments = earlier.map_or(Vec::new(), |earlier| earlier.segments.clone());
        let add_segment = &mut |length| segments.push(Arc::new(vacant(length)));
        let index = match earlier {
            Some(earlier) => earlier.index.grown(more, add_segment),
            None => Index::new(more, add_segment),
        };
        Generation { index, segments }
    }

    #[inline(never)]
    fn first() -> Arc<Self> {
        Arc::new(Generation::new(None, FIRST_CAPACITY))
    }

    #[inline(always)]
    fn entry(&self, address: Address) -> &E {
        &self.segments[address.segment()][address.offset()]
    }
}

pub(crate) struct Table<E> {
    current: Mutex<Arc<Generation<E>>>,
    growth: Growth,
}

impl<E: Entry> Table<E> {
    pub(crate) fn new() -> Self {
        Table { current: Mutex::new(Generation::first()), growth: Growth::new(size_of::<E>()) }
    }

    #[inline(never)]
    pub(crate) fn view(&self) -> View<'_, E> {
        View { table: self, generation: self.current.lock().clone() }
    }

    /// How many entries pass `test`. It reads them all.
    pub(crate) fn count(&self, test: impl Fn(&E) -> bool) -> usize {
        let generation = self.view().generation;
        generation.index.addresses().filter(|&at| test(generation.entry(at))).count()
    }

    #[inline(never)]
    pub(crate) fn clear(&self) {
        let empty = Generation::first();
        let old = std::mem::replace(&mut *self.current.lock(), empty);
        old.index.retire();
        self.growth.release();
    }

    fn successor(&self, full: &Generation<E>, cost: Cost<E>) -> Generation<E> {
        let (capacity, cost) = (full.index.capacity(), |at| cost(full.entry(at)));
        if let more @ 1.. = self.growth.within_budget(capacity) {
            return Generation::new(Some(full), more);
        }
        let Some(least) = full.index.least_cost_of_better_half(&cost) else {
            return Generation::new(Some(full), self.growth.beyond_budget(capacity));
        };
        let Generation { mut index, segments } = Generation::<E>::new(None, capacity);
        full.index.copy_into(&mut index, &|at| cost(at) >= least, &|from, to| {
            segments[to.segment()][to.offset()].copy_from(full.entry(from));
        });
        Generation { index, segments }
    }
}

/// One thread's view of a table. It may miss the newest entries until the thread next writes.
pub(crate) struct View<'t, E> {
    table: &'t Table<E>,
    generation: Arc<Generation<E>>,
}

impl<E: Entry> View<'_, E> {
    /// Starts to fetch the index for `hash`.
    #[inline]
    pub(crate) fn prefetch(&self, hash: u64) {
        self.generation.index.prefetch(hash);
    }

    /// The first entry that may have this hash, which it starts to fetch.
    #[inline]
    pub(crate) fn candidate(&self, hash: u64) -> Option<&E> {
        let generation = &*self.generation;
        generation.index.find(hash, |at| Some(generation.entry(at))).inspect(|&it| prefetch(it))
    }

    #[inline]
    pub(crate) fn get(&self, key: &E::Key, hash: u64) -> Option<&E> {
        let generation = &*self.generation;
        generation.index.find(hash, |at| Some(generation.entry(at)).filter(|it| it.is_for(key)))
    }

    /// The entry for `key`. If there was none, `write` fills in a new one.
    #[inline]
    pub(crate) fn get_or_insert(
        &mut self,
        (key, hash): (&E::Key, u64),
        write: impl Fn(&E),
        cost: Cost<E>,
    ) -> &E {
        let address = loop {
            let generation = &*self.generation;
            let matches = |at| generation.entry(at).is_for(key);
            match generation.index.enter(hash, matches, |at| write(generation.entry(at))) {
                Some(address) => break address,
                None => self.renew(cost),
            }
        };
        self.generation.entry(address)
    }

    /// Moves on to the next generation, and makes that if no other thread has.
    #[cold]
    fn renew(&mut self, cost: Cost<E>) {
        let mut current = self.table.current.lock();
        if Arc::ptr_eq(&current, &self.generation) {
            current.index.retire();
            *current = Arc::new(self.table.successor(&current, cost));
        }
        self.generation = current.clone();
    }
}

impl View<'_, Record> {
    #[inline]
    pub(crate) fn record(&self, key: Key) -> Option<&Record> {
        self.get(&key, key.hash())
    }

    /// The record, which is made if there is none.
    pub(crate) fn make_record(&mut self, key: Key) -> &Record {
        debug_assert!(!key.is_unnamed());
        self.get_or_insert((&key, key.hash()), |record| record.set_key(key), &Record::cost)
    }
}

impl<G: Clone + Eq, T: Clone> View<'_, Exact<G, T>> {
    /// What the table holds for `position`, which is `content` if it held nothing.
    #[inline(never)]
    pub(crate) fn content(&mut self, position: (&G, u64), content: &T, cost: Cost<T>) -> &T {
        let write = |entry: &Exact<G, T>| _ = entry.set((position.0.clone(), content.clone()));
        let entry = self.get_or_insert(position, write, &|it| it.get().map_or(0, |it| cost(&it.1)));
        &entry.get().expect("an entry is written before its word").1
    }
}
