//! Why there is no picture.

use cgt_core::ErrorKind;

/// Why something cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The picture would be too large to be of use.
    #[error("the picture is too large: it would have more than {most} {what}")]
    #[non_exhaustive]
    TooLarge {
        /// What there are too many of, such as `positions`.
        what: &'static str,
        /// How many of them can be drawn.
        most: usize,
    },
    /// The board has no cells, or the list no items.
    #[error("there is nothing to draw")]
    Empty,
    /// A row of the board is not as long as the first.
    #[error("row {row} of the board ends at column {columns}, but row 1 at column {expected}")]
    #[non_exhaustive]
    RaggedBoard {
        /// The row, from 1.
        row: usize,
        /// Its length.
        columns: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// A symbol of the board stands for no cell.
    #[error("{symbol:?} in row {row}, column {column} of the board is not one of `.#xotflre`")]
    #[non_exhaustive]
    UnknownSymbol {
        /// The row, from 1.
        row: usize,
        /// The column, from 1.
        column: usize,
        /// What is there.
        symbol: char,
    },
    /// The comparison is not transitive.
    #[error(
        "the comparison is no partial order: item {} is above item {}, and that above item {}, \
         but the first is not above the last", .0[0] + 1, .0[1] + 1, .0[2] + 1
    )]
    NotTransitive(
        /// The indices of three items that show it.
        [usize; 3],
    ),
}

impl Error {
    /// Whether a limit was reached, or the input has no picture.
    pub fn kind(&self) -> ErrorKind {
        if matches!(self, Error::TooLarge { .. }) { ErrorKind::Limit } else { ErrorKind::Domain }
    }
}

pub(crate) fn allow(count: usize, most: usize, what: &'static str) -> Result<(), Error> {
    if count > most { Err(Error::TooLarge { what, most }) } else { Ok(()) }
}
