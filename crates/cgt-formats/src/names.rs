//! The names of vertices: which spellings are one vertex, and how a name is typed.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use cgt_core::limits;

use crate::refusals::{Result, abridged, say};
use crate::{Entry, Reading};

pub(crate) fn is_in_plain_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub(crate) fn is_number(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit())
}

/// The usual spelling of a whole number. A spreadsheet may have written `7` as `07`, `7.0` or `7.00E+00`.
/// With no sign, `7e0` is a word.
pub(crate) fn numeral(name: &str) -> Option<String> {
    let scientific = name.split_once("E+").or_else(|| name.split_once("e+"));
    let (mantissa, exponent) = scientific.unwrap_or((name, "0"));
    let places = usize::from(exponent.parse::<u8>().ok()?);
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let fraction = fraction.trim_end_matches('0');
    let zeros = places.checked_sub(fraction.len()).filter(|_| is_number(whole))?;
    let digits = [whole, fraction, &"0".repeat(zeros)].concat();
    let usual = Some(digits.trim_start_matches('0')).filter(|usual| !usual.is_empty());
    is_number(&digits).then(|| usual.unwrap_or("0").into())
}

/// What all spellings of a name have in common.
pub(crate) fn folded(name: &str) -> String {
    numeral(name).unwrap_or_else(|| name.to_lowercase())
}

/// `name` as typed text spells it: in single quotes, unless it reads back without them.
///
/// ```
/// assert_eq!(["a1", "Jean-Luc"].map(cgt_formats::typed_name), ["a1", "'Jean-Luc'"]);
/// ```
pub fn typed_name(name: &str) -> Cow<'_, str> {
    match name.chars().all(is_in_plain_name) && folded(name) == name {
        true => name.into(),
        false => format!("'{}'", name.replace('\'', "''")).into(),
    }
}

/// Gives each vertex one spelling. `is_exact` tells whether the format defines names that are spelt
/// differently to be different.
pub(crate) fn settle(
    entries: &mut [Entry],
    text: &str,
    reading: Reading,
    is_exact: bool,
) -> Result<()> {
    let is_exact = reading.literal || is_exact;
    let mut spellings: HashMap<String, (&str, bool)> = HashMap::new();
    let mut kept_apart = HashSet::new();
    for entry in entries.iter() {
        limits::checkpoint();
        for (name, is_quoted) in entry.names().zip(entry.is_quoted) {
            if name.trim().is_empty() {
                return Err(entry.refusal(text, "lacks the name of a vertex"));
            } else if name.contains(char::is_control) {
                return Err(entry.refusal(text, "has a line break or the like in a name"));
            }
            let key = folded(name);
            let (earlier, was_quoted) = *spellings.entry(key.clone()).or_insert((name, is_quoted));
            if earlier == name || reading.caseless {
                continue;
            }
            let is_as_meant = |name: &str, is_quoted: bool| is_quoted || name == key;
            if is_exact || is_as_meant(name, is_quoted) && is_as_meant(earlier, was_quoted) {
                kept_apart.insert(key);
            } else if numeral(name).is_none() {
                let fault = format!(
                    "has `{}`, which differs from `{}` only in case. If they are two vertices, {}, \
                     and if they are one, with \"caseless\"",
                    abridged(name),
                    abridged(earlier),
                    say("literal")
                );
                return Err(entry.refusal(text, &fault));
            }
        }
    }
    for entry in entries {
        limits::checkpoint();
        let names = [Some(&mut entry.first), entry.second.as_mut()];
        for (name, is_quoted) in names.into_iter().flatten().zip(entry.is_quoted) {
            let key = folded(name);
            let is_plain = key.chars().all(is_in_plain_name);
            if reading.caseless || is_plain && !is_quoted && !kept_apart.contains(&key) {
                *name = key;
            }
        }
    }
    Ok(())
}
