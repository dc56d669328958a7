//! Toppling Dominoes.

use cgt_core::{Game, Player, ShortGame, Signed};

use crate::grid::{Symmetry, from_grid};
use crate::strip::{OWNERS, Strip, columns, strip_ruleset};

/// A row of Toppling Dominoes: a player pushes one over, and it falls with all those to one side.
///
/// In its text `l` is a domino that Left may push, `r` one for Right, and `e` one for either.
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

strip_ruleset!(TopplingDominoes, OWNERS);

impl Game for TopplingDominoes {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        from_grid!(&self.0, |grid| {
            columns(Clone::clone(&grid.planes[player])).flat_map(move |pushed| {
                [grid.slice(0..pushed), grid.slice(pushed + 1..grid.size.columns)]
            })
        })
        .map(TopplingDominoes)
    }

    fn is_impartial(&self) -> bool {
        self.0.has_equal_planes()
    }

    fn representative(&self) -> Signed<Self> {
        self.0.representative(Symmetry::COLOURED, TopplingDominoes)
    }
}

impl ShortGame for TopplingDominoes {}
