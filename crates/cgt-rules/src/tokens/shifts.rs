//! Sliding a position towards the first token, so that equal parts of a path or a grid meet.

use cgt_core::arrange::Arrange;
use itertools::Itertools;

use super::table::Step;
use crate::bits::Bits;

/// In a game with fewer tokens, too few parts are equal for this to pay.
const LEAST_TOKENS: usize = 24;

/// Distances, greatest first. Each has a set of tokens, any subset of which is the same game when it is
/// moved down by the distance.
pub(super) struct Shifts<const N: usize>(Box<[(usize, Bits<N>)]>);

/// What one player can do with one token.
#[derive(Clone, Copy)]
struct Role<const N: usize> {
    /// What the move that needs only this token removes. It is empty if there is no such move.
    removes: Bits<N>,
    /// The tokens that a move needs together with this one.
    partners: Bits<N>,
}

impl<const N: usize> Shifts<N> {
    /// It finds none unless the moves are those of a graph: at most one that needs a token alone, and
    /// others that need two tokens and take nothing more.
    pub(super) fn new<'s>(tokens: usize, sides: impl Iterator<Item = &'s [Step<N>]>) -> Self {
        let sides =
            (tokens >= LEAST_TOKENS).then(|| sides.map(|steps| roles(tokens, steps)).collect());
        let Some(sides): Option<Vec<_>> = sides.flatten() else { return Shifts(Box::new([])) };
        // From one row of a grid to the next is as far as a move in the middle reaches.
        let (middle, mut shifts) = (tokens / 2, Vec::new());
        let reach = sides
            .iter()
            .filter_map(|roles| (roles[middle].removes | roles[middle].partners).last());
        for mut distance in
            [1, 2].into_iter().chain(reach.map(|last| last.abs_diff(middle))).unique()
        {
            let mut allowed = allowed(&sides, distance);
            if distance == 0
                || 2 * allowed.count() < tokens
                || shifts.iter().any(|&(known, _)| known == distance)
            {
                continue;
            }
            while !allowed.is_empty() {
                shifts.push((distance, allowed));
                (distance, allowed) = (2 * distance, allowed & allowed.up(distance));
            }
        }
        shifts.arrange_by_key(|&(distance, _)| std::cmp::Reverse(distance));
        Shifts(shifts.into())
    }

    #[inline(always)]
    pub(super) fn lowest(&self, there: Bits<N>) -> Bits<N> {
        let slide = |there: Bits<N>, (distance, allowed): &(usize, Bits<N>)| {
            if allowed.includes(&there) { there.down(*distance) } else { there }
        };
        self.0.iter().fold(there, slide)
    }
}

fn roles<const N: usize>(tokens: usize, steps: &[Step<N>]) -> Option<Vec<Role<N>>> {
    let mut roles = vec![Role { removes: Bits::EMPTY, partners: Bits::EMPTY }; tokens];
    for step in steps {
        let role = &mut roles[step.first];
        match step.needs.count() {
            1 if role.removes.is_empty() => role.removes = step.removes,
            2 if step.needs == step.removes => role.partners.insert(step.needs.last()?),
            _ => return None,
        }
    }
    Some(roles)
}

/// Tokens among which each has the role of the one that is `distance` before it.
fn allowed<const N: usize>(sides: &[Vec<Role<N>>], distance: usize) -> Bits<N> {
    let candidates = distance..sides[0].len();
    let mut allowed: Bits<N> = candidates.clone().collect();
    for token in candidates {
        let differs = |roles: &Vec<Role<N>>| {
            let (own, earlier) = (&roles[token], &roles[token - distance]);
            let changes = (own.removes ^ earlier.removes.up(distance))
                | (own.partners ^ earlier.partners.up(distance));
            changes.meets(&allowed)
        };
        if sides.iter().any(differs) {
            allowed ^= Bits::from_iter([token]);
        }
    }
    allowed
}
