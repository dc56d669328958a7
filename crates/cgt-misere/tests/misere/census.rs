use std::collections::HashSet;

use cgt_misere::StandardUniverse::{Blocking, DeadEnding, Dicot, Full};
use cgt_misere::{
    Form, LimitReached, Modulo, Outcome, Player, StandardUniverse, Universe, dead_ends_born_by,
    forms_born_by, is_p_free,
};
use itertools::{Itertools, iproduct};

use crate::integers::Integers;
use crate::plain;

/// The census has a member for each simplest form of `forms`, and its order is the general one.
fn check_census(modulo: &mut Modulo<impl Universe>, day: usize, mut forms: Vec<Form>) {
    let census = modulo.born_by(day).unwrap();
    let members = census.members();
    assert!(members.iter().all(|&g| g.birthday() <= day && modulo.contains(g)));
    assert!(members.is_sorted_by_key(|g| g.birthday()));
    let classes: HashSet<_> = members.iter().map(|&g| modulo.simplest(g)).collect();
    assert_eq!(classes.len(), members.len());
    forms.retain(|&g| modulo.contains(g));
    assert!(forms.iter().all(|&g| classes.contains(&modulo.simplest(g))));
    for (i, j) in iproduct!(0..members.len(), 0..members.len()) {
        assert_eq!(census.compare(i, j), modulo.compare(members[i], members[j]));
    }
}

#[test]
fn a_census_agrees_with_simplest_forms_and_with_comparison() {
    for day in 0..=2 {
        for universe in StandardUniverse::ALL {
            check_census(&mut Modulo::new(universe), day, forms_born_by(day).unwrap());
        }
        check_census(&mut Modulo::new(Integers), day, forms_born_by(day).unwrap());
    }
    let dicots = forms_born_by(2).unwrap().into_iter().filter(|&g| plain::contains(Dicot, g));
    let sides: Vec<_> = dicots.powerset().collect();
    let some =
        iproduct!(&sides, &sides).step_by(97).map(|(l, r)| Form::of_sets(l.clone(), r.clone()));
    check_census(&mut Modulo::new(Dicot), 3, some.collect());
}

#[test]
fn the_classes_are_counted() {
    for (universe, day, expected) in [
        (Full, 2, [256, 0, 1]),
        (Blocking, 2, [220, 24, 52]),
        (DeadEnding, 2, [196, 18, 46]),
        (Dicot, 2, [9, 2, 8]),
        (Dicot, 3, [1268, 488, 489]),
    ] {
        let mut modulo = Modulo::new(universe);
        let census = modulo.born_by(day).unwrap();
        let members = || census.members().iter().copied();
        let with_tombstones = members().filter(|&g| !modulo.simplest(g).is_ordinary()).count();
        let invertible = members().filter(|&g| modulo.is_invertible(g).unwrap()).count();
        assert_eq!([members().len(), with_tombstones, invertible], expected, "{universe}");
    }
}

#[test]
fn the_forms_of_day_two_are_counted() {
    use Outcome::{L, N, P, R};
    let forms = forms_born_by(2).unwrap();
    assert_eq!(forms.iter().unique().count(), 256);
    let outcomes = forms.iter().map(plain::outcome).counts();
    assert_eq!([L, R, N, P].map(|outcome| outcomes[&outcome]), [39, 39, 169, 9]);
    assert_eq!(forms.iter().filter(|&&g| is_p_free(g)).count(), 55);
    let classes = |u| forms.iter().map(|&g| Modulo::new(u).simplest(g)).unique().count();
    assert_eq!(StandardUniverse::ALL.map(classes), [256, 220, 204, 193]);
}

#[test]
fn the_dead_ends_are_counted() {
    let mut full = Modulo::new(Full);
    for (day, count) in [1, 2, 4, 10, 52, 21278].into_iter().enumerate() {
        let ends = dead_ends_born_by(day).unwrap();
        assert_eq!((ends.len(), ends.iter().unique().count()), (count, count));
        assert!(ends.iter().all(|&g| g.birthday() <= day && full.simplest(g) == g.into()));
        assert!(ends.iter().all(|&g| plain::is_dead_end(Player::Left, g.into())));
    }
}

#[test]
fn lists_that_cannot_be_finished_are_refused() {
    let too_large = Some(LimitReached::TooLarge);
    for (universe, day) in
        [(Full, 3), (Blocking, 3), (DeadEnding, 3), (Dicot, 4), (Dicot, usize::MAX)]
    {
        assert_eq!(Modulo::new(universe).born_by(day).err(), too_large);
    }
    assert_eq!((forms_born_by(3).err(), dead_ends_born_by(6).err()), (too_large, too_large));
}
