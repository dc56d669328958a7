//! Sums, products, quotients and powers. They are those of polynomials, since `ω^x·ω^y = ω^(x+y)`.

use std::collections::BTreeMap;
use std::iter::Sum;
use std::ops::{Add, Neg, Sub};

use cgt_core::arrange::Arranged;
use cgt_core::{Error, Result, limits};
use itertools::{EitherOrBoth, Itertools};
use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};
use rustc_hash::FxHashMap;

use super::{Surreal, Term};
use crate::bounds::{Work, check_bits, check_size, too_many_terms};
use crate::rational;

pub(super) fn division_by_zero() -> Error {
    Error::domain("division by 0")
}

impl Term {
    pub(crate) fn times(&self, other: &Term) -> Result<Term> {
        limits::checkpoint();
        check_bits(rational::bits(&self.coefficient) + rational::bits(&other.coefficient))?;
        let coefficient = rational::product(&self.coefficient, &other.coefficient);
        Ok(Term { exponent: &self.exponent + &other.exponent, coefficient })
    }

    fn reciprocal(&self) -> Term {
        Term { exponent: -&self.exponent, coefficient: self.coefficient.recip() }
    }

    fn power(&self, count: &BigInt) -> Result<Term> {
        let Term { exponent, coefficient } = self;
        let bits = rational::bits(coefficient) - 1;
        let coefficient = if bits == 0 {
            coefficient.pow(i32::from(count.is_odd()))
        } else {
            let count = count.to_i32().unwrap_or(i32::MAX);
            check_bits(bits * u64::from(count.unsigned_abs()))?;
            coefficient.pow(count)
        };
        check_bits(rational::bits(&coefficient))?;
        Ok(Term { exponent: exponent.try_mul(&count.clone().into())?, coefficient })
    }
}

impl Surreal {
    /// The product.
    ///
    /// # Errors
    /// If it would be huge, or a limit is reached.
    pub fn try_mul(&self, other: &Surreal) -> Result<Surreal> {
        limits::bounded(|| self.product(other))?
    }

    fn product(&self, other: &Surreal) -> Result<Surreal> {
        let cost = |x: &Surreal, y: &Surreal| x.size().saturating_mul(y.as_slice().len());
        Work::default().spend(cost(self, other).saturating_add(cost(other, self)))?;
        let mut sums = FxHashMap::<Surreal, BigRational>::default();
        for (own, theirs) in self.as_slice().iter().cartesian_product(other.as_slice()) {
            let Term { exponent, coefficient } = own.times(theirs)?;
            let sum = sums.entry(exponent).or_default();
            *sum = rational::sum(sum, &coefficient);
            check_size(sums.len())?;
        }
        let terms = sums.into_iter().map(|(exponent, coefficient)| Term { exponent, coefficient });
        let product =
            Surreal::from_terms(terms.arranged_by(|a, b| b.exponent.cmp(&a.exponent)).collect());
        check_size(product.size()).map(|()| product)
    }

    /// The quotient, by long division.
    ///
    /// # Errors
    /// If the divisor is 0, or the quotient has infinitely many terms, as `1/(ω + 1)` has. Also if it
    /// would be huge, or a limit is reached.
    ///
    /// ```
    /// use cgt_surreal::Surreal;
    ///
    /// let divisor: Surreal = "omega - 1".parse()?;
    /// assert_eq!("omega(2) - 1".parse::<Surreal>()?.try_div(&divisor)?.to_string(), "omega + 1");
    /// assert!(Surreal::omega().try_div(&divisor).is_err());
    /// # Ok::<(), cgt_surreal::Error>(())
    /// ```
    pub fn try_div(&self, divisor: &Surreal) -> Result<Surreal> {
        limits::bounded(|| self.quotient(divisor))?
    }

    fn quotient(&self, divisor: &Surreal) -> Result<Surreal> {
        let (leading, lower) = divisor.as_slice().split_first().ok_or_else(division_by_zero)?;
        let (reciprocal, room) = (leading.reciprocal(), Room::for_quotient(self, divisor));
        let mut remainder: BTreeMap<_, _> =
            self.terms().map(|(exponent, c)| (exponent.clone(), c.clone())).collect();
        let (mut terms, mut size, mut work) = (Vec::new(), 0, Work::default());
        while let Some((exponent, coefficient)) = remainder.pop_last() {
            if coefficient.is_zero() {
                continue;
            }
            let term = Term { exponent, coefficient }.times(&reciprocal)?;
            if !room.holds(&term.exponent) {
                return Err(Error::domain("the quotient has infinitely many terms"));
            }
            size += term.size();
            check_size(size)?;
            work.spend(room.0.len() + divisor.size())?;
            work.spend(term.size().saturating_mul(lower.len()))?;
            for other in lower {
                let Term { exponent, coefficient } = term.times(other)?;
                let rest = remainder.entry(exponent).or_default();
                *rest = rational::sum(rest, &-coefficient);
            }
            terms.push(term);
        }
        Ok(Surreal::from_terms(terms))
    }

