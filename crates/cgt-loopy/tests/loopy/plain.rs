//! Slow models, written straight from the definitions.

use cgt_core::{Game, Player};
use cgt_loopy::{LoopyGame, Verdict};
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

/// Repeats `step` from `start` until nothing changes.
fn fixed_point<T: PartialEq>(start: T, step: impl Fn(&T) -> T) -> T {
    let mut known = start;
    loop {
        let next = step(&known);
        if next == known {
            return known;
        }
        known = next;
    }
}

/// What each player gets by going first: the least solution.
pub(crate) fn verdicts(game: &impl Game) -> [Verdict; 2] {
    let drawing = Drawing::of(game).0;
    fixed_point(vec![[Verdict::Draw; 2]; drawing.len()], |known| {
        let verdict =
            |options: &[usize], p: Player| match options.iter().map(|&o| known[o][-p]).min() {
                Some(Verdict::Loss) => Verdict::Win,
                Some(Verdict::Draw) => Verdict::Draw,
                Some(Verdict::Win) | None => Verdict::Loss,
            };
        drawing.iter().map(|sides| Player::BOTH.map(|p| verdict(&sides[p], p))).collect()
    })[0]
}

/// The Büchi test for `g >= h` where endless play is `favoured`'s win: Left, playing second in
/// `g - h`, always has a move, and endless play has infinitely many moves in `g` if she is
/// favoured, and in `h` if not.
pub(crate) fn at_least(favoured: Player, g: &impl Game, h: &impl Game) -> bool {
    let (g, h) = (Drawing::of(g).0, Drawing::of(h).0);
    let number = |x: usize, y: usize, mover: Player| 2 * (x * h.len() + y) + mover as usize;
    // Each move, and whether it is one of those that are needed.
    let moves = iproduct!(0..g.len(), 0..h.len(), Player::BOTH).map(|(x, y, p)| {
        let in_g = g[x][p].iter().map(|&x| (number(x, y, -p), favoured == Player::Left));
        let in_h = h[y][-p].iter().map(|&y| (number(x, y, -p), favoured == Player::Right));
        (p, in_g.chain(in_h).collect_vec())
    });
    let moves = moves.collect_vec();
    fixed_point(vec![true; moves.len()], |outer| {
        fixed_point(vec![false; moves.len()], |inner| {
            let is_good = |&(to, is_needed): &(usize, bool)| inner[to] || is_needed && outer[to];
            let wins = |(mover, moves): &(Player, Vec<_>)| match mover {
                Player::Left => moves.iter().any(is_good),
                Player::Right => moves.iter().all(is_good),
            };
            moves.iter().map(wins).collect()
        })
    })[number(0, 0, Player::Right)]
}

pub(crate) fn has_side(favoured: Player, game: &impl Game, side: &impl Game) -> bool {
    at_least(favoured, game, side) && at_least(favoured, side, game)
}

pub(crate) fn is_at_least(g: &impl Game, h: &impl Game) -> bool {
    Player::BOTH.into_iter().all(|favoured| at_least(favoured, g, h))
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
