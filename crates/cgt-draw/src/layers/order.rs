//! The order within each row, chosen for few crossings.

use cgt_core::limits;
use itertools::Itertools;

use super::Layers;

const SWEEPS: usize = 24;

impl Layers {
    /// Sweeps down and up by turns, and keeps the best order that it meets.
    pub(super) fn untangle(&mut self) {
        let mut places = vec![0; self.slots.len()];
        self.rows.iter().for_each(|row| note_places(row, &mut places));
        let mut best = (self.crossings(&places), self.rows.clone());
        for sweep in 0..SWEEPS {
            let (side, count) = (sweep % 2, self.rows.len());
            for row in (0..count).map(|step| if side == 0 { step } else { count - 1 - step }) {
                self.sort_row(row, side, &mut places);
            }
            (0..count).for_each(|row| self.swap_neighbours(row, &mut places));
            let crossings = self.crossings(&places);
            if crossings < best.0 {
                best = (crossings, self.rows.clone());
            }
        }
        self.rows = best.1;
    }

    /// Sorts by the mean place of the neighbours on one side. A slot with none stays put.
    fn sort_row(&mut self, row: usize, side: usize, places: &mut [usize]) {
        let links = |slot: usize| &self.slots[slot].links[side];
        let mean = |slot: usize| {
            limits::checkpoint();
            let total: usize = links(slot).iter().map(|&other| places[other]).sum();
            (total as f64 / links(slot).len() as f64, slot)
        };
        let row = &mut self.rows[row];
        let is_linked = |slot: &usize| !links(*slot).is_empty();
        let linked = row.iter().copied().filter(is_linked).map(mean);
        let sorted = linked.sorted_by(|a, b| a.0.total_cmp(&b.0));
        for (place, (_, slot)) in row.iter_mut().filter(|slot| is_linked(slot)).zip(sorted) {
            *place = slot;
        }
        note_places(row, places);
    }

    fn swap_neighbours(&mut self, row: usize, places: &mut [usize]) {
        let crossed = |left: usize, right: usize| {
            let sides = self.slots[left].links.iter().zip(&self.slots[right].links);
            let pairs = sides.flat_map(|(left, right)| left.iter().cartesian_product(right));
            pairs
                .inspect(|_| limits::checkpoint())
                .filter(|&(&a, &b)| places[a] > places[b])
                .count()
        };
        let row = &mut self.rows[row];
        for place in (1..row.len()).chain((1..row.len()).rev()) {
            if crossed(row[place], row[place - 1]) < crossed(row[place - 1], row[place]) {
                row.swap(place - 1, place);
            }
        }
        note_places(row, places);
    }

    fn crossings(&self, places: &[usize]) -> usize {
        let mut crossings = 0;
        for row in &self.rows {
            let mut ends = Vec::new();
            for &slot in row {
                for end in self.slots[slot].links[1].iter().map(|&other| places[other]).sorted() {
                    limits::checkpoint();
                    let rank = ends.partition_point(|&earlier| earlier <= end);
                    crossings += ends.len() - rank;
                    ends.insert(rank, end);
                }
            }
        }
        crossings
    }
}

fn note_places(row: &[usize], places: &mut [usize]) {
    row.iter().enumerate().for_each(|(place, &slot)| places[slot] = place);
}
