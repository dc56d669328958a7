#![doc = include_str!("../README.md")]

mod any;
mod tables;

pub use any::{Analysis, BestMove, Region};
pub use any::{AnyGame, Modulus, Printed};
#[doc(hidden)]
pub use any::{FormKey, FormKeys};
pub use cgt_core::{
    AugmentedForm, BigInt, BigUint, Budget, Cancel, Candidate, Cause, Description, Error,
    ErrorKind, Form, Game, KnownValue, LimitReached, Limits, Outcome, ParseError, Player, Print,
    Ruleset, SavedGraph, Side, Signed, limits, ruleset,
};
pub use cgt_dyadic::Dyadic;
pub use cgt_loopy::{LoopyGame, LoopyOutcome, LoopySide, LoopyValue, Stopper, Verdict};
pub use cgt_short::{Cut, Solver, Thermograph, Uptimal, Value, nim};
pub use tables::Tables;
pub use {
    cgt_core as base, cgt_draw as draw, cgt_dyadic as dyadic, cgt_impartial as impartial,
    cgt_ko as ko, cgt_loopy as loopy, cgt_misere as misere, cgt_notation as notation,
    cgt_proof as proof, cgt_rules as rules, cgt_rulesets as rulesets, cgt_short as short,
    cgt_surreal as surreal,
};
