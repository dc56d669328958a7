//! Telling short sums apart by their terms, since the form of a sum is far larger than theirs.
//!
//! The terms and the parts of positions are numbered *pieces*. A form without tombstones is a sum of
//! [primes](super::primes) in just one way, so what sums have in common can be left out. The rest is
//! compared by the values of its next few moves, or by its primes.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::sync::Arc;

use cgt_core::arrange::Arrange;
use cgt_core::{Game, Player, Result, Signed, limits};
use cgt_dyadic::Dyadic;
use cgt_short::Value;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::primes::Primes;
use super::{AnyGame, Kind};
use cgt_positions::Position;

/// The most moves that are looked ahead to tell sums apart. Sums that still look alike are factored.
const DEEPEST_LOOK: usize = 3;
/// Sums that lead to no more pieces than this are factored before they are looked into deeply.
const FEW_PIECES: usize = 4096;

/// Terms with the same name are identical.
#[derive(PartialEq, Eq, Hash)]
enum Name {
    Value(Value),
    Position(Signed<Position>),
    Address(Signed<usize>),
}

/// The numbers of some pieces, in rising order.
pub(super) type Sum = SmallVec<[usize; 2]>;

#[derive(Default)]
pub(super) struct Pieces {
    numbers: FxHashMap<Name, usize>,
    games: Vec<AnyGame>,
    options: FxHashMap<(usize, Player), Rc<[Sum]>>,
    /// The pieces of positions that long sums share, by address. Each position is kept.
    shared: FxHashMap<Signed<usize>, (AnyGame, Sum)>,
    looks: FxHashMap<(Sum, usize), u64>,
    hasher: RandomState,
}

impl Pieces {
    /// The place of the first of each form among `games`, which are short and have no tombstones.
    pub(super) fn firsts(&mut self, games: &[(usize, &AnyGame)]) -> Result<Vec<usize>> {
        if let [(place, _)] = games[..] {
            return Ok(vec![place]);
        }
        let sums =
            self.with_different_pieces(games).map(|((place, _), sum)| (place, sum)).collect();
        self.sift(sums, 1)
    }

