//! What a player calls a move, and where she points to make it.

use std::fmt::{self, Display, Formatter};

use crate::arrange::Arranged;
use itertools::Itertools;

use super::Figure;

/// A place in a [`Figure`] that a player can point at. All count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Spot {
    /// A cell of a board, counted from the top left whatever its name is.
    Cell {
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
    },
    /// The vertex of a graph with this index.
    Vertex(usize),
    /// The edge of a graph with this index.
    Edge(usize),
    /// The heap with this index.
    Heap(usize),
}

/// The name of a move: see [`Ruleset::move_names`](super::Ruleset::move_names).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MoveName {
    /// What is printed and typed, such as `a1-b2/c3`, `vertex 4` or `pass`.
    pub text: String,
    /// Where one points to make the move, in the figure before it: from, to, and an arrow. Moves
    /// that differ only in an amount, as those in one heap do, have the same spots.
    pub spots: Vec<Spot>,
    /// Whether the order of the spots, and of the words of the text, matters. It does not for the
    /// two cells of a domino.
    pub is_ordered: bool,
}

impl MoveName {
    /// The name with this text, for a move that is made by pointing at `spots` in order.
    ///
    /// ```
    /// assert_eq!(cgt_core::ruleset::MoveName::new("pass", []).to_string(), "pass");
    /// ```
    pub fn new(text: impl Into<String>, spots: impl IntoIterator<Item = Spot>) -> MoveName {
        MoveName { text: text.into(), spots: spots.into_iter().collect(), is_ordered: true }
    }

    /// `a1` for a move at one spot, `a1-b2` for one from a spot to another, and `a1-b2/c3` for one
    /// that then acts on more, as an amazon's arrow does.
    ///
    /// ```
    /// use cgt_core::ruleset::{Cell, Figure, MoveName, Spot};
    ///
    /// let spots = [0, 2, 1].map(|column| Spot::Cell { row: 0, column });
    /// assert_eq!(MoveName::path(&Figure::grid(1, 3, |_, _| Cell::Free), spots).text, "a1-c1/b1");
    /// ```
    pub fn path(figure: &Figure, spots: impl IntoIterator<Item = Spot>) -> MoveName {
        let spots: Vec<_> = spots.into_iter().collect();
        let joints = ["", "-"].into_iter().chain(std::iter::repeat("/"));
        let words =
            joints.zip(&spots).map(|(joint, &spot)| joint.to_owned() + &figure.spot_name(spot));
        MoveName::new(words.collect::<String>(), spots)
    }

    /// `a1-a2`, for a move that covers some spots at once. They may be typed in any order.
    ///
    /// ```
    /// use cgt_core::ruleset::{Cell, Figure, MoveName, Spot};
    ///
    /// let spots = [1, 0].map(|row| Spot::Cell { row, column: 0 });
    /// assert_eq!(MoveName::covering(&Figure::grid(2, 1, |_, _| Cell::Free), spots).text, "a1-a2");
    /// ```
    pub fn covering(figure: &Figure, spots: impl IntoIterator<Item = Spot>) -> MoveName {
        let spots: Vec<_> = spots.into_iter().arranged().collect();
        let text = spots.iter().map(|&spot| figure.spot_name(spot)).join("-");
        MoveName { text, spots, is_ordered: false }
    }

    /// `heap 7 to 2+3`, for a move that turns the thing at `index` into the `rest`. Of things that
    /// are called alike, the later ones are `2nd heap 7`, `3rd heap 7` and so on.
    ///
    /// ```
    /// use cgt_core::ruleset::MoveName;
    ///
    /// assert_eq!(MoveName::replacing("heap", &[7, 7], 1, &[2, 3], []).text, "2nd heap 7 to 2+3");
    /// ```
    ///
    /// # Panics
    /// If there is no thing at `index`.
    pub fn replacing<T: Display + PartialEq>(
        noun: &str,
        things: &[T],
        index: usize,
        rest: &[T],
        spots: impl IntoIterator<Item = Spot>,
    ) -> MoveName {
        let thing = &things[index];
        let count = things[..=index].iter().filter(|&other| other == thing).count();
        let ordinal = match (count % 10, count % 100) {
            _ if count == 1 => String::new(),
            (1..=3, 11..=13) | (0 | 4.., _) => format!("{count}th "),
            (last, _) => format!("{count}{} ", ["st", "nd", "rd"][last - 1]),
        };
        let rest = if rest.is_empty() { "0".to_owned() } else { rest.iter().join("+") };
        MoveName::new(format!("{ordinal}{noun} {thing} to {rest}"), spots)
    }
}

