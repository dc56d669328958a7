//! What a calculator keeps from one statement to the next, as the functions and the evaluator see it.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use cgt_core::{Error, Result};
use cgt_games::Tables;
use cgt_notation::Tree;
use parking_lot::Mutex;

use crate::files::{Files, TextFile};
use crate::object::{Manner, Variables};
use crate::text::{abridged, append};

#[derive(Clone)]
pub struct Session {
    pub variables: Variables,
    pub tables: Tables,
    pub manner: Manner,
    pub files: Option<Arc<dyn Files>>,
    doubts: Arc<Mutex<Doubts>>,
}

/// Notes on what was probably not meant. Each kind is given once.
#[derive(Default)]
struct Doubts {
    kinds: Vec<&'static str>,
    unread: Option<String>,
}

impl AsRef<Session> for Session {
    fn as_ref(&self) -> &Session {
        self
    }
}

impl Session {
    pub fn new(files: Option<Arc<dyn Files>>) -> Session {
        let (variables, tables) = (Variables::new(), Tables::new());
        Session { variables, tables, manner: Manner::default(), files, doubts: Arc::default() }
    }

    /// One for text that may be a stranger's. It has the same tables, but no variables and no files.
    pub fn for_data(&self) -> Session {
        let (tables, doubts) = (self.tables.clone(), self.doubts.clone());
        Session { variables: Variables::new(), tables, manner: self.manner, files: None, doubts }
    }

    pub fn take_doubts(&self) -> Option<String> {
        self.doubts.lock().unread.take()
    }

    pub fn doubt(&self, kind: &'static str, note: impl FnOnce() -> String) {
        let mut doubts = self.doubts.lock();
        if !doubts.kinds.contains(&kind) {
            doubts.kinds.push(kind);
            append(&mut doubts.unread, &note());
        }
    }

    pub fn doubt_text(&self, tree: &Tree, text: &str) {
        for doubt in tree.doubts() {
            let note = || format!("`{}` {}", abridged(&text[doubt.span.range()]), doubt.advice);
            self.doubt(doubt.advice, note);
        }
    }

    fn files(&self) -> Result<&Arc<dyn Files>> {
        self.files.as_ref().ok_or_else(|| Error::domain("there is no access to files here"))
    }

    pub(crate) fn text_file(&self, path: Arc<str>) -> Result<TextFile> {
        Ok(TextFile { files: self.files()?.clone(), path })
    }

    pub(crate) fn replace_file(
        &self,
        path: &Path,
        fill: &dyn Fn(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        self.files()?
            .replace(path, fill)
            .map_err(|error| Error::io(format!("cannot write {}: {error}", path.display())))
    }

    pub fn write_file(&self, path: &Path, text: &str) -> Result<()> {
        self.replace_file(path, &|output| output.write_all(text.as_bytes()))
    }
}
