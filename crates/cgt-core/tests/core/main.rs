//! Tests of `cgt-core`, through its public interface.

mod arrange;
mod compounds;
mod forms;
mod hash;
mod lazy;
mod limits;
mod saved;

use cgt_core::{Form, Game, Player};

fn form(text: &str) -> Form {
    text.parse().unwrap()
}

/// Games with no finite form.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Endless {
    Natural(u64),
    /// `{0, 1, 2, ...|}`
    Omega,
    /// Left can always count on.
    Counter(u64),
    On,
}

impl Game for Endless {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let options: Box<dyn Iterator<Item = Self>> = match *self {
            _ if player == Player::Right => Box::new(std::iter::empty()),
            Endless::Natural(n) => Box::new(n.checked_sub(1).map(Endless::Natural).into_iter()),
            Endless::Omega => Box::new((0..).map(Endless::Natural)),
            Endless::Counter(n) => Box::new(std::iter::once(Endless::Counter(n + 1))),
            Endless::On => Box::new(std::iter::once(Endless::On)),
        };
        options
    }
}
