//! A part of a position, on its way through the table.

use cgt_core::{Game, Signed};

use super::table;
use crate::Value;
use crate::engine::Engine;

pub(super) struct Part<G> {
    pub representative: G,
    pub hash: u64,
    /// That of the representative, once it is known.
    pub value: Option<Value>,
    is_negated: bool,
    /// Whether it is added to the part before it.
    pub continues_option: bool,
}

impl<G: Game> Part<G> {
    #[inline(always)]
    pub(super) fn new(part: &G, continues_option: bool) -> Self {
        let (representative, is_negated) = match part.representative() {
            Signed::Plus(representative) => (representative, false),
            Signed::Minus(representative) => (representative, true),
        };
        let hash = table::hash(&representative);
        Part { representative, hash, value: None, is_negated, continues_option }
    }
}

impl<G> Part<G> {
    #[inline]
    pub(super) fn signed_value(&self, engine: &mut Engine) -> Value {
        let value = self.value.expect("parts are solved before they are added up");
        if self.is_negated { engine.negative(value) } else { value }
    }
}
