//! How a board is stored, and the choice of layout for the code that works on it.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{LimitReached, limits};

use super::cells::low_bits;
use super::{Cells, Grid, Large, Packed, Size};

/// A board of `N` planes. Its size decides how it is stored, so equal boards are stored alike.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Board<const N: usize> {
    Small(Packed<N>),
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
            $crate::grid::Board::Small(packed) => match packed.layout() {
                $crate::grid::Layout::Square => {
                    let $grid = $crate::grid::Block::<8>::unpack(packed);
                    $square($body)
                }
                $crate::grid::Layout::Wide => {
                    let $grid = $crate::grid::Block::<16>::unpack(packed);
                    $wide($body)
                }
                $crate::grid::Layout::Padded => {
                    let $grid = $crate::grid::Padded::unpack(packed);
                    $padded($body)
                }
            },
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
            Board::Small(packed) => packed.size(),
        }
    }
}

impl<const N: usize> Hash for Board<N> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Board::Small(packed) => packed.hash(state),
            Board::Large(grid) => out_of_line(|| grid.planes.hash(state)),
        }
    }
}

impl Large {
    /// The inverse of [`pack`](Cells::pack).
    pub(crate) fn unpack<const N: usize>(grid: &Grid<Self, N>) -> Grid<Self, N> {
        limits::reserve((grid.size.rows * (grid.size.columns + 1) / 8 * N) as u64);
        grid.clone()
    }
}
