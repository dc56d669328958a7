//! Who wins in normal play, and the order that follows from it.
//!
//! For a short `h`, `g >= h` just if Left wins `g - h` going second. So one search serves outcomes and
//! comparisons, and no value is found that it does not need. Games that may loop go by their graphs,
//! or by their loopy values.

use std::cmp::Ordering;

use cgt_core::{Error, Game, Outcome, Player, Result, Signed};
use cgt_loopy::{LoopyOutcome, Verdict};
use cgt_short::{MixedSum, Term, Value};

use super::terms::opened;
use super::value::value_without_search;
use super::{AnyGame, Kind, guarded};
use cgt_positions::{Ending, Position};

/// A sum that shares its terms, as `g + g` does, may have astronomically many. Once this number of sums
/// and negatives has been opened, each remaining one is replaced by its value.
const MOST_UNFOLDED: usize = 10_000;
/// The most positions of a short game that is compared with a large graph by playing their difference.
const MOST_POSITIONS_BESIDE: usize = 256;

impl AnyGame {
    /// Who wins in normal play.
    ///
    /// ```
    /// use cgt_games::{AnyGame, Outcome};
    ///
    /// assert_eq!("^*".parse::<AnyGame>()?.outcome()?, Outcome::N);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If best play can be a draw, and those of [`loopy_outcome`](Self::loopy_outcome).
    #[doc(alias = "OutcomeClass")]
    pub fn outcome(&self) -> Result<Outcome> {
        let outcome = self.loopy_outcome()?;
        if Player::BOTH.into_iter().any(|player| outcome.verdict(player) == Verdict::Draw) {
            let message = format!("best play can be a draw: `loopy_outcome` gives {outcome}");
            return Err(Error::domain(message).because(cgt_core::Cause::Loopy));
        }
        Ok(Outcome::from_wins_first(|player| outcome.verdict(player) == Verdict::Win))
    }

    /// Who wins in normal play, where endless play is a draw.
    ///
    /// ```
    /// use cgt_games::{AnyGame, LoopyOutcome};
    ///
    /// assert_eq!("on + off".parse::<AnyGame>()?.loopy_outcome()?, LoopyOutcome::D);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is a tombstone, or a limit is reached.
    pub fn loopy_outcome(&self) -> Result<LoopyOutcome> {
        guarded(|| {
            Ok(match search(&[Signed::Plus(self)], &|sum| sum.outcome())? {
                Some(outcome) => outcome.into(),
                None if let Some(outcome) = self.outcome_by_nim_values()? => outcome,
                None if let Kind::Position(position) = &self.0.kind
                    && self.may_loop() =>
                {
                    position.loopy_outcome()?
                }
                None if self.is_played_out() => self.graph()?.outcome(),
                None => self.loopy_value()?.outcome(),
            })
        })
    }

    /// What `player` gets by going first. That can be far less work than the whole outcome.
    ///
    /// ```
    /// use cgt_games::{AnyGame, Player, Verdict};
    ///
    /// assert_eq!("{0|dud}".parse::<AnyGame>()?.outcome_for(Player::Right)?, Verdict::Draw);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is a tombstone, or a limit is reached.
    pub fn outcome_for(&self, player: Player) -> Result<Verdict> {
        guarded(|| {
            Ok(match search(&[Signed::Plus(self)], &|sum| sum.wins_first(player))? {
                Some(true) => Verdict::Win,
                Some(false) => Verdict::Loss,
                None => self.loopy_outcome()?.verdict(player),
            })
        })
    }

    /// The order in normal play, or `None` if the two are confused.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!("^".parse::<AnyGame>()?.compare(&"*".parse()?)?, None);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is a tombstone, or a limit is reached.
    #[doc(alias = "Fuzzy")]
    pub fn compare(&self, other: &AnyGame) -> Result<Option<Ordering>> {
        guarded(|| {
            let outcome =
                match search(&[Signed::Plus(self), Signed::Minus(other)], &|sum| sum.outcome())? {
                    Some(outcome) => outcome,
                    None => match self.played_difference(other)? {
                        Some(played) => Outcome::from_wins_first(|player| {
                            played.verdict(player) != Verdict::Loss
                        }),
                        None if self.may_loop() || other.may_loop() => {
                            return Ok(self.loopy_value()?.partial_cmp(&other.loopy_value()?));
                        }
                        None => return Ok(self.value()?.partial_cmp(&other.value()?)),
                    },
                };
            Ok(outcome.partial_cmp(&Outcome::P))
        })
    }

    /// Whether `self >= other` in normal play, which is half the work of comparing them.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert!("^^".parse::<AnyGame>()?.is_at_least(&"*".parse()?)?);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is a tombstone, or a limit is reached.
    pub fn is_at_least(&self, other: &AnyGame) -> Result<bool> {
        if let (Kind::Value(g), Kind::Value(h)) = (&self.0.kind, &other.0.kind) {
            return guarded(|| Ok(g >= h));
        }
        let difference = [Signed::Plus(self), Signed::Minus(other)];
        guarded(|| match search(&difference, &|sum| sum.wins_first(Player::Right))? {
            Some(right_wins) => Ok(!right_wins),
            None => Ok(self.compare(other)?.is_some_and(Ordering::is_ge)),
        })
    }

