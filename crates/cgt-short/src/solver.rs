//! Who wins a position of any ruleset in normal play, and what its value is.
//!
//! Positions are equal here as their type's `==` says. What is found about one holds for all that have
//! the same [representative](Game::representative).

use std::cmp::Ordering;
use std::fmt::{self, Debug, Formatter};

use cgt_core::limits::Keeper;
use cgt_core::{Budget, Error, Game, Outcome, Player, Signed, limits};
use cgt_values::internal::Engine;
use itertools::Itertools;
use smallvec::SmallVec;

use crate::search::{Answer, Question, Shared, Source, Statistics, Subject};
use crate::stack::{self, Positions, Root};
use crate::tables::{Key, Record, Table};
use crate::{Value, mixed};

/// Finds who wins positions and what their values are, and keeps tables of what it has found.
///
/// It splits each position into its [parts](Game::normal_play_parts), and solves one
/// [representative](Game::representative) for all that are symmetric. It solves only what the question
/// needs: who wins is found with no value but those of small parts, and a value with those of few
/// options. The tables go with the solver, so keep one for related positions. Threads can share it.
///
/// Its methods work on the calling thread, but for [`par_value`](Self::par_value). A
/// [`MixedSum`](crate::MixedSum) uses all threads, and adds positions of several rulesets.
///
/// ```
/// use cgt_short::{Game, Outcome, Player, Solver};
///
/// /// A heap from which Left takes one token, and Right two.
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct Heap(u32);
///
/// impl Game for Heap {
///     fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
///         self.0.checked_sub([1, 2][player]).map(Heap).into_iter()
///     }
/// }
///
/// let solver = Solver::new();
/// assert_eq!(solver.outcome(&Heap(2))?, Outcome::N);
/// assert_eq!(solver.value(&Heap(2))?.to_string(), "{1|0}");
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Games that are not short
/// A loop or a tombstone is an error when the search meets it. One that lies behind a bad move may not
/// be met, and then changes nothing about the answer. So an answer does not show that a game is short.
///
/// # Limits
/// Work stops at the [limits] of the caller's scope, and leaves the tables valid.
///
/// # Panics
/// Outside a scope, where arithmetic on a [`Value`] would.
pub struct Solver<G> {
    pub(crate) positions: Positions<G>,
    pub(crate) shared: Shared,
}

impl<G: Game> Solver<G> {
    /// A solver that knows no position yet.
    ///
    /// Its tables grow with the work, within the [current budget](Budget::current), and well short of
    /// any limit on memory. Then the tables of who wins keep what cost most to find. Values are kept until
    /// a question is answered, whatever their size.
    pub fn new() -> Self {
        Solver { positions: Positions::new(), shared: Shared::new() }
    }

