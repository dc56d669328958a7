//! The independent parts of a board.
//!
//! First the symbols that each cell can ever hold are closed under the rules, as if each cell could hold
//! all of its symbols at once. That gives too many, but never too few. A placement that does not match
//! even then is dead for good, and a cell that no live placement changes stays as it is. The other
//! cells are *active*. Two active cells are linked if one live placement looks at both, and a part is
//! a connected set of active cells, with the cells around it frozen.

use smallvec::SmallVec;

use super::BoardGame;
use super::grid::{Grid, empty_sets};
use super::program::{Program, Programs, Shelf};
use crate::bits::Bits;

pub(super) type Parts = SmallVec<[BoardGame; 2]>;

/// For each [distance](Program::distances), the cells that are linked to the one so far after them.
type Links<const N: usize> = SmallVec<[Bits<N>; 6]>;

impl<const N: usize, const P: usize> Grid<N, P>
where
    Programs: Shelf<N>,
{
    /// See [`Game::parts`](cgt_core::Game::parts).
    #[inline(always)]
    pub(super) fn parts(&self) -> Parts {
        let program = self.program();
        let mut ever = self.sets(program);
        let mut live: SmallVec<[Bits<N>; 10]> = empty_sets(program.steps.len());
        let (ever, live) = (&mut ever[..], &mut live[..]);
        let union = |codes: &[usize]| codes.iter().fold(Bits::EMPTY, |all, &code| all | ever[code]);
        let (changeable, readable) = (union(&program.changeable), union(&program.readable));
        let (mut active, mut parts) = (Bits::EMPTY, Parts::new());
        let mut may_be_whole = true;
        while spread(program, ever, live, &mut active) {
            // More placements could only add links. So the rest of the work is saved if all is one part.
            if may_be_whole && active == changeable {
                may_be_whole = false;
                if component(program, &links(program, live, active), active) == active {
                    parts.push(self.part(program, active, || readable & !active));
                    return parts;
                }
            }
        }
        if active.is_empty() {
            return parts;
        }
        let (links, context) = (links(program, live, active), readable & !active);
        while !active.is_empty() {
            let region = component(program, &links, active);
            active &= !region;
            let read =
                || if context.is_empty() { context } else { context & read(program, live, region) };
            parts.push(self.part(program, region, read));
        }
        parts
    }

    /// The board on which only `region` can change. Its placements read no other cells than `context`.
    #[inline(always)]
    fn part(
        &self,
        program: &Program<N>,
        region: Bits<N>,
        context: impl FnOnce() -> Bits<N>,
    ) -> BoardGame {
        let alphabet = &self.rules.alphabet;
        let kept = if alphabet.walls_only_block { region | context() } else { region };
        let mut part = self.map(self.size, |plane| plane & kept);
        if !alphabet.walls_only_block {
            // A wall might bring a dead placement to life, so all that one could look at is kept.
            let near = program.reach.iter().map(|&(offset, inside)| (region & inside).at(-offset));
            let border = near.fold(Bits::EMPTY, |all, cells| all | cells) & !region;
            for &code in &program.readable {
                part.fill(self.holding(code) & border, alphabet.frozen[code].into());
            }
        }
        part.cropped().close()
    }
}

/// Finds the placements that are `live` if the cells may hold what they `ever` do, and adds what those
/// write. It tells whether that may bring more to life.
#[inline(always)]
fn spread<const N: usize>(
    program: &Program<N>,
    ever: &mut [Bits<N>],
    live: &mut [Bits<N>],
    active: &mut Bits<N>,
) -> bool {
    let mut news = Bits::EMPTY;
    for (step, live) in program.steps.iter().zip(live) {
        *live = step.placements(ever);
        for write in &step.writes {
            let cells = (*live & write.inside).at(-write.offset) & ever[write.set];
            *active |= cells;
            if write.may_enable {
                news |= cells & !ever[write.target];
                ever[write.target] |= cells;
            }
        }
    }
    program.unite_classes(ever);
    !news.is_empty()
}

#[inline]
fn links<const N: usize>(program: &Program<N>, live: &[Bits<N>], active: Bits<N>) -> Links<N> {
    let mut all: Links<N> = empty_sets(program.distances.len());
    let links = &mut all[..];
    // An anchor is active, so it is enough to link each other cell to that.
    for (step, &live) in program.steps.iter().zip(live) {
        for look in &step.others {
            links[look.distance] |= (live & look.inside).at(-look.offset.min(0));
        }
    }
    for (link, &distance) in links.iter_mut().zip(&program.distances) {
        *link &= active & active.down(distance);
    }
    all
}

/// The cells that are connected to the first of `cells`.
#[inline(always)]
fn component<const N: usize>(program: &Program<N>, links: &[Bits<N>], cells: Bits<N>) -> Bits<N> {
    let mut region: Bits<N> = cells.first().into_iter().collect();
    loop {
        let before = region;
        // The first distance is 1.
        region = region.along(&links[0]);
        for (&link, &distance) in links.iter().zip(&program.distances) {
            region |= (region & link).up(distance) | region.down(distance) & link;
        }
        if region == before || region == cells {
            return region;
        }
    }
}

/// The cells that the live placements in `region` look at.
#[inline(always)]
fn read<const N: usize>(program: &Program<N>, live: &[Bits<N>], region: Bits<N>) -> Bits<N> {
    let mut cells = Bits::EMPTY;
    for (step, &live) in program.steps.iter().zip(live) {
        for look in &step.others {
            cells |= (live & region & look.inside).at(-look.offset);
        }
    }
    cells
}
