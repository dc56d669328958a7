//! Building the form itself: interned if it is short, and as a graph if it may loop.

use cgt_core::{AugmentedForm, Error as GameError, Side};
use cgt_loopy::LoopyGame;
use itertools::Itertools;
use num_bigint::BigUint;

use super::{Kind, LazyGame, remembered};
use crate::error::Result;

/// A form of either kind, so that `==` is identity.
#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Identity {
    Short(AugmentedForm),
    Loopy(LoopyGame),
}

impl LazyGame {
    /// The form, if the game is short.
    pub(crate) fn form(&self) -> Result<AugmentedForm> {
        remembered(&self.0.form, || {
            Ok(match &self.0.kind {
                Kind::Value(value) => value.to_form()?.into(),
                Kind::Form(form) => *form,
                Kind::Graph(graph) => graph.to_form()?.into(),
                Kind::Side(_) | Kind::Cycle(_) => return Err(GameError::Loopy.into()),
                Kind::Sides(_) => return Err(cgt_loopy::Error::NoForm.into()),
                Kind::Position(position) => position.form()?,
                Kind::Braces([left, right]) => AugmentedForm::from_sides([
                    left.try_map(LazyGame::form)?,
                    right.try_map(LazyGame::form)?,
                ]),
                Kind::Negative(game) => -game.form()?,
                Kind::Sum(terms) => terms.iter().map(LazyGame::form).sum::<Result<_>>()?,
                Kind::Product(_) if self.is_zero() => AugmentedForm::ZERO,
                Kind::Product([x, y]) => (x.plain_form()? * y.plain_form()?).into(),
                Kind::OrdinalSum([base, branch]) => {
                    base.plain_form()?.ordinal_sum(branch.plain_form()?).into()
                }
            })
        })
    }

    /// The graph of a game that has no tombstone.
    pub(crate) fn graph(&self) -> Result<LoopyGame> {
        let graphs = |side: &Side<LazyGame>| side.try_map(LazyGame::graph).map(|side| side.options);
        remembered(&self.0.graph, || {
            Ok(match &self.0.kind {
                _ if self.0.is_augmented => return Err(GameError::Tombstone.into()),
                Kind::Graph(graph) => graph.clone(),
                _ if !self.0.may_loop => self.plain_form()?.into(),
                Kind::Value(_) | Kind::Form(_) => self.plain_form()?.into(),
                Kind::Side(side) => side.to_game()?,
                Kind::Sides(_) => return Err(cgt_loopy::Error::NoForm.into()),
                Kind::Cycle(cycle) => {
                    LoopyGame::from_positions(cycle.with_exits(LazyGame::graph)?)?
                }
                Kind::Position(position) => position.graph()?,
                Kind::Braces([left, right]) => LoopyGame::of_sets(graphs(left)?, graphs(right)?),
                Kind::Negative(game) => -game.graph()?,
                Kind::Sum(terms) => terms.iter().map(LazyGame::graph).sum::<Result<_>>()?,
                Kind::Product([x, y]) => x.graph()?.product(&y.graph()?)?,
                Kind::OrdinalSum([base, branch]) => base.graph()?.ordinal_sum(&branch.graph()?),
            })
        })
    }

    pub(super) fn is_zero(&self) -> bool {
        self.0.ends == [true; 2] && self.0.tombstones == [false; 2]
    }

    pub(crate) fn is_short(&self) -> Result<bool> {
        Ok(match &self.0.kind {
            _ if !self.0.may_loop => true,
            Kind::Graph(graph) => graph.is_short(),
            Kind::Side(_) | Kind::Sides(_) | Kind::Cycle(_) => false,
            // Unless a factor is 0, endless play in the other can be followed in the product.
            Kind::Product(_) if self.is_zero() => true,
            Kind::Position(_) => self.graph()?.is_short(),
            kind => remembered(&self.0.is_short, || {
                kind.operands()
                    .map(LazyGame::is_short)
                    .process_results(|mut answers| answers.all(|yes| yes))
            })?,
        })
    }

    pub(crate) fn identity(&self) -> Result<Identity> {
        Ok(if self.is_short()? {
            Identity::Short(self.form()?)
        } else {
            Identity::Loopy(self.graph()?)
        })
    }

    pub(crate) fn is_identical_to(&self, other: &LazyGame) -> Result<bool> {
        Ok(match (&self.0.kind, &other.0.kind) {
            _ if std::sync::Arc::ptr_eq(&self.0, &other.0) => true,
            (Kind::Value(g), Kind::Value(h)) => g == h,
            (Kind::Side(g), Kind::Side(h)) => g == h,
            _ if self.0.ends != other.0.ends || self.is_short()? != other.is_short()? => false,
            _ => self.identity()? == other.identity()?,
        })
    }

    pub(crate) fn position_count(&self) -> Result<usize> {
        Ok(match self.identity()? {
            Identity::Short(form) => form.position_count(),
            Identity::Loopy(graph) => graph.position_count(),
        })
    }

    pub(crate) fn formal_birthday(&self) -> Result<BigUint> {
        let birthdays = || self.0.kind.operands().map(LazyGame::formal_birthday);
        remembered(&self.0.birthday, || match &self.0.kind {
            Kind::Value(value) => Ok(value.birthday()),
            Kind::Braces(_) => {
                birthdays().fold_ok(BigUint::ZERO, |latest, day| latest.max(day + 1u8))
            }
            Kind::Negative(_) | Kind::Sum(_) | Kind::OrdinalSum(_) => birthdays().sum(),
            _ => Ok(self.form()?.birthday().into()),
        })
    }
}
