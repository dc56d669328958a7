//! Boards on which each player has pieces. A player's plane holds those pieces and the free cells.

use cgt_core::{Player, Signed};

use super::{Board, Cells, Grid, Symmetry};

/// For boards on which each player's plane holds that player's pieces, and the free cells too.
impl<C: Cells> Grid<C, 2> {
    /// The cells in both planes.
    ///
    /// ```
    /// use cgt_core::Player;
    /// use cgt_grid::alphabet::{free, stone};
    /// use cgt_grid::{Board, with_grid};
    ///
    /// let symbols = [free(3), stone(Player::Left, "black"), stone(Player::Right, "white")];
    /// let board = Board::<2>::read("x.o", &symbols)?;
    /// let after = with_grid!(&board, |grid| {
    ///     grid.with(grid.moved(Player::Left, &grid.pieces(Player::Left), &grid.free()))
    /// });
    /// assert_eq!(after, Board::read(".xo", &symbols)?);
    /// # Ok::<(), cgt_core::ParseError>(())
    /// ```
    #[inline(always)]
    pub fn free(&self) -> C {
        self.planes[0].and(&self.planes[1])
    }

    /// The cells in the plane of `player` alone. See [`free`](Self::free).
    #[inline(always)]
    pub fn pieces(&self, player: Player) -> C {
        self.planes[player].without(&self.planes[-player])
    }

    /// The planes after `player` takes `piece` to the free cell `target`. See [`free`](Self::free).
    #[inline(always)]
    pub fn moved(&self, player: Player, piece: &C, target: &C) -> [C; 2] {
        let own = self.planes[player].clone();
        let other = self.planes[-player].or(piece).without(target);
        if player == Player::Left { [own, other] } else { [other, own] }
    }
}

/// One copy of this code serves all the rulesets that are not tuned for speed.
impl Board<2> {
    /// As [`representative`](Self::representative), which is compiled anew for each caller.
    #[inline(never)]
    pub fn least_image(&self, symmetry: Symmetry) -> Signed<Self> {
        let (image, is_negated) = self.least_image_out_of_line(symmetry);
        if is_negated { Signed::Minus(image) } else { Signed::Plus(image) }
    }
}
