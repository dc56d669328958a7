//! Boards as text: rows from the top, parted by `|` or by line breaks.

use std::fmt::{self, Formatter, Write};

use cgt_core::{ParseError, limits};

use super::{Board, Size, low_bits, with_grid};
use crate::text::{Symbols, bytes_of, refusal};

fn rows(text: &str) -> impl Iterator<Item = &str> {
    let mut lines = text.trim().lines().map(str::trim).peekable();
    let lines = std::iter::from_fn(move || {
        let line = lines.next()?;
        // A bar and the line break after it are one separator.
        Some(line.strip_suffix('|').filter(|_| lines.peek().is_some()).unwrap_or(line))
    });
    lines.flat_map(|line| line.split('|')).map(str::trim)
}

impl<const N: usize> Board<N> {
    /// Reads a board. The code of a symbol has bit `p` if its cells are in plane `p`.
    #[inline(always)]
    pub(crate) fn read(text: &str, symbols: &Symbols) -> Result<Self, ParseError> {
        Board::read_as_printed(text.as_bytes(), symbols)
            .map_or_else(|| Board::read_any(text, symbols), Ok)
    }

    /// Reads a short text that is exactly as a board prints. A search reads millions of these.
    #[inline(always)]
    fn read_as_printed(text: &[u8], symbols: &Symbols) -> Option<Self> {
        if text.is_empty() || text.len() >= 64 {
            return None;
        }
        // A bit for each byte of the text.
        let (mut planes, mut bars, mut known) = ([0_u64; N], 1_u64, 0);
        for &byte in text.iter().rev() {
            let code = symbols.0.iter().fold(0, |found, &(symbol, code)| {
                found | if symbol == char::from(byte) { 1 << N | u64::from(code) } else { 0 }
            });
            planes = std::array::from_fn(|plane| planes[plane] << 1 | code >> plane & 1);
            (bars, known) = (bars << 1 | u64::from(byte == b'|'), known << 1 | code >> N);
        }
        let stride = bars.trailing_zeros() as usize + 1;
        let is_regular = bars >> (stride - 1) >> 1 == bars ^ 1 << text.len();
        let is_all_known = bars | known == low_bits(text.len() + 1);
        (stride > 1 && is_regular && is_all_known).then(|| {
            let size = Size { rows: bars.count_ones() as usize, columns: stride - 1 };
            Board::build(size, |plane, row, _, width| {
                planes[plane] >> (row * stride) & low_bits(width)
            })
        })
    }

    fn read_any(text: &str, symbols: &Symbols) -> Result<Self, ParseError> {
        let mut codes = Vec::with_capacity(text.len());
        let mut size = Size { rows: 0, columns: 0 };
        for row in rows(text) {
            size.rows += 1;
            let bytes = bytes_of(row, text);
            // All that comes before the first strange symbol is ASCII, so bytes count cells.
            for (column, symbol) in row.char_indices() {
                limits::checkpoint();
                let place = || format!("row {}, column {}", size.rows, column + 1);
                codes.push(symbols.read(symbol, bytes.start + column, place)?);
            }
            if size.rows == 1 {
                size.columns = row.len();
            } else if row.len() != size.columns {
                let (common, Size { rows, columns }) = (row.len().min(size.columns), size);
                let fault = if common < columns { "is missing" } else { "is one too many" };
                let message = format!(
                    "the board is ragged: row {rows}, column {} {fault}, as row 1 has length \
                     {columns}",
                    common + 1
                );
                return Err(refusal(bytes, message));
            }
        }
        Board::from_codes(size, |row, column| codes[row * size.columns + column])
            .map_err(|limit| limit.at((0..text.len()).into()))
    }

    pub(crate) fn write(&self, f: &mut Formatter<'_>, symbols: &Symbols) -> fmt::Result {
        with_grid!(self, |grid| (0..grid.size.rows).try_for_each(|row| {
            f.write_str(if row == 0 { "" } else { "|" })?;
            (0..grid.size.columns).try_for_each(|column| {
                limits::checkpoint();
                f.write_char(symbols.symbol(grid.code(row, column)))
            })
        }))
    }
}

/// Gives a newtype of [`Board`] its size, its text and its random positions.
macro_rules! grid_ruleset {
    ($name:ident, $symbols:expr) => {
        $crate::grid::board_ruleset!($name, $symbols, read, board);

        impl $name {
            /// The number of rows of the board.
            pub fn rows(&self) -> usize {
                self.0.size().rows
            }

            /// The number of columns of the board.
            pub fn columns(&self) -> usize {
                self.0.size().columns
            }
        }
    };
}
pub(crate) use grid_ruleset;

/// What grids and strips share, given the functions that read one and that make one at random.
macro_rules! board_ruleset {
    ($name:ident, $symbols:expr, $read:ident, $random:ident) => {
        impl $name {
            const SYMBOLS: $crate::text::Symbols = $crate::text::Symbols(&$symbols);
        }

        impl std::str::FromStr for $name {
            type Err = cgt_core::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::grid::Board::$read(text, &Self::SYMBOLS).map($name)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.write(f, &Self::SYMBOLS)
            }
        }

        $crate::text::known_by_text!($name);

        #[cfg(feature = "quickcheck")]
        impl quickcheck::Arbitrary for $name {
            fn arbitrary(g: &mut quickcheck::Gen) -> Self {
                $crate::arbitrary::$random(&Self::SYMBOLS, g).parse().expect("the board is regular")
            }

            fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
                use $crate::arbitrary::{positions, smaller_boards};
                positions(smaller_boards(&self.to_string(), &Self::SYMBOLS))
            }
        }
    };
}
pub(crate) use board_ruleset;
