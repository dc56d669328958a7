//! The text of a graph. It is unfolded into a tree, in which a move back to an enclosing position
//! is `pass` or a label.

use cgt_core::arrange::Arranged;
use cgt_core::{Error, Player, Side, limits};
use cgt_notation::{Item, Layout, label};
use itertools::Itertools;

use super::{Components, Graph, filled};

/// Lays out the position `root`. Options are listed by `rank`, and those for which `name` has a text
/// are not opened.
pub(crate) fn lay_out<K: Ord>(
    graph: &Graph,
    root: usize,
    rank: impl Fn(usize) -> K,
    layout: &mut Layout,
    name: impl FnMut(usize, &mut Layout) -> Result<Option<Item>, Error>,
) -> Result<Item, Error> {
    let components = graph.components_from(root);
    let mut marks = filled(Mark::default(), graph.len());
    let ranked = (0..graph.len()).sorted_by_cached_key(|&position| rank(position));
    ranked.enumerate().for_each(|(rank, position)| marks[position].rank = rank);
    Printer { graph, components, marks, labels: 0, options: 0, layout, name }.closed(root)
}

#[derive(Clone, Copy, Default)]
struct Mark {
    /// The text that does not depend on what encloses it.
    closed: Option<Item>,
    rank: usize,
    is_open: bool,
    label: Option<usize>,
}

struct Printer<'p, N> {
    graph: &'p Graph,
    components: Components,
    marks: Vec<Mark>,
    labels: usize,
    /// How many have been laid out. Each takes a byte or more of the whole text.
    options: u64,
    layout: &'p mut Layout,
    name: N,
}

impl<N: FnMut(usize, &mut Layout) -> Result<Option<Item>, Error>> Printer<'_, N> {
    /// A position that leads to none of the open ones.
    fn closed(&mut self, position: usize) -> Result<Item, Error> {
        let item = match self.marks[position].closed {
            Some(item) => item,
            None => self.position(position)?,
        };
        self.marks[position].closed = Some(item);
        Ok(item)
    }

    fn position(&mut self, position: usize) -> Result<Item, Error> {
        if let Some(item) = (self.name)(position, self.layout)? {
            return Ok(item);
        }
        self.marks[position].is_open = true;
        let sides = limits::descend(|| {
            Ok::<_, Error>([
                self.side(position, Player::Left)?,
                self.side(position, Player::Right)?,
            ])
        })?;
        self.marks[position].is_open = false;
        self.layout.braces(self.marks[position].label.take().map(label).as_deref(), sides)
    }

    fn side(&mut self, position: usize, player: Player) -> Result<Side<Item>, Error> {
        let options = self.graph.options(position, player);
        let options =
            options.arranged_by_key(|&option| (option == position, self.marks[option].rank));
        options.map(|option| self.option(position, option)).collect()
    }

    fn option(&mut self, position: usize, option: usize) -> Result<Item, Error> {
        self.options += 1;
        self.layout.allow(self.options)?;
        if option == position {
            self.layout.word("pass")
        } else if self.marks[option].is_open {
            let number = *self.marks[option].label.get_or_insert(self.labels);
            self.labels = self.labels.max(number + 1);
            self.layout.word(&label(number))
        } else if self.components.are_together(position, option) {
            self.position(option)
        } else {
            self.closed(option)
        }
    }
}
