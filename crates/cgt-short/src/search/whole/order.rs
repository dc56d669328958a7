//! Move ordering where the ruleset has not scored its moves. Nothing here can change an answer.
//!
//! No single order suits all games, so a move's score joins several, and each counts as far as it tells
//! the moves apart:
//!
//! - how few replies it leaves. They are counted where a search is expected to cost far more than that,
//!   and elsewhere guessed from the times that they were counted;
//! - how often the same move has won in other positions, and at what cost;
//! - its place in the ruleset's list.
//!
//! A ruleset's `estimate` takes the place of the replies. The list is followed as it stands once it has
//! proved wiser than the scores.

use cgt_core::{Candidate, Player};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::{Convention, Turn, WholeSearch, marks, tuning};
use crate::tables::Key;

/// A candidate's score has this many steps to one reply.
const STEPS_OF_SCORE: f32 = 4096.0;

/// An option that a glance has not settled.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    pub slot: usize,
    pub key: Option<Key>,
    /// In the ruleset's list.
    pub place: usize,
    name: (u64, Player),
    /// If they have been counted.
    replies: Option<f32>,
}

impl Prospect {
    #[inline]
    pub(super) fn new(
        slot: usize,
        key: Option<Key>,
        place: usize,
        name: (u64, Player),
    ) -> Prospect {
        Prospect { slot, key, place, name, replies: None }
    }
}

#[derive(Clone, Copy, Default)]
struct Average {
    total: f32,
    count: f32,
}

impl Average {
    /// Old samples fade, which also keeps the sums within the precision of an `f32`.
    #[inline]
    fn add(&mut self, sample: f32) {
        let weight = if self.count < 65536.0 { 1.0 } else { 0.5 };
        *self = Average { total: self.total * weight + sample, count: self.count * weight + 1.0 };
    }

    /// The mean, had there also been this many samples of 0.
    #[inline]
    fn with_zeros(self, zeros: f32) -> f32 {
        self.total / (self.count + zeros)
    }
}

/// What has come of one move in all the positions where it was tried. Each average is 0 for a usual move.
#[derive(Clone, Copy, Default)]
struct Results {
    /// A half for a win, and minus that for a loss.
    success: Average,
    /// The logarithm of the effort of a win, less that of other wins at its depth.
    cost: Average,
    /// The replies, less those to the other moves.
    replies: Average,
}

/// What the searches of one solver have learnt under one convention.
#[derive(Clone, Default)]
pub(super) struct History {
    moves: FxHashMap<(u64, Player), Results>,
    /// In how many nodes the first move of the list won after others had failed.
    rescues: u64,
    /// In how many it failed, and another won.
    misses: u64,
}

impl History {
    #[inline]
    fn results(&mut self, name: (u64, Player)) -> &mut Results {
        if self.moves.len() >= tuning::MOST_NAMES_OF_MOVES {
            self.moves.clear();
        }
        self.moves.entry(name).or_default()
    }

    fn trusts_the_list(&self) -> bool {
        self.rescues > tuning::RESCUES_PER_MISS * (self.misses + 2)
    }
}

/// Keeps the [`History`] of each convention from one question to the next.
#[derive(Default)]
pub(crate) struct Experience(Mutex<[History; 2]>);

impl Experience {
    /// Each thread of a team gets a copy, so that they start with one order.
    pub(super) fn lend(&self, convention: Convention, as_copy: bool) -> History {
        let kept = &mut self.0.lock()[convention as usize];
        if as_copy { kept.clone() } else { std::mem::take(kept) }
    }

    pub(super) fn take_back(&self, convention: Convention, history: History) {
        self.0.lock()[convention as usize] = history;
    }

    pub(crate) fn clear(&self) {
        *self.0.lock() = Default::default();
    }
}

/// What the nodes at one depth have cost.
#[derive(Clone, Copy, Default)]
struct Level {
    effort: Average,
    logarithm_of_wins: Average,
}

pub(super) struct Order {
    pub history: History,
    levels: Vec<Level>,
    /// The work so far, not counting that on the order itself.
    pub effort: u64,
}

impl Order {
    pub(super) fn new(history: History) -> Order {
        Order { history, levels: Vec::new(), effort: 0 }
    }

    #[inline]
    fn level(&mut self, depth: usize) -> &mut Level {
        if depth >= self.levels.len() {
            self.levels.resize(depth + 1, Level::default());
        }
        &mut self.levels[depth]
    }

    /// Whether a node at this depth takes `effort` or more. So it is thought until one has been searched.
    #[inline]
    fn takes_at_least(&self, depth: usize, effort: f32) -> bool {
        self.levels.get(depth).is_none_or(|level| level.effort.total >= effort * level.effort.count)
    }

    #[inline]
    pub(super) fn is_worth_sharing(&self, depth: usize) -> bool {
        self.takes_at_least(depth, tuning::LEAST_EFFORT_SHARED)
    }

    #[inline]
    pub(super) fn note_node(&mut self, depth: usize, effort: u64) {
        self.level(depth).effort.add(effort as f32);
    }

