//! Lists that are searched one member at a time, on any number of threads.

mod rows;

use std::fmt::{self, Debug, Formatter};
use std::sync::Arc;

use cgt_draw::BigRational;
use cgt_notation::{Node, NodeId};

use crate::evaluate::Evaluator;
use crate::{Calculator, Expression, Reply};
use cgt_core::Result;
use cgt_functions::argument::Argument;
use cgt_functions::object::{List, Object};
use rows::{Nest, Row};

/// A list whose members are made as they are needed.
///
/// If it is written as a comprehension, its candidates are the members of the innermost list, and
/// the comprehension is applied to each by [`Calculator::admit`]. So the work can be shared out.
///
/// ```
/// let mut calculator = cgt_calc::Calculator::new();
/// let list = calculator.read("[domineering(2, n) for n in 1..4]").result?;
/// let is_hot = calculator.read("temperature(x) > 1").result?;
/// let shown = calculator.read("x").result?;
///
/// let mut found = Vec::new();
/// for candidate in calculator.family(&list)?.candidates_from(0) {
///     if let Some(x) = calculator.admit(&candidate?)?
///         && calculator.holds_for(&is_hot, &x)?
///     {
///         found.push(calculator.text_for(&shown, &x).result?);
///     }
/// }
/// assert_eq!(found, ["{2|-1/2}"]);
/// # Ok::<(), cgt_calc::Error>(())
/// ```
#[derive(Clone)]
pub struct Family(Arc<Source>);

struct Source {
    expression: Expression,
    list: List,
    /// If the innermost comprehension has several `for`s. Then `list` is that of its first.
    nest: Option<Arc<Nest>>,
    count: Option<u128>,
    /// Outermost first.
    comprehensions: Vec<NodeId>,
}

/// A candidate of a [`Family`], or the member that it has become.
#[derive(Clone)]
pub struct Member {
    family: Family,
    /// Which of the lists of a last `for` it is from.
    row: Option<Arc<Row>>,
    candidate: Object,
    line: Option<usize>,
    admitted: Option<Object>,
}

impl Family {
    /// How many candidates there are, unless they come from a file, or number 2^128 or more, or are
    /// those of a last `for` that comes after more than 10,000 members of earlier ones.
    ///
    /// ```
    /// let mut calculator = cgt_calc::Calculator::new();
    /// let pairs = calculator.read("[{a|b} for a in 1..4 for b in 1..a]").result?;
    /// assert_eq!(calculator.family(&pairs)?.candidate_count(), Some(10));
    /// # Ok::<(), cgt_calc::Error>(())
    /// ```
    pub fn candidate_count(&self) -> Option<u128> {
        self.0.count
    }

    /// The candidates after the first `skipped`. An error ends them. Only a file can give one, or a
    /// comprehension with several `for`s.
    pub fn candidates_from(
        &self,
        skipped: u128,
    ) -> impl Iterator<Item = Result<Member>> + Send + use<> {
        let (family, list) = (self.clone(), &self.0.list);
        let entries: rows::Entries = match &self.0.nest {
            Some(nest) => nest.entries_from(list, skipped),
            None => Box::new(list.entries_from(skipped).map(|entry| Ok((None, entry?)))),
        };
        entries.map(move |entry| {
            let (row, (candidate, line)) = entry?;
            Ok(Member { family: family.clone(), row, candidate, line, admitted: None })
        })
    }

    /// The file, if the candidates are the members of `lines(file)`. A host may then read them
    /// itself, with [`Lines::members`](crate::Lines::members).
    ///
    /// ```
    /// let mut calculator = cgt_calc::Calculator::new();
    /// let list = calculator.read("[read(s) for s in lines('games')]").result?;
    /// assert_eq!(calculator.family(&list)?.file(), Some("games"));
    /// # Ok::<(), cgt_calc::Error>(())
    /// ```
    pub fn file(&self) -> Option<&str> {
        match (&self.0.list, &self.0.nest) {
            (List::Lines(file), None) => Some(&file.path),
            _ => None,
        }
    }

