//! Stating a token game: by its moves, or as one of the games that have a name.

use cgt_core::arrange::Arranged;
use cgt_core::{Error, Player, Result};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::library::Shared;
use super::rules::{Kind, Move, Statement};
use super::{Token, TokenGame};

fn allow(count: usize, most: usize, what: &str) -> Result<()> {
    let message = || format!("a token game may have {most} {what}, and this has more");
    if count <= most { Ok(()) } else { Err(Error::too_large(message())) }
}

/// The index of each token, in the order in which they are first named.
#[derive(Default)]
struct Indices(FxHashMap<Token, usize>);

impl Indices {
    fn of(&mut self, tokens: impl IntoIterator<Item: Into<Token>>) -> Result<Vec<usize>> {
        let index = |token: Token| {
            let fresh = self.0.len();
            let index = *self.0.entry(token).or_insert(fresh);
            allow(self.0.len(), TokenGame::MOST_TOKENS, "tokens").map(|()| index)
        };
        tokens.into_iter().map(Into::into).map(index).collect()
    }

    fn of_moves<T: IntoIterator<Item: Into<Token>>>(
        &mut self,
        player: Player,
        moves: impl IntoIterator<Item = (T, T)>,
    ) -> Result<Vec<Move>> {
        let stated = |((needs, takes), number)| {
            allow(number, TokenGame::MOST_MOVES, "moves for each player")?;
            let (needs, takes) = (self.of(needs)?, self.of(takes)?);
            if needs.is_empty() {
                let message =
                    format!("{player:?}'s move {number} needs no token, so play might never end");
                return Err(Error::domain(message));
            }
            Ok(Move::new(needs, takes))
        };
        moves.into_iter().zip(1..).map(stated).collect()
    }

    fn tokens(self) -> Vec<Token> {
        self.0.into_iter().arranged_by_key(|&(_, index)| index).map(|(token, _)| token).collect()
    }
}

/// The vertices of a graph, once its edges have been checked.
fn vertices(
    names: impl IntoIterator<Item: Into<String>>,
    edges: &[[usize; 2]],
) -> Result<Vec<Token>> {
    let mut indices = Indices::default();
    let count = indices.of(names.into_iter().map(Into::<String>::into))?.len();
    if indices.0.len() < count {
        return Err(Error::domain("two vertices have the same name"));
    }
    match edges.iter().find(|[a, b]| a == b || *a.max(b) >= count) {
        Some([a, b]) => Err(Error::domain(format!("the edge {a}-{b} does not join two vertices"))),
        None => Ok(indices.tokens()),
    }
}

impl TokenGame {
    /// The most tokens of a game.
    pub const MOST_TOKENS: usize = 4096;
    /// The most moves that may be stated for one player.
    pub const MOST_MOVES: usize = 65_536;

    /// The game in which Left and Right have these moves, each a pair of `needs` and `takes`. At the
    /// start every token that is named is there.
    ///
    /// # Errors
    /// If a move needs no token, or the game is beyond the limits.
    pub fn new<T: IntoIterator<Item: Into<Token>>>(
        left: impl IntoIterator<Item = (T, T)>,
        right: impl IntoIterator<Item = (T, T)>,
    ) -> Result<TokenGame> {
        let mut indices = Indices::default();
        let moves =
            [indices.of_moves(Player::Left, left)?, indices.of_moves(Player::Right, right)?];
        Ok(TokenGame::start(Statement::new(Kind::Tokens, indices.tokens(), moves)))
    }

    /// Node Kayles: either player takes a vertex, with all its neighbours. An edge is two indices into
    /// the `names` of the vertices.
    ///
    /// ```
    /// use cgt_rules::{Game, Player, TokenGame};
    ///
    /// let path = TokenGame::node_kayles(["a", "b", "c"], &[[0, 1], [1, 2]])?;
    /// assert!(path.moves(Player::Left).map(|option| option.tokens().count()).eq([1, 0, 1]));
    /// # Ok::<(), cgt_rules::Error>(())
    /// ```
    ///
    /// # Errors
    /// If two names are the same, an edge does not join two vertices, or the game is beyond the limits.
    pub fn node_kayles(
        names: impl IntoIterator<Item: Into<String>>,
        edges: &[[usize; 2]],
    ) -> Result<TokenGame> {
        let tokens = vertices(names, edges)?;
        let mut neighbours = vec![Vec::new(); tokens.len()];
        for &[a, b] in edges {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let moves =
            neighbours.into_iter().enumerate().map(|(vertex, near)| Move::new([vertex], near));
        Ok(TokenGame::start(Statement::impartial(Kind::NodeKayles, tokens, moves.collect())))
    }

    /// Arc Kayles: either player takes the two ends of an edge.
    ///
    /// # Errors
    /// As for [`node_kayles`](Self::node_kayles).
    pub fn arc_kayles(
        names: impl IntoIterator<Item: Into<String>>,
        edges: &[[usize; 2]],
    ) -> Result<TokenGame> {
        let tokens = vertices(names, edges)?;
        allow(edges.len(), TokenGame::MOST_MOVES, "moves for each player")?;
        let moves = edges.iter().map(|&ends| Move::new(ends, [])).unique();
        Ok(TokenGame::start(Statement::impartial(Kind::ArcKayles, tokens, moves.collect())))
    }

    /// Chomp on a bar whose rows have these lengths, from the top. Either player takes a square, with
    /// all that are below it, to its right, or both. Nobody takes the poisoned square at the top left.
    ///
    /// ```
    /// use cgt_rules::{Game, Player, TokenGame};
    ///
    /// assert_eq!(TokenGame::chomp([4; 3])?.moves(Player::Left).count(), 11);
    /// # Ok::<(), cgt_rules::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a row is longer than the one above it, or the game is beyond the limits.
    pub fn chomp(lengths: impl IntoIterator<Item = usize>) -> Result<TokenGame> {
        let (mut squares, mut above) = (Vec::new(), usize::MAX);
        for (row, length) in lengths.into_iter().enumerate() {
            if length > std::mem::replace(&mut above, length) {
                return Err(Error::domain(format!(
                    "row {} is longer than the one above it",
                    row + 1
                )));
            }
            allow(
                squares.len().saturating_add(length).saturating_sub(1),
                TokenGame::MOST_TOKENS,
                "tokens",
            )?;
            squares.extend((0..length).map(|column| (row, column)));
        }
        let columns = squares.iter().take_while(|square| square.0 == 0).count();
        let squares = squares.get(1..).unwrap_or_default();
        let bite = |(token, &(_, column)): (usize, &(usize, usize))| {
            Move::new([token], (token..squares.len()).filter(|&later| squares[later].1 >= column))
        };
        let number = |(row, column): &(usize, usize)| i64::try_from(row * columns + column);
        let tokens = squares.iter().flat_map(number).map(Token::Integer).collect();
        let moves = squares.iter().enumerate().map(bite).collect();
        Ok(TokenGame::start(Statement::impartial(Kind::Chomp { columns }, tokens, moves)))
    }

    fn start(statement: Statement) -> TokenGame {
        let all = 0..statement.tokens.len();
        TokenGame::with_tokens(&Shared::new(statement), all)
    }
}
