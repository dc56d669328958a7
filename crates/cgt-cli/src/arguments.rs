//! The command line.

use std::ffi::{OsStr, OsString};
use std::num::{NonZeroU16, NonZeroU64, NonZeroU128};
use std::path::PathBuf;
use std::time::Duration;

use cgt_calc::Settings;
use cgt_core::Player;
use cgt_core::limits::DEFAULT_POSITIONS;
use cgt_draw::Format;
use cgt_notation::Spelling;
use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, CommandFactory, Parser, Subcommand, ValueHint};

use crate::shard::Shard;

/// A calculator for combinatorial games: short, loopy and misère.
///
/// With no command it opens a prompt, where `help` lists the notation and the functions.
#[derive(Parser)]
#[command(name = "cgt", version, disable_help_subcommand = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
#[command(defer = true)]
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
    /// Print the members of a list that meet a condition, using all cores
    Search(Query),
    /// Draw a game, a position, thermographs, a Hasse diagram, or a list of boards or of numbers
    Draw {
        /// Such as 'thermograph({4|3||0})' or 'hasse(born_by(2))'
        #[arg(value_name = "EXPR", value_parser = expression)]
        expression: String,
        /// The picture, whose name ends in .svg, .dot or .tex
        #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
        #[arg(value_parser = PathBufValueParser::new().try_map(picture_file))]
        output: (PathBuf, Format),
        /// Draw it at this many times its size, such as 0.5
        #[arg(long, value_name = "FACTOR", default_value = "1")]
        scale: f64,
    },
    /// Play a game against the computer, which plays perfectly
    Play(Contest),
    /// Write a proof of a claim, for Lean 4 to check
    Prove {
        /// Such as 'domineering(3, 4) == -3/2', 'outcome(^*) == N', 'misere_outcome(*) == P' or
        /// 'witness(* + *, 0, full)'
        #[arg(value_parser = expression)]
        claim: String,
        /// The proof, such as Claim.lean
        #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
        output: PathBuf,
    },
    /// Print the script that completes commands and flags in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Describe a command or a function
    Help {
        /// Such as search or cool
        name: Option<String>,
    },
}

#[derive(Args)]
pub(crate) struct Contest {
    /// Such as 'domineering(3, 4) + *' or 'over - 1/2'. With --misere, whoever cannot move wins
    #[arg(value_name = "EXPR", value_parser = expression)]
    pub expression: String,
    /// The player that you are
    #[arg(long, default_value = "left", ignore_case = true, value_parser = player())]
    pub side: Player,
    /// Let the computer move first
    #[arg(long)]
    pub second: bool,
}

#[derive(Args)]
pub(crate) struct Query {
    /// A list, such as 'boards(4, 4)', '1..100' or 'lines("-")'
    #[arg(value_parser = expression)]
    pub family: String,
    /// Print only the members x for which this is true
    #[arg(long = "where", value_name = "EXPR", value_parser = expression)]
    pub condition: Option<String>,
    /// Print this after each member x, and a tab. Give it several times for a column each
    #[arg(long = "show", value_name = "EXPR", value_parser = expression)]
    pub shown: Vec<String>,
    /// Print only the members for which this number is greatest, at the end and with it as a column
    #[arg(long = "max", value_name = "EXPR", value_parser = expression)]
    pub score: Option<String>,
    /// Print only the first member for each result of --show, or without that each x once
    #[arg(long)]
    pub unique: bool,
    /// Run this script first, for its definitions
    #[arg(long = "script", value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub scripts: Vec<PathBuf>,
    /// Stop when so many have been printed
    #[arg(long, value_name = "N", overrides_with = "first")]
    pub first: Option<NonZeroU64>,
    /// Search only the I-th of N parts, counting from 1
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    pub shard: Shard,
    /// Start at the member with this number, to go on with a search that was stopped
    #[arg(long, value_name = "N", default_value = "1", overrides_with = "from")]
    pub from: NonZeroU128,
}

