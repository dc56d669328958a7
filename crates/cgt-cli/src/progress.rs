//! One line on stderr that shows long work going on, if that is a terminal.

use std::io::{IsTerminal, stderr};
use std::sync::LazyLock;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{HumanBytes, ProgressBar, ProgressFinish, ProgressStyle};

/// Work that is over sooner shows nothing.
const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(200);
/// How often a thread that waits looks for a signal, or for progress to show.
pub(crate) const TICK: Duration = Duration::from_millis(50);

static IS_WANTED: LazyLock<bool> = LazyLock::new(|| stderr().is_terminal());

/// The line goes when this is dropped.
pub(crate) struct Progress {
    started: Instant,
    next_draw: Duration,
    line: Option<ProgressBar>,
}

impl Progress {
    pub(crate) fn new() -> Progress {
        Progress { started: Instant::now(), next_draw: DELAY, line: None }
    }

    /// Shows the time, the memory and `state`, if the line is due.
    pub(crate) fn update(&mut self, state: impl FnOnce(Duration) -> String) {
        let elapsed = self.started.elapsed();
        if !*IS_WANTED || elapsed < self.next_draw {
            return;
        }
        self.next_draw = elapsed + REDRAW;
        let line = self.line.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{elapsed_precise} {wide_msg}");
            ProgressBar::no_length()
                .with_style(style.expect("the template is well formed"))
                .with_elapsed(elapsed)
                .with_finish(ProgressFinish::AndClear)
        });
        let memory = memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem as u64);
        line.set_message(format!("{}, {}", state(elapsed), HumanBytes(memory)));
    }

    pub(crate) fn working(&mut self) {
        self.update(|_| "working".into());
    }

    /// Makes room for other output, until the next update.
    pub(crate) fn hide(&mut self) {
        self.line = None;
    }
}

/// Does `work`, and shows that it is going on.
pub(crate) fn during<T>(work: impl FnOnce() -> T) -> T {
    if !*IS_WANTED {
        return work();
    }
    let mut progress = Progress::new();
    watched(work, move || progress.working())
}

/// Does `work`, while another thread calls `watch` at each tick.
pub(crate) fn watched<T>(work: impl FnOnce() -> T, mut watch: impl FnMut() + Send) -> T {
    std::thread::scope(|threads| {
        let (_working, done) = mpsc::channel::<()>();
        threads.spawn(move || {
            while done.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                watch();
            }
        });
        work()
    })
}
