//! A form that is not built until something needs it.
//!
//! A node records how the form is put together. Its value, its interned form and its graph are
//! each worked out from those of its operands when first asked for, so the value of a sum is a sum
//! of values, and misère play still sees the sum as it was written. There is no `==`, since games
//! are equal in several senses, and deciding any of them may reach a limit.

mod analysis;
mod best;
mod build;
mod cycle;
mod distinct;
mod form;
mod forms;
mod impartial;
mod impartial_version;
mod key;
mod ko;
mod load;
mod long_sums;
mod loopy;
mod misere;
mod multiple;
mod operators;
mod options;
mod origin;
mod outcome;
mod parts;
mod picture;
mod pieces;
mod primes;
mod reasons;
mod save;
mod shown;
mod size;
mod smith;
mod stops;
mod temperature;
mod terms;
mod text;
mod theory;
mod value;
mod winning;

use std::fmt::{self, Debug, Formatter};
use std::sync::{Arc, OnceLock};

use cgt_core::{AugmentedForm, Player, Result, Side, limits};
use cgt_dyadic::Dyadic;
use cgt_loopy::{LoopyGame, LoopySide, LoopyValue};
use cgt_short::Value;
use num_bigint::BigUint;

pub use analysis::{Analysis, BestMove, Region};
use cgt_positions::{Ending, Position};
use cycle::Cycle;
pub use key::{FormKey, FormKeys};
pub use misere::Modulus;
use multiple::Multiple;
use origin::Origin;
pub use shown::Printed;
use shown::Shown;

/// A value, a form, a graph or a position of a ruleset, or a sum, a product or braces of these.
///
/// It denotes a *form*: nothing is simplified, and nothing is built until a question needs it.
/// Answers are kept with the game, and a clone shares them.
///
/// ```
/// use cgt_games::AnyGame;
///
/// let game: AnyGame = "*2 + *2 + 1000000000000".parse()?;
/// assert_eq!(game.value()?.to_string(), "1000000000000");
/// assert!(game.form().is_err_and(|error| error.limit().is_some()));
/// # Ok::<(), cgt_games::Error>(())
/// ```
///
/// No method that returns a `Result` unwinds for a limit. Outside a scope, a form or a graph may
/// have [`limits::DEFAULT_POSITIONS`].
#[derive(Clone)]
#[doc(alias = "CompoundGame", alias = "IGame")]
pub struct AnyGame(Arc<Node>);

#[derive(Clone)]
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
    /// The canonical form of the value of a Go board, which may turn out to have none.
    Go(cgt_ko::Go),
    Braces([Side<AnyGame>; 2]),
    Negative(AnyGame),
    Sum(Vec<AnyGame>),
    Multiple(Multiple),
    Product([AnyGame; 2]),
    OrdinalSum([AnyGame; 2]),
}

/// How a game without tombstones is printed. A game takes the greatest style of its operands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Style {
    Value,
    Form,
}

/// How much of a game is printed as it was typed. Nothing built on the game inherits this.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Wording {
    /// None of it: its [`Style`] decides.
    Styled,
    /// Its terms, if one of them is a position of a ruleset.
    Boards,
    Typed,
}

#[derive(Clone)]
struct Node {
    kind: Kind,
    style: Style,
    wording: Wording,
    origin: Option<Origin>,
    /// Whether any position has a tombstone.
    is_augmented: bool,
    /// What the operands tell, which can be too cautious: `mul(dud, 0)` counts as a game that may loop.
    ending: Ending,
    /// Whether it is built from `g & h`.
    is_formless: bool,
    /// Whether it is built from a graph whose value may cost far more than its outcome.
    has_large_graph: bool,
    ends: Ends,
    tombstones: [bool; 2],
    value: OnceLock<Value>,
    memo: OnceLock<Box<Memo>>,
    /// How many games are added and subtracted, where a multiple counts as one.
    term_count: usize,
    summary: OnceLock<Box<long_sums::Summary>>,
}

/// For each player, whether they have no move.
#[derive(Clone)]
enum Ends {
    Known([bool; 2]),
    /// A ruleset's position may be too large to move in, so it is asked only when that is needed.
    OnDemand(OnceLock<[bool; 2]>),
}

/// The answers that most nodes are never asked for.
#[derive(Clone, Default)]
struct Memo {
    loopy_value: OnceLock<LoopyValue>,
    form: OnceLock<AugmentedForm>,
    graph: OnceLock<LoopyGame>,
    is_short: OnceLock<bool>,
    is_numeric: OnceLock<bool>,
    birthday: OnceLock<BigUint>,
    mean: OnceLock<Dyadic>,
}

impl Node {
    fn memo(&self) -> &Memo {
        self.memo.get_or_init(Box::default)
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        if self.kind.operands().next().is_some() {
            let kind = std::mem::replace(&mut self.kind, Kind::Value(Value::ZERO));
            cgt_core::limits::with_stack(|| drop(kind));
        }
    }
}

impl Kind {
    fn operands(&self) -> impl Iterator<Item = &AnyGame> + Clone {
        let [first, second]: [&[AnyGame]; 2] = match self {
            Kind::Braces([left, right]) => [&left.options, &right.options],
            Kind::Cycle(cycle) => [&cycle.exits, &[]],
            Kind::Negative(game) | Kind::Multiple(Multiple { term: game, .. }) => {
                [std::slice::from_ref(game), &[]]
            }
            Kind::Sum(terms) => [terms, &[]],
            Kind::Product(pair) | Kind::OrdinalSum(pair) => [pair, &[]],
            _ => [&[], &[]],
        };
        first.iter().chain(second)
    }
}

impl AnyGame {
    /// Whether it is not known to be short.
    fn may_loop(&self) -> bool {
        self.0.ending != Ending::Short
    }

    /// Whether `player` has no move.
    ///
    /// ```
    /// use cgt_games::{AnyGame, Player};
    ///
    /// assert!("{|0}".parse::<AnyGame>()?.is_end(Player::Left));
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn is_end(&self, player: Player) -> bool {
        self.ends()[player]
    }

    fn ends(&self) -> [bool; 2] {
        match &self.0.ends {
            Ends::Known(ends) => *ends,
            Ends::OnDemand(ends) => *ends.get_or_init(|| self.0.kind.ends()),
        }
    }

    /// Whether `player` has no move, or has a tombstone.
    ///
    /// ```
    /// use cgt_games::{AnyGame, Player};
    ///
    /// assert!("{tomb,0|}".parse::<AnyGame>()?.is_end_like(Player::Left));
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn is_end_like(&self, player: Player) -> bool {
        self.is_end(player) || self.0.tombstones[player]
    }
}

/// The answer in `slot`. An empty slot is first filled by `work`.
fn remembered<T: Clone>(slot: &OnceLock<T>, work: impl FnOnce() -> Result<T>) -> Result<T> {
    if let Some(known) = slot.get() {
        return Ok(known.clone());
    }
    let result = guarded(work)?;
    Ok(slot.get_or_init(|| result).clone())
}

/// One level of a recursion, which gives a limit as an error.
fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    limits::bounded(|| limits::descend(work))?
}

impl Debug for AnyGame {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const SHOWN_BYTES: usize = 1000;
        match self.expression(SHOWN_BYTES) {
            Ok(text) => f.debug_tuple("AnyGame").field(&text).finish(),
            Err(_) => f.debug_tuple("AnyGame").finish_non_exhaustive(),
        }
    }
}
