//! The transposition table for sums of several terms. It grows as far as the budget allows, and then
//! keeps what cost most to find.

use std::sync::atomic::Ordering::Relaxed;

use super::Key;
use super::cache::{Bucket, Cache, CacheView};
use super::sync::AtomicU64;

pub(crate) type SumTable = Cache<Sums>;
/// For a sum the table holds two lower bounds: on the mover's lead going first, and on the other
/// player's going second.
pub(crate) type SumView<'t> = CacheView<'t, Sums>;

/// Lockless hashing: the key is stored xored with the data, so that an entry which two threads wrote
/// at once matches no key.
#[derive(Default)]
struct Entry {
    key: [AtomicU64; 2],
    data: AtomicU64,
    /// One more than the logarithm of the steps that the data took to find, or 0 in a vacant entry.
    cost: AtomicU64,
}

impl Entry {
    #[inline]
    fn read(&self) -> (Key, u64) {
        let data = self.data.load(Relaxed);
        (Key(self.key[0].load(Relaxed) ^ data, self.key[1].load(Relaxed) ^ data), data)
    }

    #[inline]
    fn write(&self, key: Key, data: u64, cost: u64) {
        self.key[0].store(key.0 ^ data, Relaxed);
        self.key[1].store(key.1 ^ data, Relaxed);
        self.data.store(data, Relaxed);
        self.cost.store(cost, Relaxed);
    }
}

/// A new entry replaces the cheaper of the two.
#[derive(Default)]
#[repr(align(64))]
pub(crate) struct Sums([Entry; 2]);

impl Bucket for Sums {
    type Data = (u64, u64);

    const FIRST_LENGTH: usize = 4;
    const USUAL_ENTRIES: usize = 1;

    #[inline]
    fn put(&self, key: Key, (data, cost): (u64, u64)) -> bool {
        let costs = self.0.each_ref().map(|entry| entry.cost.load(Relaxed));
        let same = self.0.iter().position(|entry| entry.read().0 == key);
        let place = same.unwrap_or(usize::from(costs[1] < costs[0]));
        self.0[place].write(key, data, same.map_or(cost, |same| cost.max(costs[same])));
        costs[place] == 0
    }

    fn entries(&self, _: usize, _: usize) -> impl Iterator<Item = (Key, (u64, u64))> {
        self.0.iter().filter_map(|entry| {
            let ((key, data), cost) = (entry.read(), entry.cost.load(Relaxed));
            (cost > 0).then_some((key, (data, cost)))
        })
    }
}

impl SumView<'_> {
    #[inline]
    pub(crate) fn get(&self, key: Key) -> Option<[i32; 2]> {
        debug_assert!(key != Key::default(), "a vacant entry reads as the empty sum");
        let entries = self.bucket(key).0.iter();
        let (_, data) = entries.map(Entry::read).find(|entry| entry.0 == key)?;
        let [a, b, c, d, e, f, g, h] = data.to_le_bytes();
        Some([[a, b, c, d], [e, f, g, h]].map(i32::from_le_bytes))
    }

    #[inline]
    pub(crate) fn put(&mut self, key: Key, leads: [i32; 2], cost: u8) {
        let [low, high] = leads.map(|lead| u64::from(lead.cast_unsigned()));
        self.store(key, (low | high << 32, u64::from(cost) + 1));
    }
}
