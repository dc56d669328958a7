//! The operators with two operands.

use cgt_core::{Error, Result, limits};
use cgt_games::AnyGame;
use cgt_notation::Operator;
use itertools::{EitherOrBoth, Itertools};

use crate::object::{List, Object};

pub fn apply(operator: Operator, left: &Object, right: &Object) -> Result<Object> {
    let is_at_least = |g: &Object, h: &Object| g.extended()?.is_at_least(&h.extended()?);
    let (at_least, at_most) = (|| is_at_least(left, right), || is_at_least(right, left));
    Ok(match operator {
        Operator::OrdinalSum => left.game()?.ordinal_sum(right.game()?)?.into(),
        Operator::Sides => {
            AnyGame::from_sides(left.game_or_sides()?, right.game_or_sides()?)?.into()
        }
        Operator::Range => List::Range(left.integer()?, right.integer()?).into(),
        Operator::Multiple => right.extended()?.times(left.integer()?)?.into(),
        Operator::Index => left.member(&right.integer()?)?,
        Operator::Equal => are_equal(left, right)?.into(),
        Operator::NotEqual => (!are_equal(left, right)?).into(),
        // Each asks no more than it must, since one direction can be far less work than both.
        Operator::Less => (at_most()? && !at_least()?).into(),
        Operator::LessOrEqual => at_most()?.into(),
        Operator::Greater => (at_least()? && !at_most()?).into(),
        Operator::GreaterOrEqual => at_least()?.into(),
        Operator::Confused => (!at_least()? && !at_most()?).into(),
        Operator::LessOrConfused => (!at_least()?).into(),
        Operator::GreaterOrConfused => (!at_most()?).into(),
        _ => return Err(Error::domain("the calculator does not know this operator")),
    })
}

pub fn are_equal(left: &Object, right: &Object) -> Result<bool> {
    Ok(match (left, right) {
        (Object::Game(g), Object::Game(h)) => g.is_at_least(h)? && h.is_at_least(g)?,
        (Object::Transfinite(x), Object::Transfinite(y)) => x == y,
        (Object::Transfinite(_), Object::Game(_)) | (Object::Game(_), Object::Transfinite(_)) => {
            false
        }
        (Object::Truth(a), Object::Truth(b)) => a == b,
        (Object::Graph(a), Object::Graph(b)) => a == b,
        (Object::Thermograph(a), Object::Thermograph(b)) => a == b,
        (Object::Other(a), Object::Other(b)) if a.description() == b.description() => {
            a.text()? == b.text()? && a.equals_namesake(right)
        }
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

/// `"a" + "b"`, or `[a] + [b]`.
pub fn join(texts: &[Object]) -> Result<Object> {
    if let [Object::List(_), ..] = texts {
        return List::joined(texts).map(Object::List);
    }
    let texts = texts.iter().map(Object::string).collect::<Result<Vec<_>>>()?;
    limits::reserve(2 * texts.iter().map(|text| text.len() as u64).sum::<u64>());
    Ok(texts.concat().into())
}
