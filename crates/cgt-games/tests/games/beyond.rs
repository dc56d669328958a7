//! Loopy nim values, and sensible lines.

use cgt_games::impartial::{Digraph, ImpartialGraph};
use cgt_games::{AnyGame, Form, Player, Value};
use cgt_testkit::properties;

fn token(arcs: &[(u8, u8)]) -> AnyGame {
    let arcs = arcs.iter().map(|(from, to)| format!(", {}>{}", from % 5, to % 6));
    AnyGame::from_ruleset(format!("0, 1{}", arcs.collect::<String>()).parse::<Digraph>().unwrap())
}

properties! {
    size = 6, cases = 200;

    fn a_sum_of_tokens_has_the_value_of_its_graph(first: Vec<(u8, u8)>, second: Vec<(u8, u8)>, copies: u8) {
        let sum = token(&first).times(copies % 4) - token(&second) + crate::game("*2");
        let graph = sum.graph().unwrap();
        assert_eq!(sum.loopy_nim_value(), Ok(ImpartialGraph::from_game(&graph).unwrap().nim_value(0)));
        assert_eq!(sum.loopy_outcome(), Ok(graph.outcome()));
        let times = Player::BOTH.map(|winner| graph.stopping_time(winner, Player::Left));
        assert_eq!(sum.remoteness().unwrap().map(|moves| moves / 2), times[0].or(times[1]));
    }

    fn each_sensible_line_reverses_to_a_canonical_option(form: Form, player: Player) {
        let (game, value) = (AnyGame::from(form), Value::from(form));
        let lines = game.sensible_lines(player).unwrap();
        assert!(lines.iter().map(|line| line[line.len() - 1].value().unwrap()).eq(value.options(player)));
        for line in lines {
            let mut before = form;
            for (position, mover) in line.iter().zip([player, -player].into_iter().cycle()) {
                let position = Form::try_from(position.form().unwrap()).unwrap();
                assert!(before.options(mover).any(|option| option == position));
                let own = Value::from(position);
                assert!(mover == player || if mover == Player::Left { own >= value } else { own <= value });
                before = position;
            }
        }
    }
}
