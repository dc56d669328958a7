//! Lists that are searched one member at a time, on any number of threads.

use std::fmt::{self, Debug, Formatter};

use cgt_notation::{Node, NodeId};

use crate::error::Result;
use crate::evaluate::Evaluator;
use crate::list::List;
use crate::object::Object;
use crate::{Calculator, Expression, Reply};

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
pub struct Family(std::sync::Arc<Source>);

struct Source {
    expression: Expression,
    list: List,
    /// Outermost first.
    comprehensions: Vec<NodeId>,
}

/// A candidate of a [`Family`], or the member that it has become.
#[derive(Clone)]
pub struct Member {
    family: Family,
    candidate: Object,
    line: Option<usize>,
    admitted: Option<Object>,
}

impl Family {
    /// How many candidates there are, unless they come from a file or number 2^128 or more.
    pub fn candidate_count(&self) -> Option<u128> {
        match &self.0.list {
            List::Lines(_) => None,
            list => list.count().ok()?.try_into().ok(),
        }
    }

    /// The candidates after the first `skipped`. An error, which only a file can give, ends them.
    pub fn candidates_from(
        &self,
        skipped: u128,
    ) -> impl Iterator<Item = Result<Member>> + Send + use<> {
        let family = self.clone();
        self.0.list.entries_from(skipped).map(move |entry| {
            let (candidate, line) = entry?;
            Ok(Member { family: family.clone(), candidate, line, admitted: None })
        })
    }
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
        let list = self.within_limits(|| {
            Evaluator::new(self, tree).object_as(node, |object| object.list().cloned())
        })?;
        Ok(Family(Source { expression: expression.clone(), list, comprehensions }.into()))
    }

    /// The member that a candidate becomes, unless the `if` of a comprehension drops it.
    ///
    /// # Errors
    /// If the family's expression has no result for it.
    pub fn admit(&self, candidate: &Member) -> Result<Option<Member>> {
        let Source { expression, comprehensions, .. } = &*candidate.family.0;
        let mut object = candidate.candidate.clone();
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

    fn evaluator_for<'a>(&'a self, expression: &'a Expression, x: &Member) -> Evaluator<'a> {
        let object = x.admitted.as_ref().unwrap_or(&x.candidate);
        Evaluator::new(self, &expression.0).with("x", object.clone())
    }

    fn work_on<T>(&self, member: &Member, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let Member { family, candidate, line, .. } = member;
        self.within_limits(work).map_err(|error| {
            // The limit that stopped the work may stop the printing too.
            let blamed =
                self.within_limits(|| Ok(family.0.list.blame(error.clone(), candidate, *line)));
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
