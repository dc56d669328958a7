//! Domineering.

use cgt_core::{Game, LimitReached, Player, ShortGame, Signed};

use crate::grid::{Board, Cells, Direction, Grid, Size, Symmetry, from_grid, grid_ruleset};

/// A position of Domineering: Left covers two free cells of a column with a domino, and Right two
/// of a row.
///
/// In its text `.` is a free cell and `#` a filled one.
///
/// ```
/// use cgt_rulesets::{Domineering, Game, Player};
///
/// let board: Domineering = "..#|...".parse()?;
/// let options: Vec<_> = board.moves(Player::Left).map(|option| option.to_string()).collect();
/// assert_eq!(options, ["#.#|#..", ".##|.#."]);
/// # Ok::<(), cgt_rulesets::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Domineering(Board<1>);

grid_ruleset!(Domineering, [('.', 1), ('#', 0)]);

impl Domineering {
    /// The board with all its cells free.
    ///
    /// # Errors
    /// If there is no room for so large a board.
    pub fn new(rows: usize, columns: usize) -> Result<Self, LimitReached> {
        Board::full(Size { rows, columns }).map(Domineering)
    }
}

impl Game for Domineering {
    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let along = ALONG[player];
        from_grid!(&self.0, |grid| placements(starts(&grid.planes[0], along), along, grid))
            .map(Domineering)
    }

    #[inline(always)]
    fn parts(&self) -> impl Iterator<Item = Self> {
        from_grid!(&self.0, |grid| regions(grid)).map(Domineering)
    }

    #[inline(always)]
    fn representative(&self) -> Signed<Self> {
        self.0.representative(Symmetry::BY_DIRECTION, Domineering)
    }

    #[inline]
    fn normal_play_moves(&self, player: Player) -> impl Iterator<Item = Self> {
        from_grid!(&self.0, |grid| {
            let starts = match player {
                Player::Left => good_starts(&grid.planes[0], Player::Left),
                Player::Right => good_starts(&grid.planes[0], Player::Right),
            };
            placements(starts, ALONG[player], grid)
        })
        .map(Domineering)
    }
}

impl ShortGame for Domineering {}

/// The way from the first cell of each player's domino to the second.
pub(crate) const ALONG: [Direction; 2] = [Direction::DOWN, Direction::RIGHT];

/// The first cells of the dominoes that fit.
#[inline(always)]
pub(crate) fn starts<C: Cells>(free: &C, along: Direction) -> C {
    free.and(&free.step(-along))
}

#[inline(always)]
pub(crate) fn placements<C: Cells>(
    starts: C,
    along: Direction,
    grid: Grid<C, 1>,
) -> impl Iterator<Item = Board<1>> {
    starts.each().map(move |cell| grid.with([grid.planes[0].without(&cell.or(&cell.step(along)))]))
}

/// The connected regions that have room for a domino.
#[inline(always)]
pub(crate) fn regions<C: Cells>(grid: Grid<C, 1>) -> impl Iterator<Item = Board<1>> {
    let [free] = &grid.planes;
    free.and(&free.neighbours()).components(false).map(move |region| grid.part(&region))
}

/// The [`starts`], less some whose moves are dominated.
///
/// Call a domino *safe* if the opponent can use neither cell, and *outer* if it lies at an end of
/// its line of free cells. A safe one can be kept for later, so playing it costs at least one move.
/// An outer one overlaps only one other of its player's, so playing it costs at most one move.
/// Hence any outer domino dominates all the safe ones.
#[inline(always)]
fn good_starts<C: Cells>(free: &C, player: Player) -> C {
    let along = ALONG[player];
    let all = starts(free, along);
    let contested = free.and(&free.either_way(ALONG[-player]));
    let unsafe_starts = all.and(&contested.or(&contested.step(-along)));
    let inner = all.step(along).and(&all.step(-along));
    if unsafe_starts.without(&inner).is_empty() {
        return unsafe_starts.or(&all.first());
    }
    unsafe_starts
}
