//! Random position strings, and smaller ones.

use quickcheck::{Arbitrary, Gen};

use crate::text::Symbols;

pub(crate) fn up_to(most: usize, g: &mut Gen) -> usize {
    usize::arbitrary(g) % (most + 1)
}

/// A row in which the first symbol is the most common.
pub(crate) fn row(symbols: &Symbols, length: usize, g: &mut Gen) -> String {
    let count = symbols.0.len();
    (0..length).map(|_| symbols.0[up_to(count + 1, g).saturating_sub(2)].0).collect()
}

/// A board with at most as many cells as the size of `g`.
pub(crate) fn board(symbols: &Symbols, g: &mut Gen) -> String {
    let size = g.size().max(1);
    let short = (size.isqrt() - up_to(size.isqrt() - 1, g).min(up_to(size.isqrt(), g))).max(1);
    let long = size / short - up_to((size / short - 1) / 2, g);
    let (rows, columns) = if bool::arbitrary(g) { (short, long) } else { (long, short) };
    (0..rows).map(|_| row(symbols, columns, g)).collect::<Vec<_>>().join("|")
}

/// The boards with a row or a column less, or with one more cell that has the last symbol.
pub(crate) fn smaller_boards(text: &str, symbols: &Symbols) -> Vec<String> {
    let rows: Vec<&str> = text.split('|').collect();
    let without_row = (0..rows.len())
        .filter(|_| rows.len() > 1)
        .map(|row| [&rows[..row], &rows[row + 1..]].concat().join("|"));
    let without_column = (0..rows[0].len()).map(|column| {
        let rows = rows.iter().map(|row| [&row[..column], &row[column + 1..]].concat());
        rows.collect::<Vec<_>>().join("|")
    });
    let blank = symbols.0[symbols.0.len() - 1].0;
    let blanked = text
        .match_indices(|symbol| symbol != blank && symbol != '|')
        .map(|(place, _)| format!("{}{blank}{}", &text[..place], &text[place + 1..]));
    without_row.chain(without_column).chain(blanked).collect()
}

/// Those of `texts` that are positions.
pub(crate) fn positions<G: std::str::FromStr>(texts: Vec<String>) -> Box<dyn Iterator<Item = G>> {
    Box::new(texts.into_iter().filter_map(|text| text.parse().ok()))
}
