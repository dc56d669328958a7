//! Comprehensions. Their members are made one at a time, so that a question can stop early.

use cgt_notation::{Node, NodeId};
use num_traits::Signed;

use super::{Evaluator, doubt_normal_play, name_at};
use cgt_core::Result;
use cgt_functions::object::{List, Object, too_short};
use cgt_functions::operators::are_equal;

/// Takes a member, and tells whether more are wanted.
type Visitor<'v> = &'v mut dyn FnMut(Object) -> Result<bool>;

impl Evaluator<'_> {
    #[inline(never)]
    pub(super) fn comprehension(&mut self, node: NodeId) -> Result<Object> {
        let mut members = Vec::new();
        self.for_each(node, &mut |member| {
            members.push(member);
            Ok(true)
        })?;
        Ok(members.into_iter().collect::<List>().into())
    }

    /// `any` if the `decisive` truth is true, and `all` if it is false.
    #[inline(never)]
    pub(super) fn quantified(&mut self, list: NodeId, decisive: bool) -> Result<Object> {
        let is_undecided = self.for_each(list, &mut |member| Ok(member.truth()? != decisive))?;
        Ok((is_undecided != decisive).into())
    }

    #[inline(never)]
    pub(super) fn contains(&mut self, list: NodeId, sought: NodeId) -> Result<Object> {
        let sought = self.object(sought)?;
        doubt_normal_play(self.session, std::slice::from_ref(&sought));
        let mut differs = |member| Ok(!are_equal(&sought, &member)?);
        if self.is_comprehension(list) {
            return Ok((!self.for_each(list, &mut differs)?).into());
        }
        Ok(match (self.list(list)?, &sought) {
            (List::Range(first, last), Object::Game(game)) => {
                let value = game.loopy_value()?.to_short();
                let number = value.and_then(|value| value.as_number()).filter(|x| x.is_integer());
                number.is_some_and(|n| (first..=last).contains(&n.numerator()))
            }
            (List::Range(..), Object::Transfinite(_)) => false,
            (list, _) => !visit_all(&list, &mut differs)?,
        }
        .into())
    }

    #[inline(never)]
    pub(super) fn member(&mut self, list: NodeId, index: NodeId) -> Result<Object> {
        let (number, at) = (self.object_as(index, Object::integer)?, self.tree.span(index));
        if !(self.is_comprehension(list) && number.is_positive()) {
            let indexed = self.object_as(list, |object| match object {
                Object::Text(_) | Object::List(_) => Ok(object.clone()),
                other => Err(other.mismatch("a list or a string")),
            })?;
            return indexed.member(&number).map_err(|error| error.at(at));
        }
        let (mut left, mut found) = (number.clone(), None);
        self.for_each(list, &mut |member| {
            left -= 1;
            found = Some(member).filter(|_| !left.is_positive());
            Ok(found.is_none())
        })?;
        found.ok_or_else(|| too_short(&number).at(at))
    }

    pub(crate) fn list(&mut self, node: NodeId) -> Result<List> {
        self.object_as(node, |object| object.list().cloned())
    }

    fn is_comprehension(&self, node: NodeId) -> bool {
        matches!(self.tree[node], Node::Comprehension { .. } | Node::Flatten(_))
    }

    /// Whether the visitor took all the members of the list at `node`.
    fn for_each(&mut self, node: NodeId, visit: Visitor) -> Result<bool> {
        let (clause, is_flattened) = match self.tree[node] {
            Node::Flatten(clause) => (clause, true),
            _ => (node, false),
        };
        let (tree, at) = (self.tree, self.tree.span(node));
        let Node::Comprehension { list, element, .. } = tree[clause] else {
            return visit_all(&self.list(node)?, visit).map_err(|error| error.at(at));
        };
        let mut take = |this: &mut Self, member| {
            let more = this.within(clause, member, &mut |this| {
                if is_flattened {
                    this.for_each(element, visit)
                } else {
                    visit(this.object(element)?).map_err(|error| error.at(tree.span(element)))
                }
            });
            Ok(more?.unwrap_or(true))
        };
        cgt_core::limits::descend(|| {
            if self.is_comprehension(list) {
                // Its variables must not be seen here, so it gets an evaluator of its own.
                return self.clone().for_each(list, &mut |member| take(self, member));
            }
            let list = self.list(list)?;
            for entry in list.entries_from(0) {
                let (member, line) = entry?;
                if !take(self, member.clone()).map_err(|error| list.blame(error, &member, line))? {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }

    /// Does `work` with the variable of a comprehension set to `member`, unless its `if` drops that.
    pub(crate) fn within<T>(
        &mut self,
        clause: NodeId,
        member: Object,
        work: &mut dyn FnMut(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let Node::Comprehension { variable, condition, .. } = self.tree[clause] else {
            return work(self).map(Some);
        };
        self.locals.push((name_at(self.tree, variable), member));
        let is_kept = condition.map_or(Ok(true), |test| self.object_as(test, Object::truth))?;
        let result = is_kept.then(|| work(self)).transpose();
        self.locals.pop();
        result
    }

    /// What a comprehension makes of one member of its list, if it keeps it.
    pub(crate) fn element(&mut self, clause: NodeId, member: Object) -> Result<Option<Object>> {
        let Node::Comprehension { element, .. } = self.tree[clause] else {
            return Ok(Some(member));
        };
        self.within(clause, member, &mut |this| this.object(element))
    }
}

fn visit_all(list: &List, visit: Visitor) -> Result<bool> {
    for member in list.members() {
        if !visit(member?)? {
            return Ok(false);
        }
    }
    Ok(true)
}
