//! Keys of 128 bits, by which the tables know parts and sums.
//!
//! A key is a hash. That of a part is made from all that its `Hash` writes, if the ruleset
//! [promises](cgt_core::Game::HAS_COMPLETE_HASH) that this is the whole position. Else it is made from the
//! *name* that the part has in an exact table, so that a poor `Hash` cannot confuse two parts. Two keys
//! may still agree by chance, and nothing checks for that.

use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use cgt_core::Player;

use crate::Value;

// Two fields are passed in registers, which an array is not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Key(pub(crate) u64, pub(crate) u64);

/// The high half of a product xored with the low, so that each bit depends on all of `word`.
#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "both halves are kept")]
fn scrambled(word: u64, factor: u64) -> u64 {
    let product = u128::from(word ^ 0x243f_6a88_85a3_08d3) * u128::from(factor);
    product as u64 ^ (product >> 64) as u64
}

impl Key {
    /// A seed that no other solver has, so that equal words of two rulesets give different keys.
    pub(crate) fn new_seed() -> Key {
        static SEEDS: AtomicU64 = AtomicU64::new(1);
        Key::default().stirred(SEEDS.fetch_add(1, Relaxed)).stirred(0)
    }

    /// The key of `subject` under this seed.
    #[inline(always)]
    pub(crate) fn of(self, subject: &impl Hash) -> Key {
        let mut digest = Digest { key: self, word_count: 0 };
        subject.hash(&mut digest);
        if digest.word_count >= 2 {
            return digest.key;
        }
        // The halves change places, or this would be the key of the same words with one more.
        let Key(first, second) = digest.key.stirred(digest.word_count);
        Key(second, first)
    }

    /// What stands for a part until it has a name. No table has an entry for it.
    #[inline]
    pub(crate) fn unnamed(hash: u64) -> Key {
        Key(hash, 0)
    }

    #[inline]
    pub(crate) fn is_unnamed(self) -> bool {
        self.1 == 0
    }

    #[inline]
    pub(crate) fn hash(self) -> u64 {
        self.0
    }

    /// The key of a sum with one more part, in which the player to move is `role`. The keys of the terms
    /// are added, so that their order does not matter.
    #[inline]
    pub(crate) fn with_part(self, part: Key, role: Player) -> Key {
        self.plus(part.stirred(u64::from(role == Player::Right)))
    }

    /// The key of a sum with one more value, in which the player to move is Left.
    #[inline]
    pub(crate) fn with_value(self, value: Value) -> Key {
        self.plus(Key(0, 0x1319_8a2e_0370_7344).stirred(value.id().into()).stirred(0))
    }

    /// The key of the terms of two sums together.
    #[inline]
    pub(crate) fn plus(self, other: Key) -> Key {
        Key(self.0.wrapping_add(other.0), self.1.wrapping_add(other.1))
    }

    /// Takes in a word, by three rounds of a Feistel network. That is a permutation, so a difference
    /// between two states is never lost, unless later words happen to cancel all 128 bits of it. With two
    /// rounds, 64 bits would do for two boards whose planes differ in the same cells.
    #[inline(always)]
    fn stirred(self, word: u64) -> Key {
        let first = self.0 ^ word;
        let second = self.1 ^ scrambled(first, 0x9e37_79b9_7f4a_7c15);
        let third = first ^ scrambled(second, 0xd1b5_4a32_d192_ed03);
        Key(third, second ^ scrambled(third, 0xa076_1d64_78bd_642f))
    }
}

/// A key in the making. A seed has room for two words, so the first is not stirred in until the second is.
struct Digest {
    key: Key,
    word_count: u64,
}

impl Hasher for Digest {
    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        match self.word_count {
            0 => self.key.1 ^= word,
            _ => self.key = self.key.stirred(word),
        }
        self.word_count += 1;
    }

    #[inline(always)]
    fn write_u8(&mut self, word: u8) {
        self.write_u64(word.into());
    }

    #[inline(always)]
    fn write_u16(&mut self, word: u16) {
        self.write_u64(word.into());
    }

    #[inline(always)]
    fn write_u32(&mut self, word: u32) {
        self.write_u64(word.into());
    }

    #[inline(always)]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.write_u64(u64::from_le_bytes(word)));
        // The leading 1 tells how many bytes are left, even if none is: a string does not write its length.
        self.write_u64(rest.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)));
    }

    fn finish(&self) -> u64 {
        self.key.hash()
    }
}
