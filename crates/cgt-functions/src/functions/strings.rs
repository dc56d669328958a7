//! Functions on strings.

use cgt_core::{Error, LimitReached, Result, limits};
use cgt_dyadic::Dyadic;
use cgt_notation::Node;
use cgt_transfinite::ExtendedGame;

use crate::MAX_TEXT_BYTES;
use crate::argument::Text;
use crate::call::Call;
use crate::object::Object;
use crate::text::abridged;

fn repeat(text: &str, count: usize) -> Result<String> {
    let bytes = text.len().checked_mul(count).filter(|&bytes| bytes <= u32::MAX as usize);
    limits::reserve(2 * bytes.ok_or(LimitReached::TooLarge)? as u64);
    Ok(text.repeat(count))
}

fn decimal(x: &Dyadic) -> Result<String> {
    // Ten bits take more than three digits.
    let places = u64::from(x.exponent());
    if places + x.numerator().bits().saturating_sub(places) / 10 * 3 > MAX_TEXT_BYTES as u64 {
        let message = format!("the digits are longer than {MAX_TEXT_BYTES} bytes");
        return Err(Error::too_large(message));
    }
    Ok(x.to_decimal())
}

/// What a spreadsheet may mean by a `row` that is also an expression.
fn other_meaning(row: &str) -> Option<&'static str> {
    let is_number = |text: &str| {
        !text.is_empty() && text.chars().all(|c| c.is_ascii_digit() || "./".contains(c))
    };
    let is_expression = |text| cgt_notation::parse_expression(text).is_ok();
    let terms: Vec<_> = row.splitn(4, '-').collect();
    if row.split_once('\t').is_some_and(|(first, _)| is_expression(first)) {
        Some("several cells: put one value on each line")
    } else if row.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).is_some_and(is_number) {
        Some("a negative number: write it with a sign and no parentheses")
    } else if terms.iter().all(|term| is_number(term))
        && matches!(
            terms.iter().map(|term| term.len()).collect::<Vec<_>>()[..],
            [4, 2, 2] | [2, 2, 4]
        )
    {
        Some(
            "a date, which a spreadsheet makes of a fraction: for a difference put blanks around `-`",
        )
    } else {
        None
    }
}

fn read(call: &Call, text: &str) -> Result<ExtendedGame> {
    // A spreadsheet ends a row with the separators of its empty cells.
    let cell = text.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
    // `--format csv` puts an apostrophe before a sign, so that a spreadsheet sees no formula.
    let signed =
        cell.strip_prefix('\'').filter(|rest| rest.starts_with(['+', '-']) && !rest.contains('\''));
    if let Some(signed) = signed {
        return read(call, signed);
    }
    let tree = cgt_notation::parse_expression(cell).map_err(|fault| {
        call.fault_in_text(0, text, &fault).concerning(format!("`{}`", abridged(text)))
    })?;
    // A spreadsheet puts quotes around a cell that holds a comma.
    if let Node::Text(inside) = &tree[tree.root()] {
        return read(call, inside);
    }
    if let Some(meaning) = other_meaning(cell.trim_start()) {
        let message = format!("`{}` could be {meaning}", abridged(cell));
        return Err(call.fault_at(0, Error::domain(message)));
    }
    call.session.doubt_text(&tree, text);
    let game = |object: Object| object.extended();
    call.interpreter
        .data(&tree)
        .and_then(game)
        .map_err(|error| call.fault_at(0, error.inside(|_| format!("in `{}`", abridged(text)))))
}

super::table! {
    "read(text)": "The game that a string spells, as on a line of a file of values. It sees no variables.",
        "read(\"{1|0}\") + 1" => "{2|1}",
        |call, text: Text| read(call, &text)?;
    "repeat(text, n)": "A string `n` times over. `+` joins strings.",
        "repeat(\"xo\", 2) + \".\"" => "xoxo.",
        |text: Text, n: usize| repeat(&text, n)?;
    "characters(text)": "The characters of a string, as a list. `text[1]` is the first.",
        "characters(\"x.o\")" => "[\"x\", \".\", \"o\"]",
        |text: Text| Vec::from_iter(limits::listed(text.chars()).map(String::from));
    "decimal(x)": "The exact decimal digits of a number, as a string.",
        "decimal(17/16)" => "1.0625",
        |x: &Dyadic| decimal(x)?;
    "chr(n)": "The string of the one character with this code. A tab is 9, and a line break 10.",
        "chr(35)" => "#",
        |n: u32| String::from(char::from_u32(n).ok_or_else(|| Error::domain("no character has this code"))?);
}
