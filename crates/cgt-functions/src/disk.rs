//! The files of the operating system. No other module of this crate touches them.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use crate::Files;

/// As many as the system follows.
const MOST_LINKS: usize = 40;

/// The files of the operating system. The path `-` is standard input.
#[derive(Debug, Default)]
pub struct Disk {
    opened_pipes: Mutex<BTreeSet<PathBuf>>,
}

impl Disk {
    /// Whether `path` can be read only once, as standard input and a pipe can.
    ///
    /// ```
    /// assert!(cgt_functions::Disk::is_pipe("-".as_ref()));
    /// ```
    pub fn is_pipe(path: &Path) -> bool {
        #[cfg(unix)]
        let is_fifo =
            |file: fs::Metadata| std::os::unix::fs::FileTypeExt::is_fifo(&file.file_type());
        #[cfg(not(unix))]
        let is_fifo = |_| false;
        path == "-" || path.metadata().is_ok_and(is_fifo)
    }
}

impl Files for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        // A second reading would find nothing, and pass for an empty file.
        if Disk::is_pipe(path) && !self.opened_pipes.lock().insert(path.into()) {
            return Err(io::Error::other(
                "it cannot be read a second time: put its lines in a file",
            ));
        }
        Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
    }

    /// Writes a new file beside the old one, and then renames the new one.
    fn replace(
        &self,
        path: &Path,
        fill: &dyn Fn(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let fill = |file: &File| {
            let mut output = BufWriter::new(file);
            fill(&mut output).and_then(|()| output.flush())
        };
        let (target, is_descriptor) = follow_links(path)?;
        // Opening the old file tells whether it may be written, which a rename would not ask.
        let old = match File::options().append(true).open(path) {
            Ok(file) if is_descriptor || !file.metadata()?.is_file() => return fill(&file),
            Ok(file) => Some(file.metadata()?),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let folder = target.parent().ok_or(io::ErrorKind::NotFound)?;
        let new = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        fill(new.as_file())?;
        if let Some(old) = old {
            new.as_file().set_permissions(old.permissions())?;
        }
        new.as_file().sync_all()?;
        new.persist(target)?;
        Ok(())
    }
}

/// Where the links lead, whether or not a file is there yet, and whether they go through the name
/// of an open file, such as `/dev/fd/3`. Its owner would lose that file if it were replaced.
fn follow_links(path: &Path) -> io::Result<(PathBuf, bool)> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = fs::canonicalize(path.parent().ok_or(io::ErrorKind::IsADirectory)?)?;
        if folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd") {
            return Ok((path, true));
        }
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder.join(target);
    }
    Ok((path, false))
}
