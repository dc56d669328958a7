//! Misère quotients (Plambeck and Siegel, *Misère quotients for impartial games*).
//!
//! Among the sums of some heaps, `X` and `Y` are *equal* here if `X + Z` and `Y + Z` have the same
//! misère outcome for each such sum `Z`. The classes form a commutative monoid, the *quotient*. The
//! *pretending function* takes a position to its class, and the *P-portion* holds the classes of the
//! P-positions.
//!
//! Positions are ordered by their largest heap, then by the next, and so on, so that each move goes
//! down. An element is named by its least position.

mod allowance;
mod check;
mod monoid;
mod presentation;
mod repair;
mod solver;

use std::fmt::{self, Debug, Formatter};

use cgt_core::arrange::Arrange;
use cgt_core::{Outcome, limits};

pub(crate) use self::allowance::Allowance;
use self::monoid::Monoid;
pub use self::presentation::Presentation;
use self::solver::Solver;
use crate::period::{Period, Theorem};
use crate::walk::Parts;
use crate::{Error, HeapCode, MisereGame, small};

/// A finite misère quotient, which has been checked against the rules.
///
/// ```
/// use cgt_impartial::{Outcome, Quotient};
///
/// let kayles = Quotient::of_code(&"0.77".parse()?)?;
/// assert_eq!((kayles.order(), kayles.p_portion().count()), (40, 9));
/// assert_eq!(kayles.outcome(kayles.pretend(&[1_000_000, 1_000_012])?), Outcome::P);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// A method that takes an [`Element`] of a larger quotient may panic.
#[derive(Clone)]
#[doc(alias = "misere_quotient")]
pub struct Quotient {
    monoid: Monoid,
    period: Option<Period>,
    /// What the heaps from 1 on are, unless they are those of a code.
    games: Vec<MisereGame>,
}

/// An element of a [`Quotient`]. They are ordered as their names are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Element(u32);

impl Element {
    /// The class of the position with no heaps.
    pub const IDENTITY: Element = Element(0);

    /// Its place among the [elements](Quotient::elements).
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Quotient {
    /// The quotient of the heaps up to `last`. It stops early if their classes are proved periodic.
    ///
    /// ```
    /// let dawsons_kayles = cgt_impartial::Quotient::of_heaps(&"0.07".parse()?, 24)?;
    /// assert_eq!(dawsons_kayles.order(), 24);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a [limit](limits::bounded) is reached. All the positions that are
    /// looked at for one heap count against that on positions.
    pub fn of_heaps(code: &HeapCode, last: u64) -> Result<Quotient, Error> {
        Ok(Quotient::attempt(code, last, Allowance::UNLIMITED)?)
    }

    pub(crate) fn attempt(
        code: &HeapCode,
        last: u64,
        allowance: Allowance,
    ) -> Result<Quotient, GivenUp> {
        let narrow = |size| small(usize::try_from(size).unwrap_or(usize::MAX));
        let options = |heap| {
            limits::listed(code.remains(heap))
                .map(|sizes| sizes.into_iter().map(narrow).collect())
                .collect()
        };
        Quotient::solve(last, periodicity_theorem(code), &options, allowance)
    }

    /// The quotient of all the heaps: that of the fewest whose classes pass the test of Guy and
    /// Smith, which proves that they repeat for ever.
    ///
    /// ```
    /// let quotient = cgt_impartial::Quotient::of_code(&"0.123".parse()?)?;
    /// assert_eq!((quotient.order(), quotient.period().unwrap().period), (20, 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the test does not apply to the code, or as for [`of_heaps`](Self::of_heaps).
    pub fn of_code(code: &HeapCode) -> Result<Quotient, Error> {
        if periodicity_theorem(code).is_none() {
            return Err(Error::domain(
                "only a finite code with none of `!`, `?`, `=` and `+` can be solved for all heaps: \
                 give a largest heap",
            ));
        }
        Quotient::of_heaps(code, u64::MAX)
    }

    /// The quotient whose heaps are the positions of these games but 0, numbered from 1 in rising
    /// order. [`MisereGame::from_game`] makes any impartial game one of these.
    ///
    /// ```
    /// let quotient = cgt_impartial::Quotient::of_games(&["*[2#0]".parse()?])?;
    /// assert_eq!(quotient.order(), 14);
    /// assert_eq!(format!("{:?}", quotient.games()), "[*[1], *[2], *[2#], *[2#0]]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`of_heaps`](Self::of_heaps).
    pub fn of_games(games: &[MisereGame]) -> Result<Quotient, Error> {
        let games = limits::bounded(|| {
            let mut positions: Vec<_> =
                games.iter().flat_map(|game| game.positions().split_off(1)).collect();
            positions.arrange();
            positions.dedup();
            positions
        })?;
        let heap_of =
            |game: &MisereGame| games.binary_search(game).ok().map(|place| small(place + 1));
        let options = |heap| {
            let game = games[usize::try_from(heap - 1).unwrap_or(usize::MAX)];
            game.options().iter().map(|option| heap_of(option).into_iter().collect()).collect()
        };
        let quotient = Quotient::solve(games.len() as u64, None, &options, Allowance::UNLIMITED)?;
        Ok(Quotient { games, ..quotient })
    }

    fn solve(
        last: u64,
        theorem: Option<Theorem>,
        options: &dyn Fn(u64) -> Vec<Parts>,
        allowance: Allowance,
    ) -> Result<Quotient, GivenUp> {
        let (mut heap, mut order) = (0, 1);
        let work = limits::bounded(|| {
            let (mut solver, mut period) = (Solver::new(options, allowance)?, None);
            while heap < last && period.is_none() {
                heap += 1;
                solver.add_heap()?;
                order = solver.monoid().order();
                period = theorem
                    .and_then(|theorem| theorem.proved_period(&solver.monoid().classes_of_heaps()));
            }
            Ok(Quotient {
                monoid: solver.into_monoid(),
                period: period.map(|(period, _)| period),
                games: Vec::new(),
            })
        });
        work.flatten().map_err(|limit| GivenUp { limit, heap, order })
    }

    /// How many elements there are.
    pub fn order(&self) -> usize {
        self.monoid.order()
    }

    /// The last heap that was worked out. Later ones have classes only if there is a period.
    pub fn last_heap(&self) -> u64 {
        self.monoid.last_heap().into()
    }

    /// The period of the classes of single heaps, if one is proved.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// What the heaps from 1 on are, in a quotient [of games](Self::of_games). Any other has none.
    pub fn games(&self) -> &[MisereGame] {
        &self.games
    }

    /// All the elements, in rising order.
    ///
    /// ```
    /// let nim = cgt_impartial::Quotient::of_heaps(&"0.[3]".parse()?, 3)?;
    /// let names: Vec<_> = nim.elements().map(|element| nim.name(element)).collect();
    /// assert_eq!(format!("{names:?}"), "[[], [1], [2], [1, 2], [2, 2], [1, 2, 2]]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn elements(&self) -> impl ExactSizeIterator<Item = Element> + use<> {
        (0..small(self.order())).map(Element)
    }

