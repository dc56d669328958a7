//! Why an operation does not apply to a value.

/// Why an operation does not apply to a value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An atomic weight was asked for.
    #[error("only an all-small value has an atomic weight")]
    NotAllSmall,
    /// Cooling by -1 or less was asked for.
    #[error("a game can only be cooled by more than -1")]
    TooCold,
}
