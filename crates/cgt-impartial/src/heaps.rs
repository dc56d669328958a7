//! Positions of heap games. `==` means the same rules and the same heaps, in the same order.

use std::fmt::{self, Display, Formatter};
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use cgt_core::arrange::Arrange;
use cgt_core::ruleset::Figure;
use cgt_core::{
    Description, Error, ErrorKind, Game, ParseError, Player, Ruleset, ShortGame, Signed, limits,
};

use crate::HeapCode;
use crate::code::{Digit, Sizes, Splits};
use crate::known_by_text;
use crate::text::Cursor;

/// A position of a take-and-break game: a player changes one heap, as their [`HeapCode`] allows.
///
/// Its text is `0.77: 3, 5`, or `0.7 | 0.07: 3, 5` with a code for each player. For the nim value of
/// an impartial one, [`NimValues`](crate::NimValues) is far faster than a search.
///
/// ```
/// use cgt_impartial::{Heaps, nim_value};
///
/// let kayles = Heaps::new("0.77".parse()?, [3, 5]);
/// assert_eq!(nim_value(&kayles)?, 3 ^ 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[doc(alias = "heap", alias = "octal", alias = "HeapRuleset")]
pub struct Heaps {
    codes: [HeapCode; 2],
    sizes: Sizes,
    spelling: Spelling,
}

/// The function by which the [expression](Ruleset::expression) of a position, and that of each of
/// its options, is written. It is no part of the game, so `==` and the text leave it out.
#[derive(Clone, Copy)]
enum Spelling {
    Heap,
    Octal,
    Subtraction,
}

impl Heaps {
    /// The impartial position with heaps of these sizes.
    pub fn new(code: HeapCode, sizes: impl IntoIterator<Item = u64>) -> Heaps {
        Heaps::partizan(code.clone(), code, sizes)
    }

    /// The position in which each player has a code of their own.
    ///
    /// ```
    /// use cgt_impartial::{Form, Heaps};
    ///
    /// let heap = Heaps::partizan("0.3".parse()?, "0.03".parse()?, [2]);
    /// assert_eq!(Form::from_game(&heap)?.to_string(), "{1|0}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn partizan(
        left: HeapCode,
        right: HeapCode,
        sizes: impl IntoIterator<Item = u64>,
    ) -> Heaps {
        let sizes = sizes.into_iter().filter(|&size| size > 0).collect();
        Heaps { codes: [left, right], sizes, spelling: Spelling::Heap }
    }

    /// As [`new`](Self::new), but its [expression](Ruleset::expression) calls `octal`.
    ///
    /// # Errors
    /// Unless the code is finite, and has only the digits 0 to 7.
    pub fn octal(code: HeapCode, sizes: impl IntoIterator<Item = u64>) -> Result<Heaps, Error> {
        let is_octal = |digit: Digit| !digit.may_leave_three() && digit.splits == Splits::Any;
        if !code.is_finite() || !code.digits().all(is_octal) {
            let message = "an octal code has only the digits 0 to 7: `heap` takes the other codes";
            return Err(Error::domain(message));
        }
        Ok(Heaps { spelling: Spelling::Octal, ..Heaps::new(code, sizes) })
    }

    /// The position in which a move takes one of these `amounts` from a heap. Its
    /// [expression](Ruleset::expression) calls `subtraction`.
    ///
    /// # Errors
    /// As for [`HeapCode::subtraction`].
    pub fn subtraction(
        amounts: impl IntoIterator<Item = u64>,
        sizes: impl IntoIterator<Item = u64>,
    ) -> Result<Heaps, Error> {
        let heaps = Heaps::new(HeapCode::subtraction(amounts)?, sizes);
        Ok(Heaps { spelling: Spelling::Subtraction, ..heaps })
    }

    /// The rules for `player`.
    pub fn code(&self, player: Player) -> &HeapCode {
        &self.codes[player]
    }

    /// The sizes of the heaps that are not empty.
    pub fn sizes(&self) -> &[u64] {
        &self.sizes
    }

    fn with(&self, sizes: Sizes) -> Heaps {
        Heaps { codes: self.codes.clone(), sizes, spelling: self.spelling }
    }

    fn listed_sizes(&self) -> &[u64] {
        if self.sizes.is_empty() { &[0] } else { &self.sizes }
    }
}

impl PartialEq for Heaps {
    fn eq(&self, other: &Heaps) -> bool {
        self.sizes == other.sizes && self.codes == other.codes
    }
}

