//! The simplest form of a hereditary stopper. No step changes the value of any position, so each
//! pair is compared once.

use cgt_core::{Player, limits};

use super::order::Order;
use super::sketch::{Options, Sides, Sketch, Vertex};
use super::store::intern;

/// The sketch is a hereditary stopper, and its exits are canonical.
pub(super) fn simplify(mut sketch: Sketch) -> Sides {
    let is_short = |option: &Vertex| option.done().is_some_and(|side| side.to_short().is_some());
    if sketch.len() == 1 && sketch.0[0].iter().flatten().all(is_short) {
        return intern(sketch, true);
    }
    Order::with(|order| {
        // A bypass gives a position new options, through which moves to it may be reversed.
        let mut has_bypassed = true;
        while std::mem::take(&mut has_bypassed) {
            for (position, player) in itertools::iproduct!(0..sketch.len(), Player::BOTH) {
                let mut options = undominated(order, &sketch, player, &sketch.0[position][player]);
                while let Some(bypassed) = bypass(order, &sketch, position, player, &options) {
                    options = undominated(order, &sketch, player, &bypassed);
                    has_bypassed = true;
                }
                sketch.0[position][player] = options;
            }
        }
    });
    sketch.by_components(|component| intern(component, true))
}

fn undominated(order: &mut Order, sketch: &Sketch, player: Player, options: &Options) -> Options {
    let mut kept = Options::new();
    for &option in options {
        limits::checkpoint();
        if !kept.iter().any(|&other| order.prefers(sketch, player, other, option)) {
            kept.retain(|&mut other| !order.prefers(sketch, player, option, other));
            kept.push(option);
        }
    }
    kept
}

/// The options with each reversible one bypassed, or `None` if there is none.
fn bypass(
    order: &mut Order,
    sketch: &Sketch,
    position: usize,
    player: Player,
    options: &Options,
) -> Option<Options> {
    let (mut bypassed, mut is_changed) = (Options::new(), false);
    for &option in options {
        let reverses =
            |&reply: &Vertex| order.prefers(sketch, -player, reply, Vertex::Open(position));
        match sketch.options(option, -player).find(reverses) {
            Some(reply) => {
                bypassed.extend(sketch.options(reply, player).inspect(|_| limits::checkpoint()));
                is_changed = true;
            }
            None => bypassed.push(option),
        }
    }
    is_changed.then_some(bypassed)
}
