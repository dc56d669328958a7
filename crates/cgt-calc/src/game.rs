//! What an expression denotes: a form that is not built until something needs it.
//!
//! A node records how the form is put together. Its value, its interned form and its graph are
//! each worked out from those of its operands when first asked for, so the value of a sum is a sum
//! of values, and `misere_outcome` still sees the sum as it was written.

mod build;
mod cycle;
mod distinct;
mod form;
mod load;
mod loopy;
mod options;
mod picture;
mod pieces;
mod save;
mod shown;
mod terms;
mod value;

use std::sync::{Arc, OnceLock};

use cgt_core::{AugmentedForm, Player, Side, limits};
use cgt_loopy::{LoopyGame, LoopySide, LoopyValue};
use cgt_short::Value;
use num_bigint::BigUint;

use crate::error::Result;
use crate::position::Position;
use cycle::Cycle;
pub(crate) use shown::Shown;

#[derive(Clone)]
pub(crate) struct LazyGame(Arc<Node>);

enum Kind {
    /// The canonical form of a value.
    Value(Value),
    Form(AugmentedForm),
    Graph(LoopyGame),
    /// The simplified form of an onside or an offside that is not short.
    Side(LoopySide),
    /// `g & h`, which has no form.
    Sides(LoopyValue),
    Cycle(Cycle),
    Position(Position),
    Braces([Side<LazyGame>; 2]),
    Negative(LazyGame),
    Sum(Vec<LazyGame>),
    Product([LazyGame; 2]),
    OrdinalSum([LazyGame; 2]),
}

/// How a game without tombstones is printed. What is built from several takes the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Style {
    Value,
    Form,
}

struct Node {
    kind: Kind,
    style: Style,
    /// Whether a ruleset's position in it is printed as its board. Nothing built on it inherits this.
    is_move: bool,
    /// Whether any position has a tombstone.
    is_augmented: bool,
    /// `false` if it is surely short. `mul(dud, 0)` may loop, though it does not.
    may_loop: bool,
    /// Whether it is built from `g & h`.
    is_formless: bool,
    /// Whether it is built from a graph whose value may cost far more than its outcome.
    has_large_graph: bool,
    ends: [bool; 2],
    tombstones: [bool; 2],
    value: OnceLock<Value>,
    loopy_value: OnceLock<LoopyValue>,
    form: OnceLock<AugmentedForm>,
    graph: OnceLock<LoopyGame>,
    is_short: OnceLock<bool>,
    is_numeric: OnceLock<bool>,
    birthday: OnceLock<BigUint>,
}

impl Drop for Node {
    fn drop(&mut self) {
        if self.kind.operands().next().is_some() {
            crate::drop_deep(std::mem::replace(&mut self.kind, Kind::Value(Value::ZERO)));
        }
    }
}

impl Kind {
    fn operands(&self) -> impl Iterator<Item = &LazyGame> + Clone {
        let [first, second]: [&[LazyGame]; 2] = match self {
            Kind::Braces([left, right]) => [&left.options, &right.options],
            Kind::Cycle(cycle) => [&cycle.exits, &[]],
            Kind::Negative(game) => [std::slice::from_ref(game), &[]],
            Kind::Sum(terms) => [terms, &[]],
            Kind::Product(pair) | Kind::OrdinalSum(pair) => [pair, &[]],
            _ => [&[], &[]],
        };
        first.iter().chain(second)
    }
}

impl LazyGame {
    pub(crate) fn is_end(&self, player: Player) -> bool {
        self.0.ends[player]
    }

    pub(crate) fn is_end_like(&self, player: Player) -> bool {
        self.0.ends[player] || self.0.tombstones[player]
    }
}

/// What `slot` holds, after one level of recursion to fill it if it is empty.
fn remembered<T: Clone>(slot: &OnceLock<T>, work: impl FnOnce() -> Result<T>) -> Result<T> {
    if let Some(known) = slot.get() {
        return Ok(known.clone());
    }
    let result = limits::descend(work)?;
    Ok(slot.get_or_init(|| result).clone())
}
