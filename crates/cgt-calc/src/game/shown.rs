//! What a game is printed as.

use std::hash::{Hash, Hasher};

use cgt_core::{Print, Signed, TextTooLong};
use cgt_loopy::{LoopySide, LoopyValue};
use cgt_notation::{Item, Layout};
use cgt_short::Value;

use super::form::Identity;
use super::{Kind, LazyGame, Style};
use crate::MAX_TEXT_BYTES;
use crate::error::Result;

#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Shown {
    Value(Value),
    Side(LoopySide),
    /// A value that is no stopper.
    Sides(Sides),
    Form(Identity),
    /// A sum with the positions of rulesets written out.
    Move(String),
}

#[derive(PartialEq, Eq)]
pub(crate) struct Sides(LoopyValue);

/// Equal values that are not canonical may have different sides, but have one outcome.
impl Hash for Sides {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.outcome().hash(state);
    }
}

impl Shown {
    /// Whether equal games are sure to be shown alike, where they are shown as values.
    pub(crate) fn is_canonical(&self) -> bool {
        match self {
            Shown::Side(side) => side.is_canonical(),
            Shown::Sides(Sides(value)) => value.is_canonical(),
            _ => true,
        }
    }
}

impl LazyGame {
    pub(crate) fn shown(&self) -> Result<Shown> {
        if self.0.is_move
            && let Some(text) = self.move_text()?
        {
            return Ok(Shown::Move(text));
        }
        if !self.0.is_formless && (self.0.style == Style::Form || self.0.is_augmented) {
            return Ok(Shown::Form(self.identity()?));
        }
        if let Kind::Side(side) = self.0.kind {
            return Ok(Shown::Side(side));
        }
        let value = self.loopy_value()?;
        Ok(match value.to_short() {
            Some(short) => Shown::Value(short),
            None if value.to_stopper().is_some() => Shown::Side(value.onside()),
            None => Shown::Sides(Sides(value)),
        })
    }

    /// The terms one by one, so that it can be seen which was played in, and how.
    fn move_text(&self) -> Result<Option<String>> {
        let summands = self.summands();
        let is_position = |summand: &Signed<&LazyGame>| {
            let (Signed::Plus(game) | Signed::Minus(game)) = summand;
            matches!(game.0.kind, Kind::Position(_))
        };
        if !summands.iter().any(is_position) {
            return Ok(None);
        }
        let mut terms = Vec::new();
        for summand in summands {
            terms.push(match summand {
                Signed::Plus(game) => game.term_text()?,
                Signed::Minus(game) => format!("-({})", game.term_text()?),
            });
        }
        Ok(Some(terms.join(" + ")))
    }

    fn term_text(&self) -> Result<String> {
        match &self.0.kind {
            Kind::Position(position) => Ok(position.expression()),
            _ => Ok(self.shown()?.to_text(MAX_TEXT_BYTES)?),
        }
    }
}

impl Print for Shown {
    fn lay_out(&self, layout: &mut Layout) -> std::result::Result<Item, TextTooLong> {
        match self {
            Shown::Value(value) => value.lay_out(layout),
            Shown::Side(side) => side.lay_out(layout),
            Shown::Sides(Sides(value)) => value.lay_out(layout),
            Shown::Form(Identity::Short(form)) => form.lay_out(layout),
            Shown::Form(Identity::Loopy(graph)) => graph.lay_out(layout),
            Shown::Move(text) => layout.word(text),
        }
    }
}
