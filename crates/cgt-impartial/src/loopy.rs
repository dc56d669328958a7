//! Impartial games in which play can return to a position, and endless play is a draw.
//!
//! Smith (1966) gives values in rounds. In round `m` a position that has no value gets `m` if
//!
//! 1. `m` is the mex of the values that its options have so far, and
//! 2. each of its options that has no value is *answered*: it has an option with the value `m`.
//!
//! A position that never gets one has the value `∞(A)`, where `A` holds the values of its options.

use std::collections::{BTreeSet, VecDeque};
use std::fmt::{self, Display, Formatter};
use std::ops::Add;

use cgt_core::arrange::Arranged;
use cgt_core::{BigUint, Cause, Error, Game, Outcome, Player, Result, limits};
use cgt_values::internal::prefetch;
use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use crate::small;

const NONE: u32 = u32::MAX;

/// How many positions before its turn the memory of one is fetched.
const AHEAD: usize = 8;

/// Smith's value of an impartial game that may loop. The value of a sum is the sum of the values.
///
/// ```
/// use cgt_impartial::LoopyNimValue::{Finite, Infinite};
///
/// let sum = Infinite([0u8.into()].into()) + Finite(2u8.into());
/// assert_eq!((sum.to_string(), sum.outcome()), ("inf(2)".into(), None));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "SmithValue", alias = "generalized_grundy")]
pub enum LoopyNimValue {
    /// The game equals the nimber of this size.
    Finite(BigUint),
    /// The game equals no nimber, and its options equal those of these sizes, if any.
    Infinite(BTreeSet<BigUint>),
}

use LoopyNimValue::{Finite, Infinite};

impl LoopyNimValue {
    /// Who wins, unless best play is a draw.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Finite(value) => Some(if value.bits() == 0 { Outcome::P } else { Outcome::N }),
            Infinite(options) => options.contains(&BigUint::ZERO).then_some(Outcome::N),
        }
    }
}

impl Add for LoopyNimValue {
    type Output = LoopyNimValue;

    #[expect(clippy::suspicious_arithmetic_impl, reason = "the nim sum is an exclusive or")]
    fn add(self, other: LoopyNimValue) -> LoopyNimValue {
        match (self, other) {
            (Finite(m), Finite(n)) => Finite(m ^ n),
            (Infinite(options), Finite(n)) | (Finite(n), Infinite(options)) => {
                Infinite(options.into_iter().map(|option| option ^ &n).collect())
            }
            (Infinite(_), Infinite(_)) => Infinite(BTreeSet::new()),
        }
    }
}

impl Display for LoopyNimValue {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Finite(value) => value.fmt(f),
            Infinite(options) => f.pad(&format!("inf({})", options.iter().format(", "))),
        }
    }
}

/// A list of positions for each position, all in one array.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Lists {
    starts: Vec<u32>,
    members: Vec<u32>,
}

impl Lists {
    fn len(&self) -> usize {
        self.starts.len() - 1
    }

    fn of(&self, position: usize) -> impl ExactSizeIterator<Item = usize> + use<'_> {
        let members =
            &self.members[self.starts[position] as usize..self.starts[position + 1] as usize];
        members.iter().map(|&member| member as usize)
    }

    /// Replaces `found` by the lists of all these positions.
    fn gather(&self, positions: &[usize], found: &mut Vec<u32>) {
        found.clear();
        for (index, &position) in positions.iter().enumerate() {
            limits::checkpoint();
            if let Some(&far) = positions.get(index + 2 * AHEAD) {
                prefetch(&self.starts[far]);
                let near = self.starts[positions[index + AHEAD]] as usize;
                self.members.get(near).into_iter().for_each(prefetch);
            }
            found.extend(self.of(position).map(small));
        }
    }

    fn reversed(&self) -> Lists {
        limits::reserve(4 * (self.starts.len() + self.members.len()) as u64);
        let mut starts = vec![0; self.starts.len()];
        self.members.iter().for_each(|&member| starts[member as usize] += 1);
        (1..starts.len()).for_each(|position| starts[position] += starts[position - 1]);
        // Each list is filled from its end, which leaves its entry in `starts` at its start.
        let mut members = vec![0; self.members.len()];
        for position in 0..self.len() {
            limits::checkpoint();
            for member in self.of(position) {
                starts[member] -= 1;
                members[starts[member] as usize] = small(position);
            }
        }
        Lists { starts, members }
    }
}

