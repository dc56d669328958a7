//! Times `ours` and the peer in turn as whole processes, checks that their answers agree, and
//! prints Markdown tables. `cargo xtask bench` builds the programs and runs this.

mod workloads;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use cgt_benches::{Run, sibling};
use cgt_short::Value;
use clap::Parser;

use workloads::Workload;

#[derive(Parser)]
struct Bench {
    /// The peer's driver
    #[arg(long)]
    peer: PathBuf,
    /// Leave out the long workloads, and end within a minute
    #[arg(long)]
    quick: bool,
    /// Run only the workloads with this in their name
    word: Option<String>,
}

fn ours(workload: &Workload, threads: usize) -> Result<Run> {
    Run::median(&sibling("ours")?, &workload.arguments, threads)
}

impl Bench {
    /// Prints the head of a table for those of `workloads` that are wanted, if any are.
    fn begin(&self, title: &str, columns: &[&str], mut workloads: Vec<Workload>) -> Vec<Workload> {
        workloads
            .retain(|workload| (workload.is_quick || !self.quick) && self.wants(&workload.name));
        if !workloads.is_empty() {
            println!(
                "\n| {title} | {} |\n|---|{}",
                columns.join(" | "),
                "--:|".repeat(columns.len())
            );
        }
        workloads
    }

    fn wants(&self, name: &str) -> bool {
        self.word.as_ref().is_none_or(|word| name.to_lowercase().contains(&word.to_lowercase()))
    }

    fn against_peer(&self, title: &str, workloads: Vec<Workload>) -> Result<()> {
        let mut logarithms = Vec::new();
        for workload in self.begin(title, &["Ours", "Memory", "Peer", "Memory", "Ratio"], workloads)
        {
            let ours = ours(&workload, 1)?;
            let peer = Run::median(&self.peer, &workload.arguments, 1)?;
            let agree = ours.answer.parse::<Value>()? == peer.answer.parse::<Value>()?;
            ensure!(
                agree,
                "{}: the answers differ:\n{}\n{}",
                workload.name,
                ours.answer,
                peer.answer
            );
            let ratio = ours.speed_against(&peer);
            println!("| {} | {} | {} | {ratio:.1} |", workload.name, ours.cells(), peer.cells());
            logarithms.push(ratio.ln());
        }
        if logarithms.len() > 1 {
            let mean = logarithms.iter().sum::<f64>() / logarithms.len() as f64;
            println!("| Geometric mean | | | | | {:.1} |", mean.exp());
        }
        Ok(())
    }

    fn on_two_threads(&self) -> Result<()> {
        let columns = ["One thread", "Memory", "Two threads", "Memory", "Ratio"];
        for workload in self.begin("In parallel", &columns, workloads::parallel()) {
            let (one, two) = (ours(&workload, 1)?, ours(&workload, 2)?);
            ensure!(one.answer == two.answer, "{}: the text depends on the threads", workload.name);
            println!(
                "| {} | {} | {} | {:.2} |",
                workload.name,
                one.cells(),
                two.cells(),
                two.speed_against(&one)
            );
        }
        Ok(())
    }

    fn start_up(&self) -> Result<()> {
        if self.wants("Start-up") {
            println!("\n| Start-up | Time | Memory |\n|---|--:|--:|");
            for arguments in [&["--version"][..], &["eval", "1+1"]] {
                println!(
                    "| `cgt {}` | {} |",
                    arguments.join(" "),
                    Run::median(&sibling("cgt")?, arguments, 1)?.cells()
                );
            }
        }
        Ok(())
    }
}

fn main() -> Result<()> {
    let bench = Bench::parse();
    bench.start_up()?;
    bench.against_peer("One thread", workloads::suite())?;
    bench.against_peer("Irregular boards", workloads::irregular())?;
    bench.against_peer("Misère play", workloads::misere())?;
    bench.on_two_threads()
}
