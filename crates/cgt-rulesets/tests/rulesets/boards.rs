//! The board games against their plain rules, in every layout.

use std::collections::BTreeSet;

use cgt_core::{Form, Player};
use cgt_rulesets::{Amazons, Clobber, Cram, Domineering, Fission, ToadsAndFrogs, TopplingDominoes};
use cgt_testkit::properties;

use crate::laws::{Ruleset, agrees_with_model, has_its_plain_value, plain_form};
use crate::plain_boards::{PlainBoard, Rules};
use crate::{read, value};

fn follows<G: Ruleset>(game: &G, rules: Rules) {
    agrees_with_model(game, &PlainBoard::new(rules, game));
}

fn has_the_plain_moves<G: Ruleset>(game: &G, rules: Rules) {
    let model = PlainBoard::new(rules, game);
    for player in Player::BOTH {
        let expected: BTreeSet<_> =
            cgt_core::Game::moves(&model, player).map(|m| m.text()).collect();
        assert_eq!(game.moves(player).map(|m| m.to_string()).collect::<BTreeSet<_>>(), expected);
    }
}

/// Puts the board into frames of `filler` that take each of the layouts.
fn is_the_same_in_any_frame<G: Ruleset>(game: &G, filler: &str) {
    let (text, form) = (game.to_string(), plain_form(game));
    for (above, before, after) in [(0, 5, 3), (6, 1, 4), (9, 0, 0), (1, 61, 0), (40, 2, 1)] {
        let (before, after) = (filler.repeat(before), filler.repeat(after));
        let rows: Vec<_> = text.split('|').map(|row| format!("{before}{row}{after}")).collect();
        let rows = [vec![filler.repeat(rows[0].len()); above], rows].concat();
        let framed: G = read(&rows.join("|"));
        assert!(plain_form(&framed) == form && Form::from_game(&framed).unwrap() == form);
        assert!(framed.parts().eq(game.parts()));
        assert_eq!(value(&framed), value(game));
    }
}

properties! {
    size = 16, cases = 150;

    fn domineering_follows_its_rules(board: Domineering) {
        follows(&board, Rules::Domineering);
        is_the_same_in_any_frame(&board, "#");
    }

    fn fission_follows_its_rules(board: Fission) {
        follows(&board, Rules::Fission);
        is_the_same_in_any_frame(&board, "#");
    }
}

properties! {
    size = 12, cases = 150;

    fn cram_follows_its_rules(board: Cram) {
        follows(&board, Rules::Cram);
        is_the_same_in_any_frame(&board, "#");
    }

    fn toads_and_frogs_follows_its_rules(strip: ToadsAndFrogs) {
        follows(&strip, Rules::ToadsAndFrogs);
        // Frogs at the left end never move, and are never jumped.
        for frogs in [5, 20, 60] {
            let long: ToadsAndFrogs = read(&format!("{}{strip}", "f".repeat(frogs)));
            assert!(plain_form(&long) == plain_form(&strip));
            assert_eq!(value(&long), value(&strip));
        }
    }
}

properties! {
    size = 9, cases = 100;

    fn amazons_follows_its_rules(board: Amazons) {
        follows(&board, Rules::Amazons);
        is_the_same_in_any_frame(&board, "#");
    }

    fn clobber_follows_its_rules(board: Clobber) {
        follows(&board, Rules::Clobber);
        is_the_same_in_any_frame(&board, ".");
    }

    fn toppling_dominoes_follows_its_rules(row: TopplingDominoes) {
        follows(&row, Rules::TopplingDominoes);
    }
}

properties! {
    size = 25, cases = 40;

    fn domineering_shortcuts_keep_the_value(board: Domineering) {
        has_its_plain_value(&board);
    }

    fn fission_shortcuts_keep_the_value(board: Fission) {
        has_its_plain_value(&board);
    }
}

properties! {
    size = 140, cases = 30;

    fn large_grids_have_the_plain_moves(a: Amazons, b: Clobber, c: Cram, d: Domineering, e: Fission) {
        has_the_plain_moves(&a, Rules::Amazons);
        has_the_plain_moves(&b, Rules::Clobber);
        has_the_plain_moves(&c, Rules::Cram);
        has_the_plain_moves(&d, Rules::Domineering);
        has_the_plain_moves(&e, Rules::Fission);
    }

    fn long_strips_have_the_plain_moves(strip: ToadsAndFrogs, row: TopplingDominoes) {
        has_the_plain_moves(&strip, Rules::ToadsAndFrogs);
        has_the_plain_moves(&row, Rules::TopplingDominoes);
    }
}
