//! The files of a process that has streams of its own, and that a signal may end at any moment.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use cgt_calc::{Disk, Files};
use parking_lot::RwLock;

/// Shared by the threads that have a file half written.
static WRITING: RwLock<()> = RwLock::new(());
static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// Makes each write in progress fail, and waits until its temporary file is gone. The process must
/// end then, since whoever writes a file from now on waits for ever.
pub(crate) fn abandon_writes() {
    IS_ENDING.store(true, SeqCst);
    drop(WRITING.write());
}

#[derive(Default)]
pub(crate) struct ProcessFiles(Disk);

impl Files for ProcessFiles {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        self.0.open(path)
    }

    fn replace(
        &self,
        path: &Path,
        fill: &dyn Fn(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        if let Some(stream) = own_stream(path) {
            let mut output = BufWriter::new(stream);
            return fill(&mut output).and_then(|()| output.flush());
        }
        // A pipe or a device has no temporary file, and may keep its writer waiting.
        if path.exists() && !path.is_file() {
            return self.0.replace(path, fill);
        }
        crate::watch::start();
        let writing = WRITING.read();
        let result = unless_ending()
            .and_then(|()| self.0.replace(path, &|output| fill(&mut Abandonable(output))));
        drop(writing);
        // An abandoned write is no failure to report.
        while IS_ENDING.load(SeqCst) {
            std::thread::park();
        }
        result
    }
}

fn unless_ending() -> io::Result<()> {
    if IS_ENDING.load(SeqCst) { Err(io::Error::other("the process is ending")) } else { Ok(()) }
}

struct Abandonable<'o>(&'o mut dyn Write);

impl Write for Abandonable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_ending().and_then(|()| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Standard output or standard error, if that goes to the file at `path`. Replacing that file would
/// lose what has been printed.
#[cfg(unix)]
fn own_stream(path: &Path) -> Option<File> {
    use std::fs::Metadata;
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;
    let identity = |file: io::Result<Metadata>| file.ok().map(|file| (file.dev(), file.ino()));
    let wanted = identity(path.metadata())?;
    let streams =
        [io::stdout().as_fd().try_clone_to_owned(), io::stderr().as_fd().try_clone_to_owned()];
    streams
        .into_iter()
        .flatten()
        .map(File::from)
        .find(|file| identity(file.metadata()) == Some(wanted))
}

#[cfg(not(unix))]
fn own_stream(_: &Path) -> Option<File> {
    None
}
