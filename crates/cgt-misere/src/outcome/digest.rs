//! What the search knows of a sum without building it.
//!
//! Each part has a random key of 128 bits, and that of a sum is the total of its parts': Zobrist hashing.
//! Two sums may share a key by chance, and nothing checks for that.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Neg;

/// In two words, since a `u128` would pad each entry of a table.
pub(super) type Key = [u64; 2];

#[derive(Clone, Copy, Default)]
pub(super) struct Digest {
    /// The key of the sum, and that of its negative.
    keys: [Key; 2],
    /// About how many moves the two players have. It only orders the search, so it may wrap.
    pub moves: u64,
}

impl Digest {
    /// That of a part whose `number` no other has.
    pub(super) fn of_part(number: usize, moves: u64) -> Digest {
        let word =
            |salt: u8| BuildHasherDefault::<DefaultHasher>::default().hash_one((number, salt));
        Digest { keys: [[word(0), word(1)], [word(2), word(3)]], moves }
    }

    #[inline]
    pub(super) fn key(self) -> Key {
        self.keys[0]
    }

    #[inline]
    fn combined(self, other: Digest, combine: impl Fn(u64, u64) -> u64) -> Digest {
        let word = |sign: usize, at: usize| combine(self.keys[sign][at], other.keys[sign][at]);
        Digest {
            keys: [[word(0, 0), word(0, 1)], [word(1, 0), word(1, 1)]],
            moves: combine(self.moves, other.moves),
        }
    }

    #[inline]
    pub(super) fn with(self, other: Digest) -> Digest {
        self.combined(other, u64::wrapping_add)
    }

    #[inline]
    pub(super) fn with_copies(self, other: Digest, copies: u32) -> Digest {
        self.combined(other, |own, each| own.wrapping_add(each.wrapping_mul(copies.into())))
    }

    #[inline]
    pub(super) fn without(self, other: Digest) -> Digest {
        self.combined(other, u64::wrapping_sub)
    }
}

impl Neg for Digest {
    type Output = Digest;

    #[inline]
    fn neg(self) -> Digest {
        Digest { keys: [self.keys[1], self.keys[0]], ..self }
    }
}
