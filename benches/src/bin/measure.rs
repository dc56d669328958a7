//! Runs a command, and adds a last line to its output: its nanoseconds and its peak bytes.
//!
//! The peak that the system reports for a process is never below that of the one that started it.
//! So the starting is left to this program, which stays small.

use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

fn main() -> Result<()> {
    let mut arguments = std::env::args_os().skip(1);
    let mut command = Command::new(arguments.next().context("usage: measure PROGRAM ARGUMENTS")?);
    command.args(arguments);
    let started = Instant::now();
    let usage = command.spawn().with_context(|| format!("cannot start {command:?}"))?.wait4()?;
    let time = started.elapsed();
    ensure!(usage.status.success(), "{command:?} ended with {}", usage.status);
    println!("\n{} {}", time.as_nanos(), usage.rusage.maxrss);
    Ok(())
}
