//! The symmetries of a set of rules. An image of the board, with some symbols exchanged, is the same
//! game if that maps each player's patterns to themselves. It is the negative if it maps each
//! player's patterns to the other's.

use cgt_core::StableHasher;
use cgt_core::arrange::Arranged;
use itertools::Itertools;

use super::alphabet::Codes;
use super::pattern::{Image, Pattern};

/// No more exchanges of symbols than this are tried with one image. To miss a symmetry costs only time.
const MOST_TRIED: usize = 120;
/// No more than this are kept with one image, since each is paid for in every position.
const MOST_KEPT: usize = 6;

/// An exchange of symbols.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Recolouring {
    None,
    /// It exchanges the two lowest bits of each code.
    OfPlanes,
    /// With the new code for each code.
    Other(Box<[usize]>),
}

impl Recolouring {
    pub(super) fn is_own_inverse(&self) -> bool {
        let Recolouring::Other(new) = self else { return true };
        (0..new.len()).all(|code| new[new[code]] == code)
    }

    fn new(new: Vec<usize>) -> Recolouring {
        let is =
            |rule: fn(usize) -> usize| new.iter().enumerate().all(|(old, &new)| new == rule(old));
        match () {
            () if is(|code| code) => Recolouring::None,
            () if is(|code| code & !3 | (code & 1) << 1 | code >> 1 & 1) => Recolouring::OfPlanes,
            () => Recolouring::Other(new.into()),
        }
    }
}

pub(super) struct Symmetry {
    pub image: Image,
    pub recolouring: Recolouring,
    pub negates: bool,
}

/// The symmetries of these patterns, of which the identity is first. Only the codes below `count` that
/// are `named` are exchanged.
pub(super) fn find(patterns: &[Vec<Pattern>; 2], count: usize, named: Codes) -> Vec<Symmetry> {
    let sorted = |side: &[Pattern], new: &dyn Fn(&Pattern) -> Pattern| -> Vec<Pattern> {
        side.iter().map(new).arranged().collect()
    };
    let wanted = patterns.each_ref().map(|side| sorted(side, &Pattern::clone));
    let wanted_roles = roles(&wanted, count, named);
    let signs: &[bool] = if wanted[0] == wanted[1] { &[false] } else { &[false, true] };
    let mut found = Vec::new();
    for (image, &negates) in Image::all().cartesian_product(signs) {
        let mut moved =
            patterns.each_ref().map(|side| sorted(side, &|pattern| pattern.image(image)));
        moved.rotate_left(negates.into());
        let fits = |new: &Vec<usize>| {
            let recoloured =
                moved.iter().map(|side| sorted(side, &|pattern| pattern.recoloured(new)));
            recoloured.zip(&wanted).all(|(side, wanted)| side == *wanted)
        };
        let (moved_roles, mut exchanges) = (roles(&moved, count, named), Vec::new());
        if moved_roles.iter().arranged().eq(wanted_roles.iter().arranged()) {
            add_exchanges(&moved_roles, &wanted_roles, &mut Vec::new(), &mut exchanges);
        }
        let recolourings = exchanges.into_iter().filter(fits).take(MOST_KEPT).map(Recolouring::new);
        found.extend(recolourings.map(|recolouring| Symmetry { image, recolouring, negates }));
    }
    found
}

/// For each code, a hash of where and how the patterns use it. A symmetry keeps that, which rules out
/// nearly all exchanges.
fn roles(patterns: &[Vec<Pattern>; 2], count: usize, named: Codes) -> Vec<u64> {
    let role = |code: usize| {
        let uses = patterns.iter().enumerate().flat_map(|(player, side)| {
            side.iter().flat_map(|pattern| &pattern.0).map(move |cell| {
                let is_written = cell.changed != 0 && cell.target == code;
                let how = [cell.kept >> code & 1 == 1, cell.changed >> code & 1 == 1, is_written];
                StableHasher::hash_one((player, cell.place, how))
            })
        });
        if named >> code & 1 == 1 { uses.fold(0, u64::wrapping_add) | 1 } else { 2 * code as u64 }
    };
    (0..count).map(role).collect()
}

/// Adds the permutations that begin with `start` and take each code to one with the same role.
fn add_exchanges(old: &[u64], new: &[u64], start: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
    let Some(&role) = old.get(start.len()) else { return found.push(start.clone()) };
    for code in new.iter().positions(|&other| other == role) {
        if found.len() < MOST_TRIED && !start.contains(&code) {
            start.push(code);
            add_exchanges(old, new, start, found);
            start.pop();
        }
    }
}