    /// A solver with a [budget](Budget) of its own.
    ///
    /// ```
    /// use cgt_short::{Form, Solver};
    ///
    /// assert_eq!(Solver::with_size(1 << 20).value(&Form::nimber(3)?)?.to_string(), "*3");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    pub fn with_size(bytes: usize) -> Self {
        Budget::new(bytes).apply(Solver::new)
    }

    /// The value of `position`.
    ///
    /// ```
    /// use cgt_short::{Form, Solver};
    ///
    /// assert_eq!(Solver::new().value(&(Form::nimber(1)? + Form::nimber(2)?))?.to_string(), "*3");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search [meets](Self#games-that-are-not-short) a loop or a tombstone.
    #[doc(alias = "CanonicalForm")]
    pub fn value(&self, position: &G) -> Result<Value, Error> {
        match self.value_in_table(position) {
            Some(value) => Ok(value),
            None => Ok(Question::Value.ask(&[Subject::new(&Root(self, position))], &[])?.value()),
        }
    }

    /// The `n` for which `position` equals `*n`, if there is one. Each impartial game has one.
    ///
    /// ```
    /// use cgt_short::{Form, Solver};
    ///
    /// assert_eq!(Solver::new().nim_value(&Form::nimber(5)?)?, Some(&5u8.into()));
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search [meets](Self#games-that-are-not-short) a loop or a tombstone.
    #[doc(alias = "NimValue", alias = "grundy")]
    pub fn nim_value(&self, position: &G) -> Result<Option<&'static cgt_core::BigUint>, Error> {
        Ok(self.value(position)?.as_nimber())
    }

    /// Whether `player` wins going first.
    ///
    /// ```
    /// use cgt_short::{Form, Player, Solver};
    ///
    /// assert!(!Solver::new().wins_first(&Form::integer(1)?, Player::Right)?);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search [meets](Self#games-that-are-not-short) a loop or a tombstone.
    pub fn wins_first(&self, position: &G, player: Player) -> Result<bool, Error> {
        let question = Question::WinsFirst(player);
        Ok(question.ask(&[Subject::new(&Root(self, position))], &[])?.is_win())
    }

    /// Who wins.
    ///
    /// ```
    /// use cgt_short::{Form, Outcome, Solver};
    ///
    /// assert_eq!(Solver::new().outcome(&Form::nimber(2)?)?, Outcome::N);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search [meets](Self#games-that-are-not-short) a loop or a tombstone.
    #[doc(alias = "OutcomeClass")]
    pub fn outcome(&self, position: &G) -> Result<Outcome, Error> {
        mixed::outcome(&|player| self.wins_first(position, player))
    }

    /// Who wins in misère play, where a player who cannot move wins. A side with a tombstone counts as
    /// having no move.
    ///
    /// It searches the position whole, so for a sum of many parts `cgt_misere::misere_outcome` is faster.
    ///
    /// ```
    /// use cgt_short::{Form, Outcome, Solver};
    ///
    /// assert_eq!(Solver::new().misere_outcome(&Form::nimber(1)?)?, Outcome::P);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search [meets](Self#games-that-are-not-short) a loop. Also if a line of play or a list of
    /// options seems endless, and is longer than the [limit](limits::bounded) on positions.
    pub fn misere_outcome(&self, position: &G) -> Result<Outcome, Error> {
        misere_outcome(&|question| question.ask(&[Subject::new(&Root(self, position))], &[]))
    }

    /// The order of two positions, by who wins their difference. It is `None` if they are confused.
    ///
    /// ```
    /// use cgt_short::{Form, Solver};
    ///
    /// assert_eq!(Solver::new().compare(&Form::nimber(1)?, &Form::integer(0)?)?, None);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search [meets](Self#games-that-are-not-short) a loop or a tombstone.
    pub fn compare(&self, position: &G, other: &G) -> Result<Option<Ordering>, Error> {
        let roots = [Root(self, position), Root(self, other)];
        let difference =
            [Subject::new(&roots[0] as &dyn Source), Subject::new(&roots[1] as _).negated()];
        let wins = |player| Ok(Question::WinsFirst(player).ask(&difference, &[])?.is_win());
        Ok(mixed::outcome(&wins)?.partial_cmp(&Outcome::P))
    }

    /// The positions that `player` can move to and win, moving second from there.
    ///
    /// ```
    /// use cgt_short::{Form, Player, Solver};
    ///
    /// assert_eq!(Solver::new().winning_moves(&Form::nimber(3)?, Player::Left)?, [Form::nimber(0)?]);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search [meets](Self#games-that-are-not-short) a loop or a tombstone.
    pub fn winning_moves(&self, position: &G, player: Player) -> Result<Vec<G>, Error> {
        if Player::BOTH.into_iter().any(|side| position.has_tombstone(side)) {
            return Err(Error::tombstone());
        }
        let mut winning = Vec::new();
        for option in position.moves(player).inspect(|_| limits::checkpoint()).unique() {
            if !self.wins_first(&option, -player)? {
                winning.push(option);
            }
        }
        Ok(winning)
    }

    /// How many positions have their values in the table.
    ///
    /// ```
    /// use cgt_short::{Form, Solver};
    ///
    /// let solver = Solver::new();
    /// solver.value(&Form::integer(2)?)?;
    /// assert_eq!(solver.position_count(), 3);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    pub fn position_count(&self) -> usize {
        self.shared.count_values()
    }

    /// The work that this solver has done.
    ///
    /// ```
    /// use cgt_short::{Form, Solver};
    ///
    /// let solver = Solver::new();
    /// solver.value(&Form::integer(2)?)?;
    /// assert_eq!((solver.statistics().nodes, solver.statistics().options), (3, 2));
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    pub fn statistics(&self) -> Statistics {
        *self.shared.statistics.lock()
    }

    /// Empties the tables, and gives their memory back.
    ///
    /// ```
    /// use cgt_short::{Form, Solver};
    ///
    /// let solver = Solver::new();
    /// solver.value(&Form::integer(2)?)?;
    /// solver.clear();
    /// assert_eq!(solver.position_count(), 0);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    #[inline(never)]
    pub fn clear(&self) {
        self.positions.clear();
        self.shared.clear();
    }

    /// The value, if the table has that of each part. A small position then costs no setting up of a
    /// search, which would take longer than these lookups.
    pub fn value_in_table(&self, position: &G) -> Option<Value> {
        let (mut parts, keys) = (Vec::with_capacity(8), self.positions.keys(&self.shared));
        stack::push_parts(position, &mut parts);
        let mut terms = SmallVec::<[_; 8]>::new();
        for part in &parts {
            let signed @ (Signed::Plus(image) | Signed::Minus(image)) =
                &stack::representative(part);
            terms.push((keys.of(image), matches!(signed, Signed::Minus(_))));
        }
        sum_if_known(&self.shared.records, &terms)
    }
}

