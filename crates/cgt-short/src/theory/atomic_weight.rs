//! Infinitesimals, and how many ups an all-small game is worth.

use cgt_core::Player;
use cgt_dyadic::Dyadic;
use num_bigint::BigUint;
use num_traits::Zero;

use crate::store::best_cut;
use crate::{Error, Value};

#[derive(Clone)]
struct Weighed {
    weight: Value,
    /// No nimber from this size on is a position of the game.
    remote: BigUint,
}

impl Value {
    /// Whether the value lies between all negative and all positive numbers.
    pub fn is_infinitesimal(self) -> bool {
        Player::BOTH.into_iter().all(|player| self.stop(player).is_zero())
    }

    /// Whether in each position of the canonical form either both players can move, or neither.
    pub fn is_all_small(self) -> bool {
        let known = |value: Value| match value.nus() {
            Some(nus) => Some(nus.number.is_zero()),
            None => (!value.is_infinitesimal()).then_some(false),
        };
        self.fold_guarded(known, |_, options| !options.concat().contains(&false))
    }

    /// The atomic weight: the game `w` for which this one is nearly `w` copies of up.
    ///
    /// # Errors
    /// Unless the value is [all-small](Value::is_all_small).
    ///
    /// # Example
    /// ```
    /// use cgt_short::Value;
    ///
    /// assert_eq!("{0|^^*}".parse::<Value>()?.atomic_weight()?, Value::from(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn atomic_weight(self) -> Result<Value, Error> {
        if !self.is_all_small() {
            return Err(Error::NotAllSmall);
        }
        let known = |value: Value| {
            let nus = value.nus()?;
            Some(Weighed {
                weight: Dyadic::from(nus.ups.clone()).into(),
                remote: &nus.nimber + 2u8,
            })
        };
        Ok(self.fold_guarded(known, weigh).weight)
    }
}

fn weigh(game: Value, options: [&[Weighed]; 2]) -> Weighed {
    let remote = options
        .iter()
        .copied()
        .flatten()
        .map(|option| &option.remote)
        .max()
        .cloned()
        .unwrap_or_default();
    let sides = Player::BOTH.map(|player| {
        let handicap = Value::from([-2, 2][player]);
        options[player].iter().map(|option| option.weight + handicap).collect::<Vec<_>>()
    });
    let weight = Value::of_sets(sides[0].clone(), sides[1].clone());
    if !weight.as_number().is_some_and(Dyadic::is_integer) {
        return Weighed { weight, remote };
    }
    // Of the integers that fit, the winner against a remote star gets the one they like best.
    let against_star = game.partial_cmp(&Value::nimber(remote.clone()));
    let winner = against_star.map(|order| if order.is_gt() { Player::Left } else { Player::Right });
    let integer = winner.and_then(|winner| {
        let cut = best_cut(&sides[-winner], -winner)?;
        let greatest_below =
            if cut.is_above { cut.stop.floor() } else { cut.stop.ceil() - Dyadic::ONE };
        Some(greatest_below + Dyadic::from([0, 1][winner]))
    });
    Weighed { weight: integer.unwrap_or_default().into(), remote }
}
