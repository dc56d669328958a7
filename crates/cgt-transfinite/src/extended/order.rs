//! The order between transfinite values and other games, and what follows from it.

use std::cmp::Ordering;

use cgt_core::{Outcome, Player, Result, limits};
use cgt_games::AnyGame;
use cgt_loopy::{LoopyOutcome, LoopySide, Verdict, refusals};
use cgt_short::Value;
use cgt_surreal::Surreal;

use super::ExtendedGame::{self, Finite};
use super::{Kind, Transfinite};

#[expect(clippy::missing_errors_doc, reason = "they are those of `AnyGame`'s method of this name")]
impl ExtendedGame {
    /// The order in normal play, or `None` if the two are confused. Beside a transfinite number the
    /// sides of a loopy game must be stoppers, and beside an infinite nimber the game must be short.
    ///
    /// ```
    /// use cgt_transfinite::ExtendedGame;
    ///
    /// assert_eq!("1/3".parse::<ExtendedGame>()?.compare(&"{1|0}".parse()?)?, None);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn compare(&self, other: &ExtendedGame) -> Result<Option<Ordering>> {
        Ok(match (self, other) {
            (Finite(g), Finite(h)) => g.compare(h)?,
            (Finite(_), _) => other.compare(self)?.map(Ordering::reverse),
            (Self::Transfinite(x), Finite(game)) => limits::bounded(|| x.compare_with(game))??,
            // A nimber lies between all negative and all positive numbers.
            (Self::Transfinite(x), Self::Transfinite(y)) => match (&x.0, &y.0) {
                (Kind::Nimber(x), Kind::Nimber(y)) => (x == y).then_some(Ordering::Equal),
                _ => Some(x.stop().cmp(&y.stop())),
            },
        })
    }

    /// Whether `self >= other` in normal play.
    pub fn is_at_least(&self, other: &ExtendedGame) -> Result<bool> {
        match (self, other) {
            (Finite(g), Finite(h)) => g.is_at_least(h),
            _ => Ok(self.compare(other)?.is_some_and(Ordering::is_ge)),
        }
    }

    /// Who wins in normal play, where endless play is a draw.
    pub fn loopy_outcome(&self) -> Result<LoopyOutcome> {
        let sign = match self {
            Finite(game) => return game.loopy_outcome(),
            Self::Transfinite(value) => value.stop().cmp(&Surreal::ZERO),
        };
        Ok(match sign {
            Ordering::Greater => Outcome::L.into(),
            Ordering::Less => Outcome::R.into(),
            Ordering::Equal => Outcome::N.into(),
        })
    }

    /// What `player` gets by going first.
    pub fn outcome_for(&self, player: Player) -> Result<Verdict> {
        match self {
            Finite(game) => game.outcome_for(player),
            _ => Ok(self.loopy_outcome()?.verdict(player)),
        }
    }
}

impl Transfinite {
    /// The number that is reached whoever starts, which is also the mean.
    pub fn stop(&self) -> Surreal {
        self.as_number().cloned().unwrap_or_default()
    }

    fn compare_with(&self, game: &AnyGame) -> Result<Option<Ordering>> {
        let Kind::Number(number) = &self.0 else {
            // All nimbers that are born after a short game compare with it alike.
            let value = game.value()?;
            return Ok(Value::nimber(value.birthday() + 1u8).partial_cmp(&value));
        };
        // A stopper is less than each number above its Left stop, and exceeds each one below its Right
        // stop. It is confused with those between, and a number that is not dyadic is no stop.
        let value = game.loopy_value()?;
        Ok(if exceeds_stop(number, value.onside(), Player::Left)? {
            Some(Ordering::Greater)
        } else if !exceeds_stop(number, value.offside(), Player::Right)? {
            Some(Ordering::Less)
        } else {
            None
        })
    }
}

fn exceeds_stop(number: &Surreal, side: LoopySide, player: Player) -> Result<bool> {
    let stop = side.to_stopper().ok_or_else(refusals::not_stopper_sided)?.strong_stop(player);
    Ok(match stop.to_short().and_then(Value::as_number) {
        Some(stop) => *number > stop.into(),
        // It is `off`, in which Left has no move, or else `on`.
        None => stop.options(Player::Left).next().is_none(),
    })
}
