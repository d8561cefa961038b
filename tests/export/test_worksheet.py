"""What a pupil is handed, and what the teacher keeps."""

import csv
import json
import re
from html import unescape

import pytest

from export.table import csv_text
from lang import Voice

GRAPH = "A -- B : 4\nA -- C : 1\nB -- C : 2\nB -- D : 5\n"
DIJKSTRA = [
    ["Settled", "A", "B", "C", "D"],
    ["A", "[0]", "∞", "∞", "∞"],
    ["C", "", "4 (A)", "[1 (A)]", "∞"],
    ["B", "", "[3 (C)]", "", "∞"],
    ["D", "", "", "", "[8 (B)]"],
]


def table_in(html):
    """Read the rows of a page, with a box written as brackets."""
    html = html.replace("<b>", "[").replace("</b>", "]")
    rows = re.findall(r"<tr>(.*?)</tr>", html)
    return [list(map(unescape, re.findall(r"<t[hd]>(.*?)</t[hd]>", row))) for row in rows]


@pytest.fixture
def graph(tmp_path):
    (tmp_path / "g.txt").write_text(GRAPH)
    return tmp_path / "g.txt"


@pytest.fixture
def homework(cli, tmp_path):
    def run(*words):
        files = tmp_path / "sheet.html", tmp_path / "key.html"
        ran = cli(*words, "--export", files[0], "--key", files[1], "--force")
        assert ran.status == 0, ran.err
        return *(file.read_text("utf-8") for file in files), ran

    return run


def test_the_sheet_has_one_row_of_the_table_and_the_key_has_all(homework, graph):
    sheet, key, _ = homework("graph", graph, "--algo", "dijkstra")
    rows = table_in(sheet)
    assert (rows[:2], set().union(*rows[2:]), table_in(key)) == (DIJKSTRA[:2], {""}, DIJKSTRA)
    assert ("Answers" in sheet, "3 (C)" in sheet, "Name:" in key) == (False, False, False)
    assert "Start: A" in sheet and "predecessor" in sheet


@pytest.mark.parametrize("end", ["2,1", "4,8"])
def test_a_sheet_has_a_few_more_rows_than_it_needs(homework, end):
    sheet, key, _ = homework("maze", "--to", end)
    assert 1 <= len(table_in(sheet)) - len(table_in(key)) <= 3


def test_a_sheet_asks_for_the_final_answer_and_the_key_gives_all_of_it(homework, graph):
    sheet, key, _ = homework("graph", graph, "--algo", "dijkstra")
    assert "shortest path from A to D" in sheet and "A - C - B - D" not in sheet
    assert "A - C - B - D, of weight 8" in key
    *_, key, ran = homework("maze", "mazes/big.txt", "--json")
    assert " - ".join(f"({row},{column})" for row, column in ran.json["path"]) in key


@pytest.mark.parametrize(
    "words",
    [
        "graph --new 5 --algo bfs",
        "graph --new 5 --algo bfs --count 2",
        "graph --new 5 --count 2",
        "maze --new 4x4",
        "slitherlink --new 3x3 --count 2",
    ],
)
def test_only_the_key_has_the_seed(homework, words):
    sheet, key, _ = homework(*words.split(), "--seed", 7654300)
    assert not re.search("seed|76543|A new", sheet)
    assert "seed 76543" in key


def test_every_variant_of_kruskal_rejects_an_edge_and_has_its_own_answer(homework):
    words = ("graph", "--new", 6, "--kind", "weighted", "--algo", "kruskal", "--count", 10)
    sheet, key, ran = homework(*words, "--seed", 1, "--json")
    assert [table.count("rejected") > 0 for table in key.split("<table")[1:]] == [True] * 10
    assert len({str(json.loads(line)["tree"]) for line in ran.out.splitlines()}) == 10
    assert "Start" not in sheet


def test_variants_that_miss_the_point_or_share_answers_are_owned_up_to(homework):
    *_, ran = homework("graph", "--new", 3, "--algo", "dijkstra", "--count", 3, "--seed", 1)
    assert "3 variants lack" in ran.err and "only 1 answer" in ran.err


@pytest.mark.parametrize(
    "words", ["towns.txt --algo prim --view graph", "routers.txt --algo bfs --view routers"]
)
def test_a_sheet_does_not_give_its_final_answer_away(homework, words):
    sheet, *_ = homework("graph", *f"examples/graphs/{words}".split())
    assert sum(bool(cell) for row in table_in(sheet)[1:] for cell in row[1:]) <= 2


def test_a_csv_keeps_every_row_of_a_long_table(cli, tmp_path, monkeypatch):
    def exported():
        words = ("maze", "--algo", "astar", "--view", "rounds", "--force")
        assert cli(*words, "--export", tmp_path / "t.csv").status == 0
        return (tmp_path / "t.csv").read_text("utf-8-sig").splitlines()

    whole = exported()
    monkeypatch.setattr("models.log.KEPT", 3)
    assert exported() == whole and len(whole) > 15


