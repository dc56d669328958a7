//! The built-in games, and the graphs that some are played on.

use std::str::FromStr;

use cgt_builtin::Builtin;
use cgt_games::AnyGame;
use cgt_rulesets::*;
use cgt_surreal::{Nimber, Ordinal};
use cgt_transfinite::ExtendedGame;

use crate::Type;
use crate::argument::{Argument, Formed, Parsed, Text, arguments};
use crate::call::Call;
use crate::object::Object;
use cgt_core::{BigUint, Error, Result};

/// A row for each ruleset of the registry that is read from one string, and then the other rows.
macro_rules! rows {
    (
        short { $($module:ident::$Game:ident = $sample:literal,)* }
        loopy $loopy:tt with_arguments $with_arguments:tt $($rows:tt)*
    ) => {
        super::table! { $(ruleset $Game;)* $($rows)* }
    };
}

with_registry! { rows,
    "domineering(rows, columns)": "Domineering on an empty board.",
        "domineering(2, 3)" => "{2|-1/2}",
        |call, rows: usize, columns: usize| call.position(Domineering::new(rows, columns)?);
    "cram(rows, columns)": "Cram on an empty board.",
        "cram(2, 5)" => "*",
        |call, rows: usize, columns: usize| call.position(Cram::new(rows, columns)?);
    "nogo(rows, columns)": "NoGo on an empty board.",
        "nogo(1, 4)" => "0",
        |call, rows: usize, columns: usize| call.position(NoGo::new(rows, columns)?);
    "king_dirt(board, l, r, must)": "A player places one of the `l` or `r` kings in hand, or steps with a king and leaves dirt. If `must`, the hand is emptied first.",
        "king_dirt(\"x.o\", 1, 0, true)" => "*",
        |call, board: Lines, l: usize, r: usize, must: bool| board.read(call, |board| KingDirt::new(board, [l, r], must))?;
    "cutcake(rows, columns)": "Left cuts a piece of cake between two columns, and Right between two rows.",
        "cutcake(3, 8)" => "3",
        |call, rows: u64, columns: u64| call.position(Cutcake::new(rows, columns));
    "leaping_toads(strip, a, b, j, own)": "Toads and Frogs with slides of `a` to `b` free cells, and jumps over a run of up to `j` enemies, or of any creatures if `own`.",
        "leaping_toads(\"t..f\", 1, 2, 0, false)" => "*2",
        |call, strip: Lines, a: usize, b: usize, j: usize, own: bool| {
            let leaps = Leaps::new(a..=b, j, own)?;
            strip.read(call, |strip| LeapingToads::new(strip, leaps))?
        };
    "hackenbush(edges, reading)": "Hackenbush on a doubtful list of edges, read as `edges(text, reading)` would.",
        "hackenbush([\"foot,top,side\", \"0,1,blue\", \"1,2,red\"], \"header\")" => "1/2",
        |call, edges: Lines, reading: Reading| edges.read(call, |edges| Hackenbush::read(edges, reading))?;
    "snort(graph)": "A player colours a vertex that has no neighbour of the other colour. A string may give a later position.",
        "snort(path(3))" => "+-2",
        |call, graph: OnGraph<Snort>| call.position(graph.position(Snort::new));
    "col(graph)": "A player colours a vertex that has no neighbour of the same colour. A string may give a later position.",
        "col(edges(\"a-b, a-c, a-d\"))" => "*",
        |call, graph: OnGraph<Col>| call.position(graph.position(Col::new));
    "nim(n)": "A heap from which either player takes one token or more.",
        "nim(3) + nim(5)" => "*6",
        |call, n: NimHeap| nim(call, n);
    "octal(code, n)": "A heap of the octal game with this code.",
        "octal(\"0.77\", 40000)" => "*",
        |call, code: Parsed<HeapCode>, n: u64| call.position(Heaps::octal(code.0, [n]).map_err(|error| call.fault_at(0, error))?);
    "subtraction(left_list, right_list, n)": "A heap from which Left takes a number of tokens that is in the first list, and Right one in the second.",
        "subtraction([1], [2], 2)" => "{1|0}",
        |call, left_list: Vec<u64>, right_list: Vec<u64>, n: BigUint| {
            let heap = Subtraction::new(left_list, right_list, 0)?.with_size(&n);
            heap.to_heaps().map_or_else(|| call.position(heap), |heaps| call.position(heaps))
        };
    "impartial(g)": "The game in which, at each position of the form `g`, both players have the options of both.",
        "impartial(domineering(2, 5))" => "*",
        |g: Formed| g.impartial_version()?;
    "path(n)": "The path with `n` vertices.",
        "path(3)" => "edges(\"0-1, 1-2\")",
        |n: usize| Graph::path(n)?;
    "cycle(n)": "The cycle with `n` vertices, at least 3.",
        "cycle(4)" => "edges(\"0-1, 0-3, 1-2, 2-3\")",
        |n: usize| Graph::cycle(n)?;
    "complete(n)": "The graph with an edge between each two of `n` vertices.",
        "snort(complete(5))" => "+-4",
        |n: usize| Graph::complete(n)?;
    "grid(rows, columns)": "The cells of a rectangle, each joined to those beside it.",
        "temperature(snort(grid(3, 4)))" => "5/2",
        |rows: usize, columns: usize| Graph::grid(rows, columns)?;
    "edges(text)": "The graph with these edges and lone vertices.",
        "edges(\"b-a, c\")" => "edges(\"a-b, c\")",
        |call, text: GraphText| {
            let graph = text.parse(call)?;
            doubt_if_edgeless(call, &graph);
            graph
        };
    "edges(text, reading)": "The graph of a doubtful text. `reading` has at most one of the words list, pairs, header, counts, adjacency and matrix, and any of literal, caseless and undirected.",
        "edges([\"Person,Friend\", \"ann,bob\"], \"header\")" => "edges(\"ann-bob\")",
        |call, text: Lines, reading: Reading| {
            Graph::read(&text.0, reading).map_err(|fault| call.fault_in_text(0, &text.0, &fault))?
        };
    "graph6(text)": "A graph in the format that nauty's `geng` writes, or in sparse6.",
        "graph6(\"Bw\") == complete(3)" => "true",
        |graph: Parsed<Graph6>| graph.0.0;
}

