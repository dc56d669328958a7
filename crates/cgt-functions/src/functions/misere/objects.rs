//! Universes, quotients and dead ends, as arguments and as results.

use std::sync::Arc;

use cgt_core::{Error, Form, Result};
use cgt_games::{Modulus, Tables};
use cgt_misere::{AnyUniverse, Closure, Quotient, StandardUniverse};

use crate::Type;
use crate::argument::{Argument, arguments};
use crate::call::Call;
use crate::object::{Object, Thing, outputs};

const UNIVERSES: &str = "a universe: `full`, `blocking`, `dead_ending`, `dicot` or `closure(list)`";

impl Thing for Closure {
    fn description(&self) -> &'static str {
        "a universe"
    }

    fn class(&self) -> &'static str {
        "Universe"
    }

    fn text(&self) -> Result<String> {
        Ok(format!("closure({})", Object::from(self.ends().to_vec()).text()?))
    }
}

impl Thing for Quotient {
    fn description(&self) -> &'static str {
        "a quotient"
    }

    fn class(&self) -> &'static str {
        "Quotient"
    }

    fn text(&self) -> Result<String> {
        Ok(self.to_string())
    }

    // The text only counts the classes.
    fn equals_namesake(&self, other: &Object) -> bool {
        other.thing::<Quotient>().is_some_and(|other| *other == *self)
    }
}

outputs! {
    Closure: Type::Universe, |closure| Object::Other(Arc::new(closure));
    Quotient: Type::Other("Quotient"), |quotient| Object::Other(Arc::new(quotient));
}

arguments! {
    Modulus: Type::Universe, |object| modulus(object)
        .ok_or_else(|| object.mismatch(&format!("`p_free`, a quotient or {UNIVERSES}")))?;
    AnyUniverse: Type::Universe, |object| match modulus(object) {
        Some(Modulus::Universe(universe)) => universe,
        Some(Modulus::PFree) => return Err(Error::domain(format!(
            "`p_free` lacks `*`, and this needs {UNIVERSES}"
        ))),
        _ => return Err(object.mismatch(UNIVERSES)),
    };
    Arc<Quotient>: Type::Other("Quotient"),
        |object| object.thing().ok_or_else(|| object.mismatch("a quotient"))?;
}

fn modulus(object: &Object) -> Option<Modulus> {
    match object {
        Object::Word("p_free") => Some(Modulus::PFree),
        Object::Word(word) => word.parse::<StandardUniverse>().ok().map(Modulus::from),
        _ => (object.thing::<Closure>().map(|closure| Closure::clone(&closure).into()))
            .or_else(|| object.thing().map(Modulus::Quotient)),
    }
}

/// The simplest form of a dead Left end.
pub(super) struct DeadEnd(pub Form);

impl DeadEnd {
    fn read(object: &Object, tables: &Tables) -> Result<DeadEnd> {
        let game = object.game()?;
        Ok(DeadEnd(tables.dead_ends(|ends| game.simplest_dead_end(ends))?))
    }
}

impl Argument for DeadEnd {
    const TYPE: Type = Type::Game;

    fn from_object(object: &Object) -> Result<DeadEnd> {
        DeadEnd::read(object, &Tables::new())
    }

    fn from_call(call: &Call, index: usize) -> Result<DeadEnd> {
        call.get(index, |object| DeadEnd::read(object, call.tables()))
    }
}
