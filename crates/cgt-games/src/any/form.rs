//! Building the form itself: interned if it is short, and as a graph if it may loop.

use cgt_core::{AugmentedForm, Error, Game, LimitReached, PartFold, Player, Result, Side, limits};
use cgt_loopy::LoopyGame;
use itertools::Itertools;
use num_bigint::BigUint;

use super::{AnyGame, Kind, guarded, remembered};
use cgt_positions::{Ending, Position};

/// A form of either kind, so that `==` is identity.
#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Identity {
    Short(AugmentedForm),
    Loopy(LoopyGame),
}

impl AnyGame {
    /// The form itself, which for a sum may be far larger than its terms.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!("* + *".parse::<AnyGame>()?.form()?.to_string(), "{*|*}");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short, or a limit is reached.
    pub fn form(&self) -> Result<AugmentedForm> {
        remembered(&self.0.memo().form, || {
            Ok(match &self.0.kind {
                Kind::Value(value) => value.to_form()?.into(),
                Kind::Form(form) => *form,
                Kind::Graph(graph) => graph.to_form()?.into(),
                Kind::Side(_) | Kind::Cycle(_) => return Err(Error::loopy()),
                Kind::Sides(_) => return Err(cgt_loopy::refusals::no_form()),
                Kind::Position(position) => position.form()?,
                Kind::Go(board) => board.value()?.to_form()?.into(),
                Kind::Braces([left, right]) => AugmentedForm::from_sides([
                    left.try_map(AnyGame::form)?,
                    right.try_map(AnyGame::form)?,
                ]),
                Kind::Negative(game) => -game.form()?,
                Kind::Sum(terms) => terms.iter().map(AnyGame::form).sum::<Result<_>>()?,
                Kind::Multiple(multiple) => multiple.halved().form()?,
                Kind::Product(_) if self.is_zero() => AugmentedForm::ZERO,
                Kind::Product([x, y]) => (x.plain_form()? * y.plain_form()?).into(),
                Kind::OrdinalSum([base, branch]) => {
                    base.plain_form()?.ordinal_sum(branch.plain_form()?).into()
                }
            })
        })
    }

    /// The minimal graph of the form.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!("on + off".parse::<AnyGame>()?.graph()?.position_count(), 1);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game has a tombstone or no form, or a limit is reached.
    pub fn graph(&self) -> Result<LoopyGame> {
        let graphs = |side: &Side<AnyGame>| side.try_map(AnyGame::graph).map(|side| side.options);
        remembered(&self.0.memo().graph, || {
            Ok(match &self.0.kind {
                _ if self.0.is_augmented => return Err(Error::tombstone()),
                Kind::Graph(graph) => graph.clone(),
                _ if !self.may_loop() => self.plain_form()?.into(),
                Kind::Value(_) | Kind::Form(_) | Kind::Go(_) => self.plain_form()?.into(),
                Kind::Side(side) => side.to_game()?,
                Kind::Sides(_) => return Err(cgt_loopy::refusals::no_form()),
                Kind::Cycle(cycle) => LoopyGame::from_positions(cycle.with_exits(AnyGame::graph)?)?,
                Kind::Position(position) => position.graph()?,
                Kind::Braces([left, right]) => LoopyGame::of_sets(graphs(left)?, graphs(right)?),
                Kind::Negative(game) => -game.graph()?,
                Kind::Sum(terms) => terms.iter().map(AnyGame::graph).sum::<Result<_>>()?,
                Kind::Multiple(multiple) => multiple.halved().graph()?,
                Kind::Product([x, y]) => {
                    x.graph()?.product(&y.graph()?).map_err(|limit| match limit {
                        LimitReached::Positions(bound) => Error::from(limit).reworded(|_| {
                            format!(
                                "the product has more than {bound} positions, and with a loopy factor it often \
                                 has no end of them: `times(n, g)` gives the sum of n copies of g"
                            )
                        }),
                        other => other.into(),
                    })?
                }
                Kind::OrdinalSum([base, branch]) => base.graph()?.ordinal_sum(&branch.graph()?),
            })
        })
    }

    pub(super) fn is_zero(&self) -> bool {
        self.ends() == [true; 2] && self.0.tombstones == [false; 2]
    }

