//! Sums of positions of several rulesets, their negatives, and values.

use std::fmt::{self, Debug, Formatter};
use std::ops::Neg;

use cgt_core::{Error, Game, Outcome, Player};
use smallvec::SmallVec;

use crate::search::{Answer, Question, Source, Subject};
use crate::stack::Root;
use crate::{Solver, Value};

/// A term of a [`MixedSum`]: a [position with its solver](Solver::term), or a value.
pub struct Term<'s>(Kind<'s>);

enum Kind<'s> {
    Position(Subject<Box<dyn Source + Send + Sync + 's>>),
    Value(Value),
}

impl<G: Game + Send + Sync> Solver<G> {
    /// `position` as a term of a [`MixedSum`]. What is found out about it goes into this solver.
    ///
    /// ```
    /// use cgt_short::{Form, MixedSum, Outcome, Solver};
    ///
    /// let (solver, star) = (Solver::new(), Form::nimber(1)?);
    /// assert_eq!(MixedSum::from_iter([solver.term(&star)]).outcome()?, Outcome::N);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    pub fn term<'s>(&'s self, position: &'s G) -> Term<'s> {
        Term(Kind::Position(Subject::new(Box::new(Root(self, position)))))
    }
}

impl Term<'_> {
    /// Promises that all play in this term ends. Only then may a part cancel its negative unseen.
    ///
    /// ```
    /// use cgt_short::{Form, MixedSum, Outcome, Solver};
    ///
    /// let (solver, game) = (Solver::new(), Form::nimber(9)?);
    /// let term = || solver.term(&game).assume_short();
    /// assert_eq!(MixedSum::from_iter([term(), -term()]).outcome()?, Outcome::P);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    #[must_use]
    pub fn assume_short(mut self) -> Self {
        if let Kind::Position(subject) = &mut self.0 {
            subject.is_short = true;
        }
        self
    }
}

impl From<Value> for Term<'_> {
    fn from(value: Value) -> Self {
        Term(Kind::Value(value))
    }
}

impl Neg for Term<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        Term(match self.0 {
            Kind::Position(subject) => Kind::Position(subject.negated()),
            Kind::Value(value) => Kind::Value(-value),
        })
    }
}

impl Debug for Term<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Term").finish_non_exhaustive()
    }
}

/// A sum of [`Term`]s, about which one can ask who wins in normal play without finding its value.
/// To compare two games, ask about their difference.
///
/// A hard question is put to as many threads as the current rayon pool has free. They all heed the
/// caller's [limits](cgt_core::limits), and the answer does not depend on them.
///
/// ```
/// use cgt_short::{Form, MixedSum, Outcome, Solver, Term, Value};
///
/// let (solver, game) = (Solver::new(), "{2|0}".parse::<Form>()?);
/// let difference = MixedSum::from_iter([solver.term(&game), -Term::from(Value::one())]);
/// assert_eq!(difference.outcome()?, Outcome::N);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct MixedSum<'s> {
    positions: Vec<Subject<Box<dyn Source + Send + Sync + 's>>>,
    values: Vec<Value>,
}

impl MixedSum<'_> {
    /// Whether `player` wins going first.
    ///
    /// ```
    /// use cgt_short::{MixedSum, Player, Term, Value};
    ///
    /// let sum = MixedSum::from_iter([Value::up(), Value::star()].map(Term::from));
    /// assert!(sum.wins_first(Player::Right)?);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search [meets](Solver#games-that-are-not-short) a loop or a tombstone.
    pub fn wins_first(&self, player: Player) -> Result<bool, Error> {
        Ok(self.ask(Question::WinsFirst(player))?.is_win())
    }

    /// Who wins.
    ///
    /// ```
    /// use cgt_short::{MixedSum, Outcome};
    ///
    /// assert_eq!(MixedSum::default().outcome(), Ok(Outcome::P));
    /// ```
    ///
    /// # Errors
    /// If the search [meets](Solver#games-that-are-not-short) a loop or a tombstone.
    pub fn outcome(&self) -> Result<Outcome, Error> {
        outcome(&|player| self.wins_first(player))
    }

    fn ask(&self, question: Question) -> Result<Answer, Error> {
        let positions =
            self.positions.iter().map(|subject| subject.with_source(&*subject.source as _));
        question.par_ask(&positions.collect::<SmallVec<[_; 2]>>(), &self.values)
    }
}

pub(crate) fn outcome(
    wins_first: &dyn Fn(Player) -> Result<bool, Error>,
) -> Result<Outcome, Error> {
    let wins = [wins_first(Player::Left)?, wins_first(Player::Right)?];
    Ok(Outcome::from_wins_first(|player| wins[player]))
}

impl<'s> Extend<Term<'s>> for MixedSum<'s> {
    fn extend<I: IntoIterator<Item = Term<'s>>>(&mut self, terms: I) {
        for term in terms {
            match term.0 {
                Kind::Position(subject) => self.positions.push(subject),
                Kind::Value(value) => self.values.push(value),
            }
        }
    }
}

impl<'s> FromIterator<Term<'s>> for MixedSum<'s> {
    fn from_iter<I: IntoIterator<Item = Term<'s>>>(terms: I) -> Self {
        let mut sum = MixedSum::default();
        sum.extend(terms);
        sum
    }
}

impl Debug for MixedSum<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("MixedSum").field("values", &self.values).finish_non_exhaustive()
    }
}
