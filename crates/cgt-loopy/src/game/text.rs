//! Printing and reading loopy games as the forms that they are.

use std::str::FromStr;

use cgt_core::{ErrorKind, Form, ParseError, Player, Print, Side, TextTooLong, limits};
use cgt_notation::{Constant, Item, Layout, Link, Reader, Shorthand, Span};
use itertools::Itertools;
use num_traits::ToPrimitive;

use crate::LoopyGame;
use crate::graph::{Graph, lay_out};

/// The name of a position of a minimal graph that is one of the [`Constant`]s.
fn constant_name(graph: &Graph, position: usize) -> Option<&'static str> {
    let only = |at, player| graph.options(at, player).at_most_one().ok();
    let sides = |at| only(at, Player::Left).zip(only(at, Player::Right));
    let this = Some(position);
    match sides(position)? {
        both if both == (this, None) => Some("on"),
        both if both == (None, this) => Some("off"),
        both if both == (this, this) => Some("dud"),
        (Some(next), None) if sides(next)? == (None, this) => Some("tis"),
        (None, Some(next)) if sides(next)? == (this, None) => Some("tisn"),
        _ => None,
    }
}

/// Positions identical to an integer, a nimber, `on`, `off`, `dud`, `tis` or `tisn` go by that
/// name. Games that are `==` have the same text.
///
/// The text can be exponential in the number of positions: [`Print::to_text`] bounds it.
impl Print for LoopyGame {
    fn lay_out(&self, layout: &mut Layout) -> Result<Item, TextTooLong> {
        let place = self.place().canonical();
        let forms = super::convert::forms(place.graph());
        lay_out(place.graph(), place.index, layout, |position, layout| match forms[position] {
            Some(form) => form.lay_out(layout).map(Some),
            None => constant_name(place.graph(), position).map(|n| layout.word(n)).transpose(),
        })
    }
}

cgt_notation::display_by_printing!(LoopyGame);

struct GameReader;

impl Reader for GameReader {
    type Game = LoopyGame;

    fn shorthand(
        &mut self,
        shorthand: Shorthand<LoopyGame>,
        span: Span,
    ) -> Result<LoopyGame, ParseError> {
        let form = if let Some(number) = shorthand.as_number() {
            Form::number(number.numerator(), number.exponent())
        } else if let Some(size) = shorthand.as_nimber() {
            Form::nimber(size.to_u64().unwrap_or(u64::MAX))
        } else {
            return Err(ParseError::new(
                ErrorKind::Domain,
                span,
                "this shorthand needs simplifying",
            ));
        };
        form.map(Into::into).map_err(|limit| limit.at(span))
    }

    fn braces(&mut self, sides: [Side<LoopyGame>; 2], span: Span) -> Result<LoopyGame, ParseError> {
        let exits = |Side { options, tombstone }: Side<LoopyGame>| Side {
            options: options.into_iter().map(Link::Exit).collect(),
            tombstone,
        };
        self.graph(vec![sides.map(exits)], span)
    }

    fn negative(&mut self, game: LoopyGame, _: Span) -> Result<LoopyGame, ParseError> {
        Ok(-game)
    }

    fn sum(&mut self, x: LoopyGame, y: LoopyGame, span: Span) -> Result<LoopyGame, ParseError> {
        limits::bounded(|| x + y).map_err(|limit| limit.at(span))
    }

    fn constant(&mut self, constant: Constant, _: Span) -> Result<LoopyGame, ParseError> {
        Ok(constant.into())
    }

    fn graph(
        &mut self,
        positions: Vec<[Side<Link<LoopyGame>>; 2]>,
        span: Span,
    ) -> Result<LoopyGame, ParseError> {
        LoopyGame::from_positions(positions)
            .map_err(|error| ParseError::new(ErrorKind::Domain, span, error.to_string()))
    }
}

/// Reads braces, labels, `pass` and shorthands, and their negatives, switches and sums.
impl FromStr for LoopyGame {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        cgt_notation::read(text, &mut GameReader)
    }
}
