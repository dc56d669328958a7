//! One graph as many programs write it.

use crate::{assert_read, assert_refused, read};

#[test]
fn a_tree_is_read_from_each_format() {
    let texts = [
        "0,1\n1,2\n1,3",
        "0;1\r\n1;2\r\n1;3\r\n;\r\n",
        "0,1\r1,2\r1,3",
        "\u{feff}\"0\",\"1\"\n\"1\",\"2\"\n\"1\",\"3\"",
        ",0,1,\n,1,2.0,\n,01,3,",
        "# by a script, in 2020-21\n0 1\n1\t2 # a leaf\n1  3",
        "0 1 {}\n1 2 {'weight': -1, 'k': 2}\n1 3 {}",
        "0 1, 1 2, 1 3",
        "0,1; 1,2; 1,3",
        "0,1 1,2 1,3",
        "0-1 1-2 1–3",
        "0-1-2; 1 -- 3 [color=red];",
        "0-1, 1-2,\n1-3",
        "\"0-1, 1-2\"\n\"1-3\"",
        "My tree,\nSource,Target\n0,1\n1,2\n1,3",
        ",from,to,weight\n0,0,1,-2.5\n1,1,2,1\n2,1,3,1",
        "source;target;note\n0;1;\"a; b\nc\"\nsource;target;note\n1;2;1,5\n1;3",
        "start,end,source,target\n7,8,0,1\n7,8,1,2\n7,9,1,3",
        "u v\n0 1\n1 2\n1 3",
        "source,target\n0E+00,1\n1.00E+00,2\n1E+00,3",
        "0.000e+00 1.000e+00\n1.000e+00 2.000e+00\n1.000e+00 3.000e+00",
        "node1,node2\n0,1\n1,2\n1,3",
        "FromNodeId\tToNodeId\n0\t1\n1\t2\n1\t3",
        "[(0, 1), (1, 2),\n (1, 3)]",
        "(0, 1)\n(1, 2)\n(1, 3)",
        "EdgeView([('0', '1', {'w': 1}), (1, 2, None), [1, 3]])",
        "{{0,1},{1,2},{1,3}}",
        r#"["0-1", "1-2", "1-3"]"#,
        "Graph({0: [1], 1: [2, 3]})",
        r#"{"0": [1], "1": [0, 2, 3], "2": [1], "3": [1]}"#,
        r#"[{"source": 0, "target": 1}, {"source": 1, "target": 2}, {"from": 1, "to": 3}]"#,
        r#"{"name": "tree", "n": 4, "edges": [[0, 1], [1, 2], [1, 3]]}"#,
        "0: 1\n1: 0 2 3\n2: 1\n3: 1",
        "0: 1; 1: 2, 3",
        "# networkx\n0 1\n1 2 3\n2\n3",
        "0100\n1011\n0100\n0100",
        "4\n0 1 0 0\n1 0 1 1\n0 1 0 0\n0 1 0 0",
        ",0,1,2,3\n0,0.0,1.0,0.0,0.0\n1,1,0,1,1\n2,0,1,0,0\n3,0,1,0,0",
        "[[0 1 0 0]\n [1 0 1 1]\n [0 1 0 0]\n [0 1 0 0]]",
        "graph { bgcolor=\"#ffffff\"; 0 -- 1;\n label = \"a -- b, c; 5%\"; 1 -- 2\n 1 -- 3 }",
        "/* a */ strict Graph G {\n Node [width=.5, label=<<b>a</b>>];\n rankdir=LR\n 0 -- 1 -- 2 [color=red];\n subgraph s { \"1\" -- 3 } //\ta leaf\n}",
    ];
    assert_read(texts.map(|text| (text, "", "0-1, 1-2, 1-3")));
    assert_read([("0 1 0\n1 0 1\n0 1 0", "", "0-1, 1-2")]);
}

#[test]
fn a_whole_number_in_scientific_notation_is_that_vertex() {
    assert_read([
        ("from,to\n1.2E+01,100\n1E+02,7\n7,12.0", "", "100-12, 100-7, 12-7"),
        ("from,to\n1e1,10\n1.25E+01,10", "", "'1.25E+01'-10, 10-1e1"),
    ]);
}

