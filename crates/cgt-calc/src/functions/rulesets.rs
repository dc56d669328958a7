use std::cell::Cell;
use std::str::FromStr;

use cgt_core::ParseError;
use cgt_rulesets::{
    Amazons, Clobber, Col, Cram, Domineering, Fission, Graph, Hackenbush, Nim, NimSequence, Octal,
    Snort, ToadsAndFrogs, TopplingDominoes,
};
use cgt_short::{Solver, Value};
use itertools::Itertools;
use num_bigint::BigUint;

use crate::call::Call;
use crate::error::{Error, Result};
use crate::game::LazyGame;
use crate::object::Object;
use crate::position::Ruleset;

super::table! {
    "domineering(board)": "Left fills two free cells one above the other, and Right two side by side.",
        "domineering(\"..#|...\")" => "+-1",
        |call| read::<Domineering>(call)?;
    "domineering(rows, columns)": "Domineering on an empty board.",
        "domineering(2, 3)" => "{2|-1/2}",
        |call| game(call, Domineering::new(call.natural(0)?, call.natural(1)?)?);
    "cram(board)": "Either player fills two free cells that share a side.",
        "cram(\"...#|....|#..#\")" => "*2",
        |call| read::<Cram>(call)?;
    "cram(rows, columns)": "Cram on an empty board.",
        "cram(2, 5)" => "*",
        |call| game(call, Cram::new(call.natural(0)?, call.natural(1)?)?);
    "amazons(board)": "Left's `x` or Right's `o` moves like a queen, and from there burns a cell in its sight.",
        "amazons(\".#.|.x.|x.o\")" => "{4||1/2|0}",
        |call| read::<Amazons>(call)?;
    "clobber(board)": "Left's `x` or Right's `o` captures an enemy stone beside it.",
        "clobber(\"oxx|ooo\")" => "v",
        |call| read::<Clobber>(call)?;
    "fission(board)": "A stone `x` splits in two: up and down for Left, and sideways for Right.",
        "fission(\"#.x#|.x..|..x.\")" => "{0|-2}",
        |call| read::<Fission>(call)?;
    "toads_and_frogs(strip)": "Left's `t` heads right and Right's `f` heads left, by a step or by a jump over one enemy.",
        "toads_and_frogs(\"tf.ffff\")" => "{-1|-3}",
        |call| read::<ToadsAndFrogs>(call)?;
    "toppling_dominoes(strip)": "A player pushes over a domino, `l`, `r` or either's `e`, and all to one side of it.",
        "toppling_dominoes(\"lrel\")" => "{1|*}",
        |call| read::<TopplingDominoes>(call)?;
    "hackenbush(edges)": "A player cuts an edge of a stalk like `\"lre\"`, or of a graph that stands on vertex 0.",
        "hackenbush(\"0-1:l, 1-2:l, 1-3:r, 3-4:l\")" => "3/2",
        |call| read::<Hackenbush>(call)?;
    "snort(graph)": "A player colours a vertex that has no neighbour of the other colour. A string may give a later position.",
        "snort(path(3))" => "+-2",
        |call| on_graph(call, Snort::new)?;
    "col(graph)": "A player colours a vertex that has no neighbour of the same colour. A string may give a later position.",
        "col(edges(\"a-b, a-c, a-d\"))" => "*",
        |call| on_graph(call, Col::new)?;
    "nim(n)": "A heap from which either player takes one token or more.",
        "nim(3) + nim(5)" => "*6",
        |call| nim(call)?;
    "octal(code, n)": "A heap of the octal game with this code.",
        "octal(\"0.77\", 40000)" => "*",
        |call| game(call, Octal::new(call.parsed(0)?, [call.natural(1)?]));
    "path(n)": "The path with `n` vertices.",
        "path(3)" => "edges(\"0-1, 1-2\")",
        |call| Graph::path(call.natural(0)?)?;
    "cycle(n)": "The cycle with `n` vertices, at least 3.",
        "cycle(4)" => "edges(\"0-1, 0-3, 1-2, 2-3\")",
        |call| Graph::cycle(call.natural(0)?)?;
    "complete(n)": "The graph with an edge between each two of `n` vertices.",
        "snort(complete(5))" => "+-4",
        |call| Graph::complete(call.natural(0)?)?;
    "grid(rows, columns)": "The cells of a rectangle, each joined to those beside it.",
        "temperature(snort(grid(3, 4)))" => "5/2",
        |call| Graph::grid(call.natural(0)?, call.natural(1)?)?;
    "edges(text)": "The graph with these edges and lone vertices.",
        "edges(\"b-a, c\")" => "edges(\"a-b, c\")",
        |call| call.parsed::<Graph>(0)?;
    "graph6(text)": "A graph in the format that nauty's `geng` writes.",
        "graph6(\"Bw\") == complete(3)" => "true",
        |call| call.parsed::<Graph6>(0)?.0;
}

