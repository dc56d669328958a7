//! Hasse diagrams against the definition of a cover.

use std::cmp::Ordering;

use cgt_core::ErrorKind;
use cgt_draw::{Label, Picture};
use cgt_notation::{Spelling, respell};
use cgt_testkit::properties;
use cgt_values::Value;
use itertools::Itertools;

use crate::page::Page;
use crate::{assert_refused, day_two};

/// The items are all unequal. Returns how many edges there are.
fn assert_shows_covers<T>(
    items: &[T],
    shown: impl Fn(&T) -> String,
    compare: impl Fn(&T, &T) -> Option<Ordering>,
) -> usize {
    let page = Page::of(&Picture::hasse(items, &shown, &compare).unwrap());
    page.assert_nodes_are_clear();
    assert_eq!(page.boxes.len(), items.len());
    let above = |a, b| compare(a, b) == Some(Ordering::Greater);
    let covers = (items.iter().cartesian_product(items))
        .filter(|&(a, b)| above(a, b) && !items.iter().any(|c| above(a, c) && above(c, b)))
        .map(|(a, b)| [shown(a), shown(b)]);
    let drawn = page.lines.iter().map(|line| {
        let ends = [line.corners[0], line.corners[line.corners.len() - 1]];
        assert!(ends[0][1] < ends[1][1]);
        ends.map(|end| page.node_at(end).unwrap().to_owned())
    });
    assert_eq!(drawn.sorted().collect_vec(), covers.sorted().collect_vec());
    page.lines.len()
}

#[test]
fn the_lattice_of_day_two() {
    let shown = |value: &Value| respell(&value.to_string(), Spelling::Unicode);
    assert_eq!(assert_shows_covers(&day_two(), shown, Value::partial_cmp), 36);
}

properties! {
    size = 40, cases = 150;

    fn any_sets_under_inclusion(sets: Vec<u8>) {
        let sets = sets.into_iter().chain([1]).unique().collect_vec();
        let inclusion = |a: &u8, b: &u8| [*a, *b].contains(&(a & b)).then(|| a.cmp(b));
        assert_shows_covers(&sets, |set| format!("{set:b}"), inclusion);
    }
}

#[test]
fn equal_items_share_a_node() {
    let items = ["*+*", "1", "0", "0", "{0|}", "1-1", "{*|*}", "^+v"];
    let compare =
        |a: &&str, b: &&str| a.parse::<Value>().unwrap().partial_cmp(&b.parse::<Value>().unwrap());
    let page = Page::of(&Picture::hasse(&items, |text| Label::text(text), compare).unwrap());
    let texts = page.texts.iter().map(|text| &text.1).collect_vec();
    assert_eq!(texts, ["*+* = 0 = 1-1 = …", "1 = {0|}"]);
    assert_eq!(page.lines.len(), 1);
}

#[test]
fn what_has_no_diagram_is_refused() {
    let draw = |items: &[u32], compare: fn(&u32, &u32) -> _| Picture::hasse(items, |_| "", compare);
    assert_refused(draw(&[], u32::partial_cmp), ErrorKind::Domain, "nothing to draw");
    let scissors = |a: &u32, b: &u32| Some(((a + 4 - b) % 3).cmp(&1));
    assert_refused(draw(&[0, 1, 2], scissors), ErrorKind::Domain, "item 1 is above item 3");
    let many = (0..501).collect_vec();
    assert_refused(draw(&many, u32::partial_cmp), ErrorKind::Limit, "500 unequal items");
    let by_parity = |a: &u32, b: &u32| Some((a % 2).cmp(&(b % 2))).filter(|order| order.is_ne());
    assert_refused(draw(&many[..120], by_parity), ErrorKind::Limit, "3000 edges");
}
