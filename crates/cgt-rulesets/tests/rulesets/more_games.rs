//! NoGo, the games on strips and the games with settings, each against its plain rules.

use std::collections::{BTreeSet, HashMap};

use cgt_core::{Form, Game, Player};
use cgt_rulesets::*;
use cgt_short::{Solver, Value};
use cgt_testkit::properties;

use crate::boards::{follows, has_the_plain_moves, is_the_same_in_any_frame};
use crate::erased::erased;
use crate::laws::{agrees_with_model, plain_form, plain_value};
use crate::plain_boards::{PlainBoard, Rules};
use crate::{read, value};

/// A position of any type, with a function for its moves.
#[derive(Clone)]
struct Model<'a, T>(T, &'a dyn Fn(&T, Player) -> Vec<T>);

impl<T: PartialEq> PartialEq for Model<'_, T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T: Eq> Eq for Model<'_, T> {}

impl<T: std::hash::Hash> std::hash::Hash for Model<'_, T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<T: Clone + Eq + std::hash::Hash> Game for Model<'_, T> {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        self.1(&self.0, player).into_iter().map(|option| Model(option, self.1))
    }
}

/// The whole numbers in `text`.
fn numbers(text: &str) -> Vec<isize> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-').flat_map(str::parse).collect()
}

fn sheep_moves(field: &[Vec<isize>], player: Player) -> Vec<Vec<Vec<isize>>> {
    let (sign, mut options) = ([1, -1][player], Vec::new());
    for (row, column) in
        (0..field.len()).flat_map(|row| (0..field[row].len()).map(move |at| (row, at)))
    {
        for (down, right) in [(0, 1), (0, -1), (1, 0), (-1, 0), (-1, 1), (1, -1)] {
            let ray = (1..).map(|far| {
                (row.wrapping_add_signed(far * down), column.wrapping_add_signed(far * right))
            });
            let is_free = |&(row, at): &(usize, usize)| {
                field.get(row).and_then(|row| row.get(at)) == Some(&0)
            };
            let Some(to) = ray.take_while(is_free).last() else { continue };
            for sheep in 1..field[row][column] * sign {
                let mut next = field.to_vec();
                next[row][column] -= sheep * sign;
                next[to.0][to.1] = sheep * sign;
                options.push(next);
            }
        }
    }
    options
}

type Kings = (PlainBoard, [isize; 2]);

fn king_moves((board, hands): &Kings, player: Player, must_place: bool) -> Vec<Kings> {
    let (king, mut fewer, mut options) = (b"xo"[player], *hands, Vec::new());
    fewer[player] -= 1;
    for to in board.cells() {
        if hands[player] > 0 {
            options.extend(board.changed(&[(to, b'.', king)]).map(|board| (board, fewer)));
        }
        let near =
            board.cells().filter(|from| from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) == 1);
        if hands[player] == 0 || !must_place {
            let steps =
                near.filter_map(|from| board.changed(&[(from, king, b'#'), (to, b'.', king)]));
            options.extend(steps.map(|board| (board, *hands)));
        }
    }
    options
}

fn cake_moves(pieces: &[[isize; 2]], player: Player) -> Vec<Vec<[isize; 2]>> {
    let cuts = pieces.iter().enumerate().flat_map(|(index, &[rows, columns])| {
        (1..[columns, rows][player]).map(move |cut| {
            let halves =
                [[[rows, cut], [rows, columns - cut]], [[cut, columns], [rows - cut, columns]]];
            let mut next = [&pieces[..index], &halves[player], &pieces[index + 1..]].concat();
            next.sort_unstable();
            next
        })
    });
    cuts.collect()
}

fn leaping_rules(strip: &LeapingToads) -> Rules {
    let (text, numbers) = (strip.to_string(), numbers(&strip.to_string()));
    Rules::LeapingToads(numbers[0], numbers[1], numbers[2], text.ends_with("true"))
}

properties! {
    size = 8, cases = 100;

    fn nogo_follows_its_rules(board: NoGo) {
        follows(&board, Rules::NoGo);
        is_the_same_in_any_frame(&board, "#");
    }

    fn cannibal_clobber_follows_its_rules(board: CannibalClobber) {
        follows(&board, Rules::CannibalClobber);
        is_the_same_in_any_frame(&board, ".");
    }

    fn push_and_shove_follow_their_rules(push: Push, shove: Shove) {
        follows(&push, Rules::Push);
        follows(&shove, Rules::Shove);
    }

    fn king_dirt_follows_its_rules(position: KingDirt) {
        let (text, hands) = (position.to_string(), numbers(&position.to_string()));
        let kings = (PlainBoard::new(Rules::Amazons, &text), [hands[0], hands[1]]);
        let moves = |kings: &Kings, player| king_moves(kings, player, text.ends_with("true"));
        agrees_with_model(&position, &Model(kings, &moves));
    }

    fn the_impartial_game_has_the_moves_of_both(board: Clobber) {
        let moves = |board: &PlainBoard, _| Player::BOTH.iter().flat_map(|&p| board.moves(p)).collect();
        agrees_with_model(&Impartial(board.clone()), &Model(PlainBoard::new(Rules::Clobber, &board), &moves));
    }
}

