//! One table of nim values for each code.

use cgt_core::LimitReached;
use cgt_core::arrange::Arrange;
use cgt_core::limits::Share;
use rustc_hash::FxHashMap;

use super::NimValues;
use crate::HeapCode;

/// The [`NimValues`] of any number of codes, so that questions about several can alternate.
///
/// ```
/// let mut tables = cgt_impartial::NimTables::new();
/// let (officers, kayles) = ("0.6".parse()?, "0.77".parse()?);
/// let mut agree = |n| Ok(tables.nim_sum(&officers, &[n])? == tables.nim_sum(&kayles, &[n])?);
/// assert_eq!([agree(1), agree(8)], [Ok::<_, cgt_impartial::LimitReached>(false), Ok(true)]);
/// # Ok::<(), cgt_impartial::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct NimTables {
    /// Each with the time of its last use.
    tables: FxHashMap<HeapCode, (NimValues, u64)>,
    clock: u64,
    /// The code that was last lent, and the bytes of all the others.
    lent: Option<HeapCode>,
    resting_bytes: usize,
    share: Share,
}

impl NimTables {
    /// No tables. Once those not in use hold more than the [budget](cgt_core::Budget) allows, the least
    /// recently used are dropped.
    pub fn new() -> NimTables {
        let (tables, share) = Default::default();
        NimTables { tables, clock: 0, lent: None, resting_bytes: 0, share }
    }

    /// The table of `code`.
    ///
    /// ```
    /// let mut tables = cgt_impartial::NimTables::new();
    /// assert_eq!(tables.of(&"0.07".parse()?).up_to(6)?, [0, 0, 1, 1, 2, 0, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(&mut self, code: &HeapCode) -> &mut NimValues {
        let bytes = |code: &HeapCode| self.tables.get(code).map_or(0, |(table, _)| table.bytes());
        self.resting_bytes += self.lent.replace(code.clone()).as_ref().map_or(0, bytes);
        self.resting_bytes -= bytes(code);
        if !self.share.keeps(self.resting_bytes) {
            self.drop_oldest(code);
        }
        self.clock += 1;
        let new = || (NimValues::new(code.clone()), 0);
        let (table, used) = self.tables.entry(code.clone()).or_insert_with(new);
        *used = self.clock;
        table
    }

    /// The nim value of a position of the game `code` with heaps of these sizes.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn nim_sum(&mut self, code: &HeapCode, sizes: &[u64]) -> Result<u64, LimitReached> {
        self.of(code).nim_sum(sizes)
    }

    /// Frees half of the bytes of the tables that are not in use.
    fn drop_oldest(&mut self, spared: &HeapCode) {
        let others = self.tables.iter().filter(|(code, _)| *code != spared);
        let mut by_age: Vec<_> = others.map(|(code, (_, used))| (*used, code.clone())).collect();
        by_age.arrange_by_key(|&(used, _)| used);
        let half = self.resting_bytes / 2;
        for (_, code) in by_age {
            if self.resting_bytes > half {
                self.resting_bytes -=
                    self.tables.remove(&code).map_or(0, |(table, _)| table.bytes());
            }
        }
    }
}

impl Default for NimTables {
    fn default() -> NimTables {
        NimTables::new()
    }
}
