//! The diagrams of Sensei's Library and of the forum Life in 19x19, whose lines start with `$$`.

use cgt_core::arrange::Arrange;
use cgt_core::{Error, Player, Result, limits};

use super::{Goban, Point};
use crate::board::bytes_of;
use crate::refusals::fault_of_piece;

/// Each is plain, or has a circle, a square, a triangle or a cross on it.
const STONES: [&str; 2] = ["XB#YZ", "OW@QP"];
/// A plain point, a star point, and the same marks. A small letter marks a free point too.
const FREE: &str = ".,CSTM*";

/// What follows the `$$` of each line that has one.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter_map(|line| {
        let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let line = line.strip_prefix("[go]").unwrap_or(line).trim();
        line.strip_suffix("[/go]").unwrap_or(line).strip_prefix("$$")
    })
}

/// Where the diagram starts.
pub(super) fn start(text: &str) -> Option<usize> {
    lines(text).next().map(|line| bytes_of(line, text).start)
}

fn is_edge(line: &str) -> bool {
    line.contains('-') && line.chars().all(|c| "-+|".contains(c) || c.is_whitespace())
}

/// Whether a line adds a link or an arrow, or nothing.
fn is_decoration(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with(['[', '{'])
}

/// Whether the first line is a heading, such as `$$Wc Black lives`, and no part of the board.
fn is_heading(first: &str, rest: &[&str]) -> bool {
    let options = first.split(char::is_whitespace).next().unwrap_or_default();
    let has_options = options.starts_with(['B', 'W', 'c', 'm'])
        && options[1..].chars().all(|c| c.is_ascii_digit() || "cm".contains(c));
    let has_word = first
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.chars().nth(1).is_some() && !word.chars().all(|c| c.is_ascii_uppercase()));
    // Where blanks part the points, letters that stand together are no points.
    let is_spaced = rest.iter().any(|row| row.trim().contains(' '));
    let is_above_edge = matches!(rest, [next, _, ..] if is_edge(next));
    !is_edge(first) && (has_options || is_above_edge || has_word && is_spaced)
}

enum Symbol {
    Point(Point),
    /// A move with this number is played here.
    Move(usize),
}

struct Row {
    symbols: Vec<Symbol>,
    /// At the left, and at the right.
    has_edge: [bool; 2],
}

fn read_row(line: &str) -> Result<Row, String> {
    let line = line.trim();
    let has_edge = [line.starts_with('|'), line.len() > 1 && line.ends_with('|')];
    let within = line.trim_matches('|').trim();
    let mut symbols = Vec::new();
    for word in within.split_whitespace() {
        if let Ok(number @ 10..) = word.parse::<u8>()
            && word != within
        {
            symbols.push(Symbol::Move(number.into()));
            continue;
        }
        for letter in word.chars() {
            limits::checkpoint();
            let owner = Player::BOTH.into_iter().find(|&player| STONES[player].contains(letter));
            symbols.push(match (owner, "1234567890".find(letter)) {
                (Some(player), _) => Symbol::Point(Point::Stone(player)),
                (_, Some(index)) => Symbol::Move(index + 1),
                _ if FREE.contains(letter) || letter.is_ascii_lowercase() => {
                    Symbol::Point(Point::Free)
                }
                _ => {
                    let letter = letter.escape_debug();
                    return Err(format!("has `{letter}`, which is no stone and no free point"));
                }
            });
        }
    }
    Ok(Row { symbols, has_edge })
}

pub(super) fn read(text: &str) -> Result<Goban> {
    let refusal =
        |line: &str, fault: &str| fault_of_piece(text, bytes_of(line.trim(), text), fault);
    let all: Vec<_> = lines(text).collect();
    check_unbroken(text, &all)?;
    let all: Vec<_> = all.into_iter().filter(|line| !is_decoration(line)).collect();
    let (heading, body) = match &all[..] {
        [first, rest @ ..] if is_heading(first, rest) => (*first, rest),
        body => ("", body),
    };
    let (has_top, body) = match body {
        [first, rest @ ..] if is_edge(first) => (true, rest),
        _ => (false, body),
    };
    let (has_bottom, body) = match body {
        [rest @ .., last] if is_edge(last) => (true, rest),
        _ => (false, body),
    };
    if let Some(edge) = body.iter().find(|line| is_edge(line)) {
        return Err(refusal(edge, "is an edge within the diagram: give one diagram"));
    }
    let rows = body.iter().map(|line| read_row(line).map_err(|fault| refusal(line, &fault)));
    let rows = rows.collect::<Result<Vec<_>>>()?;
    let first = rows.first().ok_or_else(|| Error::domain("the diagram has no rows"))?;
    let columns = first.symbols.len();
    for (row, line) in rows.iter().zip(body) {
        if row.symbols.len() != columns {
            let fault = format!("has {} points, and the first row {columns}", row.symbols.len());
            return Err(refusal(line, &fault));
        }
        if row.has_edge != first.has_edge {
            return Err(refusal(line, "has other edges at its ends than the first row"));
        }
    }
    check_small_letters(body)?;

    let (mut points, mut moves) = (Vec::new(), Vec::new());
    for (point, symbol) in rows.iter().flat_map(|row| &row.symbols).enumerate() {
        points.push(match *symbol {
            Symbol::Point(content) => content,
            Symbol::Move(number) => {
                moves.push((number, point));
                Point::Free
            }
        });
    }
    let is_open = [has_top, has_bottom, first.has_edge[0], first.has_edge[1]].map(|edge| !edge);
    let board = Goban { is_open, ..Goban::new(columns, points)? };
    after_moves(board, moves, if heading.starts_with('W') { Player::Right } else { Player::Left })
}

/// Text between the lines parts two diagrams, or is a row that has lost its `$$`.
fn check_unbroken(text: &str, lines: &[&str]) -> Result<()> {
    for pair in lines.windows(2) {
        let between = text[bytes_of(pair[0], text).end..bytes_of(pair[1], text).start - 2].trim();
        if !between.is_empty() {
            let fault = "has no `$$`, and stands between lines that have: give one diagram";
            return Err(fault_of_piece(text, bytes_of(between, text), fault));
        }
    }
    Ok(())
}

/// A small `x` or `o` marks a free point, but one who writes no capital of it may mean a stone.
fn check_small_letters(rows: &[&str]) -> Result<()> {
    let has = |letter: char| rows.iter().any(|row| row.contains(letter));
    match [['x', 'X'], ['o', 'O']].into_iter().find(|&[small, capital]| has(small) && !has(capital))
    {
        Some([small, capital]) => Err(Error::domain(format!(
            "`{small}` could be a stone or a mark in this diagram: write `{capital}` or `.`"
        ))),
        None => Ok(()),
    }
}

/// `first` plays the odd numbers.
fn after_moves(mut board: Goban, mut moves: Vec<(usize, usize)>, first: Player) -> Result<Goban> {
    moves.arrange();
    if let Some(pair) = moves.windows(2).find(|pair| pair[0].0 + 1 != pair[1].0) {
        return Err(Error::domain(format!(
            "move {} of the diagram is followed by move {}: number the moves one by one, or show \
             them as stones",
            pair[0].0, pair[1].0
        )));
    }
    for (number, point) in moves {
        board.play(number, if number % 2 == 1 { first } else { -first }, point)?;
    }
    Ok(board)
}
