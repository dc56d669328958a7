//! The moves that do best in normal play, whether they win or lose.
//!
//! For Left, an option is as good as another if it is at least every number that the other is. So the
//! greater Right [cut](Cut) is better: the stop decides, and then who moves last.
//! All of it is asked of the search, as who wins beside a number.

use std::cmp::Ordering;

use cgt_core::{Error, Game, Player, Result, Signed, limits};
use cgt_dyadic::Dyadic;
use cgt_proof::{NamedMove, Subject};
use cgt_short::{Cut, Value};
use itertools::Either;

use super::{AnyGame, Kind, Wording, guarded};
use cgt_positions::Ending;

/// The index of a term of a sum, and what that term becomes, without its sign.
pub(super) type Move = (usize, AnyGame);

impl AnyGame {
    /// The [`options`](Self::options) that do best for `player` in normal play. Each is
    /// [printed](Self::printed) with its boards as boards.
    ///
    /// For Left, an option is as good as another if it is at least every number that the other is. So
    /// the stop decides, and then who moves last. If `player` can win, each of these moves wins.
    ///
    /// ```
    /// use cgt_games::{AnyGame, Player};
    ///
    /// let moves = "{1|0} + {20|0}".parse::<AnyGame>()?.best_moves(Player::Right)?;
    /// assert_eq!(moves[0].expression(99)?, "{1|0} + 0");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short or has a tombstone, or a limit is reached.
    pub fn best_moves(&self, player: Player) -> Result<Vec<AnyGame>> {
        guarded(|| {
            let terms = self.signed_terms();
            let moves = self.best_in_terms(&terms, player, usize::MAX)?;
            let options = moves.iter().map(|made| after(&terms, made).at_least(self.0.style));
            let options = self.distinct(limits::listed(options).collect())?;
            Ok(options.iter().map(|option| option.worded(Wording::Boards)).collect())
        })
    }

    /// Each move that leads to one of the [`best_moves`](Self::best_moves), by its name.
    ///
    /// ```
    /// use cgt_games::{AnyGame, Player, rulesets::Nim};
    ///
    /// let moves = AnyGame::from_ruleset(Nim::new([3, 5])).named_best_moves(Player::Left)?;
    /// assert_eq!(moves[0].text, "heap 5 to 3");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`best_moves`](Self::best_moves).
    pub fn named_best_moves(&self, player: Player) -> Result<Vec<NamedMove>> {
        guarded(|| {
            let terms = self.signed_terms();
            let moves = self.best_in_terms(&terms, player, usize::MAX)?;
            Ok(NamedMove::of_moves(&terms, player, moves))
        })
    }

    /// The first `most` best moves in `terms`, which are those of this game.
    pub(super) fn best_in_terms(
        &self,
        terms: &[Signed<AnyGame>],
        player: Player,
        most: usize,
    ) -> Result<Vec<Move>> {
        self.check_has_stops()?;
        if let Some(moves) = best_in_heaps(terms, player, most)? {
            return Ok(moves);
        }
        let mut moves = Vec::new();
        for (index, signed @ (Signed::Plus(term) | Signed::Minus(term))) in terms.iter().enumerate()
        {
            let mover = if matches!(signed, Signed::Plus(_)) { player } else { -player };
            moves.extend(term.moves(mover)?.into_iter().map(|option| (index, option)));
        }
        let options: Vec<_> = limits::listed(moves.iter().map(|made| after(terms, made))).collect();
        let best = self.best_by_search(player, &options, most)?;
        Ok(best.into_iter().map(|index| moves[index].clone()).collect())
    }

    /// A game that declares nothing is not played through to see that it is short: the search tells.
    pub(super) fn check_has_stops(&self) -> Result<()> {
        if self.with_form()?.0.is_augmented {
            return Err(Error::tombstone());
        }
        if self.0.ending == Ending::MayLoop && !self.is_short()? {
            return Err(Error::loopy());
        }
        Ok(())
    }

    /// The [`stop`](Self::stop), if it is a number.
    pub(super) fn short_stop(&self, first: Player) -> Result<Dyadic> {
        let stop = self.stop(first)?.to_short().and_then(Value::as_number);
        stop.cloned().ok_or_else(Error::loopy)
    }

