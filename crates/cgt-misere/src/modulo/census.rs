//! The classes of the members of a universe that are born by a given day.
//!
//! Call the members born before that day the *pool*. The *profile* of a game holds, for each
//! player, whether it is strong, and the members of the pool that it can
//! [answer](Modulo::has_answer) as moves of that player. A move is unanswered exactly if a downlink
//! exists, which is a matter of outcomes, so equal games have one profile. Conversely, among games
//! whose options are in the pool, the profiles decide both provisos and both maintenances. So
//! classes are found by hashing, and compared by inclusion of bits.

use std::cmp::Ordering;

use cgt_core::Player::{Left, Right};
use cgt_core::arrange::Arrange;
use cgt_core::{Form, LimitReached, Player, limits};
use itertools::iproduct;
use rustc_hash::FxHashSet;

use super::order::ordering;
use super::p_free::free_moves;
use super::{DynModulo, Modulo, Options, sides_for};
use crate::enumerate::{Mask, antichains, mask_of, subset};
use crate::graph::Id;
use crate::{Universe, forms_born_by};

/// Every subset of the pool is a possible end, and pairs of antichains are many more.
const LARGEST_POOL: usize = 20;
const MOST_CANDIDATES: u64 = 1 << 32;
/// The last day of a census of P-free forms. The next day would have a pool of 829 options.
const LAST_P_FREE_DAY: usize = 6;
/// The bit of a profile, above those of the pool, that tells of strength.
const STRONG: Mask = 1 << (Mask::BITS - 1);

type Profile = [Mask; 2];

/// One member for each class of the games of a universe that are born by some day, with their
/// order. It is made by [`Modulo::born_by`] and [`PFree::born_by`](crate::PFree::born_by).
#[derive(Clone, Debug)]
pub struct Census {
    members: Vec<Form>,
    profiles: Vec<Profile>,
}

impl Census {
    /// The first of each class among `known`, and then among `candidates`, whose options are `forms`.
    fn new(
        known: Vec<(Form, Profile)>,
        forms: &[Form],
        pool: &[PoolMember],
        candidates: impl Iterator<Item = [Side; 2]>,
    ) -> Census {
        let mut seen = FxHashSet::default();
        let (mut members, mut profiles): (Vec<_>, Vec<_>) =
            known.into_iter().filter(|&(_, profile)| seen.insert(profile)).unzip();
        let replies: Vec<_> = pool.iter().filter(|member| member.parents != [0; 2]).collect();
        for sides in candidates {
            limits::checkpoint();
            let profile = profile(sides, &replies);
            if seen.insert(profile) {
                let options = |player: Player| subset(forms, sides[player].options);
                members.push(Form::of_sets(options(Left), options(Right)));
                profiles.push(profile);
            }
        }
        Census { members, profiles }
    }

    /// The members, earliest first. Each is one of the earliest of its class.
    ///
    /// ```
    /// use cgt_misere::{Form, Modulo, StandardUniverse};
    ///
    /// let census = Modulo::new(StandardUniverse::Dicot).born_by(1)?;
    /// assert_eq!(census.members(), [Form::ZERO, Form::star()]);
    /// assert_eq!(census.compare(0, 1), None);
    /// # Ok::<(), cgt_misere::LimitReached>(())
    /// ```
    pub fn members(&self) -> &[Form] {
        &self.members
    }

    /// The order of the members at these two places, in constant time.
    ///
    /// # Panics
    /// If a place is not in [`members`](Self::members).
    #[inline]
    pub fn compare(&self, first: usize, second: usize) -> Option<Ordering> {
        let is_at_least = |g: Profile, h: Profile| h[Left] & !g[Left] | g[Right] & !h[Right] == 0;
        let (g, h) = (self.profiles[first], self.profiles[second]);
        ordering(is_at_least(g, h), is_at_least(h, g))
    }
}

/// A member of the pool. Each array has a mask over the pool for each player.
#[derive(Clone, Copy)]
struct PoolMember {
    options: [Mask; 2],
    /// The members that are no better than this one for the player.
    no_better: [Mask; 2],
    /// The members in which the player can move to this one.
    parents: [Mask; 2],
    profile: Profile,
}

/// One player's options in a candidate, with the part of the profile that they alone give.
#[derive(Clone, Copy)]
struct Side {
    options: Mask,
    profile: Mask,
}

impl<U: Universe> Modulo<U> {
    /// The classes of the members of the universe that are born by `day`.
    ///
    /// # Errors
    /// [`LimitReached::TooLarge`], at once, if more than 20 members are born before `day`, or they
    /// have more than 2^16 antichains. Every universe can be listed to day 2 and none to day 4. The
    /// dicots can be listed to day 3. Also if another limit is reached.
    ///
    /// # Example
    /// ```
    /// use cgt_misere::{Modulo, StandardUniverse};
    ///
    /// assert_eq!(Modulo::new(StandardUniverse::Dicot).born_by(3)?.members().len(), 1268);
    /// # Ok::<(), cgt_misere::LimitReached>(())
    /// ```
    pub fn born_by(&mut self, day: usize) -> Result<Census, LimitReached> {
        self.bounded(|this| this.ask([], |modulo, []| modulo.census(day)))?
    }
}

