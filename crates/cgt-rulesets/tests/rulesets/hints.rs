//! The bounds and the known values that rulesets give to the solver, against plain play.

use std::collections::HashMap;

use cgt_core::{Game, Player, positions};
use cgt_rulesets::{Amazons, Hackenbush, NoGo, ToadsAndFrogs};
use cgt_short::Value;
use cgt_testkit::properties;

use crate::laws::{Ruleset, plain_value};
use crate::{read, value};

pub(crate) fn check_hints<G: Ruleset>(game: &G, known: &mut HashMap<G, Value>) {
    let plain = plain_value(game, known);
    for player in Player::BOTH {
        let own = [plain, -plain][player];
        let lead = |first| game.sure_lead(player, first).map(|moves| Value::from(i64::from(moves)));
        assert!(lead(-player).is_none_or(|lead| own >= lead), "{game:?} for {player:?}");
        assert!(lead(player).is_none_or(|lead| !own.le(&lead)), "{game:?} for {player:?}");
        assert!(game.estimate(player).is_none_or(f32::is_finite));
        let wins = plain.outcome().wins_first(player);
        let winner = if wins { player } else { -player };
        assert!(game.sure_winner(player).is_none_or(|sure| sure == winner), "{game:?}");
        let mut candidates = Vec::new();
        if game.candidates(player, &mut candidates) {
            let options: Vec<_> = game.moves(player).map(|it| plain_value(&it, known)).collect();
            let made = candidates.iter().map(|it| game.after(player, it.code).unwrap());
            let made: Vec<_> = made.map(|option| plain_value(&option, known)).collect();
            assert!(made.iter().all(|value| options.contains(value)), "{game:?}");
            assert_eq!(made.iter().any(|it| !it.outcome().wins_first(-player)), wins, "{game:?}");
        }
    }
    assert!(game.known_value().is_none_or(|given| Value::from(given) == plain), "{game:?}");
    let parts: Value = game.normal_play_parts().map(|part| plain_value(&part, known)).sum();
    assert_eq!(parts, plain, "{game:?}");
    if let Some((base, branch)) = game.as_ordinal_sum() {
        let base = Value::from(base).to_form().unwrap();
        assert_eq!(Value::ordinal_sum(base, plain_value(&branch, known)), plain, "{game:?}");
    }
}

pub(crate) fn check_all_positions<G: Ruleset>(game: &G) {
    let mut known = HashMap::new();
    positions(game).for_each(|position| check_hints(&position, &mut known));
}

/// Each legal board of this size over `letters`.
pub(crate) fn check_all_boards<G: Ruleset>(rows: usize, columns: usize, letters: &[u8]) {
    let mut known = HashMap::new();
    for number in 0..letters.len().pow(u32::try_from(rows * columns).unwrap()) {
        let mut digits = std::iter::successors(Some(number), |number| Some(number / letters.len()));
        let mut next = |_| char::from(letters[digits.next().unwrap() % letters.len()]);
        let text: Vec<String> = (0..rows).map(|_| (0..columns).map(&mut next).collect()).collect();
        if let Ok(board) = text.join("|").parse::<G>() {
            check_hints(&board, &mut known);
        }
    }
}

#[test]
fn hints_hold_on_all_small_boards() {
    check_all_boards::<Amazons>(2, 3, b".xo#");
    check_all_boards::<Amazons>(1, 7, b".xo#");
    check_all_boards::<NoGo>(3, 3, b".xo");
    check_all_boards::<NoGo>(2, 3, b".xoy+#");
    check_all_boards::<ToadsAndFrogs>(1, 9, b".tf");
}

#[test]
fn small_territories_have_their_values_even_if_defective() {
    check_all_boards::<Amazons>(3, 3, b".x#");
    assert_eq!(value(&read::<Amazons>(".#|#x|.#")), 1);
}

properties! {
    size = 12, cases = 12;

    fn hints_hold_on_larger_boards(a: Amazons, b: NoGo) {
        if a.to_string().matches('.').count() <= 6 {
            check_all_positions(&a);
        }
        check_all_positions(&b);
    }
}

