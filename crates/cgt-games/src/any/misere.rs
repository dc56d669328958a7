//! Misère play, in which a player who cannot move wins. Games are forms here, and are equal only
//! [modulo](Modulus) some set of games. Where it can, it sees a sum as its terms.

mod large;
mod modulus;

use cgt_core::{AugmentedForm, Form, Game, Outcome, Player, Result, Signed, StableHasher};
use cgt_misere::{AnyUniverse, DeadEnds, Modulo, Quotient, TippingPoints};
use itertools::Either;

use super::{AnyGame, guarded};
use cgt_positions::Position;
pub use modulus::Modulus;

/// A position with more options than this may have endlessly many, or be won by its first.
const MOST_OPTIONS_LISTED: usize = 300;
/// A position with more parts than this is searched as their sum.
const MOST_PARTS_WHOLE: usize = 4;
/// How many lines of play are followed to see how a position falls apart, and for how many moves.
const TRIAL_LINES: usize = 4;
const LONGEST_TRIAL_LINE: usize = 32;
/// Tuned on the misère rows of the benchmark over all rulesets.
const MOST_PARTS_REACHED: f32 = 3.5;

/// Whether the search of a whole position suits this one better than that of a sum, which knows strides,
/// lists options as it needs them, and lists the moves of each part once.
fn is_best_whole(position: &Position) -> bool {
    let parts: Vec<_> = position.parts().take(MOST_PARTS_WHOLE + 1).collect();
    parts.len() <= MOST_PARTS_WHOLE
        && parts.iter().all(|part| part.known_strides().is_none())
        && !position.has_costly_parts()
        && Player::BOTH
            .iter()
            .all(|&player| position.moves(player).nth(MOST_OPTIONS_LISTED).is_none())
        && !falls_apart_quickly(position)
}

/// Whether a few lines of play reach many parts, on the average.
fn falls_apart_quickly(position: &Position) -> bool {
    let most_parts = |line: usize| {
        let mut movers =
            Player::BOTH.into_iter().cycle().skip(line).enumerate().take(LONGEST_TRIAL_LINE);
        let positions = std::iter::successors(Some(position.clone()), |position| {
            let (turn, mover) = movers.next()?;
            let options: Vec<_> = position.moves(mover).take(MOST_OPTIONS_LISTED).collect();
            let pick = usize::try_from(StableHasher::hash_one((line, turn)) >> 48).ok()?;
            options.get(pick.checked_rem(options.len())?).cloned()
        });
        positions
            .map(|position| position.parts().take(MOST_OPTIONS_LISTED).count())
            .max()
            .unwrap_or(0)
    };
    (0..TRIAL_LINES).map(most_parts).sum::<usize>() as f32 > MOST_PARTS_REACHED * TRIAL_LINES as f32
}

impl AnyGame {
    /// Who wins in misère play. A sum is never built.
    ///
    /// ```
    /// use cgt_games::{AnyGame, Outcome};
    ///
    /// assert_eq!("*2 + *2".parse::<AnyGame>()?.misere_outcome()?, Outcome::P);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short, or a limit is reached.
    #[doc(alias = "MisereOutcome")]
    pub fn misere_outcome(&self) -> Result<Outcome> {
        guarded(|| self.large_misere_outcome()?.map_or_else(|| self.searched_misere_outcome(), Ok))
    }

    fn searched_misere_outcome(&self) -> Result<Outcome> {
        if let Some(outcome) = self.hinted_misere_outcome()? {
            return Ok(outcome);
        }
        let terms = self.terms()?;
        let whole = match &terms[..] {
            [Either::Right(Signed::Plus(lone))] if is_best_whole(lone) => lone.misere_outcome(),
            [Either::Right(Signed::Minus(lone))] if is_best_whole(lone) => {
                lone.misere_outcome().map(|outcome| -outcome)
            }
            _ => return cgt_misere::misere_outcome_of_sum(terms),
        };
        match whole {
            // The search of a sum tries the moves in another order, and may never meet that loop.
            Err(error) if error.is(cgt_core::Cause::Loopy) => {
                cgt_misere::misere_outcome_of_sum(terms)
            }
            answer => answer,
        }
    }

    /// The one form that stands for all that equal this game modulo a universe.
    ///
    /// ```
    /// use cgt_games::misere::StandardUniverse::Dicot;
    /// use cgt_games::{AnyGame, Tables};
    ///
    /// let game = "*".parse::<AnyGame>()?.times(1001);
    /// let simplest = Tables::new().modulo(&Dicot.into(), |dicots| game.simplest(dicots))?;
    /// assert_eq!(simplest.to_string(), "*");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short, or a limit is reached.
    pub fn simplest(&self, universe: &mut Modulo<AnyUniverse>) -> Result<AugmentedForm> {
        guarded(|| universe.simplest_of_sum(self.terms()?))
    }

