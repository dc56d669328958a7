//! Values, outcomes and the order in normal play, for short and loopy games alike.

use cgt_games::AnyGame;
use cgt_transfinite::ExtendedGame;

super::table! {
    "value(g)": "The simplest form that equals the game in normal play. If no stopper does, the value `onside & offside`.",
        "positions(value(* + *))" => "1",
        |g: ExtendedGame| match g {
            ExtendedGame::Finite(g) => AnyGame::from(g.loopy_value()?).into(),
            transfinite => transfinite,
        };
    "outcome(g)": "Who wins in normal play: `L`eft, `R`ight, the `N`ext player or the `P`revious one. With draws there are also `D`, `NHat`, `NCheck`, `PHat` and `PCheck`.",
        "outcome(^*)" => "N",
        |g: ExtendedGame| g.loopy_outcome()?;
    "compare(g, h)": "The order in normal play: `<`, `>`, `=`, or `||` if the two are confused.",
        "compare(^, *)" => "||",
        |g: ExtendedGame, h: ExtendedGame| g.compare(&h)?;
}
