//! Which kinds of play must end: short games and stoppers.

use cgt_core::Player;

use crate::LoopyGame;
use crate::graph::{Graph, filled, turn};

#[derive(Clone, Copy, Default)]
pub(super) struct Ending {
    is_short: bool,
    is_stopper_for: [bool; 2],
    is_hereditary_stopper: bool,
}

fn endings(graph: &Graph) -> Vec<Ending> {
    let mut stops = filled(false, graph.turn_count());
    for turn in graph.turn_components().iter().filter_map(|members| members.single()) {
        stops[turn] = graph.next_turns(turn).all(|next| stops[next]);
    }
    let mut endings = filled(Ending::default(), graph.len());
    let components = graph.components();
    for members in components.iter() {
        let is_stopper_for = |position| Player::BOTH.map(|player| stops[turn(position, player)]);
        // No member is marked as short yet, so a move to one rules that out.
        let is_short = members.iter().all(|at| graph.all_options(at).all(|o| endings[o].is_short));
        let is_hereditary_stopper = members.iter().all(|at| {
            let mut exits = graph.all_options(at).filter(|&o| !components.are_together(at, o));
            is_stopper_for(at) == [true; 2] && exits.all(|o| endings[o].is_hereditary_stopper)
        });
        for at in members.iter() {
            endings[at] =
                Ending { is_short, is_stopper_for: is_stopper_for(at), is_hereditary_stopper };
        }
    }
    endings
}

impl LoopyGame {
    fn ending(&self) -> Ending {
        let place = self.place();
        place.shared.endings.get_or_init(|| endings(place.graph()))[place.index]
    }

    /// Whether every sequence of moves ends, alternating or not.
    pub fn is_short(&self) -> bool {
        self.ending().is_short
    }

    /// Whether alternating play must end when `player` starts.
    pub fn is_stopper_for(&self, player: Player) -> bool {
        self.ending().is_stopper_for[player]
    }

    /// Whether alternating play from this position must end, whoever starts. Its options need not
    /// be stoppers.
    ///
    /// ```
    /// let game: cgt_loopy::LoopyGame = "{|{|dud}}".parse()?;
    /// assert!(game.is_stopper() && !game.is_hereditary_stopper());
    /// # Ok::<(), cgt_core::ParseError>(())
    /// ```
    pub fn is_stopper(&self) -> bool {
        self.ending().is_stopper_for == [true; 2]
    }

    /// Whether this position and all its subpositions are [stoppers](Self::is_stopper). This is
    /// what the textbooks call a stopper.
    pub fn is_hereditary_stopper(&self) -> bool {
        self.ending().is_hereditary_stopper
    }
}
