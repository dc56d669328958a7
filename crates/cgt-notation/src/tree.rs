//! The syntax tree. It is one flat array, so that no depth of nesting overflows the stack when it
//! is dropped, cloned or shown.

use std::collections::HashMap;
use std::ops::Index;

use crate::{Shorthand, Span};

/// A node of a [`Tree`], which it indexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(pub(crate) usize);

/// One player's side of a pair of braces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Side<T = NodeId> {
    /// The options, in the order written.
    pub options: Vec<T>,
    /// Whether the side holds `tomb`.
    pub tombstone: bool,
}

impl<T> Side<T> {
    /// The same side with each option converted.
    ///
    /// # Errors
    /// The first one from `convert`.
    pub fn try_map<U, E>(&self, convert: impl FnMut(&T) -> Result<U, E>) -> Result<Side<U>, E> {
        let options = self.options.iter().map(convert).collect::<Result<_, E>>()?;
        Ok(Side { options, tombstone: self.tombstone })
    }
}

impl<T> FromIterator<T> for Side<T> {
    fn from_iter<I: IntoIterator<Item = T>>(options: I) -> Self {
        Side { options: options.into_iter().collect(), tombstone: false }
    }
}

/// The loopy games whose names are no part of a [`Shorthand`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Constant {
    /// `{on|}`
    On,
    /// `{|off}`
    Off,
    /// `{dud|dud}`
    Dud,
    /// `{tisn|}`
    Tis,
    /// `{|tis}`
    Tisn,
}

/// The operators with two operands, other than those of a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Operator {
    /// `g:h`
    OrdinalSum,
    /// `g & h`
    Sides,
    /// `a..b`
    Range,
    /// `==`
    Equal,
    /// `!=`
    NotEqual,
    /// `<`
    Less,
    /// `<=`
    LessOrEqual,
    /// `>`
    Greater,
    /// `>=`
    GreaterOrEqual,
    /// `<>`
    Confused,
    /// `<|`
    LessOrConfused,
    /// `|>`
    GreaterOrConfused,
    /// `and`
    And,
    /// `or`
    Or,
}

/// One piece of syntax.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Node {
    /// `3/8`, `^*`, `2Tiny(2)`.
    Shorthand(Box<Shorthand>),
    /// `on`, `dud`.
    Constant(Constant),
    /// Left's side and Right's, of braces that lie on no cycle. `{a|b||c}` is two such nodes.
    Braces(Box<[Side; 2]>),
    /// Braces that `pass` or a label puts on a cycle. Read them with [`Tree::graph`].
    Cycle(Box<[Side; 2]>),
    /// `+-g` or `+-{a,b}`, with Left's options.
    Switch(Vec<NodeId>),
    /// `-g`.
    Negative(NodeId),
    /// Two or more terms. A subtracted term is a [`Node::Negative`].
    Sum(Vec<NodeId>),
    /// `g°`.
    Adjoint(NodeId),
    /// An operator with its operands.
    Binary(Operator, NodeId, NodeId),
    /// `not a`.
    Not(NodeId),
    /// `true` or `false`.
    Truth(bool),
    /// A string, without its quotes.
    Text(String),
    /// A variable, or a word such as `left`.
    Name(String),
    /// `f(g, x)` or `g.f(x)`.
    Call {
        /// A [`Node::Name`].
        function: NodeId,
        /// All the arguments, `g` first.
        arguments: Vec<NodeId>,
    },
    /// `[a, b]`.
    List(Vec<NodeId>),
    /// `[element for variable in list if condition]`.
    Comprehension {
        /// What is listed for each member.
        element: NodeId,
        /// A [`Node::Name`].
        variable: NodeId,
        /// The members.
        list: NodeId,
        /// Which members are kept.
        condition: Option<NodeId>,
    },
}

/// An option of a position in [`Tree::graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Link<G> {
    /// The position with this index in the same graph.
    Position(usize),
    /// A game from which play never comes back to the graph.
    Exit(G),
}

/// An expression that has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub(crate) nodes: Vec<(Node, Span)>,
    pub(crate) root: NodeId,
    pub(crate) arithmetic_lookalike: Option<Span>,
}

impl Tree {
    /// The whole expression.
    pub fn root(&self) -> NodeId {
        self.root
    }

    /// Where a node was written.
    pub fn span(&self, node: NodeId) -> Span {
        self.nodes[node.0].1
    }

    /// The first shorthand like `3*2` or `2^3`, whose author may have meant arithmetic.
    pub fn arithmetic_lookalike(&self) -> Option<Span> {
        self.arithmetic_lookalike
    }

    /// The positions that a [`Node::Cycle`] draws, itself first, each with Left's side and
    /// Right's, and with each exit converted. For any other node there are none.
    ///
    /// # Errors
    /// The first one from `convert`.
    pub fn graph<G, E>(
        &self,
        cycle: NodeId,
        mut convert: impl FnMut(&NodeId) -> Result<G, E>,
    ) -> Result<Vec<[Side<Link<G>>; 2]>, E> {
        let mut found = vec![cycle];
        let mut indices = HashMap::from([(cycle, 0)]);
        let mut positions = Vec::new();
        while let Some(Node::Cycle(sides)) = found.get(positions.len()).map(|&id| &self[id]) {
            let mut link = |option: &NodeId| match self[*option] {
                Node::Cycle(_) => {
                    Ok(Link::Position(*indices.entry(*option).or_insert_with(|| {
                        found.push(*option);
                        found.len() - 1
                    })))
                }
                _ => convert(option).map(Link::Exit),
            };
            positions.push([sides[0].try_map(&mut link)?, sides[1].try_map(&mut link)?]);
        }
        Ok(positions)
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node.0].0
    }
}

/// An expression, or an assignment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statement {
    /// The `name` of `name := expression`.
    pub variable: Option<String>,
    /// The expression.
    pub expression: Tree,
}
