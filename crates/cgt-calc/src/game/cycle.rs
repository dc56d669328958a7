//! Braces on a cycle, whose exits stay lazy.

use cgt_core::{Error as GameError, Side, limits};
use cgt_notation::Link;

use super::{Kind, LazyGame};
use crate::error::{Error, Result};

/// Left's side and Right's for each position of a graph. The first is the game.
pub(crate) type Positions<G> = Vec<[Side<Link<G>>; 2]>;

/// A graph whose first position leads to a cycle.
pub(super) struct Cycle {
    /// Each exit is given by its index.
    pub positions: Positions<usize>,
    pub exits: Vec<LazyGame>,
}

fn map_exits<G, H>(
    positions: &Positions<G>,
    mut convert: impl FnMut(&G) -> Result<H>,
) -> Result<Positions<H>> {
    let mut link = |link: &Link<G>| {
        limits::checkpoint();
        Ok::<_, Error>(match link {
            Link::Position(index) => Link::Position(*index),
            Link::Exit(exit) => Link::Exit(convert(exit)?),
        })
    };
    positions.iter().map(|[l, r]| Ok([l.try_map(&mut link)?, r.try_map(&mut link)?])).collect()
}

impl Cycle {
    pub(super) fn with_exits<G>(
        &self,
        convert: impl Fn(&LazyGame) -> Result<G>,
    ) -> Result<Positions<G>> {
        map_exits(&self.positions, |&exit| convert(&self.exits[exit]))
    }
}

impl LazyGame {
    pub(crate) fn cycle(positions: Positions<LazyGame>) -> Result<LazyGame> {
        let mut exits = Vec::new();
        let positions = map_exits(&positions, |exit| {
            exits.push(exit.clone());
            Ok(exits.len() - 1)
        })?;
        if positions.iter().flatten().any(|side| side.tombstone)
            || exits.iter().any(|exit| exit.0.is_augmented)
        {
            return Err(GameError::Tombstone.into());
        }
        Ok(LazyGame::new(Kind::Cycle(Cycle { positions, exits })))
    }
}
