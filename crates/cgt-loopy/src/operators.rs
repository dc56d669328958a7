//! Operators for owned and borrowed games.

use std::cmp::Ordering;

/// How `x` compares with `y`, given whether `x >= y` and whether `x <= y`.
pub(crate) fn ordering(is_as_good: [bool; 2]) -> Option<Ordering> {
    match is_as_good {
        [true, true] => Some(Ordering::Equal),
        [true, false] => Some(Ordering::Greater),
        [false, true] => Some(Ordering::Less),
        [false, false] => None,
    }
}

/// Implements `+`, `-` and the owned negative, given a sum of references and `Neg` for a reference.
macro_rules! from_sum_and_negative {
    ($type:ty, $plus:expr) => {
        impl std::ops::Neg for $type {
            type Output = $type;

            fn neg(self) -> $type {
                -&self
            }
        }

        $crate::operators::from_sum_and_negative!(@pair $type, $plus, $type, $type);
        $crate::operators::from_sum_and_negative!(@pair $type, $plus, $type, &$type);
        $crate::operators::from_sum_and_negative!(@pair $type, $plus, &$type, $type);
        $crate::operators::from_sum_and_negative!(@pair $type, $plus, &$type, &$type);
    };
    (@pair $type:ty, $plus:expr, $first:ty, $second:ty) => {
        impl std::ops::Add<$second> for $first {
            type Output = $type;

            fn add(self, other: $second) -> $type {
                $plus(&self, &other)
            }
        }

        impl std::ops::Sub<$second> for $first {
            type Output = $type;

            fn sub(self, other: $second) -> $type {
                $plus(&self, &-other)
            }
        }
    };
}

pub(crate) use from_sum_and_negative;
