//! Notation and questions that serve loopy games as well as short ones.

use std::cmp::Ordering;

use cgt_core::{Error as GameError, Side};
use cgt_loopy::{LoopyOutcome, LoopyValue};
use cgt_notation::{Infinitesimal, Shorthand, Sign};
use cgt_short::Value;

use super::{Kind, LazyGame, remembered};
use crate::error::Result;

impl LazyGame {
    pub(crate) fn from_shorthand(shorthand: &Shorthand<LazyGame>) -> Result<LazyGame> {
        let value = LoopyValue::from_shorthand(&shorthand.try_map(LazyGame::loopy_value)?)?;
        let (None, Some(Infinitesimal::Tiny(sign, argument))) =
            (value.to_stopper(), &shorthand.infinitesimal)
        else {
            return Ok(value.into());
        };
        // A tiny that equals no stopper has no simplest form, so it is taken as it is defined.
        let after_zero = |reply| {
            LazyGame::braces([Value::ZERO.into(), reply].map(|option| Side::from_iter([option])))
        };
        let tiny = after_zero(after_zero(argument.negative()));
        let rest = Shorthand::new(shorthand.number.clone(), None, shorthand.nimber.clone());
        let signed = if *sign == Sign::Plus { tiny } else { tiny.negative() };
        Ok(LazyGame::sum(vec![LazyGame::from_shorthand(&rest)?, signed]))
    }

    /// `onside & offside`.
    pub(crate) fn sides(onside: &LazyGame, offside: &LazyGame) -> Result<LazyGame> {
        let value = LoopyValue::from_sides(onside.loopy_value()?, offside.loopy_value()?)?;
        Ok(LazyGame::new(Kind::Sides(value)))
    }

    /// This game, unless it is built from `g & h`.
    pub(crate) fn with_form(&self) -> Result<&LazyGame> {
        if self.0.is_formless { Err(cgt_loopy::Error::NoForm.into()) } else { Ok(self) }
    }

    /// The value of any game that has no tombstone, from those of its operands where it can be.
    pub(crate) fn loopy_value(&self) -> Result<LoopyValue> {
        if !self.0.may_loop {
            return Ok(self.value()?.into());
        }
        let values = |games: &[LazyGame]| {
            games.iter().map(LazyGame::loopy_value).collect::<Result<Vec<_>>>()
        };
        remembered(&self.0.loopy_value, || {
            Ok(match &self.0.kind {
                _ if self.0.is_augmented => return Err(GameError::Tombstone.into()),
                Kind::Side(side) => side.value(),
                Kind::Sides(value) => *value,
                Kind::Cycle(cycle) => {
                    LoopyValue::from_positions(cycle.with_exits(LazyGame::loopy_value)?)?
                }
                Kind::Position(position) => position.loopy_value()?,
                Kind::Braces([left, right]) => {
                    LoopyValue::of_sets(values(&left.options)?, values(&right.options)?)
                }
                Kind::Negative(game) => -game.loopy_value()?,
                Kind::Sum(terms) => values(terms)?.into_iter().sum(),
                _ => self.graph()?.value(),
            })
        })
    }

    pub(crate) fn outcome(&self) -> Result<LoopyOutcome> {
        let node = &self.0;
        let is_graph = matches!(node.kind, Kind::Graph(_) | Kind::Position(_) | Kind::Product(_));
        Ok(if !node.may_loop {
            self.value()?.outcome().into()
        } else if node.is_formless || !is_graph && !node.has_large_graph {
            self.loopy_value()?.outcome()
        } else {
            self.graph()?.outcome()
        })
    }

    /// The order in normal play.
    pub(crate) fn compare(&self, other: &LazyGame) -> Result<Option<Ordering>> {
        Ok(if self.0.may_loop || other.0.may_loop {
            self.loopy_value()?.partial_cmp(&other.loopy_value()?)
        } else {
            self.value()?.partial_cmp(&other.value()?)
        })
    }
}
