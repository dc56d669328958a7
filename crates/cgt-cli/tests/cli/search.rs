use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

use crate::{cgt, cgt_with_input};

fn search(arguments: &[&str]) -> String {
    let run = cgt(&[&["search"], arguments].concat());
    assert_eq!((run.status, &*run.stderr), (0, ""), "{arguments:?}");
    run.stdout
}

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cgt"));
    command.arg("search").args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn members_that_meet_the_condition_are_printed_with_what_is_shown() {
    let found =
        search(&["boards(2, 2)", "--where", "domineering(x) <> 0", "--show", "-domineering(x)"]);
    assert_eq!(found, "..|..\t+-1\n..|.#\t*\n..|#.\t*\n.#|..\t*\n#.|..\t*\n");
    assert_eq!(search(&["-2..0"]), "-2\n-1\n0\n");
    assert_eq!(search(&["g := ^; [0, *, ^^]", "--where", "x < g"]), "0\n");
    assert_eq!(search(&["[]"]), "");
}

#[test]
fn the_order_is_the_same_with_any_number_of_threads() {
    let expected: String = (1..=20_000).filter(|n| n % 8 == 0).map(|n| format!("{n}\n")).collect();
    for threads in ["1", "7"] {
        let condition = "denominator(mul(x, 1/8)) == 1";
        assert_eq!(search(&["1..20000", "--where", condition, "--threads", threads]), expected);
    }
}

#[test]
fn a_family_too_large_to_hold_is_streamed() {
    assert_eq!(search(&["1..pow(2, 200)", "--first", "2"]), "1\n2\n");
    assert_eq!(
        search(&["[-m for m in [+-n for n in 1..pow(2, 70) if n > 2]]", "--first", "1"]),
        "+-3\n"
    );
    let last = format!("{}\n", "#".repeat(64));
    assert_eq!(search(&["boards(1, 64)", "--from", "18446744073709551616"]), last);
    assert_eq!(search(&["boards(1, 64)", "--from", "18446744073709551617"]), "");
}

#[test]
fn consecutive_shards_make_up_the_whole() {
    for family in ["boards(2, 3)", "-3..7", "born_by(1)", "[n for n in 1..9 if n != 4]"] {
        let shard = |i| search(&[family, "--json", "--shard", &format!("{i}/5")]);
        assert_eq!((1..=5).map(shard).collect::<String>(), search(&[family, "--json"]));
    }
    for shard in ["0/2", "3/2", "1/0", "2"] {
        assert_eq!(cgt(&["search", "1..3", "--shard", shard]).status, 2);
    }
}

#[test]
fn the_lines_of_a_pipe_are_dealt_to_the_shards_in_turn() {
    let part = |shard, from| {
        let arguments = ["search", "lines(\"-\")", "--shard", shard, "--from", from];
        cgt_with_input(&arguments, "a\nb\n\nc\nd\ne\nf\ng").stdout.replace('\n', "")
    };
    assert_eq!([part("1/3", "1"), part("2/3", "1"), part("3/3", "1")], ["adg", "be", "cf"]);
    assert_eq!([part("1/3", "3"), part("2/3", "3"), part("3/3", "3")], ["dg", "e", "cf"]);
}

#[test]
fn more_lines_than_the_parent_keeps_all_come_through() {
    let text: String = (0..3000).map(|n| format!("{n:02000}\n")).collect();
    let run = cgt_with_input(&["search", "lines('-')"], text.clone());
    assert!(run.status == 0 && run.stdout == text, "{}", run.stderr);
}

