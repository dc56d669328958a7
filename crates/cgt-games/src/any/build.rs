//! Putting games together. Nothing here is solved or simplified.

use std::sync::{Arc, OnceLock};

use cgt_core::Player::{self, Left, Right};
use cgt_core::{AugmentedForm, Error, Form, Game, Result, Ruleset, Side};
use cgt_dyadic::Dyadic;
use cgt_loopy::{LoopyGame, LoopySide, LoopyValue};
use cgt_short::Value;

use super::{AnyGame, Ends, Kind, Node, Origin, Style, Wording};
use crate::Tables;
use cgt_positions::{Ending, Position};

/// With more positions than this, a graph is played out for its outcome, and not simplified.
const SMALL_GRAPH: usize = 100;

impl Kind {
    pub(super) fn ends(&self) -> [bool; 2] {
        [self.is_end(Left), self.is_end(Right)]
    }

    fn is_end(&self, player: Player) -> bool {
        match self {
            Kind::Value(value) => value.as_number().is_some_and(|number| number.is_end(player)),
            Kind::Form(form) => form.is_end(player),
            Kind::Graph(graph) => graph.is_end(player),
            Kind::Side(side) => side.is_end(player),
            Kind::Sides(_) => false,
            Kind::Cycle(cycle) => cycle.positions[0][player].options.is_empty(),
            Kind::Position(position) => position.is_end(player),
            Kind::Go(board) => match board.value() {
                Ok(value) => Kind::Value(value).is_end(player),
                // This is remembered, so it may not rest on work that was stopped.
                Err(error) if let Some(limit) = error.limit().filter(|_| error.is_stop()) => {
                    cgt_core::limits::stop(limit)
                }
                Err(_) => false,
            },
            Kind::Braces(sides) => sides[player].options.is_empty(),
            Kind::Negative(game) => game.is_end(-player),
            Kind::Sum(_) | Kind::Multiple(_) | Kind::OrdinalSum(_) => {
                self.operands().all(|game| game.is_end(player))
            }
            Kind::Product([x, y]) => {
                (x.is_end(Left) || y.is_end(player)) && (x.is_end(Right) || y.is_end(-player))
            }
        }
    }

    fn has_tombstone(&self, player: Player) -> bool {
        match self {
            Kind::Form(form) => form.has_tombstone(player),
            Kind::Position(position) => position.has_tombstone(player),
            Kind::Braces(sides) => sides[player].tombstone,
            Kind::Negative(game) => game.0.tombstones[-player],
            Kind::Multiple(multiple) => multiple.term.0.tombstones[player],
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
        let is_lazy = match &kind {
            Kind::Position(position) => position.ending() != Ending::Unknown,
            kind => matches!(kind, Kind::Go(_)),
        };
        let ends = if is_lazy { Ends::OnDemand(OnceLock::new()) } else { Ends::Known(kind.ends()) };
        let tombstones = Player::BOTH.map(|player| kind.has_tombstone(player));
        let is_augmented = match &kind {
            Kind::Form(form) => !form.is_ordinary(),
            _ => tombstones != [false; 2],
        };
        let ending = match &kind {
            Kind::Graph(_) | Kind::Side(_) | Kind::Sides(_) | Kind::Cycle(_) => Ending::MayLoop,
            Kind::Position(position) => position.ending(),
            _ => kind.operands().map(AnyGame::ending_as_operand).max().unwrap_or(Ending::Short),
        };
        let is_large_graph = match &kind {
            Kind::Graph(graph) => cgt_core::positions(graph).nth(SMALL_GRAPH).is_some(),
            Kind::Cycle(cycle) => cycle.positions.len() > SMALL_GRAPH,
            _ => false,
        };
        let adds_up = matches!(kind, Kind::Sum(_) | Kind::Negative(_));
        let mut node = Node {
            style,
            wording: Wording::Styled,
            origin: None,
            is_augmented,
            ending,
            is_formless: matches!(kind, Kind::Sides(_)),
            has_large_graph: is_large_graph,
            ends,
            tombstones,
            kind,
            value: OnceLock::new(),
            memo: OnceLock::new(),
            term_count: usize::from(!adds_up),
            summary: OnceLock::new(),
        };
        for AnyGame(operand) in node.kind.operands() {
            node.style = node.style.max(operand.style);
            node.is_augmented |= operand.is_augmented;
            node.is_formless |= operand.is_formless;
            node.has_large_graph |= operand.has_large_graph;
            if node.origin.is_none() {
                node.origin = operand.origin.as_ref().map(Origin::inherited);
            }
            if adds_up {
                node.term_count = node.term_count.saturating_add(operand.term_count);
            }
        }
        node
    }
}

impl AnyGame {
    /// A position of any game, with [`Tables`] of its own. Whether play loops is found out when that
    /// matters.
    ///
    /// ```
    /// use cgt_games::{AnyGame, Game, Player};
    ///
    /// #[derive(Clone, PartialEq, Eq, Hash)]
    /// struct Heap(u32);
    ///
    /// impl Game for Heap {
    ///     fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
    ///         self.0.checked_sub([1, 2][player]).map(Heap).into_iter()
    ///     }
    /// }
    ///
    /// assert_eq!(AnyGame::from_game(Heap(2)).value()?.to_string(), "{1|0}");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn from_game(position: impl Game + Send + Sync + 'static) -> AnyGame {
        Tables::new().game(position)
    }

