//! The structure of a form that may have tombstones.

use super::store::{self, AugmentedForm};
use crate::{Error, Form, Game, Player, ShortGame, Side};

impl AugmentedForm {
    /// The form `{|}`.
    pub const ZERO: Self = AugmentedForm(&store::ZERO);

    /// The form with these options, and with no tombstone of its own.
    pub fn of_sets(
        left: impl IntoIterator<Item = Self>,
        right: impl IntoIterator<Item = Self>,
    ) -> Self {
        store::intern([left.into_iter().collect(), right.into_iter().collect()], [false; 2])
    }

    /// The form with these sides, Left's first.
    pub fn from_sides([left, right]: [Side<Self>; 2]) -> Self {
        store::intern([left.options, right.options], [left.tombstone, right.tombstone])
    }

    /// The options of `player`, in [structural](Self::structural_cmp) order.
    #[inline]
    pub fn options(self, player: Player) -> &'static [Self] {
        self.0.options(player)
    }

    /// The formal birthday: the length of the longest line of play. Tombstones do not count.
    pub fn birthday(self) -> usize {
        self.0.birthday
    }

    /// How many non-identical positions the form has, itself included.
    pub fn position_count(self) -> usize {
        crate::positions(&self).count()
    }

    /// Whether no position, this one included, has a tombstone.
    pub fn is_ordinary(self) -> bool {
        self.0.is_ordinary
    }

    /// Whether either player can move from `other` to this form.
    pub fn is_option_of(self, other: Self) -> bool {
        Player::BOTH.iter().any(|&player| other.options(player).contains(&self))
    }

    /// The forms that one or more moves can lead to, once each.
    pub fn subpositions(self) -> impl Iterator<Item = Self> {
        crate::positions(&self).skip(1)
    }

    /// Whether one or more moves can lead from `other` to this form.
    pub fn is_subposition_of(self, other: Self) -> bool {
        other.subpositions().any(|position| position == self)
    }
}

impl Default for AugmentedForm {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Game for AugmentedForm {
    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        self.options(player).iter().copied()
    }

    #[inline]
    fn has_tombstone(&self, player: Player) -> bool {
        self.0.tombstones[player]
    }
}

impl ShortGame for AugmentedForm {}

impl From<Form> for AugmentedForm {
    #[inline]
    fn from(form: Form) -> Self {
        form.0
    }
}

impl TryFrom<AugmentedForm> for Form {
    type Error = Error;

    fn try_from(form: AugmentedForm) -> Result<Form, Error> {
        if form.is_ordinary() { Ok(Form(form)) } else { Err(Error::Tombstone) }
    }
}
