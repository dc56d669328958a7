//! One side of each position of a strongly connected component.
//!
//! Alternating play along cycles is cut off after `k` moves, at a bound that is too good for the
//! favoured player. What is left is a hereditary stopper, and a closer bound. Each bound that the
//! order confirms to be no better than its position is the side of that position, and becomes an
//! exit for the rest. Otherwise `k` grows.

use cgt_core::{Player, limits};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::LoopySide;
use super::difference::prefers_each;
use super::simplify::simplify;
use super::sketch::{Sides, Sketch, Vertex, bottom_up};
use super::store::intern;
use crate::graph::{Components, turn};

/// The values of `k`. Each round starts from the bounds of the one before.
const RUNS: [usize; 8] = [1, 2, 3, 4, 6, 9, 14, 24];
/// Past the first three rounds, none is tried that would unfold a component further than this.
const MOST_UNFOLDED: usize = 50_000;
/// Trying to drop each move takes cubic time or more, so larger components are left as they are.
const MOST_THINNED: usize = 40;

/// Finds the sides that favour one player.
pub(super) struct Approach {
    favoured: Player,
    /// The closest bounds found for exits that are not canonical.
    bounds: FxHashMap<LoopySide, LoopySide>,
}

impl Approach {
    pub(super) fn new(favoured: Player) -> Self {
        Approach { favoured, bounds: FxHashMap::default() }
    }

    pub(super) fn finish(&mut self, mut sketch: Sketch) -> Sides {
        let cycles = sketch.inside().turn_components();
        if cycles.are_all_single() && sketch.exits().all(LoopySide::is_canonical) {
            return simplify(sketch);
        }
        sketch.tidy();
        let mut bounds = self.first_bounds(&sketch);
        for run in rounds(&sketch, &cycles) {
            bounds = self.closer_bounds(&sketch, &cycles, run, &bounds);
            let pairs = (0..).map(Vertex::Open).zip(bounds.iter().copied().map(Vertex::Done));
            let is_confirmed = prefers_each(&sketch, self.favoured, pairs);
            if is_confirmed.contains(&true) {
                let known = |position: usize| is_confirmed[position].then(|| bounds[position]);
                return self.finish_the_rest(&sketch, known);
            }
        }
        match self.thinned(&sketch) {
            Some(thinner) => self.finish_the_rest(&thinner, |_| None),
            None => intern(sketch, false),
        }
    }

    fn finish_the_rest(
        &mut self,
        sketch: &Sketch,
        known: impl Fn(usize) -> Option<LoopySide>,
    ) -> Sides {
        let options = |position: usize, player: Player| {
            let settle =
                |&option: &Vertex| option.open().and_then(&known).map_or(option, Vertex::Done);
            sketch.0[position][player].iter().map(settle)
        };
        let rest = (0..sketch.len()).filter(|&position| known(position).is_none());
        let finish = |_, component| limits::descend(|| self.finish(component));
        let found = bottom_up(sketch.len(), rest, options, finish);
        found.into_iter().enumerate().filter_map(|(at, side)| side.or_else(|| known(at))).collect()
    }

    fn first_bounds(&self, sketch: &Sketch) -> Sides {
        Sides::from_elem(LoopySide::best(self.favoured), sketch.len())
    }

    /// The values of the positions if the `run`-th move in a row along `cycles` leads to a bound.
    fn closer_bounds(
        &mut self,
        sketch: &Sketch,
        cycles: &Components,
        run: usize,
        bounds: &[LoopySide],
    ) -> Sides {
        sketch.exits().for_each(|exit| self.find_bound(exit));
        // Copy 0 of the sketch is for a run of no moves. Then come two for each length of run,
        // one for each player who may have moved last.
        let count = sketch.len();
        let options = |state: usize, player: Player| {
            let (copy, position) = (state / count, state % count);
            let goes_on = copy > 0 && copy % 2 == player as usize;
            let length = if goes_on { copy.div_ceil(2) + 1 } else { 1 };
            let exit_bounds = &self.bounds;
            sketch.0[position][player].iter().map(move |&option| match option {
                Vertex::Done(exit) => Vertex::Done(*exit_bounds.get(&exit).unwrap_or(&exit)),
                Vertex::Open(to)
                    if !cycles.are_together(turn(position, player), turn(to, -player)) =>
                {
                    option
                }
                Vertex::Open(to) if length == run => Vertex::Done(bounds[to]),
                Vertex::Open(to) => Vertex::Open((2 * length - 1 + player as usize) * count + to),
            })
        };
        let unfolded =
            bottom_up((2 * run - 1) * count, 0..count, options, |_, part| simplify(part));
        unfolded.into_iter().take(count).flatten().collect()
    }

    fn find_bound(&mut self, exit: LoopySide) {
        let Some(node) = exit.node().filter(|node| !node.is_canonical) else { return };
        if self.bounds.contains_key(&exit) {
            return;
        }
        let sketch = Sketch::of_component(node);
        let cycles = sketch.inside().turn_components();
        let bounds = rounds(&sketch, &cycles).fold(self.first_bounds(&sketch), |bounds, run| {
            limits::descend(|| self.closer_bounds(&sketch, &cycles, run, &bounds))
        });
        self.bounds.extend(node.component().iter().map(|member| member.side()).zip(bounds));
    }

    /// The sketch without the moves that are confirmed to change no side, if there are any.
    fn thinned(&self, sketch: &Sketch) -> Option<Sketch> {
        let count = Some(sketch.len()).filter(|&count| count <= MOST_THINNED)?;
        // The sketch, and after it a copy from which moves are dropped.
        let shift = |o: &Vertex, by: fn(usize, usize) -> usize| {
            o.open().map_or(*o, |position| Vertex::Open(by(position, count)))
        };
        let mut both = Sketch::from_fn(2 * count, |at, player| {
            let by = if at < count { |position, _| position } else { usize::strict_add };
            sketch.0[at % count][player].iter().map(move |option| shift(option, by))
        });
        for (position, player) in (0..count).cartesian_product(Player::BOTH) {
            let (old, new) = (Vertex::Open(position), Vertex::Open(count + position));
            // Losing a move cannot help its owner, so one direction is enough.
            let pair = if player == self.favoured { (new, old) } else { (old, new) };
            for place in (0..sketch.0[position][player].len()).rev() {
                let dropped = both.0[count + position][player].remove(place);
                if !prefers_each(&both, self.favoured, [pair].into_iter())[0] {
                    both.0[count + position][player].insert(place, dropped);
                }
            }
        }
        let thinner = Sketch::from_fn(count, |at, player| {
            both.0[count + at][player].iter().map(|option| shift(option, usize::strict_sub))
        });
        (thinner != *sketch).then_some(thinner)
    }
}

fn rounds(sketch: &Sketch, cycles: &Components) -> impl Iterator<Item = usize> + use<> {
    let count = sketch.len();
    let affordable =
        RUNS.into_iter().filter(move |&run| run <= 3 || 2 * run * count <= MOST_UNFOLDED);
    affordable.take(if cycles.are_all_single() { 1 } else { RUNS.len() })
}
