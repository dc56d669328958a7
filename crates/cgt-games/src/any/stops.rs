//! The stops of a game, without its canonical form.
//!
//! A sum of values is played out by [`SumOfValues`]. The stop of an unsolved position is closed in on by
//! asking who wins beside numbers. No number can show that the stop is `x` and not a little more. But an
//! infinitesimal can: if Left loses going first beside `-x` and some downs, her stop is at most `x`.

use cgt_core::{Game, Player, Result, Signed, limits};
use cgt_dyadic::Dyadic;
use cgt_loopy::{Stopper, Verdict};
use cgt_short::{Cut, SumOfValues, Value};
use rustc_hash::FxHashSet;

use super::outcome::{search, terms_of};
use super::{AnyGame, Kind, guarded};
use cgt_positions::Ending;

/// A number is guessed to be the stop once it is known to this many more binary places than it has.
const SURE_PLACES: u32 = 3;
/// The counts of ups with which a guess is tried, each after one more place is known.
const UPS: [i32; 3] = [4, 6, 9];
/// Where the stop is not found within this many binary places, the value is.
const MOST_PLACES: u32 = 9;
/// A position is thin if each of its next `THIN_MOVES` moves reaches at most `THIN_WIDTH` new positions.
const THIN_MOVES: usize = 16;
const THIN_WIDTH: usize = 24;

impl AnyGame {
    /// The number that is reached if `player` starts. In a loopy game it may have an `over` or an
    /// `under`, or be `on` or `off`. That of a short game costs far less than its value.
    ///
    /// # Errors
    /// Those of [`stopper`](Self::stopper).
    ///
    /// # Example
    ///
    /// ```
    /// use cgt_games::{AnyGame, Player};
    ///
    /// assert_eq!("{3|over}".parse::<AnyGame>()?.stop(Player::Right)?.to_string(), "over");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "LeftStop", alias = "RightStop")]
    pub fn stop(&self, player: Player) -> Result<Stopper> {
        guarded(|| {
            Ok(match self.stop_without_value(player)? {
                Some(stop) => Value::from(stop).into(),
                None => self.stopper()?.stop(player),
            })
        })
    }

    /// The [stop](Self::stop) if `player` starts, with who then moves last: see [`Value::cut`].
    ///
    /// ```
    /// use cgt_games::{AnyGame, Cut, Player, rulesets::Domineering};
    ///
    /// let board = AnyGame::from_ruleset(Domineering::new(2, 2)?);
    /// assert_eq!(board.cut(Player::Left)?, Cut { stop: 1.into(), is_above: true });
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`value`](Self::value).
    pub fn cut(&self, player: Player) -> Result<Cut> {
        guarded(|| {
            let Some(stop) = self.stop_without_value(player)? else {
                return Ok(self.value()?.cut(player));
            };
            let wins = (self - AnyGame::from(stop.clone())).outcome_for(player)? == Verdict::Win;
            Ok(Cut { stop, is_above: wins == (player == Player::Left) })
        })
    }

    /// `None` if the game may loop, or if its value is the better way.
    fn stop_without_value(&self, player: Player) -> Result<Option<Dyadic>> {
        if self.0.ending == Ending::MayLoop || self.0.is_augmented {
            return Ok(None);
        }
        let mut terms = terms_of(&[Signed::Plus(self)]);
        terms.retain(|term| !term.unsigned().is_plainly_infinitesimal());
        let can_be_searched = |game: &AnyGame| matches!(game.0.kind, Kind::Position(_));
        if terms.iter().any(|term| term.unsigned().may_loop() && !can_be_searched(term.unsigned()))
        {
            return Ok(None);
        }
        let bisection = Bisection { terms: &terms, player };
        Ok(match bisection.sum_of_values()? {
            Some(sum) => Some(sum.stop(player)),
            None if matches!(terms[..], [only] if only.unsigned().is_thin()) => None,
            None => match bisection.stop() {
                Ok(lead) => Some(bisection.signed(lead)),
                Err(Halt::Solved(sum)) => Some(sum.stop(player)),
                Err(Halt::NeedsValue) => None,
                Err(Halt::Failed(error)) => return Err(error),
            },
        })
    }

    /// Whether it is a position like a heap, whose lines of play soon meet. Such a position
    /// has so few followers that its value costs less than a bisection.
    fn is_thin(&self) -> bool {
        let Kind::Position(position) = &self.0.kind else { return false };
        let mut seen = FxHashSet::default();
        let mut layer = vec![position.clone()];
        (0..THIN_MOVES).all(|_| {
            let options = layer.iter().flat_map(|it| Player::BOTH.map(|player| it.moves(player)));
            let new = limits::listed(options.flatten()).filter(|it| seen.insert(it.clone()));
            let next: Vec<_> = new.take(THIN_WIDTH + 1).collect();
            layer = next;
            (1..=THIN_WIDTH).contains(&layer.len())
        })
    }

    /// Whether it is a position in which, to the end, one player can move just if the other can. Such a
    /// game is infinitesimal, by the lawnmower theorem, and so moves no stop.
    fn is_plainly_infinitesimal(&self) -> bool {
        matches!(&self.0.kind, Kind::Position(position) if !self.may_loop() && position.is_dicotic())
    }
}

