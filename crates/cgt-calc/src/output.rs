//! Writing a file, so that it is never left half written.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::error::{Error, ErrorKind, Result};

/// Has `write` fill a new file beside the one at `path`, and then puts it in its place.
pub(crate) fn replace(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
) -> Result<()> {
    let fill = |file: &File| {
        let mut output = BufWriter::new(file);
        write(&mut output)?;
        output.flush()
    };
    fill_and_rename(path, fill).map_err(|error| {
        Error::new(ErrorKind::Io, format!("cannot write {}: {error}", path.display()))
    })
}

fn fill_and_rename(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    // Opening it tells whether it may be written, which a rename would not ask.
    let old = match File::options().write(true).open(path) {
        Ok(device) if !device.metadata()?.is_file() => return fill(&device),
        Ok(file) => Some(file.metadata()?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    // A link is followed, and not replaced.
    let path = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
    let new = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    fill(new.as_file())?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}