#[derive(Args)]
#[command(next_help_heading = "Options for any command")]
pub(crate) struct Options {
    /// How results are spelt. csv is text in cells for a spreadsheet
    #[arg(long, global = true, default_value = "text", value_parser = output())]
    pub format: Output,
    /// Print games as the forms that they are, and not as their values in normal play
    #[arg(long, global = true)]
    pub misere: bool,
    /// Print each position with a single bar and braces of its own, as in {{4|3}|0}
    #[arg(long, global = true)]
    pub single_bars: bool,
    /// Print each result and each failure as one line of JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// Go on after a statement, or a member of a search, fails
    #[arg(long, global = true)]
    pub keep_going: bool,
    /// How many threads work [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZeroU16>,
    /// Stop a statement that takes longer
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Stop a statement when the process holds more, such as 512M or 4G [default: 3/4 of what the
    /// machine or the cgroup has free, and less under ulimit]
    #[arg(long, global = true, value_name = "SIZE", value_parser = bytes)]
    pub max_memory: Option<u64>,
    /// Build no form or graph with more positions
    #[arg(long, global = true, value_name = "N", default_value_t = DEFAULT_POSITIONS)]
    pub max_positions: usize,
}

impl Arguments {
    /// Reads the command line, or exits with status 2.
    pub(crate) fn from_environment() -> Arguments {
        let mut arguments: Vec<OsString> = Vec::new();
        for argument in std::env::args_os() {
            // A value such as `-1` or `--v` must not be taken for a flag. Flags can then stand
            // anywhere, and a misspelt one is still wrong usage.
            match (argument.to_str().filter(|text| is_value_with_minus(text)), arguments.last_mut())
            {
                (Some(value), Some(flag)) if takes_value(flag) => flag.push(format!("={value}")),
                // `expression` takes the space off again.
                (Some(value), _) => arguments.push(format!(" {value}").into()),
                (None, _) => arguments.push(argument),
            }
        }
        let arguments = Arguments::parse_from(arguments);
        if arguments.options.json && arguments.options.format.is_csv {
            let message = "--json and --format csv cannot be used together";
            Arguments::command().error(clap::error::ErrorKind::ArgumentConflict, message).exit();
        }
        arguments
    }
}

/// Whether `text` is a flag that is followed by its value.
fn takes_value(text: &OsStr) -> bool {
    let is_named = |flag: &Arg| {
        flag.get_long().is_some_and(|name| *text == *format!("--{name}"))
            || flag.get_short().is_some_and(|letter| *text == *format!("-{letter}"))
    };
    let mut cgt = Arguments::command();
    cgt.build();
    let mut flags = cgt.get_subcommands().chain([&cgt]).flat_map(clap::Command::get_arguments);
    flags.any(|flag| is_named(flag) && flag.get_action().takes_values())
}

fn is_value_with_minus(text: &str) -> bool {
    let name = text.strip_prefix("--").and_then(|rest| rest.split('=').next());
    let is_word = |name: &str| {
        name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphabetic() || c == '-')
    };
    let is_long_flag =
        name.is_some_and(|name| name == "max" || name.len() > "dud".len() && is_word(name));
    text.starts_with('-') && !is_long_flag && !["-", "--", "-h", "-V", "-o"].contains(&text)
}

fn expression(text: &str) -> Result<String, std::convert::Infallible> {
    Ok(text.strip_prefix(' ').filter(|rest| rest.starts_with('-')).unwrap_or(text).to_owned())
}

fn player() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(["left", "right"])
        .try_map(|name| name.to_lowercase().parse::<Player>())
}

fn picture_file(file: PathBuf) -> Result<(PathBuf, Format), &'static str> {
    let format =
        Format::from_path(&file).ok_or("expected a name that ends in .svg, .dot or .tex")?;
    Ok((file, format))
}

/// What `--format` says.
#[derive(Clone, Copy)]
pub(crate) struct Output {
    pub spelling: Spelling,
    pub is_csv: bool,
}

/// The values of `set format`, which `--format` takes too.
fn output() -> impl TypedValueParser<Value = Output> {
    PossibleValuesParser::new(Settings::SPELLINGS.iter().map(|pair| pair.0).chain(["csv"])).map(
        |name| Output {
            spelling: Settings::SPELLINGS
                .into_iter()
                .find(|pair| pair.0 == name)
                .unwrap_or_default()
                .1,
            is_csv: name == "csv",
        },
    )
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number of seconds")
}

fn bytes(text: &str) -> Result<u64, &'static str> {
    let size = parse_size::Config::new().with_binary().parse_size(text).ok();
    size.filter(|&size| size > 0).ok_or("expected a size such as 512M or 4G")
}
