//! What long loops call, so that a scope can stop them.

use std::cell::Cell;

use crate::scope::{POSITIONS, Scope, Stopped, caught, erased};
use crate::{DEFAULT_POSITIONS, LimitReached, Limits};

const STEPS_BETWEEN_CHECKS: u64 = 1024;
/// Filling this many bytes takes about as long as one step.
const BYTES_PER_STEP: u64 = 256;
const LARGE_ALLOCATION: u64 = 1 << 20;

thread_local! {
    static STEPS_LEFT: Cell<u64> = const { Cell::new(STEPS_BETWEEN_CHECKS) };
}

/// Marks one small step of work, at which the scope may stop it. It costs about a nanosecond.
#[inline]
pub fn checkpoint() {
    count_steps(1);
}

#[inline]
fn count_steps(steps: u64) {
    match STEPS_LEFT.get().checked_sub(steps) {
        Some(left) => STEPS_LEFT.set(left),
        None => check_now(0),
    }
}

#[cold]
fn check_now(more_bytes: u64) {
    STEPS_LEFT.set(STEPS_BETWEEN_CHECKS);
    if let Err(reason) = Scope::check(more_bytes) {
        stop(reason);
    }
}

/// Whether the scope lets the work go on, for code that passes a limit on as an error. It reads the
/// clock, so it is for every thousandth step or so.
///
/// # Errors
/// If a limit is reached.
///
/// ```
/// assert_eq!(cgt_limits::poll(), Ok(()));
/// ```
pub fn poll() -> Result<(), LimitReached> {
    Scope::check(0)
}

/// Stops the work if the scope cannot spare `bytes` more of memory.
#[inline]
pub fn reserve(bytes: u64) {
    if bytes < LARGE_ALLOCATION {
        count_steps(1 + bytes / BYTES_PER_STEP)
    } else {
        check_now(bytes)
    }
}

/// Whether the scope lets a cache take `bytes` more of memory. Any other limit stops the work.
pub fn can_spare(bytes: u64) -> bool {
    match if bytes < LARGE_ALLOCATION { Ok(()) } else { Scope::check(bytes) } {
        Ok(()) => true,
        Err(LimitReached::Memory(_)) => false,
        Err(other) => stop(other),
    }
}

/// To be called before adding to a hash table of `T`s. If it is full, this [`reserve`]s the memory
/// that its doubling will take at one stroke.
#[inline]
pub fn before_growth<T>(length: usize, capacity: usize) {
    if length == capacity {
        reserve((capacity as u64).saturating_mul(size_of::<T>() as u64 + 1) / 7 * 16);
    }
}

/// Stops the work if the scope does not allow a form or a graph of `count` positions.
#[inline]
pub fn check_positions(count: usize) {
    if let Some(bound) = POSITIONS.get().filter(|&bound| count > bound) {
        stop(LimitReached::Positions(bound));
    }
}

/// Whether [`bounded`] work may build `count` positions. Ask this where the count is known
/// beforehand, so that a refusal needs no unwinding.
///
/// # Errors
/// If they are too many.
///
/// ```
/// use cgt_limits::{self as limits, LimitReached};
///
/// assert_eq!(limits::admit(usize::MAX), Err(LimitReached::Positions(limits::DEFAULT_POSITIONS)));
/// ```
pub fn admit(count: usize) -> Result<(), LimitReached> {
    let bound = POSITIONS.get().unwrap_or(DEFAULT_POSITIONS);
    if count > bound { Err(LimitReached::Positions(bound)) } else { Ok(()) }
}

/// Runs one level of a recursion: a [`checkpoint`], on a stack that grows as far as needed.
#[inline]
pub fn descend<T>(level: impl FnOnce() -> T) -> T {
    checkpoint();
    crate::with_stack(level)
}

/// The guard against a list that may never end, such as the options of a position: each item is a
/// [`checkpoint`]. Options may repeat, so their number counts against the limit on positions only
/// once it is past [`DEFAULT_POSITIONS`].
///
/// ```
/// use cgt_limits::{self as limits, LimitReached, Limits};
///
/// let endless = Limits::new().with_positions(9).run(|| limits::listed(0..).last());
/// assert_eq!(endless, Err(LimitReached::Positions(9)));
/// ```
#[inline]
pub fn listed<I: Iterator>(mut items: I) -> impl Iterator<Item = I::Item> {
    let mut count = 0;
    // With no hint of its size, so that nothing asks for room for all of it at once.
    std::iter::from_fn(move || {
        let item = items.next()?;
        count += 1;
        checkpoint();
        if count > DEFAULT_POSITIONS {
            check_positions(count);
        }
        Some(item)
    })
}

/// Does work that may never end. Unless a scope bounds the positions, it gets
/// [`DEFAULT_POSITIONS`].
///
/// # Errors
/// If any limit is reached.
pub fn bounded<T>(work: impl FnOnce() -> T) -> Result<T, LimitReached> {
    erased(work, run_bounded)
}

fn run_bounded(work: &mut dyn FnMut()) -> Result<(), LimitReached> {
    match POSITIONS.get() {
        Some(_) => caught(work),
        None => Limits::new().with_positions(DEFAULT_POSITIONS).run(work),
    }
}

/// Stops the work, and makes the nearest scope return `reason`.
///
/// # Panics
/// If there is no scope.
#[cold]
pub fn stop(reason: LimitReached) -> ! {
    #[cfg(target_arch = "wasm32")]
    crate::wasm::report(reason);
    assert!(Scope::is_open(), "{reason} (`Limits::run` returns this as an error)");
    std::panic::resume_unwind(Box::new(Stopped(reason)))
}
