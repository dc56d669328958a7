//! The options of a game, each as lazy as the game itself.

use std::sync::Arc;

use cgt_core::Player::{self, Left, Right};
use cgt_core::{Game, limits};
use cgt_loopy::Verdict;
use itertools::iproduct;
use num_traits::ToPrimitive;

use super::{Kind, LazyGame, Node};
use crate::error::Result;

impl LazyGame {
    /// The options of `player`, no two of them identical.
    pub(crate) fn options(&self, player: Player) -> Result<Vec<LazyGame>> {
        self.distinct(self.moves(player)?)
    }

    /// The options from which `player` wins in normal play.
    pub(crate) fn winning_moves(&self, player: Player) -> Result<Vec<LazyGame>> {
        let mut winning = Vec::new();
        for option in self.moves(player)? {
            if option.outcome()?.verdict(-player) == Verdict::Loss {
                winning.push(option);
            }
        }
        let as_move = |game: LazyGame| {
            let mut node = Node::new(Kind::Sum(vec![game]), self.0.style);
            node.is_move = true;
            LazyGame(Arc::new(node))
        };
        Ok(self.distinct(winning)?.into_iter().map(as_move).collect())
    }

    /// One option for each move.
    pub(super) fn moves(&self, player: Player) -> Result<Vec<LazyGame>> {
        let options = limits::descend(|| self.unstyled_moves(player))?;
        Ok(options.iter().map(|option| option.at_least(self.0.style)).collect())
    }

    fn unstyled_moves(&self, player: Player) -> Result<Vec<LazyGame>> {
        Ok(match &self.0.kind {
            _ if self.is_end(player) => Vec::new(),
            Kind::Value(value) => {
                let stars = value.to_shorthand().filter(|name| name.infinitesimal.is_none());
                limits::check_positions(
                    stars.map_or(0, |name| name.nimber.to_usize().unwrap_or(usize::MAX)),
                );
                listed(value.options(player))
            }
            Kind::Form(form) => listed(form.moves(player)),
            Kind::Graph(graph) => listed(graph.moves(player)),
            Kind::Side(side) => listed(side.moves(player)),
            Kind::Sides(_) | Kind::Cycle(_) => listed(self.graph()?.moves(player)),
            Kind::Position(position) => listed(position.moves(player)),
            Kind::Braces(sides) => sides[player].options.clone(),
            Kind::Negative(game) => game.moves(-player)?.iter().map(LazyGame::negative).collect(),
            Kind::Sum(terms) => moves_in_sum(terms, player)?,
            Kind::Product([x, y]) => {
                let mut options = Vec::new();
                for (in_x, in_y) in [(Left, player), (Right, -player)] {
                    for (a, b) in iproduct!(&x.moves(in_x)?, &y.moves(in_y)?) {
                        limits::checkpoint();
                        let (ay, xb, ab) = (
                            LazyGame::product(a, y)?,
                            LazyGame::product(x, b)?,
                            LazyGame::product(a, b)?,
                        );
                        options.push(LazyGame::sum(vec![ay, xb, ab.negative()]));
                    }
                }
                options
            }
            Kind::OrdinalSum([base, branch]) => {
                let in_branch = branch
                    .moves(player)?
                    .into_iter()
                    .map(|option| LazyGame::ordinal_sum(base, &option));
                base.moves(player)?.into_iter().map(Ok).chain(in_branch).collect::<Result<_>>()?
            }
        })
    }
}

fn listed<G: Into<LazyGame>>(options: impl Iterator<Item = G>) -> Vec<LazyGame> {
    let mut games = Vec::new();
    for option in options {
        limits::checkpoint();
        games.push(option.into());
    }
    games
}

/// Halving a long sum lets its options share the halves that do not move.
fn moves_in_sum(terms: &[LazyGame], player: Player) -> Result<Vec<LazyGame>> {
    let (first, second) = match terms {
        [] => return Ok(Vec::new()),
        [only] => return only.moves(player),
        _ => terms.split_at(terms.len() / 2),
    };
    let (whole_first, whole_second) =
        (LazyGame::sum(first.to_vec()), LazyGame::sum(second.to_vec()));
    let in_first =
        moves_in_sum(first, player)?.into_iter().map(|option| vec![option, whole_second.clone()]);
    let in_second =
        moves_in_sum(second, player)?.into_iter().map(|option| vec![whole_first.clone(), option]);
    Ok(listed(in_first.chain(in_second).map(LazyGame::sum)))
}
