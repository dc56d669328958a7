#![doc = include_str!("../README.md")]

mod adjoint;
mod enumerate;
mod error;
mod facts;
mod graph;
mod modulo;
mod outcome;
mod universe;

pub use adjoint::{AnyForm, RootedAdjoint, adjoint, rooted_adjoint};
pub use cgt_core::{
    AugmentedForm, Form, Game, LimitReached, Limits, Outcome, ParseError, Player, Side,
};
pub use enumerate::{dead_ends_born_by, forms_born_by};
pub use error::Error;
pub use facts::{is_blocked_end, is_dead_end, is_p_free};
pub use graph::Position;
pub use modulo::{Census, Modulo, Witness, canonical_dicot};
pub use outcome::{misere_outcome, misere_outcome_of_sum};
pub use universe::{StandardUniverse, Universe};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/misere.md")]
struct Guide;
