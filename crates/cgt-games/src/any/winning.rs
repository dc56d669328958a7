//! The moves that win in normal play.
//!
//! A move in a sum is made in one term, and wins if the opponent loses that option beside the rest. So
//! each term is asked in turn, and only the sums that win are built.

use cgt_core::{Game, Player, Result};
use cgt_loopy::Verdict;
use cgt_short::Value;
use num_bigint::BigUint;

use super::{AnyGame, Kind, Wording, guarded};
use cgt_positions::Position;

impl AnyGame {
    /// The [`options`](Self::options) from which `player` wins in normal play. Each is
    /// [printed](Self::printed) with its boards as boards.
    ///
    /// ```
    /// use cgt_games::{AnyGame, Player};
    ///
    /// let moves = "*2 + *".parse::<AnyGame>()?.winning_moves(Player::Left)?;
    /// assert_eq!(moves[0].expression(99)?, "* + *");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game has no form, or a limit is reached.
    pub fn winning_moves(&self, player: Player) -> Result<Vec<AnyGame>> {
        guarded(|| {
            let winning = if self.may_loop() || self.0.is_augmented {
                self.moves_that_win(player, None)?
            } else {
                self.winning_beside(&AnyGame::from(0), player)?
            };
            let styled = winning.iter().map(|option| option.at_least(self.0.style)).collect();
            Ok(self.distinct(styled)?.iter().map(|option| option.worded(Wording::Boards)).collect())
        })
    }

    /// The options of a short game from which `player` wins, with `rest` added.
    fn winning_beside(&self, rest: &AnyGame, player: Player) -> Result<Vec<AnyGame>> {
        if let Kind::Sum(terms) = &self.0.kind {
            return guarded(|| winning_in_sum(terms, rest, player));
        }
        if rest.needs_search()? {
            return self.moves_that_win(player, Some(rest));
        }
        // Beside a nimber, only a move to the same nimber wins in an impartial game.
        let value = rest.value()?;
        Ok(match (&self.0.kind, value.as_nimber()) {
            (Kind::Value(own), Some(wanted)) if let Some(size) = own.as_nimber() => {
                Vec::from_iter((wanted < size).then(|| value.into()))
            }
            (Kind::Position(position), Some(wanted))
                if let Some(options) = moves_to_nimber(position, wanted) =>
            {
                options.into_iter().map(AnyGame::from).collect()
            }
            _ if value == Value::ZERO => self.moves_that_win(player, None)?,
            _ => self.moves_that_win(player, Some(&value.into()))?,
        })
    }

    fn moves_that_win(&self, player: Player, rest: Option<&AnyGame>) -> Result<Vec<AnyGame>> {
        let mut winning = Vec::new();
        for option in self.moves(player)? {
            let whole = rest.map_or_else(|| option.clone(), |rest| option.clone() + rest);
            if whole.outcome_for(-player)? == Verdict::Loss {
                winning.push(option);
            }
        }
        Ok(winning)
    }

    /// Whether the value of this sum would take the search of some position, or may be huge.
    fn needs_search(&self) -> Result<bool> {
        match &self.0.kind {
            _ if self.0.value.get().is_some() => Ok(false),
            _ if self.is_hot_sum()? => Ok(true),
            Kind::Sum(_) | Kind::Negative(_) => {
                for term in self.0.kind.operands() {
                    if guarded(|| term.needs_search())? {
                        return Ok(true);
                    }
                }
                // The value is stored now, so that the next call need not visit the terms again.
                self.value().map(|_| false)
            }
            _ => Ok(self.unsolved_position()?.is_some()),
        }
    }
}

/// Halving a long sum lets its options share the halves that do not move, and their values.
fn winning_in_sum(terms: &[AnyGame], rest: &AnyGame, player: Player) -> Result<Vec<AnyGame>> {
    let (first, second) = match terms {
        [] => return Ok(Vec::new()),
        [only] => return only.winning_beside(rest, player),
        _ => terms.split_at(terms.len() / 2),
    };
    let (whole_first, whole_second) = (AnyGame::sum(first.to_vec()), AnyGame::sum(second.to_vec()));
    let in_first = winning_in_sum(first, &(rest.clone() + &whole_second), player)?;
    let in_second = winning_in_sum(second, &(rest.clone() + &whole_first), player)?;
    let in_first = in_first.into_iter().map(|option| vec![option, whole_second.clone()]);
    let in_second = in_second.into_iter().map(|option| vec![whole_first.clone(), option]);
    Ok(in_first.chain(in_second).map(AnyGame::sum).collect())
}

/// The options whose nim value is `wanted`, if the ruleset can name them.
fn moves_to_nimber(position: &Position, wanted: &BigUint) -> Option<Vec<Position>> {
    match u64::try_from(wanted) {
        Ok(wanted) => position.moves_to_nim_value(wanted),
        // A ruleset that gives this hint has no option with so large a nim value.
        Err(_) => position.moves_to_nim_value(0).map(|_| Vec::new()),
    }
}
