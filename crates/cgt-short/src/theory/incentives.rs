//! What a move gains.

use cgt_core::Player;

use crate::Value;
use crate::engine::{Engine, Options};

impl Value {
    /// The greatest of the gains `g^L - g` and `g - g^R`: those that no other exceeds.
    pub fn incentives(self) -> Vec<Value> {
        greatest(Player::BOTH.into_iter().flat_map(|player| self.incentives_for(player)))
    }

    /// The greatest of the gains `g^L - g` for Left, or of `g - g^R` for Right.
    pub fn incentives_for(self, player: Player) -> Vec<Value> {
        if self.nus().is_some_and(|nus| nus.is_star()) {
            self.check_size();
        }
        let gain = |option| if player == Player::Left { option - self } else { self - option };
        greatest(self.options(player).map(gain))
    }
}

/// The values that no other exceeds, in structural order.
fn greatest(values: impl IntoIterator<Item = Value>) -> Vec<Value> {
    let mut best: Options = values.into_iter().collect();
    Engine::with(|engine| engine.remove_dominated(Player::Left, &mut best));
    best.sort_by(|a, b| a.structural_cmp(*b));
    best.into_vec()
}