    /// As [`from_game`](Self::from_game), but the position keeps its text and its picture, and its
    /// ruleset says whether play may loop.
    ///
    /// ```
    /// use cgt_games::{AnyGame, rulesets::ToadsAndFrogs};
    ///
    /// let strip = AnyGame::from_ruleset("t.f".parse::<ToadsAndFrogs>()?);
    /// assert_eq!(strip.expression(99)?, r#"toads_and_frogs("t.f")"#);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn from_ruleset(position: impl Ruleset) -> AnyGame {
        Tables::new().position(position)
    }

    /// The position that this game is, if it is one of type `G`.
    ///
    /// ```
    /// use cgt_games::{AnyGame, Player, rulesets::Nim};
    ///
    /// let options = AnyGame::from_game(Nim::new([1])).moves(Player::Left)?;
    /// assert_eq!(options[0].position(), Some(&Nim::new([])));
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn position<G: Game + 'static>(&self) -> Option<&G> {
        match &self.unwrapped().0.kind {
            Kind::Position(position) => position.downcast(),
            _ => None,
        }
    }

    /// Whether it is built from a game that was marked [`as_form`](Self::as_form).
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert!((-AnyGame::from(1).as_form()).is_marked_as_form());
    /// ```
    #[doc(hidden)]
    pub fn is_marked_as_form(&self) -> bool {
        self.0.style == Style::Form
    }

    /// Whether it stands for its form and not for its value: it was
    /// marked [`as_form`](Self::as_form), or it has a tombstone.
    pub fn stands_for_form(&self) -> bool {
        !self.0.is_formless && (self.is_marked_as_form() || self.0.is_augmented)
    }

    /// Whether it is a value, a form or a graph that has been worked out, and so refers to no other
    /// game and to no ruleset.
    #[doc(hidden)]
    pub fn is_self_contained(&self) -> bool {
        let kind = &self.unwrapped().0.kind;
        matches!(
            kind,
            Kind::Value(_) | Kind::Form(_) | Kind::Graph(_) | Kind::Side(_) | Kind::Sides(_)
        )
    }

    /// The game inside any sums of one term, which only say how it is printed.
    pub(super) fn unwrapped(&self) -> &AnyGame {
        let mut game = self;
        while let Kind::Sum(terms) = &game.0.kind
            && let [only] = &terms[..]
        {
            game = only;
        }
        game
    }

    pub(super) fn new(kind: Kind) -> AnyGame {
        AnyGame::styled(kind, Style::Value)
    }

    pub(super) fn styled(kind: Kind, style: Style) -> AnyGame {
        AnyGame(Arc::new(Node::new(kind, style)))
    }

    /// The same game, [printed](Self::printed) as the form that it is and not as its value. So is
    /// all that is built from it.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// let sum: AnyGame = "* + *".parse()?;
    /// assert_eq!(sum.printed()?.to_string(), "0");
    /// assert_eq!(sum.as_form().printed()?.to_string(), "{*|*}");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn as_form(&self) -> AnyGame {
        self.at_least(Style::Form)
    }

    /// The same game, [printed](Self::printed) as its [`expression`](Self::expression): boards as
    /// boards, and sums as sums. What is built from it is printed as usual.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!("* + *".parse::<AnyGame>()?.as_typed().printed()?.to_string(), "* + *");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    #[doc(hidden)]
    pub fn as_typed(&self) -> AnyGame {
        self.worded(Wording::Typed)
    }

    pub(super) fn worded(&self, wording: Wording) -> AnyGame {
        let mut node = Node::new(Kind::Sum(vec![self.clone()]), Style::Value);
        node.wording = wording;
        AnyGame(Arc::new(node))
    }

    pub(super) fn at_least(&self, style: Style) -> AnyGame {
        match self.0.kind {
            _ if self.0.style >= style => self.clone(),
            Kind::Form(form) if self.0.origin.is_none() => AnyGame::styled(Kind::Form(form), style),
            _ => AnyGame::styled(Kind::Sum(vec![self.clone()]), style),
        }
    }

    /// `{left|right}`.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// let half = AnyGame::of_sets([0.into()], [1.into()]);
    /// assert_eq!(half.value()?.to_string(), "1/2");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    #[doc(alias = "ofSets")]
    pub fn of_sets(
        left: impl IntoIterator<Item = AnyGame>,
        right: impl IntoIterator<Item = AnyGame>,
    ) -> AnyGame {
        AnyGame::braces([Side::from_iter(left), Side::from_iter(right)])
    }

    /// The game with these sides, Left's first, which may have tombstones.
    pub fn braces(sides: [Side<AnyGame>; 2]) -> AnyGame {
        AnyGame::new(Kind::Braces(sides))
    }

    /// `+-(left)`: Right's options are the negatives of Left's.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!(AnyGame::switch(vec![2.into()]).value()?.to_string(), "+-2");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn switch(left: Vec<AnyGame>) -> AnyGame {
        let right = left.iter().map(AnyGame::negative).collect();
        AnyGame::braces([Side::from_iter(left), right])
    }

    /// The game with the players exchanged, as `-game` is.
    pub fn negative(&self) -> AnyGame {
        match &self.0.kind {
            Kind::Value(value) => {
                AnyGame::styled(Kind::Value(-*value), self.0.style).with_negated_origin(self)
            }
            Kind::Side(side) => {
                AnyGame::styled(Kind::Side(-*side), self.0.style).with_negated_origin(self)
            }
            _ => AnyGame::new(Kind::Negative(self.clone())),
        }
    }

    /// The disjunctive sum, as `+` and [`Iterator::sum`] give it.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!(AnyGame::sum(vec![1.into(), 2.into()]).value()?.to_string(), "3");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn sum(terms: Vec<AnyGame>) -> AnyGame {
        AnyGame::new(Kind::Sum(terms))
    }

    /// Conway's product. Unless both forms are numeric, it depends on more than their values.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// let half: AnyGame = "1/2".parse()?;
    /// assert_eq!(half.product(&half)?.value()?.to_string(), "1/4");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a factor has a tombstone, or no form.
    #[doc(alias = "ConwayProduct", alias = "mul")]
    pub fn product(&self, other: &AnyGame) -> Result<AnyGame> {
        Ok(AnyGame::new(Kind::Product(ordinary([self, other], "a product")?)))
    }

    /// `self : branch`, in which a move in `self` ends all play in `branch`.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// let star: AnyGame = "*".parse()?;
    /// assert_eq!(star.ordinal_sum(&1.into())?.value()?.to_string(), "^*");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If either has a tombstone, or no form.
    #[doc(alias = "OrdinalSum")]
    pub fn ordinal_sum(&self, branch: &AnyGame) -> Result<AnyGame> {
        Ok(AnyGame::new(Kind::OrdinalSum(ordinary([self, branch], "an ordinal sum")?)))
    }
}

