//! What a game is: a position with a set of moves for each player.

use std::hash::Hash;

use rustc_hash::FxHashSet;

use crate::{Player, limits};

/// A position of a combinatorial game. Write [`moves`](Game::moves), and the `cgt` crates give it
/// a form, a value, a loopy graph, a misère outcome and an adjoint.
///
/// Play need not end, and there may be infinitely many positions or options.
///
/// ```
/// use cgt_core::{Form, Game, Player};
///
/// /// A heap from which Left takes one token, and Right two.
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct Heap(u32);
///
/// impl Game for Heap {
///     fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
///         self.0.checked_sub([1, 2][player]).map(Heap).into_iter()
///     }
/// }
///
/// assert_eq!(Form::from_game(&Heap(2))?.to_string(), "{1|0}");
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub trait Game: Clone + Eq + Hash {
    /// The positions that `player` can move to. Repeats do no harm.
    fn moves(&self, player: Player) -> impl Iterator<Item = Self>;

    /// Whether `player`'s side has a tombstone, which lets it count as an end in misère play.
    /// Normal-play code refuses such a position.
    fn has_tombstone(&self, _player: Player) -> bool {
        false
    }

    /// `true` promises that both players have the same moves, here and in all later positions.
    fn is_impartial(&self) -> bool {
        false
    }

    /// Independent parts, so that each is solved once, by itself.
    ///
    /// Their sum must be *identical* to this position as a form, not merely equal in value, since
    /// misère play relies on it too. A part with no moves and no tombstone may be left out.
    fn parts(&self) -> impl Iterator<Item = Self> {
        std::iter::once(self.clone())
    }

    /// One position that stands for all the mirror images of this one, so that they are solved
    /// once. It must be *identical* to this position as a form, or to its negative.
    fn representative(&self) -> Signed<Self> {
        Signed::Plus(self.clone())
    }

    /// The moves that matter to the value in normal play. Leaving out dominated ones makes solving
    /// faster. Forms and misère play never use this.
    #[inline(always)]
    fn normal_play_moves(&self, player: Player) -> impl Iterator<Item = Self> {
        self.moves(player)
    }

    /// Parts whose sum *equals* this position in normal play. They may be more or simpler than its
    /// [`parts`](Game::parts). Forms and misère play never use this.
    #[inline(always)]
    fn normal_play_parts(&self) -> impl Iterator<Item = Self> {
        self.parts()
    }

    /// Whether `player` has no move.
    fn is_end(&self, player: Player) -> bool {
        self.moves(player).next().is_none()
    }

    /// Whether `player` has no move, or has a tombstone.
    fn is_end_like(&self, player: Player) -> bool {
        self.has_tombstone(player) || self.is_end(player)
    }
}

/// A game, or its negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signed<G> {
    /// The game itself.
    Plus(G),
    /// The negative of the game.
    Minus(G),
}

impl<G> Signed<G> {
    /// Another game with the same sign.
    pub fn map<H>(self, convert: impl FnOnce(G) -> H) -> Signed<H> {
        match self {
            Signed::Plus(game) => Signed::Plus(convert(game)),
            Signed::Minus(game) => Signed::Minus(convert(game)),
        }
    }
}

impl<G> std::ops::Neg for Signed<G> {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Signed::Plus(game) => Signed::Minus(game),
            Signed::Minus(game) => Signed::Plus(game),
        }
    }
}

/// The game and each position that play can reach, once each, nearest first.
///
/// It is lazy, so it can be used on a game with endlessly many positions, each with finitely many
/// options. Within a scope they count against the limit on positions.
pub fn positions<G: Game>(game: &G) -> impl Iterator<Item = G> + use<G> {
    let mut seen = FxHashSet::from_iter([game.clone()]);
    let mut waiting = std::collections::VecDeque::from([game.clone()]);
    std::iter::from_fn(move || {
        let position = waiting.pop_front()?;
        for option in Player::BOTH.into_iter().flat_map(|player| position.moves(player)) {
            limits::checkpoint();
            if seen.insert(option.clone()) {
                limits::check_positions(seen.len());
                limits::before_growth::<G>(seen.len(), seen.capacity());
                waiting.push_back(option);
            }
        }
        Some(position)
    })
}