/// Why a bisection ends early.
enum Halt {
    /// The values of all terms have been found on the way.
    Solved(SumOfValues),
    NeedsValue,
    Failed(cgt_core::Error),
}

impl From<cgt_core::Error> for Halt {
    fn from(error: cgt_core::Error) -> Halt {
        Halt::Failed(error)
    }
}

/// The search for the stop of `player` in a sum. All numbers here are as that player counts them.
struct Bisection<'t> {
    terms: &'t [Signed<&'t AnyGame>],
    player: Player,
}

impl Bisection<'_> {
    fn signed<T: std::ops::Neg<Output = T>>(&self, gain: T) -> T {
        if self.player == Player::Left { gain } else { -gain }
    }

    /// The sum, if no term needs a search.
    fn sum_of_values(&self) -> Result<Option<SumOfValues>> {
        let mut values = Vec::new();
        for term in self.terms {
            let Some(parts) = term.unsigned().values_at_hand()? else { return Ok(None) };
            values.extend(parts.into_iter().map(|value| term.map(|_| value).resolved()));
        }
        Ok(Some(values.into_iter().collect()))
    }

    /// Whether `first` wins going first, once the player has given away `gift` and some `ups`.
    fn wins(&self, first: Player, gift: &Dyadic, ups: i32) -> std::result::Result<bool, Halt> {
        if let Some(sum) = self.sum_of_values()? {
            return Err(Halt::Solved(sum));
        }
        let gifts = [Value::from(gift.clone()), Value::ups(ups)];
        let gifts = gifts.map(|gift| AnyGame::from(self.signed(-gift)));
        let games: Vec<_> =
            self.terms.iter().copied().chain(gifts.iter().map(Signed::Plus)).collect();
        search(&games, &|sum| sum.wins_first(first))?.ok_or(Halt::NeedsValue)
    }

    fn stop(&self) -> std::result::Result<Dyadic, Halt> {
        // The player wins after giving away `low`, and loses after giving away `high`.
        let [mut low, mut high] = self.integers_around()?;
        for places in 0..=MOST_PLACES {
            let is_low = low.exponent() < high.exponent();
            let guess = if is_low { &low } else { &high };
            // If the opponent loses too, the game is that number. It is asked at once, since the search
            // is slow for a number beside a finer one: it tries the winning move, in the finer one, last.
            if high.exponent() == places && !self.wins(-self.player, &high, 0)? {
                return Ok(high);
            }
            if guess.exponent() + SURE_PLACES > MOST_PLACES {
                break;
            }
            if let Some(tries) = places.checked_sub(guess.exponent() + SURE_PLACES) {
                let ups = *UPS.get(tries as usize).ok_or(Halt::NeedsValue)?;
                let is_stop = if is_low {
                    !self.wins(self.player, guess, ups)?
                } else {
                    self.wins(self.player, guess, -ups)?
                };
                if is_stop {
                    return Ok(guess.clone());
                }
            }
            let middle = (&low + &high) * Dyadic::HALF;
            let end = if self.wins(self.player, &middle, 0)? { &mut low } else { &mut high };
            *end = middle;
        }
        Err(Halt::NeedsValue)
    }

    /// The greatest integer that the player can give away and still win, and the next.
    fn integers_around(&self) -> std::result::Result<[Dyadic; 2], Halt> {
        // The search starts from the numbers in the sum, so that a large one costs nothing.
        let known = self.terms.iter().filter_map(|term| match &term.unsigned().0.kind {
            Kind::Value(value) => Some(term.map(|_| value.stop(self.player)).resolved()),
            _ => None,
        });
        let mut near = self.signed(known.sum::<Dyadic>()).floor();
        let wins_near = self.wins(self.player, &near, 0)?;
        let mut stride = Dyadic::from(if wins_near { 1 } else { -1 });
        let mut far = &near + &stride;
        while self.wins(self.player, &far, 0)? == wins_near {
            (near, stride) = (far, &stride + &stride);
            far = &near + &stride;
        }
        while (&far - &near).abs() > Dyadic::ONE {
            let middle = ((&near + &far) * Dyadic::HALF).floor();
            let is_like_near = self.wins(self.player, &middle, 0)? == wins_near;
            *(if is_like_near { &mut near } else { &mut far }) = middle;
        }
        Ok(if wins_near { [near, far] } else { [far, near] })
    }
}
