//! `==` and `Hash`: bisimilarity, whichever graphs hold the two games.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::Player;
use itertools::Itertools;

use super::Place;
use crate::LoopyGame;
use crate::graph::{Graph, Numbering, explore, filled, hash_of};

impl Place {
    fn fingerprint(&self) -> u64 {
        self.shared.fingerprints.get_or_init(|| fingerprints(self.graph()))[self.index]
    }
}

/// A hash for each position of a minimal graph, which depends only on what it leads to. Looking a
/// fixed number of moves ahead would not do: most positions of a long cycle would then collide.
fn fingerprints(graph: &Graph) -> Vec<u64> {
    let components = graph.components();
    let mut prints = filled(0, graph.len());
    for members in components.iter() {
        // The members themselves still have the fingerprint 0.
        let look_ahead = |position| {
            let sum = |p| graph.options(position, p).map(|o| prints[o]).fold(0, u64::wrapping_add);
            hash_of(Player::BOTH.map(|p| (sum(p), graph.options(position, p).len())))
        };
        if let Some(position) = members.single() {
            prints[position] = look_ahead(position);
            continue;
        }
        let members: Numbering<usize> = members.iter().collect();
        let labels = members.iter().map(|&position| look_ahead(position)).collect_vec();
        let inside = Graph::from_fn(members.len(), |member, player| {
            graph.options(members[member], player).filter_map(|o| members.get_index_of(&o))
        });
        let classes = inside.classes(|member| labels[member]);
        let describe = |member: usize| {
            let side = |p| inside.options(member, p).map(|o| hash_of(classes[o]));
            let sides = Player::BOTH.map(|p| side(p).fold(0, u64::wrapping_add));
            hash_of((classes[member], labels[member], sides))
        };
        let whole = (0..members.len()).map(describe).fold(0, u64::wrapping_add);
        for (&position, class) in members.iter().zip(&classes) {
            prints[position] = hash_of((whole, class));
        }
    }
    prints
}

impl PartialEq for LoopyGame {
    fn eq(&self, other: &Self) -> bool {
        let places = [self.place(), other.place()];
        if Arc::ptr_eq(&places[0].shared, &places[1].shared) {
            return places[0].index == places[1].index;
        }
        if places[0].fingerprint() != places[1].fingerprint() {
            return false;
        }
        // Fingerprints may collide, so a match is only a reason to look closely.
        let roots = [0, 1].map(|which| (which, places[which].index));
        let (both, _) = explore(roots, |&(which, position), player, found| {
            found.add(places[which].graph().options(position, player).map(|o| (which, o)));
        });
        let classes = both.classes(|_| ());
        classes[0] == classes[1]
    }
}

impl Eq for LoopyGame {}

impl Hash for LoopyGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.place().fingerprint());
    }
}
