//! Games with many options of the form `x*k`, a number plus a nimber. These are simplified by
//! [the mex](super::nimbers), where comparing them in pairs would cost the cube of their number.

use cgt_core::arrange::Arrange;
use cgt_core::{Player, limits};
use cgt_dyadic::Dyadic;
use num_traits::ToPrimitive;

use super::nimbers::by_mex;
use super::simplify::Candidate;
use super::sizes::Sizes;
use super::{Engine, Options};
use crate::Value;
use crate::nim::least_missing;
use crate::nus::{Nus, count_or_stop};

/// A side with more options than this is searched for nimbers.
pub(super) const MANY: usize = 32;

/// `x*m`, if all options are `x` plus a nimber, and `m` is the least size that each side lacks.
#[cold]
pub(super) fn nimber_by_mex(sides: [&[Value]; 2]) -> Option<Value> {
    let base = sides[0].first()?.nus()?;
    let mex = |side: &[Value]| {
        let size = |option: &Value| {
            let nus =
                option.nus().filter(|nus| nus.upward().is_none() && nus.number == base.number)?;
            Some(nus.nimber.to_usize().unwrap_or(usize::MAX))
        };
        Some(least_missing(&side.iter().map(size).collect::<Option<Vec<_>>>()?))
    };
    let size = mex(sides[0])?;
    (mex(sides[1])? == size).then(|| Value::from_nus(base.with_nimber(size)))
}

impl Engine {
    /// Different nimbers are confused, so they are only compared with the other options.
    #[cold]
    pub(super) fn remove_dominated_of_many(&mut self, player: Player, options: &mut Options) {
        let numbers = options.iter().filter_map(|option| Some(&option.star_parts()?.number));
        let Some(best) = (if player == Player::Left { numbers.max() } else { numbers.min() })
        else {
            return self.remove_dominated_by_pairs(player, options);
        };
        let is_best = |option: &Value| option.star_parts().is_some_and(|nus| nus.number == *best);
        let mut stars: Vec<_> = options.iter().copied().filter(is_best).collect();
        stars.arrange_by(|a, b| a.structural_cmp(*b));
        stars.dedup();
        options.retain(|option| option.star_parts().is_none());
        self.remove_dominated_by_pairs(player, options);
        stars.retain(|&star| !options.iter().any(|&other| self.le_for(player, star, other)));
        options.retain(|other| !stars.iter().any(|&star| self.le_for(player, *other, star)));
        options.extend_from_slice(&stars);
    }

    /// The `k` for which `player` likes `number + *k` at least as well as `game`.
    #[cold]
    pub(super) fn nimbers_beyond(
        &mut self,
        player: Player,
        number: &'static Dyadic,
        game: &mut Candidate,
    ) -> Sizes {
        if let Some((_, known)) = game.nimbers.iter().find(|(known, _)| *known == number) {
            return known[player].clone();
        }
        let base = Value::from(number.clone());
        let unrefuted = Player::BOTH.map(|p| !&self.nimbers_dominated(p, base, game.sides[p]));
        let sets = Player::BOTH.map(|p| by_mex(&unrefuted[p], &unrefuted[-p]));
        game.nimbers.push((number, sets.clone()));
        sets[player].clone()
    }

    /// The least option of `star` that `player` likes at least as well as `game`.
    #[cold]
    pub(super) fn nimber_beyond(
        &mut self,
        player: Player,
        star: &'static Nus,
        game: &mut Candidate,
    ) -> Option<Value> {
        let sizes = self.nimbers_beyond(player, &star.number, game);
        let size = sizes.least().filter(|&size| *size < star.nimber)?;
        Some(Value::from_nus(star.with_nimber(size.clone())))
    }

    /// Adds the options of `star`, through which an option of `player` in `game` is reversed. Those
    /// that one of `firm` dominates, or that reverse through another of them, are left out.
    #[cold]
    pub(super) fn push_options_of_nimber(
        &mut self,
        player: Player,
        star: &'static Nus,
        game: &mut Candidate,
        firm: &[Value],
        options: &mut Options,
    ) {
        let reversing = self.nimbers_beyond(-player, &star.number, game);
        let end = reversing.least().map(|size| size + 1u8).filter(|end| *end < star.nimber);
        let dominated = self.nimbers_dominated(player, star.without_nimber(), firm);
        let sizes = Sizes::below(end.unwrap_or_else(|| star.nimber.clone())).without(&dominated);
        limits::check_positions(count_or_stop(&sizes.count()));
        options.extend(sizes.members().map(|size| Value::from_nus(star.with_nimber(size))));
    }
}
