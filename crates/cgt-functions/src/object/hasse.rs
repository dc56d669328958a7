//! Games with an order, to be drawn.

use std::cmp::Ordering;

use cgt_core::{Print, Result};
use cgt_draw::{Label, Picture};
use cgt_games::{AnyGame, Modulus, Tables};

use crate::MAX_TEXT_BYTES;
use crate::object::{List, Object};

pub struct Hasse {
    games: Vec<AnyGame>,
    /// That of misère play, or none for normal play.
    universe: Option<Modulus>,
}

impl Hasse {
    pub fn new(list: &List, universe: Option<Modulus>) -> Result<Hasse> {
        let tables = Tables::new();
        let game = |member: Result<Object>| match &universe {
            Some(Modulus::Universe(_)) => Ok(member?.game()?.as_form()),
            Some(of_members) => {
                let game = member?.game()?.as_form();
                game.misere_compare(&game, of_members, &tables)?;
                Ok(game)
            }
            None => member?.game_or_sides().cloned(),
        };
        Ok(Hasse { games: list.members().map(game).collect::<Result<_>>()?, universe })
    }

    /// The quotient modulo which the games are compared, if they are.
    pub(super) fn quotient(&self) -> Option<&cgt_misere::Quotient> {
        if let Some(Modulus::Quotient(quotient)) = &self.universe { Some(quotient) } else { None }
    }

    /// The call that makes it.
    pub fn text(&self) -> Result<String> {
        let games = Object::from(self.games.clone()).printable(&mut 0)?.to_text(MAX_TEXT_BYTES)?;
        let universe = self.universe.as_ref().map(|universe| format!(", {universe}"));
        Ok(format!("hasse({games}{})", universe.unwrap_or_default()))
    }

    pub fn picture(&self) -> Result<Picture> {
        let Some(universe) = &self.universe else {
            return self.picture_by(|g, h| g.compare(h));
        };
        let tables = Tables::new();
        self.picture_by(|g, h| g.misere_compare(h, universe, &tables))
    }

    fn picture_by(
        &self,
        mut compare: impl FnMut(&AnyGame, &AnyGame) -> Result<Option<Ordering>>,
    ) -> Result<Picture> {
        let mut items = Vec::new();
        for game in &self.games {
            // A game that has no place in the order is refused even if it is the only one.
            compare(game, game)?;
            items.push((game, game.printed()?));
        }
        let mut failure = None;
        let order = |g: &(_, _), h: &(_, _)| {
            compare(g.0, h.0).map_err(|error| failure = Some(error)).ok().flatten()
        };
        let picture = Picture::hasse(&items, |(_, shown)| Label::printed(shown), order);
        failure.map_or_else(|| picture, Err)
    }
}
