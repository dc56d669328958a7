//! A family with several `for`s. The earlier ones are run through in order. Each time they come to
//! the last one, its list is a *row*, whose members are candidates.

use std::sync::Arc;

use cgt_notation::{Node, NodeId, Tree};

use super::known_count;
use crate::evaluate::{Evaluator, name_at};
use crate::{Calculator, Expression};
use cgt_core::Result;
use cgt_functions::object::{Entry, List, Object};

/// Counting the candidates means going through the earlier `for`s. It gives up after so many members.
const MOST_COUNTED: usize = 10_000;

pub(super) type Entries = Box<dyn Iterator<Item = Result<(Option<Arc<Row>>, Entry)>> + Send>;

pub(super) struct Nest {
    calculator: Calculator,
    expression: Expression,
    /// For each `for`: its [`Node::Comprehension`], its variable and its list.
    clauses: Vec<(NodeId, NodeId, NodeId)>,
}

pub(super) struct Row {
    /// The variables of the earlier `for`s.
    earlier: Vec<Object>,
    pub list: List,
}

/// Gives `None` for each member of an earlier `for` that is not yet a row.
struct Rows {
    nest: Arc<Nest>,
    /// What is left of each list that has been entered.
    unfinished: Vec<Box<dyn Iterator<Item = Result<Object>> + Send>>,
    earlier: Vec<Object>,
    reads_file: bool,
}

impl Nest {
    pub(super) fn new(
        calculator: &Calculator,
        expression: &Expression,
        mut node: NodeId,
    ) -> Option<Nest> {
        let (tree, mut clauses) = (&*expression.0, Vec::new());
        loop {
            let clause = if let Node::Flatten(clause) = tree[node] { clause } else { node };
            let Node::Comprehension { element, variable, list, .. } = tree[clause] else {
                return None;
            };
            clauses.push((clause, variable, list));
            if clause == node {
                return Some(Nest {
                    calculator: calculator.snapshot(),
                    expression: expression.clone(),
                    clauses,
                });
            }
            node = element;
        }
    }

    pub(super) fn first_list(&self) -> NodeId {
        self.clauses[0].2
    }

    pub(super) fn count(self: &Arc<Self>, first: &List) -> Result<Option<u128>> {
        let (mut rows, mut count) = (self.rows(first), Some(0u128));
        for _ in 0..=MOST_COUNTED {
            if rows.reads_file || count.is_none() {
                break;
            }
            match rows.next().transpose()? {
                Some(Some(row)) => {
                    count = count.zip(known_count(&row.list)).and_then(|(a, b)| a.checked_add(b))
                }
                Some(None) => {}
                None => return Ok(count),
            }
        }
        Ok(None)
    }

    pub(super) fn entries_from(self: &Arc<Self>, first: &List, mut skipped: u128) -> Entries {
        let rows = self.rows(first).filter_map(Result::transpose);
        let entries = rows.flat_map(move |row| -> Entries {
            let row = match row {
                Ok(row) => Arc::new(row),
                Err(error) => return Box::new(std::iter::once(Err(error))),
            };
            let count = match &row.list {
                List::Lines(_) if skipped > 0 => {
                    row.list.count().ok().and_then(|n| n.try_into().ok())
                }
                list => known_count(list),
            };
            let here = skipped.min(count.unwrap_or(u128::MAX));
            skipped -= here;
            Box::new(row.list.entries_from(here).map(move |entry| Ok((Some(row.clone()), entry?))))
        });
        Box::new(entries)
    }

    /// What the last `for` makes of a member of a row, if it keeps it.
    pub(super) fn element(
        &self,
        calculator: &Calculator,
        row: &Row,
        member: Object,
    ) -> Result<Option<Object>> {
        self.evaluator(calculator, &row.earlier).element(self.clauses[row.earlier.len()].0, member)
    }

    fn evaluator<'a>(&'a self, calculator: &'a Calculator, earlier: &[Object]) -> Evaluator<'a> {
        let tree: &Tree = &self.expression.0;
        let variables = self.clauses.iter().zip(earlier);
        variables.fold(Evaluator::new(calculator, tree), |evaluator, (clause, object)| {
            evaluator.with(name_at(tree, clause.1), object.clone())
        })
    }

    fn rows(self: &Arc<Self>, first: &List) -> Rows {
        let mut rows = Rows {
            nest: self.clone(),
            unfinished: Vec::new(),
            earlier: Vec::new(),
            reads_file: false,
        };
        rows.enter(first.clone());
        rows
    }
}

impl Rows {
    fn enter(&mut self, list: List) {
        self.reads_file |= matches!(list, List::Lines(_));
        // A file is opened only when its first line is wanted.
        self.unfinished.push(Box::new(std::iter::once(list).flat_map(|list| list.members())));
    }

    fn take(&mut self, member: Object) -> Result<Option<Row>> {
        let (Nest { calculator, clauses, .. }, depth) = (&*self.nest, self.unfinished.len());
        self.earlier.truncate(depth - 1);
        let list = calculator.within_limits(|| {
            let mut evaluator = self.nest.evaluator(calculator, &self.earlier);
            evaluator.within(clauses[depth - 1].0, member.clone(), &mut |inside| {
                inside.list(clauses[depth].2)
            })
        })?;
        let Some(list) = list else { return Ok(None) };
        self.earlier.push(member);
        if depth + 1 == clauses.len() {
            return Ok(Some(Row { earlier: self.earlier.clone(), list }));
        }
        self.enter(list);
        Ok(None)
    }
}

impl Iterator for Rows {
    type Item = Result<Option<Row>>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Some(member) = self.unfinished.last_mut()?.next() else {
                self.unfinished.pop();
                continue;
            };
            let row = member.and_then(|member| self.take(member));
            return Some(row.inspect_err(|_| self.unfinished.clear()));
        }
    }
}
