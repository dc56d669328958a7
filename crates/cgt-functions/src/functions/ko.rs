//! Thermographs with kos, Go endgames, and orthodox play.

use cgt_core::{Error, Player, Result};
use cgt_games::AnyGame;
use cgt_games::ko::{self, Advice, BigRational, Go, Goban, Komaster, Thermograph};
use cgt_rulesets::NoGo;
use cgt_short::Value;
use itertools::Itertools;

use crate::Type;
use crate::argument::{Parsed, Text, arguments};
use crate::call::Call;
use crate::object::{Mixed, Object};

/// A Go board, which may have open sides.
struct Board(Goban);

impl std::str::FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Board> {
        ko::read_board(text).map(Board)
    }
}

/// The text of an SGF file.
struct Record(Text);

/// A tax on each move.
struct Tax(BigRational);

arguments! {
    Komaster: Type::Player, |object| match object {
        Object::Word(word) if let Ok(komaster) = word.parse() => komaster,
        other => return Err(other.mismatch("the komaster: `left`, `right` or `neither`")),
    };
    Go: Type::Game, |object| object.game_or_sides()?.as_go().cloned()
        .ok_or_else(|| Error::domain("expected one Go board, as `go(board)` gives"))?;
    Record: Type::Lines, |object| Record(object.joined_lines()?);
    Tax: Type::Number, |object| Tax(Thermograph::check_tax(BigRational::from_object(object)?)?);
}

fn thermograph(call: &Call, g: &AnyGame, k: Komaster) -> Result<Thermograph> {
    g.ko_thermograph(k).map_err(|error| call.fault_at(0, error))
}

fn orthodox_moves(p: Player, g: &AnyGame, t: &BigRational, k: Komaster) -> Result<Object> {
    let Some(board) = g.as_go() else { return Ok(g.orthodox_options(p, t, k)?.into()) };
    let place = |point| board.board().place(point).map(|at| at + 1).to_vec();
    Ok(board.orthodox_moves(p, t, k)?.into_iter().map(place).collect_vec().into())
}

fn names(board: &Go, points: Vec<usize>) -> Vec<String> {
    points.into_iter().map(|point| board.board().name(point)).collect()
}

fn urgencies(p: Player, regions: &[AnyGame], k: Komaster) -> Result<Vec<BigRational>> {
    let urgency = |(number, region): (usize, &AnyGame)| {
        region.urgency(p, k).map_err(|error| error.concerning(format!("region {number}")))
    };
    (1..).zip(regions).map(urgency).collect()
}

fn advised(advice: Option<Advice>) -> Mixed {
    let fields = advice.map(|it| vec![Object::from(it.region + 1), it.temperature.into()]);
    Mixed(fields.unwrap_or_default().into())
}

/// The branches count from 1.
fn sgf(record: &Record, moves: usize, branches: &[usize]) -> Result<String> {
    let branches: Option<Vec<_>> = branches.iter().map(|branch| branch.checked_sub(1)).collect();
    let branches = branches.ok_or_else(|| Error::domain("branches count from 1, the main line"))?;
    Ok(Goban::from_sgf(&record.0, moves, &branches)?.to_string())
}

