//! The board games against their plain rules, in every layout.

use std::collections::{BTreeSet, HashMap};

use cgt_core::{Form, Game, LimitReached, Limits, Player, Signed};
use cgt_rulesets::{Amazons, Clobber, Cram, Domineering, Fission, ToadsAndFrogs, TopplingDominoes};
use cgt_short::{Solver, Value};
use cgt_testkit::properties;

use crate::erased::erased;
use crate::laws::{Ruleset, agrees_with_model, has_its_plain_value, plain_form, plain_value};
use crate::plain_boards::{PlainBoard, Rules};
use crate::{read, value};

pub(crate) fn follows<G: Ruleset>(game: &G, rules: Rules) {
    agrees_with_model(game, &PlainBoard::new(rules, game));
}

pub(crate) fn has_the_plain_moves<G: Ruleset>(game: &G, rules: Rules) {
    let model = PlainBoard::new(rules, game);
    for player in Player::BOTH {
        let expected: BTreeSet<_> = model.moves(player).map(|m| m.text()).collect();
        assert_eq!(game.moves(player).map(|m| m.to_string()).collect::<BTreeSet<_>>(), expected);
    }
}

/// Checks that the parts have all the moves, and that the images share a representative among them.
pub(crate) fn splits_and_reflects<G: Ruleset>(game: &G) {
    for player in Player::BOTH {
        let in_parts: usize = game.parts().map(|part| part.moves(player).count()).sum();
        assert_eq!(in_parts, game.moves(player).count());
    }
    let mut rows: Vec<Vec<u8>> = game.to_string().split('|').map(Vec::from).collect();
    let mut images = Vec::<G>::new();
    for _ in 0..4 {
        rows = (0..rows[0].len()).map(|at| rows.iter().map(|row| row[at]).collect()).collect();
        images.push(read(str::from_utf8(&rows.join(&b'|')).unwrap()));
        rows.reverse();
        images.push(read(str::from_utf8(&rows.join(&b'|')).unwrap()));
    }
    let unsigned = |game: &G| match game.representative() {
        Signed::Plus(image) | Signed::Minus(image) => image,
    };
    assert!(images.iter().all(|image| unsigned(image) == unsigned(game)));
    let recoloured = unsigned(game).to_string().replace('x', "O").replace('o', "X");
    assert!(images.contains(&unsigned(game)) || images.contains(&read(&recoloured)));
    if recoloured.contains('X') && recoloured.contains('O') {
        let is_plus = matches!(game.representative(), Signed::Plus(_));
        assert!(images.contains(&if is_plus { unsigned(game) } else { read(&recoloured) }));
    }
}

