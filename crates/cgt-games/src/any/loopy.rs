//! Notation and questions that serve loopy games as well as short ones.

use cgt_core::{Error, Result, Side};
use cgt_dyadic::Dyadic;
use cgt_loopy::LoopyValue;
use cgt_notation::{Infinitesimal, Shorthand, Sign};
use cgt_short::Value;

use super::{AnyGame, Kind, guarded, remembered};
use cgt_positions::Ending;

impl AnyGame {
    /// The canonical form that a shorthand of the notation names, such as `3^*` or `Tiny(2)`.
    ///
    /// # Errors
    /// If it names no game, or a limit is reached.
    pub fn from_shorthand(shorthand: &Shorthand<AnyGame>) -> Result<AnyGame> {
        // A plain number is the commonest by far, and a loop meets it in each round.
        if shorthand.infinitesimal.is_none() && shorthand.nimber.bits() == 0 {
            return guarded(|| Ok(Dyadic::from(&shorthand.number).into()));
        }
        guarded(|| AnyGame::named_by(shorthand))
    }

    fn named_by(shorthand: &Shorthand<AnyGame>) -> Result<AnyGame> {
        let value = LoopyValue::from_shorthand(&shorthand.try_map(AnyGame::loopy_value)?)?;
        let (None, Some(Infinitesimal::Tiny(sign, argument))) =
            (value.to_stopper(), &shorthand.infinitesimal)
        else {
            return Ok(value.into());
        };
        // A tiny that equals no stopper has no simplest form, so it is taken as it is defined.
        let after_zero = |reply| {
            AnyGame::braces([Value::ZERO.into(), reply].map(|option| Side::from_iter([option])))
        };
        let tiny = after_zero(after_zero(argument.negative()));
        let rest = Shorthand::new(shorthand.number.clone(), None, shorthand.nimber.clone());
        let signed = if *sign == Sign::Plus { tiny } else { tiny.negative() };
        Ok(AnyGame::sum(vec![AnyGame::from_shorthand(&rest)?, signed]))
    }

    /// `onside & offside`, which is a value and has no form.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// let tis = AnyGame::from_sides(&1.into(), &0.into())?;
    /// assert_eq!(tis.printed()?.to_string(), "1 & 0");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If no game has these sides, or a limit is reached.
    pub fn from_sides(onside: &AnyGame, offside: &AnyGame) -> Result<AnyGame> {
        let (onside, offside) = (onside.loopy_value()?, offside.loopy_value()?);
        let value = guarded(|| LoopyValue::from_sides(onside, offside))?;
        Ok(AnyGame::new(Kind::Sides(value)))
    }

    /// This game, if it has a form.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert!("1 & 0".parse::<AnyGame>()?.with_form().is_err());
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it is built from `g & h`.
    pub fn with_form(&self) -> Result<&AnyGame> {
        if self.0.is_formless { Err(cgt_loopy::refusals::no_form()) } else { Ok(self) }
    }

    /// The value in normal play, where endless play is a draw. It is found from those of the
    /// operands where it can be.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!("over - over".parse::<AnyGame>()?.loopy_value()?.to_string(), "over & under");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game has a tombstone, or a limit is reached.
    #[doc(alias = "GameValue")]
    pub fn loopy_value(&self) -> Result<LoopyValue> {
        if !self.may_loop() {
            return Ok(self.value()?.into());
        }
        let values =
            |games: &[AnyGame]| games.iter().map(AnyGame::loopy_value).collect::<Result<Vec<_>>>();
        remembered(&self.0.memo().loopy_value, || {
            Ok(match &self.0.kind {
                _ if self.0.is_augmented => return Err(Error::tombstone()),
                Kind::Side(side) => side.value(),
                Kind::Sides(value) => *value,
                Kind::Cycle(cycle) => {
                    LoopyValue::from_positions(cycle.with_exits(AnyGame::loopy_value)?)?
                }
                Kind::Position(position) if self.0.ending == Ending::Unknown => {
                    match super::value::value_of(position) {
                        Err(error) if error.is(cgt_core::Cause::Loopy) => position.loopy_value()?,
                        short => short?.into(),
                    }
                }
                Kind::Position(position) => position.loopy_value()?,
                Kind::Braces([left, right]) => {
                    LoopyValue::of_sets(values(&left.options)?, values(&right.options)?)
                }
                Kind::Negative(game) => -game.loopy_value()?,
                Kind::Sum(terms) => values(terms)?.into_iter().sum(),
                Kind::Multiple(multiple) => multiple.halved().loopy_value()?,
                _ => self.graph()?.value(),
            })
        })
    }
}
