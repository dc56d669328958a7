"""Hunts: their results, their workers and their journals. Workers take time to start, so whatever
can do without them runs in this process."""

import functools
import gc
import itertools
import json
import os
import pickle
import signal
import subprocess
import sys
import time
from contextlib import closing
from fractions import Fraction

import joblib
import networkx as nx
import psutil
import pytest

import cgt_games as cgt
from cgt_games import Game

HOT = [(2, Game("{1|0}")), (5, Game("{1|0,{1|0}}")), (8, Game("{1/2|0}"))]
SCRIPT = """
import os, sys, time
import joblib
import cgt_games as cgt

TAKES = {"left": (1, 4), "right": (2, 3)}

@cgt.ruleset(parts=lambda n: [n])
def heap(n, player):
    assert isinstance(heap, cgt.Ruleset)
    return [n - take for take in TAKES[player] if take <= n]

def hot(n):
    return heap(n).temperature() > 0
"""


@pytest.fixture
def here():
    with joblib.parallel_config(n_jobs=1):
        yield


@pytest.fixture
def two_workers():
    with joblib.parallel_config(n_jobs=2):
        yield


def command(folder, text):
    (folder / "hunt.py").write_text(SCRIPT + text)
    return [sys.executable, str(folder / "hunt.py")]


def test_a_ruleset_of_main_reaches_the_workers_of_joblib_and_of_a_cluster(tmp_path):
    script = """
if __name__ == "__main__":
    import pickle
    from distributed import Client

    assert pickle.loads(pickle.dumps(heap)) is heap
    print(joblib.Parallel(2)(joblib.delayed(hot)(n) for n in (1, 2)))

    def fragile(n):
        if n == 4 and not os.path.exists(mark := sys.argv[0] + ".died"):
            open(mark, "w").close()
            os._exit(1)
        return hot(n)

    cluster = Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, joblib.parallel_config("dask"):
        hits = list(cgt.search(range(60), fragile, lambda n: (heap(n).value(), os.getpid())))
        print([(n, str(value), pid != os.getpid()) for n, (value, pid) in hits])
        # Dask gives a task up at its first death, and not at the fourth.
        cluster.cluster.scheduler.allowed_failures = 0
        try:
            list(cgt.search([7], lambda n: os._exit(1)))
        except cgt.SearchError as error:
            print(error.member)
"""
    run = subprocess.run(command(tmp_path, script), capture_output=True, text=True, timeout=600)
    hits = [(n, str(value), True) for n, value in HOT]
    assert run.stdout.splitlines() == ["[False, True]", str(hits), "7"], run.stderr
    assert (tmp_path / "hunt.py.died").exists()


def test_a_killed_hunt_goes_on_and_leaves_no_workers(tmp_path):
    script = """
def slow(n):
    # A batch is a tenth of a second of work, so 199 is never in one with 300.
    time.sleep(0.005)
    if n == 300 and "HANG" in os.environ:
        time.sleep(600)
    return n % 100 in {1, 99} or hot(n % 100)

with joblib.parallel_config(n_jobs=2):
    for n, run in cgt.search(range(400), slow, lambda n: os.environ["RUN"], journal=sys.argv[1]):
        print(n, run, flush=True)
"""
    hunt = [*command(tmp_path, script), str(tmp_path / "hunt.jsonl")]
    first = os.environ | {"RUN": "first", "HANG": "", "PYTHONHASHSEED": "1"}
    with subprocess.Popen(
        hunt, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=first
    ) as run:
        assert b"199 first\n" in run.stdout
        workers = psutil.Process(run.pid).children()
        run.kill()
        # The pipe ends when the last worker has.
        run.stdout.read()
    assert len(workers) >= 2
    second = os.environ | {"RUN": "second", "PYTHONHASHSEED": "2"}
    lines = subprocess.check_output(hunt, env=second, text=True).splitlines()
    assert [int(line.split()[0]) for line in lines] == [
        n for n in range(400) if n % 100 in (1, 2, 5, 8, 99)
    ]
    assert (lines[9], lines[-1]) == ("199 first", "399 second")


def test_positions_are_members_and_results_come_in_order(two_workers):
    @cgt.ruleset
    def heap(n, player):
        return [n - take for take in ((1, 4) if player is cgt.LEFT else (2, 3)) if take <= n]

    @functools.cache
    def pause(n):
        return pause(n - 1) if n == 3 else 0.3 * (n == 2)

    def is_hot(game):
        time.sleep(pause(game.position))
        return game.temperature() > 0

    endless = map(heap, itertools.count())
    hits = cgt.search(endless, is_hot, Game.value, first=3)
    assert [(game.position, value) for game, value in hits] == HOT