#[test]
fn isolated_vertices_are_kept() {
    let texts = [
        "1-2, 3",
        "1,2\n3,",
        "source,target,weight\n1,2,5\n3,,",
        "1\n2\n3\n1 2",
        "1: 2\n2: 1\n3:",
        "c a comment\np edge 3 1\ne 1 2",
        "p tw 3 1\n1 2",
        "%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 1.5\n3 1 0",
        "graph { 1 -- 2; 3 }",
        r#"{"directed": false, "nodes": [{"id": 1}, {"id": 2}, {"id": 3}], "links": [{"source": 1, "target": 2}]}"#,
        r#"<graphml><graph><node id="1"/><node id="2"/><node id="3"/><edge source="1" target="2"/></graph></graphml>"#,
    ];
    assert_read(texts.map(|text| (text, "", "1-2, 3")));
}

#[test]
fn broken_files_and_other_formats_are_refused() {
    assert_refused(&[
        ("\n", "no vertex"),
        ("# nothing", "no vertex"),
        ("source,target\n", "no vertex"),
        ("source,target,weight\n1,2,5\n,3,7", "line 3 (`,3,7`) has an empty cell"),
        ("1,2\n,3", "empty cell"),
        ("source,target\nSmith, J,Lee", "more fields"),
        ("source,target,note\n1,2,\"open\n2,3,x", "not closed"),
        ("p edge 3 2\ne 1 2", "is the file whole"),
        ("p edge 2 1\ne 1 3", "not among"),
        ("p edge 99999999999 0", "does not count"),
        ("1: 2\n2: 1\n\n1: 2\n2: 1", "second row"),
        ("graph { a -- b, c }", "Graphviz"),
        ("graph { a -- {b c} }", "whole subgraph"),
        ("graph { a-1 -- b }", "single dash"),
        ("graph { a -- b } graph { c }", "one Graphviz graph"),
        (&format!("graph {}", "{".repeat(100_000)), "too deeply"),
        (&"[".repeat(100_000), "brackets"),
        ("[(0, 1), (1, 2", "brackets"),
        ("(1, 2) (1, 3)\n(1, 3) (2, 3)", "brackets"),
        ("[[[0,1],[1,2]],[[1,2],[2,3]]]", "tuples"),
        (r#"{"n": 5, "edges": [[0, 1]]}"#, "list them all"),
        (r#"{"nodes": [0, 1], "arcs": [0, 1]}"#, "other data"),
        ("<graphml><graph/><graph/></graphml>", "second graph"),
        ("graph [\n node [ id 0 ]\n]", "GML"),
        ("*Vertices 2\n*Edges\n1 2", "Pajek"),
        ("1 a\n2 b\n#\n1 2", "Trivial Graph Format"),
        ("Petersen\nIheA@GUAo", "graph6"),
    ]);
}

#[test]
fn direction_is_ignored_only_on_request() {
    for text in [
        "0->1, 2<-1",
        "digraph { 0 -> 1 -> 2 }",
        "010\n001\n000",
        "0: 1\n1: 0 2",
        r#"{"directed": true, "edges": [[0, 1], [1, 2]]}"#,
        r#"<graphml><graph edgedefault="directed"><edge source="0" target="1"/><edge source="1" target="2"/></graph></graphml>"#,
    ] {
        assert_refused(&[(text, "\"undirected\"")]);
        assert_read([(text, "undirected", "0-1, 1-2")]);
    }
}

cgt_testkit::properties! {
    size = 14, cases = 400;

    /// Whatever is put around a table, the result is its graph or a refusal.
    fn no_title_or_total_becomes_part_of_the_graph(pairs: Vec<(u8, u8)>, has_words: bool, separator: u8) {
        let words = ["ann", "bob", "cy", "dan", "eve", "fay", "gus"];
        let name = |n: u8| if has_words { words[usize::from(n % 7)].into() } else { (n % 7).to_string() };
        let edges: std::collections::BTreeSet<_> = pairs.iter().map(|&(a, b)| (name(a), name(b))).filter(|(a, b)| a < b).collect();
        let separator = [",", ";", "\t", " "][usize::from(separator % 4)];
        let body: String = edges.iter().map(|(a, b)| format!("{a}{separator}{b}\n")).collect();
        let Ok(graph) = read(&body, "pairs") else { panic!("{body}") };
        let count = edges.len();
        for (above, below) in [
            ("", String::new()),
            ("Person,Friend\n", String::new()),
            ("My graph\n", String::new()),
            ("source,target\n", format!("Total,{count}")),
            ("source,target\n", "source,target".into()),
            (&format!("7,{count}\n"), String::new()),
        ] {
            let text = [&above.replace(',', separator), &*body, &below.replace(',', separator)].concat();
            assert!(count == 0 || read(&text, "").ok().is_none_or(|found| found == graph), "{text}");
        }
    }
}
