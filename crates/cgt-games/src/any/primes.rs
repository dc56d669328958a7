//! The factors of short forms under the disjunctive sum.
//!
//! A *prime* is a form that is neither 0 nor a sum of two others. Each short form without tombstones
//! is a sum of primes in just one way (Milner and Moller, *Unique decomposition of processes*). So
//! two sums are identical just if they have the same primes, and neither has to be built.
//!
//! Primes are numbered from the bottom up, so a move replaces one by lower ones. Compare sums by their
//! highest primes first. Then the greatest option of a sum comes from the greatest option of its lowest
//! prime, which leaves few sums that a form with known options could be.

use std::cmp::Reverse;
use std::rc::Rc;

use cgt_core::{Player, Result, limits};
use itertools::{EitherOrBoth, Itertools};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::pieces::{Pieces, Sum};

/// Primes with their multiplicities, highest first, so that `Ord` is the order of the module.
type Factors = SmallVec<[(usize, u64); 2]>;

/// Each side in rising order, with no repeats.
type Options = [Vec<Factors>; 2];

#[derive(Default)]
pub(super) struct Primes {
    /// The options of each prime.
    primes: Vec<Options>,
    /// The primes whose greatest option is each sum.
    by_greatest: FxHashMap<Factors, Vec<usize>>,
    /// By the number of each piece, if it has been factored.
    of_piece: Vec<Option<Factors>>,
}

impl Primes {
    /// Factors `roots` and all that they lead to, unless that makes more than `most_pieces`.
    pub(super) fn of<'s>(
        pieces: &mut Pieces,
        roots: impl Iterator<Item = &'s usize>,
        most_pieces: usize,
    ) -> Result<Option<Primes>> {
        let mut found = Primes::default();
        let mut waiting = roots.copied().collect_vec();
        while let Some(&piece) = waiting.last() {
            limits::checkpoint();
            if found.has_factored(piece) {
                waiting.pop();
                continue;
            }
            let sides =
                [pieces.options(piece, Player::Left)?, pieces.options(piece, Player::Right)?];
            if pieces.count() > most_pieces {
                return Ok(None);
            }
            limits::check_positions(pieces.count());
            let before = waiting.len();
            // The sides of an impartial piece are one list, which is gone through once.
            let later = sides
                .iter()
                .dedup_by(|a, b| Rc::ptr_eq(a, b))
                .flat_map(|side| side.iter().flatten());
            waiting.extend(later.filter(|&&piece| !found.has_factored(piece)));
            if waiting.len() == before {
                let factored = |side: &[Sum]| as_set(side.iter().map(|sum| found.factors(sum)));
                let left = factored(&sides[0]);
                let right = match Rc::ptr_eq(&sides[0], &sides[1]) {
                    true => left.iter().map(|sum| Factors::from_slice(sum)).collect(),
                    false => factored(&sides[1]),
                };
                let options = [left, right];
                let factors = found.factorize(options);
                found.of_piece.resize_with(pieces.count(), || None);
                found.of_piece[piece] = Some(factors);
            }
        }
        Ok(Some(found))
    }

    #[inline]
    fn has_factored(&self, piece: usize) -> bool {
        self.of_piece.get(piece).is_some_and(Option::is_some)
    }

    pub(super) fn factors(&self, sum: &Sum) -> Factors {
        let of_piece = |piece: usize| {
            self.of_piece[piece].as_deref().expect("a piece is factored before its sums")
        };
        match sum[..] {
            [first, second] => plus(of_piece(first), of_piece(second)),
            _ => sum.iter().fold(Factors::new(), |all, &piece| plus(&all, of_piece(piece))),
        }
    }

    /// The factors of the form with these options. If no known primes add up to it, it is a new one.
    fn factorize(&mut self, options: Options) -> Factors {
        let Some(top) = greatest(&options) else { return Factors::new() };
        // The options of the lowest prime are lower still, so its greatest is a tail of `top`.
        let candidates = (0..=top.len()).flat_map(|cut| {
            let (rest, tail) = top.split_at(cut);
            let primes = self.by_greatest.get(tail).into_iter().flatten().copied();
            primes
                .filter(move |&prime| rest.last().is_none_or(|&(lowest, _)| prime <= lowest))
                .map(move |prime| plus(rest, &[(prime, 1)]))
        });
        let known = { candidates }.find(|sum| self.has_options(sum, &options));
        if let Some(known) = known {
            return known;
        }
        let prime = self.primes.len();
        self.by_greatest.entry(top.clone()).or_default().push(prime);
        self.primes.push(options);
        Factors::from_slice(&[(prime, 1)])
    }

    fn has_options(&self, sum: &Factors, options: &Options) -> bool {
        Player::BOTH.into_iter().all(|player| {
            let moves = sum.iter().flat_map(|&(prime, _)| {
                let rest = minus(sum, &[(prime, 1)]).unwrap_or_default();
                self.primes[prime][player].iter().map(move |option| plus(&rest, option))
            });
            // Most candidates fail at their first move.
            moves.clone().all(|option| options[player].binary_search(&option).is_ok())
                && as_set(moves).len() == options[player].len()
        })
    }
}

fn greatest(options: &Options) -> Option<&Factors> {
    options.iter().filter_map(|side| side.last()).max()
}

fn as_set(sums: impl Iterator<Item = Factors>) -> Vec<Factors> {
    sums.inspect(|_| limits::checkpoint()).sorted_unstable().dedup().collect()
}

/// Each prime of either sum, with its multiplicity in both.
fn paired<'f>(
    first: &'f [(usize, u64)],
    second: &'f [(usize, u64)],
) -> impl Iterator<Item = (usize, u64, u64)> + 'f {
    let pairs = first.iter().merge_join_by(second, |a, b| Reverse(a.0).cmp(&Reverse(b.0)));
    pairs.map(|pair| match pair {
        EitherOrBoth::Left(&(prime, count)) => (prime, count, 0),
        EitherOrBoth::Right(&(prime, count)) => (prime, 0, count),
        EitherOrBoth::Both(&(prime, count), &(_, other)) => (prime, count, other),
    })
}

fn plus(first: &[(usize, u64)], second: &[(usize, u64)]) -> Factors {
    let add = |a: u64, b| {
        a.checked_add(b).unwrap_or_else(|| limits::stop(cgt_core::LimitReached::TooLarge))
    };
    let mut sum = Factors::new();
    paired(first, second).for_each(|(prime, a, b)| sum.push((prime, add(a, b))));
    sum
}

fn minus(first: &[(usize, u64)], second: &[(usize, u64)]) -> Option<Factors> {
    let differences = paired(first, second).filter(|(_, a, b)| a != b);
    differences.map(|(prime, a, b)| Some((prime, a.checked_sub(b)?))).collect()
}
