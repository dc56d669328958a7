//! Cutcake, from the second chapter of *Winning Ways*. Each value is an integer.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use cgt_core::arrange::Arrange;
use cgt_core::ruleset::{Cell, Figure, MoveName, Ruleset};
use cgt_core::{Game, KnownValue, ParseError, Player, ShortGame, Signed, limits};

use crate::grid::boxed;
use crate::text::{bytes_of, entries, known_by_text, refusal, write_list};

/// The rows and the columns of a piece.
type Piece = [u64; 2];

/// A position of Cutcake: Left cuts a piece in two between its columns, and Right between its rows.
///
/// Its text lists the rows and columns of each piece, as in `2x3, 1x4`.
///
/// ```
/// use cgt_rulesets::{Cutcake, Game, Player};
/// use cgt_short::Value;
///
/// assert_eq!(Cutcake::new(3, 2).moves(Player::Right).collect::<Vec<_>>(), ["1x2, 2x2".parse()?]);
/// assert_eq!(Value::from_game(&Cutcake::new(5, 1000))?, 249);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cutcake(Box<[Piece]>);

impl Cutcake {
    /// One whole cake. See the example above.
    pub fn new(rows: u64, columns: u64) -> Self {
        Cutcake::of_pieces([[rows, columns]])
    }

    fn of_pieces(pieces: impl IntoIterator<Item = Piece>) -> Self {
        Cutcake(pieces.into_iter().filter(|piece| !piece.contains(&0)).collect())
    }

    /// The pieces as they are printed: a position with none shows one of size 0x0.
    fn pieces(&self) -> &[Piece] {
        if self.0.is_empty() { &[[0, 0]] } else { &self.0 }
    }
}

impl Ruleset for Cutcake {
    const NAME: &str = "cutcake";
    const PARAMETERS: &str = "rows, columns";
    const HELP: &str = "Left cuts a piece of cake between two columns, and Right between two rows.";
    const EXAMPLE: (&str, &str) = ("cutcake(3, 8)", "3");

    fn expression(&self) -> String {
        let call = |[rows, columns]: &Piece| format!("{}({rows}, {columns})", Self::NAME);
        self.pieces().iter().map(call).collect::<Vec<_>>().join(" + ")
    }

    /// The pieces lie side by side, with a gap after each but the last.
    fn figure(&self) -> Option<Figure> {
        let length = |cells: u64| usize::try_from(cells).unwrap_or(usize::MAX);
        let heights = self.0.iter().flat_map(|&[rows, columns]| {
            std::iter::once(0).chain(std::iter::repeat_n(length(rows), length(columns)))
        });
        let heights: Vec<_> = heights.skip(1).take(Figure::MOST_ITEMS + 1).collect();
        let rows = heights.iter().copied().max().unwrap_or(0);
        let cell = |row, column: usize| if row < heights[column] { Cell::Free } else { Cell::Gap };
        Some(Figure::grid(rows, heights.len(), cell))
    }

    fn move_names(&self, player: Player, option: &Self) -> Vec<MoveName> {
        crate::move_names::cut(&self.0, player, &option.0)
    }
}

impl Game for Cutcake {
    const HAS_COMPLETE_HASH: bool = true;

    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let axis = [1, 0][player];
        boxed(self.0.iter().enumerate().flat_map(move |(index, &piece)| {
            (1..=piece[axis] / 2).map(move |cut| {
                limits::reserve(size_of_val(&*self.0) as u64);
                let mut halves = [piece; 2];
                (halves[0][axis], halves[1][axis]) = (cut, piece[axis] - cut);
                Cutcake([&self.0[..index], &halves, &self.0[index + 1..]].concat().into())
            })
        }))
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        self.0.iter().filter(|&&piece| piece != [1, 1]).map(|&piece| Cutcake([piece].into()))
    }

    fn representative(&self) -> Signed<Self> {
        let [upright, transposed] = [[0, 1], [1, 0]].map(|axes| {
            let mut pieces: Box<[_]> =
                self.0.iter().map(|piece| axes.map(|axis| piece[axis])).collect();
            pieces.arrange();
            pieces
        });
        match upright <= transposed {
            true => Signed::Plus(Cutcake(upright)),
            false => Signed::Minus(Cutcake(transposed)),
        }
    }

    /// Halving both sides, and rounding down, keeps the value. That leads to a single row or column.
    fn known_value(&self) -> Option<KnownValue> {
        let value = |&[rows, columns]: &Piece| {
            let halvings = rows.min(columns).ilog2();
            i128::from(columns >> halvings) - i128::from(rows >> halvings)
        };
        Some(KnownValue::integer(self.0.iter().map(value).sum::<i128>()))
    }

    fn computed_value(&self) -> Option<cgt_core::Result<KnownValue>> {
        self.known_value().map(Ok)
    }
}

impl ShortGame for Cutcake {}

impl FromStr for Cutcake {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let pieces = (1..).zip(entries(text)).map(|(number, entry)| {
            let sides = entry.split_once(['x', 'X', '×']);
            let side = |side: &str| side.trim().parse().ok();
            sides.and_then(|(rows, columns)| Some([side(rows)?, side(columns)?])).ok_or_else(|| {
                let found = entry.escape_debug();
                let message =
                    format!("piece {number} is `{found}`, not rows and columns like `2x3`");
                refusal(bytes_of(entry, text), message)
            })
        });
        pieces.collect::<Result<Vec<_>, _>>().map(Cutcake::of_pieces)
    }
}

impl Display for Cutcake {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_list(f, self.pieces().iter().map(|[rows, columns]| format!("{rows}x{columns}")))
    }
}

known_by_text!(Cutcake, |g| {
    use crate::arbitrary::up_to;
    let most = g.size().isqrt();
    (0..=up_to(1, g)).map(|_| format!("{}x{},", up_to(most, g), 1 + up_to(most, g))).collect()
});
