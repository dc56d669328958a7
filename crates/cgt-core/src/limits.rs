//! One mechanism that bounds every computation: time, memory, positions and cancellation.
//!
//! [`Limits::run`] opens a scope. Any operation of the `cgt` crates inside it stops when a limit is
//! reached, and leaves all games and caches valid. Outside a scope nothing is bounded, except work
//! that may never end, which returns a `Result` of its own (see [`bounded`]).
//!
//! Work is stopped by unwinding, with no panic message. So **scopes need `panic = "unwind"`**,
//! which is Cargo's default.
//!
//! ```
//! use cgt_core::{Form, LimitReached, Limits};
//!
//! let (g, h) = (Form::integer(30)?, Form::nimber(30)?);
//! let sum = Limits::new().with_positions(100).run(|| g + h);
//! assert_eq!(sum, Err(LimitReached::Positions(100)));
//! # Ok::<(), LimitReached>(())
//! ```
//!
//! The functions of this module are for code that has long loops of its own.

mod checks;
mod scope;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use cgt_notation::{ErrorKind, ParseError, Span};

pub use checks::{before_growth, bounded, check_positions, checkpoint, descend, reserve, stop};
pub use scope::Scope;

/// How many positions work that may never end can build, unless a scope says otherwise.
pub const DEFAULT_POSITIONS: usize = 5_000_000;

/// Why work was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum LimitReached {
    /// It took longer than this.
    #[error("the time limit of {0:?} was reached")]
    Time(Duration),
    /// The process would hold more than this many bytes.
    #[error("the memory limit of {} MiB was reached", .0.div_ceil(1 << 20))]
    Memory(u64),
    /// A form or a graph would have more than this many positions.
    #[error("the limit of {0} positions was reached")]
    Positions(usize),
    /// [`Cancel::cancel`] was called.
    #[error("the computation was cancelled")]
    Cancelled,
    /// The result is too large to be built, whatever the limits.
    #[error("the result is too large to be built")]
    TooLarge,
}

impl LimitReached {
    /// The error for a text whose game at `span` could not be built.
    pub fn at(self, span: Span) -> ParseError {
        ParseError::new(ErrorKind::Limit, span, self.to_string())
    }
}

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

    /// Whether the switch has been thrown.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The bounds of a computation. See the [module](self).
#[derive(Clone, Debug, Default)]
#[must_use = "limits do nothing until they are `run`"]
pub struct Limits {
    time: Option<Duration>,
    memory: Option<u64>,
    positions: Option<usize>,
    cancel: Option<Cancel>,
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
        Limits { memory: Some(bytes), ..self }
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

    /// Does `work` within these limits, and within those of any scope around it.
    ///
    /// # Errors
    /// If a limit is reached. Whatever else `work` was changing is left as it was at that moment.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> Result<T, LimitReached> {
        Scope::current().narrowed(self).run(work)
    }
}
