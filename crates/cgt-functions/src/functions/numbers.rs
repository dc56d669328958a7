//! Exact arithmetic on numbers, ordinals and nimbers.

use cgt_core::{BigInt, BigUint, Error, Result};
use cgt_dyadic::{BigRational, Dyadic};
use cgt_short::nim;
use cgt_surreal::{Nimber, Ordinal, Surreal};
use cgt_transfinite::ExtendedGame;
use num_integer::Integer;

use crate::Type;
use crate::argument::arguments;
use crate::object::{Object, outputs};

/// A game that is a number. A dyadic one is not converted, so its arithmetic stays cheap.
struct Number(ExtendedGame);

/// A nimber that is given by its size.
struct Heap(Nimber);

arguments! {
    Number: Type::Number, |object| Number(object.extended_number()?);
    Heap: Type::Ordinal, |object| Heap(object.ordinal()?.into());
}

outputs! {
    Number: Type::Surreal, |number: Number| Object::from(number.0);
    Heap: Type::Ordinal, |heap: Heap| Object::from(Ordinal::from(heap.0));
}

/// An integer, or beyond the integers an omnific one.
struct Whole(ExtendedGame);

outputs! {
    Whole: Type::Ordinal, |whole: Whole| Object::from(whole.0);
}

fn is_ordinal(game: &ExtendedGame) -> Result<bool> {
    Ok(game.to_number()?.is_some_and(|number| number.is_ordinal()))
}

fn nim_moves(heaps: &[Ordinal]) -> Vec<Vec<Ordinal>> {
    let moves = Nimber::winning_moves(heaps).into_iter();
    moves.map(|(index, size)| vec![(index + 1).into(), size]).collect()
}

