//! Boards on which each player has pieces. A player's plane holds those pieces and the free cells.

use cgt_core::Player;

use super::{Cells, Grid};

impl<C: Cells> Grid<C, 2> {
    #[inline(always)]
    pub(crate) fn free(&self) -> C {
        self.planes[0].and(&self.planes[1])
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, player: Player) -> C {
        self.planes[player].without(&self.planes[-player])
    }

    /// The planes after `player` takes `piece` to the free cell `target`.
    #[inline(always)]
    pub(crate) fn moved(&self, player: Player, piece: &C, target: &C) -> [C; 2] {
        let own = self.planes[player].clone();
        let other = self.planes[-player].or(piece).without(target);
        if player == Player::Left { [own, other] } else { [other, own] }
    }
}