fn ordinary(operands: [&AnyGame; 2], operation: &str) -> Result<[AnyGame; 2]> {
    if operands.iter().any(|game| game.0.is_augmented) {
        return Err(Error::domain(format!(
            "{operation} is not defined for a game with a tombstone"
        )));
    }
    Ok([operands[0].with_form()?.clone(), operands[1].with_form()?.clone()])
}

impl From<Value> for AnyGame {
    fn from(value: Value) -> AnyGame {
        AnyGame::new(Kind::Value(value))
    }
}

impl From<Dyadic> for AnyGame {
    fn from(number: Dyadic) -> AnyGame {
        Value::from(number).into()
    }
}

impl From<i32> for AnyGame {
    fn from(integer: i32) -> AnyGame {
        Dyadic::from(integer).into()
    }
}

impl From<Form> for AnyGame {
    fn from(form: Form) -> AnyGame {
        AugmentedForm::from(form).into()
    }
}

impl From<AugmentedForm> for AnyGame {
    fn from(form: AugmentedForm) -> AnyGame {
        AnyGame::new(Kind::Form(form))
    }
}

impl From<LoopyGame> for AnyGame {
    fn from(graph: LoopyGame) -> AnyGame {
        AnyGame::new(Kind::Graph(graph))
    }
}

impl From<LoopySide> for AnyGame {
    fn from(side: LoopySide) -> AnyGame {
        let short = side.to_stopper().and_then(|stopper| stopper.to_short());
        AnyGame::new(short.map_or(Kind::Side(side), Kind::Value))
    }
}

/// The simplest form of a stopper, or else a value with no form.
impl From<LoopyValue> for AnyGame {
    fn from(value: LoopyValue) -> AnyGame {
        match value.to_stopper() {
            Some(_) => value.onside().into(),
            None => AnyGame::new(Kind::Sides(value)),
        }
    }
}

impl From<Position> for AnyGame {
    fn from(position: Position) -> AnyGame {
        AnyGame::new(Kind::Position(position))
    }
}
