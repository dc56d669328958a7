//! Who wins one position, which is never split: a depth-first search with a transposition table, in
//! normal play or in misère play.
//!
//! It knows no values and no sums, so a node costs little. The ruleset comes in through [`Whole`].
//! [`order`] learns which moves to try first, and [`schedule`] says when this search is used. Their
//! numbers are in [`tuning`].
//!
//! A result rests on a finite proof, so it also holds of a game that may loop. A line of play that
//! returns to a position is an error.

mod order;
mod schedule;
mod tuning;

use cgt_core::{Candidate, Error, Player, limits};
use rustc_hash::FxHashSet;

use super::{Halt, Search};
use crate::tables::{Key, VerdictView, logarithm};
pub(crate) use order::Experience;
use order::{Order, Prospect};

/// A line of play is checked for loops only from this depth on, which each endless line reaches.
const SHALLOW: usize = 48;
/// No form is built in misère play, so the limit on positions only stops lines longer than this.
const ORDINARY_LINE: usize = 10_000;

/// Who wins when the player to move has no move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Convention {
    /// The other player.
    Normal,
    /// That player.
    Misere,
}

/// A position on the stack of a ruleset, with the player to move.
#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub slot: usize,
    pub mover: Player,
    pub convention: Convention,
}

/// What this search asks of a ruleset, beyond [`Rules`](super::Rules).
pub(crate) trait Whole {
    /// Whether the mover wins, if the ruleset's hints say so.
    ///
    /// # Errors
    /// If there is a tombstone in normal play.
    fn sure_win(&self, turn: Turn) -> Result<Option<bool>, Error>;

    /// As [`Game::sure_winner`](cgt_core::Game::sure_winner).
    fn sure_winner(&self, turn: Turn) -> Option<Player>;

    /// The same key for all that are symmetric. A position that needs a name to have a key gets one if
    /// it `may_be_named`.
    fn key(&mut self, turn: Turn, may_be_named: bool) -> Option<Key>;

    /// As [`Game::candidates`](cgt_core::Game::candidates).
    fn candidates(&self, turn: Turn, list: &mut Vec<Candidate>) -> bool;

    /// Pushes the option that a candidate leads to.
    fn push_after(&mut self, turn: Turn, code: u64);

    /// Pushes the options that matter under the convention.
    fn push_moves(&mut self, turn: Turn);

    /// How many options matter under the convention.
    fn count_moves(&mut self, turn: Turn) -> usize;

    /// The number by which the move from one slot to another is known in other positions.
    fn move_key(&self, slot: usize, option: usize) -> u64;

    /// As [`Game::pays_to_split`](cgt_core::Game::pays_to_split).
    fn pays_to_split(&self, slot: usize) -> Option<bool>;

    /// Whether the position is anything else than its own only part in normal play.
    fn falls_apart(&mut self, slot: usize) -> bool;
}

/// Why the search of a node ended early.
enum Exit {
    Halt(Halt),
    /// Another thread has found whether the mover wins at this depth of the line.
    Settled {
        depth: usize,
        wins: bool,
    },
}

impl<T: Into<Halt>> From<T> for Exit {
    fn from(halt: T) -> Exit {
        Exit::Halt(halt.into())
    }
}

/// What the hints and the table say of a position.
enum Glance {
    Known {
        wins: bool,
    },
    /// With its key, if it has one yet.
    Open(Option<Key>),
}

/// Where the moves of a node lie on the stacks.
#[derive(Clone, Copy)]
struct Listing {
    first_candidate: usize,
    first_prospect: usize,
}

/// One thread's search of the first term of a [`Search`], whose clock and team it uses.
struct WholeSearch<'a, 's> {
    search: &'a mut Search<'s>,
    verdicts: VerdictView<'s>,
    order: Order,
    /// The moves of each node on the line. Where the ruleset has not scored them, the code of each is
    /// its index in `prospects`.
    candidates: Vec<Candidate>,
    prospects: Vec<Prospect>,
    /// The keys of the nodes on the line, and again those that are not [`SHALLOW`].
    line: Vec<Key>,
    deep_line: FxHashSet<[u64; 2]>,
}

