//! A token on a directed graph. Each finite impartial game is one of these.

use std::fmt::{self, Display, Formatter};
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::arrange::Arranged;
use cgt_core::ruleset::MoveName;
use cgt_core::{Error, Game, ParseError, Player, Result, Ruleset, limits};
use cgt_formats::{Entry, find_name, read_arcs, typed_name};
use cgt_notation::quoted;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::{ImpartialGraph, known_by_text};

/// A token that either player moves along an arc. `==` means the same names, arcs and vertex.
///
/// Its text is a list of arcs and lone vertices, and the token is on the first vertex there.
///
/// ```
/// use cgt_impartial::{Digraph, ImpartialGraph};
///
/// let token: Digraph = "a>b>c, c>a, d".parse()?;
/// assert_eq!(token.at("d")?.to_string(), "d, a>b, b>c, c>a, d");
/// assert_eq!(ImpartialGraph::from_game(&token)?.nim_value(0).outcome(), None);
/// # Ok::<(), cgt_impartial::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Digraph {
    vertex: usize,
    arcs: Arc<Arcs>,
}

#[derive(PartialEq, Eq)]
struct Arcs {
    /// In rising order.
    names: Vec<String>,
    graph: ImpartialGraph,
}

impl Digraph {
    /// The same graph, with the token on the vertex of this name.
    ///
    /// # Errors
    /// If there is none.
    pub fn at(&self, vertex: &str) -> Result<Digraph> {
        let vertex = find_name(vertex, |name| {
            self.arcs.names.binary_search_by(|own| (**own).cmp(name)).ok()
        });
        let vertex = vertex.ok_or_else(|| Error::domain("the graph has no vertex of this name"))?;
        Ok(Digraph { vertex, arcs: self.arcs.clone() })
    }

    /// The name of the vertex that the token is on.
    pub fn vertex(&self) -> &str {
        &self.arcs.names[self.vertex]
    }

    fn from_entries(entries: &[Entry]) -> Result<Digraph> {
        let first = entries.first().ok_or_else(|| Error::domain("the graph has no vertex"))?;
        let names = entries.iter().flat_map(Entry::names).arranged().dedup().collect_vec();
        let numbers: FxHashMap<_, _> = names.iter().copied().zip(0..).collect();
        let mut options = vec![Vec::new(); names.len()];
        for entry in entries {
            limits::checkpoint();
            options[numbers[&*entry.first]].extend(entry.second.as_deref().map(|to| numbers[to]));
        }
        let graph =
            ImpartialGraph::new(options.into_iter().map(|own| own.into_iter().arranged().dedup()))?;
        let names = names.into_iter().map(String::from).collect();
        Ok(Digraph { vertex: numbers[&*first.first], arcs: Arc::new(Arcs { names, graph }) })
    }
}

impl Display for Arcs {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (count, name) = (self.names.len(), |vertex: usize| typed_name(&self.names[vertex]));
        let arcs = (0..count).flat_map(|from| self.graph.options(from).map(move |to| [from, to]));
        let mut is_lone = vec![true; count];
        let arcs = arcs.map(|arc| {
            arc.iter().for_each(|&end| is_lone[end] = false);
            arc.map(name).join(">")
        });
        let mut items = arcs.collect_vec();
        items
            .extend(is_lone.iter().positions(|&is_lone| is_lone).map(|vertex| name(vertex).into()));
        f.write_str(&items.join(", "))
    }
}

impl Hash for Digraph {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.vertex, self.arcs.names.len()).hash(state);
    }
}

impl Game for Digraph {
    fn moves(&self, _: Player) -> impl Iterator<Item = Digraph> {
        self.arcs
            .graph
            .options(self.vertex)
            .map(|vertex| Digraph { vertex, arcs: self.arcs.clone() })
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl Ruleset for Digraph {
    const NAME: &str = "digraph";
    const PARAMETERS: &str = "arcs, vertex";
    const HELP: &str = "A token that either player moves along an arc.";
    const EXAMPLE: (&str, &str) = ("digraph(\"a>b>c, a>c\", \"a\")", "*2");
    const MAY_LOOP: bool = true;

    fn expression(&self) -> String {
        format!("digraph({}, {})", quoted(&self.arcs.to_string()), quoted(self.vertex()))
    }

    fn move_names(&self, _: Player, option: &Digraph) -> Vec<MoveName> {
        vec![MoveName::new([self, option].map(|token| typed_name(token.vertex())).join(">"), [])]
    }
}

impl Display for Digraph {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", typed_name(self.vertex()), self.arcs)
    }
}

impl FromStr for Digraph {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Digraph> {
        let token = limits::bounded(|| Digraph::from_entries(&read_arcs(text)?))?;
        token.map_err(|error| error.at((0..text.len()).into()))
    }
}

known_by_text!(Digraph);
