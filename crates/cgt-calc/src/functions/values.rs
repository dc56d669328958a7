use crate::game::LazyGame;

super::table! {
    "value(g)": "The simplest form that equals the game in normal play. If no stopper does, the value `onside & offside`.",
        "positions(value(* + *))" => "1",
        |call| LazyGame::from(call.loopy_value(0)?);
    "outcome(g)": "Who wins in normal play: `L`eft, `R`ight, the `N`ext player or the `P`revious one. With draws there are also `D`, `NHat`, `NCheck`, `PHat` and `PCheck`.",
        "outcome(^*)" => "N",
        |call| call.game_or_sides(0)?.outcome()?;
    "compare(g, h)": "The order in normal play: `<`, `>`, `=`, or `||` if the two are confused.",
        "compare(^, *)" => "||",
        |call| call.game_or_sides(0)?.compare(call.game_or_sides(1)?)?;
}
