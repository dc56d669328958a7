//! Keys by which results are remembered. Games with one key are identical forms, and are printed in
//! the same style. No form is built, so the converse holds only up to some laws of addition: sums
//! are associative, like terms may be gathered, negation distributes, and `m + n` is identical to the
//! integer that it equals if `m` and `n` have one sign. Other identical forms may get other keys.

use std::fmt::{self, Debug, Formatter};
use std::sync::Arc;

use cgt_core::{AugmentedForm, Result, Side, limits};
use cgt_dyadic::Dyadic;
use cgt_loopy::{LoopyGame, LoopySide};
use cgt_short::Value;
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::{AnyGame, Kind, Style, Wording};
use cgt_positions::Position;

/// A sum with more nodes than this is not searched for integers.
const SHORT_SUM: usize = 32;

/// What [`FormKeys`] gives to a game. It means nothing to other `FormKeys`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FormKey(usize);

/// Gives keys to games, such that two with one key are identical forms. It keeps the games alive.
///
/// ```
/// use cgt_games::{AnyGame, FormKeys};
///
/// let mut keys = FormKeys::default();
/// let mut key = |text: &str| keys.key(&text.parse::<AnyGame>()?);
/// assert_eq!(key("1000000 - 1 - 1 + *")?, key("* + 1000000 - 2")?);
/// assert_ne!(key("2 - 2")?, key("0")?);
/// # Ok::<(), cgt_games::Error>(())
/// ```
#[derive(Default)]
pub struct FormKeys {
    keys: FxHashMap<Shape, usize>,
    /// By address, so that what is shared is walked once.
    walked: FxHashMap<usize, (AnyGame, Terms)>,
}

#[derive(PartialEq, Eq, Hash)]
enum Shape {
    Value(Value),
    Form(AugmentedForm),
    Graph(LoopyGame),
    Side(LoopySide),
    Position(Position),
    Braces([Side<FormKey>; 2]),
    Product([FormKey; 2]),
    OrdinalSum([FormKey; 2]),
    /// Any other game, which is like itself alone.
    Address(usize),
    Sum(Terms, Style, Wording),
}

/// A sum, with like terms counted.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Terms {
    /// The total of the positive integers, and that of the negative ones.
    integers: [Dyadic; 2],
    /// The index of each other term's shape, whether it is negated, and how often it occurs. They are
    /// in the order written, which shows in the order of the options.
    others: Vec<((usize, bool), BigUint)>,
}

impl FormKeys {
    /// The key of a game.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn key(&mut self, game: &AnyGame) -> Result<FormKey> {
        Ok(limits::bounded(|| self.key_of(game))?)
    }

    fn key_of(&mut self, game: &AnyGame) -> FormKey {
        let terms = self.terms(game);
        FormKey(self.index(Shape::Sum(terms, game.0.style, game.0.wording)))
    }

    fn index(&mut self, shape: Shape) -> usize {
        let next = self.keys.len();
        limits::before_growth::<(Shape, usize)>(next, self.keys.capacity());
        *self.keys.entry(shape).or_insert(next)
    }

    fn terms(&mut self, game: &AnyGame) -> Terms {
        if let Some(integers) = game.integers() {
            return Terms { integers, others: Vec::new() };
        }
        if let Kind::Value(value) = game.0.kind {
            return self.lone_term(Shape::Value(value));
        }
        let address = Arc::as_ptr(&game.0).addr();
        if let Some((_, terms)) = self.walked.get(&address) {
            return terms.clone();
        }
        let terms = limits::descend(|| self.new_terms(game, address));
        limits::reserve(size_of_val(&terms.others[..]) as u64);
        limits::before_growth::<(usize, AnyGame, Terms)>(self.walked.len(), self.walked.capacity());
        self.walked.insert(address, (game.clone(), terms.clone()));
        terms
    }

    fn new_terms(&mut self, game: &AnyGame, address: usize) -> Terms {
        let shape = match &game.0.kind {
            Kind::Sum(games) => return Terms::sum(games.iter().map(|game| self.terms(game))),
            Kind::Negative(game) => return self.terms(game).negative(),
            Kind::Multiple(multiple) => return self.terms(multiple.halved()),
            Kind::Form(form) => Shape::Form(*form),
            Kind::Graph(graph) => Shape::Graph(graph.clone()),
            Kind::Side(side) => Shape::Side(*side),
            Kind::Position(position) => Shape::Position(position.clone()),
            Kind::Braces(sides) => Shape::Braces(sides.each_ref().map(|side| Side {
                options: side.options.iter().map(|option| self.key_of(option)).collect(),
                tombstone: side.tombstone,
            })),
            Kind::Product(pair) => Shape::Product(pair.each_ref().map(|game| self.key_of(game))),
            Kind::OrdinalSum(pair) => {
                Shape::OrdinalSum(pair.each_ref().map(|game| self.key_of(game)))
            }
            _ => Shape::Address(address),
        };
        self.lone_term(shape)
    }

    fn lone_term(&mut self, shape: Shape) -> Terms {
        Terms { others: vec![((self.index(shape), false), 1u8.into())], ..Terms::default() }
    }
}

