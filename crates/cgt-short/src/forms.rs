//! Between values and forms, and the values of operations that depend on forms.

use cgt_core::{Form, LimitReached, Player, ShortGame, limits};
use cgt_dyadic::Dyadic;
use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use crate::Value;

impl From<Form> for Value {
    fn from(form: Form) -> Value {
        form.fold(|_, [left, right]| Value::of_sets(left.iter().copied(), right.iter().copied()))
    }
}

impl TryFrom<Value> for Form {
    type Error = LimitReached;

    fn try_from(value: Value) -> Result<Form, LimitReached> {
        value.to_form()
    }
}

impl Value {
    /// The canonical form.
    ///
    /// # Errors
    /// If it has more positions than the [limit](limits::bounded), as 2^100 does.
    pub fn to_form(self) -> Result<Form, LimitReached> {
        let known = |value: &Value| {
            let nus = value.nus()?;
            // Too many positions are found out here, before any of them is built.
            let count = |size: &num_bigint::BigUint| size.to_usize().unwrap_or(usize::MAX);
            limits::check_positions(count(nus.ups.magnitude()).max(count(&nus.nimber)));
            limits::check_positions(count(&nus.number.birthday()));
            let form = match value.as_number() {
                Some(number) => number.to_form(),
                None => Form::nimber(value.as_nimber()?.to_u64()?),
            };
            Some(form.unwrap_or_else(|limit| limits::stop(limit)))
        };
        let mut built = 0;
        limits::bounded(|| {
            self.fold_with(known, |_, [left, right]| {
                built += 1;
                limits::check_positions(built);
                Form::of_sets(left.iter().copied(), right.iter().copied())
            })
        })
    }

    /// The value of the ordinal sum `base:branch`. It depends on the form of the base, but only on
    /// the value of the branch.
    ///
    /// ```
    /// use cgt_short::{Form, Value};
    ///
    /// assert_eq!(Value::ordinal_sum(Form::star(), Value::from(1)).to_string(), "^*");
    /// ```
    pub fn ordinal_sum(base: Form, branch: Value) -> Value {
        let mut values = FxHashMap::default();
        base.fold(|form, [left, right]: [&[Value]; 2]| {
            *values
                .entry(*form)
                .or_insert(Value::of_sets(left.iter().copied(), right.iter().copied()))
        });
        let side = |player, in_branch: &[Value]| {
            base.options(player).map(|option| values[&option]).chain(in_branch.to_vec())
        };
        let branch = branch.to_form().unwrap_or_else(|limit| limits::stop(limit));
        branch.fold(|_, [left, right]| {
            Value::of_sets(side(Player::Left, left), side(Player::Right, right))
        })
    }

    /// The value of Conway's product `x * y`, found without building its form.
    pub fn product(x: Form, y: Form) -> Value {
        match (Dyadic::from_form(x), Dyadic::from_form(y)) {
            (Ok(x), Ok(y)) => Value::from(x * y),
            _ => match (nim_value(x), nim_value(y)) {
                (Some(x), Some(y)) => Value::nimber(nim_product(x, y, u64::BITS)),
                _ => product(x, y, &mut FxHashMap::default()),
            },
        }
    }
}

/// The size of the nimber that `form` equals, if it is impartial.
fn nim_value(form: Form) -> Option<u64> {
    let is_symmetric =
        |position: Form| position.options(Player::Left).eq(position.options(Player::Right));
    cgt_core::positions(&form).all(is_symmetric).then(|| Value::from(form).as_nimber()?.to_u64())?
}

/// The product in the field of the nimbers below `2^bits`, where `bits` is a power of 2. With `f`
/// the size of the next smaller field, `f * f` is `f + f/2`.
fn nim_product(x: u64, y: u64, bits: u32) -> u64 {
    if x < 2 || y < 2 {
        return x * y;
    }
    let half = bits / 2;
    let [(x_high, x_low), (y_high, y_low)] = [x, y].map(|n| (n >> half, n & ((1 << half) - 1)));
    let low = nim_product(x_low, y_low, half);
    let all = nim_product(x_high ^ x_low, y_high ^ y_low, half);
    let carry = nim_product(nim_product(x_high, y_high, half), 1 << (half - 1), half);
    (all ^ low) << half | (low ^ carry)
}

fn product(x: Form, y: Form, table: &mut FxHashMap<(Form, Form), Value>) -> Value {
    if let Some(&known) = table.get(&(x, y)) {
        return known;
    }
    let [left, right] = Player::BOTH.map(|player| {
        let options = Form::product_pairs(x, y, player).map(|(a, b)| {
            limits::descend(|| product(a, y, table) - product(a, b, table) + product(x, b, table))
        });
        options.collect::<Vec<_>>()
    });
    *table.entry((x, y)).or_insert(Value::of_sets(left, right))
}
