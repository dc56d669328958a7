//! A table in which each key has one small bucket. It grows as far as the budget allows, and a full bucket
//! keeps what cost most to find.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use cgt_core::limits::{self, Share};
use crossbeam_utils::CachePadded;

use super::sync::{AtomicBool, AtomicUsize, Mutex};
use super::{Key, can_spare, home, vacant};

/// A few entries in one line of the processor's cache, which threads read and write with no lock.
pub(crate) trait Bucket: Default {
    /// What an entry holds, with what it cost to find.
    type Data;

    /// How many buckets a table has at the least.
    const FIRST_LENGTH: usize;
    /// A table grows when its buckets have this many entries on average.
    const USUAL_ENTRIES: usize;

    /// Stores `data`, and tells whether that took a vacant entry.
    fn put(&self, key: Key, data: Self::Data) -> bool;

    /// What the bucket holds, if it is at `index` in a table of this `length`.
    fn entries(&self, index: usize, length: usize) -> impl Iterator<Item = (Key, Self::Data)>;
}

struct Buckets<B> {
    buckets: Vec<B>,
    is_retired: AtomicBool,
    filled: CachePadded<AtomicUsize>,
}

impl<B: Bucket> Buckets<B> {
    fn new(length: usize) -> Self {
        Buckets {
            buckets: vacant(length),
            is_retired: AtomicBool::new(false),
            filled: CachePadded::default(),
        }
    }

    #[inline]
    fn bucket(&self, key: Key) -> &B {
        &self.buckets[home(key.0, self.buckets.len())]
    }

    fn copied(&self, length: usize) -> Self {
        let mut copy = Self::new(length);
        for (index, bucket) in self.buckets.iter().enumerate() {
            limits::checkpoint();
            for (key, data) in bucket.entries(index, self.buckets.len()) {
                *copy.filled.get_mut() += usize::from(copy.bucket(key).put(key, data));
            }
        }
        copy
    }
}

pub(crate) struct Cache<B> {
    current: Mutex<Arc<Buckets<B>>>,
    share: Mutex<Share>,
}

impl<B: Bucket> Cache<B> {
    pub(crate) fn new() -> Self {
        let current = Mutex::new(Arc::new(Buckets::new(B::FIRST_LENGTH)));
        Cache { current, share: Mutex::default() }
    }

    pub(crate) fn clear(&self) {
        let empty = Arc::new(Buckets::new(B::FIRST_LENGTH));
        std::mem::replace(&mut *self.current.lock(), empty).is_retired.store(true, Relaxed);
        self.share.lock().release();
    }

    pub(crate) fn view(&self) -> CacheView<'_, B> {
        CacheView { table: self, buckets: self.current.lock().clone(), may_grow: true }
    }
}

/// One thread's view of a table. It may miss the newest entries until the thread next writes.
pub(crate) struct CacheView<'t, B> {
    table: &'t Cache<B>,
    buckets: Arc<Buckets<B>>,
    may_grow: bool,
}

impl<B: Bucket> CacheView<'_, B> {
    #[inline]
    pub(super) fn bucket(&self, key: Key) -> &B {
        self.buckets.bucket(key)
    }

    /// Starts to fetch the entry for `key`.
    #[inline]
    pub(crate) fn prefetch(&self, key: Key) {
        cgt_values::internal::prefetch(self.bucket(key));
    }

    #[inline]
    pub(super) fn store(&mut self, key: Key, data: B::Data) {
        let buckets = &self.buckets;
        let is_crowded = buckets.bucket(key).put(key, data)
            && self.may_grow
            && buckets.filled.fetch_add(1, Relaxed) >= B::USUAL_ENTRIES * buckets.buckets.len();
        if is_crowded || buckets.is_retired.load(Relaxed) {
            self.renew();
        }
    }

    #[cold]
    fn renew(&mut self) {
        let mut current = self.table.current.lock();
        if Arc::ptr_eq(&current, &self.buckets) {
            let old_length = current.buckets.len();
            let wanted = old_length * if old_length < 1 << 14 { 4 } else { 2 };
            let granted = self.table.share.lock().grow_towards(wanted * size_of::<B>());
            let length = granted / size_of::<B>();
            self.may_grow = length > old_length && can_spare(length * size_of::<B>());
            if self.may_grow {
                let grown = Arc::new(current.copied(length));
                std::mem::replace(&mut *current, grown).is_retired.store(true, Relaxed);
            }
        }
        self.buckets = current.clone();
    }
}
