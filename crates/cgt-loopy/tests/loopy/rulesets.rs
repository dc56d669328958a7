//! Values of games that are given by their moves, with parts and symmetries.

use cgt_core::{AugmentedForm, Error, Game, LimitReached, Limits, Player, Signed};
use cgt_loopy::{LoopyGame, LoopyOutcome, LoopyValue};

use crate::value;

/// A sum of games that tells its parts, and knows each as the negative of its negative.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Terms(Vec<(LoopyGame, bool)>);

impl Game for Terms {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        self.0.iter().enumerate().flat_map(move |(index, (term, is_negated))| {
            term.options(if *is_negated { -player } else { player }).map(move |option| {
                let mut terms = self.clone();
                terms.0[index].0 = option;
                terms
            })
        })
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        let alone = self.0.iter().map(|term| Terms(vec![term.clone()]));
        alone.filter(|part| !Player::BOTH.iter().all(|&player| part.is_end(player)))
    }

    fn representative(&self) -> Signed<Self> {
        match &self.0[..] {
            [(term, true)] => Signed::Minus(Terms(vec![(term.clone(), false)])),
            _ => Signed::Plus(self.clone()),
        }
    }
}

cgt_testkit::properties! {
    size = 4, cases = 400;

    fn parts_and_symmetries_change_no_value(terms: Vec<(LoopyGame, bool)>) -> bool {
        let game = Terms(terms.into_iter().cycle().take(3).collect());
        LoopyValue::from_game(&game).unwrap() == LoopyGame::from_game(&game).unwrap().value()
    }

    fn the_local_search_finds_who_wins(terms: Vec<(LoopyGame, bool)>) {
        for count in 1..=3 {
            let game = Terms(terms.iter().cloned().cycle().take(count).collect());
            let outcome = LoopyOutcome::from_game(&game).unwrap();
            assert_eq!(Player::BOTH.map(|player| outcome.verdict(player)), crate::plain::verdicts(&game));
        }
    }
}

/// `Both` is `Lamp + Dead`, and Left moves from `Lamp` to `Both`.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Knot {
    Both,
    Lamp,
    Dead,
}

impl Game for Knot {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        (*self != Knot::Dead).then_some([Knot::Both, Knot::Dead][player].clone()).into_iter()
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        if *self == Knot::Both { vec![Knot::Lamp, Knot::Dead] } else { vec![self.clone()] }
            .into_iter()
    }
}

#[test]
fn a_part_may_lead_back_to_its_sum() {
    assert_eq!(LoopyValue::from_game(&Knot::Both), Ok(value("under")));
}

#[test]
fn tombstones_and_endless_games_are_refused() {
    let buried: AugmentedForm = "{{|tomb}|}".parse().unwrap();
    assert_eq!(LoopyValue::from_game(&buried), Err(Error::tombstone()));
    let endless = cgt_core::Product::new(LoopyGame::tis(), LoopyGame::tis());
    let stopped = Limits::new().with_positions(500).run(|| LoopyValue::from_game(&endless));
    assert_eq!(stopped, Ok(Err(LimitReached::Positions(500).into())));
}

/// Either player may count on for ever, and Left may also stop at once.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Counter(Option<u32>, bool);

impl Game for Counter {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let stop = (self.1 && player == Player::Left).then_some(Counter(None, false));
        stop.into_iter().chain(self.0.map(|count| Counter(Some(count + 1), self.1)))
    }
}

#[test]
fn the_local_search_meets_only_what_it_needs() {
    let outcome = |game| Limits::new().with_positions(500).run(|| LoopyOutcome::from_game(&game));
    assert_eq!(outcome(Counter(Some(0), true)), Ok(Ok(LoopyOutcome::L)));
    assert_eq!(outcome(Counter(Some(0), false)), Ok(Err(LimitReached::Positions(500).into())));
    let buried: AugmentedForm = "{{|tomb}|}".parse().unwrap();
    assert_eq!(LoopyOutcome::from_game(&buried), Err(Error::tombstone()));
}
