//! The limits that are in force on a thread.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
#[cfg(not(target_arch = "wasm32"))]
use std::time::Instant;

use crate::limits::MemoryBound;
#[cfg(target_arch = "wasm32")]
use crate::wasm::Instant;
use crate::{LimitReached, Limits};

/// Reading the memory of the process takes system calls, so it is not done more often.
const MEMORY_INTERVAL: Duration = Duration::from_millis(4);
const MEMORY_ALLOWANCE: u64 = 4 << 20;

thread_local! {
    static CURRENT: RefCell<Scope> = const { RefCell::new(Scope(None)) };
    static MEMORY_READ_AT: Cell<Option<Instant>> = const { Cell::new(None) };
    /// A copy of the current scope's bound, which is asked for at each position.
    pub(crate) static POSITIONS: Cell<Option<usize>> = const { Cell::new(None) };
}

/// The payload that unwinds from a check to its scope.
pub(crate) struct Stopped(pub LimitReached);

/// The limits in force on a thread, to be handed to its workers.
///
/// ```
/// use cgt_limits::{LimitReached, Limits, Scope};
///
/// let result = Limits::new().with_positions(5).run(|| {
///     let scope = Scope::current();
///     std::thread::spawn(move || scope.run(|| cgt_limits::check_positions(6))).join()
/// });
/// assert_eq!(result?.unwrap(), Err(LimitReached::Positions(5)));
/// # Ok::<(), LimitReached>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scope(Option<Arc<Active>>);

#[derive(Debug)]
struct Active {
    limits: Limits,
    started: Instant,
    memory_at_first_check: OnceLock<u64>,
    outer: Scope,
}

impl Scope {
    /// The scope of this thread, which may be the one with no limits.
    pub fn current() -> Scope {
        CURRENT.with_borrow(Scope::clone)
    }

    /// Does `work` on this thread, within this scope. Its clock goes on running.
    ///
    /// # Errors
    /// If a limit is reached. Pass that to [`stop`](crate::stop) on the thread that waits.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> Result<T, LimitReached> {
        erased(work, |work| self.run_erased(work))
    }

    fn run_erased(&self, work: &mut dyn FnMut()) -> Result<(), LimitReached> {
        let scope = if self.0.is_some() { self.clone() } else { self.narrowed(&Limits::new()) };
        let positions = POSITIONS.replace(scope.levels().filter_map(|l| l.limits.positions).min());
        let before = CURRENT.replace(scope);
        let result = catch_unwind(AssertUnwindSafe(work));
        CURRENT.set(before);
        POSITIONS.set(positions);
        result.map_err(reason)
    }

    pub(crate) fn narrowed(&self, limits: &Limits) -> Scope {
        Scope(Some(Arc::new(Active {
            limits: limits.clone(),
            started: Instant::now(),
            memory_at_first_check: OnceLock::new(),
            outer: self.clone(),
        })))
    }

    pub(crate) fn is_open() -> bool {
        CURRENT.with_borrow(|scope| scope.0.is_some())
    }

    /// Whether this thread may go on, and take `more_bytes`.
    pub(crate) fn check(more_bytes: u64) -> Result<(), LimitReached> {
        // A copy, since a hook may open a scope of its own.
        Scope::current().levels().try_for_each(|level| level.check(more_bytes))
    }

    fn levels(&self) -> impl Iterator<Item = &Active> {
        std::iter::successors(self.0.as_deref(), |level| level.outer.0.as_deref())
    }
}

/// Hands `work` to `run` with its type erased, so that what `run` does is compiled only once.
#[inline]
pub(crate) fn erased<T>(
    work: impl FnOnce() -> T,
    run: impl FnOnce(&mut dyn FnMut()) -> Result<(), LimitReached>,
) -> Result<T, LimitReached> {
    let (mut work, mut result) = (Some(work), None);
    run(&mut || result = work.take().map(|work| work()))?;
    Ok(result.expect("work that reached no limit has a result"))
}

/// Runs `work` in the scope that is open already, and catches a stop.
pub(crate) fn caught(work: &mut dyn FnMut()) -> Result<(), LimitReached> {
    catch_unwind(AssertUnwindSafe(work)).map_err(reason)
}

/// The limit that work was unwound for. A panic goes on.
///
/// Every table of ours is written only with finished results, so unwinding breaks none.
fn reason(payload: Box<dyn Any + Send>) -> LimitReached {
    match payload.downcast::<Stopped>() {
        Ok(stopped) => stopped.0,
        Err(panic) => resume_unwind(panic),
    }
}

impl Active {
    fn check(&self, more_bytes: u64) -> Result<(), LimitReached> {
        let Limits { time, memory, cancel, hook, .. } = &self.limits;
        if cancel.as_ref().is_some_and(crate::Cancel::is_cancelled)
            || hook.as_ref().is_some_and(|hook| hook.0().is_break())
        {
            return Err(LimitReached::Cancelled);
        }
        if let Some(time) = time.filter(|&time| self.started.elapsed() > time) {
            return Err(LimitReached::Time(time));
        }
        memory.map_or(Ok(()), |bound| self.check_memory(bound, more_bytes))
    }

    fn check_memory(&self, bound: MemoryBound, more_bytes: u64) -> Result<(), LimitReached> {
        let resident = resident_bytes(more_bytes > 0 || self.memory_at_first_check.get().is_none());
        let at_first = *self.memory_at_first_check.get_or_init(|| resident);
        let wanted = resident.saturating_add(more_bytes);
        match bound.for_process_of(wanted) {
            Some(bound) if wanted > bound.max(at_first + MEMORY_ALLOWANCE) => {
                Err(LimitReached::Memory(bound))
            }
            _ => Ok(()),
        }
    }
}

/// The memory of the process, as it was a moment ago unless it must be `fresh`.
fn resident_bytes(fresh: bool) -> u64 {
    thread_local!(static LAST: Cell<u64> = const { Cell::new(0) });
    if fresh || MEMORY_READ_AT.get().is_none_or(|at| at.elapsed() > MEMORY_INTERVAL) {
        MEMORY_READ_AT.set(Some(Instant::now()));
        LAST.set(std::cfg_select! {
            target_arch = "wasm32" => crate::wasm::memory_bytes(),
            _ => memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64),
        });
    }
    LAST.get()
}
