//! A position of any ruleset, with the solver that its ruleset shares across statements.

use std::any::{Any, TypeId};
use std::fmt::Display;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{AugmentedForm, Error, Game, Player, Signed};
use cgt_loopy::{LoopyGame, LoopyValue};
use cgt_short::{Solver, Value};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

/// What the calculator needs to know of a ruleset, beyond its moves.
pub(crate) trait Ruleset: Game + Display + Send + Sync + 'static {
    /// The function that reads a position as it is displayed.
    const FUNCTION: &'static str;
    const MAY_LOOP: bool = false;

    /// An expression for the position.
    fn expression(&self) -> String {
        format!("{}(\"{self}\")", Self::FUNCTION)
    }

    fn value(&self, solver: &Solver<Self>) -> Result<Value, Error> {
        solver.par_value(self)
    }
}

/// One solver for each ruleset that has been used.
#[derive(Default)]
pub(crate) struct Solvers(Mutex<FxHashMap<TypeId, Arc<dyn AnySolver>>>);

trait AnySolver: Any + Send + Sync {
    fn clear(&self);
}

impl<G: Ruleset> AnySolver for Solver<G> {
    fn clear(&self) {
        Solver::clear(self);
    }
}

impl Solvers {
    pub(crate) fn position<G: Ruleset>(&self, game: G) -> Position {
        let mut solvers = self.0.lock();
        let solver: Arc<dyn Any + Send + Sync> = solvers
            .entry(TypeId::of::<G>())
            .or_insert_with(|| Arc::new(Solver::<G>::new()))
            .clone();
        let solver = solver.downcast().expect("a solver is filed under the type of its game");
        Position(Arc::new(Solvable { game, solver }))
    }

    /// Gives the memory of all tables back.
    pub(crate) fn clear(&self) {
        self.0.lock().values().for_each(|solver| solver.clear());
    }
}

#[derive(Clone)]
pub(crate) struct Position(Arc<dyn AnyPosition>);

struct Solvable<G> {
    game: G,
    solver: Arc<Solver<G>>,
}

type Positions<'p> = Box<dyn Iterator<Item = Position> + 'p>;

/// [`Game`] and [`Ruleset`] with the type erased. Long work is done on the type itself.
pub(crate) trait AnyPosition: Any + Send + Sync {
    fn options(&self, player: Player) -> Positions<'_>;
    fn components(&self) -> Positions<'_>;
    fn standard(&self) -> Signed<Position>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn hash_into(&self, state: &mut dyn Hasher);
    fn may_loop(&self) -> bool;
    fn expression(&self) -> String;
    fn value(&self) -> Result<Value, Error>;
    fn loopy_value(&self) -> Result<LoopyValue, Error>;
    fn form(&self) -> Result<AugmentedForm, Error>;
    fn graph(&self) -> Result<LoopyGame, Error>;
}

impl<G: Ruleset> Solvable<G> {
    fn with(&self, game: G) -> Position {
        Position(Arc::new(Solvable { game, solver: self.solver.clone() }))
    }
}

impl<G: Ruleset> AnyPosition for Solvable<G> {
    fn options(&self, player: Player) -> Positions<'_> {
        Box::new(self.game.moves(player).map(|option| self.with(option)))
    }

    fn components(&self) -> Positions<'_> {
        Box::new(self.game.parts().map(|part| self.with(part)))
    }

    fn standard(&self) -> Signed<Position> {
        self.game.representative().map(|game| self.with(game))
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.game == other.game)
    }

    fn hash_into(&self, mut state: &mut dyn Hasher) {
        self.game.hash(&mut state);
    }

    fn may_loop(&self) -> bool {
        G::MAY_LOOP
    }

    fn expression(&self) -> String {
        self.game.expression()
    }

    fn value(&self) -> Result<Value, Error> {
        self.game.value(&self.solver)
    }

    fn loopy_value(&self) -> Result<LoopyValue, Error> {
        LoopyValue::from_game(&self.game)
    }

    fn form(&self) -> Result<AugmentedForm, Error> {
        AugmentedForm::from_game(&self.game)
    }

    fn graph(&self) -> Result<LoopyGame, Error> {
        LoopyGame::from_game(&self.game)
    }
}

impl std::ops::Deref for Position {
    type Target = dyn AnyPosition;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl Game for Position {
    fn moves(&self, player: Player) -> impl Iterator<Item = Position> {
        self.options(player)
    }

    fn parts(&self) -> impl Iterator<Item = Position> {
        self.components()
    }

    fn representative(&self) -> Signed<Position> {
        self.standard()
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.equals(&*other.0)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash_into(state);
    }
}
