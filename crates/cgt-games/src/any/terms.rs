//! A game as the terms of a sum, for misère search and for printing a move.

use cgt_core::{AugmentedForm, Result, Signed, limits};
use itertools::Either;

use super::{AnyGame, Kind};
use cgt_positions::{Ending, Position};

/// A term of a sum, with a ruleset's position left as it is.
pub(crate) type Term = Either<AugmentedForm, Signed<Position>>;

/// The terms of the sum of `games`, in the order in which they are written. A sum, a negative or a
/// multiple is taken apart if `opens` says so.
pub(super) fn opened<'g, F: FnMut(&AnyGame) -> bool>(
    games: &[Signed<&'g AnyGame>],
    mut opens: F,
) -> impl Iterator<Item = Signed<&'g AnyGame>> + use<'g, F> {
    let mut waiting: Vec<_> = games.iter().rev().copied().collect();
    std::iter::from_fn(move || {
        loop {
            limits::checkpoint();
            let signed = waiting.pop()?;
            let game = signed.unsigned();
            match &game.0.kind {
                Kind::Sum(terms) if opens(game) => {
                    waiting.extend(terms.iter().rev().map(|term| signed.map(|_| term)))
                }
                Kind::Negative(inner) if opens(game) => waiting.push(-signed.map(|_| inner)),
                Kind::Multiple(multiple) if opens(game) => {
                    waiting.push(signed.map(|_| multiple.halved()))
                }
                _ => return Some(signed),
            }
        }
    })
}

impl AnyGame {
    /// The games that are added and subtracted, none of which is a sum or a negative itself.
    pub(super) fn summands(&self) -> Vec<Signed<&AnyGame>> {
        // A sum that shares its terms, as `g + g` does, may have too many to list.
        limits::listed(opened(&[Signed::Plus(self)], |_| true)).collect()
    }

    /// Terms whose sum is identical to this game, which must be short.
    pub(crate) fn terms(&self) -> Result<Vec<Term>> {
        let term = |signed: Signed<&AnyGame>| {
            let game = signed.unsigned();
            Ok(match &game.0.kind {
                Kind::Position(position) if game.0.ending != Ending::MayLoop => {
                    Either::Right(signed.map(|_| position.clone()))
                }
                _ => {
                    let form = game.form()?;
                    Either::Left(signed.map(|_| form).resolved())
                }
            })
        };
        self.summands().into_iter().map(term).collect()
    }
}
