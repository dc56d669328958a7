//! Sets of cells, whatever their layout in memory.

use std::ops::Neg;

use super::{Board, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl Size {
    pub(crate) fn transposed(self) -> Size {
        Size { rows: self.columns, columns: self.rows }
    }
}

/// The least rectangle around some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) top: usize,
    pub(crate) left: usize,
    pub(crate) size: Size,
}

/// One step of a chess king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction {
    pub(crate) down: isize,
    pub(crate) right: isize,
}

impl Direction {
    pub(crate) const DOWN: Direction = Direction { down: 1, right: 0 };
    pub(crate) const RIGHT: Direction = Direction { down: 0, right: 1 };
    pub(crate) const LEFT: Direction = Direction { down: 0, right: -1 };

    /// The four steps across an edge, then the four across a corner.
    pub(crate) const ALL: [Direction; 8] = [
        Direction::DOWN,
        Direction::RIGHT,
        Direction { down: -1, right: 0 },
        Direction::LEFT,
        Direction { down: 1, right: 1 },
        Direction { down: 1, right: -1 },
        Direction { down: -1, right: 1 },
        Direction { down: -1, right: -1 },
    ];

    /// How far a cell's bit moves, where rows are `stride` bits apart.
    #[inline(always)]
    pub(super) fn offset(self, stride: usize) -> isize {
        self.down * stride.cast_signed() + self.right
    }
}

impl Neg for Direction {
    type Output = Direction;

    #[inline(always)]
    fn neg(self) -> Direction {
        Direction { down: -self.down, right: -self.right }
    }
}

/// The lowest `width` bits, for a width from 1 to 64.
#[inline(always)]
pub(crate) fn low_bits(width: usize) -> u64 {
    u64::MAX >> (64 - width)
}

/// The places of the bits of `word`, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

