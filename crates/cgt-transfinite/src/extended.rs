//! Games with finitely many positions, together with the numbers and nimbers that have infinitely many.
//!
//! A number such as `1/3` or `omega`, and a nimber such as `*(omega)`, is called *transfinite* here,
//! since it is born on no finite day. It is a value, and has no form.

mod order;

use std::str::FromStr;

use cgt_core::{Cause, Error, ParseError, Player, Print, Result, Side, limits};
use cgt_dyadic::Dyadic;
use cgt_games::AnyGame;
use cgt_notation::{Item, Layout};
use cgt_short::Value;
use cgt_surreal::{Nimber, Ordinal, Surreal};
use num_bigint::BigInt;
use num_traits::Signed;

/// A number that is not dyadic, or an infinite nimber.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Transfinite(Kind);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Number(Surreal),
    Nimber(Nimber),
}

/// An [`AnyGame`], or any number or nimber of [`cgt_surreal`].
///
/// A transfinite number mixes only with games whose values are numbers, and an infinite nimber with
/// those whose values are nimbers. Each can be compared with any short game.
///
/// ```
/// use cgt_transfinite::ExtendedGame;
///
/// let terms = ["1/3", "{2|0} + {2|0}", "1/6"].map(|text| text.parse().unwrap());
/// let sum = ExtendedGame::sum(terms.into())?;
/// assert_eq!(sum.finite()?.value()?.to_string(), "5/2");
/// # Ok::<(), cgt_games::Error>(())
/// ```
#[derive(Clone, Debug)]
pub enum ExtendedGame {
    /// A game with finitely many positions. Each dyadic number and each finite nimber is one.
    Finite(AnyGame),
    /// Any other.
    Transfinite(Transfinite),
}

use ExtendedGame::Finite;

impl Transfinite {
    /// The number, if it is one.
    pub fn as_number(&self) -> Option<&Surreal> {
        if let Kind::Number(number) = &self.0 { Some(number) } else { None }
    }

    /// The nimber, if it is one.
    pub fn as_nimber(&self) -> Option<&Nimber> {
        if let Kind::Nimber(nimber) = &self.0 { Some(nimber) } else { None }
    }

    /// What a message calls it.
    pub fn description(&self) -> &'static str {
        match self.0 {
            Kind::Number(_) => "a number that is not dyadic",
            Kind::Nimber(_) => "an infinite nimber",
        }
    }

    /// The error for a question that needs finitely many positions.
    pub fn refusal(&self) -> Error {
        let found = self.description();
        Error::domain(format!("expected a game with finitely many positions, but found {found}"))
            .because(Cause::NoForm)
    }
}

#[expect(clippy::missing_errors_doc, reason = "each fails if the kinds do not mix, or at a limit")]
impl ExtendedGame {
    /// The game, if it has finitely many positions.
    pub fn finite(&self) -> Result<&AnyGame> {
        match self {
            Finite(game) => Ok(game),
            ExtendedGame::Transfinite(value) => Err(value.refusal()),
        }
    }

    fn kind(&self) -> Option<&Kind> {
        if let ExtendedGame::Transfinite(value) = self { Some(&value.0) } else { None }
    }

    fn short_value(&self) -> Result<Option<Value>> {
        let Finite(game) = self else { return Ok(None) };
        match game.value() {
            Err(error) if error.is(Cause::Loopy) => Ok(None),
            value => value.map(Some),
        }
    }

    /// The number that it equals, if there is one.
    pub fn to_number(&self) -> Result<Option<Surreal>> {
        if let Some(Kind::Number(number)) = self.kind() {
            return Ok(Some(number.clone()));
        }
        let number = self.short_value()?.and_then(Value::as_number);
        Ok(limits::bounded(|| number.map(Surreal::from))?)
    }

    /// The nimber that it equals, if there is one.
    pub fn to_nimber(&self) -> Result<Option<Nimber>> {
        if let Some(Kind::Nimber(nimber)) = self.kind() {
            return Ok(Some(nimber.clone()));
        }
        let size = self.short_value()?.and_then(Value::as_nimber);
        Ok(size.map(|size| Ordinal::from(size.clone()).into()))
    }

