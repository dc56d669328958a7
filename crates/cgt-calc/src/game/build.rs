//! Putting games together. Nothing here is solved or simplified.

use std::sync::{Arc, OnceLock};

use cgt_core::Player::{self, Left, Right};
use cgt_core::{AugmentedForm, Game, Side};
use cgt_loopy::{LoopyGame, LoopySide, LoopyValue};
use cgt_short::Value;

use super::{Kind, LazyGame, Node, Style};
use crate::error::{Error, Result};
use crate::position::Position;

/// With more positions than this, a graph is played out for its outcome, and not simplified.
const SMALL_GRAPH: usize = 100;

impl Kind {
    fn is_end(&self, player: Player) -> bool {
        match self {
            Kind::Value(value) => value.as_number().is_some_and(|number| number.is_end(player)),
            Kind::Form(form) => form.is_end(player),
            Kind::Graph(graph) => graph.is_end(player),
            Kind::Side(side) => side.is_end(player),
            Kind::Sides(_) => false,
            Kind::Cycle(cycle) => cycle.positions[0][player].options.is_empty(),
            Kind::Position(position) => position.is_end(player),
            Kind::Braces(sides) => sides[player].options.is_empty(),
            Kind::Negative(game) => game.is_end(-player),
            Kind::Sum(_) | Kind::OrdinalSum(_) => self.operands().all(|game| game.is_end(player)),
            Kind::Product([x, y]) => {
                (x.is_end(Left) || y.is_end(player)) && (x.is_end(Right) || y.is_end(-player))
            }
        }
    }

    fn has_tombstone(&self, player: Player) -> bool {
        match self {
            Kind::Form(form) => form.has_tombstone(player),
            Kind::Braces(sides) => sides[player].tombstone,
            Kind::Negative(game) => game.0.tombstones[-player],
            Kind::Sum(terms) => {
                terms.iter().any(|term| term.0.tombstones[player])
                    && terms.iter().all(|term| term.is_end_like(player))
            }
            _ => false,
        }
    }
}

impl Node {
    /// A node that is printed in `style`, or in a greater one if an operand is.
    pub(super) fn new(kind: Kind, style: Style) -> Node {
        let ends = Player::BOTH.map(|player| kind.is_end(player));
        let tombstones = Player::BOTH.map(|player| kind.has_tombstone(player));
        let (is_augmented, may_loop) = match &kind {
            Kind::Form(form) => (!form.is_ordinary(), false),
            Kind::Graph(_) | Kind::Side(_) | Kind::Sides(_) | Kind::Cycle(_) => (false, true),
            Kind::Position(position) => (false, position.may_loop()),
            _ => (tombstones != [false; 2], false),
        };
        let is_large_graph = match &kind {
            Kind::Graph(graph) => cgt_core::positions(graph).nth(SMALL_GRAPH).is_some(),
            Kind::Cycle(cycle) => cycle.positions.len() > SMALL_GRAPH,
            _ => false,
        };
        let any = |has: fn(&Node) -> bool| kind.operands().any(|game| has(&game.0));
        Node {
            style: kind.operands().map(|game| game.0.style).fold(style, Style::max),
            is_move: false,
            is_augmented: is_augmented || any(|node| node.is_augmented),
            may_loop: may_loop || any(|node| node.may_loop),
            is_formless: matches!(kind, Kind::Sides(_)) || any(|node| node.is_formless),
            has_large_graph: is_large_graph || any(|node| node.has_large_graph),
            ends,
            tombstones,
            kind,
            value: OnceLock::new(),
            loopy_value: OnceLock::new(),
            form: OnceLock::new(),
            graph: OnceLock::new(),
            is_short: OnceLock::new(),
            is_numeric: OnceLock::new(),
            birthday: OnceLock::new(),
        }
    }
}

impl LazyGame {
    pub(super) fn new(kind: Kind) -> LazyGame {
        LazyGame::styled(kind, Style::Value)
    }

    pub(super) fn styled(kind: Kind, style: Style) -> LazyGame {
        LazyGame(Arc::new(Node::new(kind, style)))
    }

    pub(crate) fn shown_as_form(form: AugmentedForm) -> LazyGame {
        LazyGame::styled(Kind::Form(form), Style::Form)
    }

    /// The same game, printed as the form that it is.
    pub(crate) fn as_form(&self) -> LazyGame {
        self.at_least(Style::Form)
    }

    pub(super) fn at_least(&self, style: Style) -> LazyGame {
        if self.0.style >= style {
            self.clone()
        } else {
            LazyGame::styled(Kind::Sum(vec![self.clone()]), style)
        }
    }

    pub(crate) fn braces(sides: [Side<LazyGame>; 2]) -> LazyGame {
        LazyGame::new(Kind::Braces(sides))
    }

    pub(crate) fn switch(left: Vec<LazyGame>) -> LazyGame {
        let right = left.iter().map(LazyGame::negative).collect();
        LazyGame::braces([Side::from_iter(left), right])
    }

    pub(crate) fn negative(&self) -> LazyGame {
        match &self.0.kind {
            Kind::Value(value) => LazyGame::styled(Kind::Value(-*value), self.0.style),
            Kind::Side(side) => LazyGame::styled(Kind::Side(-*side), self.0.style),
            _ => LazyGame::new(Kind::Negative(self.clone())),
        }
    }

    pub(crate) fn sum(terms: Vec<LazyGame>) -> LazyGame {
        LazyGame::new(Kind::Sum(terms))
    }

    pub(crate) fn product(x: &LazyGame, y: &LazyGame) -> Result<LazyGame> {
        Ok(LazyGame::new(Kind::Product(ordinary([x, y], "a product")?)))
    }

    pub(crate) fn ordinal_sum(base: &LazyGame, branch: &LazyGame) -> Result<LazyGame> {
        Ok(LazyGame::new(Kind::OrdinalSum(ordinary([base, branch], "an ordinal sum")?)))
    }
}

fn ordinary(operands: [&LazyGame; 2], operation: &str) -> Result<[LazyGame; 2]> {
    if operands.iter().any(|game| game.0.is_augmented) {
        return Err(Error::domain(format!(
            "{operation} is not defined for a game with a tombstone"
        )));
    }
    Ok(operands.map(LazyGame::clone))
}

impl From<Value> for LazyGame {
    fn from(value: Value) -> LazyGame {
        LazyGame::new(Kind::Value(value))
    }
}

impl From<AugmentedForm> for LazyGame {
    fn from(form: AugmentedForm) -> LazyGame {
        LazyGame::new(Kind::Form(form))
    }
}

impl From<LoopyGame> for LazyGame {
    fn from(graph: LoopyGame) -> LazyGame {
        LazyGame::new(Kind::Graph(graph))
    }
}

impl From<LoopySide> for LazyGame {
    fn from(side: LoopySide) -> LazyGame {
        let short = side.to_stopper().and_then(|stopper| stopper.to_short());
        LazyGame::new(short.map_or(Kind::Side(side), Kind::Value))
    }
}

/// The simplest form of a stopper, or else a value with no form.
impl From<LoopyValue> for LazyGame {
    fn from(value: LoopyValue) -> LazyGame {
        match value.to_stopper() {
            Some(_) => value.onside().into(),
            None => LazyGame::new(Kind::Sides(value)),
        }
    }
}

impl From<Position> for LazyGame {
    fn from(position: Position) -> LazyGame {
        LazyGame::new(Kind::Position(position))
    }
}
