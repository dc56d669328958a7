//! Lists. Ranges, boards and the lines of a file are made one member at a time.

use std::sync::Arc;

use cgt_core::{Error, LimitReached, Result, limits};
use cgt_families::Boards;
use num_bigint::BigInt;
use num_traits::Signed;

use crate::files::TextFile;
use crate::input::is_invisible;
use crate::object::{Object, outputs};
use crate::text::abridged;
use crate::{Lines, Type};

/// A longer sum of lists is not written out.
const MOST_JOINED: usize = 100_000;

/// A member, and its line if it is from a file.
pub type Entry = (Object, Option<usize>);
type Entries = Box<dyn Iterator<Item = Result<Entry>> + Send>;

#[derive(Clone)]
pub enum List {
    Items(Arc<Items>),
    /// Both ends included.
    Range(BigInt, BigInt),
    Boards(Boards),
    /// So many members, each made from its index, counting from 0.
    Lazy(usize, Arc<dyn Fn(usize) -> Result<Object> + Send + Sync>),
    /// The lines of the file that are not blank.
    Lines(TextFile),
}

#[derive(Clone)]
pub struct Items(Vec<Object>);

impl Items {
    /// The members, which are cloned only if the list is shared.
    pub fn take(items: Arc<Items>) -> impl Iterator<Item = Object> {
        std::mem::take(&mut Arc::unwrap_or_clone(items).0)
            .into_iter()
            .inspect(|_| limits::checkpoint())
    }
}

impl Drop for Items {
    fn drop(&mut self) {
        super::drop_deep(std::mem::take(&mut self.0));
    }
}

impl FromIterator<Object> for List {
    fn from_iter<I: IntoIterator<Item = Object>>(items: I) -> List {
        List::Items(Arc::new(Items(items.into_iter().collect())))
    }
}

/// A list whose numbers are plain numbers to a host, though it may also hold games.
pub(crate) struct Mixed(pub Object);

outputs! {
    Mixed: Type::List(&Type::Mixed), |Mixed(list)| list;
}

impl Object {
    /// The member of a list or the character of a string with this number: see [`List::member`].
    pub fn member(&self, number: &BigInt) -> Result<Object> {
        let Object::Text(text) = self else { return self.list()?.member(number) };
        let skipped = usize::try_from(number.abs() - 1);
        let character = skipped.ok().and_then(|skipped| match number.is_negative() {
            true => text.chars().nth_back(skipped),
            false => text.chars().nth(skipped),
        });
        character.map(|character| String::from(character).into()).ok_or_else(|| {
            let (length, number) = (text.chars().count(), abridged(&number.to_string()));
            Error::domain(format!(
                "a string of length {length} has no character {number}: `s[1]` is the first, and `s[-1]` the last"
            ))
        })
    }
}

impl List {
    /// The members of each of these lists in turn.
    pub(crate) fn joined(lists: &[Object]) -> Result<List> {
        let mut counts = Vec::new();
        for list in lists {
            counts.push(match list.list()? {
                // A pipe cannot be counted first and read afterwards.
                List::Lines(_) => None,
                list => Some(usize::try_from(list.count()?).or(Err(LimitReached::TooLarge))?),
            });
        }
        let counts = counts.into_iter().collect::<Option<Vec<_>>>().unwrap_or_default();
        let total = counts.iter().try_fold(0_usize, |total, &count| total.checked_add(count));
        let total = total.ok_or(LimitReached::TooLarge)?;
        if total <= MOST_JOINED
            || lists.iter().all(|list| matches!(list, Object::List(List::Items(_))))
        {
            return lists.iter().flat_map(Object::list).flat_map(List::members).collect();
        }
        let lists = Items(lists.to_vec());
        let member = move |mut index: usize| {
            let mut which = 0;
            while index >= counts[which] {
                (index, which) = (index - counts[which], which + 1);
            }
            limits::descend(|| lists.0[which].member(&(index + 1).into()))
        };
        Ok(List::Lazy(total, Arc::new(member)))
    }

    pub fn members(&self) -> impl Iterator<Item = Result<Object>> + Send + use<> {
        self.entries_from(0).map(|entry| entry.map(|(member, _)| member))
    }

    /// The members after the first `skipped`. Only a file has to be read to get there.
    pub fn entries_from(&self, skipped: u128) -> Entries {
        let plain = |member| Ok((member, None));
        let entries: Entries = match self.clone() {
            List::Items(items) => {
                let indices = usize::try_from(skipped).unwrap_or(usize::MAX)..items.0.len();
                Box::new(indices.map(move |index| items.0[index].clone()).map(plain))
            }
            List::Range(first, last) => {
                let integers = std::iter::successors(Some(first + skipped), |n| Some(n + 1));
                Box::new(integers.take_while(move |n| *n <= last).map(Object::from).map(plain))
            }
            List::Boards(boards) => {
                Box::new(boards.after(skipped).map(|board| Object::Text(board.into())).map(plain))
            }
            List::Lazy(count, member) => {
                let indices = usize::try_from(skipped).unwrap_or(usize::MAX)..count;
                Box::new(indices.map(move |index| member(index).and_then(plain)))
            }
            List::Lines(file) => match file.open() {
                Ok(lines) => Box::new(filled_lines(lines, skipped)),
                Err(error) => Box::new(std::iter::once(Err(error))),
            },
        };
        Box::new(entries.inspect(|_| limits::checkpoint()))
    }

