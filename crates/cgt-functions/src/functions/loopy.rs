//! Functions of games in which play need not end.

use cgt_core::Player;
use cgt_loopy::LoopyValue;
use cgt_transfinite::ExtendedGame;

use super::coins::Length;
use crate::argument::Formed;

/// The rows below, and then one for each loopy ruleset of the registry.
macro_rules! rows {
    (
        short $short:tt loopy { $($module:ident::$Game:ident = $sample:literal,)* }
        with_arguments $with_arguments:tt $($rows:tt)*
    ) => {
        use cgt_rulesets::{$($Game),*};

        super::table! { $($rows)* $(ruleset $Game;)* }
    };
}

cgt_rulesets::with_registry! { rows,
    "is_stopper_for(p, g)": "Whether alternating play ends if `p` starts.",
        "is_stopper_for(right, tis)" => "true",
        |p: Player, g: Formed| g.is_short()? || g.graph()?.is_stopper_for(p);
    "is_stopper(g)": "Whether alternating play ends, whoever starts.",
        "is_stopper({|{|dud}})" => "true",
        |g: Formed| g.is_short()? || g.graph()?.is_stopper();
    "is_hereditary_stopper(g)": "Whether every position is a stopper.",
        "is_hereditary_stopper({|{|dud}})" => "false",
        |g: Formed| g.is_short()? || g.graph()?.is_hereditary_stopper();
    "outcome_for(p, g)": "What `p` gets by going first: `win`, `draw` or `loss`.",
        "outcome_for(right, {0|dud})" => "draw",
        |p: Player, g: ExtendedGame| g.outcome_for(p)?;
    "stopping_time(p, q, g)": "How many moves the opponent of `p` can make before `p` has won, if `q` starts. It is `on` if `p` cannot force a win.",
        "stopping_time(left, right, 3 - 2)" => "2",
        |p: Player, q: Player, g: Formed| Length(g.stopping_time(p, q)?);
    "onside(g)": "What the game is worth if endless play is Left's win.",
        "onside(tis)" => "1",
        |g: LoopyValue| g.onside();
    "offside(g)": "What the game is worth if endless play is Right's win.",
        "offside(over - over)" => "under",
        |g: LoopyValue| g.offside();
    "upsum(g, h)": "The onside of `g + h`.",
        "upsum(on, off)" => "on",
        |g: LoopyValue, h: LoopyValue| g.upsum(h);
    "downsum(g, h)": "The offside of `g + h`.",
        "downsum(upon, -upon)" => "v<on>",
        |g: LoopyValue, h: LoopyValue| g.downsum(h);
    "degree(g)": "The degree of loopiness, `upsum(g, -g)`.",
        "degree(3over)" => "over",
        |g: LoopyValue| g.degree();
    "variety(g)": "With `d` the degree, `upsum(g, downsum(-g, -d))`. It needs `d + d` to be `d`, and `downsum(g, upsum(-g, d))` to give the same.",
        "variety(upon)" => "v<on>",
        |g: LoopyValue| g.variety()?;
}
