//! The index after an arrow: `^[2]` and `^<2>`, and the raised ones of the papers.
//!
//! It is read from the text and not from tokens, because its `>` may run into the next operator.

use crate::Sign;
use crate::lexer::leading;

pub(crate) const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const LOWERED_DIGITS: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

pub(crate) struct WrittenIndex {
    /// It is the index of `^[n]`, not of `^<n>`.
    pub is_sum: bool,
    /// The index in ASCII, not yet checked.
    pub inside: String,
    /// How much of the text it takes.
    pub bytes: usize,
}

/// The index at the start of `rest`, which follows the single arrow that is spelt `arrow`.
pub(crate) fn index_after(arrow: &str, sign: Sign, rest: &str) -> Option<WrittenIndex> {
    // Authors disagree on what a lowered index means after up, but not after down.
    let may_be_lowered = sign == Sign::Minus;
    let (is_sum, inside, after) = match rest.chars().next()? {
        '[' => enclosed(rest, "[", "]").map(|(inside, after)| (true, inside, after))?,
        '<' => enclosed(rest, "<", ">").map(|(inside, after)| (false, inside, after))?,
        _ if matches!(arrow, "^" | "v") => return None,
        '^' => latex_script(&rest[1..])?,
        '_' if may_be_lowered => latex_script(&rest[1..])?,
        _ => small_digits(rest, RAISED_DIGITS)
            .or_else(|| small_digits(rest, LOWERED_DIGITS).filter(|_| may_be_lowered))?,
    };
    Some(WrittenIndex { is_sum, inside, bytes: rest.len() - after.len() })
}

/// The letters and digits between two brackets, and the text after them.
fn enclosed<'t>(text: &'t str, open: &str, close: &str) -> Option<(String, &'t str)> {
    let text = text.strip_prefix(open)?;
    let word = leading(text, |c| c.is_ascii_alphanumeric());
    let (inside, after) = match text.strip_prefix("\\mathrm{on}") {
        Some(after) => ("on", after),
        None => (word, &text[word.len()..]),
    };
    Some((inside.to_owned(), after.strip_prefix(close)?))
}

fn latex_script(text: &str) -> Option<(bool, String, &str)> {
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        return Some((false, text[..1].to_owned(), &text[1..]));
    }
    let is_sum = text.starts_with("{[");
    let (inside, after) =
        if is_sum { enclosed(text, "{[", "]}") } else { enclosed(text, "{", "}") }?;
    Some((is_sum, inside, after))
}

fn small_digits(text: &str, digits: [char; 10]) -> Option<(bool, String, &str)> {
    let small = leading(text, |c| digits.contains(&c));
    let plain = |c| digits.into_iter().zip('0'..='9').find(|pair| pair.0 == c).map(|pair| pair.1);
    let inside = small.chars().filter_map(plain).collect();
    (!small.is_empty()).then_some((false, inside, &text[small.len()..]))
}
