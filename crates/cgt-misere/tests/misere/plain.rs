//! The definitions, written with no thought of speed, to check the library against.

use std::cell::RefCell;
use std::collections::HashSet;

use cgt_core::{ShortGame, Sum, positions};
use cgt_misere::StandardUniverse::{self, Blocking, DeadEnding, Dicot, Full};
use cgt_misere::{AugmentedForm, Form, Game, Outcome, Player, Side};
use rustc_hash::FxHashMap;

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

pub(crate) fn is_dead_end(p: Player, g: AugmentedForm) -> bool {
    g.is_end(p) && g.moves(-p).all(|next| is_dead_end(p, next))
}

pub(crate) fn is_blocked_end(p: Player, g: AugmentedForm) -> bool {
    let is_blocked = |g| is_blocked_end(p, g);
    g.is_end(p) && g.moves(-p).all(|next| is_blocked(next) || next.moves(p).any(is_blocked))
}

pub(crate) fn contains(universe: StandardUniverse, g: impl Into<AugmentedForm>) -> bool {
    let g = g.into();
    let is_allowed = |p, end| match universe {
        Full => true,
        Blocking => is_blocked_end(p, end),
        DeadEnding => is_dead_end(p, end),
        Dicot => end == AugmentedForm::ZERO,
    };
    g.is_ordinary()
        && positions(&g).all(|k| Player::BOTH.iter().all(|&p| !k.is_end(p) || is_allowed(p, k)))
}

pub(crate) fn is_strong(universe: StandardUniverse, p: Player, g: AugmentedForm) -> bool {
    let strong = |g| is_strong(universe, p, g);
    g.is_end_like(p)
        || match universe {
            Full => false,
            Blocking => {
                g.moves(p).any(|a| !a.is_end_like(-p) && strong(a) && a.moves(-p).all(strong))
            }
            DeadEnding => {
                let zero = Form::ZERO;
                let waiting =
                    (0..g.birthday()).fold(zero, |less, _| Form::of_sets([], [zero, less]));
                [zero, [waiting, -waiting][p]].iter().all(|&x| outcome_of_sum(g, x).wins_first(p))
            }
            Dicot => outcome(&g).wins_first(p),
        }
}

/// Whether `g` is at least as good as `h` for `player`, by provisos and maintenance.
pub(crate) fn is_as_good(
    universe: StandardUniverse,
    player: Player,
    g: AugmentedForm,
    h: AugmentedForm,
) -> bool {
    type Question = (StandardUniverse, Player, AugmentedForm, AugmentedForm);
    thread_local!(static KNOWN: RefCell<FxHashMap<Question, bool>> = RefCell::default());
    if let Some(known) = KNOWN.with_borrow(|known| known.get(&(universe, player, g, h)).copied()) {
        return known;
    }
    let holds = [(player, g, h), (-player, h, g)].into_iter().all(|(p, g, h)| {
        (!h.is_end_like(p) || is_strong(universe, p, g))
            && h.moves(p).all(|k| {
                g.moves(p).any(|a| is_as_good(universe, p, a, k))
                    || k.moves(-p).any(|reply| is_as_good(universe, p, g, reply))
            })
    });
    KNOWN.with_borrow_mut(|known| known.insert((universe, player, g, h), holds));
    holds
}

/// Bypass, then domination, then erasure, one step at a time.
pub(crate) fn simplest(universe: StandardUniverse, g: AugmentedForm) -> AugmentedForm {
    g.fold(|position, options: [&[AugmentedForm]; 2]| {
        let sides = Player::BOTH
            .map(|p| Side { options: options[p].to_vec(), tombstone: position.has_tombstone(p) });
        let g = AugmentedForm::from_sides(sides);
        AugmentedForm::from_sides(Player::BOTH.map(|p| {
            let (mut waiting, mut kept) = (g.options(p).to_vec(), HashSet::new());
            let mut tombstone = g.has_tombstone(p);
            while let Some(a) = waiting.pop() {
                if let Some(c) = a.moves(-p).find(|&c| is_as_good(universe, p, g, c)) {
                    waiting.extend(c.moves(p));
                    tombstone |= c.is_end_like(p);
                } else {
                    kept.insert(a);
                }
            }
            let is_best = |&a: &_| !kept.iter().any(|&b| a != b && is_as_good(universe, p, b, a));
            let options: Vec<_> = kept.iter().copied().filter(is_best).collect();
            let bare = AugmentedForm::of_sets(options.clone(), options.clone());
            Side { options, tombstone: tombstone && !is_strong(universe, p, bare) }
        }))
    })
}

/// The fixed point of the classical reductions of a dicot.
pub(crate) fn canonical_dicot(g: AugmentedForm) -> AugmentedForm {
    let star = AugmentedForm::from(Form::star());
    let reduced_side = |g: AugmentedForm, p: Player, a: AugmentedForm| {
        let mut rest: Vec<_> = g.moves(p).filter(|&b| b != a).collect();
        if !rest.iter().any(|&b| is_as_good(Dicot, p, b, a)) {
            let c = a.moves(-p).filter(|&c| is_as_good(Dicot, p, g, c)).last()?;
            rest.extend(c.moves(p));
            if c.is_end(p) && rest.iter().all(|b| outcome(b).wins_first(-p)) {
                rest.push(star);
            }
        }
        Some(rest)
    };
    g.fold(|_, [left, right]: [&[AugmentedForm]; 2]| {
        let step = |&g: &AugmentedForm| {
            let options =
                Player::BOTH.into_iter().flat_map(|p| g.options(p).iter().map(move |&a| (p, a)));
            let reduced = options.filter_map(|(p, a)| {
                let mut sides = Player::BOTH.map(|p| g.options(p).to_vec());
                sides[p] = reduced_side(g, p, a)?;
                Some(AugmentedForm::of_sets(sides[0].clone(), sides[1].clone()))
            });
            reduced.chain((g == star + star).then_some(AugmentedForm::ZERO)).find(|&next| next != g)
        };
        let start = AugmentedForm::of_sets(left.to_vec(), right.to_vec());
        std::iter::successors(Some(start), step).last().unwrap()
    })
}
