//! Runs one workload on our crates, and prints its answer. `peer/` takes the same arguments.

use anyhow::{Context, Result, bail};
use cgt_core::Game;
use cgt_misere::{Modulo, StandardUniverse};
use cgt_rulesets::{Amazons, Domineering, Graph, Snort, ToadsAndFrogs};
use cgt_short::{Solver, Value};
use rustc_hash::FxHashSet;

/// The number of threads is that of `RAYON_NUM_THREADS`.
fn solve<G: Game + Send + Sync>(position: &G) -> Result<String> {
    Ok(Solver::new().par_value(position)?.to_string())
}

fn count_domineering_values(rows: usize, columns: usize) -> Result<usize> {
    let solver = Solver::new();
    let mut values = FxHashSet::default();
    for filled in 0..1u64 << (rows * columns) {
        let board = Domineering::from_bits(rows, columns, filled).context("too many cells")?;
        values.insert(solver.value(&board)?);
    }
    Ok(values.len())
}

fn sum(terms: &[&str]) -> Result<Value> {
    terms.iter().map(|term| Ok(term.parse::<Value>()?)).sum()
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let answer = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["domineering", board] => solve(&board.parse::<Domineering>()?)?,
        ["amazons", board] => solve(&board.parse::<Amazons>()?)?,
        ["toads-and-frogs", strip] => solve(&strip.parse::<ToadsAndFrogs>()?)?,
        ["snort-grid", rows, columns] => {
            solve(&Snort::new(&Graph::grid(rows.parse()?, columns.parse()?)?))?
        }
        ["domineering-values", rows, columns] => {
            count_domineering_values(rows.parse()?, columns.parse()?)?.to_string()
        }
        ["dead-ending-classes", day] => Modulo::new(StandardUniverse::DeadEnding)
            .born_by(day.parse()?)?
            .members()
            .len()
            .to_string(),
        ["sum", ref terms @ ..] => sum(terms)?.to_string(),
        ["temperature-of-sum", ref terms @ ..] => sum(terms)?.temperature().to_string(),
        _ => bail!("no such workload: {arguments:?}"),
    };
    println!("{answer}");
    Ok(())
}
