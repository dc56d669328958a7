//! The structure of a form with no tombstones.

use std::cmp::Ordering;

use crate::{AugmentedForm, Game, Player, ShortGame};

/// A finite game form: a set of Left options and a set of Right options, never simplified.
///
/// `==` is identity of forms, and takes constant time. For equality of games use
/// [`compare`](Form::compare), or the far faster `Value` of `cgt-short`. The type is a `Copy`
/// handle into a store that is never freed.
///
/// ```
/// use cgt_core::Form;
///
/// let sum = Form::star() + Form::star();
/// assert_eq!(sum.to_string(), "{*|*}");
/// assert!(sum != Form::ZERO && sum.is_equivalent(Form::ZERO));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Form(pub(crate) AugmentedForm);

impl Form {
    /// The form `{|}`.
    pub const ZERO: Form = Form(AugmentedForm::ZERO);

    /// The form `{0|}`.
    pub fn one() -> Form {
        Form::of_sets([Form::ZERO], [])
    }

    /// The form `{0|0}`.
    pub fn star() -> Form {
        Form::of_sets([Form::ZERO], [Form::ZERO])
    }

    /// The form with these options. Their order and their repeats do not matter.
    pub fn of_sets(
        left: impl IntoIterator<Item = Form>,
        right: impl IntoIterator<Item = Form>,
    ) -> Form {
        Form(AugmentedForm::of_sets(
            left.into_iter().map(Into::into),
            right.into_iter().map(Into::into),
        ))
    }

    /// The options of `player`, in [structural](Self::structural_cmp) order.
    #[inline]
    pub fn options(self, player: Player) -> impl ExactSizeIterator<Item = Form> + Clone {
        self.0.options(player).iter().copied().map(Form)
    }

    /// The formal birthday: the length of the longest line of play.
    pub fn birthday(self) -> usize {
        self.0.birthday()
    }

    /// How many non-identical positions the form has, itself included.
    pub fn position_count(self) -> usize {
        self.0.position_count()
    }

    /// Whether either player can move from `other` to this form.
    pub fn is_option_of(self, other: Form) -> bool {
        self.0.is_option_of(other.0)
    }

    /// The forms that one or more moves can lead to, once each.
    pub fn subpositions(self) -> impl Iterator<Item = Form> {
        self.0.subpositions().map(Form)
    }

    /// Whether one or more moves can lead from `other` to this form.
    pub fn is_subposition_of(self, other: Form) -> bool {
        self.0.is_subposition_of(other.0)
    }

    /// See [`AugmentedForm::structural_cmp`].
    pub fn structural_cmp(self, other: Form) -> Ordering {
        self.0.structural_cmp(other.0)
    }
}

impl Game for Form {
    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = Form> {
        self.options(player)
    }
}

impl ShortGame for Form {}
