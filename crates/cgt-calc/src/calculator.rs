//! Statements in, text out.

use std::collections::BTreeMap;
use std::fmt::{self, Debug, Formatter};

use cgt_core::limits::DEFAULT_POSITIONS;
use cgt_core::{LimitReached, Limits};

use crate::error::Result;
use crate::evaluate::Evaluator;
use crate::object::Object;
use crate::position::Solvers;

/// The longest text that is given as a result.
pub const MAX_TEXT_BYTES: usize = 1_000_000;

/// Runs statements, and keeps their variables and the tables of the positions that they solve.
pub struct Calculator {
    pub(crate) variables: BTreeMap<String, Object>,
    pub(crate) solvers: Solvers,
    limits: Limits,
    has_noted_lookalike: bool,
}

/// What came of a statement.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// The text to print, which an assignment does not have.
    pub result: Result<Option<String>>,
    /// A remark for the user, apart from the result.
    pub note: Option<String>,
}

impl Calculator {
    /// A calculator with no variables, that builds no form or graph of more than
    /// [`DEFAULT_POSITIONS`] positions.
    pub fn new() -> Calculator {
        Calculator {
            variables: BTreeMap::new(),
            solvers: Solvers::default(),
            limits: Limits::new().with_positions(DEFAULT_POSITIONS),
            has_noted_lookalike: false,
        }
    }

    /// Bounds each statement from now on by these limits.
    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    /// Runs one statement. If it fails, the variables stay as they were.
    pub fn run(&mut self, statement: &str) -> Reply {
        let statement_text = statement;
        let statement = match cgt_notation::parse_statement(statement_text) {
            Ok(statement) => statement,
            Err(error) => return Reply { result: Err(error.into()), note: None },
        };
        let lookalike =
            statement.expression.arithmetic_lookalike().filter(|_| !self.has_noted_lookalike);
        self.has_noted_lookalike |= lookalike.is_some();
        let note = lookalike.map(|span| {
            let token = &statement_text[span.range()];
            format!("`{token}` is a game, a number plus a nimber or ups: for arithmetic use `mul` and `pow`")
        });
        let evaluate = || Evaluator::new(self, &statement.expression).root();
        let result = match statement.variable {
            None => self.within_limits(|| evaluate()?.text().map(Some)),
            Some(name) => self.within_limits(evaluate).map(|object| {
                self.variables.insert(name, object);
                None
            }),
        };
        Reply { result, note }
    }

    /// The names of the variables, in alphabetical order.
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.variables.keys().map(String::as_str)
    }

    pub(crate) fn within_limits<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let result = self.limits.run(work).unwrap_or_else(|limit| Err(limit.into()));
        if result
            .as_ref()
            .is_err_and(|error| matches!(error.limit(), Some(LimitReached::Memory(_))))
        {
            self.solvers.clear();
        }
        result
    }
}

impl Default for Calculator {
    fn default() -> Calculator {
        Calculator::new()
    }
}

impl Debug for Calculator {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Calculator")
            .field("variables", &self.variables.keys())
            .finish_non_exhaustive()
    }
}
