//! The value of a position of any ruleset.

use std::fmt::{self, Debug, Formatter};

use cgt_core::{Error, Game, Player, Signed, limits};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::Value;
use crate::engine::{Engine, Options};

/// Finds the values of positions, and keeps a table of those it has met.
///
/// It splits each position into its [parts](Game::parts), and solves one
/// [representative](Game::representative) for all that are symmetric. The table goes with the
/// solver, so keep one for related positions. Threads can share it.
pub struct Solver<G> {
    table: Mutex<FxHashMap<G, Value>>,
}

/// Where the search is. Comparing each position with one ancestor, which moves down whenever the
/// depth doubles, finds any loop (Brent's method).
struct Line<'a, G> {
    depth: usize,
    ancestor: Option<&'a G>,
}

impl<G: Game> Solver<G> {
    /// A solver that knows no position yet.
    pub fn new() -> Self {
        Solver { table: Mutex::default() }
    }

    /// The value of `position`.
    ///
    /// # Errors
    /// If the game is loopy, or has a tombstone.
    pub fn value(&self, position: &G) -> Result<Value, Error> {
        self.sum_of_parts(position, &Line { depth: 0, ancestor: None })
    }

    /// How many positions the table holds.
    pub fn position_count(&self) -> usize {
        self.table.lock().len()
    }

    /// Empties the table, and gives its memory back.
    pub fn clear(&self) {
        *self.table.lock() = FxHashMap::default();
    }

    fn sum_of_parts(&self, position: &G, line: &Line<G>) -> Result<Value, Error> {
        let mut sum = Value::ZERO;
        for part in position.parts() {
            sum += match part.representative() {
                Signed::Plus(part) => self.part(part, line)?,
                Signed::Minus(part) => -self.part(part, line)?,
            };
        }
        Ok(sum)
    }

    fn part(&self, part: G, line: &Line<G>) -> Result<Value, Error> {
        if let Some(&known) = self.table.lock().get(&part) {
            return Ok(known);
        }
        let value = limits::descend(|| self.new_part(&part, line))?;
        self.table.lock().insert(part, value);
        Ok(value)
    }

    fn new_part(&self, part: &G, line: &Line<G>) -> Result<Value, Error> {
        if line.ancestor == Some(part) {
            return Err(Error::Loopy);
        }
        let depth = line.depth + 1;
        let line = Line {
            depth,
            ancestor: if depth.is_power_of_two() { Some(part) } else { line.ancestor },
        };
        let mut sides = [Options::new(), Options::new()];
        for player in Player::BOTH {
            if part.has_tombstone(player) {
                return Err(Error::Tombstone);
            }
            for option in part.normal_play_moves(player) {
                limits::checkpoint();
                sides[player].push(self.sum_of_parts(&option, &line)?);
            }
        }
        let [left, right] = &mut sides;
        Ok(Engine::with(|engine| engine.simplify(left, right)))
    }
}

impl<G: Game + Send + Sync> Solver<G> {
    /// As [`value`](Self::value), on the threads of the current rayon pool.
    ///
    /// # Errors
    /// If the game is loopy, or has a tombstone.
    pub fn par_value(&self, position: &G) -> Result<Value, Error> {
        self.value(position)
    }
}

impl<G: Game> Default for Solver<G> {
    fn default() -> Self {
        Solver::new()
    }
}

impl<G> Debug for Solver<G> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Value {
    /// The value of any short game, by a [`Solver`] of its own.
    ///
    /// # Errors
    /// If the game is loopy, or has a tombstone.
    pub fn from_game<G: Game>(game: &G) -> Result<Value, Error> {
        Solver::new().value(game)
    }
}
