//! Temperature theory against its definitions and its theorems.

use cgt_core::positions;
use cgt_testkit::properties;
use cgt_values::Player::{Left, Right};
use cgt_values::{Dyadic, Game, Player, Thermograph, Value};
use itertools::Itertools;
use quickcheck::{Arbitrary, Gen};

use crate::{form, value};

/// A temperature above -1.
#[derive(Clone, Debug)]
struct Tax(Dyadic);

impl Arbitrary for Tax {
    fn arbitrary(g: &mut Gen) -> Self {
        Tax(Dyadic::new(i16::from(u8::arbitrary(g) % 40) - 7, 3))
    }
}

/// The value with each number replaced by 0, which is all-small.
fn all_small(g: Value) -> Value {
    if g.is_number() {
        return Value::ZERO;
    }
    let [left, right] = Player::BOTH.map(|p| g.options(p).map(all_small));
    Value::of_sets(left, right)
}

fn taxed(g: Value, t: &Dyadic) -> Value {
    let cooled = |option: Value| option.cool(t).unwrap();
    Value::of_sets(
        g.options(Left).map(|a| cooled(a) - t.clone()),
        g.options(Right).map(|a| cooled(a) + t.clone()),
    )
}

properties! {
    size = 8, cases = 1000;

    fn cooling_is_as_defined(g: Value, t: Tax) {
        let (cooled, is_integer) = (g.cool(&t.0).unwrap(), g.as_number().is_some_and(Dyadic::is_integer));
        let expected = if is_integer || t.0 > g.temperature() { g.mean().into() } else { taxed(g, &t.0) };
        assert_eq!(cooled, expected);
        assert_eq!(cooled.stop(Left) == cooled.stop(Right), t.0 >= g.temperature());
        assert!((g.freeze() - g.mean()).is_infinitesimal());
    }

    fn cooling_is_linear_and_the_mean_is_additive(g: Value, h: Value, t: Tax) {
        let cool = |g: Value| g.cool(&t.0).unwrap();
        assert_eq!(cool(g - h), cool(g) - cool(h));
        assert_eq!((g + h).mean(), g.mean() + h.mean());
        assert!((g + h).temperature() <= g.temperature().max(h.temperature()));
    }

    fn thermographs_are_the_stops_of_the_cooled_game(g: Value, h: Value, t: Tax, player: Player) {
        let (sum, thermograph) = (g + h, (g + h).thermograph());
        assert_eq!(thermograph.stop_at(player, &t.0), sum.cool(&t.0).unwrap().stop(player));
        assert_eq!((thermograph.mean(), thermograph.temperature()), (&sum.mean(), &sum.temperature()));
        assert_eq!(thermograph.to_string().parse(), Ok(thermograph.clone()));
        cgt_testkit::assert_round_trips(&thermograph);
    }

    fn the_reduced_form_ignores_just_the_infinitesimals(g: Value, h: Value, k: Value) {
        let reduced = (g + h).reduced();
        assert!((g + h - reduced).is_infinitesimal());
        assert_eq!((g + h + all_small(k) + value("Miny({3|1})")).reduced(), reduced);
        assert!(positions(&reduced).all(|p| p.is_number() || p.stop(Left) > p.stop(Right)));
    }

    fn atomic_weight_is_additive_and_decides_from_two_ahead(g: Value, h: Value) {
        let (g, h) = (all_small(g), all_small(h));
        let weight = |g: Value| g.atomic_weight().unwrap();
        assert_eq!(weight(g - h), weight(g) - weight(h));
        assert!(!weight(g + h).ge(&2) || g + h > Value::ZERO);
    }

    fn norton_multiples_of_up_have_their_weight(g: Value, h: Value) {
        let up = Value::ups(1);
        assert_eq!(g.norton(up).atomic_weight(), Ok(g));
        assert_eq!((g + h).norton(value("1*")), g.norton(value("1*")) + h.norton(value("1*")));
        assert_eq!(g.norton(1.into()), g);
    }

    fn predicates_and_birthdays_are_as_defined(g: Value, ups: i8) {
        let g = g + Value::ups(ups % 4);
        assert_eq!(g.is_all_small(), positions(&form(g)).all(|p| p.is_end(Left) == p.is_end(Right)));
        assert!(g.atomic_weight().is_ok() || !g.is_all_small());
        assert_eq!(g.is_infinitesimal(), value("-1/1024") < g && g < value("1/1024"));
        assert_eq!(g.birthday(), form(g).birthday().into());
    }

    fn incentives_are_the_greatest_gains(g: Value) {
        let gains = g.options(Left).map(|a| a - g).chain(g.options(Right).map(|a| g - a)).collect_vec();
        let greatest = gains.iter().filter(|a| !gains.iter().any(|b| b > *a)).unique();
        assert_eq!(g.incentives(), greatest.copied().sorted_by(|a, b| a.structural_cmp(*b)).collect_vec());
    }

    fn multiples_are_repeated_sums(g: Value, count: i8) {
        let copies = std::iter::repeat_n(if count < 0 { -g } else { g }, usize::from(count.unsigned_abs() % 4));
        assert_eq!(g.times(count % 4), copies.sum::<Value>());
    }
}

