//! Where to play: best moves, and the parts of an endgame.

use std::sync::Arc;

use cgt_core::{Player, Result};
use cgt_draw::Picture;
use cgt_games::Analysis;

use crate::Type;
use crate::argument::Formed;
use crate::object::{Object, Thing, outputs};

impl Thing for Analysis {
    fn description(&self) -> &'static str {
        "an analysis"
    }

    fn class(&self) -> &'static str {
        "Analysis"
    }

    fn text(&self) -> Result<String> {
        Ok(self.to_string())
    }

    fn picture(&self) -> Option<Result<Picture>> {
        Some(Analysis::picture(self))
    }
}

outputs! {
    Analysis: Type::Other("Analysis"), |analysis| Object::Other(Arc::new(analysis));
}

super::table! {
    "best_moves(p, g)": "The options of the form that do best for `p`, no two of them identical. The stop decides, and then who moves last.",
        "best_moves(left, {1|0} + {20|0} + 10)" => "[{31|30}]",
        |p: Player, g: Formed| g.best_moves(p)?;
    "best_move_names(p, g)": "The names of all the moves that do best for `p`, as `cgt play` prints and reads them.",
        "best_move_names(right, domineering(\"#..|...\"))" => "[\"b1-c1\", \"b2-c2\"]",
        |p: Player, g: Formed| g.named_best_moves(p)?.into_iter().map(|named| named.text).collect::<Vec<_>>();
    "parts(g)": "The independent parts that have a move: the terms of a sum, and the regions of a board. Their sum is identical to `g`.",
        "parts(domineering(\"..#.|###.\") + *)" => "[domineering(\"..\"), domineering(\".|.\"), *]",
        |g: Formed| g.parts()?;
    "analyse(g)": "One screen on where to play: the board with its regions, the value, mean and temperature of each, the stops of the whole, and each player's best moves.",
        "analyse({3|1} + *) == analyse({3|1} + *)" => "true",
        |g: Formed| g.analyse()?;
}
