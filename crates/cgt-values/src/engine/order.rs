//! `g <= h`, unless some `g^L >= h` or some `h^R <= g`. The cuts settle most cases at once.

use cgt_core::Player::{self, Left, Right};
use cgt_core::limits;

use super::cache::ANSWER;
use super::{Engine, pair};
use crate::Value;

/// What the Left and Right cuts of two games say of `g <= h`.
#[inline]
pub(super) fn order_by_cuts<C: PartialOrd>(g: &[C; 2], h: &[C; 2]) -> Option<bool> {
    if g[0] > h[0] || g[1] > h[1] { Some(false) } else { (g[0] < h[1]).then_some(true) }
}

impl Value {
    /// Whether its keys say all that its cuts would, and its options are at hand.
    #[inline]
    fn has_small_form(self) -> bool {
        !self.is_large() && self.0.keys[0].is_exact() && self.0.keys[1].is_exact()
    }
}

impl Engine {
    /// Whether `g <= h`.
    #[inline]
    pub fn le(&mut self, g: Value, h: Value) -> bool {
        order_by_cuts(&g.0.keys, &h.0.keys).unwrap_or_else(|| g == h || self.cached_le(g, h))
    }

    /// Whether `player` likes `h` at least as well as `g`.
    #[inline]
    pub(super) fn le_for(&mut self, player: Player, g: Value, h: Value) -> bool {
        if player == Left { self.le(g, h) } else { self.le(h, g) }
    }

    /// Starts to fetch what [`le_for`](Self::le_for) may look up.
    #[inline]
    pub(super) fn prefetch_le(&self, player: Player, g: Value, h: Value) {
        let (g, h) = if player == Left { (g, h) } else { (h, g) };
        self.order.prefetch(pair(g.0.id, h.0.id));
    }

    fn cached_le(&mut self, g: Value, h: Value) -> bool {
        let key = pair(g.0.id, h.0.id);
        match self.order.get(key) {
            Some(entry) => entry & ANSWER != 0,
            None => self.new_le(key, g, h),
        }
    }

    #[inline(never)]
    fn new_le(&mut self, key: u64, g: Value, h: Value) -> bool {
        let answer = if g.has_small_form() && h.has_small_form() {
            limits::descend(|| self.le_by_options(g, g.side(Left), h, h.side(Right)))
        } else {
            limits::descend(|| self.le_with_large_form(g, h))
        };
        self.order.put(if answer { key | ANSWER } else { key });
        answer
    }

    #[inline]
    fn le_by_options(&mut self, g: Value, g_left: &[Value], h: Value, h_right: &[Value]) -> bool {
        g_left.iter().for_each(|&option| self.prefetch_le(Left, h, option));
        h_right.iter().for_each(|&option| self.prefetch_le(Left, option, g));
        // The best options come first, as the likeliest to refute.
        !g_left.iter().rev().any(|&option| self.le(h, option))
            && !h_right.iter().any(|&option| self.le(option, g))
    }

    fn le_with_large_form(&mut self, g: Value, h: Value) -> bool {
        if let (Some(g), Some(h)) = (g.nus(), h.nus()) {
            return g.is_at_most(h);
        }
        let cuts = |value: Value| Player::BOTH.map(|player| value.cut(player));
        if !g.0.keys.iter().all(|key| key.is_exact())
            && let Some(answer) = order_by_cuts(&cuts(g), &cuts(h))
        {
            return answer;
        }
        match (g.star_parts().filter(|_| g.is_large()), h.star_parts().filter(|_| h.is_large())) {
            (Some(star), _) => self.nimbers_le(star.without_nimber(), h).contains(&star.nimber),
            (_, Some(star)) => self.nimbers_le(g, star.without_nimber()).contains(&star.nimber),
            _ => self.le_by_options(g, g.side(Left), h, h.side(Right)),
        }
    }
}
