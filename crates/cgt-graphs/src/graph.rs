//! Simple graphs, for the rulesets that are played on one.

#[doc(hidden)]
pub(crate) mod list;

use std::fmt::{self, Display, Formatter};
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::ruleset::{Edge, Figure, Owner, Vertex};
use cgt_core::{LimitReached, ParseError, limits};
use cgt_formats::Reading;
use petgraph::graph::{NodeIndex, UnGraph};

use crate::Error;

/// More vertices or edges than this are refused. No graph near this size can be played through.
const MOST_ITEMS: usize = 1 << 27;
/// What building a graph takes for each vertex and each edge.
const BYTES_PER_ITEM: u64 = 32;

/// An undirected graph with no loops and no repeated edges, kept in a [petgraph] graph.
///
/// Its text lists edges and lone vertices, as in `a-b, b-c, d`. A name is made of letters, digits
/// and `_`, or is in single quotes. Vertices are indexed in the order of their names, shorter ones
/// first. Those of the built-in families are named 0, 1, 2 and so on.
///
/// It also reads the files that [`cgt_formats::read_graph`] does. A text that could mean two things
/// is refused, and [`Graph::read`] says which is meant.
///
/// `==` compares names and edges, and is not a test for isomorphism.
///
/// ```
/// use cgt_graphs::Graph;
///
/// assert_eq!(Graph::cycle(3)?.to_string(), "0-1, 0-2, 1-2");
/// assert_eq!(Graph::from_graph6("Bw")?, Graph::complete(3)?);
/// assert_eq!("a-b, b-c".parse::<Graph>()?.as_petgraph().edge_count(), 2);
/// assert_eq!("source,target\n0,1\n1,2".parse::<Graph>()?, Graph::path(3)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Graph {
    /// Its edges are sorted, each with the lesser vertex first.
    graph: Arc<UnGraph<(), ()>>,
    /// `None` if each vertex is named by its index.
    names: Option<Arc<[String]>>,
}

impl Graph {
    /// The path with `vertices` vertices.
    ///
    /// # Errors
    /// If there is no room for it.
    pub fn path(vertices: usize) -> Result<Graph, Error> {
        Graph::grid(1, vertices)
    }

    /// The cycle with `vertices` vertices.
    ///
    /// # Errors
    /// If there are fewer than 3, or if there is no room for it.
    pub fn cycle(vertices: usize) -> Result<Graph, Error> {
        if vertices < 3 {
            return Err(Error::domain(format!("a cycle has at least 3 vertices, not {vertices}")));
        }
        let edges = (0..vertices).map(|vertex| [vertex, (vertex + 1) % vertices]);
        Ok(Graph::within_limits(vertices, vertices, edges)?)
    }

    /// The graph with an edge between each two of its `vertices` vertices.
    ///
    /// # Errors
    /// If there is no room for it.
    pub fn complete(vertices: usize) -> Result<Graph, Error> {
        let edges = (0..vertices).flat_map(|a| (a + 1..vertices).map(move |b| [a, b]));
        Ok(Graph::within_limits(vertices, vertices.saturating_mul(vertices) / 2, edges)?)
    }

    /// The cells of a rectangle in reading order, each joined to those that share a side with it.
    ///
    /// # Errors
    /// If there is no room for it.
    pub fn grid(rows: usize, columns: usize) -> Result<Graph, Error> {
        let cells = rows.saturating_mul(columns);
        let across = (1..cells).filter(|cell| cell % columns > 0).map(|cell| [cell - 1, cell]);
        let down = (columns..cells).map(|cell| [cell - columns, cell]);
        Ok(Graph::within_limits(cells, cells.saturating_mul(2), across.chain(down))?)
    }

    /// The same graph as `graph`, without its weights. Repeated edges count once.
    ///
    /// # Errors
    /// If it has a loop, or if there is no room for it.
    pub fn from_petgraph<N, E>(graph: &UnGraph<N, E>) -> Result<Graph, Error> {
        if let Some([vertex, _]) = ends_of_edges(graph).find(|[a, b]| a == b) {
            return Err(Error::domain(format!("vertex {} is joined to itself", vertex)));
        }
        Ok(Graph::within_limits(graph.node_count(), graph.edge_count(), ends_of_edges(graph))?)
    }

