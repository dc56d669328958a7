//! Statements in, text out.

use std::fmt::{self, Debug, Formatter};
use std::sync::{Arc, Weak};

use cgt_core::limits::DEFAULT_POSITIONS;
use cgt_core::{Error, LimitReached, Limits, Result};
use cgt_notation::{Node, Spelling, Statement, Tree, respell};

use crate::evaluate::{Evaluator, assigned, check_calls, needed_variables};
use crate::{Disk, Files};
use cgt_functions::functions;
use cgt_functions::object::{Closure, Object, words};
use cgt_functions::session::Session;
use cgt_functions::text::append;

pub(crate) const NOT_CANONICAL: &str =
    "a side was not found to be a stopper, so this result is right but not canonical";

/// Runs statements, and keeps their variables and the tables of the positions that they solve.
pub struct Calculator {
    pub(crate) session: Session,
    limits: Limits,
    spelling: Spelling,
    /// Those that have been defined, for their results to be dropped when memory is short.
    closures: Vec<Weak<Closure>>,
}

/// An expression that has been [read](Calculator::read), and can be evaluated many times.
#[derive(Clone, Debug)]
pub struct Expression(pub(crate) Arc<Tree>);

/// What came of a statement.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply<T = Option<String>> {
    /// For a statement, the text to print, which an assignment does not have.
    pub result: Result<T>,
    /// A remark for the user, apart from the result.
    pub note: Option<String>,
}

impl Calculator {
    /// A calculator with no variables, that builds no form or graph of more than
    /// [`DEFAULT_POSITIONS`] positions.
    pub fn new() -> Calculator {
        Calculator::with_files(Some(Arc::new(Disk::default())))
    }

    pub(crate) fn with_files(files: Option<Arc<dyn Files>>) -> Calculator {
        Calculator {
            session: Session::new(files),
            limits: Limits::new().with_positions(DEFAULT_POSITIONS),
            spelling: Spelling::Ascii,
            closures: Vec::new(),
        }
    }

    /// One with the variables as they are now, and the same tables.
    pub(crate) fn snapshot(&self) -> Calculator {
        Calculator {
            session: self.session.clone(),
            limits: self.limits.clone(),
            spelling: self.spelling,
            closures: self.closures.clone(),
        }
    }

    /// Gives the calculator these files from now on, or none. A new one has the [`Disk`](crate::Disk).
    ///
    /// ```
    /// let mut calculator = cgt_calc::Calculator::new();
    /// calculator.set_files(None);
    /// assert!(calculator.run("save(1, \"thesis.tex\")").result.is_err());
    /// ```
    pub fn set_files(&mut self, files: Option<Arc<dyn Files>>) {
        self.session.files = files;
        self.forget_results();
    }

    /// Bounds each statement from now on by these limits.
    ///
    /// ```
    /// use cgt_calc::{Calculator, LimitReached, Limits};
    ///
    /// let mut calculator = Calculator::new();
    /// calculator.set_limits(Limits::new().with_positions(10));
    /// let error = calculator.run("adjoint(100)").result.unwrap_err();
    /// assert_eq!(error.limit(), Some(LimitReached::Positions(10)));
    /// ```
    pub fn set_limits(&mut self, limits: Limits) {
        self.limits = limits;
    }

    /// Spells each result from now on in this way, unless it is a string.
    ///
    /// ```
    /// let mut calculator = cgt_calc::Calculator::new();
    /// calculator.set_spelling(cgt_calc::Spelling::Unicode);
    /// assert_eq!(calculator.run("{0|^}").result?.unwrap(), "⇑∗");
    /// # Ok::<(), cgt_calc::Error>(())
    /// ```
    pub fn set_spelling(&mut self, spelling: Spelling) {
        self.spelling = spelling;
    }

    /// Whether short games are printed from now on as their forms, as misère play needs, and not as
    /// their values in normal play.
    ///
    /// ```
    /// let mut calculator = cgt_calc::Calculator::new();
    /// calculator.set_misere(true);
    /// assert_eq!(calculator.run("* + *").result?.unwrap(), "{*|*}");
    /// # Ok::<(), cgt_calc::Error>(())
    /// ```
    pub fn set_misere(&mut self, is_misere: bool) {
        // What `unique` keeps depends on it.
        if std::mem::replace(&mut self.session.manner.is_misere, is_misere) != is_misere {
            self.forget_results();
        }
    }

    /// Whether each position is printed from now on with one bar and braces of its own.
    ///
    /// ```
    /// let mut calculator = cgt_calc::Calculator::new();
    /// calculator.set_single_bars(true);
    /// assert_eq!(calculator.run("{4|3||+-1}").result?.unwrap(), "{{4|3}|{1|-1}}");
    /// # Ok::<(), cgt_calc::Error>(())
    /// ```
    pub fn set_single_bars(&mut self, has_single_bars: bool) {
        self.session.manner.has_single_bars = has_single_bars;
    }

