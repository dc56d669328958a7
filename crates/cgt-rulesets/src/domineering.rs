//! Domineering. A board is the sum of its connected regions. A mirror image is the same game, and
//! the transpose is its negative.

mod bounds;
mod order;
mod shortcuts;
mod strips;

use cgt_core::ruleset::{Figure, Ruleset, Symbol};
use cgt_core::{Candidate, Game, LimitReached, Player, ShortGame, Signed};

use self::shortcuts::{Places, good_starts};
use crate::boards::{grid_ruleset, is_thin};
use crate::grid::{Board, Cells, Direction, Grid, Size, Symmetry, from_grid, low_bits, with_grid};
use crate::text::{blocked, free};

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

impl Ruleset for Domineering {
    const NAME: &str = "domineering";
    const HELP: &str = "Left fills two free cells one above the other, and Right two side by side.";
    const EXAMPLE: (&str, &str) = ("domineering(\"..#|...\")", "+-1");
    const SYMBOLS: &[Symbol] = &[free(1), blocked("a filled cell")];

    fn figure(&self) -> Option<Figure> {
        Some(self.0.figure(Self::SYMBOLS))
    }
}

grid_ruleset!(Domineering);

impl Domineering {
    /// The board with all its cells free.
    ///
    /// # Errors
    /// If there is no room for so large a board.
    pub fn new(rows: usize, columns: usize) -> Result<Self, LimitReached> {
        Board::full(Size { rows, columns }).map(Domineering)
    }

    /// The board whose `n`-th cell in reading order is filled if bit `n` of `filled` is set. Counting
    /// through the numbers gives each small board of a size, with no text.
    ///
    /// ```
    /// use cgt_rulesets::Domineering;
    ///
    /// assert_eq!(Domineering::from_bits(2, 3, 0b110_001), Some("#..|.##".parse()?));
    /// # Ok::<(), cgt_rulesets::ParseError>(())
    /// ```
    ///
    /// It is `None` if there are more than 64 cells, or if `filled` has a bit past the last cell.
    #[inline]
    pub fn from_bits(rows: usize, columns: usize, filled: u64) -> Option<Self> {
        let cells = rows.checked_mul(columns).filter(|&cells| cells <= 64)?;
        let free = |_, row, _, width| !filled >> (row * columns) & low_bits(width);
        let fits = u128::from(filled) >> cells == 0;
        fits.then(|| Board::from_segments(Size { rows, columns }, free).ok().map(Domineering))?
    }
}

/// As `with_grid!`. On a small board `$body` is compiled for each player, which makes each direction a
/// constant. On a large one that would double the code, and gain nothing.
macro_rules! by_player {
    ($board:expr, $given:expr, |$grid:ident, $player:ident| $body:expr) => {
        with_grid!($board, |$grid| match $given {
            $player if is_on_heap(&$grid) => $body,
            Player::Left => {
                let $player = Player::Left;
                $body
            }
            Player::Right => {
                let $player = Player::Right;
                $body
            }
        })
    };
}

#[inline(always)]
const fn is_on_heap<C>(_: &Grid<C, 1>) -> bool {
    std::mem::needs_drop::<C>()
}

impl Game for Domineering {
    const HAS_COMPLETE_HASH: bool = true;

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

    #[inline(always)]
    fn normal_play_parts(&self) -> impl Iterator<Item = Self> {
        from_grid!(&self.0, |grid| {
            let places = Places::new(&grid.planes[0]);
            let spare_moves = places.spare_moves;
            let dominoes = (0..spare_moves.abs()).map(move |_| {
                let size = Size { rows: 2, columns: 1 };
                let full = |size| Board::build(size, |_, _, _, width| low_bits(width));
                if spare_moves > 0 { full(size) } else { full(size.transposed()) }
            });
            // The regions come last, as a caller's loop is inlined only into the second half of a chain.
            dominoes.chain(places.regions().map(move |region| grid.part(&region)))
        })
        .map(Domineering)
    }

    #[inline]
    fn estimate(&self, player: Player) -> Option<f32> {
        let for_left = with_grid!(&self.0, |grid| bounds::estimate(&grid.planes[0]));
        Some([for_left, -for_left][player])
    }

    fn sure_lead(&self, player: Player, first: Player) -> Option<i32> {
        if player == first {
            return None;
        }
        let lead = by_player!(&self.0, player, |grid, player| bounds::sure_lead(
            &grid.planes[0],
            player,
            -player
        ));
        lead.try_into().ok()
    }

    fn sure_winner(&self, first: Player) -> Option<Player> {
        by_player!(&self.0, first, |grid, first| sure_winner(&grid, first))
    }

    fn candidates(&self, player: Player, list: &mut Vec<Candidate>) -> bool {
        by_player!(&self.0, player, |grid, player| order::score_moves(&grid, player, list));
        true
    }

    #[inline]
    fn after(&self, player: Player, code: u64) -> Option<Self> {
        Some(Domineering(with_grid!(&self.0, |grid| order::after(&grid, player, code))))
    }

    fn pays_to_split(&self) -> Option<bool> {
        Some(is_thin(self.0.size(), 3))
    }
}

/// Most positions of a search are won by the player to move, so those tests come first.
#[inline(always)]
fn sure_winner<C: Cells>(grid: &Grid<C, 1>, first: Player) -> Option<Player> {
    if is_on_heap(grid) {
        // Few such boards fit the table of strips.
        return [first, -first]
            .into_iter()
            .find(|&player| bounds::sure_lead(&grid.planes[0], player, first) >= 0);
    }
    let free = &grid.planes[0];
    if strips::show_a_win(grid, first, first) || bounds::sure_lead(free, first, first) >= 0 {
        return Some(first);
    }
    (strips::show_a_win(grid, -first, first) || bounds::sure_lead(free, -first, first) >= 0)
        .then_some(-first)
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
