super::table! {
    "value(g)": "The simplest form that equals the game in normal play.",
        "positions(value(* + *))" => "1",
        |call| call.game(0)?.simplest()?;
    "outcome(g)": "Who wins in normal play: `L`eft, `R`ight, the `N`ext player or the `P`revious one.",
        "outcome(^*)" => "N",
        |call| call.game(0)?.outcome()?;
    "compare(g, h)": "The order in normal play: `<`, `>`, `=`, or `||` if the two are confused.",
        "compare(^, *)" => "||",
        |call| call.game(0)?.compare(call.game(1)?)?;
}
