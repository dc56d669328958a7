//! Clobber. Each pair of enemies side by side gives both players a move, so the game is all-small.
//! No stone enters an empty cell, so a board is the sum of its groups.

use std::ops::Range;

use cgt_core::ruleset::{Figure, Ruleset, Symbol};
use cgt_core::{Game, Player, ShortGame, Signed};

use crate::boards::grid_ruleset;
use crate::grid::{Board, Cells, Direction, Grid, LongStrip, Symmetry, from_grid, with_grid};
use crate::text::{EMPTY, stone};

/// A position of Clobber: a stone moves onto an enemy stone that shares an edge with it, and
/// removes it.
///
/// In its text `x` is Left's stone, `o` is Right's, and `.` is an empty cell.
///
/// ```
/// use cgt_rulesets::{Clobber, Game, Player};
///
/// let board: Clobber = "xxo".parse()?;
/// assert_eq!(board.moves(Player::Right).collect::<Vec<_>>(), ["xo.".parse()?]);
/// # Ok::<(), cgt_rulesets::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Clobber(Board<2>);

impl Ruleset for Clobber {
    const NAME: &str = "clobber";
    const HELP: &str = "Left's `x` or Right's `o` captures an enemy stone beside it.";
    const EXAMPLE: (&str, &str) = ("clobber(\"oxx|ooo\")", "v");
    const SYMBOLS: &[Symbol] =
        &[stone(Player::Left, "Left's stone"), stone(Player::Right, "Right's stone"), EMPTY];

    fn is_dicotic(&self) -> bool {
        true
    }

    fn figure(&self) -> Option<Figure> {
        Some(self.0.figure(Self::SYMBOLS))
    }
}

grid_ruleset!(Clobber);

impl Game for Clobber {
    const HAS_COMPLETE_HASH: bool = true;

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        from_grid!(&self.0, |grid| captures(grid, player), |strip| long_captures(strip, player))
            .map(Clobber)
    }

    #[inline(always)]
    fn parts(&self) -> impl Iterator<Item = Self> {
        from_grid!(
            &self.0,
            |grid| {
                let groups = grid.planes[0].or(&grid.planes[1]).components(false);
                groups.filter_map(move |group| {
                    let has_both_colours = grid.planes.iter().all(|stones| stones.meets(&group));
                    has_both_colours.then(|| grid.part(&group))
                })
            },
            |strip| {
                let has_both_colours =
                    move |run: &Range<usize>| (0..2).all(|plane| strip.meets(plane, run.clone()));
                strip.runs().filter(has_both_colours).map(move |run| strip.slice(run))
            }
        )
        .map(Clobber)
    }

    #[inline(always)]
    fn representative(&self) -> Signed<Self> {
        self.0.representative(Symmetry::COLOURED, Clobber)
    }

    #[inline]
    fn estimate(&self, player: Player) -> Option<f32> {
        Some(with_grid!(&self.0, |grid| estimate(&grid.planes[player], &grid.planes[-player])))
    }

    // Each player has a move just when the other has, so the value is infinitesimal.
    fn sure_lead(&self, _: Player, _: Player) -> Option<i32> {
        Some(-1)
    }
}

impl ShortGame for Clobber {}

/// A stone beside an enemy is strong if a friend stands by. Positions in which few stones are beside
/// an enemy are rated higher too, since the search of those ends sooner.
#[inline(always)]
fn estimate<C: Cells>(own: &C, other: &C) -> f32 {
    let (near_own, near_other) = (own.neighbours(), other.neighbours());
    let own_alone = own.and(&near_other).without(&near_own);
    let other_front = other.and(&near_own);
    -((own_alone.count() + other_front.count() + other_front.and(&near_other).count()) as f32) / 4.0
}

#[inline(always)]
pub(crate) fn captures<C: Cells>(
    grid: Grid<C, 2>,
    player: Player,
) -> impl Iterator<Item = Board<2>> {
    Direction::ALL[..4].iter().flat_map(move |&direction| {
        let grid = grid.clone();
        grid.planes[player].step(direction).and(&grid.planes[-player]).each().map(move |victim| {
            let mut planes = grid.planes.clone();
            planes[player] = planes[player].without(&victim.step(-direction)).or(&victim);
            planes[-player] = planes[-player].without(&victim);
            grid.with(planes)
        })
    })
}

/// As [`captures`], and in the same order.
pub(crate) fn long_captures(
    strip: LongStrip<'_, 2>,
    player: Player,
) -> impl Iterator<Item = Board<2>> {
    let (own, other) = ([1, 2][player], [2, 1][player]);
    let rightward = (1..strip.length()).map(|column| (column - 1, column));
    let steps = rightward.clone().chain(rightward.map(|(from, to)| (to, from)));
    let captures =
        steps.filter(move |&(from, to)| strip.code(from) == own && strip.code(to) == other);
    captures.map(move |(from, to)| strip.with_codes([(from, 0), (to, own)]))
}
