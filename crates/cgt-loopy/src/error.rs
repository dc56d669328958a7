//! Why a loopy game could not be made.

/// Why a loopy game could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The root of a graph, or the end of one of its edges, is not among its positions.
    #[error("the graph has no position {0}")]
    MissingPosition(usize),
    /// The game has a tombstone, or a limit was reached.
    #[error(transparent)]
    Game(#[from] cgt_core::Error),
}
