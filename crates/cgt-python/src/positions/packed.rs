//! An `int`, or a short `tuple` of them, as a few words from which an equal one can be made again.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyTuple};

const LONGEST: u8 = 32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Packed {
    /// The integers side by side, the first lowest, each raised by half of its range.
    halves: (u64, u64),
    /// `None` for an integer that is in no tuple.
    length: Option<u8>,
}

/// The bits of each of this many integers.
#[inline]
fn width(length: u8) -> u8 {
    if length <= 2 { 64 } else { 128 / length }
}

#[expect(
    clippy::cast_possible_truncation,
    reason = "both halves are kept, and an integer has 64 bits at most"
)]
impl Packed {
    #[inline]
    pub(super) fn new(object: &Bound<'_, PyAny>) -> Option<Packed> {
        let raised = |item: &Bound<'_, PyAny>, width: u8| {
            let integer =
                item.is_exact_instance_of::<PyInt>().then(|| item.extract::<i64>().ok())??;
            Some((i128::from(integer) + (1 << (width - 1))).cast_unsigned())
                .filter(|bits| bits >> width == 0)
        };
        let (bits, length) = if object.is_exact_instance_of::<PyTuple>() {
            let tuple = object.cast_exact::<PyTuple>().ok()?;
            let length = u8::try_from(tuple.len()).ok().filter(|&length| length <= LONGEST)?;
            let (mut items, width) = (tuple.iter_borrowed().rev(), width(length));
            (
                items.try_fold(0, |bits, item| Some(bits << width | raised(&item, width)?))?,
                Some(length),
            )
        } else {
            (raised(object, width(1))?, None)
        };
        Some(Packed { halves: (bits as u64, (bits >> 64) as u64), length })
    }

    fn bits(self) -> u128 {
        u128::from(self.halves.0) | u128::from(self.halves.1) << 64
    }

    /// Three words that tell it from all others. The first is 1 for a lone integer, whose last is 0,
    /// and else greater.
    pub(crate) fn words(self) -> [u64; 3] {
        [self.length.map_or(1, |length| u64::from(length) + 2), self.halves.0, self.halves.1]
    }

    /// The same number wherever the same amounts are added to the same integers.
    pub(crate) fn change_to(self, option: Packed) -> u64 {
        let change = option.bits().wrapping_sub(self.bits());
        (change as u64).wrapping_add(((change >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub(crate) fn unpacked(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        let bits = self.bits();
        let width = width(self.length.unwrap_or(1));
        let integer = |index: u8| {
            let raised = bits >> (index * width) & ((1 << width) - 1);
            (raised.cast_signed() - (1 << (width - 1))) as i64
        };
        match self.length {
            Some(length) => Ok(PyTuple::new(py, (0..length).map(integer))?.into_any()),
            None => integer(0).into_bound_py_any(py),
        }
    }
}
