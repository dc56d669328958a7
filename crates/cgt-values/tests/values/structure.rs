//! Weights, companions, parities and ordinal sums, against their definitions.

use cgt_core::{LimitReached, Limits, ShortGame, positions};
use cgt_testkit::properties;
use cgt_values::Player::{Left, Right};
use cgt_values::{BigUint, Dyadic, Form, Player, Value};
use itertools::iproduct;

use crate::{form, value};

/// Every kind of number plus ups plus a nimber, small and large.
fn shorthands() -> impl Iterator<Item = Value> {
    let numbers = ["0", "1", "-2", "3/4"].map(value);
    let parts = iproduct!(numbers, [-33, -3, -2, -1, 0, 1, 2, 3, 32], [0u8, 1, 2, 3]);
    let stars = numbers.map(|x| x + Value::nimber(32u8));
    parts.map(|(x, ups, nimber)| x + Value::ups(ups) + Value::nimber(nimber)).chain(stars)
}

fn plain_weight(g: Value) -> Value {
    let remote = Value::nimber(40u8);
    g.fold_with(
        |g| g.is_number().then_some(Value::ZERO),
        |&g, [left, right]: [&[Value]; 2]| {
            let left: Vec<_> = left.iter().map(|&w| w - 2).collect();
            let right: Vec<_> = right.iter().map(|&w| w + 2).collect();
            let weight = Value::of_sets(left.clone(), right.clone());
            let mut integers = (-50..50).map(Value::from);
            match weight.as_number().is_some_and(Dyadic::is_integer) {
                true if g > remote => integers.rfind(|n| !right.iter().any(|w| w <= n)).unwrap(),
                true if g < remote => integers.find(|n| !left.iter().any(|w| w >= n)).unwrap(),
                _ => weight,
            }
        },
    )
}

fn assert_weight_is_as_defined(g: Value) {
    let (weight, margin) = (plain_weight(g), value("^*41"));
    let difference = g - weight.norton(Value::up());
    let is_atomic = g.is_infinitesimal() && -margin <= difference && difference <= margin;
    assert_eq!(
        (g.is_atomic(), g.atomic_weight().ok()),
        (is_atomic, is_atomic.then_some(weight)),
        "{g}"
    );
}

fn assert_structure_is_as_defined(g: Value) {
    let companion = g.fold(|&g, [left, right]: [&[Value]; 2]| {
        let with_zero =
            |options: &[Value], adds: bool| [options, &[Value::ZERO][..adds.into()]].concat();
        Value::of_sets(with_zero(left, g >= Value::ZERO), with_zero(right, g <= Value::ZERO))
    });
    assert_eq!(g.companion(), companion, "{g}");
    let even_and_odd = |&g: &Value, options: [&[(bool, bool)]; 2]| {
        let options = options.concat();
        (options.iter().all(|o| o.1), g != Value::ZERO && options.iter().all(|o| o.0))
    };
    assert_eq!((g.is_even(), g.is_odd()), g.fold(even_and_odd), "{g}");
    let temper = g.fold_with(|g| g.is_number().then_some((true, false)), even_and_odd);
    assert_eq!((g.is_even_tempered(), g.is_odd_tempered()), temper, "{g}");
    let count = g.fold_with(
        |g| g.is_number().then_some(BigUint::from(1u8)),
        |_, options| options.concat().iter().sum(),
    );
    assert_eq!(g.stop_count(), count, "{g}");
}

/// An infinitesimal with a threat of `g` deep inside.
fn threat(g: Value, reply: Value) -> Value {
    Value::of_sets([reply], [Value::of_sets([Value::ZERO], [g])])
}

