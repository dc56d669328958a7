//! Runs the statements of arguments and scripts, and decides when to stop.

use std::path::Path;
use std::process::ExitCode;

use cgt_calc::{Calculator, Error, ErrorKind, Lines};
use cgt_notation::{Source, Splitter};

use crate::arguments::Options;
use crate::report::{Origin, Place, Reporter};

/// The run cannot go on. The reason has been reported.
pub(crate) struct Ended;

pub(crate) struct Session {
    calculator: Calculator,
    reporter: Reporter,
    keep_going: bool,
    first_failure: Option<ErrorKind>,
}

impl Session {
    pub(crate) fn new(options: &Options) -> Session {
        let mut calculator = Calculator::new();
        calculator.set_limits(options.limits());
        Session {
            calculator,
            reporter: Reporter { json: options.json },
            keep_going: options.keep_going,
            first_failure: None,
        }
    }

    pub(crate) fn status(&self) -> ExitCode {
        match self.first_failure {
            None => ExitCode::SUCCESS,
            Some(ErrorKind::Limit) => ExitCode::from(3),
            Some(_) => ExitCode::FAILURE,
        }
    }

    /// Each argument is a script of its own, which ends at its first failure.
    pub(crate) fn eval(&mut self, arguments: &[String]) -> Result<(), Ended> {
        for (number, argument) in (1..).zip(arguments) {
            let mut splitter = Splitter::new();
            let mut sources: Vec<_> =
                argument.lines().flat_map(|line| splitter.push_line(line)).collect();
            sources.extend(splitter.finish());
            if sources.is_empty() {
                let error = Error::new(
                    ErrorKind::Syntax,
                    "expected an expression, but the argument is empty",
                );
                self.failure(
                    &error,
                    Some(Place { origin: Origin::Argument(number), source: None }),
                )?;
            }
            for source in &sources {
                if !self.statement(Origin::Argument(number), source)? {
                    break;
                }
            }
        }
        Ok(())
    }

    pub(crate) fn run(&mut self, file: &Path) -> Result<(), Ended> {
        let lines = match Lines::open(file) {
            Ok(lines) => lines,
            Err(error) => return self.fail(&error),
        };
        let name = lines.name().to_owned();
        let mut splitter = Splitter::new();
        for line in lines {
            let line = match line {
                Ok(line) => line,
                Err(error) => return self.fail(&error),
            };
            for source in splitter.push_line(&line) {
                self.statement(Origin::File(&name), &source)?;
            }
        }
        splitter
            .finish()
            .map_or(Ok(()), |source| self.statement(Origin::File(&name), &source).map(drop))
    }

    /// Reports a failure that belongs to no statement.
    pub(crate) fn fail(&mut self, error: &Error) -> Result<(), Ended> {
        self.failure(error, None).and(Err(Ended))
    }

    /// Whether the statement succeeded.
    fn statement(&mut self, origin: Origin, source: &Source) -> Result<bool, Ended> {
        let reply = self.calculator.run(&source.text);
        if let Some(note) = &reply.note {
            self.reporter.note(note);
        }
        let place = Place { origin, source: Some(source) };
        match reply.result {
            Ok(None) => Ok(true),
            Ok(Some(text)) => self.written(self.reporter.result(&text, place)).map(|()| true),
            Err(error) => self.failure(&error, Some(place)).map(|()| false),
        }
    }

    fn failure(&mut self, error: &Error, place: Option<Place>) -> Result<(), Ended> {
        self.first_failure.get_or_insert(error.kind());
        self.written(self.reporter.failure(error, place))?;
        if self.keep_going { Ok(()) } else { Err(Ended) }
    }

    /// A closed pipe ends the run quietly: its reader has all that it wants.
    fn written(&mut self, outcome: std::io::Result<()>) -> Result<(), Ended> {
        outcome.map_err(|error| {
            if error.kind() != std::io::ErrorKind::BrokenPipe {
                self.first_failure.get_or_insert(ErrorKind::Io);
                self.reporter.on_stderr(&format!("io error: cannot write the result: {error}"));
            }
            Ended
        })
    }
}
