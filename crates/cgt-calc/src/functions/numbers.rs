use cgt_dyadic::Dyadic;

use crate::error::Error;
use crate::object::Object;

super::table! {
    "lower(x)": "For `m/n` in lowest terms, `(m - 1)/n`.",
        "lower(3/8)" => "1/4",
        |call| call.number(0)?.lower();
    "upper(x)": "For `m/n` in lowest terms, `(m + 1)/n`.",
        "upper(3/8)" => "1/2",
        |call| call.number(0)?.upper();
    "numerator(x)": "The numerator in lowest terms.",
        "numerator(-6/8)" => "-3",
        |call| call.number(0)?.numerator();
    "denominator(x)": "The denominator in lowest terms.",
        "denominator(6/8)" => "4",
        |call| call.number(0)?.denominator();
    "pow(x, n)": "A number to an integer power. The result must be dyadic.",
        "pow(-3/2, 3)" => "-27/8",
        |call| call.number(0)?.try_pow(&call.get(1, Object::integer)?)?;
    "simplest_between(x, y)": "The simplest number that is greater than `x` and less than `y`.",
        "simplest_between(1/4, 13/16)" => "1/2",
        |call| Dyadic::simplest_between(call.number(0)?, call.number(1)?)
            .ok_or_else(|| Error::domain("no number lies in between: the first must be less than the second"))?;
}
