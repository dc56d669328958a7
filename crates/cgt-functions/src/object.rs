//! What an expression can come to.

mod closure;
mod hasse;
mod list;
mod picture;
mod printable;

use std::any::Any;
use std::cmp::Ordering;
use std::fmt::Display;
use std::sync::Arc;

use cgt_core::{AugmentedForm, Error, Form, Result, limits};
use cgt_draw::Picture;
use cgt_dyadic::{BigRational, Dyadic};
use cgt_games::AnyGame;
use cgt_games::ko::Thermograph;
use cgt_loopy::{LoopyGame, LoopyOutcome, LoopySide, LoopyValue, Verdict};
use cgt_rulesets::Graph;
use cgt_short::Value;
use cgt_surreal::{Ordinal, Surreal};
use cgt_transfinite::{ExtendedGame, Transfinite};
use num_bigint::BigInt;

use crate::Type;
pub use closure::{Closure, Question, Variables, name_at, wrong_count};
pub use hasse::Hasse;
pub(crate) use list::Mixed;
pub use list::{Entry, Items, List, too_short};
pub(crate) use picture::Thermographs;
pub use picture::{Drawn, picture};
pub use printable::Manner;

/// The names that mean something without being variables or functions.
pub fn words<'n>() -> impl Iterator<Item = &'n str> {
    const NOTATION: &str = "on off dud tis tisn over under upon downon hot ono oof omega true false \
        up down star Tiny Miny";
    WORDS.iter().copied().chain(NOTATION.split(' '))
}

/// The names that mean themselves, unless a variable shadows them.
pub const WORDS: &[&str] = &[
    "left",
    "right",
    "neither",
    "L",
    "R",
    "N",
    "P",
    "D",
    "NHat",
    "NCheck",
    "PHat",
    "PCheck",
    "win",
    "draw",
    "loss",
    "full",
    "blocking",
    "dead_ending",
    "dicot",
    "p_free",
];

#[derive(Clone)]
pub enum Object {
    Game(AnyGame),
    Transfinite(Transfinite),
    Truth(bool),
    /// One of [`WORDS`], or the result of a comparison.
    Word(&'static str),
    Text(Arc<str>),
    List(List),
    Graph(Graph),
    Hasse(Arc<Hasse>),
    Thermograph(Arc<Thermograph>),
    Function(Arc<Closure>),
    Other(Arc<dyn Thing>),
}

/// A kind of object that one area of functions brings with it.
pub trait Thing: Any + Send + Sync {
    /// Such as "a quotient".
    fn description(&self) -> &'static str;

    /// The name of its [class](Type::Other).
    fn class(&self) -> &'static str;

    /// What is printed.
    fn text(&self) -> Result<String>;

    /// For a kind whose text does not say all: whether it equals `other`, which has the same text.
    fn equals_namesake(&self, _other: &Object) -> bool {
        true
    }

    fn picture(&self) -> Option<Result<Picture>> {
        None
    }
}

impl Object {
    /// The word that `subject` is displayed as.
    pub fn word(subject: impl Display) -> Object {
        let text = subject.to_string();
        WORDS
            .iter()
            .find(|word| **word == text)
            .map_or_else(|| Object::Text(text.into()), |word| Object::Word(word))
    }

    pub fn description(&self) -> String {
        match self {
            Object::Game(_) => "a game".into(),
            Object::Transfinite(value) => value.description().into(),
            Object::Truth(_) => "a truth value".into(),
            Object::Word(word) => format!("`{word}`"),
            Object::Text(_) => "a string".into(),
            Object::List(_) => "a list".into(),
            Object::Graph(_) => "a graph".into(),
            Object::Hasse(_) => "a Hasse diagram".into(),
            Object::Thermograph(_) => "a thermograph".into(),
            Object::Function(_) => "a function".into(),
            Object::Other(thing) => thing.description().into(),
        }
    }

    /// Whether this and `other`, which is printed alike, also agree in what their text leaves out.
    pub(crate) fn equals_namesake(&self, other: &Object) -> bool {
        match (self, other) {
            (Object::Other(thing), _) => thing.equals_namesake(other),
            (Object::Hasse(a), Object::Hasse(b)) => a.quotient() == b.quotient(),
            (Object::List(a @ List::Items(_)), Object::List(b @ List::Items(_))) => {
                let mut pairs = a.members().flatten().zip(b.members().flatten());
                pairs.all(|(a, b)| limits::descend(|| a.equals_namesake(&b)))
            }
            _ => true,
        }
    }

    #[cold]
    pub fn mismatch(&self, expected: &str) -> Error {
        Error::domain(format!("expected {expected}, but found {}", self.description()))
    }

    /// A game that has a form.
    pub fn game(&self) -> Result<&AnyGame> {
        self.game_or_sides()?.with_form()
    }

    /// A game, or a value `g & h`.
    pub fn game_or_sides(&self) -> Result<&AnyGame> {
        match self {
            Object::Game(game) => Ok(game),
            Object::Transfinite(value) => Err(value.refusal()),
            _ => Err(self.mismatch("a game")),
        }
    }

    /// Any game, even one with infinitely many positions.
    pub fn extended(&self) -> Result<ExtendedGame> {
        match self {
            Object::Transfinite(value) => Ok(ExtendedGame::Transfinite(value.clone())),
            _ => Ok(self.game_or_sides()?.clone().into()),
        }
    }

    /// A game that is a number of any kind.
    pub(crate) fn extended_number(&self) -> Result<ExtendedGame> {
        if !matches!(self, Object::Transfinite(value) if value.as_number().is_some()) {
            self.number()?;
        }
        self.extended()
    }

