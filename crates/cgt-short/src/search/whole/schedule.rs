//! When a position is searched whole in normal play, and when by its parts. Nothing here can change an
//! answer.
//!
//! A ruleset may say. Else lines of play are followed at random, and if no position on them falls apart,
//! there is nothing to gain from looking for parts.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use cgt_core::Player;

use super::{Convention, Halt, Search, Turn, tuning};

impl Search<'_> {
    /// Whether `mover` wins the first term alone, which has these `pieces`, unless that is better found
    /// from its parts.
    pub(in super::super) fn wins_if_best_whole(
        &mut self,
        pieces: Range<usize>,
        mover: Player,
    ) -> Result<Option<bool>, Halt> {
        let own = if self.terms[0].is_negated { -mover } else { mover };
        let turn = Turn { slot: 0, mover: own, convention: Convention::Normal };
        if let Some(winner) = self.rules[0].sure_winner(turn) {
            return Ok(Some(winner == own));
        }
        let Some(main) = self.main_piece(pieces) else { return Ok(None) };
        match self.rules[0].pays_to_split(main) {
            // The position as it was given may be far larger than the piece that stands for it.
            Some(false) if self.rules[0].pays_to_split(0) != Some(true) => {
                return self.wins_whole(mover, Convention::Normal).map(Some);
            }
            Some(_) => return Ok(None),
            None => {}
        }
        let has_split = &self.terms[0].source.shared().has_split;
        let mut steps = tuning::FIRST_STEPS_WHOLE;
        while !has_split.load(Relaxed) {
            if self.line_falls_apart(turn, steps) {
                has_split.store(true, Relaxed);
            } else if let Some(wins) =
                self.attempt(steps, &mut |search| search.wins_whole(mover, Convention::Normal))?
            {
                return Ok(Some(wins));
            }
            steps = steps.saturating_mul(8);
        }
        Ok(None)
    }

    /// The slot of the piece that has all the moves but a few.
    fn main_piece(&mut self, pieces: Range<usize>) -> Option<usize> {
        let slots = self.pieces[pieces].iter().map(|piece| piece.slot);
        if slots.len() == 1 || slots.len() > tuning::FEW_MOVES_BESIDE {
            return slots.clone().next().filter(|_| slots.len() == 1);
        }
        let rules = &mut self.rules[0];
        let mut count = |slot| Player::BOTH.map(|player| rules.count_options(slot, player));
        let sizes: Vec<(usize, usize)> =
            slots.map(|slot| (count(slot).iter().sum(), slot)).collect();
        let &(most, slot) = sizes.iter().max()?;
        let all: usize = sizes.iter().map(|size| size.0).sum();
        (all - most <= tuning::FEW_MOVES_BESIDE).then_some(slot)
    }

    /// Whether a position falls apart on the line of play that `seed` picks.
    fn line_falls_apart(&mut self, mut turn: Turn, mut seed: u64) -> bool {
        let rules = &mut self.rules[0];
        let height = rules.height();
        let mut falls_apart = false;
        for _ in 0..tuning::LONGEST_TRIAL_LINE {
            let first = rules.height();
            rules.push_moves(turn);
            let options = first..rules.height();
            falls_apart = !options.is_empty() && rules.falls_apart(turn.slot);
            if falls_apart || options.is_empty() {
                break;
            }
            seed = seed.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
            let slot = first + usize::try_from(seed >> 40).unwrap_or(0) % options.len();
            turn = Turn { slot, mover: -turn.mover, ..turn };
        }
        rules.truncate(height);
        falls_apart
    }
}
