//! The search for who wins, and values by guessing and proving, against the plain definition.

use std::cell::Cell;
use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::time::Duration;

use cgt_core::{Error, KnownValue, LimitReached, Limits, positions};
use cgt_short::{Form, Game, MixedSum, Outcome, Player, Solver, Term, Value};
use cgt_testkit::properties;

/// Rows are this far apart, so that a spare bit lies between them.
const STRIDE: u32 = 6;
const FULL: u32 = 0b011111_011111_011111_011111;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hints {
    None,
    /// Parts, bounds, known values, and an estimate that is often wrong.
    All,
    /// As `All`, but either player may lay either domino.
    Impartial,
}

/// The free cells of a Domineering board of up to 4 rows of 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Board(u32, Hints);

/// Many boards share each hash, which must do no harm.
impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0 & !0b110).hash(state);
    }
}

impl Board {
    fn starts(self, player: Player) -> u32 {
        self.0 & self.0 >> [STRIDE, 1][player]
    }
}

impl Game for Board {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let sides =
            Player::BOTH.into_iter().filter(move |&side| side == player || self.is_impartial());
        sides.flat_map(move |side| {
            let cells = (0..4 * STRIDE).filter(move |cell| self.starts(side) >> cell & 1 == 1);
            cells.map(move |cell| Board(self.0 ^ (1 | 1 << [STRIDE, 1][side]) << cell, self.1))
        })
    }

    fn is_impartial(&self) -> bool {
        self.1 == Hints::Impartial
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let (mut part, mut before) =
                (if self.1 == Hints::None { rest } else { rest & rest.wrapping_neg() }, 0);
            while std::mem::replace(&mut before, part) != part {
                part |= rest & (part << 1 | part >> 1 | part << STRIDE | part >> STRIDE);
            }
            rest ^= part;
            (part != 0).then(|| Board(part >> (part.trailing_zeros() / STRIDE * STRIDE), self.1))
        })
    }

    fn known_value(&self) -> Option<KnownValue> {
        let is_column = self.1 == Hints::All && self.starts(Player::Right) == 0;
        is_column.then(|| KnownValue::integer(self.0.count_ones() / 2))
    }

    fn estimate(&self, player: Player) -> Option<f32> {
        let [own, other] = [player, -player].map(|side| self.starts(side).count_ones() as f32);
        (self.1 != Hints::None).then_some((own - other + (self.0 % 5) as f32) / 2.0)
    }

    fn sure_lead(&self, player: Player, _first: Player) -> Option<i32> {
        (self.1 == Hints::All).then(|| -self.starts(-player).count_ones().cast_signed() - 1)
    }
}

fn plain_value(board: Board, known: &mut HashMap<u32, Value>) -> Value {
    if let Some(&value) = known.get(&board.0) {
        return value;
    }
    let [left, right] = Player::BOTH.map(|player| {
        board.moves(player).map(|option| plain_value(option, known)).collect::<Vec<_>>()
    });
    *known.entry(board.0).or_insert(Value::of_sets(left, right))
}

/// The full board, and some with a cell or two filled.
fn boards(hints: Hints) -> Vec<(Board, Value)> {
    let mut known = HashMap::new();
    let filled = [
        0,
        1,
        1 << 7,
        1 << 8,
        3,
        1 | 1 << 22,
        1 << 2 | 1 << 13,
        1 << 6 | 1 << 15,
        1 << 4 | 1 << 19,
    ];
    filled
        .map(|cells| Board(FULL & !cells, hints))
        .map(|board| (board, plain_value(board, &mut known)))
        .into()
}

fn wins(value: Value, player: Player) -> Result<bool, Error> {
    Ok(value.outcome().wins_first(player))
}

#[test]
fn each_question_has_the_plain_answer_with_tables_of_any_size() {
    let partizan = boards(Hints::None);
    let hinted =
        partizan.iter().map(|&(board, value)| (Board(board.0, Hints::All), value)).collect();
    for boards in [partizan, hinted, boards(Hints::Impartial)] {
        for (index, &(board, value)) in boards.iter().enumerate() {
            let solver = || Solver::with_size([0, 1 << 24][index % 2]);
            assert_eq!(solver().value(&board), Ok(value), "{board:?}");
            assert_eq!(solver().outcome(&board), Ok(value.outcome()), "{board:?}");
            let (other, its_value) = boards[(index + 1) % boards.len()];
            assert_eq!(
                solver().compare(&board, &other),
                Ok(value.partial_cmp(&its_value)),
                "{board:?}"
            );
        }
    }
}

