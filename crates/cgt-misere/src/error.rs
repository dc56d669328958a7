//! Why a misère question has no answer.

use cgt_core::LimitReached;

/// Why a misère question has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Play can return to a position.
    #[error("the game is loopy, and misère play needs one that always ends")]
    Loopy,
    /// A witness was asked for, and there is none.
    #[error("the games are equal modulo this universe, so no game of it tells them apart")]
    Equal,
    /// A dicot was needed.
    #[error(
        "the game is not a dicot: it has a tombstone, or a position where only one player can move"
    )]
    NotDicot,
    /// A member of the universe was needed.
    #[error("the game is not in the universe, and only a member can have an inverse there")]
    NotInUniverse,
    /// A witness failed its check, so a method of the [`Universe`](crate::Universe) is wrong.
    #[error("the universe is faulty: its ends, its strong test and its refuting ends do not agree")]
    FaultyUniverse,
    /// The text names no standard universe.
    #[error("`{0}` is not one of the universes `full`, `blocking`, `dead_ending` and `dicot`")]
    UnknownUniverse(String),
    /// The work was stopped.
    #[error(transparent)]
    Limit(#[from] LimitReached),
}
