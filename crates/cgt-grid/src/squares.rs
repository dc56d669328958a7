//! Boards as plain arrays of cells, for rules that move runs of pieces or count tokens, where sets of
//! cells would not help. Two are equal if they have the same size and the same cells.

use std::fmt::{self, Formatter, Write};
use std::hash::{Hash, Hasher};
use std::ops::Range;

use cgt_core::ruleset::{Figure, Symbol};
use cgt_core::{ParseError, Player, Signed, limits};
use cgt_formats::board::Table;
use smallvec::SmallVec;

use crate::Size;
use crate::alphabet::{Alphabet, symbol_of};

pub const FREE: u8 = 0;
/// The codes of Left's pieces and of Right's. A ruleset may use the higher bits too.
pub const PIECE: [u8; 2] = [1, 2];

/// A board of up to 24 cells takes no allocation.
pub type Row<T> = SmallVec<[T; 24]>;

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Squares<T = u8> {
    /// In reading order.
    pub cells: Row<T>,
    pub columns: usize,
}

impl<T: Copy> Clone for Squares<T> {
    #[inline]
    fn clone(&self) -> Self {
        Squares::new(self.columns, &self.cells)
    }
}

impl<T: Hash> Hash for Squares<T> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64((self.cells.len() as u64).rotate_left(32) ^ self.columns as u64);
        T::hash_slice(&self.cells, state);
    }
}

impl<T: Copy> Squares<T> {
    #[inline]
    pub fn new(columns: usize, cells: &[T]) -> Self {
        let cells = Row::from_slice(cells);
        if cells.spilled() {
            limits::reserve(size_of_val(&*cells) as u64);
        }
        Squares { columns: if cells.is_empty() { 0 } else { columns }, cells }
    }

    pub fn size(&self) -> Size {
        Size { rows: self.cells.len() / self.columns.max(1), columns: self.columns }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.columns.max(1))
    }

    pub fn changed(&self, change: impl FnOnce(&mut [T])) -> Self {
        let mut copy = self.clone();
        change(&mut copy.cells);
        copy
    }
}

impl Squares {
    pub fn read(text: &str, symbols: &[Symbol]) -> Result<Self, ParseError> {
        Squares::read_table(&Table::of_letters(text)?, symbols)
    }

    pub fn read_strip(text: &str, symbols: &[Symbol]) -> Result<Self, ParseError> {
        // A strip may have millions of cells, and is then as a program prints it.
        let code = |letter| Some(symbols.iter().find(|symbol| symbol.letter == letter)?.code);
        match text.chars().map(code).collect::<Option<Vec<_>>>() {
            Some(codes) => Ok(Squares::new(codes.len(), &codes)),
            None => Squares::read_table(&Table::of_one_row(text)?, symbols),
        }
    }

    fn read_table(table: &Table, symbols: &[Symbol]) -> Result<Self, ParseError> {
        let (size, codes) = Alphabet::new(symbols).read_table(table)?;
        Ok(Squares::new(size.columns, &codes))
    }

    pub fn write(&self, f: &mut Formatter<'_>, symbols: &[Symbol]) -> fmt::Result {
        self.rows().enumerate().try_for_each(|(index, row)| {
            f.write_str(if index == 0 { "" } else { "|" })?;
            row.iter().try_for_each(|&code| f.write_char(symbol_of(symbols, code).letter))
        })
    }

    pub fn figure(&self, symbols: &[Symbol]) -> Figure {
        let Size { rows, columns } = self.size();
        Figure::grid(rows, columns, |row, column| {
            symbol_of(symbols, self.cells[row * columns + column]).cell
        })
    }

    /// The strip of some cells of this one.
    pub fn slice(&self, cells: Range<usize>) -> Self {
        Squares::new(cells.len(), &self.cells[cells])
    }

    /// The places of the pieces of `player`.
    pub fn pieces(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&at| self.cells[at] & PIECE[player] != 0)
    }

    /// The places in its row that lie ahead of `at`, where Left heads right and Right heads left.
    pub fn ahead(&self, at: usize, player: Player) -> impl Iterator<Item = usize> + Clone {
        let column = if at < self.columns { at } else { at % self.columns };
        let distances = 1..=[self.columns - 1 - column, column][player];
        distances.map(move |far| if player == Player::Left { at + far } else { at - far })
    }

    /// The lesser of this board and its negative, which has the colours exchanged and, if
    /// `is_mirrored`, each row reversed.
    #[inline]
    pub fn or_negative(mut self, is_mirrored: bool) -> Signed<Self> {
        let exchanged = |code: u8| if code == FREE { code } else { code ^ 3 };
        let first_difference = self.rows().find_map(|row| {
            let image = |at| exchanged(row[if is_mirrored { row.len() - 1 - at } else { at }]);
            (0..row.len()).map(|at| image(at).cmp(&row[at])).find(|order| order.is_ne())
        });
        if first_difference.is_none_or(|order| order.is_gt()) {
            return Signed::Plus(self);
        }
        self.cells.iter_mut().for_each(|code| *code = exchanged(*code));
        if is_mirrored {
            self.cells.chunks_mut(self.columns).for_each(<[u8]>::reverse);
        }
        Signed::Minus(self)
    }
}
