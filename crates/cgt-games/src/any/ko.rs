//! Games that may hold kos, and Go boards: their thermographs, and where to play.

use std::sync::Arc;

use cgt_core::ruleset::{MoveName, Spot};
use cgt_core::{Cause, Error, Player, Result};
use cgt_dyadic::Dyadic;
use cgt_ko::{Analysis, BigRational, Go, KoClass, Komaster, Thermograph};
use cgt_short::Value;
use itertools::Either;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{AnyGame, Kind, Wording, guarded};
use cgt_positions::Ending;

/// What the theory of kos makes of a game.
enum Studied {
    /// The analysis of its board or its graph, for each komaster that was asked about.
    Kos(Vec<Analysis>),
    /// It is this short game, or stands for it.
    Short(AnyGame),
}

/// It stands for the canonical form of its value. If it has none, only the methods on kos take it.
impl From<Go> for AnyGame {
    fn from(board: Go) -> AnyGame {
        AnyGame::new(Kind::Go(board))
    }
}

impl AnyGame {
    /// The Go board that this game is, if it is one.
    pub fn as_go(&self) -> Option<&Go> {
        if let Kind::Go(board) = &self.unwrapped().0.kind { Some(board) } else { None }
    }

    /// A Go board counts as short until its value is asked for, but what is built on one that has no
    /// value must not.
    pub(super) fn ending_as_operand(&self) -> Ending {
        match &self.0.kind {
            Kind::Go(board) if board.value().is_err() => Ending::MayLoop,
            _ => self.0.ending,
        }
    }

    /// The thermograph, if `komaster` can win kos.
    ///
    /// ```
    /// use cgt_games::{AnyGame, ko::Komaster};
    ///
    /// let ko: AnyGame = "a{1|{a|0}} + 2".parse()?;
    /// assert_eq!(ko.ko_thermograph(Komaster::Right)?.mean().to_string(), "8/3");
    /// assert!((&ko + &ko).ko_thermograph(Komaster::Right).is_err());
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the method [does not cover](Analysis::of_form) the game or two of its terms hold kos, unless
    /// its value is short. Or if a limit is reached.
    pub fn ko_thermograph(&self, komaster: Komaster) -> Result<Thermograph> {
        Ok(self.ko_thermographs(&[komaster])?.remove(0))
    }

    fn ko_thermographs(&self, komasters: &[Komaster]) -> Result<Vec<Thermograph>> {
        Ok(match self.studied(komasters)? {
            Studied::Kos(analyses) => analyses.iter().map(|it| it.thermograph().clone()).collect(),
            Studied::Short(game) => vec![(&game.thermograph()?).into(); komasters.len()],
        })
    }

    /// What depends on who is komaster.
    ///
    /// # Errors
    /// Those of [`ko_thermograph`](Self::ko_thermograph).
    pub fn ko_class(&self) -> Result<KoClass> {
        let thermographs = self.ko_thermographs(&[Komaster::Left, Komaster::Right])?;
        Ok(KoClass::of(&thermographs[0], &thermographs[1]))
    }

    /// The [`mean`](Self::mean) of a short value, or else the rational that is the mean for every
    /// komaster.
    ///
    /// # Errors
    /// If those differ, and those of [`ko_thermograph`](Self::ko_thermograph).
    pub fn common_mean(&self) -> Result<Either<Dyadic, BigRational>> {
        self.common_number("mean", AnyGame::mean, Thermograph::mean)
    }

    /// The [`temperature`](Self::temperature) of a short value, or else that for every komaster.
    ///
    /// # Errors
    /// If those differ, and those of [`ko_thermograph`](Self::ko_thermograph).
    pub fn common_temperature(&self) -> Result<Either<Dyadic, BigRational>> {
        self.common_number("temperature", AnyGame::temperature, Thermograph::temperature)
    }

    /// The [`thermograph`](Self::thermograph) of a short value, or else that for every komaster.
    ///
    /// # Errors
    /// If those differ, and those of [`ko_thermograph`](Self::ko_thermograph).
    pub fn common_thermograph(&self) -> Result<Thermograph> {
        if let Some(short) = self.if_short(AnyGame::thermograph)? {
            return Ok((&short).into());
        }
        let thermographs = self.ko_thermographs(&Komaster::ALL)?;
        thermographs.into_iter().all_equal_value().map_err(|_| depends("thermograph", ""))
    }

    fn common_number(
        &self,
        name: &str,
        of_value: fn(&AnyGame) -> Result<Dyadic>,
        of_thermograph: fn(&Thermograph) -> &BigRational,
    ) -> Result<Either<Dyadic, BigRational>> {
        if let Some(number) = self.if_short(of_value)? {
            return Ok(Either::Left(number));
        }
        let thermographs = self.ko_thermographs(&Komaster::ALL)?;
        let numbers = thermographs.iter().map(of_thermograph);
        let common = numbers.clone().all_equal_value().map_err(|_| {
            let each =
                numbers.zip(Komaster::ALL).map(|(it, k)| format!("{it} with `{k}`")).join(", ");
            depends(name, &format!(" ({each})"))
        })?;
        Ok(Either::Right(common.clone()))
    }

    /// The answer for the value, if that is short. The value of a Go board costs more than its walls.
    fn if_short<T>(&self, question: fn(&AnyGame) -> Result<T>) -> Result<Option<T>> {
        match self.as_go().is_none().then(|| question(self)).transpose() {
            Err(error) if error.is(Cause::Loopy) => Ok(None),
            answer => answer,
        }
    }

