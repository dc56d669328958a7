//! The two players.

use std::fmt::{self, Display, Formatter};
use std::ops::{Index, IndexMut, Neg};

/// Left or Right. `-p` is the opponent of `p`, and a pair `[left, right]` is indexed by player.
///
/// ```
/// use cgt_core::Player;
///
/// assert_eq!(["vertical", "horizontal"][-Player::Left], "horizontal");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Player {
    /// The player who prefers greater games.
    Left,
    /// The player who prefers lesser games.
    Right,
}

impl Player {
    /// Left, then Right.
    pub const BOTH: [Player; 2] = [Player::Left, Player::Right];
}

impl Neg for Player {
    type Output = Player;

    #[inline]
    fn neg(self) -> Player {
        [Player::Right, Player::Left][self]
    }
}

impl<T> Index<Player> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        &self[player as usize]
    }
}

impl<T> IndexMut<Player> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[player as usize]
    }
}

impl Display for Player {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(["left", "right"][*self])
    }
}

impl std::str::FromStr for Player {
    type Err = crate::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        cgt_notation::read_word(text, &Player::BOTH)
    }
}

#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Player {
    fn arbitrary(g: &mut quickcheck::Gen) -> Self {
        Player::BOTH[usize::from(bool::arbitrary(g))]
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new((*self == Player::Right).then_some(Player::Left).into_iter())
    }
}
