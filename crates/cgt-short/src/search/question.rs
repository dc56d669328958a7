//! A question about a sum of positions, as a solver puts it to the search.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use cgt_core::{Budget, Error, Player};
use parking_lot::Mutex;
use smallvec::SmallVec;

use super::root::wins_in_values;
use super::rules::Rules;
use super::schedule::Evidence;
use super::whole::{Convention, Experience};
use super::{Halt, Search, Statistics, Team, tuning};
use crate::Value;
use crate::tables::{Key, Record, SumTable, Table, VerdictTable};

/// A position with its solver.
pub(crate) trait Source {
    fn open(&self) -> Box<dyn Rules + '_>;

    fn shared(&self) -> &Shared;

    fn stays_on_thread(&self) -> bool;
}

/// What a solver keeps that does not depend on its ruleset.
pub(crate) struct Shared {
    /// The seed of the keys of its parts.
    pub(crate) seed: Key,
    pub(crate) records: Table<Record>,
    pub(super) sums: SumTable,
    /// It is made when a position is first searched whole.
    verdicts: OnceLock<VerdictTable>,
    pub(super) experience: Experience,
    /// Whether a position has been seen to fall apart.
    pub(super) has_split: AtomicBool,
    pub(super) evidence: Mutex<Evidence>,
    pub(crate) statistics: Mutex<Statistics>,
    /// How many threads are searching with these tables now.
    searches: AtomicUsize,
    budget: Budget,
}

impl Shared {
    pub(crate) fn new() -> Shared {
        Shared {
            seed: Key::new_seed(),
            records: Table::new(),
            sums: SumTable::new(),
            verdicts: OnceLock::new(),
            experience: Experience::default(),
            has_split: false.into(),
            evidence: Mutex::default(),
            statistics: Mutex::default(),
            searches: 0.into(),
            budget: Budget::current(),
        }
    }

    pub(crate) fn clear(&self) {
        self.records.clear();
        self.sums.clear();
        self.verdicts.get().inspect(|verdicts| verdicts.clear());
        self.experience.clear();
        *self.evidence.lock() = Evidence::default();
    }

    pub(super) fn verdicts(&self) -> &VerdictTable {
        self.verdicts.get_or_init(|| self.budget.apply(VerdictTable::new))
    }

    pub(crate) fn count_values(&self) -> usize {
        self.records.count(|record| record.value.get().is_some())
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.searches.load(Relaxed) == 0
    }

    /// Counts a search as going on until the result is dropped. The values of earlier questions may
    /// have overdrawn the budget: then it first calls `clear`, unless another search needs them.
    pub(crate) fn begin_search(&self, clear: &dyn Fn()) -> Busy<'_> {
        if self.budget.is_overdrawn() && self.is_idle() {
            clear();
        }
        self.searches.fetch_add(1, Relaxed);
        Busy(self)
    }
}

/// A search that is going on, during which the budget leaves the solver's tables alone.
pub(crate) struct Busy<'s>(&'s Shared);

impl Drop for Busy<'_> {
    fn drop(&mut self) {
        self.0.searches.fetch_sub(1, Relaxed);
    }
}

/// A position that is asked about, as a term of a sum.
pub(crate) struct Subject<S> {
    pub source: S,
    pub is_negated: bool,
    /// Whether all play is known to end, so that a part and its negative cancel.
    pub is_short: bool,
}

impl<S> Subject<S> {
    pub(crate) fn new(source: S) -> Self {
        Subject { source, is_negated: false, is_short: false }
    }

    pub(crate) fn negated(self) -> Self {
        Subject { is_negated: !self.is_negated, ..self }
    }

    pub(crate) fn with_source<T>(&self, source: T) -> Subject<T> {
        Subject { source, is_negated: self.is_negated, is_short: self.is_short }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Question {
    Value,
    WinsFirst(Player),
    /// Of one term alone.
    WinsMisereFirst(Player),
}

pub(crate) enum Answer {
    Value(Value),
    WinsFirst(bool),
}

impl Answer {
    pub(crate) fn value(self) -> Value {
        let Answer::Value(value) = self else { unreachable!("a value was asked for") };
        value
    }

    pub(crate) fn is_win(&self) -> bool {
        matches!(self, Answer::WinsFirst(true))
    }
}

impl Question {
    /// The answer for the sum of `terms` and `values`.
    pub(crate) fn ask(
        self,
        terms: &[Subject<&dyn Source>],
        values: &[Value],
    ) -> Result<Answer, Error> {
        self.ask_within(terms, values, None, u64::MAX).expect("no search can take so many steps")
    }

    /// As [`ask`](Self::ask), on all threads of the current rayon pool if it proves hard.
    pub(crate) fn par_ask(
        self,
        terms: &[Subject<&(dyn Source + Sync)>],
        values: &[Value],
    ) -> Result<Answer, Error> {
        let ask = |team: Option<&Team>, steps| {
            let local = terms.iter().map(|term| term.with_source(term.source as &dyn Source));
            self.ask_within(&local.collect::<SmallVec<[_; 2]>>(), values, team, steps)
        };
        ask(None, tuning::STEPS_ALONE).unwrap_or_else(|| {
            let may_share = !terms.iter().any(|term| term.source.stays_on_thread());
            let shared = may_share.then(|| Team::run(&|team| ask(Some(team), u64::MAX))).flatten();
            shared.or_else(|| ask(None, u64::MAX)).expect("no search can take so many steps")
        })
    }

    /// `None` if the steps ran out, or the search was called off.
    fn ask_within(
        self,
        terms: &[Subject<&dyn Source>],
        values: &[Value],
        team: Option<&Team>,
        steps: u64,
    ) -> Option<Result<Answer, Error>> {
        if terms.is_empty() {
            return Some(Ok(match self {
                Question::Value => Answer::Value(values.iter().sum()),
                Question::WinsFirst(player) => Answer::WinsFirst(wins_in_values(values, player)),
                Question::WinsMisereFirst(_) => unreachable!("misère play has one term"),
            }));
        }
        let answer = Search::new(terms, team).attempt(steps, &mut |search| match self {
            Question::Value => search.value_of_terms(values).map(Answer::Value),
            Question::WinsFirst(player) => search.wins_first(values, player).map(Answer::WinsFirst),
            Question::WinsMisereFirst(player) => {
                search.wins_whole(player, Convention::Misere).map(Answer::WinsFirst)
            }
        });
        match answer {
            Ok(answer) => answer.map(Ok),
            Err(Halt::Failed(error)) => Some(Err(error)),
            Err(Halt::OutOfSteps | Halt::CalledOff) => None,
        }
    }
}
