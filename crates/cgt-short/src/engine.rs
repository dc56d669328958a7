//! The operations on canonical forms. Each thread has an engine, which is a set of lossy caches.

mod cache;
mod large;
mod order;
mod simplify;
mod sum;

use std::cell::RefCell;

use smallvec::SmallVec;

use crate::Value;
use cache::Cache;

/// One player's options, while they are worked on.
pub(crate) type Options = SmallVec<[Value; 16]>;

pub(crate) struct Engine {
    /// The ids of two values, with the answer to `<=` in the top bit.
    order: Cache<u64>,
    /// Sums by the ids of their terms, and negatives by one id.
    sums: Cache<(u64, Value)>,
    /// The simplest number between two keys.
    numbers: Cache<(u64, Value)>,
}

impl Engine {
    /// Lends this thread's engine. `work` must not use the public operations of [`Value`].
    #[inline]
    pub(crate) fn with<T>(work: impl FnOnce(&mut Engine) -> T) -> T {
        thread_local! {
            static ENGINE: RefCell<Engine> = RefCell::new(Engine {
                order: Cache::new(22),
                sums: Cache::new(21),
                numbers: Cache::new(14),
            });
        }
        ENGINE.with_borrow_mut(work)
    }
}

#[inline]
fn pair(first: u32, second: u32) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}