impl Terms {
    fn sum(parts: impl Iterator<Item = Terms>) -> Terms {
        let (mut sum, mut places) = (Terms::default(), FxHashMap::default());
        for Terms { integers: [positive, negative], others } in parts {
            sum.integers = [&sum.integers[0] + positive, &sum.integers[1] + negative];
            for (term, count) in others {
                limits::checkpoint();
                let place = *places.entry(term).or_insert_with(|| {
                    sum.others.push((term, BigUint::ZERO));
                    sum.others.len() - 1
                });
                sum.others[place].1 += count;
            }
        }
        sum
    }

    fn negative(self) -> Terms {
        let Terms { integers: [positive, negative], mut others } = self;
        others.iter_mut().for_each(|((_, is_negated), _)| *is_negated ^= true);
        Terms { integers: [-negative, -positive], others }
    }
}

impl Debug for FormKeys {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("FormKeys").finish_non_exhaustive()
    }
}

impl AnyGame {
    /// The same form. A short sum of integers becomes one with at most two terms, a positive and a
    /// negative one, so that a counter does not grow with each step.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// let counter = "9 - 1 - 1 + 1".parse::<AnyGame>()?.with_integers_added();
    /// assert_eq!(counter.expression(99)?, "10 - 2");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    #[must_use]
    #[doc(hidden)]
    pub fn with_integers_added(&self) -> AnyGame {
        let is_plain_sum = !matches!(self.0.kind, Kind::Value(_))
            && self.0.style == Style::Value
            && self.0.wording == Wording::Styled;
        let Some([positive, negative]) = is_plain_sum.then(|| self.integers()).flatten() else {
            return self.clone();
        };
        let added: AnyGame = if positive == Dyadic::default() || negative == Dyadic::default() {
            (positive + negative).into()
        } else {
            AnyGame::sum(vec![positive.into(), negative.into()])
        };
        match self.computed_by() {
            Some(function) => added.into_result_of(function),
            None => added,
        }
    }

    /// Whether it was put together as an integer, or as a short sum of integers.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert!("9 - 1".parse::<AnyGame>()?.is_sum_of_integers());
    /// assert!(!"* + *".parse::<AnyGame>()?.is_sum_of_integers());
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    #[doc(hidden)]
    pub fn is_sum_of_integers(&self) -> bool {
        self.integers().is_some()
    }

    /// For a short sum of integers, the total of the positive ones and that of the negative ones.
    fn integers(&self) -> Option<[Dyadic; 2]> {
        let (mut totals, mut nodes_left) = (<[Dyadic; 2]>::default(), SHORT_SUM);
        self.add_integers(false, &mut totals, &mut nodes_left).map(|()| totals)
    }

    fn add_integers(
        &self,
        is_negated: bool,
        totals: &mut [Dyadic; 2],
        nodes_left: &mut usize,
    ) -> Option<()> {
        *nodes_left = nodes_left.checked_sub(1)?;
        match &self.0.kind {
            Kind::Value(value) => {
                let integer = value.as_number().filter(|number| number.is_integer())?;
                let integer = if is_negated { -integer } else { integer.clone() };
                let total = &mut totals[usize::from(integer < Dyadic::default())];
                *total = &*total + integer;
                Some(())
            }
            Kind::Negative(game) => game.add_integers(!is_negated, totals, nodes_left),
            Kind::Sum(terms) => {
                terms.iter().try_for_each(|term| term.add_integers(is_negated, totals, nodes_left))
            }
            _ => None,
        }
    }
}
