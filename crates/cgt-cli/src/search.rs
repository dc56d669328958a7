//! `cgt search`: prints what is found in the family's order, and says how to go on if it is stopped.

mod examiner;
mod shard;

use std::io;
use std::num::NonZeroU64;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use cgt_calc::{Error, ErrorKind};
use cgt_core::limits::{self, Scope};
use indicatif::HumanDuration;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::arguments::{Options, Query};
use crate::ordered::{Ordered, Stretch};
use crate::progress::{self, Progress, TICK};
use crate::report::on_stdout;
use crate::session::{Ended, Session, read_within};
use examiner::{Examiner, Failure, Found};
use shard::Selection;
pub(crate) use shard::Shard;

type Verdict = (u128, Result<Found, Failure>);

pub(crate) fn run(session: &mut Session, query: &Query, options: &Options) -> Result<(), Ended> {
    let mut read = |name, text: &String| session.read(name, text).map(Arc::new);
    let family = read("FAMILY", &query.family)?;
    let condition = query.condition.as_ref().map(|text| read("--where", text)).transpose()?;
    let shown = query.shown.as_ref().map(|text| read("--show", text)).transpose()?;
    let itself = session.read("x", "x")?.expression;

    let memory = options.memory_limit().run(|| {
        // A scope measures from its first check, which must come before the tables grow.
        limits::reserve(1 << 20);
        Scope::current()
    });
    let memory = memory.or_else(|limit| session.fail(&limit.into(), None))?;
    let members = progress::during(|| session.calculator.family(&family.expression))
        .or_else(|error| session.fail(&error, family.place(0)))?;
    let selection = query.shard.select(members.candidate_count(), query.from.get());
    let candidates = members.candidates_from(selection.first - 1);
    let candidates = selection.pick(read_within(options.memory_limit(), candidates));

    let calculator = std::mem::take(&mut session.calculator);
    let machine = Default::default();
    let examiner = Examiner { calculator, family, condition, shown, itself, memory, machine };
    let examine =
        move |(number, candidate)| Some((number, examiner.examine(candidate).transpose()?));
    let threads = rayon::current_num_threads();
    let started = Signal::catch().and_then(|signal| {
        Ok((signal, Ordered::start(candidates, selection.length.is_none(), threads, examine)?))
    });
    let (signal, verdicts) = started.or_else(|error| {
        let message = format!("cannot start {threads} threads: {error}");
        session.fail(&Error::new(ErrorKind::Limit, message), None)
    })?;
    let wanted = query.first.map(NonZeroU64::get);
    Printer { session, selection, wanted, done: 0, found: 0, progress: Progress::new() }
        .print_all(verdicts, &signal)
}

/// The request to stop that has come, from Ctrl-C or from a scheduler. A second one is not caught.
struct Signal(Arc<AtomicUsize>);

impl Signal {
    fn catch() -> io::Result<Signal> {
        let (received, is_second) = (Arc::<AtomicUsize>::default(), Arc::<AtomicBool>::default());
        signal_hook::flag::register_conditional_default(SIGINT, is_second.clone())?;
        signal_hook::flag::register(SIGINT, is_second)?;
        for signal in [SIGINT, SIGTERM] {
            let number = signal.unsigned_abs() as usize;
            signal_hook::flag::register_usize(signal, received.clone(), number)?;
        }
        Ok(Signal(received))
    }

    fn received(&self) -> Option<i32> {
        self.0.load(Ordering::SeqCst).try_into().ok().filter(|&signal| signal != 0)
    }
}

struct Printer<'s> {
    session: &'s mut Session,
    selection: Selection,
    wanted: Option<u64>,
    done: u128,
    found: u64,
    progress: Progress,
}

impl Printer<'_> {
    fn print_all(mut self, mut verdicts: Ordered<Verdict>, signal: &Signal) -> Result<(), Ended> {
        loop {
            let stretches = verdicts.next(TICK);
            // Ctrl-C also ends the program that feeds a pipe, perhaps in the middle of a line.
            if let Some(signal) = signal.received() {
                self.say_how_to_go_on();
                // Dying of the signal tells a shell to leave the loop that this search is in.
                let _ = signal_hook::low_level::emulate_default_handler(signal);
                return Err(Ended);
            }
            let Some(stretches) = stretches else { return Ok(()) };
            self.print(stretches)?;
            if Some(self.found) == self.wanted {
                return Ok(());
            }
            let Printer { done, found, selection, .. } = self;
            self.progress.update(|elapsed| state(done, selection.length, found, elapsed));
        }
    }

    fn print(&mut self, stretches: Vec<Stretch<Verdict>>) -> Result<(), Ended> {
        let mut lines = Vec::new();
        for Stretch { length, result } in stretches {
            if Some(self.found) == self.wanted {
                break;
            }
            self.done += u128::from(length);
            match result {
                None => {}
                Some((number, Ok(Found { x, shown, note }))) => {
                    self.found += 1;
                    lines.push(self.session.reporter.found(number, &x, shown.as_deref()));
                    if let Some(note) = note {
                        self.flush(&mut lines)?;
                        self.session.reporter.note(&format!("member {number}: {note}"));
                    }
                }
                Some((number, Err(failure))) => {
                    self.flush(&mut lines)?;
                    self.report(number, &failure)?;
                }
            }
        }
        self.flush(&mut lines)
    }

    fn flush(&mut self, lines: &mut Vec<String>) -> Result<(), Ended> {
        if lines.is_empty() {
            return Ok(());
        }
        self.progress.hide();
        self.session.written(on_stdout(&std::mem::take(lines).join("\n")))
    }

    fn report(&mut self, number: u128, failure: &Failure) -> Result<(), Ended> {
        self.progress.hide();
        let is_unreadable = failure.is_final && failure.error.kind() == ErrorKind::Io;
        let place = failure.clause.place(number).filter(|_| !is_unreadable);
        if self.session.failure(&failure.error, place).is_ok() && !failure.is_final {
            return Ok(());
        }
        self.done -= 1;
        if self.done > 0 {
            self.say_how_to_go_on();
        }
        Err(Ended)
    }

    fn say_how_to_go_on(&mut self) {
        self.progress.hide();
        let next = self.selection.number_after(self.done);
        let first = self.wanted.map(|wanted| format!(" --first {}", wanted - self.found));
        self.session.reporter.note(&format!(
            "the search stopped before member {next}: to go on, run it again with --from {next}{}",
            first.unwrap_or_default()
        ));
    }
}

fn state(done: u128, length: Option<u128>, found: u64, elapsed: Duration) -> String {
    let Some(length) = length else { return format!("{done} searched, {found} found") };
    let seconds_left = elapsed.as_secs_f64() * (length - done) as f64 / done as f64;
    let left =
        Duration::try_from_secs_f64(seconds_left).ok().filter(|left| left.as_secs() < 1 << 32);
    let left = left.map(|left| format!(", {} left at this rate", HumanDuration(left)));
    format!("{done} of {length} searched, {found} found{}", left.unwrap_or_default())
}
