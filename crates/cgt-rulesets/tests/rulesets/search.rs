//! The hints of the rulesets, and the search that uses them, against plain play.

use std::collections::HashMap;

use cgt_core::{Game, Outcome, Player};
use cgt_rulesets::{Clobber, Cram, Domineering, ToadsAndFrogs};
use cgt_short::{MixedSum, Solver, Value};
use cgt_testkit::properties;

use crate::hints::{check_all_boards, check_hints};
use crate::laws::{Ruleset, plain_value};
use crate::{read, value};

/// A board whose cells are picked from `letters` by the digits of a number that is drawn from `seed`.
fn board<G: Ruleset>(rows: usize, columns: usize, letters: &[u8], seed: u64) -> G {
    let mut state = seed;
    let mut next = |_| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        char::from(letters[(state >> 33) as usize % letters.len()])
    };
    read(
        &(0..rows)
            .map(|_| (0..columns).map(&mut next).collect())
            .collect::<Vec<String>>()
            .join("|"),
    )
}

#[test]
fn the_hints_hold_on_all_small_boards() {
    for (rows, columns) in [(4, 4), (3, 5), (5, 3), (2, 7), (7, 2)] {
        check_all_boards::<Domineering>(rows, columns, b".#");
    }
    for (rows, columns) in [(3, 4), (2, 5), (3, 3), (1, 9)] {
        check_all_boards::<Cram>(rows, columns, b".#");
    }
    check_all_boards::<Clobber>(2, 3, b".xo");
}

/// The value by `moves` and `parts` alone.
fn value_by_parts<G: Game>(game: &G, seen: &mut HashMap<G, Value>) -> Value {
    let part_value = |part: G| {
        if !seen.contains_key(&part) {
            let [left, right] = Player::BOTH.map(|player| {
                part.moves(player).map(|option| value_by_parts(&option, seen)).collect::<Vec<_>>()
            });
            seen.insert(part.clone(), Value::of_sets(left, right));
        }
        seen[&part]
    };
    game.parts().map(part_value).sum()
}

properties! {
    size = 1_000_000, cases = 6;

    /// Some 20 free cells are enough for guessing, and for sums of several parts.
    fn larger_domineering_boards_have_their_bounds_and_values(seed: u64) {
        let (rows, columns) = [(5, 5), (4, 6), (3, 9), (2, 12), (9, 3)][(seed % 5) as usize];
        let (game, mut plain) = (board::<Domineering>(rows, columns, b"....#", seed), HashMap::new());
        let expected = value_by_parts(&game, &mut plain);
        assert_eq!(value(&game), expected);
        assert_eq!(Solver::new().outcome(&game), Ok(expected.outcome()));
        for (part, value) in plain {
            for player in Player::BOTH {
                let lead = i64::from(part.sure_lead(player, -player).unwrap());
                assert!([value, -value][player] >= lead, "{part:?} for {player:?}");
                let winner = if value.outcome().wins_first(player) { player } else { -player };
                assert!(part.sure_winner(player).is_none_or(|sure| sure == winner), "{part:?}");
            }
        }
    }

    /// They have few options, and their values are simple as often as not.
    fn longer_strips_of_toads_and_frogs_have_their_values(seed: u64) {
        let [rear, front] = [b"ttt..f", b"fff..t"].map(|cells| board::<ToadsAndFrogs>(1, 5, cells, seed ^ u64::from(cells[0])));
        let (strip, mut plain) = (read::<ToadsAndFrogs>(&format!("t{rear}.{front}f")), HashMap::new());
        assert_eq!(value(&strip), value_by_parts(&strip, &mut plain));
        for option in Player::BOTH.into_iter().flat_map(|player| strip.moves(player)) {
            assert_eq!(value(&option), value_by_parts(&option, &mut plain), "{option}");
        }
    }

    fn larger_cram_and_clobber_boards_have_their_values(seed: u64) {
        let cram = board::<Cram>(4, 5, b".....#", seed);
        assert_eq!(value(&cram), value_by_parts(&cram, &mut HashMap::new()));
        let clobber = board::<Clobber>(2, 6, b"xoxoxoxo.", seed);
        let expected = value_by_parts(&clobber, &mut HashMap::new());
        let solver = Solver::new();
        let sum = MixedSum::from_iter([solver.term(&clobber).assume_short(), (-expected).into()]);
        assert_eq!(sum.outcome(), Ok(Outcome::P));
        assert_eq!(value(&clobber), expected);
    }
}

properties! {
    size = 1_000_000, cases = 40;

    /// The margins take each layout in turn.
    fn the_hints_hold_in_any_layout(seed: u64) {
        let text = board::<Domineering>(3, 4, b"....#", seed).to_string();
        for margin in [7, 17, 70] {
            let framed = format!("{text}|").replace('|', &format!("{}\n", "#".repeat(margin)));
            check_hints(&read::<Domineering>(&framed), &mut HashMap::new());
            check_hints(&read::<Cram>(&framed), &mut HashMap::new());
        }
    }
}

#[test]
fn a_symmetric_cram_board_is_lost_unless_a_domino_meets_its_image() {
    assert_eq!(value(&Cram::new(20, 20).unwrap()), Value::ZERO);
    let odd = Cram::new(2, 5).unwrap();
    assert_eq!(odd.known_value(), None);
    assert_eq!(value(&odd), plain_value(&odd, &mut HashMap::new()));
}

/// The tables are too small for the search, which has to forget on the way.
#[test]
fn known_outcomes_of_domineering_are_found() {
    let outcome = |rows, columns| {
        Solver::with_size(1 << 18).outcome(&Domineering::new(rows, columns).unwrap())
    };
    assert_eq!(
        [outcome(5, 5), outcome(6, 6), outcome(2, 13), outcome(7, 7), outcome(5, 9), outcome(7, 8)],
        [Outcome::P, Outcome::N, Outcome::P, Outcome::N, Outcome::R, Outcome::R].map(Ok)
    );
}
