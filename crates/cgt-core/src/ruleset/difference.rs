//! Naming a move by the difference between the figures before and after it.

use crate::arrange::Arrange;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Cell, Edge, Figure, MoveName, Owner, Spot, Vertex};
use crate::Player;

impl MoveName {
    /// The names of the moves by which `player` turns one figure into the other, as far as the
    /// figures tell. This is the default of [`Ruleset::move_names`](super::Ruleset::move_names).
    ///
    /// | What changes | Name |
    /// |---|---|
    /// | A piece of the player appears, and perhaps others go | `c3` |
    /// | A piece goes from one cell to another, and perhaps captures | `a1-b2` |
    /// | It also blocks a cell | `a1-b2/c3` |
    /// | Two tokens of a stack go to another cell | `a1-c1 (2)` |
    /// | Cells are covered, or change in any other way | `a1-a2` |
    /// | A vertex is closed, or an edge is cut | `vertex 4`, `edge 0-1` |
    /// | A heap shrinks or splits | `heap 7 to 2+3` |
    ///
    /// ```
    /// use cgt_core::Player;
    /// use cgt_core::ruleset::{Figure, MoveName};
    ///
    /// let (before, after) = (Figure::Heaps(vec![7, 4]), Figure::Heaps(vec![7, 1]));
    /// assert_eq!(MoveName::between(&before, Player::Left, &after)[0].text, "heap 4 to 1");
    /// ```
    pub fn between(before: &Figure, player: Player, after: &Figure) -> Vec<MoveName> {
        match (before, after) {
            (Figure::Heaps(old), Figure::Heaps(new)) => in_heaps(old, new),
            (
                Figure::Graph { vertices, edges, .. },
                Figure::Graph { vertices: new_vertices, edges: new_edges, .. },
            ) => in_graph(before, player, (vertices, edges), (new_vertices, new_edges)),
            _ => on_board(before, player, after).into_iter().collect(),
        }
    }
}

impl Owner {
    /// Whether `player` may play what has this owner.
    ///
    /// ```
    /// use cgt_core::{Player, ruleset::Owner};
    ///
    /// assert!(Owner::Either.includes(Player::Left) && !Owner::Right.includes(Player::Left));
    /// ```
    pub fn includes(self, player: Player) -> bool {
        self != [Owner::Right, Owner::Left][player]
    }
}

/// How many tokens that `player` may move are in the cell.
fn tokens(cell: Cell, player: Player) -> u32 {
    match cell {
        Cell::Stone(owner) | Cell::Piece(owner, _) | Cell::Domino(owner) => {
            owner.includes(player).into()
        }
        Cell::Stack(owner, height) if owner.includes(player) => height,
        _ => 0,
    }
}

fn on_board(before: &Figure, player: Player, after: &Figure) -> Option<MoveName> {
    let (old, new) = (before.rows()?, after.rows()?);
    if !old.iter().map(Vec::len).eq(new.iter().map(Vec::len)) {
        return None;
    }
    let mut changes = Vec::new();
    for (row, (old, new)) in old.iter().zip(new).enumerate() {
        let columns = (0..old.len()).filter(|&column| old[column] != new[column]);
        changes.extend(columns.map(|at| (Spot::Cell { row, column: at }, old[at], new[at])));
    }
    let spots = |is_one: &dyn Fn(Cell, Cell) -> bool| -> Vec<Spot> {
        changes.iter().filter(|&&(_, old, new)| is_one(old, new)).map(|change| change.0).collect()
    };
    let sources = spots(&|old, new| tokens(new, player) < tokens(old, player));
    // A piece that lands on a free cell may also turn others to its colour.
    let mut targets = spots(&|old, new| old == Cell::Free && tokens(new, player) > 0);
    if targets.is_empty() {
        targets = spots(&|old, new| tokens(new, player) > tokens(old, player));
    }
    Some(match (&sources[..], &targets[..]) {
        _ if changes.is_empty() => MoveName::new("pass", []),
        (&[from], &[to]) => {
            let blocked = spots(&|_, new| new == Cell::Blocked);
            let mut name = MoveName::path(before, [from, to].into_iter().chain(blocked));
            if let Some(&(_, old, new @ Cell::Stack(..))) = changes.iter().find(|c| c.0 == to) {
                name.text += &format!(" ({})", tokens(new, player) - tokens(old, player));
            }
            name
        }
        (&[from], [_, ..]) => {
            let pieces = targets.iter().map(|&spot| before.spot_name(spot)).join("+");
            let text = format!("{}-{pieces}", before.spot_name(from));
            MoveName::new(text, [from].into_iter().chain(targets))
        }
        ([], [_, ..]) => MoveName::covering(before, targets),
        _ => MoveName::covering(before, spots(&|_, _| true)),
    })
}

/// The ends of an edge by name, since a move may renumber the vertices.
fn edge_key<'g>(vertices: &'g [Vertex], edge: &Edge) -> ([Option<&'g str>; 2], Option<Owner>) {
    let mut ends = edge.ends.map(|end| vertices.get(end).map(|vertex| &*vertex.name));
    ends.arrange();
    (ends, edge.owner)
}

fn in_graph(
    before: &Figure,
    player: Player,
    (vertices, edges): (&[Vertex], &[Edge]),
    (new_vertices, new_edges): (&[Vertex], &[Edge]),
) -> Vec<MoveName> {
    let is_own = |owner: Option<Owner>| owner.is_some_and(|owner| owner.includes(player));
    let owners: FxHashMap<_, _> = new_vertices.iter().map(|v| (&*v.name, v.owner)).collect();
    let mut kept = new_edges.iter().map(|edge| edge_key(new_vertices, edge)).counts();
    let mut seen = FxHashSet::default();
    // What falls with a cut edge touches no vertex that is left.
    let cut = edges.iter().positions(|edge| {
        let key = edge_key(vertices, edge);
        let twins = kept.entry(key).or_default();
        let is_gone = *twins == 0;
        *twins = twins.saturating_sub(1);
        let touches = key.0.iter().flatten().any(|end| owners.contains_key(end));
        is_gone && touches && is_own(edge.owner) && seen.insert(key)
    });
    let closed = vertices.iter().positions(|vertex| {
        is_own(vertex.owner) && owners.get(&*vertex.name).copied().flatten().is_none()
    });
    let spots: Vec<_> = cut.map(Spot::Edge).chain(closed.map(Spot::Vertex)).collect();
    match spots[..] {
        [spot] => vec![MoveName::path(before, [spot])],
        _ => Vec::new(),
    }
}

fn in_heaps(old: &[u64], new: &[u64]) -> Vec<MoveName> {
    if old == new {
        return vec![MoveName::new("pass", [])];
    }
    let in_one = (0..old.len()).filter_map(|index| {
        let rest = new.strip_prefix(&old[..index])?.strip_suffix(&old[index + 1..])?;
        Some(MoveName::replacing("heap", old, index, rest, [Spot::Heap(index)]))
    });
    let mut names: Vec<_> = in_one.collect();
    if names.is_empty() {
        let new = if new.is_empty() { &[0] } else { new };
        let text = format!("heaps {} to {}", old.iter().format(","), new.iter().format(","));
        names.push(MoveName::new(text, (0..old.len()).map(Spot::Heap)));
    }
    names
}
