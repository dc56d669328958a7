//! Battle Sheep, on a board of hexagons.

use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use crate::boards::is_thin;
use cgt_core::ruleset::{Cell, Figure, Owner, Ruleset};
use cgt_core::{Game, ParseError, Player, ShortGame, Signed, limits};
use smallvec::SmallVec;

use crate::boards::lead;
use crate::grid::squares::{Row, Squares};
use crate::grid::{Board, Cells, Direction, Size, boxed, with_grid};
use crate::text::{Blanks, Table, known_by_text};

/// The six steps, as rows down and columns to the right.
const STEPS: [[isize; 2]; 6] = [[0, 1], [1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1]];
/// A lone sheep never moves, so it serves as a wall.
const WALL: i32 = 1;

/// A position of Battle Sheep: some sheep of a stack, but not all, slide in a straight line over
/// free cells, as far as they can. The six directions are along the rows, along the columns, up to
/// the right, and down to the left.
///
/// Its text has a number for each cell: Left's stacks are positive, Right's negative, and 0 is free.
///
/// ```
/// use cgt_rulesets::{BattleSheep, Game, Player};
///
/// let field: BattleSheep = "3,0,0,-2".parse()?;
/// let options: Vec<_> = field.moves(Player::Left).map(|option| option.to_string()).collect();
/// assert_eq!(options, ["2,0,1,-2", "1,0,2,-2"]);
/// # Ok::<(), cgt_rulesets::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BattleSheep(Squares<i32>);

impl Ruleset for BattleSheep {
    const NAME: &str = "battle_sheep";
    const HELP: &str = "Part of a stack slides as far as it can, in one of six directions. Left's \
                        stacks are positive, Right's negative, and 0 is free.";
    const EXAMPLE: (&str, &str) = ("battle_sheep(\"2,0,-2\")", "*");

    fn figure(&self) -> Option<Figure> {
        let Size { rows, columns } = self.0.size();
        let cell = |row: usize, column: usize| match self.0.cells[row * columns + column] {
            0 => Cell::Free,
            sheep @ 1.. => Cell::Stack(Owner::Left, sheep.unsigned_abs()),
            sheep => Cell::Stack(Owner::Right, sheep.unsigned_abs()),
        };
        Some(match Figure::grid(rows, columns, cell) {
            Figure::Grid(rows) => Figure::Hexagons(rows),
            too_large => too_large,
        })
    }
}

/// A row and a column.
type Place = [usize; 2];

impl BattleSheep {
    #[inline(always)]
    fn index(&self, [row, column]: Place) -> usize {
        row * self.0.columns + column
    }

    #[inline(always)]
    fn step(&self, [row, column]: Place, [down, right]: [isize; 2]) -> Option<Place> {
        let column = column.checked_add_signed(right).filter(|&at| at < self.0.columns)?;
        Some([row.checked_add_signed(down)?, column])
            .filter(|&to| self.index(to) < self.0.cells.len())
    }

    /// The places of the stacks that have more than one sheep, with their sizes.
    #[inline(always)]
    fn stacks(&self) -> impl Iterator<Item = (Place, i32)> {
        let stacks = self.0.cells.iter().enumerate().filter(|(_, sheep)| sheep.abs() > WALL);
        stacks.map(|(at, &sheep)| ([at / self.0.columns, at % self.0.columns], sheep))
    }

    /// The least board that holds these cells, which are not none, with walls for the others.
    fn part(&self, region: &[Place]) -> Self {
        let bounds = |axis: usize| {
            let along = region.iter().map(move |place| place[axis]);
            along.fold((usize::MAX, 0), |(least, end), at| (least.min(at), end.max(at + 1)))
        };
        let ((top, bottom), (left, right)) = (bounds(0), bounds(1));
        let mut cells = Row::from_elem(WALL, (bottom - top) * (right - left));
        for &place @ [row, column] in region {
            cells[(row - top) * (right - left) + column - left] = self.0.cells[self.index(place)];
        }
        BattleSheep(Squares::new(right - left, &cells))
    }

    /// The parts, from the free cells and the stacks that have more than one sheep.
    fn pastures<C: Cells>(&self, [free, stacks]: &[C; 2]) -> SmallVec<[Self; 2]> {
        let around = |cells: &C| cells.neighbours().or(&cells.either_way(Direction::DOWN_LEFT));
        let (mut waiting, mut parts) = (stacks.and(&around(free)), SmallVec::new());
        while !waiting.is_empty() {
            let mut region = waiting.first();
            loop {
                limits::checkpoint();
                let grass = around(&region).or(&region).and(free);
                let grown = grass.or(&around(&grass).and(stacks));
                if grown == region {
                    break;
                }
                region = grown;
            }
            waiting = waiting.without(&region);
            parts.push(self.part(&region.places().map(Place::from).collect::<Row<_>>()));
        }
        parts
    }

    /// The most moves that `player` can make: each leaves a sheep alone, and fills a cell.
    fn most_moves(&self, player: Player) -> usize {
        let own = self
            .0
            .cells
            .iter()
            .filter_map(|sheep| usize::try_from(sheep * [1, -1][player] - 1).ok());
        own.fold(0, usize::saturating_add)
            .min(self.0.cells.iter().filter(|&&sheep| sheep == 0).count())
    }
}

