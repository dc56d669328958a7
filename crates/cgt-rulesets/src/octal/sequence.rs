//! The nim values of the heaps of an octal game, in a dense table.

use cgt_core::{LimitReached, limits};

use super::code::{LEAVES_NOTHING, LEAVES_ONE_HEAP, LEAVES_TWO_HEAPS, OctalCode};

/// The nim values of the single heaps of an octal game, worked out as far as they are asked for.
///
/// Once the values have repeated for long enough to prove that they always will (the theorem of
/// Guy and Smith), a heap of any size costs nothing. Until then, `n` values take time `n²` at most.
///
/// ```
/// use cgt_rulesets::NimSequence;
///
/// let mut dawsons_kayles = NimSequence::new("0.07".parse()?);
/// assert_eq!(dawsons_kayles.nim_value(10)?, 3);
/// assert_eq!(dawsons_kayles.nim_value(10 + (34 << 40))?, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct NimSequence {
    code: OctalCode,
    values: Vec<u32>,
    /// A power of 2 above all the values, and so above their nim sums.
    bound: usize,
    /// A period that holds from the last so many values on, for ever.
    period: Option<usize>,
}

impl NimSequence {
    /// The sequence of the game with this code.
    pub fn new(code: OctalCode) -> Self {
        NimSequence { code, values: vec![0], bound: 1, period: None }
    }

    /// The rules.
    pub fn code(&self) -> &OctalCode {
        &self.code
    }

    /// The `n` for which a heap of `size` equals `*n` in normal play.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn nim_value(&mut self, size: u64) -> Result<u64, LimitReached> {
        let is_known = |this: &Self| this.period.is_some() || size < this.values.len() as u64;
        if !is_known(self) {
            limits::bounded(|| {
                let mut is_option = Vec::new();
                while !is_known(self) {
                    self.extend(&mut is_option);
                }
            })?;
        }
        let index = match self.period.map(|period| ((self.values.len() - period) as u64, period)) {
            Some((start, period)) if size >= start => start + (size - start) % period as u64,
            _ => size,
        };
        Ok(self.values[usize::try_from(index).map_err(|_| LimitReached::TooLarge)?].into())
    }

    /// The nim value of a position with heaps of these sizes.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn nim_sum(&mut self, sizes: &[u64]) -> Result<u64, LimitReached> {
        sizes.iter().try_fold(0, |sum, &size| Ok(sum ^ self.nim_value(size)?))
    }

    fn extend(&mut self, is_option: &mut Vec<bool>) {
        let size = self.values.len();
        limits::before_growth::<u32>(size, self.values.capacity());
        is_option.clear();
        is_option.resize(self.bound, false);
        for (&digit, left) in self.code.digits().iter().zip((0..=size).rev()) {
            limits::checkpoint();
            if digit & if left == 0 { LEAVES_NOTHING } else { LEAVES_ONE_HEAP } != 0 {
                is_option[self.values[left] as usize] = true;
            }
            if digit & LEAVES_TWO_HEAPS != 0 && left >= 2 {
                let larger = self.values[left.div_ceil(2)..left].rchunks(256);
                for (smaller, larger) in self.values[1..=left / 2].chunks(256).zip(larger) {
                    limits::checkpoint();
                    for (a, b) in smaller.iter().zip(larger.iter().rev()) {
                        is_option[(a ^ b) as usize] = true;
                    }
                }
            }
        }
        let value = is_option.iter().position(|&is_option| !is_option).unwrap_or(self.bound);
        self.bound = self.bound.max((value + 1).next_power_of_two());
        let value = u32::try_from(value).unwrap_or_else(|_| limits::stop(LimitReached::TooLarge));
        self.values.push(value);
        // Eight times for each doubling, so that looking costs less than computing.
        if size.trailing_zeros() + 3 >= size.ilog2() {
            self.period = self.proved_period();
        }
    }

    /// If a move takes at most `t` tokens, and heaps `n` and `n + p` have the same value for each
    /// `n` from `s > 0` up to but not including `2s + p + t`, then they do for each later `n`.
    fn proved_period(&self) -> Option<usize> {
        let (values, most_taken) = (&self.values, self.code.digits().len() - 1);
        let half = values.len().checked_sub(most_taken)? / 2;
        (1..half).find(|&period| {
            (half..values.len()).rev().all(|size| {
                limits::checkpoint();
                values[size] == values[size - period]
            })
        })
    }
}
