//! Uptimals, atomic weights, the other sums and products, and nim arithmetic.

use cgt_core::{Error, Player, Result};
use cgt_games::AnyGame;
use cgt_loopy::{LoopyValue, Stopper};
use cgt_short::{Uptimal, Value};
use cgt_transfinite::{ExtendedGame, Transfinite};

use crate::Type;
use crate::argument::{Formed, Text, arguments};
use crate::object::{Object, outputs};

/// The stop of a short game is a number. That of a loopy game need not be.
pub(super) struct Stop(Object);

/// A number that is rational, unless the game is a number with a power of omega.
pub(super) struct Mean(pub Object);

arguments! {
    Stopper: Type::Game, |object| object.game_or_sides()?.stopper()?;
}

outputs! {
    Stopper: Type::Game, |stopper| Object::from(LoopyValue::from(stopper));
    Stop: Type::Stop, |stop: Stop| stop.0;
    Mean: Type::Number, |mean: Mean| mean.0;
}

pub(super) fn stop(g: &ExtendedGame, player: Player) -> Result<Stop> {
    Ok(Stop(match g {
        ExtendedGame::Finite(g) => g.stop(player)?.into(),
        ExtendedGame::Transfinite(x) => x.stop().into(),
    }))
}

pub(super) fn mean(g: &ExtendedGame) -> Result<Mean> {
    Ok(Mean(match g {
        ExtendedGame::Finite(g) => g.common_mean()?.either_into(),
        ExtendedGame::Transfinite(x) => x.stop().into(),
    }))
}

/// Whether the value has a property, by the test for its kind.
pub(super) fn has(
    g: &ExtendedGame,
    finite: fn(LoopyValue) -> Result<bool>,
    transfinite: fn(&Transfinite) -> bool,
) -> Result<bool> {
    match g {
        ExtendedGame::Finite(g) => finite(g.loopy_value()?),
        ExtendedGame::Transfinite(x) => Ok(transfinite(x)),
    }
}

/// Whether the value is short, and passes `test`.
pub(super) fn is_short_and(g: LoopyValue, test: impl FnOnce(Value) -> bool) -> Result<bool> {
    Ok(g.equal_short()?.is_some_and(test))
}

fn is_uptimal(g: &AnyGame) -> Result<bool> {
    match g.uptimal() {
        Err(error) if error.limit().is_none() => {
            is_short_and(g.loopy_value()?, |g| g.to_uptimal().is_some())
        }
        uptimal => Ok(uptimal?.is_some()),
    }
}

