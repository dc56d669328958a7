//! Graphviz's language DOT, which the parser of `layout-rs` reads.

use std::collections::HashMap;

use cgt_core::arrange::Arrange;
use cgt_core::limits;
use layout::gv::DotParser;
use layout::gv::parser::ast::{ArrowKind, AttrStmtTarget, AttributeList, Graph, Stmt};

use crate::entry::is_colour_title;
use crate::names::is_in_plain_name;
use crate::refusals::{Result, fault_of_piece, fault_of_whole};
use crate::{Entry, Reading};

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];
/// The parser recurses on subgraphs.
const MOST_DEPTH: usize = 64;

/// The pieces of `text` between blanks and comments.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        loop {
            limits::checkpoint();
            rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            let first = rest.chars().next()?;
            let is_comment = first == '#' || rest.starts_with("//") || rest.starts_with("/*");
            let is_in_word = |c| is_in_plain_name(c) || c == '.';
            let (mut depth, mut is_escaped) = (0, false);
            let end = match first {
                _ if rest.starts_with("/*") => rest[2..].find("*/").map(|end| end + 4),
                _ if is_comment => rest.find(['\n', '\r']),
                '"' => rest[1..]
                    .find(|c| {
                        let is_end = c == '"' && !is_escaped;
                        is_escaped = c == '\\' && !is_escaped;
                        is_end
                    })
                    .map(|end| end + 2),
                '<' => rest
                    .find(|c| {
                        depth += i64::from(c == '<') - i64::from(c == '>');
                        depth == 0
                    })
                    .map(|end| end + 1),
                '-' if rest[1..].starts_with(['-', '>']) => Some(2),
                '-' if rest[1..].starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
                    rest[1..].find(|c| !is_in_word(c)).map(|end| end + 1)
                }
                _ if is_in_word(first) => rest.find(|c| !is_in_word(c)),
                _ => Some(first.len_utf8()),
            };
            let token;
            (token, rest) = rest.split_at(end.unwrap_or(rest.len()));
            if !is_comment {
                return Some(token);
            }
        }
    })
}

pub(crate) fn is_graphviz(text: &str) -> bool {
    let mut start = tokens(text).skip_while(|token| token.eq_ignore_ascii_case("strict"));
    start.next().is_some_and(|kind| ["graph", "digraph"].contains(&&*kind.to_lowercase()))
        && start.take(2).take_while(|&token| token != "(").any(|token| token == "{")
}

/// `text` in the part of DOT that the parser knows: with keywords in lower case, all names in
/// double quotes, and no comments.
fn respelt(text: &str) -> Result<String> {
    let (mut dot, mut depth, mut previous) = (String::new(), 0_usize, "");
    for token in tokens(text) {
        let start = token.as_ptr().addr() - text.as_ptr().addr();
        let refusal = |fault| Err(fault_of_piece(text, start..start + token.len(), fault));
        let lower = token.to_lowercase();
        let is_link = |token| matches!(token, "--" | "->");
        depth = (depth + usize::from(token == "{")).saturating_sub(usize::from(token == "}"));
        if depth > MOST_DEPTH {
            return refusal("nests subgraphs too deeply");
        } else if is_link(previous) && (token == "{" || lower == "subgraph")
            || previous == "}" && is_link(token)
        {
            return refusal("joins a whole subgraph: write each edge by itself");
        } else if token.starts_with('-')
            && !is_link(token)
            && !is_link(previous)
            && !matches!(previous, "=" | ";" | "{")
        {
            return refusal(
                "starts with a single dash: an edge is `--`, and a name with a dash needs quotes",
            );
        } else if token.starts_with('"') || is_link(token) || "{}[];,=:".contains(token) {
            dot += token;
        } else if KEYWORDS.contains(&&*lower) {
            dot += &lower;
        } else if token.starts_with('<') || token.contains(is_in_plain_name) {
            dot.extend(["\"", &token.replace('\\', "\\\\").replace('"', "\\\""), "\""]);
        } else {
            return refusal("is not of the language of Graphviz");
        }
        dot.push(' ');
        previous = token;
    }
    Ok(dot)
}

pub(crate) fn read(text: &str, reading: Reading) -> Result<Vec<Entry>> {
    let graph = DotParser::new(&respelt(text)?).process().map_err(|fault| {
        fault_of_whole(format!(
            "the text is not one Graphviz graph with statements like `a -- b;`: {fault}"
        ))
    })?;
    let mut entries = Vec::new();
    collect(&graph, None, reading, &mut entries)?;
    if tokens(text).next().is_some_and(|first| first.eq_ignore_ascii_case("strict")) {
        // A strict graph has each edge once, with the last colour that it is given.
        let (mut places, all) = (HashMap::new(), std::mem::take(&mut entries));
        for entry in all {
            let mut ends: Vec<String> = entry.names().map(Into::into).collect();
            ends.arrange();
            match *places.entry(ends).or_insert(entries.len()) {
                place if place == entries.len() => entries.push(entry),
                place => entries[place].colour = entry.colour.or(entries[place].colour.take()),
            }
        }
    }
    Ok(entries)
}

fn colour(attributes: &AttributeList) -> Option<&str> {
    attributes.iter().rfind(|(key, _)| is_colour_title(key)).map(|(_, colour)| &**colour)
}

fn collect<'a>(
    graph: &'a Graph,
    mut default: Option<&'a str>,
    reading: Reading,
    entries: &mut Vec<Entry>,
) -> Result<()> {
    for statement in &graph.list.list {
        match statement {
            Stmt::Node(node) => entries.push(Entry::new(&node.id.name, None, 0..0)),
            Stmt::SubGraph(inner) => collect(inner, default, reading, entries)?,
            Stmt::Attribute(setting) if matches!(setting.target, AttrStmtTarget::Edge) => {
                default = colour(&setting.list).or(default)
            }
            Stmt::Attribute(_) => {}
            Stmt::Edge(chain) => {
                let mut from = &chain.from;
                for (to, link) in &chain.to {
                    if matches!(link, ArrowKind::Arrow) {
                        reading.allow_directed_graph()?;
                    }
                    let colour = colour(&chain.list).or(default).map(Into::into);
                    entries.push(Entry { colour, ..Entry::new(&from.name, Some(&to.name), 0..0) });
                    from = to;
                }
            }
        }
    }
    Ok(())
}