    /// The graph whose vertices have these `names`. An edge is two indices into `names`.
    ///
    /// ```
    /// use cgt_graphs::Graph;
    ///
    /// assert_eq!(Graph::with_names(&["hub", "b", "a"], &[[0, 1]])?, "a, hub-b".parse()?);
    /// # Ok::<(), cgt_graphs::Error>(())
    /// ```
    ///
    /// # Errors
    /// If two names are the same, an edge does not join two vertices, or there is no room for it.
    pub fn with_names(names: &[&str], edges: &[[usize; 2]]) -> Result<Graph, Error> {
        let mut order: Vec<_> = (0..names.len()).collect();
        order.sort_by_key(|&given| (names[given].len(), names[given]));
        if let Some(pair) = order.windows(2).find(|pair| names[pair[0]] == names[pair[1]]) {
            return Err(Error::domain(format!("two vertices are named `{}`", names[pair[0]])));
        }
        if let Some([a, b]) = edges.iter().find(|[a, b]| a == b || *a.max(b) >= names.len()) {
            return Err(Error::domain(format!("the edge {a}-{b} does not join two vertices")));
        }
        let mut vertices = vec![0; names.len()];
        order.iter().enumerate().for_each(|(vertex, &given)| vertices[given] = vertex);
        let ends = edges.iter().map(|edge| edge.map(|given| vertices[given]));
        let mut graph = Graph::within_limits(names.len(), edges.len(), ends)?;
        if names.iter().zip(&vertices).any(|(name, vertex)| *name != vertex.to_string()) {
            graph.names = Some(order.iter().map(|&given| names[given].into()).collect());
        }
        Ok(graph)
    }

    /// Reads a text that [`str::parse`] would find doubtful.
    ///
    /// ```
    /// use cgt_graphs::{Graph, Layout};
    ///
    /// let text = "Person,Friend\nann,bob\nbob,cy";
    /// assert!(text.parse::<Graph>().is_err());
    /// assert_eq!(Graph::read(text, Layout::Header.into())?.to_string(), "cy-bob, ann-bob");
    /// # Ok::<(), cgt_graphs::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text does not fit `reading`, or is doubtful still, or has a loop.
    pub fn read(text: &str, reading: Reading) -> Result<Graph, ParseError> {
        Graph::read_marked(text, reading, None).map(|(graph, _)| graph)
    }

    /// Reads a graph in graph6, the format that nauty's `geng` writes, or in sparse6, which begins
    /// with `:` and is what `gentreeg` writes. Case matters in both.
    ///
    /// ```
    /// use cgt_graphs::Graph;
    ///
    /// assert_eq!(Graph::from_graph6("Bw")?, Graph::cycle(3)?);
    /// assert_eq!(Graph::from_graph6(":Fa@x^")?.to_string(), "0-1, 0-2, 1-2, 5-6, 3, 4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a character is not of the format, or if the length does not fit the number of vertices,
    /// or if there is a loop.
    pub fn from_graph6(text: &str) -> Result<Graph, ParseError> {
        let (vertices, edges) = cgt_formats::read_graph6(text)?;
        Graph::within_limits(vertices, edges.len(), edges.into_iter())
            .map_err(|limit| limit.at((0..text.len()).into()))
    }

    /// The graph, for use with petgraph's algorithms.
    pub fn as_petgraph(&self) -> &UnGraph<(), ()> {
        &self.graph
    }

    /// Its picture, in which each vertex is open to both players.
    pub fn figure(&self) -> Figure {
        let vertex = |index| Vertex::new(self.name(index), Some(Owner::Either));
        let edges = self.edges().map(|ends| Edge::new(ends, None));
        Figure::graph((0..self.vertex_count()).map(vertex), edges, None)
    }