#[test]
fn the_fold_over_parts_and_the_solver_find_the_same_values() {
    for hints in [Hints::None, Hints::All, Hints::Impartial] {
        for filled in [0b11111, 0b11 | 1 << 8 | 1 << 22, 1 << 2 | 1 << 8 | 1 << 14] {
            let board = Board(FULL & !filled, hints);
            assert_eq!(Value::from_game(&board), Solver::new().value(&board), "{board:?}");
        }
    }
    assert_eq!(Value::from_game(&Vast(9, true)), Err(Error::loopy()));
}

#[test]
fn an_impartial_board_beside_values_is_won_as_its_nimber_is() {
    for (board, value) in boards(Hints::Impartial).into_iter().take(3) {
        for extra in ["0", "*", "*33", "^", "^*2", "Tiny(1)", "-1/8192", "+-1", "{1|*}", "{*2|-1}"]
        {
            let extra: Value = extra.parse().unwrap();
            for is_short in [false, true] {
                let solver = Solver::new();
                let term = solver.term(&board);
                let term = if is_short { term.assume_short() } else { term };
                let sum = MixedSum::from_iter([term, Term::from(extra)]);
                assert_eq!(sum.outcome(), Ok((value + extra).outcome()), "{board:?} + {extra}");
            }
        }
    }
}

#[test]
fn a_board_beside_values_is_won_as_the_sum_of_the_values_is() {
    // They lie on both sides of what a number in the search can hold, and of a large nimber.
    let beside = "0; 1/2; -1; 1/4096; -1/8192; 4095; -4097; *; ^*; *31; *32; +-1; {2|1/2||-1}; {5000|-1/8192}";
    let beside: Vec<Value> = beside.split(';').map(|text| text.parse().unwrap()).collect();
    let hot = |size: i64| Value::of_sets([Value::switch(size.into())], [(-size).into()]);
    for (index, (board, value)) in boards(Hints::All).into_iter().enumerate().take(5) {
        let shared = Solver::new();
        for (&extra, player) in beside.iter().zip(Player::BOTH.into_iter().cycle().skip(index)) {
            let sum = MixedSum::from_iter([shared.term(&board), Term::from(extra)]);
            assert_eq!(sum.wins_first(player), wins(value + extra, player), "{board:?} + {extra}");
            // With the board's own value taken away, only an exact search can tell.
            let fresh = Solver::new();
            let sum =
                MixedSum::from_iter([-fresh.term(&board), Term::from(value), Term::from(extra)]);
            assert_eq!(sum.wins_first(player), wins(extra, player), "{extra} - {board:?}");
        }
        let (solver, many) = (Solver::new(), [hot(1), -hot(2), hot(3), -hot(1), Value::up()]);
        let sum: MixedSum = many.map(Term::from).into_iter().chain([solver.term(&board)]).collect();
        assert_eq!(sum.outcome(), Ok((many.iter().sum::<Value>() + value).outcome()));
    }
}

#[test]
fn three_values_that_are_left_over_are_won_as_their_sum_is() {
    // Each is heavy enough to stay apart from the others. One holds a number that no sum can.
    let heavy = ["{{^|*}|{v*|{0|-1}}}", "{{1|{0|*}}|{v|{0|-1/8192}}}", "{0|{0|{0|{v|{0|-1}}}}}"];
    let heavy = heavy.map(crate::value);
    for (index, (board, value)) in boards(Hints::All).into_iter().enumerate().take(3) {
        let (first, second) = (heavy[index], heavy[(index + 1) % 3]);
        // The total is `extra`, so only play to the end can tell who wins.
        for extra in [Value::ZERO, Value::up(), Value::star()] {
            let (solver, third) = (Solver::new(), extra - value - first - second);
            let terms = [first.into(), second.into(), third.into(), solver.term(&board)];
            assert_eq!(MixedSum::from_iter(terms).outcome(), Ok(extra.outcome()), "{board:?}");
        }
    }
}

