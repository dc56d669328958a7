//! The partially ordered abelian group of values. `g >= h` if Left, playing second, wins `g - h`.

use std::cmp::Ordering;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use cgt_core::limits;
use cgt_dyadic::Dyadic;
use num_bigint::BigInt;
use num_traits::Signed;

use crate::Value;
use crate::engine::Engine;
use crate::nus::Nus;

impl Value {
    /// The sum of `count` copies, or of `-count` copies of the negative. It is found on the
    /// [expansion](crate::Uptimal) of an uptimal, and by doubling for any other value.
    ///
    /// ```
    /// use cgt_values::Value;
    ///
    /// assert_eq!("{2|0}".parse::<Value>()?.times(1_000_001).to_string(), "{1000002|1000000}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "nsmul", alias = "zsmul")]
    pub fn times(self, count: impl Into<BigInt>) -> Value {
        let count = count.into();
        if (self.is_nus() || count.bits() > 1)
            && let Some(uptimal) = self.to_uptimal()
        {
            return uptimal.times(count).build();
        }
        let unit = if count.is_negative() { -self } else { self };
        (0..count.bits()).rev().fold(Value::ZERO, |half, place| {
            limits::checkpoint();
            half + half + if count.magnitude().bit(place) { unit } else { Value::ZERO }
        })
    }
}

impl Add for Value {
    type Output = Value;

    #[inline]
    fn add(self, other: Value) -> Value {
        Engine::with(|engine| engine.add(self, other))
    }
}

impl Neg for Value {
    type Output = Value;

    #[inline]
    fn neg(self) -> Value {
        Engine::with(|engine| engine.negative(self))
    }
}

impl Sub for Value {
    type Output = Value;

    fn sub(self, other: Value) -> Value {
        if self == other { Value::ZERO } else { self + -other }
    }
}

impl AddAssign for Value {
    fn add_assign(&mut self, other: Value) {
        *self = *self + other;
    }
}

impl SubAssign for Value {
    fn sub_assign(&mut self, other: Value) {
        *self = *self - other;
    }
}

/// Writes `value + number`, `number + value`, their differences, and `+=` and `-=`.
macro_rules! with_numbers {
    ($($Number:ty),*) => {$(
        impl Add<$Number> for Value {
            type Output = Value;

            fn add(self, number: $Number) -> Value {
                self + Value::from(number)
            }
        }

        impl Add<Value> for $Number {
            type Output = Value;

            fn add(self, value: Value) -> Value {
                value + self
            }
        }

        impl Sub<$Number> for Value {
            type Output = Value;

            fn sub(self, number: $Number) -> Value {
                self - Value::from(number)
            }
        }

        impl Sub<Value> for $Number {
            type Output = Value;

            fn sub(self, value: Value) -> Value {
                -value + self
            }
        }

        impl AddAssign<$Number> for Value {
            fn add_assign(&mut self, number: $Number) {
                *self = *self + number;
            }
        }

        impl SubAssign<$Number> for Value {
            fn sub_assign(&mut self, number: $Number) {
                *self = *self - number;
            }
        }
    )*};
}

with_numbers!(i64, Dyadic);

/// `n * value` is the sum of `n` copies: see [`Value::times`].
impl Mul<Value> for i64 {
    type Output = Value;

    fn mul(self, value: Value) -> Value {
        value.times(self)
    }
}

impl Sum for Value {
    fn sum<I: Iterator<Item = Value>>(terms: I) -> Value {
        // Numbers and large nimbers are added last: each would make a copy of all the sum so far.
        let (mut last, mut others) = (Nus::default(), Value::ZERO);
        for term in terms {
            match term.nus().filter(|_| term.is_number() || term.is_large()) {
                Some(nus) => last = &last + nus,
                None => others += term,
            }
        }
        others + Value::from_nus(last)
    }
}

impl<'a> Sum<&'a Value> for Value {
    fn sum<I: Iterator<Item = &'a Value>>(terms: I) -> Value {
        terms.copied().sum()
    }
}

/// The order of games. `None` means that the two are confused.
impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        if self == other {
            Some(Ordering::Equal)
        } else if self.le(other) {
            Some(Ordering::Less)
        } else {
            other.le(self).then_some(Ordering::Greater)
        }
    }

    #[inline]
    fn le(&self, other: &Value) -> bool {
        Engine::with(|engine| engine.le(*self, *other))
    }

    #[inline]
    fn ge(&self, other: &Value) -> bool {
        other.le(self)
    }
}

// The integer stands on the right. The converse would spoil type inference in comparisons of two integers.
impl PartialEq<i64> for Value {
    fn eq(&self, integer: &i64) -> bool {
        self.as_number() == Some(&Dyadic::from(*integer))
    }
}

/// The order of games, so `*` is neither `>= 0` nor `< 0`.
impl PartialOrd<i64> for Value {
    fn partial_cmp(&self, integer: &i64) -> Option<Ordering> {
        self.partial_cmp(&Value::from(*integer))
    }
}
