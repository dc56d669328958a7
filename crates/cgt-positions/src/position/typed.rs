//! All that is compiled once for each ruleset: its methods, behind a trait that needs no type.

use std::any::Any;
use std::hash::Hasher;
use std::sync::Arc;

use cgt_core::ruleset::{Figure, MoveName};
use cgt_core::{Description, Error, Game, KnownValue, Outcome, Player, Signed};
use cgt_loopy::{LoopyGame, LoopyOutcome, LoopyValue};
use cgt_short::{Term, Value};

use super::{Ending, Position, Typed};
use crate::Shelves;

/// The `next` of an iterator. Less is compiled for a closure than for a `dyn Iterator`.
type Next<'p> = Box<dyn FnMut() -> Option<Position> + 'p>;

/// [`Game`] and [`Ruleset`], as methods that need no type. Each is compiled for every ruleset, so
/// whatever can be done without the type is a method of [`Position`].
pub(super) trait AnyPosition: Any + Send + Sync {
    fn moves(&self, player: Player) -> Next<'_>;
    fn parts(&self) -> Next<'_>;
    fn normal_play_parts(&self) -> Next<'_>;
    fn representative(&self) -> Signed<Position>;
    fn moves_to_nim_value(&self, nim_value: u64) -> Option<Next<'_>>;
    fn has_tombstone(&self, player: Player) -> bool;
    fn is_impartial(&self) -> bool;
    fn known_strides(&self) -> Option<[usize; 2]>;
    fn computed_value(&self) -> Option<Result<KnownValue, Error>>;
    fn known_outcome(&self) -> Option<Outcome>;
    fn known_misere_outcome(&self) -> Option<Outcome>;
    fn nim_heaps(&self) -> Option<Vec<u64>>;
    fn description(&self) -> Option<Description>;
    /// Whether the ruleset has costly moves, or must stay on its thread.
    fn is_interpreted(&self) -> bool;
    fn pays_to_split(&self) -> Option<bool>;
    fn equals(&self, other: &dyn Any) -> bool;
    fn hash_into(&self, state: &mut dyn Hasher);
    fn shelves(&self) -> &Shelves;
    fn ending(&self) -> Ending;
    fn expression(&self) -> Option<String>;
    fn figure(&self) -> Option<Figure>;
    fn move_names(&self, player: Player, option: &Position) -> Vec<MoveName>;
    fn value(&self) -> Result<Value, Error>;
    fn value_in_table(&self) -> Option<Value>;
    fn is_dicotic(&self) -> bool;
    fn term(&self) -> Term<'_>;
    fn misere_outcome(&self) -> Result<Outcome, Error>;
    fn typed_loopy_value(&self) -> Option<Result<LoopyValue, Error>>;
    fn typed_graph(&self) -> Option<Result<LoopyGame, Error>>;
    fn typed_loopy_outcome(&self) -> Option<Result<LoopyOutcome, Error>>;
    fn typed_impartial_version(&self) -> Option<Position>;
}

impl<G: Game + Send + Sync + 'static> Typed<G> {
    #[inline(never)]
    fn with(&self, game: G) -> Position {
        Position(Arc::new(Typed { game, rules: self.rules.clone() }))
    }

    fn each<'p>(&'p self, mut games: impl Iterator<Item = G> + 'p) -> Next<'p> {
        Box::new(move || Some(self.with(games.next()?)))
    }
}

impl<G: Game + Send + Sync + 'static> AnyPosition for Typed<G> {
    fn moves(&self, player: Player) -> Next<'_> {
        self.each(self.game.moves(player))
    }

    fn parts(&self) -> Next<'_> {
        self.each(self.game.parts())
    }

    fn normal_play_parts(&self) -> Next<'_> {
        self.each(self.game.normal_play_parts())
    }

    fn representative(&self) -> Signed<Position> {
        self.game.representative().map(|game| self.with(game))
    }

    fn moves_to_nim_value(&self, nim_value: u64) -> Option<Next<'_>> {
        Some(self.each(self.game.moves_to_nim_value(nim_value)?.into_iter()))
    }

    fn has_tombstone(&self, player: Player) -> bool {
        self.game.has_tombstone(player)
    }

    fn is_impartial(&self) -> bool {
        self.game.is_impartial()
    }

    fn known_strides(&self) -> Option<[usize; 2]> {
        self.game.known_strides()
    }

    fn computed_value(&self) -> Option<Result<KnownValue, Error>> {
        self.game.computed_value()
    }

    fn known_outcome(&self) -> Option<Outcome> {
        self.game.known_outcome()
    }

    fn known_misere_outcome(&self) -> Option<Outcome> {
        self.game.known_misere_outcome()
    }

    fn nim_heaps(&self) -> Option<Vec<u64>> {
        self.game.nim_heaps()
    }

    fn description(&self) -> Option<Description> {
        self.game.description()
    }

    fn is_interpreted(&self) -> bool {
        G::HAS_COSTLY_MOVES || G::STAYS_ON_THREAD
    }

    fn pays_to_split(&self) -> Option<bool> {
        self.game.pays_to_split()
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.game == other.game)
    }

    fn hash_into(&self, mut state: &mut dyn Hasher) {
        self.game.hash(&mut state);
    }

    fn shelves(&self) -> &Shelves {
        &self.rules.shelves
    }

    fn ending(&self) -> Ending {
        self.rules.ending
    }

    fn expression(&self) -> Option<String> {
        (self.rules.expression)(&self.game)
    }

    fn figure(&self) -> Option<Figure> {
        (self.rules.figure)(&self.game)
    }

    fn move_names(&self, player: Player, option: &Position) -> Vec<MoveName> {
        let Some(option) = option.downcast() else { return Vec::new() };
        (self.rules.move_names)(&self.game, player, option)
    }

    fn value(&self) -> Result<Value, Error> {
        self.rules.solver.par_value(&self.game)
    }

    fn value_in_table(&self) -> Option<Value> {
        self.rules.solver.value_in_table(&self.game)
    }

    fn is_dicotic(&self) -> bool {
        self.rules.is_dicotic
    }

    fn term(&self) -> Term<'_> {
        self.rules.solver.term(&self.game)
    }

    fn misere_outcome(&self) -> Result<Outcome, Error> {
        self.rules.solver.par_misere_outcome(&self.game)
    }

    fn typed_loopy_value(&self) -> Option<Result<LoopyValue, Error>> {
        Some((self.rules.loopy.as_ref()?.value)(&self.game))
    }

    fn typed_graph(&self) -> Option<Result<LoopyGame, Error>> {
        Some((self.rules.loopy.as_ref()?.graph)(&self.game))
    }

    fn typed_loopy_outcome(&self) -> Option<Result<LoopyOutcome, Error>> {
        Some((self.rules.loopy.as_ref()?.outcome)(&self.game))
    }

    fn typed_impartial_version(&self) -> Option<Position> {
        Some(self.rules.impartial_version?(&self.game, &self.rules.shelves))
    }
}
