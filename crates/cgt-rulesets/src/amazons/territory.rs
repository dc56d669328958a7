//! What holds of Amazons in normal play only. All of it rests on this: each turn burns one free cell.
//!
//! A *territory* has the amazons of only one player. It is worth the most turns that she can make in
//! it, which is the number of its free cells unless it is *defective*.

use cgt_core::arrange::Arrange;
use cgt_core::{Player, limits};

use super::turns;
use crate::boards::lead;
use crate::grid::{Cells, Direction, Grid};

/// In a territory with no more free cells than this, a search is best left to the solver.
const FEW_CELLS: usize = 5;
/// How many positions to try for each free cell, before leaving a territory to the solver.
const TRIES_PER_CELL: usize = 4;

/// The number of free cells, if `player` was seen to burn them all.
#[inline(never)]
pub(super) fn filled<C: Cells>(grid: &Grid<C, 2>, player: Player) -> Option<usize> {
    let cells = grid.free().count();
    let mut tries = if cells > FEW_CELLS { TRIES_PER_CELL * cells } else { 0 };
    can_fill(grid, player, &mut tries).then_some(cells)
}

/// The cells that are left when each amazon in turn *plods*: she steps to the neighbour with the
/// fewest ways on, and shoots back.
fn after_plodding<C: Cells>(amazons: C, mut free: C) -> C {
    for mut amazon in amazons.each() {
        let ways_on = |cell: &C, free: &C| cell.surroundings().and(free).count();
        while let Some(next) =
            amazon.surroundings().and(&free).each().min_by_key(|cell| ways_on(cell, &free))
        {
            free = free.without(&next);
            amazon = next;
        }
    }
    free
}

/// Burns the loneliest cells first, and never shuts a cell in.
fn can_fill<C: Cells>(grid: &Grid<C, 2>, player: Player, tries: &mut usize) -> bool {
    if after_plodding(grid.pieces(player), grid.free()).is_empty() {
        return true;
    }
    if *tries == 0 {
        return false;
    }
    let (room, before) = (&grid.planes[player], grid.pieces(player));
    let crowding = |cell: C| cell.surroundings().and(room).count();
    let rated = limits::listed(turns(grid.clone(), player)).map(|next| {
        let (shot, landing) =
            (room.without(&next.planes[player]), next.pieces(player).without(&before));
        ((crowding(shot), crowding(landing)), next)
    });
    let mut rated: Vec<_> = rated.collect();
    rated.arrange_by_key(|&(crowding, _)| crowding);
    for (_, next) in rated {
        let amazons = next.pieces(player);
        if *tries > 0
            && next.planes[player].clone().components(true).all(|room| room.meets(&amazons))
        {
            *tries -= 1;
            if limits::descend(|| can_fill(&next, player, tries)) {
                return true;
            }
        }
    }
    false
}

/// The turns that `player` can plod where no enemy can come, less the cells that an enemy may burn.
#[inline(always)]
pub(super) fn sure_lead<C: Cells>(grid: &Grid<C, 2>, player: Player) -> Option<i32> {
    let (open, free) = (grid.planes[0].or(&grid.planes[1]), grid.free());
    let mut exposed = grid.pieces(-player);
    loop {
        let grown = exposed.surroundings().and(&open);
        if grown == open {
            return lead(0, free.count());
        }
        if std::mem::replace(&mut exposed, grown) == exposed {
            let own = free.without(&exposed);
            let left_over = after_plodding(grid.pieces(player).without(&exposed), own.clone());
            return lead(own.without(&left_over).count(), free.and(&exposed).count());
        }
    }
}

/// The cells that `player` reaches in fewer steps than the opponent, less those that she reaches in
/// more, and less a share of all those within his reach: a win is the quicker to prove the fewer
/// replies he has.
#[inline(always)]
pub(super) fn estimate<C: Cells>(grid: &Grid<C, 2>, player: Player) -> f32 {
    let (free, amazons) = (grid.free(), [player, -player].map(|player| grid.pieces(player)));
    let sight = amazons.clone().map(|own| {
        own.each().fold(free.without(&free), |seen, amazon| seen.or(&amazon.queen_moves(&free)))
    });
    let mut reached = [sight[0].or(&amazons[0]), sight[1].or(&amazons[1])];
    let mut rest = free.without(&sight[0]).without(&sight[1]);
    while !rest.is_empty() {
        let [own, other] = reached.each_ref().map(|cells| cells.surroundings().and(&rest));
        if own.is_empty() && other.is_empty() {
            break;
        }
        rest = rest.without(&own).without(&other);
        reached = [reached[0].or(&own), reached[1].or(&other)];
    }
    let lines = [0, 1, 4, 5].map(|way| sight[1].line(Direction::ALL[way], &free));
    let within_two_moves = lines[0].or(&lines[1]).or(&lines[2]).or(&lines[3]);
    let count = |cells: &C| cells.and(&free).count() as f32;
    count(&reached[0]) - count(&reached[1]) - count(&sight[1]) - count(&within_two_moves) / 2.0
}
