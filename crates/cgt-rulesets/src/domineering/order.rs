//! The moves of Domineering with their scores, all found from a few sets of cells.
//!
//! A move is as good as the real and safe moves that it gains on the opponent. Ties go to the move
//! that overlaps the fewest of the player's other places, and then to the one nearest to a corner, in every
//! position alike, so that lines of play transpose.

use cgt_core::{Candidate, Player};

use super::bounds::{contested, packed};
use super::shortcuts::{covered, good_starts};
use super::{ALONG, starts};
use crate::grid::{Board, Cells, Grid};

/// The score of one real or safe move. A cell more between a domino and its corner costs 2.
const MOVE: i32 = 256;
/// What a move loses for each place of her own that it overlaps. Tuned on random boards with holes.
const OVERLAP: i32 = 52;

#[inline(always)]
pub(super) fn score_moves<C: Cells>(grid: &Grid<C, 1>, player: Player, list: &mut Vec<Candidate>) {
    let (free, along, across) = (&grid.planes[0], ALONG[player], ALONG[-player]);
    let (own, his) = (starts(free, along), starts(free, across));
    // Some of her dominoes cost her two real moves, and some cells cost him one.
    let thrifty = packed(own.clone(), along).or(&packed(own.clone(), -along));
    let needed =
        covered(&packed(his.clone(), across), across).and(&covered(&packed(his, -across), across));
    let contested = contested(free, player);
    let walls_in = |side| starts(&contested.without(&free.step(side)).step(side), along);
    let gains = [thrifty, needed.step(-along), needed, walls_in(across), walls_in(-across)];
    let overlaps = [own.step(along), own.step(-along)];

    let good = good_starts(free, player);
    let height = usize::from(player == Player::Left);
    let last = [grid.size.rows, grid.size.columns].map(|length| 2 * length.saturating_sub(1));
    for (row, column) in good.places() {
        let count = |sets: &[C]| sets.iter().map(|cells| cells.segment(row, column, 1)).sum();
        let middle = [2 * row + height, 2 * column + 1 - height];
        let distance: usize = (0..2).map(|axis| middle[axis].min(last[axis] - middle[axis])).sum();
        let [gain, overlap, distance] = [count(&gains), count(&overlaps), distance as u64]
            .map(|n| i32::try_from(n).unwrap_or(i32::MAX));
        let code = (row * grid.size.columns + column) as u64;
        list.push(Candidate { code, score: MOVE * gain - OVERLAP * overlap - distance });
    }
}

/// The option that the move with this code leads to.
#[inline(always)]
pub(super) fn after<C: Cells>(grid: &Grid<C, 1>, player: Player, code: u64) -> Board<1> {
    let (code, columns) = (usize::try_from(code).unwrap_or(0), grid.size.columns);
    let start = C::from_places(grid.size, std::iter::once((code / columns, code % columns)));
    grid.with([grid.planes[0].without(&covered(&start, ALONG[player]))])
}
