//! The owner of all that is remembered from one question to the next.

use std::fmt::{self, Debug, Formatter};

use cgt_core::ruleset::MoveName;
use cgt_core::{Budget, Game, Impartial, Player, Ruleset};
use cgt_positions::{Position, Shelves};

use crate::AnyGame;

/// What has been found out about positions, heaps and universes. Games that come from the same
/// tables share it. Clones are the same tables, and their memory goes with the last game.
///
/// ```
/// use cgt_games::{Tables, rulesets::Domineering};
///
/// let tables = Tables::new();
/// let values = (1..5).map(|n| tables.position(Domineering::new(2, n)?).value());
/// assert_eq!(values.last().unwrap()?.to_string(), "Miny(2)");
/// # Ok::<(), cgt_games::Error>(())
/// ```
#[derive(Clone)]
pub struct Tables(pub(crate) Shelves);

impl Tables {
    /// Empty tables, which draw on the [current budget](Budget::current).
    pub fn new() -> Tables {
        Tables(Shelves::new())
    }

    pub(crate) fn of(position: &Position) -> Tables {
        Tables(position.shelves().clone())
    }

    /// What bounds these tables, and [empties](Budget::clear) them.
    ///
    /// ```
    /// use cgt_games::{Budget, Tables, rulesets::Cram};
    ///
    /// let tables = Budget::new(1 << 20).apply(Tables::new);
    /// let board = tables.position(Cram::new(2, 5)?);
    /// assert_eq!(board.value()?.to_string(), "*");
    /// tables.budget().clear();
    /// assert_eq!(tables.budget().held(), 0);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn budget(&self) -> &Budget {
        self.0.budget()
    }

    /// A position of a ruleset, which gives it its text and its picture.
    pub fn position<G: Ruleset>(&self, position: G) -> AnyGame {
        Position::of_ruleset(position, None, &self.0).into()
    }

    /// As [`position`](Self::position), but a second solver is compiled, for the ruleset's
    /// [impartial version](AnyGame::impartial_version). That then works on the ruleset's own type.
    pub fn position_with_impartial_solver<G: Ruleset>(&self, position: G) -> AnyGame {
        let impartial_version = |game: &G, shelves: &Shelves| {
            Position::of_ruleset(Impartial(game.clone()), None, shelves)
        };
        Position::of_ruleset(position, Some(impartial_version), &self.0).into()
    }

    /// A position of any game. Whether play loops is found out when that matters.
    pub fn game<G: Game + Send + Sync + 'static>(&self, position: G) -> AnyGame {
        self.named_game(position, |_| None)
    }

    /// As [`game`](Self::game), but where moves are shown, a position is written as its `name`.
    ///
    /// ```
    /// use cgt_games::{Tables, rulesets::Nim};
    ///
    /// let heap = Tables::new().named_game(Nim::new([2]), |_| Some("heap".into()));
    /// assert_eq!((&heap + &heap).expression(99)?, "heap + heap");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn named_game<G: Game + Send + Sync + 'static>(
        &self,
        position: G,
        name: fn(&G) -> Option<String>,
    ) -> AnyGame {
        self.game_with_move_names(position, name, |_, _, _| Vec::new())
    }

    /// As [`named_game`](Self::named_game), with names for the moves too, which are given as by
    /// [`Ruleset::move_names`].
    ///
    /// ```
    /// use cgt_games::{Player, Tables, proof::Match, proof::Convention};
    /// use cgt_games::{ruleset::MoveName, rulesets::Nim};
    ///
    /// let take = |_: &Nim, _, _: &Nim| vec![MoveName::new("take it", [])];
    /// let heap = Tables::new().game_with_move_names(Nim::new([1]), |_| None, take);
    /// let game = Match::new(&heap, Convention::Normal, Player::Left, Player::Left)?;
    /// assert!(game.to_string().contains("take it"));
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn game_with_move_names<G: Game + Send + Sync + 'static>(
        &self,
        position: G,
        name: fn(&G) -> Option<String>,
        move_names: fn(&G, Player, &G) -> Vec<MoveName>,
    ) -> AnyGame {
        Position::of_game(position, name, move_names, &self.0).into()
    }

    /// Lends `work` a table of type `T`, which is kept for the next call. Work that unwinds at a
    /// limit takes the table with it. No lock is held meanwhile: a second thread gets its own.
    ///
    /// ```
    /// let tables = cgt_games::Tables::new();
    /// tables.lend(|seen: &mut Vec<u8>| seen.push(7));
    /// assert_eq!(tables.lend(|seen: &mut Vec<u8>| seen.clone()), [7]);
    /// ```
    #[doc(hidden)]
    pub fn lend<T: Default + Send + 'static, R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        self.0.lend(work)
    }
}

impl Default for Tables {
    fn default() -> Tables {
        Tables::new()
    }
}

impl Debug for Tables {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").field("budget", self.budget()).finish_non_exhaustive()
    }
}
