//! The Rust types that an argument can be read as. A row of the table names one for each parameter.

use std::ops::Deref;
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::{AugmentedForm, Error, LimitReached, ParseError, Player, Result};
use cgt_dyadic::{BigRational, Dyadic};
use cgt_games::AnyGame;
use cgt_loopy::{LoopyGame, LoopyValue};
use cgt_short::Value;
use cgt_surreal::{Ordinal, Surreal};
use cgt_transfinite::ExtendedGame;
use num_bigint::{BigInt, BigUint};

use crate::Type;
use crate::call::Call;
use crate::object::{List, Object};

pub trait Argument: Sized {
    const TYPE: Type;

    fn from_object(object: &Object) -> Result<Self>;

    /// A fault is shown at the argument. It is out of line, so that each row stays small.
    #[inline(never)]
    fn from_call(call: &Call, index: usize) -> Result<Self> {
        call.get(index, Self::from_object)
    }
}

/// Implements [`Argument`]: each row is a Rust type, its [`Type`], and how an object becomes one.
macro_rules! arguments {
    ($($Rust:ty: $type:expr, |$object:ident| $convert:expr;)*) => {$(
        impl $crate::argument::Argument for $Rust {
            const TYPE: $crate::Type = $type;

            fn from_object($object: &$crate::object::Object) -> cgt_core::Result<Self> {
                Ok($convert)
            }
        }
    )*};
}
pub(crate) use arguments;

arguments! {
    Object: Type::Any, |object| object.clone();
    AnyGame: Type::Game, |object| object.game_or_sides()?.clone();
    Formed: Type::Game, |object| Formed(object.game()?.clone());
    Value: Type::Game, |object| object.game_or_sides()?.value()?;
    LoopyValue: Type::Game, |object| object.game_or_sides()?.loopy_value()?;
    AugmentedForm: Type::Game, |object| object.game()?.form()?;
    LoopyGame: Type::Game, |object| object.game()?.graph()?;
    &'static Dyadic: Type::Number, |object| object.number()?;
    ExtendedGame: Type::Game, |object| object.extended()?;
    Surreal: Type::Number, |object| object.surreal()?;
    BigRational: Type::Number, |object| object.surreal()?.to_rational()
        .ok_or_else(|| Error::domain("expected a rational, but this number has a power of omega"))?;
    Ordinal: Type::Ordinal, |object| object.ordinal()?;
    BigInt: Type::Integer, |object| object.integer()?;
    BigUint: Type::Integer, |object| natural(object)?;
    usize: Type::Integer, |object| natural(object)?;
    u64: Type::Integer, |object| natural(object)?;
    u32: Type::Integer, |object| natural(object)?;
    bool: Type::Truth, |object| object.truth()?;
    Text: Type::Text, |object| object.string()?.into();
    List: Type::List(&Type::Any), |object| object.list()?.clone();
    Player: Type::Player, |object| match object {
        Object::Word("left") => Player::Left,
        Object::Word("right") => Player::Right,
        other => return Err(other.mismatch("`left` or `right`")),
    };
}

/// A count or a size. One that does not fit `T` is more than can be built.
fn natural<T: TryFrom<BigUint>>(object: &Object) -> Result<T> {
    let natural = BigUint::try_from(object.integer()?)
        .map_err(|_| Error::domain("expected an integer that is not negative"))?;
    T::try_from(natural).map_err(|_| LimitReached::TooLarge.into())
}

pub type Text = Arc<str>;

/// A game that has a form, so no value `g & h`. Nothing is built.
pub(crate) struct Formed(pub AnyGame);

impl Deref for Formed {
    type Target = AnyGame;

    fn deref(&self) -> &AnyGame {
        &self.0
    }
}

impl<T: Argument> Argument for Vec<T> {
    const TYPE: Type = Type::List(&T::TYPE);

    fn from_object(object: &Object) -> Result<Self> {
        object.list()?.members().map(|member| T::from_object(&member?)).collect()
    }
}

/// A board or the like, read from a string or from a list of its lines.
pub(crate) struct Parsed<T>(pub T);

impl<T: FromStr<Err = ParseError>> Argument for Parsed<T> {
    const TYPE: Type = Type::Lines;

    fn from_object(object: &Object) -> Result<Self> {
        object.joined_lines()?.parse().map(Parsed).map_err(Error::in_argument)
    }

    #[inline(never)]
    fn from_call(call: &Call, index: usize) -> Result<Self> {
        let text = call.get(index, Object::joined_lines)?;
        text.parse().map(Parsed).map_err(|error| call.fault_in_text(index, &text, &error))
    }
}
