//! Access to files, which a calculator is given or is not.
//!
//! A function of the table reaches a file through its session alone. Data, such as the
//! text that `read` takes, is evaluated by a calculator that has no access.

use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

use crate::Lines;
use crate::input::{name_of, unreadable};
use cgt_core::Result;

/// The files that a calculator may use. [`Disk`](crate::Disk) has those of the operating system.
pub trait Files: Send + Sync {
    /// The bytes of the file at `path`.
    ///
    /// # Errors
    /// If the file cannot be opened.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>>;

    /// Replaces the file at `path` by what `fill` writes.
    ///
    /// # Errors
    /// If `fill` fails or the file cannot be written. An old file must then stay as it was.
    fn replace(
        &self,
        path: &Path,
        fill: &dyn Fn(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()>;
}

impl Lines {
    /// The lines of the file at `path`.
    ///
    /// # Errors
    /// If the file cannot be opened.
    ///
    /// ```
    /// let error = cgt_functions::Lines::open(&cgt_functions::Disk::default(), "no such file".as_ref());
    /// assert_eq!(error.unwrap_err().kind(), cgt_core::ErrorKind::Io);
    /// ```
    pub fn open(files: &dyn Files, path: &Path) -> Result<Lines> {
        let name = name_of(path);
        let bytes = files.open(path).map_err(|error| unreadable(&name, &error))?;
        Ok(Lines::new(name, bytes))
    }
}

/// A file that has been named, with the access that lets it be read later.
#[doc(hidden)]
#[derive(Clone)]
pub struct TextFile {
    pub files: Arc<dyn Files>,
    pub path: Arc<str>,
}

impl TextFile {
    /// What errors call the file.
    pub fn name(&self) -> String {
        name_of(Path::new(&*self.path))
    }

    pub(crate) fn open(&self) -> Result<Lines> {
        Lines::open(&*self.files, Path::new(&*self.path))
    }
}
