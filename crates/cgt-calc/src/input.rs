//! Text files as people save them.

use std::collections::BTreeSet;
use std::fmt::{self, Debug, Formatter};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use parking_lot::Mutex;

use crate::error::{Error, ErrorKind, Result};

/// The lines of a text file, read as they are needed.
///
/// The file is UTF-8 or UTF-16, with or without a byte-order mark, and its lines end in LF, CRLF or
/// CR. Bytes that are no text give an error that names the line and the column, and end the lines.
pub struct Lines {
    name: String,
    input: Box<dyn BufRead + Send>,
    encoding: Option<Encoding>,
    line: usize,
    /// An LF that follows belongs to the line break just read. Waiting for it would stall a pipe.
    after_cr: bool,
    has_failed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

impl Lines {
    /// The lines of the file at `path`, or of standard input if that is `-`.
    ///
    /// # Errors
    /// If the file cannot be opened, or is standard input or a pipe and has been opened before.
    pub fn open(path: impl AsRef<Path>) -> Result<Lines> {
        static USED_UP: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
        let (path, name) = (path.as_ref(), name_of(path.as_ref()));
        let is_stdin = path == Path::new("-");
        // A second reading would find nothing, and pass for an empty file.
        if (is_stdin || is_pipe(path)) && !USED_UP.lock().insert(name.clone()) {
            let message = format!("cannot read {name} a second time: put its lines in a file");
            return Err(Error::new(ErrorKind::Io, message));
        }
        if is_stdin {
            return Ok(Lines::new(name, io::stdin()));
        }
        let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
        Ok(Lines::new(name, file))
    }

    /// The lines of `input`, which errors call by `name`.
    pub fn new(name: impl Into<String>, input: impl Read + Send + 'static) -> Lines {
        let input = Box::new(BufReader::new(input));
        Lines {
            name: name.into(),
            input,
            encoding: None,
            line: 0,
            after_cr: false,
            has_failed: false,
        }
    }

    /// What errors call the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Without a mark, UTF-16 is known by the zero byte in its first character.
    fn detect_encoding(&mut self) -> io::Result<Encoding> {
        let encoding = match self.input.fill_buf()? {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Encoding::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Utf8,
        };
        Ok(*self.encoding.insert(encoding))
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        let byte = self.input.fill_buf()?.first().copied();
        self.input.consume(usize::from(byte.is_some()));
        Ok(byte)
    }

    fn code_unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        const LONE_SURROGATE: u16 = 0xd800;
        let Some(first) = self.byte()? else { return Ok(None) };
        let Encoding::Utf16 { big_endian } = encoding else { return Ok(Some(first.into())) };
        let join = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        Ok(Some(self.byte()?.map_or(LONE_SURROGATE, |second| join([first, second]))))
    }

    /// The next line, or as much of it as is text.
    fn read_line(&mut self) -> io::Result<Option<std::result::Result<String, String>>> {
        let encoding = self.encoding.map_or_else(|| self.detect_encoding(), Ok)?;
        let mut units = Vec::new();
        loop {
            cgt_core::limits::checkpoint();
            let unit = self.code_unit(encoding)?;
            let after_cr = std::mem::replace(&mut self.after_cr, unit == Some(0x0d));
            match unit {
                None if units.is_empty() => return Ok(None),
                Some(0x0a) if after_cr => {}
                None | Some(0x0a | 0x0d) => return Ok(Some(decode(&units, encoding))),
                // No text holds a zero, and an endless run of them has no line break to wait for.
                Some(0) => return Ok(Some(decode(&units, encoding).and_then(Err))),
                Some(unit) => units.push(unit),
            }
        }
    }
}

fn decode(units: &[u16], encoding: Encoding) -> std::result::Result<String, String> {
    if encoding == Encoding::Utf8 {
        let bytes = units.iter().map(|unit| unit.to_le_bytes()[0]).collect();
        return String::from_utf8(bytes).map_err(|error| {
            String::from_utf8_lossy(&error.as_bytes()[..error.utf8_error().valid_up_to()]).into()
        });
    }
    String::from_utf16(units).map_err(|_| {
        char::decode_utf16(units.iter().copied()).map_while(std::result::Result::ok).collect()
    })
}

pub(crate) fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { path.display().to_string() }
}

#[cfg(unix)]
fn is_pipe(path: &Path) -> bool {
    use std::os::unix::fs::FileTypeExt;
    path.metadata().is_ok_and(|metadata| metadata.file_type().is_fifo())
}

#[cfg(not(unix))]
fn is_pipe(_: &Path) -> bool {
    false
}

fn unreadable(name: &str, error: &io::Error) -> Error {
    Error::new(ErrorKind::Io, format!("cannot read {name}: {error}"))
}

impl Iterator for Lines {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        if self.has_failed {
            return None;
        }
        self.line += 1;
        let line = match self.read_line().transpose()? {
            Ok(Ok(line)) => Ok(line.strip_prefix('\u{feff}').map(str::to_owned).unwrap_or(line)),
            Ok(Err(start)) => {
                let place = format!("{}:{}:{}", self.name, self.line, start.chars().count() + 1);
                Err(Error::new(
                    ErrorKind::Io,
                    format!("{place}: this is not text in UTF-8 or UTF-16: save the file as UTF-8"),
                ))
            }
            Err(error) => Err(unreadable(&self.name, &error)),
        };
        self.has_failed = line.is_err();
        Some(line)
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
