//! Factors of dead ends. `Y` is a *factor* of `X` if `Y + Z = X` for some `Z`, its *cofactor*, which
//! is unique because sums cancel. An *atom* has two factors: 0 and itself. It is not known whether
//! each end is a sum of atoms in only one way, and nothing here assumes it.
//!
//! Let `X = Y + Z`, with neither of them 0. Each option of `X` equals some `Y' + Z` or `Y + Z'`, so
//! one of the two, say `Z`, divides whichever option we choose. If another option is `Y + Z'`, then
//! `Y` is the cofactor of `Z'` there. If none is, then `Z` divides all options, and their cofactors
//! are the options of `Y`. Each of these candidates is checked by adding.

use cgt_core::arrange::Arrange;
use cgt_core::{AugmentedForm, Form, limits};
use itertools::iproduct;
use smallvec::smallvec;

use super::DeadEnds;
use super::monoid::{End, Ends, Monoid};
use crate::Error;

impl DeadEnds {
    /// The simplest form of each `Y` with `Y + Z = end` for some `Z`, 0 and `end` included. They are
    /// in [structural order](Form::structural_cmp), so earliest first.
    ///
    /// # Errors
    /// See [`DeadEnds`].
    ///
    /// # Example
    /// ```
    /// use cgt_misere::{DeadEnds, Form, waiting};
    ///
    /// let factors = DeadEnds::new().factors(waiting(2)? + waiting(3)?)?;
    /// assert_eq!(factors[..3], [Form::ZERO, waiting(2)?, waiting(3)?]);
    /// assert_eq!(factors.len(), 4);
    /// # Ok::<(), cgt_misere::Error>(())
    /// ```
    #[doc(alias = "divisors")]
    pub fn factors(&mut self, end: impl Into<AugmentedForm>) -> Result<Vec<Form>, Error> {
        self.ask([end.into()], |monoid, [end]| {
            let factors: Ends = monoid.factors(end).iter().map(|&(factor, _)| factor).collect();
            monoid.sorted_forms(&factors)
        })
    }

    /// Whether `factor + Z = end` for some dead end `Z`.
    ///
    /// # Errors
    /// See [`DeadEnds`].
    ///
    /// # Example
    /// ```
    /// use cgt_misere::{DeadEnds, Form, waiting};
    ///
    /// let (mut ends, minus_one) = (DeadEnds::new(), -Form::one());
    /// assert!(ends.divides(minus_one, Form::of_sets([], [waiting(3)?]))?);
    /// assert!(!ends.divides(minus_one, waiting(3)?)?);
    /// # Ok::<(), cgt_misere::Error>(())
    /// ```
    pub fn divides(
        &mut self,
        factor: impl Into<AugmentedForm>,
        end: impl Into<AugmentedForm>,
    ) -> Result<bool, Error> {
        self.ask([factor.into(), end.into()], |monoid, [y, x]| monoid.cofactor(y, x).is_some())
    }

    /// Whether `end` has exactly two factors.
    ///
    /// # Errors
    /// See [`DeadEnds`].
    ///
    /// # Example
    /// ```
    /// use cgt_misere::{DeadEnds, Form};
    ///
    /// let mut ends = DeadEnds::new();
    /// assert!(ends.is_atom(Form::integer(-1)?)? && !ends.is_atom(Form::integer(-2)?)?);
    /// # Ok::<(), cgt_misere::Error>(())
    /// ```
    pub fn is_atom(&mut self, end: impl Into<AugmentedForm>) -> Result<bool, Error> {
        self.ask([end.into()], |monoid, [end]| monoid.is_atom(end))
    }

    /// Each multiset of atoms whose sum equals `end`, ordered like the [factors](Self::factors). No
    /// end is known to have two, but that is not proved, and all are looked for.
    ///
    /// # Errors
    /// See [`DeadEnds`].
    ///
    /// # Example
    /// ```
    /// use cgt_misere::{DeadEnds, Form};
    ///
    /// assert_eq!(DeadEnds::new().factorisations(Form::integer(-3)?)?, [[-Form::one(); 3]]);
    /// # Ok::<(), cgt_misere::Error>(())
    /// ```
    #[doc(alias = "factorizations")]
    pub fn factorisations(
        &mut self,
        end: impl Into<AugmentedForm>,
    ) -> Result<Vec<Vec<Form>>, Error> {
        self.ask([end.into()], |monoid, [end]| {
            let mut found = Vec::new();
            monoid.factorise(end, &mut Vec::new(), &mut found);
            found.arrange_by(|a, b| {
                let mut orders = a.iter().zip(b).map(|(x, y)| x.structural_cmp(*y));
                orders.find(|order| order.is_ne()).unwrap_or(a.len().cmp(&b.len()))
            });
            found
        })
    }
}

