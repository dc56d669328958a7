//! Text files as people save them.

use std::collections::VecDeque;
use std::fmt::{self, Debug, Formatter};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use cgt_core::{Error, Result, limits};
use cgt_notation::{Source, Splitter};
use encoding_rs_io::DecodeReaderBytes;

const BUFFER_BYTES: usize = 64 << 10;

const NO_TEXT: &str = "this is not text in UTF-8 or UTF-16";
const ZERO_BYTE: &str = "this line has a zero byte, as UTF-16 without a byte-order mark does";

/// The lines of a text file, read as they are needed.
///
/// The file is UTF-8, or UTF-16 with a byte-order mark, and its lines end in LF, CRLF or CR. Bytes
/// that are no text give an error that names the line and the column, and end the lines. But in a
/// line that starts with `#`, which may be a comment, they are read as U+FFFD.
///
/// ```
/// let lines = cgt_functions::Lines::new("board", &b"\xff\xfe.\0#\0\r\0\n\0.\0.\0"[..]);
/// assert_eq!(lines.collect::<Result<Vec<_>, _>>()?, [".#", ".."]);
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub struct Lines {
    name: String,
    cutter: Cutter,
    line: usize,
    has_failed: bool,
}

/// Cuts bytes into lines. A limit that stops it loses none of them.
struct Cutter {
    input: BufReader<Box<dyn Read + Send>>,
    /// An LF that follows belongs to the line break just read. Waiting for it would stall a pipe.
    after_cr: bool,
    unfinished: Vec<u8>,
}

impl Cutter {
    fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let input = &mut self.input;
        loop {
            let buffer = input.fill_buf()?;
            let Some(&first) = buffer.first() else {
                return Ok(
                    (!self.unfinished.is_empty()).then(|| std::mem::take(&mut self.unfinished))
                );
            };
            if std::mem::take(&mut self.after_cr) && first == b'\n' {
                input.consume(1);
                continue;
            }
            // No text holds a zero, and an endless run of them has no line break to wait for.
            let length = buffer.iter().take_while(|byte| !b"\n\r\0".contains(byte)).count();
            let end = buffer.get(length).copied();
            limits::reserve(length as u64);
            self.unfinished.extend(&buffer[..length + usize::from(end == Some(0))]);
            input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                self.after_cr = end == Some(b'\r');
                return Ok(Some(std::mem::take(&mut self.unfinished)));
            }
        }
    }
}

impl Lines {
    /// The lines of `input`, which errors call by `name`.
    pub fn new(name: impl Into<String>, input: impl Read + Send + 'static) -> Lines {
        let text: Box<dyn Read + Send> = Box::new(DecodeReaderBytes::new(input));
        let input = BufReader::with_capacity(BUFFER_BYTES, text);
        let cutter = Cutter { input, after_cr: false, unfinished: Vec::new() };
        Lines { name: name.into(), cutter, line: 0, has_failed: false }
    }

    /// The members of `lines(file)`, each with the number of its line: the lines that are not
    /// blank, trimmed.
    ///
    /// ```
    /// let members = cgt_functions::Lines::new("list", &b"\n a \n"[..]).members();
    /// assert_eq!(members.collect::<Result<Vec<_>, _>>()?, [("a".into(), 2)]);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    pub fn members(self) -> impl Iterator<Item = Result<(String, usize)>> + Send {
        let lines = self.zip(1..).map(|(line, number)| Ok((trimmed(&line?).to_owned(), number)));
        lines.filter(|line| !line.as_ref().is_ok_and(|(text, _)| text.is_empty()))
    }

    /// What errors call the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The statements of a script. Its comments may be in any encoding.
    ///
    /// ```
    /// let script = cgt_functions::Lines::new("script", &b"g := {1| # by Jos\xe9\n0}; g"[..]);
    /// assert_eq!(script.statements().collect::<Result<Vec<_>, _>>()?[1].text, "g");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    pub fn statements(mut self) -> impl Iterator<Item = Result<Source>> + Send {
        let (mut splitter, mut ready) = (Some(Splitter::new()), VecDeque::new());
        std::iter::from_fn(move || {
            while ready.is_empty() {
                let open = splitter.as_mut()?;
                match self.next_with(&|start| open.reaches_comment(start)) {
                    Some(Ok(line)) => ready.extend(open.push_line(&line)),
                    Some(Err(error)) => return splitter.take().map(|_| Err(error)),
                    None => return splitter.take()?.finish().map(Ok),
                }
            }
            ready.pop_front().map(Ok)
        })
    }

    /// `is_comment` tells from the start of a line whether the rest need not be text.
    fn next_with(&mut self, is_comment: &dyn Fn(&str) -> bool) -> Option<Result<String>> {
        if self.has_failed {
            return None;
        }
        let bytes = self.cutter.next_line().transpose()?;
        self.line += 1;
        let line = bytes.map_err(|error| unreadable(&self.name, &error)).and_then(|bytes| {
            let text = String::from_utf8_lossy(&bytes);
            let text = text.strip_prefix('\u{feff}').unwrap_or(&text);
            let (start, fault) = match first_fault(text).map(|at| &text[..at]) {
                Some(start) if text.ends_with('\0') => (start, ZERO_BYTE),
                Some(start) if !is_comment(start) => (start, NO_TEXT),
                _ => return Ok(text.to_owned()),
            };
            let place = format!("{}:{}:{}", self.name, self.line, start.chars().count() + 1);
            Err(Error::io(format!("{place}: {fault}: save the file as UTF-8")))
        });
        self.has_failed = line.is_err();
        Some(line)
    }
}

/// Where a line has a zero, or the U+FFFD that a decoder puts for bytes that are no text.
fn first_fault(line: &str) -> Option<usize> {
    line.find(['\0', char::REPLACEMENT_CHARACTER])
}

/// Whether `c` takes no room, and comes along when text is pasted or files are joined.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200b}' | '\u{feff}')
}

/// A line as a member of `lines(file)`, which leaves out those that come to nothing. A tab at an
/// end stays, since an empty cell of a table may lie beyond it.
fn trimmed(line: &str) -> &str {
    let line = line.trim_matches(|c: char| c != '\t' && c.is_whitespace() || is_invisible(c));
    if line.trim_start().is_empty() { "" } else { line }
}

pub(crate) fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { path.display().to_string() }
}

pub(crate) fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::io(format!("cannot read {name}: {error}"))
}

impl Iterator for Lines {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        self.next_with(&|start| trimmed(start).trim_start().starts_with('#'))
    }
}

impl Debug for Lines {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lines")
            .field("name", &self.name)
            .field("line", &self.line)
            .finish_non_exhaustive()
    }
}
