//! Konane. Each move removes a stone, so play ends. Stones travel, so groups that are apart may
//! meet again, but only if they have the stones to get that far.

mod parts;

use crate::boards::is_thin;
use cgt_core::ruleset::{Figure, Ruleset, Symbol};
use cgt_core::{Game, Player, ShortGame, Signed};

use crate::boards::grid_ruleset;
use crate::grid::{Board, Cells, Direction, Grid, Symmetry, from_grid, with_grid};
use crate::text::{blocked, free, stone};

/// A position of Konane: a stone jumps an enemy beside it in its row or column, to the free cell
/// beyond, and removes it. It may go on jumping in the same direction.
///
/// In its text `x` is Left's stone, `o` is Right's, `.` is a free cell and `#` is off the board.
///
/// ```
/// use cgt_rulesets::{Game, Konane, Player};
///
/// let board: Konane = "xo.o.".parse()?;
/// let options: Vec<_> = board.moves(Player::Left).map(|option| option.to_string()).collect();
/// assert_eq!(options, ["..xo.", "....x"]);
/// # Ok::<(), cgt_rulesets::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Konane(Board<2>);

impl Ruleset for Konane {
    const NAME: &str = "konane";
    const HELP: &str =
        "Left's `x` or Right's `o` jumps and captures enemies, one or more in a straight line.";
    const EXAMPLE: (&str, &str) = ("konane(\".xo.\")", "*");
    const SYMBOLS: &[Symbol] = &[
        free(3),
        stone(Player::Left, "Left's stone"),
        stone(Player::Right, "Right's stone"),
        blocked("no cell"),
    ];

    fn figure(&self) -> Option<Figure> {
        Some(self.0.figure(Self::SYMBOLS))
    }
}

grid_ruleset!(Konane);

impl Game for Konane {
    const HAS_COMPLETE_HASH: bool = true;

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        from_grid!(&self.0, |grid| jumps(grid, player)).map(Konane)
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        with_grid!(&self.0, |grid| parts::parts(&grid)).into_iter().map(Konane)
    }

    fn pays_to_split(&self) -> Option<bool> {
        Some(is_thin(self.0.size(), 3))
    }

    fn representative(&self) -> Signed<Self> {
        self.0.least_image(Symmetry::COLOURED).map(Konane)
    }

    fn estimate(&self, player: Player) -> Option<f32> {
        Some(with_grid!(&self.0, |grid| {
            let [own, other] = [player, -player].map(|side| {
                let landings =
                    parts::landings(&grid.pieces(side), &grid.pieces(-side), &grid.free());
                landings.iter().map(Cells::count).sum::<usize>() as f32
            });
            (own - other) / 2.0
        }))
    }
}

impl ShortGame for Konane {}

#[inline(always)]
fn jumps<C: Cells>(grid: Grid<C, 2>, player: Player) -> impl Iterator<Item = Board<2>> {
    let (own, enemies, free) = (grid.pieces(player), grid.pieces(-player), grid.free());
    let mut ways = Direction::STRAIGHT.into_iter();
    let (mut way, mut prey) = (Direction::DOWN, free.without(&free));
    // The stones that have yet to jump this way, and the one that is jumping with its board.
    let (mut stones, mut stone, mut after) = (prey.clone(), prey.clone(), grid.clone());
    std::iter::from_fn(move || {
        loop {
            let victim = stone.step(way).and(&prey);
            if !victim.is_empty() {
                let target = victim.step(way);
                after.planes = after.moved(player, &stone, &target).map(|plane| plane.or(&victim));
                stone = target;
                return Some(after.clone().pack());
            }
            if stones.is_empty() {
                way = ways.next()?;
                prey = enemies.and(&free.step(-way));
                stones = own.and(&prey.step(-way));
            }
            (stone, after) = (stones.first(), grid.clone());
            stones = stones.without(&stone);
        }
    })
}
