//! Playing a position beside 32 integers of each sign at once. In the large positions of a ruleset
//! these often see a difference that no game of day 2 is long enough to see.

use cgt_core::Player;

/// For each owner of the integer, and each player: bit `n` is set if that player, going first, wins
/// the position beside `n` free moves of the owner.
#[derive(Clone, Copy, Default)]
pub(super) struct Ladders([[u32; 2]; 2]);

impl Ladders {
    pub(super) fn new(
        of_options: [impl Iterator<Item = Ladders> + Clone; 2],
        is_end_like: [bool; 2],
    ) -> Ladders {
        Ladders(Player::BOTH.map(|owner| {
            let mut wins = Player::BOTH.map(|player| {
                let with_no_move = if player == owner { 1 } else { u32::MAX };
                let at_an_end = with_no_move * u32::from(is_end_like[player]);
                let options = of_options[player].clone();
                options.fold(at_an_end, |wins, option| wins | !option.0[owner][-player])
            });
            wins[owner] |= !wins[-owner] << 1;
            wins
        }))
    }

    /// `false` proves that the game is not at least `other`, in a universe that holds 1.
    #[inline]
    pub(super) fn allow_at_least(self, other: Ladders) -> bool {
        let faults =
            |[left, right]: [u32; 2], other: [u32; 2]| other[0] & !left | right & !other[1];
        faults(self.0[0], other.0[0]) | faults(self.0[1], other.0[1]) == 0
    }
}
