//! The engine against the definitions on forms.

use cgt_core::{LimitReached, Limits, positions};
use cgt_testkit::properties;
use cgt_values::Player::{Left, Right};
use cgt_values::{Dyadic, Form, Player, Value};
use itertools::iproduct;

use crate::{form, value};

fn is_canonical(g: Form) -> bool {
    let le_for =
        |player, a: Form, b: Form| if player == Left { b.is_at_least(a) } else { a.is_at_least(b) };
    iproduct!(positions(&g).collect::<Vec<_>>(), Player::BOTH).all(|(g, p)| {
        g.options(p).all(|a| {
            let dominated = g.options(p).any(|b| a != b && le_for(p, a, b));
            !dominated && !a.options(-p).any(|reply| le_for(p, reply, g))
        })
    })
}

fn plain_stop(g: Value, player: Player) -> Dyadic {
    let stops = g.options(player).map(|option| plain_stop(option, -player));
    g.as_number()
        .cloned()
        .or_else(|| if player == Left { stops.max() } else { stops.min() })
        .unwrap()
}

/// The same game with each number `x` replaced by `offset + scale * x`, which keeps the order.
fn stretched(g: Value, offset: &Dyadic, scale: &Dyadic) -> Value {
    match g.as_number() {
        Some(x) => Value::from(offset + scale * x),
        None => {
            let [left, right] =
                Player::BOTH.map(|p| g.options(p).map(|a| stretched(a, offset, scale)));
            Value::of_sets(left, right)
        }
    }
}

properties! {
    size = 10, cases = 2000;

    fn the_value_of_a_form_is_equal_and_canonical(g: Form) {
        let canonical = form(g.into());
        assert!(canonical.is_equivalent(g) && is_canonical(canonical));
        assert_eq!(Value::from(g).outcome(), g.outcome());
    }

    fn values_of_forms_have_their_order(g: Form, h: Form) {
        assert_eq!(Value::from(g).partial_cmp(&Value::from(h)), g.compare(h));
    }

    fn any_options_simplify(a: Value, b: Value, c: Value, d: Value) {
        let canonical = form(Value::of_sets([a, b], [c, d]));
        assert!(canonical.is_equivalent(Form::of_sets([form(a), form(b)], [form(c), form(d)])));
        assert!(is_canonical(canonical));
    }

    fn order_outcome_and_stops_are_as_defined(g: Value, h: Value) {
        assert_eq!(g.partial_cmp(&h), form(g).compare(form(h)));
        assert_eq!(g.outcome(), form(g).outcome());
        assert_eq!(Player::BOTH.map(|p| g.stop(p)), Player::BOTH.map(|p| plain_stop(g, p)));
        assert_eq!(Value::from(form(g)), g);
    }

    fn values_form_an_ordered_group(g: Value, h: Value, k: Value) {
        assert_eq!((g + h) + k, g + (k + h));
        assert_eq!((g + -g, g + h - h), (Value::ZERO, g));
        assert_eq!((g + k).partial_cmp(&(h + k)), g.partial_cmp(&h));
    }

    fn stops_too_large_or_fine_for_a_word_change_nothing(g: Value, h: Value, choice: u8) {
        let offset = ["131070", "-131072", "1267650600228229401496703205376", "1/1048576"][usize::from(choice % 4)];
        let offset: Dyadic = offset.parse().unwrap();
        let shift = |g| stretched(g, &offset, &Dyadic::ONE);
        assert_eq!(shift(g), g + offset.clone());
        assert_eq!(shift(g) + h, shift(g + h));
        assert_eq!(shift(g).stop(Right), g.stop(Right) + &offset);
        let shrink = |g| stretched(g, &offset, &Dyadic::new(1, 11 + u32::from(choice / 4)));
        assert_eq!(shrink(g).partial_cmp(&shrink(h)), g.partial_cmp(&h));
        assert_eq!(shrink(g) - shrink(h) + offset.clone(), shrink(g - h));
    }
}

