//! The options of Wythoff's game that have a given nim value.
//!
//! With tolerance `r`, P-position number `n` is `(a, a + rn)`, where `a` is the integer part of `nα`, and
//! `α` the positive root of `α² + (r - 2)α = r` (Wythoff, Fraenkel). Both heaps rise with `n`, so bisection
//! finds those that a move can reach.

use std::cmp::Ordering;

use cgt_core::BigUint;
use cgt_core::arrange::Arrange;

use super::Wythoff;

/// The greatest number up to `most` that passes `test`, which 0 does and which holds up to some point.
fn last_passing(most: u64, test: impl Fn(u64) -> bool) -> u64 {
    let (mut low, mut high) = (0, most);
    while low < high {
        let middle = high - (high - low) / 2;
        if test(middle) { low = middle } else { high = middle - 1 }
    }
    low
}

impl Wythoff {
    /// How `heap` compares with the smaller heap of P-position number `n`.
    pub(super) fn compare_with_pair(self, heap: u64, n: u64) -> Ordering {
        let difference = BigUint::from(n) * self.tolerance;
        let is_past = |a: BigUint| &a * (&a + &difference) > (&a * 2u8 + &difference) * n;
        if is_past(heap.into()) {
            Ordering::Greater
        } else if is_past(BigUint::from(heap) + 1u8) {
            Ordering::Equal
        } else {
            Ordering::Less
        }
    }

    /// The P-positions that may be options: those with one of these heaps, or with nearly their difference.
    fn losses_nearby(self) -> Vec<[u64; 2]> {
        let ([smaller, larger], tolerance) = (self.sorted(), self.tolerance);
        let most = larger / tolerance;
        let with_heap = |heap: u64| {
            [0, tolerance].map(|step| {
                let fits = |n| {
                    heap.checked_sub(step * n).is_some_and(|a| self.compare_with_pair(a, n).is_ge())
                };
                last_passing(most, fits)
            })
        };
        let with_difference =
            [(larger - smaller) / tolerance, (larger - smaller).div_ceil(tolerance)];
        let numbers = [with_heap(smaller), with_heap(larger), with_difference].concat();
        let pair = |n: u64| {
            let a = last_passing(larger, |a| self.compare_with_pair(a, n).is_le());
            let b = a.checked_add(n.checked_mul(tolerance)?)?;
            self.compare_with_pair(a, n).is_eq().then_some([[a, b], [b, a]])
        };
        numbers.into_iter().filter_map(pair).flatten().collect()
    }

    /// The place of `heaps` in the order of the moves, if they are an option.
    fn place_of_option(self, heaps: [u64; 2]) -> Option<[u64; 3]> {
        match [self.heaps[0].checked_sub(heaps[0])?, self.heaps[1].checked_sub(heaps[1])?] {
            [0, 0] => None,
            [_, 0] => Some([0, heaps[0], 0]),
            [0, _] => Some([1, heaps[1], 0]),
            [first, second] => {
                (first.abs_diff(second) < self.tolerance).then_some([2, first, second])
            }
        }
    }

    /// They are in the order of the moves. It is `None` where they are better found one by one.
    pub(super) fn options_of_value(self, wanted: u64) -> Option<Vec<Wythoff>> {
        let [a, b] = self.heaps;
        // No nim value is greater than the number of tokens.
        let mut found = match wanted <= a.checked_add(b)? {
            false => Vec::new(),
            true if self.tolerance == 0 || a.min(b) == 0 => vec![[b ^ wanted, b], [a, a ^ wanted]],
            true if wanted == 0 => self.losses_nearby(),
            true => {
                let mut found = Vec::new();
                let mut visit =
                    |heaps, value| found.extend((u64::from(value) == wanted).then_some(heaps));
                // With a greater tolerance, the nim value of each option is seen at once.
                (self.tolerance < a.max(b)).then(|| self.by_table(&mut visit).ok())??;
                found
            }
        };
        found.retain(|&heaps| self.place_of_option(heaps).is_some());
        found.arrange_by_key(|&heaps| self.place_of_option(heaps));
        found.dedup();
        Some(found.into_iter().map(|heaps| Wythoff { heaps, ..self }).collect())
    }
}