@pytest.mark.parametrize("text", ["2: 3", "1 - 2", "3/4", "1, 2, 3", "=A1"])
def test_a_spreadsheet_is_kept_from_reading_text_as_something_else(text):
    written = csv_text([[text, "12", -3]], Voice("en"))
    assert next(csv.reader([written[1:]])) == [f"'{text}", "12", "-3"]


def test_view_chooses_the_table_of_a_sheet_and_of_a_csv(cli, homework, graph, tmp_path):
    def exported(*words):
        cli("graph", graph, "--algo", "dijkstra", *words, "--export", tmp_path / "t.csv", "--force")
        return list(csv.reader((tmp_path / "t.csv").read_text("utf-8-sig").splitlines()))

    routing = [["B", "C", "[3]"], ["C", "C", "[1]"], ["D", "C", "[8]"]]
    assert exported()[0][0] == "Step"
    assert (exported("--view", "rounds"), exported("--view", "routing")[1:]) == (DIJKSTRA, routing)
    key = homework("graph", graph, "--algo", "dijkstra", "--view", "routing")[1]
    assert table_in(key)[1:] == routing


@pytest.mark.parametrize("source", [["mazes/classic.txt"], ["--new", "3x3"]], ids=" ".join)
def test_cells_follow_the_origin(homework, source):
    sheet, *_ = homework("maze", *source, "--algo", "bfs", "--origin", 0)
    assert "(0,0)" in table_in(sheet)[1]


def test_the_key_of_a_long_run_has_its_first_rows(homework, monkeypatch):
    monkeypatch.setattr("models.log.KEPT", 250)
    sheet, key, _ = homework("queens", 9, "--algo", "backtracking")
    assert table_in(sheet)[1] == table_in(key)[1] and "safe" in table_in(key)[1][2]
    assert (len(table_in(key)), "first 200 rows" in key) == (201, True)


def test_an_algorithm_with_no_table_gets_ruled_lines(homework, graph):
    sheet, key, _ = homework("graph", graph, "--algo", "cycle")
    assert ("<table" in sheet, "<hr>" in sheet, "cycle of 3" in key) == (False, True, True)


def test_a_table_too_wide_for_the_page_gives_way_unless_it_is_asked_for(homework):
    metro = ("graph", "examples/graphs/metro.txt", "--algo", "dijkstra")
    usual, asked = homework(*metro)[0], homework(*metro, "--view", "rounds")[0]
    assert (len(table_in(usual)[0]), len(table_in(asked)[0])) == (3, 22)


def test_the_title_and_the_instructions_stay_text(homework, graph):
    sheet, key, _ = homework("graph", graph, "--title", "<i>DM & co", "--instructions", "<u>Lundi")
    assert "<h1>&lt;i&gt;DM &amp; co</h1>" in sheet and "<p>&lt;u&gt;Lundi</p>" in sheet
    assert not re.search("<[iu]>", sheet + key)


def test_variants_differ_take_about_equal_work_and_come_back_from_their_seeds(cli, homework):
    maze = ("maze", "--new", "5x4", "--algo", "bfs", "--json")
    sheet, key, ran = homework(*maze, "--count", 12, "--seed", 1)
    chosen = list(map(json.loads, ran.out.splitlines()))
    plain = list(map(json.loads, cli(*maze, "--count", 12, "--seed", 1).out.splitlines()))
    assert [each["seed"] for each in plain] == list(range(1, 13))
    spread, usual = ({each["visited"] for each in group} for group in (chosen, plain))
    assert max(spread) / min(spread) <= 1.25 < max(usual) / min(usual)
    assert (sheet.count("<section"), key.count("<section")) == (12, 1)
    assert len({each["text"] for each in chosen}) == 12
    pairs = re.findall(r"(?s)No\. (\d+).*?seed (\d+)", key)
    assert pairs == [(str(n), str(each["seed"])) for n, each in enumerate(chosen, 1)]
    assert cli(*maze, "--seed", chosen[-1]["seed"]).json == chosen[-1]


def test_variants_that_must_repeat_are_owned_up_to(homework):
    *_, ran = homework("maze", "--new", "1x3", "--algo", "bfs", "--count", 4)
    assert "3 variants repeat" in ran.err


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("s.html --key s.html", "of its own"),
        ("s.html --key k.pdf", "end in .html"),
        ("s.html --key no/k.html", "no folder"),
        ("s.html --key mine.html", "--force"),
        ("s.svg --key k.html", "--key is not for a .svg"),
        ("s.csv --title T", "--title is not for a .csv"),
        ("s.html --bare", "--bare is not for a .html"),
    ],
)
def test_nothing_is_written_if_any_part_is_refused(cli, tmp_path, monkeypatch, words, why):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.html").write_text("<p>Mine")
    ran = cli("queens", 4, "--export", *words.split())
    assert (ran.status, why in ran.err) == (2, True), ran.err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["<p>Mine"]
