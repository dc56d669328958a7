//! Go endgames, scored by territory and prisoners.

mod cycles;
mod ownership;
mod points;
mod rules;
mod sum;
mod survey;
mod text;

use std::fmt::{self, Debug, Display, Formatter};
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use cgt_core::arrange::Arranged;
use cgt_core::{Error, Player, Result, limits};
use cgt_formats::goban::{Goban, Point};
use cgt_values::Value;
use itertools::Itertools;
use num_rational::BigRational;

use self::sum::Sum;
use self::survey::{FirstMoves, Survey};
pub use self::text::read_board;
use crate::{Analysis, Komaster};

/// A Go endgame, in which Black is Left.
///
/// In its text `.` is a free point, `x` and `o` are stones of Black and of White, `y` and `q` are their
/// *safe* stones, which are never captured, and `#` is no point. The rim is the edge of the board.
///
/// A captured stone scores 1, and suicide is illegal. A chain becomes safe if it touches a safe stone of
/// its colour or passes Benson's test, and an area that one player can surely fill is her territory.
/// The work grows about as 3^n for n points that are not settled, so this is for about a dozen.
/// Answers are kept with the board, and a clone shares them.
///
/// ```
/// use cgt_ko::{Go, Komaster};
///
/// let ko: Go = "yo.q|yyqq".parse()?;
/// assert_eq!(ko.analysis(Komaster::Neither)?.thermograph().temperature().to_string(), "1/3");
/// assert!(ko.value().is_err());
/// # Ok::<(), cgt_ko::Error>(())
/// ```
#[derive(Clone)]
pub struct Go(Arc<Known>);

struct Known {
    board: Goban,
    survey: OnceLock<Survey>,
    /// `None` if the board has no value.
    sum: OnceLock<Option<Sum>>,
    first_moves: OnceLock<FirstMoves>,
    /// For each komaster. A limit is not kept.
    analyses: [OnceLock<Result<Analysis>>; 3],
}

/// The value cooled by 1, which makes most Go endgames numbers or infinitesimals.
///
/// # Errors
/// If a limit is reached.
pub fn chill(value: Value) -> Result<Value> {
    value.cool(1)
}

/// The value overheated from `1*` to 1. In Go that undoes [`chill`], but for a `*`.
///
/// ```
/// use cgt_ko::{Go, chill, warm};
///
/// let corridor = "q..y|yyyy".parse::<Go>()?.value()?;
/// assert_eq!(chill(corridor)?.to_string(), "1/2");
/// assert_eq!(warm(chill(corridor)?), corridor);
/// # Ok::<(), cgt_ko::Error>(())
/// ```
pub fn warm(value: Value) -> Value {
    value.overheat(Value::one() + Value::star(), Value::one())
}

/// The answer in `slot`. An empty slot is first filled by `work`.
fn remembered<T>(slot: &OnceLock<T>, work: impl FnOnce() -> Result<T>) -> Result<&T> {
    if let Some(known) = slot.get() {
        return Ok(known);
    }
    let found = limits::bounded(work)??;
    Ok(slot.get_or_init(|| found))
}

impl Go {
    /// The endgame on a board. If that is a diagram with open sides, the stones on those are safe.
    ///
    /// # Errors
    /// If a chain touches no free point and no safe stone of its colour, or play could go on beyond
    /// an open side.
    pub fn new(board: &Goban) -> Result<Go> {
        let board = Goban::new(board.size()[1], board.closed()?.points().to_vec())?;
        if let Some(stone) = board.smothered_stone() {
            let ([row, column], name) = (board.place(stone).map(|at| at + 1), board.name(stone));
            return Err(Error::domain(format!(
                "the chain at row {row}, column {column} ({name}) touches no free point and no safe \
                 stone of its colour"
            )));
        }
        let (survey, sum, first_moves, analyses) = Default::default();
        Ok(Go(Arc::new(Known { board, survey, sum, first_moves, analyses })))
    }

    /// The board, which also names the points.
    pub fn board(&self) -> &Goban {
        &self.0.board
    }

    fn survey(&self) -> Result<&Survey> {
        remembered(&self.0.survey, || Survey::of(self.board()))
    }

    /// The independent areas that are not settled, each alone on a board of the same size. Territory
    /// that is settled at the start is in none of them.
    ///
    /// # Errors
    /// If a limit is reached.
    pub fn regions(&self) -> Result<Vec<Go>> {
        let Survey { board, areas, .. } = self.survey()?;
        let alone = |area: &Vec<usize>| {
            let mut points = vec![Point::Missing; board.points().len()];
            for point in area.iter().flat_map(|&point| board.neighbours(point).chain([point])) {
                points[point] = board.points()[point];
            }
            Go::new(&Goban::new(board.size()[1], points)?)
        };
        areas.iter().map(alone).collect()
    }

    /// The short value, in which a move that scores c leads to its option's value plus c.
    ///
    /// Where play can repeat, one player is allowed only two moves on a cycle. The two ways to do that
    /// bound the position from above and below, and it has a value if they agree.
    ///
    /// # Errors
    /// If they do not, or a limit is reached.
    pub fn value(&self) -> Result<Value> {
        Ok(self.sum()?.value)
    }

