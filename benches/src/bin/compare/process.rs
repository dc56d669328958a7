//! Times a whole process.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

const MOST_RUNS: usize = 25;
const ENOUGH_TIME: Duration = Duration::from_secs(2);

pub(crate) struct Run {
    pub answer: String,
    pub time: Duration,
    pub peak_bytes: u64,
}

impl Run {
    /// The fastest run of `command`. A short one is repeated, by the same rule for every program.
    pub(crate) fn fastest(command: &mut Command) -> Result<Run> {
        let started = Instant::now();
        let mut fastest = Run::once(command)?;
        for _ in (1..MOST_RUNS).take_while(|_| started.elapsed() < ENOUGH_TIME) {
            fastest = std::cmp::min_by_key(fastest, Run::once(command)?, |run| run.time);
        }
        Ok(fastest)
    }

    fn once(command: &mut Command) -> Result<Run> {
        let started = Instant::now();
        let mut child = command
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {command:?}"))?;
        let mut answer = String::new();
        child.stdout.take().context("no output")?.read_to_string(&mut answer)?;
        let usage = child.wait4()?;
        let time = started.elapsed();
        ensure!(usage.status.success(), "{command:?} failed");
        Ok(Run { answer, time, peak_bytes: usage.rusage.maxrss })
    }

    /// How many times as fast as `other` this run was.
    pub(crate) fn speed_against(&self, other: &Run) -> f64 {
        other.time.div_duration_f64(self.time)
    }

    /// Two cells of a table.
    pub(crate) fn cells(&self) -> String {
        format!("{:.4} s | {} MiB", self.time.as_secs_f64(), self.peak_bytes.div_ceil(1 << 20))
    }
}
