//! Runs the statements of arguments and scripts, and decides when to stop.

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use cgt_calc::{Calculator, Error, ErrorKind, Expression, Lines, Reply, Settings, help};
use cgt_core::{LimitReached, Limits};
use cgt_draw::Format;
use cgt_notation::{Source, Splitter};

use crate::arguments::Options;
use crate::files::ProcessFiles;
use crate::progress::Progress;
use crate::report::{Origin, Place, Reporter, on_stdout};
use crate::search::Assignment;
use crate::{files, progress, resources, watch};

const KEYS: &str = "Tab completes a name, Ctrl-C stops a\n\
    computation, and Ctrl-D or `quit` leaves the prompt.";
const LIMIT_STATUS: u8 = 3;
/// How long past its timeout a statement has to stop by itself.
const GRACE: Duration = Duration::from_millis(500);

/// The run cannot go on. The reason has been reported.
pub(crate) struct Ended;

pub(crate) struct Session {
    pub calculator: Calculator,
    pub reporter: Reporter,
    /// The most resident memory, in bytes, unless that is found when it is needed.
    pub memory: Option<u64>,
    settings: Settings,
    positions: usize,
    timeout: Option<Duration>,
    keep_going: bool,
    files: Arc<ProcessFiles>,
    first_failure: Option<ErrorKind>,
}

/// An expression from the command line, with what its errors need to show their place.
pub(crate) struct Named {
    name: &'static str,
    source: Source,
    pub expression: Expression,
}

impl Named {
    pub(crate) fn place(&self, member: u128) -> Option<Place<'_>> {
        Some(Place { origin: Origin::Named(self.name, member), source: Some(&self.source) })
    }
}

impl Session {
    pub(crate) fn new(
        options: &Options,
        memory: Option<u64>,
        worker: Option<Assignment>,
    ) -> Session {
        memory.into_iter().for_each(resources::size_tables);
        let mut session = Session {
            calculator: Calculator::new(),
            reporter: Reporter { json: options.json, csv: options.format.is_csv, worker },
            memory,
            settings: Settings {
                format: options.format.spelling,
                misere: options.misere,
                single_bars: options.single_bars,
            },
            positions: options.max_positions,
            timeout: options.timeout,
            keep_going: options.keep_going,
            files: Arc::default(),
            first_failure: None,
        };
        session.calculator.set_limits(session.limits());
        session.calculator.set_files(Some(session.files.clone()));
        session.settings.apply(&mut session.calculator);
        session
    }

    /// The limits of each statement.
    pub(crate) fn limits(&self) -> Limits {
        let limits = self.memory_limit().with_positions(self.positions);
        self.timeout.into_iter().fold(limits, Limits::with_time)
    }

    pub(crate) fn memory_limit(&self) -> Limits {
        match self.memory {
            Some(bytes) => Limits::new().with_memory(bytes),
            None => Limits::new().with_memory_from(resources::default_memory),
        }
    }

    pub(crate) fn spelling(&self) -> cgt_notation::Spelling {
        self.settings.format
    }

    pub(crate) fn status(&self) -> ExitCode {
        match self.first_failure {
            None => ExitCode::SUCCESS,
            Some(ErrorKind::Limit) => ExitCode::from(LIMIT_STATUS),
            Some(_) => ExitCode::FAILURE,
        }
    }

    /// Each argument is a script of its own, which ends at its first failure.
    pub(crate) fn eval(&mut self, arguments: &[String]) -> Result<(), Ended> {
        for (number, argument) in (1..).zip(arguments) {
            let (origin, sources) = (Origin::Argument(number), statements(argument));
            if sources.is_empty() {
                self.failure(&nothing_to_read(), Some(Place { origin, source: None }))?;
            }
            let has_succeeded = self.until_failure(origin, &sources)?;
            if has_succeeded
                && number == arguments.len()
                && let Some(last) = sources.last()
            {
                self.doubt_assignment(&last.text);
            }
        }
        Ok(())
    }

    /// An assignment that nothing uses was probably meant to compare.
    fn doubt_assignment(&self, statement: &str) {
        let Some((name, value)) = statement.split_once('=') else { return };
        let is_name = |c| help::is_in_name(c) || "(,) ".contains(c);
        if name.chars().all(is_name) && !value.starts_with('=') {
            let name = name.trim();
            self.reporter.note(&format!(
                "`{name} = …` assigns, and prints nothing: to compare, write `{name} == …`"
            ));
        }
    }

    pub(crate) fn run(&mut self, file: &Path) -> Result<(), Ended> {
        let lines = Lines::open(&*self.files, file).or_else(|error| self.fail(&error, None))?;
        let name = lines.name().to_owned();
        for source in read_within(self.memory_limit(), lines.statements()) {
            let source = source.or_else(|error| self.fail(&error, None))?;
            self.statement(Origin::File(&name), &source)?;
        }
        Ok(())
    }

    pub(crate) fn draw(
        &mut self,
        text: &str,
        format: Format,
        scale: f64,
        file: &Path,
    ) -> Result<(), Ended> {
        let subject = self.read("EXPR", text)?;
        let place = Place { origin: Origin::Named("EXPR", 0), source: Some(&subject.source) };
        let drawn = self.watched(place, |calculator| {
            calculator.draw_to_scale(&subject.expression, format, scale, file)
        });
        self.calculator.take_note().inspect(|note| self.reporter.note(note));
        drawn.or_else(|error| self.fail(&error, error.place().and(subject.place(0))))
    }

