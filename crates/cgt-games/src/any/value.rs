//! The normal-play value of a short game, found without building its form where that can be done.

use cgt_core::{Error, Form, Game, KnownValue, Player, Result};
use cgt_dyadic::Dyadic;
use cgt_short::Value;
use itertools::Itertools;

use super::{AnyGame, Kind, remembered};
use cgt_positions::Position;

impl AnyGame {
    /// The canonical form in normal play.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!("{2|0} + {2|0}".parse::<AnyGame>()?.value()?.to_string(), "2");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game equals no short one, or has a tombstone, or a limit is reached.
    #[doc(alias = "CanonicalForm")]
    pub fn value(&self) -> Result<Value> {
        if let Kind::Value(value) = self.0.kind {
            return Ok(value);
        }
        remembered(&self.0.value, || match &self.0.kind {
            _ if self.0.is_augmented => Err(Error::tombstone()),
            _ if self.may_loop() => Ok(self.loopy_value()?.to_short().ok_or_else(Error::loopy)?),
            Kind::Side(_) | Kind::Sides(_) | Kind::Cycle(_) => Err(Error::loopy()),
            Kind::Value(value) => Ok(*value),
            Kind::Form(_) | Kind::Graph(_) => Ok(self.plain_form()?.into()),
            Kind::Position(position) => value_of(position),
            Kind::Go(board) => board.value(),
            Kind::Braces([left, right]) => {
                Ok(Value::of_sets(values(&left.options)?, values(&right.options)?))
            }
            Kind::Negative(game) => Ok(-game.value()?),
            Kind::Sum(terms) => Ok(values(terms)?.into_iter().sum()),
            Kind::Multiple(multiple) => Ok(multiple.term.value()?.times(multiple.count.clone())),
            Kind::Product([x, y]) => product(x, y),
            Kind::OrdinalSum([base, branch]) => {
                let branch = branch.value()?;
                // `*m : *n` is `*(m + n)`, so the form of a large base is not built.
                if let Kind::Value(base) = base.unwrapped().0.kind
                    && let (Some(lower), Some(upper)) = (base.as_nimber(), branch.as_nimber())
                {
                    return Ok(Value::nimber(lower + upper));
                }
                Ok(Value::ordinal_sum(base.plain_form()?, branch))
            }
        })
    }

