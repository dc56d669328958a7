use cgt_rulesets::Domineering;

use crate::game::LazyGame;
use crate::position::Ruleset;

impl Ruleset for Domineering {
    const FUNCTION: &'static str = "domineering";
}

super::table! {
    "domineering(board)": "Left fills two free cells one above the other, and Right two side by side.",
        "domineering(\"..#|...\")" => "+-1",
        |call| LazyGame::from(call.solvers.position(call.parsed::<Domineering>(0)?));
    "domineering(rows, columns)": "Domineering on an empty board.",
        "domineering(2, 3)" => "{2|-1/2}",
        |call| LazyGame::from(call.solvers.position(Domineering::new(call.natural(0)?, call.natural(1)?)?));
}
