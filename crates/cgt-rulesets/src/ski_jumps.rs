//! Ski Jumps, from the first chapter of *Winning Ways*.

use cgt_core::ruleset::{Cell, Figure, MoveName, Owner, Ruleset, Symbol};
use cgt_core::{Game, KnownValue, Player, ShortGame, Signed};
use smallvec::SmallVec;

use crate::boards::{grid_ruleset, lead};
use crate::grid::boxed;
use crate::grid::squares::{FREE, PIECE, Squares};
use crate::text::free;

/// The bit of a skier who may still jump.
const JUMPER: u8 = 4;

/// A position of Ski Jumps. Left's skiers slide right and Right's slide left, over any number of
/// free cells, and perhaps off the board. A *jumper* may also jump an enemy directly below, to the
/// free cell below that. The enemy becomes a *slipper*, who never jumps.
///
/// In its text `L` and `R` are jumpers, `l` and `r` are slippers, and `.` is a free cell. So case
/// matters here.
///
/// ```
/// use cgt_rulesets::SkiJumps;
/// use cgt_short::Value;
///
/// let slope: SkiJumps = ".L...|.R...|.....".parse()?;
/// assert_eq!(Value::from_game(&slope)?.to_string(), "5/2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SkiJumps(Squares);

impl Ruleset for SkiJumps {
    const NAME: &str = "ski_jumps";
    const HELP: &str = "Left's skiers slide right and Right's left, even off the board. A jumper `L` \
                        or `R` may jump down over an enemy, who becomes a slipper `l` or `r`.";
    const EXAMPLE: (&str, &str) = ("ski_jumps(\"L....|....R|.....\")", "1/2");
    const SYMBOLS: &[Symbol] = &[
        free(FREE),
        Symbol::new('L', "Left's jumper", Cell::Piece(Owner::Left, 'L'), PIECE[0] | JUMPER),
        Symbol::new('R', "Right's jumper", Cell::Piece(Owner::Right, 'R'), PIECE[1] | JUMPER),
        Symbol::new('l', "Left's slipper", Cell::Piece(Owner::Left, 'l'), PIECE[0]),
        Symbol::new('r', "Right's slipper", Cell::Piece(Owner::Right, 'r'), PIECE[1]),
    ];

    fn figure(&self) -> Option<Figure> {
        Some(self.0.figure(Self::SYMBOLS))
    }

    fn move_names(&self, player: Player, option: &Self) -> Vec<MoveName> {
        crate::move_names::skied(self.figure(), player, option.figure())
    }
}

grid_ruleset!(SkiJumps, Squares::read, crate::arbitrary::board);

/// What may yet happen in one row. Each field is a set of players, as in the code of a piece.
#[derive(Clone, Copy, Default)]
struct Prospects {
    skiers: u8,
    jumpers: u8,
    /// Whose jumpers may jump from here.
    jumping: u8,
}

impl SkiJumps {
    fn ever(&self) -> SmallVec<[Prospects; 16]> {
        let at_present = |cells: &[u8]| {
            cells.iter().fold(Prospects::default(), |row, &cell| Prospects {
                skiers: row.skiers | cell & !JUMPER,
                jumpers: row.jumpers | if cell & JUMPER == 0 { 0 } else { cell & !JUMPER },
                jumping: 0,
            })
        };
        let mut ever: SmallVec<[_; 16]> = self.0.rows().map(at_present).collect();
        for row in 0..ever.len().saturating_sub(2) {
            let jumping = ever[row].jumpers & crate::strip::exchanged(ever[row + 1].skiers);
            ever[row].jumping = jumping;
            ever[row + 2].skiers |= jumping;
            ever[row + 2].jumpers |= jumping;
        }
        ever
    }

    /// The moves that `player` is sure of, and the most that she can make. A skier who never shares a
    /// row with an enemy takes one step for each cell ahead, and one off the board.
    fn fewest_and_most(&self, ever: &[Prospects], player: Player) -> [usize; 2] {
        let (mut fewest, mut most) = (0, 0);
        for (row, cells) in self.0.rows().enumerate() {
            for (column, &cell) in cells.iter().enumerate().filter(|(_, c)| *c & PIECE[player] != 0)
            {
                let steps = [cells.len() - column, column + 1][player];
                let may_jump = |row: &&Prospects| cell & JUMPER != 0 && row.jumping & cell != 0;
                most += steps + ever[row..].iter().step_by(2).take_while(may_jump).count();
                fewest += if ever[row].skiers == PIECE[player] { steps } else { 0 };
            }
        }
        [fewest, most]
    }

    fn jump(&self, from: usize, player: Player) -> Option<Squares> {
        let (Squares { cells, columns }, enemy) = (&self.0, PIECE[-player]);
        let (over, to) = (from + columns, from + 2 * columns);
        (cells[from] & JUMPER != 0 && *cells.get(to)? == FREE && cells[over] & enemy != 0).then(
            || {
                self.0.changed(|cells| {
                    cells.swap(from, to);
                    cells[over] = enemy;
                })
            },
        )
    }
}

impl Game for SkiJumps {
    const HAS_COMPLETE_HASH: bool = true;

    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let slope = &self.0;
        let moves = slope.pieces(player).flat_map(move |from| {
            let (mut ahead, is_free) =
                (slope.ahead(from, player), |at: usize| slope.cells[at] == FREE);
            let slides = ahead.clone().take_while(move |&at| is_free(at));
            let off = ahead.all(is_free).then(|| slope.changed(|cells| cells[from] = FREE));
            let slides = slides.map(move |to| slope.changed(|cells| cells.swap(from, to)));
            slides.chain(off).chain(self.jump(from, player))
        });
        boxed(moves.map(SkiJumps))
    }

    /// The bands of rows that some jump may yet connect.
    fn parts(&self) -> impl Iterator<Item = Self> {
        let (ever, columns) = (self.ever(), self.0.columns);
        let (mut bands, mut top, mut bottom) = (SmallVec::<[_; 2]>::new(), 0, 0);
        for row in 0..ever.len() {
            if ever[row].jumping != 0 {
                bottom = row + 2;
            }
            if row >= bottom {
                let band = &self.0.cells[top * columns..(row + 1) * columns];
                bands
                    .extend((ever[top].skiers != 0).then(|| SkiJumps(Squares::new(columns, band))));
                top = row + 1;
            }
        }
        bands.into_iter()
    }

    fn representative(&self) -> Signed<Self> {
        // There is no room for a jump from the last two rows.
        let low = self.0.cells.len().saturating_sub(2 * self.0.columns);
        let slope =
            self.0.changed(|cells| cells[low..].iter_mut().for_each(|cell| *cell &= !JUMPER));
        slope.or_negative(true).map(SkiJumps)
    }

    fn known_value(&self) -> Option<KnownValue> {
        let ever = self.ever();
        let [left, right] = Player::BOTH.map(|player| self.fewest_and_most(&ever, player));
        (left[0] == left[1] && right[0] == right[1])
            .then(|| KnownValue::integer(left[0] as i128 - right[0] as i128))
    }

    fn estimate(&self, player: Player) -> Option<f32> {
        let ever = self.ever();
        let [own, other] =
            [player, -player].map(|side| self.fewest_and_most(&ever, side)[1] as f32);
        Some(own - other)
    }

    fn sure_lead(&self, player: Player, first: Player) -> Option<i32> {
        let ever = (first != player).then(|| self.ever())?;
        lead(self.fewest_and_most(&ever, player)[0], self.fewest_and_most(&ever, -player)[1])
    }
}

impl ShortGame for SkiJumps {}