/// The moves of an impartial game whose positions are numbered from 0. It may have cycles.
///
/// ```
/// use cgt_impartial::ImpartialGraph;
///
/// // 0 and 1 lead to each other, and 1 also to the end 2.
/// let graph = ImpartialGraph::new([vec![1], vec![0, 2], vec![]])?;
/// assert_eq!(graph.nim_values(), [Some(0), Some(1), Some(0)]);
/// assert_eq!(graph.remotenesses(), [Some(2), Some(1), Some(0)]);
/// # Ok::<(), cgt_impartial::Error>(())
/// ```
///
/// Methods that return no `Result` stop at the limits of the scope that they run in.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ImpartialGraph(Lists);

/// What the rounds know of one position.
#[derive(Clone, Copy)]
struct Progress {
    value: u32,
    /// The mex of the values of its options so far. It can get a value only in that round.
    mex: u32,
    /// The last round in which it was answered.
    answered: u32,
    /// How many of its options have no value, and how many of these are not answered in this round.
    open: u32,
    unanswered: u32,
}

/// Calls `update` on each of these positions in turn.
fn visit(
    all: &mut [Progress],
    positions: impl Iterator<Item = usize> + Clone,
    mut update: impl FnMut(usize, &mut Progress),
) {
    let mut later = positions.clone().skip(2 * AHEAD);
    for position in positions {
        if let Some(later) = later.next() {
            prefetch(&all[later]);
        }
        update(position, &mut all[position]);
    }
}

impl ImpartialGraph {
    /// The graph with these options for each position in turn.
    ///
    /// # Errors
    /// If an option is no position, or a limit is reached.
    pub fn new(options: impl IntoIterator<Item: IntoIterator<Item = usize>>) -> Result<Self> {
        let mut lists = Lists { starts: vec![0], members: Vec::new() };
        limits::bounded(|| {
            for own in options {
                lists.members.extend(limits::listed(own.into_iter()).map(small));
                lists.starts.push(small(lists.members.len()));
                limits::check_positions(lists.len());
            }
        })?;
        match lists.members.iter().find(|&&option| option as usize >= lists.len()) {
            Some(missing) => Err(Error::domain(format!("the graph has no position {missing}"))),
            None => Ok(ImpartialGraph(lists)),
        }
    }

    /// The graph of all that play can reach from `game`, which is its position 0.
    ///
    /// # Errors
    /// If the players' options are not the same positions somewhere, or a limit is reached.
    pub fn from_game<G: Game>(game: &G) -> Result<Self> {
        let mut positions = IndexSet::<G, FxBuildHasher>::from_iter([game.clone()]);
        let mut is_impartial = true;
        let options = (0..).map_while(|index| {
            let position = positions.get_index(index).filter(|_| is_impartial)?.clone();
            let mut numbered = |player| {
                let numbers = limits::listed(position.moves(player)).map(|option| {
                    limits::before_growth::<(G, u64, usize)>(positions.len(), positions.capacity());
                    limits::check_positions(positions.len());
                    positions.insert_full(option).0
                });
                numbers.arranged().dedup().collect_vec()
            };
            let left = numbered(Player::Left);
            is_impartial = position.is_impartial()
                || left == numbered(Player::Right)
                    && !Player::BOTH.iter().any(|&player| position.has_tombstone(player));
            Some(left)
        });
        let graph = ImpartialGraph::new(options);
        let message =
            "the game is not impartial: in some position the players have different options";
        if is_impartial { graph } else { Err(Error::domain(message).because(Cause::NotImpartial)) }
    }

