//! How a board is stored.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{LimitReached, limits};

use super::{Grid, Large, Packed, Size, Storage, low_bits, out_of_line};

/// A board of `N` planes, at rest. [`with_grid!`](super::with_grid) opens it for work.
///
/// Up to about 100 cells it takes 16 bytes for each plane, and no allocation. Its size decides how
/// it is stored, so `==` compares sizes and cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board<const N: usize> {
    #[doc(hidden)]
    Small(Packed<N>),
    #[doc(hidden)]
    Large(Arc<Grid<Large, N>>),
}

// A solver keeps millions of them.
const _: () = assert!(size_of::<Board<1>>() == 16);

/// Evaluates `$body` with the type `$cells` set to the layout for boards of `$size`.
macro_rules! with_layout {
    ($size:expr, |$cells:ident| $body:expr) => {
        if $crate::Block::<8>::is_for($size) {
            type $cells = $crate::Block<8>;
            $body
        } else if $crate::Block::<16>::is_for($size) {
            type $cells = $crate::Block<16>;
            $body
        } else if <$crate::Padded>::is_for($size) {
            type $cells = $crate::Padded;
            $body
        } else {
            type $cells = $crate::Large;
            $body
        }
    };
}
pub(super) use with_layout;

impl<const N: usize> Board<N> {
    /// The board with every cell in every plane.
    ///
    /// ```
    /// use cgt_grid::{Board, Size};
    ///
    /// let size = Size { rows: 2, columns: 3 };
    /// assert_eq!(Board::<1>::full(size)?.size(), size);
    /// # Ok::<(), cgt_core::LimitReached>(())
    /// ```
    ///
    /// # Errors
    /// If a plane would take more than 2^32 bits.
    pub fn full(size: Size) -> Result<Self, LimitReached> {
        Board::filled(size, u8::MAX)
    }

    /// The board with this code in every cell. A large one takes no room until it is opened.
    ///
    /// # Errors
    /// If a plane would take more than 2^32 bits.
    pub fn filled(size: Size, code: u8) -> Result<Self, LimitReached> {
        let is_in = |plane: usize| code >> plane & 1 == 1;
        if size.rows > 0 && size.columns > 0 && Large::is_for(size) {
            return Large::check(size).map(|()| Large::uniform_board(size, is_in));
        }
        Board::from_segments(
            size,
            |plane, _, _, width| if is_in(plane) { low_bits(width) } else { 0 },
        )
    }

    /// The board on which bit `p` of `code(row, column)` says whether that cell is in plane `p`.
    ///
    /// ```
    /// use cgt_grid::{Board, Size};
    ///
    /// let size = Size { rows: 20, columns: 30 };
    /// assert_eq!(Board::<2>::from_codes(size, |_, _| 0b11), Board::full(size));
    /// ```
    ///
    /// # Errors
    /// If there is no room for so large a board.
    pub fn from_codes(size: Size, code: impl Fn(usize, usize) -> u8) -> Result<Self, LimitReached> {
        Board::from_segments(size, |plane, row, column, width| {
            let bit = |place| u64::from(code(row, column + place) >> plane & 1);
            (0..width).fold(0, |bits, place| bits | bit(place) << place)
        })
    }

    /// The board on which `segment(plane, row, column, width)` has a bit for each of `width` cells
    /// of a row, from `column` on. The width is from 1 to 64, and no higher bit may be set.
    ///
    /// # Errors
    /// If there is no room for so large a board.
    #[inline]
    pub fn from_segments(
        size: Size,
        segment: impl Fn(usize, usize, usize, usize) -> u64,
    ) -> Result<Self, LimitReached> {
        let is_empty = size.rows == 0 || size.columns == 0;
        let size = if is_empty { Size { rows: 0, columns: 0 } } else { size };
        if !Large::is_for(size) {
            return Ok(Board::build(size, segment));
        }
        Large::check(size)?;
        limits::bounded(|| Board::build(size, segment))
    }

    /// As [`from_segments`](Self::from_segments), for a size that is known to be reasonable.
    #[inline(always)]
    pub fn build(size: Size, segment: impl Fn(usize, usize, usize, usize) -> u64) -> Self {
        with_layout!(size, |C| {
            let planes = std::array::from_fn(|plane| {
                C::from_segments(size, |row, column, width| segment(plane, row, column, width))
            });
            Grid { planes, size }.pack()
        })
    }

    /// Its rows and columns. A board with no cells has 0 of each.
    #[inline]
    pub fn size(&self) -> Size {
        match self {
            Board::Large(grid) => grid.size,
            Board::Small(packed) => packed.size(),
        }
    }
}

impl<const N: usize> Hash for Board<N> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Board::Small(packed) => packed.hash(state),
            Board::Large(grid) => out_of_line(|| {
                // A small board starts with its layout, which is not 0. The sides fit 32 bits each, and a
                // plane that is not uniform has the words that they call for.
                let uniform = grid.planes.iter().map(|plane| u64::from(plane.is_uniform()));
                state.write_u64(uniform.fold(0, |all, bit| all << 1 | bit) << 2);
                state.write_u64((grid.size.rows as u64) << 32 | grid.size.columns as u64);
                grid.planes.iter().flat_map(Large::words).for_each(|&word| state.write_u64(word));
            }),
        }
    }
}
