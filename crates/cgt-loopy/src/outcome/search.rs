//! Who wins one position of a [`Game`] that may loop, without its whole graph.
//!
//! A *turn* is a position with the player to move. Turns are opened depth first, and each that is decided
//! tells the turns that wait for it. The options of a decided turn are left unopened. If the search runs
//! dry, each undecided turn has all its options open, and none of them is lost: so it is a draw. This is
//! Liu and Smolka's local algorithm (*Simple linear-time algorithms for minimal fixed points*, 1998).

use cgt_core::{Error, Game, Player, Signed, limits};

use super::{LoopyOutcome, Verdict};
use crate::graph::{Numbering, narrow, turn};

/// Lists the turns that a turn leads to.
type Options<'o> = &'o mut dyn FnMut(usize, &mut Vec<usize>) -> Result<(), Error>;

const NO_WAIT: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Turn {
    /// It is a draw until it is decided.
    verdict: Verdict,
    is_open: bool,
    /// How many of its options are undecided.
    undecided: u32,
    /// The newest [`Wait`] for it.
    wait: u32,
}

/// One turn's wait for an option, and the wait before it for the same option.
struct Wait {
    turn: u32,
    earlier: u32,
}

#[derive(Default)]
struct Search {
    turns: Vec<Turn>,
    waits: Vec<Wait>,
    /// Turns to open, each with the turn that needs it.
    agenda: Vec<[u32; 2]>,
    news: Vec<usize>,
}

impl Search {
    fn turn(&mut self, index: usize) -> &mut Turn {
        if index >= self.turns.len() {
            let new = Turn { verdict: Verdict::Draw, is_open: false, undecided: 0, wait: NO_WAIT };
            self.turns.resize(index + 1, new);
        }
        &mut self.turns[index]
    }

    fn verdict(&mut self, root: usize, options: Options) -> Result<Verdict, Error> {
        let mut listed = Vec::new();
        self.agenda.push([narrow(root); 2]);
        while self.turn(root).verdict == Verdict::Draw
            && let Some([next, needed_by]) =
                self.agenda.pop().map(|pair| pair.map(|at| at as usize))
        {
            if !self.turns[next].is_open && self.turns[needed_by].verdict == Verdict::Draw {
                listed.clear();
                options(next, &mut listed)?;
                self.open(next, &mut listed);
            }
        }
        Ok(self.turns[root].verdict)
    }

    fn open(&mut self, index: usize, options: &mut Vec<usize>) {
        self.turns[index].is_open = true;
        if options.iter().any(|&option| self.turn(option).verdict == Verdict::Loss) {
            return self.decide(index, Verdict::Win);
        }
        options.retain(|&option| self.turns[option].verdict == Verdict::Draw);
        if options.is_empty() {
            return self.decide(index, Verdict::Loss);
        }
        self.turns[index].undecided = narrow(options.len());
        for &option in options.iter().rev() {
            let earlier = std::mem::replace(&mut self.turns[option].wait, narrow(self.waits.len()));
            self.waits.push(Wait { turn: narrow(index), earlier });
            if !self.turns[option].is_open {
                self.agenda.push([option, index].map(narrow));
            }
        }
    }

    fn decide(&mut self, index: usize, verdict: Verdict) {
        self.turns[index].verdict = verdict;
        self.news.push(index);
        while let Some(decided) = self.news.pop() {
            let Turn { verdict, mut wait, .. } = self.turns[decided];
            while let Some(&Wait { turn, earlier }) = self.waits.get(wait as usize) {
                limits::checkpoint();
                let waiting = &mut self.turns[turn as usize];
                waiting.undecided -= 1;
                let wins = verdict == Verdict::Loss;
                if waiting.verdict == Verdict::Draw && (wins || waiting.undecided == 0) {
                    waiting.verdict = if wins { Verdict::Win } else { Verdict::Loss };
                    self.news.push(turn as usize);
                }
                wait = earlier;
            }
        }
    }
}

/// The outcome of position 0.
fn outcome(options: Options) -> Result<LoopyOutcome, Error> {
    limits::bounded(|| {
        let mut search = Search::default();
        let left = search.verdict(turn(0, Player::Left), options)?;
        let right = search.verdict(turn(0, Player::Right), options)?;
        Ok(LoopyOutcome::from_verdicts(|player| [left, right][player]))
    })?
}

impl LoopyOutcome {
    /// Who wins any game. It looks only at alternating play, and only as far as it must, so it costs far
    /// less than the game's graph or its value.
    ///
    /// ```
    /// use cgt_loopy::{LoopyGame, LoopyOutcome};
    ///
    /// assert_eq!(LoopyOutcome::from_game(&LoopyGame::dud())?, LoopyOutcome::D);
    /// # Ok::<(), cgt_loopy::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the search meets a tombstone, or more positions than the [limit](limits::bounded).
    pub fn from_game<G: Game>(game: &G) -> Result<LoopyOutcome, Error> {
        let mut positions = Numbering::from_iter([game.clone()]);
        outcome(&mut |index, listed| {
            let (position, mover) = (positions[index / 2].clone(), Player::BOTH[index % 2]);
            if Player::BOTH.into_iter().any(|player| position.has_tombstone(player)) {
                return Err(Error::tombstone());
            }
            for option in limits::listed(position.normal_play_moves(mover)) {
                let (image, next) = match option.representative() {
                    Signed::Plus(image) => (image, -mover),
                    Signed::Minus(image) => (image, mover),
                };
                limits::before_growth::<(G, u64, usize)>(positions.len(), positions.capacity());
                listed.push(turn(positions.insert_full(image).0, next));
                limits::check_positions(positions.len());
            }
            Ok(())
        })
    }
}
