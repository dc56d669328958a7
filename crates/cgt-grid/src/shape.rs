//! A board that is being worked on: its parts and its mirror images.

use cgt_core::Signed;

use super::board::with_layout;
use super::{Board, Bounds, Cells, Size, Storage, with_grid};

/// A [`Board`] that is open for work, with its planes as sets of [`Cells`] of the kind `C`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grid<C, const N: usize> {
    /// The cells that are in each plane.
    pub planes: [C; N],
    /// The size of the board.
    pub size: Size,
}

/// How a ruleset behaves under the symmetries of the square. Mirrors never change a position.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    /// Whether exchanging rows and columns gives the negative, and not the same game.
    transpose_negates: bool,
    /// Whether the planes are Left's and Right's, so that exchanging them gives the negative.
    has_colours: bool,
}

impl Symmetry {
    /// Left plays along columns, and Right along rows.
    pub const BY_DIRECTION: Symmetry = Symmetry { transpose_negates: true, has_colours: false };
    /// The players differ only in their pieces: the first plane is Left's, and the last Right's.
    pub const COLOURED: Symmetry = Symmetry { transpose_negates: false, has_colours: true };
    /// Both players have the same moves, whichever way the board is turned.
    pub const IMPARTIAL: Symmetry = Symmetry { transpose_negates: false, has_colours: false };
}

impl<C: Cells, const N: usize> Grid<C, N> {
    /// The board at rest.
    #[inline(always)]
    pub fn pack(self) -> Board<N> {
        C::pack(self)
    }

    /// The board of the same size with other contents, which must all be cells of the board.
    ///
    /// ```
    /// use cgt_grid::{Board, Cells, Size, with_grid};
    ///
    /// let size = Size { rows: 1, columns: 3 };
    /// let board = with_grid!(&Board::<1>::full(size)?, |grid| grid.with([grid.planes[0].first()]));
    /// assert_eq!(board, Board::from_codes(size, |_, column| u8::from(column == 0))?);
    /// # Ok::<(), cgt_core::LimitReached>(())
    /// ```
    #[inline(always)]
    pub fn with(&self, planes: [C; N]) -> Board<N> {
        Grid { planes, size: self.size }.pack()
    }

    /// As [`with`](Self::with), but the result stays open for work.
    #[inline(always)]
    pub fn with_planes(&self, planes: [C; N]) -> Self {
        Grid { planes, size: self.size }
    }

    /// Which planes hold a cell: bit `p` for plane `p`.
    pub(crate) fn code(&self, row: usize, column: usize) -> u8 {
        let planes = self.planes.iter().rev();
        planes.fold(0, |code, plane| code << 1 | u8::from(plane.segment(row, column, 1) == 1))
    }

    /// The least board that holds what is on `region`, which is not empty, and nothing else.
    ///
    /// ```
    /// use cgt_grid::{Board, Cells, Size, with_grid};
    ///
    /// let board = Board::<1>::full(Size { rows: 9, columns: 9 })?;
    /// let corner = with_grid!(&board, |grid| grid.part(&grid.planes[0].first()));
    /// assert_eq!(corner, Board::full(Size { rows: 1, columns: 1 })?);
    /// # Ok::<(), cgt_core::LimitReached>(())
    /// ```
    #[inline(always)]
    pub fn part(&self, region: &C) -> Board<N> {
        let (bounds, planes) = (region.bounds(), self.map(|plane| plane.and(region)));
        let (size, whole) = (bounds.size, Grid { planes, size: self.size });
        if C::ALSO_FOR_LESS || C::is_for(size) {
            return Grid { planes: whole.map(|plane| plane.cropped(bounds)), size }.pack();
        }
        whole.window(bounds)
    }

    /// The board of the cells within `bounds`. It has code for each layout, so it is not inlined.
    #[inline(never)]
    pub(crate) fn window(&self, bounds: Bounds) -> Board<N> {
        with_layout!(bounds.size, |D| {
            Grid { planes: self.map(|plane| plane.copied::<D>(bounds)), size: bounds.size }.pack()
        })
    }

    /// What `change` makes of each plane.
    #[inline(always)]
    pub fn map<D>(&self, change: impl Fn(&C) -> D) -> [D; N] {
        std::array::from_fn(|plane| change(&self.planes[plane]))
    }

