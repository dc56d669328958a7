//! The arguments of a call, as the types that a function needs. A fault is shown at its argument.

use std::cell::Cell;
use std::str::FromStr;

use cgt_core::{AugmentedForm, LimitReached, ParseError, Player};
use cgt_dyadic::Dyadic;
use cgt_loopy::{LoopyGame, LoopyValue};
use cgt_misere::StandardUniverse;
use cgt_notation::{Node, NodeId, Tree};
use cgt_short::Value;
use num_bigint::BigInt;
use num_traits::Signed;

use crate::error::{Error, ErrorKind, Result};
use crate::game::LazyGame;
use crate::list::List;
use crate::object::Object;
use crate::position::Solvers;

pub(crate) struct Call<'a> {
    pub arguments: Vec<Object>,
    pub nodes: &'a [NodeId],
    pub tree: &'a Tree,
    pub solvers: &'a Solvers,
    /// What the function has to say of its result, should that be printed by itself.
    pub remark: Cell<Option<String>>,
}

impl Call<'_> {
    pub(crate) fn get<'c, T>(
        &'c self,
        index: usize,
        convert: impl FnOnce(&'c Object) -> Result<T>,
    ) -> Result<T> {
        convert(&self.arguments[index]).map_err(|error| error.at(self.tree.span(self.nodes[index])))
    }

    pub(crate) fn game(&self, index: usize) -> Result<&LazyGame> {
        self.get(index, Object::game)
    }

    pub(crate) fn game_or_sides(&self, index: usize) -> Result<&LazyGame> {
        self.get(index, Object::game_or_sides)
    }

    pub(crate) fn loopy_value(&self, index: usize) -> Result<LoopyValue> {
        self.get(index, |object| object.game_or_sides()?.loopy_value())
    }

    /// The value of a short game.
    pub(crate) fn value(&self, index: usize) -> Result<Value> {
        self.get(index, |object| object.game()?.value())
    }

    pub(crate) fn form(&self, index: usize) -> Result<AugmentedForm> {
        self.get(index, |object| object.game()?.form())
    }

    pub(crate) fn graph(&self, index: usize) -> Result<LoopyGame> {
        self.get(index, |object| object.game()?.graph())
    }

    pub(crate) fn number(&self, index: usize) -> Result<&'static Dyadic> {
        self.get(index, Object::number)
    }

    /// A count or a size. One that does not fit `T` is more than can be built.
    pub(crate) fn natural<T: TryFrom<BigInt>>(&self, index: usize) -> Result<T> {
        self.get(index, |object| match object.integer()? {
            negative if negative.is_negative() => {
                Err(Error::domain("expected an integer that is not negative"))
            }
            natural => T::try_from(natural).map_err(|_| LimitReached::TooLarge.into()),
        })
    }

    pub(crate) fn player(&self, index: usize) -> Result<Player> {
        self.get(index, |object| match object {
            Object::Word("left") => Ok(Player::Left),
            Object::Word("right") => Ok(Player::Right),
            other => Err(other.mismatch("`left` or `right`")),
        })
    }

    pub(crate) fn universe(&self, index: usize) -> Result<StandardUniverse> {
        self.get(index, |object| {
            let named = if let Object::Word(word) = object { word.parse().ok() } else { None };
            named.ok_or_else(|| object.mismatch("`full`, `blocking`, `dead_ending` or `dicot`"))
        })
    }

    pub(crate) fn string(&self, index: usize) -> Result<&str> {
        self.get(index, Object::string)
    }

    /// A string, read as a board or the like. If it is written in the call, a fault is shown in it.
    pub(crate) fn parsed<T: FromStr<Err = ParseError>>(&self, index: usize) -> Result<T> {
        let text = self.string(index)?;
        text.parse().map_err(|error: ParseError| {
            let mut span = self.tree.span(self.nodes[index]);
            let has_plain_quotes = span.range().len() == text.len() + 2;
            if has_plain_quotes && matches!(self.tree[self.nodes[index]], Node::Text(_)) {
                span =
                    (span.start + 1 + error.span().start..span.start + 1 + error.span().end).into();
            }
            let is_limit = error.kind() == cgt_core::ErrorKind::Limit;
            Error::new(if is_limit { ErrorKind::Limit } else { ErrorKind::Domain }, error.message())
                .at(span)
        })
    }

    pub(crate) fn list(&self, index: usize) -> Result<&List> {
        self.get(index, Object::list)
    }
}
