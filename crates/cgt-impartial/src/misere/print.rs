//! Printing in Conway's notation.
//!
//! A game is named after an earlier-born one where it can be: by adding or subtracting a nim-heap,
//! by adding `*`, or as having just that option. Otherwise its options are listed, greatest first.

use cgt_core::arrange::Arrange;
use cgt_core::{Error, Print, limits};
use cgt_notation::{Item, Layout};
use rustc_hash::FxHashMap;

use super::{Id, MisereGame, MisereTables};

impl Print for MisereGame {
    fn lay_out(&self, layout: &mut Layout) -> Result<Item, Error> {
        let mut printer =
            Printer { layout, items: FxHashMap::default(), tables: MisereTables::new() };
        let items = if self.0.as_nim_heap().is_none() && printer.subscript(self.0).is_none() {
            printer.options(self.0)?
        } else {
            vec![printer.item(self.0)?]
        };
        layout.list("*[", &items, "", "]")
    }
}

cgt_notation::display_by_printing!(MisereGame);

struct Printer<'l> {
    layout: &'l mut Layout,
    items: FxHashMap<Id, Item>,
    tables: MisereTables,
}

impl Printer<'_> {
    fn options(&mut self, game: Id) -> Result<Vec<Item>, Error> {
        // Least first, so that a text that is too long is found out among small games.
        let items = game.rising_options().into_iter().map(|option| self.item(option));
        let mut items = items.collect::<Result<Vec<_>, _>>()?;
        items.reverse();
        Ok(items)
    }

    fn item(&mut self, game: Id) -> Result<Item, Error> {
        if let Some(&known) = self.items.get(&game) {
            return Ok(known);
        }
        let (mut base, mut subscripts) = (game, Vec::new());
        while let Some((earlier, subscript)) = self.subscript(base) {
            base = earlier;
            subscripts.push(subscript);
        }
        let base = match base.as_nim_heap() {
            Some(size) => self.layout.word(&size_text(size))?,
            None => {
                let options = limits::descend(|| self.options(base))?;
                self.layout.list("(", &options, "", ")")?
            }
        };
        let mut text: String = subscripts.into_iter().rev().collect();
        if text.contains(|symbol| symbol != '#') {
            text = format!("[{text}]");
        }
        let subscripts = self.layout.word(&text)?;
        let item = self.layout.list("", &[base, subscripts], "", "")?;
        self.items.insert(game, item);
        Ok(item)
    }

    /// An earlier-born game, and the subscript that makes this one of it.
    fn subscript(&mut self, game: Id) -> Option<(Id, String)> {
        limits::checkpoint();
        if game.as_nim_heap().is_some() {
            return None;
        }
        // Each option of a sum is an option of its canonical form, or has that as an option. So a
        // game that differs by a nim-heap and is born earlier is an option, as is its sum with `*`.
        let with_heap = |option: Id| (option.nim_value() ^ game.nim_value(), option);
        let is_candidate = |&(size, option): &(u32, Id)| {
            (2..game.birthday()).contains(&size)
                && (size % 2 == 1) == game.is_odd()
                && game.has_option(option.plus_star())
        };
        let mut candidates: Vec<_> = game.options().map(with_heap).filter(is_candidate).collect();
        candidates.arrange();
        for alike in candidates.chunk_by(|a, b| a.0 == b.0) {
            let (size, options) = (alike[0].0, || alike.iter().map(|&(_, option)| option));
            if let Some(less) = options().find(|&option| self.adds_up(option, size, game)) {
                return Some((less, size_text(size)));
            }
            if let Some(more) = options().find(|&option| self.adds_up(game, size, option)) {
                return Some((more, format!("-{}", size_text(size))));
            }
        }
        match game.even_options() {
            _ if game.is_odd() => Some((game.even(), "1".to_owned())),
            &[only] => Some((only, "#".to_owned())),
            _ => None,
        }
    }

    /// Whether `game + *size` is `sum`. The smaller heaps come first, as they mostly show it is not.
    fn adds_up(&mut self, game: Id, size: u32, sum: Id) -> bool {
        (1..=size).all(|smaller| {
            let Some(heap) = Id::nim_heap(smaller.into()) else { return false };
            let partial = self.tables.add(game, heap);
            if smaller == size {
                partial == sum
            } else {
                sum.has_option(partial) || partial.has_option(sum)
            }
        })
    }
}

fn size_text(size: u32) -> String {
    if size < 10 { size.to_string() } else { format!("&{size};") }
}
