//! serde for loopy games, through the format `cgt-graph`.

use std::str::FromStr;

use cgt_core::{ParseError, SavedError, SavedGraph, SavedNode, SavedRoot, limits};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::graph::{Exits, Graph};
use crate::{Error, LoopyGame};

pub(crate) fn refusal(node: usize, error: Error) -> SavedError {
    SavedError::Node(node, error.at((0..0).into()))
}

/// The graph of the nodes, with those that are shorthands as its exits.
pub(crate) fn unpack<G: FromStr<Err = ParseError>>(
    saved: &SavedGraph,
) -> Result<(Graph, Exits<G>), SavedError> {
    limits::check_positions(saved.nodes().len());
    let mut exits = Vec::new();
    for (index, node) in saved.nodes().iter().enumerate() {
        limits::checkpoint();
        match node {
            SavedNode::Value(text) => {
                exits.push((index, text.parse().map_err(|e| SavedError::Node(index, e))?));
            }
            SavedNode::Sides(sides) if sides.iter().all(|side| !side.tombstone) => {}
            _ => return Err(refusal(index, cgt_core::Error::Tombstone.into())),
        }
    }
    let graph = Graph::from_fn(saved.nodes().len(), |at, player| match &saved.nodes()[at] {
        SavedNode::Sides(sides) => sides[player].options.iter().copied(),
        _ => [].iter().copied(),
    });
    Ok((graph, exits))
}

impl TryFrom<&SavedGraph> for LoopyGame {
    type Error = SavedError;

    fn try_from(saved: &SavedGraph) -> Result<Self, SavedError> {
        let SavedRoot::Game(root) = saved.root() else {
            return Err(refusal(0, Error::NoForm));
        };
        let (graph, exits) = unpack(saved)?;
        Ok(LoopyGame::with_exits(graph, root, exits))
    }
}

/// Games that are `==` give the same.
impl From<&LoopyGame> for SavedGraph {
    fn from(game: &LoopyGame) -> Self {
        let place = game.place().canonical();
        SavedGraph::from_game(&place.game_at(place.index), |_| None)
    }
}

impl Serialize for LoopyGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedGraph::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for LoopyGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        LoopyGame::try_from(&SavedGraph::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
