//! Which games are results of a computation. A proof that listed such a game would take the
//! computation on trust, so a claim is first traced back to the games that were asked about.

use std::sync::Arc;

use cgt_core::{Side, limits};
use rustc_hash::FxHashMap;

use super::{AnyGame, Kind};

#[derive(Clone)]
pub(super) struct Origin {
    /// The function that computed the game, or one of its operands.
    function: &'static str,
    source: Source,
}

#[derive(Clone)]
enum Source {
    Operands,
    /// The game is the value of this one, which has no origin. So no history piles up.
    ValueOf(AnyGame),
    Unknown,
}

impl Origin {
    /// The origin of a game that has an operand with this one.
    pub(super) fn inherited(&self) -> Origin {
        Origin { function: self.function, source: Source::Operands }
    }
}

impl AnyGame {
    /// The same game, marked as what `function` computed. What is built from it keeps the mark.
    ///
    /// ```
    /// let number = cgt_games::AnyGame::from(1).into_result_of("birthday");
    /// assert_eq!((-number).computed_by(), Some("birthday"));
    /// ```
    pub fn into_result_of(self, function: &'static str) -> AnyGame {
        self.with_origin(Origin { function, source: Source::Unknown })
    }

    /// The same game, marked as the value that was computed for `game`.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// let sum: AnyGame = "* + *".parse()?;
    /// let traced = AnyGame::from(0).into_value_of(&sum).before_values().unwrap();
    /// assert_eq!(traced.expression(99)?, "* + *");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn into_value_of(self, game: &AnyGame) -> AnyGame {
        self.with_origin(match &game.0.origin {
            None => Origin { function: "value", source: Source::ValueOf(game.clone()) },
            Some(origin @ Origin { source: Source::ValueOf(_), .. }) => origin.clone(),
            Some(origin) => Origin { function: origin.function, source: Source::Unknown },
        })
    }

    /// The function that [computed](Self::into_result_of) the game or a part of it, if one did.
    pub fn computed_by(&self) -> Option<&'static str> {
        self.0.origin.as_ref().map(|origin| origin.function)
    }

    /// An equal game in normal play with nothing computed in it: each [value](Self::into_value_of)
    /// among its terms and options is replaced by the game that it was computed for.
    ///
    /// # Errors
    /// The name of a function whose result cannot be replaced.
    pub fn before_values(&self) -> Result<AnyGame, &'static str> {
        self.traced(&mut FxHashMap::default())
    }

    fn traced(&self, known: &mut FxHashMap<usize, AnyGame>) -> Result<AnyGame, &'static str> {
        let Some(Origin { function, source }) = &self.0.origin else { return Ok(self.clone()) };
        let address = Arc::as_ptr(&self.0).addr();
        if let Some(game) = known.get(&address) {
            return Ok(game.clone());
        }
        let mut trace = |game: &AnyGame| limits::descend(|| game.traced(known));
        let game = match (source, &self.0.kind) {
            (Source::ValueOf(game), _) => game.clone(),
            (Source::Operands, Kind::Negative(game)) => trace(game)?.negative(),
            (Source::Operands, Kind::Multiple(multiple)) => {
                trace(&multiple.term)?.copies(multiple.count.clone())
            }
            (Source::Operands, Kind::Sum(terms)) => {
                AnyGame::sum(terms.iter().map(trace).collect::<Result<_, _>>()?)
            }
            (Source::Operands, Kind::Braces(sides)) => {
                let [left, right] = sides.each_ref().map(|side| {
                    let options = side.options.iter().map(&mut trace).collect::<Result<_, _>>();
                    options.map(|options| Side { options, tombstone: side.tombstone })
                });
                AnyGame::braces([left?, right?])
            }
            // Products and ordinal sums depend on more than the values of their operands.
            _ => return Err(function),
        };
        known.insert(address, game.clone());
        Ok(game)
    }

    /// This game, which is the negative of `other` worked out, with the origin that fits.
    pub(super) fn with_negated_origin(self, other: &AnyGame) -> AnyGame {
        match &other.0.origin {
            Some(Origin { source: Source::ValueOf(game), .. }) => {
                self.into_value_of(&game.negative())
            }
            Some(origin) => self.into_result_of(origin.function),
            None => self,
        }
    }

    fn with_origin(mut self, origin: Origin) -> AnyGame {
        Arc::make_mut(&mut self.0).origin = Some(origin);
        self
    }
}
