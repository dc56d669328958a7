//! The moves of a token game, as they were stated and as they are compiled.

use std::fmt::{self, Display, Formatter};
use std::sync::{Arc, OnceLock};

use cgt_core::Player;
use cgt_core::arrange::Arranged;
use itertools::Itertools;

use super::library::Shared;
use super::table::Tables;

/// The name of a token.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Token {
    /// An integer. It is not the same token as the string of its digits.
    Integer(i64),
    /// A string.
    Text(Arc<str>),
}

impl From<i64> for Token {
    fn from(integer: i64) -> Token {
        Token::Integer(integer)
    }
}

impl From<i32> for Token {
    fn from(integer: i32) -> Token {
        Token::Integer(integer.into())
    }
}

impl From<&str> for Token {
    fn from(text: &str) -> Token {
        Token::Text(text.into())
    }
}

impl From<String> for Token {
    fn from(text: String) -> Token {
        Token::Text(text.into())
    }
}

/// The integer or the string itself, with no quotes.
impl Display for Token {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Token::Integer(integer) => integer.fmt(f),
            Token::Text(text) => text.fmt(f),
        }
    }
}

/// Tokens by their indices, in order. None is in both lists.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Move {
    pub needs: Box<[u16]>,
    pub takes: Box<[u16]>,
}

impl Move {
    pub(super) fn new(
        needs: impl IntoIterator<Item = usize>,
        takes: impl IntoIterator<Item = usize>,
    ) -> Move {
        let index = |token| u16::try_from(token).expect("the number of tokens has been checked");
        let needs: Box<[u16]> = needs.into_iter().map(index).arranged().dedup().collect();
        let takes =
            takes.into_iter().map(index).filter(|token| needs.binary_search(token).is_err());
        Move { takes: takes.arranged().dedup().collect(), needs }
    }

    pub(super) fn needs(&self) -> impl Iterator<Item = usize> + Clone {
        self.needs.iter().map(|&token| token.into())
    }

    pub(super) fn takes(&self) -> impl Iterator<Item = usize> + Clone {
        self.takes.iter().map(|&token| token.into())
    }
}

/// Which function a position is written with.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Tokens,
    NodeKayles,
    ArcKayles,
    /// Each token is the number `row * columns + column`.
    Chomp {
        columns: usize,
    },
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Statement {
    pub kind: Kind,
    pub tokens: Vec<Token>,
    /// Right has `None` if the two have the same moves.
    moves: (Vec<Move>, Option<Vec<Move>>),
}

impl Statement {
    pub(super) fn impartial(kind: Kind, tokens: Vec<Token>, moves: Vec<Move>) -> Statement {
        Statement { kind, tokens, moves: (moves, None) }
    }

    pub(super) fn new(kind: Kind, tokens: Vec<Token>, sides: [Vec<Move>; 2]) -> Statement {
        let [left, right] = sides.map(|moves| moves.into_iter().unique().collect_vec());
        let differ =
            left.len() != right.len() || left.iter().arranged().ne(right.iter().arranged());
        Statement { kind, tokens, moves: (left, differ.then_some(right)) }
    }

    #[inline]
    pub(super) fn is_impartial(&self) -> bool {
        self.moves.1.is_none()
    }

    pub(super) fn moves(&self, player: Player) -> &[Move] {
        [&self.moves.0, self.moves.1.as_ref().unwrap_or(&self.moves.0)][player]
    }
}

pub(super) struct Rules {
    /// No other rules have ever had this number.
    pub serial: u64,
    pub statement: Statement,
    pub tables: Tables,
    pieces: OnceLock<Vec<Piece>>,
}

/// Some tokens that have nothing to do with the others, as a game of their own.
pub(super) struct Piece {
    /// The index that each has in the whole game.
    pub tokens: Vec<usize>,
    pub rules: Shared,
}

impl Rules {
    pub(super) fn new(statement: Statement, serial: u64) -> Rules {
        Rules { serial, tables: Tables::new(&statement), statement, pieces: OnceLock::new() }
    }

    /// The parts at the start, if there are several. Each then needs fewer words than the whole.
    pub(super) fn pieces(&self) -> &[Piece] {
        self.pieces.get_or_init(|| {
            let (statement, parts) = (&self.statement, self.tables.parts_at_start());
            if parts.len() < 2 {
                return Vec::new();
            }
            let mut homes = vec![None; statement.tokens.len()];
            for (part, tokens) in parts.iter().enumerate() {
                tokens
                    .iter()
                    .enumerate()
                    .for_each(|(index, &token)| homes[token] = Some((part, index)));
            }
            let mut moves = vec![[Vec::new(), Vec::new()]; parts.len()];
            for player in Player::BOTH {
                for whole in statement.moves(player) {
                    let Some((part, _)) = homes[usize::from(whole.needs[0])] else { continue };
                    let index = |token: usize| Some(homes[token]?.1);
                    let (needs, takes) =
                        (whole.needs().filter_map(index), whole.takes().filter_map(index));
                    moves[part][player].push(Move::new(needs, takes));
                }
            }
            let piece = |(tokens, moves): (Vec<usize>, _)| {
                let names = tokens.iter().map(|&token| statement.tokens[token].clone()).collect();
                Piece { tokens, rules: Shared::new(Statement::new(statement.kind, names, moves)) }
            };
            parts.into_iter().zip(moves).map(piece).collect()
        })
    }
}
