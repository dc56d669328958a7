use cgt_core::{AugmentedForm, Error, Negative, Sum};
use cgt_short::{Form, Game, Player, Value};
use cgt_testkit::properties;

/// Left counts down to 0, from where she jumps to `.1`.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Countdown(u32, Option<u32>);

impl Game for Countdown {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let next = self.0.checked_sub(1).or(self.1).filter(|_| player == Player::Left);
        next.map(|count| Countdown(count, self.1)).into_iter()
    }
}

properties! {
    size = 8, cases = 500;

    fn the_solver_finds_the_value_of_the_form(g: Form, h: Form) {
        assert_eq!(Value::from_game(&Sum(g, Negative(h))), Ok((g - h).into()));
    }

    fn the_solver_refuses_any_tombstone(g: AugmentedForm) {
        assert_eq!(Value::from_game(&g), Form::try_from(g).map(Value::from));
    }
}

#[test]
fn a_long_line_of_play_is_solved_and_a_loop_is_refused() {
    assert_eq!(Value::from_game(&Countdown(50_000, None)), Ok(50_000.into()));
    for (start, back) in [(0, 0), (1000, 2), (3, 1000)] {
        assert_eq!(Value::from_game(&Countdown(start, Some(back))), Err(Error::Loopy));
    }
}