#[test]
fn rulesets_mix_and_more_threads_than_cores_agree() {
    let (partizan, impartial) = (boards(Hints::All), boards(Hints::Impartial));
    let pool = rayon_core::ThreadPoolBuilder::new().num_threads(5).build().unwrap();
    for (&(board, value), &(cram, nimber)) in partizan.iter().zip(&impartial).take(4) {
        let (form, solvers) = (Form::nimber(2).unwrap(), (Solver::with_size(0), Solver::new()));
        let sum = MixedSum::from_iter([
            solvers.0.term(&board),
            -solvers.0.term(&cram),
            solvers.1.term(&form),
        ]);
        assert_eq!(
            pool.install(|| sum.outcome()),
            Ok((value + nimber + Value::from(form)).outcome())
        );
        assert_eq!(pool.install(|| Solver::new().par_value(&board)), Ok(value));
        assert_eq!(pool.install(|| Solver::new().par_value(&cram)), Ok(nimber));
    }
}

#[test]
fn few_values_are_found_and_an_interrupted_solver_stays_sound() {
    let board = Board(FULL, Hints::None);
    let (solver, all) = (Solver::new(), positions(&board).count());
    let stopped = Limits::new().with_time(Duration::ZERO).run(|| solver.outcome(&board));
    assert_eq!(stopped, Err(LimitReached::Time(Duration::ZERO)));
    assert_eq!(solver.value(&board), Ok(1.into()));
    assert!(solver.position_count() < all / 4, "{} of {all}", solver.position_count());
}

thread_local!(static LISTINGS: Cell<usize> = const { Cell::new(0) });

#[derive(Clone, PartialEq, Eq, Hash)]
struct Costly(Board);

impl Game for Costly {
    const HAS_COSTLY_MOVES: bool = true;
    const STAYS_ON_THREAD: bool = true;

    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        assert!(
            rayon_core::current_thread_index().is_none(),
            "it was called on a thread of the pool"
        );
        LISTINGS.set(LISTINGS.get() + 1);
        self.0.moves(player).map(Costly)
    }
}

#[test]
fn costly_moves_are_listed_once_and_on_the_calling_thread() {
    let (solver, board) = (Solver::new(), Board(FULL, Hints::None));
    assert_eq!(solver.outcome(&Costly(board)), Ok(Outcome::L));
    assert_eq!(solver.par_value(&Costly(board)), Ok(1.into()));
    assert!(LISTINGS.get() <= 2 * positions(&board).count());
}

/// Either player counts down, or stays where they are if `.1` allows it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Vast(u64, bool);

impl Game for Vast {
    fn moves(&self, _: Player) -> impl Iterator<Item = Self> {
        self.1
            .then(|| self.clone())
            .into_iter()
            .chain(self.0.checked_sub(1).map(|less| Vast(less, self.1)))
    }
}

#[test]
fn only_a_game_that_is_known_to_be_short_cancels_its_negative() {
    let (solver, short, loopy) = (Solver::new(), Vast(u64::MAX, false), Vast(9, true));
    let term = || solver.term(&short).assume_short();
    assert_eq!(
        MixedSum::from_iter([term(), Value::up().into(), -term()]).outcome(),
        Ok(Outcome::L)
    );
    assert_eq!(solver.compare(&loopy, &loopy), Err(Error::loopy()));
}

#[test]
fn many_hot_values_are_decided_by_their_means() {
    let switches = (1..=100).map(|size| Term::from(Value::of_sets([size.into()], [0.into()])));
    let sum: MixedSum = switches.chain([Value::from(-2400).into()]).collect();
    assert_eq!(sum.outcome(), Ok(Outcome::L));
}

properties! {
    size = 6, cases = 300;

    fn a_sum_of_values_is_won_as_its_total_is(values: Vec<Value>) {
        let sum: MixedSum = values.iter().copied().map(Term::from).collect();
        assert_eq!(sum.outcome(), Ok(values.iter().sum::<Value>().outcome()));
    }

    fn forms_compare_as_their_values_do(g: Form, h: Form) {
        assert_eq!(Solver::new().compare(&g, &h), Ok(Value::from(g).partial_cmp(&Value::from(h))));
    }
}
