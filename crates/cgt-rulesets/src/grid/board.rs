//! How a board is stored, and the choice of layout for the code that works on it.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{LimitReached, limits};

use super::cells::low_bits;
use super::{Block, Cells, Grid, Large, Size, padded};

/// A board of `N` planes. Its size decides the variant, so equal boards are stored alike.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Board<const N: usize> {
    Square { planes: [u64; N], size: [u8; 2] },
    Wide { planes: [u64; N], size: [u8; 2] },
    Padded { planes: [[u8; padded::BYTES]; N], stride: u8 },
    Large(Arc<Grid<Large, N>>),
}

// A solver keeps millions of them.
const _: () = assert!(size_of::<Board<1>>() == 16);

/// Evaluates `$body` with the type `$cells` set to the layout for boards of `$size`.
macro_rules! with_layout {
    ($size:expr, |$cells:ident| $body:expr) => {
        if $crate::grid::Block::<8>::is_for($size) {
            type $cells = $crate::grid::Block<8>;
            $body
        } else if $crate::grid::Block::<16>::is_for($size) {
            type $cells = $crate::grid::Block<16>;
            $body
        } else if $crate::grid::Padded::is_for($size) {
            type $cells = $crate::grid::Padded;
            $body
        } else {
            type $cells = $crate::grid::Large;
            $body
        }
    };
}
pub(super) use with_layout;

/// Evaluates `$body` with `$grid` bound to the [`Grid`] that the `&Board` holds. The last four
/// arguments wrap the result, one for each layout.
macro_rules! with_grid {
    ($board:expr, |$grid:ident| $body:expr) => {{
        use std::convert::identity;
        $crate::grid::with_grid!($board, |$grid| $body, identity, identity, identity, identity)
    }};
    ($board:expr, |$grid:ident| $body:expr, $square:expr, $wide:expr, $padded:expr, $large:expr) => {
        match $board {
            $crate::grid::Board::Square { planes, size } => {
                let $grid = $crate::grid::Block::<8>::unpack(planes, size);
                $square($body)
            }
            $crate::grid::Board::Wide { planes, size } => {
                let $grid = $crate::grid::Block::<16>::unpack(planes, size);
                $wide($body)
            }
            $crate::grid::Board::Padded { planes, stride } => {
                let $grid = $crate::grid::Padded::unpack(planes, *stride);
                $padded($body)
            }
            $crate::grid::Board::Large(grid) => $large($crate::grid::out_of_line(|| {
                let $grid = $crate::grid::Large::unpack(grid);
                $body
            })),
        }
    };
}
pub(crate) use with_grid;

/// As [`with_grid`], for a `$body` that is an iterator.
macro_rules! from_grid {
    ($board:expr, |$grid:ident| $body:expr) => {{
        use $crate::grid::AnyLayout::{Large, Padded, Square, Wide};
        let large = |items| Large(Box::new(items));
        $crate::grid::with_grid!($board, |$grid| $body, Square, Wide, Padded, large)
    }};
}
pub(crate) use from_grid;

/// Keeps the code for large boards from slowing that for small ones.
#[cold]
#[inline(never)]
pub(crate) fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// One of the four iterators that [`from_grid`] can give.
pub(crate) enum AnyLayout<S, W, P, L> {
    Square(S),
    Wide(W),
    Padded(P),
    Large(Box<L>),
}

impl<T, S, W, P, L> Iterator for AnyLayout<S, W, P, L>
where
    S: Iterator<Item = T>,
    W: Iterator<Item = T>,
    P: Iterator<Item = T>,
    L: Iterator<Item = T>,
{
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        match self {
            AnyLayout::Square(items) => items.next(),
            AnyLayout::Wide(items) => items.next(),
            AnyLayout::Padded(items) => items.next(),
            AnyLayout::Large(items) => out_of_line(|| items.next()),
        }
    }

    // The layout is then told once, and not for each item.
    #[inline(always)]
    fn fold<B, F: FnMut(B, T) -> B>(self, start: B, combine: F) -> B {
        match self {
            AnyLayout::Square(items) => items.fold(start, combine),
            AnyLayout::Wide(items) => items.fold(start, combine),
            AnyLayout::Padded(items) => items.fold(start, combine),
            AnyLayout::Large(items) => out_of_line(|| items.fold(start, combine)),
        }
    }
}

impl<const N: usize> Board<N> {
    /// The board with every cell in every plane.
    pub(crate) fn full(size: Size) -> Result<Self, LimitReached> {
        Board::from_segments(size, |_, _, _, width| low_bits(width))
    }

    /// The board on which bit `p` of `code(row, column)` says whether that cell is in plane `p`.
    #[inline(always)]
    pub(crate) fn from_codes(
        size: Size,
        code: impl Fn(usize, usize) -> u8,
    ) -> Result<Self, LimitReached> {
        Board::from_segments(size, |plane, row, column, width| {
            let bit = |place| u64::from(code(row, column + place) >> plane & 1);
            (0..width).fold(0, |bits, place| bits | bit(place) << place)
        })
    }

    /// The board with these [segments](Cells::segment), whose first argument is the plane.
    #[inline(always)]
    pub(crate) fn from_segments(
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
    pub(crate) fn build(size: Size, segment: impl Fn(usize, usize, usize, usize) -> u64) -> Self {
        with_layout!(size, |C| {
            let planes = std::array::from_fn(|plane| {
                C::from_segments(size, |row, column, width| segment(plane, row, column, width))
            });
            Grid { planes, size }.pack()
        })
    }

    pub(crate) fn size(&self) -> Size {
        match self {
            Board::Large(grid) => grid.size,
            _ => with_grid!(self, |grid| grid.size),
        }
    }
}

impl<const N: usize> Hash for Board<N> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            // The size is left out: boards that meet in a table are cropped, or all of one size.
            Board::Square { planes, .. } | Board::Wide { planes, .. } => {
                planes.iter().for_each(|&plane| state.write_u64(plane));
            }
            Board::Padded { planes, .. } => state.write(planes.as_flattened()),
            Board::Large(grid) => out_of_line(|| grid.planes.hash(state)),
        }
    }
}

impl<const WIDTH: usize> Block<WIDTH> {
    /// The inverse of [`pack`](Cells::pack).
    #[inline(always)]
    pub(crate) fn unpack<const N: usize>(planes: &[u64; N], size: &[u8; 2]) -> Grid<Self, N> {
        let [rows, columns] = size.map(usize::from);
        Grid { planes: planes.map(Block), size: Size { rows, columns } }
    }
}

impl Large {
    /// The inverse of [`pack`](Cells::pack).
    pub(crate) fn unpack<const N: usize>(grid: &Grid<Self, N>) -> Grid<Self, N> {
        limits::reserve((grid.size.rows * (grid.size.columns + 1) / 8 * N) as u64);
        grid.clone()
    }
}
