//! Functions of short games in normal play.

use cgt_core::Player;
use cgt_dyadic::Dyadic;
use cgt_games::AnyGame;
use cgt_loopy::LoopyValue;
use cgt_short::Value;
use cgt_transfinite::ExtendedGame;

use super::value_theory::{Mean, has, is_short_and, mean, stop};
use crate::argument::Formed;

super::table! {
    "birthday(g)": "The day on which the value is born.",
        "birthday(5/2*)" => "5",
        |g: ExtendedGame| g.birthday()?;
    "left_stop(g)": "The number that is reached if Left starts. That of a loopy game may have an `over` or an `under`, or be `on` or `off`.",
        "left_stop({4|3||0})" => "3",
        |g: ExtendedGame| stop(&g, Player::Left)?;
    "right_stop(g)": "The number that is reached if Right starts.",
        "right_stop({4|3||0})" => "0",
        |g: ExtendedGame| stop(&g, Player::Right)?;
    "mean(g)": "The number per copy that a sum of many copies comes to. With kos, it must be the same for every komaster.",
        "mean({4|3||0})" => "7/4",
        |g: ExtendedGame| mean(&g)?;
    "temperature(g)": "How urgent it is to move. A number with denominator 2^k has -1/2^k. With kos, it must be the same for every komaster.",
        "temperature({2|-1/2})" => "5/4",
        |call, g: AnyGame| Mean(g.common_temperature().map_err(|error| call.fault_at(0, error))?.either_into());
    "thermograph(g)": "Left's wall and Right's, as corners `[stop, temperature]` from -1 up to the mast. With kos, they must be the same for every komaster.",
        "thermograph({3|1})" => "[[[4, -1], [2, 1]], [[0, -1], [2, 1]]]",
        |call, g: AnyGame| g.common_thermograph().map_err(|error| call.fault_at(0, error))?;
    "cool(g, t)": "The game with each move taxed by the number `t`, which must exceed -1.",
        "cool({3|1}, 1/2)" => "{5/2|3/2}",
        |g: Value, t: &Dyadic| g.cool(t)?;
    "freeze(g)": "The game cooled by its own temperature. That of a fraction is negative, so `1/2` freezes to `1/2*`.",
        "freeze({3|1})" => "2*",
        |g: Value| g.freeze();
    "heat(g, t)": "Numbers stay, and any other position becomes `{t + heat(g^L) | -t + heat(g^R)}`.",
        "heat(*, 2)" => "+-2",
        |g: Value, t: Value| g.heat(t);
    "overheat(g, s, t)": "As `heat`, but only integers are ends of the recursion, and `n` becomes `n` copies of `s`.",
        "overheat(1/2, 1*, 1)" => "{1|*}",
        |g: Value, s: Value, t: Value| g.overheat(s, t);
    "norton(g, u)": "The Norton product of `g` by the unit `u`.",
        "norton(2, ^*)" => "^^",
        |g: Value, u: Value| g.norton(u);
    "atomic_weight(g)": "How many ups an atomic value is worth. All all-small values are atomic.",
        "atomic_weight({^^|v})" => "1/2",
        |g: Value| g.atomic_weight()?;
    "reduced(g)": "The simplest value that differs from the game by an infinitesimal.",
        "reduced({2*|^})" => "{2|0}",
        |g: Value| g.reduced();
    "incentives(g)": "The greatest of the gains `g^L - g` and `g - g^R` in the canonical form.",
        "incentives(^)" => "[^*]",
        |g: Value| g.incentives();
    "nim_value(g)": "The `n` for which the game equals `*n`.",
        "nim_value(*3 + *5)" => "6",
        |g: ExtendedGame| g.nim_value()?;
    "is_number(g)": "Whether the value is a number.",
        "is_number({*|*})" => "true",
        |g: ExtendedGame| has(&g, |g| is_short_and(g, Value::is_number), |x| x.as_number().is_some())?;
    "is_infinitesimal(g)": "Whether the value lies between all negative and all positive numbers.",
        "is_infinitesimal(Tiny(2))" => "true",
        |g: ExtendedGame| has(&g, LoopyValue::is_infinitesimal, |x| x.stop().is_infinitesimal())?;
    "is_all_small(g)": "Whether in each position of the canonical form both players can move, or neither.",
        "is_all_small(Tiny(2))" => "false",
        |g: ExtendedGame| has(&g, LoopyValue::is_all_small, |x| x.as_nimber().is_some())?;
    "winning_moves(p, g)": "The options of the form from which `p` wins, no two of them identical. The position of a ruleset is printed as its board.",
        "winning_moves(left, domineering(\".#|..\") + 1/2)" => "[domineering(\"##|#.\") + 1/2]",
        |p: Player, g: Formed| g.winning_moves(p)?;
    "born_by(n)": "All values that are born by day `n`, which is at most 3.",
        "born_by(1)" => "[0, -1, *, 1]",
        |n: usize| Value::born_by(n)?;
}
