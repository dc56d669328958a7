//! The command line.

use std::ffi::OsString;
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::time::Duration;

use cgt_calc::{Error, ErrorKind};
use cgt_core::Limits;
use cgt_core::limits::DEFAULT_POSITIONS;
use clap::{Args, Parser, Subcommand};

/// A calculator for combinatorial games: short, loopy and misère.
#[derive(Parser)]
#[command(name = "cgt", version)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print the result of each expression
    Eval {
        /// Such as '{2|0} + ^*' or 'domineering(4, 4)'
        #[arg(required = true, value_name = "EXPR", value_parser = expression)]
        expressions: Vec<String>,
    },
    /// Run a script, with one statement a line
    Run {
        /// The script, or - for standard input
        file: PathBuf,
    },
}

#[derive(Args)]
pub(crate) struct Options {
    /// Print each result and each failure as one line of JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// Go on after a statement fails
    #[arg(long, global = true)]
    pub keep_going: bool,
    /// How many threads solve a position [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroU16>,
    /// Stop a statement that takes longer
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Stop a statement when the process holds more, such as 512M or 4G [default: 3/4 of what is
    /// available]
    #[arg(long, global = true, value_name = "SIZE", value_parser = bytes)]
    max_memory: Option<u64>,
    /// Build no form or graph with more positions
    #[arg(long, global = true, value_name = "N", default_value_t = DEFAULT_POSITIONS)]
    max_positions: usize,
}

impl Arguments {
    /// Reads the command line, or exits with status 2.
    pub(crate) fn from_environment() -> Arguments {
        Arguments::parse_from(std::env::args_os().map(shield_minus))
    }
}

/// Puts a space before an expression such as `-1` or `--v`, so that it is not taken for a flag.
/// Flags can then stand anywhere, and a misspelt one is still wrong usage.
fn shield_minus(argument: OsString) -> OsString {
    let Some(text) = argument.to_str().filter(|text| text.starts_with('-')) else {
        return argument;
    };
    let name = text.strip_prefix("--").and_then(|rest| rest.split('=').next());
    let is_word = |name: &str| {
        name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphabetic() || c == '-')
    };
    let is_long_flag = name.is_some_and(|name| name.len() > "dud".len() && is_word(name));
    if is_long_flag || ["-", "--", "-h", "-V", "-o"].contains(&text) {
        argument
    } else {
        format!(" {text}").into()
    }
}

fn expression(text: &str) -> Result<String, std::convert::Infallible> {
    Ok(text.strip_prefix(' ').filter(|rest| rest.starts_with('-')).unwrap_or(text).to_owned())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number of seconds")
}

fn bytes(text: &str) -> Result<u64, &'static str> {
    let size = parse_size::Config::new().with_binary().parse_size(text).ok();
    size.filter(|&size| size > 0).ok_or("expected a size such as 512M or 4G")
}

impl Options {
    /// The limits of each statement.
    pub(crate) fn limits(&self) -> Limits {
        let mut limits = Limits::new().with_positions(self.max_positions);
        if let Some(time) = self.timeout {
            limits = limits.with_time(time);
        }
        match self.max_memory.or_else(|| available_memory().map(|bytes| bytes / 4 * 3)) {
            Some(bytes) => limits.with_memory(bytes),
            None => limits,
        }
    }

    pub(crate) fn start_threads(&self) -> Result<(), Error> {
        let Some(count) = self.threads else { return Ok(()) };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(count.get().into());
        pool.build_global().map_err(|error| {
            Error::new(ErrorKind::Limit, format!("cannot start {count} threads: {error}"))
        })
    }
}

/// What the machine has free, or what a container allows if that is less.
fn available_memory() -> Option<u64> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    let allowed = system
        .cgroup_limits()
        .map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    Some(system.available_memory().min(allowed)).filter(|&bytes| bytes > 0)
}
