//! Where to play in an endgame: its regions, what each is worth, and the best moves in the whole.

mod html;
mod text;

use cgt_core::arrange::Arranged;
use cgt_core::ruleset::{Figure, Spot};
use cgt_core::{Outcome, Player, Result, Signed};
use cgt_draw::{Label, Marks, Picture};
use cgt_dyadic::Dyadic;
use cgt_positions::places;
use cgt_proof::{NamedMove, Subject};
use cgt_short::Value;
use itertools::Itertools;

use super::parts::live_parts;
use super::{AnyGame, Kind, guarded};

/// What [`AnyGame::analyse`] finds. It is displayed as one screen of text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// The games that are added and subtracted, as they were written. One that is a position on a
    /// board has a [figure](AnyGame::figure), to which spots refer.
    pub terms: Vec<Signed<AnyGame>>,
    /// The independent [parts](AnyGame::parts) that have a move.
    pub regions: Vec<Region>,
    /// The number that the whole comes to if Left starts, and if Right does.
    pub stops: [Dyadic; 2],
    /// Who wins the whole.
    pub outcome: Outcome,
    /// The moves that [do best](AnyGame::best_moves) for Left, and those for Right: all of them, or
    /// the first [`MOST_MOVES`](Self::MOST_MOVES).
    pub best_moves: [Vec<BestMove>; 2],
}

/// An independent part of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Region {
    /// `A`, `B` and so on, and after `Z` comes `AA`.
    pub name: String,
    /// The index of the [term](Analysis::terms) that it lies in.
    pub term: usize,
    /// Its cells, vertices, edges or heaps in the figure of that term, if there is one.
    pub spots: Vec<Spot>,
    /// The part by itself, with the sign that it has in the whole.
    pub game: AnyGame,
    /// Its canonical form.
    pub value: Value,
    /// What it is worth on average.
    pub mean: Dyadic,
    /// How urgent it is to move there.
    pub temperature: Dyadic,
}

/// One of a player's best moves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BestMove {
    /// Its name, and where it is made.
    pub named: NamedMove,
    /// The index of the [region](Analysis::regions) that it is made in, if its spots or its term tell.
    pub region: Option<usize>,
}

impl AnyGame {
    /// The regions of a short game with their values, its stops, and the best moves of each player.
    /// The canonical form of the whole is not needed.
    ///
    /// ```
    /// use cgt_games::{AnyGame, Player};
    ///
    /// let analysis = "{1|0} + {20|0} + 10".parse::<AnyGame>()?.analyse()?;
    /// assert_eq!(analysis.regions[1].temperature, 10.into());
    /// assert_eq!(analysis.stops, [30.into(), 11.into()]);
    /// assert_eq!(analysis.best_moves[Player::Left][0].named.text, "{20|0} to 20 in part 2");
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is not short or has a tombstone, or a limit is reached.
    #[doc(alias = "analyze")]
    pub fn analyse(&self) -> Result<Analysis> {
        guarded(|| {
            self.check_has_stops()?;
            let terms = self.signed_terms();
            let regions = regions(&terms)?;
            let best = |player| -> Result<Vec<_>> {
                let moves = self.best_in_terms(&terms, player, Analysis::MOST_MOVES)?;
                let named = NamedMove::of_moves(&terms, player, moves).into_iter();
                let placed = |named| BestMove { region: region_of(&named, &regions), named };
                Ok(named.take(Analysis::MOST_MOVES).map(placed).collect())
            };
            let stops = [self.short_stop(Player::Left)?, self.short_stop(Player::Right)?];
            let best_moves = [best(Player::Left)?, best(Player::Right)?];
            Ok(Analysis { terms, regions, stops, outcome: self.outcome()?, best_moves })
        })
    }
}

