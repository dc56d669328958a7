//! The day on which a value is born, and all that are born by a day.
//!
//! On day 0 only 0 is born, and on each later day the games whose options were all born before it.
//! The birthday and the stop count both measure the size of a canonical form.

use cgt_core::arrange::Arranged;
use cgt_core::{LimitReached, limits};
use cgt_dyadic::Dyadic;
use itertools::{Itertools, iproduct};
use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};

use crate::Value;

/// The 1474 values of this day have far too many antichains to go through.
const LAST_LISTABLE_DAY: usize = 3;

impl Value {
    /// The length of the longest line of play in the canonical form.
    ///
    /// ```
    /// use cgt_values::Value;
    ///
    /// assert_eq!(Value::up().birthday(), 2u8.into());
    /// ```
    #[doc(alias = "Birthday")]
    pub fn birthday(self) -> BigUint {
        let known = |value: Value| {
            let nus = value.nus()?;
            let ups = nus.ups.magnitude();
            // Each up that is played away toggles a star, and `^*` is no younger than `^`.
            let last_nimber = &nus.nimber ^ (ups % 2u8);
            let nimber_days =
                if ups.is_zero() { last_nimber } else { last_nimber.max(BigUint::one()) };
            Some(nus.number.birthday() + ups + nimber_days)
        };
        self.fold_guarded(known, |_, options| {
            options.iter().copied().flatten().max().map_or(BigUint::ZERO, |day| day + 1u8)
        })
    }

    /// How many lines of play lead to a number, if a player may move several times in a row.
    ///
    /// # Panics
    /// Outside a [scope](cgt_core::limits), if a position is a nimber of size 2^32 or more.
    ///
    /// # Example
    /// ```
    /// use cgt_values::Value;
    ///
    /// assert_eq!(Value::nimber(3u8).stop_count(), 18u8.into());
    /// ```
    #[doc(alias = "StopCount")]
    pub fn stop_count(self) -> BigUint {
        let known = |value: Value| {
            let nus = value.nus()?;
            let ups = nus.ups.magnitude();
            // Each up adds a move to the number, and `^*` also one to `*`.
            Some(match (&nus.nimber ^ (ups % 2u8)).to_u32() {
                Some(0) => ups + if ups.is_zero() { 1u8 } else { 3 },
                Some(size) => ups + Dyadic::from(3).pow(size - 1).numerator().magnitude() * 2u8,
                None => limits::stop(LimitReached::TooLarge),
            })
        };
        self.fold_guarded(known, |_, options| options.iter().copied().flatten().sum())
    }

    /// All values that are born on or before `day`, earliest first.
    ///
    /// # Errors
    /// From day 4 on, when they are far too many.
    ///
    /// ```
    /// use cgt_values::Value;
    ///
    /// assert_eq!(Value::born_by(2)?.len(), 22);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "BornBy")]
    pub fn born_by(day: usize) -> Result<Vec<Value>, LimitReached> {
        if day > LAST_LISTABLE_DAY {
            return Err(LimitReached::TooLarge);
        }
        Ok((0..day).fold(vec![Value::ZERO], |born, _| {
            let sides = antichains(&born);
            let made = iproduct!(&sides, &sides)
                .map(|(left, right)| Value::of_sets(left.clone(), right.clone()));
            born.into_iter().chain(made.arranged_by(|a, b| a.structural_cmp(*b))).unique().collect()
        }))
    }
}

/// The sets in which any two values are confused.
fn antichains(values: &[Value]) -> Vec<Vec<Value>> {
    let mut found = vec![Vec::new()];
    for value in values {
        let fitting =
            found.iter().filter(|set| set.iter().all(|other| value.partial_cmp(other).is_none()));
        found.extend(fitting.map(|set| [&set[..], &[*value]].concat()).collect_vec());
    }
    found
}
