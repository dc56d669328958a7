//! Large nimbers and multiples of up, whose options are too many or too deep to go through.
//!
//! A nimber is *remote* for a game if it is greater than any in the game. All remote nimbers
//! compare with the game in the same way, so one of them can speak for the rest.

use cgt_core::{Player, limits};
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive};
use rustc_hash::FxHashSet;

use super::order::order_by_cuts;
use super::{Engine, Options};
use crate::Value;
use crate::cut::Key;
use crate::nus::{Nus, count_or_stop};

/// The parts of `value`, if it is a number plus a large nimber.
#[inline]
pub(super) fn star(value: Value) -> Option<&'static Nus> {
    if value.is_large() { value.nus().filter(|nus| nus.is_star()) } else { None }
}

/// The size of a nimber that is remote for all of `games`.
fn remote_size(games: &[Value]) -> BigUint {
    let mut seen: FxHashSet<_> = games.iter().copied().collect();
    let mut waiting = games.to_vec();
    let mut greatest = &BigUint::ZERO;
    while let Some(position) = waiting.pop() {
        limits::checkpoint();
        match position.nus() {
            Some(nus) => greatest = greatest.max(&nus.nimber),
            None => waiting.extend(
                Player::BOTH
                    .iter()
                    .flat_map(|&p| position.side(p))
                    .filter(|&&option| seen.insert(option)),
            ),
        }
    }
    // A multiple of up with `*n` leads to `*(n xor 1)`.
    greatest + 2u8
}

/// `0, 1, 2, ...` below `end`, for as long as the limit on positions allows.
fn sizes_below(end: BigUint) -> impl Iterator<Item = usize> {
    (0..end.to_usize().unwrap_or(usize::MAX)).inspect(|&size| limits::check_positions(size))
}

/// Enough options of `star` to tell whether `player` likes one of them at least as well as a game
/// that has these keys and these followers.
pub(super) fn telling_options(
    star: &'static Nus,
    followers: &[Value],
    keys: [Key; 2],
    player: Player,
) -> impl Iterator<Item = Value> + use<> {
    // All options but the number have the same cuts.
    let shared = Value::from_nus(star.with_nimber(1u8)).0.keys;
    let verdict = if player == Player::Left {
        order_by_cuts(&keys, &shared)
    } else {
        order_by_cuts(&shared, &keys)
    };
    let end = if verdict == Some(false) { BigUint::one() } else { remote_size(followers) + 1u8 };
    sizes_below(end.min(star.nimber.clone())).map(|size| Value::from_nus(star.with_nimber(size)))
}

impl Engine {
    /// The options of the large value `large` that are needed in `large + game`: those that gain
    /// `player` more than any move in `game` does.
    pub(super) fn undominated_in_sum(
        &mut self,
        large: Value,
        game: Value,
        player: Player,
    ) -> Options {
        let (less_game, less_large) = (self.negative(game), self.negative(large));
        let gains: Vec<_> =
            game.side(player).iter().map(|&option| self.add(option, less_game)).collect();
        let mut is_needed = |option: &Value| {
            let gain = self.add(*option, less_large);
            !gains.iter().any(|&other| self.le_for(player, gain, other))
        };
        let Some(star) = star(large) else {
            let needed: Options = large.side(player).iter().copied().filter(is_needed).collect();
            if let Some(deep) =
                needed.iter().filter(|option| option.is_large()).find_map(|option| option.nus())
            {
                limits::check_positions(count_or_stop(deep.ups.magnitude()));
            }
            return needed;
        };
        let remote = remote_size(&gains);
        let gaining = |gain: &BigUint| Value::from_nus(star.with_nimber(&star.nimber ^ gain));
        if remote >= star.nimber || is_needed(&gaining(&remote)) {
            return large.side(player).iter().copied().collect();
        }
        let gains =
            sizes_below(remote).map(BigUint::from).filter(|gain| &star.nimber ^ gain < star.nimber);
        gains.map(|gain| gaining(&gain)).filter(is_needed).collect()
    }
}
