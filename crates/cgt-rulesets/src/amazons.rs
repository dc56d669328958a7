//! Amazons.

use cgt_core::{Game, Player, ShortGame, Signed};

use crate::grid::{Board, Cells, Grid, Symmetry, from_grid, grid_ruleset};

/// A position of Amazons: a piece moves like a chess queen, and from there burns a cell that it
/// could move to next.
///
/// In its text `x` is Left's piece, `o` is Right's, `.` is a free cell and `#` a burnt one.
///
/// ```
/// use cgt_rulesets::{Amazons, Game, Player};
///
/// let board: Amazons = "x.o".parse()?;
/// assert_eq!(board.moves(Player::Left).collect::<Vec<_>>(), ["#xo".parse()?]);
/// # Ok::<(), cgt_rulesets::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Amazons(Board<2>);

grid_ruleset!(Amazons, [('.', 3), ('x', 1), ('o', 2), ('#', 0)]);

impl Game for Amazons {
    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        from_grid!(&self.0, |grid| turns(grid, player)).map(Amazons)
    }

    #[inline(always)]
    fn parts(&self) -> impl Iterator<Item = Self> {
        from_grid!(&self.0, |grid| {
            let free = grid.free();
            let rooms = grid.planes[0].or(&grid.planes[1]).components(true);
            rooms
                .filter(move |room| room.meets(&free) && !room.without(&free).is_empty())
                .map(move |room| grid.part(&room))
        })
        .map(Amazons)
    }

    #[inline(always)]
    fn representative(&self) -> Signed<Self> {
        self.0.representative(Symmetry::COLOURED, Amazons)
    }
}

impl ShortGame for Amazons {}

#[inline(always)]
fn turns<C: Cells>(grid: Grid<C, 2>, player: Player) -> impl Iterator<Item = Board<2>> {
    let (free, size) = (grid.free(), grid.size);
    let landings = grid.pieces(player).each().flat_map(move |piece| {
        piece.queen_moves(&free).each().map(move |target| (piece.clone(), target))
    });
    landings.flat_map(move |(piece, target)| {
        let moved = Grid { planes: grid.moved(player, &piece, &target), size };
        let shots = target.queen_moves(&moved.free()).each();
        shots.map(move |shot| moved.with(moved.planes.each_ref().map(|plane| plane.without(&shot))))
    })
}
