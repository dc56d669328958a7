//! Numbers as games, and the way back.
//!
//! An integer is `{n-1|}` or `{|n+1}`, and any other number is `{lower|upper}`. This keeps the
//! order, and up to equality of games it keeps sums and products. Every short numeric form equals
//! the form of exactly one number.

use std::ops::Bound::{Excluded, Unbounded};

use cgt_core::{Form, Game, LimitReached, Player, ShortGame};

use crate::{Dyadic, Error};

/// The moves of the number's simplest form, which is never built.
impl Game for Dyadic {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let option = || [Dyadic::lower, Dyadic::upper][player](self);
        (!self.is_end(player)).then(option).into_iter()
    }

    fn is_end(&self, player: Player) -> bool {
        self.is_integer() && [*self <= Dyadic::ZERO, *self >= Dyadic::ZERO][player]
    }
}

impl ShortGame for Dyadic {}

impl Dyadic {
    /// The simplest form of the number.
    ///
    /// ```
    /// use cgt_dyadic::{Dyadic, Form};
    ///
    /// assert_eq!(Dyadic::HALF.to_form()?, Form::of_sets([Form::ZERO], [Form::one()]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it has more positions than the [limit](cgt_core::limits::bounded), as 2^100 does.
    #[doc(alias = "toIGame")]
    pub fn to_form(&self) -> Result<Form, LimitReached> {
        Form::number(&self.big_numerator(), self.exponent().into())
    }

    /// The number that a numeric form equals.
    ///
    /// # Errors
    /// If the form is not [numeric](Form::is_numeric), even if it equals a number.
    ///
    /// # Example
    /// ```
    /// use cgt_dyadic::Dyadic;
    ///
    /// assert_eq!(Dyadic::from_form("{0,1/4|1,3}".parse()?), Ok(Dyadic::HALF));
    /// assert!(Dyadic::from_form("{*|*}".parse()?).is_err());
    /// # Ok::<(), cgt_core::ParseError>(())
    /// ```
    #[doc(alias = "toDyadic")]
    pub fn from_form(form: Form) -> Result<Dyadic, Error> {
        let number = form.fold(|_, [left, right]: [&[Option<Dyadic>]; 2]| {
            if left.contains(&None) || right.contains(&None) {
                return None;
            }
            let low = left.iter().flatten().max().map_or(Unbounded, Excluded);
            let high = right.iter().flatten().min().map_or(Unbounded, Excluded);
            Dyadic::simplest_in((low, high))
        });
        number.ok_or_else(|| Error::domain("the form is not numeric"))
    }
}

impl TryFrom<&Dyadic> for Form {
    type Error = LimitReached;

    fn try_from(x: &Dyadic) -> Result<Form, LimitReached> {
        x.to_form()
    }
}

impl TryFrom<Form> for Dyadic {
    type Error = Error;

    fn try_from(form: Form) -> Result<Dyadic, Error> {
        Dyadic::from_form(form)
    }
}
