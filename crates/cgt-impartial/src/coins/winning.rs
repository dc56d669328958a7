//! The turns that lead to a given nim value.

use cgt_core::arrange::Arrange;
use cgt_core::{BigUint, Error, Result, limits};
use rustc_hash::FxHashMap;

use super::rule::{Clause, Shape};
use super::{CoinTables, Coins};

impl CoinTables {
    /// The coins of each move that wins a row in normal play, as rising lists in dictionary order.
    ///
    /// # Errors
    /// If the position is a tartan, and those of [`values`](Self::values).
    pub fn winning_turns(&mut self, row: &Coins) -> Result<Vec<Vec<usize>>> {
        if row.down.is_some() {
            return Err(Error::domain("expected a row of coins, but found a tartan"));
        }
        self.turns_to(row, &BigUint::ZERO)
    }

    pub(super) fn turns_to(&mut self, row: &Coins, nim_value: &BigUint) -> Result<Vec<Vec<usize>>> {
        let change = self.nim_value(row)? ^ nim_value;
        let values = self.values(&row.across, row.heads.last().map_or(0, |head| head[1]))?;
        Ok(limits::bounded(|| {
            let mut finder = Finder::new(&values);
            for clause in &row.across.0[..] {
                row.heads.iter().for_each(|head| finder.find(clause, head[1], &change));
            }
            finder.found.arrange();
            finder.found.dedup();
            finder.found
        })?)
    }
}

/// Finds the turns whose coins have a given nim sum.
struct Finder<'v> {
    values: &'v [BigUint],
    /// The coins with each value, in rising order.
    coins: FxHashMap<&'v BigUint, Vec<usize>>,
    /// For each coin, the most bits of a value up to there.
    most_bits: Vec<u64>,
    found: Vec<Vec<usize>>,
}

impl<'v> Finder<'v> {
    fn new(values: &'v [BigUint]) -> Self {
        let (mut coins, mut most_bits) = (FxHashMap::<_, Vec<_>>::default(), Vec::new());
        for (value, coin) in values.iter().zip(1..) {
            limits::reserve(64);
            coins.entry(value).or_default().push(coin);
            most_bits.push(value.bits().max(most_bits.last().copied().unwrap_or(0)));
        }
        Finder { values, coins, most_bits, found: Vec::new() }
    }

    fn keep(&mut self, turn: Vec<usize>) {
        limits::reserve(size_of_val(&turn[..]) as u64);
        self.found.push(turn);
        limits::check_positions(self.found.len());
    }

    fn find(&mut self, clause: &Clause, last: usize, sum: &BigUint) {
        if clause.shape == Shape::Any {
            return self.extend(clause, &mut vec![last], &(sum ^ &self.values[last - 1]));
        }
        if sum.bits() > self.most_bits[last - 1] {
            return;
        }
        for turn in clause.turns(last) {
            limits::reserve(64 * turn.len() as u64);
            if turn.iter().fold(BigUint::ZERO, |sum, &coin| sum ^ &self.values[coin - 1]) == *sum {
                self.keep(turn);
            }
        }
    }

    /// Adds lower coins to the falling list `turn`, in each way in which they are worth `rest`.
    fn extend(&mut self, clause: &Clause, turn: &mut Vec<usize>, rest: &BigUint) {
        let rising = || turn.iter().rev().copied().collect::<Vec<_>>();
        if let Some(whole) = (rest.bits() == 0).then(rising).filter(|whole| clause.allows(whole)) {
            self.keep(whole);
        }
        let lower = clause.lowest(turn[0])..turn[turn.len() - 1];
        let candidates: Vec<_> = match clause.counts.end() - turn.len() {
            0 => return,
            // One coin must make up the rest, so it is looked up.
            1 => {
                let coins = self.coins.get(rest).map_or(&[][..], Vec::as_slice);
                let coins = &coins[coins.partition_point(|&coin| coin < lower.start)..];
                coins.iter().copied().take_while(|&coin| coin < lower.end).collect()
            }
            _ => lower.rev().take_while(|coin| rest.bits() <= self.most_bits[coin - 1]).collect(),
        };
        for coin in candidates {
            turn.push(coin);
            limits::descend(|| self.extend(clause, turn, &(rest ^ &self.values[coin - 1])));
            turn.pop();
        }
    }
}
