//! Patterns as operations on whole sets of cells, for boards of one stride.
//!
//! A *placement* of a pattern is told by the cell on which its anchor lies. Each other cell of the
//! pattern is then at a fixed offset, so one shift and one `&` test that cell in all placements at once.

use std::ops::Range;
use std::sync::OnceLock;

use cgt_core::Player;

use super::alphabet::{Codes, each};
use super::pattern::{Cell, Pattern};
use super::rules::Compiled;
use crate::bits::Bits;

/// The most bits of a code.
pub(super) const MOST_PLANES: usize = 7;
/// The words of a plane that does not fit one, but is far from the limit.
pub(super) const MEDIUM: usize = 4;
/// The words of a plane at the limit. Each row is padded to less than twice its length.
pub(super) const LARGE: usize = 32;

/// One cell of a pattern.
#[derive(Clone, Copy)]
pub(super) struct Look<const N: usize> {
    /// From the anchor.
    pub offset: i32,
    /// The index of the set of cells that match.
    pub set: usize,
    /// The anchors for which this cell is within the planes.
    pub inside: Bits<N>,
    /// The index of the offset's size among the [distances](Program::distances), unless it is 0.
    pub distance: usize,
}

/// One cell that a pattern may change.
#[derive(Clone, Copy)]
pub(super) struct Write<const N: usize> {
    pub offset: i32,
    /// The index of the set of cells that change.
    pub set: usize,
    pub inside: Bits<N>,
    pub target: usize,
    /// Whether the cell may match somewhere afterwards where it did not before.
    pub may_enable: bool,
}

pub(super) struct Step<const N: usize> {
    /// The anchors for which each cell that must be no wall is within the planes.
    anchors: Bits<N>,
    /// The set and the offset of each cell that a wall does not match.
    needs: Box<[(usize, i32)]>,
    /// The cells that a wall matches.
    allows: Box<[Look<N>]>,
    /// All cells but the anchor.
    pub others: Box<[Look<N>]>,
    pub writes: Box<[Write<N>]>,
    /// The cells that are sure to hold their targets afterwards, moved down by `first` from the anchor.
    pub covered: Bits<N>,
    /// The planes of those targets.
    pub targets: [Bits<N>; MOST_PLANES],
    pub first: isize,
    /// The other cells that may change: they may be frozen, or beyond the edge. Each has the codes that
    /// change.
    pub doubtful: Box<[(Write<N>, Codes)]>,
}

impl<const N: usize> Step<N> {
    /// The placements that match.
    #[inline(always)]
    pub(super) fn placements(&self, sets: &[Bits<N>]) -> Bits<N> {
        let mut anchors = self.anchors;
        for &(set, offset) in &self.needs {
            anchors &= sets[set].at(offset);
        }
        for look in &self.allows {
            anchors &= sets[look.set].at(look.offset) | !look.inside;
        }
        anchors
    }
}

pub(super) struct Program<const N: usize> {
    pub steps: Box<[Step<N>]>,
    /// Which steps are each player's.
    pub sides: [Range<usize>; 2],
    /// The sizes of the offsets.
    pub distances: Box<[usize]>,
    /// Each offset once, with the anchors for which it stays within the planes.
    pub reach: Box<[(i32, Bits<N>)]>,
    /// The codes in each [class](Compiled::classes).
    pub classes: Box<[Box<[usize]>]>,
    /// The codes that some step changes.
    pub changeable: Box<[usize]>,
    /// The codes that are not as good as a wall when they are frozen.
    pub readable: Box<[usize]>,
}

impl<const N: usize> Program<N> {
    #[cold]
    fn new(rules: &Compiled, stride_log: u8) -> Program<N> {
        let cells = || rules.patterns.iter().flatten().flat_map(|pattern| &pattern.0);
        let mut builder = Builder { rules, stride_log, distances: vec![1], reach: Vec::new() };
        let mut steps = Vec::new();
        let mut sides = rules.patterns.each_ref().map(|side| {
            let start = steps.len();
            steps.extend(side.iter().filter_map(|pattern| builder.step(pattern)));
            start..steps.len()
        });
        if rules.is_impartial {
            sides[Player::Right] = sides[Player::Left].clone();
        }
        let frozen = &rules.alphabet.frozen;
        Program {
            steps: steps.into(),
            sides,
            distances: builder.distances.into(),
            reach: builder.reach.into(),
            classes: rules.classes.iter().map(|&class| each(class).collect()).collect(),
            changeable: each(cells().fold(0, |all, cell| all | cell.changed)).collect(),
            readable: (0..frozen.len()).filter(|&code| frozen[code] != 0).collect(),
        }
    }

    #[inline(always)]
    pub(super) fn steps_of(&self, player: Player) -> &[Step<N>] {
        &self.steps[self.sides[player].clone()]
    }

    /// Fills in the sets of the classes, which follow those of the codes.
    #[inline(always)]
    pub(super) fn unite_classes(&self, sets: &mut [Bits<N>]) {
        let (of_codes, of_classes) = sets.split_at_mut(sets.len() - self.classes.len());
        for (set, codes) in of_classes.iter_mut().zip(&self.classes) {
            *set = codes.iter().fold(Bits::EMPTY, |all, &code| all | of_codes[code]);
        }
    }
}

