//! The named games, negation, addition and stoppers.

use cgt_core::Player::{self, Left, Right};
use cgt_core::{Negative, Sum};
use cgt_loopy::LoopyGame;

use crate::plain::Drawing;
use crate::{game, options, same_set};

fn named() -> [LoopyGame; 7] {
    use LoopyGame as G;
    [G::zero(), G::one(), G::on(), G::off(), G::dud(), G::tis(), G::tisn()]
}

#[test]
fn named_games_have_their_moves() {
    let [zero, one, on, off, dud, tis, tisn] = &named();
    assert_eq!(LoopyGame::default(), *zero);
    for (x, left, right) in [
        (zero, None, None),
        (one, Some(zero), None),
        (on, Some(on), None),
        (off, None, Some(off)),
        (dud, Some(dud), Some(dud)),
        (tis, Some(tisn), None),
        (tisn, None, Some(tis)),
    ] {
        assert!(x.options(Left).eq(left.cloned()) && x.options(Right).eq(right.cloned()));
        assert_eq!(*x, LoopyGame::of_sets(left.cloned(), right.cloned()));
    }
}

#[test]
fn named_games_have_their_negatives() {
    let [zero, _, on, off, dud, tis, tisn] = &named();
    for (x, y) in [(zero, zero), (on, off), (dud, dud), (tis, tisn)] {
        assert!(-x == *y && -y == *x);
    }
}

#[test]
fn on_and_off_add_up_to_dud() {
    let [zero, one, on, off, dud, ..] = &named();
    assert!([on + off, off + on, on - on, off - off].iter().all(|sum| sum == dud));
    assert!(on + on == *on && one - one != *zero);
}

#[test]
fn named_games_that_are_stoppers() {
    let (both, neither) = ([true; 2], [false; 2]);
    let expected = [both, both, both, both, neither, [false, true], [true, false]];
    for (x, stops) in named().iter().zip(expected) {
        assert_eq!(Player::BOTH.map(|player| x.is_stopper_for(player)), stops);
        assert_eq!(x.is_stopper(), stops == both);
    }
    assert!(game("{|{|dud}}").is_stopper() && !game("{|dud}").is_stopper());
}

cgt_testkit::properties! {
    size = 4, cases = 500;

    fn on_off_and_dud_are_known_by_their_moves(x: LoopyGame) {
        let [_, _, on, off, dud, ..] = named();
        for (named, passes) in [(on, [true, false]), (off, [false, true]), (dud, [true, true])] {
            let has_moves = |p| x.options(p).eq(passes[p].then(|| x.clone()));
            assert_eq!(x == named, has_moves(Left) && has_moves(Right));
            assert_eq!(x.is_option_of(&named), x == named);
        }
    }

    fn negation_swaps_the_players(x: LoopyGame, player: Player) {
        assert!(same_set((-&x).options(player), x.options(-player).map(|option| -option)));
        assert_eq!(-&x, LoopyGame::from_game(&Negative(x.clone())).unwrap());
        assert_eq!(-(-&x), x);
    }

    fn negation_of_corec(drawing: Drawing) -> bool {
        -drawing.game(0) == LoopyGame::corec(|p, at| drawing.moves(-p, at), 0).unwrap()
    }

    fn negation_of_sets(left: Vec<LoopyGame>, right: Vec<LoopyGame>) {
        let negated = |side: &[LoopyGame]| side.iter().map(|x| -x).collect::<Vec<_>>();
        for right in [&right, &left] {
            let x = LoopyGame::of_sets(left.clone(), right.clone());
            assert_eq!(-x, LoopyGame::of_sets(negated(right), negated(&left)));
        }
    }

    fn a_move_in_a_sum_is_a_move_in_one_term(x: LoopyGame, y: LoopyGame, p: Player) {
        let in_sum = x.options(p).map(|a| a + &y).chain(y.options(p).map(|b| &x + b));
        assert!(same_set((&x + &y).options(p), in_sum));
        let in_difference = x.options(p).map(|a| a - &y).chain(y.options(-p).map(|b| &x - b));
        assert!(same_set((&x - &y).options(p), in_difference));
        assert_eq!(&x + &y, LoopyGame::from_game(&Sum(x, y)).unwrap());
    }

    fn sum_and_difference_of_corecs(x: Drawing, y: Drawing) {
        let on_pairs = |in_y: fn(Player) -> Player| {
            let moves = |p, &(a, b): &(usize, usize)| {
                let in_x = x.moves(p, &a).into_iter().map(move |option| (option, b));
                in_x.chain(y.moves(in_y(p), &b).into_iter().map(move |option| (a, option)))
            };
            LoopyGame::corec(moves, (0, 0)).unwrap()
        };
        assert_eq!(x.game(0) + y.game(0), on_pairs(|p| p));
        assert_eq!(x.game(0) - y.game(0), on_pairs(|p| -p));
    }

    fn addition_is_a_commutative_monoid(x: LoopyGame, y: LoopyGame, z: LoopyGame) {
        let zero = LoopyGame::zero();
        assert!(&x + &zero == x && &x + &y == &y + &x);
        assert_eq!((&x + &y) + &z, &x + (&y + &z));
        assert_eq!(&x + &y == zero, x == zero && y == zero);
        assert!(&x - &y == &x + (-&y) && -(&x + &y) == -&y - &x);
    }

    fn dud_absorbs_every_game(x: LoopyGame) -> bool {
        let dud = LoopyGame::dud();
        [&x + &dud, &dud + &x, &x - &dud].iter().all(|sum| *sum == dud)
    }

    fn moves_of_a_sum_of_many(terms: Vec<LoopyGame>, player: Player) -> bool {
        let moves = (0..terms.len()).flat_map(|index| {
            let mut rest = terms.clone();
            let moved = options(&rest.remove(index), player);
            let rest: LoopyGame = rest.into_iter().sum();
            moved.into_iter().map(move |option| option + &rest)
        });
        same_set(terms.iter().cloned().sum::<LoopyGame>().options(player), moves)
    }
}

cgt_testkit::properties! {
    size = 8, cases = 1000;

    fn stoppers_are_the_least_solution(x: LoopyGame) {
        let stops = Drawing::of(&x).stops();
        assert_eq!(Player::BOTH.map(|player| x.is_stopper_for(player)), stops[0]);
        assert_eq!(x.is_stopper(), stops[0] == [true; 2]);
        assert_eq!(x.is_hereditary_stopper(), stops.iter().all(|both| *both == [true; 2]));
    }

    fn stoppers_by_their_options(x: LoopyGame, p: Player) {
        assert_eq!(x.is_stopper_for(p), x.options(p).all(|option| option.is_stopper_for(-p)));
        let all_stop = |p| x.options(p).all(|option| option.is_stopper());
        assert!(x.is_stopper() || !(all_stop(Left) && all_stop(Right)));
    }

    fn stoppers_under_negation(x: LoopyGame, player: Player) {
        assert_eq!((-&x).is_stopper_for(player), x.is_stopper_for(-player));
        assert_eq!((-&x).is_stopper(), x.is_stopper());
    }
}
