//! The one thread that looks on while others work. It shows progress, ends what is overdue, and
//! obeys signals, after removing any file that is half written. It starts when it first has such a job.

use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, Once, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use signal_hook::consts::signal::*;

/// How often a thread that waits looks for a signal, or for progress to show.
pub(crate) const TICK: Duration = Duration::from_millis(50);

/// How long a command that has claimed the signals has to obey one, before Ctrl-C ends it outright.
/// `timeout` sends each signal twice, to the process and to its group, and both mean one stop.
const PATIENCE: Duration = Duration::from_secs(2);

/// What a user, a terminal or a scheduler ends a process with.
#[cfg(unix)]
const SIGNALS: &[i32] = &[SIGINT, SIGTERM, SIGHUP, SIGUSR1, SIGUSR2, SIGXCPU];
#[cfg(not(unix))]
const SIGNALS: &[i32] = &[SIGINT, SIGTERM];

type Callback = Box<dyn FnMut() + Send>;

static CALLBACKS: Mutex<Vec<Callback>> = Mutex::new(Vec::new());
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
/// Whether a signal has gone unheeded for [`PATIENCE`].
static IS_OVERDUE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// The signals that the command sees to by itself.
static CLAIMED: OnceLock<&[i32]> = OnceLock::new();

/// Until the thread has started, or if it cannot, signals keep their usual effect.
pub(crate) fn start() {
    static STARTED: Once = Once::new();
    STARTED.call_once(spawn);
}

fn spawn() {
    let watch = || {
        let mut signalled = None;
        loop {
            std::thread::sleep(TICK);
            callbacks().iter_mut().for_each(|callback| callback());
            obey_signal();
            signalled = signal().map(|_| signalled.unwrap_or_else(Instant::now));
            IS_OVERDUE.store(signalled.is_some_and(|at| at.elapsed() >= PATIENCE), SeqCst);
        }
    };
    if std::thread::Builder::new().spawn(watch).is_ok() {
        // Under `nohup` a signal is ignored, and must stay so.
        SIGNALS.iter().copied().filter(|&signal| !is_ignored(signal)).for_each(catch);
    }
}

fn catch(signal: i32) {
    let number = signal.unsigned_abs() as usize;
    let _ = signal_hook::flag::register_usize(signal, RECEIVED.clone(), number);
}

fn callbacks() -> MutexGuard<'static, Vec<Callback>> {
    CALLBACKS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does `work`, while `callback` is called at each tick.
pub(crate) fn during<T>(callback: impl FnMut() + Send + 'static, work: impl FnOnce() -> T) -> T {
    start();
    callbacks().push(Box::new(callback));
    let result = work();
    callbacks().pop();
    result
}

/// The signal that has come.
pub(crate) fn signal() -> Option<i32> {
    RECEIVED.load(SeqCst).try_into().ok().filter(|&signal| signal != 0)
}

/// From now on Ctrl-C does not end the process, but is for [`take_interrupt`].
pub(crate) fn claim_interrupt() {
    start();
    CLAIMED.get_or_init(|| {
        catch(SIGINT);
        &[SIGINT]
    });
}

/// Whether Ctrl-C has been pressed since the last call.
pub(crate) fn take_interrupt() -> bool {
    RECEIVED.compare_exchange(SIGINT.unsigned_abs() as usize, 0, SeqCst, SeqCst).is_ok()
}

/// From now on the caller looks for a [`signal`]. If the caller is stuck, a further Ctrl-C after
/// [`PATIENCE`] ends the process.
pub(crate) fn claim_signals() {
    start();
    CLAIMED.get_or_init(|| {
        let _ = signal_hook::flag::register_conditional_default(SIGINT, IS_OVERDUE.clone());
        // A script starts its background jobs with SIGINT ignored, and can still stop a search by it.
        [SIGINT, SIGTERM].into_iter().for_each(catch);
        SIGNALS
    });
}

/// Ends the process if a signal has come that nothing has claimed.
pub(crate) fn obey_signal() {
    let claimed = CLAIMED.get().copied().unwrap_or_default();
    if let Some(signal) = signal().filter(|signal| !claimed.contains(signal)) {
        die_of(signal);
    }
}

/// Dying of the signal tells a shell to leave the loop that this command is in.
pub(crate) fn die_of(signal: i32) -> ! {
    crate::files::abandon_writes();
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal)
}

/// The signal that ended another process, if it is one that asks for a stop.
#[cfg(unix)]
pub(crate) fn stop_signal_of(status: ExitStatus) -> Option<i32> {
    std::os::unix::process::ExitStatusExt::signal(&status).filter(|signal| SIGNALS.contains(signal))
}

#[cfg(not(unix))]
pub(crate) fn stop_signal_of(_: ExitStatus) -> Option<i32> {
    None
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe interface reads a signal's action without setting it")]
fn is_ignored(signal: i32) -> bool {
    use libc::{SIG_IGN, sigaction};
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: sigaction = std::mem::zeroed();
        sigaction(signal, std::ptr::null(), &raw mut action) == 0 && action.sa_sigaction == SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: i32) -> bool {
    false
}
