//! Searches that outlast the memory, and the limits that the system sets.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use crate::{cgt, send, shell};

/// Each member leaves 100 kB of values behind, so some hundreds fill the memory.
const LEAKY: &str =
    "--max-memory 45M --script f.cgt --where 'f(read(x))' --show 'read(x) + 1' 3> starts";

fn folder_with_lines() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let script = "\"once\"; s := save(0, \"/dev/fd/3\"); big := pow(2, 400000); f(n) := is_number(big + n) and denominator(mul(n, 1/4)) == 1";
    std::fs::write(folder.path().join("f.cgt"), script).unwrap();
    // With blank lines, and long enough for the end not to be in the buffer of a pipe.
    let line = |n| format!("{n}{}\r\n{}", " ".repeat(150), if n % 7 == 0 { "\n" } else { "" });
    std::fs::write(folder.path().join("list"), (1..=1500).map(line).collect::<String>()).unwrap();
    folder
}

fn expected(numbers: impl Iterator<Item = u32>) -> String {
    let lines = numbers.filter(|n| n % 4 == 0).map(|n| format!("{n}\t{}\n", n + 1));
    "once\n".to_owned() + &lines.collect::<String>()
}

#[test]
fn a_search_goes_on_when_values_have_filled_the_memory() {
    let folder = folder_with_lines();
    for (command, output) in [
        (format!("cgt search 'lines(\"list\")' {LEAKY} --first 300"), expected(1..=1200)),
        (format!("cat list | cgt search 'lines(\"-\")' {LEAKY}"), expected(1..=1500)),
        (
            format!(
                "cat list | cgt search 'l := [s for s in lines(\"-\")]; l' {LEAKY} --shard 2/2"
            ),
            expected(751..=1500),
        ),
        (
            format!(
                "mkfifo pipe; cat list > pipe & cgt search 'lines(\"pipe\")' {LEAKY} --shard 2/2 --from 9"
            ),
            expected(9..=1500),
        ),
    ] {
        let run = shell(folder.path(), &command);
        assert_eq!((run.status, &*run.stderr), (0, ""), "{command}");
        assert!(run.stdout == output, "{command}");
        let starts = std::fs::read_to_string(folder.path().join("starts")).unwrap();
        assert!(starts.lines().count() > 1, "one process sufficed for {command}");
    }
}

#[test]
fn a_fresh_process_keeps_the_status_the_script_and_the_numbers_of_lines() {
    let folder = folder_with_lines();
    let feed = "{ echo 1/0; cat list; rm f.cgt; echo 1/0; }";
    let run =
        shell(folder.path(), &format!("{feed} | cgt search 'lines(\"-\")' {LEAKY} --keep-going"));
    assert!(run.status == 1 && run.stdout == expected(1..=1500), "{}", run.stderr);
    assert!(run.stderr.contains("member 1502: for `1/0` at <stdin>:1716"), "{}", run.stderr);
}

#[test]
fn a_fresh_worker_is_given_every_kind_of_pipe() {
    let folder = folder_with_lines();
    let list = std::fs::read_to_string(folder.path().join("list")).unwrap();
    let wide: Vec<_> =
        format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(folder.path().join("wide"), wide).unwrap();
    for (file, family) in
        [("wide", "lines('-')"), ("list", "[s for s in lines('/dev/stdin') for n in 1..1]")]
    {
        let run = shell(folder.path(), &format!("cat {file} | cgt search \"{family}\" {LEAKY}"));
        assert_eq!((run.status, &*run.stderr), (0, ""), "{family}");
        assert!(run.stdout == expected(1..=1500), "{family}");
    }
}

#[test]
fn only_a_member_that_does_not_fit_by_itself_fails() {
    let shown = "count([[n] for n in 1..x])";
    let run = cgt(&[
        "search",
        "[1, pow(10, 9), 2]",
        "--show",
        shown,
        "--max-memory",
        "50M",
        "--keep-going",
    ]);
    assert_eq!((run.status, &*run.stdout), (3, "1\t1\n2\t2\n"));
    assert_eq!(run.stderr.matches("limit error").count(), 1, "{}", run.stderr);
    assert!(run.stderr.contains("limit of 50 MiB"), "{}", run.stderr);
}

