use cgt_core::Player;

use crate::game::LazyGame;

super::table! {
    "form(g)": "The same game, printed as the form that it is and not as its value.",
        "form(* + *)" => "{*|*}",
        |call| call.game(0)?.as_form();
    "identical(g, h)": "Whether the two are the same form. For loopy games, whether they are bisimilar.",
        "identical(on + off, dud)" => "true",
        |call| call.game(0)?.is_identical_to(call.game(1)?)?;
    "left_options(g)": "Left's options in the form, no two of them identical.",
        "left_options(^*)" => "[0, *]",
        |call| call.game(0)?.options(Player::Left)?;
    "right_options(g)": "Right's options in the form, no two of them identical.",
        "right_options(3/8)" => "[1/2]",
        |call| call.game(0)?.options(Player::Right)?;
    "mul(g, h)": "Conway's product. Unless both forms are numeric, it depends on more than their values.",
        "mul(1/2, 3/4)" => "3/8",
        |call| LazyGame::product(call.game(0)?, call.game(1)?)?;
    "positions(g)": "How many non-identical positions the form has, itself included.",
        "positions(* + *)" => "3",
        |call| call.game(0)?.position_count()?;
    "formal_birthday(g)": "The length of the longest line of play in the form.",
        "formal_birthday(1 - 1)" => "2",
        |call| call.game(0)?.formal_birthday()?;
    "is_short(g)": "Whether all play ends.",
        "is_short(on)" => "false",
        |call| call.game(0)?.is_short()?;
    "is_numeric(g)": "Whether in each position of the form every Left option is less than every Right option.",
        "is_numeric({*|*})" => "false",
        |call| call.game(0)?.is_numeric()?;
}
