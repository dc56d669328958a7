//! Who wins a game that may go on for ever.
//!
//! Each player, going first, wins, draws or loses. That makes nine outcome classes, where short games
//! have four.

mod search;

use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter};
use std::ops::Neg;
use std::str::FromStr;

use cgt_core::{Outcome, ParseError, Player};

/// What the player who starts gets with best play. It is ordered as that player prefers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Verdict {
    /// The opponent can force a win.
    Loss,
    /// Neither can force a win, so play goes on for ever.
    Draw,
    /// The player can force a win in finitely many moves.
    Win,
}

impl Verdict {
    const ALL: [Verdict; 3] = [Verdict::Loss, Verdict::Draw, Verdict::Win];
}

/// The nine outcome classes of loopy games, ordered as Left prefers.
///
/// | | Right loses first | Right draws first | Right wins first |
/// |---|---|---|---|
/// | **Left wins first** | `L` | `NHat` | `N` |
/// | **Left draws first** | `PHat` | `D` | `NCheck` |
/// | **Left loses first** | `P` | `PCheck` | `R` |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum LoopyOutcome {
    /// Whoever starts loses.
    P,
    /// Right wins second, and draws first.
    PCheck,
    /// Right wins.
    R,
    /// Left wins second, and draws first.
    PHat,
    /// A draw, whoever starts.
    D,
    /// Right wins first, and draws second.
    NCheck,
    /// Left wins.
    L,
    /// Left wins first, and draws second.
    NHat,
    /// Whoever starts wins.
    N,
}

impl LoopyOutcome {
    /// In the order of declaration: by Left's verdict, then by Right's.
    const ALL: [LoopyOutcome; 9] = {
        use LoopyOutcome::{D, L, N, NCheck, NHat, P, PCheck, PHat, R};
        [P, PCheck, R, PHat, D, NCheck, L, NHat, N]
    };

    /// The class in which each player, going first, gets what `verdict` says.
    pub(crate) fn from_verdicts(verdict: impl FnMut(Player) -> Verdict) -> Self {
        let [left, right] = Player::BOTH.map(verdict);
        Self::ALL[3 * left as usize + right as usize]
    }

    /// What `player` gets by going first.
    ///
    /// ```
    /// use cgt_loopy::{LoopyOutcome, Player, Verdict};
    ///
    /// assert_eq!(LoopyOutcome::NHat.verdict(Player::Right), Verdict::Draw);
    /// ```
    pub fn verdict(self, player: Player) -> Verdict {
        Verdict::ALL[[self as usize / 3, self as usize % 3][player]]
    }
}

impl From<Outcome> for LoopyOutcome {
    fn from(outcome: Outcome) -> Self {
        Self::from_verdicts(|p| if outcome.wins_first(p) { Verdict::Win } else { Verdict::Loss })
    }
}

impl Neg for LoopyOutcome {
    type Output = Self;

    fn neg(self) -> Self {
        Self::from_verdicts(|player| self.verdict(-player))
    }
}

impl PartialOrd for LoopyOutcome {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        let [left, right] = Player::BOTH.map(|p| self.verdict(p).cmp(&other.verdict(p)));
        crate::operators::ordering([left.is_ge() && right.is_le(), left.is_le() && right.is_ge()])
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(["loss", "draw", "win"][*self as usize])
    }
}

impl Display for LoopyOutcome {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}"))
    }
}

macro_rules! one_of_all {
    ($($type:ty),+) => {$(
        impl FromStr for $type {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                cgt_notation::read_word(text, &Self::ALL)
            }
        }

        #[cfg(feature = "quickcheck")]
        impl quickcheck::Arbitrary for $type {
            fn arbitrary(g: &mut quickcheck::Gen) -> Self {
                *g.choose(&Self::ALL).expect("the list is not empty")
            }

            fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
                Box::new(Self::ALL.into_iter().take(*self as usize))
            }
        }
    )+};
}

one_of_all!(Verdict, LoopyOutcome);
