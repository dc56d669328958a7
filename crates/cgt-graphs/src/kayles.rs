//! Node Kayles and Arc Kayles, which are games of tokens on a graph.

use cgt_rules::TokenGame;

use crate::{Error, Graph};

impl Graph {
    /// Node Kayles on this graph: either player takes a vertex, with all its neighbours.
    ///
    /// ```
    /// use cgt_core::{Game, Player};
    /// use cgt_graphs::Graph;
    ///
    /// assert_eq!(Graph::cycle(5)?.node_kayles()?.moves(Player::Left).count(), 5);
    /// # Ok::<(), cgt_graphs::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the graph is beyond the limits of a [`TokenGame`].
    pub fn node_kayles(&self) -> Result<TokenGame, Error> {
        TokenGame::node_kayles(self.vertex_names(), &self.edges().collect::<Vec<_>>())
    }

    /// Arc Kayles on this graph: either player takes the two ends of an edge.
    ///
    /// # Errors
    /// If the graph is beyond the limits of a [`TokenGame`].
    pub fn arc_kayles(&self) -> Result<TokenGame, Error> {
        TokenGame::arc_kayles(self.vertex_names(), &self.edges().collect::<Vec<_>>())
    }

    fn vertex_names(&self) -> impl Iterator<Item = String> {
        (0..self.vertex_count()).map(|vertex| self.name(vertex))
    }
}