    /// The move to an option at `depth` has been tried, and has an effort if it won.
    #[inline]
    pub(super) fn note_move(
        &mut self,
        prospect: &Prospect,
        depth: usize,
        effort_of_win: Option<u64>,
    ) {
        let excess = effort_of_win.filter(|&effort| effort > 0).map(|effort| {
            let (usual, own) = (&mut self.level(depth).logarithm_of_wins, logarithm(effort as f32));
            usual.add(own);
            own - usual.with_zeros(0.0)
        });
        let results = self.history.results(prospect.name);
        results.success.add(if effort_of_win.is_some() { 0.5 } else { -0.5 });
        excess.into_iter().for_each(|excess| results.cost.add(excess));
    }

    #[inline]
    pub(super) fn note_win(&mut self, is_rescue: bool, is_miss: bool) {
        self.history.rescues += u64::from(is_rescue);
        self.history.misses += u64::from(is_miss);
    }
}

/// About the logarithm to base 2, and the same on each platform.
#[inline]
fn logarithm(number: f32) -> f32 {
    number.to_bits() as f32 / 8_388_608.0 - 127.0
}

impl WholeSearch<'_, '_> {
    /// Pushes a candidate for each prospect from `first` on. The list had `listed` options.
    #[expect(clippy::cast_possible_truncation, reason = "the cast of a score saturates")]
    pub(super) fn score_prospects(&mut self, turn: Turn, first: usize, listed: usize) {
        let all = first..self.prospects.len();
        let candidate = |at: usize, score: f32| Candidate {
            code: at as u64,
            score: (score * STEPS_OF_SCORE) as i32,
        };
        if all.len() < 2 || self.order.history.trusts_the_list() {
            return self.candidates.extend(all.map(|at| candidate(at, 0.0)));
        }
        let estimate = |this: &Self, at: usize| {
            this.search.rules[0].estimate(this.prospects[at].slot, turn.mover)
        };
        let has_estimates =
            turn.convention == Convention::Normal && estimate(self, first).is_some();
        let depth = self.line.len();
        let effort_of_counting =
            (all.len() * listed) as f32 + (all.len() as u64 * tuning::EFFORT_OF_A_LISTING) as f32;
        if !has_estimates
            && self.order.takes_at_least(
                depth,
                tuning::WORTH_COUNTING[turn.convention as usize] * effort_of_counting,
            )
        {
            self.count_replies(turn, first);
        }
        let are_counted = self.prospects[first].replies.is_some();
        let team = self.search.team.filter(|_| self.order.is_worth_sharing(depth));
        for at in all {
            let prospect = &self.prospects[at];
            let results = self.order.history.moves.get(&prospect.name).copied().unwrap_or_default();
            let lead = match (has_estimates, are_counted) {
                (true, _) => tuning::WORTH_OF_AN_ESTIMATE * estimate(self, at).unwrap_or(0.0),
                (_, true) => -prospect.replies.unwrap_or(f32::MAX),
                _ => -tuning::TRUST_IN_USUAL_REPLIES * results.replies.with_zeros(1.0),
            };
            let score = lead + results.success.with_zeros(1.0)
                - tuning::WEIGHT_OF_COST * results.cost.with_zeros(3.0)
                - tuning::WEIGHT_OF_PLACE * logarithm((prospect.place + 1) as f32);
            // Threads learn apart, so one takes up the move that another has found best.
            let is_chosen =
                team.zip(prospect.key).is_some_and(|(team, key)| team.is_busy_with(marks(key)[0]));
            self.candidates.push(candidate(at, if is_chosen { f32::MAX } else { score }));
        }
    }

    /// Counts the replies to each prospect from `first` on, up to one that leaves none and so wins.
    fn count_replies(&mut self, turn: Turn, first: usize) {
        let mut usual = Average::default();
        for prospect in &mut self.prospects[first..] {
            let option = Turn { slot: prospect.slot, mover: -turn.mover, ..turn };
            let replies = self.search.rules[0].count_moves(option);
            self.search.work.options += replies as u64;
            prospect.replies = Some(replies as f32);
            if replies == 0 && turn.convention == Convention::Normal {
                return;
            }
            usual.add(replies as f32);
        }
        if turn.convention == Convention::Misere {
            self.reward_spending(turn, first);
        }
        for prospect in &self.prospects[first..] {
            let excess = prospect.replies.unwrap_or(0.0) - usual.with_zeros(0.0);
            self.order.history.results(prospect.name).replies.add(excess);
        }
    }

    /// In misère play it is good to have few moves left. So where nearly all prospects leave the same
    /// replies, one that spends many of the mover's own moves counts as leaving fewer.
    fn reward_spending(&mut self, turn: Turn, first: usize) {
        let prospects = &mut self.prospects[first..];
        let fewest = prospects.iter().filter_map(|it| it.replies).fold(f32::MAX, f32::min);
        let is_tied = |prospect: &Prospect| prospect.replies == Some(fewest);
        let ties = prospects.iter().filter(|it| is_tied(it)).count();
        if (ties as f32) < tuning::SHARE_OF_TIES * prospects.len() as f32 {
            return;
        }
        let before = self.search.rules[0].count_moves(turn);
        for prospect in prospects.iter_mut().filter(|it| is_tied(it)) {
            let after = self.search.rules[0].count_moves(Turn { slot: prospect.slot, ..turn });
            self.search.work.options += after as u64;
            let spent = before.saturating_sub(after + tuning::USUAL_SPENDING);
            prospect.replies = Some(fewest - spent as f32);
        }
    }
}
