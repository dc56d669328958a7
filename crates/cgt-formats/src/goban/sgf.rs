//! Replaying a record in the Smart Game Format.

use cgt_core::arrange::Arrange;
use cgt_core::{Error, Player, Result, limits};
use sgf_parse::go::{Move, Prop};
use sgf_parse::{ParseOptions, SgfNode, SgfParseError};

use super::{Goban, Point};
use crate::refusals::abridged;

/// The library frees a tree by recursion, so a longer line of play could overflow the stack.
const MOST_NODES_IN_A_LINE: usize = 3000;
/// The format has this many letters for a coordinate.
const LONGEST_SIDE: u8 = 52;
/// Up to this size, a move at `tt` is a pass.
const USUAL_SIDE: u8 = 19;

type Node = SgfNode<Prop>;

/// Where the record starts. The format lets other text stand before it.
pub(super) fn start(text: &str) -> Option<usize> {
    let mut brackets = text.match_indices('(').map(|(at, _)| at);
    brackets.find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

/// The position after so many `moves`, or else at the end of the line.
pub(super) fn read(text: &str, moves: Option<usize>, branches: &[usize]) -> Result<Goban> {
    let root = parse(text)?;
    let mut replay = Replay { board: empty_board(&root)?, played: 0, handicap: 0 };
    let (mut node, mut branches) = (&root, branches.iter());
    loop {
        limits::checkpoint();
        replay.set_up(node)?;
        replay.play(node, moves)?;
        let is_there = moves == Some(replay.played);
        let branch = match node.children.len() {
            0 => break,
            1 => 0,
            _ if is_there && branches.len() == 0 => break,
            _ if moves.is_none() && replay.is_problem(node) => {
                return Err(Error::domain(
                    "the record forks before its first move, as a problem does: say which position \
                     is meant, as `sgf(record, 0)` does for the stones that are set up",
                ));
            }
            _ => branches.next().copied().unwrap_or(0),
        };
        node = node.children.get(branch).ok_or_else(|| {
            let (count, played) = (node.children.len(), replay.played);
            Error::domain(format!("the fork after move {played} has only {count} branches"))
        })?;
        if is_there && node.get_move().is_some() {
            break;
        }
    }
    let played = replay.played;
    match moves {
        Some(moves) if played < moves => {
            Err(Error::domain(format!("this line of the record ends with move {played}")))
        }
        _ if branches.len() > 0 => Err(Error::domain(format!(
            "more branches are named than there are forks up to move {played}"
        ))),
        _ => Ok(replay.board),
    }
}

fn parse(text: &str) -> Result<Node> {
    let record =
        &text[start(text).ok_or_else(|| Error::domain("an SGF record starts with `(;`"))?..];
    // Text may follow too, but what has a property in it is the rest of a record that was cut short.
    let (record, rest) = record.split_at(record.rfind(')').map_or(0, |end| end + 1));
    let is_property = |pair: &[u8]| pair[0].is_ascii_uppercase() && pair[1] == b'[';
    if record.is_empty() || rest.as_bytes().windows(2).any(is_property) {
        return Err(Error::domain("the SGF record is broken: it does not end with `)`"));
    }
    limits::reserve(100 * record.len() as u64);
    check_length(record)?;
    let mut games = sgf_parse::go::parse(record).map_err(|error| {
        Error::domain(match error {
            SgfParseError::UnexpectedGameType => NOT_GO.into(),
            other => format!("the SGF record is broken: {}", other.to_string().to_lowercase()),
        })
    })?;
    match games.len() {
        1 => Ok(games.remove(0)),
        count => Err(Error::domain(format!("the SGF text holds {count} games: give one of them"))),
    }
}

const NOT_GO: &str = "the SGF record is of another game than Go, for which it would say `GM[1]`";

/// Lenient reading drops no tree of its own, so here each can be taken apart without recursion.
fn check_length(record: &str) -> Result<()> {
    fn longest_line<P: sgf_parse::SgfProp>(root: SgfNode<P>) -> usize {
        let (mut waiting, mut longest) = (vec![(root, 1)], 0);
        while let Some((node, length)) = waiting.pop() {
            longest = longest.max(length);
            waiting.extend(node.children.into_iter().map(|child| (child, length + 1)));
        }
        longest
    }
    let lenient = ParseOptions { lenient: true, ..ParseOptions::default() };
    let games = sgf_parse::parse_with_options(record, &lenient).unwrap_or_default();
    let lengths = games.into_iter().map(|game| match game {
        sgf_parse::GameTree::GoGame(root) => longest_line(root),
        sgf_parse::GameTree::Unknown(root) => longest_line(root),
    });
    if lengths.max() > Some(MOST_NODES_IN_A_LINE) {
        let message = format!("a line of an SGF record may have {MOST_NODES_IN_A_LINE} nodes");
        return Err(Error::too_large(message));
    }
    Ok(())
}

fn empty_board(root: &Node) -> Result<Goban> {
    let (columns, rows) = match root.get_property("SZ") {
        Some(Prop::SZ(size)) => *size,
        _ => (USUAL_SIDE, USUAL_SIDE),
    };
    if ![columns, rows].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
        return Err(Error::domain(format!("`SZ` gives a side outside 1 to {LONGEST_SIDE}")));
    }
    Goban::new(columns.into(), vec![Point::Free; usize::from(columns) * usize::from(rows)])
}