    /// The number to an integer power. `0^0` is 1.
    ///
    /// # Errors
    /// Those of [`try_mul`](Self::try_mul), and for a negative power of [`try_div`](Self::try_div).
    pub fn try_pow(&self, power: &BigInt) -> Result<Surreal> {
        if power.is_negative() {
            return Surreal::from(1).try_div(self)?.try_pow(&-power);
        }
        limits::bounded(|| match self.as_slice() {
            [] => Ok(i32::from(power.is_zero()).into()),
            [term] => Ok(Surreal::from_terms(vec![term.power(power)?])),
            _ => {
                // The power `n` of a sum has more than `n` terms, so this much work is sure to come.
                let half = power.to_usize().ok_or_else(too_many_terms)? / 2;
                Work::default().spend(half.saturating_mul(half).saturating_mul(2))?;
                by_squaring(self, power, Surreal::from(1), Surreal::product)
            }
        })?
    }
}

/// The product of `count` copies of `base`, where `one` is that of none.
pub(crate) fn by_squaring<T>(
    base: &T,
    count: &BigInt,
    one: T,
    mut product: impl FnMut(&T, &T) -> Result<T>,
) -> Result<T> {
    (0..count.bits()).rev().try_fold(one, |power, place| {
        let square = product(&power, &power)?;
        if count.magnitude().bit(place) { product(&square, base) } else { Ok(square) }
    })
}

/// Where the exponents of a finite quotient lie.
///
/// Read each exponent as a point, whose coordinate on the *axis* `a` is its coefficient of `ω^a`. On
/// each axis the least coordinates of two factors add up to that of their product, and so do the
/// greatest. That puts the quotient in a box. Long division reaches only the points of a lattice, and
/// none twice, so it soon ends or leaves the box.
struct Room(Vec<(Surreal, [Surreal; 2])>);

impl Room {
    fn for_quotient(dividend: &Surreal, divisor: &Surreal) -> Room {
        let (above, below) = (extremes(dividend), extremes(divisor));
        let side = |axis: &Surreal| {
            let [above, below] =
                [&above, &below].map(|of| of.get(axis).cloned().unwrap_or_default());
            (axis.clone(), [0, 1].map(|end| &above[end] - &below[end]))
        };
        Room(above.keys().merge(below.keys()).dedup().map(side).collect())
    }

    fn holds(&self, exponent: &Surreal) -> bool {
        self.0.iter().all(|(axis, [least, greatest])| {
            let coordinate = Surreal::monomial(Surreal::ZERO, exponent.coefficient_of(axis));
            (least..=greatest).contains(&&coordinate)
        })
    }
}

/// For each axis, the least and the greatest coordinate of an exponent of `number`.
fn extremes(number: &Surreal) -> BTreeMap<Surreal, [Surreal; 2]> {
    let mut coordinates = BTreeMap::<_, Vec<_>>::new();
    for (axis, coordinate) in number.terms().flat_map(|(exponent, _)| exponent.terms()) {
        let coordinate = Surreal::monomial(Surreal::ZERO, coordinate.clone());
        coordinates.entry(axis.clone()).or_default().push(coordinate);
    }
    let ends = |(axis, mut all): (Surreal, Vec<Surreal>)| {
        all.extend((all.len() < number.as_slice().len()).then_some(Surreal::ZERO));
        Some((axis, all.into_iter().minmax().into_option()?.into()))
    };
    coordinates.into_iter().filter_map(ends).collect()
}

impl Add for &Surreal {
    type Output = Surreal;

    fn add(self, other: &Surreal) -> Surreal {
        if self.is_zero() || other.is_zero() {
            return if self.is_zero() { other.clone() } else { self.clone() };
        }
        self.merged(other, rational::sum)
    }
}

impl Surreal {
    /// The terms of both. Where they share an exponent, `combine` gives its coefficient.
    pub(crate) fn merged(
        &self,
        other: &Surreal,
        combine: fn(&BigRational, &BigRational) -> BigRational,
    ) -> Surreal {
        let falling = |a: &&Term, b: &&Term| b.exponent.cmp(&a.exponent);
        let pairs = self.as_slice().iter().merge_join_by(other.as_slice(), falling);
        let terms = pairs.inspect(|_| limits::checkpoint()).map(|pair| match pair {
            EitherOrBoth::Left(term) | EitherOrBoth::Right(term) => term.clone(),
            EitherOrBoth::Both(a, b) => Term {
                exponent: a.exponent.clone(),
                coefficient: combine(&a.coefficient, &b.coefficient),
            },
        });
        Surreal::from_terms(terms.collect())
    }
}

impl Neg for &Surreal {
    type Output = Surreal;

    fn neg(self) -> Surreal {
        let negated = self.terms().map(|(e, c)| Term { exponent: e.clone(), coefficient: -c });
        Surreal::from_terms(negated.collect())
    }
}

impl Neg for Surreal {
    type Output = Surreal;

    fn neg(self) -> Surreal {
        -&self
    }
}

impl Sub for &Surreal {
    type Output = Surreal;

    fn sub(self, other: &Surreal) -> Surreal {
        self.add(&other.neg())
    }
}

macro_rules! on_owned {
    ($($Operator:ident $method:ident),*) => {$(
        impl $Operator for Surreal {
            type Output = Surreal;

            fn $method(self, other: Surreal) -> Surreal {
                (&self).$method(&other)
            }
        }
    )*};
}

on_owned!(Add add, Sub sub);

impl Sum for Surreal {
    fn sum<I: Iterator<Item = Surreal>>(numbers: I) -> Surreal {
        numbers.tree_reduce(Add::add).unwrap_or_default()
    }
}
