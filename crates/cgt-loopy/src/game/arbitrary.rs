//! Random loopy games for quickcheck. The size of the generator bounds the number of positions.

use cgt_core::Player;
use itertools::{Itertools, iproduct};
use quickcheck::{Arbitrary, Gen};

use crate::LoopyGame;
use crate::graph::Graph;

const MOST_POSITIONS: usize = 12;

impl Arbitrary for LoopyGame {
    fn arbitrary(g: &mut Gen) -> Self {
        let most = g.size().clamp(1, MOST_POSITIONS);
        let mut below = |bound: usize| *g.choose(&(0..bound).collect_vec()).unwrap_or(&0);
        let count = 1 + below(most).max(below(most));
        // With few moves back, most games are stoppers. With many, few are.
        let one_back_in = [1, 3, 6][below(3)];
        let graph = Graph::from_fn(count, |position, _| {
            let options =
                (0..[0, 1, 1, 1, 2, 2, 3][below(7)]).filter_map(|_| match below(one_back_in) {
                    0 => Some(below(count)),
                    _ => (position > 0).then(|| below(position)),
                });
            options.collect_vec()
        });
        LoopyGame::from_graph(graph, count - 1)
    }

    /// The options that have fewer positions, and the game with one move taken out of its graph.
    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let place = self.place().canonical();
        let (graph, root) = (place.graph(), place.index);
        let options = graph.all_options(root).map(|option| place.game_at(option));
        let smaller = options.filter(|option| option.position_count() < graph.len());
        let moves = iproduct!(0..graph.len(), Player::BOTH)
            .flat_map(|(at, player)| graph.options(at, player).map(move |to| (at, player, to)));
        let thinner = moves.map(|dropped| {
            let kept = |at, p| graph.options(at, p).filter(move |&to| (at, p, to) != dropped);
            LoopyGame::from_graph(Graph::from_fn(graph.len(), kept), root)
        });
        Box::new(smaller.chain(thinner).collect_vec().into_iter())
    }
}
