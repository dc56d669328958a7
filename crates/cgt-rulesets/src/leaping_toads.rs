//! Leaping Toads: Toads and Frogs with longer slides and longer jumps.

use std::fmt::{self, Display, Formatter};
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use cgt_core::ruleset::{Cell, Figure, Owner, Ruleset, Symbol};
use cgt_core::{Game, ParseError, Player, ShortGame, Signed, limits};

use crate::Error;
use crate::boards::lead;
use crate::grid::boxed;
use crate::grid::squares::{FREE, PIECE, Squares};
use crate::text::{Settings, free, known_by_text, refusal};

/// How the creatures of [`LeapingToads`] may move.
///
/// ```
/// use cgt_rulesets::Leaps;
///
/// let as_in_toads_and_frogs = Leaps::new(1..=1, 1, false)?;
/// assert!(Leaps::new(0..=2, 1, false).is_err());
/// # Ok::<(), cgt_rulesets::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leaps {
    shortest_slide: usize,
    longest_slide: usize,
    longest_jump: usize,
    jumps_friends: bool,
}

impl Leaps {
    pub(crate) const STEPS: Leaps =
        Leaps { shortest_slide: 1, longest_slide: 1, longest_jump: 0, jumps_friends: false };

    /// A creature that faces a free cell slides over a number of free cells that is in `slides`.
    /// One that faces a run of at most `longest_jump` creatures jumps them all, to the free cell
    /// beyond. They must all be enemies, unless it `jumps_friends`.
    ///
    /// # Errors
    /// If `slides` is empty, or has 0.
    pub fn new(
        slides: RangeInclusive<usize>,
        longest_jump: usize,
        jumps_friends: bool,
    ) -> Result<Self, Error> {
        let (shortest_slide, longest_slide) = slides.into_inner();
        if !(1..=longest_slide).contains(&shortest_slide) {
            return Err(Error::domain(format!(
                "the shortest slide must be from 1 up to the longest, and they are {} and {}",
                shortest_slide, longest_slide
            )));
        }
        Ok(Leaps { shortest_slide, longest_slide, longest_jump, jumps_friends })
    }

    pub(crate) fn moves(self, strip: &Squares, player: Player) -> impl Iterator<Item = Squares> {
        strip.pieces(player).flat_map(move |from| {
            let (ahead, cell) = (strip.ahead(from, player), |at: usize| strip.cells[at]);
            let slides =
                ahead.clone().take(self.longest_slide).take_while(move |&at| cell(at) == FREE);
            let mut within_reach = ahead.take(self.longest_jump.saturating_add(1));
            let landing = within_reach
                .find(|&at| cell(at) == FREE || !self.jumps_friends && cell(at) == PIECE[player])
                .filter(|&at| cell(at) == FREE && at.abs_diff(from) > 1);
            let targets = slides.skip(self.shortest_slide - 1).chain(landing);
            targets.map(move |to| strip.changed(|cells| cells.swap(from, to)))
        })
    }
}

/// The first cells from `start` on whose creatures are stuck for good. There may be none at the end.
///
/// A creature is stuck if the `longest_jump + 1` cells ahead of it are, and then nothing can jump it
/// either. So a run of creatures comes loose from its two ends, and what stays has no gap.
fn next_jam(cells: &[u8], mut start: usize, longest_jump: usize) -> Range<usize> {
    while start < cells.len() {
        let end = start + cells[start..].iter().take_while(|&&cell| cell != FREE).count();
        let (mut jam, mut at) = (start..end, end);
        while end < cells.len() && at > start && jam.end - at <= longest_jump {
            at -= 1;
            jam.end = if cells[at] == PIECE[Player::Left] { at } else { jam.end };
        }
        at = start;
        while start > 0 && at < jam.end && at - jam.start <= longest_jump {
            at += 1;
            jam.start = if cells[at - 1] == PIECE[Player::Right] { at } else { jam.start };
        }
        if !jam.is_empty() {
            return jam;
        }
        start = end + 1;
    }
    cells.len()..cells.len()
}

/// The stretches of a strip that no move ever connects, without the cells that none changes.
pub(crate) fn stretches(strip: &Squares, longest_jump: usize) -> impl Iterator<Item = Squares> {
    let (cells, can_pass) = (&strip.cells[..], longest_jump > 0);
    let (mut start, mut jam) = (0, next_jam(cells, 0, longest_jump));
    std::iter::from_fn(move || {
        while start < cells.len() {
            limits::checkpoint();
            if start == jam.start {
                let rest_of_run = cells[jam.end..].iter().take_while(|&&cell| cell != FREE).count();
                (start, jam) = (jam.end, next_jam(cells, jam.end + rest_of_run, longest_jump));
                continue;
            }
            let first = |piece, from: usize| (from..jam.start).find(|&at| cells[at] == piece);
            // With no jumps, frogs have nothing to do with the toads that are behind them.
            let behind = (!can_pass).then(|| first(PIECE[0], first(PIECE[1], start)?)).flatten();
            let stretch = start..behind.unwrap_or(jam.start);
            start = stretch.end;
            let toad = stretch.clone().find(|&at| cells[at] == PIECE[0]);
            let frog = stretch.clone().rfind(|&at| cells[at] == PIECE[1]);
            return Some(strip.slice(match (toad, frog) {
                (None, None) => continue,
                (Some(_), Some(_)) if can_pass => stretch,
                _ => toad.unwrap_or(stretch.start)..frog.map_or(stretch.end, |at| at + 1),
            }));
        }
        None
    })
}

