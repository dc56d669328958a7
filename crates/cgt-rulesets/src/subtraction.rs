//! Partizan subtraction games. The options of a heap are smaller heaps, and exchanging the two sets
//! gives the negative. With equal sets the game is one of [`Heaps`], which has tables of nim values.

mod outcomes;

use std::fmt::{self, Display, Formatter};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::arrange::Arrange;
use cgt_core::ruleset::{Figure, Ruleset};
use cgt_core::{BigUint, Description, Game, Outcome, ParseError, Player, ShortGame, Signed};

use crate::text::{bytes_of, entries, known_by_text, refusal};
use crate::{Error, Heaps};

/// A heap code has a digit for each amount up to the largest. Past this, a search is the cheaper way.
const MOST_TAKEN_IN_CODE: u64 = 1 << 20;

/// A heap of a partizan subtraction game: each player has a set of the numbers of tokens that he or
/// she may take.
///
/// Its text is Left's set, a bar, Right's set, a colon and the heap: `1, 3 | 2, 3: 10`.
///
/// ```
/// use cgt_rulesets::Subtraction;
/// use cgt_short::Value;
///
/// let heap = Subtraction::new([1], [2], 2)?;
/// assert_eq!(heap.to_string(), "1 | 2: 2");
/// assert_eq!(Value::from_game(&heap)?.to_string(), "{1|0}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Subtraction {
    sets: Arc<Sets>,
    /// Whether Left has the greater set.
    is_negated: bool,
    /// The size of the heap modulo 2^64, and how many times 2^64 it has besides, unless that is 0.
    heap: u64,
    excess: Option<Arc<BigUint>>,
}

/// The two sets, the lesser first, and each in ascending order.
#[derive(PartialEq, Eq)]
struct Sets {
    amounts: [Vec<u64>; 2],
    /// 128 bits that stand for the sets in the hash of each heap.
    digest: [u64; 2],
}

impl Hash for Sets {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.iter().for_each(|&word| state.write_u64(word));
    }
}

impl Subtraction {
    /// The heap of this size, with Left's set and Right's. See the example above.
    ///
    /// # Errors
    /// If a set has 0.
    pub fn new(
        left: impl IntoIterator<Item = u64>,
        right: impl IntoIterator<Item = u64>,
        heap: u64,
    ) -> Result<Self, Error> {
        Subtraction::of_sets([Vec::from_iter(left), Vec::from_iter(right)], heap)
    }

    fn of_sets(mut amounts: [Vec<u64>; 2], heap: u64) -> Result<Self, Error> {
        if amounts.iter().any(|set| set.contains(&0)) {
            return Err(Error::domain("a move takes at least one token, so a list cannot have 0"));
        }
        for set in &mut amounts {
            set.arrange();
            set.dedup();
        }
        let is_negated = amounts[0] > amounts[1];
        amounts.arrange();
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let digest = [0_u8, 1].map(|half| hasher.hash_one((half, &amounts)));
        Ok(Subtraction { sets: Arc::new(Sets { amounts, digest }), is_negated, heap, excess: None })
    }

    /// Left's set and Right's.
    fn sets(&self) -> [&[u64]; 2] {
        let [lesser, greater] = &self.sets.amounts;
        if self.is_negated { [greater, lesser] } else { [lesser, greater] }
    }

    /// A heap of any size with the same sets. Who wins it alone is found from the period of the
    /// outcomes, with no search.
    ///
    /// ```
    /// use cgt_core::{BigUint, Game, Outcome};
    /// use cgt_rulesets::Subtraction;
    ///
    /// let heap = Subtraction::new([1, 4], [2, 3], 0)?.with_size(&BigUint::from(10_u8).pow(100));
    /// assert_eq!(heap.known_outcome(), Some(Outcome::R));
    /// # Ok::<(), cgt_rulesets::Error>(())
    /// ```
    pub fn with_size(&self, size: &BigUint) -> Subtraction {
        let heap = size.iter_u64_digits().next().unwrap_or(0);
        let excess = (size.bits() > 64).then(|| Arc::new(size >> 64_u8));
        Subtraction { heap, excess, ..self.clone() }
    }

    /// How many tokens the heap has.
    pub fn size(&self) -> BigUint {
        self.excess.as_deref().map_or(BigUint::ZERO, |excess| excess << 64_u8) + self.heap
    }

