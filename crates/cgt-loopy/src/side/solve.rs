//! One side of a position of a large graph. Nothing is compared across components, which are
//! solved from the bottom up.
//!
//! First the positions that are `on` or `off` are found, all at once. That settles or cuts off most
//! of a typical ruleset.

use cgt_core::Player;
use itertools::Either;
use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::LoopySide;
use super::approach::Approach;
use super::simplify::simplify;
use super::sketch::{Vertex, bottom_up};
use crate::graph::{Arena, Graph, Predecessors, filled, turn};

/// A graph, and what some of its positions stand for.
pub(crate) struct Plan<'p> {
    pub graph: &'p Graph,
    /// Positions with no moves, with their onsides and offsides.
    pub exits: &'p [(usize, [LoopySide; 2])],
    /// Positions on no cycle that are sums of these parts, to which the graph gives Left moves.
    pub sums: &'p FxHashMap<usize, Vec<usize>>,
}

impl Plan<'_> {
    /// The side of `root` that favours each of these players.
    pub(crate) fn solve<const N: usize>(
        &self,
        root: usize,
        favoured: [Player; N],
    ) -> [LoopySide; N] {
        let is_stopper = self.graph.turn_components().are_all_single()
            && self.exits.iter().all(|(_, [on, off])| on == off && on.is_canonical());
        // Only worth its tables where there is more than one position to solve.
        let earlier = (self.graph.len() > self.exits.len() + 1).then(|| self.graph.earlier_turns());
        let mut both = None;
        favoured.map(|favoured| {
            both.unwrap_or_else(|| {
                let (side, is_both) = self.side(root, favoured, is_stopper, earlier.as_ref());
                both = is_both.then_some(side);
                side
            })
        })
    }

    /// The side, and whether it is known to be the other one too.
    fn side(
        &self,
        root: usize,
        favoured: Player,
        mut is_stopper: bool,
        earlier: Option<&Predecessors>,
    ) -> (LoopySide, bool) {
        let mut known = filled(None, self.graph.len());
        self.exits.iter().for_each(|&(position, sides)| known[position] = Some(sides[favoured]));
        if let Some(earlier) = earlier {
            for player in Player::BOTH {
                self.mark_best(&mut known, earlier, player, is_stopper || player == favoured);
            }
        }
        if let Some(side) = known[root] {
            return (side, is_stopper && self.sums.is_empty());
        }
        let best = Player::BOTH.map(|player| Some(LoopySide::best(player)));
        let vertex = |position: usize| known[position].map_or(Vertex::Open(position), Vertex::Done);
        let options = |position: usize, player: Player| match self.sums.get(&position) {
            Some(parts) => {
                let parts = if player == Player::Left { &parts[..] } else { &[] };
                Either::Left(parts.iter().copied().map(vertex))
            }
            None => {
                // A move to `on` is all that Left needs, and one to `off` is of no use to her.
                let options = self.graph.options(position, player);
                let decisive = options.clone().find(|&option| known[option] == best[player]);
                let known = &known;
                let matters = move |&option: &usize| match decisive {
                    Some(decisive) => option == decisive,
                    None => known[option] != best[-player],
                };
                Either::Right(options.filter(matters).map(vertex))
            }
        };
        let mut approach = Approach::new(favoured);
        let sides = bottom_up(self.graph.len(), [root], options, |first, sketch| {
            if self.sums.contains_key(&first) {
                is_stopper &= sketch.exits().filter(|part| part.to_short().is_none()).count() < 2;
                let add = |sum: LoopySide, part| sum.add_for(part, [favoured])[0];
                smallvec![sketch.exits().fold(LoopySide::ZERO, add)]
            } else if is_stopper {
                simplify(sketch)
            } else {
                approach.finish(sketch)
            }
        });
        (sides[root].expect("the root was solved"), is_stopper)
    }

    /// Marks positions that are the best game for `hero`: where the opponent may pass, the hero
    /// always has an answer. Unless that is enough, endless play must also hold endlessly many
    /// passes. Exits and sums that are not known to be the best are taken as lost.
    fn mark_best(
        &self,
        known: &mut [Option<LoopySide>],
        earlier: &Predecessors,
        hero: Player,
        is_survival_enough: bool,
    ) {
        // The states of a position, in this order.
        const OPPONENT: usize = 0;
        const PASSED: usize = 1;
        const HERO: usize = 2;
        let best = LoopySide::best(hero);
        let mut is_open: Vec<_> = known.iter().map(Option::is_none).collect();
        self.sums.keys().for_each(|&sum| is_open[sum] = false);
        let is_open = &is_open;
        let successors = |state: usize| {
            let (position, phase) = (state / 3, state % 3);
            let (mover, next) = if phase == HERO { (hero, OPPONENT) } else { (-hero, HERO) };
            let moves = self.graph.options(position, mover).map(move |option| 3 * option + next);
            let moves =
                moves.take(if is_open[position] && phase != PASSED { usize::MAX } else { 0 });
            moves.chain((phase != HERO).then_some(state + 1))
        };
        let predecessors = |state: usize| {
            let (position, phase) = (state / 3, state % 3);
            let (mover, before) = if phase == HERO { (hero, OPPONENT) } else { (-hero, HERO) };
            let turns = earlier.of(turn(position, mover)).take(if phase == PASSED {
                0
            } else {
                usize::MAX
            });
            let moves = turns.map(|turn| turn / 2).filter(|&from| is_open[from]);
            moves.map(move |from| 3 * from + before).chain((phase != OPPONENT).then(|| state - 1))
        };
        // The opponent is the one without a move at the end of a line that the hero has won.
        let is_heros_turn = |state: usize| state % 3 == HERO && known[state / 3] != Some(best);
        let mut arena = Arena::new(3 * known.len(), successors, predecessors, is_heros_turn);
        if !is_survival_enough {
            arena.require_goals(|state| state % 3 == PASSED);
        }
        let found: Vec<_> = (0..known.len()).filter(|at| arena.is_won(3 * at + OPPONENT)).collect();
        found.into_iter().for_each(|position| known[position] = Some(best));
    }
}
