//! The impartial version of a game: in each position, both players have the options of both.
//!
//! It depends on the form, and not only on the value. So it keeps the parts and the symmetries of the
//! game, and its other hints only where the game is impartial already.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use crate::ruleset::{Figure, MoveName, Ruleset, Symbol};
use crate::{
    Candidate, Description, Game, KnownValue, Outcome, ParseError, Player, Result, ShortGame,
    Signed,
};

/// The game `G`, in which either player may make the moves of both. Its text is that of `G`.
///
/// ```
/// use cgt_core::{Form, Impartial};
///
/// assert_eq!(Form::from_game(&Impartial(Form::one()))?, Form::star());
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Impartial<G>(pub G);

impl<G: Game> Impartial<G> {
    /// The game, if it is its own impartial version, so that its hints hold for this one.
    fn unchanged(&self) -> Option<&G> {
        self.0.is_impartial().then_some(&self.0)
    }

    /// The `names` that the move to `option` has for each player who may make it in the game inside.
    #[doc(hidden)]
    pub fn names_by_mover(
        &self,
        option: &G,
        names: impl Fn(Player) -> Vec<MoveName>,
    ) -> Vec<MoveName> {
        if self.0.is_impartial() {
            return names(Player::Left);
        }
        let may_move = |&player: &Player| self.0.moves(player).any(|other| other == *option);
        let mut all = Vec::new();
        for name in Player::BOTH.into_iter().filter(may_move).flat_map(names) {
            if !all.contains(&name) {
                all.push(name);
            }
        }
        all
    }
}

#[deny(clippy::missing_trait_methods, reason = "a wrapper decides on every hint")]
impl<G: Game> Game for Impartial<G> {
    const HAS_COSTLY_MOVES: bool = G::HAS_COSTLY_MOVES;
    const STAYS_ON_THREAD: bool = G::STAYS_ON_THREAD;
    const HAS_COMPLETE_HASH: bool = G::HAS_COMPLETE_HASH;

    fn moves(&self, _: Player) -> impl Iterator<Item = Self> {
        let players = &Player::BOTH[..if self.0.is_impartial() { 1 } else { 2 }];
        players.iter().flat_map(|&player| self.0.moves(player)).map(Impartial)
    }

    fn has_tombstone(&self, _: Player) -> bool {
        Player::BOTH.into_iter().any(|player| self.0.has_tombstone(player))
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        self.0.parts().map(Impartial)
    }

    fn representative(&self) -> Signed<Self> {
        let (Signed::Plus(image) | Signed::Minus(image)) = self.0.representative();
        Signed::Plus(Impartial(image))
    }

    fn normal_play_moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let hinted = self.unchanged().map(|game| game.normal_play_moves(player).map(Impartial));
        let all = hinted.is_none().then(|| self.moves(player));
        hinted.into_iter().flatten().chain(all.into_iter().flatten())
    }

    // Parts that only equal an impartial game need not be impartial, and nor need its branch.

    fn normal_play_parts(&self) -> impl Iterator<Item = Self> {
        self.parts()
    }

    fn as_ordinal_sum(&self) -> Option<(KnownValue, Self)> {
        None
    }

    fn known_value(&self) -> Option<KnownValue> {
        self.unchanged()?.known_value()
    }

    fn estimate(&self, player: Player) -> Option<f32> {
        self.unchanged()?.estimate(player)
    }

    fn sure_lead(&self, player: Player, first: Player) -> Option<i32> {
        self.unchanged()?.sure_lead(player, first)
    }

    fn sure_winner(&self, first: Player) -> Option<Player> {
        self.unchanged()?.sure_winner(first)
    }

    fn candidates(&self, _: Player, _: &mut Vec<Candidate>) -> bool {
        // What `after` gives only equals the option, so it need not be impartial.
        false
    }

    fn after(&self, _: Player, _: u64) -> Option<Self> {
        None
    }

    fn move_key(&self, option: &Self) -> Option<u64> {
        self.0.move_key(&option.0)
    }

    fn pays_to_split(&self) -> Option<bool> {
        self.unchanged()?.pays_to_split()
    }

    fn known_strides(&self) -> Option<[usize; 2]> {
        self.unchanged()?.known_strides()
    }

    fn computed_value(&self) -> Option<Result<KnownValue>> {
        self.unchanged()?.computed_value()
    }

    fn known_outcome(&self) -> Option<Outcome> {
        self.unchanged()?.known_outcome()
    }

    fn known_misere_outcome(&self) -> Option<Outcome> {
        self.unchanged()?.known_misere_outcome()
    }

    fn nim_heaps(&self) -> Option<Vec<u64>> {
        self.unchanged()?.nim_heaps()
    }

    fn description(&self) -> Option<Description> {
        self.unchanged()?.description()
    }

    fn moves_to_nim_value(&self, nim_value: u64) -> Option<Vec<Self>> {
        Some(self.unchanged()?.moves_to_nim_value(nim_value)?.into_iter().map(Impartial).collect())
    }

    fn is_end(&self, _: Player) -> bool {
        Player::BOTH.into_iter().all(|player| self.0.is_end(player))
    }

    fn is_end_like(&self, player: Player) -> bool {
        self.has_tombstone(player) || self.is_end(player)
    }
}

impl<G: ShortGame> ShortGame for Impartial<G> {}

impl<G: Ruleset> Ruleset for Impartial<G> {
    const NAME: &'static str = "impartial";
    const PARAMETERS: &'static str = "g";
    const HELP: &'static str =
        "The game in which, at each position of `g`, both players have the options of both.";
    const EXAMPLE: (&'static str, &'static str) = ("impartial(domineering(2, 5))", "*");
    const SYMBOLS: &'static [Symbol] = G::SYMBOLS;
    const MAY_LOOP: bool = G::MAY_LOOP;

    fn may_loop(&self) -> Option<bool> {
        self.0.may_loop()
    }

    fn expression(&self) -> String {
        format!("{}({})", Self::NAME, self.0.expression())
    }

    fn figure(&self) -> Option<Figure> {
        self.0.figure()
    }

    fn move_names(&self, _: Player, option: &Self) -> Vec<MoveName> {
        self.names_by_mover(&option.0, |player| self.0.move_names(player, &option.0))
    }
}

impl<G: FromStr<Err = ParseError>> FromStr for Impartial<G> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().map(Impartial)
    }
}

impl<G: Display> Display for Impartial<G> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
