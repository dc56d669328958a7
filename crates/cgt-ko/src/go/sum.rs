//! Areas that have values are added by those, which is far cheaper than the graph of their sum.

use cgt_core::Player;
use cgt_core::arrange::Arranged;
use cgt_values::Value;

use super::cycles::Valued;
use super::survey::FirstMoves;
use crate::Analysis;

pub(super) struct Sum {
    pub value: Value,
    areas: Vec<(Valued, FirstMoves)>,
}

impl Sum {
    /// The sum of these areas, with `settled` points more for Left.
    pub(super) fn new(areas: Vec<(Valued, FirstMoves)>, settled: i32) -> Sum {
        let value: Value = areas.iter().map(|(area, _)| area.value).sum();
        Sum { value: value + Value::number(settled, 0), areas }
    }

    /// The point of each move, in reading order, with the value of the whole that it is sure to give.
    pub(super) fn moves(&self, player: Player) -> impl Iterator<Item = (usize, Value)> {
        let moves = self.areas.iter().flat_map(|(area, points)| {
            let rest = self.value - area.value;
            points[player]
                .iter()
                .copied()
                .zip(area.options[player].iter().map(move |&it| it + rest))
        });
        moves.arranged_by_key(|&(point, _)| point)
    }

    /// It is exact if no area has a cycle.
    pub(super) fn analysis(&self) -> (Analysis, FirstMoves) {
        let [left, right]: [(Vec<_>, Vec<_>); 2] = Player::BOTH.map(|it| self.moves(it).unzip());
        (Analysis::of_value(self.value, &[left.1, right.1]), [left.0, right.0])
    }
}
