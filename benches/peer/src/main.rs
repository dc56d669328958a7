//! Runs one workload on the crate `cgt`, and prints its answer. The arguments are those of the
//! program `ours` in the folder above.

mod misere;

use std::collections::HashSet;
use std::error::Error;

use cgt::graph::adjacency_matrix::undirected::UndirectedGraph;
use cgt::graph::{Graph, VertexIndex};
use cgt::grid::small_bit_grid::SmallBitGrid;
use cgt::short::partizan::canonical_form::CanonicalForm;
use cgt::short::partizan::games::amazons::Amazons;
use cgt::short::partizan::games::domineering::Domineering;
use cgt::short::partizan::games::snort::{Snort, VertexColor, VertexKind};
use cgt::short::partizan::games::toads_and_frogs::ToadsAndFrogs;
use cgt::short::partizan::partizan_game::PartizanGame;
use cgt::short::partizan::transposition_table::ParallelTranspositionTable;
use cgt::total::TotalWrapper;

// The peer allocates much, and is faster with this allocator than with the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn read<T: std::str::FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| format!("the peer cannot read `{text}`").into())
}

fn solve(position: impl PartizanGame) -> String {
    position.canonical_form(&ParallelTranspositionTable::new()).to_string()
}

fn count_domineering_values(rows: u8, columns: u8) -> Result<usize> {
    let table = ParallelTranspositionTable::new();
    let mut values = HashSet::new();
    for filled in 0..1 << (rows * columns) {
        let board: Domineering =
            Domineering::new(SmallBitGrid::from_number(columns, rows, filled)?);
        values.insert(TotalWrapper::new(board.canonical_form(&table)));
    }
    Ok(values.len())
}

fn grid(rows: usize, columns: usize) -> UndirectedGraph<VertexKind> {
    let cells = rows * columns;
    let across = (1..cells).filter(|cell| cell % columns > 0).map(|cell| (cell - 1, cell));
    let down = (columns..cells).map(|cell| (cell - columns, cell));
    let vertex = |index| VertexIndex { index };
    let edges: Vec<_> = across.chain(down).map(|(a, b)| (vertex(a), vertex(b))).collect();
    UndirectedGraph::from_edges(&edges, &vec![VertexKind::Single(VertexColor::Empty); cells])
}

fn sum(terms: &[&str]) -> Result<CanonicalForm> {
    terms.iter().map(|term| read::<CanonicalForm>(term)).sum()
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let answer = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["domineering", board] => solve(read::<Domineering>(board)?),
        ["amazons", board] => solve(read::<Amazons>(board)?),
        ["toads-and-frogs", strip] => solve(read::<ToadsAndFrogs>(&strip.to_uppercase())?),
        ["snort-grid", rows, columns] => solve(Snort::new(grid(read(rows)?, read(columns)?))),
        ["domineering-values", rows, columns] => {
            count_domineering_values(read(rows)?, read(columns)?)?.to_string()
        }
        ["dead-ending-classes", day] => misere::count_dead_ending_classes(read(day)?).to_string(),
        ["sum", ref terms @ ..] => sum(terms)?.to_string(),
        ["temperature-of-sum", ref terms @ ..] => sum(terms)?.temperature().to_string(),
        _ => return Err(format!("no such workload: {arguments:?}").into()),
    };
    println!("{answer}");
    Ok(())
}
