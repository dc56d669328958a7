//! Tests of `cgt-misere`. `docs/laws.md` says which theorem each one stands for.

mod adjoints;
mod outcomes;
mod plain;

use cgt_misere::{AugmentedForm, Game, Player};

fn form(text: &str) -> AugmentedForm {
    text.parse().unwrap()
}

/// Games with no finite form.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Endless {
    Natural(u64),
    /// `{0, 1, 2, ...|}`
    Omega,
    /// Either player can always count on.
    Counter(u64),
    /// Either player can always pass.
    Dud,
}

impl Game for Endless {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let options: Box<dyn Iterator<Item = Self>> = match (self, player) {
            (Endless::Counter(n), _) => Box::new([Endless::Counter(n + 1)].into_iter()),
            (Endless::Dud, _) => Box::new([Endless::Dud].into_iter()),
            (Endless::Natural(0), _) | (_, Player::Right) => Box::new([].into_iter()),
            (Endless::Natural(n), _) => Box::new([Endless::Natural(n - 1)].into_iter()),
            (Endless::Omega, _) => Box::new((0..).map(Endless::Natural)),
        };
        options
    }
}
