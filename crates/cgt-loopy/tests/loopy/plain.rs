//! Slow models, written straight from the definitions.

use cgt_core::{Game, Player};
use cgt_loopy::LoopyGame;
use itertools::{Itertools, iproduct};
use quickcheck::{Arbitrary, Gen};

/// A graph as it was drawn, not minimal: Left's options and Right's for each position.
#[derive(Clone, Debug)]
pub(crate) struct Drawing(pub Vec<[Vec<usize>; 2]>);

impl Drawing {
    /// The positions of any finite game, with the game itself as position 0.
    pub(crate) fn of<G: Game>(game: &G) -> Self {
        let positions: indexmap::IndexSet<_> = cgt_core::positions(game).collect();
        let index = |option: G| positions.get_index_of(&option).unwrap();
        let sides = |position: &G| Player::BOTH.map(|p| position.moves(p).map(index).collect());
        Drawing(positions.iter().map(sides).collect())
    }

    pub(crate) fn moves(&self, player: Player, position: &usize) -> Vec<usize> {
        self.0[*position][player].clone()
    }

    pub(crate) fn game(&self, root: usize) -> LoopyGame {
        LoopyGame::corec(|player, position| self.moves(player, position), root).unwrap()
    }

    /// The greatest bisimulation: all pairs, less those that fail, until none does.
    pub(crate) fn bisimilar(&self) -> Vec<Vec<bool>> {
        let count = self.0.len();
        let mut related = vec![vec![true; count]; count];
        loop {
            let covers = |x: usize, y: usize| {
                Player::BOTH.iter().all(|&p| {
                    self.0[x][p].iter().all(|&a| self.0[y][p].iter().any(|&b| related[a][b]))
                })
            };
            let failing = iproduct!(0..count, 0..count)
                .filter(|&(x, y)| related[x][y] && !(covers(x, y) && covers(y, x)))
                .collect_vec();
            if failing.is_empty() {
                return related;
            }
            failing.into_iter().for_each(|(x, y)| related[x][y] = false);
        }
    }

    /// For each position and starter, whether all alternating play ends: the least solution.
    pub(crate) fn stops(&self) -> Vec<[bool; 2]> {
        (0..=2 * self.0.len()).fold(vec![[false; 2]; self.0.len()], |known, _| {
            let step = |sides: &[Vec<usize>; 2]| {
                Player::BOTH.map(|p| sides[p].iter().all(|&option| known[option][-p]))
            };
            self.0.iter().map(step).collect()
        })
    }
}

impl Arbitrary for Drawing {
    /// Several copies of a small graph, with crossed wires and a few stray moves, so that many
    /// positions are bisimilar and many nearly so.
    fn arbitrary(g: &mut Gen) -> Self {
        let base = Drawing::of(&LoopyGame::arbitrary(g)).0;
        let mut below = |bound: usize| *g.choose(&(0..bound).collect_vec()).unwrap();
        let copies = 1 + below(4);
        let count = copies * base.len();
        let mut rewire = |side: &Vec<usize>| {
            let twice = side.iter().chain(&side[..below(side.len() + 1)]);
            let mut side = twice.map(|option| option + base.len() * below(copies)).collect_vec();
            side.extend((below(40) == 0).then(|| below(count)));
            side
        };
        Drawing(base.iter().cycle().take(count).map(|s| s.each_ref().map(&mut rewire)).collect())
    }
}