/// A position of Leaping Toads: Left's toads head right and Right's frogs head left, by the slides
/// and jumps that its [`Leaps`] allow.
///
/// Its text is a strip as for [`ToadsAndFrogs`](crate::ToadsAndFrogs), a colon, the shortest slide,
/// the longest slide, the longest jump, and whether friends may be jumped: `tt..f: 1, 2, 1, true`.
///
/// ```
/// use cgt_rulesets::{Game, LeapingToads, Leaps, Player};
///
/// let strip = LeapingToads::new("tt..f", Leaps::new(2..=3, 1, true)?)?;
/// let options: Vec<_> = strip.moves(Player::Left).map(|option| option.to_string()).collect();
/// assert_eq!(options, [".tt.f: 2, 3, 1, true", "t..tf: 2, 3, 1, true"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct LeapingToads {
    strip: Squares,
    leaps: Leaps,
}

impl LeapingToads {
    /// The position on the strip with this text. See the example above.
    ///
    /// # Errors
    /// If the text is not a strip of toads and frogs.
    pub fn new(strip: &str, leaps: Leaps) -> Result<Self, ParseError> {
        Ok(LeapingToads { strip: Squares::read_strip(strip, Self::SYMBOLS)?, leaps })
    }

    /// The steps that would bring creatures of `player` to the far end of a strip of their own: those
    /// with no enemy ahead, and all. No move takes less than one from the second.
    fn distances(&self, player: Player) -> [usize; 2] {
        let cells = &self.strip.cells;
        let (mut room, mut is_past, mut distances) = (0, true, [0, 0]);
        for index in 0..cells.len() {
            let cell = cells[[cells.len() - 1 - index, index][player]];
            if cell == PIECE[player] {
                distances = [distances[0] + if is_past { room } else { 0 }, distances[1] + room];
            } else {
                (room, is_past) = (room + 1, is_past && cell == FREE);
            }
        }
        distances
    }

    fn with(&self, strip: Squares) -> Self {
        LeapingToads { strip, leaps: self.leaps }
    }
}

impl Ruleset for LeapingToads {
    const NAME: &str = "leaping_toads";
    const PARAMETERS: &str = "strip, a, b, j, own";
    const HELP: &str = "Toads and Frogs with slides of `a` to `b` free cells, and jumps over a run of \
                        up to `j` enemies, or of any creatures if `own`.";
    const EXAMPLE: (&str, &str) = ("leaping_toads(\"t..f\", 1, 2, 0, false)", "*2");
    const SYMBOLS: &[Symbol] = &[
        free(FREE),
        Symbol::new('t', "Left's toad", Cell::Piece(Owner::Left, 'T'), PIECE[0]),
        Symbol::new('f', "Right's frog", Cell::Piece(Owner::Right, 'F'), PIECE[1]),
    ];

    fn expression(&self) -> String {
        Settings::call(Self::NAME, self)
    }

    fn figure(&self) -> Option<Figure> {
        Some(self.strip.figure(Self::SYMBOLS))
    }
}

impl Game for LeapingToads {
    const HAS_COMPLETE_HASH: bool = true;

    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        boxed(self.leaps.moves(&self.strip, player).map(|strip| self.with(strip)))
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        stretches(&self.strip, self.leaps.longest_jump).map(|strip| self.with(strip))
    }

    fn representative(&self) -> Signed<Self> {
        self.strip.clone().or_negative(true).map(|strip| self.with(strip))
    }

    /// Creatures that can jump seldom jam on a short strip.
    fn pays_to_split(&self) -> Option<bool> {
        const SHORT: usize = 20;
        (self.leaps.longest_jump > 0 && self.strip.cells.len() <= SHORT).then_some(false)
    }

    fn estimate(&self, player: Player) -> Option<f32> {
        let [own, other] = [player, -player].map(|side| self.distances(side)[1] as f32);
        Some(own - other)
    }

    /// Creatures that have passed all their enemies are sure of their steps, if a step is a move.
    fn sure_lead(&self, player: Player, first: Player) -> Option<i32> {
        let sure = || if self.leaps.shortest_slide == 1 { self.distances(player)[0] } else { 0 };
        (first != player).then(|| lead(sure(), self.distances(-player)[1]))?
    }
}

impl ShortGame for LeapingToads {}

impl FromStr for LeapingToads {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (strip, mut settings) = Settings::after_board(text, "tt..f: 1, 2, 1, true")?;
        let leaps =
            Leaps::new(settings.next()?..=settings.next()?, settings.next()?, settings.last()?);
        let fault = |error: Error| refusal(strip.len()..text.len(), error.to_string());
        LeapingToads::new(strip, leaps.map_err(fault)?)
    }
}

impl Display for LeapingToads {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Leaps { shortest_slide, longest_slide, longest_jump, jumps_friends } = self.leaps;
        self.strip.write(f, Self::SYMBOLS)?;
        write!(f, ": {shortest_slide}, {longest_slide}, {longest_jump}, {jumps_friends}")
    }
}

known_by_text!(LeapingToads, |g| {
    use crate::arbitrary::{strip, up_to};
    let shortest = 1 + up_to(1, g).min(up_to(1, g));
    let (longest, jump, friends) = (shortest + up_to(2, g), up_to(3, g), up_to(1, g) == 0);
    format!("{}: {shortest}, {longest}, {jump}, {friends}", strip(Self::SYMBOLS, g))
});