super::table! {
    "uptimal(text)": "The game with this expansion: a number, a nimber, a point, and a digit for each of `^`, `^<2>`, ... A `-` after a digit makes it negative.",
        "uptimal(\"*.11\")" => "^[2]*",
        |call, text: Text| text.parse::<Uptimal>().map_err(|error| call.fault_in_text(0, &text, &error))?.to_value()?;
    "uptimal_expansion(g)": "The text that `uptimal` reads as this value.",
        "uptimal_expansion(1/2 + ^^ - ^<3>)" => "1/2.201-",
        |g: AnyGame| g.uptimal()?.ok_or_else(|| Error::domain("the value of this game is no uptimal"))?.to_string();
    "is_uptimal(g)": "Whether the value is a number, plus a nimber, plus multiples of `^`, `^<2>`, ...",
        "is_uptimal(Tiny(1))" => "false",
        |g: AnyGame| is_uptimal(&g)?;
    "is_atomic(g)": "Whether the value has an atomic weight.",
        "is_atomic(Tiny(1))" => "true",
        |g: Value| g.is_atomic();
    "companion(g)": "The options' companions, with 0 added for a player who wins playing second. It swaps 0 and `*`, and keeps the order.",
        "companion(^)" => "^*",
        |g: Value| g.companion();
    "is_even(g)": "Whether all options of the canonical form are odd.",
        "is_even(1*)" => "true",
        |g: LoopyValue| is_short_and(g, Value::is_even)?;
    "is_odd(g)": "Whether the value is not 0, and all options of its canonical form are even.",
        "is_odd({2|0})" => "true",
        |g: LoopyValue| is_short_and(g, Value::is_odd)?;
    "is_even_tempered(g)": "Whether the value is a number, or all options of its canonical form are odd-tempered.",
        "is_even_tempered({4|2||*})" => "true",
        |g: LoopyValue| is_short_and(g, Value::is_even_tempered)?;
    "is_odd_tempered(g)": "Whether the value is no number, and all options of its canonical form are even-tempered.",
        "is_odd_tempered(1*)" => "true",
        |g: LoopyValue| is_short_and(g, Value::is_odd_tempered)?;
    "stop_count(g)": "1 for a number, and else the sum over both players' options in the canonical form.",
        "stop_count(*3)" => "18",
        |g: Value| g.stop_count();
    "left_incentives(g)": "The greatest of the gains `g^L - g` in the canonical form.",
        "left_incentives(^)" => "[v]",
        |g: Value| g.incentives_for(Player::Left);
    "right_incentives(g)": "The greatest of the gains `g - g^R` in the canonical form.",
        "right_incentives(^)" => "[^*]",
        |g: Value| g.incentives_for(Player::Right);
    "subordinate(g, b)": "The `h` for which `b:h` equals `g`. It depends on the form of `b`.",
        "subordinate(3/8, 1)" => "-3/2",
        |g: AnyGame, b: Formed| g.subordinate(&b)?;
    "pow_to(g, x)": "`value(g):subordinate(x, 1)` for a positive pseudonumber `x`, and 0 for 0.",
        "pow_to(^, 3)" => "^[3]",
        |g: Stopper, x: Stopper| g.pow_to(x)?;
    "game_pow(g, x)": "`{0 | h - pow_to(g, x - 1)}`, for a value `{0|h}` and a pseudonumber `x` of at least 1.",
        "game_pow(^, on)" => "^<on>",
        |g: Stopper, x: Stopper| g.game_pow(x)?;
    "strong_stop(p, g)": "The stop if `p` starts, without its `over` or `under`.",
        "strong_stop(right, {3|over})" => "0",
        |p: Player, g: Stopper| Stop(g.strong_stop(p).into());
    "is_integer(g)": "Whether the value is an integer.",
        "is_integer({2|0} + {2|0})" => "true",
        |g: ExtendedGame| has(&g, |g| is_short_and(g, |g| g.as_number().is_some_and(|x| x.is_integer())), |_| false)?;
    "is_nimber(g)": "Whether the value is a nimber.",
        "is_nimber(^ + v*2)" => "true",
        |g: ExtendedGame| has(&g, |g| is_short_and(g, |g| g.as_nimber().is_some()), |x| x.as_nimber().is_some())?;
    "is_pseudonumber(g)": "Whether the value is a number, a number plus `over` or `under`, `on` or `off`.",
        "is_pseudonumber(3over)" => "true",
        |g: ExtendedGame| has(&g, |g| Ok(g.equal_stopper()?.is_some_and(Stopper::is_pseudonumber)), |x| x.as_number().is_some())?;
    "is_numberish(g)": "Whether all strong stops of both sides are one number.",
        "is_numberish(2 + upon)" => "true",
        |g: ExtendedGame| has(&g, LoopyValue::is_numberish, |_| true)?;
    "is_number_tiny(g)": "Whether the value is a number, or a number plus `Tiny(h)` or `Miny(h)` for an `h` whose Right stop is positive.",
        "is_number_tiny(1/2 + Miny(3))" => "true",
        |g: ExtendedGame| has(&g, |g| Ok(g.equal_stopper()?.is_some_and(Stopper::is_number_tiny)), |x| x.as_number().is_some())?;
    "sensible_lines(p, g)": "For each option of `p` in the canonical form, a line of play in the form that leads to it. Each move of the opponent reverses the one before.",
        "sensible_lines(left, {{2|+-1}|0})" => "[[{2|+-1}, +-1, 1]]",
        |p: Player, g: Formed| g.sensible_lines(p)?;
    "is_idempotent(g)": "Whether `g + g` equals `g`.",
        "is_idempotent(over)" => "true",
        |g: LoopyValue| g.is_idempotent();
    "is_plumtree(g)": "Whether the value is a stopper whose simplest form has no cycle but passes.",
        "is_plumtree({3|over})" => "true",
        |g: LoopyValue| g.equal_stopper()?.is_some_and(|g| LoopyValue::from(g).is_plumtree());
    "is_stopper_sided(g)": "`true` if both sides are found to be stoppers. Where the bounded search for them gives up, a `limit` error.",
        "is_stopper_sided(dud)" => "true",
        |g: LoopyValue| g.is_canonical().then_some(true).ok_or_else(cgt_loopy::refusals::not_stopper_sided)?;
    "upsum_variety(g, d)": "`upsum(g, downsum(-g, -d))`, for a stopper `g` and an idempotent `d`.",
        "upsum_variety(upon, ^<on>)" => "v<on>",
        |g: Stopper, d: LoopyValue| g.upsum_variety(d)?;
    "downsum_variety(g, d)": "`downsum(g, upsum(-g, d))`, for a stopper `g` and an idempotent `d`.",
        "downsum_variety(1, over)" => "over",
        |g: Stopper, d: LoopyValue| g.downsum_variety(d)?;
    "is_stable(g)": "Whether the two varieties of a stopper agree for its own degree, which must be idempotent.",
        "is_stable(2over)" => "true",
        |g: Stopper| g.is_stable()?;
}