    /// Whether some member of a universe added to this one gives 0. Only the conjugate can.
    ///
    /// ```
    /// use cgt_games::misere::StandardUniverse::DeadEnding;
    /// use cgt_games::{AnyGame, Tables};
    ///
    /// assert!(Tables::new().modulo(&DeadEnding.into(), |u| AnyGame::from(3).is_invertible(u))?);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not in the universe, or a limit is reached.
    pub fn is_invertible(&self, universe: &mut Modulo<AnyUniverse>) -> Result<bool> {
        guarded(|| universe.is_invertible(self.form()?))
    }

    /// The simplest form of a dead Left end, which is what [`DeadEnds`] is asked about. A sum is
    /// simplified term by term.
    ///
    /// ```
    /// use cgt_games::{AnyGame, misere::DeadEnds};
    ///
    /// let (sum, mut ends) = ("{|0,-1}".parse::<AnyGame>()?.times(5), DeadEnds::new());
    /// let end = sum.simplest_dead_end(&mut ends)?;
    /// assert_eq!(ends.factors(end)?.len(), 6);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is no dead Left end, or a limit is reached.
    pub fn simplest_dead_end(&self, ends: &mut DeadEnds) -> Result<Form> {
        guarded(|| ends.simplest_of_sum(self.forms_of_terms()?))
    }

    /// The place of the game among the [classes](Quotient::classes) of `quotient`. A sum is never
    /// built.
    ///
    /// ```
    /// use cgt_games::misere::Quotient;
    /// use cgt_games::{AnyGame, Form};
    ///
    /// let quotient = Quotient::new([Form::star()])?;
    /// assert_eq!(AnyGame::from(Form::star()).times(1000).class_in(&quotient)?, 0);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it is not identical to a sum of the quotient's positions, or a limit is reached.
    pub fn class_in(&self, quotient: &Quotient) -> Result<usize> {
        guarded(|| quotient.class_of(self.forms_of_terms()?))
    }

    /// The [stride](cgt_misere::stride) of `player`. Strips of Push and Shove need no search.
    ///
    /// ```
    /// use cgt_games::{AnyGame, Player};
    ///
    /// assert_eq!("2 - 3".parse::<AnyGame>()?.stride(Player::Right)?, 3);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is none, the game is not short or has a tombstone, or a limit is reached.
    pub fn stride(&self, player: Player) -> Result<usize> {
        guarded(|| cgt_misere::stride_of_sum(player, self.terms()?))
    }

    /// Whether `player` has a [stride](Self::stride).
    ///
    /// ```
    /// use cgt_games::{AnyGame, Player};
    ///
    /// assert!(!"*".parse::<AnyGame>()?.has_stride(Player::Left)?);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short or has a tombstone, or a limit is reached.
    pub fn has_stride(&self, player: Player) -> Result<bool> {
        Ok(self.stride_if_any(player)?.is_some())
    }

    /// Whether the game is [solved](cgt_misere::is_solved) for `player`, so that their stride is 0.
    ///
    /// ```
    /// assert!(cgt_games::AnyGame::from(-2).is_solved(cgt_games::Player::Left)?);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short or has a tombstone, or a limit is reached.
    pub fn is_solved(&self, player: Player) -> Result<bool> {
        Ok(self.stride_if_any(player)? == Some(0))
    }

    /// How many free moves it takes to reach each outcome.
    ///
    /// ```
    /// assert_eq!(cgt_games::AnyGame::from(-3).tipping_points()?.next, 3);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short or has a tombstone, or a limit is reached.
    pub fn tipping_points(&self) -> Result<TippingPoints> {
        cgt_misere::tipping_points(self.form()?)
    }

    fn stride_if_any(&self, player: Player) -> Result<Option<usize>> {
        match self.stride(player) {
            Err(error) if error.is(cgt_core::Cause::NoStride) => Ok(None),
            stride => stride.map(Some),
        }
    }

    fn forms_of_terms(&self) -> Result<Vec<AugmentedForm>> {
        let form = |summand: Signed<&AnyGame>| match summand {
            Signed::Plus(game) => game.form(),
            Signed::Minus(game) => Ok(-game.form()?),
        };
        self.summands().into_iter().map(form).collect()
    }
}
