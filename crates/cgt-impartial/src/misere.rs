//! Canonical forms of impartial games in misère play, where a player who cannot move wins.
//!
//! Two impartial games are *equal* here if they have the same misère outcome in each sum with an
//! impartial game. So `* + *` is 0, but `*2 + *2` is not. `G` *simplifies* to `H` if the options of
//! `H` are some of those of `G`, each other option of `G` has `H` as an option and, if `H` is 0,
//! some option of `G` is a P-position. Equal games simplify to one *canonical form* (Conway, *On
//! Numbers and Games*, chapter 12).

mod census;
mod genus;
mod links;
mod order;
mod outcome;
mod parts;
mod print;
mod read;
#[cfg(feature = "serde")]
mod saved;
mod store;
mod sum;
mod tameness;

use std::hash::{Hash, Hasher};

use cgt_core::arrange::Arrange;
use cgt_core::{
    Description, Form, Game, KnownValue, LimitReached, Outcome, Player, ShortGame, limits,
};

pub use self::census::Census;
pub use self::genus::Genus;
use self::store::Id;
pub use self::sum::MisereTables;
use crate::Error;

/// The misère canonical form of an impartial game.
///
/// `==` is equality in misère play among impartial games, and takes constant time. `<` is only the
/// order in which forms are listed. The type is a `Copy` handle into a store that is never freed.
///
/// It is printed and read in Conway's notation: `*[2#0]` has the options `*[2#]` and 0, and `*[2#]`
/// has just `*2`.
///
/// ```
/// use cgt_impartial::{Heaps, MisereGame};
///
/// let kayles = MisereGame::from_game(&Heaps::new("0.77".parse()?, [8]))?;
/// assert_eq!(kayles, MisereGame::nim_heap(2)? + MisereGame::nim_heap(3)?);
/// assert_eq!(kayles.to_string(), "*[2[3]]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Methods that return no `Result` stop at the limits of the scope that they run in, and outside
/// one have none.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[doc(alias = "MisereCanonicalGame")]
pub struct MisereGame(Id);

impl MisereGame {
    /// The game with no options.
    pub const ZERO: MisereGame = MisereGame(Id::ZERO);

    /// The game whose only option is 0.
    pub const STAR: MisereGame = MisereGame(Id::ZERO.plus_star());

    /// The heap of Nim with `size` tokens.
    ///
    /// ```
    /// assert_eq!(cgt_impartial::MisereGame::nim_heap(12)?.to_string(), "*[&12;]");
    /// # Ok::<(), cgt_impartial::LimitReached>(())
    /// ```
    ///
    /// # Errors
    /// From 16,384 tokens on. [`Genus::of_nim`] has no such bound.
    pub fn nim_heap(size: u64) -> Result<MisereGame, LimitReached> {
        Id::nim_heap(size).map(MisereGame).ok_or(LimitReached::TooLarge)
    }

    /// The canonical form of the game with these options.
    ///
    /// ```
    /// use cgt_impartial::MisereGame;
    ///
    /// let [zero, one, four] = [0, 1, 4].map(|size| MisereGame::nim_heap(size).unwrap());
    /// assert_eq!(MisereGame::of_options([zero, one, four]), MisereGame::nim_heap(2)?);
    /// # Ok::<(), cgt_impartial::LimitReached>(())
    /// ```
    ///
    /// # Panics
    /// Outside a scope, if it is a [nim-heap](Self::nim_heap) that is too large.
    pub fn of_options(options: impl IntoIterator<Item = MisereGame>) -> MisereGame {
        MisereGame(Id::of_options(options.into_iter().map(|option| option.0).collect(), None))
    }

    /// The canonical form of any impartial game. For many games, keep some [`MisereTables`].
    ///
    /// ```
    /// use cgt_impartial::{Form, MisereGame};
    ///
    /// assert_eq!(MisereGame::from_game(&(Form::star() + Form::star()))?, MisereGame::ZERO);
    /// # Ok::<(), cgt_impartial::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short and impartial, or a [limit](limits::bounded) is reached.
    #[doc(alias = "MisereCanonicalForm", alias = "misere_canonical")]
    pub fn from_game<G: Game>(game: &G) -> Result<MisereGame, Error> {
        MisereTables::new().canonical(game)
    }

    /// The same game as a form, with each move open to both players.
    ///
    /// ```
    /// let game: cgt_impartial::MisereGame = "*[2#]".parse()?;
    /// assert_eq!(game.to_form()?.to_string(), "{*2|*2}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a [limit](limits::bounded) is reached.
    pub fn to_form(self) -> Result<Form, LimitReached> {
        let both_sides = |options: &[Form]| Form::of_sets(options.to_vec(), options.to_vec());
        limits::bounded(|| self.0.fold(&mut |options| both_sides(options)))
    }

    /// The options, in rising order.
    ///
    /// ```
    /// let game: cgt_impartial::MisereGame = "*[2#0]".parse()?;
    /// assert_eq!(game.options().iter().map(|g| g.to_string()).collect::<Vec<_>>(), ["*[0]", "*[2#]"]);
    /// # Ok::<(), cgt_impartial::ParseError>(())
    /// ```
    pub fn options(self) -> Vec<MisereGame> {
        self.0.rising_options().into_iter().map(MisereGame).collect()
    }