def test_a_worker_that_dies_or_is_full_is_replaced(two_workers):
    done = []

    def where(n):
        if n == 40:
            os.kill(os.getpid(), signal.SIGKILL)
        if n == 50 or (n == 60 and done):
            raise MemoryError
        done.append(n)
        return n % 10 == 0

    with pytest.warns(cgt.Note) as notes:
        hits = list(cgt.search(range(30, 71, 5), where, keep_going=True))
    assert hits == [30, 60, 70]
    died, full = (str(note.message) for note in notes)
    assert "40, failed: a worker process died" in died
    assert "50, failed: MemoryError" in full


def test_other_backends():
    with joblib.parallel_config("threading", n_jobs=3):
        assert list(cgt.search(range(5000), lambda n: n % 7 == 0)) == list(range(0, 5000, 7))


def test_a_failure_is_reported_after_the_results_before_it(here, tmp_path):
    def hunt(**options):
        return cgt.search([4, 2, 0, 1], show=lambda n: 4 // n, journal=tmp_path / "j", **options)

    for _ in range(2):
        hits = hunt()
        assert [next(hits), next(hits)] == [(4, 1), (2, 2)]
        with pytest.raises(cgt.SearchError, match="member 3 .* ZeroDivisionError") as caught:
            next(hits)
    assert pickle.loads(pickle.dumps(caught.value)).member == 0
    assert isinstance(caught.value.__cause__, ZeroDivisionError)
    assert "4 // n" in str(caught.value.__cause__.__cause__)
    for _ in range(2):
        with pytest.warns(cgt.Note, match="ZeroDivisionError"):
            assert list(hunt(keep_going=True)) == [(4, 1), (2, 2), (1, 4)]


def test_families(here):
    assert list(cgt.search("boards(1, 2)", lambda board: "#" in board, first=2)) == [".#", "#."]
    assert list(cgt.search(cgt.boards(9, 9), first=1)) == [cgt.boards(9, 9)[0]]
    assert list(cgt.search([])) == list(cgt.search([1], first=0)) == []
    hits = cgt.search(1 // n for n in (1, 1, 1, 1, 0))
    assert list(itertools.islice(hits, 4)) == [1] * 4
    with pytest.raises(ZeroDivisionError):
        next(hits)
    with pytest.raises(TypeError, match="`where` must be a function"):
        cgt.search([1], "x > 0")
    with pytest.raises(cgt.LimitError, match="time"), cgt.limits(seconds=0.05):
        list(cgt.search(itertools.count(), lambda n: False))


def test_the_rulesets_forget_what_a_long_hunt_has_met(here):
    lone = cgt.ruleset(lambda position, player: [])
    start = sys.getallocatedblocks()

    def growth(n):
        lone(tuple(range(1000 * n, 1000 * n + 200))).outcome()
        return n % 500 == 0 and sys.getallocatedblocks() - start

    assert max(grown for _, grown in cgt.search(range(1, 3001), show=growth)) < 400_000


def halves(journal, family=range(12), divisor=3, **options):
    return cgt.search(
        family, lambda n: n % divisor == 0, lambda n: Fraction(n, 2), journal=journal, **options
    )


HALVES = [(n, Fraction(n, 2)) for n in (0, 3, 6, 9)]


def test_a_journal_may_end_at_any_byte(here, tmp_path):
    journal = tmp_path / "j"
    assert list(halves(journal, first=1)) == HALVES[:1]
    assert list(halves(journal)) == HALVES
    whole = journal.read_bytes()
    ends = [place + more for place, byte in enumerate(whole) if byte == 10 for more in (-1, 0, 1)]
    for length in [*range(0, len(whole), 23), *ends]:
        journal.write_bytes(whole[:length])
        assert list(halves(journal)) == list(halves(journal)) == HALVES
        records = list(map(json.loads, journal.read_text().splitlines()))
        assert [record["member"] for record in records if "member" in record] == list("0369")
    journal.write_bytes(b"\xef\xbb\xbf" + whole.replace(b"\n", b" \r\n\r\n"))
    assert list(halves(journal)) == HALVES


def test_a_journal_that_does_not_fit_is_refused_and_kept(here, tmp_path):
    journal = tmp_path / "j"
    list(halves(journal))
    whole = journal.read_bytes()
    lines = whole.splitlines(keepends=True)
    for content, hunt, cause in [
        (whole, halves(journal, divisor=4), "`where` had other code"),
        (whole, halves(journal, range(13)), "another length"),
        (whole, halves(journal, range(1, 13)), "other ones"),
        (b"".join(lines[:2] + lines[3:]), halves(journal), "damaged at line 3"),
        (whole.decode().encode("utf-16"), halves(journal), "no longer UTF-8"),
        (b"my thesis", halves(journal), "no journal"),
    ]:
        journal.write_bytes(content)
        with pytest.raises(cgt.FileError, match=cause):
            list(hunt)
        assert journal.read_bytes() == content


@pytest.mark.skipif(sys.platform == "win32", reason="a journal is not locked there")
def test_a_journal_serves_one_hunt_at_a_time(here, tmp_path):
    with closing(halves(tmp_path / "j")) as running:
        next(running)
        with pytest.raises(cgt.FileError, match="in use"):
            next(halves(tmp_path / "j"))


@pytest.mark.parametrize(
    ("old", "new", "is_same"),
    [
        ("import joblib", "\n\n# Lines and comments do not count.", True),
        ("(1, 4)", "(1, 5)", False),
        ("take <= n", "take < n", False),
        ("lambda n: [n]", "lambda n: (n,)", False),
        ("> 0", "> 1", False),
    ],
)
def test_a_hunt_is_known_by_all_the_code_and_data_that_it_uses(here, tmp_path, old, new, is_same):
    def hunt(script):
        exec(script, names := {"__name__": "__main__"})
        return list(cgt.search(range(9), names["hot"], journal=tmp_path / "j"))

    assert hunt(SCRIPT) == [2, 5, 8]
    if is_same:
        assert hunt(SCRIPT.replace(old, new)) == [2, 5, 8]
    else:
        with pytest.raises(cgt.FileError, match="another hunt"):
            hunt(SCRIPT.replace(old, new))


def flips(board):
    return {
        board[:i] + ".#"[cell == "."] + board[i + 1 :]
        for i, cell in enumerate(board)
        if cell != "|"
    }


def test_maximise_finds_the_hottest_small_board():
    scored = []

    def temperature(board):
        scored.append(board)
        return cgt.domineering(board).temperature()

    runs = [cgt.maximise(temperature, "####|####|####", flips, 600, seed) for seed in (1, 1, 2)]
    assert [best for _, best in runs] == [Fraction(3, 2)] * 3
    assert scored[:601] == scored[601:1202] != scored[1202:]
    assert len(set(scored[:601])) == 601
    assert cgt.maximise(abs, -3, lambda n: [], steps=10) == (-3, 3)
    with pytest.raises(cgt.DomainError, match="no order"):
        cgt.maximise(lambda n: float("nan"), 0, lambda n: [n + 1])


def test_a_journal_knows_graphs_again_after_they_have_been_used(here, tmp_path):
    graphs = [nx.path_graph(3), nx.cycle_graph(4)]
    for _ in range(2):
        hits = cgt.search(graphs, lambda graph: cgt.snort(graph) != 0, journal=tmp_path / "j")
        assert list(hits) == graphs[:1]
        assert nx.is_connected(graphs[0])
        assert graphs[1].degree[0] == 2
    graphs[1].add_edge(0, 2)
    with pytest.raises(cgt.FileError, match="other ones"):
        list(cgt.search(graphs, lambda graph: cgt.snort(graph) != 0, journal=tmp_path / "j"))


def test_positions_that_are_shown_stay_positions(two_workers, tmp_path):
    pile = cgt.ruleset(lambda n, player: [n - take for take in (1, 2) if take <= n])

    def show(n):
        return pile(n).winning_moves(cgt.LEFT)

    for _ in range(2):
        hits = cgt.search([4, 5], show=show, journal=tmp_path / "moves.jsonl")
        assert [[game.position for game in games] for _, games in hits] == [[3], [3]]


def test_a_long_hunt_forgets_positions_that_are_plain_integers():
    @cgt.ruleset
    def steps(n, player):
        return [n - 1] if n % 500 else []

    gc.collect()
    with joblib.parallel_config("sequential"):
        hits = cgt.search(range(499, 400_000, 500), lambda n: steps(n).value() == cgt.star)
        assert len(list(hits)) == 800
    assert steps._rules.position_count() < 350_000
