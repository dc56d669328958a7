//! Impartial games. A heap has its value from a table, and in misère play a sum is seen as the
//! canonical forms of its terms. These are equal if no impartial game tells them apart.

use cgt_core::{Error, Game, LimitReached, Outcome, Player, Print, Result, Side, Signed, limits};
use cgt_impartial::{
    BigUint, CodedHeaps, CoinTables, Coins, Genus, HeapCode, MisereGame, MisereTables, NimTables,
    NimValues,
};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{AnyGame, FormKey, FormKeys, Kind, Style, guarded};
use crate::Tables;
use cgt_positions::Position;

/// The most positions, and the most bytes, of a game that an error shows.
const MOST_SHOWN: usize = 200;

impl Tables {
    /// Lends `work` the table of nim values of a code, which its heaps share.
    ///
    /// ```
    /// let tables = cgt_games::Tables::new();
    /// let proved = tables.nim_values(&"0.07".parse()?, |values| values.period(200))?;
    /// assert_eq!(proved.unwrap().period, 34);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn nim_values<R>(&self, code: &HeapCode, work: impl FnOnce(&mut NimValues) -> R) -> R {
        self.lend(|kept: &mut NimTables| work(kept.of(code)))
    }

    /// A misère canonical form, which is printed as `*[...]`. What is built from it is printed as a
    /// form.
    ///
    /// ```
    /// let game = cgt_games::Tables::new().misere_game("*2 + *2".parse()?);
    /// assert_eq!(game.printed()?.to_string(), "*[2[2]]");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    pub fn misere_game(&self, game: MisereGame) -> AnyGame {
        AnyGame::styled(Kind::Position(Position::of_short_game(game, &self.0)), Style::Form)
    }
}

impl From<MisereGame> for AnyGame {
    fn from(game: MisereGame) -> AnyGame {
        Tables::new().misere_game(game)
    }
}

impl AnyGame {
    /// Whether both players have the same options in each position of the form, and none has a
    /// tombstone.
    ///
    /// ```
    /// use cgt_games::AnyGame;
    ///
    /// assert!("* + *".parse::<AnyGame>()?.is_impartial()?);
    /// assert!(!"1 - 1".parse::<AnyGame>()?.is_impartial()?);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game has no form, or a limit is reached.
    #[doc(alias = "IsImpartial")]
    pub fn is_impartial(&self) -> Result<bool> {
        guarded(|| {
            Ok(match &self.with_form()?.0.kind {
                _ if self.0.is_augmented => false,
                _ if !self.is_short()? => cgt_core::positions(&self.graph()?).all(|position| {
                    let options = |player| FxHashSet::from_iter(position.moves(player));
                    options(Player::Left) == options(Player::Right)
                }),
                _ => self.unsigned_summands().into_iter().try_fold(true, |all, term| {
                    Ok::<_, Error>(
                        all && match &term.0.kind {
                            Kind::Value(value) => value.as_nimber().is_some(),
                            Kind::Position(position) => cgt_impartial::is_impartial(position)?,
                            _ => cgt_impartial::is_impartial(&term.form()?)?,
                        },
                    )
                })?,
            })
        })
    }

    /// The misère canonical form of an impartial game. The form of a sum or a heap is never built.
    ///
    /// ```
    /// use cgt_games::{AnyGame, impartial::Heaps};
    ///
    /// let kayles = AnyGame::from_ruleset(Heaps::new("0.77".parse()?, [8]));
    /// assert_eq!(kayles.misere_canonical()?.to_string(), "*[2[3]]");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short and impartial, or a limit is reached.
    #[doc(alias = "MisereCanonicalForm")]
    pub fn misere_canonical(&self) -> Result<MisereGame> {
        self.with_misere_terms(&|tables, terms| tables.sum(terms))
    }

    /// The genus of an impartial game.
    ///
    /// ```
    /// let game: cgt_games::AnyGame = "*[2#1] + *".parse()?;
    /// assert_eq!(game.genus()?.to_string(), "3^0531");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short and impartial, or a limit is reached.
    #[doc(alias = "Genus")]
    pub fn genus(&self) -> Result<Genus> {
        match guarded(|| Ok(self.nim_heaps()))? {
            Some(heaps) => Ok(Genus::of_nim(heaps)),
            None => self.with_misere_terms(&|tables, terms| tables.genus(terms)),
        }
    }

