//! The order of hereditary stoppers: `x <= y` if Left, playing second, survives `y - x`.
//!
//! Survival is a greatest fixed point. A pair that is met again while it is being decided is
//! assumed to hold, and if it then fails, what was built on it is forgotten.

use std::cell::Cell;

use cgt_core::Player::{self, Left, Right};
use cgt_core::limits;
use rustc_hash::FxHashMap;

use super::LoopySide;
use super::sketch::{Sketch, Vertex};

/// A thread forgets its comparisons of finished stoppers when it has more than this many.
const MOST_REMEMBERED: usize = 900_000;

thread_local!(static FINISHED: Cell<Table> = Cell::default());

type Pair = (Vertex, Vertex);

#[derive(Clone, Copy)]
enum Mark {
    Known(bool),
    /// Being decided, and whether anything has assumed that it holds.
    Pending {
        is_assumed: bool,
    },
    /// It holds if the pending pairs do.
    Tentative,
}

#[derive(Default)]
struct Table {
    marks: FxHashMap<Pair, Mark>,
    tentative: Vec<Pair>,
}

/// Compares the vertices of one sketch, which may change as long as their values do not.
pub(super) struct Order {
    open: Table,
    /// It is taken from the thread, and dropped if the work is stopped with pairs pending.
    finished: Table,
    /// How often an answer has rested on a pending pair.
    assumptions: u64,
    best: [Vertex; 2],
}

impl Order {
    pub(super) fn with<T>(work: impl FnOnce(&mut Order) -> T) -> T {
        let best = Player::BOTH.map(|player| Vertex::Done(LoopySide::best(player)));
        let mut order =
            Order { open: Table::default(), finished: FINISHED.take(), assumptions: 0, best };
        let result = work(&mut order);
        if order.finished.marks.len() > MOST_REMEMBERED {
            order.finished.marks.clear();
        }
        FINISHED.set(order.finished);
        result
    }

    /// Whether `player` likes `x` at least as well as `y`.
    pub(super) fn prefers(
        &mut self,
        sketch: &Sketch,
        player: Player,
        x: Vertex,
        y: Vertex,
    ) -> bool {
        let holds = match player {
            Left => self.le(sketch, y, x),
            Right => self.le(sketch, x, y),
        };
        for table in [&mut self.open, &mut self.finished] {
            for pair in table.tentative.drain(..) {
                table.marks.insert(pair, Mark::Known(true));
            }
        }
        holds
    }

    /// Whether `player` survives `x - y`, taken from that player's side, by going first.
    pub(super) fn survives_first(&mut self, player: Player, x: Vertex, y: Vertex) -> bool {
        let none = &Sketch::default();
        if is_short(x) || is_short(y) {
            return !self.prefers(none, player, y, x);
        }
        none.options(x, player).any(|option| self.prefers(none, player, option, y))
            || none.options(y, -player).any(|option| self.prefers(none, player, x, option))
    }

    fn table(&mut self, pair: Pair) -> &mut Table {
        match pair {
            (Vertex::Done(_), Vertex::Done(_)) => &mut self.finished,
            _ => &mut self.open,
        }
    }

    fn le(&mut self, sketch: &Sketch, x: Vertex, y: Vertex) -> bool {
        if x == y || x == self.best[Right] || y == self.best[Left] {
            return true;
        }
        if let (Vertex::Done(low), Vertex::Done(high)) = (x, y) {
            if let (Some(low), Some(high)) = (low.to_short(), high.to_short()) {
                return low <= high;
            }
            if x == self.best[Left] || y == self.best[Right] {
                return false;
            }
        }
        let pair = (x, y);
        let table = self.table(pair);
        match table.marks.get_mut(&pair) {
            Some(Mark::Known(holds)) => return *holds,
            Some(Mark::Pending { is_assumed }) => *is_assumed = true,
            Some(Mark::Tentative) => {}
            None => return limits::descend(|| self.decide(sketch, pair)),
        }
        self.assumptions += 1;
        true
    }

    fn decide(&mut self, sketch: &Sketch, pair @ (x, y): Pair) -> bool {
        let assumptions = self.assumptions;
        let table = self.table(pair);
        limits::before_growth::<(Pair, Mark)>(table.marks.len(), table.marks.capacity());
        table.marks.insert(pair, Mark::Pending { is_assumed: false });
        let earlier = table.tentative.len();

        // Nobody need move in a number while the other game is not one. That keeps 2^100 cheap.
        let avoids = |number: Vertex, other| {
            number.done().is_some_and(LoopySide::is_number) && is_never_short(sketch, other)
        };
        let holds = (avoids(x, y) || sketch.options(x, Left).all(|x| self.lf(sketch, x, y)))
            && (avoids(y, x) || sketch.options(y, Right).all(|y| self.lf(sketch, x, y)));

        let is_tentative = holds && self.assumptions != assumptions;
        let table = self.table(pair);
        let mark = if is_tentative { Mark::Tentative } else { Mark::Known(holds) };
        let before = table.marks.insert(pair, mark);
        if is_tentative {
            table.tentative.push(pair);
        } else if matches!(before, Some(Mark::Pending { is_assumed: true })) {
            // No finished pair leads to an open one, so only this table can rest on it.
            for refuted in table.tentative.drain(earlier..) {
                table.marks.remove(&refuted);
            }
        }
        holds
    }

    /// Whether Left survives `y - x` by going first.
    fn lf(&mut self, sketch: &Sketch, x: Vertex, y: Vertex) -> bool {
        // A short game less a stopper is never drawn, so nothing here rests on a pending pair.
        if is_short(x) || is_short(y) {
            return !self.le(sketch, y, x);
        }
        sketch.options(x, Right).any(|x| self.le(sketch, x, y))
            || sketch.options(y, Left).any(|y| self.le(sketch, x, y))
    }
}

fn is_short(vertex: Vertex) -> bool {
    vertex.done().is_some_and(|side| side.to_short().is_some())
}

/// Whether the vertex is sure to equal no short game. No such game equals one of its own options.
fn is_never_short(sketch: &Sketch, vertex: Vertex) -> bool {
    match vertex {
        Vertex::Open(position) => sketch.0[position].iter().any(|side| side.contains(&vertex)),
        Vertex::Done(_) => !is_short(vertex),
    }
}