#[cfg(target_os = "linux")]
#[test]
fn the_default_limit_on_memory_heeds_ulimit() {
    for limit in ["-v 150000", "-d 150000"] {
        for work in ["count([[n] for n in 1..pow(10, 9)])", "f(n) := f(n + 1); f(0)"] {
            let run =
                shell(".".as_ref(), &format!("ulimit {limit}; cgt eval --keep-going '{work}' 1"));
            assert_eq!((run.status, &*run.stdout), (3, "1\n"), "{limit}, {work}: {}", run.stderr);
        }
        let run = shell(".".as_ref(), &format!("ulimit {limit}; cgt eval 1 --threads 2000"));
        assert!(run.status == 3 && run.stderr.contains("cannot start"), "{}", run.stderr);
    }
}

#[test]
fn with_no_ulimit_there_is_a_default_limit_on_memory_too() {
    let run =
        shell(".".as_ref(), "cgt eval 'temperature(wythoff(1000000000, 1000000001, 1000000))'");
    assert!(run.status == 3 && run.stderr.contains("memory limit"), "{}", run.stderr);
}

#[test]
fn threads_that_cannot_start_are_a_limit_or_are_done_without() {
    let no_threads =
        |command| shell(".".as_ref(), &format!("RUST_MIN_STACK=900000000000000 cgt {command}"));
    assert_eq!(no_threads("eval --timeout 99 'domineering(4, 5)'").stdout, "1\n");
    // This one is hard enough to call for helpers.
    assert_eq!(no_threads("eval 'outcome(domineering(6, 8))'").stdout, "R\n");
    assert_eq!(no_threads("eval 1 --threads 2").status, 3);
    assert_eq!(no_threads("search 1..2").status, 3);
}

#[test]
fn a_search_in_the_background_of_a_script_can_be_interrupted() {
    let mut shell = Command::new("sh");
    let script = r#"trap '' INT; exec "$0" search '1..pow(2, 70)'"#;
    shell.args(["-c", script, env!("CARGO_BIN_EXE_cgt")]);
    let mut child = shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "1");
    send("INT", &child);
    assert!(lines.nth(5_000_000).is_none());
    let note = child.wait_with_output().unwrap().stderr;
    assert!(String::from_utf8(note).unwrap().contains("--from"));
}

#[test]
fn a_signal_that_is_ignored_stays_so() {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap '' HUP; exec "$0" search 'lines("-")'"#, env!("CARGO_BIN_EXE_cgt")]);
    let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut lines = BufReader::new(output).lines();
    for member in ["ab", "c"] {
        writeln!(input, "{member}").unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), member);
        send("HUP", &child);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

/// `timeout` sends its signal twice. Nothing reads the output here, so the search gets both.
#[test]
fn a_signal_that_comes_twice_stops_a_search_once() {
    let mut search = Command::new(env!("CARGO_BIN_EXE_cgt"));
    search.args(["search", "1..pow(2, 70)", "--show", "repeat('a', 200000)", "--threads", "1"]);
    let mut child = search.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let twice = format!("kill -INT {0}; sleep 0.1; kill -INT {0}", child.id());
    assert_eq!(shell(".".as_ref(), &twice).status, 0);
    let output = child.wait_with_output().unwrap();
    let next = output.stdout.iter().filter(|&&byte| byte == b'\n').count() + 1;
    let note = String::from_utf8(output.stderr).unwrap();
    assert!(note.ends_with(&format!("--from {next}\n")), "{note}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_recipe_for_slurm_goes_on_from_wherever_a_task_was_killed() {
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/calculator.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    let recipe = manual.split("```").find(|block| block.contains("#SBATCH")).unwrap();
    let recipe = recipe.trim_start_matches("sh\n").replace("boards(5, 6)", "boards(3, 3)");
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("job"), recipe.replace(">= 2", ">= -1")).unwrap();
    let part = folder.path().join("hot-007.json");
    let run_task = || {
        let run = shell(folder.path(), "SLURM_ARRAY_TASK_ID=7 SLURM_CPUS_PER_TASK=1 bash job");
        assert_eq!((run.status, &*run.stderr), (0, ""));
        std::fs::read_to_string(&part).unwrap()
    };
    let whole = run_task();
    assert_eq!(whole.lines().count(), 5);
    let line = whole.find('\n').unwrap();
    for length in [0, 9, line, line + 1, line + 9, whole.len() - 1, whole.len()] {
        std::fs::write(&part, &whole[..length]).unwrap();
        assert_eq!(run_task(), whole, "killed after {length} bytes");
    }
}
