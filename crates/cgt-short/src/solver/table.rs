//! The table of solved positions. Threads read it with no lock and no write, so that the lookups for
//! all options of a position can wait for memory at the same time.

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use cgt_core::limits;
use parking_lot::Mutex;
use rustc_hash::FxBuildHasher;

use super::part::Part;
use crate::{Value, memory};

const FIRST_SLOTS: usize = 64;

type Slot<G> = OnceLock<(G, Value)>;

/// Open addressing, with each slot written once. When it fills up it is copied to a larger one.
struct Generation<G> {
    slots: Box<[Slot<G>]>,
    is_retired: AtomicBool,
    filled: Padded,
}

/// A counter with a cache line of its own.
#[derive(Default)]
#[repr(align(128))]
struct Padded(AtomicUsize);

pub(super) struct Table<G>(Mutex<Arc<Generation<G>>>);

/// One thread's view of a table.
pub(super) struct View<'t, G> {
    table: &'t Table<G>,
    generation: Arc<Generation<G>>,
}

#[inline]
pub(super) fn hash<G: Hash>(position: &G) -> u64 {
    let hash = FxBuildHasher.hash_one(position);
    (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl<G> Generation<G> {
    fn new(length: usize) -> Self {
        limits::reserve((length * size_of::<Slot<G>>()) as u64);
        let mut slots = memory::with_capacity(length);
        slots.resize_with(length, || {
            limits::checkpoint();
            Slot::new()
        });
        Generation {
            slots: slots.into(),
            is_retired: AtomicBool::new(false),
            filled: Padded::default(),
        }
    }

    /// It grows with the hash, so a copy is written from start to end.
    #[inline]
    fn home(&self, hash: u64) -> usize {
        #[expect(clippy::cast_possible_truncation, reason = "the result is less than the length")]
        let home = ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize;
        home
    }

    #[inline]
    fn probe(&self, hash: u64) -> impl Iterator<Item = &Slot<G>> {
        let (before, after) = self.slots.split_at(self.home(hash));
        after.iter().chain(before)
    }

    fn len(&self) -> usize {
        self.filled.0.load(Ordering::Relaxed)
    }
}

impl<G: Clone + Eq + Hash> Generation<G> {
    #[inline]
    fn get(&self, position: &G, hash: u64) -> Option<Value> {
        let mut index = self.home(hash);
        for _ in 0..self.slots.len() {
            match self.slots[index].get()? {
                (known, value) if known == position => return Some(*value),
                _ => index = if index + 1 == self.slots.len() { 0 } else { index + 1 },
            }
        }
        None
    }

    fn grown(&self) -> Self {
        // Small tables grow fast, to be copied seldom, and large ones slowly, to waste little.
        let length = self.slots.len();
        let mut grown =
            Generation::new(if length < 1 << 18 { 4 * length } else { length + length / 2 });
        for (position, value) in self.slots.iter().filter_map(Slot::get) {
            limits::checkpoint();
            let mut index = grown.home(hash(position));
            while grown.slots[index].get().is_some() {
                index = (index + 1) % grown.slots.len();
            }
            grown.slots[index] = Slot::from((position.clone(), *value));
            *grown.filled.0.get_mut() += 1;
        }
        grown
    }
}

impl<G> Table<G> {
    pub(super) fn new() -> Self {
        Table(Mutex::new(Arc::new(Generation::new(FIRST_SLOTS))))
    }

    pub(super) fn view(&self) -> View<'_, G> {
        View { table: self, generation: self.0.lock().clone() }
    }

    pub(super) fn len(&self) -> usize {
        self.0.lock().len()
    }

    pub(super) fn clear(&self) {
        let empty = Arc::new(Generation::new(FIRST_SLOTS));
        std::mem::replace(&mut *self.0.lock(), empty).is_retired.store(true, Ordering::SeqCst);
    }
}

impl<G: Clone + Eq + Hash> Table<G> {
    /// Fills in the values that are known. For a few parts this is cheaper than a view.
    #[inline]
    pub(super) fn look_up(&self, parts: &mut [Part<G>]) {
        let current = self.0.lock();
        for part in parts {
            part.value = current.get(&part.representative, part.hash);
        }
    }
}

impl<G: Clone + Eq + Hash> View<'_, G> {
    #[inline]
    pub(super) fn get(&self, position: &G, hash: u64) -> Option<Value> {
        self.generation.get(position, hash)
    }

    /// Starts to fetch the slot for `hash`.
    #[inline]
    pub(super) fn prefetch(&self, hash: u64) {
        memory::prefetch(&self.generation.slots[self.generation.home(hash)]);
    }

    pub(super) fn insert(&mut self, position: &G, hash: u64, value: Value) {
        loop {
            let generation = &self.generation;
            let mut is_new = false;
            let _ = generation.probe(hash).find(|slot| {
                let fill = || {
                    is_new = true;
                    (position.clone(), value)
                };
                slot.get_or_init(fill).0 == *position
            });
            let is_crowded = is_new
                && generation.filled.0.fetch_add(1, Ordering::SeqCst)
                    >= generation.slots.len() / 8 * 5;
            if !is_crowded && !generation.is_retired.load(Ordering::SeqCst) {
                return;
            }
            // The copy may have passed this slot already, so the entry is made again in the new one.
            self.renew();
        }
    }

    /// Moves on to the next generation, and makes that if no other thread has.
    #[cold]
    fn renew(&mut self) {
        let mut current = self.table.0.lock();
        if Arc::ptr_eq(&current, &self.generation) {
            current.is_retired.store(true, Ordering::SeqCst);
            *current = Arc::new(current.grown());
        }
        self.generation = current.clone();
    }
}