    /// Whether all play ends.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert!(!"{0|on}".parse::<AnyGame>()?.is_short()?);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a limit is reached.
    #[doc(alias = "Short")]
    pub fn is_short(&self) -> Result<bool> {
        Ok(match &self.0.kind {
            Kind::Go(board) => board.value().map(|_| true)?,
            _ if !self.may_loop() => true,
            Kind::Graph(graph) => graph.is_short(),
            Kind::Side(_) | Kind::Sides(_) | Kind::Cycle(_) => false,
            // Unless a factor is 0, endless play in the other can be followed in the product.
            Kind::Product(_) if self.is_zero() => true,
            Kind::Position(position) if self.0.ending == Ending::Unknown => {
                remembered(&self.0.memo().is_short, || Ok(!has_cycle(position)))?
            }
            Kind::Position(_) => self.graph()?.is_short(),
            kind => remembered(&self.0.memo().is_short, || {
                kind.operands()
                    .map(AnyGame::is_short)
                    .process_results(|mut answers| answers.all(|yes| yes))
            })?,
        })
    }

    pub(crate) fn identity(&self) -> Result<Identity> {
        Ok(if self.is_short()? {
            Identity::Short(self.form()?)
        } else {
            Identity::Loopy(self.graph()?)
        })
    }

    /// Whether the two are the same form. For loopy games, whether they are bisimilar.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// let sum: AnyGame = "* + *".parse()?;
    /// assert!(sum.is_identical_to(&"{*|*}".parse()?)? && !sum.is_identical_to(&0.into())?);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If either has no form, or a limit is reached.
    #[doc(alias = "Identical")]
    pub fn is_identical_to(&self, other: &AnyGame) -> Result<bool> {
        Ok(match (&self.0.kind, &other.0.kind) {
            _ if std::sync::Arc::ptr_eq(&self.0, &other.0) => true,
            (Kind::Value(g), Kind::Value(h)) => g == h,
            (Kind::Side(g), Kind::Side(h)) => g == h,
            _ if self.ends() != other.ends() || self.is_short()? != other.is_short()? => false,
            _ => self.identity()? == other.identity()?,
        })
    }

    /// How many non-identical positions the form has, itself included.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!("* + *".parse::<AnyGame>()?.position_count()?, 3);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game has no form, or a limit is reached.
    #[doc(alias = "FollowerCount")]
    pub fn position_count(&self) -> Result<usize> {
        guarded(|| {
            Ok(match self.identity()? {
                Identity::Short(form) => form.position_count(),
                Identity::Loopy(graph) => graph.position_count(),
            })
        })
    }

    /// The length of the longest line of play in the form.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert_eq!("1 - 1".parse::<AnyGame>()?.formal_birthday()?, 2_u8.into());
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short, or a limit is reached.
    #[doc(alias = "birthday")]
    pub fn formal_birthday(&self) -> Result<BigUint> {
        let birthdays = || self.0.kind.operands().map(AnyGame::formal_birthday);
        remembered(&self.0.memo().birthday, || match &self.0.kind {
            Kind::Value(_) | Kind::Go(_) => Ok(self.value()?.birthday()),
            Kind::Braces(_) => {
                birthdays().fold_ok(BigUint::ZERO, |latest, day| latest.max(day + 1u8))
            }
            Kind::Multiple(multiple) => Ok(multiple.term.formal_birthday()? * &multiple.count),
            Kind::Negative(_) | Kind::Sum(_) | Kind::OrdinalSum(_) => birthdays().sum(),
            _ => Ok(self.form()?.birthday().into()),
        })
    }
}

/// Whether play can return to a position. It can in a sum just if it can in a part.
fn has_cycle(position: &Position) -> bool {
    fn visit_options(fold: &mut PartFold<Position, ()>, part: &Position) -> Result<()> {
        limits::check_positions(fold.count());
        let mut options = limits::listed(Player::BOTH.into_iter().flat_map(|p| part.moves(p)));
        options.try_for_each(|option| fold.of_parts(option.parts()).map(drop))
    }
    PartFold::new((), visit_options).of_parts(position.parts()).is_err()
}
