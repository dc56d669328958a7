//! Transfinite values beside other games.

use cgt_games::{AnyGame, Dyadic, Player, Value};
use cgt_surreal::Surreal;
use cgt_testkit::properties;
use cgt_transfinite::ExtendedGame;

fn finite(text: &str) -> AnyGame {
    text.parse().unwrap()
}

fn extended(text: &str) -> ExtendedGame {
    text.parse().unwrap()
}

properties! {
    size = 6, cases = 200;

    /// No game of this size tells `x` from a dyadic number that is very near on the same side.
    fn a_transfinite_value_compares_as_its_near_neighbours_do(value: Value, number: Dyadic) {
        let game = AnyGame::from(value);
        let near = [
            ("omega(-1)", "1/2^{40}"), ("-omega(-omega)", "-1/2^{40}"), ("1/3", "1431655765/2^{32}"),
            ("omega", "1000"), ("-omega(1/2)", "-1000"),
        ];
        for ((x, near), shift) in near.into_iter().zip([number, value.stop(Player::Left)].iter().cycle()) {
            let x = ExtendedGame::from(x.parse::<Surreal>().unwrap() + shift.into());
            let near = finite(near) + AnyGame::from(shift.clone());
            for game in [game.clone(), &game + finite("over"), &game + finite("upon")] {
                assert_eq!(x.compare(&game.clone().into()), near.compare(&game), "{x}");
            }
        }
        assert_eq!(extended("*(omega)").compare(&game.clone().into()), finite("*1000").compare(&game));
    }
}
