//! The bounds that a caller sets on a computation.

use std::fmt::{self, Debug, Formatter};
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, RefUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::{LimitReached, Scope};

/// How many positions work that may never end can build, unless a scope says otherwise.
pub const DEFAULT_POSITIONS: usize = 5_000_000;

/// A switch that stops a scope from another thread. Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that has not been thrown.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops each scope that has this switch, now or later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The bounds of a computation. See the [crate](crate).
#[derive(Clone, Debug, Default)]
#[must_use = "limits do nothing until they are `run`"]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) memory: Option<MemoryBound>,
    pub(crate) positions: Option<usize>,
    pub(crate) cancel: Option<Cancel>,
    pub(crate) hook: Option<Hook>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum MemoryBound {
    Bytes(u64),
    FoundBy(fn() -> u64),
}

impl MemoryBound {
    /// The bound, unless a process of this size is not worth the asking.
    pub(crate) fn for_process_of(self, bytes: u64) -> Option<u64> {
        const SMALL_PROCESS: u64 = 16 << 20;
        match self {
            MemoryBound::Bytes(bound) => Some(bound),
            MemoryBound::FoundBy(find) => (bytes > SMALL_PROCESS).then(find),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Hook(pub Arc<dyn Fn() -> ControlFlow<()> + Send + Sync + RefUnwindSafe>);

impl Debug for Hook {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("Hook")
    }
}

impl Limits {
    /// No bounds.
    pub fn new() -> Self {
        Self::default()
    }

    /// Bounds the time of each [`run`](Self::run).
    pub fn with_time(self, time: Duration) -> Self {
        Limits { time: Some(time), ..self }
    }

    /// Bounds the resident memory of the whole process, in bytes.
    ///
    /// Interned games are never freed, so a scope may begin above the bound. It is then allowed
    /// 4 MiB, for small work to stay possible.
    pub fn with_memory(self, bytes: u64) -> Self {
        Limits { memory: Some(MemoryBound::Bytes(bytes)), ..self }
    }

    /// As [`with_memory`](Self::with_memory), for a bound that is slow to find at first. `find` is
    /// called at each check, but only once the process would hold more than 16 MiB.
    ///
    /// ```
    /// use cgt_limits::{LimitReached, Limits, reserve};
    ///
    /// let limits = Limits::new().with_memory_from(|| 1 << 30);
    /// assert_eq!(limits.run(|| reserve(1 << 40)), Err(LimitReached::Memory(1 << 30)));
    /// ```
    pub fn with_memory_from(self, find: fn() -> u64) -> Self {
        Limits { memory: Some(MemoryBound::FoundBy(find)), ..self }
    }

    /// Bounds the positions of each form or graph that is built. The table of a solver counts as
    /// memory only.
    pub fn with_positions(self, positions: usize) -> Self {
        Limits { positions: Some(positions), ..self }
    }

    /// Lets another thread stop the work.
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Limits { cancel: Some(cancel), ..self }
    }

    /// Has the work call `hook` after each thousand or so of its small steps, on whichever of its
    /// threads made them. If that breaks, the work stops with [`LimitReached::Cancelled`]. A host
    /// looks for Ctrl-C there, or shows progress.
    ///
    /// The work may hold a lock at that moment, so the hook must not compute with games.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use cgt_limits::{LimitReached, Limits, checkpoint};
    ///
    /// let impatient = Limits::new().with_hook(|| ControlFlow::Break(()));
    /// assert_eq!(impatient.run(|| loop { checkpoint() }), Err::<(), _>(LimitReached::Cancelled));
    /// ```
    pub fn with_hook(self, hook: impl Fn() -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        let hook = AssertUnwindSafe(hook);
        Limits { hook: Some(Hook(Arc::new(move || (*hook)()))), ..self }
    }

    /// Does `work` within these limits, and within those of any scope around it.
    ///
    /// # Errors
    /// If a limit is reached. Whatever else `work` was changing is left as it was at that moment.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> Result<T, LimitReached> {
        Scope::current().narrowed(self).run(work)
    }
}