fn regions(terms: &[Signed<AnyGame>]) -> Result<Vec<Region>> {
    let mut regions = Vec::new();
    for (term, signed @ (Signed::Plus(game) | Signed::Minus(game))) in terms.iter().enumerate() {
        let parts: Vec<_> = match &game.0.kind {
            Kind::Position(position) => {
                let parts = live_parts(position);
                let spots = places::of_parts(position, &parts);
                parts.into_iter().map(AnyGame::from).zip(spots).collect()
            }
            Kind::Go(board) => super::ko::regions(board)?,
            _ => game.parts()?.into_iter().map(|part| (part, Vec::new())).collect(),
        };
        for (part, spots) in parts {
            let game = if matches!(signed, Signed::Plus(_)) { part } else { part.negative() };
            let value = game.value()?;
            let name = Figure::Grid(Vec::new()).column_name(regions.len()).to_uppercase();
            let (mean, temperature) = (value.mean(), value.temperature());
            regions.push(Region { name, term, spots, game, value, mean, temperature });
        }
    }
    Ok(regions)
}

fn region_of(named: &NamedMove, regions: &[Region]) -> Option<usize> {
    let in_term = regions.iter().positions(|region| region.term == named.term);
    let has_spot =
        |&index: &usize| named.spots.first().is_some_and(|s| regions[index].spots.contains(s));
    in_term.clone().exactly_one().ok().or_else(|| in_term.clone().find(has_spot))
}

impl Analysis {
    /// No more best moves of one player are listed. In a large heap of Nim there may be billions.
    pub const MOST_MOVES: usize = 1000;

    /// The figure of each term that has one and that has a region, with the index of that term.
    fn figures(&self) -> impl Iterator<Item = (usize, Figure)> {
        let terms = self.regions.iter().map(|region| region.term).dedup();
        terms.filter_map(|term| Some((term, self.terms[term].clone().unsigned().figure()?)))
    }

    /// The indices of the `most` hottest regions, in rising order.
    fn hottest(&self, most: usize) -> Vec<usize> {
        let heat = |&index: &usize| std::cmp::Reverse(&self.regions[index].temperature);
        (0..self.regions.len()).arranged_by_key(heat).take(most).arranged().collect()
    }

    /// The boards side by side, with their regions marked and the first best move of each player. With
    /// no board or graph, it has the thermographs of the hottest regions.
    ///
    /// ```
    /// use cgt_games::{AnyGame, draw::Format, rulesets::Domineering};
    ///
    /// let board = AnyGame::from_ruleset("..#..|..#..".parse::<Domineering>()?);
    /// assert!(board.analyse()?.picture()?.render(Format::Svg).contains(">B<"));
    /// # Ok::<(), cgt_games::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no region, or the picture is too large.
    pub fn picture(&self) -> Result<Picture> {
        const MOST_THERMOGRAPHS: usize = 8;
        let marked = |(term, figure): (usize, Figure)| {
            let own = self.regions.iter().filter(|region| region.term == term);
            let first_move = |player: Player| {
                let first = self.best_moves[player].first().map(|best| &best.named);
                first.filter(|named| named.term == term).map_or(vec![], |named| named.spots.clone())
            };
            let marks = Marks {
                caption: self.caption(term),
                regions: own.map(|region| (region.name.clone(), region.spots.clone())).collect(),
                moves: Player::BOTH.map(first_move),
            };
            Picture::marked(&figure, &marks)
        };
        let drawn = self.figures().filter(|(_, figure)| !matches!(figure, Figure::TooLarge(_)));
        let boards: Vec<_> = drawn.map(marked).try_collect()?;
        if !boards.is_empty() {
            return Picture::list(&boards);
        }
        let hottest = self.hottest(MOST_THERMOGRAPHS).into_iter().map(|index| &self.regions[index]);
        let named = hottest.map(|region| (Label::text(&region.name), region.value.thermograph()));
        Picture::thermographs(&named.collect_vec())
    }

    /// What is said above the figure of a term, if anything.
    fn caption(&self, term: usize) -> Option<String> {
        let is_negative = matches!(self.terms[term], Signed::Minus(_));
        let swap = if is_negative { " (the players swap roles here)" } else { "" };
        (self.terms.len() > 1 || is_negative).then(|| format!("Part {}{swap}", term + 1))
    }
}
