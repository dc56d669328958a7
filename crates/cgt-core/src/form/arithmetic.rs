//! Negatives, sums, products and ordinal sums, as forms.

use std::cell::RefCell;
use std::iter;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use rustc_hash::FxHashMap;

use super::build::Builder;
use crate::{AugmentedForm, Form, Negative, Player, ShortGame, Sum, limits};

/// A lossy cache that outlives one operation, so that adding one more term to a long sum does not
/// start from nothing. A key with no second form is a negation.
struct Recent(Vec<Option<(Key, AugmentedForm)>>);

type Key = (AugmentedForm, Option<AugmentedForm>);

impl Recent {
    const SLOTS: usize = 1 << 14;

    fn with_slot<T>(key: Key, action: impl FnOnce(&mut Option<(Key, AugmentedForm)>) -> T) -> T {
        thread_local!(static RECENT: RefCell<Recent> = RefCell::new(Recent(vec![None; Recent::SLOTS])));
        let hash =
            key.0.0.fingerprint ^ key.1.map_or(0, |second| second.0.fingerprint.rotate_left(20));
        RECENT
            .with_borrow_mut(|recent| action(&mut recent.0[(hash >> 48) as usize % Recent::SLOTS]))
    }

    fn get(key: Key) -> Option<AugmentedForm> {
        Recent::with_slot(key, |slot| slot.filter(|entry| entry.0 == key).map(|entry| entry.1))
    }

    fn put(key: Key, result: AugmentedForm) -> AugmentedForm {
        Recent::with_slot(key, |slot| slot.insert((key, result)).1)
    }
}

/// The negative, which misère theory calls the conjugate. Tombstones change sides too.
impl Neg for AugmentedForm {
    type Output = Self;

    fn neg(self) -> Self {
        let known = |&Negative(form): &Negative<Self>| {
            if form == Self::ZERO { Some(form) } else { Recent::get((form, None)) }
        };
        let mut builder = Builder::default();
        known(&Negative(self)).unwrap_or_else(|| {
            Negative(self).fold_with(known, |game, options| {
                Recent::put((game.0, None), builder.build(game, options))
            })
        })
    }
}

/// The sum, with tombstones as in [`Sum`].
impl Add for AugmentedForm {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let known = |&Sum(g, h): &Sum<Self, Self>| match (g, h) {
            (zero, rest) | (rest, zero) if zero == Self::ZERO => Some(rest),
            _ => Recent::get((g, Some(h))),
        };
        let mut builder = Builder::default();
        known(&Sum(self, other)).unwrap_or_else(|| {
            Sum(self, other).fold_with(known, |game, options| {
                Recent::put((game.0, Some(game.1)), builder.build(game, options))
            })
        })
    }
}

impl Neg for Form {
    type Output = Form;

    fn neg(self) -> Form {
        Form(-self.0)
    }
}

impl Add for Form {
    type Output = Form;

    fn add(self, other: Form) -> Form {
        Form(self.0 + other.0)
    }
}

macro_rules! derived_operators {
    ($($form:ty),*) => {$(
        impl Sub for $form {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                self.add(-other)
            }
        }

        impl AddAssign for $form {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl SubAssign for $form {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl iter::Sum for $form {
            fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
                terms.fold(Self::ZERO, Add::add)
            }
        }
    )*};
}

derived_operators!(AugmentedForm, Form);

/// Conway's product. Unless both forms are numeric, it depends on them and not just on their
/// values.
impl Mul for Form {
    type Output = Form;

    fn mul(self, other: Form) -> Form {
        product(self, other, &mut FxHashMap::default())
    }
}

fn product(x: Form, y: Form, table: &mut FxHashMap<(Form, Form), Form>) -> Form {
    if let Some(&known) = table.get(&(x, y)) {
        return known;
    }
    let [left, right] = Player::BOTH.map(|player| {
        let options = Form::product_pairs(x, y, player).map(|(a, b)| {
            limits::descend(|| product(a, y, table) + product(x, b, table) - product(a, b, table))
        });
        options.collect::<Vec<_>>()
    });
    *table.entry((x, y)).or_insert(Form::of_sets(left, right))
}

impl Form {
    /// The pairs `(a, b)` of an option of `x` and an option of `y` whose
    /// [`mul_option`](Form::mul_option)s are the options of `player` in `x * y`.
    pub fn product_pairs(x: Form, y: Form, player: Player) -> impl Iterator<Item = (Form, Form)> {
        let pairs = |in_x, in_y| itertools::iproduct!(x.options(in_x), y.options(in_y));
        pairs(Player::Left, player).chain(pairs(Player::Right, -player))
    }

    /// `a * y + x * b - a * b`: an option of `x * y` if `a` is one of `x`, and `b` one of `y`.
    pub fn mul_option(x: Form, y: Form, a: Form, b: Form) -> Form {
        a * y + x * b - a * b
    }

    /// The ordinal sum `self:branch`. A move in `self` removes the branch, and a move in the branch
    /// leaves `self` as it is.
    ///
    /// ```
    /// use cgt_core::Form;
    ///
    /// assert_eq!(Form::star().ordinal_sum(Form::one()).to_string(), "{0,*|0}");
    /// ```
    pub fn ordinal_sum(self, branch: Form) -> Form {
        branch.fold(|_, [left, right]| {
            let side = |player, in_branch: &[Form]| self.options(player).chain(in_branch.to_vec());
            Form::of_sets(side(Player::Left, left), side(Player::Right, right))
        })
    }
}
