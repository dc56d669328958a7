//! What the rulesets on boards share.

/// Gives a newtype of `Board` its size, its text and its random positions.
macro_rules! grid_ruleset {
    ($name:ident) => {
        $crate::boards::grid_ruleset!($name, $crate::grid::Board::read, $crate::arbitrary::board);
    };
    ($name:ident, $read:expr, $random:expr $(, $printed:expr)?) => {
        $crate::boards::board_ruleset!($name, $read, $random $(, $printed)?);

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

/// What grids and strips share, given the functions that read one and that write one at random, and
/// perhaps more symbols to print with.
macro_rules! board_ruleset {
    ($name:ident, $read:expr, $random:expr $(, $printed:expr)?) => {
        $crate::grid::board_text!(@by $name, $read $(, $printed)?);
        $crate::text::known_by_text!($name);

        #[cfg(feature = "quickcheck")]
        impl quickcheck::Arbitrary for $name {
            fn arbitrary(g: &mut quickcheck::Gen) -> Self {
                $random(<Self as $crate::Ruleset>::SYMBOLS, g).parse().expect("the board is regular")
            }

            fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
                use $crate::arbitrary::{positions, smaller_boards};
                positions(smaller_boards(&self.to_string(), <Self as $crate::Ruleset>::SYMBOLS))
            }
        }
    };
}
pub(crate) use board_ruleset;

/// One number of moves less another, if that fits.
#[inline(always)]
pub(crate) fn lead(own: usize, others: usize) -> Option<i32> {
    Some(i32::try_from(own).ok()? - i32::try_from(others).ok()?)
}

/// Whether a board has no more than so many `lines`, or is far longer than it is wide. Such a board soon
/// falls apart.
pub(crate) fn is_thin(size: crate::grid::Size, lines: usize) -> bool {
    let (width, length) = (size.rows.min(size.columns), size.rows.max(size.columns));
    width <= lines || length > 4 * width
}