    /// Reads the last statement of an argument as an expression, after running those before it.
    pub(crate) fn read(&mut self, name: &'static str, argument: &str) -> Result<Named, Ended> {
        let (origin, mut sources) = (Origin::Named(name, 0), statements(argument));
        let Some(source) = sources.pop() else {
            return self.fail(&nothing_to_read(), Some(Place { origin, source: None }));
        };
        if !self.until_failure(origin, &sources)? {
            return Err(Ended);
        }
        let reply = self.calculator.read(&source.text);
        match self.noted(reply) {
            Ok(expression) => Ok(Named { name, source, expression }),
            Err(error) => self.fail(&error, Some(Place { origin, source: Some(&source) })),
        }
    }

    /// Whether all the statements succeeded.
    pub(crate) fn until_failure(
        &mut self,
        origin: Origin,
        sources: &[Source],
    ) -> Result<bool, Ended> {
        for source in sources {
            if !self.statement(origin, source)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn statement(&mut self, origin: Origin, source: &Source) -> Result<bool, Ended> {
        let place = Place { origin, source: Some(source) };
        // Ctrl-C also ends the program that feeds a pipe, perhaps in the middle of a line.
        watch::obey_signal();
        let help =
            help::answer(&source.text, &self.calculator, KEYS).map(|answer| answer.map(Some));
        let result = match help.or_else(|| self.settings.run(&source.text, &mut self.calculator)) {
            Some(answer) => answer,
            None => {
                let reply = self.watched(place, |calculator| calculator.run(&source.text));
                self.noted(reply)
            }
        };
        match result {
            Ok(None) => Ok(true),
            Ok(Some(text)) => self.written(self.reporter.result(&text, place)).map(|()| true),
            Err(error) => self.failure(&error, Some(place)).map(|()| false),
        }
    }

    /// Does `work`, and shows its progress. Work may be slow to stop, as when it waits for input or
    /// unwinds a deep search. If its timeout would end the run, that is not waited for.
    fn watched<T>(&mut self, place: Place, work: impl FnOnce(&mut Calculator) -> T) -> T {
        let goes_on = self.keep_going || matches!(place.origin, Origin::Prompt);
        let Some(timeout) = self.timeout.filter(|_| !goes_on) else {
            return progress::during(|| work(&mut self.calculator));
        };
        let (report, mut progress) = (self.reporter.later(place), Progress::new());
        let look_on = move || {
            progress.working();
            if progress.elapsed().saturating_sub(GRACE) > timeout {
                progress.hide();
                report(&LimitReached::Time(timeout).into());
                files::abandon_writes();
                std::process::exit(LIMIT_STATUS.into());
            }
        };
        watch::during(look_on, || work(&mut self.calculator))
    }

    fn noted<T>(&self, reply: Reply<T>) -> Result<T, Error> {
        if let Some(note) = &reply.note {
            self.reporter.note(note);
        }
        reply.result
    }

    /// Prints text that is no result of a statement.
    pub(crate) fn print(&mut self, text: Result<String, Error>) -> Result<(), Ended> {
        let text = text.or_else(|error| self.fail(&error, None))?;
        self.written(on_stdout(text.trim_end()))
    }

    /// Reports a failure after which nothing can be done.
    pub(crate) fn fail<T>(&mut self, error: &Error, place: Option<Place>) -> Result<T, Ended> {
        self.failure(error, place).and(Err(Ended))
    }

    /// A mistake at the prompt neither ends the run nor sets its status.
    pub(crate) fn failure(&mut self, error: &Error, place: Option<Place>) -> Result<(), Ended> {
        let text = self.reporter.failure_text(error, place);
        if matches!(place, Some(Place { origin: Origin::Prompt, .. })) {
            self.written(self.reporter.print_failure(error.kind(), &text))
        } else {
            self.print_failure(error.kind(), &text)
        }
    }

    /// Prints a [`Reporter::failure_text`], and ends the run unless it is to keep going.
    pub(crate) fn print_failure(&mut self, kind: ErrorKind, text: &str) -> Result<(), Ended> {
        self.first_failure.get_or_insert(kind);
        self.written(self.reporter.print_failure(kind, text))?;
        if self.keep_going { Ok(()) } else { Err(Ended) }
    }

    /// A closed pipe ends the run quietly: its reader has all that it wants.
    pub(crate) fn written(&mut self, outcome: std::io::Result<()>) -> Result<(), Ended> {
        outcome.map_err(|error| {
            if error.kind() != std::io::ErrorKind::BrokenPipe {
                self.first_failure.get_or_insert(ErrorKind::Io);
                self.reporter.on_stderr(&format!("io error: cannot write the result: {error}"));
            }
            Ended
        })
    }
}

pub(crate) fn statements(text: &str) -> Vec<Source> {
    let mut splitter = Splitter::new();
    let mut sources: Vec<_> = text.lines().flat_map(|line| splitter.push_line(line)).collect();
    sources.extend(splitter.finish());
    sources
}

/// Keeps a line that never ends from taking all memory. The first error is the last item.
pub(crate) fn read_within<T>(
    limits: Limits,
    items: impl Iterator<Item = Result<T, Error>>,
) -> impl Iterator<Item = Result<T, Error>> {
    let mut rest = Some(items);
    std::iter::from_fn(move || {
        let items = rest.as_mut()?;
        let item = limits.run(|| items.next()).unwrap_or_else(|limit| Some(Err(limit.into())))?;
        rest.take_if(|_| item.is_err());
        Some(item)
    })
}

fn nothing_to_read() -> Error {
    Error::of_kind(ErrorKind::Syntax, "expected an expression, but the argument is empty")
}
