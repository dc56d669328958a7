//! Graphs, and the games on them against their plain rules.

use std::collections::{BTreeMap, BTreeSet};

use cgt_core::{Game, LimitReached, Player};
use cgt_rulesets::{Col, Error, Graph, Hackenbush, Snort};
use cgt_short::{Solver, Value};
use cgt_testkit::properties;
use petgraph::graph::UnGraph;
use petgraph::graph6::ToGraph6;

use crate::laws::{Ruleset, agrees_with_model, has_its_plain_value};
use crate::{read, value};

/// The vertices of an entry like `0-1:l`, and what follows its colon.
fn entries(text: &str) -> impl Iterator<Item = (Vec<u32>, &str)> {
    text.split(", ").filter(|entry| !entry.is_empty()).map(|entry| {
        let (ends, mark) = entry.split_once(':').unwrap_or((entry, "e"));
        (ends.split('-').map(read).collect(), mark)
    })
}

fn allows(mark: &str, player: Player) -> bool {
    mark == "e" || mark == ["l", "r"][player]
}

/// Snort or Col with the colours on the vertices, as it is played on paper.
#[derive(Clone, PartialEq, Eq, Hash)]
struct PlainMap<'a> {
    is_snort: bool,
    start: &'a str,
    colours: BTreeMap<u32, Player>,
}

impl Game for PlainMap<'_> {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let shunned = if self.is_snort { -player } else { player };
        let mut vertices: BTreeSet<_> = entries(self.start).flat_map(|(ends, _)| ends).collect();
        vertices.retain(|vertex| !self.colours.contains_key(vertex));
        for (ends, mark) in entries(self.start) {
            if !allows(mark, player) || ends.iter().any(|v| self.colours.get(v) == Some(&shunned)) {
                vertices.retain(|vertex| !ends.contains(vertex));
            }
        }
        vertices.into_iter().map(move |vertex| {
            let mut option = self.clone();
            option.colours.insert(vertex, player);
            option
        })
    }
}

fn follows_map_rules<G: Ruleset>(game: &G, is_snort: bool) {
    let text = game.to_string();
    let model = PlainMap { is_snort, start: &text, colours: BTreeMap::new() };
    agrees_with_model(game, &model);
    // A vertex with a name takes the position off the path for small graphs.
    agrees_with_model(&read::<G>(&format!("{text}, spare:#")), &model);
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct PlainBush(Vec<(Vec<u32>, String)>);

impl Game for PlainBush {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        (0..self.0.len()).filter(move |&cut| allows(&self.0[cut].1, player)).map(|cut| {
            let mut edges = [&self.0[..cut], &self.0[cut + 1..]].concat();
            let mut grounded = BTreeSet::from([0]);
            for (ends, _) in edges.iter().cycle().take(edges.len().pow(2)) {
                if ends.iter().any(|end| grounded.contains(end)) {
                    grounded.extend(ends);
                }
            }
            edges.retain(|(ends, _)| grounded.contains(&ends[0]));
            PlainBush(edges)
        })
    }
}

/// The edges of a stalk, with vertices that are `gap` apart.
fn stalk_as_edges(colours: &str, gap: usize) -> String {
    let edge = |(n, colour)| format!("{}-{}:{colour}", n * gap, (n + 1) * gap);
    colours.char_indices().map(edge).collect::<Vec<_>>().join(", ")
}

properties! {
    size = 6, cases = 80;

    fn snort_follows_its_rules(position: Snort) {
        follows_map_rules(&position, true);
    }

    fn col_follows_its_rules(position: Col) {
        follows_map_rules(&position, false);
    }
}

properties! {
    size = 8, cases = 150;

    fn hackenbush_follows_its_rules(position: Hackenbush) {
        let text = position.to_string();
        let edges = if text.contains(':') { text } else { stalk_as_edges(&text, 1000) };
        let model = PlainBush(entries(&edges).map(|(ends, mark)| (ends, mark.into())).collect());
        agrees_with_model(&position, &model);
        agrees_with_model(&read::<Hackenbush>(&edges), &model);
    }
}

properties! {
    size = 10, cases = 30;

    fn shortcuts_on_graphs_keep_the_value(snort: Snort, col: Col, bush: Hackenbush) {
        has_its_plain_value(&snort);
        has_its_plain_value(&col);
        has_its_plain_value(&bush);
    }
}

properties! {
    size = 70, cases = 60;

    fn graphs_read_back(graph: Graph) {
        assert_eq!(read::<Graph>(&graph.to_string()), graph);
        assert_eq!(Graph::from_petgraph(graph.as_petgraph()).unwrap(), graph);
        assert_eq!(Graph::from_graph6(&graph.as_petgraph().graph6_string()).unwrap(), graph);
    }
}

