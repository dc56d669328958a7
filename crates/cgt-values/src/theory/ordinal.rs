//! Ordinal sums, their inverse, and the powers that come from them.
//!
//! In `base:branch` a move in the base removes the branch. Its value depends on the values of the
//! options of the base, but only on the value of the branch (the colon principle).

use cgt_core::arrange::Arranged;
use cgt_core::{Form, Player, limits};
use cgt_dyadic::Dyadic;
use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::Zero;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::nus::count_or_stop;
use crate::{Error, Value};

/// The values of each player's options in the base of an ordinal sum.
struct Base([Vec<Value>; 2]);

impl Base {
    fn of_form(form: Form) -> Base {
        Base(Value::of_options(form))
    }

    fn of_value(value: Value) -> Base {
        if value.star_parts().is_some() {
            value.check_size();
        }
        Base(Player::BOTH.map(|player| value.options(player).collect()))
    }

    fn with_options(&self, [left, right]: [&[Value]; 2]) -> Value {
        Value::of_sets(
            self.0[0].iter().chain(left).copied(),
            self.0[1].iter().chain(right).copied(),
        )
    }

    /// The sizes of its options in ascending order, if they are the same nimbers for both players.
    fn nimbers(&self) -> Option<Vec<&'static BigUint>> {
        let sizes = |side: &Vec<Value>| {
            side.iter().map(|option| option.as_nimber()).collect::<Option<Vec<_>>>()
        };
        let [left, right] = self
            .0
            .each_ref()
            .map(|side| Some(sizes(side)?.into_iter().arranged().dedup().collect_vec()));
        left.filter(|left| Some(left) == right.as_ref())
    }

    /// `x - n`, if the base is the integer `n` and `x` lies beyond it. Then `n:(x - n)` is `x`.
    fn beyond_integer(&self, x: &Dyadic) -> Option<Dyadic> {
        let owner = if *x < Dyadic::ZERO { Player::Right } else { Player::Left };
        let ([option], []) = (&self.0[owner][..], &self.0[-owner][..]) else { return None };
        let step = Dyadic::from([1, -1][owner]);
        let option = option.as_number().filter(|n| n.is_integer() && *n * &step >= Dyadic::ZERO)?;
        (x.abs() >= option.abs() + Dyadic::ONE).then(|| x - option - step)
    }

    fn ordinal_sum(&self, branch: Value) -> Value {
        if self.0.iter().all(Vec::is_empty) {
            return branch;
        }
        let nimbers = self.nimbers();
        // The sums with 0, 1, 2, ... and with 0, -1, -2, ..., so that no integer need be stored.
        let mut with_integers = [(); 2].map(|()| vec![self.with_options([&[], &[]])]);
        let known = |position: Value| {
            if let (Some(taken), Some(size)) = (&nimbers, position.as_nimber()) {
                // By the mex rule, the sums with 0, *, *2, ... are the nimbers that the base lacks.
                let skip = |size: BigUint, taken: &&BigUint| {
                    if **taken <= size { size + 1u8 } else { size }
                };
                return Some(Value::nimber(taken.iter().fold(size.clone(), skip)));
            }
            position.check_birthday();
            let integer = position.as_number().filter(|number| number.is_integer())?;
            let owner = if *integer < Dyadic::ZERO { Player::Right } else { Player::Left };
            let (sums, size) =
                (&mut with_integers[owner], count_or_stop(integer.numerator().magnitude()));
            while sums.len() <= size {
                limits::checkpoint();
                let last = &sums[sums.len() - 1..];
                sums.push(
                    self.with_options(Player::BOTH.map(|p| if p == owner { last } else { &[] })),
                );
            }
            Some(sums[size])
        };
        branch.fold_guarded(known, |_, options| self.with_options(options))
    }
}

/// For positions of a game, the branches with which they are ordinal sums on one base.
struct Subordinates {
    base: Base,
    /// No option of the base is such a sum.
    options_of_base: FxHashSet<Value>,
    known: FxHashMap<Value, Option<Value>>,
}

