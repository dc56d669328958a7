//! The classes of dead Left ends that have been met, each stored once as its simplest form, with
//! their order and their sums.

use std::ops::Index;

use cgt_core::arrange::Arrange;
use cgt_core::{Form, Game, Player, limits};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::Error;
use crate::graph::narrow;

const BYTES_PER_CLASS: usize = 200;
const BYTES_PER_ENTRY: usize = 24;

/// A class of ends. The numbers tell when one was met, so no result may depend on their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct End(u32);

impl End {
    pub(super) const ZERO: End = End(0);
}

pub(super) type Ends = SmallVec<[End; 6]>;

#[derive(Default)]
pub(super) struct SimplestEnd {
    pub options: Ends,
    pub birthday: usize,
    pub race: usize,
    pub flexibility: usize,
    /// A bit for each terminal length modulo 64.
    pub lengths: u64,
    /// Each factor with its cofactor, sorted. It is empty until they are known.
    pub factors: SmallVec<[(End, End); 2]>,
    form: Option<Form>,
}

pub(super) struct Monoid {
    ends: Vec<SimplestEnd>,
    by_options: FxHashMap<Ends, End>,
    by_form: FxHashMap<Form, End>,
    order: FxHashMap<(End, End), bool>,
    sums: FxHashMap<(End, End), End>,
    factor_count: usize,
}

impl Default for Monoid {
    fn default() -> Monoid {
        Monoid {
            ends: vec![SimplestEnd { lengths: 1, ..SimplestEnd::default() }],
            by_options: FxHashMap::default(),
            by_form: FxHashMap::default(),
            order: FxHashMap::default(),
            sums: FxHashMap::default(),
            factor_count: 0,
        }
    }
}

impl Index<End> for Monoid {
    type Output = SimplestEnd;

    #[inline]
    fn index(&self, end: End) -> &SimplestEnd {
        &self.ends[end.0 as usize]
    }
}

impl Monoid {
    pub(super) fn bytes(&self) -> usize {
        let entries = self.by_form.len() + self.order.len() + self.sums.len() + self.factor_count;
        BYTES_PER_CLASS * self.by_options.len() + BYTES_PER_ENTRY * entries
    }

    /// A copy of the options of `end`, which can be held while the monoid grows.
    #[inline]
    pub(super) fn options(&self, end: End) -> Ends {
        Ends::from_slice(&self[end].options)
    }

    #[inline(always)]
    pub(super) fn class_of(&mut self, form: Form) -> Result<End, Error> {
        match self.by_form.get(&form) {
            Some(&known) => Ok(known),
            None => limits::descend(|| self.find_class(form)),
        }
    }

    fn find_class(&mut self, form: Form) -> Result<End, Error> {
        if !form.is_end(Player::Left) {
            return Err(crate::faults::not_dead_end(Player::Left, form));
        }
        let mut options = Ends::new();
        for option in form.options(Player::Right) {
            options.push(self.class_of(option)?);
        }
        let end = self.with_options(&options);
        let is_kept = |(&x, option)| self[x].form == Some(option);
        if self[end].options.len() == options.len()
            && options.iter().zip(form.options(Player::Right)).all(is_kept)
        {
            self.ends[end.0 as usize].form = Some(form);
        }
        limits::before_growth::<(Form, End)>(self.by_form.len(), self.by_form.capacity());
        self.by_form.insert(form, end);
        Ok(end)
    }

    pub(super) fn form(&mut self, end: End) -> Form {
        if let Some(known) = self[end].form {
            return known;
        }
        let options = self.options(end).into_iter();
        let form = limits::descend(|| Form::of_sets([], options.map(|option| self.form(option))));
        *self.ends[end.0 as usize].form.insert(form)
    }

    /// The class of the end with these options.
    pub(super) fn with_options(&mut self, options: &[End]) -> End {
        let mut minimal = Ends::new();
        for &option in options {
            limits::reserve(size_of_val(&minimal[..]) as u64);
            if !minimal.iter().any(|&kept| self.is_at_least(option, kept)) {
                minimal.retain(|&mut kept| !self.is_at_least(kept, option));
                minimal.push(option);
            }
        }
        minimal.arrange();
        if minimal.is_empty() {
            return End::ZERO;
        }
        if let Some(&known) = self.by_options.get(&minimal) {
            return known;
        }
        let mut end = SimplestEnd { race: usize::MAX, ..SimplestEnd::default() };
        for option in minimal.iter().map(|&option| &self[option]) {
            end.birthday = end.birthday.max(option.birthday + 1);
            end.race = end.race.min(option.race + 1);
            end.flexibility = end.flexibility.max(option.flexibility + 1);
            end.lengths |= option.lengths.rotate_left(1);
        }
        if end.race == end.birthday {
            end.flexibility = 0;
        }
        limits::before_growth::<(Ends, SimplestEnd)>(self.ends.len(), self.ends.capacity());
        let id = End(narrow(self.ends.len()));
        self.ends.push(SimplestEnd { options: Ends::from_slice(&minimal), ..end });
        self.by_options.insert(minimal, id);
        id
    }

    /// A greater end has no terminal length that the lesser one lacks, which settles most pairs.
    #[inline]
    pub(super) fn is_at_least(&mut self, x: End, y: End) -> bool {
        let (greater, lesser) = (&self[x], &self[y]);
        x == y
            || x != End::ZERO
                && greater.lengths & !lesser.lengths == 0
                && greater.race >= lesser.race
                && greater.birthday <= lesser.birthday
                && self.has_greater_options(x, y)
    }

    fn has_greater_options(&mut self, x: End, y: End) -> bool {
        if let Some(&known) = self.order.get(&(x, y)) {
            return known;
        }
        let [of_x, of_y] = [x, y].map(|end| self.options(end));
        let holds =
            limits::descend(|| of_x.iter().all(|&a| of_y.iter().any(|&b| self.is_at_least(a, b))));
        limits::before_growth::<[End; 3]>(self.order.len(), self.order.capacity());
        self.order.insert((x, y), holds);
        holds
    }

    pub(super) fn sum(&mut self, x: End, y: End) -> End {
        let (x, y) = (x.min(y), x.max(y));
        if x == End::ZERO {
            return y;
        }
        if let Some(&known) = self.sums.get(&(x, y)) {
            return known;
        }
        let mut options = Ends::new();
        for (moved, other) in [(x, y), (y, x)] {
            for option in self.options(moved) {
                options.push(limits::descend(|| self.sum(option, other)));
            }
        }
        let sum = self.with_options(&options);
        limits::before_growth::<[End; 3]>(self.sums.len(), self.sums.capacity());
        self.sums.insert((x, y), sum);
        sum
    }

    pub(super) fn set_factors(&mut self, end: End, mut pairs: SmallVec<[(End, End); 2]>) {
        limits::reserve(size_of_val(&pairs[..]) as u64);
        pairs.arrange();
        pairs.dedup();
        self.factor_count += pairs.len();
        self.ends[end.0 as usize].factors = pairs;
    }
}