    /// The number per copy that a sum of many copies comes to. Means add (Siegel, *Combinatorial
    /// Game Theory*, chapter II), so the value of a sum is not needed.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// let switches: AnyGame = (1..=100).map(|n| AnyGame::of_sets([n.into()], [0.into()])).sum();
    /// assert_eq!(switches.mean()?, 2525.into());
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`value`](Self::value).
    #[doc(alias = "Mean")]
    pub fn mean(&self) -> Result<Dyadic> {
        remembered(&self.0.memo().mean, || match &self.0.kind {
            Kind::Negative(game) => Ok(-game.mean()?),
            Kind::Sum(terms) => terms.iter().map(AnyGame::mean).sum(),
            Kind::Multiple(multiple) => {
                Ok(multiple.term.mean()? * Dyadic::from(multiple.count.clone()))
            }
            Kind::Position(position) if !self.may_loop() => {
                position.normal_play_parts().map(|part| Ok(value_of(&part)?.mean())).sum()
            }
            _ => Ok(self.value()?.mean()),
        })
    }

    /// The number, if the form is numeric.
    fn numeric(&self) -> Result<Option<&'static Dyadic>> {
        Ok(if self.is_numeric()? { self.value()?.as_number() } else { None })
    }

    /// Whether in each position of the form every Left option is less than every Right option.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert!(!"{*|*}".parse::<AnyGame>()?.is_numeric()?);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is a tombstone, or a limit is reached.
    #[doc(alias = "Numeric")]
    pub fn is_numeric(&self) -> Result<bool> {
        let all_numeric = || {
            self.0
                .kind
                .operands()
                .map(AnyGame::is_numeric)
                .process_results(|mut answers| answers.all(|yes| yes))
        };
        remembered(&self.0.memo().is_numeric, || {
            Ok(match &self.0.kind {
                _ if self.0.is_augmented => return Err(Error::tombstone()),
                Kind::Value(value) => value.is_number(),
                Kind::Negative(_) | Kind::Sum(_) | Kind::Multiple(_) => all_numeric()?,
                Kind::Braces(sides) => {
                    all_numeric()? && {
                        let [left, right] =
                            Player::BOTH.map(|player| values(&sides[player].options));
                        let (left, right) = (left?, right?);
                        let numbers =
                            |side: Vec<Value>| side.into_iter().filter_map(Value::as_number);
                        numbers(left)
                            .max()
                            .zip(numbers(right).min())
                            .is_none_or(|(low, high)| low < high)
                    }
                }
                Kind::Product(_) | Kind::OrdinalSum(_) if all_numeric()? => true,
                _ => {
                    self.is_short()?
                        && self.value()?.is_number()
                        && Dyadic::from_form(self.plain_form()?).is_ok()
                }
            })
        })
    }

    /// Whether the way it is put together shows that the form is impartial. The product of two such
    /// forms depends only on their values.
    fn is_built_from_nimbers(&self) -> bool {
        let (mut waiting, mut seen) = (vec![self], rustc_hash::FxHashSet::default());
        while let Some(game) = waiting.pop() {
            let is_impartial = match &game.0.kind {
                Kind::Value(value) => value.as_nimber().is_some(),
                Kind::Form(form) => {
                    Form::try_from(*form).is_ok_and(|form| form.as_nimber().is_some())
                }
                Kind::Position(position) => position.is_impartial(),
                Kind::Negative(_)
                | Kind::Sum(_)
                | Kind::Multiple(_)
                | Kind::Product(_)
                | Kind::OrdinalSum(_) => true,
                _ => false,
            };
            if !is_impartial {
                return false;
            }
            waiting.extend(
                game.0
                    .kind
                    .operands()
                    .filter(|operand| seen.insert(std::sync::Arc::as_ptr(&operand.0))),
            );
        }
        true
    }

    pub(super) fn plain_form(&self) -> Result<Form> {
        self.form()?.try_into()
    }
}

pub(super) fn value_of(position: &Position) -> Result<Value> {
    value_without_search(position).unwrap_or_else(|| position.value())
}

/// The value of a position whose ruleset hints at a faster way to it than search.
pub(super) fn value_without_search(position: &Position) -> Option<Result<Value>> {
    if let Some(size) = super::impartial::nim_value_of_coins(position) {
        return Some(size.map(Value::nimber));
    }
    let nim_value = super::impartial::hinted_nim_value(position);
    let known = nim_value.map(|found| found.map(KnownValue::Nimber));
    Some(known.or_else(|| position.computed_value())?.and_then(|known| {
        Ok(match known {
            KnownValue::Nimber(size) => Value::nimber(size),
            KnownValue::Number { numerator, exponent } => Value::number(numerator, exponent),
            _ => return position.value(),
        })
    }))
}

fn values(games: &[AnyGame]) -> Result<Vec<Value>> {
    games.iter().map(AnyGame::value).collect()
}

fn product(x: &AnyGame, y: &AnyGame) -> Result<Value> {
    if let (Some(x), Some(y)) = (x.numeric()?, y.numeric()?) {
        return Ok((x * y).into());
    }
    if x.is_built_from_nimbers()
        && y.is_built_from_nimbers()
        && let (Some(x), Some(y)) = (x.value()?.as_nimber(), y.value()?.as_nimber())
    {
        return Ok(Value::nimber(cgt_short::nim::product(x, y)));
    }
    // The simplest form of an integer multiplies by repeated addition.
    for (count, game) in [(x, y), (y, x)] {
        if let Kind::Value(count) = count.0.kind
            && let Some(count) = count.as_number().filter(|number| number.is_integer())
        {
            return Ok(game.value()?.times(count.numerator()));
        }
    }
    Ok(Value::product(x.plain_form()?, y.plain_form()?))
}
