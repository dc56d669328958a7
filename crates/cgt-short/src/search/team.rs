//! Several threads on one question, in the manner of ABDADA. Each thread searches from the root, and
//! leaves for last the nodes that another thread is in. So they spread out with no queue of tasks,
//! and share their results through the transposition tables.

use std::cell::Cell;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use cgt_core::limits::{self, Scope};

const MARK_BITS: u32 = 12;

pub(super) struct Team {
    /// The hashes of what is being worked on. A lost or a false mark only costs time.
    marks: Vec<AtomicU64>,
    is_done: AtomicBool,
}

impl Team {
    /// The first result that `work` gives on this thread or on a helper, or `None` if the current
    /// rayon pool can spare no helper. All threads heed the caller's limits. `work` may give `None` only
    /// when the team [is done](Self::is_done).
    pub(super) fn run<T: Send + Sync>(work: &(dyn Fn(&Team) -> Option<T> + Sync)) -> Option<T> {
        let helpers = Helpers::claim()?;
        let marks = (0..1 << MARK_BITS).map(|_| AtomicU64::new(0)).collect();
        let team = Team { marks, is_done: AtomicBool::new(false) };
        let (scope, first_result) = (Scope::current(), OnceLock::new());
        let member = || {
            let _leaving = Leaving(&team);
            if let Some(result) = scope.run(|| work(&team)).transpose() {
                first_result.get_or_init(|| result);
            }
        };
        rayon_core::in_place_scope(|pool| {
            for _ in 0..helpers.count {
                pool.spawn(|_| {
                    if !IS_LEADER.get() && !team.is_done() {
                        member();
                        // Nobody else can reach the caches of a thread of the pool.
                        limits::empty_caches_of_thread();
                    }
                });
            }
            member();
        });
        let result = first_result.into_inner().expect("only a thread that has ended calls off");
        Some(result.unwrap_or_else(|limit| limits::stop(limit)))
    }

    #[inline]
    pub(super) fn is_done(&self) -> bool {
        self.is_done.load(Relaxed)
    }

    #[inline]
    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.marks[usize::try_from(hash >> (u64::BITS - MARK_BITS)).unwrap_or(0)]
    }

    #[inline]
    pub(super) fn is_busy_with(&self, hash: u64) -> bool {
        self.slot(hash).load(Relaxed) == hash
    }

    /// Marks `hash` until the result is dropped.
    #[inline]
    pub(super) fn mark(&self, hash: u64) -> Mark<'_> {
        let slot = self.slot(hash);
        slot.store(hash, Relaxed);
        Mark(slot)
    }
}

/// The helpers that the *leader* of a team, the thread that was asked the question, calls for.
///
/// A leader has to wait until each of its helpers' jobs has run. A leader that is a thread of its pool
/// takes back the jobs that no idle thread has started, so it may always call for helpers. A leader
/// outside any pool cannot, and would wait behind another team long after it had its answer. So such
/// leaders, who all use the global pool, share out its threads by a count.
struct Helpers {
    count: usize,
    is_counted: bool,
    was_leader: bool,
}

static HELPERS_OF_OUTSIDERS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// A leader runs jobs of its pool while it waits for its helpers. It must not join another team then.
    static IS_LEADER: Cell<bool> = const { Cell::new(false) };
}

impl Helpers {
    fn claim() -> Option<Helpers> {
        let is_counted = rayon_core::current_thread_index().is_none();
        let most = (!is_counted || has_global_pool()).then(rayon_core::current_num_threads)? - 1;
        let taken = if is_counted { HELPERS_OF_OUTSIDERS.fetch_max(most, Relaxed) } else { 0 };
        (taken < most).then(|| Helpers {
            count: most - taken,
            is_counted,
            was_leader: IS_LEADER.replace(true),
        })
    }
}

/// Starts the global pool if nobody has. Left to itself, rayon panics where no thread can start.
fn has_global_pool() -> bool {
    static HAS_STARTED: OnceLock<bool> = OnceLock::new();
    *HAS_STARTED.get_or_init(|| {
        let result = rayon_core::ThreadPoolBuilder::new().build_global();
        // An error without a source only says that the pool was there already.
        result.err().is_none_or(|error| std::error::Error::source(&error).is_none())
    })
}

impl Drop for Helpers {
    fn drop(&mut self) {
        IS_LEADER.set(self.was_leader);
        if self.is_counted {
            HELPERS_OF_OUTSIDERS.fetch_sub(self.count, Relaxed);
        }
    }
}

/// The order in which a thread takes some tasks: each in its turn, and then those that it has put off
/// because another thread was in them.
pub(super) struct Turns {
    fresh: Range<usize>,
    put_off: Vec<usize>,
}

impl Turns {
    #[inline]
    pub(super) fn new(tasks: Range<usize>) -> Turns {
        Turns { fresh: tasks, put_off: Vec::new() }
    }

    /// The next task, and whether it may be put off.
    #[inline]
    pub(super) fn next(&mut self) -> Option<(usize, bool)> {
        match self.fresh.next() {
            Some(task) => Some((task, true)),
            None => (!self.put_off.is_empty()).then(|| (self.put_off.remove(0), false)),
        }
    }

    pub(super) fn put_off(&mut self, task: usize) {
        self.put_off.push(task);
    }
}

/// Says that a thread is in a node, for as long as it lives.
pub(super) struct Mark<'t>(&'t AtomicU64);

impl Drop for Mark<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

/// Calls off the others when one thread ends, even by a panic.
struct Leaving<'t>(&'t Team);

impl Drop for Leaving<'_> {
    fn drop(&mut self) {
        self.0.is_done.store(true, Relaxed);
    }
}