    /// As [`to_number`](Self::to_number), where it is an error if there is none.
    pub fn number(&self) -> Result<Surreal> {
        self.to_number()?.ok_or_else(|| Error::domain("expected a number, but this game is none"))
    }

    fn dyadic(&self) -> Result<Option<&'static Dyadic>> {
        Ok(self.short_value()?.and_then(Value::as_number))
    }

    /// The sum. Only its finite terms together must mix with its transfinite ones together.
    pub fn sum(terms: Vec<ExtendedGame>) -> Result<ExtendedGame> {
        let (mut games, mut numbers, mut nimbers) = (Vec::new(), Vec::new(), Vec::new());
        for term in terms {
            match term {
                Finite(game) => games.push(game),
                ExtendedGame::Transfinite(Transfinite(Kind::Number(x))) => numbers.push(x),
                ExtendedGame::Transfinite(Transfinite(Kind::Nimber(x))) => nimbers.push(x),
            }
        }
        if numbers.is_empty() && nimbers.is_empty() {
            return Ok(AnyGame::sum(games).into());
        }
        limits::bounded(|| {
            let sums: [ExtendedGame; 2] = [
                numbers.into_iter().sum::<Surreal>().into(),
                nimbers.into_iter().sum::<Nimber>().into(),
            ];
            games.extend(sums.iter().filter_map(|sum| sum.finite().ok().cloned()));
            let rest = Finite(AnyGame::sum(games));
            Ok(match sums.each_ref().map(ExtendedGame::kind) {
                [None, None] => rest,
                [Some(Kind::Number(x)), None] if let Some(y) = rest.to_number()? => (x + &y).into(),
                [None, Some(Kind::Nimber(x))] if let Some(y) = rest.to_nimber()? => (x + &y).into(),
                _ => return Err(mixed("added")),
            })
        })?
    }

    /// The game with the players exchanged.
    #[must_use]
    pub fn negative(&self) -> ExtendedGame {
        match self {
            Finite(game) => game.negative().into(),
            ExtendedGame::Transfinite(Transfinite(Kind::Number(number))) => (-number).into(),
            nimber => nimber.clone(),
        }
    }

    /// The sum of `count` copies, or of copies of the negative if `count` is negative.
    pub fn times(&self, count: BigInt) -> Result<ExtendedGame> {
        Ok(match self {
            Finite(game) => game.times(count).into(),
            ExtendedGame::Transfinite(Transfinite(Kind::Number(x))) => {
                x.try_mul(&count.into())?.into()
            }
            nimber if count.magnitude().bit(0) => nimber.clone(),
            _ => AnyGame::from(0).into(),
        })
    }

    /// The game with these sides, Left's first. A transfinite option must be a number among numbers,
    /// with each of Left's less than each of Right's. The game is then the simplest number between.
    pub fn braces(sides: [Side<ExtendedGame>; 2]) -> Result<ExtendedGame> {
        if sides.iter().flat_map(|side| &side.options).all(|option| option.kind().is_none()) {
            let finite = |player: Player| sides[player].try_map(|option| option.finite().cloned());
            return Ok(AnyGame::braces([finite(Player::Left)?, finite(Player::Right)?]).into());
        }
        let [left, right] = sides.map(|side| {
            let numbers: Option<Vec<_>> =
                side.options.iter().map(ExtendedGame::to_number).collect::<Result<_>>()?;
            numbers.filter(|_| !side.tombstone).ok_or_else(|| {
                Error::domain(
                    "an option that has infinitely many positions must be a number among numbers",
                )
            })
        });
        Ok(Surreal::of_sets(left?, right?)?.into())
    }

    /// Conway's product. If a factor is transfinite, it is that of two numbers or of two nimbers.
    pub fn product(&self, other: &ExtendedGame) -> Result<ExtendedGame> {
        if let (Finite(g), Finite(h)) = (self, other) {
            Ok(g.product(h)?.into())
        } else if let (Some(x), Some(y)) = (self.to_number()?, other.to_number()?) {
            Ok(x.try_mul(&y)?.into())
        } else if let (Some(x), Some(y)) = (self.to_nimber()?, other.to_nimber()?) {
            Ok(x.try_mul(&y)?.into())
        } else {
            Err(mixed("multiplied"))
        }
    }

    /// A number to an integer power. Only a result that is not dyadic has the bounds of [`Surreal`].
    pub fn power(&self, count: &BigInt) -> Result<ExtendedGame> {
        let has_dyadic_inverse = |x: &Dyadic| x.numerator().magnitude().count_ones() <= 1;
        match self.dyadic()?.filter(|x| !count.is_negative() || has_dyadic_inverse(x)) {
            Some(x) => Ok(AnyGame::from(x.try_pow(count)?).into()),
            None => Ok(self.number()?.try_pow(count)?.into()),
        }
    }

    /// The greatest integer that is at most the number: see [`Surreal::floor`].
    pub fn floor(&self) -> Result<ExtendedGame> {
        match self.dyadic()? {
            Some(x) => Ok(AnyGame::from(x.floor()).into()),
            None => Ok(self.number()?.floor().into()),
        }
    }

    /// The simplest number that is greater than this number, and less than the number `high`.
    pub fn simplest_up_to(&self, high: &ExtendedGame) -> Result<ExtendedGame> {
        if let (Some(low), Some(high)) = (self.dyadic()?, high.dyadic()?)
            && let Some(simplest) = limits::bounded(|| Dyadic::simplest_between(low, high))?
        {
            return Ok(AnyGame::from(simplest).into());
        }
        Ok(Surreal::of_sets([self.number()?], [high.number()?])?.into())
    }

    /// The size of the nimber that the game equals.
    pub fn nim_value(&self) -> Result<Ordinal> {
        let size = match self {
            Finite(game) => game.value()?.as_nimber().map(|size| size.clone().into()),
            ExtendedGame::Transfinite(value) => {
                value.as_nimber().map(|nimber| nimber.size().clone())
            }
        };
        size.ok_or_else(|| Error::domain("the value of this game is no nimber"))
    }

    /// The day on which the value is born.
    pub fn birthday(&self) -> Result<Ordinal> {
        match self.kind() {
            Some(Kind::Number(number)) => number.birthday(),
            Some(Kind::Nimber(nimber)) => Ok(nimber.size().clone()),
            None => {
                let value = self.finite()?.value()?;
                Ok(limits::bounded(|| value.birthday())?.into())
            }
        }
    }
}

