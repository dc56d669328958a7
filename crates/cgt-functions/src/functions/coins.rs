//! Coin-turning games, and impartial games that may loop.

use std::sync::Arc;

use cgt_core::{BigUint, Result};
use cgt_impartial::{CoinRule, CoinTables, Coins, Digraph, LoopyNimValue};
use cgt_loopy::LoopyGame;

use crate::Type;
use crate::argument::{Formed, Parsed, arguments};
use crate::call::Call;
use crate::object::{List, Object, outputs};

/// The text of a board, whose faults are found once its rules are known.
struct Board(Arc<str>);

/// Its members are made as they are needed.
struct Values(Vec<BigUint>);

/// A number of moves, or `on`.
pub(super) struct Length(pub Option<u32>);

arguments! {
    Board: Type::Lines, |object| Board(object.joined_lines()?);
}

outputs! {
    Values: Type::List(&Type::Integer), |Values(values)| {
        Object::List(List::Lazy(values.len(), Arc::new(move |index| Ok(values[index].clone().into()))))
    };
    Length: Type::Ordinal, |Length(moves): Length| {
        moves.map_or_else(|| LoopyGame::on().value().into(), |moves| Object::from(u64::from(moves)))
    };
    LoopyNimValue: Type::Ordinal, |value| match value {
        LoopyNimValue::Finite(size) => Object::from(size),
        LoopyNimValue::Infinite(options) => Vec::from_iter(options).into(),
    };
}

fn read_row(call: &Call, rule: CoinRule, row: &Board) -> Result<Coins> {
    Coins::read_row(rule, &row.0).map_err(|fault| call.fault_in_text(1, &row.0, &fault))
}

/// A name may be given as a number.
fn token_on(graph: &Digraph, vertex: &Object) -> Result<Digraph> {
    match vertex {
        Object::Game(_) => graph.at(&vertex.integer()?.to_string()),
        _ => graph.at(vertex.string()?),
    }
}

super::table! {
    "coins(rule, row)": "A row of `h` and `t`. A move turns over coins that the rule allows, the last from heads to tails.",
        "coins(\"mock_turtles\", \"htththtth\")" => "*29",
        |call, rule: Parsed<CoinRule>, row: Board| call.position(read_row(call, rule.0, &row)?);
    "coin_values(rule, n)": "The nim values of a lone head at each of the places 1 to `n`.",
        "coin_values(\"ruler\", 6)" => "[1, 2, 1, 4, 1, 2]",
        |call, rule: Parsed<CoinRule>, n: usize| Values(call.tables().lend(|tables: &mut CoinTables| tables.values(&rule.0, n))?);
    "winning_turns(rule, row)": "The coins of each winning move, as rising lists in dictionary order.",
        "winning_turns(\"1-2\", \"hth\")" => "[[1, 3]]",
        |call, rule: Parsed<CoinRule>, row: Board| {
            let row = read_row(call, rule.0, &row)?;
            call.tables().lend(|tables: &mut CoinTables| tables.winning_turns(&row))?
        };
    "tartan(down, across, board)": "A rectangle of coins, with a rule for the rows that are turned and one for the columns.",
        "tartan(\"twins\", \"twins\", \"ttt|ttt|tth\")" => "*3",
        |call, down: Parsed<CoinRule>, across: Parsed<CoinRule>, board: Board| {
            let tartan = Coins::read_tartan(down.0, across.0, &board.0);
            call.position(tartan.map_err(|fault| call.fault_in_text(2, &board.0, &fault))?)
        };
    "digraph(arcs, vertex)": "A token on this vertex, which either player moves along an arc.",
        "outcome(digraph(\"a>b>a\", \"a\"))" => "D",
        |call, arcs: Parsed<Digraph>, vertex: Object| call.position(token_on(&arcs.0, &vertex).map_err(|error| call.fault_at(1, error))?);
    "loopy_nim_value(g)": "The nim value of an impartial game. If it is infinite, the list of the finite values of the options.",
        "loopy_nim_value(dud + *2)" => "[]",
        |g: Formed| g.loopy_nim_value()?;
    "remoteness(g)": "How many moves an impartial form lasts if the winner hurries and the loser delays, or `on`.",
        "remoteness(nim(2) + nim(2))" => "4",
        |g: Formed| Length(g.remoteness()?);
}
