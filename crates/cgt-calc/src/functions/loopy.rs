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
}