    fn less(&self, taken: u64) -> Option<Subtraction> {
        match self.heap.checked_sub(taken) {
            Some(heap) => Some(Subtraction { heap, ..self.clone() }),
            None => self.excess.is_some().then(|| self.with_size(&(self.size() - taken))),
        }
    }

    /// The same position as one of [`Heaps`], if the sets are equal and have no amount past 2^20,
    /// and the heap is below 2^64.
    ///
    /// ```
    /// use cgt_rulesets::Subtraction;
    ///
    /// assert_eq!(Subtraction::new([1, 2], [2, 1], 9)?.to_heaps(), Some("0.33: 9".parse()?));
    /// assert_eq!(Subtraction::new([1], [2], 9)?.to_heaps(), None);
    /// # Ok::<(), cgt_rulesets::Error>(())
    /// ```
    pub fn to_heaps(&self) -> Option<Heaps> {
        let amounts = self.sets()[0].iter().copied();
        let fits = self.is_impartial()
            && self.excess.is_none()
            && amounts.clone().all(|taken| taken <= MOST_TAKEN_IN_CODE);
        fits.then(|| Heaps::subtraction(amounts, [self.heap]).ok())?
    }

    fn lists(&self) -> [String; 2] {
        let list = |set: &[u64]| set.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
        self.sets().map(list)
    }
}

impl Ruleset for Subtraction {
    const NAME: &str = "subtraction";
    const PARAMETERS: &str = "left_list, right_list, n";
    const HELP: &str = "A heap from which Left takes a number of tokens that is in the first list, and Right one in the second.";
    const EXAMPLE: (&str, &str) = ("subtraction([1], [2], 2)", "{1|0}");

    fn expression(&self) -> String {
        let [left, right] = self.lists();
        format!("{}([{left}], [{right}], {})", Self::NAME, self.size())
    }

    fn figure(&self) -> Option<Figure> {
        self.excess.is_none().then(|| Figure::Heaps(vec![self.heap]))
    }
}

impl Game for Subtraction {
    const HAS_COMPLETE_HASH: bool = true;

    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        self.sets()[player].iter().map_while(|&taken| self.less(taken))
    }

    /// The greatest amount comes first, which keeps the search's lines of play short.
    fn normal_play_moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let set = self.sets()[player];
        let fitting = set.partition_point(|&taken| taken <= self.heap || self.excess.is_some());
        set[..fitting].iter().rev().filter_map(|&taken| self.less(taken))
    }

    fn known_outcome(&self) -> Option<Outcome> {
        outcomes::of_heap(self.sets(), &self.size(), false)
    }

    fn known_misere_outcome(&self) -> Option<Outcome> {
        outcomes::of_heap(self.sets(), &self.size(), true)
    }

    fn is_impartial(&self) -> bool {
        self.sets.amounts[0] == self.sets.amounts[1]
    }

    fn description(&self) -> Option<Description> {
        self.to_heaps()?.description()
    }

    fn representative(&self) -> Signed<Self> {
        let image = Subtraction { is_negated: false, ..self.clone() };
        if self.is_negated { Signed::Minus(image) } else { Signed::Plus(image) }
    }
}

impl ShortGame for Subtraction {}

impl FromStr for Subtraction {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let fault = |piece: &str| {
            let message = "a subtraction game is written in whole numbers, as in `1, 3 | 2, 3: 10`";
            refusal(bytes_of(piece, text), message)
        };
        let (sets, heap) = text.split_once(':').ok_or_else(|| fault(text))?;
        let (left, right) = sets.split_once('|').ok_or_else(|| fault(sets))?;
        let number = |entry: &str| entry.trim().parse().map_err(|_| fault(entry));
        let set = |list| entries(list).map(number).collect::<Result<Vec<_>, _>>();
        let (left, right) = (set(left)?, set(right)?);
        let size = heap.trim().parse().ok().filter(|_| !heap.contains('_'));
        let size = size.ok_or_else(|| fault(heap))?;
        Subtraction::new(left, right, 0)
            .map(|empty| empty.with_size(&size))
            .map_err(|error| refusal(0..sets.len(), error.to_string()))
    }
}

impl Display for Subtraction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [left, right] = self.lists();
        write!(f, "{left} | {right}: {}", self.size())
    }
}

known_by_text!(Subtraction, |g| {
    use crate::arbitrary::up_to;
    let set = |()| (0..up_to(3, g)).map(|_| format!("{},", 1 + up_to(4, g))).collect::<String>();
    let [left, right] = [(); 2].map(set);
    format!("{left} | {right}: {}", up_to(g.size(), g))
});