    /// The greatest tax, up to the temperature, at which `player` has an orthodox move, or -1 if there
    /// is none. [`Advice`](cgt_ko::Advice) chooses among regions by it.
    ///
    /// # Errors
    /// Those of [`ko_thermograph`](Self::ko_thermograph).
    pub fn urgency(&self, player: Player, komaster: Komaster) -> Result<BigRational> {
        Ok(match self.studied(&[komaster])? {
            Studied::Kos(analyses) => analyses[0].urgency(player),
            Studied::Short(game) => game.temperature()?.into(),
        })
    }

    /// The [`options`](Self::options) that are [orthodox](Analysis::orthodox_moves) at `t`. A Go board
    /// has [points](Go::orthodox_moves) instead, so here it stands for its value.
    ///
    /// ```
    /// use cgt_games::{AnyGame, Player, ko::{BigRational, Komaster}};
    ///
    /// let (game, t): (AnyGame, _) = ("{1|0} + {20|0}".parse()?, BigRational::from_integer(5.into()));
    /// let options = game.orthodox_options(Player::Right, &t, Komaster::Neither)?;
    /// assert_eq!(options[0].expression(99)?, "{1|0} + 0");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `t` is below -1, and those of [`ko_thermograph`](Self::ko_thermograph).
    pub fn orthodox_options(
        &self,
        player: Player,
        t: &BigRational,
        komaster: Komaster,
    ) -> Result<Vec<AnyGame>> {
        let studied = match self.as_go() {
            Some(board) => Studied::Short(board.value()?.into()),
            None => self.studied(&[komaster])?,
        };
        let mut orthodox = Vec::new();
        match studied {
            Studied::Short(game) => {
                let (value, options) = (game.value()?, game.options(player)?);
                let mut values = [Vec::new(), Vec::new()];
                values[player] = options.iter().map(AnyGame::value).try_collect()?;
                let analysis = guarded(|| Ok(Analysis::of_value(value, &values)))?;
                let indices = analysis.orthodox_moves(player, t)?;
                orthodox.extend(indices.into_iter().map(|index| options[index].clone()));
            }
            Studied::Kos(analyses) => {
                let graphs = self.graph()?.options(player).collect_vec();
                let indices = analyses[0].orthodox_moves(player, t)?;
                for option in self.options(player)? {
                    let graph = option.graph()?;
                    if indices.iter().any(|&index| graphs[index] == graph) {
                        // The value of a ko has no form, and so could not be played on.
                        orthodox.push(if graph.is_short() { option } else { option.as_typed() });
                    }
                }
            }
        }
        let worded = |it: AnyGame| {
            if it.0.wording == Wording::Typed { it } else { it.worded(Wording::Boards) }
        };
        Ok(orthodox.into_iter().map(worded).collect())
    }

    fn studied(&self, komasters: &[Komaster]) -> Result<Studied> {
        if let Some(board) = self.as_go() {
            return Ok(Studied::Kos(board.analyses(komasters)?.into_iter().cloned().collect()));
        }
        if self.is_short()? {
            return Ok(Studied::Short(self.clone()));
        }
        let analyses = guarded(|| {
            self.with_form()?.check_kos_stay_apart()?;
            let graph = self.graph()?;
            komasters.iter().map(|&komaster| Analysis::of_form(&graph, komaster)).collect()
        });
        match analyses {
            Err(refusal) if refusal.limit().is_none() => match self.value() {
                Err(error) if error.is(Cause::Loopy) => Err(refusal.because(Cause::Loopy)),
                value => Ok(Studied::Short(value?.into())),
            },
            analyses => analyses.map(Studied::Kos),
        }
    }

    /// The graph of a ko added to itself is that of one ko with two stages. So each sum is judged by its
    /// terms, wherever in the game it stands.
    fn check_kos_stay_apart(&self) -> Result<()> {
        let (mut waiting, mut seen) = (vec![self], FxHashSet::default());
        while let Some(game) = waiting.pop() {
            let mut loopy = Vec::new();
            for operand in game.0.kind.operands() {
                if !operand.is_short()? {
                    loopy.push(operand);
                }
            }
            let adds_two = match game.0.kind {
                Kind::Sum(_) => loopy.len() > 1,
                Kind::Multiple(_) | Kind::Product(_) => !loopy.is_empty(),
                _ => false,
            };
            if adds_two {
                return Err(Error::domain(
                    "the method of thermographs does not cover this game, since play can repeat in \
                     two terms of a sum at once: `advice` takes such terms as a list",
                ));
            }
            waiting.extend(loopy.into_iter().filter(|it| seen.insert(Arc::as_ptr(&it.0))));
        }
        Ok(())
    }
}

fn spot(board: &Go, point: usize) -> Spot {
    let [row, column] = board.board().place(point);
    Spot::Cell { row, column }
}

/// The points at which `player` can move to an option of the value, or do better.
pub(super) fn move_names(board: &Go, player: Player, option: Value) -> Vec<MoveName> {
    let points = board.moves_as_good_as(player, option).unwrap_or_default().into_iter();
    points.map(|point| MoveName::new(board.board().name(point), [spot(board, point)])).collect()
}

/// The areas that are not settled, each with its points.
pub(super) fn regions(board: &Go) -> Result<Vec<(AnyGame, Vec<Spot>)>> {
    let with_spots = |region: Go| {
        let points = region.board().points().iter().positions(|point| point.is_in_play());
        let spots = points.map(|point| spot(board, point)).collect();
        (region.into(), spots)
    };
    Ok(board.regions()?.into_iter().map(with_spots).collect())
}

fn depends(name: &str, figures: &str) -> Error {
    let message = format!(
        "the {name} depends on who is komaster{figures}: say who is, as in `{name}(g, neither)`"
    );
    Error::domain(message).because(Cause::Loopy)
}
