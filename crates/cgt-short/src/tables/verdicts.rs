//! The transposition table of the search of whole positions: whether the player to move wins.
//!
//! An entry has 16 bytes, and still tells a key of 128 bits from each other. The first 8 bits of the key
//! are left out, since no two keys that differ only in those have one bucket.

use std::sync::atomic::Ordering::Relaxed;

use super::cache::{Bucket, Cache, CacheView};
use super::sync::AtomicU64;
use super::{Key, home};

const DATA_BITS: u32 = 8;

pub(crate) type VerdictTable = Cache<Verdicts>;
pub(crate) type VerdictView<'t> = CacheView<'t, Verdicts>;

/// The first word is the rest of the key's first word, one more than the cost, and a bit for a win. It is
/// 0 if the entry is vacant. The second is xored with the first, so that an entry which two threads
/// wrote at once matches no key: lockless hashing.
#[derive(Default)]
struct Entry([AtomicU64; 2]);

impl Entry {
    /// The first word, if the entry is for `key`.
    #[inline]
    fn read(&self, key: Key) -> Option<u64> {
        let [first, second] = self.0.each_ref().map(|word| word.load(Relaxed));
        let is_for_key = first ^ second == key.1 && (first ^ key.0 << DATA_BITS) >> DATA_BITS == 0;
        (is_for_key && first != 0).then_some(first)
    }

    #[inline]
    fn data(&self) -> u8 {
        self.0[0].load(Relaxed).to_le_bytes()[0]
    }
}

/// A new entry replaces the cheapest.
#[derive(Default)]
#[repr(align(64))]
pub(crate) struct Verdicts([Entry; 4]);

impl Bucket for Verdicts {
    type Data = u8;

    const FIRST_LENGTH: usize = 1 << DATA_BITS;
    const USUAL_ENTRIES: usize = 2;

    #[inline]
    fn put(&self, key: Key, data: u8) -> bool {
        let same = self.0.iter().find(|entry| entry.read(key).is_some());
        let entry =
            same.or_else(|| self.0.iter().min_by_key(|entry| entry.data())).unwrap_or(&self.0[0]);
        let (was_vacant, first) = (entry.data() == 0, key.0 << DATA_BITS | u64::from(data));
        entry.0[0].store(first, Relaxed);
        entry.0[1].store(first ^ key.1, Relaxed);
        was_vacant
    }

    fn entries(&self, index: usize, length: usize) -> impl Iterator<Item = (Key, u8)> {
        // The keys of a bucket span 2^56 at most, so they start in one of two ways.
        let least = ((index as u64) << DATA_BITS) / length as u64;
        self.0.iter().filter_map(move |entry| {
            let [first, second] = entry.0.each_ref().map(|word| word.load(Relaxed));
            let hashes = [least, least + 1].map(|top| top << (64 - DATA_BITS) | first >> DATA_BITS);
            let hash = hashes.into_iter().find(|&hash| home(hash, length) == index)?;
            (first != 0).then_some((Key(hash, first ^ second), first.to_le_bytes()[0]))
        })
    }
}

impl VerdictView<'_> {
    #[inline]
    pub(crate) fn get(&self, key: Key) -> Option<bool> {
        self.bucket(key).0.iter().find_map(|entry| entry.read(key)).map(|first| first & 1 == 1)
    }

    /// The `cost` is a logarithm, and so less than 64.
    #[inline]
    pub(crate) fn put(&mut self, key: Key, wins: bool, cost: u8) {
        self.store(key, (cost + 1) << 1 | u8::from(wins));
    }
}
