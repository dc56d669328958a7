//! Why a game has no form or value.

use crate::LimitReached;

/// Why a [`Game`](crate::Game) could not be turned into a form or a value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Play can return to a position.
    #[error("the game is loopy, and a short one is needed here")]
    Loopy,
    /// A position has a tombstone.
    #[error("the game has a tombstone, which has a meaning only in misère play")]
    Tombstone,
    /// The work was stopped.
    #[error(transparent)]
    Limit(#[from] LimitReached),
}