    /// How many positions there are.
    pub fn position_count(&self) -> usize {
        self.0.len()
    }

    /// The options of a position.
    ///
    /// # Panics
    /// If there is no such position.
    pub fn options(&self, position: usize) -> impl ExactSizeIterator<Item = usize> + use<'_> {
        self.0.of(position)
    }

    /// The value of each position, where that is finite.
    ///
    /// Round `m` starts only from the positions that have options of all lesser values, and follows
    /// each move backwards at most twice.
    pub fn nim_values(&self) -> Vec<Option<u32>> {
        let earlier = self.0.reversed();
        limits::reserve((size_of::<Progress>() * self.0.len()) as u64);
        let start = |position| {
            let open = small(self.0.of(position).len());
            Progress { value: NONE, mex: 0, answered: NONE, open, unanswered: 0 }
        };
        let mut all: Vec<_> = (0..self.0.len()).map(start).collect();
        let (mut candidates, mut round): (Vec<_>, _) = ((0..self.0.len()).collect(), 0);
        let (mut before, mut answered) = (Vec::new(), Vec::new());
        while !candidates.is_empty() {
            candidates.iter().for_each(|&at| all[at].unanswered = all[at].open);
            let mut ready: Vec<_> = candidates.drain(..).filter(|&at| all[at].open == 0).collect();
            // A wave at a time, so that the waits for memory overlap.
            while !ready.is_empty() {
                visit(&mut all, ready.iter().copied(), |_, own| own.value = round);
                earlier.gather(&ready, &mut before);
                ready.clear();
                answered.clear();
                visit(&mut all, before.iter().map(|&at| at as usize), |at, own| {
                    own.open -= 1;
                    if own.value == NONE && std::mem::replace(&mut own.answered, round) != round {
                        answered.push(at);
                        if own.mex == round {
                            own.mex += 1;
                            candidates.push(at);
                        }
                    }
                });
                earlier.gather(&answered, &mut before);
                visit(&mut all, before.iter().map(|&at| at as usize), |at, own| {
                    if own.mex == round && own.value == NONE {
                        own.unanswered -= 1;
                        ready.extend((own.unanswered == 0).then_some(at));
                    }
                });
            }
            round += 1;
        }
        all.iter().map(|own| (own.value != NONE).then_some(own.value)).collect()
    }

    /// Smith's value of one position. For many, take [`nim_values`](Self::nim_values).
    ///
    /// # Panics
    /// If there is no such position.
    pub fn nim_value(&self, position: usize) -> LoopyNimValue {
        let values = self.nim_values();
        let options = self.0.of(position).filter_map(|option| values[option].map(BigUint::from));
        values[position].map_or_else(|| Infinite(options.collect()), |value| Finite(value.into()))
    }

    /// For each position but the drawn ones, how many moves play lasts if the winner hurries and the
    /// loser delays. That is odd just if the next player wins.
    pub fn remotenesses(&self) -> Vec<Option<u32>> {
        let (earlier, positions) = (self.0.reversed(), 0..self.0.len());
        limits::reserve(20 * self.0.len() as u64);
        let mut untried: Vec<_> = positions.clone().map(|at| small(self.0.of(at).len())).collect();
        let mut remotenesses: Vec<_> =
            untried.iter().map(|&count| (count == 0).then_some(0)).collect();
        let mut settled: VecDeque<_> =
            positions.filter(|&at| untried[at] == 0).map(|at| (at, 0)).collect();
        // In rising order, so a position is settled by its first move that wins, or its last that loses.
        while let Some((option, remoteness)) = settled.pop_front() {
            limits::checkpoint();
            for position in earlier.of(option) {
                untried[position] -= 1;
                if remotenesses[position].is_none()
                    && (remoteness % 2 == 0 || untried[position] == 0)
                {
                    remotenesses[position] = Some(remoteness + 1);
                    settled.push_back((position, remoteness + 1));
                }
            }
        }
        remotenesses
    }
}