properties! {
    size = 7, cases = 500;

    fn atomic_weights_are_as_defined(g: Value, h: Value, ups: i8) {
        let g = threat(g, h - h.stop(Right));
        assert_weight_is_as_defined(g);
        assert_weight_is_as_defined(Value::of_sets([Value::ups(ups % 4)], [g]));
    }

    fn companions_parities_and_stop_counts_are_as_defined(g: Value, h: Value) {
        assert_structure_is_as_defined(g);
        assert_eq!(g.companion().partial_cmp(&h.companion()), g.partial_cmp(&h));
    }

    fn an_ordinal_sum_gives_its_branch_back(base: Form, branch: Value) {
        let sum = Value::ordinal_sum(base, branch);
        assert_eq!(sum, Value::from(base.ordinal_sum(form(branch))));
        assert_eq!(sum.subordinate(base), Ok(branch));
    }

    fn a_subordinate_is_right_or_refused(g: Value, base: Form) {
        match g.subordinate(base) {
            Ok(branch) => assert_eq!(Value::from(base.ordinal_sum(form(branch))), g),
            Err(error) => assert!(error.message().contains("no ordinal sum")),
        }
    }

    fn powers_add_up(h: Value, n: u8) {
        let (g, n) = (Value::of_sets([Value::ZERO], [h]), i64::from(n % 4));
        if let (Ok(first), true) = (g.game_pow(&Dyadic::ONE), g > Value::ZERO) {
            assert_eq!(first, g);
            assert_eq!(g.pow_to(&n.into()), Ok((1..=n).map(|k| g.game_pow(&k.into()).unwrap()).sum()));
        }
    }

    fn sensible_options_match_canonical_ones(g: Value, option: Value, player: Player) {
        for g in [g, Value::nimber(3u8), Value::nimber(33u8)] {
            let expected = g.options(player).any(|a| if player == Left { a <= option } else { option <= a });
            assert_eq!(g.is_sensible_option(player, option), expected);
        }
    }
}

#[test]
fn shorthands_take_no_wrong_shortcut() {
    for g in shorthands() {
        assert_structure_is_as_defined(g);
        assert_weight_is_as_defined(threat(g, Value::ZERO));
        assert_weight_is_as_defined(Value::of_sets(
            [Value::ZERO],
            [Value::of_sets([g], [Value::ups(2)])],
        ));
        assert_weight_is_as_defined(Value::of_sets(
            [Value::of_sets([Value::ups(3)], [g])],
            [Value::ups(-2)],
        ));
    }
}

#[test]
fn the_weights_of_games_that_are_not_all_small() {
    for (text, weight) in [
        ("Tiny(3/2)", "0"),
        ("{0|Tiny(1)}", "1"),
        ("{^3|{0|v4*},Tiny(2)}", "{1|*}"),
        ("{0|||1|^^||0}", "3"),
    ] {
        assert_eq!(value(text).atomic_weight(), Ok(value(weight)));
    }
}

#[test]
fn nimbers_in_an_ordinal_sum_go_by_the_mex() {
    for (base, branch) in
        iproduct!(["*3", "{0,*2,*5|*5,*2,0}", "{0,*2|0}", "* + *"], ["*4", "*33", "{1|*2}"])
    {
        let (base, branch): (Form, _) = (base.parse().unwrap(), value(branch));
        assert_eq!(Value::ordinal_sum(base, branch), Value::from(base.ordinal_sum(form(branch))));
    }
    assert_eq!(Value::ordinal_sum(form(value("*150")), value("*4294967296")), value("*4294967446"));
}

#[test]
fn a_long_branch_counts_against_the_limit_of_a_scope() {
    let sum = || Value::ordinal_sum(Form::star(), 2000.into());
    assert_eq!(positions(&sum()).count(), 2002);
    assert_eq!(Limits::new().with_positions(1000).run(sum), Err(LimitReached::Positions(1000)));
    let refusal = value("1267650600228229401496703205376").subordinate(Form::star()).unwrap_err();
    assert!(refusal.limit().is_some());
    let far = value("-1267650600228229401496703205376");
    assert_eq!(far.subordinate(form(value("-3"))), Ok(far + 3));
}

#[test]
fn powers_with_fractions_and_without_an_answer() {
    assert_eq!(
        Value::up().pow_to(&Dyadic::HALF),
        Ok(Value::ordinal_sum(form(Value::up()), (-1).into()))
    );
    assert_eq!(
        Value::up().pow_to(&Dyadic::new(7, 2)),
        Ok(Value::ordinal_sum(form(Value::up()), value("3/4")))
    );
    cgt_testkit::assert_refused(Value::up().pow_to(&-Dyadic::ONE), "at least 0");
    cgt_testkit::assert_refused(Value::up().game_pow(&Dyadic::HALF), "at least 1");
    cgt_testkit::assert_refused(Value::down().game_pow(&Dyadic::ONE), "has powers");
}

#[test]
fn numbers_on_integer_bases() {
    for (base, quarters) in iproduct!(["-2", "-1", "0", "1", "3", "{-2|}", "{|2}"], -9..=9) {
        let (base, branch): (Form, _) = (base.parse().unwrap(), Value::number(quarters, 2));
        assert_eq!(Value::ordinal_sum(base, branch).subordinate(base), Ok(branch));
    }
}
