//! The parts that a search has met, by number, and multisets of them.

use std::ops::{Neg, Range};

use cgt_core::{Game, Player, Signed, limits};
use rustc_hash::{FxHashMap, FxHashSet};

use super::BATCH;
use super::digest::Digest;
use crate::graph::narrow;

/// A part or its negative: twice the number of the part, plus 1 for the negative.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct PartId(u32);

impl PartId {
    /// The player whose moves in the stored game are Left's moves in this part.
    pub(super) fn role_of_left(self) -> Player {
        Player::BOTH[self.0 as usize % 2]
    }

    fn index(self) -> usize {
        self.0 as usize / 2
    }
}

impl Neg for PartId {
    type Output = PartId;

    fn neg(self) -> PartId {
        PartId(self.0 ^ 1)
    }
}

pub(super) type Multiset = crate::multiset::Multiset<PartId>;

struct Part<G> {
    game: G,
    is_end_like: [bool; 2],
    /// Each player's moves are counted only up to [`BATCH`].
    digest: Digest,
    /// Where each player's options lie in [`Parts::options`], once they have been asked for.
    options: [Option<Range<u32>>; 2],
}

pub(super) struct Parts<G> {
    /// `None` for a part that is identical to 0.
    ids: FxHashMap<G, Option<PartId>>,
    parts: Vec<Part<G>>,
    options: Vec<(Multiset, Digest)>,
}

impl<G> Default for Parts<G> {
    fn default() -> Self {
        Parts { ids: FxHashMap::default(), parts: Vec::new(), options: Vec::new() }
    }
}

impl<G: Game> Parts<G> {
    pub(super) fn game(&self, part: PartId) -> &G {
        &self.parts[part.index()].game
    }

    pub(super) fn is_left_end_like(&self, part: PartId) -> bool {
        self.parts[part.index()].is_end_like[part.role_of_left()]
    }

    pub(super) fn digest_of_part(&self, part: PartId) -> Digest {
        let digest = self.parts[part.index()].digest;
        if part.role_of_left() == Player::Left { digest } else { -digest }
    }

    pub(super) fn digest(&self, sum: &Multiset) -> Digest {
        sum.counts().iter().fold(Digest::default(), |digest, &(part, copies)| {
            digest.with_copies(self.digest_of_part(part), copies)
        })
    }

    pub(super) fn of_sum(&mut self, terms: impl IntoIterator<Item = G>) -> Multiset {
        let mut sum = Multiset::default();
        for term in terms {
            for part in term.parts() {
                limits::checkpoint();
                let id = match part.representative() {
                    Signed::Plus(game) => self.id(game),
                    Signed::Minus(game) => self.id(game).map(PartId::neg),
                };
                id.into_iter().for_each(|id| sum.add(id, 1));
            }
        }
        sum
    }

    /// What is left of `part` after the move to `option` in its stored game.
    pub(super) fn of_option(&mut self, part: PartId, option: G) -> Multiset {
        let sum = self.of_sum([option]);
        if part.role_of_left() == Player::Left { sum } else { -sum }
    }

    /// The indices of Left's [options](Self::option) in `part`.
    pub(super) fn left_options(&mut self, part: PartId) -> Range<u32> {
        let role = part.role_of_left();
        if let Some(known) = &self.parts[part.index()].options[role] {
            return known.clone();
        }
        let (game, start) = (self.game(part).clone(), narrow(self.options.len()));
        let mut seen = FxHashSet::default();
        for option in limits::listed(game.moves(role)) {
            let sum = self.of_option(part, option);
            let digest = self.digest(&sum);
            self.options.extend(seen.insert(digest.key()).then_some((sum, digest)));
        }
        self.parts[part.index()].options[role].insert(start..narrow(self.options.len())).clone()
    }

    pub(super) fn option(&self, index: u32) -> &(Multiset, Digest) {
        &self.options[index as usize]
    }

    fn id(&mut self, game: G) -> Option<PartId> {
        limits::before_growth::<(G, Part<G>)>(self.ids.len(), self.ids.capacity());
        *self.ids.entry(game).or_insert_with_key(|game| {
            let moves = Player::BOTH.map(|player| narrow(game.moves(player).take(BATCH).count()));
            let tombstones = Player::BOTH.map(|player| game.has_tombstone(player));
            if (moves, tombstones) == ([0; 2], [false; 2]) {
                return None;
            }
            let id = PartId(narrow(2 * self.parts.len()));
            let is_end_like = Player::BOTH.map(|player| moves[player] == 0 || tombstones[player]);
            let digest = Digest::of_part(self.parts.len(), u64::from(moves[0] + moves[1]));
            self.parts.push(Part {
                game: game.clone(),
                is_end_like,
                digest,
                options: [None, None],
            });
            Some(id)
        })
    }
}
