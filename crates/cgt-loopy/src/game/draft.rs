//! Games built on other games. They are joined into one minimal graph only when they are looked
//! at, since doing so for each of n nested braces would take quadratic time.

use std::sync::{Arc, OnceLock};

use by_address::ByAddress;
use cgt_core::Player;

use super::{LoopyGame, Place, State};
use crate::graph::{Exits, Graph, explore};

pub(super) struct Draft {
    graph: Graph,
    root: usize,
    exits: Exits<LoopyGame>,
    is_negated: bool,
    joined: OnceLock<Place>,
}

impl LoopyGame {
    pub(super) fn with_exits(graph: Graph, root: usize, exits: Exits<LoopyGame>) -> Self {
        if exits.is_empty() {
            return LoopyGame::from_graph(graph, root);
        }
        let draft = Draft { graph, root, exits, is_negated: false, joined: OnceLock::new() };
        LoopyGame(State::Drafted(Arc::new(draft)))
    }

    pub(super) fn negative(&self) -> Self {
        let (graph, exits) = (Graph::from_fn(1, |_, _| None), vec![(0, self.clone())]);
        let draft = Draft { graph, root: 0, exits, is_negated: true, joined: OnceLock::new() };
        LoopyGame(State::Drafted(Arc::new(draft)))
    }
}

impl Draft {
    pub(super) fn place(&self) -> &Place {
        self.joined.get_or_init(|| {
            let root = Cursor::in_draft(self, self.root, self.is_negated);
            let (graph, _) = explore([root], |cursor, player, found| {
                let mover = if cursor.is_negated { -player } else { player };
                found.add(cursor.options(mover));
            });
            Place::new(graph, 0)
        })
    }
}

/// Takes a long chain of drafts apart in a loop, where the compiler's drop would recurse.
impl Drop for Draft {
    fn drop(&mut self) {
        let mut exits = std::mem::take(&mut self.exits);
        while let Some((_, LoopyGame(state))) = exits.pop() {
            if let State::Drafted(draft) = state
                && let Some(mut draft) = Arc::into_inner(draft)
            {
                exits.append(&mut draft.exits);
            }
        }
    }
}

/// A position that is no exit, in any of the graphs that are being joined.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Cursor<'g> {
    source: Source<'g>,
    index: usize,
    is_negated: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Source<'g> {
    Minimal(ByAddress<&'g Graph>),
    Draft(ByAddress<&'g Draft>),
}

impl<'g> Cursor<'g> {
    fn in_draft(mut draft: &'g Draft, mut index: usize, mut is_negated: bool) -> Self {
        while let Ok(exit) = draft.exits.binary_search_by_key(&index, |(position, _)| *position) {
            match &draft.exits[exit].1.0 {
                State::Placed(Place { shared, index }) => {
                    let source = Source::Minimal(ByAddress(&shared.graph));
                    return Cursor { source, index: *index, is_negated };
                }
                State::Drafted(inner) => {
                    (draft, index, is_negated) = (inner, inner.root, is_negated ^ inner.is_negated);
                }
            }
        }
        Cursor { source: Source::Draft(ByAddress(draft)), index, is_negated }
    }

    fn options(&self, mover: Player) -> impl Iterator<Item = Self> {
        let graph = match self.source {
            Source::Minimal(graph) => graph.0,
            Source::Draft(draft) => &draft.0.graph,
        };
        graph.options(self.index, mover).map(|index| match self.source {
            Source::Minimal(_) => Cursor { index, ..self.clone() },
            Source::Draft(draft) => Cursor::in_draft(draft.0, index, self.is_negated),
        })
    }
}
