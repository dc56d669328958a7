//! Outcomes and strategies.

use std::collections::HashSet;

use cgt_core::{Form, Player};
use cgt_loopy::{LoopyGame, LoopyOutcome, Strategy, Verdict};

use crate::game;
use crate::plain::verdicts;

/// The positions in which `hero` is to move again, after following the strategy from any of
/// `positions` and meeting any reply. `None` if the strategy has no move.
fn one_round(
    strategy: &Strategy<LoopyGame>,
    hero: Player,
    positions: &HashSet<LoopyGame>,
) -> Option<HashSet<LoopyGame>> {
    let moved: Option<Vec<_>> = positions.iter().map(|at| strategy.best_move(at, hero)).collect();
    Some(moved?.into_iter().flat_map(|at| at.options(-hero)).collect())
}

cgt_testkit::properties! {
    size = 10, cases = 1000;

    fn outcomes_are_the_least_solution(x: LoopyGame) {
        assert_eq!(Player::BOTH.map(|player| x.outcome_for(player)), verdicts(&x));
        assert_eq!(x.value().outcome(), x.outcome());
        assert_eq!(LoopyOutcome::from_game(&x), Ok(x.outcome()));
        assert_eq!((-&x).outcome(), -x.outcome());
    }

    fn stopping_times_solve_their_equations(x: LoopyGame, winner: Player) {
        // They have just one solution. `u32::MAX` stands for infinity.
        let time = |at: &LoopyGame, first| at.stopping_time(winner, first).unwrap_or(u32::MAX);
        for at in cgt_core::positions(&x) {
            let own = at.options(winner).map(|option| time(&option, -winner));
            let theirs = at.options(-winner).map(|option| time(&option, winner).saturating_add(1));
            assert_eq!(time(&at, winner), own.min().unwrap_or(u32::MAX));
            assert_eq!(time(&at, -winner), theirs.max().unwrap_or(0));
        }
    }

    fn short_games_keep_their_outcomes(x: Form) -> bool {
        LoopyGame::from(x).outcome() == x.outcome().into()
    }

    fn strategies_win_or_draw_against_all_play(x: LoopyGame, hero: Player) {
        let strategy = Strategy::new(&x).unwrap();
        assert_eq!(strategy.outcome(&x), Some(x.outcome()));
        let start = HashSet::from([x.clone()]);
        let end = (0..=x.position_count()).try_fold(start, |at, _| one_round(&strategy, hero, &at));
        let achieved = match end {
            None => Verdict::Loss,
            Some(positions) if positions.is_empty() => Verdict::Win,
            Some(_) => Verdict::Draw,
        };
        assert_eq!(achieved, x.outcome_for(hero));
    }

    fn the_best_move_keeps_the_verdict(x: LoopyGame, player: Player) {
        let best = x.options(player).map(|option| option.outcome_for(-player)).min();
        assert_eq!(x.best_move(player).map(|option| option.outcome_for(-player)), best);
    }

    fn outcomes_and_verdicts_read_back(outcome: LoopyOutcome, verdict: Verdict) {
        assert_eq!(outcome.to_string().parse(), Ok(outcome));
        assert_eq!(verdict.to_string().parse(), Ok(verdict));
    }
}

#[test]
fn the_nine_classes() {
    let games = ["1", "{0|dud}", "*", "{dud|}", "dud", "{dud|0}", "0", "{|dud}", "-1"];
    let classes = games.map(|text| game(text).outcome().to_string());
    assert_eq!(classes.join(" "), "L NHat N PHat D NCheck P PCheck R");
}
