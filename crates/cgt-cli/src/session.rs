//! Runs the statements of arguments and scripts, and decides when to stop.

use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use cgt_calc::{Calculator, Error, ErrorKind, Expression, Lines, Reply};
use cgt_core::{LimitReached, Limits};
use cgt_draw::Format;
use cgt_notation::{Source, Splitter};

use crate::arguments::Options;
use crate::progress::Progress;
use crate::report::{Origin, Place, Reporter, on_stdout};
use crate::{help, progress};

const LIMIT_STATUS: u8 = 3;
/// How long past its timeout a statement has to stop by itself.
const GRACE: Duration = Duration::from_millis(500);

/// The run cannot go on. The reason has been reported.
pub(crate) struct Ended;

pub(crate) struct Session {
    pub calculator: Calculator,
    pub reporter: Reporter,
    memory_limit: Limits,
    timeout: Option<Duration>,
    keep_going: bool,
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
    pub(crate) fn new(options: &Options) -> Session {
        let mut calculator = Calculator::new();
        calculator.set_limits(options.limits());
        calculator.set_spelling(options.format);
        Session {
            calculator,
            reporter: Reporter { json: options.json },
            memory_limit: options.memory_limit(),
            timeout: options.timeout,
            keep_going: options.keep_going,
            first_failure: None,
        }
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
            self.until_failure(origin, &sources)?;
        }
        Ok(())
    }

    pub(crate) fn run(&mut self, file: &Path) -> Result<(), Ended> {
        let lines = Lines::open(file).or_else(|error| self.fail(&error, None))?;
        let name = lines.name().to_owned();
        let mut splitter = Splitter::new();
        for line in read_within(self.memory_limit.clone(), lines) {
            let line = line.or_else(|error| self.fail(&error, None))?;
            for source in splitter.push_line(&line) {
                self.statement(Origin::File(&name), &source)?;
            }
        }
        self.until_failure(Origin::File(&name), splitter.finish().as_slice()).map(drop)
    }

    pub(crate) fn draw(&mut self, text: &str, format: Format, file: &Path) -> Result<(), Ended> {
        let subject = self.read("EXPR", text)?;
        let place = Place { origin: Origin::Named("EXPR", 0), source: Some(&subject.source) };
        self.watched(place, |calculator| calculator.draw(&subject.expression, format, file))
            .or_else(|error| self.fail(&error, error.span().and(subject.place(0))))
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
        let result = match help::answer(&source.text, &self.calculator) {
            Some(answer) => answer.map(Some),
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
        let (reporter, started) = (self.reporter, Instant::now());
        let Some(timeout) = self.timeout.filter(|_| !goes_on) else {
            return progress::during(|| work(&mut self.calculator));
        };
        let mut progress = Progress::new();
        progress::watched(
            || work(&mut self.calculator),
            move || {
                progress.working();
                if started.elapsed().saturating_sub(GRACE) > timeout {
                    progress.hide();
                    let _ = reporter.failure(&LimitReached::Time(timeout).into(), Some(place));
                    std::process::exit(LIMIT_STATUS.into());
                }
            },
        )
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
        let is_at_prompt = matches!(place, Some(Place { origin: Origin::Prompt, .. }));
        if !is_at_prompt {
            self.first_failure.get_or_insert(error.kind());
        }
        self.written(self.reporter.failure(error, place))?;
        if self.keep_going || is_at_prompt { Ok(()) } else { Err(Ended) }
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
    Error::new(ErrorKind::Syntax, "expected an expression, but the argument is empty")
}
