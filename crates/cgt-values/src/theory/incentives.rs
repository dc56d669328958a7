//! What a move gains: the incentives `g^L - g` and `g - g^R`, which are games, and which options are
//! worth playing.

use cgt_core::Player;
use cgt_core::arrange::Arrange;

use crate::Value;
use crate::engine::{Engine, Options};

impl Value {
    /// The greatest of the gains `g^L - g` and `g - g^R`: those that no other exceeds.
    ///
    /// ```
    /// use cgt_values::Value;
    ///
    /// assert_eq!(Value::up().incentives(), [Value::up() + Value::star()]);
    /// ```
    #[doc(alias = "Incentives")]
    pub fn incentives(self) -> Vec<Value> {
        greatest(Player::BOTH.into_iter().flat_map(|player| self.incentives_for(player)))
    }

    /// The greatest of the gains `g^L - g` for Left, or of `g - g^R` for Right.
    ///
    /// ```
    /// use cgt_values::{Player, Value};
    ///
    /// assert_eq!(Value::up().incentives_for(Player::Left), [Value::down()]);
    /// ```
    #[doc(alias = "LeftIncentives", alias = "RightIncentives")]
    pub fn incentives_for(self, player: Player) -> Vec<Value> {
        if self.nus().is_some_and(|nus| nus.is_star()) {
            self.check_size();
        }
        let gain = |option| if player == Player::Left { option - self } else { self - option };
        greatest(self.options(player).map(gain))
    }

    /// Whether a move to `option`, in a form of this value, is at least as good for `player` as some
    /// option of the canonical form.
    ///
    /// ```
    /// use cgt_values::{Player, Value};
    ///
    /// let game: Value = "{1,0|-1}".parse()?;
    /// assert!(game.is_sensible_option(Player::Left, Value::one()));
    /// assert!(!game.is_sensible_option(Player::Left, Value::ZERO));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "SensibleOptions")]
    pub fn is_sensible_option(self, player: Player, option: Value) -> bool {
        match self.star_parts() {
            Some(star) => Engine::with(|engine| engine.is_beyond_an_option(player, option, star)),
            None => self.options(player).any(|canonical| {
                if player == Player::Left { canonical <= option } else { option <= canonical }
            }),
        }
    }
}

/// The values that no other exceeds, in structural order.
fn greatest(values: impl IntoIterator<Item = Value>) -> Vec<Value> {
    let mut best: Options = values.into_iter().collect();
    Engine::with(|engine| engine.remove_dominated(Player::Left, &mut best));
    best.arrange_by(|a, b| a.structural_cmp(*b));
    best.into_vec()
}
