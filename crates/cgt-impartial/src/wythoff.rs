//! Wythoff's game, and Fraenkel's generalisation of it. `==` means the same heaps in the same order,
//! under the same rules.

mod winning;

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use cgt_core::ruleset::Figure;
use cgt_core::{
    ErrorKind, Game, KnownValue, LimitReached, Outcome, ParseError, Player, Ruleset, ShortGame,
    Signed, limits,
};

use crate::known_by_text;
use crate::mex::ValueSet;
use crate::text::Cursor;

/// Two heaps. A move takes tokens from one, or from both amounts that differ by less than a
/// *tolerance*, which in Wythoff's own game is 1.
///
/// Its text is `3, 5`, with any other tolerance as a third number.
///
/// ```
/// use cgt_impartial::{Outcome, Wythoff};
///
/// assert_eq!(Wythoff::new(161, 261).outcome(), Outcome::P);
/// assert_eq!(Wythoff::new(10, 20).nim_value()?, 28);
/// # Ok::<(), cgt_impartial::LimitReached>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Wythoff {
    heaps: [u64; 2],
    tolerance: u64,
}

impl Wythoff {
    /// The position of Wythoff's own game.
    pub fn new(first: u64, second: u64) -> Wythoff {
        Wythoff { heaps: [first, second], tolerance: 1 }
    }

    /// The same heaps, where what a move takes from both must differ by less than `tolerance`.
    ///
    /// ```
    /// use cgt_impartial::{Outcome, Wythoff};
    ///
    /// assert_eq!(Wythoff::new(1, 3).with_tolerance(2).outcome(), Outcome::P);
    /// ```
    #[must_use]
    pub fn with_tolerance(self, tolerance: u64) -> Wythoff {
        Wythoff { tolerance, ..self }
    }

    /// The sizes of the two heaps.
    pub fn heaps(self) -> [u64; 2] {
        self.heaps
    }

    /// Who wins in normal play. It looks at no moves.
    ///
    /// ```
    /// use cgt_impartial::{Outcome, Wythoff};
    ///
    /// assert_eq!(Wythoff::new(1_618_033_988, 2_618_033_988).outcome(), Outcome::P);
    /// ```
    pub fn outcome(self) -> Outcome {
        let [smaller, larger] = self.sorted();
        let difference = larger - smaller;
        let is_lost = difference.is_multiple_of(self.tolerance)
            && (difference.checked_div(self.tolerance))
                .is_none_or(|n| self.compare_with_pair(smaller, n).is_eq());
        if is_lost { Outcome::P } else { Outcome::N }
    }

    /// The `g` for which the position equals `*g` in normal play. In general that takes a pass over
    /// all smaller pairs of heaps.
    ///
    /// ```
    /// assert_eq!(cgt_impartial::Wythoff::new(21, 18).with_tolerance(2).nim_value()?, 39);
    /// # Ok::<(), cgt_impartial::LimitReached>(())
    /// ```
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn nim_value(self) -> Result<u64, LimitReached> {
        if let Some(value) = self.value_at_sight() {
            return Ok(value);
        }
        self.by_table(&mut |_, _| ())
    }

    /// The nim value, from those of all smaller pairs of heaps, which `visit` sees with their values.
    fn by_table(self, visit: &mut impl FnMut([u64; 2], u32)) -> Result<u64, LimitReached> {
        let [columns, rows] =
            self.sorted().map(|size| u32::try_from(size).ok().filter(|&size| size < 1 << 31));
        let (columns, rows) = columns.zip(rows).ok_or(LimitReached::TooLarge)?;
        let tolerance = u32::try_from(self.tolerance).map_err(|_| LimitReached::TooLarge)?;
        let is_sorted = self.heaps.is_sorted();
        limits::bounded(|| {
            let visit = |[row, column]: [usize; 2], value| {
                visit(
                    if is_sorted { [column, row] } else { [row, column] }.map(|n| n as u64),
                    value,
                );
            };
            last_value(rows as usize + 1, columns as usize + 1, tolerance as usize, visit).into()
        })
    }

    fn value_at_sight(self) -> Option<u64> {
        let [smaller, larger] = self.sorted();
        if self.tolerance == 0 || smaller == 0 {
            Some(smaller ^ larger)
        } else if self.tolerance >= larger {
            // Any tokens can be taken, as from one heap.
            smaller.checked_add(larger)
        } else {
            (self.outcome() == Outcome::P).then_some(0)
        }
    }

    fn sorted(self) -> [u64; 2] {
        let [a, b] = self.heaps;
        [a.min(b), a.max(b)]
    }
}

