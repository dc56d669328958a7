//! Strips: boards of one row, with a plane for Left and one for Right.

use std::ops::Range;

use cgt_core::ruleset::Symbol;
use cgt_core::{LimitReached, ParseError, Signed};
use cgt_formats::board::Table;

use crate::{Board, Bounds, Cells, Grid, Size, Storage, low_bits, with_grid};

type Strip = Board<2>;

/// For strips, which have one row.
impl Strip {
    /// As [`read`](Board::read), for a text that has to be one row.
    ///
    /// # Errors
    /// If the text is no board, or has a second row.
    pub fn read_strip(text: &str, symbols: &[Symbol]) -> Result<Self, ParseError> {
        let strip = Board::read_as_printed(text.as_bytes(), symbols);
        let strip = strip.filter(|strip| strip.size().rows == 1);
        strip.map_or_else(|| Board::read_table(&Table::of_one_row(text)?, symbols), Ok)
    }

    /// The strip whose cells have these codes.
    ///
    /// # Errors
    /// If there is no room for so long a strip.
    pub fn of_codes(codes: &[u8]) -> Result<Self, LimitReached> {
        Board::from_codes(Size { rows: 1, columns: codes.len() }, |_, column| codes[column])
    }

    /// The strip of `length` cells, from 1 to 64, with a bit of each word for each.
    #[inline(always)]
    pub fn of_words(planes: [u64; 2], length: usize) -> Self {
        let size = Size { rows: 1, columns: length };
        Board::build(size, |plane, _, _, width| planes[plane] & low_bits(width))
    }

    /// The planes as words, if the strip is small. It then has less than 64 cells.
    #[inline(always)]
    pub fn to_words(&self) -> Option<[u64; 2]> {
        match self {
            Board::Small(packed) => Some(packed.words),
            Board::Large(_) => None,
        }
    }

    /// Which planes hold the cell in this column: bit `p` for plane `p`.
    #[inline]
    pub fn code(&self, column: usize) -> u8 {
        match (self.to_words(), self.as_long_strip()) {
            (Some([left, right]), _) => {
                u8::from(left >> column & 1 == 1) | u8::from(right >> column & 1 == 1) << 1
            }
            (_, Some(strip)) => strip.code(column),
            _ => with_grid!(self, |grid| grid.code(0, column)),
        }
    }

    /// The strip of these columns.
    pub fn slice(&self, columns: Range<usize>) -> Strip {
        match (self.to_words(), self.as_long_strip()) {
            (Some(planes), _) if !columns.is_empty() => {
                Strip::of_words(planes.map(|plane| plane >> columns.start), columns.len())
            }
            (_, Some(strip)) if !columns.is_empty() => strip.slice(columns),
            _ => with_grid!(self, |grid| grid.slice(columns)),
        }
    }

    /// Whether each cell is in some plane.
    pub fn has_no_gap(&self) -> bool {
        let length = self.size().columns;
        match (self.to_words(), self.as_long_strip()) {
            (Some([left, right]), _) => (left | right).trailing_ones() as usize == length,
            (_, Some(strip)) => strip.runs().next() == Some(0..length),
            _ => with_grid!(self, |grid| grid.planes[0].or(&grid.planes[1]).count() == length),
        }
    }

    /// Whether each cell is in both planes or in neither.
    pub fn has_equal_planes(&self) -> bool {
        with_grid!(self, |grid| grid.planes[0] == grid.planes[1])
    }

    /// The lesser of this strip and its negative, which has the planes exchanged and, if
    /// `is_reversed`, the cells in reverse order.
    #[inline(always)]
    pub fn or_negative<G>(&self, is_reversed: bool, position: fn(Self) -> G) -> Signed<G> {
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
    /// As [`part`](Grid::part), for cells that may be none. It is not inlined.
    #[inline(never)]
    pub fn remains(&self, cells: &C) -> Strip {
        if cells.is_empty() { self.slice(0..0) } else { self.part(cells) }
    }

    /// The strip of these columns.
    pub fn slice(&self, columns: Range<usize>) -> Strip {
        let size = Size { rows: usize::from(!columns.is_empty()), columns: columns.len() };
        self.window(Bounds { top: 0, left: columns.start, size })
    }
}
