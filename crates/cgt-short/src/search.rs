//! One search for who wins a sum, on which outcomes, comparisons and values all rest.
//!
//! It is compiled once. A ruleset comes in through [`Rules`], and positions are equal here if they
//! have the same key. `docs/search.md` defines its terms: lead, margin, cut,
//! part, piece, term, place, slot and record.
//!
//! [`root`] takes a question apart. [`wins`] and [`moves`] are the search for who wins, and [`order`]
//! is its move ordering. [`summands`] and [`atomic`] look after the values in a sum. [`value`], [`stops`] and [`nimbers`] find values by that search, and
//! [`schedule`] shares the time between them. All tuned numbers are in [`tuning`].

mod atomic;
mod lookups;
mod moves;
mod nimbers;
mod order;
mod question;
mod root;
mod rules;
mod schedule;
mod statistics;
mod stops;
mod sum;
mod summands;
mod team;
mod tuning;
mod value;
mod whole;
mod wins;

use std::ops::Range;

use cgt_core::{Error, Player, limits};
use smallvec::SmallVec;

use crate::Value;
use crate::tables::{Entry, Record, SumView, View};
use lookups::Unsettled;
pub(crate) use question::{Answer, Busy, Question, Shared, Source, Subject};
pub(crate) use rules::{Move, Piece, Place, Rules};
use schedule::{Evidence, Method};
use statistics::{NODES_PER_REPORT, report_nodes};
pub use statistics::{Statistics, positions_searched};
use summands::Adder;
use team::Team;
pub(crate) use whole::{Convention, Turn, Whole};

/// About as many reads of memory as a processor can wait for at once.
const LOOKUPS_AT_ONCE: usize = 12;

/// Why a search ended with no answer.
enum Halt {
    Failed(Error),
    /// An [attempt](Search::attempt) has spent its steps.
    OutOfSteps,
    /// Another thread has ended.
    CalledOff,
}

impl From<Error> for Halt {
    fn from(error: Error) -> Halt {
        Halt::Failed(error)
    }
}