    /// The one `n` for which an impartial game plus `*n` is a P-position in misère play.
    ///
    /// ```
    /// assert_eq!("* + *".parse::<cgt_games::AnyGame>()?.misere_nim_value()?, 1);
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short and impartial, or a limit is reached.
    #[doc(alias = "MisereNimValue")]
    pub fn misere_nim_value(&self) -> Result<u64> {
        match guarded(|| Ok(self.nim_heaps()))? {
            Some(heaps) => Ok(Genus::of_nim(heaps).misere_nim_value()),
            None => self.with_misere_terms(&|tables, terms| tables.misere_nim_value(terms)),
        }
    }

    /// The misère outcome, if a ruleset gives it or the game is Nim or heaps of one code.
    pub(super) fn hinted_misere_outcome(&self) -> Result<Option<Outcome>> {
        if let [lone] = self.summands()[..]
            && let Kind::Position(position) = &lone.unsigned().0.kind
            && let Some(outcome) = position.known_misere_outcome()
        {
            return Ok(Some(lone.map(|_| outcome).resolved()));
        }
        if let Some(heaps) = self.nim_heaps() {
            let is_lost = Genus::of_nim(heaps).misere_nim_value() == 0;
            return Ok(Some(if is_lost { Outcome::P } else { Outcome::N }));
        }
        let terms = self.unsigned_summands().into_iter().map(|term| match &term.0.kind {
            Kind::Position(position) => {
                Some((Tables::of(position), described::<CodedHeaps>(position)?))
            }
            _ => None,
        });
        let Some(terms) = terms.collect::<Option<Vec<_>>>() else { return Ok(None) };
        let Ok(code) = terms.iter().map(|(_, heaps)| &heaps.code).all_equal_value() else {
            return Ok(None);
        };
        let sizes: Vec<_> = terms.iter().flat_map(|(_, heaps)| &heaps.sizes).copied().collect();
        Ok(Some(terms[0].0.lend::<MisereTables, _>(|tables| tables.outcome(code, &sizes))?))
    }

    /// An impartial game is its own negative.
    fn unsigned_summands(&self) -> Vec<&AnyGame> {
        self.summands().into_iter().map(Signed::unsigned).collect()
    }

    /// The heaps, if this is a position of Nim.
    fn nim_heaps(&self) -> Option<Vec<u64>> {
        let mut heaps = Vec::new();
        for term in self.unsigned_summands() {
            match &term.0.kind {
                Kind::Value(value) => heaps.push(value.as_nimber()?.try_into().ok()?),
                Kind::Position(position) => heaps.extend(nim_heaps_of(position)?),
                _ => return None,
            }
        }
        Some(heaps)
    }

    fn with_misere_terms<T>(&self, finish: &OfMisereTerms<T>) -> Result<T> {
        guarded(|| {
            let summands = self.summands();
            let owner = summands.iter().find_map(|(Signed::Plus(term) | Signed::Minus(term))| {
                if let Kind::Position(position) = &term.0.kind {
                    Some(Tables::of(position).clone())
                } else {
                    None
                }
            });
            owner.unwrap_or_default().lend::<MisereTables, _>(|tables| {
                let (keys, braces) = Default::default();
                let terms = MisereTerms { tables, keys, braces }.of_sum(&summands)?;
                Ok(finish(tables, &terms)?)
            })
        })
    }
}

type OfMisereTerms<T> =
    dyn Fn(&mut MisereTables, &[MisereGame]) -> std::result::Result<T, LimitReached>;

/// Finds the canonical forms of the parts of a game.
struct MisereTerms<'t> {
    tables: &'t mut MisereTables,
    keys: FormKeys,
    braces: FxHashMap<FormKey, MisereGame>,
}