impl DynModulo<'_> {
    fn census(&mut self, day: usize) -> Result<Census, LimitReached> {
        let mut forms = day.checked_sub(1).map_or(Ok(Vec::new()), forms_born_by)?;
        forms.retain(|&form| {
            let id = self.id(form.into());
            self.summary(id).is_member
        });
        if forms.len() > LARGEST_POOL {
            return Err(LimitReached::TooLarge);
        }
        let ids: Vec<_> = forms.iter().map(|&form| self.id(form.into())).collect();
        let pool: Vec<_> = ids.iter().map(|&id| self.describe(id, &ids)).collect();
        let pairs = self.pairs_of_antichains(&ids, &pool)?;
        let ends = self.ends(&ids, &pool);
        let known = forms.iter().zip(&pool).map(|(&form, member)| (form, member.profile));
        Ok(Census::new(known.collect(), &forms, &pool, ends.into_iter().chain(pairs)))
    }

    /// Every end equals an integer here, and options may be replaced by equal ones. So the pool need
    /// only hold one member of each class.
    pub(super) fn p_free_census(&mut self, day: usize) -> Result<Census, LimitReached> {
        if day > LAST_P_FREE_DAY {
            return Err(LimitReached::TooLarge);
        }
        let forms = match day.checked_sub(1) {
            Some(day_before) => self.p_free_census(day_before)?.members,
            None => Vec::new(),
        };
        let ids: Vec<_> = forms.iter().map(|&form| self.id(form.into())).collect();
        let pool: Vec<_> = ids.iter().map(|&id| self.describe(id, &ids)).collect();
        let mut known: Vec<_> = forms.iter().zip(&pool).map(|(&g, x)| (g, x.profile)).collect();
        for integer in [Right, Left].map(|owner| free_moves(owner, day)) {
            let id = self.id(integer.into());
            known.push((integer, self.describe(id, &ids).profile));
        }
        let pairs = self.pairs_of_antichains(&ids, &pool)?;
        let not_p = pairs.filter(|[left, right]| (left.profile | right.profile) & STRONG != 0);
        Ok(Census::new(known, &forms, &pool, not_p))
    }

    fn describe(&mut self, id: Id, pool: &[Id]) -> PoolMember {
        let is_option = |of, player, option| self.graph.options(of, player).contains(&option);
        PoolMember {
            options: Player::BOTH.map(|p| mask_of(pool, |other| is_option(id, p, other))),
            parents: Player::BOTH.map(|p| mask_of(pool, |other| is_option(other, p, id))),
            no_better: Player::BOTH.map(|p| mask_of(pool, |other| self.is_as_good(p, id, other))),
            profile: Player::BOTH.map(|p| {
                mask_of(pool, |other| self.has_answer(p, id, other))
                    | (STRONG * Mask::from(self.summary(id).is_strong[p]))
            }),
        }
    }

    /// Games with options in the pool, among them one of each class that is no end.
    fn pairs_of_antichains(
        &mut self,
        ids: &[Id],
        pool: &[PoolMember],
    ) -> Result<impl Iterator<Item = [Side; 2]> + use<>, LimitReached> {
        let mut firsts = 0;
        for (index, earlier) in pool.iter().enumerate() {
            let equals = earlier.no_better[Left] & earlier.no_better[Right];
            firsts |= Mask::from(equals.trailing_zeros() as usize == index) << index;
        }
        let comparable: Vec<_> =
            pool.iter().map(|x| x.no_better[Left] | x.no_better[Right]).collect();
        let mut antichains = antichains(&comparable, firsts).split_off(1);
        if (antichains.len() as u64).saturating_pow(2) > MOST_CANDIDATES {
            return Err(LimitReached::TooLarge);
        }
        antichains.arrange_by_key(|options| options.count_ones());

        let [left, right]: [Vec<_>; 2] = Player::BOTH.map(|player| {
            antichains.iter().map(|&options| self.side(player, options, ids, pool)).collect()
        });
        Ok(iproduct!(0..left.len(), 0..right.len()).map(move |(l, r)| [left[l], right[r]]))
    }

    /// Whether an end is a member can turn on a dominated option, or on which of two equal forms it
    /// has. So for ends, all subsets of the pool are tried.
    fn ends(&mut self, ids: &[Id], pool: &[PoolMember]) -> Vec<[Side; 2]> {
        let mut ends = Vec::new();
        for (options, player) in iproduct!(0..1 << ids.len(), Player::BOTH) {
            limits::checkpoint();
            let chosen: Options = subset(ids, options).collect();
            if self.would_contain(sides_for(player, &chosen, &[])) {
                let own = self.side(player, options, ids, pool);
                ends.push(sides_for(player, own, Side { options: 0, profile: STRONG }));
            }
        }
        ends.arrange_by_key(|[left, right]| (left.options | right.options).count_ones());
        ends
    }

    fn side(&mut self, player: Player, options: Mask, ids: &[Id], pool: &[PoolMember]) -> Side {
        let is_strong = self.would_be_strong(player, &subset(ids, options).collect::<Options>());
        let matched = subset(pool, options).fold(0, |mask, option| mask | option.no_better[player]);
        Side { options, profile: matched | (STRONG * Mask::from(is_strong)) }
    }
}

/// Completes a profile with the moves that are answered because they reverse. `replies` is in
/// order of birth, so all that bears on one of them is known when its turn comes.
fn profile(sides: [Side; 2], replies: &[&PoolMember]) -> Profile {
    Player::BOTH.map(|player| {
        replies.iter().fold(sides[player].profile, |answered, reply| {
            let needs = |options: Mask| if options == 0 { STRONG } else { options };
            let is_as_good = needs(reply.options[player]) & !answered == 0
                && needs(sides[-player].options) & !reply.profile[-player] == 0;
            if is_as_good { answered | reply.parents[-player] } else { answered }
        })
    })
}
