//! One call of a function of the table. A fault is shown at the argument that has it.

use std::cell::Cell;

use cgt_builtin::Builtin;
use cgt_core::{Error, ParseError, Result};
use cgt_games::{AnyGame, Tables};
use cgt_notation::{Node, NodeId, Tree};

use crate::object::Object;
use crate::session::Session;

/// The way back up to the evaluator, for the few functions whose argument is text in the language.
pub trait Interpreter {
    /// What an expression comes to that may be a stranger's. It sees no variables and no files.
    fn data(&self, tree: &Tree) -> Result<Object>;

    /// The Lean file that proves a claim.
    fn proof(&self, claim: &Tree) -> Result<String>;
}

/// Where the arguments of a call are written.
pub type Written<'a> = (&'a Tree, &'a [NodeId]);

/// What an alias passes to its row for one parameter.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Slot {
    /// The alias's own argument with this index.
    Given(usize),
    Word(&'static str),
}

/// Why a call has no result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The cause.
    pub error: Error,
    /// The index of the argument that is at fault, if one is.
    pub argument: Option<usize>,
}

impl Fault {
    #[doc(hidden)]
    pub fn new(error: Error, argument: Option<usize>) -> Fault {
        Fault { error, argument }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        Fault { error, argument: None }
    }
}

pub struct Call<'a> {
    pub session: &'a Session,
    pub interpreter: &'a dyn Interpreter,
    /// As the row takes them.
    pub arguments: Vec<Object>,
    /// Empty, unless the call is of an alias that changes the arguments.
    slots: &'a [Slot],
    /// `None` if a host gave the arguments.
    written: Option<Written<'a>>,
    remark: Cell<Option<String>>,
    faulty_argument: Cell<Option<usize>>,
}

impl<'a> Call<'a> {
    pub(crate) fn new(
        session: &'a Session,
        interpreter: &'a dyn Interpreter,
        given: Vec<Object>,
        slots: &'a [Slot],
        written: Option<Written<'a>>,
    ) -> Self {
        let fill = |slot: &Slot| match *slot {
            Slot::Given(index) => given[index].clone(),
            Slot::Word(word) => Object::Word(word),
        };
        let arguments = if slots.is_empty() { given } else { slots.iter().map(fill).collect() };
        let (remark, faulty_argument) = Default::default();
        Call { session, interpreter, arguments, slots, written, remark, faulty_argument }
    }

    pub fn into_remark(self) -> Option<String> {
        self.remark.into_inner()
    }

    /// The `error` that the call ended in, with the argument that it was shown at.
    pub fn fault(&self, error: Error) -> Fault {
        Fault { error, argument: self.faulty_argument.get() }
    }

    pub fn tables(&self) -> &Tables {
        &self.session.tables
    }

    /// A position that shares the calculator's tables.
    pub fn position(&self, position: impl Builtin) -> AnyGame {
        position.into_game(self.tables())
    }

    /// Says something of the result, should that be printed by itself.
    pub fn note(&self, remark: String) {
        self.remark.set(Some(remark));
    }

    /// Says that something legal was probably not meant, unless that `kind` has been said before.
    pub fn doubt(&self, kind: &'static str, note: impl FnOnce() -> String) {
        self.session.doubt(kind, note);
    }

    pub fn get<'c, T>(
        &'c self,
        index: usize,
        convert: impl FnOnce(&'c Object) -> Result<T>,
    ) -> Result<T> {
        convert(&self.arguments[index]).map_err(|error| self.fault_at(index, error))
    }

    #[cold]
    pub(crate) fn fault_at(&self, index: usize, error: impl Into<Error>) -> Error {
        self.faulty_argument.set(self.given_index(index));
        match self.node(index) {
            Some((tree, node)) => error.into().at(tree.span(node)),
            None => error.into(),
        }
    }

    /// Which of the caller's arguments the row takes at `index`.
    fn given_index(&self, index: usize) -> Option<usize> {
        match self.slots.get(index) {
            None => Some(index),
            Some(Slot::Given(given)) => Some(*given),
            Some(Slot::Word(_)) => None,
        }
    }

    fn node(&self, index: usize) -> Option<(&Tree, NodeId)> {
        let (tree, nodes) = self.written?;
        Some((tree, nodes[self.given_index(index)?]))
    }

    /// A fault in the `text` of an argument. If that is written in the call, it is shown there.
    pub(crate) fn fault_in_text(&self, index: usize, text: &str, fault: &ParseError) -> Error {
        let mut error = fault.clone().in_argument();
        if let Some((tree, node)) = self.node(index)
            && let (Node::Text(_), span) = (&tree[node], tree.span(node))
            && span.range().len() == text.len() + "\"\"".len()
        {
            let start = span.start + 1;
            error = error.at((start + fault.span().start..start + fault.span().end).into());
        }
        self.fault_at(index, error)
    }
}
