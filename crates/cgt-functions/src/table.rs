//! What a row of the table of functions is, and the macro that declares rows.

use std::fmt::{self, Debug, Formatter};

use cgt_core::Result;

use crate::Type;
use crate::call::{Call, Interpreter, Slot, Written};
use crate::object::{Object, Output};
use crate::session::Session;

/// The functions on one subject.
#[derive(Debug)]
#[non_exhaustive]
pub struct Area {
    /// The subject.
    pub name: &'static str,
    /// Its rows. Their [aliases](Function::aliases) are not among them.
    pub functions: &'static [Function],
}

/// A function of the calculator. One name may have several, for different numbers of arguments.
#[derive(Debug)]
pub struct Function {
    pub(crate) signature: &'static str,
    /// The start of the signature, which each call asks for several times.
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) example: (&'static str, &'static str),
    pub(crate) parameters: &'static [Type],
    pub(crate) body: &'static dyn Body,
    pub(crate) alias_of: Option<&'static Function>,
    /// What an alias passes to the body. If there are none, the body gets the arguments as they are.
    pub(crate) slots: &'static [Slot],
}

pub(crate) trait Body: Sync + std::panic::RefUnwindSafe {
    fn result(&self) -> Type;
    fn run(&self, call: &Call) -> Result<Object>;
}

impl<T: Output, F: Fn(&Call) -> Result<T> + Sync + std::panic::RefUnwindSafe> Body for F {
    fn result(&self) -> Type {
        T::TYPE
    }

    fn run(&self, call: &Call) -> Result<Object> {
        self(call).map(Into::into)
    }
}

impl Debug for dyn Body {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.result().fmt(f)
    }
}

/// Declares `FUNCTIONS`. A row is a signature, a summary, an example with its result, and a closure.
/// The closure's typed parameters, each an [`Argument`](crate::argument::Argument), are the
/// function's, and a first one with no type is the [`Call`]. It gives an [`Output`].
///
/// The row `ruleset G;` is the function that reads a position of `G`, which describes itself.
macro_rules! table {
    ($(
        $(ruleset $G:ident)?
        $($signature:literal: $summary:literal, $example:literal => $result:literal,
            |$($name:tt $(: $Rust:ty)?),+| $body:expr)?;
    )*) => {
        pub(super) const FUNCTIONS: &[$crate::Function] = &[$(
            $($crate::table::row!(
                constcat::concat!(
                    <$G as cgt_core::Ruleset>::NAME, "(", <$G as cgt_core::Ruleset>::PARAMETERS, ")"
                ),
                <$G as cgt_core::Ruleset>::HELP,
                <$G as cgt_core::Ruleset>::EXAMPLE,
                |call, board: $crate::argument::Parsed<$G>| call.position(board.0)
            ))?
            $($crate::table::row!(
                $signature, $summary, ($example, $result), |$($name $(: $Rust)?),+| $body
            ))?
        ),*];
    };
}
pub(crate) use table;

macro_rules! row {
    ($signature:expr, $summary:expr, $example:expr, |$($name:tt: $Rust:ty),+| $body:expr) => {
        $crate::table::row!($signature, $summary, $example, |call, $($name: $Rust),+| $body)
    };
    ($signature:expr, $summary:expr, $example:expr, |$call:ident, $($name:tt: $Rust:ty),+| $body:expr) => {
        $crate::Function {
            signature: $signature,
            name: $crate::table::name_in($signature),
            summary: $summary,
            example: $example,
            alias_of: None,
            slots: &[],
            parameters: &[$(<$Rust as $crate::argument::Argument>::TYPE),+],
            body: &|$call: &$crate::call::Call| -> cgt_core::Result<_> {
                let mut count = 0;
                $(
                    count += 1;
                    let $name = <$Rust as $crate::argument::Argument>::from_call($call, count - 1)?;
                )+
                Ok($body)
            },
        }
    };
}
pub(crate) use row;

pub(crate) const fn name_in(signature: &str) -> &str {
    let mut end = 0;
    while signature.as_bytes()[end] != b'(' {
        end += 1;
    }
    signature.split_at(end).0
}

impl Function {
    /// The name, such as `cool`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The name with the arguments, such as `cool(g, t)`.
    pub fn signature(&self) -> &'static str {
        self.signature
    }

    /// What it gives, in a sentence or two of Markdown.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// A line that uses it, and what that prints.
    pub fn example(&self) -> (&'static str, &'static str) {
        self.example
    }

    /// The name and the type of each parameter.
    ///
    /// ```
    /// use cgt_functions::{Function, Type};
    ///
    /// let cool = Function::named("cool").next().unwrap();
    /// assert!(cool.parameters().eq([("g", Type::Game), ("t", Type::Number)]));
    /// assert_eq!(cool.result(), Type::Game);
    /// ```
    pub fn parameters(&self) -> impl Iterator<Item = (&'static str, Type)> + use<> {
        let names = self.signature.split(['(', ',', ')']).skip(1).map(str::trim);
        names.zip(self.parameters.iter().copied())
    }

    /// How many arguments it takes.
    pub fn arity(&self) -> usize {
        self.parameters.len()
    }

    /// The type of what it gives.
    pub fn result(&self) -> Type {
        self.body.result()
    }

    /// A call of it with these arguments, which has yet to be [run](Self::run).
    #[doc(hidden)]
    pub fn call<'a>(
        &'a self,
        session: &'a Session,
        interpreter: &'a dyn Interpreter,
        arguments: Vec<Object>,
        written: Option<Written<'a>>,
    ) -> Call<'a> {
        Call::new(session, interpreter, arguments, self.slots, written)
    }

    #[doc(hidden)]
    pub fn run(&self, call: &Call) -> Result<Object> {
        self.body.run(call)
    }

    /// The row that it is an alias of, or else the function itself.
    pub fn row(&self) -> &Function {
        self.alias_of.unwrap_or(self)
    }
}
