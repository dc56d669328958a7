//! Sums and products of forms other than the usual ones, and what is listed from a form. They depend
//! on forms, so equal games may give unequal results.

use cgt_core::{Form, Player, Result, positions};

use super::{AnyGame, guarded};

impl AnyGame {
    /// What `build` makes of the forms of these games. It is printed as they are.
    fn built_from<const N: usize>(
        games: [&AnyGame; N],
        build: fn([Form; N]) -> Form,
    ) -> Result<AnyGame> {
        let mut forms = [Form::ZERO; N];
        for (form, game) in forms.iter_mut().zip(games) {
            *form = game.plain_form()?;
        }
        let built = AnyGame::from(guarded(|| Ok(build(forms)))?);
        Ok(games.iter().fold(built, |built, game| built.at_least(game.0.style)))
    }

    /// The sum in which a player must move in both games.
    ///
    /// # Errors
    /// If a form is loopy or has a tombstone, or a limit is reached.
    ///
    /// # Example
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!(AnyGame::from(5).conjunctive_sum(&3.into())?.value()?, 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "ConjunctiveSum")]
    pub fn conjunctive_sum(&self, other: &AnyGame) -> Result<AnyGame> {
        AnyGame::built_from([self, other], |[g, h]| g.conjunctive_sum(h))
    }

    /// The sum in which a player moves in one game or in both.
    ///
    /// # Errors
    /// If a form is loopy or has a tombstone, or a limit is reached.
    ///
    /// # Example
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// let star: AnyGame = "*".parse()?;
    /// assert_eq!(star.selective_sum(&star)?.value()?.to_string(), "*2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "SelectiveSum")]
    pub fn selective_sum(&self, other: &AnyGame) -> Result<AnyGame> {
        AnyGame::built_from([self, other], |[g, h]| g.selective_sum(h))
    }

    /// See [`Form::ordinal_product`].
    ///
    /// # Errors
    /// If a form is loopy or has a tombstone, or a limit is reached.
    ///
    /// # Example
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!(AnyGame::from(2).ordinal_product(&3.into())?.value()?, 6);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "OrdinalProduct")]
    pub fn ordinal_product(&self, other: &AnyGame) -> Result<AnyGame> {
        AnyGame::built_from([self, other], |[g, h]| g.ordinal_product(h))
    }

    /// The game in which play ends as soon as either player has no move.
    ///
    /// # Errors
    /// If a form is loopy or has a tombstone, or a limit is reached.
    ///
    /// # Example
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!("{2|-1}".parse::<AnyGame>()?.dicotic()?.value()?.to_string(), "*");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "Dicotic")]
    pub fn dicotic(&self) -> Result<AnyGame> {
        AnyGame::built_from([self], |[g]| g.dicotic())
    }

    /// The game in which the players swap roles after each move.
    ///
    /// # Errors
    /// If a form is loopy or has a tombstone, or a limit is reached.
    ///
    /// # Example
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!(AnyGame::from(2).twisted()?.value()?, 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "Twisted")]
    pub fn twisted(&self) -> Result<AnyGame> {
        AnyGame::built_from([self], |[g]| g.twisted())
    }

    /// The positions of the form, no two of them identical: itself, and then the nearest first.
    ///
    /// # Errors
    /// If the game has no form, or a limit is reached.
    ///
    /// # Example
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!("* + *".parse::<AnyGame>()?.followers()?.len(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "Followers")]
    pub fn followers(&self) -> Result<Vec<AnyGame>> {
        let styled = |follower: AnyGame| follower.at_least(self.0.style);
        guarded(|| {
            Ok(if self.is_short()? {
                positions(&self.form()?).map(AnyGame::from).map(styled).collect()
            } else {
                positions(&self.graph()?).map(AnyGame::from).map(styled).collect()
            })
        })
    }

    /// The [options](Self::options) of `player` that are at least as good for them as some option of
    /// the canonical form.
    ///
    /// # Errors
    /// If a form is loopy or has a tombstone, or a limit is reached.
    ///
    /// # Example
    ///
    /// ```
    /// use cgt_games::{AnyGame, Player};
    ///
    /// assert_eq!("{0,1,1*|-1}".parse::<AnyGame>()?.sensible_options(Player::Left)?.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "SensibleOptions")]
    pub fn sensible_options(&self, player: Player) -> Result<Vec<AnyGame>> {
        guarded(|| {
            let (value, mut sensible) = (self.value()?, Vec::new());
            for option in self.options(player)? {
                if value.is_sensible_option(player, option.value()?) {
                    sensible.push(option);
                }
            }
            Ok(sensible)
        })
    }

    /// For each option of `player` in the canonical form, a line of play in this form that leads to its
    /// value. The moves alternate, and each of the opponent's reverses the one before.
    ///
    /// ```
    /// use cgt_games::{AnyGame, Player};
    ///
    /// let lines = "{{2|+-1}|0}".parse::<AnyGame>()?.sensible_lines(Player::Left)?;
    /// assert_eq!(lines[0][2].to_string(), "1");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short, or a limit is reached.
    #[doc(alias = "SensibleLines")]
    pub fn sensible_lines(&self, player: Player) -> Result<Vec<Vec<AnyGame>>> {
        if !self.is_short()? {
            return Err(cgt_core::Error::loopy());
        }
        let value = self.value()?;
        // The first option of `mover` that is at least as good for that player as `bound`.
        let answer = |game: &AnyGame, mover: Player, bound: cgt_short::Value| {
            let mut best = None;
            for option in game.moves(mover)? {
                let own = option.value()?;
                if own == bound {
                    return Ok(option);
                }
                let is_better = if mover == Player::Left { own > bound } else { own < bound };
                best = best.or(is_better.then_some(option));
            }
            Ok::<_, cgt_core::Error>(best.expect("an option that is not canonical reverses"))
        };
        let line_to = |target| {
            let mut line = vec![answer(self, player, target)?];
            while line[line.len() - 1].value()? != target {
                let reversal = answer(&line[line.len() - 1], -player, value)?;
                line.extend([reversal.clone(), answer(&reversal, player, target)?]);
            }
            Ok(line)
        };
        guarded(|| cgt_core::limits::listed(value.options(player)).map(line_to).collect())
    }
}