fn mixed(how: &str) -> Error {
    Error::domain(format!(
        "a number that is not dyadic can be {how} only with numbers, and an infinite nimber only with nimbers"
    ))
}

impl From<AnyGame> for ExtendedGame {
    fn from(game: AnyGame) -> ExtendedGame {
        Finite(game)
    }
}

impl From<Surreal> for ExtendedGame {
    fn from(number: Surreal) -> ExtendedGame {
        match number.to_dyadic() {
            Some(dyadic) => Finite(dyadic.into()),
            None => ExtendedGame::Transfinite(Transfinite(Kind::Number(number))),
        }
    }
}

impl From<Nimber> for ExtendedGame {
    fn from(nimber: Nimber) -> ExtendedGame {
        match nimber.size().as_finite() {
            Some(size) => Finite(Value::nimber(size.clone()).into()),
            None => ExtendedGame::Transfinite(Transfinite(Kind::Nimber(nimber))),
        }
    }
}

/// Reads what an [`AnyGame`], a [`Surreal`] or a [`Nimber`] reads.
impl FromStr for ExtendedGame {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<ExtendedGame> {
        match text.parse() {
            Err::<AnyGame, _>(error) if error.kind() == cgt_core::ErrorKind::Domain => {
                let number = text.parse::<Surreal>().map(ExtendedGame::from);
                number.or_else(|_| text.parse::<Nimber>().map(ExtendedGame::from)).or(Err(error))
            }
            game => game.map(Finite),
        }
    }
}

impl Print for Transfinite {
    fn lay_out(&self, layout: &mut Layout) -> Result<Item> {
        match &self.0 {
            Kind::Number(number) => number.lay_out(layout),
            Kind::Nimber(nimber) => nimber.lay_out(layout),
        }
    }
}

impl std::fmt::Display for ExtendedGame {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Finite(game) => game.fmt(f),
            ExtendedGame::Transfinite(value) => cgt_notation::display(value, f),
        }
    }
}
