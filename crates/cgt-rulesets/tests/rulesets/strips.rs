//! The quick ways through strips and pictures, beside the plain ones.

use std::hash::{BuildHasher, RandomState};

use cgt_core::{Game, Outcome, Player};
use cgt_rulesets::{Hackenbush, LeapingToads, Subtraction, TopplingDominoes};
use cgt_short::Solver;
use cgt_testkit::properties;

use crate::boards::has_the_plain_moves;
use crate::plain_boards::Rules;
use crate::{read, value};

/// The strip with `#` for each creature that is stuck for good, by the definition.
fn with_jams(strip: &str, longest_jump: usize) -> String {
    let cells = strip.as_bytes();
    let mut is_loose: Vec<bool> = cells.iter().map(|&cell| cell == b'.').collect();
    for at in (0..cells.len()).cycle().take(cells.len() * cells.len()) {
        let ahead = match cells[at] {
            b't' => at..cells.len().min(at + longest_jump + 2),
            _ => at.saturating_sub(longest_jump + 1)..at + 1,
        };
        is_loose[at] = is_loose[ahead].contains(&true);
    }
    strip.chars().zip(is_loose).map(|(cell, is_loose)| if is_loose { cell } else { '#' }).collect()
}

fn letters(picks: &[u8], alphabet: &[u8]) -> String {
    picks.iter().map(|&pick| char::from(alphabet[usize::from(pick) % alphabet.len()])).collect()
}

properties! {
    size = 24, cases = 1000;

    fn a_strip_is_cut_just_where_creatures_are_stuck(picks: Vec<u8>, jump: u8) {
        let (text, jump) = (letters(&picks, b"ttff."), usize::from(jump % 4));
        let strip: LeapingToads = read(&format!("{text}: 1, 1, {jump}, true"));
        let creatures = |text: &str| text.matches(['t', 'f']).collect::<String>();
        let parts = strip.parts().map(|part| creatures(part.to_string().split(':').next().unwrap()));
        let plain = with_jams(&text, jump);
        let stretches = plain.split('#').map(creatures).filter(|stretch| !stretch.is_empty());
        match jump {
            // With no jumps a stretch is cut further.
            0 => assert_eq!(parts.collect::<String>(), stretches.collect::<String>()),
            _ => assert_eq!(parts.collect::<Vec<_>>(), stretches.collect::<Vec<_>>()),
        }
    }
}

properties! {
    size = 150, cases = 40;

    fn rows_with_no_gap_have_the_plain_moves(picks: Vec<u8>) {
        for alphabet in [&b"lre"[..], b"lr", b"le", b"l"] {
            let text = letters(&picks, alphabet);
            let row: TopplingDominoes = read(&text);
            has_the_plain_moves(&row, Rules::TopplingDominoes);
            // A gap at the end takes the general code.
            let gapped: TopplingDominoes = read(&format!("{text}."));
            for player in Player::BOTH {
                assert!(row.normal_play_moves(player).eq(gapped.normal_play_moves(player)));
            }
            assert!(row.parts().eq(gapped.parts()));
        }
    }
}

properties! {
    size = 12, cases = 200;

    /// Vertices from 128 on are hashed in another way, and sparse ones are numbered afresh.
    fn the_names_of_vertices_change_nothing_in_hackenbush(picture: Hackenbush, scale: u8) {
        let renamed = |edge: &str| {
            let [a, b, colour] = edge.split(['-', ':']).collect::<Vec<_>>()[..] else { return edge.into() };
            let [a, b] = [a, b].map(|end| end.parse::<u32>().unwrap() * (1 + u32::from(scale)));
            format!("{a}-{b}:{colour}")
        };
        let other: Hackenbush = read(&picture.to_string().split(", ").map(renamed).collect::<Vec<_>>().join(", "));
        assert_eq!(value(&other), value(&picture));
        assert_eq!(Solver::new().outcome(&other), Ok(value(&picture).outcome()));
        let hasher = RandomState::new();
        assert!(other.moves(Player::Left).all(|option| hasher.hash_one(option) != hasher.hash_one(&other)));
    }
}

#[test]
fn one_solver_keeps_subtraction_games_apart_and_knows_their_negatives() {
    let solver = Solver::new();
    let outcome =
        |left: u64, right: u64| solver.outcome(&Subtraction::new([left], [right], 1).unwrap());
    assert_eq!(
        [outcome(1, 2), outcome(2, 1), outcome(1, 1)],
        [Outcome::L, Outcome::R, Outcome::N].map(Ok)
    );
    assert_eq!(outcome(2, 3), Ok(Outcome::P));
}