impl MisereTerms<'_> {
    fn of_sum(&mut self, summands: &[Signed<&AnyGame>]) -> Result<Vec<MisereGame>> {
        let terms = summands.iter().map(|summand| match summand {
            Signed::Plus(term) => self.of_term(term),
            Signed::Minus(term) => {
                self.of_term(term).map_err(|error| match error.is(cgt_core::Cause::NotImpartial) {
                    true => error.reworded(|cause| format!("in a negated term, {cause}")),
                    false => error,
                })
            }
        });
        terms.flatten_ok().collect()
    }

    fn of_term(&mut self, term: &AnyGame) -> Result<Vec<MisereGame>> {
        Ok(match &term.0.kind {
            Kind::Position(position) if let Some(game) = described(position) => vec![game],
            Kind::Value(value) if let Some(size) = value.as_nimber() => {
                vec![MisereGame::nim_heap(size.try_into().unwrap_or(u64::MAX))?]
            }
            // Of all canonical forms only the nimbers are impartial. A small one is walked, so
            // that the error can show a position in which the players differ.
            Kind::Value(value)
                if !cgt_core::has_at_most_positions(value, MOST_SHOWN)
                    && let Ok(text) = value.to_text(MOST_SHOWN) =>
            {
                let message = format!("the game is not impartial, since `{text}` is not");
                return Err(Error::domain(message).because(cgt_core::Cause::NotImpartial));
            }
            Kind::Value(value) => self.tables.terms(value)?,
            Kind::Position(position) if let Some(heaps) = nim_heaps_of(position) => {
                heaps.iter().map(|&size| MisereGame::nim_heap(size)).try_collect()?
            }
            Kind::Position(position) => self.tables.terms(position)?,
            Kind::Braces(sides) if let Some(game) = self.of_braces(term, sides)? => vec![game],
            _ => self.tables.terms(&term.form()?)?,
        })
    }

    /// If both sides are written alike, the sums among the options need not be built as forms.
    fn of_braces(
        &mut self,
        game: &AnyGame,
        sides: &[Side<AnyGame>; 2],
    ) -> Result<Option<MisereGame>> {
        let key = self.keys.key(game)?;
        if let Some(&known) = self.braces.get(&key) {
            return Ok(Some(known));
        }
        let [left, right] = sides.each_ref().map(|side| {
            side.options
                .iter()
                .map(|option| self.keys.key(option))
                .collect::<Result<FxHashSet<_>>>()
        });
        if game.0.is_augmented || left? != right? {
            return Ok(None);
        }
        let options = sides[0].options.iter().map(|option| {
            let terms = limits::descend(|| self.of_sum(&option.summands()))?;
            Ok(self.tables.sum(&terms)?)
        });
        let canonical = MisereGame::of_options(options.collect::<Result<Vec<_>>>()?);
        Ok(Some(*self.braces.entry(key).or_insert(canonical)))
    }
}

/// What the ruleset says of the position in terms of `T`.
fn described<T: Clone + 'static>(position: &Position) -> Option<T> {
    position.description()?.read().cloned()
}

/// The heaps of a position that its ruleset declares to be Nim, outright or by a code.
fn nim_heaps_of(position: &Position) -> Option<Vec<u64>> {
    position.nim_heaps().or_else(|| {
        let CodedHeaps { code, sizes } = described(position)?;
        HeapCode::all_but([]).is_ok_and(|nim| nim == code).then_some(sizes)
    })
}

/// The nim value of a position that its ruleset describes as coins. It need not fit a word.
pub(super) fn nim_value_of_coins(position: &Position) -> Option<Result<BigUint>> {
    let description = position.description()?;
    let coins: &Coins = description.read()?;
    Some(Tables::of(position).lend(|tables: &mut CoinTables| tables.nim_value(coins)))
}

/// The nim value of a position that its ruleset describes as heaps or as a misère canonical form.
pub(super) fn hinted_nim_value(position: &Position) -> Option<Result<u64>> {
    if let Some(heaps) = position.nim_heaps() {
        return Some(Ok(heaps.into_iter().fold(0, |sum, size| sum ^ size)));
    }
    let description = position.description()?;
    Some(match description.read() {
        Some(CodedHeaps { code, sizes }) => Tables::of(position)
            .nim_values(code, |values| values.nim_sum(sizes))
            .map_err(Error::from),
        None => Ok(description.read::<MisereGame>()?.nim_value()),
    })
}
