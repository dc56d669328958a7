//! One image of one rule, in terms of codes: what the engine reasons about.

use super::alphabet::{Alphabet, Codes, each};
use super::rule::{Change, Images, Rule};
use cgt_core::arrange::Arrange;

/// One of the eight ways to lay a rectangle down: first across its diagonal, then mirrored from left
/// to right, then from top to bottom.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Image {
    pub is_transposed: bool,
    pub is_mirrored: bool,
    pub is_flipped: bool,
}

impl Image {
    /// The identity is first, and the mirror image second.
    pub(super) fn all() -> impl Iterator<Item = Image> {
        (0..8).map(|n| Image {
            is_transposed: n & 4 > 0,
            is_mirrored: n & 1 > 0,
            is_flipped: n & 2 > 0,
        })
    }

    fn of(self, [row, column]: [i32; 2]) -> [i32; 2] {
        let [row, column] = if self.is_transposed { [column, row] } else { [row, column] };
        [if self.is_flipped { -row } else { row }, if self.is_mirrored { -column } else { column }]
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Cell {
    /// The row and the column.
    pub place: [i32; 2],
    /// The codes that match and stay.
    pub kept: Codes,
    /// The codes that match and become `target`.
    pub changed: Codes,
    /// It is 0 if nothing changes.
    pub target: usize,
}

impl Cell {
    pub(super) fn matched(&self) -> Codes {
        self.kept | self.changed
    }

    /// Whether its change can bring it into one of the `tested` sets of codes.
    pub(super) fn may_enable(&self, tested: &[Codes]) -> bool {
        tested.iter().any(|codes| codes >> self.target & 1 == 1 && self.changed & !codes != 0)
    }
}

/// The cells that a rule looks at, in reading order, with the first at the origin. So equal rules give
/// equal patterns, however they are written.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Pattern(pub Vec<Cell>);

impl Pattern {
    fn new(cells: impl Iterator<Item = Cell>) -> Pattern {
        let mut cells: Vec<_> = cells.collect();
        cells.arrange();
        let [top, left] = cells.first().map_or([0, 0], |cell| cell.place);
        cells.iter_mut().for_each(|cell| cell.place = [cell.place[0] - top, cell.place[1] - left]);
        Pattern(cells)
    }

    /// The images of `rule`, or none if it can never give a move.
    pub(super) fn of_rule(rule: &Rule, alphabet: &Alphabet) -> Vec<Pattern> {
        let cell = |place, change: &Change| {
            let kept = alphabet.codes(|symbol| change.kept() >> symbol.letter & 1 == 1);
            let changed = alphabet.codes(|s| !s.is_frozen && change.changed() >> s.letter & 1 == 1);
            let target = change.after.filter(|_| changed != 0).map(|after| alphabet.code_of[after]);
            Cell { place, kept, changed, target: target.map_or(0, usize::from) }
        };
        let cells = rule.rows.iter().zip(0..).flat_map(|(changes, row)| {
            changes.iter().zip(0..).map(move |(change, column)| cell([row, column], change))
        });
        let all = alphabet.all();
        let pattern = Pattern::new(cells.filter(|cell| cell.kept != all));
        let gives_moves = pattern.0.iter().all(|cell| cell.matched() != 0)
            && pattern.0.iter().any(|cell| cell.changed != 0);
        let count = match rule.images {
            _ if !gives_moves => 0,
            Images::Itself => 1,
            Images::Mirrored => 2,
            Images::Turned => 8,
        };
        Image::all().take(count).map(|image| pattern.image(image)).collect()
    }

    pub(super) fn image(&self, image: Image) -> Pattern {
        Pattern::new(self.0.iter().map(|cell| Cell { place: image.of(cell.place), ..*cell }))
    }

    /// The pattern with `new[code]` in place of each code. Walls must stay walls.
    pub(super) fn recoloured(&self, new: &[usize]) -> Pattern {
        let set = |codes| each(codes).fold(0, |set: Codes, code| set | 1 << new[code]);
        let cell = |cell: &Cell| Cell {
            place: cell.place,
            kept: set(cell.kept),
            changed: set(cell.changed),
            target: new[cell.target],
        };
        Pattern(self.0.iter().map(cell).collect())
    }

    /// Where the pattern matches, whatever it then writes.
    pub(super) fn condition(&self) -> Vec<([i32; 2], Codes)> {
        self.0.iter().map(|cell| (cell.place, cell.matched())).collect()
    }

    /// The first cell that changes wherever the pattern matches.
    pub(super) fn anchor(&self) -> Option<&Cell> {
        self.0.iter().find(|cell| cell.kept == 0)
    }

    /// Patterns that have an [anchor](Self::anchor), and that give each move of this one once. Without
    /// an anchor a match may change nothing, so the matches are sorted by the first cell that changes.
    pub(super) fn anchored(&self) -> impl Iterator<Item = Pattern> {
        let has_anchor = self.anchor().is_some();
        let firsts = (0..self.0.len()).filter(move |&at| !has_anchor && self.0[at].changed != 0);
        has_anchor.then(|| self.clone()).into_iter().chain(firsts.map(|first| {
            let mut case = self.clone();
            case.0[..first].iter_mut().for_each(|cell| (cell.changed, cell.target) = (0, 0));
            case.0[first].kept = 0;
            case
        }))
    }
}