fn misere_outcome(ask: &dyn Fn(Question) -> Result<Answer, Error>) -> Result<Outcome, Error> {
    limits::bounded(|| {
        mixed::outcome(&|player| Ok(ask(Question::WinsMisereFirst(player))?.is_win()))
    })?
}

/// The sum of some parts, if all their values are known. Each is a key, and whether to negate its value.
fn sum_if_known(records: &Table<Record>, parts: &[(Key, bool)]) -> Option<Value> {
    let (records, mut values) = (records.view(), SmallVec::<[_; 8]>::new());
    for &(key, _) in parts {
        values.push(records.record(key)?.value.get()?);
    }
    Some(Engine::with(|engine| {
        values.iter().zip(parts).fold(Value::ZERO, |sum, (&value, &(_, is_negated))| {
            let term = if is_negated { engine.negative(value) } else { value };
            engine.add(sum, term)
        })
    }))
}

impl<G: Game + Send + Sync> Solver<G> {
    /// As [`value`](Self::value), but a large position is solved by as many threads as the current
    /// rayon pool has free. They all heed the caller's [limits].
    ///
    /// ```
    /// use cgt_short::{Form, Solver};
    ///
    /// assert_eq!(Solver::new().par_value(&Form::integer(7)?)?, 7);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search [meets](Self#games-that-are-not-short) a loop or a tombstone.
    pub fn par_value(&self, position: &G) -> Result<Value, Error> {
        match self.value_in_table(position) {
            Some(value) => Ok(value),
            None => {
                Ok(Question::Value.par_ask(&[Subject::new(&Root(self, position))], &[])?.value())
            }
        }
    }

    /// As [`misere_outcome`](Self::misere_outcome), on as many threads as the current rayon pool has free.
    ///
    /// ```
    /// use cgt_short::{Form, Outcome, Solver};
    ///
    /// assert_eq!(Solver::new().par_misere_outcome(&Form::integer(7)?)?, Outcome::R);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`misere_outcome`](Self::misere_outcome).
    pub fn par_misere_outcome(&self, position: &G) -> Result<Outcome, Error> {
        misere_outcome(&|question| question.par_ask(&[Subject::new(&Root(self, position))], &[]))
    }
}

impl<G: Game + Send + Sync> Keeper for Solver<G> {
    fn empty(&self) {
        self.clear();
    }

    fn empty_idle(&self) {
        if self.shared.is_idle() {
            self.clear();
        }
    }
}

impl<G: Game> Default for Solver<G> {
    fn default() -> Self {
        Solver::new()
    }
}

impl<G> Debug for Solver<G> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
