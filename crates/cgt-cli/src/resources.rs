//! The memory and the threads that the process may have.

use std::num::NonZeroU16;
use std::sync::LazyLock;

use cgt_calc::Error;
use cgt_core::Budget;
use cgt_core::limits::Allowance;
use rayon_core::ThreadPoolBuilder;

pub(crate) struct Resources {
    asked_threads: Option<NonZeroU16>,
    allowance: Allowance,
    is_for_search: bool,
}

impl Resources {
    /// To be called before any thread starts.
    pub(crate) fn find(asked_threads: Option<NonZeroU16>, is_for_search: bool) -> Resources {
        Resources { asked_threads, allowance: Allowance::find(), is_for_search }
    }

    /// Whether memory and threads can be seen to when a question needs them. Most questions are
    /// answered in less time than that takes.
    fn can_wait(&self) -> bool {
        !self.is_for_search && !self.allowance.is_under_ulimit()
    }

    /// The default limit on resident memory, unless it is left to [`default_memory`].
    pub(crate) fn memory(&self) -> Option<u64> {
        (!self.can_wait()).then(|| self.allowance.default_memory(self.threads().unwrap_or(0)))?
    }

    /// How many threads work, unless that is left to rayon.
    fn threads(&self) -> Option<u64> {
        let asked = self.asked_threads.map(|count| count.get().into());
        asked.or_else(|| self.allowance.default_threads())
    }

    /// Starts the pool, unless that can be left to the first hard question.
    pub(crate) fn start_threads(&self) -> Result<(), Error> {
        if self.can_wait() && self.asked_threads.is_none() {
            return Ok(());
        }
        let count = self.threads().unwrap_or(0);
        if count > 1 && !self.allowance.has_room_for(count) {
            return Err(threads_refused(count, "ulimit leaves too little memory for their stacks"));
        }
        let pool = ThreadPoolBuilder::new().num_threads(count.try_into().unwrap_or(usize::MAX));
        let pool = if count == 1 && !self.is_for_search { pool.use_current_thread() } else { pool };
        let Err(error) = pool.build_global() else { return Ok(()) };
        if self.asked_threads.is_some_and(|count| count.get() > 1) {
            return Err(threads_refused(count, error));
        }
        let alone = ThreadPoolBuilder::new().num_threads(1).use_current_thread().build();
        alone.map(std::mem::forget).map_err(|error| threads_refused(1, error))
    }
}

/// The default limit on resident memory where there is no ulimit.
pub(crate) fn default_memory() -> u64 {
    static BYTES: LazyLock<Option<u64>> =
        LazyLock::new(|| Allowance::find().default_memory(0).inspect(|&bytes| size_tables(bytes)));
    BYTES.unwrap_or(u64::MAX)
}

/// Gives the tables half of the limit on memory.
pub(crate) fn size_tables(limit: u64) {
    Budget::current().resize(usize::try_from(limit / 2).unwrap_or(usize::MAX));
}

pub(crate) fn resident_bytes() -> u64 {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64)
}

/// Starts a thread that is never joined.
pub(crate) fn spawn_thread(work: impl FnOnce() + Send + 'static) -> Result<(), Error> {
    std::thread::Builder::new().spawn(work).map(drop).map_err(|error| threads_refused(1, error))
}

pub(crate) fn threads_refused(count: u64, cause: impl std::fmt::Display) -> Error {
    let threads = if count == 1 { "a thread".into() } else { format!("{count} threads") };
    Error::too_large(format!("cannot start {threads}: {cause} (--threads sets how many)"))
}
