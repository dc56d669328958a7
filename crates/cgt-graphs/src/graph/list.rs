//! From the entries of a text to a graph and its marks, and back to text: `a-b, b-c, d:r`.

use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use cgt_core::{ParseError, limits};
use cgt_formats::list::write_list;
use cgt_formats::{Entry, Reading, read_graph, typed_name};
use cgt_grid::alphabet::Alphabet;

use super::Graph;

/// The names of the vertices, shorter ones first so that numbers are in their order.
#[derive(Debug)]
pub struct Indices<'a>(BTreeMap<(usize, &'a str), usize>);

impl<'a> Indices<'a> {
    pub fn new(entries: &'a [Entry]) -> Self {
        let names = entries.iter().flat_map(Entry::names).inspect(|_| limits::checkpoint());
        let mut indices: BTreeMap<_, _> = names.map(|name| ((name.len(), name), 0)).collect();
        indices.values_mut().zip(0..).for_each(|(index, place)| *index = place);
        Indices(indices)
    }

    pub fn of(&self, name: &'a str) -> usize {
        self.0[&(name.len(), name)]
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &'a str> {
        self.0.keys().map(|&(_, name)| name)
    }
}

/// The code of a `mark`, which is a letter or a word, or else what is wrong with it.
pub fn code_of(mark: &str, alphabet: &mut Alphabet) -> Result<u8, String> {
    const WORDS: [&str; 6] = ["left", "right", "either", "blue", "red", "green"];
    let is_word = WORDS.iter().any(|word| word.eq_ignore_ascii_case(mark));
    let mut letters = mark.chars();
    match letters.next() {
        Some(letter) if is_word || letters.next().is_none() => alphabet.read(letter),
        _ => Err("must have one letter for its colour".into()),
    }
}

impl Graph {
    /// Reads a graph, and the mark of each vertex that has one.
    #[doc(hidden)]
    pub fn read_marked(
        text: &str,
        reading: Reading,
        mut alphabet: Option<Alphabet>,
    ) -> Result<(Graph, Vec<Option<u8>>), ParseError> {
        let entries = read_graph(text, reading)?;
        let indices = Indices::new(&entries);
        let (mut edges, mut marks) = (Vec::new(), vec![None; indices.names().len()]);
        for entry in &entries {
            limits::checkpoint();
            let refusal = |fault: &str| entry.refusal(text, fault);
            let first = indices.of(&entry.first);
            match (entry.second.as_ref().map(|name| indices.of(name)), &entry.mark, &mut alphabet) {
                (_, Some(_), None) => {
                    return Err(refusal(
                        "has a colour, or a third field, which a graph does not take",
                    ));
                }
                (Some(_), Some(_), _) => return Err(refusal("marks an edge, not a vertex")),
                (Some(second), ..) if second == first => {
                    return Err(refusal("joins a vertex to itself"));
                }
                (Some(second), ..) => edges.push([first, second]),
                (None, Some(mark), Some(alphabet)) => {
                    let code = code_of(mark, alphabet).map_err(|fault| refusal(&fault))?;
                    if *marks[first].get_or_insert(code) != code {
                        return Err(refusal("contradicts an earlier mark of its vertex"));
                    }
                }
                (None, None, _) => {}
            }
        }
        let mut graph = Graph::within_limits(marks.len(), edges.len(), edges.into_iter())
            .map_err(|limit| limit.at((0..text.len()).into()))?;
        if indices.names().enumerate().any(|(index, name)| name != index.to_string()) {
            graph.names = Some(indices.names().map(String::from).collect());
        }
        Ok((graph, marks))
    }

    /// Writes the edges, then the vertices that are alone or have a `mark`.
    #[doc(hidden)]
    pub fn write_marked(
        &self,
        f: &mut Formatter<'_>,
        mark: impl Fn(usize) -> Option<char>,
    ) -> fmt::Result {
        let name = |vertex| typed_name(&self.name(vertex)).into_owned();
        let edges = self.edges().map(|[a, b]| format!("{}-{}", name(a), name(b)));
        let vertices = (0..self.vertex_count()).filter_map(|vertex| match mark(vertex) {
            Some(mark) => Some(format!("{}:{mark}", name(vertex))),
            None => self.neighbours(vertex).next().is_none().then(|| name(vertex)),
        });
        write_list(f, edges.chain(vertices))
    }
}
