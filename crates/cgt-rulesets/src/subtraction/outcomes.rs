//! Who wins one heap of a partizan subtraction game.
//!
//! If no move takes more than `m` tokens, the outcome of a heap follows from those of the `m` heaps
//! below it: its *window*. There are finitely many windows, so one comes again, and from there on
//! the outcomes repeat. Brent's method finds such a repeat while it keeps only two windows.

use cgt_core::{BigUint, Outcome, Player, limits};
use num_integer::Integer;

/// A longer window would take too much memory, and the search is left to try.
const LONGEST_WINDOW: usize = 1 << 26;
/// The odd base of the rolling hash, which spares most comparisons of windows.
const BASE: u64 = 0x9e37_79b9_7f4a_7c15;

/// The outcome of a heap, unless its moves are so large that a search is the cheaper way.
pub(super) fn of_heap(sets: [&[u64]; 2], size: &BigUint, is_misere: bool) -> Option<Outcome> {
    let bound = u64::try_from(size).unwrap_or(u64::MAX);
    let amounts = |player: Player| sets[player].iter().copied().take_while(|&taken| taken <= bound);
    // Tokens go in whole multiples of this unit, so it may count as one token.
    let unit =
        Player::BOTH.into_iter().flat_map(amounts).fold(0, |unit, taken| taken.gcd(&unit)).max(1);
    let [left, right] = Player::BOTH.map(|player| {
        amounts(player).map(|taken| usize::try_from(taken / unit).ok()).collect::<Option<Vec<_>>>()
    });
    let (sets, size) = ([left?, right?], size / unit);
    let window = sets.iter().flatten().copied().max().unwrap_or(1);
    let last = u64::try_from(&size).unwrap_or(u64::MAX);
    if window > LONGEST_WINDOW || positions_at_most(&sets, last) < last.min(window as u64) {
        return None;
    }

    let mut heaps = Heaps::new(sets, window, is_misere);
    // Below `window` some moves do not fit, so windows are only compared from there on.
    heaps.advance(last.min(window as u64));
    let (mut earlier, mut stride) = (heaps.clone(), window as u64);
    while heaps.size < last {
        heaps.advance(1);
        let distance = heaps.size - earlier.size;
        if heaps.hash == earlier.hash && heaps.window().eq(earlier.window()) {
            heaps.advance(u64::try_from((size - heaps.size) % distance).ok()?);
            break;
        }
        if distance == stride {
            (earlier, stride) = (heaps.clone(), 2 * stride);
        }
    }
    Some(Outcome::from_wins_first(|player| heaps.wins_first(player)))
}

/// A bound on how many heaps play can reach, by how often each amount can be taken.
fn positions_at_most(sets: &[Vec<usize>; 2], size: u64) -> u64 {
    let choices = sets.iter().flatten().map(|&taken| (size / taken as u64).saturating_add(1));
    choices.fold(1, u64::saturating_mul)
}

/// A heap that grows token by token, and its window.
#[derive(Clone)]
struct Heaps {
    sets: [Vec<usize>; 2],
    is_misere: bool,
    size: u64,
    /// For each of the last heaps, a bit for each player who wins by moving to it. A heap of
    /// negative size has none. It is a ring, whose length is a power of two.
    ring: Vec<u8>,
    /// Where in the ring the heap of `size` tokens goes.
    head: usize,
    window: usize,
    hash: u64,
    /// `BASE` to the power `window`: the weight in the hash of the heap that leaves the window.
    oldest_weight: u64,
}

impl Heaps {
    fn new(sets: [Vec<usize>; 2], window: usize, is_misere: bool) -> Heaps {
        limits::reserve(6 * window as u64);
        let ring = vec![0; window.next_power_of_two()];
        let oldest_weight = (0..window).fold(1, |weight: u64, _| weight.wrapping_mul(BASE));
        Heaps { sets, is_misere, size: 0, ring, head: 0, window, hash: 0, oldest_weight }
    }

    fn after_taking(&self, taken: usize) -> u8 {
        self.ring[self.head.wrapping_sub(taken) & (self.ring.len() - 1)]
    }

    fn window(&self) -> impl Iterator<Item = u8> {
        (1..=self.window).map(|taken| self.after_taking(taken))
    }

    fn wins_first(&self, player: Player) -> bool {
        let set = &self.sets[player];
        let is_stuck = set.first().is_none_or(|&least| least as u64 > self.size);
        self.is_misere && is_stuck
            || set.iter().any(|&taken| self.after_taking(taken) & [1, 2][player] != 0)
    }

    fn advance(&mut self, tokens: u64) {
        for _ in 0..tokens {
            limits::checkpoint();
            let [left, right] = Player::BOTH.map(|player| u8::from(!self.wins_first(player)));
            let bits = right | left << 1;
            let leaving = self.oldest_weight.wrapping_mul(self.after_taking(self.window).into());
            self.hash =
                self.hash.wrapping_mul(BASE).wrapping_add(bits.into()).wrapping_sub(leaving);
            self.ring[self.head] = bits;
            self.head = (self.head + 1) & (self.ring.len() - 1);
            self.size += 1;
        }
    }
}
