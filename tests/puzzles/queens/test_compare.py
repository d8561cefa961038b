import csv
from dataclasses import replace
from itertools import repeat

import pytest
from demos import demo_for

from commands.printing import prepared
from lang import Voice
from models.steps import BUSY, Step
from player.demo import with_source
from player.session import Session
from puzzles.queens.algorithms import ALGORITHMS
from puzzles.queens.compare import measure
from puzzles.request import Request


def method_whose_runs_do(*works):
    """Make a method of chance with this work for each run in turn. None never ends."""
    left = list(works)

    def run(n, chance):
        work = left.pop(0)
        yield from repeat(BUSY) if work is None else [Step("place", work=work)]
        return [0]

    return replace(ALGORITHMS[0], run=run, chance=True)


def test_json_gives_the_work_of_every_method_and_no_timings(cli):
    ran = cli("queens", "--compare", "3-4", "--seed", 1, "--json")
    assert (ran.status, ran.json["sizes"]) == (0, [3, 4])
    assert list(ran.json["work"]) == [row.name for row in ALGORITHMS]
    assert ran.json["work"]["tree"] == [18, 26]
    assert "Backtracking by columns, N = 4" in ran.err
    assert ran.out == cli("queens", "--compare", "3-4", "--seed", 1, "--json").out


@pytest.mark.parametrize(
    ("works", "expected"),
    [
        ((5, 1, 9, 3, 7), (5, 5, 0)),
        ((5, None, 1, None, 3), (5, 5, 2)),
        ((None, 1, None, None, 3), (None, 4, 3)),
    ],
)
def test_the_median_ranks_a_run_that_is_out_of_time_above_the_others(works, expected):
    found = measure(method_whose_runs_do(*works), 1, 0, 0.1)
    assert (found.work, found.runs, found.late) == expected


def test_a_method_out_of_time_is_not_tried_on_larger_boards(cli, tmp_path):
    cli("queens", "--compare", "30-31", "--timeout", "0.005", "--export", tmp_path / "work.csv")
    rows = list(csv.reader((tmp_path / "work.csv").read_text("utf-8-sig").splitlines()))
    assert rows[0] == ["Method", "N", "Squares tried", "Time (ms)", "Runs", "Out of time"]
    assert [row for row in rows if row[0] == "brute-force"] == [
        ["brute-force", "30", "", "", "1", "1"]
    ]


@pytest.mark.parametrize("sizes", ["1-1", "2-3", "4-5"])
def test_the_exported_chart_names_every_curve(cli, tmp_path, sizes):
    assert (
        cli("queens", "--compare", sizes, "--lang", "fr", "--export", tmp_path / "work.svg").status
        == 0
    )
    picture = (tmp_path / "work.svg").read_text("utf-8")
    assert all(f">{Voice('fr')(f'queens.{row.name}.title')}<" in picture for row in ALGORITHMS)


@pytest.mark.parametrize(("lang", "words"), [("en", "least work for N = 4"), ("fr", "économe")])
def test_as_text_it_prints_the_table_and_then_the_verdict(cli, lang, words):
    out = cli("queens", "--compare", "4-4", "--text", "--lang", lang).out
    assert out.splitlines()[1].split()[:3] == ["tree", "4", "26"]
    assert words in out


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("--compare 12-4", "the smaller first"),
        ("--compare 0-4", "from 1 to 50"),
        ("--compare 4-51", "from 1 to 50"),
        ("--compare 8", "such as 4-12"),
        ("8 --compare 4-5", "cannot be used with N = 8"),
        ("--compare 4-5 --algo tree", "cannot be used with --algo tree"),
        ("--compare 4-5 --only tree,mazk", '"mazk"'),
        ("--compare 4-5 --only ,", "brute-force"),
        ("8 --only tree", "add the sizes"),
        ("--compare 4-5 --vs tree", "cannot be used with --vs"),
    ],
)
def test_a_wrong_comparison_is_refused(cli, command, words):
    ran = cli("queens", *command.split())
    assert (ran.status, ran.out) == (2, "")
    assert words in ran.err


@pytest.mark.parametrize("typed", ["repair,tree", " Repair, tree ;repair"])
def test_only_measures_the_methods_named_in_their_order(cli, typed):
    work = cli("queens", "--compare", "4-4", "--only", typed, "--json").json["work"]
    assert (list(work), work["tree"]) == (["repair", "tree"], [26])


def test_a_range_typed_at_the_menu_asks_for_a_comparison():
    assert with_source(Request("queens"), "4-12").options == {"compare": "4-12"}


def test_the_window_narrows_a_comparison_without_measuring_again():
    demo = demo_for("queens", "--compare", "4-5", "--only", "tree,mask,all")
    session = Session(prepared(demo, with_table=False))
    assert [setting.name for setting in session.demo.settings] == ["only"]
    session.open(demo.request.with_option("only", "all,tree"))
    session.settle()
    assert [curve.name for curve in session.demo.opened.model.curves] == ["all", "tree"]