#[test]
fn json_has_the_number_of_each_member() {
    let run = cgt(&["search", "2..4", "--show", "div(1, mul(x - 3, 4))", "--json", "--keep-going"]);
    let lines: Vec<_> = run.stdout.lines().collect();
    assert_eq!((run.status, lines.len()), (1, 3));
    assert!(lines[1].starts_with(r#"{"line":2,"error":{"kind":"domain","#), "{}", lines[1]);
    assert_eq!(lines[2], r#"{"line":3,"result":"4\t1/4","x":"4","shown":"1/4","member":"3"}"#);
    let far = search(&["1..pow(2, 70)", "--from", "9007199254740993", "--first", "1", "--json"]);
    assert!(far.ends_with(",\"member\":\"9007199254740993\"}\n"), "{far}");
}

#[test]
fn a_failure_names_its_line_and_where_to_go_on() {
    let arguments = ["search", "lines(\"-\")", "--show", "domineering(x)"];
    let run = cgt_with_input(&arguments, "..\n\n.?\n.|.");
    assert_eq!((run.status, &*run.stdout), (1, "..\t-1\n"));
    for part in ["--show, column 13", "`.?` at <stdin>:3", "column 2", "--from 2"] {
        assert!(run.stderr.contains(part), "{}", run.stderr);
    }
    let run = cgt(&["search", "lines(\"no such file\")", "--shard", "2/2", "--keep-going"]);
    assert!(run.status == 1 && run.stderr.starts_with("io error: cannot read"), "{}", run.stderr);
}

#[test]
fn a_misspelt_function_is_found_before_the_search_needs_it() {
    let run = cgt(&["search", "1..pow(2, 70)", "--where", "false", "--show", "1 + x.maen"]);
    assert!(run.status == 1 && run.stderr.contains("--show, column 7"), "{}", run.stderr);
}

#[test]
fn a_member_that_takes_too_long_can_be_passed_over() {
    let family = ["search", "[8, 2]", "--show", "domineering(x, x)"];
    let run = cgt(&[&family[..], &["--timeout", "0.5", "--keep-going"]].concat());
    assert_eq!((run.status, &*run.stdout), (3, "2\t+-1\n"));
}

/// The first member dawdles, so that the others have taken all threads of the pool when it wants them.
#[test]
fn hard_members_do_not_make_quick_ones_wait() {
    let shown = "if x == 4 and count([n for n in 1..30000]) > 0 \
        then domineering(4, 6) else domineering(8, x)";
    let limits = ["--threads", "4", "--timeout", "60", "--max-memory", "1G", "--first", "1"];
    assert!(search(&[&["[4, 8, 9]", "--show", shown], &limits[..]].concat()).starts_with("4\t"));
}

#[test]
fn a_script_gives_definitions_and_each_show_a_column() {
    let arguments = ["search", "1..2", "--script", "-", "--show", "f(x)", "--show", "-f(x)"];
    assert_eq!(
        cgt_with_input(&arguments, "f(n) := {n|0}").stdout,
        "1\t{1|0}\t{0|-1}\n2\t{2|0}\t{0|-2}\n"
    );
    let json = cgt_with_input(&[&arguments[..], &["--json"]].concat(), "f(n) := n").stdout;
    assert!(json.contains(r#""shown":"1\t-1","columns":["1","-1"]"#), "{json}");
    let run = cgt_with_input(&arguments, "\nf(n) := maen(n)");
    assert!(run.status == 1 && run.stderr.contains("<stdin>:2:9"), "{}", run.stderr);
}

#[test]
fn no_string_shifts_the_columns() {
    for text in ["a\tb", "\n", "a'\"\rb\\"] {
        let typed = cgt_notation::quoted_on_one_line(text);
        let found = search(&[&format!("[{typed}]"), "--show", "[x]", "--show", "1"]);
        let columns: Vec<_> = found.strip_suffix('\n').unwrap().split(['\t', '\n', '\r']).collect();
        assert_eq!((columns.len(), columns[2]), (3, "1"), "{found}");
        assert_eq!(cgt(&["eval", columns[0]]).stdout, format!("{text}\n"));
    }
}

#[test]
fn standard_input_is_not_read_twice() {
    let run = cgt_with_input(&["eval", "l := lines(\"-\")", "count(l)", "count(l)"], "a\nb");
    assert_eq!((run.status, &*run.stdout), (1, "2\n"));
    assert!(run.stderr.contains("a second time"), "{}", run.stderr);
}

#[test]
fn a_search_does_not_read_standard_input_twice() {
    for arguments in [
        &["search", "n := count(lines('-')); lines('-')"][..],
        &["search", "lines('-')", "--show", "count(lines('-'))"],
        &["search", "1..2", "--show", "count(lines('-'))"],
    ] {
        let run = cgt_with_input(arguments, "a\nb");
        assert!(run.status == 1 && run.stderr.contains("a second time"), "{}", run.stderr);
    }
}

#[test]
fn a_value_with_a_minus_reaches_its_flag_as_it_was_typed() {
    for flag in ["--timeout", "--first", "--threads"] {
        let run = cgt(&["search", "1..2", flag, "-1"]);
        assert!(run.status == 2 && run.stderr.contains("value '-1'"), "{}", run.stderr);
    }
    let run = cgt(&["search", "1..2", "--script", "-absent"]);
    assert!(run.stderr.contains("cannot read -absent"), "{}", run.stderr);
}

#[test]
fn a_result_does_not_wait_for_the_end_of_a_pipe() {
    let mut child = spawn(&["lines(\"-\")", "--first", "1"]);
    let mut open_pipe = child.stdin.take().unwrap();
    open_pipe.write_all(b"ab\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"ab\n");
}

#[test]
fn a_closed_pipe_ends_the_search_quietly() {
    let mut child = spawn(&["1..pow(2, 70)"]);
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[cfg(unix)]
#[test]
fn an_interrupted_search_says_how_to_go_on() {
    use std::io::{BufRead, BufReader};

    crate::let_children_get_signals();
    for signal in ["INT", "TERM", "HUP", "USR1"] {
        let mut child = spawn(&["11..pow(2, 70)"]);
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert_eq!(lines.next().unwrap(), "11");
        crate::send(signal, &child);
        let last: u64 = lines.last().map_or(11, |line| line.parse().unwrap());
        let output = child.wait_with_output().unwrap();
        assert!(!output.status.success());
        let note = String::from_utf8(output.stderr).unwrap();
        let from = note.trim().rsplit_once("--from ").unwrap().1;
        let resumed = search(&["11..pow(2, 70)", "--from", from, "--first", "1"]);
        assert_eq!(resumed, format!("{}\n", last + 1));
    }
}

#[test]
fn unique_keeps_the_first_member_for_each_result() {
    let arguments = ["boards(1, 3)", "--show", "domineering(x)", "--unique"];
    assert_eq!(search(&arguments), "...\t-1\n.#.\t0\n");
    assert_eq!(search(&["[0, * + *, 1, 0, 2]", "--unique", "--first", "2"]), "0\n1\n");
}

#[test]
fn max_prints_all_members_with_the_greatest_score() {
    let hottest = ["1..9", "--max", "temperature(domineering(2, x))", "--where", "x != 3"];
    assert_eq!(search(&hottest), "8\t9/8\n9\t9/8\n");
    assert_eq!(search(&["[3, 1, 3, 3]", "--max", "x", "--first", "2"]), "3\t3\n3\t3\n");
    assert_eq!(search(&["[1, 2, 2]", "--max", "x", "--show", "0", "--unique"]), "2\t0\t2\n");
    assert_eq!(search(&["[]", "--max", "x"]), "");
    // So many ties go through the temporary file.
    let ties: String = (20_000..=40_000).map(|n| format!("{n}\t20000\n")).collect();
    assert!(search(&["1..40000", "--max", "min(x, 20000)", "--threads", "3"]) == ties);
}

#[test]
fn a_stopped_search_for_the_maximum_prints_the_best_so_far() {
    let run = cgt(&["search", "[1, 5, 2, *, 9]", "--max", "x"]);
    assert_eq!((run.status, &*run.stdout), (1, "5\t5\n"));
    assert!(run.stderr.contains("expected a number") && run.stderr.contains("--from 4"));
}

#[test]
fn no_cell_of_a_csv_is_a_formula() {
    let family = r#"[+-1, -2, {0,*|0,*||-1}, '=A1', '@b', 'say "x"', 'a' + chr(10)]"#;
    let rows = "x\n'+-1\n'-2\n{*2|-1}\n'=A1\n'@b\n\"say \"\"x\"\"\"\n\"a\n\"\n";
    assert_eq!(search(&[family, "--format", "csv"]), rows);
    let part =
        |shard| search(&["1..2", "--show", "-mul(x, 2)", "--format", "csv", "--shard", shard]);
    assert_eq!(part("1/2") + &part("2/2"), "x,\"'-mul(x, 2)\"\n1,'-2\n2,'-4\n");
    assert_eq!(cgt(&["search", "[1]", "--format", "csv", "--json"]).status, 2);
}