    /// Those of `games` whose pieces no earlier one has, each with its pieces.
    pub(super) fn with_different_pieces<'g>(
        &mut self,
        games: &[(usize, &'g AnyGame)],
    ) -> impl Iterator<Item = ((usize, &'g AnyGame), Sum)> {
        let mut seen = FxHashSet::default();
        let sums = games.iter().map(|&game| (game, self.split(game.1)));
        sums.filter(move |(_, sum)| seen.insert(Sum::from_slice(sum)))
    }

    fn sift(&mut self, mut sums: Vec<(usize, Sum)>, depth: usize) -> Result<Vec<usize>> {
        if let [(place, _)] = sums[..] {
            return Ok(vec![place]);
        }
        let first = sums.first().map(|(_, sum)| sum.clone()).unwrap_or_default();
        let common =
            sums.iter().fold(first, |common, (_, sum)| without(&common, &without(&common, sum)));
        sums.iter_mut().for_each(|(_, sum)| *sum = without(sum, &common));
        let mut seen = FxHashSet::default();
        let pieces = sums.iter().flat_map(|(_, sum)| sum).copied();
        if self.are_different_primes(pieces.filter(|&piece| seen.insert(piece)))? {
            return Ok(sums.into_iter().map(|(place, _)| place).collect());
        }
        if depth > 1 {
            let most_pieces = if depth > DEEPEST_LOOK { usize::MAX } else { FEW_PIECES };
            if let Some(primes) =
                Primes::of(self, sums.iter().flat_map(|(_, sum)| sum), most_pieces)?
            {
                let firsts = sums.into_iter().unique_by(|(_, sum)| primes.factors(sum));
                return Ok(firsts.map(|(place, _)| place).collect());
            }
        }
        let mut firsts = Vec::new();
        let mut alike = FxHashMap::<_, Vec<_>>::default();
        for (place, sum) in sums {
            alike.entry(self.look(&sum, depth)?).or_default().push((place, sum));
        }
        for group in alike.into_values() {
            firsts.extend(self.sift(group, depth + 1)?);
        }
        Ok(firsts)
    }

    /// Whether the pieces are plainly different primes, as heaps of Nim are: their values differ, and
    /// each has a move to 0, which a sum of two games other than 0 never has.
    fn are_different_primes(&mut self, pieces: impl Iterator<Item = usize>) -> Result<bool> {
        let mut values = FxHashSet::default();
        for piece in pieces {
            if !self.has_move_to_zero(piece)? || !values.insert(self.games[piece].value()?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn has_move_to_zero(&mut self, piece: usize) -> Result<bool> {
        if let Kind::Position(position) = &self.games[piece].0.kind {
            let is_zero = |option: Position| {
                Player::BOTH.into_iter().all(|player| option.moves(player).next().is_none())
            };
            let has_one = |player| limits::listed(position.moves(player)).any(is_zero);
            return Ok(Player::BOTH.into_iter().any(has_one));
        }
        let sides = [self.options(piece, Player::Left)?, self.options(piece, Player::Right)?];
        Ok(sides.iter().any(|side| side.iter().any(Sum::is_empty)))
    }

    /// A hash of the values within `depth` moves, which identical sums share.
    fn look(&mut self, sum: &Sum, depth: usize) -> Result<u64> {
        limits::reserve(size_of_val(&sum[..]) as u64);
        if depth == 0 {
            let value: Value =
                sum.iter().map(|&piece| self.games[piece].value()).sum::<Result<_>>()?;
            return Ok(self.hasher.hash_one(value));
        }
        if let Some(&known) = self.looks.get(&(sum.clone(), depth)) {
            return Ok(known);
        }
        let mut sides = [BTreeSet::new(), BTreeSet::new()];
        for (&piece, player) in sum.iter().dedup().cartesian_product(Player::BOTH) {
            let rest = without(sum, &[piece]);
            for option in self.options(piece, player)?.iter() {
                let option = option.iter().merge(&rest).copied().collect();
                sides[player].insert(self.look(&option, depth - 1)?);
            }
        }
        let look = self.hasher.hash_one(sides);
        self.looks.insert((sum.clone(), depth), look);
        Ok(look)
    }

    pub(super) fn count(&self) -> usize {
        self.games.len()
    }

    pub(super) fn options(&mut self, piece: usize, player: Player) -> Result<Rc<[Sum]>> {
        let is_impartial =
            matches!(&self.games[piece].0.kind, Kind::Position(p) if p.is_impartial());
        let player = if is_impartial { Player::Left } else { player };
        if !self.options.contains_key(&(piece, player)) {
            let game = self.games[piece].clone();
            let mut options: Vec<_> = match &game.0.kind {
                Kind::Position(position) => limits::listed(position.moves(player))
                    .map(|option| self.split_position(&option, true))
                    .collect(),
                _ => game.moves(player)?.iter().map(|option| self.split(option)).collect(),
            };
            options.sort_unstable();
            options.dedup();
            self.options.insert((piece, player), options.into());
        }
        Ok(self.options[&(piece, player)].clone())
    }

    fn split(&mut self, game: &AnyGame) -> Sum {
        let mut sum = Sum::new();
        // Integers of one sign add up to the very form of their sum.
        let mut integers = [Value::ZERO; 2];
        let summands = game.summands();
        let is_long = summands.len() > 2;
        for signed @ (Signed::Plus(term) | Signed::Minus(term)) in summands {
            let address = signed.map(|term| Arc::as_ptr(&term.0).addr());
            let is_plus = matches!(signed, Signed::Plus(_));
            match &term.0.kind {
                _ if term.is_zero() => {}
                &Kind::Value(value) => {
                    let value = if is_plus { value } else { -value };
                    match value.as_number().filter(|number| number.is_integer()) {
                        Some(integer) => integers[usize::from(*integer < Dyadic::ZERO)] += value,
                        None => sum.push(self.number_of_value(value)),
                    }
                }
                _ if is_long && let Some((_, pieces)) = self.shared.get(&address) => {
                    sum.extend_from_slice(pieces);
                }
                Kind::Position(position) => {
                    let pieces = self.split_position(position, is_plus);
                    sum.extend_from_slice(&pieces);
                    if is_long {
                        self.shared.insert(address, (term.clone(), pieces));
                    }
                }
                _ => sum.push(self.number(Name::Address(address), signed.map(AnyGame::clone))),
            }
        }
        let integers = integers.into_iter().filter(|&integer| integer != Value::ZERO);
        sum.extend(integers.map(|integer| self.number_of_value(integer)));
        // A long sum is nearly in order, which the stable sort makes use of.
        sum.sort_by_key(|&piece| piece);
        sum
    }

    /// The number of a piece. Its game is kept alive, so that no other game gets its address.
    fn number(&mut self, name: Name, game: Signed<AnyGame>) -> usize {
        *self.numbers.entry(name).or_insert_with(|| {
            self.games.push(match game {
                Signed::Plus(game) => game,
                Signed::Minus(game) => AnyGame::new(Kind::Negative(game)),
            });
            self.games.len() - 1
        })
    }

    fn split_position(&mut self, position: &Position, is_plus: bool) -> Sum {
        let signed = |part: Signed<Position>| if is_plus { part } else { -part };
        let number = |part: Position| {
            // Most parts are their own representatives, and have been met.
            let as_it_is = Name::Position(signed(Signed::Plus(part.clone())));
            self.numbers.get(&as_it_is).copied().unwrap_or_else(|| {
                let part = signed(part.representative());
                let name = Name::Position(part.clone());
                let known = self.numbers.get(&name).copied();
                known.unwrap_or_else(|| self.number(name, part.map(AnyGame::from)))
            })
        };
        let mut sum: Sum = position.parts().map(number).collect();
        sum.arrange();
        sum
    }

    fn number_of_value(&mut self, value: Value) -> usize {
        self.number(Name::Value(value), Signed::Plus(value.into()))
    }
}

/// What is left of `sum` when `taken`, which is in rising order too, is taken out.
fn without(sum: &[usize], taken: &[usize]) -> Sum {
    let (mut rest, mut taken) = (Sum::new(), taken);
    for &piece in sum {
        taken = &taken[taken.iter().take_while(|&&other| other < piece).count()..];
        match taken {
            [first, later @ ..] if *first == piece => taken = later,
            _ => rest.push(piece),
        }
    }
    rest
}
