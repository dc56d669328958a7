//! Cannibal Clobber. No stone enters an empty cell, so a board is the sum of its groups. Unlike
//! Clobber it is not all-small: a group of one colour has moves for its owner alone.

use cgt_core::ruleset::{Figure, MoveName, Ruleset, Symbol};
use cgt_core::{Game, Player, ShortGame, Signed};

use crate::Clobber;
use crate::boards::grid_ruleset;
use crate::clobber::{captures, long_captures};
use crate::grid::{Board, Cells, Grid, LongStrip, Symmetry, from_grid, with_grid};

/// A position of Cannibal Clobber: a stone moves onto any stone that shares an edge with it, even
/// one of its own colour, and removes it.
///
/// Its text is as for [`Clobber`].
///
/// ```
/// use cgt_rulesets::{CannibalClobber, Game, Player};
///
/// let board: CannibalClobber = "xxo".parse()?;
/// let options: Vec<_> = board.moves(Player::Left).map(|option| option.to_string()).collect();
/// assert_eq!(options, [".xo", "x.o", "x.x"]);
/// # Ok::<(), cgt_rulesets::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CannibalClobber(Board<2>);

impl Ruleset for CannibalClobber {
    const NAME: &str = "cannibal_clobber";
    const HELP: &str = "Left's `x` or Right's `o` captures a stone of either colour beside it.";
    const EXAMPLE: (&str, &str) = ("cannibal_clobber(\"xx\")", "1");
    const SYMBOLS: &[Symbol] = Clobber::SYMBOLS;

    fn figure(&self) -> Option<Figure> {
        Some(self.0.figure(Self::SYMBOLS))
    }

    fn move_names(&self, player: Player, option: &Self) -> Vec<MoveName> {
        crate::move_names::eaten(self.figure(), player, option.figure())
    }
}

grid_ruleset!(CannibalClobber);

impl Game for CannibalClobber {
    const HAS_COMPLETE_HASH: bool = true;

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        from_grid!(&self.0, |grid| options(grid, player), |strip| long_options(strip, player))
            .map(CannibalClobber)
    }

    #[inline]
    fn parts(&self) -> impl Iterator<Item = Self> {
        from_grid!(
            &self.0,
            |grid| {
                let stones = grid.planes[0].or(&grid.planes[1]);
                stones
                    .and(&stones.neighbours())
                    .components(false)
                    .map(move |group| grid.part(&group))
            },
            |strip| strip.runs().filter(|run| run.len() > 1).map(move |run| strip.slice(run))
        )
        .map(CannibalClobber)
    }

    fn estimate(&self, player: Player) -> Option<f32> {
        Some(with_grid!(&self.0, |grid| estimate(&grid.planes[player], &grid.planes[-player])))
    }

    fn representative(&self) -> Signed<Self> {
        self.0.least_image(Symmetry::COLOURED).map(CannibalClobber)
    }
}

impl ShortGame for CannibalClobber {}

/// A stone with a friend beside it is a move in hand, and the more so if no enemy can take it. The fewer
/// stones the opponent can move, the sooner a win is proved. The weights were found by trial.
#[inline(always)]
fn estimate<C: Cells>(own: &C, other: &C) -> f32 {
    let (near_own, near_other) = (own.neighbours(), other.neighbours());
    let worth = |stones: &C, friends: &C, enemies: &C| {
        let paired = stones.and(friends);
        (paired.count() + 3 * paired.without(enemies).count()) as f32 / 10.0
    };
    let able_to_reply = other.and(&near_own.or(&near_other)).count() as f32;
    worth(own, &near_own, &near_other) - worth(other, &near_other, &near_own) - able_to_reply / 2.0
}

#[inline(always)]
fn options<C: Cells>(grid: Grid<C, 2>, player: Player) -> impl Iterator<Item = Board<2>> {
    meals(grid.clone(), player).chain(captures(grid, player))
}

fn long_options(strip: LongStrip<'_, 2>, player: Player) -> impl Iterator<Item = Board<2>> {
    long_meals(strip, player).chain(long_captures(strip, player))
}

/// The options in which a stone takes its like. It leaves the same board, whichever it takes.
#[inline(always)]
fn meals<C: Cells>(grid: Grid<C, 2>, player: Player) -> impl Iterator<Item = Board<2>> {
    let eaters = grid.planes[player].and(&grid.planes[player].neighbours());
    eaters.each().map(move |stone| grid.with(grid.map(|plane| plane.without(&stone))))
}

/// As [`meals`].
fn long_meals(strip: LongStrip<'_, 2>, player: Player) -> impl Iterator<Item = Board<2>> {
    let is_own =
        move |column: usize| column < strip.length() && strip.code(column) == [1, 2][player];
    let eats =
        move |&at: &usize| is_own(at) && (is_own(at + 1) || at.checked_sub(1).is_some_and(is_own));
    (0..strip.length()).filter(eats).map(move |column| strip.with_codes([(column, 0)]))
}
