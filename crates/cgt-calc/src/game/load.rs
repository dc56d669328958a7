//! The game that a saved graph holds. Its shorthands stay values, however large their forms.

use cgt_core::{ErrorKind, ParseError, SavedError, SavedGraph, SavedNode, SavedRoot, Side};
use cgt_loopy::{LoopyGame, LoopyValue};
use cgt_notation::{Constant, Link, Reader, Shorthand, Span};

use super::cycle::Positions;
use super::save::renumbered;
use super::{Kind, LazyGame};
use crate::error::Error;

impl LazyGame {
    pub(crate) fn loaded(saved: &SavedGraph) -> Result<LazyGame, SavedError> {
        let SavedRoot::Game(root) = saved.root() else {
            return Ok(LazyGame::new(Kind::Sides(LoopyValue::try_from(saved)?)));
        };
        let is_plain = |node: &SavedNode| matches!(node, SavedNode::Sides(sides) if sides.iter().all(|side| !side.tombstone));
        if saved.nodes().iter().all(is_plain) {
            let graph = LoopyGame::try_from(saved)?;
            let short = graph.to_form().map(|form| LazyGame::new(Kind::Form(form.into())));
            return Ok(short.unwrap_or_else(|_| graph.into()));
        }
        match saved.read_short(&mut LazyReader) {
            Err(SavedError::Loopy) => {
                let positions = positions(saved, root)?;
                LazyReader.graph(positions, (0..0).into()).map_err(|e| SavedError::Node(root, e))
            }
            result => result,
        }
    }
}

/// The nodes, with the root and the first one exchanged, and with the shorthands as exits.
fn positions(saved: &SavedGraph, root: usize) -> Result<Positions<LazyGame>, SavedError> {
    let exchanged = |index| {
        if index == root {
            0
        } else if index == 0 {
            root
        } else {
            index
        }
    };
    let links = saved.nodes().iter().enumerate().map(|(index, node)| match node {
        SavedNode::Value(text) => cgt_notation::read(text, &mut LazyReader)
            .map(Link::Exit)
            .map_err(|error| SavedError::Node(index, error)),
        _ => Ok(Link::Position(exchanged(index))),
    });
    let links = links.collect::<Result<Vec<_>, _>>()?;
    let position = |index| match &saved.nodes()[exchanged(index)] {
        SavedNode::Sides(sides) => renumbered(sides, |&option| links[option].clone()),
        _ => [Side::from_iter([]), Side::from_iter([])],
    };
    Ok((0..links.len()).map(position).collect())
}

struct LazyReader;

type Read = Result<LazyGame, ParseError>;

fn refusal(error: &Error, span: Span) -> ParseError {
    match error.limit() {
        Some(limit) => limit.at(span),
        None => ParseError::new(ErrorKind::Domain, span, error.to_string()),
    }
}

impl Reader for LazyReader {
    type Game = LazyGame;

    fn shorthand(&mut self, shorthand: Shorthand<LazyGame>, span: Span) -> Read {
        LazyGame::from_shorthand(&shorthand).map_err(|error| refusal(&error, span))
    }

    fn braces(&mut self, sides: [Side<LazyGame>; 2], _: Span) -> Read {
        Ok(LazyGame::braces(sides))
    }

    fn negative(&mut self, game: LazyGame, _: Span) -> Read {
        Ok(game.negative())
    }

    fn sum(&mut self, first: LazyGame, second: LazyGame, _: Span) -> Read {
        Ok(LazyGame::sum(vec![first, second]))
    }

    fn constant(&mut self, constant: Constant, _: Span) -> Read {
        Ok(LoopyGame::from(constant).into())
    }

    fn graph(&mut self, positions: Positions<LazyGame>, span: Span) -> Read {
        LazyGame::cycle(positions).map_err(|error| refusal(&error, span))
    }
}