    /// The classes of the P-positions, in rising order.
    ///
    /// ```
    /// let nim = cgt_impartial::Quotient::of_heaps(&"0.[3]".parse()?, 8)?;
    /// assert_eq!(nim.p_portion().map(|p| nim.name(p)).collect::<Vec<_>>(), [vec![1], vec![2, 2]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn p_portion(&self) -> impl Iterator<Item = Element> {
        self.elements().filter(|&element| self.outcome(element) == Outcome::P)
    }

    /// The least position in a class, as a rising list of heaps.
    pub fn name(&self, element: Element) -> Vec<u64> {
        self.monoid.name(element.0).into_iter().rev().map(u64::from).collect()
    }

    /// Who wins the positions of a class in misère play.
    pub fn outcome(&self, element: Element) -> Outcome {
        if self.monoid.is_p(element.0) { Outcome::P } else { Outcome::N }
    }

    /// The class of a sum.
    ///
    /// ```
    /// let nim = cgt_impartial::Quotient::of_heaps(&"0.[3]".parse()?, 3)?;
    /// let b = nim.pretend(&[2])?;
    /// assert_eq!(nim.product(b, nim.product(b, b)), b);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn product(&self, first: Element, second: Element) -> Element {
        Element(self.monoid.plus_all(first.0, &self.monoid.name(second.0)))
    }

    /// The class of the position with these heaps.
    ///
    /// ```
    /// let quotient = cgt_impartial::Quotient::of_code(&"0.75".parse()?)?;
    /// assert_eq!(quotient.name(quotient.pretend(&[5, 73, 884_107_995_872])?), [2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a heap is past the last, and no period is proved.
    pub fn pretend(&self, heaps: &[u64]) -> Result<Element, Error> {
        heaps.iter().try_fold(Element::IDENTITY, |Element(product), &heap| {
            let known = self.period.map_or(heap, |period| period.reduce(heap).0);
            let known = u32::try_from(known).ok().filter(|&known| known <= self.monoid.last_heap());
            let known = known.ok_or_else(|| {
                Error::domain(format!(
                    "heap {heap} is not in this quotient, whose heaps go up to {}",
                    self.last_heap()
                ))
            })?;
            Ok(Element(self.monoid.plus(product, known)))
        })
    }
}

/// The argument of Guy and Smith holds for classes as it does for nim values. That for all-but games
/// does not.
fn periodicity_theorem(code: &HeapCode) -> Option<Theorem> {
    Theorem::of(code).filter(|theorem| matches!(theorem, Theorem::GuyAndSmith { .. }))
}

impl Debug for Quotient {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Quotient"))
            .field("order", &self.order())
            .field("last_heap", &self.last_heap())
            .field("period", &self.period)
            .finish_non_exhaustive()
    }
}

/// How far the work on a quotient had come when a limit stopped it.
pub(crate) struct GivenUp {
    pub limit: cgt_core::LimitReached,
    /// The heap that was being added.
    pub heap: u64,
    /// The order of the quotient of the heaps before it.
    order: usize,
}

impl From<GivenUp> for Error {
    fn from(GivenUp { limit, heap, order }: GivenUp) -> Error {
        Error::from(limit).reworded(|limit| {
            format!("{limit} at heap {heap}, and the quotient may be infinite (before that heap its order is {order})")
        })
    }
}
