//! serde for loopy games, through the format `cgt-graph`.

use cgt_core::{ErrorKind, ParseError, SavedError, SavedGraph, SavedNode, SavedRoot, limits};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::LoopyGame;
use crate::graph::Graph;

impl TryFrom<&SavedGraph> for LoopyGame {
    type Error = SavedError;

    fn try_from(saved: &SavedGraph) -> Result<Self, SavedError> {
        let refuse = |node, why: &str| {
            SavedError::Node(node, ParseError::new(ErrorKind::Domain, (0..0).into(), why))
        };
        let SavedRoot::Game(root) = saved.root() else {
            return Err(refuse(0, "`g & h` is a value with no form: read it as a `LoopyValue`"));
        };
        limits::check_positions(saved.nodes().len());
        let mut exits = Vec::new();
        for (index, node) in saved.nodes().iter().enumerate() {
            match node {
                SavedNode::Value(text) => {
                    exits.push((index, text.parse().map_err(|e| SavedError::Node(index, e))?));
                }
                SavedNode::Sides(sides) if sides.iter().all(|side| !side.tombstone) => {}
                _ => return Err(refuse(index, &cgt_core::Error::Tombstone.to_string())),
            }
        }
        let graph = Graph::from_fn(saved.nodes().len(), |at, player| match &saved.nodes()[at] {
            SavedNode::Sides(sides) => sides[player].options.iter().copied(),
            _ => [].iter().copied(),
        });
        Ok(LoopyGame::with_exits(graph, root, exits))
    }
}

impl Serialize for LoopyGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let place = self.place().canonical();
        SavedGraph::from_game(&place.game_at(place.index), |_| None).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for LoopyGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        LoopyGame::try_from(&SavedGraph::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
