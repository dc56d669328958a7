//! A result at a size that a page can show.

use cgt_core::{Cause, Print, Result};
use cgt_notation::{NamedText, Spelling, respell};

use super::Item;
use crate::{Calculator, MAX_TEXT_BYTES, Reply};
use cgt_functions::text::append;

const MOST_LINES: usize = 12;
/// A shorter text is shown whole. These lengths are those of the ASCII spelling.
const MOST_PLAIN_BYTES: usize = 600;
const MOST_BYTES_IN_LINE: usize = 200;

/// What [`Calculator::abridged`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Abridged {
    /// The result, and then lines such as `G1 = {2|1}` for the names that it uses. A line that is cut
    /// ends in an ellipsis. There are none if the result is too large even to be laid out.
    pub lines: Vec<String>,
    /// Whether all of the result is in the lines. The function `with_names` gives the rest of a game.
    pub is_whole: bool,
}

impl Calculator {
    /// What is printed for `item`, in a dozen short lines at most. If its text is long, the positions
    /// that it repeats get names, and what still does not fit is cut.
    ///
    /// ```
    /// use cgt_calc::{Calculator, Spelling};
    ///
    /// let mut calculator = Calculator::new();
    /// let huge = calculator.read("form(*9 + *9)").result?;
    /// let huge = calculator.evaluate(&huge, &[]).result?;
    /// let shown = calculator.abridged(&huge, Spelling::Ascii).result?;
    /// assert!(shown.lines[1].starts_with("G1 = {") && !shown.is_whole);
    /// # Ok::<(), cgt_calc::Error>(())
    /// ```
    pub fn abridged(&self, item: &Item, spelling: Spelling) -> Reply<Abridged> {
        let mut note = None;
        let result = self.within_limits(|| {
            let printable = item.0.printable_in(self.session.manner, &mut 0)?;
            if !printable.is_canonical() {
                append(&mut note, crate::calculator::NOT_CANONICAL);
            }
            if let Some(text) = unless_too_long(printable.to_text(MOST_PLAIN_BYTES))? {
                return Ok(Abridged { lines: vec![respell(&text, spelling)], is_whole: true });
            }
            let named = unless_too_long(printable.to_named_text(MAX_TEXT_BYTES))?;
            Ok(named.map_or(Abridged { lines: Vec::new(), is_whole: false }, |named| {
                first_lines(&named, spelling)
            }))
        });
        Reply { result, note }
    }
}

fn unless_too_long<T>(text: Result<T>) -> Result<Option<T>> {
    text.map(Some).or_else(|error| if error.is(Cause::TextTooLong) { Ok(None) } else { Err(error) })
}

fn first_lines(named: &NamedText, spelling: Spelling) -> Abridged {
    let definitions = named.definitions.iter().map(|(name, text)| format!("{name} = {text}"));
    let mut is_whole = named.definitions.len() < MOST_LINES;
    let cut = |line: String| {
        if line.len() <= MOST_BYTES_IN_LINE {
            return respell(&line, spelling);
        }
        is_whole = false;
        // Half a number or half a name would look like another one.
        let start = &line[..line.floor_char_boundary(MOST_BYTES_IN_LINE)];
        let end = start.rfind([',', '|', '{', '=']).map_or(0, |at| at + 1);
        respell(&start[..end], spelling)
            + if spelling == Spelling::Latex { r" \ldots" } else { "…" }
    };
    let lines =
        std::iter::once(named.text.clone()).chain(definitions).take(MOST_LINES).map(cut).collect();
    Abridged { lines, is_whole }
}
