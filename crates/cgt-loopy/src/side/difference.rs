//! The order of games that need not be stoppers.
//!
//! Where endless play is a player's win, they like `x` at least as well as `y` if they survive
//! `x - y` playing second, in such a way that endless play has infinitely many moves in `x`.

use cgt_core::Player;

use super::LoopySide;
use super::order::Order;
use super::sketch::{Sketch, Vertex};
use crate::graph::{Arena, Predecessors, explore};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    x: Vertex,
    y: Vertex,
    is_heros_turn: bool,
    has_just_moved_in_x: bool,
}

/// What the hero must do in endless play.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Duty {
    None,
    MovesInX,
}

/// For each pair `(x, y)`, whether the `favoured` player likes `x` at least as well as `y`.
pub(super) fn prefers_each(
    sketch: &Sketch,
    favoured: Player,
    pairs: impl Iterator<Item = (Vertex, Vertex)>,
) -> Vec<bool> {
    survives_each(sketch, favoured, Duty::MovesInX, pairs)
}

fn survives_each(
    sketch: &Sketch,
    hero: Player,
    duty: Duty,
    pairs: impl Iterator<Item = (Vertex, Vertex)>,
) -> Vec<bool> {
    let start = |(x, y)| State { x, y, is_heros_turn: false, has_just_moved_in_x: false };
    let roots: Vec<_> = pairs.map(start).collect();
    // A state that is already decided has no moves, and the turn of whoever loses it.
    let mut is_heros_turn = Vec::new();
    let (graph, states) = Order::with(|order| {
        explore(roots.iter().copied(), |&state, column, found| {
            if column == Player::Right {
                return;
            }
            let verdict = state.verdict(order, hero);
            is_heros_turn.push(verdict.map_or(state.is_heros_turn, |is_won| !is_won));
            if verdict.is_none() {
                let mover = if state.is_heros_turn { hero } else { -hero };
                let next =
                    State { is_heros_turn: !state.is_heros_turn, ..start((state.x, state.y)) };
                let in_x = |x| State { x, has_just_moved_in_x: duty == Duty::MovesInX, ..next };
                found.add(sketch.options(state.x, mover).map(in_x));
                found.add(sketch.options(state.y, -mover).map(|y| State { y, ..next }));
            }
        })
    });
    let successors = |state| graph.options(state, Player::Left);
    let earlier = Predecessors::new(graph.len(), successors);
    let predecessors = |state| earlier.of(state);
    let mut arena = Arena::new(graph.len(), successors, predecessors, |state| is_heros_turn[state]);
    if duty == Duty::MovesInX {
        arena.require_goals(|state| states[state].has_just_moved_in_x);
    }
    roots.iter().filter_map(|root| Some(arena.is_won(states.get_index_of(root)?))).collect()
}

impl State {
    /// Whether the hero wins, where that is known without play.
    fn verdict(self, order: &mut Order, hero: Player) -> Option<bool> {
        let State { x, y, is_heros_turn, .. } = self;
        let is_stopper = |vertex: Vertex| vertex.done().is_some_and(LoopySide::is_canonical);
        let is_best = |vertex: Vertex, player| vertex == Vertex::Done(LoopySide::best(player));
        match (is_stopper(x) && is_stopper(y), is_heros_turn) {
            // Endless play in two stoppers has infinitely many moves in each.
            (true, true) => Some(order.survives_first(hero, x, y)),
            (true, false) => Some(order.prefers(&Sketch::default(), hero, x, y)),
            (false, _) => (is_best(x, hero) || x == y && !is_heros_turn).then_some(true),
        }
    }
}

impl LoopySide {
    /// Whether `player`, taken to win all endless play, likes this at least as well as `other`.
    pub(crate) fn is_preferred(self, player: Player, other: LoopySide) -> bool {
        self.survives(player, Duty::MovesInX, other)
    }

    /// Whether Left, playing second, survives `self - offside`.
    pub(crate) fn is_above(self, offside: LoopySide) -> bool {
        self.survives(Player::Left, Duty::None, offside)
    }

    fn survives(self, hero: Player, duty: Duty, other: LoopySide) -> bool {
        let (none, x, y) = (&Sketch::default(), Vertex::Done(self), Vertex::Done(other));
        if self.is_canonical() && other.is_canonical() {
            return Order::with(|order| order.prefers(none, hero, x, y));
        }
        survives_each(none, hero, duty, [(x, y)].into_iter())[0]
    }
}
