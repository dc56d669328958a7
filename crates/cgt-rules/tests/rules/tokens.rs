//! Token games beside their definition.

use std::collections::BTreeSet;
use std::rc::Rc;

use cgt_core::{Form, KnownValue, Outcome};
use cgt_misere::misere_outcome;
use cgt_rules::{Game, Player, Ruleset, Token, TokenGame};
use cgt_short::{Solver, Value};
use cgt_testkit::assert_refused;
use quickcheck::Gen;

use crate::{below, graph, pick};

type Moves = Vec<(Vec<i64>, Vec<i64>)>;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Plain {
    there: BTreeSet<i64>,
    moves: Rc<[Moves; 2]>,
}

impl Game for Plain {
    fn moves(&self, player: Player) -> impl Iterator<Item = Plain> {
        let legal =
            self.moves[player].iter().filter(|it| it.0.iter().all(|t| self.there.contains(t)));
        legal.map(|(needs, takes)| {
            let left = self.there.iter().filter(|t| !needs.contains(t) && !takes.contains(t));
            Plain { there: left.copied().collect(), moves: self.moves.clone() }
        })
    }
}

fn random_moves(dice: &mut Gen) -> [Moves; 2] {
    let tokens: Vec<_> = (0..12).take(3 + below(8, dice)).collect();
    let mut side = || -> Moves {
        let count = below(7, dice);
        let mut some =
            |counts: &[usize]| (0..pick(counts, dice)).map(|_| pick(&tokens, dice)).collect();
        (0..count).map(|_| (some(&[1, 1, 1, 2, 2, 3]), some(&[0, 0, 1, 2]))).collect()
    };
    let (left, right) = (side(), side());
    if below(4, dice) == 0 { [left.iter().rev().cloned().collect(), left] } else { [left, right] }
}

/// The same game, in which the first move of each player also takes so many tokens that nobody needs.
/// They push the others across the bounds of words.
fn padded(mut sides: [Moves; 2], count: i64) -> TokenGame {
    for first in sides.iter_mut().filter_map(|moves| moves.first_mut()) {
        first.1.extend(100..100 + count);
    }
    let [left, right] = sides;
    TokenGame::new(left, right).unwrap()
}

#[test]
fn each_theory_gives_what_plain_play_does() {
    let mut dice = cgt_testkit::generator(1 << 20);
    for padding in [0, 0, 0, 59, 70, 123, 200, 507, 4080].into_iter().cycle().take(450) {
        let moves = random_moves(&mut dice);
        let there =
            moves.iter().flatten().flat_map(|it| it.0.iter().chain(&it.1)).copied().collect();
        let form = Form::from_game(&Plain { there, moves: moves.clone().into() }).unwrap();
        let game = padded(moves, padding);
        assert_eq!(Form::from_game(&game).unwrap(), form, "{game:?}");
        assert_eq!(Solver::new().outcome(&game).unwrap(), Value::from(form).outcome(), "{game:?}");
        assert_eq!(Solver::new().value(&game).unwrap(), Value::from(form), "{game:?}");
        assert_eq!(misere_outcome(&game).unwrap(), misere_outcome(&form).unwrap(), "{game:?}");
        assert!(game.known_outcome().is_none_or(|known| known == Value::from(form).outcome()));
        for player in Player::BOTH {
            let value = if player == Player::Left { Value::from(form) } else { -Value::from(form) };
            assert!(
                game.sure_lead(player, -player)
                    .is_none_or(|lead| value >= Value::from(KnownValue::integer(lead)))
            );
            let mut names = BTreeSet::new();
            for option in game.moves(player) {
                let again: TokenGame = option.to_string().parse().unwrap();
                assert_eq!(Form::from_game(&again), Form::from_game(&option), "{game:?}");
                names
                    .insert((game.move_names(player, &option)[0].text.clone(), option.to_string()));
            }
            assert_eq!(names.iter().map(|it| &it.0).collect::<BTreeSet<_>>().len(), names.len());
        }
    }
}

fn path(vertices: usize) -> (impl Iterator<Item = String>, Vec<[usize; 2]>) {
    (
        (0..vertices).map(|vertex| vertex.to_string()),
        (1..vertices).map(|end| [end - 1, end]).collect(),
    )
}

#[test]
fn kayles_on_paths_has_the_nim_values_of_the_octal_games() {
    // Taking a vertex leaves two paths, and so does taking an edge: 0.137 and 0.07.
    let mut dawson = vec![0, 0];
    for length in 2..=141 {
        let options: Vec<u64> =
            (0..length - 1).map(|at| dawson[at] ^ dawson[length - 2 - at]).collect();
        dawson.push((0..).find(|value| !options.contains(value)).unwrap());
    }
    for length in [0, 1, 5, 12, 63, 65, 140] {
        let ((names, edges), solver) = (path(length), Solver::new());
        let value = solver.value(&TokenGame::node_kayles(names, &edges).unwrap()).unwrap();
        assert_eq!(value, Value::nimber(dawson[length + 1]), "{length}");
        let value = solver.value(&TokenGame::arc_kayles(path(length).0, &edges).unwrap()).unwrap();
        assert_eq!(value, Value::nimber(dawson[length]), "{length}");
    }
}