fn game(call: &Call, position: impl Ruleset) -> LazyGame {
    call.solvers.position(position).into()
}

fn read<G: Ruleset + FromStr<Err = ParseError>>(call: &Call) -> Result<LazyGame> {
    Ok(game(call, call.parsed::<G>(0)?))
}

fn on_graph<G: Ruleset + FromStr<Err = ParseError>>(
    call: &Call,
    uncoloured: fn(&Graph) -> G,
) -> Result<LazyGame> {
    match &call.arguments[0] {
        Object::Text(_) => read::<G>(call),
        Object::Graph(graph) => Ok(game(call, uncoloured(graph))),
        _ => call.get(0, |other| Err(other.mismatch("a graph, such as `path(3)`"))),
    }
}

fn nim(call: &Call) -> Result<LazyGame> {
    let size: BigUint = call.natural(0)?;
    // A heap is identical to its nimber, which has no bound on its size.
    Ok(u64::try_from(&size)
        .map_or_else(|_| Value::nimber(size.clone()).into(), |size| game(call, Nim::new([size]))))
}

struct Graph6(Graph);

impl FromStr for Graph6 {
    type Err = ParseError;

    fn from_str(text: &str) -> std::result::Result<Self, ParseError> {
        Graph::from_graph6(text).map(Graph6)
    }
}

impl From<cgt_rulesets::Error> for Error {
    fn from(error: cgt_rulesets::Error) -> Error {
        match error {
            cgt_rulesets::Error::Limit(limit) => limit.into(),
            other => Error::domain(other.to_string()),
        }
    }
}

macro_rules! read_from_strings {
    ($($Game:ty: $function:literal),* $(,)?) => {$(
        impl Ruleset for $Game {
            const FUNCTION: &'static str = $function;
        }
    )*};
}

read_from_strings! {
    Amazons: "amazons",
    Clobber: "clobber",
    Col: "col",
    Cram: "cram",
    Domineering: "domineering",
    Fission: "fission",
    Hackenbush: "hackenbush",
    Snort: "snort",
    ToadsAndFrogs: "toads_and_frogs",
    TopplingDominoes: "toppling_dominoes",
}

/// The sum of one call of `function` for each heap, with `before` ahead of the size.
fn sum_of_heaps(function: &str, before: &str, heaps: &[u64]) -> String {
    let heaps = if heaps.is_empty() { &[0] } else { heaps };
    heaps.iter().map(|size| format!("{function}({before}{size})")).join(" + ")
}

impl Ruleset for Nim {
    const FUNCTION: &'static str = "nim";

    fn expression(&self) -> String {
        sum_of_heaps(Self::FUNCTION, "", self.heaps())
    }

    fn value(&self, _: &Solver<Self>) -> std::result::Result<Value, cgt_core::Error> {
        Ok(Value::nimber(self.nim_value()))
    }
}

impl Ruleset for Octal {
    const FUNCTION: &'static str = "octal";

    fn expression(&self) -> String {
        sum_of_heaps(Self::FUNCTION, &format!("\"{}\", ", self.code()), self.heaps())
    }

    fn value(&self, _: &Solver<Self>) -> std::result::Result<Value, cgt_core::Error> {
        // A list of heaps, or of the moves from one, asks for the same sequence again and again.
        thread_local!(static LAST_USED: Cell<Option<NimSequence>> = const { Cell::new(None) });
        let last_used = LAST_USED.take().filter(|sequence| sequence.code() == self.code());
        let mut sequence = last_used.unwrap_or_else(|| NimSequence::new(self.code().clone()));
        let nim_value = sequence.nim_sum(self.heaps())?;
        LAST_USED.set(Some(sequence));
        Ok(Value::nimber(nim_value))
    }
}
