//! What an SVG shows, and the checks that every picture must pass.

use cgt_draw::{Format, Picture};
use itertools::Itertools;
use roxmltree::{Document, Node};

pub(crate) type Point = [f64; 2];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub centre: Point,
    pub size: Point,
}

impl Area {
    /// How far outside it another area is. Negative if they overlap.
    fn gap(self, other: Area) -> f64 {
        let apart = |i: usize| {
            (self.centre[i] - other.centre[i]).abs() - (self.size[i] + other.size[i]) / 2.0
        };
        apart(0).max(apart(1))
    }

    pub(crate) fn distance(self, centre: Point) -> f64 {
        self.gap(Area { centre, size: [0.0; 2] })
    }

    fn holds(self, other: Area) -> bool {
        let corner = |sign: f64| [0, 1].map(|i| other.centre[i] + sign * other.size[i] / 2.0);
        self.distance(corner(-1.0)) <= 0.0 && self.distance(corner(1.0)) <= 0.0
    }
}

pub(crate) struct Line {
    /// Its start and the end of each step.
    pub corners: Vec<Point>,
    samples: Vec<Point>,
    pub dashed: bool,
    pub width: f64,
}

pub(crate) struct Page {
    whole: Area,
    /// Each box, and its fill.
    pub boxes: Vec<(Area, String)>,
    pub texts: Vec<(Area, String)>,
    pub lines: Vec<Line>,
    pub tips: Vec<Point>,
}

fn number(node: Node, name: &str) -> f64 {
    node.attribute(name).unwrap().parse().unwrap()
}

fn points(text: &str) -> Vec<Point> {
    let numbers = text.split([' ', ',']).filter(|n| !n.is_empty()).map(|n| n.parse().unwrap());
    numbers.tuples().map(|(x, y)| [x, y]).collect()
}

fn bezier(controls: &[Point], t: f64) -> Point {
    let between = |pair: &[Point]| [0, 1].map(|i| pair[0][i] + t * (pair[1][i] - pair[0][i]));
    match controls {
        [point] => *point,
        _ => bezier(&controls.windows(2).map(between).collect_vec(), t),
    }
}

fn line(node: Node) -> Line {
    let mut steps = node.attribute("d").unwrap()[1..].split(['L', 'C']).map(points);
    let (mut corners, mut samples) = (steps.next().unwrap(), Vec::new());
    for step in steps {
        let controls = [&corners[corners.len() - 1..], &step].concat();
        samples.extend((0..=24).map(|t| bezier(&controls, f64::from(t) / 24.0)));
        corners.extend(step.last());
    }
    let dashed = node.has_attribute("stroke-dasharray");
    Line { corners, samples, dashed, width: number(node, "stroke-width") }
}

impl Page {
    /// Also checks that nothing is cut off, and that no text is overlapped or struck through.
    pub(crate) fn of(picture: &Picture) -> Page {
        let svg = picture.render(Format::Svg);
        let document = Document::parse(&svg).unwrap();
        let root = document.root_element();
        let all = |tag: &'static str| root.children().filter(move |node| node.has_tag_name(tag));
        let area = |corner: Point, node: Node| {
            let size = ["width", "height"].map(|name| number(node, name));
            Area { centre: [0, 1].map(|i| corner[i] + size[i] / 2.0), size }
        };
        let place = |node: Node| ["x", "y"].map(|name| number(node, name));
        let fill = |node: Node| node.attribute("fill").unwrap().to_owned();
        let em = number(root, "font-size");
        let text = |node: Node| {
            let (text, [x, y]) = (node.text().unwrap_or("").to_owned(), place(node));
            // A digit of DejaVu Sans is 0.64 em wide, and the mean of its letters a little less.
            let width = |c: char| if c.is_ascii_digit() { 0.64 } else { 0.5 };
            let size = [em * text.chars().map(width).sum::<f64>(), 1.2 * em];
            (Area { centre: [x, y - 0.35 * em], size }, text)
        };
        let page = Page {
            whole: area([0.0; 2], root),
            boxes: all("rect").skip(1).map(|node| (area(place(node), node), fill(node))).collect(),
            texts: all("text").map(text).collect(),
            lines: all("path").map(line).collect(),
            tips: all("polygon").map(|node| points(node.attribute("points").unwrap())[0]).collect(),
        };
        page.assert_legible();
        page
    }

    fn samples(&self) -> impl Iterator<Item = Point> {
        self.lines.iter().flat_map(|line| &line.samples).chain(&self.tips).copied()
    }

    fn assert_legible(&self) {
        assert!(self.boxes.iter().chain(&self.texts).all(|(area, _)| self.whole.holds(*area)));
        assert!(self.samples().all(|point| self.whole.distance(point) < 0.0));
        for ((a, first), (b, second)) in self.texts.iter().tuple_combinations() {
            assert!(a.gap(*b) > 0.0, "`{first}` overlaps `{second}`");
        }
        for (area, text) in &self.texts {
            assert!(self.samples().all(|p| area.distance(p) > 0.0), "`{text}` is struck through");
            let is_clear = |(frame, _): &(Area, _)| frame.holds(*area) || frame.gap(*area) > 0.0;
            assert!(self.boxes.iter().all(is_clear), "`{text}` sticks out of its box");
        }
    }

    pub(crate) fn assert_nodes_are_clear(&self) {
        assert!(self.boxes.iter().tuple_combinations().all(|(a, b)| a.0.gap(b.0) > 4.0));
        for (area, _) in &self.boxes {
            assert!(self.samples().all(|p| area.distance(p) > -0.3), "an edge enters {area:?}");
        }
    }

    /// The label of the node that a point touches. A tombstone has none.
    pub(crate) fn node_at(&self, point: Point) -> Option<&str> {
        let (frame, _) = self.boxes.iter().find(|(area, _)| area.distance(point) < 0.5)?;
        Some(self.texts.iter().find(|(area, _)| frame.holds(*area)).map_or("", |text| &text.1))
    }

    pub(crate) fn place_of(&self, text: &str) -> impl Iterator<Item = Point> {
        self.texts.iter().filter(move |found| found.1 == text).map(|found| found.0.centre)
    }
}