    /// The indices of the first `most` best of `options`, which are all those of `player`.
    pub(super) fn best_by_search(
        &self,
        player: Player,
        options: &[AnyGame],
        most: usize,
    ) -> Result<Vec<usize>> {
        if options.len() < 2 {
            return Ok((0..options.len()).take(most).collect());
        }
        // A lead is a number as `player` sees it, and a merit is a cut: the greater, the better.
        let flipped = |number: Dyadic| if player == Player::Left { number } else { -number };
        let merit = |cut: Cut| (flipped(cut.stop), cut.is_above == (player == Player::Left));
        let keeps = |option: &AnyGame, lead: &Dyadic| {
            let number = AnyGame::from(flipped(lead.clone()));
            match player {
                Player::Left => option.is_at_least(&number),
                Player::Right => number.is_at_least(option),
            }
        };
        // No option has more merit than the whole, and one has as much unless the whole is a number.
        let ideal @ (greatest, is_kept) = &merit(self.cut(player)?);
        // The cut of an option is sought only if it clears a bar, which is a far quicker question.
        let a_little = Dyadic::new(1, 4);
        let mut shortfall = if *is_kept { Dyadic::ZERO } else { a_little.clone() };
        let (mut record, mut best) = (None, Vec::new());
        while best.is_empty() {
            let mut bar = greatest - &shortfall;
            for (index, option) in options.iter().enumerate() {
                if record.as_ref() == Some(ideal) && best.len() >= most || !keeps(option, &bar)? {
                    continue;
                }
                let own =
                    if bar == *greatest { ideal.clone() } else { merit(option.cut(-player)?) };
                match record.as_ref().map_or(Ordering::Greater, |record| own.cmp(record)) {
                    Ordering::Greater => {
                        bar = if own.1 { own.0.clone() } else { bar.max(&own.0 - &a_little) };
                        (record, best) = (Some(own), vec![index]);
                    }
                    Ordering::Equal => best.push(index),
                    Ordering::Less => {}
                }
            }
            shortfall = (&shortfall * Dyadic::from(16)).max(a_little.clone());
        }
        best.truncate(most);
        Ok(best)
    }
}

/// The sum after a move in one of its `terms`.
pub(super) fn after(terms: &[Signed<AnyGame>], (moved, option): &Move) -> AnyGame {
    let term = |(index, term): (usize, &Signed<AnyGame>)| match term
        .clone()
        .map(|game| if index == *moved { option.clone() } else { game })
    {
        Signed::Plus(game) => game,
        Signed::Minus(game) => game.negative(),
    };
    AnyGame::of_terms(terms.iter().enumerate().map(term).collect())
}

/// The best moves in a sum of numbers and of heaps that name their moves to a nim value, however large
/// they are. A move in a number lowers the stop and one in a heap does not. So the moves to the nim
/// value 0 are best, and if there are none, all moves in heaps are.
fn best_in_heaps(
    terms: &[Signed<AnyGame>],
    player: Player,
    most: usize,
) -> Result<Option<Vec<Move>>> {
    let mut heaps = Vec::new();
    for (index, Signed::Plus(term) | Signed::Minus(term)) in terms.iter().enumerate() {
        match &term.0.kind {
            Kind::Value(value) if value.is_number() => {}
            Kind::Value(value) if value.as_nimber().is_some() => heaps.push((index, term)),
            Kind::Position(heap) if heap.is_impartial() && heap.moves_to_nim_value(0).is_some() => {
                heaps.push((index, term));
            }
            _ => return Ok(None),
        }
    }
    let total: Value = heaps.iter().map(|(_, heap)| heap.value()).sum::<Result<_>>()?;
    let mut moves = Vec::new();
    for (index, heap) in heaps {
        let own = heap.value()?;
        let wanted = own + total;
        let options = match &heap.0.kind {
            Kind::Position(position) if total == Value::ZERO => {
                Either::Left(Either::Left(position.moves(player).map(AnyGame::from)))
            }
            _ if total == Value::ZERO => {
                Either::Left(Either::Right(own.options(player).map(AnyGame::from)))
            }
            Kind::Position(position) => {
                let size = wanted.as_nimber().and_then(|size| u64::try_from(size).ok());
                let options = size.and_then(|size| position.moves_to_nim_value(size));
                Either::Right(Vec::from_iter(options.into_iter().flatten().map(AnyGame::from)))
            }
            _ => Either::Right(Vec::from_iter(
                (wanted.as_nimber() < own.as_nimber()).then(|| AnyGame::from(wanted)),
            )),
        };
        for option in limits::listed(options.into_iter().take(most - moves.len())) {
            moves.push((index, option));
            limits::check_positions(moves.len());
        }
    }
    Ok((!moves.is_empty()).then_some(moves))
}