    /// Whether its graph is the cheaper way to its outcome.
    fn is_played_out(&self) -> bool {
        let node = &self.0;
        let is_graph = matches!(node.kind, Kind::Graph(_) | Kind::Position(_) | Kind::Product(_));
        node.ending == Ending::MayLoop && !node.is_formless && (is_graph || node.has_large_graph)
    }

    /// The outcome of `self - other`, if one is a large graph and the other is short and simple. A short
    /// game has an inverse, so the difference is at least 0 just if Left wins it outright going second.
    fn played_difference(&self, other: &AnyGame) -> Result<Option<LoopyOutcome>> {
        for (graph, short, is_reversed) in [(self, other, false), (other, self, true)] {
            if graph.is_played_out()
                && graph.0.has_large_graph
                && !graph.0.is_augmented
                && !short.may_loop()
            {
                let value = short.value()?;
                if is_small(value) {
                    let difference = graph.clone() + AnyGame::from(-value);
                    let played = if value == Value::ZERO { graph } else { &difference };
                    let outcome = played.graph()?.outcome();
                    return Ok(Some(if is_reversed { -outcome } else { outcome }));
                }
            }
        }
        Ok(None)
    }

    /// The position that this game is, if it would take a search to find its value.
    pub(super) fn unsolved_position(&self) -> Result<Option<&Position>> {
        let (Kind::Position(position), None) = (&self.0.kind, self.0.value.get()) else {
            return Ok(None);
        };
        let Some(value) = value_without_search(position).transpose()? else {
            return Ok(Some(position));
        };
        self.0.value.get_or_init(|| value);
        Ok(None)
    }
}

fn is_small(value: Value) -> bool {
    // The birthday rules out a nimber whose options are too many to list.
    value.birthday() < MOST_POSITIONS_BESIDE.into()
        && cgt_core::positions(&value).nth(MOST_POSITIONS_BESIDE).is_none()
}

/// The answer to a question about the sum of `games`, unless they need another method.
pub(super) fn search<T>(
    games: &[Signed<&AnyGame>],
    question: &dyn Fn(&MixedSum) -> std::result::Result<T, cgt_core::Error>,
) -> Result<Option<T>> {
    let nodes = games.iter().map(|(Signed::Plus(game) | Signed::Minus(game))| &game.0);
    let has_terms =
        |kind: &Kind| matches!(kind, Kind::Sum(_) | Kind::Negative(_) | Kind::Position(_));
    if nodes.clone().any(|node| node.ending == Ending::MayLoop || node.is_augmented)
        || !nodes.clone().any(|node| has_terms(&node.kind) && node.value.get().is_none())
    {
        return Ok(None);
    }
    match unfolded(games).and_then(|sum| question(&sum)) {
        Err(error) if error.is(cgt_core::Cause::Loopy) => Ok(None),
        answer => answer.map(Some),
    }
}

/// A sum that has the outcome of the sum of `games`.
fn unfolded<'g>(games: &[Signed<&'g AnyGame>]) -> Result<MixedSum<'g>> {
    if let Some(outcome) = AnyGame::outcome_by_mean(games)? {
        return Ok(MixedSum::from_iter([Term::from(simplest_with(outcome))]));
    }
    games.iter().try_for_each(|game| game.unsigned().condense())?;
    let (terms, mut sum) = (terms_of(games), MixedSum::default());
    let is_number =
        |game: &AnyGame| matches!(&game.0.kind, Kind::Value(value) if value.as_number().is_some());
    let others = terms.iter().filter(|(Signed::Plus(game) | Signed::Minus(game))| !is_number(game));
    let is_alone = others.count() == 1;
    let has_numbers = terms.len() > 1;
    for signed @ (Signed::Plus(game) | Signed::Minus(game)) in terms {
        let term = match is_alone.then(|| stand_in(game, has_numbers)).flatten() {
            Some(value) => Term::from(value),
            None => match game.unsolved_position()? {
                Some(position) => position.term(),
                None => Term::from(game.value()?),
            },
        };
        sum.extend([if matches!(signed, Signed::Plus(_)) { term } else { -term }]);
    }
    Ok(sum)
}

/// A simple value with the outcome that the ruleset gives for `game`. Beside numbers that serves only
/// for an impartial game, since there all that matters of a nimber is whether it is 0.
fn stand_in(game: &AnyGame, is_beside_numbers: bool) -> Option<Value> {
    let Kind::Position(position) = &game.0.kind else { return None };
    let outcome = position.known_outcome()?;
    (!is_beside_numbers || position.is_impartial()).then(|| simplest_with(outcome))
}

fn simplest_with(outcome: Outcome) -> Value {
    match outcome {
        Outcome::L => Value::one(),
        Outcome::R => -Value::one(),
        Outcome::N => Value::star(),
        Outcome::P => Value::ZERO,
    }
}

/// Terms whose sum equals that of `games`. A multiple, and a sum whose value is known, stay whole.
pub(super) fn terms_of<'g>(games: &[Signed<&'g AnyGame>]) -> Vec<Signed<&'g AnyGame>> {
    let mut allowance = 0..MOST_UNFOLDED;
    let opens = |game: &AnyGame| {
        !matches!(game.0.kind, Kind::Multiple(_))
            && game.0.value.get().is_none()
            && game.condensed().is_none()
            && allowance.next().is_some()
    };
    let mut terms = Vec::new();
    for term in opened(games, opens) {
        match term.unsigned().condensed() {
            Some(shorter) => terms.extend(terms_of(&[term.map(|_| shorter)])),
            None => terms.push(term),
        }
    }
    terms
}