impl Display for MoveName {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl Figure {
    /// The rows of cells from the top, if it is a board.
    ///
    /// ```
    /// use cgt_core::ruleset::{Cell, Figure};
    ///
    /// assert_eq!(Figure::grid(2, 3, |_, _| Cell::Free).rows().map(<[_]>::len), Some(2));
    /// ```
    pub fn rows(&self) -> Option<&[Vec<super::Cell>]> {
        match self {
            Figure::Grid(rows) | Figure::Hexagons(rows) | Figure::Go(rows) => Some(rows),
            _ => None,
        }
    }

    /// `a` to `z` and then `aa`, from the left. On a Go board they are capitals, with no `I`.
    /// See [`spot_name`](Self::spot_name).
    pub fn column_name(&self, column: usize) -> String {
        let letters: &[u8] = match self {
            Figure::Go(_) => b"ABCDEFGHJKLMNOPQRSTUVWXYZ",
            _ => b"abcdefghijklmnopqrstuvwxyz",
        };
        let digits =
            std::iter::successors(Some(column), |rest| (rest / letters.len()).checked_sub(1));
        let digits: Vec<_> = digits.map(|rest| char::from(letters[rest % letters.len()])).collect();
        digits.into_iter().rev().collect()
    }

    /// Rows count from 1 at the top, and on a Go board from 1 at the bottom.
    /// See [`spot_name`](Self::spot_name).
    pub fn row_number(&self, row: usize) -> usize {
        match self {
            Figure::Go(rows) => rows.len().saturating_sub(row),
            _ => row + 1,
        }
    }

    /// Such as `c2`, `vertex 4`, `edge 0-1` or `heap 7`. An edge beside one of another colour also
    /// has its own, as in `edge 0-1:l`. A spot that the figure lacks is `?`.
    ///
    /// ```
    /// use cgt_core::ruleset::{Cell, Figure, Spot};
    ///
    /// let (rows, spot) = (vec![vec![Cell::Free; 9]; 9], Spot::Cell { row: 0, column: 8 });
    /// assert_eq!(Figure::Grid(rows.clone()).spot_name(spot), "i1");
    /// assert_eq!(Figure::Go(rows).spot_name(spot), "J9");
    /// ```
    pub fn spot_name(&self, spot: Spot) -> String {
        self.known_spot_name(spot).unwrap_or_else(|| "?".to_owned())
    }

    fn known_spot_name(&self, spot: Spot) -> Option<String> {
        Some(match (self, spot) {
            (_, Spot::Cell { row, column }) => {
                format!("{}{}", self.column_name(column), self.row_number(row))
            }
            (Figure::Graph { vertices, .. }, Spot::Vertex(index)) => {
                format!("vertex {}", vertices.get(index)?.name)
            }
            (Figure::Graph { vertices, edges, .. }, Spot::Edge(index)) => {
                let edge = edges.get(index)?;
                let [a, b] = edge.ends;
                let mut parallel = edges.iter().filter(|e| e.ends == [a, b] || e.ends == [b, a]);
                let colour = edge.owner.filter(|_| parallel.any(|e| e.owner != edge.owner));
                let colour = colour.map_or("", |owner| [":l", ":r", ":e"][owner as usize]);
                format!("edge {}-{}{colour}", vertices.get(a)?.name, vertices.get(b)?.name)
            }
            (Figure::Heaps(sizes), Spot::Heap(index)) => format!("heap {}", sizes.get(index)?),
            _ => return None,
        })
    }
}
