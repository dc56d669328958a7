//! Elephants and Rhinos.
//!
//! No creature passes another, so a strip is a sum of *encounters*: some elephants, then some rhinos.
//! In one with `e` elephants and `r` rhinos, only the two leaders compete, for the cells between
//! them. A step of Left's leader gives a move to each of the `e - 1` behind it, and all other steps
//! are spare moves. So each of those cells is worth the switch `{e - 1 | 1 - r}`, and each two of
//! them add up to `e - r`.

use cgt_core::ruleset::{Cell, Figure, Owner, Ruleset, Symbol};
use cgt_core::{Game, KnownValue, ParseError, Player, ShortGame, Signed};

use crate::grid::boxed;
use crate::grid::squares::{FREE, PIECE, Squares};
use crate::leaping_toads::{Leaps, stretches};
use crate::strip::strip_ruleset;
use crate::text::{free, stone};

/// A position of Elephants and Rhinos: Left's elephants step right and Right's rhinos step left, to
/// a free cell. Nothing jumps.
///
/// In its text `x` is an elephant, `o` a rhino and `.` a free cell. `t` and `f` are read too.
///
/// ```
/// use cgt_rulesets::ElephantsAndRhinos;
/// use cgt_short::Value;
///
/// let strip: ElephantsAndRhinos = "xxx.oo".parse()?;
/// assert_eq!(Value::from_game(&strip)?.to_string(), "{2|-1}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ElephantsAndRhinos(Squares);

impl Ruleset for ElephantsAndRhinos {
    const NAME: &str = "elephants_and_rhinos";
    const PARAMETERS: &str = "strip";
    const HELP: &str = "Left's `x` steps right and Right's `o` steps left, to a free cell.";
    const EXAMPLE: (&str, &str) = ("elephants_and_rhinos(\"xxx.oo\")", "{2|-1}");
    const SYMBOLS: &[Symbol] = &[
        free(FREE),
        stone(Player::Left, "Left's elephant"),
        stone(Player::Right, "Right's rhino"),
    ];

    fn figure(&self) -> Option<Figure> {
        Some(self.0.figure(Self::SYMBOLS))
    }
}

strip_ruleset!(ElephantsAndRhinos, read_strip);

/// Reads our letters, or those of Toads and Frogs, which CGSuite uses for this game too.
fn read_strip(text: &str, symbols: &[Symbol]) -> Result<Squares, ParseError> {
    let has_toads = text.contains(['t', 'f', 'T', 'F']);
    Squares::read_strip(text, if has_toads { TOADS_AND_FROGS } else { symbols })
}

const TOADS_AND_FROGS: &[Symbol] = &[
    free(FREE),
    Symbol::new('t', "Left's elephant", Cell::Stone(Owner::Left), PIECE[0]),
    Symbol::new('f', "Right's rhino", Cell::Stone(Owner::Right), PIECE[1]),
];

impl ElephantsAndRhinos {
    /// The places of the last elephant and the first rhino, if this is an encounter of both kinds.
    fn leaders(&self) -> Option<[usize; 2]> {
        let leaders = [self.0.pieces(Player::Left).last()?, self.0.pieces(Player::Right).next()?];
        leaders.is_sorted().then_some(leaders)
    }

    /// The steps that `player` could make if the cells from `start` to `end` were the whole strip.
    fn steps(&self, player: Player, start: usize, end: usize) -> i128 {
        let cells = &self.0.cells[start..end];
        let (mut behind, mut steps) = (0, 0);
        for index in 0..cells.len() {
            match cells[[index, cells.len() - 1 - index][player]] {
                FREE => steps += behind,
                piece if piece == PIECE[player] => behind += 1,
                _ => behind = 0,
            }
        }
        steps
    }
}

impl Game for ElephantsAndRhinos {
    const HAS_COMPLETE_HASH: bool = true;

    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        boxed(Leaps::STEPS.moves(&self.0, player).map(ElephantsAndRhinos))
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        stretches(&self.0, 0).map(ElephantsAndRhinos)
    }

    fn representative(&self) -> Signed<Self> {
        self.0.clone().or_negative(true).map(ElephantsAndRhinos)
    }

    fn normal_play_moves(&self, player: Player) -> impl Iterator<Item = Self> {
        match self.leaders().filter(|[left, right]| (right - left) % 2 == 0) {
            Some([left, right]) => {
                let [from, to] = [[left, left + 1], [right, right - 1]][player];
                boxed(std::iter::once(Self(self.0.changed(|cells| cells.swap(from, to)))))
            }
            None => boxed(self.moves(player)),
        }
    }

    fn known_value(&self) -> Option<KnownValue> {
        let end = self.0.cells.len();
        // Where the leaders meet, if each takes half of the cells between them.
        let middle = match self.leaders() {
            Some([left, right]) if (right - left) % 2 == 1 => (left + right).div_ceil(2),
            _ if !self.0.cells.contains(&PIECE[Player::Right]) => end,
            _ if !self.0.cells.contains(&PIECE[Player::Left]) => 0,
            _ => return None,
        };
        let lead = self.steps(Player::Left, 0, middle) - self.steps(Player::Right, middle, end);
        Some(KnownValue::integer(lead))
    }
}

impl ShortGame for ElephantsAndRhinos {}