    /// The length of the longest line of play.
    ///
    /// ```
    /// assert_eq!("*[2##]".parse::<cgt_impartial::MisereGame>()?.birthday(), 4);
    /// # Ok::<(), cgt_impartial::ParseError>(())
    /// ```
    #[doc(alias = "Birthday")]
    pub fn birthday(self) -> usize {
        self.0.birthday() as usize
    }

    /// Whether it is born before its sum with `*`. Just one of the two is.
    ///
    /// ```
    /// use cgt_impartial::MisereGame;
    ///
    /// assert!(MisereGame::ZERO.is_even() && !MisereGame::STAR.is_even());
    /// ```
    #[doc(alias = "IsEven", alias = "is_misere_even")]
    pub fn is_even(self) -> bool {
        !self.0.is_odd()
    }

    /// The `g` for which it equals `*g` in normal play.
    #[doc(alias = "NimValue")]
    pub fn nim_value(self) -> u64 {
        self.0.nim_value().into()
    }

    /// The one `g` for which the game plus `*g` is a P-position in misère play.
    ///
    /// ```
    /// let game: cgt_impartial::MisereGame = "*[2#0]".parse()?;
    /// assert_eq!((game.nim_value(), game.misere_nim_value()), (1, 2));
    /// # Ok::<(), cgt_impartial::ParseError>(())
    /// ```
    #[doc(alias = "MisereNimValue")]
    pub fn misere_nim_value(self) -> u64 {
        self.0.misere_value().into()
    }

    /// Who wins in misère play.
    ///
    /// ```
    /// use cgt_impartial::{MisereGame, Outcome};
    ///
    /// assert_eq!(MisereGame::STAR.misere_outcome(), Outcome::P);
    /// ```
    #[doc(alias = "MisereOutcomeClass")]
    pub fn misere_outcome(self) -> Outcome {
        if self.misere_nim_value() == 0 { Outcome::P } else { Outcome::N }
    }

    /// The game with each position 0 replaced by `*`. Its sum with this game is a P-position.
    ///
    /// ```
    /// let game: cgt_impartial::MisereGame = "*[2#0]".parse()?;
    /// assert_eq!(game.mate().to_string(), "*[2#1]");
    /// assert_eq!((game + game.mate()).misere_nim_value(), 0);
    /// # Ok::<(), cgt_impartial::ParseError>(())
    /// ```
    #[doc(alias = "Mate")]
    #[must_use]
    pub fn mate(self) -> MisereGame {
        MisereGame(self.0.fold(&mut |options| match options {
            [] => MisereGame::STAR.0,
            _ => Id::of_options(options.to_vec(), None),
        }))
    }

    /// Whether some game makes a P-position with each of the two. That is so unless one is an option
    /// of the other.
    ///
    /// ```
    /// use cgt_impartial::MisereGame;
    ///
    /// assert!(MisereGame::ZERO.is_linked("*[2#]".parse()?));
    /// assert!(!MisereGame::ZERO.is_linked(MisereGame::STAR));
    /// # Ok::<(), cgt_impartial::ParseError>(())
    /// ```
    #[doc(alias = "IsLinked")]
    pub fn is_linked(self, other: MisereGame) -> bool {
        !self.0.has_option(other.0) && !other.0.has_option(self.0)
    }

    /// The game and all that play can reach, in rising order.
    ///
    /// ```
    /// assert_eq!("*[2#]".parse::<cgt_impartial::MisereGame>()?.positions().len(), 4);
    /// # Ok::<(), cgt_impartial::ParseError>(())
    /// ```
    #[doc(alias = "Followers")]
    pub fn positions(self) -> Vec<MisereGame> {
        let mut positions: Vec<_> = self.0.positions().map(MisereGame).collect();
        positions.arrange();
        positions
    }
}

impl Hash for MisereGame {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.fingerprint());
    }
}

impl Game for MisereGame {
    fn moves(&self, _: Player) -> impl Iterator<Item = MisereGame> {
        self.options().into_iter()
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn known_value(&self) -> Option<KnownValue> {
        Some(KnownValue::Nimber(self.nim_value()))
    }

    fn known_misere_outcome(&self) -> Option<Outcome> {
        Some(self.misere_outcome())
    }

    fn description(&self) -> Option<Description> {
        Some((*self).into())
    }

    fn is_end(&self, _: Player) -> bool {
        *self == MisereGame::ZERO
    }
}

/// The [description](Game::description) of an impartial position that has this misère canonical form.
impl From<MisereGame> for Description {
    fn from(game: MisereGame) -> Description {
        Description::new(game)
    }
}

impl ShortGame for MisereGame {}

/// Up to as many games as the size of `g` are built on the small nim-heaps, and this is the last.
#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for MisereGame {
    fn arbitrary(g: &mut quickcheck::Gen) -> MisereGame {
        let mut games: Vec<_> = (0..4).filter_map(Id::nim_heap).map(MisereGame).collect();
        for _ in 0..=usize::arbitrary(g) % g.size().max(1) {
            let options = (0..=u8::arbitrary(g) % 4).filter_map(|_| g.choose(&games).copied());
            games.push(MisereGame::of_options(options));
        }
        games[games.len() - 1]
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = MisereGame>> {
        Box::new(self.options().into_iter())
    }
}
