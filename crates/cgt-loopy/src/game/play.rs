//! Outcomes, values and order.

use std::cmp::Ordering;

use cgt_core::Player;

use super::Place;
use crate::strategy::Lengths;
use crate::{LoopyGame, LoopyOutcome, LoopyValue, Verdict};

impl Place {
    fn lengths(&self) -> &Lengths {
        self.shared.lengths.get_or_init(|| Lengths::new(self.graph()))
    }
}

impl LoopyGame {
    /// The outcome class. The first question about a graph takes linear time, and later ones O(1).
    pub fn outcome(&self) -> LoopyOutcome {
        self.place().lengths().outcome(self.place().index)
    }

    /// What `player` gets by going first.
    pub fn outcome_for(&self, player: Player) -> Verdict {
        self.outcome().verdict(player)
    }

    /// The move that wins soonest, or else one that holds the draw, or else the one that loses
    /// latest. See [`Strategy`](crate::Strategy) for games of other types.
    pub fn best_move(&self, player: Player) -> Option<LoopyGame> {
        let place = self.place();
        Some(place.game_at(place.lengths().best_move(place.graph(), place.index, player)?))
    }

    /// The onside and the offside. For a hereditary stopper, both are its simplest form.
    pub fn value(&self) -> LoopyValue {
        LoopyValue::of_graph(&self.place().own_graph(), 0, &[])
    }

    /// The order of games, stoppers or not. `None` means that the two are confused.
    pub fn compare(&self, other: &LoopyGame) -> Option<Ordering> {
        self.value().partial_cmp(&other.value())
    }
}
