//! Tests of `cgt-rulesets`, through its public interface.

mod boards;
mod descriptions;
mod erased;
mod graphs;
mod heaps;
mod hints;
mod knowledge;
mod laws;
mod layouts;
mod loopy;
mod more_games;
mod move_names;
mod plain_boards;
mod reductions;
mod registry;
mod search;
mod strips;
mod subtraction;
mod text;

use std::fmt::Debug;
use std::str::FromStr;

use cgt_short::Value;

fn read<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

fn value(position: &impl erased::Erasable) -> Value {
    Value::from_game(&erased::erased(position)).unwrap()
}