/// A set of cells of a board. Two sets that are combined belong to boards of the same size.
pub(crate) trait Cells: Clone + Ord + 'static {
    /// Whether this layout is also the one for each smaller board, and for each transpose.
    const ALSO_FOR_LESS: bool = false;

    /// Whether this layout is the one for boards of `size`.
    fn is_for(size: Size) -> bool;

    /// Stores a grid whose size this layout [is for](Self::is_for).
    fn pack<const N: usize>(grid: Grid<Self, N>) -> Board<N>;

    /// The set whose [segments](Self::segment) are given by `segment`.
    fn from_segments(size: Size, segment: impl Fn(usize, usize, usize) -> u64) -> Self;

    /// The set of these rows and columns.
    fn from_places(size: Size, places: impl Iterator<Item = (usize, usize)>) -> Self;

    /// A bit for each of `width` cells of `row`, from `column` on. The width is from 1 to 64.
    fn segment(&self, row: usize, column: usize, width: usize) -> u64;

    /// The row and column of each cell, in reading order.
    fn places(&self) -> impl Iterator<Item = (usize, usize)>;

    fn is_empty(&self) -> bool;

    fn and(&self, other: &Self) -> Self;

    fn or(&self, other: &Self) -> Self;

    fn without(&self, other: &Self) -> Self;

    /// The first cell in reading order, alone. It is empty if this set is.
    fn first(&self) -> Self;

    /// Each cell moved by one step. Some may land just off the board, so the result has to be
    /// intersected with cells of the board before it is stepped again or stored.
    fn step(&self, direction: Direction) -> Self;

    /// The bounds of a set that is not empty.
    fn bounds(&self) -> Bounds;

    /// The cells within `bounds`, on a board of that size, which this layout is for.
    #[inline]
    fn cropped(&self, bounds: Bounds) -> Self {
        self.copied(bounds)
    }

    /// The cells within `bounds`, in another layout.
    #[inline]
    fn copied<C: Cells>(&self, Bounds { top, left, size }: Bounds) -> C {
        C::from_segments(size, |row, column, width| self.segment(top + row, left + column, width))
    }

    /// The mirror image with the rows in reverse order.
    #[inline]
    fn flipped(&self, size: Size) -> Self {
        Self::from_segments(size, |row, column, width| {
            self.segment(size.rows - 1 - row, column, width)
        })
    }

    /// The image under a half turn.
    #[inline]
    fn turned(&self, size: Size) -> Self {
        Self::from_segments(size, |row, column, width| {
            let segment = self.segment(size.rows - 1 - row, size.columns - column - width, width);
            segment.reverse_bits() >> (64 - width)
        })
    }

    /// The image with rows and columns exchanged, if this layout is for its size too.
    #[inline]
    fn transposed(&self, size: Size) -> Self {
        self.transposed_copy(size)
    }

    /// The image with rows and columns exchanged, in another layout.
    #[inline]
    fn transposed_copy<C: Cells>(&self, size: Size) -> C {
        C::from_places(size.transposed(), self.places().map(|(row, column)| (column, row)))
    }

    /// The least mirror image of two planes, which may also be exchanged, and whether they were.
    /// It is `None` unless this layout has a quick way for this size.
    #[inline(always)]
    fn least_pair(_planes: [&Self; 2], _size: Size) -> Option<([Self; 2], bool)> {
        None
    }

    #[inline(always)]
    fn meets(&self, other: &Self) -> bool {
        !self.and(other).is_empty()
    }

    /// These cells, and all that they reach by steps in one direction within `open`.
    #[inline(always)]
    fn slide(&self, direction: Direction, open: &Self) -> Self {
        let (mut reached, mut front) = (self.clone(), self.clone());
        while !front.is_empty() {
            front = front.step(direction).and(open);
            reached = reached.or(&front);
        }
        reached
    }

    /// These cells, and all that they reach by steps to the right from cells of `links`, which has
    /// none in the last column. Within a word, the carry of one addition does it.
    fn run_right(&self, links: &Self) -> Self {
        self.slide(Direction::RIGHT, &links.step(Direction::RIGHT))
    }

    /// The cells of `open` that a chess queen on this one cell can move to.
    #[inline(always)]
    fn queen_moves(&self, open: &Self) -> Self {
        let straight = self.line(Direction::RIGHT, open).or(&self.line(Direction::DOWN, open));
        let falling = self.line(Direction { down: 1, right: 1 }, open);
        straight.or(&falling).or(&self.line(Direction { down: 1, right: -1 }, open)).without(self)
    }

    /// As [`slide`](Self::slide), both ahead and back.
    #[inline(always)]
    fn line(&self, direction: Direction, open: &Self) -> Self {
        self.slide(direction, open).or(&self.slide(-direction, open))
    }

    /// The cells that share an edge with one of these. See [`step`](Self::step).
    #[inline(always)]
    fn neighbours(&self) -> Self {
        self.either_way(Direction::DOWN).or(&self.either_way(Direction::RIGHT))
    }

    /// These cells, and those that share an edge or a corner with one. See [`step`](Self::step).
    #[inline(always)]
    fn surroundings(&self) -> Self {
        // A cell just off the side of the board stays off it when it moves up or down.
        let widened = self.or(&self.either_way(Direction::RIGHT));
        widened.or(&widened.either_way(Direction::DOWN))
    }

    /// The cells one step ahead of these or one behind. See [`step`](Self::step).
    #[inline(always)]
    fn either_way(&self, direction: Direction) -> Self {
        self.step(direction).or(&self.step(-direction))
    }

    /// The cells of this set that are joined to its first, across edges and perhaps corners.
    #[inline(always)]
    fn first_component(&self, across_corners: bool) -> Self {
        let (mut reached, links) = (self.first(), self.and(&self.step(Direction::LEFT)));
        loop {
            let next = if across_corners { reached.surroundings() } else { reached.neighbours() };
            let grown = next.and(self).or(&reached).run_right(&links);
            if grown == reached || grown == *self {
                return grown;
            }
            reached = grown;
        }
    }

    /// The connected components.
    #[inline(always)]
    fn components(mut self, across_corners: bool) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let component = (!self.is_empty()).then(|| self.first_component(across_corners))?;
            self = self.without(&component);
            Some(component)
        })
    }

    /// Each cell, as a set of its own.
    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let cell = (!self.is_empty()).then(|| self.first())?;
            self = self.without(&cell);
            Some(cell)
        })
    }
}