/// The nim value in the far corner of a table, filled row by row.
///
/// The moves in both heaps reach the band along a diagonal, which differs from the band one step
/// before only by cells of the same row and column.
fn last_value(
    rows: usize,
    columns: usize,
    tolerance: usize,
    mut visit: impl FnMut([usize; 2], u32),
) -> u32 {
    limits::reserve((64 + 4 * tolerance as u64).saturating_mul(columns as u64));
    let mut in_column = vec![ValueSet::default(); columns];
    let mut in_band = in_column.clone();
    // The last rows, by their number modulo the tolerance.
    let mut recent = vec![vec![0; columns]; tolerance];
    let mut value = 0;
    for row in 0..rows {
        let mut in_row = ValueSet::default();
        in_band.rotate_right(1);
        in_band[0] = ValueSet::default();
        let newest = row % tolerance;
        for (column, (in_column, in_band)) in in_column.iter_mut().zip(&mut in_band).enumerate() {
            limits::checkpoint();
            value = ValueSet::mex_of_union([&mut in_row, in_column, in_band]);
            visit([row, column], value);
            in_row.insert(value);
            in_column.insert(value);
            in_band.insert(value);
            if tolerance > 1 {
                limits::reserve(4 * tolerance as u64);
                recent[newest][column] = value;
                let beside = recent[newest][..column].iter().rev().take(tolerance - 1);
                let above = recent.iter().take(row + 1).map(|earlier| &earlier[column]);
                beside.chain(above).for_each(|&value| in_band.insert(value));
            }
        }
    }
    value
}

impl Game for Wythoff {
    fn moves(&self, _: Player) -> impl Iterator<Item = Wythoff> {
        let Wythoff { heaps: [a, b], tolerance } = *self;
        let most =
            if tolerance == 0 || b == 0 { 0 } else { a.min(b.saturating_add(tolerance - 1)) };
        let from_both = (1..=most).flat_map(move |first| {
            let seconds = first.saturating_sub(tolerance - 1).max(1)
                ..=b.min(first.saturating_add(tolerance - 1));
            seconds.map(move |second| [a - first, b - second])
        });
        let from_one = (0..a).map(move |left| [left, b]).chain((0..b).map(move |left| [a, left]));
        from_one.chain(from_both).map(move |heaps| Wythoff { heaps, tolerance })
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn representative(&self) -> Signed<Wythoff> {
        Signed::Plus(Wythoff { heaps: self.sorted(), ..*self })
    }

    fn known_value(&self) -> Option<KnownValue> {
        self.value_at_sight().map(KnownValue::Nimber)
    }

    fn computed_value(&self) -> Option<cgt_core::Result<KnownValue>> {
        Some(self.nim_value().map(KnownValue::Nimber).map_err(Into::into))
    }

    fn known_outcome(&self) -> Option<Outcome> {
        Some(self.outcome())
    }

    /// Misère play differs only within heaps of two tokens.
    fn known_misere_outcome(&self) -> Option<Outcome> {
        (self.tolerance == 1).then(|| match self.sorted() {
            [0, 1] | [2, 2] => Outcome::P,
            [0, 0] | [1, 2] => Outcome::N,
            _ => self.outcome(),
        })
    }

    fn moves_to_nim_value(&self, nim_value: u64) -> Option<Vec<Wythoff>> {
        self.options_of_value(nim_value)
    }

    // A nimber is less than 1, so a player who loses outright wins when given one spare move.
    fn sure_lead(&self, player: Player, first: Player) -> Option<i32> {
        Some(if (player == first) == (self.outcome() == Outcome::N) { 0 } else { -1 })
    }
}

impl ShortGame for Wythoff {}

impl Ruleset for Wythoff {
    const NAME: &str = "wythoff";
    const PARAMETERS: &str = "a, b";
    const HELP: &str = "Two heaps. A player takes tokens from one, or as many from each.";
    const EXAMPLE: (&str, &str) = ("wythoff(10, 20)", "*28");

    fn expression(&self) -> String {
        format!("wythoff({self})")
    }

    fn figure(&self) -> Option<Figure> {
        Some(Figure::Heaps(self.heaps.to_vec()))
    }
}

impl FromStr for Wythoff {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Wythoff, ParseError> {
        let mut cursor = Cursor::new(text, "the position", ErrorKind::Domain);
        let numbers = cursor.sizes()?;
        cursor.end("`,` or the end")?;
        match numbers[..] {
            [a, b] => Ok(Wythoff::new(a, b)),
            [a, b, tolerance] => Ok(Wythoff::new(a, b).with_tolerance(tolerance)),
            _ => Err(cursor.fault(0..text.len(), "expected two heaps, and perhaps a tolerance")),
        }
    }
}

impl Display for Wythoff {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.heaps[0], self.heaps[1])?;
        if self.tolerance == 1 { Ok(()) } else { write!(f, ", {}", self.tolerance) }
    }
}

known_by_text!(Wythoff);

#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Wythoff {
    fn arbitrary(g: &mut quickcheck::Gen) -> Wythoff {
        let heaps = [(); 2].map(|()| u64::arbitrary(g) % (g.size() as u64 + 1));
        Wythoff { heaps, tolerance: u64::arbitrary(g) % 5 }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Wythoff>> {
        let simpler = (self.heaps[0], self.heaps[1], self.tolerance).shrink();
        Box::new(simpler.map(|(a, b, tolerance)| Wythoff { heaps: [a, b], tolerance }))
    }
}
