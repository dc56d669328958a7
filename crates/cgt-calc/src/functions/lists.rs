use cgt_core::LimitReached;
use rustc_hash::FxHashSet;

use crate::MAX_TEXT_BYTES;
use crate::error::{Error, Result};
use crate::game::LazyGame;
use crate::hasse::Hasse;
use crate::list::List;
use crate::object::Object;

fn unique(list: &List) -> Result<Vec<Object>> {
    let mut seen = FxHashSet::default();
    let mut kept = Vec::new();
    for member in list.members() {
        let member = member?;
        if seen.insert(member.printable(&mut 0)?) {
            kept.push(member);
        }
    }
    Ok(kept)
}

fn boards(rows: usize, columns: usize) -> Result<List> {
    match rows.saturating_mul(columns) {
        0 => Err(Error::domain("a board has at least one row and one column")),
        cells if cells > MAX_TEXT_BYTES => Err(LimitReached::TooLarge.into()),
        _ => Ok(List::Boards(rows, columns)),
    }
}

super::table! {
    "count(list)": "How many members the list has.",
        "count(1..10)" => "10",
        |call| call.list(0)?.count()?;
    "unique(list)": "The list without each member that is printed like an earlier one. So values are compared as values, and forms as forms.",
        "unique([0, * + *, form(* + *)])" => "[0, {*|*}]",
        |call| unique(call.list(0)?)?;
    "sum(list)": "The sum of the games in the list.",
        "sum([+-n for n in 1..2])" => "+-{3|1}",
        |call| LazyGame::sum(call.list(0)?.members().map(|member| member?.game_or_sides().cloned()).collect::<Result<_>>()?);
    "boards(rows, columns)": "Every board of `.` and `#` of this size, as a string. They are made as they are needed.",
        "boards(2, 1)" => "[\".|.\", \".|#\", \"#|.\", \"#|#\"]",
        |call| boards(call.natural(0)?, call.natural(1)?)?;
    "lines(file)": "The lines of a file that are not blank, as strings. They are read as they are needed. `\"-\"` is standard input.",
        "count(lines(save(over, \"over.json\")))" => "1",
        |call| List::Lines(call.string(0)?.into());
    "hasse(list)": "The order of the games in normal play, for `cgt draw`. Equal games share a node.",
        "hasse([0, * + *, ^])" => "hasse([0, 0, ^])",
        |call| call.get(0, |list| Hasse::new(list.list()?, None))?;
    "hasse(list, U)": "The order of the forms in misère play modulo `U`, for `cgt draw`.",
        "hasse([0, * + *], dicot)" => "hasse([0, {*|*}], dicot)",
        |call| {
            let universe = call.universe(1)?;
            call.get(0, |list| Hasse::new(list.list()?, Some(universe)))?
        };
}
