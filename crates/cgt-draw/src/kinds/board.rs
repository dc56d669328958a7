//! A board or a strip, from its position string.

use itertools::Itertools;

use crate::error::allow;
use crate::scene::{BLACK, BLUE, GREEN, GREY, Outline, Pen, Point, RED, Scene, Shape, WHITE};
use crate::{Error, Label};

const MOST_CELLS: usize = 10_000;
const CELL: f64 = 36.0;

pub(crate) fn scene(position: &str) -> Result<Scene, Error> {
    // A bar at the end of a line makes no row of its own.
    let joined = position.trim().lines().map(str::trim_end).join("\n").replace("|\n", "|");
    let rows = joined.split(['|', '\n']).map(str::trim);
    let (mut scene, mut cells, mut first_length) = (Scene::default(), 0, None);
    for (row, symbols) in (1..).zip(rows) {
        let mut columns = 0;
        for symbol in symbols.chars() {
            (columns, cells) = (columns + 1, cells + 1);
            allow(cells, MOST_CELLS, "cells")?;
            let centre = [columns as f64 * CELL, row as f64 * CELL];
            let unknown = Error::UnknownSymbol { row, column: columns, symbol };
            paint_cell(&mut scene, centre, symbol.to_ascii_uppercase()).ok_or(unknown)?;
        }
        let expected = *first_length.get_or_insert(columns);
        if columns != expected {
            return Err(Error::RaggedBoard { row, columns, expected });
        }
    }
    if cells == 0 { Err(Error::Empty) } else { Ok(scene) }
}

/// Left's pieces are solid and Right's hollow, which shows without colour too.
fn paint_cell(scene: &mut Scene, centre: Point, symbol: char) -> Option<()> {
    let ground = if symbol == '#' { GREY } else { WHITE };
    scene.body(Outline::Square, centre, [CELL; 2], Pen::PLAIN, ground);
    let (edge, fill, colour) = match symbol {
        '.' | '#' => return Some(()),
        'X' | 'T' | 'L' => (BLUE, BLUE, WHITE),
        'O' | 'F' | 'R' => (RED, WHITE, RED),
        'E' => (BLACK, GREEN, BLACK),
        _ => return None,
    };
    let (outline, size) = match symbol {
        'L' | 'R' | 'E' => (Outline::Square, [18.0, 28.0]),
        _ => (Outline::Disc, [26.0; 2]),
    };
    scene.body(outline, centre, size, Pen::solid(edge, 1.8), fill);
    if !matches!(symbol, 'X' | 'O') {
        scene.shapes.push(Shape::Text { centre, label: Label::text(&symbol.to_string()), colour });
    }
    Some(())
}
