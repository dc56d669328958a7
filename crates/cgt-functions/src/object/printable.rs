//! What an object is printed as.

use std::sync::Arc;

use cgt_core::{Cause, Error, Print, Result, limits};
use cgt_games::Printed;
use cgt_games::ko::Thermograph;
use cgt_notation::{Item, Layout, quoted};
use cgt_transfinite::Transfinite;

use crate::MAX_TEXT_BYTES;
use crate::object::Object;

/// How games are printed.
#[derive(Clone, Copy, Default)]
pub struct Manner {
    pub is_misere: bool,
    pub has_single_bars: bool,
}

/// An object with all worked out that its text depends on. Two are equal if their texts are.
#[derive(PartialEq, Eq, Hash)]
pub enum Printable {
    Game(Printed),
    Transfinite(Transfinite),
    Plain(String),
    Thermograph(Arc<Thermograph>),
    List(Vec<Printable>),
}

impl Object {
    /// What is printed. A string is put in quotes only within a list.
    pub fn text(&self) -> Result<String> {
        Ok(self.text_and_canonicity(Manner::default())?.0)
    }

    /// The [`text`](Self::text), and whether each value in it is in its one simplest form.
    pub fn text_and_canonicity(&self, manner: Manner) -> Result<(String, bool)> {
        if let Object::Text(text) = self {
            return Ok((text.to_string(), true));
        }
        let printable = self.printable_in(manner, &mut 0)?;
        let text = if manner.has_single_bars {
            printable.to_text_with_single_bars(MAX_TEXT_BYTES)
        } else {
            printable.to_text(MAX_TEXT_BYTES)
        };
        let is_game = matches!(printable, Printable::Game(_));
        let text = text.map_err(|error| match is_game && error.is(Cause::TextTooLong) {
            true => {
                error.reworded(|cause| format!("{cause}: `with_names` writes each position once"))
            }
            false => error,
        })?;
        Ok((text, printable.is_canonical()))
    }

    /// `members` counts the bytes of the text that the members of all lists take at the least.
    pub fn printable(&self, members: &mut usize) -> Result<Printable> {
        self.printable_in(Manner::default(), members)
    }

    pub fn printable_in(&self, manner: Manner, members: &mut usize) -> Result<Printable> {
        Ok(match self {
            Object::Game(game) if manner.is_misere => Printable::Game(game.as_misere()?.printed()?),
            Object::Game(game) => Printable::Game(game.printed()?),
            Object::Transfinite(value) => Printable::Transfinite(value.clone()),
            Object::Truth(truth) => Printable::Plain(truth.to_string()),
            Object::Word(word) => Printable::Plain((*word).into()),
            Object::Text(text) => Printable::Plain(quoted(text)),
            Object::Function(closure) => Printable::Plain(closure.text().into()),
            Object::Graph(graph) => {
                Printable::Plain(format!("edges({})", quoted(&graph.to_string())))
            }
            Object::Hasse(hasse) => Printable::Plain(hasse.text()?),
            Object::Thermograph(thermograph) => Printable::Thermograph(thermograph.clone()),
            Object::Other(thing) => Printable::Plain(thing.text()?),
            Object::List(list) => {
                let items = list.members().map(|member| {
                    let member = member?;
                    *members += if let Object::Text(text) = &member { text.len() + 1 } else { 1 };
                    if *members > MAX_TEXT_BYTES {
                        let message = format!("the text is longer than {MAX_TEXT_BYTES} bytes: `count` the list, or use `cgt search`");
                        return Err(Error::too_large(message));
                    }
                    limits::descend(|| member.printable_in(manner, members))
                });
                Printable::List(items.collect::<Result<_>>()?)
            }
        })
    }
}

impl Printable {
    /// The same, with each game whose text is short as that text. In misère play an integer or a nimber may come as
    /// a value, a form or a move, and is the same game each way.
    pub(crate) fn spelt_out(mut self) -> Printable {
        const LONGEST_NAME: usize = 21;
        match &mut self {
            Printable::Game(game) => game.to_text(LONGEST_NAME).map_or(self, Printable::Plain),
            Printable::List(members) => {
                let spelt = members.drain(..).map(|member| limits::descend(|| member.spelt_out()));
                Printable::List(spelt.collect())
            }
            _ => self,
        }
    }

    pub fn is_canonical(&self) -> bool {
        match self {
            Printable::Game(shown) => shown.is_canonical(),
            Printable::List(members) => limits::descend(|| members.iter().all(Self::is_canonical)),
            _ => true,
        }
    }
}

impl Print for Printable {
    fn lay_out(&self, layout: &mut Layout) -> std::result::Result<Item, Error> {
        match self {
            Printable::Game(shown) => shown.lay_out(layout),
            Printable::Transfinite(value) => value.lay_out(layout),
            Printable::Plain(text) => layout.word(text),
            Printable::Thermograph(thermograph) => thermograph.lay_out(layout),
            Printable::List(members) => {
                let items = members.iter().map(|member| limits::descend(|| member.lay_out(layout)));
                let items = items.collect::<std::result::Result<Vec<_>, _>>()?;
                layout.list("[", &items, ", ", "]")
            }
        }
    }
}

impl Drop for Printable {
    fn drop(&mut self) {
        if let Printable::List(members) = self {
            super::drop_deep(std::mem::take(members));
        }
    }
}
