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
use cgt_core::{Form, LimitReached, Player, limits};
use itertools::iproduct;
use rustc_hash::FxHashSet;

use super::order::ordering;
use super::{Modulo, Options, sides_for};
use crate::adjoint::ordinary;
use crate::enumerate::{antichains, mask_of, subset};
use crate::graph::Id;
use crate::{Universe, forms_born_by};

/// Every subset of the pool is a possible end, and pairs of antichains are many more.
const LARGEST_POOL: usize = 20;
const MOST_CANDIDATES: usize = 1 << 32;
/// The bit of a profile, above those of the pool, that tells of strength.
const STRONG: u64 = 1 << LARGEST_POOL;

type Profile = [u64; 2];

/// One member for each class of the games of a universe that are born by some day, with their
/// order. It is made by [`Modulo::born_by`].
#[derive(Clone, Debug)]
pub struct Census {
    members: Vec<Form>,
    profiles: Vec<Profile>,
}

impl Census {
    /// The members, earliest first. Each is one of the earliest of its class.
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
struct Earlier {
    options: [u64; 2],
    /// The members that are no better than this one for the player.
    no_better: [u64; 2],
    /// The members in which the player can move to this one.
    parents: [u64; 2],
    profile: Profile,
}

/// One player's options in a candidate, with the part of the profile that they alone give.
#[derive(Clone, Copy)]
struct Side {
    options: u64,
    profile: u64,
}

impl<U: Universe> Modulo<U> {
    /// The classes of the members of the universe that are born by `day`.
    ///
    /// # Errors
    /// [`LimitReached::TooLarge`], at once, if more than 20 members are born before `day`, or they
    /// have more than 2^16 antichains. Every universe can be listed to day 2 and none to day 4. The
    /// dicots can be listed to day 3.
    ///
    /// # Example
    /// ```
    /// use cgt_misere::{Modulo, StandardUniverse};
    ///
    /// assert_eq!(Modulo::new(StandardUniverse::Dicot).born_by(3)?.members().len(), 1268);
    /// # Ok::<(), cgt_misere::LimitReached>(())
    /// ```
    pub fn born_by(&mut self, day: usize) -> Result<Census, LimitReached> {
        self.ask([], |modulo, []| modulo.census(day))
    }

    fn census(&mut self, day: usize) -> Result<Census, LimitReached> {
        let mut forms = day.checked_sub(1).map_or(Ok(Vec::new()), forms_born_by)?;
        forms.retain(|&form| {
            let id = self.id(form.into());
            self.notes(id).is_member
        });
        if forms.len() > LARGEST_POOL {
            return Err(LimitReached::TooLarge);
        }
        let ids: Vec<_> = forms.iter().map(|&form| self.id(form.into())).collect();
        let pool: Vec<_> = ids.iter().map(|&id| self.describe(id, &ids)).collect();
        let candidates = self.candidates(&ids, &pool)?;

        let mut census = Census { members: Vec::new(), profiles: Vec::new() };
        let mut seen = FxHashSet::default();
        let mut count = |profile: Profile, form: &dyn Fn() -> Form| {
            limits::checkpoint();
            if seen.insert(profile) {
                census.members.push(form());
                census.profiles.push(profile);
            }
        };
        for (&id, earlier) in ids.iter().zip(&pool) {
            count(earlier.profile, &|| ordinary(self.graph.form(id)));
        }
        let replies: Vec<_> = pool.iter().filter(|earlier| earlier.parents != [0; 2]).collect();
        for sides in candidates {
            let options = |player: Player| subset(&forms, sides[player].options);
            count(profile(sides, &replies), &|| Form::of_sets(options(Left), options(Right)));
        }
        Ok(census)
    }

    fn describe(&mut self, id: Id, pool: &[Id]) -> Earlier {
        let is_option = |of, player, option| self.graph.options(of, player).contains(&option);
        Earlier {
            options: Player::BOTH.map(|p| mask_of(pool, |other| is_option(id, p, other))),
            parents: Player::BOTH.map(|p| mask_of(pool, |other| is_option(other, p, id))),
            no_better: Player::BOTH.map(|p| mask_of(pool, |other| self.is_as_good(p, id, other))),
            profile: Player::BOTH.map(|p| {
                mask_of(pool, |other| self.has_answer(p, id, other))
                    | (STRONG * u64::from(self.notes(id).is_strong[p]))
            }),
        }
    }

    /// Members with options in the pool, among them one of each class: the ends, and then the
    /// pairs of antichains.
    fn candidates(
        &mut self,
        ids: &[Id],
        pool: &[Earlier],
    ) -> Result<impl Iterator<Item = [Side; 2]> + use<U>, LimitReached> {
        let mut firsts = 0;
        for (index, earlier) in pool.iter().enumerate() {
            let equals = earlier.no_better[Left] & earlier.no_better[Right];
            firsts |= u64::from(equals.trailing_zeros() as usize == index) << index;
        }
        let comparable: Vec<_> =
            pool.iter().map(|x| x.no_better[Left] | x.no_better[Right]).collect();
        let mut antichains = antichains(&comparable, firsts).split_off(1);
        if antichains.len().saturating_pow(2) > MOST_CANDIDATES {
            return Err(LimitReached::TooLarge);
        }
        antichains.sort_by_key(|options| options.count_ones());

        // Whether an end is a member can turn on a dominated option, or on which of two equal
        // forms it has. So for ends alone, all subsets are tried.
        let mut ends = Vec::new();
        for (options, player) in iproduct!(0..1 << ids.len(), Player::BOTH) {
            limits::checkpoint();
            let chosen: Options = subset(ids, options).collect();
            if self.would_contain(sides_for(player, &chosen, &[])) {
                let own = self.side(player, options, ids, pool);
                ends.push(sides_for(player, own, Side { options: 0, profile: STRONG }));
            }
        }
        ends.sort_by_key(|[left, right]| (left.options | right.options).count_ones());

        let [left, right]: [Vec<_>; 2] = Player::BOTH.map(|player| {
            antichains.iter().map(|&options| self.side(player, options, ids, pool)).collect()
        });
        let pairs = iproduct!(0..left.len(), 0..right.len()).map(move |(l, r)| [left[l], right[r]]);
        Ok(ends.into_iter().chain(pairs))
    }

    fn side(&mut self, player: Player, options: u64, ids: &[Id], pool: &[Earlier]) -> Side {
        let is_strong = self.would_be_strong(player, &subset(ids, options).collect::<Options>());
        let matched = subset(pool, options).fold(0, |mask, option| mask | option.no_better[player]);
        Side { options, profile: matched | (STRONG * u64::from(is_strong)) }
    }
}

/// Completes a profile with the moves that are answered because they reverse. `replies` is in
/// order of birth, so all that bears on one of them is known when its turn comes.
fn profile(sides: [Side; 2], replies: &[&Earlier]) -> Profile {
    Player::BOTH.map(|player| {
        replies.iter().fold(sides[player].profile, |answered, reply| {
            let needs = |options: u64| if options == 0 { STRONG } else { options };
            let is_as_good = needs(reply.options[player]) & !answered == 0
                && needs(sides[-player].options) & !reply.profile[-player] == 0;
            if is_as_good { answered | reply.parents[-player] } else { answered }
        })
    })
}
