//! Who wins in misère play: a player wins going first if their side is end-like, or if they can
//! move to where the opponent loses going first.
//!
//! A position is searched as the multiset of its parts, so a sum is never built, and the order of
//! its terms and the choice among equal ones cost nothing. No part is ever simplified or
//! cancelled, since that is sound only within a universe.

mod parts;

use cgt_core::{Game, Outcome, limits};
use rustc_hash::FxHashMap;

use crate::Error;
pub(crate) use parts::counted;
use parts::{Multiset, PartId, Parts};

/// Who wins `game` in misère play.
///
/// The search stops at the first winning move, and uses the game's [parts](Game::parts) and
/// [symmetries](Game::representative). It may thus succeed on a game that is not short, and what
/// it returns is then right as well.
///
/// # Errors
/// [`Error::Loopy`] if the search returns to a position. [`Error::Limit`] if a line of play or a
/// list of options is longer than the [limit](limits::bounded) on positions.
///
/// # Example
/// ```
/// use cgt_misere::{Form, Outcome, misere_outcome};
///
/// assert_eq!(misere_outcome(&Form::ZERO)?, Outcome::N);
/// assert_eq!(misere_outcome(&Form::star())?, Outcome::P);
/// # Ok::<(), cgt_misere::Error>(())
/// ```
pub fn misere_outcome<G: Game>(game: &G) -> Result<Outcome, Error> {
    misere_outcome_of_sum([game.clone()])
}

/// Who wins the sum of `terms` in misère play. The sum is not built.
///
/// # Errors
/// As for [`misere_outcome`].
///
/// # Example
/// ```
/// use cgt_misere::{Form, Outcome, misere_outcome_of_sum};
///
/// assert_eq!(misere_outcome_of_sum([Form::nimber(2)?; 100])?, Outcome::P);
/// # Ok::<(), cgt_misere::Error>(())
/// ```
pub fn misere_outcome_of_sum<G: Game>(
    terms: impl IntoIterator<Item = G>,
) -> Result<Outcome, Error> {
    limits::bounded(|| {
        let mut search = Search { parts: Parts::default(), table: FxHashMap::default() };
        let sum = search.parts.of_sum(terms);
        let wins = [search.left_wins(sum.clone(), 1)?, search.left_wins(-sum, 1)?];
        Ok(Outcome::from_wins_first(|player| wins[player]))
    })?
}

/// Right's turn is searched as Left's in the negative, so that the two share their entries.
struct Search<G> {
    parts: Parts<G>,
    /// Whether Left wins going first. `None` marks the line of play that is being followed.
    table: FxHashMap<Multiset, Option<bool>>,
}

impl<G: Game> Search<G> {
    fn left_wins(&mut self, sum: Multiset, depth: usize) -> Result<bool, Error> {
        if sum.distinct().all(|part| self.parts.is_left_end_like(part)) {
            return Ok(true);
        }
        if let Some(known) = self.table.get(&sum) {
            return known.ok_or(Error::Loopy);
        }
        limits::check_positions(depth);
        limits::before_growth::<(Multiset, bool)>(self.table.len(), self.table.capacity());
        self.table.insert(sum.clone(), None);
        let wins = limits::descend(|| match sum.only_part() {
            Some(part) => self.has_good_move_in_part(part, depth),
            None => self.has_good_move_in_sum(&sum, depth),
        })?;
        self.table.insert(sum, Some(wins));
        Ok(wins)
    }

    /// A lone part is searched once, so its options are not kept, and may be endless.
    fn has_good_move_in_part(&mut self, part: PartId, depth: usize) -> Result<bool, Error> {
        let game = self.parts.game(part).clone();
        for option in counted(game.moves(part.role_of_left())) {
            let option = self.parts.of_option(part, option);
            if !self.left_wins(-option, depth + 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn has_good_move_in_sum(&mut self, sum: &Multiset, depth: usize) -> Result<bool, Error> {
        for part in sum.distinct() {
            for index in self.parts.left_options(part) {
                let option = sum.replacing(part, self.parts.option(index));
                if !self.left_wins(-option, depth + 1)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
