//! The method of rare values (*Winning Ways*), for finite codes that leave two heaps at
//! the most.
//!
//! A mask sorts values into *common* ones, which have an odd number of its bits, and *rare* ones.
//! Two common values add up to a rare one. So once the few splits that leave a rare heap are listed,
//! each common value is known to be an option or not, and the least that is not is nearly always the
//! answer. It remains to find one split for each rare value below it. Any mask gives right answers.

use cgt_core::limits;

use super::bound_of;
use crate::{HeapCode, small};

/// Where more than one heap in so many is rare, listing their splits costs more than it saves.
const HEAPS_PER_RARE_HEAP: usize = 32;
/// So many splits are compared with a value at once, in vector registers.
const LANES: usize = 32;
/// Listing one split takes about as long as comparing so many.
const COMPARED_PER_LISTED: usize = 8;
/// Starting a search takes about as long as listing so many splits.
const LISTED_PER_SEARCH: usize = 32;
/// The work is stopped between runs of so many splits.
const RUN: usize = 2048;

/// What sorts heaps into common and rare.
#[derive(Clone, Copy, Debug)]
struct Mask {
    bits: u32,
    /// Whether the parity of the heap, less what a split takes, counts as one more bit. That needs
    /// all splits to take numbers of one parity.
    counts_parity: bool,
}

/// What is known of the splits of some number of tokens into two unequal heaps.
#[derive(Clone, Debug)]
struct Remainder {
    /// Which values have been found. All the common ones have.
    found: Vec<bool>,
    /// The splits whose smaller heap is less than this have all been listed.
    listed: usize,
}

#[derive(Clone, Debug)]
pub(super) struct RareValues {
    /// How many tokens a move can take that leaves two unequal heaps, rising.
    takes: Vec<usize>,
    /// With none, no value is common and no heap is listed.
    mask: Option<Mask>,
    /// Each rare heap, with its value.
    rare: Vec<(u32, u32)>,
    /// The low bits of the values.
    forward: Vec<u16>,
    /// The same from its end, so that both heaps of a split are read in one direction.
    backward: Vec<u16>,
    /// By their tokens modulo the length, which is a power of 2. Several heaps share each.
    remainders: Vec<Remainder>,
    is_option: Vec<bool>,
}

impl RareValues {
    pub(super) fn suits(code: &HeapCode) -> bool {
        code.is_finite()
            && code.digits().all(|digit| !digit.may_leave_three())
            && code.digits().any(|digit| digit.splits_unevenly())
    }

    /// With the best mask for these values, and room for as many again.
    pub(super) fn new(code: &HeapCode, values: &[u32]) -> RareValues {
        let (size, bound) = (values.len(), bound_of(values));
        let room = (2 * size).max(64);
        let splitting = code.fixed_digits().iter().filter(|(_, digit)| digit.splits_unevenly());
        let takes: Vec<_> = splitting.map(|&(taken, _)| taken).collect();
        let ring = (takes[takes.len() - 1] - takes[0] + 1).min(room).next_power_of_two();
        limits::reserve(4 * room as u64 + (ring as u64 + 16) * bound as u64);
        let mut this = RareValues {
            mask: best_mask(values, bound, &takes),
            takes,
            rare: Vec::new(),
            forward: Vec::with_capacity(room),
            backward: vec![0; room],
            remainders: vec![Remainder { found: vec![false; bound], listed: 1 }; ring],
            is_option: vec![false; bound],
        };
        values.iter().for_each(|&value| this.record(value));
        let newest = size.saturating_sub(this.takes[0]);
        (newest.saturating_sub(ring)..newest).for_each(|tokens| this.open(tokens, values));
        this
    }

    /// Whether it has room for the next heap, and for the last value.
    pub(super) fn is_fit_for(&self, values: &[u32]) -> bool {
        values.len() < self.backward.len()
            && (values[values.len() - 1] as usize) < self.is_option.len()
    }

