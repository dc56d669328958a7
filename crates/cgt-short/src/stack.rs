//! All of the search that is compiled for each ruleset: its methods, called on a stack of positions.

mod whole;

use std::cell::LazyCell;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use cgt_core::{Error, Game, Player, Signed, limits};

use crate::lead::{self, Lead};
use crate::search::{Busy, Move, Piece, Place, Rules, Shared, Source};
use crate::tables::{Exact, KEPT, Key, Record, Table, View, hash};
use crate::{Solver, Value};

/// Each player's options, once they have been listed.
type Lists<G> = Arc<[OnceLock<Vec<G>>; 2]>;

/// The tables of a solver that hold positions. Most rulesets need neither.
pub(crate) struct Positions<G> {
    /// Only for a ruleset whose hash is not [complete](Game::HAS_COMPLETE_HASH).
    names: Option<Table<Exact<G, u64>>>,
    /// Only for a ruleset with [costly moves](Game::HAS_COSTLY_MOVES).
    lists: Option<Table<Exact<G, Lists<G>>>>,
}

// A branch on a constant is not compiled unless it is taken.
impl<G: Game> Positions<G> {
    pub(crate) fn new() -> Self {
        Positions {
            names: if const { G::HAS_COMPLETE_HASH } { None } else { Some(Table::new()) },
            lists: if const { G::HAS_COSTLY_MOVES } { Some(Table::new()) } else { None },
        }
    }

    pub(crate) fn clear(&self) {
        if const { !G::HAS_COMPLETE_HASH } {
            self.names.iter().for_each(Table::clear);
        }
        if const { G::HAS_COSTLY_MOVES } {
            self.lists.iter().for_each(Table::clear);
        }
    }

    pub(crate) fn keys<'s>(&'s self, shared: &'s Shared) -> Keys<'s, G> {
        let names = if const { G::HAS_COMPLETE_HASH } {
            None
        } else {
            self.names.as_ref().map(Table::view)
        };
        Keys { shared, names, unused_names: 0..0 }
    }
}

/// One thread's way from positions to their keys.
pub(crate) struct Keys<'s, G> {
    shared: &'s Shared,
    names: Option<View<'s, Exact<G, u64>>>,
    unused_names: Range<u64>,
}

impl<G: Game> Keys<'_, G> {
    /// The key of a representative, or what stands for that until it has a name.
    #[inline(never)]
    pub(crate) fn of(&self, position: &G) -> Key {
        if const { G::HAS_COMPLETE_HASH } {
            return self.shared.seed.of(position);
        }
        let hash = hash(position);
        let entry = self.names.as_ref().and_then(|names| names.get(position, hash)?.get());
        entry.map_or(Key::unnamed(hash), |(_, name)| self.shared.seed.of(name))
    }

    /// The key of a representative with this hash, which gets a name if it needs one.
    fn name(&mut self, position: &G, hash: u64) -> Key {
        let Shared { seed, records, .. } = self.shared;
        if const { !G::HAS_COMPLETE_HASH }
            && let Some(names) = &mut self.names
        {
            // A name is worth as much as the record that it leads to.
            let records = LazyCell::new(|| records.view());
            let cost = |name: &u64| records.record(seed.of(name)).map_or(0, Record::cost);
            let name = fresh_name(&mut self.unused_names);
            return seed.of(names.content((position, hash), &name, &cost));
        }
        seed.of(position)
    }
}

/// A number that has never been used. A thread takes many at once, and keeps them in `stock`.
fn fresh_name(stock: &mut Range<u64>) -> u64 {
    const BATCH: u64 = 256;
    static NEXT: AtomicU64 = AtomicU64::new(0);
    stock.next().unwrap_or_else(|| {
        let start = NEXT.fetch_add(BATCH, Relaxed);
        *stock = start + 1..start + BATCH;
        start
    })
}

// A ruleset's methods are large when they are inlined, so each is called from one place.
#[inline(never)]
pub(crate) fn push_parts<G: Game>(position: &G, parts: &mut Vec<G>) {
    position.normal_play_parts().for_each(|part| parts.push(part));
}

#[inline(never)]
pub(crate) fn representative<G: Game>(part: &G) -> Signed<G> {
    part.representative()
}

#[inline(never)]
fn sure_lead<G: Game>(position: &G, player: Player, first: Player) -> i32 {
    lead::of_spare_moves(position.sure_lead(player, first))
}

/// A position that is asked about.
pub(crate) struct Root<'s, G>(pub &'s Solver<G>, pub &'s G);

