//! A game as the sum of its independent parts.

use cgt_core::ruleset::Figure;
use cgt_core::{Game, Player, Result, Signed, limits};
use cgt_proof::Subject;

use super::{AnyGame, Kind, Wording, guarded};
use cgt_positions::Position;

impl AnyGame {
    /// The independent parts that have a move or a tombstone: the terms of a sum, and the regions into
    /// which a ruleset [splits](Game::parts) a position. Their sum is identical to this game. Each is
    /// [printed](Self::printed) with its board as a board.
    ///
    /// ```
    /// use cgt_games::{AnyGame, rulesets::Domineering};
    ///
    /// let board = AnyGame::from_ruleset("..#..|..#..".parse::<Domineering>()?);
    /// assert_eq!((board + AnyGame::from(0)).parts()?.len(), 2);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game has no form, or a limit is reached.
    pub fn parts(&self) -> Result<Vec<AnyGame>> {
        guarded(|| {
            let mut parts = Vec::new();
            for signed @ (Signed::Plus(term) | Signed::Minus(term)) in self.with_form()?.summands()
            {
                let own = match &term.0.kind {
                    Kind::Position(position) => {
                        live_parts(position).into_iter().map(AnyGame::from).collect()
                    }
                    _ if term.ends() == [true; 2] && term.0.tombstones == [false; 2] => vec![],
                    _ => vec![term.clone()],
                };
                for part in own {
                    let part =
                        if matches!(signed, Signed::Plus(_)) { part } else { part.negative() };
                    parts.push(part.at_least(self.0.style).worded(Wording::Boards));
                }
                limits::check_positions(parts.len());
            }
            Ok(parts)
        })
    }

    /// What is where, if this is a position of a ruleset that has a picture.
    ///
    /// ```
    /// use cgt_games::{AnyGame, ruleset::Figure, rulesets::Nim};
    ///
    /// assert_eq!(AnyGame::from_ruleset(Nim::new([4])).figure(), Some(Figure::Heaps(vec![4])));
    /// ```
    pub fn figure(&self) -> Option<Figure> {
        self.board()
    }
}

/// The parts of `position` that are not identical to 0.
pub(super) fn live_parts(position: &Position) -> Vec<Position> {
    let is_live = |part: &Position| {
        Player::BOTH.into_iter().any(|player| part.has_tombstone(player) || !part.is_end(player))
    };
    limits::listed(position.parts()).filter(is_live).collect()
}