    /// The value of the heap after those in `values`.
    pub(super) fn next_value(&mut self, code: &HeapCode, values: &[u32]) -> u32 {
        let size = values.len();
        if let Some(tokens) = size.checked_sub(self.takes[0]) {
            self.open(tokens, values);
        }
        self.is_option.fill(false);
        for &(taken, digit) in code.fixed_digits().iter().take_while(|(taken, _)| *taken <= size) {
            limits::checkpoint();
            let tokens = size - taken;
            if digit.allows(tokens.min(1)) {
                self.is_option[values[tokens] as usize] = true;
            }
            self.is_option[0] |= digit.halves() && tokens > 0 && tokens.is_multiple_of(2);
            if digit.splits_unevenly() {
                let found = &self.remainders[self.slot(tokens)].found;
                self.is_option.iter_mut().zip(found).for_each(|(is, found)| *is |= found);
            }
        }
        let mut value = 0;
        loop {
            let rest = &self.is_option[value as usize..];
            value += small(rest.iter().position(|&is| !is).unwrap_or(rest.len()));
            let is_beyond = value as usize == self.is_option.len();
            if is_beyond || self.is_common(size, value) || !self.search(value, values) {
                self.record(value);
                return value;
            }
            value += 1;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        4 * self.backward.len() + self.remainders.len() * self.is_option.len()
    }

    #[inline]
    fn is_common(&self, heap: usize, value: u32) -> bool {
        self.mask.is_some_and(|mask| {
            let is_odd = mask.counts_parity && (heap + self.takes[0]) % 2 == 1;
            ((value & mask.bits).count_ones() % 2 == 1) != is_odd
        })
    }

    fn slot(&self, tokens: usize) -> usize {
        tokens & (self.remainders.len() - 1)
    }

    #[inline(always)]
    fn record(&mut self, value: u32) {
        let (heap, room) = (self.forward.len(), self.backward.len());
        if heap > 0 && self.mask.is_some() && !self.is_common(heap, value) {
            self.rare.push((small(heap), value));
        }
        self.forward.push(low_bits(value));
        self.backward[room - 1 - heap] = low_bits(value);
    }

    /// Starts on the splits of `tokens`, with those that leave a rare heap.
    fn open(&mut self, tokens: usize, values: &[u32]) {
        let slot = self.slot(tokens);
        let Remainder { found, listed } = &mut self.remainders[slot];
        let found = &mut found[..];
        found.fill(false);
        *listed = 1;
        let below = |size| self.rare.partition_point(|&(heap, _)| (heap as usize) < size);
        let (smaller, larger) = (below(tokens.div_ceil(2)), below(tokens / 2 + 1));
        let runs = self.rare[..smaller].chunks(RUN);
        for run in runs.chain(self.rare[larger..below(tokens).max(larger)].chunks(RUN)) {
            limits::checkpoint();
            for &(heap, value) in run {
                found[(value ^ values[tokens - heap as usize]) as usize] = true;
            }
        }
    }

    /// Whether a move from the next heap to two unequal ones has this value.
    ///
    /// Each search is followed by as much plain listing, which finds many values at once. So the
    /// work is within a small factor of the better of the two.
    fn search(&mut self, value: u32, values: &[u32]) -> bool {
        let size = values.len();
        let takes = &self.takes[..self.takes.partition_point(|&taken| taken <= size)];
        let remainder = |taken: usize| &self.remainders[self.slot(size - taken)];
        if takes.iter().any(|&taken| remainder(taken).found[value as usize]) {
            return true;
        }
        // The remainders take turns, since a value that one lacks may be frequent in another.
        let (mut skipped, mut length, mut compared) = (0, 4 * LANES, 0);
        let tokens = 'search: loop {
            let before = compared;
            for &taken in takes {
                limits::checkpoint();
                let (tokens, first) = (size - taken, remainder(taken).listed + skipped);
                let end = tokens.div_ceil(2).min(first + length);
                if first < end {
                    let place = self.find(value, tokens, first..end, values);
                    compared += place.unwrap_or(end) - first;
                    if place.is_some() {
                        break 'search tokens;
                    }
                }
            }
            if compared == before {
                return false;
            }
            skipped += length;
            length = RUN.min(2 * length);
        };
        let slot = self.slot(tokens);
        self.remainders[slot].found[value as usize] = true;
        self.list(size - self.takes[0], LISTED_PER_SEARCH + compared / COMPARED_PER_LISTED, values);
        true
    }