impl Search<'_> {
    /// Whether `mover` wins the first term alone, going first.
    pub(super) fn wins_whole(
        &mut self,
        mover: Player,
        convention: Convention,
    ) -> Result<bool, Halt> {
        let (term, height) = (&self.terms[0], self.rules[0].height());
        let (shared, mover) = (term.source.shared(), if term.is_negated { -mover } else { mover });
        let order = Order::new(shared.experience.lend(convention, self.team.is_some()));
        let mut whole = WholeSearch {
            search: self,
            verdicts: shared.verdicts().view(),
            order,
            candidates: Vec::new(),
            prospects: Vec::new(),
            line: Vec::new(),
            deep_line: FxHashSet::default(),
        };
        let result = whole.wins_at_root(Turn { slot: 0, mover, convention });
        shared.experience.take_back(convention, whole.order.history);
        self.rules[0].truncate(height);
        result.map_err(|exit| match exit {
            Exit::Halt(halt) => halt,
            Exit::Settled { .. } => unreachable!("the node at that depth takes its result"),
        })
    }
}

impl WholeSearch<'_, '_> {
    fn wins_at_root(&mut self, turn: Turn) -> Result<bool, Exit> {
        match self.glance(turn, true)? {
            Glance::Known { wins } => Ok(wins),
            Glance::Open(key) => self.wins(turn, key.expect("the root has been named")),
        }
    }

    #[inline]
    fn glance(&mut self, turn: Turn, may_be_named: bool) -> Result<Glance, Error> {
        if let Some(wins) = self.search.rules[0].sure_win(turn)? {
            return Ok(Glance::Known { wins });
        }
        self.search.work.lookups += 1;
        let key = self.search.rules[0].key(turn, may_be_named);
        Ok(key
            .and_then(|key| self.verdicts.get(key))
            .map_or(Glance::Open(key), |wins| Glance::Known { wins }))
    }

    /// Whether the mover wins a position of which a [glance](Self::glance) tells nothing.
    fn wins(&mut self, turn: Turn, key: Key) -> Result<bool, Exit> {
        // 1. Stop if the time is up, if play has looped, or if another thread has made this node needless.
        self.search.count_position()?;
        let depth = self.line.len();
        if depth >= SHALLOW && !self.deep_line.insert([key.0, key.1]) {
            return Err(Error::loopy().into());
        }
        if depth > ORDINARY_LINE && turn.convention == Convention::Misere {
            limits::check_positions(depth);
        }
        self.line.push(key);
        let (effort, height) = (self.order.effort, self.search.rules[0].height());
        let listing = Listing {
            first_candidate: self.candidates.len(),
            first_prospect: self.prospects.len(),
        };
        let result =
            self.heed_team().and_then(|()| limits::descend(|| self.has_good_move(turn, listing)));

        // 6. Leave the stacks as they were.
        self.search.rules[0].truncate(height);
        self.candidates.truncate(listing.first_candidate);
        self.prospects.truncate(listing.first_prospect);
        self.line.pop();
        if depth >= SHALLOW {
            self.deep_line.remove(&[key.0, key.1]);
        }
        debug_assert_eq!(self.line.len(), depth);

        // 7. Store the result, with what it cost.
        let wins = match result {
            Err(Exit::Settled { depth: settled, wins }) if settled == depth => return Ok(wins),
            result => result?,
        };
        let cost = self.order.effort - effort;
        self.order.note_node(depth, cost);
        self.verdicts.put(key, wins, logarithm(cost));
        Ok(wins)
    }

    #[inline]
    fn heed_team(&self) -> Result<(), Exit> {
        if self.search.team.is_some()
            && self.search.work.nodes.is_multiple_of(tuning::NODES_UNHEEDING)
        {
            for (depth, &key) in self.line.iter().enumerate().take(SHALLOW) {
                if let Some(wins) = self.verdicts.get(key) {
                    return Err(Exit::Settled { depth, wins });
                }
            }
        }
        Ok(())
    }

