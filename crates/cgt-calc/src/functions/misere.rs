use std::cell::Cell;

use cgt_core::{Form, LimitReached};
use cgt_misere::Modulo;

use crate::call::Call;
use crate::error::{Error, ErrorKind, Result};
use crate::game::LazyGame;
use crate::object::Object;

pub(crate) fn adjoint(game: &LazyGame) -> Result<Object> {
    Ok(cgt_misere::adjoint(game.form()?).into())
}

/// Asks a question modulo the universe that is the last argument.
///
/// Comprehensions ask many, so the tables are kept, and they bound themselves. A question that a
/// limit stops takes them with it, which gives their memory back.
fn modulo<T>(call: &Call, question: impl FnOnce(&mut Modulo) -> Result<T>) -> Result<T> {
    thread_local!(static KEPT: [Cell<Option<Box<Modulo>>>; 4] = Default::default());
    let universe = call.universe(call.arguments.len() - 1)?;
    KEPT.with(|kept| {
        let slot = &kept[universe as usize];
        let mut modulo = slot.take().unwrap_or_else(|| Box::new(Modulo::new(universe)));
        let answer = question(&mut modulo);
        slot.set(answer.as_ref().err().and_then(Error::limit).is_none().then_some(modulo));
        answer
    })
}

fn witness(call: &Call) -> Result<Form> {
    let witness = modulo(call, |u| Ok(u.witness(call.form(0)?, call.form(1)?)?))?;
    let [first, second] = witness.outcomes;
    call.remark.set(Some(format!(
        "beside this witness, the misère outcome of the first game is {first}, and of the second {second}"
    )));
    Ok(witness.game)
}

fn listed<T>(list: std::result::Result<T, LimitReached>, last_day: &str) -> Result<T> {
    list.map_err(|limit| match limit {
        LimitReached::TooLarge => Error::new(
            ErrorKind::Limit,
            format!(
                "there are far too many to list: the last day that can be listed is {last_day}"
            ),
        ),
        other => other.into(),
    })
}

super::table! {
    "adjoint(g)": "The form `g°`, for which `g + g°` is a win for the previous player in misère play.",
        "adjoint(1)" => "{0|*}",
        |call| adjoint(call.game(0)?)?;
    "rooted_adjoint(r, g)": "The adjoint, with `r` in place of 0 on each side that would be empty.",
        "rooted_adjoint(1, 0)" => "{1|1}",
        |call| cgt_misere::rooted_adjoint(call.form(0)?, call.form(1)?);
    "is_end(p, g)": "Whether `p` has no move.",
        "is_end(left, {tomb,0|})" => "false",
        |call| call.game(1)?.is_end(call.player(0)?);
    "is_end_like(p, g)": "Whether `p` has no move, or has a tombstone.",
        "is_end_like(left, {tomb,0|})" => "true",
        |call| call.game(1)?.is_end_like(call.player(0)?);
    "misere_outcome(g)": "Who wins if a player who cannot move wins.",
        "misere_outcome(*2 + *2)" => "P",
        |call| cgt_misere::misere_outcome_of_sum(call.get(0, |g| g.game()?.terms())?)?;
    "is_dead_end(p, g)": "Whether `p` has no move, and can never get one.",
        "is_dead_end(left, {|1})" => "false",
        |call| cgt_misere::is_dead_end(call.player(0)?, call.form(1)?);
    "is_blocked_end(p, g)": "Whether `p` has no move, and after each move of the opponent is at such an end again or can move to one.",
        "is_blocked_end(left, {|1})" => "true",
        |call| cgt_misere::is_blocked_end(call.player(0)?, call.form(1)?);
    "is_p_free(g)": "Whether no position of the form has the misère outcome `P`.",
        "is_p_free({0,*|1})" => "false",
        |call| cgt_misere::is_p_free(call.form(0)?);
    "is_in(g, U)": "Whether the form is in the universe: `full`, `blocking`, `dead_ending` or `dicot`.",
        "is_in(domineering(2, 4), dead_ending)" => "true",
        |call| modulo(call, |u| Ok(u.contains(call.form(0)?)))?;
    "is_strong(p, g, U)": "Whether `p` wins `g + x` going first, for every `x` in `U` in which `p` has no move.",
        "is_strong(left, {*|}, dead_ending)" => "false",
        |call| modulo(call, |u| Ok(u.is_strong(call.player(0)?, call.form(1)?)))?;
    "compare(g, h, U)": "The order in misère play modulo `U`: `<`, `>`, `=`, or `||` if neither is at least the other.",
        "compare(* + *, 0, dicot)" => "=",
        |call| modulo(call, |u| Ok(u.compare(call.form(0)?, call.form(1)?)))?;
    "witness(g, h, U)": "A game `x` of `U` for which `g + x` and `h + x` have different misère outcomes. It is born by day 2 if any is. A note gives the two outcomes.",
        "witness(* + *, 0, dead_ending)" => "-1",
        |call| witness(call)?;
    "simplest(g, U)": "The one form that stands for all that equal `g` modulo `U`. It may have tombstones, or lie outside `U`.",
        "simplest({0,*|*}, dicot)" => "{tomb,0|*}",
        |call| modulo(call, |u| Ok(u.simplest_of_sum(call.get(0, |g| g.game()?.terms())?)?))?;
    "canonical_dicot(g)": "The classical canonical form of a dicot modulo the dicots, which is a dicot again.",
        "canonical_dicot(* + * + *)" => "*",
        |call| call.get(0, |g| Ok(cgt_misere::canonical_dicot(g.game()?.form()?)?))?;
    "is_invertible(g, U)": "Whether `g`, which must be in `U`, has an inverse there. If so, that is `-g`.",
        "is_invertible(1, dead_ending)" => "true",
        |call| modulo(call, |u| call.get(0, |g| Ok(u.is_invertible(g.game()?.form()?)?)))?;
    "born_by(n, U)": "One member of `U` for each class of those born by day `n`, which is at most 2, or 3 for `dicot`.",
        "born_by(1, dicot)" => "[0, *]",
        |call| modulo(call, |u| listed(u.born_by(call.natural(0)?), "2, or 3 for `dicot`"))?.members().to_vec();
    "forms_born_by(n)": "All forms that are born by day `n`, which is at most 2.",
        "forms_born_by(1)" => "[0, -1, 1, *]",
        |call| listed(cgt_misere::forms_born_by(call.natural(0)?), "2")?;
    "dead_ends_born_by(n)": "One Left dead end for each class modulo `full` of those born by day `n`, which is at most 5.",
        "dead_ends_born_by(2)" => "[0, -1, -2, {|-1,0}]",
        |call| listed(cgt_misere::dead_ends_born_by(call.natural(0)?), "5")?;
}
