//! Printing, reading and saving values.

use cgt_core::Print;
use cgt_loopy::{LoopyGame, LoopyValue, Stopper};
use quickcheck::TestResult;

use crate::values::CAROUSEL;
use crate::{game, value};

fn reloaded<T: serde::Serialize, U: serde::de::DeserializeOwned>(saved: &T) -> U {
    serde_json::from_str(&serde_json::to_string(saved).unwrap()).unwrap()
}

cgt_testkit::properties! {
    size = 7, cases = 1000;

    fn a_printed_value_reads_back(x: LoopyValue, y: Stopper) -> TestResult {
        let sum = x + LoopyValue::from(y);
        let Ok(text) = sum.to_text(10_000) else { return TestResult::discard() };
        assert_eq!(value(&text), sum);
        assert_eq!(y.to_string().parse(), Ok(y));
        TestResult::from_bool(game(&y.to_string()) == y.to_game().unwrap())
    }

    fn a_saved_value_loads(x: LoopyGame, y: Stopper) {
        assert_eq!(reloaded::<_, LoopyValue>(&x.value()), x.value());
        assert_eq!(reloaded::<_, LoopyValue>(&x), x.value());
        assert_eq!(reloaded::<_, Stopper>(&y), y);
        assert_eq!(reloaded::<_, LoopyGame>(&y), y.to_game().unwrap());
    }
}

#[test]
fn values_are_printed_with_the_usual_names() {
    for (text, printed) in [
        ("{pass|}", "on"),
        ("{0|pass}", "over"),
        ("1 + under", "1under"),
        ("{pass|*}", "^[on]"),
        ("{0,pass|0}", "^[on]*"),
        ("{0||0|0,pass}", "^<on>"),
        ("{0||0|off}", "Tiny(on)"),
        ("on + off", "dud"),
        ("over - over", "over & under"),
        ("tis", "1 & 0"),
        ("upon + upon", "{0|^[on]*}"),
        ("over + *5", "over"),
        ("{pass,1|0}", "{1,pass|0}"),
        ("a{0||||0|||a|*||*}", "a{0||||0|||a|*||*}"),
    ] {
        assert_eq!(value(text).to_string(), printed);
    }
}

#[test]
fn each_loopy_shorthand_is_printed_as_itself() {
    let families = ["^[on]", "v[on]", "^<on>", "v<on>"];
    let starred = itertools::iproduct!(families, ["", "*", "*2", "*3", "*6"]);
    let others = ["over", "under", "Tiny(on)", "Miny(on)", "Tiny(over)", "Miny(1under)"];
    for middle in starred.map(|(a, b)| format!("{a}{b}")).chain(others.map(String::from)) {
        for text in ["", "3", "-1/2"].map(|number| format!("{number}{middle}")) {
            assert_eq!(value(&text).to_string(), text);
        }
    }
}

#[test]
fn a_tiny_of_any_game_is_read() {
    for argument in ["tis", "dud", "-tis", CAROUSEL] {
        let (text, braces) = (format!("Tiny({argument})"), format!("{{0||0|-{argument}}}"));
        assert_eq!([value(&text), game(&text).value()], [value(&braces); 2]);
    }
}

#[test]
fn the_carousel_is_saved_and_printed() {
    let carousel = value(CAROUSEL);
    assert_eq!(reloaded::<_, LoopyValue>(&carousel), carousel);
    assert_eq!(value(&carousel.to_string()), carousel);
}