impl Subordinates {
    /// The options that are no such sums must come from the base.
    fn of(&mut self, game: Value) -> Option<Value> {
        if self.options_of_base.contains(&game) {
            return None;
        }
        if let Some(&known) = self.known.get(&game) {
            return known;
        }
        if let Some(branch) = game.as_number().and_then(|number| self.base.beyond_integer(number)) {
            return Some(branch.into());
        }
        game.check_birthday();
        let [left, right]: [(Vec<_>, Vec<_>); 2] = Player::BOTH.map(|player| {
            let with_branch = |option| Some((option, limits::descend(|| self.of(option))?));
            game.options(player).filter_map(with_branch).unzip()
        });
        let is_sum = self.base.with_options([&left.0, &right.0]) == game;
        *self.known.entry(game).or_insert(is_sum.then(|| Value::of_sets(left.1, right.1)))
    }
}

impl Value {
    /// Counts the positions of a number plus ups plus a nimber against the limit.
    fn check_birthday(self) {
        if self.is_nus() {
            limits::check_positions(count_or_stop(&self.birthday()));
        }
    }

    /// The value of the ordinal sum `base:branch`. It depends on the form of the base, but only on
    /// the value of the branch.
    ///
    /// # Panics
    /// Outside a [scope](limits), if a number, nimber or multiple of up in the branch is born after
    /// day 2^32. Within one, its birthday counts against the limit on positions.
    ///
    /// # Example
    ///
    /// ```
    /// use cgt_values::{Form, Value};
    ///
    /// assert_eq!(Value::ordinal_sum(Form::star(), Value::one()), Value::up() + Value::star());
    /// ```
    #[doc(alias = "OrdinalSum", alias = "colon")]
    pub fn ordinal_sum(base: Form, branch: Value) -> Value {
        Base::of_form(base).ordinal_sum(branch)
    }

    /// The `h` for which `base:h` equals this value.
    ///
    /// # Errors
    /// If there is none, or the value has more positions than the [limit](limits::bounded).
    ///
    /// # Example
    ///
    /// ```
    /// use cgt_values::{Form, Value};
    ///
    /// assert_eq!(Value::number(3, 3).subordinate(Form::one())?, Value::number(-3, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "Subordinate")]
    pub fn subordinate(self, base: Form) -> Result<Value, Error> {
        limits::bounded(|| {
            let base = Base::of_form(base);
            let options_of_base = base.0.concat().into_iter().collect();
            let mut subordinates =
                Subordinates { base, options_of_base, known: FxHashMap::default() };
            subordinates.of(self).ok_or_else(crate::refusals::no_subordinate)
        })?
    }

    /// `g:h`, where `g` is the canonical form and `1:h` is `x`; or 0 if `x` is 0. For a whole `x`
    /// and a positive `g = {0|h}`, it is the sum of the first `x` [powers](Value::game_pow) of `g`.
    ///
    /// # Errors
    /// If `x` is negative, or there are more positions than the [limit](limits::bounded).
    ///
    /// # Example
    ///
    /// ```
    /// use cgt_values::Value;
    ///
    /// assert_eq!(Value::up().pow_to(&3.into())?.to_string(), "^[3]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "PowTo")]
    pub fn pow_to(self, x: &Dyadic) -> Result<Value, Error> {
        if *x <= Dyadic::ZERO {
            return if x.is_zero() {
                Ok(Value::ZERO)
            } else {
                Err(crate::refusals::exponent_below(0))
            };
        }
        let branch = Value::from(x.clone()).subordinate(Form::one())?;
        Ok(limits::bounded(|| Base::of_value(self).ordinal_sum(branch))?)
    }

    /// The `x`-th power of a game whose canonical form is `{0|h}`: it is `{0 | h - g}`, where `g` is
    /// [`pow_to`](Value::pow_to) of `x - 1`.
    ///
    /// # Errors
    /// If the game has another form, `x` is less than 1, or there are more positions than the
    /// [limit](limits::bounded).
    ///
    /// # Example
    ///
    /// ```
    /// use cgt_values::Value;
    ///
    /// assert_eq!(Value::up().game_pow(&2.into())?.to_string(), "^<2>");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "Pow")]
    pub fn game_pow(self, x: &Dyadic) -> Result<Value, Error> {
        let [left, right] = Player::BOTH.map(|player| self.options(player).exactly_one().ok());
        let reply =
            right.filter(|_| left == Some(Value::ZERO)).ok_or_else(crate::refusals::no_powers)?;
        if *x < Dyadic::ONE {
            return Err(crate::refusals::exponent_below(1));
        }
        let lower_powers = self.pow_to(&(x - Dyadic::ONE))?;
        Ok(limits::bounded(|| Value::of_sets([Value::ZERO], [reply - lower_powers]))?)
    }
}
