//! A position of any ruleset, with its type erased. Two are equal if they are equal positions of one
//! ruleset. Long work is done on the type itself, by the solver that its shelves keep for it.

mod hints;
mod typed;

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::ruleset::{Figure, MoveName};
use cgt_core::{AugmentedForm, Error, Game, Impartial, Outcome, Player, Ruleset, ShortGame};
use cgt_loopy::{LoopyGame, LoopyOutcome, LoopyValue};
use cgt_short::{Solver, Term, Value};
use itertools::Either;

use self::typed::AnyPosition;
use crate::Shelves;

/// What is known, before any play, of whether all play ends. A sum has the greatest of its terms'.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Short,
    /// Nothing was declared. Most games are short, so the methods for short games are tried first.
    Unknown,
    MayLoop,
}

#[derive(Clone)]
pub struct Position(Arc<dyn AnyPosition>);

struct Typed<G> {
    game: G,
    rules: Arc<Rules<G>>,
}

/// What a position hands on to its options.
struct Rules<G> {
    solver: Arc<Solver<G>>,
    shelves: Shelves,
    ending: Ending,
    is_dicotic: bool,
    expression: fn(&G) -> Option<String>,
    figure: fn(&G) -> Option<Figure>,
    move_names: MoveNames<G>,
    /// `None` for a short ruleset, so that the loopy theory is not compiled for its type.
    loopy: Option<LoopyMethods<G>>,
    impartial_version: Option<ImpartialVersion<G>>,
}

/// Makes the impartial version with a solver for its own type, which has to be compiled for that.
type ImpartialVersion<G> = fn(&G, &Shelves) -> Position;

/// As [`Ruleset::move_names`].
type MoveNames<G> = fn(&G, Player, &G) -> Vec<MoveName>;

struct LoopyMethods<G> {
    value: fn(&G) -> Result<LoopyValue, Error>,
    graph: fn(&G) -> Result<LoopyGame, Error>,
    outcome: fn(&G) -> Result<LoopyOutcome, Error>,
}

impl<G: Game> LoopyMethods<G> {
    const ALL: Self = LoopyMethods {
        value: LoopyValue::from_game,
        graph: LoopyGame::from_game,
        outcome: LoopyOutcome::from_game,
    };
}

impl Position {
    pub fn of_ruleset<G: Ruleset>(
        game: G,
        impartial_version: Option<ImpartialVersion<G>>,
        shelves: &Shelves,
    ) -> Position {
        let rules = Rules {
            solver: shelves.solver(),
            shelves: shelves.clone(),
            ending: match game.may_loop() {
                Some(true) => Ending::MayLoop,
                None if G::MAY_LOOP => Ending::Unknown,
                _ => Ending::Short,
            },
            is_dicotic: game.is_dicotic(),
            expression: |game: &G| Some(game.expression()),
            figure: G::figure,
            move_names: G::move_names,
            loopy: const { if G::MAY_LOOP { Some(LoopyMethods::ALL) } else { None } },
            impartial_version,
        };
        Position(Arc::new(Typed { game, rules: Arc::new(rules) }))
    }

