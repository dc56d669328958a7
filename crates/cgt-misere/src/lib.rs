#![doc = include_str!("../README.md")]

mod adjoint;
mod error;
mod outcome;

pub use adjoint::{AnyForm, RootedAdjoint, adjoint, rooted_adjoint};
pub use cgt_core::{AugmentedForm, Form, Game, LimitReached, Limits, Outcome, Player, Side};
pub use error::Error;
pub use outcome::{misere_outcome, misere_outcome_of_sum};
