//! Best play, found backwards from the ends in linear time.

use std::fmt::{self, Debug, Formatter};

use cgt_core::{Error, Game, Player, limits};

use crate::graph::{Graph, Numbering, explore_game, filled, narrow, turn};
use crate::{LoopyOutcome, Verdict};

const ENDLESS: u32 = u32::MAX;

/// For each turn, how many moves the game lasts if the winner hurries and the loser delays. So the
/// mover wins if that is odd.
pub(crate) struct Lengths(Vec<u32>);

impl Lengths {
    pub(crate) fn new(graph: &Graph) -> Self {
        let earlier = graph.earlier_turns();
        let turns = 0..graph.turn_count();
        let mut hopes: Vec<_> = turns.clone().map(|t| narrow(graph.next_turns(t).len())).collect();
        let mut lengths = filled(ENDLESS, hopes.len());
        // Turns are settled in the order of their lengths.
        let mut settled: Vec<_> = turns.filter(|&turn| hopes[turn] == 0).map(narrow).collect();
        settled.iter().for_each(|&end| lengths[end as usize] = 0);
        let mut done = 0;
        while let Some(&next) = settled.get(done) {
            limits::checkpoint();
            let length = lengths[next as usize];
            for turn in earlier.of(next as usize) {
                if hopes[turn] > 0 {
                    hopes[turn] = if length.is_multiple_of(2) { 0 } else { hopes[turn] - 1 };
                    if hopes[turn] == 0 {
                        lengths[turn] = length + 1;
                        settled.push(narrow(turn));
                    }
                }
            }
            done += 1;
        }
        Lengths(lengths)
    }

    pub(crate) fn outcome(&self, position: usize) -> LoopyOutcome {
        LoopyOutcome::from_verdicts(|player| match self.0[turn(position, player)] {
            ENDLESS => Verdict::Draw,
            length if length.is_multiple_of(2) => Verdict::Loss,
            _ => Verdict::Win,
        })
    }

    pub(crate) fn best_move(
        &self,
        graph: &Graph,
        position: usize,
        player: Player,
    ) -> Option<usize> {
        let length = self.0[turn(position, player)];
        let rest = if length == ENDLESS { ENDLESS } else { length.checked_sub(1)? };
        graph.options(position, player).find(|&option| self.0[turn(option, -player)] == rest)
    }
}

/// Best play in all the positions of any finite game, in that game's own terms.
///
/// ```
/// use cgt_core::Player;
/// use cgt_loopy::{LoopyGame, LoopyOutcome, Strategy};
///
/// // Passing keeps the game won for Left, but would never win it.
/// let game: LoopyGame = "{pass,0|*}".parse()?;
/// let strategy = Strategy::new(&game)?;
/// assert_eq!(strategy.outcome(&game), Some(LoopyOutcome::L));
/// assert_eq!(strategy.best_move(&game, Player::Left), Some(&LoopyGame::zero()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Strategy<G> {
    positions: Numbering<G>,
    graph: Graph,
    lengths: Lengths,
}

impl<G: Game> Strategy<G> {
    /// Solves `game` and all its subpositions, in time linear in their moves.
    ///
    /// # Errors
    /// If it has a tombstone, or more positions than the [limit](limits::bounded).
    pub fn new(game: &G) -> Result<Self, Error> {
        limits::bounded(|| {
            let (graph, positions) = explore_game(game)?;
            Ok(Strategy { lengths: Lengths::new(&graph), positions, graph })
        })?
    }

    /// The outcome of `position`, or `None` if the game does not lead to it.
    pub fn outcome(&self, position: &G) -> Option<LoopyOutcome> {
        Some(self.lengths.outcome(self.positions.get_index_of(position)?))
    }

    /// The move that wins soonest, or else one that holds the draw, or else the one that loses
    /// latest. It is `None` if `player` has no move, or the game does not lead to `position`.
    pub fn best_move(&self, position: &G, player: Player) -> Option<&G> {
        let position = self.positions.get_index_of(position)?;
        self.positions.get_index(self.lengths.best_move(&self.graph, position, player)?)
    }
}

impl<G> Debug for Strategy<G> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Strategy").field("positions", &self.graph.len()).finish_non_exhaustive()
    }
}