    pub fn of_game<G: Game + Send + Sync + 'static>(
        game: G,
        expression: fn(&G) -> Option<String>,
        move_names: MoveNames<G>,
        shelves: &Shelves,
    ) -> Position {
        Position::without_figure(game, expression, move_names, shelves, Some(LoopyMethods::ALL))
    }

    pub fn of_short_game<G: ShortGame + Send + Sync + 'static>(
        game: G,
        shelves: &Shelves,
    ) -> Position {
        Position::without_figure(game, |_| None, |_, _, _| Vec::new(), shelves, None)
    }

    fn without_figure<G: Game + Send + Sync + 'static>(
        game: G,
        expression: fn(&G) -> Option<String>,
        move_names: MoveNames<G>,
        shelves: &Shelves,
        loopy: Option<LoopyMethods<G>>,
    ) -> Position {
        // Heaps and misère canonical forms are short, so a game that is described as such is too.
        let is_short =
            loopy.is_none() || game.nim_heaps().is_some() || game.description().is_some();
        let rules = Rules {
            solver: shelves.solver(),
            shelves: shelves.clone(),
            ending: if is_short { Ending::Short } else { Ending::Unknown },
            is_dicotic: false,
            expression,
            figure: |_| None,
            move_names,
            loopy,
            impartial_version: None,
        };
        Position(Arc::new(Typed { game, rules: Arc::new(rules) }))
    }

    /// The position in which either player may make the moves of both.
    pub fn impartial_version(&self) -> Position {
        fn inner(game: &Impartial<Either<Position, Interpreted>>) -> &Position {
            game.0.as_ref().left_or_else(|never| match *never {})
        }
        if let Some(typed) = self.0.typed_impartial_version() {
            typed
        } else if self.0.is_interpreted() {
            let game = Impartial(Either::Left(self.clone()));
            self.derived(
                game,
                |game| inner(game).impartial_text(),
                |game| inner(game).figure(),
                |game, _, option| inner(game).impartial_move_names(inner(option)),
            )
        } else {
            self.derived(
                Impartial(self.clone()),
                |game| game.0.impartial_text(),
                |game| game.0.figure(),
                |game, _, option| game.0.impartial_move_names(&option.0),
            )
        }
    }

    fn impartial_text(&self) -> Option<String> {
        Some(format!("impartial({})", self.expression()?))
    }

    fn impartial_move_names(&self, option: &Position) -> Vec<MoveName> {
        Impartial(self.clone()).names_by_mover(option, |player| self.move_names(player, option))
    }

    /// A short game that wraps this position. It has a solver of its own, since a solver on the
    /// shelves would hold positions that hold those shelves, and neither would ever be freed.
    fn derived<G: Game + Send + Sync + 'static>(
        &self,
        game: G,
        expression: fn(&G) -> Option<String>,
        figure: fn(&G) -> Option<Figure>,
        move_names: MoveNames<G>,
    ) -> Position {
        let (solver, shelves) = (self.shelves().unfiled_solver(), self.shelves().clone());
        let rules = Rules {
            solver,
            shelves,
            ending: self.ending(),
            is_dicotic: false,
            expression,
            figure,
            move_names,
            loopy: None,
            impartial_version: None,
        };
        Position(Arc::new(Typed { game, rules: Arc::new(rules) }))
    }

    pub fn downcast<G: 'static>(&self) -> Option<&G> {
        let any: &dyn Any = &*self.0;
        any.downcast_ref::<Typed<G>>().map(|typed| &typed.game)
    }

    pub fn form(&self) -> Result<AugmentedForm, Error> {
        AugmentedForm::from_game(self)
    }

    pub fn graph(&self) -> Result<LoopyGame, Error> {
        self.0.typed_graph().unwrap_or_else(|| LoopyGame::from_game(self))
    }

    pub fn loopy_value(&self) -> Result<LoopyValue, Error> {
        self.0.typed_loopy_value().unwrap_or_else(|| Ok(self.value()?.into()))
    }

    pub fn loopy_outcome(&self) -> Result<LoopyOutcome, Error> {
        self.0.typed_loopy_outcome().unwrap_or_else(|| Ok(self.graph()?.outcome()))
    }

    pub fn value(&self) -> Result<Value, Error> {
        self.0.value()
    }

    /// The values of its parts, if its solver has found them all.
    pub fn values_in_table(&self) -> Option<Vec<Value>> {
        self.normal_play_parts().map(|part| part.0.value_in_table()).collect()
    }

    /// Whether its ruleset promises that, to the end, one player can move just if the other can.
    pub fn is_dicotic(&self) -> bool {
        self.0.is_dicotic() || self.is_impartial()
    }

    /// The position as a term of a sum, in the search for who wins.
    pub fn term(&self) -> Term<'_> {
        let term = self.0.term();
        if self.ending() == Ending::Short { term.assume_short() } else { term }
    }

    /// Whether it is interpreted and may fall apart, so that listing the moves of each part once saves much.
    pub fn has_costly_parts(&self) -> bool {
        self.0.is_interpreted() && self.0.pays_to_split() != Some(false)
    }

    /// Who wins in misère play, by the search of a whole position.
    pub fn misere_outcome(&self) -> Result<Outcome, Error> {
        self.0.misere_outcome()
    }

    pub fn shelves(&self) -> &Shelves {
        self.0.shelves()
    }

    pub fn ending(&self) -> Ending {
        self.0.ending()
    }

    /// What to type for the position, if its ruleset says.
    pub fn expression(&self) -> Option<String> {
        self.0.expression()
    }

    pub fn figure(&self) -> Option<Figure> {
        self.0.figure()
    }

    /// What people call the move of `player` to `option`, if its ruleset says.
    pub fn move_names(&self, player: Player, option: &Position) -> Vec<MoveName> {
        self.0.move_names(player, option)
    }
}

/// A game with no positions, which lends its constants to an `Either`. The constants of a ruleset
/// are erased with its type, and this puts them back.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Interpreted {}

impl Game for Interpreted {
    const HAS_COSTLY_MOVES: bool = true;
    const STAYS_ON_THREAD: bool = true;

    fn moves(&self, _: Player) -> impl Iterator<Item = Self> {
        std::iter::empty()
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash_into(state);
    }
}