/// The text of a board that is the first of several arguments.
pub(super) struct Lines(pub Text);

impl Lines {
    fn read<G: Builtin>(
        &self,
        call: &Call,
        read: impl Fn(&str) -> std::result::Result<G, ParseError>,
    ) -> Result<AnyGame> {
        Ok(call.position(read(&self.0).map_err(|fault| call.fault_in_text(0, &self.0, &fault))?))
    }
}

arguments! {
    Lines: Type::Lines, |object| Lines(object.joined_lines()?);
    GraphText: Type::Lines, |object| GraphText::new(object)?;
    Reading: Type::Text, |object| object.string()?.parse::<Reading>().map_err(Error::in_argument)?;
}

/// A graph on which nobody has moved, or the text of any position.
enum OnGraph<G> {
    Uncoloured(Graph),
    Position(G),
}

impl<G> OnGraph<G> {
    fn position(self, uncoloured: fn(&Graph) -> G) -> G {
        match self {
            OnGraph::Uncoloured(graph) => uncoloured(&graph),
            OnGraph::Position(position) => position,
        }
    }
}

impl<G: Ruleset> Argument for OnGraph<G> {
    const TYPE: Type = Type::Graph;

    fn from_object(object: &Object) -> Result<Self> {
        match object {
            Object::Graph(graph) => Ok(OnGraph::Uncoloured(graph.clone())),
            Object::Text(_) | Object::List(_) => {
                let position = GraphText::new(object)?.0.parse();
                position.map(OnGraph::Position).map_err(Error::in_argument)
            }
            other => Err(other.mismatch("a graph, such as `path(3)`")),
        }
    }

    fn from_call(call: &Call, index: usize) -> Result<Self> {
        if !matches!(call.arguments[index], Object::Text(_) | Object::List(_)) {
            return call.get(index, Self::from_object);
        }
        let text = GraphText::from_call(call, index)?;
        if let Ok(graph) = text.0.parse() {
            doubt_if_edgeless(call, &graph);
        }
        text.parse(call).map(OnGraph::Position)
    }
}

/// The text of a graph that is the first argument. Its lines are taken once, as a pipe requires.
pub(super) struct GraphText(Text);

impl GraphText {
    /// The string `""` is the graph with no vertices, but an empty file is more likely a mishap.
    fn new(object: &Object) -> Result<Self> {
        let text = object.joined_lines()?;
        if text.is_empty() && matches!(object, Object::List(_)) {
            return Err(Error::domain(
                "there are no lines: the graph with no vertices is `path(0)`",
            ));
        }
        Ok(GraphText(text))
    }

    pub(super) fn parse<T: FromStr<Err = ParseError>>(&self, call: &Call) -> Result<T> {
        self.0.parse().map_err(|fault| call.fault_in_text(0, &self.0, &fault))
    }
}

/// Text that gives such a graph was most likely meant for its edges.
pub(super) fn doubt_if_edgeless(call: &Call, graph: &Graph) {
    const NOTE: &str = "this graph has several vertices and no edge: an edge is written `a-b`";
    let graph = graph.as_petgraph();
    if graph.node_count() > 1 && graph.edge_count() == 0 {
        call.doubt(NOTE, || NOTE.into());
    }
}

/// The size of a heap of Nim.
enum NimHeap {
    Small(u64),
    Large(Ordinal),
}

impl Argument for NimHeap {
    const TYPE: Type = Type::Ordinal;

    fn from_object(object: &Object) -> Result<Self> {
        u64::from_object(object)
            .map(NimHeap::Small)
            .or_else(|_| object.ordinal().map(NimHeap::Large))
    }
}

fn nim(call: &Call, size: NimHeap) -> ExtendedGame {
    match size {
        NimHeap::Small(size) => call.position(Nim::new([size])).into(),
        // A heap is identical to its nimber, which has no bound on its size.
        NimHeap::Large(size) => Nimber::from(size).into(),
    }
}

struct Graph6(Graph);

impl FromStr for Graph6 {
    type Err = ParseError;

    fn from_str(text: &str) -> std::result::Result<Self, ParseError> {
        Graph::from_graph6(text).map(Graph6)
    }
}
