//! The definitions, written with no thought of speed, to check the library against.

use cgt_core::{ShortGame, Sum};
use cgt_misere::{AugmentedForm, Outcome};

/// Plays out every position.
pub(crate) fn outcome(game: &impl ShortGame) -> Outcome {
    game.fold(|position, options: [&[Outcome]; 2]| {
        Outcome::from_wins_first(|p| {
            position.is_end_like(p) || options[p].iter().any(|next| !next.wins_first(-p))
        })
    })
}

pub(crate) fn outcome_of_sum(g: AugmentedForm, x: impl Into<AugmentedForm>) -> Outcome {
    outcome(&Sum(g, x.into()))
}
