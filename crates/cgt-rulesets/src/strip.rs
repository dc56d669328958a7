//! Strips: boards of one row, with a plane for Left and one for Right.

use std::ops::Range;

use cgt_core::{LimitReached, ParseError, Player, Signed, limits};

use crate::grid::{Board, Bounds, Cells, Grid, Size, low_bits, with_grid};
use crate::text::{Symbols, bytes_of};

pub(crate) type Strip = Board<2>;

/// The letters for what Left, Right or either player may take.
pub(crate) const OWNERS: [(char, u8); 3] = [('e', 3), ('r', 2), ('l', 1)];

/// Whether `player` may take something with this code of [`OWNERS`].
pub(crate) fn is_open_to(code: u8, player: Player) -> bool {
    code & [1, 2][player] != 0
}

/// The code of [`OWNERS`] with Left and Right exchanged.
pub(crate) fn exchanged(code: u8) -> u8 {
    code >> 1 | (code & 1) << 1
}

impl Strip {
    /// As [`read`](Board::read), for a text that has to be one row.
    pub(crate) fn read_strip(text: &str, symbols: &Symbols) -> Result<Self, ParseError> {
        let row = text.trim();
        let start = bytes_of(row, text).start;
        let codes = row.char_indices().map(|(column, symbol)| {
            limits::checkpoint();
            symbols.read(symbol, start + column, || format!("row 1, column {}", column + 1))
        });
        let codes = codes.collect::<Result<Vec<_>, _>>()?;
        Strip::of_codes(&codes).map_err(|limit| limit.at((0..text.len()).into()))
    }

    pub(crate) fn of_codes(codes: &[u8]) -> Result<Self, LimitReached> {
        Board::from_codes(Size { rows: 1, columns: codes.len() }, |_, column| codes[column])
    }

    /// The strip of `length` cells, from 1 to 64, with a bit of each word for each.
    #[inline(always)]
    pub(crate) fn of_words(planes: [u64; 2], length: usize) -> Self {
        let size = Size { rows: 1, columns: length };
        Board::build(size, |plane, _, _, width| planes[plane] & low_bits(width))
    }

    /// The planes as words, if the strip is small. It then has less than 64 cells.
    #[inline(always)]
    pub(crate) fn to_words(&self) -> Option<[u64; 2]> {
        match self {
            Board::Small(packed) => Some(packed.words),
            Board::Large(_) => None,
        }
    }

    /// Whether each cell is in both planes or in neither.
    pub(crate) fn has_equal_planes(&self) -> bool {
        with_grid!(self, |grid| grid.planes[0] == grid.planes[1])
    }

    /// The lesser of this strip and its negative, which has the planes exchanged and, if
    /// `is_reversed`, the cells in reverse order.
    #[inline(always)]
    pub(crate) fn or_negative<G>(&self, is_reversed: bool, position: fn(Self) -> G) -> Signed<G> {
        with_grid!(self, |grid| {
            let [left, right] = &grid.planes;
            let negative = match is_reversed && grid.size.rows > 0 {
                true => [right.turned(grid.size), left.turned(grid.size)],
                false => [Clone::clone(right), Clone::clone(left)],
            };
            match negative < grid.planes {
                true => Signed::Minus(position(grid.with(negative))),
                false => Signed::Plus(position(grid.pack())),
            }
        })
    }
}

impl<C: Cells> Grid<C, 2> {
    /// The strip of these columns.
    pub(crate) fn slice(&self, columns: Range<usize>) -> Strip {
        let size = Size { rows: usize::from(!columns.is_empty()), columns: columns.len() };
        self.window(Bounds { top: 0, left: columns.start, size })
    }
}

/// The columns of the cells of a strip.
pub(crate) fn columns<C: Cells>(cells: C) -> impl Iterator<Item = usize> {
    cells.each().filter_map(|cell| cell.places().next().map(|(_, column)| column))
}

/// Gives a newtype of [`Strip`] its text and its random positions.
macro_rules! strip_ruleset {
    ($name:ident, $symbols:expr) => {
        $crate::grid::board_ruleset!($name, $symbols, read_strip, strip);
    };
}
pub(crate) use strip_ruleset;