    /// The least of the four mirror images, and whether its colours were exchanged.
    #[inline(always)]
    fn least_mirror_image(self, symmetry: Symmetry) -> ([C; N], bool) {
        let size = self.size;
        if symmetry.has_colours
            && let [left, right] = &self.planes[..]
            && let Some((least, is_negated)) = C::least_pair([left, right], size)
        {
            return (std::array::from_fn(|plane| least[plane].clone()), is_negated);
        }
        // A half turn costs more than a flip, so there is only one.
        let flipped = self.map(|plane| plane.flipped(size));
        let turned = Grid { planes: self.map(|plane| plane.turned(size)), size };
        let mirrored = turned.map(|plane| plane.flipped(size));
        let signed = |mut planes: [C; N]| {
            let is_negated = symmetry.has_colours && planes[N - 1] < planes[0];
            if is_negated {
                planes.reverse();
            }
            (planes, is_negated)
        };
        let upright = lesser(signed(self.planes), signed(mirrored));
        lesser(upright, lesser(signed(flipped), signed(turned.planes)))
    }

    #[inline(never)]
    fn transposed_board(&self) -> Board<N> {
        let size = self.size.transposed();
        with_layout!(size, |D| {
            Grid { planes: self.map(|plane| plane.transposed_copy::<D>(self.size)), size }.pack()
        })
    }

    /// The least image that is no taller than it is wide, and whether it is the negative.
    #[inline(always)]
    fn least_image(self, symmetry: Symmetry) -> (Board<N>, bool) {
        let (size, negates) = (self.size.transposed(), symmetry.transpose_negates);
        if self.size.rows == 0 {
            return (self.pack(), false);
        }
        if self.size.rows < self.size.columns {
            let size = self.size;
            let (planes, is_negated) = self.least_mirror_image(symmetry);
            return (Grid { planes, size }.pack(), is_negated);
        }
        // The transpose may have another layout, or be a long strip.
        if !C::ALSO_FOR_LESS && (!C::is_for(size) || size.rows == 1) {
            let (image, is_negated) = self.transposed_board().least_image_out_of_line(symmetry);
            return (image, is_negated != negates);
        }
        let transpose = Grid { planes: self.map(|plane| plane.transposed(self.size)), size };
        let mut least = transpose.least_mirror_image(symmetry);
        least.1 ^= negates;
        if size.rows == size.columns {
            least = lesser(least, self.least_mirror_image(symmetry));
        }
        (Grid { planes: least.0, size }.pack(), least.1)
    }
}

#[inline(always)]
fn lesser<C: Ord, const N: usize>(a: ([C; N], bool), b: ([C; N], bool)) -> ([C; N], bool) {
    let is_less = (0..N).fold(false, |is_less, plane| {
        (b.0[plane] < a.0[plane]) | ((b.0[plane] == a.0[plane]) & is_less)
    });
    std::hint::select_unpredictable(is_less, b, a)
}

impl<const N: usize> Board<N> {
    /// The same one for all eight images of this board, made into a position by `position`. It
    /// serves as [`Game::representative`](cgt_core::Game::representative).
    ///
    /// ```
    /// use cgt_grid::{Board, Size, Symmetry};
    ///
    /// let image = |rows, columns| {
    ///     let board = Board::<1>::full(Size { rows, columns }).unwrap();
    ///     board.representative(Symmetry::BY_DIRECTION, |image| image)
    /// };
    /// assert_eq!(image(3, 2), -image(2, 3));
    /// ```
    #[inline(always)]
    pub fn representative<G>(&self, symmetry: Symmetry, position: impl Fn(Self) -> G) -> Signed<G> {
        self.with_least_image(symmetry, |(board, is_negated)| {
            if is_negated { Signed::Minus(position(board)) } else { Signed::Plus(position(board)) }
        })
    }

    /// One copy for all the callers that are too rare to have code of their own.
    #[inline(never)]
    pub(crate) fn least_image_out_of_line(&self, symmetry: Symmetry) -> (Board<N>, bool) {
        self.with_least_image(symmetry, |image| image)
    }

    // Each layout calls `finish` itself, so that a small image stays in registers until then.
    #[inline(always)]
    fn with_least_image<T>(&self, symmetry: Symmetry, finish: impl Fn((Self, bool)) -> T) -> T {
        match self.as_long_strip() {
            Some(strip) => finish(strip.least_image(symmetry.has_colours)),
            None => with_grid!(self, |grid| finish(grid.least_image(symmetry))),
        }
    }
}
