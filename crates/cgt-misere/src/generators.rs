//! The sums of the positions of some forms, up to *identity*: nothing is simplified here.
//!
//! A *generator* is such a position that is no sum of earlier ones. Every position of a sum is a
//! sum again. So a form `X` is one exactly if it is 0, or is `a + Y` for a generator `a` and a sum
//! `Y` among its own positions, and that can be read off the same facts about its options. No new
//! form is built.

use cgt_core::arrange::Arranged;
use cgt_core::{Form, Player, limits};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use crate::graph::narrow;
use crate::multiset::Multiset;

/// A sum of generators, by their places.
pub(crate) type Sum = Multiset<u32>;

#[derive(Clone)]
pub(crate) struct Generator {
    pub form: Form,
    /// Each is a sum of earlier generators.
    pub options: [Vec<Sum>; 2],
}

/// The generators among the positions of `games`, in structural order, and each of those positions but
/// 0 as a sum of them.
pub(crate) fn generators(games: &[Form]) -> (Vec<Generator>, Vec<(Form, Sum)>) {
    let all = Form::of_sets(games.iter().copied(), []).subpositions();
    let positions = all.filter(|&form| form != Form::ZERO).arranged_by(|a, b| a.structural_cmp(*b));
    let (mut generators, mut known) = (Vec::new(), Decompositions::default());
    let sums = positions.map(|form| {
        if known.of(form, &generators).is_none() {
            // Only a form that is born later can have this one as a summand, so `known` stays true.
            let mut sum = |option| known.of(option, &generators).cloned().unwrap_or_default();
            let options = Player::BOTH.map(|player| form.options(player).map(&mut sum).collect());
            known.insert(form, smallvec![(narrow(generators.len()), Form::ZERO)]);
            generators.push(Generator { form, options });
        }
        (form, known.of(form, &generators).cloned().unwrap_or_default())
    });
    let sums = sums.collect();
    (generators, sums)
}

/// Each generator `a` and sum `Y` for which a form is `a + Y`.
type Splits = SmallVec<[(u32, Form); 2]>;

/// Which forms are sums of some generators, and how.
#[derive(Default)]
pub(crate) struct Decompositions {
    /// One way to write the form as a sum, if there is one, and all its splits.
    forms: FxHashMap<Form, (Option<Sum>, Splits)>,
    /// The form that has this split.
    wholes: FxHashMap<(u32, Form), Form>,
}

impl Decompositions {
    pub(crate) fn len(&self) -> usize {
        self.forms.len() + self.wholes.len()
    }

    /// Generators whose sum is identical to `form`.
    pub(crate) fn of(&mut self, form: Form, generators: &[Generator]) -> Option<&Sum> {
        if !self.forms.contains_key(&form) {
            let mut options = Player::BOTH.into_iter().flat_map(|player| form.options(player));
            let may_be_sum = limits::descend(|| options.all(|x| self.of(x, generators).is_some()));
            let splits = if may_be_sum { self.splits(form, generators) } else { Splits::new() };
            self.insert(form, splits);
        }
        self.forms[&form].0.as_ref()
    }

    fn insert(&mut self, form: Form, splits: Splits) {
        let sum = match splits.first() {
            Some(&(generator, rest)) => self.forms[&rest].0.as_ref().map(|sum| sum.with(generator)),
            None => (form == Form::ZERO).then(Sum::default),
        };
        limits::before_growth::<(Form, Sum, Splits)>(self.forms.len(), self.forms.capacity());
        self.wholes.extend(splits.iter().map(|&split| (split, form)));
        self.forms.insert(form, (sum, splits));
    }

    /// For a form whose options are known to be sums.
    fn splits(&self, form: Form, generators: &[Generator]) -> Splits {
        if let Ok(place) = generators.binary_search_by(|other| other.form.structural_cmp(form)) {
            return smallvec![(narrow(place), Form::ZERO)];
        }
        let mut splits = Splits::new();
        let earlier = generators.iter().take_while(|other| other.form.birthday() < form.birthday());
        for (place, generator) in (0..).zip(earlier) {
            let birthday = form.birthday() - generator.form.birthday();
            // If the form is `a + Y`, then a move in `a` leads to an option with the summand `Y`.
            let moves = Player::BOTH.map(|p| generator.options[p].first().map(|sum| (p, sum)));
            let Some((player, moved)) = moves[0].or(moves[1]) else { continue };
            let rests = form.options(player).flat_map(|option| self.differences(option, moved));
            let rests = rests.filter(|rest| rest.birthday() == birthday).unique();
            let is_split = |&rest: &Form| self.is_split(form, place, generator, rest);
            splits.extend(rests.filter(is_split).map(|rest| (place, rest)));
        }
        splits
    }

    /// Each `Y` for which `form` is `sum + Y`.
    fn differences(&self, form: Form, sum: &Sum) -> Vec<Form> {
        limits::checkpoint();
        sum.with_repeats().fold(vec![form], |forms, generator| {
            limits::checkpoint();
            let splits = forms.iter().flat_map(|form| &self.forms[form].1);
            splits.filter(|split| split.0 == generator).map(|split| split.1).unique().collect()
        })
    }

    fn is_split(&self, form: Form, place: u32, generator: &Generator, rest: Form) -> bool {
        let plus = |form, generator| self.wholes.get(&(generator, form)).copied();
        Player::BOTH.into_iter().all(|player| {
            let in_generator =
                generator.options[player].iter().map(|sum| sum.with_repeats().try_fold(rest, plus));
            let in_rest = rest.options(player).map(|option| plus(option, place));
            let options: Option<FxHashSet<_>> = in_generator.chain(in_rest).collect();
            options == Some(form.options(player).collect())
        })
    }
}
