//! Listing forms by the day they are born: all forms up to identity, and the dead Left ends up to
//! equality modulo the full universe. A set of options is a mask over the earlier forms.

use cgt_core::arrange::Arrange;
use cgt_core::{Form, LimitReached, limits};
use itertools::iproduct;

use crate::{Modulo, StandardUniverse};

pub(crate) type Mask = u128;

/// The members of `pool` at the bits of `mask`.
pub(crate) fn subset<T: Copy>(pool: &[T], mask: Mask) -> impl Iterator<Item = T> {
    let mut rest = mask;
    (0..mask.count_ones()).map(move |_| {
        let lowest = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        pool[lowest]
    })
}

/// The mask of the members of `pool` that pass `test`.
pub(crate) fn mask_of<T: Copy>(pool: &[T], mut test: impl FnMut(T) -> bool) -> Mask {
    pool.iter().rev().fold(0, |mask, &member| 2 * mask + Mask::from(test(member)))
}

/// The subsets of `allowed` in which no two members are comparable, the empty one first.
/// `comparable` has, for each member, the mask of those above or below it.
pub(crate) fn antichains(comparable: &[Mask], allowed: Mask) -> Vec<Mask> {
    let mut antichains = vec![0];
    for (index, &rivals) in comparable.iter().enumerate().filter(|(i, _)| allowed >> i & 1 == 1) {
        for earlier in 0..antichains.len() {
            limits::checkpoint();
            if antichains[earlier] & rivals == 0 {
                antichains.push(antichains[earlier] | 1 << index);
            }
        }
    }
    antichains
}

/// All forms with no tombstones that are born by `day`, earliest first.
///
/// # Errors
/// [`LimitReached::TooLarge`] after day 2: day 3 has 2^512 forms.
///
/// # Example
/// ```
/// assert_eq!(cgt_misere::forms_born_by(2)?.len(), 256);
/// # Ok::<(), cgt_misere::LimitReached>(())
/// ```
pub fn forms_born_by(day: usize) -> Result<Vec<Form>, LimitReached> {
    by_days(day, 2, |earlier| {
        let sides = 0..1 << earlier.len();
        let form = |(left, right)| Form::of_sets(subset(earlier, left), subset(earlier, right));
        iproduct!(sides.clone(), sides).map(form).collect()
    })
}

/// One Left [dead end](crate::is_dead_end) for each class, modulo the full universe, of those born
/// by `day`. They are simplest forms, earliest first.
///
/// # Errors
/// [`LimitReached::TooLarge`] after day 5: day 6 has a class for each antichain among 21278.
///
/// # Example
/// ```
/// assert_eq!(cgt_misere::dead_ends_born_by(4)?.len(), 52);
/// # Ok::<(), cgt_misere::LimitReached>(())
/// ```
pub fn dead_ends_born_by(day: usize) -> Result<Vec<Form>, LimitReached> {
    let mut full = Modulo::new(StandardUniverse::Full);
    // Left has no move, so nothing reverses, and different antichains give different classes.
    by_days(day, 5, |earlier| {
        let comparable =
            earlier.iter().map(|&g| mask_of(earlier, |h| full.compare(g, h).is_some()));
        let sides = antichains(&comparable.collect::<Vec<_>>(), Mask::MAX);
        sides.into_iter().map(|side| Form::of_sets([], subset(earlier, side))).collect()
    })
}

fn by_days(
    day: usize,
    last_possible_day: usize,
    mut next_day: impl FnMut(&[Form]) -> Vec<Form>,
) -> Result<Vec<Form>, LimitReached> {
    if day > last_possible_day {
        return Err(LimitReached::TooLarge);
    }
    // Each day is sorted, so that the options of the next are in order already.
    let sorted_day = |earlier: Vec<Form>, _| {
        let mut forms = next_day(&earlier);
        forms.arrange_by(|a, b| a.structural_cmp(*b));
        forms
    };
    limits::bounded(|| (0..day).fold(vec![Form::ZERO], sorted_day))
}
