//! Tests of `cgt-rulesets`, through its public interface.

use cgt_core::Form;
use cgt_rulesets::Domineering;
use cgt_short::Value;

cgt_testkit::properties! {
    size = 16, cases = 300;

    fn the_solver_agrees_with_the_form(board: Domineering) {
        let form = Form::from_game(&board).unwrap();
        assert_eq!(Value::from_game(&board).unwrap(), Value::from(form));
    }
}

#[test]
fn boards_of_every_layout_have_their_known_values() {
    for (rows, columns, value) in [(4, 5, 1), (2, 13, 0), (13, 2, 0), (1, 256, -128), (300, 1, 150)]
    {
        let board = Domineering::new(rows, columns).unwrap();
        assert_eq!(Value::from_game(&board).unwrap(), Value::from(value));
    }
    let board = ".#######.|.#######.|....#....|###.#.###|###...###|#....####|##...####|#..######";
    let value = Value::from_game(&board.parse::<Domineering>().unwrap()).unwrap();
    assert_eq!(value.to_string(), "{17/8|-2*}");
    assert!(Domineering::new(1_000_000_000, 1_000_000_000).is_err());
}
