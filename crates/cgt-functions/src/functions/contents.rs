//! Results, taken apart into lists.

use cgt_core::ruleset::{Cell, Figure, Owner};
use cgt_core::{Error, Player, Print, Result, limits};
use cgt_games::AnyGame;
use cgt_games::ko::{BigRational, Thermograph};
use cgt_rulesets::Graph;

use crate::argument::arguments;
use crate::object::{Mixed, Object};
use crate::{MAX_TEXT_BYTES, Type};

/// A text with names is asked for where the plain one is too long, so it may be longer.
const MOST_NAMED_BYTES: usize = 10 * MAX_TEXT_BYTES;

/// A graph that is taken apart, so never the text of a position.
struct WholeGraph(Graph);

/// A thermograph, or that of a game.
struct Walled(Thermograph);

arguments! {
    WholeGraph: Type::Graph, |object| match object {
        Object::Graph(graph) => WholeGraph(graph.clone()),
        other => return Err(other.mismatch("a graph, such as `path(3)`")),
    };
    Walled: Type::Other("Thermograph"), |object| match object {
        Object::Thermograph(thermograph) => Walled(Thermograph::clone(thermograph)),
        Object::Game(game) => Walled(game.common_thermograph()?),
        other => return Err(other.mismatch("a thermograph")),
    };
}

/// A name that is a number is given as one.
fn vertex(graph: &Graph, index: usize) -> Object {
    limits::checkpoint();
    let name = graph.name(index);
    let number = name.parse::<u64>().ok().filter(|number| number.to_string() == name);
    number.map_or_else(|| name.into(), Object::from)
}

fn walls(thermograph: &Thermograph) -> Vec<Vec<Vec<BigRational>>> {
    let corners = |player| {
        thermograph.wall(player).iter().map(|at| vec![at.stop.clone(), at.temperature.clone()])
    };
    Player::BOTH.map(|player| corners(player).collect()).into()
}

fn cells(game: &AnyGame) -> Result<Vec<Vec<String>>> {
    let rows = match game.figure() {
        Some(Figure::Grid(rows) | Figure::Hexagons(rows) | Figure::Go(rows)) => rows,
        Some(Figure::TooLarge(what)) => {
            return Err(Error::too_large(format!(
                "the position has more than {} {what}",
                Figure::MOST_ITEMS
            )));
        }
        _ => return Err(Error::domain("expected one position of a ruleset on a board or a strip")),
    };
    // The figure gives the shape. Only the ruleset's own text has its letters, such as `t` for an elephant.
    let expression = game.expression(MAX_TEXT_BYTES)?;
    let mut pieces = expression.split('"');
    let rules_before_board = match pieces.next().and_then(|call| call.rsplit('(').nth(1)) {
        Some("board_game" | "tartan") => 2,
        Some("coins") => 1,
        _ => 0,
    };
    let text = pieces.nth(2 * rules_before_board).unwrap_or_default();
    let has_numbers = text.contains(|letter: char| letter.is_ascii_digit());
    let split = |row: &str| match has_numbers {
        true => row.split(',').map(|number| number.trim().into()).collect(),
        false => row.chars().map(String::from).collect(),
    };
    let own: Vec<Vec<String>> = text.split('|').map(split).collect();
    if own.iter().map(Vec::len).eq(rows.iter().map(Vec::len)) {
        return Ok(own);
    }
    Ok(rows.iter().map(|row| row.iter().map(symbol).collect()).collect())
}

/// For a ruleset whose text is no board.
fn symbol(cell: &Cell) -> String {
    match *cell {
        Cell::Free => ".".into(),
        Cell::Stone(owner) => ["x", "o", "e"][owner as usize].into(),
        Cell::Domino(owner) => ["l", "r", "e"][owner as usize].into(),
        Cell::Piece(_, letter) => letter.into(),
        Cell::Stack(Owner::Right, count) => format!("-{count}"),
        Cell::Stack(_, count) => count.to_string(),
        _ => "#".into(),
    }
}

super::table! {
    "cells(g)": "The rows of a position on a board or a strip, each as the list of its cells.",
        "cells(amazons(\"x.|#o\"))" => "[[\"x\", \".\"], [\"#\", \"o\"]]",
        |call, g: AnyGame| cells(&g).map_err(|error| call.fault_at(0, error))?;
    "heap_sizes(g)": "The sizes of the heaps in a position of a heap game.",
        "heap_sizes(wythoff(3, 5))" => "[3, 5]",
        |call, g: AnyGame| match g.figure() {
            Some(Figure::Heaps(sizes)) => sizes,
            _ => return Err(call.fault_at(0, Error::domain("expected one position of a heap game"))),
        };
    "vertices(graph)": "The names of the vertices. One that is a number is given as a number.",
        "vertices(path(3))" => "[0, 1, 2]",
        |graph: WholeGraph| Mixed(Vec::from_iter((0..graph.0.vertex_count()).map(|index| vertex(&graph.0, index))).into());
    "edge_list(graph)": "The two `vertices` of each edge.",
        "edge_list(path(3))" => "[[0, 1], [1, 2]]",
        |graph: WholeGraph| {
            let ends = |edge: [usize; 2]| Mixed(Vec::from(edge.map(|end| vertex(&graph.0, end))).into());
            Vec::from_iter(graph.0.edges().map(ends))
        };
    "walls(thermograph)": "Left's wall and Right's. Each is the list of its corners `[value, temperature]`, from the temperature -1 up to the mast.",
        "walls(thermograph({3|1}))" => "[[[4, -1], [2, 1]], [[0, -1], [2, 1]]]",
        |thermograph: Walled| walls(&thermograph.0);
    "with_names(g)": "The text of a game as a script, in which each long position that would be repeated has a name. It is short where the plain text is huge.",
        "with_names({4|3||0})" => "{{4|3}|0}",
        |g: AnyGame| g.printed()?.to_named_text(MOST_NAMED_BYTES)?.to_string();
}