/// Puts the board into frames of `filler` that take each of the layouts.
pub(crate) fn is_the_same_in_any_frame<G: Ruleset>(game: &G, filler: &str) {
    let (text, form) = (game.to_string(), plain_form(&erased(game)));
    for (above, before, after) in [(0, 5, 3), (6, 1, 4), (9, 0, 0), (1, 61, 0), (40, 2, 1)] {
        let (before, after) = (filler.repeat(before), filler.repeat(after));
        let rows: Vec<_> = text.split('|').map(|row| format!("{before}{row}{after}")).collect();
        let rows = [vec![filler.repeat(rows[0].len()); above], rows].concat();
        let framed: G = read(&rows.join("|"));
        assert!(
            plain_form(&erased(&framed)) == form
                && Form::from_game(&erased(&framed)).unwrap() == form
        );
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
    size = 8, cases = 50;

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
    size = 32, cases = 300;

    /// Boards in one word have their own ways to a queen's moves and to a representative.
    fn small_grids_move_and_reflect(a: Amazons, b: Clobber) {
        has_the_plain_moves(&a, Rules::Amazons);
        splits_and_reflects(&a);
        splits_and_reflects(&b);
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

    fn large_grids_split_and_reflect(a: Amazons, b: Clobber, c: Domineering, d: Fission) {
        splits_and_reflects(&a);
        splits_and_reflects(&b);
        splits_and_reflects(&c);
        splits_and_reflects(&d);
    }

    fn long_strips_have_the_plain_moves(strip: ToadsAndFrogs, row: TopplingDominoes) {
        has_the_plain_moves(&strip, Rules::ToadsAndFrogs);
        has_the_plain_moves(&row, Rules::TopplingDominoes);
    }
}

#[test]
fn positions_have_their_known_values() {
    for (rows, columns, known) in [(4, 5, 1), (2, 13, 0), (13, 2, 0), (1, 256, -128), (300, 1, 150)]
    {
        assert_eq!(value(&Domineering::new(rows, columns).unwrap()), known);
    }
    let hottest = ".#######.|.#######.|....#....|###.#.###|###...###|#....####|##...####|#..######";
    assert_eq!(value(&read::<Domineering>(hottest)), read::<Value>("{17/8|-2*}"));
    assert_eq!(
        value(&read::<Amazons>("#..|..#|ox.")),
        read::<Value>("{1*,{2|1/2,{1|1/2}}|-1Miny(1/2)}")
    );
    assert_eq!(value(&read::<Clobber>("xoo|oxo|xoo")), read::<Value>("{*|v4*}"));
    assert_eq!(value(&read::<Fission>("x...|..x.|x#.x|...x")), read::<Value>("1/2"));
    assert_eq!(value(&read::<ToadsAndFrogs>("tt.ft.tff")), read::<Value>("{3/2||1/4*|*}"));
    assert_eq!(value(&read::<TopplingDominoes>("rlrle")), read::<Value>("*3"));
}

#[test]
fn long_boards_have_their_values() {
    let dots = ".".repeat(300);
    assert_eq!(value(&read::<Amazons>(&format!("x{dots}"))), 300);
    assert_eq!(value(&read::<ToadsAndFrogs>(&format!("{dots}ff"))), -600);
    assert_eq!(value(&read::<Amazons>("......|..x...|......|......|......")), 29);
    assert_eq!(value(&read::<ToadsAndFrogs>(&format!("ttt{}", &dots[..50]))), 150);
    assert_eq!(value(&read::<Clobber>(&format!("{}o", "x".repeat(299)))), read::<Value>("^298*"));
    assert_eq!(value(&read::<TopplingDominoes>(&"e".repeat(70))), read::<Value>("*70"));
    // A line of Cram is a heap of Dawson's Kayles.
    let heap = cgt_short::Value::nimber(
        cgt_impartial::NimValues::new(read("0.07")).nim_value(130).unwrap(),
    );
    assert_eq!(value(&Cram::new(130, 1).unwrap()), heap);
}

#[test]
fn boards_that_cannot_be_stored_are_refused() {
    assert_eq!(Domineering::new(1_000_000_000, 1_000_000_000), Err(LimitReached::TooLarge));
    assert_eq!(Cram::new(1, usize::MAX), Err(LimitReached::TooLarge));
    let huge = Domineering::new(50_000, 50_000).unwrap();
    let result = Limits::new().with_memory(1 << 20).run(|| huge.is_end(Player::Left));
    assert_eq!(result, Err(LimitReached::Memory(1 << 20)));
    assert_eq!(Domineering::new(0, usize::MAX), Ok(read("")));
}

#[test]
fn the_shortcuts_hold_on_all_small_boards() {
    let solver = Solver::new();
    let mut plain = HashMap::new();
    for strip in 0..3_usize.pow(10) {
        let cells = (0..10).map(|cell| ['.', 't', 'f'][strip / 3_usize.pow(cell) % 3]);
        let strip: ToadsAndFrogs = read(&cells.collect::<String>());
        assert_eq!(solver.value(&strip).unwrap(), plain_value(&strip, &mut plain), "{strip}");
    }
    let (solver, mut plain) = (Solver::new(), HashMap::new());
    for (rows, columns) in [(4, 4), (3, 5), (7, 2)] {
        for filled in 0..1 << (rows * columns) {
            let board = Domineering::from_bits(rows, columns, filled).unwrap();
            assert_eq!(solver.value(&board).unwrap(), plain_value(&board, &mut plain), "{board}");
        }
    }
}

#[test]
fn bits_that_are_not_a_board_are_refused() {
    assert_eq!(Domineering::from_bits(1, 64, u64::MAX), Some(read(&"#".repeat(64))));
    assert_eq!(Domineering::from_bits(2, 2, 16), None);
    assert_eq!(Domineering::from_bits(5, 13, 0), None);
}
