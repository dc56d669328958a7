//! Sets of cells or of tokens, in a fixed number of machine words.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

/// A set of numbers below `64 * N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Bits<const N: usize>(pub [u64; N]);

/// For each `k`, the numbers below 64 in which bit `k` is clear.
const WITHOUT_BIT: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

impl<const N: usize> Bits<N> {
    /// Each member plus `by`, if that is within the width. Inlined, it would double the code.
    #[inline(never)]
    fn shifted(&self, by: isize) -> Self {
        let (words, bits) = ((-by).div_euclid(64), (-by).rem_euclid(64));
        let word = |at: usize| self.0.get(at.wrapping_add_signed(words)).copied().unwrap_or(0);
        Bits(std::array::from_fn(|at| word(at) >> bits | word(at + 1) << 1 << (63 - bits)))
    }

    pub(crate) const EMPTY: Self = Bits([0; N]);
    pub(crate) const WIDTH: usize = 64 * N;

    /// The set in the first `N` words.
    #[inline(always)]
    pub(crate) fn of_words(words: &[u64]) -> Self {
        Bits(std::array::from_fn(|word| words[word]))
    }

    /// The numbers below `count`, which is from 1 to the width.
    #[inline(always)]
    pub(crate) fn below(count: usize) -> Self {
        (!Self::EMPTY).down(Self::WIDTH - count)
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    #[inline(always)]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a & b != 0)
    }

    #[inline(always)]
    pub(crate) fn includes(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| b & !a == 0)
    }

    #[inline(always)]
    pub(crate) fn has(&self, member: usize) -> bool {
        self.0[member / 64 % N] >> (member % 64) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, member: usize) {
        self.0[member / 64 % N] |= 1 << (member % 64);
    }

    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(crate) fn first(&self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    #[inline(always)]
    pub(crate) fn last(&self) -> Option<usize> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(64 * word + self.0[word].ilog2() as usize)
    }

    #[inline(always)]
    pub(crate) fn pop_first(&mut self) -> Option<usize> {
        let first = self.first()?;
        let word = &mut self.0[first / 64 % N];
        *word &= *word - 1;
        Some(first)
    }

    /// The members, least first.
    #[inline(always)]
    pub(crate) fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop_first())
    }

    /// Each member less `by`, which is below the width.
    #[inline(always)]
    pub(crate) fn down(self, by: usize) -> Self {
        if N == 1 {
            return Bits(self.0.map(|word| word >> by));
        }
        self.shifted(-by.cast_signed())
    }

    /// Each member plus `by`, which is below the width.
    #[inline(always)]
    pub(crate) fn up(self, by: usize) -> Self {
        if N == 1 {
            return Bits(self.0.map(|word| word << by));
        }
        self.shifted(by.cast_signed())
    }

    /// The numbers `n` for which `n + offset` is a member. Where that sum is out of range, the result
    /// is arbitrary.
    #[inline(always)]
    pub(crate) fn at(self, offset: i32) -> Self {
        match offset.unsigned_abs() as usize {
            _ if N == 1 => Bits(self.0.map(|word| word.rotate_right(offset.cast_unsigned()))),
            by if offset < 0 => self.up(by),
            by => self.down(by),
        }
    }

    /// The set with all that follows its members along runs of `links`, of which each joins a number to
    /// the next. Adding carries a member to the end of its run.
    #[inline(always)]
    pub(crate) fn along(mut self, links: &Self) -> Self {
        let mut carry = false;
        for (word, &links) in self.0.iter_mut().zip(&links.0) {
            let sum;
            (sum, carry) = links.carrying_add(*word & links, carry);
            *word |= sum ^ links;
        }
        self
    }

    /// The set read from its other end.
    #[inline(always)]
    pub(crate) fn reversed(self) -> Self {
        Bits(std::array::from_fn(|at| self.0[N - 1 - at].reverse_bits()))
    }

    /// The set with its blocks of `2^log` numbers in reverse order.
    #[inline(always)]
    pub(crate) fn blocks_reversed(self, log: u8) -> Self {
        let within = |word: u64| match log {
            3 => word.swap_bytes(),
            _ => (usize::from(log)..6).fold(word, |word, k| {
                (word & WITHOUT_BIT[k]) << (1 << k) | word >> (1 << k) & WITHOUT_BIT[k]
            }),
        };
        let flips = (N - 1) & usize::MAX << log.saturating_sub(6);
        Bits(std::array::from_fn(|at| within(self.0[at ^ flips])))
    }
}

impl<const N: usize> FromIterator<usize> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Bits(std::array::from_fn(|at| !self.0[at]))
    }
}

macro_rules! operators {
    ($($Trait:ident $method:ident $Assign:ident $assign:ident),*) => {$(
        impl<const N: usize> $Assign for Bits<N> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                self.0.iter_mut().zip(&other.0).for_each(|(a, b)| a.$assign(b));
            }
        }

        impl<const N: usize> $Trait for Bits<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                self.$assign(other);
                self
            }
        }
    )*};
}

operators!(
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    BitXor bitxor BitXorAssign bitxor_assign
);