/// One thread's depth-first search.
struct Search<'s> {
    terms: &'s [Subject<&'s dyn Source>],
    /// One for each term.
    rules: SmallVec<[Box<dyn Rules + 's>; 1]>,
    records: SmallVec<[View<'s, Record>; 1]>,
    sums: SumView<'s>,
    team: Option<&'s Team>,
    /// The count of [steps](Statistics::steps) at which the present attempt ends.
    deadline: u64,
    method: Method,
    /// The moves of each position on the line of play, and the pieces of their options.
    moves: Vec<Move>,
    pieces: Vec<Piece>,
    unsettled: Vec<Unsettled>,
    adder: Adder,
    /// The first few nimbers, once they are needed.
    nimbers: Vec<Value>,
    evidence: Evidence,
    work: Statistics,
}

impl<'s> Search<'s> {
    /// There must be a term. No two parts have one key, even in different solvers, so the first
    /// term's table of sums serves for all.
    fn new(terms: &'s [Subject<&'s dyn Source>], team: Option<&'s Team>) -> Self {
        Search {
            terms,
            rules: terms.iter().map(|term| term.source.open()).collect(),
            records: terms.iter().map(|term| term.source.shared().records.view()).collect(),
            sums: terms[0].source.shared().sums.view(),
            team,
            deadline: u64::MAX,
            method: Method::BROAD,
            moves: Vec::with_capacity(24),
            pieces: Vec::with_capacity(16),
            unsettled: Vec::new(),
            adder: Adder::default(),
            nimbers: Vec::new(),
            evidence: Evidence::default(),
            work: Statistics::default(),
        }
    }

    /// To be called for each position whose moves are about to be listed.
    #[inline]
    fn count_position(&mut self) -> Result<(), Halt> {
        self.work.nodes += 1;
        if self.work.nodes.is_multiple_of(NODES_PER_REPORT) {
            report_nodes(NODES_PER_REPORT);
        }
        self.may_go_on()
    }

    #[inline]
    fn may_go_on(&self) -> Result<(), Halt> {
        if self.work.steps() > self.deadline {
            Err(Halt::OutOfSteps)
        } else if self.team.is_some_and(Team::is_done) {
            Err(Halt::CalledOff)
        } else {
            Ok(())
        }
    }

    /// The result of `work`, unless that takes more than about `steps`. What the work finds on the
    /// way stays in the tables.
    fn attempt<T>(
        &mut self,
        steps: u64,
        work: &mut dyn FnMut(&mut Self) -> Result<T, Halt>,
    ) -> Result<Option<T>, Halt> {
        let outer = self.deadline;
        self.deadline = outer.min(self.work.steps().saturating_add(steps));
        let result = work(self);
        self.deadline = outer;
        match result {
            Err(Halt::OutOfSteps) if self.work.steps() <= outer => Ok(None),
            result => result.map(Some),
        }
    }

    /// Does `work` one level down, and drops the moves that it listed below `place`.
    #[inline]
    fn within<T>(&mut self, place: &Place, work: impl FnOnce(&mut Self) -> T) -> T {
        let (height, moves, pieces) =
            (self.rules[place.rules].height(), self.moves.len(), self.pieces.len());
        let result = limits::descend(|| work(self));
        self.rules[place.rules].truncate(height);
        self.moves.truncate(moves);
        self.pieces.truncate(pieces);
        result
    }

    /// Pushes the pieces of one position, and names them.
    fn split_one(&mut self, rules: usize, slot: usize) -> Range<usize> {
        let index = self.moves.len();
        self.moves.push(Move::new(slot, 0));
        self.split(rules, index..index + 1);
        let pieces = self.moves.swap_remove(index).pieces;
        pieces.clone().for_each(|piece| self.name(rules, piece));
        pieces
    }

    /// Pushes the pieces of the options that `moves` lead to, and looks them up. Each stage is done
    /// for several before the next begins, so that they wait for memory together.
    fn split(&mut self, rules: usize, moves: Range<usize>) {
        let start = self.pieces.len();
        self.rules[rules].split(&mut self.moves[moves], &mut self.pieces);
        self.work.lookups += (self.pieces.len() - start) as u64;
        let records = &self.records[rules];
        for pieces in self.pieces[start..].chunks_mut(LOOKUPS_AT_ONCE) {
            pieces.iter().for_each(|piece| records.prefetch(piece.key.hash()));
            let mut candidates = [None; LOOKUPS_AT_ONCE];
            for (piece, candidate) in pieces.iter().zip(&mut candidates) {
                *candidate = records.candidate(piece.key.hash());
            }
            for (piece, candidate) in pieces.iter_mut().zip(candidates) {
                let Some(candidate) = candidate else { continue };
                let is_right = |record: &&Record| record.is_for(&piece.key);
                let record = Some(candidate).filter(is_right).or_else(|| records.record(piece.key));
                if let Some(record) = record {
                    piece.value = record.value.get();
                    piece.leads = [record.lead(Player::Left), record.lead(Player::Right)];
                    (piece.excluded_nimbers, piece.has_record) = (record.excluded_nimbers(), true);
                }
            }
        }
    }

    #[inline]
    fn name(&mut self, rules: usize, piece: usize) {
        let piece = &mut self.pieces[piece];
        if piece.key.is_unnamed() {
            piece.key = self.rules[rules].name(piece.slot, piece.key.hash());
        }
    }

    /// The place of the piece of this index, which is a part of an option of `parent`.
    #[inline]
    fn enter(&mut self, parent: &Place, piece: usize) -> Place {
        self.name(parent.rules, piece);
        parent.below(&self.pieces[piece])
    }

    #[inline]
    fn record(&self, place: &Place) -> Option<&Record> {
        self.records[place.rules].record(place.key)
    }

    #[inline]
    fn value_in_table(&self, place: &Place) -> Option<Value> {
        self.record(place)?.value.get()
    }

    #[inline]
    fn set_value(&mut self, place: &Place, value: Value) {
        self.records[place.rules].make_record(place.key).value.set(value);
    }

    /// Whether another thread has marked this hash.
    #[inline]
    fn is_busy_with(&self, hash: impl FnOnce() -> u64) -> bool {
        self.team.is_some_and(|team| team.is_busy_with(hash()))
    }

    /// Pushes the moves of `player` in a part, which is the term of index `term` in its sum.
    #[inline]
    fn list(&mut self, place: &Place, player: Player, term: usize) -> Range<usize> {
        let rules = &mut self.rules[place.rules];
        let (start, first_slot) = (self.moves.len(), rules.height());
        rules.push_options(place.slot, player);
        self.moves.extend((first_slot..rules.height()).map(|slot| Move::new(slot, term)));
        self.work.options += (self.moves.len() - start) as u64;
        start..self.moves.len()
    }
}

impl Drop for Search<'_> {
    fn drop(&mut self) {
        report_nodes(self.work.nodes % NODES_PER_REPORT);
        *self.terms[0].source.shared().statistics.lock() += self.work;
    }
}