properties! {
    size = 8, cases = 60;

    fn ski_jumps_follows_its_rules(slope: SkiJumps) {
        follows(&slope, Rules::SkiJumps);
    }

    fn cutcake_follows_its_rules(cake: Cutcake) {
        let pieces: Vec<_> = numbers(&cake.to_string()).chunks(2).map(|sides| [sides[0], sides[1]]).collect();
        agrees_with_model(&cake, &Model(pieces, &|pieces, player| cake_moves(pieces, player)));
    }
}

properties! {
    size = 12, cases = 80;

    fn elephants_and_rhinos_follows_its_rules(strip: ElephantsAndRhinos) {
        follows(&strip, Rules::ElephantsAndRhinos);
    }

    fn leaping_toads_follows_its_rules(strip: LeapingToads) {
        follows(&strip, leaping_rules(&strip));
    }

    fn battle_sheep_follows_its_rules(field: BattleSheep) {
        let rows: Vec<_> = field.to_string().split('|').map(numbers).collect();
        agrees_with_model(&field, &Model(rows, &|rows, player| sheep_moves(rows, player)));
    }

    fn subtraction_follows_its_rules(heap: Subtraction) {
        let pieces: Vec<_> = heap.to_string().split(['|', ':']).map(numbers).collect();
        let moves = |heap: &isize, player: Player| {
            pieces[[0, 1][player]].iter().map(|taken| heap - taken).filter(|&left| left >= 0).collect()
        };
        agrees_with_model(&heap, &Model(pieces[2][0], &moves));
    }

    fn impartial_domineering_is_cram(board: Domineering) {
        let cram: Cram = read(&board.to_string());
        assert!(Form::from_game(&erased(&Impartial(board))).unwrap() == plain_form(&erased(&cram)));
    }
}

properties! {
    size = 20, cases = 150;

    fn konane_follows_its_rules(board: Konane) {
        follows(&board, Rules::Konane);
    }
}

properties! {
    size = 140, cases = 30;

    fn large_boards_have_the_plain_moves(a: NoGo, b: Konane, c: CannibalClobber, d: SkiJumps, e: Push) {
        has_the_plain_moves(&a, Rules::NoGo);
        has_the_plain_moves(&b, Rules::Konane);
        has_the_plain_moves(&c, Rules::CannibalClobber);
        has_the_plain_moves(&d, Rules::SkiJumps);
        has_the_plain_moves(&e, Rules::Push);
    }

    fn the_parts_of_large_boards_have_all_the_moves(a: NoGo, b: SkiJumps, c: BattleSheep, d: LeapingToads) {
        fn check(game: &impl Game) {
            for player in Player::BOTH {
                let in_parts: usize = game.parts().map(|part| part.moves(player).count()).sum();
                assert_eq!(in_parts, game.moves(player).count());
            }
        }
        check(&a);
        check(&b);
        check(&c);
        check(&d);
    }

    fn a_king_on_a_large_board_has_the_plain_moves(position: KingDirt) {
        let (text, hands) = (position.to_string(), numbers(&position.to_string()));
        let kings = (PlainBoard::new(Rules::Amazons, &text), [hands[0], hands[1]]);
        let expected = king_moves(&kings, Player::Right, text.ends_with("true"));
        let boards = position.moves(Player::Right).map(|option| PlainBoard::new(Rules::Amazons, &option).text());
        assert_eq!(BTreeSet::from_iter(boards), expected.iter().map(|kings| kings.0.text()).collect());
    }
}

/// The solver, with all its shortcuts, gives the plain value of each strip of `length` over `letters`.
fn check_all_strips<G: crate::laws::Ruleset>(letters: [char; 3], length: u32) {
    let (solver, mut plain) = (Solver::new(), HashMap::new());
    for number in 0..3_usize.pow(length) {
        let text: String =
            (0..length).map(|cell| letters[number / 3_usize.pow(cell) % 3]).collect();
        if let Ok(strip) = text.parse::<G>() {
            assert_eq!(
                solver.value(&erased(&strip)).unwrap(),
                plain_value(&erased(&strip), &mut plain),
                "{strip}"
            );
        }
    }
}

#[test]
fn the_shortcuts_hold_on_all_short_strips() {
    check_all_strips::<ElephantsAndRhinos>(['.', 'x', 'o'], 9);
    check_all_strips::<NoGo>(['.', 'x', 'o'], 9);
    check_all_strips::<Shove>(['.', 'l', 'r'], 7);
}

#[test]
fn a_cake_has_the_value_that_its_cuts_give() {
    let mut values = HashMap::new();
    for (rows, columns) in (1..=20).flat_map(|rows| (1..=20).map(move |columns| (rows, columns))) {
        let left = (1..columns).map(|cut| values[&(rows, cut)] + values[&(rows, columns - cut)]);
        let right = (1..rows).map(|cut| values[&(cut, columns)] + values[&(rows - cut, columns)]);
        let plain = cgt_short::Value::of_sets(left.collect::<Vec<_>>(), right.collect::<Vec<_>>());
        assert_eq!(value(&Cutcake::new(rows, columns)), plain);
        values.insert((rows, columns), plain);
    }
    assert_eq!(value(&Cutcake::new(1, u64::MAX)), read::<Value>("18446744073709551614"));
}

#[test]
fn long_strips_of_shove_need_no_search_and_never_wrap() {
    let strip: Shove = read(&"lr".repeat(70));
    assert_eq!(strip.known_value(), None);
    assert_eq!(strip.known_strides(), Some([0, 140]));
    assert_eq!(value(&read::<Shove>(&format!("{}l", ".".repeat(4999)))), 5000);
}
