//! When a value is sought, by which method, and for how long. Nothing here can change an answer.
//!
//! The *plain method* finds the values of all options. Guessing meets far fewer positions, but may
//! search each several times. So guessing is the slower method where there are few positions anyway,
//! or where most guesses are wrong. That only shows on the way, so the work goes in rounds of growing
//! length, and the [`Evidence`] decides whether the plain method gets a turn in the next round. Both
//! methods fill one table, so the work of each helps the other.

use std::ops::AddAssign;

use cgt_core::Player;

use super::rules::Place;
use super::sum::Sum;
use super::{Halt, Search, tuning};
use crate::Value;

/// How to find a value, by the number of unsolved pieces among the options.
#[derive(Clone, Copy)]
pub(super) struct Method {
    /// With at most this many, the plain method solves them all.
    pub few_unsolved: usize,
    /// With more than this many, a [simple value](super::stops) is tried before any other guess.
    pub many_unsolved: usize,
}

impl Method {
    const PLAIN: Method = Method { few_unsolved: usize::MAX, many_unsolved: usize::MAX };
    /// Where a position with few options is small.
    pub(super) const BROAD: Method =
        Method { few_unsolved: tuning::FEW_UNSOLVED, many_unsolved: tuning::MANY_UNSOLVED };
    /// Where even large positions have few options. It needs the ruleset's estimates to pay.
    const NARROW: Method = Method { few_unsolved: 1, many_unsolved: 1 };

    #[inline]
    pub(super) fn may_guess(self) -> bool {
        self.few_unsolved < usize::MAX
    }
}

/// How guessing and proving has fared with one ruleset.
#[derive(Clone, Copy, Default)]
pub(crate) struct Evidence {
    /// The sums that had to be searched.
    searches: u64,
    /// The searches that met a part for the first time.
    first_searches: u64,
    /// Of the options of such parts, how many were new too, and how many had been met.
    options: [u64; 2],
    pub(super) guesses: u64,
    /// The options that changed a guess.
    pub(super) corrections: u64,
    /// How many values have been sought of parts with few moves.
    narrow_games: u64,
}

impl Evidence {
    #[inline]
    pub(super) fn count_search(&mut self, has_new_part: bool) {
        self.searches += 1;
        self.first_searches += u64::from(has_new_part);
    }

    #[inline]
    pub(super) fn count_option(&mut self, has_been_met: bool) {
        self.options[usize::from(has_been_met)] += 1;
    }

    fn is_against_guessing(&self) -> bool {
        self.waste() - self.searches as f64 / tuning::SEARCHES_PER_WASTE > tuning::MOST_WASTE
    }

    /// The product of the searches for each part, the corrections for each guess, and the odds that an
    /// option has been met before. Until much has been seen, they are taken to be 1, a third and 3.
    fn waste(&self) -> f64 {
        let ratio = |above: u64, below: u64| above as f64 / below as f64;
        ratio(self.searches + 100, self.first_searches + 100)
            * ratio(self.corrections + 5, self.guesses + 15)
            * ratio(self.options[1] + 300, self.options[0] + 100)
    }
}

impl AddAssign for Evidence {
    fn add_assign(&mut self, other: Evidence) {
        self.searches += other.searches;
        self.first_searches += other.first_searches;
        self.options = [0, 1].map(|kind| self.options[kind] + other.options[kind]);
        self.guesses += other.guesses;
        self.corrections += other.corrections;
        self.narrow_games += other.narrow_games;
    }
}

