//! The families that a search goes through.

use std::sync::Arc;

use cgt_core::Result;
use cgt_families::{Boards, loopy_games, polyominoes, random_form};
use cgt_games::AnyGame;

use crate::Type;
use crate::argument::Text;
use crate::object::{List, Object, outputs};

/// A list whose members are games.
struct Games(List);

outputs! {
    Games: Type::List(&Type::Game), |Games(list)| Object::List(list);
}

fn lazy<T: Into<Object>>(
    count: usize,
    member: impl Fn(usize) -> Result<T> + Send + Sync + 'static,
) -> List {
    List::Lazy(count, Arc::new(move |index| member(index).map(Into::into)))
}

super::table! {
    "boards(rows, columns)": "Every board of `.` and `#` of this size, as a string. They are made as they are needed.",
        "boards(2, 1)" => "[\".|.\", \".|#\", \"#|.\", \"#|#\"]",
        |rows: usize, columns: usize| List::Boards(Boards::new(rows, columns, ".#")?);
    "boards(rows, columns, symbols)": "Every board of this size over these symbols. The last cell changes fastest.",
        "boards(1, 2, \"xo\")" => "[\"xx\", \"xo\", \"ox\", \"oo\"]",
        |rows: usize, columns: usize, symbols: Text| List::Boards(Boards::new(rows, columns, &symbols)?);
    "random_boards(rows, columns, symbols, count, seed)": "Random boards, in which each cell takes each symbol with the same chance. The seed decides them, and a greater count only adds more.",
        "count(unique(random_boards(1, 2, \"xo\", 100, 7)))" => "4",
        |rows: usize, columns: usize, symbols: Text, count: usize, seed: u64| {
            let boards = Boards::new(rows, columns, &symbols)?;
            lazy(count, move |index| Ok(boards.random(seed, index as u64)))
        };
    "polyominoes(n)": "One board for each shape of `n` cells, up to 18, with `#` around it. Turns and mirror images count as one shape.",
        "polyominoes(3)" => "[\"...\", \"..|.#\"]",
        |n: usize| {
            let shapes = polyominoes(n)?;
            lazy(shapes.len(), move |index| Ok(shapes[index].to_string()))
        };
    "random_forms(day, count, seed)": "Random forms that are born by this day, with at most four options on a side. The seed decides them, and a greater count only adds more.",
        "count(unique(random_forms(1, 100, 7)))" => "4",
        |day: usize, count: usize, seed: u64| Games(lazy(count, move |index| random_form(day, seed, index as u64)));
    "loopy_games(n)": "Each loopy game with at most `n` positions, up to 3, as a form. No two are bisimilar.",
        "loopy_games(1)" => "[0, on, off, dud]",
        |n: usize| {
            let graphs = loopy_games(n)?;
            Games(lazy(graphs.len(), move |index| Ok(AnyGame::from(graphs[index].to_game()).as_form())))
        };
}
