//! The order of numbers.

use std::cmp::Ordering;

use crate::dyadic::{Dyadic, Repr};

impl Ord for Dyadic {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let (&Repr::Small(a, a_exponent), &Repr::Small(b, b_exponent)) = (&self.0, &other.0) else {
            return big_cmp(self, other);
        };
        // Shifted by 64 places, any word but 0 outweighs the other, so more would change nothing.
        let scaled = |word: i64, places: u32| i128::from(word) << places.min(64);
        scaled(a, b_exponent.saturating_sub(a_exponent))
            .cmp(&scaled(b, a_exponent.saturating_sub(b_exponent)))
    }
}

impl PartialOrd for Dyadic {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cold]
fn big_cmp(x: &Dyadic, y: &Dyadic) -> Ordering {
    let (a, b) = (x.big_numerator(), y.big_numerator());
    // The places of the leading digits come first, so that a far smaller number is never scaled.
    let by_size = (a.bits() + u64::from(y.exponent())).cmp(&(b.bits() + u64::from(x.exponent())));
    let by_size = if a.sign() == num_bigint::Sign::Minus { by_size.reverse() } else { by_size };
    a.sign().cmp(&b.sign()).then(by_size).then_with(|| {
        let exponent = x.exponent().max(y.exponent());
        x.numerator_over(exponent).cmp(&y.numerator_over(exponent))
    })
}
