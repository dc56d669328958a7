//! The parts and the least images of boards in each layout.

use std::hint::black_box;

use cgt_grid::{Board, Cells, Size, Symmetry, with_grid};
use criterion::Criterion;

fn main() -> Result<(), cgt_core::LimitReached> {
    let mut criterion = Criterion::default().configure_from_args();
    for (rows, columns) in [(8, 8), (4, 16), (10, 10), (30, 30)] {
        let code = |row: usize, column: usize| [0, 1, 2, 3, 0][(row * row + 3 * column) % 5];
        let board = Board::<2>::from_codes(Size { rows, columns }, code)?;
        criterion.bench_function(&format!("regions of {rows}x{columns}"), |bencher| {
            bencher.iter(|| regions(black_box(&board)));
        });
        criterion.bench_function(&format!("least image of {rows}x{columns}"), |bencher| {
            bencher.iter(|| black_box(&board).least_image(Symmetry::COLOURED));
        });
    }
    criterion.final_summary();
    Ok(())
}

fn regions(board: &Board<2>) -> Vec<Board<2>> {
    with_grid!(board, |grid| {
        let regions = grid.planes[0].or(&grid.planes[1]).components(false);
        regions.map(|region| grid.part(&region)).collect()
    })
}