impl Monoid {
    /// Each factor of `x`, with its cofactor.
    fn factors(&mut self, x: End) -> &[(End, End)] {
        if self[x].factors.is_empty() {
            limits::descend(|| self.find_factors(x));
        }
        &self[x].factors
    }

    fn cofactor(&mut self, factor: End, x: End) -> Option<End> {
        let pairs = self.factors(x);
        pairs.binary_search_by_key(&factor, |pair| pair.0).ok().map(|place| pairs[place].1)
    }

    fn is_atom(&mut self, x: End) -> bool {
        self.factors(x).len() == 2
    }

    fn find_factors(&mut self, x: End) {
        let options = self.options(x);
        if self[x].flexibility == 0 {
            // Only integers have a single terminal length, so only they add up to one.
            let chain = std::iter::successors(Some(x), |&end| self[end].options.first().copied());
            let chain: Vec<_> = chain.collect();
            let pairs = chain.iter().copied().zip(chain.iter().copied().rev()).collect();
            return self.set_factors(x, pairs);
        }
        let mut pairs = smallvec![(End::ZERO, x), (x, End::ZERO)];
        let earliest = options.iter().copied().min_by_key(|&option| self[option].birthday);
        let factors = self.factors(earliest.unwrap_or(End::ZERO)).iter().map(|pair| pair.0);
        for z in factors.filter(|&z| z != End::ZERO).collect::<Ends>() {
            if let Some(y) = self.find_cofactor(z, x, &options) {
                pairs.extend([(y, z), (z, y)]);
            }
        }
        self.set_factors(x, pairs);
    }

    fn find_cofactor(&mut self, z: End, x: End, options: &[End]) -> Option<End> {
        for (&option, &z_option) in iproduct!(options, &self.options(z)) {
            limits::checkpoint();
            if let Some(y) = self.cofactor(z_option, option).filter(|&y| self.is_sum(y, z, x)) {
                return Some(y);
            }
        }
        let cofactors: Option<Ends> = options.iter().map(|&end| self.cofactor(z, end)).collect();
        Some(self.with_options(&cofactors?)).filter(|&y| self.is_sum(y, z, x))
    }

    /// Whether `y + z = x`. Terminal lengths add, which is tried first.
    fn is_sum(&mut self, y: End, z: End, x: End) -> bool {
        let [first, second, whole] = [y, z, x].map(|end| &self[end]);
        let lengths = || {
            let shifts = (0..u64::BITS).filter(|&length| first.lengths >> length & 1 == 1);
            shifts.fold(0, |all, length| all | second.lengths.rotate_left(length))
        };
        first.birthday + second.birthday == whole.birthday
            && first.race + second.race == whole.race
            && lengths() == whole.lengths
            && self.sum(y, z) == x
    }

    /// Finds each way to go on from the atoms `chosen`, which never fall, to a sum that is greater
    /// by `rest`.
    fn factorise(&mut self, rest: End, chosen: &mut Vec<End>, found: &mut Vec<Vec<Form>>) {
        if self[rest].flexibility == 0 {
            let minus_one = self.with_options(&[End::ZERO]);
            let ones = std::iter::repeat_n(minus_one, self[rest].birthday);
            if rest == End::ZERO || chosen.last().is_none_or(|&last| last <= minus_one) {
                let atoms: Vec<_> = chosen.iter().copied().chain(ones).collect();
                found.push(self.sorted_forms(&atoms));
            }
            return;
        }
        for (factor, cofactor) in self.factors(rest).to_vec() {
            if chosen.last().is_none_or(|&last| last <= factor) && self.is_atom(factor) {
                chosen.push(factor);
                limits::descend(|| self.factorise(cofactor, chosen, found));
                chosen.pop();
            }
        }
    }

    fn sorted_forms(&mut self, ends: &[End]) -> Vec<Form> {
        let mut forms: Vec<_> = ends.iter().map(|&end| self.form(end)).collect();
        forms.arrange_by(|a, b| a.structural_cmp(*b));
        forms
    }
}
