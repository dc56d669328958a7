//! Functions that read or write a file.

use std::fmt::Display;
use std::path::Path;

use cgt_core::{Error, Result, SavedGraph};
use cgt_games::AnyGame;
use itertools::Itertools;
use serde_json::value::RawValue;

use crate::argument::Text;
use crate::session::Session;

fn save(session: &Session, game: &AnyGame, path: &str) -> Result<()> {
    let saved = game.to_saved()?;
    session.replace_file(Path::new(path), &|output| {
        serde_json::to_writer(&mut *output, &saved)?;
        writeln!(output)
    })
}

/// What is wrong with the format and the version, wherever in the text they stand. The rest of a
/// later version may be anything, so this fault goes before any other.
fn fault_of_header(text: &str) -> Option<serde_json::Error> {
    let fields: std::collections::BTreeMap<String, &RawValue> = serde_json::from_str(text).ok()?;
    let field = |name| serde_json::from_str::<serde_json::Value>(fields.get(name)?.get()).ok();
    let (format, version) = (field("format")?, field("version")?);
    if format == "cgt-graph" && !version.is_u64() {
        let message = format!("the `version` is written `{version}`, and must be digits alone");
        return Some(serde_json::Error::io(std::io::Error::other(message)));
    }
    let header = serde_json::json!({
        "format": format, "version": version, "root": 0, "nodes": [{ "value": "0" }],
    });
    serde_json::from_value::<SavedGraph>(header).err()
}

fn load(session: &Session, path: &str) -> Result<AnyGame> {
    let refusal = |why: &dyn Display| Error::io(format!("cannot load {path}: {why}"));
    let saved: SavedGraph = {
        let text = session
            .text_file(path.into())?
            .open()?
            .process_results(|mut lines| lines.join("\n"))?;
        serde_json::from_str(&text).map_err(|error| {
            let fault = match fault_of_header(&text) {
                Some(fault) => fault.to_string(),
                None if error.is_data() => error.to_string(),
                None => format!("the JSON is broken: {error}"),
            };
            refusal(&fault)
        })?
    };
    AnyGame::try_from(&saved).map_err(|error| match error.limit() {
        Some(_) => error.concerning(path),
        None => refusal(&error),
    })
}

super::table! {
    "save(g, file)": "Writes the form as it is, or a value `g & h`, and gives the name of the file. If that fails, an old file stays as it was.",
        "save(1 & 0, \"sides.json\")" => "sides.json",
        |call, g: AnyGame, file: Text| {
            save(call.session, &g, &file)?;
            file
        };
    "load(file)": "The game that a file in the saved format holds.",
        "load(save(upon + upon, \"upons.json\"))" => "{0|^[on]*}",
        |call, file: Text| load(call.session, &file)?;
}
