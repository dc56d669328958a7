//! Why a misère question has no answer.

use cgt_core::LimitReached;

/// Why a misère question has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Play can return to a position.
    #[error("the game is loopy, and misère play needs one that always ends")]
    Loopy,
    /// The work was stopped.
    #[error(transparent)]
    Limit(#[from] LimitReached),
}
