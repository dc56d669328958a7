//! Games in which the *hero* must never be left without a move, and may be asked to pass goals
//! infinitely often if play is endless.

use cgt_core::limits;

use super::components::Members;
use super::{Components, count_down, filled, narrow, propagate};

/// A graph with no move from a state to itself, and the states from which the hero has lost.
pub(crate) struct Arena<S, P, H> {
    successors: S,
    predecessors: P,
    is_heros_turn: H,
    /// How many more successors must be lost for a state to be lost.
    lives: Vec<u32>,
}

impl<I, J, S, P, H> Arena<S, P, H>
where
    I: Iterator<Item = usize>,
    J: Iterator<Item = usize>,
    S: Fn(usize) -> I,
    P: Fn(usize) -> J,
    H: Fn(usize) -> bool,
{
    /// The game on the states `0..count` in which the hero has only to survive.
    pub(crate) fn new(count: usize, successors: S, predecessors: P, is_heros_turn: H) -> Self {
        let lives = |state| if is_heros_turn(state) { successors(state).count() } else { 1 };
        let lives: Vec<_> = (0..count).map(|state| narrow(lives(state))).collect();
        let ends = (0..count).filter(|&state| lives[state] == 0).collect();
        let mut arena = Arena { successors, is_heros_turn, predecessors, lives };
        arena.lose(ends);
        arena
    }

    pub(crate) fn is_won(&self, state: usize) -> bool {
        self.lives[state] > 0
    }

    /// Makes it a Büchi game. Components are taken one by one, so that a long chain of traps does
    /// not cost a pass over the whole graph for each.
    pub(crate) fn require_goals(&mut self, is_goal: impl Fn(usize) -> bool) {
        let count = self.lives.len();
        let open = |state| (self.successors)(state).filter(|&next| self.is_won(next));
        let roots = (0..count).filter(|&state| self.is_won(state));
        let components = Components::new(count, roots, open);
        let mut needs = filled(0, count);
        for members in components.iter().filter(|members| members.single().is_none()) {
            loop {
                let trap = self.trap(members, &components, &is_goal, &mut needs);
                if trap.is_empty() {
                    break;
                }
                self.lose(trap);
            }
        }
    }

    /// The members, not yet lost, from which the hero can force neither a goal nor a way out.
    fn trap(
        &self,
        members: Members,
        components: &Components,
        is_goal: impl Fn(usize) -> bool,
        needs: &mut [u32],
    ) -> Vec<usize> {
        let open = members.iter().filter(|&state| self.is_won(state));
        for state in open.clone() {
            limits::checkpoint();
            let next = (self.successors)(state).filter(|&next| self.is_won(next));
            let mut stays = next.map(|next| components.are_together(state, next));
            needs[state] = match (is_goal(state), (self.is_heros_turn)(state)) {
                (true, _) => 0,
                (false, true) => stays.all(|stays| stays).into(),
                (false, false) => narrow(stays.filter(|&stays| stays).count()),
            };
        }
        let forced = open.clone().filter(|&state| needs[state] == 0).collect();
        propagate(forced, &self.predecessors, |state, next| {
            self.is_won(state)
                && components.are_together(state, next)
                && count_down(&mut needs[state])
        });
        open.filter(|&state| needs[state] > 0).collect()
    }

    fn lose(&mut self, lost: Vec<usize>) {
        lost.iter().for_each(|&state| self.lives[state] = 0);
        propagate(lost, &self.predecessors, |state, _| count_down(&mut self.lives[state]));
    }
}
