//! The operators with two operands.

use std::cmp::Ordering::{Equal, Greater, Less};

use cgt_core::limits;
use cgt_notation::Operator;
use itertools::{EitherOrBoth, Itertools};

use crate::error::{Error, Result};
use crate::game::LazyGame;
use crate::list::List;
use crate::object::Object;

pub(crate) fn apply(operator: Operator, left: &Object, right: &Object) -> Result<Object> {
    let holds_for = match operator {
        Operator::OrdinalSum => {
            return Ok(LazyGame::ordinal_sum(left.game()?, right.game()?)?.into());
        }
        Operator::Sides => {
            return Ok(LazyGame::sides(left.game_or_sides()?, right.game_or_sides()?)?.into());
        }
        Operator::Range => return Ok(List::Range(left.integer()?, right.integer()?).into()),
        Operator::Equal => return Ok(are_equal(left, right)?.into()),
        Operator::NotEqual => return Ok((!are_equal(left, right)?).into()),
        Operator::Less => &[Some(Less)][..],
        Operator::LessOrEqual => &[Some(Less), Some(Equal)],
        Operator::Greater => &[Some(Greater)],
        Operator::GreaterOrEqual => &[Some(Greater), Some(Equal)],
        Operator::Confused => &[None],
        Operator::LessOrConfused => &[Some(Less), None],
        Operator::GreaterOrConfused => &[Some(Greater), None],
        _ => return Err(Error::domain("the calculator does not know this operator")),
    };
    Ok(holds_for.contains(&left.game_or_sides()?.compare(right.game_or_sides()?)?).into())
}

fn are_equal(left: &Object, right: &Object) -> Result<bool> {
    Ok(match (left, right) {
        (Object::Game(g), Object::Game(h)) => g.compare(h)? == Some(Equal),
        (Object::Truth(a), Object::Truth(b)) => a == b,
        (Object::Graph(a), Object::Graph(b)) => a == b,
        (Object::Thermograph(a), Object::Thermograph(b)) => a == b,
        (Object::Word(_) | Object::Text(_), Object::Word(_) | Object::Text(_)) => {
            left.text()? == right.text()?
        }
        (Object::List(a), Object::List(b)) => {
            for pair in a.members().zip_longest(b.members()) {
                let EitherOrBoth::Both(a, b) = pair else { return Ok(false) };
                if !limits::descend(|| are_equal(&a?, &b?))? {
                    return Ok(false);
                }
            }
            true
        }
        _ => {
            let (left, right) = (left.description(), right.description());
            return Err(Error::domain(format!("{left} cannot be compared with {right}")));
        }
    })
}
