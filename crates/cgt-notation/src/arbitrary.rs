//! Random numbers and shorthands for quickcheck.

use num_bigint::BigUint;
use num_traits::Zero;
use quickcheck::{Arbitrary, Gen};

use crate::{Index, Infinitesimal, Number, Shorthand, Sign};

impl Arbitrary for Number {
    fn arbitrary(g: &mut Gen) -> Self {
        Number::new(i8::arbitrary(g).into(), u64::arbitrary(g) % 4)
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let smaller = [
            Number::default(),
            Number::new(self.numerator() / 2, self.exponent().saturating_sub(1)),
        ];
        Box::new(smaller.into_iter().take(if self.numerator().is_zero() { 0 } else { 2 }))
    }
}

impl<G: Arbitrary> Arbitrary for Shorthand<G> {
    fn arbitrary(g: &mut Gen) -> Self {
        let sign = if bool::arbitrary(g) { Sign::Plus } else { Sign::Minus };
        let index = match u8::arbitrary(g) % 5 {
            0 => Index::On,
            n => Index::Finite(n.into()),
        };
        let infinitesimal = match u8::arbitrary(g) % 6 {
            0 => Some(Infinitesimal::Ups((i8::arbitrary(g) % 5).into())),
            1 => Some(Infinitesimal::UpSum(sign, index)),
            2 => Some(Infinitesimal::UpPower(sign, index)),
            3 => Some(Infinitesimal::Tiny(sign, G::arbitrary(g))),
            4 => Some(Infinitesimal::Over(sign)),
            _ => None,
        };
        Shorthand::new(Number::arbitrary(g), infinitesimal, (u8::arbitrary(g) % 4).into())
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let mut smaller: Vec<_> =
            self.number.shrink().map(|number| Shorthand { number, ..self.clone() }).collect();
        if self.infinitesimal.is_some() {
            smaller.push(Shorthand { infinitesimal: None, ..self.clone() });
        }
        if !self.nimber.is_zero() {
            smaller.push(Shorthand { nimber: BigUint::zero(), ..self.clone() });
        }
        Box::new(smaller.into_iter())
    }
}
