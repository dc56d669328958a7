//! Random numbers for quickcheck.

use quickcheck::{Arbitrary, Gen};

use crate::Dyadic;

/// The size of the generator bounds the birthday. From size 64 on it does not: then half of the
/// numbers are at the edge of a machine word, or past it.
impl Arbitrary for Dyadic {
    fn arbitrary(g: &mut Gen) -> Self {
        let size = u8::try_from(g.size()).unwrap_or(u8::MAX).max(1);
        if size >= 64 && bool::arbitrary(g) {
            let numerator =
                if bool::arbitrary(g) { i128::arbitrary(g) } else { i64::arbitrary(g).into() };
            return Dyadic::new(numerator, u32::arbitrary(g) % 3 * (u32::arbitrary(g) % 70));
        }
        let exponent = u32::arbitrary(g) % u32::from(size.min(12) / 2 + 1);
        let bound = (i64::from(size) - i64::from(exponent)) << exponent;
        Dyadic::new(i64::arbitrary(g) % (bound + 1), exponent)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let halved = Dyadic::new(self.numerator() / 2, self.exponent().saturating_sub(1));
        let mut simpler =
            vec![Dyadic::ZERO, self.floor(), self.ceil(), halved, self.lower(), self.upper()];
        simpler.retain(|x| x.birthday() < self.birthday());
        simpler.dedup();
        Box::new(simpler.into_iter())
    }
}
