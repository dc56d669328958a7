//! Conway's product.

use cgt_core::Player::{self, Left, Right};
use cgt_core::{Form, Game, LimitReached, Limits, Product};
use cgt_loopy::LoopyGame;
use itertools::iproduct;
use quickcheck::TestResult;

use crate::plain::Drawing;
use crate::{game, same_set};

fn product(x: &LoopyGame, y: &LoopyGame) -> Option<LoopyGame> {
    Limits::new().with_positions(300).run(|| x.product(y)).unwrap().ok()
}

/// The tree of a game, cut off after `depth` moves.
fn cut_off(game: &impl Game, depth: usize) -> Form {
    let side = |p| game.moves(p).map(|option| cut_off(&option, depth - 1));
    if depth == 0 { Form::ZERO } else { Form::of_sets(side(Left), side(Right)) }
}

/// A position of a graph that is not minimal.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Drawn<'d>(&'d [[Vec<usize>; 2]], usize);

impl Game for Drawn<'_> {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        self.0[self.1][player].iter().map(|&option| Drawn(self.0, option))
    }
}

cgt_testkit::properties! {
    size = 3, cases = 200;

    fn the_graph_of_a_product_follows_its_multisets(x: LoopyGame, y: LoopyGame) -> TestResult {
        let Some(graph) = product(&x, &y) else { return TestResult::discard() };
        TestResult::from_bool(cut_off(&graph, 3) == cut_off(&Product::new(x, y), 3))
    }

    fn product_of_corecs(x: Drawing, y: Drawing) -> bool {
        let drawn = Product::new(Drawn(&x.0, 0), Drawn(&y.0, 0));
        cut_off(&drawn, 2) == cut_off(&Product::new(x.game(0), y.game(0)), 2)
    }

    fn options_of_a_product_are_mul_options(x: LoopyGame, y: LoopyGame, p: Player) -> TestResult {
        let Some(whole) = product(&x, &y) else { return TestResult::discard() };
        let pairs = iproduct!(x.options(Left), y.options(p))
            .chain(iproduct!(x.options(Right), y.options(-p)));
        let mul_options = || pairs.map(|(a, b)| LoopyGame::mul_option(&x, &y, &a, &b)).collect();
        match Limits::new().with_positions(3000).run::<Result<Vec<_>, _>>(mul_options) {
            Ok(Ok(expected)) => TestResult::from_bool(same_set(whole.options(p), expected)),
            _ => TestResult::discard(),
        }
    }

    fn products_commute_and_keep_signs(x: LoopyGame, y: LoopyGame) -> TestResult {
        let Some(whole) = product(&x, &y) else { return TestResult::discard() };
        assert_eq!(y.product(&x).unwrap(), whole);
        assert_eq!((-&x).product(&y).unwrap(), -&whole);
        TestResult::from_bool(x.product(&-y).unwrap() == -whole)
    }

    fn zero_absorbs_and_one_is_neutral(x: LoopyGame) {
        for (factor, expected) in [(game("0"), game("0")), (game("1"), x.clone())] {
            assert_eq!(x.product(&factor).unwrap(), expected);
            assert_eq!(factor.product(&x).unwrap(), expected);
        }
    }
}

#[test]
fn known_products() {
    for (x, y, expected) in [
        ("on", "on", "{dud|}"),
        ("off", "on", "{|dud}"),
        ("on", "*", "dud"),
        ("{0|pass}", "*", "a{0,a|0,a}"),
    ] {
        assert_eq!(game(x).product(&game(y)), Ok(game(expected)));
    }
}

#[test]
fn tis_squared_has_options_but_no_graph() {
    let tis = LoopyGame::tis();
    let graph = Limits::new().with_positions(10_000).run(|| tis.product(&tis));
    assert_eq!(graph, Ok(Err(LimitReached::Positions(10_000))));
    let lazy = Product::new(tis.clone(), tis);
    assert_eq!(Player::BOTH.map(|player| lazy.moves(player).count()), [1, 0]);
}