    fn within_limits(
        vertices: usize,
        most_edges: usize,
        edges: impl Iterator<Item = [usize; 2]>,
    ) -> Result<Graph, LimitReached> {
        if vertices.max(most_edges) > MOST_ITEMS {
            return Err(LimitReached::TooLarge);
        }
        limits::bounded(|| {
            limits::reserve(BYTES_PER_ITEM * (vertices + most_edges) as u64);
            Graph::new(vertices, edges.inspect(|_| limits::checkpoint()).collect())
        })
    }

    /// The graph with these edges, of which none is a loop.
    #[doc(hidden)]
    pub fn new(vertices: usize, mut edges: Vec<[usize; 2]>) -> Graph {
        limits::reserve(BYTES_PER_ITEM / 2 * (vertices + edges.len()) as u64);
        edges.iter_mut().for_each(|edge| *edge = [edge[0].min(edge[1]), edge[0].max(edge[1])]);
        edges.sort_unstable();
        edges.dedup();
        let mut graph = UnGraph::with_capacity(vertices, edges.len());
        (0..vertices).for_each(|_| _ = graph.add_node(()));
        for [a, b] in edges {
            limits::checkpoint();
            graph.add_edge(NodeIndex::new(a), NodeIndex::new(b), ());
        }
        Graph { graph: Arc::new(graph), names: None }
    }

    /// How many vertices it has.
    pub fn vertex_count(&self) -> usize {
        self.graph.node_count()
    }

    /// The indices of the ends of each edge, in ascending order.
    pub fn edges(&self) -> impl Iterator<Item = [usize; 2]> {
        ends_of_edges(&self.graph)
    }

    #[doc(hidden)]
    pub fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.graph.neighbors(NodeIndex::new(vertex)).map(NodeIndex::index)
    }

    /// The name of the vertex with this index.
    ///
    /// # Panics
    /// It may if there is no such vertex.
    pub fn name(&self, vertex: usize) -> String {
        self.names.as_ref().map_or_else(|| vertex.to_string(), |names| names[vertex].clone())
    }

    #[doc(hidden)]
    pub fn has_names(&self) -> bool {
        self.names.is_some()
    }
}

fn ends_of_edges<N, E>(graph: &UnGraph<N, E>) -> impl Iterator<Item = [usize; 2]> {
    graph.raw_edges().iter().map(|edge| [edge.source().index(), edge.target().index()])
}

impl PartialEq for Graph {
    fn eq(&self, other: &Graph) -> bool {
        let has_same_edges =
            || Arc::ptr_eq(&self.graph, &other.graph) || self.edges().eq(other.edges());
        self.vertex_count() == other.vertex_count() && self.names == other.names && has_same_edges()
    }
}

impl Eq for Graph {}

impl Hash for Graph {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.vertex_count().hash(state);
        self.edges().for_each(|[a, b]| state.write_u64((a as u64) << 32 | b as u64));
    }
}

impl FromStr for Graph {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Graph::read(text, Reading::default())
    }
}

impl Display for Graph {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_marked(f, |_| None)
    }
}

impl fmt::Debug for Graph {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Graph(\"{self}\")")
    }
}

#[cfg(feature = "serde")]
serde_plain::derive_serialize_from_display!(Graph);
#[cfg(feature = "serde")]
serde_plain::derive_deserialize_from_fromstr!(Graph, "a string");

#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Graph {
    fn arbitrary(g: &mut quickcheck::Gen) -> Self {
        let size = g.size();
        let mut up_to = |most: usize| usize::arbitrary(g) % (most + 1);
        let vertices = up_to(size).max(up_to(size));
        let others = (0..vertices).flat_map(|a| (0..a).map(move |b| [a, b]));
        let rarity = 1 + up_to(vertices / 2);
        Graph::new(vertices, others.filter(|_| up_to(rarity) == 0).collect())
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let (vertices, edges) = (self.vertex_count(), self.edges().collect::<Vec<_>>());
        Box::new(
            (0..edges.len()).map(move |gone| {
                Graph::new(vertices, [&edges[..gone], &edges[gone + 1..]].concat())
            }),
        )
    }
}
