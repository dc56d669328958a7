//! Any game as the subject of a reason, a match or a proof: its terms and their moves stay as they
//! were written.

use cgt_core::ruleset::{Figure, MoveName};
use cgt_core::{AugmentedForm, Error, LimitReached, Player, Print, Result, Signed};
use cgt_dyadic::Dyadic;
use cgt_loopy::{LoopyGame, Verdict};
use cgt_proof::{Convention, Subject};
use cgt_short::Value;
use itertools::Either::{self, Left, Right};

use super::terms::opened;
use super::{AnyGame, Kind};
use cgt_positions::Position;

/// A sum with this number of terms or more, as a multiple may be, is taken as a whole.
const MOST_TERMS: usize = 1000;
/// The most positions of a form that is built for a proof.
const MOST_POSITIONS: usize = 1_500_000;

/// A position that a proof lists. Values and boards give their moves one at a time, so a proof only
/// pays for those that it needs.
type Listed = Either<Position, Either<Value, AugmentedForm>>;

/// ```
/// use cgt_games::{AnyGame, proof::why};
///
/// let sum: AnyGame = "{5|1} + {2|-2} + {1|-3}".parse()?;
/// assert_eq!(why(&sum, &1.into())?.steps()[0].text, "Left moves {5|1} to 5 in part 1.");
/// # Ok::<(), cgt_games::Error>(())
/// ```
impl Subject for AnyGame {
    type Position = Listed;

    fn name(&self, max_bytes: usize) -> Option<String> {
        self.expression(max_bytes).ok()
    }

    fn signed_terms(&self) -> Vec<Signed<AnyGame>> {
        let terms = opened(&[Signed::Plus(self)], |_| true).take(MOST_TERMS);
        let terms: Vec<_> = terms.map(|term| term.map(AnyGame::clone)).collect();
        if terms.len() < MOST_TERMS { terms } else { vec![Signed::Plus(self.clone())] }
    }

    fn of_terms(terms: Vec<AnyGame>) -> AnyGame {
        match <[AnyGame; 1]>::try_from(terms) {
            Ok([only]) => only,
            Err(terms) => AnyGame::sum(terms),
        }
    }

    fn negated(&self) -> AnyGame {
        self.negative()
    }

    fn listed_options(&self, player: Player) -> Result<Vec<AnyGame>> {
        self.moves(player)
    }

    fn ends_by_tombstone(&self, player: Player) -> bool {
        self.0.tombstones[player]
    }

    fn board(&self) -> Option<Figure> {
        match &self.unwrapped().0.kind {
            Kind::Position(position) => position.figure(),
            Kind::Go(board) => Some(board.board().figure()),
            _ => None,
        }
    }

    fn move_names(&self, player: Player, option: &AnyGame) -> Vec<MoveName> {
        match (&self.unwrapped().0.kind, &option.unwrapped().0.kind) {
            (Kind::Position(position), Kind::Position(option)) => {
                position.move_names(player, option)
            }
            (Kind::Go(board), Kind::Value(option)) => super::ko::move_names(board, player, *option),
            _ => Vec::new(),
        }
    }

    fn canonical_form(&self) -> Result<Value> {
        self.value()
    }

    fn stop_for(&self, first: Player) -> Result<Dyadic> {
        self.short_stop(first)
    }

    fn best_among(&self, player: Player, options: &[AnyGame], most: usize) -> Result<Vec<usize>> {
        self.best_by_search(player, options, most)
    }

    fn verdict(&self, convention: Convention, first: Player) -> Result<Verdict> {
        Ok(match convention {
            Convention::Normal => self.with_form()?.outcome_for(first)?,
            _ if self.misere_outcome()?.wins_first(first) => Verdict::Win,
            _ => Verdict::Loss,
        })
    }

    fn always_ends(&self) -> Result<bool> {
        self.with_form()?.is_short()
    }

    fn to_augmented_form(&self) -> Result<AugmentedForm> {
        self.form()
    }

    fn to_graph(&self) -> Result<LoopyGame> {
        self.graph()
    }

    fn is_small(&self, most_positions: usize) -> Result<bool> {
        self.is_quick_to_build(most_positions)
    }

    fn to_position(&self) -> Result<Listed> {
        Ok(match &self.unwrapped().0.kind {
            _ if self.0.is_augmented => {
                return Err(Error::domain("a proof is about games without tombstones"));
            }
            _ if let Some(Figure::TooLarge(_)) = self.board() => {
                return Err(LimitReached::TooLarge.into());
            }
            Kind::Position(position) => Left(position.clone()),
            Kind::Value(value) => Right(Left(*value)),
            _ if self.is_quick_to_build(MOST_POSITIONS)? => Right(Right(self.form()?)),
            _ => return Err(LimitReached::TooLarge.into()),
        })
    }

    fn position_name(position: &Listed, max_bytes: usize) -> Option<String> {
        match position {
            Left(position) => position.expression().or_else(|| Some("(a position)".to_owned())),
            Right(Left(value)) => value.to_text(max_bytes).ok(),
            Right(Right(form)) => form.to_text(max_bytes).ok(),
        }
    }
}
