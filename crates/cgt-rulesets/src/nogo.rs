//! NoGo: Go in which no group may ever be captured.
//!
//! A *group* is a set of stones of one colour that are joined across edges, and its *liberties* are
//! the free cells beside it. A cell that is barred to a player stays barred. So one that is barred to
//! both is a liberty for good, and a group beside it is *safe*: it connects nothing any more.

mod liberties;
mod parts;

use cgt_core::ruleset::{Cell, Figure, Owner, Ruleset, Symbol};
use cgt_core::{Game, LimitReached, ParseError, Player, ShortGame, Signed};
use cgt_formats::goban::Goban;

use self::liberties::{Stones, plane_of};
use crate::boards::{grid_ruleset, is_thin};
use crate::grid::{Board, Cells, Size, Symmetry, from_grid, with_grid};
use crate::text::{blocked, free, refusal};

/// A position of NoGo: a player puts a stone on a free cell, and afterwards each group of either
/// colour must still touch a free cell.
///
/// In its text `x` is Left's stone, `o` is Right's, `.` is a free cell and `#` is off the board.
/// The [parts](Game::parts) of a position use three more symbols: `+` is a free cell that nobody may
/// fill, and `y` and `q` are stones of Left and of Right whose groups need no liberty.
/// An SGF record and a `$$` diagram are read too.
///
/// ```
/// use cgt_rulesets::{Game, NoGo, Player};
///
/// let strip: NoGo = "o...".parse()?;
/// let options: Vec<_> = strip.moves(Player::Left).map(|option| option.to_string()).collect();
/// assert_eq!(options, ["o.x.", "o..x"]);
/// assert!("ox.".parse::<NoGo>().is_err());
/// # Ok::<(), cgt_rulesets::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias = "AntiAtariGo")]
pub struct NoGo(Board<3>);

/// The code of a free cell: it is in Left's plane and in Right's. The plane between marks what is safe.
const FREE: u8 = 0b101;

impl Ruleset for NoGo {
    const NAME: &str = "nogo";
    const HELP: &str =
        "Left places an `x` or Right an `o`, so that each group keeps a free cell beside it.";
    const EXAMPLE: (&str, &str) = ("nogo(\"x...\")", "+-1");
    const SYMBOLS: &[Symbol] = &[
        free(FREE),
        Symbol::new('x', "Left's stone", Cell::Stone(Owner::Left), 0b001),
        Symbol::new('o', "Right's stone", Cell::Stone(Owner::Right), 0b100),
        Symbol::new('y', "Left's safe stone", Cell::Piece(Owner::Left, '+'), 0b011),
        Symbol::new('q', "Right's safe stone", Cell::Piece(Owner::Right, '+'), 0b110),
        Symbol::new('+', "a cell that stays free", Cell::Piece(Owner::Either, '+'), 0b010),
        blocked("no cell"),
    ];

    fn figure(&self) -> Option<Figure> {
        Some(self.0.figure(Self::SYMBOLS))
    }
}

grid_ruleset!(NoGo, read, random_text);

impl NoGo {
    /// The board with all its cells free.
    ///
    /// ```
    /// use cgt_rulesets::NoGo;
    /// use cgt_short::Value;
    ///
    /// assert_eq!(Value::from_game(&NoGo::new(1, 4)?)?, 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no room for so large a board.
    pub fn new(rows: usize, columns: usize) -> Result<Self, LimitReached> {
        Board::filled(Size { rows, columns }, FREE).map(NoGo)
    }
}

/// The row and column of each stone whose group has no liberty.
fn smothered(board: &Board<3>) -> Vec<(usize, usize)> {
    with_grid!(board, |grid| Stones::new(&grid).smothered().places().collect())
}

/// The position on a Go board, such as one that an SGF record gives.
impl TryFrom<&Goban> for NoGo {
    type Error = ParseError;

    fn try_from(board: &Goban) -> Result<NoGo, ParseError> {
        if let Some(side) = board.open_side() {
            return Err(ParseError::domain(format!(
                "the diagram has no edge at its {side}: draw all four edges, or name a rectangle"
            )));
        }
        if board.has_seen_capture() {
            return Err(ParseError::domain("one of the moves captures, which NoGo forbids"));
        }
        read_letters(&board.to_string(), NoGo::SYMBOLS).map(NoGo).map_err(ParseError::without_place)
    }
}

fn read(text: &str, symbols: &[Symbol]) -> Result<Board<3>, ParseError> {
    let Some(board) = Goban::recognise(text)? else { return read_letters(text, symbols) };
    NoGo::try_from(&board).map(|game| game.0).map_err(|error| error.at((0..text.len()).into()))
}

fn read_letters(text: &str, symbols: &[Symbol]) -> Result<Board<3>, ParseError> {
    let board = Board::read(text, symbols)?;
    match smothered(&board).first() {
        Some((row, column)) => {
            let (row, column) = (row + 1, column + 1);
            let message =
                format!("row {row}, column {column} has a group that touches no free cell");
            Err(refusal(0..text.len(), message))
        }
        None => Ok(board),
    }
}

#[cfg(feature = "quickcheck")]
fn random_text(symbols: &[Symbol], g: &mut quickcheck::Gen) -> String {
    let is_plain = crate::arbitrary::up_to(2, g) > 0;
    let mut text = crate::arbitrary::board(if is_plain { &symbols[..3] } else { symbols }, g);
    let board = Board::read(&text, symbols).expect("the board is regular");
    for (row, column) in smothered(&board) {
        let at = row * (board.size().columns + 1) + column;
        text.replace_range(at..=at, ".");
    }
    text
}

impl Game for NoGo {
    const HAS_COMPLETE_HASH: bool = true;

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        from_grid!(&self.0, |grid| {
            Clone::clone(&Stones::new(&grid).legal_cells()[player]).each().map(move |cell| {
                let mut planes = Clone::clone(&grid.planes);
                planes[plane_of(-player)] = planes[plane_of(-player)].without(&cell);
                grid.with(planes)
            })
        })
        .map(NoGo)
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        with_grid!(&self.0, |grid| parts::parts(&grid)).into_iter()
    }

    fn representative(&self) -> Signed<Self> {
        self.0.representative(Symmetry::COLOURED, NoGo)
    }

    fn pays_to_split(&self) -> Option<bool> {
        Some(is_thin(self.0.size(), 1))
    }

    fn estimate(&self, player: Player) -> Option<f32> {
        Some(with_grid!(&self.0, |grid| Stones::new(&grid).estimate(player)))
    }

    fn sure_lead(&self, player: Player, first: Player) -> Option<i32> {
        (first != player)
            .then(|| with_grid!(&self.0, |grid| Stones::new(&grid).sure_lead(player)))?
    }
}

impl ShortGame for NoGo {}
