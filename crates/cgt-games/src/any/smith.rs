//! Impartial games that may loop, and how long best play lasts.

use std::sync::Arc;

use cgt_core::{Cause, Game, Outcome, Player, Result};
use cgt_impartial::{ImpartialGraph, LoopyNimValue};
use cgt_loopy::LoopyOutcome;
use rustc_hash::FxHashMap;

use super::{AnyGame, Kind, guarded};

impl AnyGame {
    /// Smith's value of an impartial game. That of a sum is found from those of its terms.
    ///
    /// ```
    /// assert_eq!("dud + *2".parse::<cgt_games::AnyGame>()?.loopy_nim_value()?.to_string(), "inf()");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the form is not impartial, or a limit is reached.
    pub fn loopy_nim_value(&self) -> Result<LoopyNimValue> {
        let mut of_term = |term: &AnyGame| {
            // A short game has faster ways to its value than its graph.
            if !term.may_loop()
                && term.is_impartial()?
                && let Some(size) = term.value()?.as_nimber()
            {
                return Ok(Some(LoopyNimValue::Finite(size.clone())));
            }
            Ok(Some(term.impartial_graph()?.nim_value(0)))
        };
        guarded(|| match self.with_form()?.by_terms(&mut of_term, &mut FxHashMap::default()) {
            Ok(Some(value)) => Ok(value),
            Err(error) if !(error.is(Cause::NotImpartial) && self.may_loop()) => Err(error),
            // A loopy sum can be impartial though its terms are not, as `on + off` is.
            _ => Ok(self.impartial_graph()?.nim_value(0)),
        })
    }

    /// How many moves an impartial form lasts if the winner hurries and the loser delays, unless it is
    /// drawn.
    ///
    /// ```
    /// assert_eq!("*2 + *2".parse::<cgt_games::AnyGame>()?.remoteness()?, Some(4));
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the form is not impartial, or a limit is reached.
    pub fn remoteness(&self) -> Result<Option<u32>> {
        guarded(|| Ok(self.impartial_graph()?.remotenesses()[0]))
    }

    /// See [`LoopyGame::stopping_time`](cgt_loopy::LoopyGame::stopping_time).
    ///
    /// # Errors
    /// If the game has no form or has a tombstone, or a limit is reached.
    #[doc(alias = "stoppingTime")]
    pub fn stopping_time(&self, winner: Player, first: Player) -> Result<Option<u32>> {
        guarded(|| Ok(self.graph()?.stopping_time(winner, first)))
    }

    /// The outcome of a sum that may loop, if each term is a nimber or is impartial by its ruleset.
    pub(super) fn outcome_by_nim_values(&self) -> Result<Option<LoopyOutcome>> {
        let is_plainly_impartial = |term: &AnyGame| match &term.0.kind {
            Kind::Value(value) => value.as_nimber().is_some(),
            Kind::Position(position) => position.is_impartial(),
            _ => false,
        };
        let mut probe = |term: &AnyGame| {
            Ok(is_plainly_impartial(term).then(|| LoopyNimValue::Finite(0u8.into())))
        };
        if self.0.ending != cgt_positions::Ending::MayLoop
            || self.by_terms(&mut probe, &mut FxHashMap::default())?.is_none()
        {
            return Ok(None);
        }
        Ok(Some(self.loopy_nim_value()?.outcome().map_or(LoopyOutcome::D, Outcome::into)))
    }

    fn impartial_graph(&self) -> Result<ImpartialGraph> {
        match &self.unwrapped().0.kind {
            Kind::Position(position) if position.is_impartial() => {
                ImpartialGraph::from_game(position)
            }
            // Identical positions are one in a form and in a graph, so equal sets of options show.
            _ if !self.may_loop() => ImpartialGraph::from_game(&self.form()?),
            _ => ImpartialGraph::from_game(&self.graph()?),
        }
    }

    /// The sum of what `of_term` gives for the terms, if it gives something for each.
    fn by_terms(
        &self,
        of_term: &mut dyn FnMut(&AnyGame) -> Result<Option<LoopyNimValue>>,
        known: &mut FxHashMap<usize, LoopyNimValue>,
    ) -> Result<Option<LoopyNimValue>> {
        let address = Arc::as_ptr(&self.0).addr();
        if let Some(known) = known.get(&address) {
            return Ok(Some(known.clone()));
        }
        let mut sum = LoopyNimValue::Finite(0u8.into());
        if !matches!(self.0.kind, Kind::Sum(_) | Kind::Negative(_) | Kind::Multiple(_)) {
            let Some(value) = of_term(self)? else { return Ok(None) };
            sum = value;
        } else {
            // An impartial game is its own negative, and four copies of it are worth two.
            let copies = match &self.0.kind {
                Kind::Multiple(multiple) => 2 + usize::from(multiple.count.bit(0)),
                _ => 1,
            };
            for term in self.0.kind.operands().flat_map(|term| std::iter::repeat_n(term, copies)) {
                let Some(value) = guarded(|| term.by_terms(of_term, known))? else {
                    return Ok(None);
                };
                sum = sum + value;
            }
        }
        Ok(Some(known.entry(address).or_insert(sum).clone()))
    }
}