    fn has_good_move(&mut self, turn: Turn, listing: Listing) -> Result<bool, Exit> {
        // 2. List the moves. Those that the ruleset has scored stay unmade until their turn comes.
        let (rules, first) = (&mut self.search.rules[0], listing.first_candidate);
        let height = rules.height();
        let has_candidates =
            turn.convention == Convention::Normal && rules.candidates(turn, &mut self.candidates);
        let listed = &self.candidates[first..];
        if listed.iter().any(|candidate| candidate.score != 0) {
            self.count_listing(listed.len());
            return self.try_candidates(turn, first, true);
        }
        match has_candidates {
            true => listed.iter().for_each(|candidate| rules.push_after(turn, candidate.code)),
            false => rules.push_moves(turn),
        }
        let options = height..rules.height();
        self.count_listing(options.len());
        if options.is_empty() {
            return Ok(turn.convention == Convention::Misere);
        }

        // 3. Glance at all options before any is searched: an enhanced transposition cutoff.
        for (place, slot) in options.clone().enumerate() {
            limits::checkpoint();
            match self.glance(Turn { slot, mover: -turn.mover, ..turn }, false)? {
                Glance::Known { wins: false } => return Ok(true),
                Glance::Known { wins: true } => {}
                Glance::Open(key) => {
                    let name = match has_candidates {
                        true => self.candidates[first + place].code,
                        false => self.search.rules[0].move_key(turn.slot, slot),
                    };
                    self.prospects.push(Prospect::new(slot, key, place, (name, turn.mover)));
                }
            }
        }

        // 4. Score the others.
        self.candidates.truncate(first);
        self.score_prospects(turn, listing.first_prospect, options.len());
        debug_assert_eq!(
            self.candidates.len() - first,
            self.prospects.len() - listing.first_prospect
        );
        self.try_candidates(turn, first, false)
    }

    #[inline]
    fn count_listing(&mut self, options: usize) {
        self.search.work.options += options as u64;
        self.order.effort += tuning::EFFORT_OF_A_LISTING + options as u64;
    }

    /// Step 5: searches the candidates from `first` on, best first, until one wins. Those that another thread
    /// is in are put off, but for the best: if that wins, work on any other is wasted.
    #[inline(always)]
    fn try_candidates(&mut self, turn: Turn, first: usize, are_unmade: bool) -> Result<bool, Exit> {
        let (height, end) = (self.search.rules[0].height(), self.candidates.len());
        let depth = self.line.len();
        let team = self.search.team.filter(|_| self.order.is_worth_sharing(depth));
        let mut has_listed_first_failed = false;
        let mut next = first;
        while next < self.candidates.len() {
            let rank = next - first;
            if rank < 2 {
                bring_forward(&mut self.candidates[next..], rank == 1);
            }
            let candidate = self.candidates[next];
            next += 1;
            let prospect = (!are_unmade).then(|| self.prospects[index(candidate.code)]);
            if are_unmade {
                self.search.rules[0].truncate(height);
                self.search.rules[0].push_after(turn, candidate.code);
            }
            let option =
                Turn { slot: prospect.map_or(height, |it| it.slot), mover: -turn.mover, ..turn };
            // An earlier option may have led through this one.
            let glance = match prospect.and_then(|prospect| prospect.key) {
                Some(key) => self
                    .verdicts
                    .get(key)
                    .map_or(Glance::Open(Some(key)), |wins| Glance::Known { wins }),
                None => self.glance(option, true)?,
            };
            let effort = self.order.effort;
            let is_good = !match glance {
                Glance::Known { wins } => wins,
                Glance::Open(key) => {
                    let key = key.expect("an option is named before it is searched");
                    let [eldest, younger] = marks(key);
                    let is_busy = |team: &super::Team| {
                        team.is_busy_with(eldest) || team.is_busy_with(younger)
                    };
                    if rank > 0 && next <= end && team.is_some_and(is_busy) {
                        self.candidates.push(candidate);
                        continue;
                    }
                    let _mark =
                        team.map(|team| team.mark(if rank == 0 { eldest } else { younger }));
                    self.wins(option, key)?
                }
            };
            if let Some(prospect) = prospect {
                self.order.note_move(&prospect, depth, is_good.then(|| self.order.effort - effort));
                if is_good {
                    self.order.note_win(prospect.place == 0 && rank > 0, has_listed_first_failed);
                }
                has_listed_first_failed |= prospect.place == 0;
            }
            if is_good {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// What a thread marks while it is in an option that it has tried first, and in any other.
#[inline]
fn marks(key: Key) -> [u64; 2] {
    [key.hash() | 1, key.hash() & !1]
}

#[inline]
fn index(code: u64) -> usize {
    usize::try_from(code).expect("the code is an index")
}

/// Puts the best candidate first, or sorts `all`. The best most often wins, which saves the sorting.
#[inline]
fn bring_forward(candidates: &mut [Candidate], all: bool) {
    let rank = |candidate: &Candidate| std::cmp::Reverse(candidate.score);
    if all {
        candidates.sort_by_key(rank);
    } else if let Some(best) = (0..candidates.len()).min_by_key(|&at| rank(&candidates[at])) {
        candidates[..=best].rotate_right(1);
    }
}
