//! Lists. Ranges, boards and the lines of a file are made one member at a time.

use std::sync::Arc;

use cgt_core::limits;
use num_bigint::BigInt;
use num_traits::One;

use crate::Lines;
use crate::error::Result;
use crate::object::Object;

pub(crate) type Members = Box<dyn Iterator<Item = Result<Object>> + Send>;

#[derive(Clone)]
pub(crate) enum List {
    Items(Arc<Items>),
    /// Both ends included.
    Range(BigInt, BigInt),
    /// Every board with so many rows and columns.
    Boards(usize, usize),
    /// The lines of the file with this name that are not blank.
    Lines(Arc<str>),
}

pub(crate) struct Items(Vec<Object>);

impl Drop for Items {
    fn drop(&mut self) {
        crate::drop_deep(std::mem::take(&mut self.0));
    }
}

impl FromIterator<Object> for List {
    fn from_iter<I: IntoIterator<Item = Object>>(items: I) -> List {
        List::Items(Arc::new(Items(items.into_iter().collect())))
    }
}

impl List {
    pub(crate) fn members(&self) -> Members {
        let members: Members = match self.clone() {
            List::Items(items) => {
                Box::new((0..items.0.len()).map(move |index| Ok(items.0[index].clone())))
            }
            List::Range(first, last) => {
                let integers = std::iter::successors(Some(first), |n| Some(n + 1));
                Box::new(integers.take_while(move |n| *n <= last).map(|n| Ok(n.into())))
            }
            List::Boards(rows, columns) => {
                Box::new(boards(rows, columns).map(|board| Ok(Object::Text(board.into()))))
            }
            List::Lines(name) => match Lines::open(&*name) {
                Ok(lines) => {
                    Box::new(lines.filter_map(|line| line.map(member_of_line).transpose()))
                }
                Err(error) => Box::new(std::iter::once(Err(error))),
            },
        };
        Box::new(members.inspect(|_| limits::checkpoint()))
    }

    pub(crate) fn count(&self) -> Result<BigInt> {
        Ok(match self {
            List::Items(items) => items.0.len().into(),
            List::Range(first, last) => (last - first + 1u8).max(BigInt::ZERO),
            List::Boards(rows, columns) => BigInt::one() << (rows * columns),
            List::Lines(_) => {
                self.members().try_fold(0u64, |count, line| line.map(|_| count + 1))?.into()
            }
        })
    }
}

fn member_of_line(line: String) -> Option<Object> {
    let line = line.trim();
    (!line.is_empty()).then(|| Object::Text(line.into()))
}

/// From the empty board to the full one, counting in binary with the last cell changing fastest.
fn boards(rows: usize, columns: usize) -> impl Iterator<Item = String> {
    let empty = vec![".".repeat(columns); rows].join("|");
    std::iter::successors(Some(empty), |board| {
        let (before, after) = board.rsplit_once('.')?;
        Some(format!("{before}#{}", after.replace('#', ".")))
    })
}