#[test]
fn chomp_has_its_known_values_and_text() {
    let value =
        |rows: &[usize]| Solver::new().value(&TokenGame::chomp(rows.to_vec()).unwrap()).unwrap();
    assert_eq!(
        [&[4, 4, 4][..], &[7; 4], &[6, 5], &[1], &[]].map(value),
        [9_u64, 19, 0, 0, 0].map(Value::nimber)
    );
    let bar = TokenGame::chomp([3, 3]).unwrap();
    let named =
        |option: TokenGame| format!("{} {option:?}", bar.move_names(Player::Left, &option)[0]);
    let options = [
        "b1 chomp(2, 1)",
        "c1 chomp(2, 2)",
        "a2 chomp(1, 3)",
        "b2 chomp([3, 1])",
        "c2 chomp([3, 2])",
    ];
    assert!(bar.moves(Player::Left).map(named).eq(options));
    assert_eq!(
        (bar.known_outcome(), TokenGame::chomp([1]).unwrap().known_outcome()),
        (Some(Outcome::N), None)
    );
    assert_refused(TokenGame::chomp([2, 3]), "row 2 is longer");
}

#[test]
fn the_most_tokens_work_and_more_are_refused() {
    let pairs = |count: i64| (0..count).map(|pair| (vec![2 * pair], vec![2 * pair + 1]));
    let game = TokenGame::new(pairs(2048), pairs(2047).map(|(a, b)| (b, a))).unwrap();
    assert_eq!(Solver::new().value(&game).unwrap().to_string(), "1*");
    assert_refused(TokenGame::new(pairs(i64::MAX), []), "may have 4096 tokens");
    assert_refused(TokenGame::new(std::iter::repeat(([1], [2])), []), "may have 65536 moves");
    assert_refused(TokenGame::chomp(std::iter::repeat(usize::MAX)), "may have 4096 tokens");
    assert_refused(TokenGame::new([], [(vec![], vec![1])]), "Right's move 1 needs no token");
    assert_refused(TokenGame::arc_kayles(["a", "a"], &[]), "the same name");
    assert_refused(TokenGame::node_kayles(["a"], &[[0, 1]]), "does not join");
}

#[test]
fn the_same_statement_gives_the_same_position_and_a_string_is_no_integer() {
    let game = || TokenGame::new([([Token::from(1)], [Token::from("1")])], []).unwrap();
    assert_eq!(game(), game());
    assert_eq!(game().expression(), r#"token_game([[[1], ["1"]]], [])"#);
    cgt_testkit::assert_round_trips(&game());
}

/// The same few moves at each token of a row, but for some flaws. Shifts are then found, and must avoid
/// the flaws.
fn periodic_moves(tokens: i64, dice: &mut Gen) -> [Moves; 2] {
    let (far, period) = (pick(&[2, 3, 5], dice), pick(&[1, 1, 2], dice));
    let mut side = |phase| -> Moves {
        let takes = pick(&[vec![-1, 1], vec![1], vec![-far, 1, far]], dice);
        let partner = pick(&[0, 1, far], dice);
        let at = |token: i64| {
            let takes = takes.iter().map(|by| token + by).filter(|it| (0..tokens).contains(it));
            let pair = (partner > 0 && token + partner < tokens)
                .then(|| (vec![token, token + partner], vec![]));
            (token % period == phase % period)
                .then(|| (vec![token], takes.collect()))
                .into_iter()
                .chain(pair)
        };
        (0..tokens).flat_map(at).filter(|_| below(40, dice) > 0).collect()
    };
    [side(0), side(1)]
}

#[test]
fn a_part_is_identical_to_its_shifted_representative() {
    let (mut dice, mut shifted) = (cgt_testkit::generator(1 << 20), 0);
    for tokens in [24, 40, 64, 100, 140, 520].into_iter().cycle().take(36) {
        let [left, right] = periodic_moves(tokens, &mut dice);
        let mut game = TokenGame::new(left, right).unwrap();
        // Random play leaves small parts all along the row.
        while let options @ [_, ..] =
            &game.moves(pick(&Player::BOTH, &mut dice)).collect::<Vec<_>>()[..]
        {
            game = pick(options, &mut dice);
            if below(1 + game.tokens().count() / 20, &mut dice) > 0 {
                continue;
            }
            for part in game.parts().filter(|part| part.tokens().count() < 6) {
                let image = part.representative().unsigned();
                assert_eq!(graph(&image), graph(&part), "{part:?}");
                shifted += usize::from(image != part);
            }
        }
    }
    assert!(shifted > 100);
}

#[test]
fn games_are_shared_also_when_no_more_are_kept_for_good() {
    let game =
        |first: i64| TokenGame::new((first..first + 100).map(|it| (vec![it], vec![])), []).unwrap();
    assert!((0..150).all(|first| game(first) == game(first) && game(first) != game(first + 1)));
}