struct Builder<'r, const N: usize> {
    rules: &'r Compiled,
    stride_log: u8,
    distances: Vec<usize>,
    reach: Vec<(i32, Bits<N>)>,
}

impl<const N: usize> Builder<'_, N> {
    /// The cells from which so many rows down and columns across is a cell too.
    fn inside(&self, [down, across]: [i32; 2]) -> Bits<N> {
        let (stride, rows) = (1 << self.stride_log, Bits::<N>::WIDTH >> self.stride_log);
        let within = |length: usize, by: i32| {
            let size = (by.unsigned_abs() as usize).min(length);
            if by < 0 { size..length } else { 0..length - size }
        };
        let cells = |row| within(stride, across).map(move |column| row * stride + column);
        within(rows, down).flat_map(cells).collect()
    }

    /// It is `None` if the pattern fits nowhere.
    fn step(&mut self, pattern: &Pattern) -> Option<Step<N>> {
        let [row, column] = pattern.anchor()?.place;
        let placed = |cell: &Cell| {
            let [down, across] = [cell.place[0] - row, cell.place[1] - column];
            (*cell, (down << self.stride_log) + across, self.inside([down, across]))
        };
        let mut cells: Vec<_> = pattern.0.iter().map(placed).collect();
        let needs_cell = |cell: &Cell| cell.matched() & 1 == 0;
        let needed = cells.iter().filter(|(cell, ..)| needs_cell(cell));
        let anchors = needed.fold(!Bits::EMPTY, |anchors, &(.., inside)| anchors & inside);
        if anchors.is_empty() {
            return None;
        }
        // A cell that is always beyond the edge is a wall, and matches.
        cells.retain(|(.., inside)| inside.meets(&anchors));

        let is_sure = |cell: &Cell| {
            needs_cell(cell) && cell.changed != 0 && cell.kept & !(1 << cell.target) == 0
        };
        let first = cells.iter().filter(|(cell, ..)| is_sure(cell)).map(|cell| cell.1).min()?;
        let (mut covered, mut targets) = (Bits::EMPTY, [Bits::EMPTY; MOST_PLANES]);
        let (mut needs, mut allows, mut others) = (Vec::new(), Vec::new(), Vec::new());
        let (mut writes, mut doubtful) = (Vec::new(), Vec::new());
        for (cell, offset, inside) in cells {
            let set = self.rules.set_of(cell.matched());
            let look = Look { offset, set, inside, distance: self.distance(offset, inside) };
            if needs_cell(&cell) {
                needs.push((set, offset))
            } else {
                allows.push(look)
            }
            others.extend((offset != 0).then_some(look));
            if cell.changed == 0 {
                continue;
            }
            let (set, target) = (self.rules.set_of(cell.changed), cell.target);
            let write = Write {
                offset,
                set,
                inside,
                target,
                may_enable: cell.may_enable(&self.rules.tested),
            };
            writes.push(write);
            if is_sure(&cell) {
                let at = offset.abs_diff(first) as usize;
                covered.insert(at);
                each(target as Codes).for_each(|plane| targets[plane].insert(at));
            } else {
                doubtful.push((write, cell.changed));
            }
        }
        Some(Step {
            anchors,
            needs: needs.into(),
            allows: allows.into(),
            others: others.into(),
            writes: writes.into(),
            covered,
            targets,
            first: first as isize,
            doubtful: doubtful.into(),
        })
    }

    /// Notes an offset, and gives the index of its size.
    fn distance(&mut self, offset: i32, inside: Bits<N>) -> usize {
        match self.reach.iter_mut().find(|known| known.0 == offset) {
            Some(known) => known.1 |= inside,
            None => self.reach.push((offset, inside)),
        }
        let size = (offset.unsigned_abs() as usize).max(1);
        self.distances.iter().position(|&known| known == size).unwrap_or_else(|| {
            self.distances.push(size);
            self.distances.len() - 1
        })
    }
}

/// A program for each stride, from 1 to 1,024, which is made when a board first needs it.
pub(super) type ByStride<const N: usize> = [OnceLock<Box<Program<N>>>; 11];

#[derive(Default)]
pub(super) struct Programs {
    small: ByStride<1>,
    medium: ByStride<MEDIUM>,
    large: ByStride<LARGE>,
}

/// The programs for planes of `N` words.
pub(super) trait Shelf<const N: usize> {
    fn shelf(&self) -> &ByStride<N>;

    #[inline(always)]
    fn program(&self, rules: &Compiled, stride_log: u8) -> &Program<N> {
        match self.shelf()[usize::from(stride_log)].get() {
            Some(program) => program,
            None => self.first_program(rules, stride_log),
        }
    }

    /// It is not generic, so that no other crate compiles the making of programs.
    fn first_program(&self, rules: &Compiled, stride_log: u8) -> &Program<N>;
}

macro_rules! shelves {
    ($($field:ident: $words:expr),*) => {$(
        impl Shelf<{ $words }> for Programs {
            #[inline(always)]
            fn shelf(&self) -> &ByStride<{ $words }> {
                &self.$field
            }

            #[cold]
            #[inline(never)]
            fn first_program(&self, rules: &Compiled, stride_log: u8) -> &Program<{ $words }> {
                let new = || Box::new(Program::new(rules, stride_log));
                self.$field[usize::from(stride_log)].get_or_init(new)
            }
        }
    )*};
}

shelves!(small: 1, medium: MEDIUM, large: LARGE);