properties! {
    size = 5, cases = 300;

    fn sums_and_negatives_are_those_of_the_forms(g: Value, h: Value) {
        assert!(form(g + h).is_equivalent(form(g) + form(h)) && is_canonical(form(g + h)));
        assert_eq!(form(-g), -form(g));
    }

    fn ordinal_sums_are_those_of_the_forms(g: Form, h: Form) {
        assert_eq!(Value::ordinal_sum(g, h.into()), Value::from(g.ordinal_sum(h)));
    }

    fn large_nimbers_and_ups_take_no_wrong_shortcut(g: Value, h: Value, size: u8, choice: u8) {
        let size = 32 + size % 8;
        let large = if choice.is_multiple_of(3) { Value::ups(size) } else { Value::nimber(size) };
        let mixed = Value::of_sets([g, large], [h, Value::nimber(33u8)]);
        assert!(form(mixed).is_equivalent(Form::of_sets([form(g), form(large)], [form(h), form(value("*33"))])));
        assert_eq!(large.partial_cmp(&g), form(large).compare(form(g)));
        assert_eq!(large.partial_cmp(&mixed), form(large).compare(form(mixed)));
        let side = |p| g.options(p).map(|a| a + large).chain(large.options(p).map(|b| g + b));
        assert_eq!(g + large, Value::of_sets(side(Left), side(Right)));
    }
}

properties! {
    size = 3, cases = 200;

    fn products_are_those_of_the_forms(g: Form, h: Form) {
        assert_eq!(Value::product(g, h), Value::from(g * h));
    }
}

#[test]
fn products_of_nimbers_are_the_least_that_no_option_is() {
    let mut table = [[0u64; 40]; 40];
    for (x, y) in iproduct!(0..40, 0..40) {
        let options: Vec<_> =
            iproduct!(0..x, 0..y).map(|(a, b)| table[a][y] ^ table[x][b] ^ table[a][b]).collect();
        table[x][y] = (0..).find(|size| !options.contains(size)).unwrap();
        let [g, h] = [x, y].map(|size| form(Value::nimber(size)));
        assert_eq!(Value::product(g, h), Value::nimber(table[x][y]));
    }
}

#[test]
fn values_are_exact_at_every_size() {
    for (text, expected) in [
        ("{9223372036854775807|}", "9223372036854775808"),
        ("{0|1/1267650600228229401496703205376}", "1/2535301200456458802993406410752"),
        ("^2147483647 + ^", "^2147483648"),
        ("*18446744073709551616 + *1", "*18446744073709551617"),
        ("{*4294967296|*4294967296}", "0"),
        ("{0|*4294967296}", "^*4294967297"),
        ("*4294967296 + +-1", "+-(1*4294967296)"),
        ("^4294967296 + {1|0}", "{1^4294967296|^4294967296}"),
    ] {
        assert_eq!(value(text).to_string(), expected);
    }
    assert!(value("^[2]*") > value("*4294967296"));
}

#[test]
fn what_is_too_large_is_refused() {
    for text in ["1267650600228229401496703205376", "{1|*4294967296}", "^4294967296"] {
        assert_eq!(value(text).to_form(), Err(LimitReached::Positions(5_000_000)));
    }
    assert!("^[4294967296]".parse::<Value>().is_err());
    let (downs, ups) = (value("v[2]"), value("^4294967296"));
    assert!(Limits::new().with_positions(1000).run(|| downs + ups).is_err());
}

#[test]
fn deep_values_do_not_overflow_the_stack() {
    let deep = |seed| {
        (1..30_000).fold(value(seed), |inner, n| Value::of_sets([Value::from(2 * n)], [inner]))
    };
    let (g, h) = (deep("^"), deep("^^"));
    assert!(g < h && -h < -g);
    assert_eq!(value(&(g + value("1/2")).to_string()) - value("1/2"), g);
}
