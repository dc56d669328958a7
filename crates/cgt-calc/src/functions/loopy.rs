use cgt_rulesets::{BackslidingToadsAndFrogs, FoxAndGeese};

use crate::game::LazyGame;
use crate::position::Ruleset;

impl Ruleset for BackslidingToadsAndFrogs {
    const FUNCTION: &'static str = "backsliding_toads_and_frogs";
    const MAY_LOOP: bool = true;
}

impl Ruleset for FoxAndGeese {
    const FUNCTION: &'static str = "fox_and_geese";
    const MAY_LOOP: bool = true;
}

super::table! {
    "is_stopper_for(p, g)": "Whether alternating play ends if `p` starts.",
        "is_stopper_for(right, tis)" => "true",
        |call| {
            let player = call.player(0)?;
            call.game(1)?.is_short()? || call.graph(1)?.is_stopper_for(player)
        };
    "is_stopper(g)": "Whether alternating play ends, whoever starts.",
        "is_stopper({|{|dud}})" => "true",
        |call| call.game(0)?.is_short()? || call.graph(0)?.is_stopper();
    "is_hereditary_stopper(g)": "Whether every position is a stopper.",
        "is_hereditary_stopper({|{|dud}})" => "false",
        |call| call.game(0)?.is_short()? || call.graph(0)?.is_hereditary_stopper();
    "outcome_for(p, g)": "What `p` gets by going first: `win`, `draw` or `loss`.",
        "outcome_for(right, {0|dud})" => "draw",
        |call| {
            let player = call.player(0)?;
            call.game_or_sides(1)?.outcome()?.verdict(player)
        };
    "onside(g)": "What the game is worth if endless play is Left's win.",
        "onside(tis)" => "1",
        |call| call.loopy_value(0)?.onside();
    "offside(g)": "What the game is worth if endless play is Right's win.",
        "offside(over - over)" => "under",
        |call| call.loopy_value(0)?.offside();
    "upsum(g, h)": "The onside of `g + h`.",
        "upsum(on, off)" => "on",
        |call| call.loopy_value(0)?.upsum(call.loopy_value(1)?);
    "downsum(g, h)": "The offside of `g + h`.",
        "downsum(upon, -upon)" => "v<on>",
        |call| call.loopy_value(0)?.downsum(call.loopy_value(1)?);
    "degree(g)": "The degree of loopiness, `upsum(g, -g)`.",
        "degree(3over)" => "over",
        |call| call.loopy_value(0)?.degree();
    "variety(g)": "With `d` the degree, `upsum(g, downsum(-g, -d))`. It needs `d + d` to be `d`, and `downsum(g, upsum(-g, d))` to give the same.",
        "variety(upon)" => "v<on>",
        |call| call.loopy_value(0)?.variety()?;
    "backsliding_toads_and_frogs(strip)": "Toads and Frogs, in which a creature may also step back to a free cell.",
        "backsliding_toads_and_frogs(\"tt.ff\")" => "*",
        |call| LazyGame::from(call.solvers.position(call.parsed::<BackslidingToadsAndFrogs>(0)?));
    "fox_and_geese(board)": "Left's geese `x` step diagonally down, and Right's fox `o` diagonally any way. Once he is past them, the position is `off`.",
        "fox_and_geese(\".x.x.x.x|........|........|o.......\")" => "{4*|7/2}",
        |call| LazyGame::from(call.solvers.position(call.parsed::<FoxAndGeese>(0)?));
}
