use crate::error::Result;
use crate::game::LazyGame;
use crate::object::Object;

pub(crate) fn adjoint(game: &LazyGame) -> Result<Object> {
    Ok(cgt_misere::adjoint(game.form()?).into())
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
        |call| cgt_misere::misere_outcome_of_sum(call.game(0)?.terms()?)?;
}
