use itertools::Itertools;

use crate::{Game, Player, ShortGame};

/// The sum of any two games: a move is made in one of them. A difference is
/// `Sum(g, Negative(h))`.
///
/// A side has a tombstone if it is end-like in both games, and has a tombstone in one.
///
/// ```
/// use cgt_core::{Form, Sum};
///
/// assert_eq!(Form::from_game(&Sum(Form::star(), Form::star()))?.to_string(), "{*|*}");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sum<G, H>(pub G, pub H);

impl<G: Game, H: Game> Game for Sum<G, H> {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let in_first = self.0.moves(player).map(|option| Sum(option, self.1.clone()));
        let in_second = self.1.moves(player).map(|option| Sum(self.0.clone(), option));
        in_first.interleave(in_second)
    }

    fn has_tombstone(&self, player: Player) -> bool {
        (self.0.has_tombstone(player) || self.1.has_tombstone(player))
            && self.0.is_end_like(player)
            && self.1.is_end_like(player)
    }

    fn is_impartial(&self) -> bool {
        self.0.is_impartial() && self.1.is_impartial()
    }
}

impl<G: ShortGame, H: ShortGame> ShortGame for Sum<G, H> {}