    pub(crate) fn surreal(&self) -> Result<Surreal> {
        match self {
            Object::Transfinite(value) if let Some(number) = value.as_number() => {
                Ok(number.clone())
            }
            _ => Ok(self.number()?.into()),
        }
    }

    pub fn ordinal(&self) -> Result<Ordinal> {
        self.surreal()?.try_into()
    }

    pub fn truth(&self) -> Result<bool> {
        if let Object::Truth(truth) = self {
            Ok(*truth)
        } else {
            Err(self.mismatch("`true` or `false`"))
        }
    }

    pub fn string(&self) -> Result<&str> {
        if let Object::Text(text) = self { Ok(text) } else { Err(self.mismatch("a string")) }
    }

    /// A string, or a list of strings as its lines.
    pub(crate) fn joined_lines(&self) -> Result<Arc<str>> {
        match self {
            Object::Text(text) => Ok(text.clone()),
            Object::List(lines) => lines.joined_lines().map(Arc::from),
            _ => Err(self.mismatch("a string")),
        }
    }

    /// The thing, if this is one of type `T`.
    pub fn thing<T: Thing>(&self) -> Option<Arc<T>> {
        let Object::Other(thing) = self else { return None };
        (thing.clone() as Arc<dyn Any + Send + Sync>).downcast().ok()
    }

    pub fn list(&self) -> Result<&List> {
        if let Object::List(list) = self { Ok(list) } else { Err(self.mismatch("a list")) }
    }

    pub fn number(&self) -> Result<&'static Dyadic> {
        let Object::Game(game) = self else {
            let is_number =
                matches!(self, Object::Transfinite(value) if value.as_number().is_some());
            return Err(self.mismatch(if is_number { "a dyadic number" } else { "a number" }));
        };
        game.value()?
            .as_number()
            .ok_or_else(|| Error::domain("expected a number, but this game is none"))
    }

    pub fn integer(&self) -> Result<BigInt> {
        if let Object::Transfinite(_) = self {
            return Err(self.mismatch("an integer"));
        }
        BigInt::try_from(self.number()?)
            .map_err(|_| Error::domain("expected an integer, but found a fraction"))
    }
}

/// What a function may give.
pub(crate) trait Output: Into<Object> {
    const TYPE: Type;
}

/// Implements [`Output`]: each row is a Rust type, its [`Type`], and how it becomes an object.
macro_rules! outputs {
    ($($Rust:ty: $type:expr, $convert:expr;)*) => {$(
        impl From<$Rust> for $crate::object::Object {
            #[inline(never)]
            fn from(subject: $Rust) -> Self {
                $convert(subject)
            }
        }

        impl $crate::object::Output for $Rust {
            const TYPE: $crate::Type = $type;
        }
    )*};
}
pub(crate) use outputs;

outputs! {
    bool: Type::Truth, Object::Truth;
    String: Type::Text, |text: String| Object::Text(text.into());
    Arc<str>: Type::Text, Object::Text;
    List: Type::List(&Type::Any), Object::List;
    Graph: Type::Graph, Object::Graph;
    Hasse: Type::Other("HasseDiagram"), |hasse| Object::Hasse(Arc::new(hasse));
    Thermograph: Type::Other("Thermograph"), |thermograph| Object::Thermograph(Arc::new(thermograph));
    AnyGame: Type::Game, Object::Game;
    ExtendedGame: Type::Game, |game| match game {
        ExtendedGame::Finite(game) => Object::Game(game),
        ExtendedGame::Transfinite(value) => Object::Transfinite(value),
    };
    Surreal: Type::Surreal, |number| Object::from(ExtendedGame::from(number));
    Ordinal: Type::Ordinal, |ordinal| Object::from(Surreal::from(ordinal));
    BigRational: Type::Number, |ratio| Object::from(Surreal::from(ratio));
    Value: Type::Game, |value| Object::Game(AnyGame::from(value));
    LoopyGame: Type::Game, |game| Object::Game(AnyGame::from(game));
    LoopySide: Type::Game, |side| Object::Game(AnyGame::from(side));
    LoopyValue: Type::Game, |value| Object::Game(AnyGame::from(value));
    AugmentedForm: Type::Game, |form| Object::Game(AnyGame::from(form).as_form());
    Form: Type::Game, |form| Object::from(AugmentedForm::from(form));
    Dyadic: Type::Number, |number| Object::from(Value::from(number));
    BigInt: Type::Integer, |integer| Object::from(Dyadic::from(integer));
    num_bigint::BigUint: Type::Integer, |integer| Object::from(Dyadic::from(integer));
    usize: Type::Integer, |count| Object::from(Dyadic::from(count));
    u64: Type::Integer, |count| Object::from(Dyadic::from(count));
    cgt_core::Outcome: Type::Outcome, Object::word;
    LoopyOutcome: Type::Outcome, Object::word;
    Verdict: Type::Verdict, Object::word;
    Option<Ordering>: Type::Order, |order: Option<Ordering>| Object::Word(match order {
        Some(Ordering::Less) => "<",
        Some(Ordering::Equal) => "=",
        Some(Ordering::Greater) => ">",
        None => "||",
    });
}

impl Output for Object {
    const TYPE: Type = Type::Any;
}

impl<T: Into<Object>> From<Vec<T>> for Object {
    #[inline(never)]
    fn from(items: Vec<T>) -> Object {
        Object::List(items.into_iter().map(Into::into).collect())
    }
}

impl<T: Output> Output for Vec<T> {
    const TYPE: Type = Type::List(&T::TYPE);
}

/// Drops `owned` on a stack that grows as far as its nesting needs.
fn drop_deep<T>(owned: T) {
    limits::with_stack(|| drop(owned));
}
