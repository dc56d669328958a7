//! What a parent and its worker say to each other. Each message is one line of JSON, on the
//! worker's standard input or output.

use std::ffi::OsString;
use std::io::{self, BufRead};

use cgt_calc::ErrorKind;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::report::on_stdout;
use crate::shard::Selection;

/// A message is cut off once it has this much text, so that the parent stays small.
pub(super) const BATCH_BYTES: usize = 64 << 10;

/// What a worker is told at its start, beside its parent's command line.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Assignment {
    /// The number of the first member that is not done.
    pub from: u128,
    /// The limit on the memory of both processes together.
    pub memory: Option<u64>,
    /// What the parent holds of that.
    pub parent_bytes: u64,
    /// Whether an earlier worker has failed at that member or soon after.
    pub is_retry: bool,
}

impl Assignment {
    /// The variable of the environment that makes a process a worker.
    pub(super) const VARIABLE: &str = "CGT_SEARCH_WORKER";

    pub(crate) fn of_this_process() -> Option<Assignment> {
        serde_json::from_str(&std::env::var(Self::VARIABLE).ok()?).ok()
    }

    /// The limit on the memory of the worker.
    pub(crate) fn own_memory(&self) -> Option<u64> {
        self.memory.map(|bytes| bytes.saturating_sub(self.parent_bytes))
    }
}

/// From the worker to the parent.
#[derive(Serialize, Deserialize)]
pub(crate) enum Report {
    /// The line for a result of a script.
    Result(String),
    Note(String),
    /// The search cannot begin. The text is ready to print.
    Refusal(ErrorKind, String),
    /// The scripts have run, and the list has these members for this shard.
    Ready(Selection),
    /// The member of a retry has been fetched, and work on it begins.
    Retrying,
    /// The next members in order, and the resident memory of the worker.
    Examined(Vec<Stretch<Verdict>>, u64),
    /// The list has ended.
    Finished,
    /// The [`Answer`] must bear this number.
    Request(u64, Request),
}

impl Report {
    pub(crate) fn send(&self) -> io::Result<()> {
        on_stdout(&encode(self))
    }
}

/// Consecutive members, of which only the last can have a result.
#[derive(Serialize, Deserialize)]
pub(crate) struct Stretch<R> {
    pub length: u64,
    pub result: Option<R>,
}

pub(super) type Verdict = Result<Found, Failure>;

#[derive(Serialize, Deserialize)]
pub(crate) struct Found {
    pub x: String,
    pub shown: Vec<String>,
    /// The number of `--max`, as a fraction in ASCII.
    pub score: Option<String>,
    pub note: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Failure {
    pub kind: ErrorKind,
    /// Ready to print.
    pub text: String,
    pub sequel: Sequel,
}

/// What can follow a failure.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Sequel {
    NextMember,
    /// The same member, without the values that the others have left behind.
    FreshWorker,
    Nothing,
}

/// What a worker asks of its parent, which has the user's standard input and output.
#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    /// A batch of the members of `lines(file)` that are numbered `from`, `from + step` and so on.
    Deal {
        file: String,
        from: u128,
        step: u128,
    },
    Open(OsString),
    /// Some bytes of an opened file, from this offset on.
    Read(OsString, u64),
    Replace(OsString, Bytes),
}

/// From the parent to the worker.
#[derive(Serialize, Deserialize)]
pub(super) enum Answer {
    /// Members with the numbers of their lines.
    Members(Vec<(String, usize)>),
    Bytes(Bytes),
    /// There is no more to read, or the request is carried out.
    Done,
    /// The message of an `io` error.
    Failed(String),
    /// The next line does not fit in memory.
    LineTooLong,
}

/// One character for each byte, since JSON is slow with a list of numbers.
#[derive(Serialize, Deserialize)]
pub(crate) struct Bytes(String);

impl Bytes {
    pub(super) fn new(bytes: &[u8]) -> Bytes {
        Bytes(bytes.iter().copied().map(char::from).collect())
    }

    pub(super) fn to_vec(&self) -> Vec<u8> {
        self.0.chars().filter_map(|character| u8::try_from(character).ok()).collect()
    }
}

pub(super) fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("JSON holds any string and any number")
}

/// The messages until the other process ends, which may be in the middle of one.
pub(super) fn decode<T: DeserializeOwned>(input: impl BufRead) -> impl Iterator<Item = T> {
    input.lines().map_while(|line| serde_json::from_str(&line.ok()?).ok())
}
