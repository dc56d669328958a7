//! The rules of the board games, cell by cell on a table of letters.

use cgt_core::{Game, Player};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Rules {
    Amazons,
    Clobber,
    Cram,
    Domineering,
    Fission,
    ToadsAndFrogs,
    TopplingDominoes,
}

type Cell = (isize, isize);

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct PlainBoard(Rules, Vec<Vec<u8>>);

fn add(a: Cell, b: Cell) -> Cell {
    (a.0 + b.0, a.1 + b.1)
}

impl PlainBoard {
    pub(crate) fn new(rules: Rules, text: &impl ToString) -> Self {
        PlainBoard(rules, text.to_string().split('|').map(Vec::from).collect())
    }

    pub(crate) fn text(&self) -> String {
        String::from_utf8(self.1.join(&b'|')).unwrap()
    }

    fn has(&self, (row, column): Cell, symbol: u8) -> bool {
        let row = self.1.get(row.cast_unsigned());
        row.and_then(|row| row.get(column.cast_unsigned())) == Some(&symbol)
    }

    /// The board after each cell is changed from the first symbol to the second, if it has it.
    fn changed(&self, changes: &[(Cell, u8, u8)]) -> Option<Self> {
        changes.iter().all(|&(cell, old, _)| self.has(cell, old)).then(|| {
            let mut board = self.clone();
            for &((row, column), _, new) in changes {
                board.1[row.cast_unsigned()][column.cast_unsigned()] = new;
            }
            board
        })
    }

    fn queen_moves(&self, from: Cell) -> Vec<Cell> {
        let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right)));
        let ray = |step: Cell| (1..).map(move |n| add(from, (n * step.0, n * step.1)));
        steps.flat_map(|step| ray(step).take_while(|&cell| self.has(cell, b'.'))).collect()
    }

    fn moves_at(&self, at: Cell, player: Player) -> Vec<Option<Self>> {
        let (own, enemy) = (b"xo"[player], b"xo"[-player]);
        let along = [(1, 0), (0, 1)][player];
        let domino = |step| self.changed(&[(at, b'.', b'#'), (add(at, step), b'.', b'#')]);
        match self.0 {
            Rules::Domineering => vec![domino(along)],
            Rules::Cram => vec![domino((1, 0)), domino((0, 1))],
            Rules::Clobber => [(1, 0), (0, 1), (-1, 0), (0, -1)]
                .map(|step| self.changed(&[(at, own, b'.'), (add(at, step), enemy, own)]))
                .into(),
            Rules::Fission => {
                let (after, before) = (add(at, along), add(at, (-along.0, -along.1)));
                vec![self.changed(&[(at, b'x', b'.'), (after, b'.', b'x'), (before, b'.', b'x')])]
            }
            Rules::Amazons if self.has(at, own) => {
                let turns = self.queen_moves(at).into_iter().flat_map(|to| {
                    let moved = self.changed(&[(at, own, b'.'), (to, b'.', own)]).unwrap();
                    let shots = moved.queen_moves(to).into_iter();
                    shots.map(move |shot| moved.changed(&[(shot, b'.', b'#')]))
                });
                turns.collect()
            }
            Rules::ToadsAndFrogs => {
                let (own, enemy, ahead) = (b"tf"[player], b"tf"[-player], (0, [1, -1][player]));
                let (next, beyond) = (add(at, ahead), add(add(at, ahead), ahead));
                vec![
                    self.changed(&[(at, own, b'.'), (next, b'.', own)]),
                    self.changed(&[(at, own, b'.'), (next, enemy, enemy), (beyond, b'.', own)]),
                ]
            }
            Rules::TopplingDominoes if !self.has(at, b"rl"[player]) => {
                let (before, after) = self.1[0].split_at(at.1.cast_unsigned());
                [before, &after[1..]].map(|row| Some(PlainBoard(self.0, vec![row.into()]))).into()
            }
            Rules::Amazons | Rules::TopplingDominoes => vec![],
        }
    }
}

impl Game for PlainBoard {
    fn moves(&self, player: Player) -> impl Iterator<Item = Self> {
        let rows = (0..).zip(&self.1);
        let cells = rows.flat_map(|(row, cells)| (0..).zip(cells).map(move |(at, _)| (row, at)));
        cells.flat_map(move |cell| self.moves_at(cell, player)).flatten()
    }
}