impl Game for BattleSheep {
    const HAS_COMPLETE_HASH: bool = true;

    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let (cells, sign) = (&self.0.cells, [1, -1][player]);
        let stacks = self.stacks().filter(move |&(_, sheep)| sheep * sign > 0);
        let slides = stacks.flat_map(move |(from, _)| {
            STEPS.into_iter().filter_map(move |step| {
                let next =
                    |&at: &Place| self.step(at, step).filter(|&to| cells[self.index(to)] == 0);
                let to = std::iter::successors(next(&from), next).last()?;
                Some((self.index(from), self.index(to)))
            })
        });
        boxed(slides.flat_map(move |(from, to)| {
            (1..cells[from].abs()).map(move |sheep| {
                BattleSheep(self.0.changed(|cells| {
                    cells[from] -= sign * sheep;
                    cells[to] = sign * sheep;
                }))
            })
        }))
    }

    /// No cell is ever vacated, so two stacks are connected only by way of free cells.
    fn parts(&self) -> impl Iterator<Item = Self> {
        let code = |row, column| match self.0.cells[self.index([row, column])].abs() {
            0 => 1,
            WALL => 0,
            _ => 2,
        };
        let board =
            Board::<2>::from_codes(self.0.size(), code).unwrap_or_else(|it| limits::stop(it));
        with_grid!(&board, |grid| self.pastures(&grid.planes)).into_iter()
    }

    fn pays_to_split(&self) -> Option<bool> {
        Some(is_thin(self.0.size(), 2))
    }

    /// The hexagons keep their neighbours under a half turn, and under the transpose.
    fn representative(&self) -> Signed<Self> {
        let Size { rows, columns } = self.0.size();
        let signed = |sheep: i32, sign: i32| if sheep.abs() == WALL { WALL } else { sheep * sign };
        // The first stack is made Left's.
        let lesser_turn = |cells: &[i32]| {
            let mut stacks =
                cells.iter().filter(|sheep| sheep.abs() > WALL).map(|sheep| sheep.signum());
            let first = stacks.next().unwrap_or(1);
            let last = stacks.next_back().unwrap_or(first);
            let upright = cells.iter().map(|&sheep| signed(sheep, first));
            let turned = cells.iter().rev().map(|&sheep| signed(sheep, last));
            match upright.clone().le(turned.clone()) {
                true => (upright.collect::<Row<_>>(), first),
                false => (turned.collect(), last),
            }
        };
        let transposed = || {
            let column = |at| self.0.cells[at..].iter().step_by(columns).copied();
            lesser_turn(&(0..columns).flat_map(column).collect::<Row<_>>())
        };
        let (cells, sign) = match rows.cmp(&columns) {
            Ordering::Less => lesser_turn(&self.0.cells),
            Ordering::Equal => lesser_turn(&self.0.cells).min(transposed()),
            Ordering::Greater => transposed(),
        };
        let least = BattleSheep(Squares::new(rows.max(columns), &cells));
        if sign > 0 { Signed::Plus(least) } else { Signed::Minus(least) }
    }

    /// A stack is worth its sheep, but little more than it has ways out.
    fn estimate(&self, player: Player) -> Option<f32> {
        let worth = |(place, sheep): (Place, i32)| {
            let near = STEPS.into_iter().filter_map(|step| self.step(place, step));
            let ways = near.filter(|&to| self.0.cells[self.index(to)] == 0).count() as f32;
            let moves = ((sheep.abs() - 1) as f32).min(ways) + ways / 8.0;
            moves * (sheep.signum() * [1, -1][player]) as f32
        };
        Some(self.stacks().map(worth).sum())
    }

    fn sure_lead(&self, player: Player, first: Player) -> Option<i32> {
        (first != player).then(|| lead(0, self.most_moves(-player)))?
    }
}

impl ShortGame for BattleSheep {}

impl FromStr for BattleSheep {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut numbers = text.split(|c: char| !c.is_ascii_digit());
        let shows_free = text.contains(['.', '_']) || numbers.any(|number| number == "0");
        let blanks = if shows_free { Blanks::Layout } else { Blanks::MaybeCells };
        let ([_, columns], cells) = Table::of_numbers(text)?.read(blanks, &mut |cell| {
            let digits = cell.trim_start_matches(['-', '+', '−']);
            match cell.replace('−', "-").parse() {
                _ if matches!(cell, "." | "_") => Ok(0),
                Ok(_) if digits.len() > 1 && digits.starts_with('0') => {
                    Err(format!("has `{cell}`: part the numbers of a row by commas"))
                }
                Ok(sheep) if sheep != i32::MIN => Ok(sheep),
                _ => Err(format!(
                    "has `{}`, which is not a whole number from -{most} to {most}",
                    cell.escape_debug(),
                    most = i32::MAX
                )),
            }
        })?;
        Ok(BattleSheep(Squares::new(columns, &cells)))
    }
}

impl Display for BattleSheep {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.cells.iter().enumerate().try_for_each(|(index, sheep)| match index {
            0 => write!(f, "{sheep}"),
            _ => write!(f, "{}{sheep}", if index % self.0.columns == 0 { '|' } else { ',' }),
        })
    }
}

known_by_text!(BattleSheep, |g| {
    let board = crate::arbitrary::board(crate::Cram::SYMBOLS, g);
    let mut cell = |cell| {
        if cell == '.' {
            "0"
        } else {
            *g.choose(&["1", "-1", "2", "-2", "3", "-4"]).unwrap_or(&"0")
        }
    };
    let row = |row: &str| row.chars().map(&mut cell).collect::<Vec<_>>().join(",");
    board.split('|').map(row).collect::<Vec<_>>().join("|")
});
