//! The methods of a ruleset that only the search of a whole position calls.

use std::hash::{Hash, Hasher};

use cgt_core::{Candidate, Error, Game, Player, Signed, limits};

use super::{Stack, push_parts, representative};
use crate::Value;
use crate::search::{Convention, Rules, Turn, Whole};
use crate::tables::Key;

impl<G: Game> Whole for Stack<'_, G> {
    fn sure_win(&self, Turn { slot, mover, convention }: Turn) -> Result<Option<bool>, Error> {
        let position = &self.positions[slot];
        if convention == Convention::Misere {
            let known = || Some(position.known_misere_outcome()?.wins_first(mover));
            return Ok(if position.has_tombstone(mover) { Some(true) } else { known() });
        }
        if position.has_tombstone(Player::Left) || position.has_tombstone(Player::Right) {
            return Err(Error::tombstone());
        }
        if let Some(winner) = self.sure_winner(Turn { slot, mover, convention }) {
            return Ok(Some(winner == mover));
        }
        // A ruleset may take it for granted that it is asked for the value of a part.
        let value = position.known_value().filter(|_| is_own_part(position, &mut Vec::new()));
        Ok(value.map(|value| Value::from(value).outcome().wins_first(mover)))
    }

    #[inline(never)]
    fn sure_winner(&self, turn: Turn) -> Option<Player> {
        self.positions[turn.slot].sure_winner(turn.mover)
    }

    fn key(&mut self, Turn { slot, mover, convention }: Turn, may_be_named: bool) -> Option<Key> {
        let (position, keys) = (&self.positions[slot], &mut self.keys);
        let misere = Key::default().with_part(keys.shared.seed, Player::Left);
        let mut with_part = |sum: Key, part: &G| {
            let signed @ (Signed::Plus(image) | Signed::Minus(image)) = &representative(part);
            let key = keys.of(image);
            let key = match const { G::HAS_COMPLETE_HASH } || !key.is_unnamed() {
                true => key,
                false => may_be_named.then(|| keys.name(image, key.hash()))?,
            };
            let role = if let Signed::Minus(_) = signed { -mover } else { mover };
            Some(sum.with_part(key, if image.is_impartial() { Player::Left } else { role }))
        };
        match convention {
            Convention::Normal => with_part(Key::default(), position),
            // No search of sums serves misère play, so positions with the same parts are one here.
            Convention::Misere => {
                self.parts.clear();
                position.parts().for_each(|part| self.parts.push(part));
                self.parts.iter().try_fold(misere, with_part)
            }
        }
    }

    fn candidates(&self, turn: Turn, list: &mut Vec<Candidate>) -> bool {
        self.positions[turn.slot].candidates(turn.mover, list)
    }

    fn push_after(&mut self, turn: Turn, code: u64) {
        limits::checkpoint();
        let option = self.positions[turn.slot].after(turn.mover, code);
        self.positions.push(option.expect("a ruleset that has `candidates` must have `after`"));
    }

    #[inline(never)]
    fn push_moves(&mut self, Turn { slot, mover, convention }: Turn) {
        if convention == Convention::Normal {
            return self.push_options(slot, mover);
        }
        let position = self.positions[slot].clone();
        limits::listed(position.moves(mover)).for_each(|option| self.positions.push(option));
    }

    fn count_moves(&mut self, turn: Turn) -> usize {
        if turn.convention == Convention::Normal {
            return self.count_options(turn.slot, turn.mover);
        }
        let height = self.positions.len();
        self.push_moves(turn);
        self.positions.drain(height..).len()
    }

    fn move_key(&self, slot: usize, option: usize) -> u64 {
        let (position, option) = (&self.positions[slot], &self.positions[option]);
        let change = || Linear::hash(option).wrapping_sub(Linear::hash(position));
        position.move_key(option).unwrap_or_else(change)
    }

    fn pays_to_split(&self, slot: usize) -> Option<bool> {
        self.positions[slot].pays_to_split()
    }

    fn falls_apart(&mut self, slot: usize) -> bool {
        let position = &self.positions[slot];
        !is_own_part(position, &mut self.parts) || position.as_ordinal_sum().is_some()
    }
}

fn is_own_part<G: Game>(position: &G, parts: &mut Vec<G>) -> bool {
    parts.clear();
    push_parts(position, parts);
    matches!(&parts[..], [only] if only == position)
}

/// A hash that is linear in each word. So a move that always makes the same change to a set of cells, or
/// to the size of a heap, always makes the same change to the hash.
struct Linear(u64);

impl Linear {
    #[inline]
    fn hash(position: &impl Hash) -> u64 {
        let mut hasher = Linear(0);
        position.hash(&mut hasher);
        hasher.0
    }
}

impl Hasher for Linear {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(word);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.write_u64(u64::from_le_bytes(word)));
        self.write_u64(rest.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