super::table! {
    "lower(x)": "For `m/n` in lowest terms, `(m - 1)/n`. The number must be dyadic.",
        "lower(3/8)" => "1/4",
        |x: &Dyadic| x.lower();
    "upper(x)": "For `m/n` in lowest terms, `(m + 1)/n`. The number must be dyadic.",
        "upper(3/8)" => "1/2",
        |x: &Dyadic| x.upper();
    "numerator(x)": "The numerator in lowest terms.",
        "numerator(-6/8)" => "-3",
        |x: BigRational| x.into_raw().0;
    "denominator(x)": "The denominator in lowest terms.",
        "denominator(6/8)" => "4",
        |x: BigRational| x.into_raw().1;
    "div(x, y)": "The quotient of two numbers, if it has finitely many terms.",
        "div(2, 6)" => "1/3",
        |x: Surreal, y: Surreal| x.try_div(&y)?;
    "pow(x, n)": "A number to an integer power. A negative `n` divides.",
        "pow(-3/2, 3)" => "-27/8",
        |x: Number, n: BigInt| Number(x.0.power(&n)?);
    "simplest_between(x, y)": "The simplest number that is greater than `x` and less than `y`.",
        "simplest_between(1/4, 13/16)" => "1/2",
        |x: Number, y: Number| Number(x.0.simplest_up_to(&y.0)?);
    "floor(x)": "The greatest integer that is at most `x`. That of an infinite number keeps its infinite terms.",
        "floor(-5/4)" => "-2",
        |x: Number| Whole(x.0.floor()?);
    "ceiling(x)": "The least integer that is at least `x`.",
        "ceiling(-5/4)" => "-1",
        |x: Number| Whole(x.0.negative().floor()?.negative());
    "abs(x)": "The absolute value of a number.",
        "abs(-3/2)" => "3/2",
        |x: Surreal| x.abs();
    "mod(a, n)": "The remainder of the integer `a` on division by `n`. It has the sign of `n`, or is 0.",
        "mod(-1, 5)" => "4",
        |call, a: BigInt, n: BigInt| match n == BigInt::ZERO {
            true => return Err(call.fault_at(1, Error::domain("there is no remainder on division by 0"))),
            false => a.mod_floor(&n),
        };
    "gcd(a, b)": "The greatest common divisor of two integers. It is never negative.",
        "gcd(12, 18)" => "6",
        |a: BigInt, b: BigInt| a.gcd(&b);
    "omega(e)": "ω to the power of the number `e`. The word `omega` alone is `omega(1)`.",
        "omega(2) > omega" => "true",
        |e: Surreal| ExtendedGame::from(Surreal::term(e, BigInt::from(1).into())?);
    "omega(e, c)": "The rational `c` times `omega(e)`.",
        "omega(1, 2) - omega" => "omega",
        |e: Surreal, c: BigRational| ExtendedGame::from(Surreal::term(e, c)?);
    "leading_exponent(x)": "The exponent of ω in the first term of a number that is not 0.",
        "leading_exponent(omega(2, 3) + 1)" => "2",
        |x: Surreal| x.leading_exponent().cloned().ok_or_else(|| Error::domain("0 has no terms"))?;
    "sign_expansion(x)": "The runs of pluses and minuses that lead from 0 to the number, with `-n` for `n` minuses. All its coefficients must be dyadic.",
        "sign_expansion(omega(1/2))" => "[omega, -omega(2)]",
        |x: Surreal| x.sign_expansion()?.into_iter().map(|run| Whole(Surreal::from(run).into())).collect::<Vec<_>>();
    "is_ordinal(g)": "Whether the value is an ordinal.",
        "is_ordinal(omega - 1)" => "false",
        |g: ExtendedGame| is_ordinal(&g)?;
    "cantor_sum(a, b)": "The order type of the ordinal `a` followed by `b`.",
        "cantor_sum(1, omega)" => "omega",
        |a: Ordinal, b: Ordinal| a.cantor_sum(&b);
    "cantor_product(a, b)": "The order type of `b` copies of `a`, one after another.",
        "cantor_product(omega + 1, 2)" => "omega(1, 2) + 1",
        |a: Ordinal, b: Ordinal| a.cantor_product(&b)?;
    "cantor_pow(a, b)": "The `cantor_product` of `b` copies of `a`.",
        "cantor_pow(2, omega)" => "omega",
        |a: Ordinal, b: Ordinal| a.cantor_pow(&b)?;
    "mex(list)": "The least natural number that is not in the list of ordinals.",
        "mex([3, 0, 1])" => "2",
        |list: Vec<Ordinal>| nim::mex(list.iter().filter_map(Ordinal::as_finite).cloned());
    "nim_sum(a, b)": "The ordinal `n` for which `*a + *b` is `*n`: binary addition without carry.",
        "nim_sum(5, 6)" => "3",
        |a: Heap, b: Heap| Heap(a.0 + b.0);
    "nim_product(a, b)": "The ordinal `n` for which the product of `*a` and `*b` is `*n`.",
        "nim_product(8, 8)" => "13",
        |a: Heap, b: Heap| Heap(a.0.try_mul(&b.0)?);
    "nim_inverse(a)": "The ordinal whose nim product with `a` is 1.",
        "nim_inverse(15)" => "4",
        |a: Heap| Heap(a.0.inverse()?);
    "nim_div(a, b)": "The ordinal whose nim product with `b` is `a`.",
        "nim_div(13, 8)" => "8",
        |a: Heap, b: Heap| Heap(a.0.try_div(&b.0)?);
    "nim_pow(a, n)": "The nim product of `n` copies of `a`. A negative `n` divides.",
        "nim_pow(omega, 3)" => "2",
        |a: Heap, n: BigInt| Heap(a.0.try_pow(&n)?);
    "nim_moves(list)": "The winning moves in Nim on heaps of these sizes, as `[which, new size]`, counting from 1.",
        "nim_moves([omega, 3])" => "[[1, 3]]",
        |list: Vec<Ordinal>| nim_moves(&list);
    "ugly_product(a, b)": "The ugly product of *Winning Ways*, which also distributes over `nim_sum`.",
        "ugly_product(8, 4)" => "10",
        |a: BigUint, b: BigUint| nim::ugly_product(&a, &b);
}