properties! {
    size = 10, cases = 150;

    fn the_principles_of_hackenbush_hold(picture: Hackenbush) {
        let text = picture.to_string();
        check_all_positions(&picture);
        check_all_positions(&read::<Hackenbush>(&text.replace(['l', 'r'], "e")));
        check_all_positions(&read::<Hackenbush>(&text.replace('e', "l")));
    }

    /// The frames take each layout in turn.
    fn hints_are_the_same_in_any_frame(a: Amazons, b: NoGo, c: ToadsAndFrogs) {
        fn hints(game: &impl Game) -> impl PartialEq + std::fmt::Debug {
            Player::BOTH.map(|player| (game.sure_lead(player, -player), game.estimate(player)))
        }
        fn check<G: Ruleset>(game: &G) {
            for margin in [7, 17, 70] {
                let framed: G = read(&format!("{game}|").replace('|', &format!("{}\n", "#".repeat(margin))));
                assert_eq!((hints(&framed), framed.known_value()), (hints(game), game.known_value()));
            }
        }
        check(&a);
        check(&b);
        for frogs in [7, 17, 70] {
            check_hints(&read::<ToadsAndFrogs>(&format!("{}{c}", "f".repeat(frogs))), &mut HashMap::new());
        }
    }
}

/// A tree in which vertex `n` stands on vertex `n / 2`, with these colours in turn.
fn binary_tree(edges: usize, colours: &str) -> String {
    let edge = |(n, colour)| format!("{}-{n}:{colour}", n / 2);
    (1..=edges).zip(colours.chars().cycle()).map(edge).collect::<Vec<_>>().join(", ")
}

#[test]
fn large_pictures_need_no_search() {
    // On each edge stand two equal branches, or none.
    assert_eq!(value(&read::<Hackenbush>(&binary_tree(1023, "e"))), read::<Value>("*"));
    assert_eq!(value(&read::<Hackenbush>(&binary_tree(1000, "l"))), 1000);
    // A cycle through the ground, with a chord, fuses to 501 loops.
    let cycle: String = (0..500).map(|n| format!("{n}-{}:e, ", (n + 1) % 500)).collect();
    assert_eq!(value(&read::<Hackenbush>(&format!("{cycle}7-300:e"))), read::<Value>("*"));
    let (small, large) = (binary_tree(7, "elr"), binary_tree(40, "elr"));
    assert_eq!(
        value(&read::<Hackenbush>(&small)),
        plain_value(&read::<Hackenbush>(&small), &mut HashMap::new())
    );
    assert!(value(&read::<Hackenbush>(&large)).outcome() == cgt_core::Outcome::N);
    // Opposite trees cancel, even on a cycle.
    let on_cycle = format!(
        "0-1:r, 0-2:e, 1-2:l, {}",
        (3..200)
            .map(|n| {
                let (base, other) = if n == 3 { (1, 1) } else { (n / 2 + 1, n / 2 + 1001) };
                format!("{base}-{n}:l, {other}-{}:r, ", n + 1000)
            })
            .collect::<String>()
    );
    assert_eq!(
        value(&read::<Hackenbush>(&on_cycle)),
        value(&read::<Hackenbush>("0-1:r, 0-2:e, 1-2:l"))
    );
}

#[test]
fn one_amazon_fills_an_empty_board_from_anywhere() {
    for (rows, columns) in [(8, 8), (10, 10), (7, 13), (2, 30), (12, 12)] {
        for cell in (0_i64..rows * columns).step_by(3) {
            let row = |row| {
                (0..columns).map(|at| if row * columns + at == cell { 'x' } else { '.' }).collect()
            };
            let board: Amazons = read(&(0..rows).map(row).collect::<Vec<String>>().join("|"));
            assert_eq!(
                board.known_value().map(Value::from),
                Some((rows * columns - 1).into()),
                "{board}"
            );
        }
    }
}