    /// The text of a board or a graph whose lines these are. A file comes as it is, with its blank
    /// lines and its indentation, since only the reader of the text knows whether they matter.
    pub(crate) fn joined_lines(&self) -> Result<String> {
        let lines: Box<dyn Iterator<Item = Result<String>>> = match self {
            List::Lines(file) => {
                Box::new(file.open()?.map(|line| Ok(line?.trim_matches(is_invisible).into())))
            }
            _ => Box::new(self.members().map(|row| row_text(&row?))),
        };
        let mut text = String::new();
        for (index, line) in lines.enumerate() {
            let line = line?;
            limits::reserve(line.len() as u64 + 1);
            text.extend([if index == 0 { "" } else { "\n" }, &line]);
        }
        match self {
            // A failed export leaves such a file, which would pass for the game 0.
            List::Lines(file) if text.trim().is_empty() => {
                Err(Error::domain(format!("{} is empty", file.name())))
            }
            _ => Ok(text),
        }
    }

    /// Makes an error name the member that it arose from, if that takes no work.
    pub fn blame(&self, error: Error, member: &Object, line: Option<usize>) -> Error {
        let (List::Range(..) | List::Boards(..) | List::Lines(_)) = self else { return error };
        let Ok(text) = member.text().map(|text| abridged(&text)) else { return error };
        match (self, line) {
            (List::Lines(file), Some(line)) => {
                error.concerning(format!("`{text}` at {}:{line}", file.name()))
            }
            _ => error.concerning(format!("`{text}`")),
        }
    }

    /// The member with this number, from 1, or from -1 backwards.
    pub fn member(&self, number: &BigInt) -> Result<Object> {
        if *number == BigInt::ZERO {
            return Err(Error::domain(
                "lists count from 1: `l[1]` is the first member, and `l[-1]` the last",
            ));
        }
        if let (List::Lines(_), true) = (self, number.is_negative()) {
            // A pipe cannot be counted first and read afterwards.
            return self.members().collect::<Result<List>>()?.member(number);
        }
        let skipped = if number.is_negative() { self.count()? + number } else { number - 1 };
        let member = match (self, u128::try_from(&skipped)) {
            _ if skipped.is_negative() => None,
            (List::Range(first, last), _) => {
                Some(first + skipped).filter(|n| n <= last).map(Object::from)
            }
            (_, Ok(skipped)) => self.entries_from(skipped).next().transpose()?.map(|entry| entry.0),
            (List::Boards(boards), _) if skipped < boards.count().into() => {
                return Err(LimitReached::TooLarge.into());
            }
            _ => None,
        };
        member.ok_or_else(|| too_short(number))
    }

    pub fn count(&self) -> Result<BigInt> {
        Ok(match self {
            List::Items(items) => items.0.len().into(),
            List::Range(first, last) => (last - first + 1u8).max(BigInt::ZERO),
            List::Boards(boards) => boards.count().into(),
            List::Lazy(count, _) => (*count).into(),
            List::Lines(_) => {
                self.members().try_fold(0u64, |count, line| line.map(|_| count + 1))?.into()
            }
        })
    }
}

/// A string, or a list of cells as a line of CSV. An empty cell becomes a blank, which no reader
/// takes for the margin of a spreadsheet.
fn row_text(row: &Object) -> Result<String> {
    let Object::List(cells) = row else { return row.string().map(String::from) };
    let quoted = |cell: Result<Object>| {
        let text = cell?.text()?.replace('"', "\"\"");
        Ok(format!("\"{text:1}\""))
    };
    let cells = limits::listed(cells.members()).map(quoted).collect::<Result<Vec<_>>>()?;
    if cells.is_empty() { Err(Error::domain("a row has no cells")) } else { Ok(cells.join(",")) }
}

fn filled_lines(lines: Lines, mut skipped: u128) -> impl Iterator<Item = Result<Entry>> {
    lines.members().filter_map(move |member| match member {
        Ok(_) if skipped > 0 => {
            skipped -= 1;
            None
        }
        _ => Some(member.map(|(text, line)| (Object::Text(text.into()), Some(line)))),
    })
}

pub fn too_short(number: &BigInt) -> Error {
    Error::domain(format!(
        "the list is too short to have a member {}",
        abridged(&number.to_string())
    ))
}