impl Eq for Heaps {}

impl Hash for Heaps {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.codes, &self.sizes).hash(state);
    }
}

impl Game for Heaps {
    fn moves(&self, player: Player) -> impl Iterator<Item = Heaps> {
        self.sizes.iter().enumerate().flat_map(move |(index, &size)| {
            self.codes[player].remains(size).map(move |mut sizes| {
                limits::reserve(size_of_val(self.sizes()) as u64);
                sizes.insert_from_slice(0, &self.sizes[..index]);
                sizes.extend_from_slice(&self.sizes[index + 1..]);
                self.with(sizes)
            })
        })
    }

    fn is_impartial(&self) -> bool {
        self.codes[0] == self.codes[1]
    }

    fn parts(&self) -> impl Iterator<Item = Heaps> {
        self.sizes.iter().map(|&size| self.with(Sizes::from_slice(&[size])))
    }

    fn representative(&self) -> Signed<Heaps> {
        let mut sorted = self.clone();
        sorted.sizes.arrange();
        Signed::Plus(sorted)
    }

    fn description(&self) -> Option<Description> {
        let heaps = || CodedHeaps { code: self.codes[0].clone(), sizes: self.sizes.to_vec() };
        self.is_impartial().then(|| heaps().into())
    }
}

/// The [description](Game::description) of a position that is *identical* as a form to these heaps
/// of an impartial take-and-break game. Tables of nim values and misère quotients then answer for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodedHeaps {
    /// The rules for both players.
    pub code: HeapCode,
    /// The number of tokens in each heap.
    pub sizes: Vec<u64>,
}

impl From<CodedHeaps> for Description {
    fn from(heaps: CodedHeaps) -> Description {
        Description::new(heaps)
    }
}

impl ShortGame for Heaps {}

impl Ruleset for Heaps {
    const NAME: &str = "heap";
    const PARAMETERS: &str = "code, n";
    const HELP: &str =
        "A heap from which a player takes tokens, and perhaps splits the rest, as a code allows.";
    const EXAMPLE: (&str, &str) = ("heap(\"4!.0\", 13)", "*3");

    fn expression(&self) -> String {
        let [left, right] = &self.codes;
        let call = match self.spelling {
            Spelling::Heap if left != right => format!("heap(\"{left}\", \"{right}\""),
            Spelling::Heap => format!("heap(\"{left}\""),
            Spelling::Octal => format!("octal(\"{left}\""),
            Spelling::Subtraction => {
                let amounts: Vec<_> = left.fixed_digits().iter().map(|&(taken, _)| taken).collect();
                format!("subtraction({amounts:?}, {amounts:?}")
            }
        };
        let heaps = self.listed_sizes().iter().map(|size| format!("{call}, {size})"));
        heaps.collect::<Vec<_>>().join(" + ")
    }

    fn figure(&self) -> Option<Figure> {
        Some(Figure::Heaps(self.sizes.to_vec()))
    }
}

impl FromStr for Heaps {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Heaps, ParseError> {
        let mut cursor = Cursor::new(text, "the position", ErrorKind::Domain);
        let left = HeapCode::read(&mut cursor)?;
        let right = if cursor.eat('|') { HeapCode::read(&mut cursor)? } else { left.clone() };
        if !cursor.eat(':') {
            return Err(cursor.expected("a colon and heaps, as in `0.77: 3, 5`"));
        }
        let sizes = cursor.sizes()?;
        cursor.end("`,` or the end")?;
        Ok(Heaps::partizan(left, right, sizes))
    }
}

impl Display for Heaps {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.codes[0].fmt(f)?;
        if !self.is_impartial() {
            write!(f, " | {}", self.codes[1])?;
        }
        let separators = std::iter::once(':').chain(std::iter::repeat(','));
        separators.zip(self.listed_sizes()).try_for_each(|(mark, size)| write!(f, "{mark} {size}"))
    }
}

known_by_text!(Heaps);

/// An impartial position of up to three heaps.
#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Heaps {
    fn arbitrary(g: &mut quickcheck::Gen) -> Heaps {
        let (code, count) = (HeapCode::arbitrary(g), 1 + u8::arbitrary(g) % 3);
        Heaps::new(code, (0..count).map(|_| u64::arbitrary(g) % (g.size() as u64 + 1)))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Heaps>> {
        let simpler = (self.codes[0].clone(), self.sizes.to_vec()).shrink();
        Box::new(simpler.map(|(code, sizes)| Heaps::new(code, sizes)))
    }
}
