//! Push and Shove: pieces move left along a strip and fall off its end. All values are numbers.
//!
//! In both games a position has a stride for each player, which decides misère play. The owner of
//! the last piece has the number of its cell, counted from 1, and the opponent has 0.

use cgt_core::ruleset::{Cell, Figure, MoveName, Owner, Ruleset, Symbol};
use cgt_core::{Game, KnownValue, Player, ShortGame, Signed};

use crate::boards::lead;
use crate::grid::boxed;
use crate::grid::squares::{FREE, PIECE, Squares};
use crate::strip::strip_ruleset;
use crate::text::EMPTY;

/// A position of Push: a piece moves one cell to the left, with the unbroken run of pieces that is
/// in its way.
///
/// In its text `l` is Left's piece, `r` is Right's, and `.` is a free cell.
///
/// ```
/// use cgt_rulesets::{Game, Player, Push};
///
/// let strip: Push = "r.rl".parse()?;
/// assert_eq!(strip.moves(Player::Left).collect::<Vec<_>>(), ["rrl.".parse()?]);
/// # Ok::<(), cgt_rulesets::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Push(Squares);

/// A position of Shove: a piece moves one cell to the left, and so does all that is to its left.
///
/// Its text is as for [`Push`].
///
/// ```
/// use cgt_rulesets::{Game, Player, Shove};
///
/// let strip: Shove = "r.rl".parse()?;
/// assert_eq!(strip.moves(Player::Left).collect::<Vec<_>>(), [".rl.".parse()?]);
/// # Ok::<(), cgt_rulesets::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Shove(Squares);

impl Ruleset for Push {
    const NAME: &str = "push";
    const PARAMETERS: &str = "strip";
    const HELP: &str =
        "Left's `l` or Right's `r` moves a cell to the left, and pushes the pieces in its way.";
    const EXAMPLE: (&str, &str) = ("push(\"rl\")", "3/2");
    const SYMBOLS: &[Symbol] = &[
        Symbol::new('l', "Left's piece", Cell::Stone(Owner::Left), PIECE[0]),
        Symbol::new('r', "Right's piece", Cell::Stone(Owner::Right), PIECE[1]),
        EMPTY,
    ];

    fn figure(&self) -> Option<Figure> {
        Some(self.0.figure(Self::SYMBOLS))
    }

    fn move_names(&self, _: Player, option: &Self) -> Vec<MoveName> {
        crate::move_names::pushed(self.figure(), option.figure())
    }
}

impl Ruleset for Shove {
    const NAME: &str = "shove";
    const PARAMETERS: &str = "strip";
    const HELP: &str =
        "Left's `l` or Right's `r` moves a cell to the left, and so does all that is left of it.";
    const EXAMPLE: (&str, &str) = ("shove(\"r.l\")", "5/2");
    const SYMBOLS: &[Symbol] = Push::SYMBOLS;

    fn figure(&self) -> Option<Figure> {
        Some(self.0.figure(Self::SYMBOLS))
    }

    fn move_names(&self, _: Player, option: &Self) -> Vec<MoveName> {
        crate::move_names::pushed(self.figure(), option.figure())
    }
}

strip_ruleset!(Push, Squares::read_strip);
strip_ruleset!(Shove, Squares::read_strip);

impl Push {
    fn pushed(&self, at: usize) -> Push {
        let gap = self.0.cells[..at].iter().rposition(|&cell| cell == FREE);
        Push(shifted(&self.0, gap.unwrap_or(0), at))
    }
}

impl Game for Push {
    const HAS_COMPLETE_HASH: bool = true;

    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        self.0.pieces(player).map(|at| self.pushed(at))
    }

    /// A push by a later piece of an unbroken run is the push by the first and then another move. All
    /// values are numbers, so each move is a loss.
    fn normal_play_moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let cells = &self.0.cells;
        let is_first = move |&at: &usize| {
            cells[..at].iter().rfind(|&&cell| cell != PIECE[-player]) != Some(&PIECE[player])
        };
        self.0.pieces(player).filter(is_first).map(|at| self.pushed(at))
    }

    fn sure_lead(&self, player: Player, first: Player) -> Option<i32> {
        (first != player).then(|| sure_lead(&self.0, player))?
    }

    fn representative(&self) -> Signed<Self> {
        self.0.slice(0..length(&self.0)).or_negative(false).map(Push)
    }

    fn known_strides(&self) -> Option<[usize; 2]> {
        Some(strides(&self.0))
    }
}

impl Game for Shove {
    const HAS_COMPLETE_HASH: bool = true;

    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        boxed(self.0.pieces(player).map(|at| Shove(shifted(&self.0, 0, at))))
    }

    fn representative(&self) -> Signed<Self> {
        self.0.slice(0..length(&self.0)).or_negative(false).map(Shove)
    }

    /// Each piece counts the number of its cell, halved once for each piece after it, up to the
    /// first of the closing run of one colour.
    fn known_value(&self) -> Option<KnownValue> {
        let mut pieces =
            (1..).zip(&self.0.cells).filter(|&(_, &cell)| cell != FREE).collect::<Vec<_>>();
        let last = pieces.last().map(|&(_, &cell)| cell);
        let (mut numerator, mut exponent) = (0_i128, 0);
        while let Some((place, &cell)) = pieces.pop() {
            if exponent > 0 || Some(cell) != last {
                (numerator, exponent) = (numerator.checked_mul(2)?, exponent + 1);
            }
            numerator = numerator.checked_add(if cell == PIECE[0] { place } else { -place })?;
        }
        Some(KnownValue::Number { numerator, exponent })
    }

    fn sure_lead(&self, player: Player, first: Player) -> Option<i32> {
        (first != player && strides(&self.0)[-player] == 0).then_some(0)
    }

    fn known_strides(&self) -> Option<[usize; 2]> {
        Some(strides(&self.0))
    }
}

impl ShortGame for Push {}
impl ShortGame for Shove {}

/// The strip with the cell `lost` gone, and those after it up to `last` moved into its place.
fn shifted(strip: &Squares, lost: usize, last: usize) -> Squares {
    strip.changed(|cells| {
        cells[lost..=last].rotate_left(1);
        cells[last] = FREE;
    })
}

/// The number of cells up to the last piece.
fn length(strip: &Squares) -> usize {
    strip.cells.iter().rposition(|&cell| cell != FREE).map_or(0, |last| last + 1)
}

/// The moves that `player` would have on a strip of her own.
fn most_moves(strip: &Squares, player: Player) -> usize {
    strip.pieces(player).map(|at| at + 1).sum()
}

/// The owner of the last piece can move that alone. It is the last to fall off, so she has a move left
/// when the opponent has none.
fn sure_lead(strip: &Squares, player: Player) -> Option<i32> {
    let stride = strides(strip)[player];
    let counted = lead(stride, most_moves(strip, -player))?;
    Some(if stride > 0 { counted.max(1) } else { counted })
}

fn strides(strip: &Squares) -> [usize; 2] {
    let length = length(strip);
    PIECE.map(|piece| if strip.cells[..length].last() == Some(&piece) { length } else { 0 })
}
