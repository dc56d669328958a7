//! Where the parts of a position lie in its figure.
//!
//! A ruleset gives each part by itself, cropped or renumbered, and says nothing of its place. The moves
//! tell: one that is made in a part leaves one part fewer of that kind. Call the spot at which a move
//! begins its *anchor*.

use std::collections::BTreeSet;

use cgt_core::arrange::Arranged;
use cgt_core::ruleset::{Cell, Figure, Spot};
use cgt_core::{Game, Player, limits};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::position::Position;

/// The spots of each of `parts`, which are those of `whole` that have a move.
pub fn of_parts(whole: &Position, parts: &[Position]) -> Vec<Vec<Spot>> {
    match whole.figure() {
        None | Some(Figure::TooLarge(_)) => vec![Vec::new(); parts.len()],
        Some(Figure::Heaps(sizes)) => in_heaps(&sizes, parts),
        Some(figure) if figure.rows().is_some() => on_board(whole, &figure, parts),
        Some(figure) => in_graph(whole, &figure, parts),
    }
}

/// A heap may have too many moves to list, but its size tells which it is.
fn in_heaps(sizes: &[u64], parts: &[Position]) -> Vec<Vec<Spot>> {
    let mut places = sizes.iter().copied().zip(0..sizes.len()).rev().into_group_map();
    let spots = |part: &Position| match part.figure() {
        Some(Figure::Heaps(own)) => {
            own.iter().filter_map(|size| places.get_mut(size)?.pop()).map(Spot::Heap).collect()
        }
        _ => Vec::new(),
    };
    parts.iter().map(spots).collect()
}

/// The moves of both players, once for each name: its spots, and the option.
fn moves(position: &Position) -> impl Iterator<Item = (Vec<Spot>, Position)> {
    Player::BOTH.into_iter().flat_map(move |player| {
        limits::listed(position.moves(player)).flat_map(move |option| {
            let names = position.move_names(player, &option).into_iter();
            names
                .filter(|name| !name.spots.is_empty())
                .map(move |name| (name.spots, option.clone()))
        })
    })
}

/// For each kind of part, the anchors of the moves that are made in a part of that kind.
fn anchors_by_kind(position: &Position) -> FxHashMap<Position, BTreeSet<Spot>> {
    let (before, mut anchors) = (position.parts().counts(), FxHashMap::default());
    for (spots, option) in moves(position) {
        let after = option.parts().counts();
        for (kind, count) in &before {
            if after.get(kind).is_none_or(|left| left < count) {
                anchors.entry(kind.clone()).or_insert_with(BTreeSet::new).insert(spots[0]);
            }
        }
    }
    anchors
}

fn place(spot: Spot) -> Option<[usize; 2]> {
    if let Spot::Cell { row, column } = spot { Some([row, column]) } else { None }
}

/// Each part is slid over the board, until its anchors lie on unclaimed ones of its kind.
fn on_board(whole: &Position, figure: &Figure, parts: &[Position]) -> Vec<Vec<Spot>> {
    let cell_at = |spot: Spot| {
        let [row, column] = place(spot)?;
        figure.rows()?.get(row)?.get(column).copied()
    };
    // In Clobber a free cell is as dead as a blocked one.
    let uses_free_cells =
        moves(whole).any(|(spots, _)| spots.into_iter().any(|s| cell_at(s) == Some(Cell::Free)));
    let mut anchors = anchors_by_kind(whole);
    let spots = |part: &Position| {
        let unclaimed = anchors.entry(part.clone()).or_default();
        let own: BTreeSet<_> = moves(part).filter_map(|(spots, _)| place(spots[0])).collect();
        let shifted = |[row, column]: [usize; 2], [down, right]: [usize; 2]| Spot::Cell {
            row: row.wrapping_add(down),
            column: column.wrapping_add(right),
        };
        let mut shifts = unclaimed.iter().filter_map(|&anchor| {
            let (to, from) = (place(anchor)?, own.first()?);
            Some([0, 1].map(|axis| to[axis].wrapping_sub(from[axis])))
        });
        let fits = |&shift: &_| own.iter().all(|&at| unclaimed.contains(&shifted(at, shift)));
        let Some(shift) = shifts.find(fits) else {
            // The ruleset has turned the part, or made it anew.
            return unclaimed.iter().copied().collect();
        };
        let mut spots: BTreeSet<_> = own.iter().map(|&at| shifted(at, shift)).collect();
        unclaimed.retain(|anchor| !spots.contains(anchor));
        let own_figure = part.figure();
        for (row, cells) in own_figure.iter().filter_map(Figure::rows).flatten().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                let spot = shifted([row, column], shift);
                let is_dead = matches!(cell, Cell::Blocked | Cell::Gap)
                    || cell == Cell::Free && !uses_free_cells;
                spots.extend((!is_dead && cell_at(spot) == Some(cell)).then_some(spot));
            }
        }
        spots.into_iter().collect()
    };
    parts.iter().map(spots).collect()
}

/// A part has the anchors of its kind. Where several parts are alike, a move in one of them takes away
/// just the anchors of that one. They are followed by name, since a move may renumber a figure.
fn in_graph(whole: &Position, figure: &Figure, parts: &[Position]) -> Vec<Vec<Spot>> {
    let (mut anchors, mut copies_left) = (anchors_by_kind(whole), parts.iter().counts());
    // A move of Arc Kayles has a second vertex, at which no move may begin.
    let begun_at = moves(whole).map(|(spots, _)| (spots[0], spots)).into_group_map();
    let mut spots = Vec::new();
    for part in parts {
        let unclaimed = anchors.entry(part.clone()).or_default();
        let copies = copies_left.entry(part).or_default();
        let mut own = unclaimed.clone();
        if *copies > 1
            && let Some(&first) = unclaimed.first()
            && let Some((_, option)) = moves(whole).find(|(spots, _)| spots[0] == first)
            && let Some(later) = option.figure()
        {
            let kept = anchors_by_kind(&option).remove(part).unwrap_or_default();
            let kept: BTreeSet<_> = kept.into_iter().map(|spot| later.spot_name(spot)).collect();
            own.retain(|&spot| spot == first || !kept.contains(&figure.spot_name(spot)));
        }
        *copies -= 1;
        unclaimed.retain(|anchor| !own.contains(anchor));
        let reached = own.iter().filter_map(|anchor| begun_at.get(anchor)).flatten().flatten();
        spots.push(reached.copied().arranged().dedup().collect());
    }
    spots
}
