//! What a game is printed as.

use cgt_core::{Print, Signed, TextTooLong};
use cgt_notation::{Item, Layout};
use cgt_short::Value;

use super::form::Identity;
use super::{Kind, LazyGame, Style};
use crate::MAX_TEXT_BYTES;
use crate::error::Result;

#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Shown {
    Value(Value),
    Form(Identity),
    /// A sum with the positions of rulesets written out.
    Move(String),
}

impl LazyGame {
    pub(crate) fn shown(&self) -> Result<Shown> {
        if self.0.is_move
            && let Some(text) = self.move_text()?
        {
            return Ok(Shown::Move(text));
        }
        if self.0.style == Style::Form || self.0.is_augmented || !self.is_short()? {
            return Ok(Shown::Form(self.identity()?));
        }
        Ok(Shown::Value(self.value()?))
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
            Shown::Form(Identity::Short(form)) => form.lay_out(layout),
            Shown::Form(Identity::Loopy(graph)) => graph.lay_out(layout),
            Shown::Move(text) => layout.word(text),
        }
    }
}
