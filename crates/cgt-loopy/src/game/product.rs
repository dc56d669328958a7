//! The graph of a product, whose positions are multisets of signed terms `±(a, b)`.
//!
//! There are finitely many terms, but often endlessly many multisets. Two reductions keep many
//! products finite: terms with no moves are dropped, and a multiset that is sure to leave both
//! players a move for ever is `dud`.

use cgt_core::{LimitReached, Player, limits};
use itertools::iproduct;
use smallvec::SmallVec;

use super::Place;
use crate::LoopyGame;
use crate::graph::{Numbering, Predecessors, explore, narrow};

/// The numbers of the terms that a move puts in the place of one.
type Replacement = SmallVec<[u32; 3]>;

const FEW_TERMS: usize = 8;

/// Each term with the number of its copies, in rising order.
type Multiset = SmallVec<[(u32, u32); FEW_TERMS]>;

/// The moves of each term that can occur, with the whole product as term 0.
struct Terms(Vec<[Vec<Replacement>; 2]>);

impl Terms {
    fn new(x: &Place, y: &Place) -> Self {
        let can_move = |place: &Place, at| place.graph().all_options(at).next().is_some();
        let mut found = Numbering::from_iter([(false, x.index, y.index)]);
        let mut moves = Vec::new();
        while let Some(&(is_negated, a, b)) = found.get_index(moves.len()) {
            moves.push(Player::BOTH.map(|player| {
                let player = if is_negated { -player } else { player };
                let pairs = |p, q| iproduct!(x.graph().options(a, p), y.graph().options(b, q));
                let replace = |(new_a, new_b)| {
                    limits::checkpoint();
                    [(is_negated, new_a, b), (is_negated, a, new_b), (!is_negated, new_a, new_b)]
                        .into_iter()
                        .filter(|&(_, a, b)| can_move(x, a) && can_move(y, b))
                        .map(|term| narrow(found.insert_full(term).0))
                        .collect()
                };
                let pairs = pairs(Player::Left, player).chain(pairs(Player::Right, -player));
                pairs.map(replace).collect()
            }));
            limits::check_positions(found.len());
        }
        Terms(moves)
    }

    /// The greatest set of terms in which each has a move for `player`, and each move by either
    /// player leaves a term of the set.
    fn lasting(&self, player: Player) -> Vec<bool> {
        let moves = |term: usize| self.0[term].iter().flatten();
        let users = Predecessors::new(self.0.len(), |t| moves(t).flatten().map(|&u| u as usize));
        let mut lasts: Vec<_> = self.0.iter().map(|moves| !moves[player].is_empty()).collect();
        let mut doubtful: Vec<_> = (0..self.0.len()).collect();
        while let Some(term) = doubtful.pop() {
            limits::checkpoint();
            if lasts[term] && !moves(term).all(|new| new.iter().any(|&t| lasts[t as usize])) {
                lasts[term] = false;
                doubtful.extend(users.of(term));
            }
        }
        lasts
    }
}

fn replaced(multiset: &Multiset, index: usize, new_terms: &Replacement) -> Multiset {
    let mut option = Multiset::from_slice(multiset);
    option[index].1 -= 1;
    if option[index].1 == 0 {
        option.remove(index);
    }
    for &term in new_terms {
        match option.binary_search_by_key(&term, |&(known, _)| known) {
            Ok(at) => option[at].1 = narrow(option[at].1 as usize + 1),
            Err(at) => option.insert(at, (term, 1)),
        }
    }
    option
}

fn product_by_terms(x: &Place, y: &Place) -> LoopyGame {
    let terms = Terms::new(x, y);
    let lasting = Player::BOTH.map(|player| terms.lasting(player));
    // `None` is `dud`.
    let reduced = |multiset: Multiset| {
        let meets = |lasts: &Vec<bool>| multiset.iter().any(|&(term, _)| lasts[term as usize]);
        (!lasting.iter().all(meets)).then_some(multiset)
    };
    let root = reduced(Multiset::from_slice(&[(0, 1)]));
    // With few terms, most moves lead to a known multiset if the nearest are taken first. Going
    // deep finds out far sooner that there are too many.
    if terms.0.len() <= FEW_TERMS {
        let mut seen = Numbering::from_iter(root.clone());
        let mut waiting = Vec::from_iter(0..seen.len());
        while let Some(multiset) = waiting.pop().map(|index| seen[index].clone()) {
            for (index, &(term, _)) in multiset.iter().enumerate() {
                let moves = terms.0[term as usize].iter().flatten();
                for option in moves.filter_map(|new| reduced(replaced(&multiset, index, new))) {
                    limits::checkpoint();
                    limits::before_growth::<Multiset>(seen.len(), seen.capacity());
                    waiting.extend(seen.insert(option).then(|| seen.len() - 1));
                    limits::check_positions(seen.len());
                }
            }
        }
    }
    let (graph, _) = explore([root], |position, player, found| {
        let Some(multiset) = position else { return found.add([None]) };
        for (index, &(term, _)) in multiset.iter().enumerate() {
            let moves = terms.0[term as usize][player].iter();
            found.add(moves.map(|new_terms| reduced(replaced(multiset, index, new_terms))));
        }
    });
    LoopyGame::from_graph(graph, 0)
}

impl LoopyGame {
    /// Conway's product. Where it has no finite graph, [`cgt_core::Product`] still gives its moves.
    ///
    /// # Errors
    /// If no graph is found within the [limit](limits::bounded), as for `tis * tis`.
    ///
    /// # Example
    /// ```
    /// use cgt_loopy::LoopyGame;
    ///
    /// let on = LoopyGame::on();
    /// assert_eq!(on.product(&on)?, LoopyGame::of_sets([LoopyGame::dud()], []));
    /// # Ok::<(), cgt_core::LimitReached>(())
    /// ```
    pub fn product(&self, other: &LoopyGame) -> Result<LoopyGame, LimitReached> {
        limits::bounded(|| {
            // Forms merge identical positions as they go, of which there are far fewer.
            if other.is_short()
                && let (Ok(x), Ok(y)) = (self.to_form(), other.to_form())
            {
                return (x * y).into();
            }
            product_by_terms(self.place(), other.place())
        })
    }

    /// `a * y + x * b - a * b`: the option of `x * y` for the options `a` of `x` and `b` of `y`.
    ///
    /// # Errors
    /// Those of the three [products](Self::product).
    pub fn mul_option(x: &Self, y: &Self, a: &Self, b: &Self) -> Result<LoopyGame, LimitReached> {
        limits::bounded(|| Ok(a.product(y)? + x.product(b)? - a.product(b)?))?
    }
}
