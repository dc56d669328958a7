//! Between an expansion `u` and its canonical form, with no sum of games on the way.
//!
//! Let the last digit be positive, and at place `n > 1`; the other case is the mirror image. Then
//! Right's only option is `u + * - ^[n]`. Left's move to `u - ^<n>` is reversible unless that digit
//! is 1, and bypassing it wears away all the final positive digits. So Left's options are:
//!
//! - `u` cut off before its last digit if that is 1, and else before its final positive digits; or
//!   just 0, if that leaves no digit;
//! - if the last negative digit is at place `j`, then `u` cut off after it, plus `* + ^[j]`;
//! - if no digit is negative, the smaller nimbers that are neither dominated nor reversible.

use std::cmp::Ordering;

use cgt_core::{LimitReached, Player, limits};
use cgt_dyadic::Dyadic;
use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{One, ToPrimitive, Zero};
use rustc_hash::FxHashMap;

use super::Uptimal;
use crate::Value;
use crate::nus::{Nus, count_or_stop};

impl Uptimal {
    /// The game, in canonical form.
    ///
    /// # Errors
    /// If it has more positions than the [limit](limits::bounded).
    ///
    /// ```
    /// use cgt_values::Uptimal;
    ///
    /// assert_eq!("0.01".parse::<Uptimal>()?.to_value()?, "{0|v*}".parse::<cgt_values::Value>()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_value(&self) -> Result<Value, LimitReached> {
        limits::admit(self.least_positions())?;
        limits::bounded(|| self.build())
    }

    /// As [`to_value`](Self::to_value), with no limit of its own.
    pub(crate) fn build(&self) -> Value {
        limits::check_positions(count_or_stop(&self.least_positions().into()));
        Expansions::default().value(self)
    }

    /// The only option of one player takes 1 from the last digit, unless that counts ups.
    fn least_positions(&self) -> usize {
        self.digits
            .iter()
            .skip(1)
            .next_back()
            .map_or(0, |last| last.magnitude().to_usize().unwrap_or(usize::MAX))
    }

    /// `self + * + ^[length]` for Left, and `self + * - ^[length]` for Right.
    fn plus_up_sum_star(&self, player: Player, length: usize) -> Uptimal {
        let mut sum = self.clone();
        sum.nimber ^= BigUint::one();
        sum.digits.resize(length.max(sum.digits.len()), BigInt::ZERO);
        sum.digits[..length].iter_mut().for_each(|digit| *digit += [1, -1][player]);
        sum.trimmed()
    }

    /// Of an expansion with at least two digits.
    fn canonical_options(&self, player: Player) -> Vec<Uptimal> {
        let (digits, own) = (&self.digits, [Sign::Plus, Sign::Minus][player]);
        let last = &digits[digits.len() - 1];
        if last.sign() != own {
            return vec![self.plus_up_sum_star(player, digits.len())];
        }
        let nimber = |size: usize| Uptimal::new(self.number.clone(), size, [0]);
        let cut_off_after = |place: usize| {
            Uptimal::new(self.number.clone(), self.nimber.clone(), digits[..=place].to_vec())
        };
        let kept = if last.magnitude().is_one() {
            Some(digits.len() - 2)
        } else {
            digits.iter().rposition(|digit| digit.sign() != own)
        };
        let Some(shorter) = kept.map(cut_off_after) else { return vec![nimber(0)] };
        if let Some(place) = digits.iter().rposition(|digit| digit.sign() == -own) {
            return vec![shorter, cut_off_after(place).plus_up_sum_star(player, place + 1)];
        }
        let nimbers = if digits[0].is_zero() {
            count_or_stop(&self.nimber)
        } else {
            usize::from(shorter.partial_cmp(&nimber(0)).is_none())
        };
        limits::check_positions(nimbers);
        (0..nimbers).map(nimber).chain([shorter]).collect()
    }
}