    /// The candidate for a member that the host has read from this line of the [`file`](Self::file).
    pub fn candidate_from_line(&self, text: &str, line: usize) -> Member {
        let candidate = Object::Text(text.into());
        Member { family: self.clone(), row: None, candidate, line: Some(line), admitted: None }
    }
}

/// How many members a list has, if that is known without reading it.
fn known_count(list: &List) -> Option<u128> {
    if let List::Lines(_) = list { None } else { list.count().ok()?.try_into().ok() }
}

impl Calculator {
    /// The list that `expression` denotes.
    ///
    /// # Errors
    /// If it has no result, or is no list.
    pub fn family(&self, expression: &Expression) -> Result<Family> {
        let tree = &*expression.0;
        let (mut node, mut comprehensions) = (tree.root(), Vec::new());
        while let Node::Comprehension { list, .. } = tree[node] {
            comprehensions.push(std::mem::replace(&mut node, list));
        }
        let nest = Nest::new(self, expression, node).map(Arc::new);
        let first_list = nest.as_ref().map_or(node, |nest| nest.first_list());
        let list = self.within_limits(|| Evaluator::new(self, tree).list(first_list))?;
        let count = nest.as_ref().map_or(Ok(known_count(&list)), |nest| nest.count(&list))?;
        Ok(Family(
            Source { expression: expression.clone(), list, nest, count, comprehensions }.into(),
        ))
    }

    /// The member that a candidate becomes, unless the `if` of a comprehension drops it.
    ///
    /// # Errors
    /// If the family's expression has no result for it.
    pub fn admit(&self, candidate: &Member) -> Result<Option<Member>> {
        let Source { expression, comprehensions, nest, .. } = &*candidate.family.0;
        let mut object = candidate.candidate.clone();
        if let Some((nest, row)) = nest.as_ref().zip(candidate.row.as_ref()) {
            match self.work_on(candidate, || nest.element(self, row, object))? {
                Some(element) => object = element,
                None => return Ok(None),
            }
        }
        for &node in comprehensions.iter().rev() {
            let mut evaluator = Evaluator::new(self, &expression.0);
            match self.work_on(candidate, || evaluator.element(node, object))? {
                Some(element) => object = element,
                None => return Ok(None),
            }
        }
        Ok(Some(Member { admitted: Some(object), ..candidate.clone() }))
    }

    /// Whether `condition` is true with the member as its `x`.
    ///
    /// # Errors
    /// If it has no result, or is no truth value.
    pub fn holds_for(&self, condition: &Expression, x: &Member) -> Result<bool> {
        let root = condition.0.root();
        self.work_on(x, || self.evaluator_for(condition, x).object_as(root, Object::truth))
    }

    /// What is printed for `expression` with the member as its `x`.
    pub fn text_for(&self, expression: &Expression, x: &Member) -> Reply<String> {
        let mut note = None;
        let result =
            self.work_on(x, || self.printed(&self.evaluator_for(expression, x).root()?, &mut note));
        Reply { result, note }
    }

    /// The number that `expression` comes to with the member as its `x`.
    ///
    /// # Errors
    /// If it has no result, or is no rational number.
    pub fn number_for(&self, expression: &Expression, x: &Member) -> Result<BigRational> {
        self.work_on(x, || {
            self.evaluator_for(expression, x)
                .object_as(expression.0.root(), BigRational::from_object)
        })
    }

    fn evaluator_for<'a>(&'a self, expression: &'a Expression, x: &Member) -> Evaluator<'a> {
        let object = x.admitted.as_ref().unwrap_or(&x.candidate);
        Evaluator::new(self, &expression.0).with("x", object.clone())
    }

    fn work_on<T>(&self, member: &Member, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let Member { family, row, candidate, line, .. } = member;
        let list = row.as_ref().map_or(&family.0.list, |row| &row.list);
        self.within_limits(work).map_err(|error| {
            // The limit that stopped the work may stop the printing too.
            let blamed = self.within_limits(|| Ok(list.blame(error.clone(), candidate, *line)));
            blamed.unwrap_or(error)
        })
    }
}

impl Debug for Family {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Family").finish_non_exhaustive()
    }
}

impl Debug for Member {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Member").finish_non_exhaustive()
    }
}