impl Search<'_> {
    /// The value of a part of the position that was asked about.
    pub(super) fn value_by_best_method(&mut self, place: &Place) -> Result<Value, Halt> {
        let has_estimates = self.has_estimates(place);
        let is_narrow = has_estimates
            && self.count_all_moves(place) <= tuning::FEW_UNSOLVED
            && !self.try_as_small_game(place)?;
        let method = if is_narrow { Method::NARROW } else { Method::BROAD };
        self.in_rounds(place, has_estimates, &mut |search| search.value_by(method, place))
    }

    fn try_as_small_game(&mut self, place: &Place) -> Result<bool, Halt> {
        let games = {
            let mut evidence = self.terms[place.rules].source.shared().evidence.lock();
            evidence.narrow_games += 1;
            evidence.narrow_games
        };
        self.try_plainly(place, tuning::STEPS_OF_A_SMALL_GAME * tuning::MOST_SMALL_GAMES.min(games))
    }

    pub(super) fn has_estimates(&self, place: &Place) -> bool {
        self.rules[place.rules].estimate(place.slot, Player::Left).is_some()
    }

    fn value_by(&mut self, method: Method, place: &Place) -> Result<Value, Halt> {
        if let Some(value) = self.value_in_table(place) {
            return Ok(value);
        }
        let outer = std::mem::replace(&mut self.method, method);
        let value = self.value(place);
        self.method = outer;
        value
    }

    /// Takes turns between `work`, which may guess and must be quick once the value of `place` is
    /// known, and finding that value the plain way.
    pub(super) fn in_rounds<T>(
        &mut self,
        place: &Place,
        has_estimates: bool,
        work: &mut dyn FnMut(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let shared = self.terms[place.rules].source.shared();
        // Without estimates, guessing does not pay on a small game.
        if !has_estimates && !self.try_plainly(place, 2 * tuning::FIRST_ROUND)? {
            let moves = self.count_all_moves(place) as u64;
            self.try_plainly(
                place,
                moves.saturating_pow(2).saturating_mul(tuning::STEPS_OF_A_HEAP),
            )?;
        }
        let mut steps = tuning::FIRST_ROUND;
        loop {
            let is_doubtful = shared.evidence.lock().is_against_guessing();
            if is_doubtful {
                self.try_plainly(
                    place,
                    steps.saturating_mul(
                        [tuning::PLAIN_SHARE, tuning::PLAIN_SHARE_WITH_ESTIMATES]
                            [usize::from(has_estimates)],
                    ),
                )?;
            }
            self.evidence = Evidence::default();
            let result = self.attempt(steps, work);
            *shared.evidence.lock() += self.evidence;
            match result? {
                Some(result) => return Ok(result),
                // A round with no guess says nothing of guessing, and the next must walk its line again.
                None if self.evidence.searches + self.evidence.guesses == 0 => steps *= 4,
                None => steps += steps / 4,
            }
        }
    }

    /// The value of a part that keeps turning up beside other terms is worth finding. So whenever its
    /// `visits` have doubled, that is tried for a time that grows with them. It tells whether any
    /// value was found.
    #[inline]
    pub(super) fn seek_values_that_are_due(
        &mut self,
        sum: &Sum,
        visits: &[u32],
    ) -> Result<bool, Halt> {
        let mut has_found = false;
        for (part, &visits) in sum.parts.iter().zip(visits) {
            if !visits.is_power_of_two() || sum.is_lone_part() {
                continue;
            }
            let is_largest = sum.parts.len() == 1 || {
                let largest = sum.parts.iter().max_by_key(|it| self.count_all_moves(&it.place));
                largest.is_some_and(|largest| std::ptr::eq(largest, part))
            };
            let each = [tuning::STEPS_PER_VISIT, tuning::STEPS_PER_VISIT_OF_LARGEST];
            let steps = u64::from(visits) * each[usize::from(is_largest)];
            if steps >= tuning::LEAST_STEPS {
                has_found |=
                    self.attempt(steps, &mut |search| search.value(&part.place))?.is_some();
            }
        }
        Ok(has_found)
    }

    /// Whether the plain method finds the value within `steps`.
    fn try_plainly(&mut self, place: &Place, steps: u64) -> Result<bool, Halt> {
        Ok(self.attempt(steps, &mut |search| search.value_by(Method::PLAIN, place))?.is_some())
    }
}