/// What one question has found out, in both directions.
#[derive(Default)]
struct Expansions {
    values: FxHashMap<Uptimal, Value>,
    expansions: FxHashMap<Value, Option<Uptimal>>,
}

impl Expansions {
    fn value(&mut self, uptimal: &Uptimal) -> Value {
        let Uptimal { number, nimber, digits } = uptimal;
        if digits.len() < 2 {
            let ups = digits.first().cloned().unwrap_or_default();
            return Value::from_nus(Nus { number: number.clone(), ups, nimber: nimber.clone() });
        }
        limits::reserve(size_of_val(&digits[..]) as u64);
        if let Some(&known) = self.values.get(uptimal) {
            return known;
        }
        let [mut left, mut right] = Player::BOTH.map(|player| {
            let options = uptimal.canonical_options(player);
            options.iter().map(|option| limits::descend(|| self.value(option))).collect::<Vec<_>>()
        });
        let value = Value::from_canonical([&mut left, &mut right]);
        limits::before_growth::<(Uptimal, Value)>(self.values.len(), self.values.capacity());
        self.values.insert(uptimal.clone(), value);
        limits::check_positions(self.values.len());
        value
    }

    /// No expansion is longer than `longest`.
    fn expansion(&mut self, game: Value, longest: usize) -> Option<Uptimal> {
        if let Some(Nus { number, ups, nimber }) = game.nus() {
            return Some(Uptimal::new(number.clone(), nimber.clone(), [ups.clone()]));
        }
        if let Some(known) = self.expansions.get(&game) {
            return known.clone();
        }
        let [stop, other_stop]: [Dyadic; 2] = Player::BOTH.map(|player| game.stop(player));
        let found = Player::BOTH.into_iter().filter(|_| stop == other_stop).find_map(|owner| {
            let &[only] = game.side(-owner) else { return None };
            let option = limits::descend(|| self.expansion(only, longest))?;
            self.expansion_from_option(game, owner, &option, longest)
        });
        self.expansions.insert(game, found.clone());
        found
    }

    /// The expansion of `game`, if its last digit favours `owner`, whose opponent moves to `option`.
    /// The candidates get better for `owner` with their length, so it is doubled and then bisected.
    fn expansion_from_option(
        &mut self,
        game: Value,
        owner: Player,
        option: &Uptimal,
        longest: usize,
    ) -> Option<Uptimal> {
        let (mut lengths, mut stride) = (option.digits.len().max(2)..longest.saturating_add(1), 0);
        while !lengths.is_empty() {
            let length = lengths.start + stride.min(lengths.len() / 2);
            let candidate = option.plus_up_sum_star(owner, length);
            match self.value(&candidate).partial_cmp(&game)? {
                Ordering::Equal => return Some(candidate),
                order if order.is_lt() == (owner == Player::Left) => lengths.start = length + 1,
                _ => lengths.end = length,
            }
            stride = stride.saturating_mul(2) | 1;
        }
        None
    }
}

impl Value {
    /// The expansion of the value, if it is an uptimal.
    ///
    /// ```
    /// use cgt_values::Value;
    ///
    /// assert_eq!("{0|^<3>*3}".parse::<Value>()?.to_uptimal().unwrap().to_string(), "*2.112");
    /// assert_eq!(Value::tiny(Value::one()).to_uptimal(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "UptimalExpansion", alias = "IsUptimal", alias = "is_uptimal")]
    pub fn to_uptimal(self) -> Option<Uptimal> {
        if self.stop(Player::Left) != self.stop(Player::Right) {
            return None;
        }
        // Only days on which a position is no number plus ups plus a nimber can add a digit.
        let depth = self.fold_guarded(
            |position| position.is_nus().then_some(1),
            |_, options: [&[usize]; 2]| 1 + options.concat().iter().max().unwrap_or(&0),
        );
        Expansions::default().expansion(self, depth)
    }
}
