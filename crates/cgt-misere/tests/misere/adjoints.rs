use std::collections::HashSet;

use cgt_misere::Player::{Left, Right};
use cgt_misere::{
    AugmentedForm, Form, Game, LimitReached, Limits, Outcome, Player, RootedAdjoint, adjoint,
    misere_outcome, rooted_adjoint,
};
use cgt_testkit::properties;

use crate::{Endless, form, plain};

const ZERO: AugmentedForm = AugmentedForm::ZERO;

fn by_cases(r: AugmentedForm, g: AugmentedForm) -> AugmentedForm {
    let of = |player| g.options(player).iter().map(move |&option| by_cases(r, option));
    match (g.is_end(Left), g.is_end(Right)) {
        (true, true) => AugmentedForm::of_sets([r], [r]),
        (true, false) => AugmentedForm::of_sets(of(Right), [r]),
        (false, true) => AugmentedForm::of_sets([r], of(Left)),
        (false, false) => AugmentedForm::of_sets(of(Right), of(Left)),
    }
}

properties! {
    size = 8, cases = 500;

    fn adjoints_are_as_defined(r: AugmentedForm, g: AugmentedForm) {
        assert_eq!(rooted_adjoint(r, g), by_cases(r, g));
        assert_eq!(adjoint(g), by_cases(ZERO, g));
    }

    fn both_kinds_of_form_have_the_same_adjoints(r: Form, g: Form) {
        assert_eq!(AugmentedForm::from(rooted_adjoint(r, g)), by_cases(r.into(), g.into()));
        assert_eq!(AugmentedForm::from(adjoint(g)), by_cases(ZERO, g.into()));
    }

    fn the_rooted_adjoint_of_zero_has_the_root_on_both_sides(r: AugmentedForm) {
        assert_eq!(rooted_adjoint(r, ZERO), AugmentedForm::of_sets([r], [r]));
    }

    fn no_adjoint_is_an_end_or_end_like(r: AugmentedForm, g: AugmentedForm, p: Player) {
        for result in [rooted_adjoint(r, g), adjoint(g)] {
            assert!(!result.is_end(p) && !result.is_end_like(p));
        }
    }

    fn the_moves_of_an_adjoint_answer_the_opponents(r: AugmentedForm, g: AugmentedForm, p: Player) {
        let check = |root, of: &dyn Fn(AugmentedForm) -> AugmentedForm| {
            let moves: HashSet<_> = of(g).moves(p).collect();
            let answers = g.moves(-p).map(of).collect();
            assert_eq!(moves, if g.is_end(-p) { HashSet::from([root]) } else { answers });
        };
        check(r, &|game| rooted_adjoint(r, game));
        check(ZERO, &adjoint);
    }

    fn adjoints_of_short_games_are_short(r: AugmentedForm, g: AugmentedForm) {
        assert_eq!(AugmentedForm::from_game(&RootedAdjoint::new(r, g)), Ok(rooted_adjoint(r, g)));
        assert_eq!(AugmentedForm::from_game(&RootedAdjoint::adjoint(g)), Ok(adjoint(g)));
        assert_eq!(rooted_adjoint(r, g).birthday(), r.birthday() + g.birthday() + 1);
    }

    fn adjoints_commute_with_conjugation(r: AugmentedForm, g: AugmentedForm) {
        assert_eq!(rooted_adjoint(-r, -g), -rooted_adjoint(r, g));
        assert_eq!(adjoint(-g), -adjoint(g));
    }
}

properties! {
    size = 8, cases = 500;

    fn the_second_player_wins_a_game_plus_its_adjoint(g: AugmentedForm) {
        assert_eq!(plain::outcome_of_sum(g, adjoint(g)), Outcome::P);
    }
}

#[test]
fn the_adjoint_of_zero_is_star() {
    assert_eq!(adjoint(Form::ZERO), Form::star());
}

#[test]
fn adjoints_ignore_tombstones_outside_the_root() {
    assert_eq!(adjoint(form("{tomb|tomb}")), form("*"));
    assert_eq!(adjoint(form("{tomb,0|}")), form("{0|*}"));
    assert_eq!(rooted_adjoint(form("{tomb|}"), ZERO), form("{{tomb|}|{tomb|}}"));
}

#[test]
fn the_adjoint_of_a_transfinite_form_is_lazy() {
    let lazy = RootedAdjoint::adjoint(Endless::Omega);
    assert_eq!(lazy.moves(Left).collect::<Vec<_>>(), [RootedAdjoint::InRoot(Form::ZERO)]);
    let options: Vec<_> =
        lazy.moves(Right).take(50).map(|x| Form::from_game(&x).unwrap()).collect();
    let expected: Vec<_> = (0..50).map(|n| adjoint(Form::integer(n).unwrap())).collect();
    assert_eq!(options, expected);
    assert_eq!(misere_outcome(&lazy), Ok(Outcome::R));
}

#[test]
fn a_deep_form_has_an_adjoint() {
    let deep = form("200000");
    let limited = Limits::new().with_positions(1000).run(|| adjoint(deep));
    assert_eq!(limited, Err(LimitReached::Positions(1000)));
    assert_eq!(adjoint(deep).birthday(), 200_001);
}
