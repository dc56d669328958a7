//! An erased position as a [`Game`], for forms, graphs, misère play and proofs.

use std::iter::from_fn;

use cgt_core::{Candidate, Description, Game, KnownValue, Outcome, Player, Result, Signed};

use super::Position;

#[deny(clippy::missing_trait_methods, reason = "a wrapper decides on every hint")]
impl Game for Position {
    fn moves(&self, player: Player) -> impl Iterator<Item = Position> {
        from_fn(self.0.moves(player))
    }

    fn parts(&self) -> impl Iterator<Item = Position> {
        from_fn(self.0.parts())
    }

    fn normal_play_parts(&self) -> impl Iterator<Item = Position> {
        from_fn(self.0.normal_play_parts())
    }

    fn representative(&self) -> Signed<Position> {
        self.0.representative()
    }

    fn moves_to_nim_value(&self, nim_value: u64) -> Option<Vec<Position>> {
        Some(from_fn(self.0.moves_to_nim_value(nim_value)?).collect())
    }

    fn has_tombstone(&self, player: Player) -> bool {
        self.0.has_tombstone(player)
    }

    fn is_impartial(&self) -> bool {
        self.0.is_impartial()
    }

    fn known_strides(&self) -> Option<[usize; 2]> {
        self.0.known_strides()
    }

    fn computed_value(&self) -> Option<Result<KnownValue>> {
        self.0.computed_value()
    }

    fn known_outcome(&self) -> Option<Outcome> {
        self.0.known_outcome()
    }

    fn known_misere_outcome(&self) -> Option<Outcome> {
        self.0.known_misere_outcome()
    }

    fn nim_heaps(&self) -> Option<Vec<u64>> {
        self.0.nim_heaps()
    }

    fn description(&self) -> Option<Description> {
        self.0.description()
    }

    fn is_end(&self, player: Player) -> bool {
        self.moves(player).next().is_none()
    }

    fn is_end_like(&self, player: Player) -> bool {
        self.has_tombstone(player) || self.is_end(player)
    }

    // Only the search reads the remaining hints, and it reads them from the ruleset's own type: see
    // `Position::value` and `Position::term`. Erased copies would be compiled and never called.

    fn normal_play_moves(&self, player: Player) -> impl Iterator<Item = Position> {
        self.moves(player)
    }

    fn known_value(&self) -> Option<KnownValue> {
        None
    }

    fn as_ordinal_sum(&self) -> Option<(KnownValue, Position)> {
        None
    }

    fn sure_winner(&self, _: Player) -> Option<Player> {
        None
    }

    fn candidates(&self, _: Player, _: &mut Vec<Candidate>) -> bool {
        false
    }

    fn after(&self, _: Player, _: u64) -> Option<Self> {
        None
    }

    fn move_key(&self, _: &Self) -> Option<u64> {
        None
    }

    fn pays_to_split(&self) -> Option<bool> {
        None
    }

    fn estimate(&self, _: Player) -> Option<f32> {
        None
    }

    fn sure_lead(&self, _: Player, _: Player) -> Option<i32> {
        None
    }
}