struct Replay {
    board: Goban,
    played: usize,
    handicap: i64,
}

impl Replay {
    fn refusal(&self, fault: &str) -> Error {
        Error::domain(match self.played {
            0 => format!("at the start of the SGF record, {fault}"),
            played => format!("after move {played} of the SGF record, {fault}"),
        })
    }

    fn point(&self, at: sgf_parse::go::Point) -> Result<usize> {
        let ([rows, columns], row, column) = (self.board.size(), at.y.into(), at.x.into());
        let is_on_board = (0..rows).contains(&row) && (0..columns).contains(&column);
        is_on_board.then_some(row * columns + column).ok_or_else(|| {
            self.refusal(&format!("a stone lies off the board, which is {columns} by {rows}"))
        })
    }

    /// Whether the position before this fork is as likely to be meant as any after it.
    fn is_problem(&self, fork: &Node) -> bool {
        let has_stones = self.board.points.iter().any(|point| *point != Point::Free);
        self.played == 0 && (has_stones || fork.children().any(|child| child.get_move().is_none()))
    }

    fn set_up(&mut self, node: &Node) -> Result<()> {
        let mut changed = std::collections::BTreeMap::new();
        for property in node.properties() {
            let (points, content) = match property {
                Prop::AB(points) => (points, Point::Stone(Player::Left)),
                Prop::AW(points) => (points, Point::Stone(Player::Right)),
                Prop::AE(points) => (points, Point::Free),
                Prop::HA(stones) => {
                    self.handicap = *stones;
                    continue;
                }
                other => {
                    self.check_legible(other)?;
                    continue;
                }
            };
            let mut points = points.iter().map(|&at| self.point(at)).collect::<Result<Vec<_>>>()?;
            points.arrange();
            for point in points {
                if changed.insert(point, content).is_some_and(|earlier| earlier != content) {
                    let name = self.board.name(point);
                    return Err(self.refusal(&format!("{name} is set up in two ways at once")));
                }
                self.board.points[point] = content;
            }
        }
        Ok(())
    }

    /// A fault in a property matters only if the position depends on that.
    fn check_legible(&self, property: &Prop) -> Result<()> {
        match property {
            Prop::Invalid(name, values) => {
                let is_set_up = ["AB", "AW", "AE"].contains(&name.as_str());
                let matters = ["B", "W", "SZ"].contains(&name.as_str())
                    || is_set_up && values.iter().any(|value| !value.is_empty());
                let text = abridged(&format!("{name}[{}]", values.join("][")));
                if matters {
                    Err(self.refusal(&format!("`{text}` cannot be read")))
                } else {
                    Ok(())
                }
            }
            Prop::Unknown(name, _) if name.is_empty() => {
                Err(self.refusal("a property has no capital letter in its name"))
            }
            _ => Ok(()),
        }
    }

    fn play(&mut self, node: &Node, moves: Option<usize>) -> Result<()> {
        for property in node.properties() {
            let (player, step) = match property {
                _ if moves == Some(self.played) => break,
                Prop::B(step) => (Player::Left, step),
                Prop::W(step) => (Player::Right, step),
                _ => continue,
            };
            let is_empty = || self.board.points.iter().all(|point| *point == Point::Free);
            if self.played == 0 && player == Player::Right && self.handicap > 1 && is_empty() {
                return Err(self.refusal("`HA` gives a handicap, but no `AB` places its stones"));
            }
            let is_usual = self.board.size().iter().all(|&side| side <= USUAL_SIDE.into());
            if let Move::Move(at) = *step
                && !(is_usual && [at.x, at.y] == [USUAL_SIDE; 2])
            {
                self.board.play(self.played + 1, player, self.point(at)?)?;
            }
            self.played += 1;
        }
        Ok(())
    }
}