properties! {
    size = 20, cases = 40;

    /// The graphs lie on both sides of 16 vertices.
    fn large_graphs_have_the_plain_moves(position: Snort) {
        let text = position.to_string();
        let model = PlainMap { is_snort: true, start: &text, colours: BTreeMap::new() };
        for player in Player::BOTH {
            let replies = |option: Snort| option.parts().map(|part| part.moves(-player).count()).sum::<usize>();
            assert!(position.moves(player).map(replies).eq(model.moves(player).map(|option| option.moves(-player).count())));
        }
    }
}

#[test]
fn families_have_their_edges() {
    assert_eq!(Graph::path(0), Ok(read("")));
    assert_eq!(Graph::path(1), Ok(read("0")));
    assert_eq!(Graph::path(3), Ok(read("0-1, 1-2")));
    assert_eq!(Graph::cycle(4), Ok(read("0-1, 1-2, 2-3, 3-0")));
    assert_eq!(Graph::complete(3), Graph::cycle(3));
    assert_eq!(Graph::grid(2, 3), Ok(read("0-1, 1-2, 3-4, 4-5, 0-3, 1-4, 2-5")));
    assert_eq!(Graph::grid(3, 0), Graph::path(0));
}

#[test]
fn impossible_graphs_are_refused() {
    cgt_testkit::assert_refused(Graph::cycle(2), "at least 3 vertices");
    let looped = UnGraph::<(), ()>::from_edges([(0, 1), (1, 1)]);
    cgt_testkit::assert_refused(Graph::from_petgraph(&looped), "vertex 1 is joined to itself");
    for huge in [Graph::path(usize::MAX), Graph::complete(1 << 20), Graph::grid(1 << 31, 1 << 31)] {
        assert_eq!(huge, Err(Error::from(LimitReached::TooLarge)));
    }
}

#[test]
fn large_graphs_with_few_shapes_are_solved() {
    assert_eq!(value(&Snort::new(&Graph::complete(40).unwrap())), read::<Value>("+-39"));
    let star: Vec<_> = (1..=30).map(|leaf| format!("0-{leaf}")).collect();
    assert_eq!(value(&read::<Snort>(&star.join(","))), read::<Value>("+-30"));
    // The second player mirrors each move.
    assert_eq!(value(&Col::new(&Graph::cycle(24).unwrap())), read::<Value>("0"));
    assert_eq!(value(&read::<Hackenbush>(&"e".repeat(70))), read::<Value>("*70"));
    let stalk = format!("l{}", "r".repeat(70));
    assert_eq!(value(&read::<Hackenbush>(&stalk)), read::<Value>(&format!("1/{}", 1_u128 << 70)));
}

#[test]
fn isomorphic_positions_are_solved_once() {
    fn adds_no_position<G: Ruleset>(first: &str, second: &str) {
        let solver = Solver::new();
        let (value, count) = (solver.value(&read::<G>(first)), solver.position_count());
        assert_eq!((solver.value(&read::<G>(second)), solver.position_count()), (value, count));
    }
    adds_no_position::<Snort>("0-1, 1-2, 2-3, 3-4, 2-5, 0:l", "5-3, 3-0, 0-1, 1-4, 0-2, 5:l");
    adds_no_position::<Hackenbush>("0-1:l, 1-2:r, 1-3:e, 3-4:l", "0-4:l, 4-3:r, 4-2:e, 2-1:l");
}

#[test]
fn the_colours_of_hackenbush_are_read_from_each_format() {
    for text in [
        "0 1 l\n1 2 r",
        "from,to,colour\n0,1,blue\n1,2,red",
        "0 1 {'color': 'blue'}\n1 2 {'color': 'red'}",
        "[(0, 1, 'B'), (1, 2, 'R')]",
        "graph { 2; edge [color=red]; 0 -- 1 [color=blue]; 1 -- 2 }",
    ] {
        assert_eq!(read::<Hackenbush>(text).to_string(), "lr", "{text}");
    }
    assert_eq!(read::<Hackenbush>("0,1,l\n0,1,l\n1,1,r").to_string(), "0-1:l, 0-1:l, 1-1:r");
    for text in ["0,1,l\n1,2", "foot,top,side\n0,1,l", "0,1,l\nTotal,1", "3\n0 1 l"] {
        assert!(text.parse::<Hackenbush>().is_err(), "{text}");
    }
}

#[test]
fn names_and_marks_read_back() {
    for text in ["'A'-a, a:l", "a-'New York', 'New York':#", "l-r", "1-'01'", "source, target"] {
        assert_eq!(read::<Snort>(text).to_string(), text);
    }
    assert_eq!(read::<Snort>("a-b, a:#, b: # # closed").to_string(), "a-b, a:#, b:#");
}

#[test]
fn the_graphs_of_cgsuite_are_not_taken_for_names() {
    for text in ["L-R-L", "l-r-l", "L", "LRL", "L-R---L", ".-.-.", "L(R;R)", "L;R"] {
        assert!(text.parse::<Col>().unwrap_err().message().contains("CGSuite"), "{text}");
    }
}