properties! {
    size = 3, cases = 40;

    fn large_values_have_the_walls_of_their_options(x: Dyadic, ups: i8, nimber: u8, t: Tax) {
        let g = Value::from(x) + Value::ups(ups % 3 * 20) + Value::nimber(32 + nimber % 4);
        for player in Player::BOTH {
            assert_eq!(g.thermograph().stop_at(player, &t.0), g.cool(&t.0).unwrap().stop(player));
        }
    }
}

#[test]
fn heating_and_overheating() {
    assert_eq!(value("*").heat(value("1/2")), value("+-1/2"));
    assert_eq!(value("1/2").heat(value("1")), value("1/2"));
    assert_eq!(positions(&value("*10").heat(value("1"))).count(), 120);
    assert_eq!(value("1/2").overheat(value("1*"), value("1")), value("{1|*}"));
    assert_eq!(value("-3").overheat(value("1*"), value("1")), value("-3*"));
}

#[test]
fn the_values_of_the_first_days() {
    let days = (0..=3).map(|day| Value::born_by(day).unwrap()).collect_vec();
    assert_eq!(days.iter().map(Vec::len).collect_vec(), [1, 4, 22, 1474]);
    assert_eq!(days[3].iter().filter(|g| g.is_all_small()).count(), 67);
    assert_eq!(days[3].iter().map(|g| g.reduced()).unique().count(), 61);
    assert!(Value::born_by(4).is_err());
}

#[test]
fn size_costs_nothing() {
    assert_eq!(
        value("1267650600228229401496703205376 + 1/2").birthday().to_string(),
        "1267650600228229401496703205378"
    );
    assert_eq!(value("+-9223372036854775807").temperature().to_string(), "9223372036854775807");
    assert_eq!(value("{0|^4294967296*4294967296}").atomic_weight(), Ok(value("4294967297")));
    assert_eq!(value("{3*4294967296|1}").cool(Dyadic::HALF), Ok(value("{5/2|3/2}")));
    assert_eq!(value("*4294967296").thermograph(), value("*").thermograph());
}

#[test]
fn what_does_not_apply_is_refused() {
    cgt_testkit::assert_refused(value("*").cool(-1), "more than -1");
    cgt_testkit::assert_refused(value("{^^||v|-1}").atomic_weight(), "only an atomic value");
    for text in ["[[], []]", "[[[0, 0]], [[0, 0]]]", "[[[0, -1], [0, 0]], [[0, -1], [0, 0]]]", "1"]
    {
        assert!(text.parse::<Thermograph>().is_err(), "{text}");
    }
}
