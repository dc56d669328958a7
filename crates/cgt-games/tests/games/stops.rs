//! Stops and winners that are found without a value, against those of the value.

use cgt_games::rulesets::{Clobber, Domineering, Subtraction, ToadsAndFrogs};
use cgt_games::{AnyGame, Game, Player, Tables, Value};
use cgt_testkit::properties;

use crate::game;

/// A sum of canonical forms, which does not show its parts.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Hidden(Vec<Value>);

impl Game for Hidden {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        self.0.iter().enumerate().flat_map(move |(index, term)| {
            term.options(player).map(move |option| {
                let mut terms = self.0.clone();
                terms[index] = option;
                Hidden(terms)
            })
        })
    }
}

/// `value` beside a zero that is too large for its value to be found in passing.
fn hidden(value: Value) -> AnyGame {
    let zero = ["*2", "{1|0}", "{2||1|0}"].map(|text| game(text).value().unwrap());
    AnyGame::from_game(Hidden(zero.into_iter().flat_map(|g| [g, -g]).chain([value]).collect()))
}

fn assert_cuts(lazy: impl Fn() -> AnyGame, value: Value) {
    for player in Player::BOTH {
        assert_eq!(lazy().cut(player), Ok(value.cut(player)), "{value}");
    }
}

#[test]
fn stops_on_either_side_of_each_bound_of_the_bisection_are_found() {
    let values = "0; -37; 3/16; 129/128; 1/64; 1/4096; 1*; ^^^; 1 - ^^^^ - ^^^^ - ^; 1 + ^^^^ + ^^^^ + ^^^^; {5/2|-1/4*}; {1|1/2 + ^^ + ^^^}; Miny(1)";
    for value in values.split(';').map(|text| game(text).value().unwrap()) {
        assert_cuts(|| hidden(value), value);
    }
    let far = game("{1000000000000|999999999999}");
    assert_cuts(|| &far - hidden(Value::up()), far.value().unwrap() - Value::up());
}

#[test]
fn boards_have_the_stops_of_their_values() {
    let board = |text: &str| AnyGame::from_ruleset(text.parse::<Domineering>().unwrap());
    let strip = || AnyGame::from_ruleset("tt.t..tf..ff".parse::<ToadsAndFrogs>().unwrap());
    let clobber = || AnyGame::from_ruleset("xoxo|oxxo".parse::<Clobber>().unwrap());
    let games: [&dyn Fn() -> AnyGame; 4] = [
        &|| board("......|......|..#...|......|#....."),
        &strip,
        &|| AnyGame::from_ruleset(Subtraction::new([1, 4], [2, 3], 200).unwrap()),
        &|| board("......|......|......|......") - clobber() - strip() + game("{2|-1}"),
    ];
    for lazy in games {
        assert_cuts(lazy, lazy().value().unwrap());
    }
}

#[test]
fn a_sum_of_many_hot_games_needs_no_canonical_form() {
    let sum: AnyGame = (1..=200).map(|n| game(&format!("{{{}|{n}}}", 3 * n))).sum();
    assert_eq!(sum.stop(Player::Left).unwrap().to_string(), "40300");
    assert_eq!(sum.is_at_least(&40100.into()), Ok(true));
    assert_eq!(sum.compare(&40101.into()), Ok(None));
}

properties! {
    size = 4, cases = 2;

    fn any_hidden_value_shows_its_cuts(value: Value) {
        assert_cuts(|| hidden(value), value);
    }

    fn a_growing_sum_has_the_outcome_of_its_value(x: Value, y: Value, steps: [u8; 150]) {
        let tables = Tables::new();
        let (mut sum, mut value) = (AnyGame::from(0), Value::ZERO);
        for step in steps {
            let board = |columns| tables.position(Domineering::new(2, columns).unwrap());
            let term = match step % 5 {
                0 => x.into(),
                1 => y.into(),
                2 => game("{1|-1}").times(3),
                3 => board(2),
                _ => board(3),
            };
            // A walk that keeps near 0, so that the mean seldom decides.
            let is_ahead = term.mean().unwrap() * value.mean() > 0.into();
            let term = if is_ahead || step % 5 < 2 && step >= 128 { -term } else { term };
            (sum, value) = (&sum + &term, value + term.value().unwrap());
            assert_eq!(sum.outcome(), Ok(value.outcome()));
        }
        assert_cuts(|| sum.clone(), value);
    }
}
