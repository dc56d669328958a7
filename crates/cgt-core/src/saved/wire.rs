//! The fields of the saved format, and serde for graphs and forms.

use std::borrow::Cow;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{SavedGraph, SavedNode, SavedRoot};
use crate::form::FormReader;
use crate::{AugmentedForm, Form, Player, Side, limits};

const FORMAT: &str = "cgt-graph";
const VERSION: u64 = 1;

/// An unknown field is refused: it may be a slip for a known one, or change the game.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a saved game")]
struct Graph<'g> {
    #[serde(deserialize_with = "known_format")]
    format: String,
    #[serde(deserialize_with = "known_version")]
    version: u64,
    root: SavedRoot,
    nodes: Cow<'g, [SavedNode]>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a node")]
struct Node<'g> {
    #[serde(skip_serializing_if = "Option::is_none")]
    left: Option<Cow<'g, [usize]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    right: Option<Cow<'g, [usize]>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tombstones: Vec<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Cow<'g, str>>,
}

fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    match String::deserialize(deserializer)? {
        format if format == FORMAT => Ok(format),
        other => Err(D::Error::custom(format!("the format is `{other}`, not `{FORMAT}`"))),
    }
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    match u64::deserialize(deserializer)? {
        VERSION => Ok(VERSION),
        other => Err(D::Error::custom(format!(
            "this is version {other} of the format, and only version {VERSION} is known"
        ))),
    }
}

impl Serialize for SavedNode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        limits::checkpoint();
        let node = match self {
            SavedNode::Value(text) => Node { value: Some(text.into()), ..Node::default() },
            SavedNode::Sides(sides) => Node {
                left: Some((&sides[0].options).into()),
                right: Some((&sides[1].options).into()),
                tombstones: Player::BOTH.into_iter().filter(|&p| sides[p].tombstone).collect(),
                value: None,
            },
        };
        node.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SavedNode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        limits::checkpoint();
        match Node::deserialize(deserializer)? {
            Node { left: Some(left), right: Some(right), tombstones, value: None } => {
                let side = |options: Cow<[usize]>, player| Side {
                    options: options.into_owned(),
                    tombstone: tombstones.contains(&player),
                };
                Ok(SavedNode::Sides([side(left, Player::Left), side(right, Player::Right)]))
            }
            Node { left: None, right: None, tombstones, value: Some(text) }
                if tombstones.is_empty() =>
            {
                Ok(SavedNode::Value(text.into_owned()))
            }
            _ => Err(D::Error::custom("a node has either `left` and `right`, or only a `value`")),
        }
    }
}

impl Serialize for SavedGraph {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let nodes = Cow::Borrowed(&self.nodes[..]);
        Graph { format: FORMAT.into(), version: VERSION, root: self.root, nodes }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SavedGraph {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Graph { root, nodes, .. } = Graph::deserialize(deserializer)?;
        SavedGraph::new(root, nodes.into_owned()).map_err(D::Error::custom)
    }
}

impl Serialize for AugmentedForm {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedGraph::from_game(self, |_| None).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for AugmentedForm {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut reader = FormReader { allows_tombstones: true };
        SavedGraph::deserialize(deserializer)?.read_short(&mut reader).map_err(D::Error::custom)
    }
}

impl Serialize for Form {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        AugmentedForm::from(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Form {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        AugmentedForm::deserialize(deserializer)?.try_into().map_err(D::Error::custom)
    }
}
