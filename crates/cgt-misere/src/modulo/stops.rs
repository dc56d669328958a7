//! Where a position lies among the numbers in *normal* play.
//!
//! Maintenance without the provisos is the definition of the normal-play order. So `G ≥ H` modulo
//! any universe needs `G ≥ H` in normal play, and the stops often show at once that it fails.

use cgt_core::Player;

/// Numbers are counted in steps of `1 / UNIT`. Their options are such numbers too, so comparing
/// with them alone is exact. Stops are at most the birthday, which is below 2^32.
const UNIT: i64 = 1 << 16;
const NO_MOVE: i64 = i64::MIN / 4;

/// For each player, the greatest handicap with which they win going first.
#[derive(Clone, Copy, Default)]
pub(super) struct Stops([i64; 2]);

impl Stops {
    pub(super) fn new(of_options: [impl Iterator<Item = Stops>; 2]) -> Stops {
        let mut best = [NO_MOVE; 2];
        for (player, options) in Player::BOTH.into_iter().zip(of_options) {
            best[player] = options.fold(NO_MOVE, |best, option| best.max(-option.0[-player] - 1));
        }
        let (low, high) = (best[Player::Left] + 1, -best[Player::Right] - 1);
        if low > high {
            return Stops(best);
        }
        let number = if high < 0 { -simplest(-high, -low) } else { simplest(low, high) };
        Stops([number - 1, -number - 1])
    }

    /// `false` proves that the game is not at least `other`.
    #[inline]
    pub(super) fn allow_at_least(self, other: Stops) -> bool {
        self.0[Player::Left] >= other.0[Player::Left]
            && self.0[Player::Right] <= other.0[Player::Right]
    }
}

/// The simplest number from `low` to `high`, where `high` is not negative.
fn simplest(low: i64, high: i64) -> i64 {
    let rounded_up = |step: i64| (low.max(0) + step - 1) & -step;
    (0..=UNIT.ilog2()).map(|places| rounded_up(UNIT >> places)).find(|&x| x <= high).unwrap_or(low)
}
