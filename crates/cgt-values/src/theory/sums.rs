//! The stops and the winner of a sum of values, without the canonical form of the sum.
//!
//! That form grows exponentially with the number of hot terms, while [play] that is pruned by means
//! and temperatures seldom meets many positions. But many cool terms may cancel to a small form, and
//! still allow countless lines of play. So adding and playing take turns, and the first to end answers.

mod nodes;
mod play;

use cgt_core::{Player, limits};
use cgt_dyadic::Dyadic;
use rustc_hash::FxHashSet;

use crate::{Cut, Value};
use play::{Play, Precision};

/// The pairs of positions that adding may go through in the first round. They double in each round.
const FIRST_PAIRS: u64 = 256;
/// Play may visit this many sums for each such pair, which takes about as long.
const VISITS_PER_PAIR: u64 = 8;

/// A sum of values that is not added up. Its stops and its winner cost far less than its value.
///
/// ```
/// use cgt_values::{Player, SumOfValues, Value};
///
/// let switches: SumOfValues = (1..=100).map(|n| Value::switch(n.into())).collect();
/// assert_eq!(switches.stop(Player::Left), 50.into());
/// assert!(switches.wins_first(Player::Right));
/// ```
#[derive(Clone, Debug, Default)]
pub struct SumOfValues {
    number: Dyadic,
    /// None is a number.
    terms: Vec<Value>,
}

impl FromIterator<Value> for SumOfValues {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> SumOfValues {
        let (mut sum, mut large) = (SumOfValues::default(), Vec::new());
        for value in values {
            match value.as_number() {
                Some(number) => sum.number += number,
                None if value.is_large() => large.push(value),
                None => sum.terms.push(value),
            }
        }
        // These add by arithmetic, so no sum of some of them is ever stored.
        let total: Value = large.into_iter().sum();
        match total.as_number() {
            Some(number) => sum.number += number,
            None => sum.terms.push(total),
        }
        sum
    }
}

impl SumOfValues {
    /// The [stop](Value::stop) of `player` in the sum.
    pub fn stop(&self, player: Player) -> Dyadic {
        let (hot, rest) = self.hot_terms();
        let (mut adder, mut play) = (Adder::new(&hot), None);
        let stop = rounds().find_map(|pairs| match adder.total_within(pairs) {
            Some(total) => Some(total.stop(player)),
            None => {
                let play = play.get_or_insert_with(|| Play::new(&hot, Precision::Stops));
                Some(seen_by(player, play.as_mut()?.for_pairs(pairs).stop(player)?))
            }
        });
        rest + stop.expect("the last round has no end")
    }

    /// The [cut](Value::cut) of `player` in the sum.
    ///
    /// ```
    /// use cgt_values::{Player, SumOfValues, Value};
    ///
    /// let sum = SumOfValues::from_iter([Value::switch(3.into()), Value::switch(1.into())]);
    /// let cut = sum.cut(Player::Left);
    /// assert_eq!((cut.stop, cut.is_above), (2.into(), false));
    /// ```
    pub fn cut(&self, player: Player) -> Cut {
        let stop = self.stop(player);
        let level = SumOfValues { number: &self.number - &stop, terms: self.terms.clone() };
        Cut { stop, is_above: level.wins_first(player) == (player == Player::Left) }
    }

    /// Whether `player` wins going first.
    pub fn wins_first(&self, player: Player) -> bool {
        let (hot, rest) = self.hot_terms();
        let to_beat = seen_by(-player, rest);
        if hot.is_empty() && to_beat != Dyadic::ZERO {
            return to_beat < Dyadic::ZERO;
        }
        let (first, second) = self.terms.split_at(self.terms.len() / 2);
        let (mut adders, mut coarse, mut fine) = ([first, second].map(Adder::new), None, None);
        let wins = rounds().find_map(|pairs| {
            let allowance = if hot.is_empty() { u64::MAX } else { pairs / 2 };
            if let [Some(first), Some(second)] =
                adders.each_mut().map(|adder| adder.total_within(allowance))
            {
                return Some(wins_pair(player, first + self.number.clone(), second));
            }
            let coarse = coarse.get_or_insert_with(|| Play::new(&hot, Precision::Stops));
            let order = coarse.as_mut()?.for_pairs(pairs).compare_stop(player, &to_beat)?;
            if order.is_ne() {
                return Some(order.is_gt());
            }
            let fine = fine.get_or_insert_with(|| Play::new(&self.terms, Precision::Cuts));
            let gift = seen_by(-player, self.number.clone());
            fine.as_mut()?.for_pairs(pairs).wins_after_giving(player, &gift)
        });
        wins.expect("the last round has no end")
    }

    /// The terms whose two stops differ, and the number that the rest is within an infinitesimal of.
    fn hot_terms(&self) -> (Vec<Value>, Dyadic) {
        let (mut hot, mut rest) = (Vec::new(), self.number.clone());
        for &term in &self.terms {
            match Player::BOTH.map(|player| term.stop(player)) {
                [left, right] if left == right => rest += left,
                _ => hot.push(term),
            }
        }
        (hot, rest)
    }
}

fn rounds() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(FIRST_PAIRS), |pairs| Some(pairs.saturating_mul(2)))
}

fn seen_by(player: Player, number: Dyadic) -> Dyadic {
    if player == Player::Left { number } else { -number }
}

/// Whether `player` wins `first + second` going first. Comparing two values costs less than adding them.
fn wins_pair(player: Player, first: Value, second: Value) -> bool {
    !(if player == Player::Left { first <= -second } else { -second <= first })
}

/// Adds values one at a time, so that the work can be broken off.
struct Adder<'t> {
    /// The sum so far. Large nimbers are kept apart and added last, as each would copy it.
    totals: [Value; 2],
    waiting: &'t [Value],
    /// The pairs that have been allowed and not used.
    credit: u64,
}

impl<'t> Adder<'t> {
    fn new(terms: &'t [Value]) -> Self {
        Adder { totals: [Value::ZERO; 2], waiting: terms, credit: 0 }
    }

    /// The sum, if it is done after going through about this many more pairs of positions.
    fn total_within(&mut self, pairs: u64) -> Option<Value> {
        self.credit = self.credit.saturating_add(pairs);
        while let [term, rest @ ..] = self.waiting {
            let total = &mut self.totals[usize::from(term.is_large())];
            if *total != Value::ZERO && self.credit < u64::MAX {
                self.credit = self.credit.checked_sub(size(*total).saturating_mul(size(*term)))?;
            }
            *total += *term;
            self.waiting = rest;
        }
        Some(self.totals[0] + self.totals[1])
    }
}

/// The number of positions, where a number plus ups plus a nimber counts as one.
fn size(value: Value) -> u64 {
    let (mut seen, mut waiting) = (FxHashSet::default(), vec![value]);
    while let Some(value) = waiting.pop() {
        limits::checkpoint();
        if !value.is_nus() {
            let options = Player::BOTH.into_iter().flat_map(|player| value.side(player));
            waiting.extend(options.filter(|option| seen.insert(option.id())));
        }
    }
    seen.len() as u64 + 1
}
