//! Toppling Dominoes. A move leaves a start or an end of its row. The reverse of a row is the same
//! game, and exchanging its colours gives the negative.

use cgt_core::ruleset::{Cell, Figure, MoveName, Owner, Ruleset, Symbol};
use cgt_core::{Game, ParseError, Player, ShortGame, Signed};
use either::Either;

use crate::grid::{Cells, Direction, Symmetry, boxed_from_grid};
use crate::strip::{Strip, is_open_to, strip_ruleset};
use crate::text::{bytes_of, refusal};

/// A row of Toppling Dominoes: a player pushes one over, and it falls with all those to one side.
///
/// In its text `l` is a domino that Left may push, `r` one for Right, and `e` one for either. A
/// gap `.` stops the fall, and so parts two rows.
///
/// ```
/// use cgt_rulesets::{Game, Player, TopplingDominoes};
///
/// let row: TopplingDominoes = "rrlr".parse()?;
/// let options: Vec<_> = row.moves(Player::Left).map(|option| option.to_string()).collect();
/// assert_eq!(options, ["rr", "r"]);
/// # Ok::<(), cgt_rulesets::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TopplingDominoes(Strip);

impl Ruleset for TopplingDominoes {
    const NAME: &str = "toppling_dominoes";
    const PARAMETERS: &str = "strip";
    const HELP: &str =
        "A player pushes over a domino, `l`, `r` or either's `e`, and all to one side of it.";
    const EXAMPLE: (&str, &str) = ("toppling_dominoes(\"lrel\")", "{1|*}");
    const SYMBOLS: &[Symbol] = &[
        Symbol::new('e', "either's domino", Cell::Domino(Owner::Either), 3),
        Symbol::new('r', "Right's domino", Cell::Domino(Owner::Right), 2),
        Symbol::new('l', "Left's domino", Cell::Domino(Owner::Left), 1),
        Symbol::new('.', "a gap", Cell::Gap, 0),
    ];

    fn figure(&self) -> Option<Figure> {
        Some(self.0.figure(Self::SYMBOLS))
    }

    fn move_names(&self, player: Player, option: &Self) -> Vec<MoveName> {
        crate::move_names::toppled(self.figure(), player, option.figure())
    }
}

strip_ruleset!(TopplingDominoes, read);

/// Blanks are gaps if they part whole rows, as in `lrr rl`, and not single dominoes.
fn read(text: &str, symbols: &[Symbol]) -> Result<Strip, ParseError> {
    let line = text.trim();
    if let Some(at) = line.find("  ")
        && line.split_whitespace().all(|cell| cell.chars().count() == 1)
        && line.split("  ").any(|row| row.trim().contains(' '))
    {
        let message = "these blanks could be a gap: write `.` for one, or space all dominoes alike";
        return Err(refusal(bytes_of(&line[at..at + 2], text), message));
    }
    Strip::read_strip(text, symbols).or_else(|error| {
        let has_rows = text.split(' ').all(|row| row.chars().all(char::is_alphabetic));
        if has_rows { Strip::read_strip(&text.replace(' ', "."), symbols) } else { Err(error) }
    })
}

impl TopplingDominoes {
    /// A row is better for a player with one more of her own dominoes at its end: she answers each move
    /// in the difference by its twin. So `skip_dominated` spares such a domino if she can push the next.
    fn pushes(&self, player: Player, skip_dominated: bool) -> impl Iterator<Item = Self> {
        let (row, length) = (&self.0, self.0.size().columns);
        // A long row of one colour is slow to read cell by cell.
        if !(row.has_no_gap() && (row.to_words().is_some() || row.as_long_strip().is_some())) {
            return Either::Right(self.pushes_among_gaps(player, skip_dominated));
        }
        let may_push = move |at: usize| at < length && is_open_to(row.code(at), player);
        let pushes = (0..2 * length).filter_map(move |push| {
            let at = push / 2;
            let (next, standing) =
                if push % 2 == 0 { (at + 1, 0..at) } else { (at.wrapping_sub(1), at + 1..length) };
            let is_dominated = || !is_open_to(row.code(at), -player) && may_push(next);
            (may_push(at) && !(skip_dominated && is_dominated())).then(|| row.slice(standing))
        });
        Either::Left(pushes.map(TopplingDominoes))
    }

    fn pushes_among_gaps(
        &self,
        player: Player,
        skip_dominated: bool,
    ) -> impl Iterator<Item = Self> {
        boxed_from_grid!(&self.0, |grid| {
            let (own, standing) = (grid.pieces(player), grid.planes[0].or(&grid.planes[1]));
            Clone::clone(&grid.planes[player]).each().flat_map(move |pushed| {
                [Direction::RIGHT, Direction::LEFT].map(|way| {
                    let is_dominated =
                        pushed.meets(&own) && pushed.step(way).meets(&grid.planes[player]);
                    (!(skip_dominated && is_dominated))
                        .then(|| grid.remains(&standing.without(&pushed.slide(way, &standing))))
                })
            })
        })
        .flatten()
        .map(TopplingDominoes)
    }
}

impl Game for TopplingDominoes {
    const HAS_COMPLETE_HASH: bool = true;

    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        self.pushes(player, false)
    }

    fn normal_play_moves(&self, player: Player) -> impl Iterator<Item = Self> {
        self.pushes(player, true)
    }

    fn is_impartial(&self) -> bool {
        self.0.has_equal_planes()
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        if self.0.has_no_gap() {
            return Either::Left((self.0.size().columns > 0).then(|| self.clone()).into_iter());
        }
        let rows = boxed_from_grid!(&self.0, |grid| {
            grid.planes[0].or(&grid.planes[1]).components(false).map(move |row| grid.remains(&row))
        });
        Either::Right(rows.map(TopplingDominoes))
    }

    fn representative(&self) -> Signed<Self> {
        self.0.least_image(Symmetry::COLOURED).map(TopplingDominoes)
    }
}

impl ShortGame for TopplingDominoes {}
