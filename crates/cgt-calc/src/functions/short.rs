use cgt_core::Player;
use cgt_short::Value;

use crate::error::Error;

super::table! {
    "birthday(g)": "The day on which the value is born.",
        "birthday(5/2*)" => "5",
        |call| call.value(0)?.birthday();
    "left_stop(g)": "The number that is reached if Left starts.",
        "left_stop({4|3||0})" => "3",
        |call| call.value(0)?.stop(Player::Left);
    "right_stop(g)": "The number that is reached if Right starts.",
        "right_stop({4|3||0})" => "0",
        |call| call.value(0)?.stop(Player::Right);
    "mean(g)": "The number per copy that a sum of many copies comes to.",
        "mean({4|3||0})" => "7/4",
        |call| call.value(0)?.mean();
    "temperature(g)": "How urgent it is to move. A number with denominator 2^k has -1/2^k.",
        "temperature({2|-1/2})" => "5/4",
        |call| call.value(0)?.temperature();
    "thermograph(g)": "Left's wall and Right's, as corners `[stop, temperature]` from -1 up to the mast.",
        "thermograph({3|1})" => "[[[4, -1], [2, 1]], [[0, -1], [2, 1]]]",
        |call| call.value(0)?.thermograph();
    "cool(g, t)": "The game with each move taxed by the number `t`, which must exceed -1.",
        "cool({3|1}, 1/2)" => "{5/2|3/2}",
        |call| call.value(0)?.cool(call.number(1)?)?;
    "freeze(g)": "The game cooled by its own temperature. That of a fraction is negative, so `1/2` freezes to `1/2*`.",
        "freeze({3|1})" => "2*",
        |call| call.value(0)?.freeze();
    "heat(g, t)": "Numbers stay, and any other position becomes `{t + heat(g^L) | -t + heat(g^R)}`.",
        "heat(*, 2)" => "+-2",
        |call| call.value(0)?.heat(call.value(1)?);
    "overheat(g, s, t)": "As `heat`, but only integers are ends of the recursion, and `n` becomes `n` copies of `s`.",
        "overheat(1/2, 1*, 1)" => "{1|*}",
        |call| call.value(0)?.overheat(call.value(1)?, call.value(2)?);
    "norton(g, u)": "The Norton product of `g` by the unit `u`.",
        "norton(2, ^*)" => "^^",
        |call| call.value(0)?.norton(call.value(1)?);
    "atomic_weight(g)": "How many ups an all-small value is worth.",
        "atomic_weight({^^|v})" => "1/2",
        |call| call.value(0)?.atomic_weight()?;
    "reduced(g)": "The simplest value that differs from the game by an infinitesimal.",
        "reduced({2*|^})" => "{2|0}",
        |call| call.value(0)?.reduced();
    "incentives(g)": "The greatest of the gains `g^L - g` and `g - g^R` in the canonical form.",
        "incentives(^)" => "[^*]",
        |call| call.value(0)?.incentives();
    "nim_value(g)": "The `n` for which the game equals `*n`.",
        "nim_value(*3 + *5)" => "6",
        |call| call.value(0)?.as_nimber().ok_or_else(|| Error::domain("the value of this game is no nimber"))?.clone();
    "is_number(g)": "Whether the value is a number.",
        "is_number({*|*})" => "true",
        |call| call.value(0)?.is_number();
    "is_infinitesimal(g)": "Whether the value lies between all negative and all positive numbers.",
        "is_infinitesimal(Tiny(2))" => "true",
        |call| call.value(0)?.is_infinitesimal();
    "is_all_small(g)": "Whether in each position of the canonical form both players can move, or neither.",
        "is_all_small(Tiny(2))" => "false",
        |call| call.value(0)?.is_all_small();
    "winning_moves(p, g)": "The options of the form from which `p` wins, no two of them identical. The position of a ruleset is printed as its board.",
        "winning_moves(left, domineering(\".#|..\") + 1/2)" => "[domineering(\"##|#.\") + 1/2]",
        |call| call.game(1)?.winning_moves(call.player(0)?)?;
    "born_by(n)": "All values that are born by day `n`, which is at most 3.",
        "born_by(1)" => "[0, -1, *, 1]",
        |call| Value::born_by(call.natural(0)?)?;
}
