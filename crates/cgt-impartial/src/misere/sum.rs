//! Sums of canonical forms.
//!
//! A sum of many games can be bracketed in many ways, and each pair would be worked out by itself.
//! But a stored game knows the summands that it was first met as. So every sum is rebracketed to add
//! its last-stored summand last, and each multiset of summands is worked out once.

use std::iter;
use std::ops::{Add, AddAssign};

use cgt_core::limits::Share;
use cgt_core::{Game, LimitReached, limits};
use rustc_hash::FxHashMap;

use super::outcome::Attempt;
use super::{Genus, Id, MisereGame};
use crate::walk::{Parts, fold_parts};
use crate::{Error, HeapCode};

/// The sums of [`MisereGame`]s that have been worked out, and some small quotients, kept from one question to the next.
///
/// ```
/// use cgt_impartial::{Heaps, MisereTables};
///
/// let mut tables = MisereTables::new();
/// let row = |pins| Heaps::new("0.77".parse().unwrap(), [pins]);
/// let lost = (1..25).filter(|&pins| tables.canonical(&row(pins)).unwrap().misere_nim_value() == 0);
/// assert_eq!(lost.collect::<Vec<_>>(), [1, 4, 9, 12, 20]);
/// ```
#[derive(Clone, Debug)]
pub struct MisereTables {
    /// By an even game with no known summands, and any even game.
    sums: FxHashMap<(Id, Id), Id>,
    /// How many sums have been worked out from their options for this question.
    expanded: usize,
    pub(super) quotients: FxHashMap<HeapCode, Attempt>,
    share: Share,
}

impl MisereTables {
    /// Empty tables, which are emptied again if a question finds them larger than the
    /// [budget](cgt_core::Budget) allows.
    pub fn new() -> MisereTables {
        let (sums, quotients, share) = Default::default();
        MisereTables { sums, expanded: 0, quotients, share }
    }

    /// The canonical form of any impartial game.
    ///
    /// # Errors
    /// If the game is not short and impartial, or a [limit](limits::bounded) is reached.
    pub fn canonical<G: Game>(&mut self, game: &G) -> Result<MisereGame, Error> {
        let terms = self.terms(game)?;
        Ok(self.sum(&terms)?)
    }

    /// The canonical form of each of the game's [parts](Game::parts). No form of a sum is ever
    /// built: a move is the sum of the canonical forms of the parts that it leaves.
    ///
    /// ```
    /// use cgt_impartial::{Heaps, MisereGame, MisereTables};
    ///
    /// let terms = MisereTables::new().terms(&Heaps::new("0.77".parse()?, [4, 6]))?;
    /// assert_eq!(terms, [MisereGame::STAR, MisereGame::nim_heap(3)?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short and impartial, or a [limit](limits::bounded) is reached.
    pub fn terms<G: Game>(&mut self, game: &G) -> Result<Vec<MisereGame>, Error> {
        self.begin();
        let parts = fold_parts(game, &mut |options| self.of_options(options))?;
        Ok(parts.into_iter().map(|part| MisereGame(Id(part))).collect())
    }

    /// The canonical form of a sum.
    ///
    /// ```
    /// use cgt_impartial::{MisereGame, MisereTables};
    ///
    /// let two = MisereGame::nim_heap(2)?;
    /// assert_eq!(MisereTables::new().sum(&[two, two, two])?.to_string(), "*[2[22]]");
    /// # Ok::<(), cgt_impartial::LimitReached>(())
    /// ```
    ///
    /// # Errors
    /// If a [limit](limits::bounded) is reached.
    pub fn sum(&mut self, terms: &[MisereGame]) -> Result<MisereGame, LimitReached> {
        self.begin();
        let mut terms: Vec<_> = terms.iter().map(|term| term.0).collect();
        terms.sort_unstable();
        limits::bounded(|| {
            MisereGame(terms.into_iter().fold(Id::ZERO, |sum, term| self.add(sum, term)))
        })
    }

