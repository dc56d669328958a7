//! Who wins in misère play: a player wins going first if their side is end-like, or if they can
//! move to where the opponent loses going first.
//!
//! A position is searched as the multiset of its parts, so a sum is never built, and the order of
//! its terms and the choice among equal ones cost nothing. No part is ever simplified or
//! cancelled, since that is sound only within a universe.

mod digest;
mod parts;

use std::collections::hash_map::Entry;

use cgt_core::arrange::Arrange;
use cgt_core::{Game, Outcome, limits};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::Error;
use crate::strides::{both_strides_of_sum, parts_of};
use digest::Key;
use parts::{Multiset, Parts};

/// How many options of a lone part are ranked at a time.
const BATCH: usize = 64;
/// No form is built, so the limit on positions only serves to stop lines of play longer than this.
const ORDINARY_LINE: usize = 10_000;

/// Who wins `game` in misère play.
///
/// The search stops at the first winning move, and uses the game's [parts](Game::parts) and
/// [symmetries](Game::representative). It may thus succeed on a game that is not short, and what
/// it returns is then right as well.
///
/// # Errors
/// If the search returns to a position. Also if a line of play or a
/// list of options seems endless, and is longer than the [limit](limits::bounded) on positions.
///
/// # Example
/// ```
/// use cgt_misere::{Form, Outcome, misere_outcome};
///
/// assert_eq!(misere_outcome(&Form::ZERO)?, Outcome::N);
/// assert_eq!(misere_outcome(&Form::star())?, Outcome::P);
/// # Ok::<(), cgt_misere::Error>(())
/// ```
#[doc(alias = "MisereOutcome")]
pub fn misere_outcome<G: Game>(game: &G) -> Result<Outcome, Error> {
    misere_outcome_of_sum([game.clone()])
}

/// Who wins the sum of `terms` in misère play. The sum is not built. If a part
/// [knows its strides](Game::known_strides), and all the others have both, it is not searched either.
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
        let parts = parts_of(terms);
        if parts.iter().any(|part| part.known_strides().is_some())
            && let Some(strides) = both_strides_of_sum(&parts)
        {
            return Ok(Outcome::from_wins_first(|player| strides[player] <= strides[-player]));
        }
        Search::default().outcome(parts)
    })?
}

/// Right's turn is searched as Left's in the negative, so that the two share their entries.
pub(crate) struct Search<G> {
    parts: Parts<G>,
    /// Whether Left wins going first. `None` marks the line of play that is being followed.
    table: FxHashMap<Key, Option<bool>>,
}

impl<G> Default for Search<G> {
    fn default() -> Self {
        Search { parts: Parts::default(), table: FxHashMap::default() }
    }
}

impl<G: Game> Search<G> {
    /// After an error or a limit, the search is of no more use.
    pub(crate) fn outcome(&mut self, terms: impl IntoIterator<Item = G>) -> Result<Outcome, Error> {
        let sum = self.parts.of_sum(terms);
        let wins = [self.left_wins(&sum, 1)?, self.left_wins(&-sum, 1)?];
        Ok(Outcome::from_wins_first(|player| wins[player]))
    }

    fn left_wins(&mut self, sum: &Multiset, depth: usize) -> Result<bool, Error> {
        if sum.distinct().all(|part| self.parts.is_left_end_like(part)) {
            return Ok(true);
        }
        let key = self.parts.digest(sum).key();
        limits::before_growth::<(Key, bool)>(self.table.len(), self.table.capacity());
        match self.table.entry(key) {
            Entry::Occupied(known) => return known.get().ok_or_else(Error::loopy),
            Entry::Vacant(place) => place.insert(None),
        };
        if depth > ORDINARY_LINE {
            limits::check_positions(depth);
        }
        let wins = limits::descend(|| self.has_good_move(sum, depth))?;
        self.table.insert(key, Some(wins));
        Ok(wins)
    }

    fn has_good_move(&mut self, sum: &Multiset, depth: usize) -> Result<bool, Error> {
        let &[(part, 1)] = sum.counts() else { return self.has_good_move_in_sum(sum, depth) };
        // A lone part is searched once, so its options are not kept, and may be endless.
        let game = self.parts.game(part).clone();
        for batch in &limits::listed(game.moves(part.role_of_left())).chunks(BATCH) {
            let mut options: Vec<_> =
                batch.map(|option| -self.parts.of_option(part, option)).collect();
            if options.iter().any(|sum| self.known(self.parts.digest(sum).key()) == Some(false)) {
                return Ok(true);
            }
            options.arrange_by_key(|sum| self.parts.digest(sum).moves);
            for option in options {
                if !self.left_wins(&option, depth + 1)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Each option is looked up by its key, and is only built if it has to be searched.
    fn has_good_move_in_sum(&mut self, sum: &Multiset, depth: usize) -> Result<bool, Error> {
        let (whole, mut open) = (self.parts.digest(sum), SmallVec::<[_; 16]>::new());
        for part in sum.distinct() {
            let rest = whole.without(self.parts.digest_of_part(part));
            for index in self.parts.left_options(part) {
                limits::checkpoint();
                let next = -rest.with(self.parts.option(index).1);
                match self.known(next.key()) {
                    Some(false) => return Ok(true),
                    Some(true) => {}
                    None => open.push((next.moves, part, index)),
                }
            }
        }
        // The smallest come first, as they are settled soonest.
        open.arrange_by_key(|&(moves, ..)| moves);
        for (_, part, index) in open {
            if !self.left_wins(&-sum.replacing(part, &self.parts.option(index).0), depth + 1)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn known(&self, key: Key) -> Option<bool> {
        *self.table.get(&key)?
    }
}
