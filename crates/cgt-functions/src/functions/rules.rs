//! Games that are stated as data.

use cgt_core::{Error, Result};
use cgt_games::AnyGame;
use cgt_games::rules::{BoardRules, Token, TokenGame};
use cgt_rulesets::Graph;

use super::rulesets::{GraphText, Lines, doubt_if_edgeless};
use crate::Type;
use crate::argument::{Argument, arguments};
use crate::call::Call;
use crate::object::Object;

super::table! {
    "board_game(left, right, board)": "A game on a board. Each player has rules `BEFORE -> AFTER`, parted by `;` or in a list, and a move lays one wherever it matches.",
        "board_game(\"xo -> .x, turned\", \"ox -> .o, turned\", \"oxx|ooo\")" => "v",
        |call, left: Lines, right: Lines, board: Lines| board_game(call, [&left, &right], &board, None)?;
    "board_game(left, right, board, region)": "The same, but a move may change only the cells at which `region`, a board of `.` and `#`, has `.`.",
        "board_game(\"x. -> xx\", \"\", \"x.x..\", \"###..\")" => "2",
        |call, left: Lines, right: Lines, board: Lines, region: Lines| {
            board_game(call, [&left, &right], &board, Some(&region))?
        };
    "token_game(left, right)": "Each player has a list of moves `[needs, takes]`. A move can be made if all the tokens that it needs are there. They go, and so do those that it takes.",
        "token_game([[[1], [2]], [[2], []]], [[[1, 2], []]])" => "{1|0}",
        |call, left: Vec<Move>, right: Vec<Move>| token_game(call, left, right)?;
    "node_kayles(graph)": "Either player takes a vertex, with all its neighbours.",
        "node_kayles(path(5))" => "*3",
        |call, graph: Graph| call.position(graph.node_kayles()?);
    "arc_kayles(graph)": "Either player takes the two ends of an edge.",
        "arc_kayles(path(4))" => "*2",
        |call, graph: Graph| call.position(graph.arc_kayles()?);
    "chomp(rows, columns)": "Either player takes a square of a bar, with all below it and to its right. Nobody takes the poisoned square at the top left.",
        "chomp(3, 4)" => "*9",
        |call, rows: usize, columns: usize| {
            call.position(TokenGame::chomp(std::iter::repeat_n(columns, if columns == 0 { 0 } else { rows }))?)
        };
    "chomp(lengths)": "Chomp on a bar whose rows have these lengths, from the top.",
        "chomp([3, 2])" => "0",
        |call, lengths: Vec<usize>| call.position(TokenGame::chomp(lengths)?);
}

fn board_game(
    call: &Call,
    [left, right]: [&Lines; 2],
    board: &Lines,
    region: Option<&Lines>,
) -> Result<AnyGame> {
    let fault = |index, text: &Lines, error: Error| match error.place() {
        Some(_) => call.fault_in_text(index, &text.0, &error),
        None => call.fault_at(index, error),
    };
    let rules =
        BoardRules::new(&left.0, &right.0).map_err(|error| match BoardRules::new(&left.0, "") {
            Err(error) => fault(0, left, error),
            Ok(_) => fault(1, right, error),
        })?;
    let whole = rules.position(&board.0).map_err(|error| fault(2, board, error))?;
    Ok(call.position(match region {
        Some(region) => {
            rules.position_within(&board.0, &region.0).map_err(|error| fault(3, region, error))?
        }
        None => whole,
    }))
}

fn token_game(call: &Call, left: Vec<Move>, right: Vec<Move>) -> Result<AnyGame> {
    let needless = [&left, &right].iter().position(|moves| moves.iter().any(|it| it.0.is_empty()));
    let [left, right] =
        [left, right].map(|moves| moves.into_iter().map(|Move(needs, takes)| (needs, takes)));
    let game = TokenGame::new(left, right).map_err(|error| match needless {
        Some(index) => call.fault_at(index, error),
        None => error,
    });
    Ok(call.position(game?))
}

/// The tokens that a move needs, and those that it takes.
struct Move(Vec<Token>, Vec<Token>);

arguments! {
    Token: Type::Other("Token"), |object| match object {
        Object::Text(text) => Token::Text(text.clone()),
        Object::Game(_) => i64::try_from(object.integer()?).map(Token::Integer).map_err(|_| {
            Error::domain("a token that is an integer must fit 64 bits: write a larger one as a string")
        })?,
        other => return Err(other.mismatch("a token, which is an integer or a string")),
    };
    Move: Type::List(&Type::List(&Token::TYPE)), |object| {
        let members = object.list().into_iter().flat_map(|list| list.members().take(3));
        match &members.collect::<Result<Vec<_>>>()?[..] {
            [needs @ Object::List(_), takes @ Object::List(_)] => Move(tokens(needs)?, tokens(takes)?),
            _ => return Err(Error::domain("a move is `[needs, takes]`, two lists of tokens, as in `[[1, 2], []]`")),
        }
    };
}

/// A range or a family may be astronomically long, so it is cut off once it is known to be refused.
fn tokens(list: &Object) -> Result<Vec<Token>> {
    let mut distinct = rustc_hash::FxHashSet::default();
    let members = list.list()?.members().map(|member| Token::from_object(&member?));
    let is_allowed = |token: &Result<Token>| {
        let is_allowed = distinct.len() <= TokenGame::MOST_TOKENS;
        distinct.extend(token.clone());
        is_allowed
    };
    members.take_while(is_allowed).collect()
}

impl Argument for Graph {
    const TYPE: Type = Type::Graph;

    fn from_object(object: &Object) -> Result<Graph> {
        match object {
            Object::Graph(graph) => Ok(graph.clone()),
            Object::Text(_) | Object::List(_) => {
                object.joined_lines()?.parse().map_err(Error::in_argument)
            }
            other => Err(other.mismatch("a graph, such as `path(3)`")),
        }
    }

    fn from_call(call: &Call, index: usize) -> Result<Graph> {
        if !matches!(call.arguments[index], Object::Text(_) | Object::List(_)) {
            return call.get(index, Self::from_object);
        }
        GraphText::from_call(call, index)?
            .parse(call)
            .inspect(|graph| doubt_if_edgeless(call, graph))
    }
}
