//! The impartial version of a form: in each position, both players have the options of both.

use cgt_core::{AugmentedForm, Game, Result};
use cgt_loopy::LoopyGame;
use cgt_rulesets::Impartial;

use super::{AnyGame, Kind, guarded};
use cgt_positions::Ending;

impl AnyGame {
    /// The game in which either player may make the moves of both. It depends on the form, and not
    /// only on the value. A sum is made impartial term by term, and signs do not matter.
    ///
    /// ```
    /// use cgt_games::{Tables, rulesets::Domineering};
    ///
    /// let cram = Tables::new().position(Domineering::new(2, 5)?).impartial_version()?;
    /// assert_eq!(cram.value()?.to_string(), "*");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game has no form, or a limit is reached.
    pub fn impartial_version(&self) -> Result<AnyGame> {
        let game = guarded(|| {
            Ok(match &self.0.kind {
                _ if self.0.is_augmented => {
                    AugmentedForm::from_game(&Impartial(self.form()?))?.into()
                }
                Kind::Sum(terms) => {
                    AnyGame::sum(terms.iter().map(Self::impartial_version).collect::<Result<_>>()?)
                }
                Kind::Negative(game) => game.impartial_version()?,
                Kind::Multiple(multiple) => {
                    multiple.term.impartial_version()?.copies(multiple.count.clone())
                }
                Kind::Value(value) if value.as_nimber().is_some() => self.clone(),
                Kind::Position(position) if position.is_impartial() => self.clone(),
                Kind::Position(position) if position.ending() == Ending::Short => {
                    position.impartial_version().into()
                }
                _ if self.may_loop() => LoopyGame::from_game(&Impartial(self.graph()?))?.into(),
                _ => AugmentedForm::from_game(&Impartial(self.form()?))?.into(),
            })
        })?;
        Ok(game.at_least(self.0.style))
    }
}