    /// The points, in reading order, at which `player` has a move that is as good for her as `option`.
    /// An option of the [value](Self::value) has none if it stands for a whole exchange, or for a move
    /// in settled territory.
    ///
    /// # Errors
    /// Those of [`value`](Self::value).
    pub fn moves_as_good_as(&self, player: Player, option: Value) -> Result<Vec<usize>> {
        let sum = self.sum()?;
        let is_good = |&(_, own): &(usize, Value)| [own >= option, own <= option][player];
        Ok(limits::bounded(|| sum.moves(player).filter(is_good).map(|it| it.0).collect())?)
    }

    fn sum(&self) -> Result<&Sum> {
        let sum = remembered(&self.0.sum, || {
            let survey = self.survey()?;
            let valued = |area: &Vec<usize>| -> Result<_> {
                let play = survey.play(area)?;
                Ok(cycles::value(&play.graph)?.map(|valued| (valued, play.first_moves)))
            };
            let areas: Result<Option<_>> = survey.areas.iter().map(valued).collect();
            Ok(areas?.map(|areas| Sum::new(areas, survey.settled)))
        })?;
        sum.as_ref().ok_or_else(|| {
            let message = "this Go board has no value, since it matters who wins a ko: ask for the \
                           mean, the temperature or the thermograph of the board alone, or for \
                           advice on a list of boards";
            Error::domain(message).because(cgt_core::Cause::Loopy)
        })
    }

    /// The thermograph, and what each move is worth.
    ///
    /// # Errors
    /// If the result depends on two kos at once or on a longer cycle, or a limit is reached.
    pub fn analysis(&self, komaster: Komaster) -> Result<&Analysis> {
        Ok(self.analyses(&[komaster])?[0])
    }

    /// The [analysis](Self::analysis) for each of several komasters, which share most of the work.
    ///
    /// # Errors
    /// If one of them has an error.
    pub fn analyses(&self, komasters: &[Komaster]) -> Result<Vec<&Analysis>> {
        let slot = |komaster: Komaster| &self.0.analyses[komaster as usize];
        let missing =
            komasters.iter().copied().filter(|&it| slot(it).get().is_none()).collect_vec();
        if !missing.is_empty() {
            let (analyses, first_moves) = limits::bounded(|| self.analyse(&missing))??;
            self.0.first_moves.get_or_init(|| first_moves);
            for (&komaster, analysis) in missing.iter().zip(analyses) {
                slot(komaster).get_or_init(|| analysis);
            }
        }
        let known = komasters.iter().filter_map(|&komaster| slot(komaster).get());
        known.map(|analysis| analysis.as_ref().map_err(Error::clone)).collect()
    }

    fn analyse(&self, komasters: &[Komaster]) -> Result<(Vec<Result<Analysis>>, FirstMoves)> {
        let survey = self.survey()?;
        if survey.areas.len() > 1 {
            let plays: Vec<_> = survey.areas.iter().map(|area| survey.play(area)).try_collect()?;
            if !plays.iter().any(|play| play.graph.has_cycle()) {
                let areas =
                    plays.into_iter().map(|it| (cycles::short_value(&it.graph), it.first_moves));
                let (analysis, first_moves) = Sum::new(areas.collect(), survey.settled).analysis();
                return Ok((vec![Ok(analysis); komasters.len()], first_moves));
            }
        }
        // Beside a ko no area may be simplified, since it may hold threats.
        let play = survey.play(&survey.areas.concat().into_iter().arranged().collect_vec())?;
        Ok((cycles::analyses(&play.graph, survey.settled, komasters)?, play.first_moves))
    }

    /// The points, in reading order, at which `player` has a move that is
    /// [orthodox](Analysis::orthodox_moves) at `t`.
    ///
    /// # Errors
    /// Those of [`analysis`](Self::analysis), and if `t` is below -1.
    pub fn orthodox_moves(
        &self,
        player: Player,
        t: &BigRational,
        komaster: Komaster,
    ) -> Result<Vec<usize>> {
        let orthodox = self.analysis(komaster)?.orthodox_moves(player, t)?;
        let points = self.0.first_moves.get().expect("they are found with an analysis");
        Ok(orthodox.into_iter().map(|index| points[player][index]).collect())
    }

    /// The [orthodox moves](Self::orthodox_moves) at `player`'s [urgency](Analysis::urgency). There are
    /// none if that is -1, since no move is then worth making.
    ///
    /// # Errors
    /// Those of [`analysis`](Self::analysis).
    pub fn most_urgent_moves(&self, player: Player, komaster: Komaster) -> Result<Vec<usize>> {
        match crate::Advice::at_start(&[self.analysis(komaster)?.urgency(player)]) {
            Some(advice) => self.orthodox_moves(player, &advice.temperature, komaster),
            None => Ok(Vec::new()),
        }
    }
}

/// Reads letters, an SGF record or a `$$` diagram: see [`read_board`].
impl FromStr for Go {
    type Err = Error;

    fn from_str(text: &str) -> Result<Go> {
        read_board(text).and_then(|board| Go::new(&board)).map_err(|error| match error.place() {
            Some(_) => error,
            None => error.at((0..text.len()).into()),
        })
    }
}

impl Display for Go {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self.board(), f)
    }
}

impl Debug for Go {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Go(\"{self}\")")
    }
}

/// Two are equal if their boards are.
impl PartialEq for Go {
    fn eq(&self, other: &Go) -> bool {
        self.board() == other.board()
    }
}

impl Eq for Go {}

impl Hash for Go {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.board().hash(state);
    }
}

#[cfg(feature = "serde")]
serde_plain::derive_serialize_from_display!(Go);
#[cfg(feature = "serde")]
serde_plain::derive_deserialize_from_fromstr!(Go, "a string");