impl<G: Game> Source for Root<'_, G> {
    fn open(&self) -> Box<dyn Rules + '_> {
        let Root(solver, position) = *self;
        let busy = solver.shared.begin_search(&|| solver.clear());
        let mut positions = Vec::with_capacity(32);
        positions.push(position.clone());
        Box::new(Stack {
            _busy: busy,
            positions,
            parts: Vec::with_capacity(16),
            keys: solver.positions.keys(&solver.shared),
            lists: match const { G::HAS_COSTLY_MOVES } {
                true => solver.positions.lists.as_ref().map(Table::view),
                false => None,
            },
        })
    }

    fn shared(&self) -> &Shared {
        &self.0.shared
    }

    fn stays_on_thread(&self) -> bool {
        G::STAYS_ON_THREAD
    }
}

struct Stack<'s, G> {
    _busy: Busy<'s>,
    positions: Vec<G>,
    /// The parts of the options that are being split.
    parts: Vec<G>,
    keys: Keys<'s, G>,
    lists: Option<View<'s, Exact<G, Lists<G>>>>,
}

impl<G: Game> Rules for Stack<'_, G> {
    fn height(&self) -> usize {
        self.positions.len()
    }

    fn truncate(&mut self, height: usize) {
        self.positions.truncate(height);
    }

    fn inspect(&self, place: &Place) -> Result<bool, Error> {
        let position = &self.positions[place.slot];
        if self.positions.get(place.ancestor) == Some(position) {
            Err(Error::loopy())
        } else if position.has_tombstone(Player::Left) || position.has_tombstone(Player::Right) {
            Err(Error::tombstone())
        } else {
            Ok(position.is_impartial())
        }
    }

    #[inline(never)]
    fn push_options(&mut self, slot: usize, player: Player) {
        let (position, height) = (self.positions[slot].clone(), self.positions.len());
        let mut kept = None;
        if const { G::HAS_COSTLY_MOVES }
            && let Some(lists) = &mut self.lists
        {
            let sides = lists.content((&position, hash(&position)), &Lists::default(), &|_| KEPT);
            if let Some(options) = sides[player].get() {
                return self.positions.extend_from_slice(options);
            }
            kept = Some(&sides[player]);
        }
        position.normal_play_moves(player).for_each(|option| {
            limits::checkpoint();
            self.positions.push(option);
        });
        if const { G::HAS_COSTLY_MOVES }
            && let Some(kept) = kept
        {
            kept.get_or_init(|| self.positions[height..].to_vec());
        }
    }

    fn count_options(&mut self, slot: usize, player: Player) -> usize {
        let height = self.positions.len();
        self.push_options(slot, player);
        let count = self.positions.len() - height;
        self.positions.truncate(height);
        count
    }

    // All options are split before any representative is sought: a processor is slow to read back a
    // position that it has only just written.
    fn split(&mut self, moves: &mut [Move], pieces: &mut Vec<Piece>) {
        let start = pieces.len();
        self.parts.clear();
        for choice in moves {
            limits::checkpoint();
            choice.pieces.start = start + self.parts.len();
            push_parts(&self.positions[choice.slot], &mut self.parts);
            choice.pieces.end = start + self.parts.len();
        }
        for part in &self.parts {
            limits::checkpoint();
            let signed = representative(part);
            let is_negated = matches!(signed, Signed::Minus(_));
            pieces.push(Piece::new(self.positions.len(), Key::default(), is_negated));
            self.positions.push(signed.unsigned());
        }
        for piece in &mut pieces[start..] {
            piece.key = self.keys.of(&self.positions[piece.slot]);
        }
    }

    fn name(&mut self, slot: usize, hash: u64) -> Key {
        self.keys.name(&self.positions[slot], hash)
    }

    fn estimate(&self, slot: usize, player: Player) -> Option<f32> {
        self.positions[slot].estimate(player)
    }

    fn sure_leads(&self, slot: usize) -> [Lead; 2] {
        let lead = |player, first| sure_lead(&self.positions[slot], player, first);
        let both = |player: Player| Lead::new(lead(player, player), lead(player, -player));
        [both(Player::Left), both(Player::Right)]
    }

    fn known_value(&self, slot: usize) -> Option<Value> {
        self.positions[slot].known_value().map(Value::from)
    }

    fn push_branch(&mut self, slot: usize) -> Option<Value> {
        let (base, branch) = self.positions[slot].as_ordinal_sum()?;
        self.positions.push(branch);
        Some(base.into())
    }
}