    /// One of the `smaller` heaps that gives a split of `tokens` with this value.
    fn find(
        &self,
        value: u32,
        tokens: usize,
        smaller: std::ops::Range<usize>,
        values: &[u32],
    ) -> Option<usize> {
        let is_it = |&heap: &usize| values[heap] ^ values[tokens - heap] == value;
        let mirrored = self.backward.len() - 1 - (tokens - smaller.start);
        let (blocks, rest) = self.forward[smaller.clone()].as_chunks::<LANES>();
        let (partners, _) = self.backward[mirrored..].as_chunks::<LANES>();
        let wanted = low_bits(value);
        for (index, (block, partner)) in blocks.iter().zip(partners).enumerate() {
            if (0..LANES).fold(false, |any, lane| any | (block[lane] ^ partner[lane] == wanted)) {
                let first = smaller.start + index * LANES;
                if self.is_option.len() <= 1 << u16::BITS
                    || (first..first + LANES).any(|h| is_it(&h))
                {
                    return Some(first);
                }
            }
        }
        (smaller.end - rest.len()..smaller.end).find(is_it)
    }

    /// Lists `count` more splits of `tokens`.
    fn list(&mut self, tokens: usize, count: usize, values: &[u32]) {
        let slot = self.slot(tokens);
        let Remainder { found, listed } = &mut self.remainders[slot];
        let (found, end) = (&mut found[..], tokens.div_ceil(2).min(*listed + count));
        if *listed < end {
            let larger = values[..=tokens - *listed].iter().rev();
            for (a, b) in values[*listed..end].iter().zip(larger) {
                found[(a ^ b) as usize] = true;
            }
            *listed = end;
        }
    }
}

fn low_bits(value: u32) -> u16 {
    (value & 0xffff) as u16
}

/// The mask with the fewest rare heaps, if they are few enough.
fn best_mask(values: &[u32], bound: usize, takes: &[usize]) -> Option<Mask> {
    // The Walsh-Hadamard transform of the counts gives, for each mask, rare less common heaps.
    let mut excess = vec![0_i64; 2 * bound];
    for (heap, &value) in values.iter().enumerate().skip(1) {
        excess[(heap + takes[0]) % 2 * bound + value as usize] += 1;
    }
    for half in (0..=bound.ilog2()).map(|bit| 1 << bit) {
        for block in excess.chunks_exact_mut(2 * half) {
            limits::checkpoint();
            let (without, with) = block.split_at_mut(half);
            without.iter_mut().zip(with).for_each(|(a, b)| (*a, *b) = (*a + *b, *a - *b));
        }
    }
    let has_one_parity = takes.iter().all(|taken| taken % 2 == takes[0] % 2);
    let best = (0..bound << u32::from(has_one_parity)).min_by_key(|&mask| excess[mask])?;
    let rare = usize::try_from((excess[0] + excess[best]) / 2).ok()?;
    (rare * HEAPS_PER_RARE_HEAP < values.len())
        .then(|| Mask { bits: small(best % bound), counts_parity: best >= bound })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mex::mex;

    /// No game in reach has values past 16 bits, but the method takes any table.
    #[test]
    fn values_that_agree_in_their_low_bits_are_told_apart() {
        let code: HeapCode = "4!.0".parse().unwrap();
        let mut values: Vec<u32> = (0..300).map(|heap| heap * heap % 4).collect();
        values[150..].iter_mut().for_each(|value| *value |= 1 << 16);
        for _ in 0..50 {
            let size = values.len();
            let expected =
                mex((1..size.div_ceil(2)).map(|heap| values[heap] ^ values[size - heap]));
            assert_eq!(RareValues::new(&code, &values).next_value(&code, &values), expected);
            values.push(expected);
        }
    }
}
