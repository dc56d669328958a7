//! Notation and questions that serve loopy games as well as short ones.

use std::cmp::Ordering;

use cgt_core::Side;
use cgt_loopy::LoopyGame;
use cgt_notation::{Link, Shorthand};
use cgt_short::Value;

use super::{Kind, LazyGame, Node, Style};
use crate::error::{Error, Result};
use crate::object::Object;

impl LazyGame {
    pub(crate) fn from_shorthand(shorthand: &Shorthand<LazyGame>) -> Result<LazyGame> {
        match Value::from_shorthand(&shorthand.try_map(LazyGame::value)?) {
            Err(cgt_core::Error::Loopy) => {
                let text = match shorthand.try_map(LazyGame::value)?.to_string().as_str() {
                    "over" => "{0|pass}",
                    "under" => "{pass|0}",
                    "^[on]" => "{pass|*}",
                    "v[on]" => "{*|pass}",
                    _ => return Err(no_loopy_values()),
                };
                Ok(text.parse::<LoopyGame>()?.into())
            }
            value => Ok(value?.into()),
        }
    }

    /// Braces on a cycle.
    pub(crate) fn cycle(positions: Vec<[Side<Link<LazyGame>>; 2]>) -> Result<LazyGame> {
        // Asking the graph would join it, at each level of a deep nest.
        let ends = positions[0].each_ref().map(|side| side.options.is_empty());
        let mut style = Style::Value;
        let mut link = |link: &Link<LazyGame>| match link {
            Link::Position(index) => Ok::<_, Error>(Link::Position(*index)),
            Link::Exit(game) => {
                style = style.max(game.0.style);
                Ok(Link::Exit(game.graph()?))
            }
        };
        let positions = positions
            .iter()
            .map(|[left, right]| Ok([left.try_map(&mut link)?, right.try_map(&mut link)?]));
        let graph = LoopyGame::from_positions(positions.collect::<Result<_>>()?)?;
        Ok(LazyGame(Node::with_ends(Kind::Graph(graph), style, ends).into()))
    }

    /// `onside & offside`.
    pub(crate) fn sides(_onside: &LazyGame, _offside: &LazyGame) -> Result<LazyGame> {
        Err(no_loopy_values())
    }

    /// The simplest form in normal play.
    pub(crate) fn simplest(&self) -> Result<LazyGame> {
        Ok(self.value()?.into())
    }

    pub(crate) fn outcome(&self) -> Result<Object> {
        Ok(self.value()?.outcome().into())
    }

    /// The order in normal play.
    pub(crate) fn compare(&self, other: &LazyGame) -> Result<Option<Ordering>> {
        Ok(self.value()?.partial_cmp(&other.value()?))
    }
}

fn no_loopy_values() -> Error {
    Error::domain("the calculator cannot find the values of loopy games")
}
