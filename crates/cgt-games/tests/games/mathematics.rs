//! Operators with numbers, written as a user would write them.

use cgt_games::{Dyadic, LoopyOutcome, LoopyValue, Outcome, Value};
use cgt_testkit::assert_refused;

use crate::game;

#[test]
fn values_take_numbers() {
    let value = |text: &str| text.parse::<Value>().unwrap();
    let v = value("{3|-1}");
    assert_eq!([v + 1, 1 + v, v - 1, 1 - v], ["{4|0}", "{4|0}", "{2|-2}", "{2|-2}"].map(value));
    assert_eq!([3 * v, v + Dyadic::HALF], [v + v + v, value("{7/2|-1/2}")]);
    assert_eq!(v.cool(1), Ok(value("{2|0}")));
    assert!(v + 2 > 0 && v < 4 && v + v == 2);
    assert_eq!(v.partial_cmp(&0), None);
    assert!(v != 1 && value("1*") != 1 && value("1/2") != 0);

    let over: LoopyValue = "over".parse().unwrap();
    assert_eq!([over + 1, 1 - over].map(|sum| sum.to_string()), ["1over", "1under"]);
}

#[test]
fn any_game_takes_numbers_and_prints_its_value() {
    let g = game("{3|-1}");
    assert_eq!((2 * &g - 1).expression(99).unwrap(), "times(2, {3|-1}) - 1");
    assert_eq!((&g + 2).to_string(), "{5|1}");
    assert_eq!(g.temperature(), Ok(2.into()));
    assert_eq!((2 + g).outcome(), Ok(Outcome::L));
}

#[test]
fn a_draw_is_no_outcome_of_a_short_game() {
    assert_eq!(game("over").outcome(), Ok(Outcome::L));
    assert_refused(game("{0|dud}").outcome(), "draw");
    assert_eq!(game("{0|dud}").loopy_outcome(), Ok(LoopyOutcome::NHat));
}