super::table! {
    "mean(g, k)": "The count of a game with kos, if the komaster `k` is `left`, `right` or `neither`.",
        "mean(a{1||a|0}, left)" => "2/3",
        |call, g: AnyGame, k: Komaster| thermograph(call, &g, k)?.mean().clone();
    "temperature(g, k)": "What a move gains, if `k` is komaster: the miai value.",
        "temperature(go(\"yo.q|yyqq\"), neither)" => "1/3",
        |call, g: AnyGame, k: Komaster| thermograph(call, &g, k)?.temperature().clone();
    "thermograph(g, k)": "Each wall's point at -1, its corners, and its point at the temperature, if `k` is komaster. The mast may lean.",
        "thermograph(a{1||a|0}, right)" => "[[[2, -1], [2/3, 1/3]], [[-2, -1], [2/3, 1/3]]]",
        |call, g: AnyGame, k: Komaster| thermograph(call, &g, k)?;
    "walls(g, t, k)": "Left's wall and Right's at the temperature `t`, which is at least -1.",
        "walls(a{1||a|0}, 0, left)" => "[1, 1]",
        |call, g: AnyGame, t: Tax, k: Komaster| {
            let walls = thermograph(call, &g, k)?;
            vec![walls.stop_at(Player::Left, &t.0)?, walls.stop_at(Player::Right, &t.0)?]
        };
    "ko_class(g)": "`hyperactive` if the mean depends on which player is komaster, `active` if only the temperature does, and else `placid`.",
        "ko_class(a{1||a|0})" => "placid",
        |g: AnyGame| g.ko_class()?.to_string();
    "is_sente(p, g, k)": "Whether the wall of `p` is upright just below the temperature, since the move must be answered.",
        "is_sente(left, {9|1||0}, neither)" => "true",
        |p: Player, g: AnyGame, k: Komaster| g.ko_thermograph(k)?.is_sente(p);
    "go(board)": "A Go endgame, scored by territory and prisoners. It is an SGF record, a `$$` diagram, or rows of `.`, Black's `x`, White's `o`, their safe stones `y` and `q`, and `#` for no point.",
        "go(\"q...y|yyyyy\")" => "{2||1|*}",
        |board: Parsed<Go>| AnyGame::from(board.0);
    "go(board, corner, opposite)": "The endgame in the rectangle between two points. The stones around it are safe.",
        "go(\"o..x.|xxxx.|.....\", \"B3\", \"C3\")" => "{1|*}",
        |board: Parsed<Board>, corner: Text, opposite: Text| AnyGame::from(Go::new(&board.0.0.rectangle(&corner, &opposite)?)?);
    "nogo(board, corner, opposite)": "NoGo in the rectangle between two points of a Go board. The stones around it are safe.",
        "nogo(\"o..x.|xxxx.|.....\", \"B3\", \"C3\")" => "+-1",
        |call, board: Parsed<Board>, corner: Text, opposite: Text| call.position(NoGo::try_from(&board.0.0.rectangle(&corner, &opposite)?)?);
    "sgf(record, moves)": "The board after so many moves of the main line of an SGF record.",
        "sgf(\"(;SZ[2];B[aa];W[bb])\", 1)" => "x.|..",
        |record: Record, moves: usize| sgf(&record, moves, &[])?;
    "sgf(record, moves, branches)": "The same in a variation. The list has the branch to take at each fork, and 1 is the main line.",
        "sgf(\"(;SZ[2];B[aa](;W[bb])(;W[ba]))\", 2, [2])" => "xo|..",
        |record: Record, moves: usize, branches: Vec<usize>| sgf(&record, moves, &branches)?;
    "go_regions(g)": "The independent areas of a Go board that are not settled. Their points keep their names.",
        "go_regions(go(\"q..y.q|yyyyyq\"))" => "[{1|*}, *]",
        |g: Go| g.regions()?.into_iter().map(AnyGame::from).collect_vec();
    "chill(g)": "The game cooled by 1.",
        "chill(go(\"q..oy|yyyyy\"))" => "2^",
        |g: Value| ko::chill(g)?;
    "warm(g)": "The game overheated from `1*` to 1. In Go that undoes `chill`, but for a `*`.",
        "warm(1/2)" => "{1|*}",
        |g: Value| ko::warm(g);
    "orthodox_moves(p, g, t, k)": "The options that get `p` the score of her wall at the temperature `t`. For Go, the points as `[row, column]`, from 1 and in reading order.",
        "orthodox_moves(left, go(\"q...y|yyyyy\"), 3/4, neither)" => "[[1, 2]]",
        |p: Player, g: AnyGame, t: Tax, k: Komaster| orthodox_moves(p, &g, &t.0, k)?;
    "go_moves(p, g, k)": "The names of the points of a Go board at which `p` has her most urgent orthodox moves.",
        "go_moves(left, go(\"q...y|yyyyy\"), neither)" => "[\"B2\"]",
        |p: Player, g: Go, k: Komaster| names(&g, g.most_urgent_moves(p, k)?);
    "go_moves(p, g, t, k)": "The names of the points at which `p` has an orthodox move at the temperature `t`.",
        "go_moves(right, go(\"q..ooy|yyyyyy\"), 3/2, neither)" => "[\"B2\"]",
        |p: Player, g: Go, t: Tax, k: Komaster| names(&g, g.orthodox_moves(p, &t.0, k)?);
    "advice(p, list, k)": "The region of the list that `p` should play in, counted from 1, and the ambient temperature. It is `[]` if no move is worth making.",
        "advice(left, [a{1||a|0}, {1|0}], left)" => "[2, 1/2]",
        |p: Player, list: Vec<AnyGame>, k: Komaster| advised(Advice::at_start(&urgencies(p, &list, k)?));
    "advice(p, list, k, i, t)": "The same after the opponent has moved in region `i`, if the ambient temperature was `t`.",
        "advice(left, [{9|0}, {4|0}], neither, 2, 1)" => "[2, 1]",
        |p: Player, list: Vec<AnyGame>, k: Komaster, i: usize, t: Tax| {
            let region = i.checked_sub(1).ok_or_else(|| Error::domain("regions count from 1"))?;
            advised(Advice::after_move(&urgencies(p, &list, k)?, region, &t.0)?)
        };
}
