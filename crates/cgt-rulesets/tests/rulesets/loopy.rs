//! The loopy rulesets, against their rules on a table of letters.

use std::collections::BTreeSet;

use cgt_core::{Game, Player, positions};
use cgt_loopy::{LoopyGame, LoopyValue};
use cgt_rulesets::{BackslidingToadsAndFrogs, FoxAndGeese};

use crate::laws::Ruleset;
use crate::read;

/// The text with the piece at `from` moved by `step` letters, if that cell is free.
fn moved(text: &str, from: usize, step: isize) -> Option<String> {
    let mut letters = text.as_bytes().to_vec();
    let to = from.checked_add_signed(step).filter(|&to| letters.get(to) == Some(&b'.'))?;
    letters.swap(from, to);
    String::from_utf8(letters).ok()
}

fn backsliding_moves(text: &str, player: Player) -> BTreeSet<String> {
    let ahead = [1, -1][player];
    let moves = text.match_indices(['t', 'f'][player]).flat_map(|(at, _)| {
        let next = text.as_bytes().get(at.wrapping_add_signed(ahead));
        let jump = moved(text, at, 2 * ahead).filter(|_| next == Some(&b"ft"[player]));
        [moved(text, at, ahead), moved(text, at, -ahead), jump]
    });
    moves.flatten().collect()
}

/// The bars between the rows keep a diagonal step from wrapping round.
fn fox_moves(text: &str, player: Player) -> BTreeSet<String> {
    let stride = text.find('|').unwrap_or(text.len()) + 1;
    let [down, up] = [1, -1].map(|way| [-1, 1].map(|side| way * stride.cast_signed() + side));
    let fox = text.find('o').unwrap();
    let is_off = text.find('x').is_none_or(|goose| {
        let can_rise = up.iter().any(|&step| moved(text, fox, step).is_some());
        fox / stride <= goose / stride || fox / stride == goose / stride + 1 && can_rise
    });
    match player {
        Player::Left if is_off => BTreeSet::new(),
        Player::Right if is_off => BTreeSet::from([text.to_owned()]),
        Player::Left => {
            let steps = |(goose, _)| down.map(|step| moved(text, goose, step));
            text.match_indices('x').flat_map(steps).flatten().collect()
        }
        Player::Right => {
            down.iter().chain(&up).filter_map(|&step| moved(text, fox, step)).collect()
        }
    }
}

fn follows<G: Ruleset>(game: &G, rules: fn(&str, Player) -> BTreeSet<String>) {
    for position in positions(game).take(20) {
        let text = position.to_string();
        assert_eq!(read::<G>(&text), position);
        for player in Player::BOTH {
            let moves: BTreeSet<_> = position.moves(player).map(|to| to.to_string()).collect();
            assert_eq!(moves, rules(&text, player), "{text}");
        }
    }
}

fn has_the_value_of_its_graph(game: &impl Game) {
    let graph = LoopyGame::from_game(game).unwrap();
    assert_eq!(LoopyValue::from_game(game).unwrap(), graph.value());
    assert_eq!(graph.value().outcome(), graph.outcome());
    assert_eq!(cgt_loopy::LoopyOutcome::from_game(game), Ok(graph.outcome()));
}

cgt_testkit::properties! {
    size = 200, cases = 20;

    fn loopy_boards_of_every_layout_follow_the_rules(strip: BackslidingToadsAndFrogs, board: FoxAndGeese) {
        follows(&strip, backsliding_moves);
        follows(&board, fox_moves);
    }
}

cgt_testkit::properties! {
    size = 9, cases = 100;

    fn small_backsliding_strips(strip: BackslidingToadsAndFrogs) {
        follows(&strip, backsliding_moves);
        has_the_value_of_its_graph(&strip);
    }
}

cgt_testkit::properties! {
    size = 20, cases = 150;

    fn small_fox_and_geese_boards(board: FoxAndGeese) {
        follows(&board, fox_moves);
        has_the_value_of_its_graph(&board);
    }
}

#[test]
fn known_loopy_values() {
    let value = |text: &str| match text.contains('|') {
        true => LoopyValue::from_game(&read::<FoxAndGeese>(text)),
        false => LoopyValue::from_game(&read::<BackslidingToadsAndFrogs>(text)),
    };
    for (text, expected) in [
        ("tt.ff", "*"),
        ("tf...f", "off"),
        ("tttt...ffff", "dud"),
        ("x.x.x.x.x.|..........|........o.", "{6over|5*}"),
        (".....x..|..x.x.x.|........|....o...", "{3,{4|1}|off}"),
    ] {
        assert_eq!(value(text).unwrap().to_string(), expected);
    }
}

#[test]
fn a_board_has_one_fox() {
    let fault = |text: &str| text.parse::<FoxAndGeese>().unwrap_err().to_string();
    assert!(fault("x.|..").contains("no fox") && fault("").contains("no fox"));
    assert!(fault("x.o|.O.").contains("row 2, column 2 has a second fox"));
}
