//! Col.

use crate::colouring::{Colouring, colouring_ruleset};

/// A position of Col: a player colours a free vertex that has no neighbour of that player's colour.
///
/// Its text is as for [`Snort`](crate::Snort): a mark says who may still colour a vertex.
///
/// ```
/// use cgt_rulesets::{Col, Game, Player};
///
/// let position: Col = "a-b, b:r".parse()?;
/// assert_eq!(position.moves(Player::Left).collect::<Vec<_>>(), ["a-b, a:#, b:r".parse()?]);
/// # Ok::<(), cgt_rulesets::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Col(Colouring);

colouring_ruleset!(Col);