    /// The genus of a sum. If all its terms are [tame](MisereGame::is_tame) they are not added.
    ///
    /// ```
    /// use cgt_impartial::{MisereGame, MisereTables};
    ///
    /// let heaps = [1000, 2000, 3000].map(|size| MisereGame::nim_heap(size).unwrap());
    /// assert_eq!(MisereTables::new().genus(&heaps)?.misere_nim_value(), 1000 ^ 2000 ^ 3000);
    /// # Ok::<(), cgt_impartial::LimitReached>(())
    /// ```
    ///
    /// # Errors
    /// If a [limit](limits::bounded) is reached.
    pub fn genus(&mut self, terms: &[MisereGame]) -> Result<Genus, LimitReached> {
        limits::bounded(|| {
            Genus::of_tame_sum(terms).map_or_else(|| Ok(self.sum(terms)?.genus()), Ok)
        })?
    }

    /// The [misère nim value](MisereGame::misere_nim_value) of a sum. If all its terms are tame they
    /// are not added.
    ///
    /// # Errors
    /// If a [limit](limits::bounded) is reached.
    pub fn misere_nim_value(&mut self, terms: &[MisereGame]) -> Result<u64, LimitReached> {
        match limits::bounded(|| Genus::of_tame_sum(terms))? {
            Some(genus) => Ok(genus.misere_nim_value()),
            None => Ok(self.sum(terms)?.misere_nim_value()),
        }
    }

    pub(super) fn begin(&mut self) {
        self.expanded = 0;
        let quotients = self.quotients.len() * Attempt::ROUGH_BYTES;
        if !self.share.keeps(self.sums.capacity() * size_of::<[Id; 4]>() + quotients) {
            (self.sums, self.quotients) = Default::default();
        }
    }

    fn of_options(&mut self, options: &[Parts]) -> u32 {
        let total =
            |parts: &Parts| parts.iter().fold(Id::ZERO, |sum, &part| self.add(sum, Id(part)));
        Id::of_options(options.iter().map(total).collect(), None).0
    }

    pub(super) fn add(&mut self, first: Id, second: Id) -> Id {
        let (earlier, later) = (first.min(second), first.max(second));
        let sum = match earlier.even().summands() {
            _ if earlier.even() == Id::ZERO => later,
            None => self.add_whole(earlier.even(), later),
            Some([whole, rest]) => {
                let partial = limits::descend(|| self.add(rest, later));
                self.add_whole(whole, partial)
            }
        };
        sum.plus_parity_of(earlier)
    }

    /// Adds an even game that is not 0 and has no known summands.
    #[inline]
    fn add_whole(&mut self, whole: Id, other: Id) -> Id {
        let sum = match self.sums.get(&(whole, other.even())) {
            Some(&known) => known,
            None => limits::descend(|| self.work_out(whole, other.even())),
        };
        sum.plus_parity_of(other)
    }

    fn work_out(&mut self, whole: Id, other: Id) -> Id {
        let [last, rest] = other.summands().unwrap_or([other, Id::ZERO]);
        let sum = if other == Id::ZERO {
            whole
        } else if last > whole {
            let partial = self.add_whole(whole, rest);
            self.add_whole(last, partial)
        } else {
            self.expanded += 1;
            limits::check_positions(self.expanded);
            let mut options = Vec::with_capacity(whole.option_count() + other.option_count());
            options
                .extend(other.even_options().iter().map(|&option| self.add_whole(whole, option)));
            options.extend(whole.even_options().iter().map(|&option| self.add(option, other)));
            Id::of_options(options, Some([whole, other]))
        };
        limits::before_growth::<[Id; 3]>(self.sums.len(), self.sums.capacity());
        self.sums.insert((whole, other), sum);
        sum
    }
}

impl Default for MisereTables {
    fn default() -> MisereTables {
        MisereTables::new()
    }
}

/// For many sums, keep some [`MisereTables`].
impl Add for MisereGame {
    type Output = MisereGame;

    fn add(self, other: MisereGame) -> MisereGame {
        MisereGame(MisereTables::new().add(self.0, other.0))
    }
}

impl AddAssign for MisereGame {
    fn add_assign(&mut self, other: MisereGame) {
        *self = *self + other;
    }
}

impl iter::Sum for MisereGame {
    fn sum<I: Iterator<Item = MisereGame>>(terms: I) -> MisereGame {
        let mut tables = MisereTables::new();
        MisereGame(terms.fold(Id::ZERO, |sum, term| tables.add(sum, term.0)))
    }
}