    /// Runs one statement. If it fails, the variables stay as they were.
    ///
    /// ```
    /// let mut calculator = cgt_calc::Calculator::new();
    /// assert_eq!(calculator.run("f(n) := {[f(k) for k in 0..n - 1]|}").result?, None);
    /// assert_eq!(calculator.run("f(5)").result?.unwrap(), "5");
    /// # Ok::<(), cgt_calc::Error>(())
    /// ```
    pub fn run(&mut self, statement: &str) -> Reply {
        let Reply { result, note } = self.run_to_object(statement);
        Reply { result: result.map(|shown| shown.map(|(_, text)| text)), note }
    }

    pub(crate) fn run_to_object(&mut self, statement: &str) -> Reply<Option<(Object, String)>> {
        let (text, mut note) = (statement, None);
        let done = self.within_limits(|| {
            let Statement { variable, expression: tree, .. } = cgt_notation::parse_statement(text)?;
            tree.refuse_division(|name| self.session.variables.contains_key(name))?;
            self.session.doubt_text(&tree, text);
            Ok(match variable {
                Some(name) if matches!(tree[tree.root()], Node::Function { .. }) => {
                    let needed = needed_variables(&name, &tree, &self.session.variables)?;
                    let closure = Closure::new(&name, text, tree, needed)?;
                    (Some((name, Object::Function(closure.into()))), None)
                }
                Some(name) => {
                    let object = Evaluator::new(self, &tree).root()?;
                    (Some((name, assigned(&tree, &self.session.variables, object))), None)
                }
                None => {
                    let (object, remark) = Evaluator::new(self, &tree).remarked_root()?;
                    note = remark;
                    let text = self.printed(&object, &mut note)?;
                    (None, Some((object, text)))
                }
            })
        });
        let result = done.map(|(assignment, printed)| {
            if let Some((_, Object::Function(closure))) = &assignment {
                self.closures.push(Arc::downgrade(closure));
            }
            self.session.variables.extend(assignment);
            printed
        });
        let mut notes = self.take_note();
        note.inspect(|note| append(&mut notes, note));
        Reply { result, note: notes }
    }

    /// The text of a result. What the user should know of it is added to `note`.
    pub(crate) fn printed(&self, object: &Object, note: &mut Option<String>) -> Result<String> {
        let (text, is_canonical) = object.text_and_canonicity(self.session.manner)?;
        if !is_canonical {
            append(note, NOT_CANONICAL);
        }
        Ok(if let Object::Text(_) = object { text } else { respell(&text, self.spelling) })
    }

    /// Reads an expression without evaluating it, and checks that the functions it calls exist.
    ///
    /// ```
    /// assert!(cgt_calc::Calculator::new().read("tempreature(x)").result.is_err());
    /// ```
    pub fn read(&mut self, expression: &str) -> Reply<Expression> {
        let result = self.within_limits(|| {
            let tree = cgt_notation::parse_expression(expression)?;
            tree.refuse_division(|name| self.session.variables.contains_key(name))?;
            self.session.doubt_text(&tree, expression);
            check_calls(&tree, &self.session.variables)?;
            Ok(Expression(tree.into()))
        });
        Reply { result, note: self.take_note() }
    }

    /// The notes on what was probably not meant, that no [`Reply`] has given. They come from the
    /// methods that evaluate an [`Expression`].
    pub fn take_note(&self) -> Option<String> {
        self.session.take_doubts()
    }

    /// The names of the variables, and of one's own functions, in alphabetical order.
    ///
    /// ```
    /// let mut calculator = cgt_calc::Calculator::new();
    /// calculator.run("g := ^");
    /// assert!(calculator.variables().eq(["g"]));
    /// ```
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.session.variables.keys().map(String::as_str)
    }

    /// Every name that means something: the variables, words such as `left`, and the functions.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.variables().chain(words()).chain(functions::names())
    }

    pub(crate) fn within_limits<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let (mut work, mut answer) = (Some(work), None);
        self.limited(&mut || {
            answer = work.take().map(|work| work()).transpose()?;
            Ok(())
        })?;
        Ok(answer.expect("work that did not fail has an answer"))
    }

    /// The part of [`within_limits`](Self::within_limits) that is compiled only once.
    fn limited(&self, work: &mut dyn FnMut() -> Result<()>) -> Result<()> {
        let result = self.limits.run(work).unwrap_or_else(|limit| Err(limit.into()));
        if let Some(LimitReached::Memory(_)) = result.as_ref().err().and_then(Error::limit) {
            self.forget_results();
            self.session.tables.budget().clear();
        }
        result
    }

    pub(crate) fn forget_results(&self) {
        self.closures.iter().filter_map(Weak::upgrade).for_each(|closure| closure.forget());
    }
}

impl AsRef<Session> for Calculator {
    fn as_ref(&self) -> &Session {
        &self.session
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
            .field("variables", &self.session.variables.keys())
            .finish_non_exhaustive()
    }
}
