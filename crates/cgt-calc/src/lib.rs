#![doc = include_str!("../README.md")]

mod calculator;
mod draw;
mod evaluate;
mod family;
pub mod help;
pub mod host;
mod play;
mod prove;
mod settings;

pub use calculator::{Calculator, Expression, Reply};
pub use cgt_core::{Error, ErrorKind};
pub use cgt_core::{LimitReached, Limits};
pub use cgt_draw::{BigRational, Format};
pub use cgt_functions::{Area, Disk, Files, Function, Lines, MAX_TEXT_BYTES, Type, areas};
pub use cgt_games::{Analysis, AnyGame, Player};
pub use cgt_notation::{Source, Span, Spelling};
pub use cgt_proof::{Convention, Match, NamedMove};
pub use family::{Family, Member};
pub use settings::Settings;
