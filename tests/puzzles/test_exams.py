"""Exercises come out as an answer sheet has them: orders of visits, tables and verdicts."""

import json
import re
from itertools import product
from pathlib import Path
from textwrap import dedent

import pytest
from demos import seek, session_for

from lang import Voice
from models.log import KEPT
from models.queens.board import is_valid
from models.queens.checking import check
from models.steps import Frame, answer_of
from parameter import RED
from player.narration import headline
from views.queens.board import QueensView
from views.shapes import Line, Polygon, Rect, Text
from views.view import all_shapes

WEIGHTED = "examples/graphs/weighted.txt"
ASTAR = "examples/graphs/astar.txt"
SIX = "A -- B\nA -- C\nA -- D\nB -- D\nC -- E\nB -- F\n"


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "given.txt").write_text(text, "utf-8")
        return tmp_path / "given.txt"

    return write


def table_of(*command, step=None):
    session = session_for(*command)
    seek(session) if step is None else seek(session, step)
    line = session.timeline
    rows = session.picture(line).table(line.model, line.frame)
    return ["|".join(map(session.voice.show, row)) for row in rows]


def last_sentence(*command):
    session = session_for(*command)
    seek(session)
    return headline(session)


def questions(*command):
    line = session_for(*command).timeline
    while not line.finished:
        if (step := line.peek()) and (asked := line.algorithm.ask(line.model, line.frame, step)):
            yield asked, step, dict(line.marks)
        line.forward()


@pytest.mark.parametrize(
    ("style", "order"),
    [("recursive", "ABDFCE"), ("mark-on-push", "ADCEBF"), ("mark-on-pop", "ADBFCE")],
)
def test_each_style_of_depth_first_search_has_its_own_order(cli, file, style, order):
    got = cli("graph", file(SIX), "--algo", "dfs", "--style", style, "--json").json
    assert (got["algorithm"], got["order"]) == ("dfs", list(order))


def test_the_recursive_style_goes_deeper_than_python_would(cli, file):
    maze = file("\n".join(["#" * 1502, "#B" + " " * 1498 + "E#", "#" * 1502]))
    got = cli("maze", maze, "--algo", "dfs", "--style", "recursive", "--json").json
    assert got["moves"] == 1499


def test_the_table_of_a_queue(file):
    assert table_of("graph", file(SIX), "--view", "rounds") == [
        "Taken|Queue, front first|Visited",
        "|A|",
        "A|B, C, D|A",
        "B|C, D, F|A, B",
        "C|D, F, E|A, B, C",
        "D|F, E|A, B, C, D",
        "F|E|A, B, C, D, F",
        "E|∅|A, B, C, D, F, E",
    ]


def test_the_table_of_a_stack_shows_the_repeats_that_are_skipped(file):
    rows = table_of(
        "graph", file(SIX), "--algo", "dfs", "--style", "mark-on-pop", "--view", "rounds"
    )
    assert rows[2:4] == ["A|D, C, B|A", "D|B, C, B|A, D"]
    assert rows[-1] == "B again|∅|A, D, B, F, C, E"


def test_dijkstras_table_boxes_what_is_settled_and_keeps_what_is_beaten():
    assert table_of("graph", WEIGHTED, "--algo", "dijkstra", "--to", "E", "--view", "rounds") == [
        "Settled|A|B|C|D|E|F|G",
        "A|[0]|∞|∞|∞|∞|∞|∞",
        "C||4 (A)|[1 (A)]|∞|∞|∞|∞",
        "B||[3 (C)]||∞|10 (C)|∞|∞",
        "D||||[8 (B)]|10 (C)|11 (B)|∞",
        "E|||||[9 (D)]|10 (D)|∞",
    ]


def test_the_table_of_astar_gives_g_h_f_and_the_predecessor():
    assert table_of("graph", ASTAR, "--algo", "astar", "--view", "rounds")[:6] == [
        "Vertex|g|h|f|Predecessor|Round",
        "S|0|9|[9]||1",
        "A|2|8|[10]|S|2",
        "B|4|7|11|S|",
        "C|3|10|13|S|",
        "B|3|7|[10]|A|3",
    ]


@pytest.mark.parametrize(("name", "to_r4"), [("bfs", "R4|R2|[2]"), ("dijkstra", "R4|R3|[4]")])
def test_the_routing_table_has_the_next_hops_of_the_json(cli, name, to_r4):
    command = ("graph", "examples/graphs/routers.txt", "--algo", name)
    rows = table_of(*command, "--view", "routing")
    assert rows[3] == to_r4
    assert dict(row.split("|")[:2] for row in rows[1:]) == cli(*command, "--json").json["next_hop"]
    assert table_of(*command, "--view", "routing", step=0)[2] == "R3||∞"


@pytest.mark.parametrize("name", ["tree", "backtracking"])
def test_the_table_of_backtracking_has_a_row_for_each_square_tried(name):
    session = session_for("queens", 4, "--algo", name)
    seek(session)
    rows = table_of("queens", 4, "--algo", name, "--view", "rounds")[1:]
    assert sum("lifted" not in row for row in rows) == session.timeline.work
    assert rows[0] == "0|0|[safe: placed]"
    assert rows[1] == "1|0|attacked by (0,0)"


def test_every_path_is_listed_once():
    rows = table_of("graph", WEIGHTED, "--algo", "all-paths", "--to", "G")[1:]
    assert len({row.split("|")[1] for row in rows}) == len(rows) == 13
    assert rows[2] == "3|A - B - D - E - G|13"


def test_a_long_table_keeps_its_latest_rows_and_draws_one_page_with_the_current_cell(file):
    maze = file("\n".join(["B" + "." * 39, *["." * 40] * 38, "." * 39 + "E"]))
    session = session_for("maze", maze, "--view", "rounds")
    seek(session)
    line, area = session.timeline, Rect(0, 0, 1000, 500)
    picture = session.picture(line)
    _, gap, *rows = picture.table(line.model, line.frame)
    assert (gap, len(rows), rows[-1][0]) == (["…"] * 3, KEPT, (40, 40))
    shapes = list(picture.view(line.model, area).overlay(line.frame))
    texts = [shape for shape in shapes if isinstance(shape, Text)]
    assert len(texts) < 70
    assert all(area.holds(text.at) for text in texts)
    (lit,) = [shape for shape in shapes if isinstance(shape, Polygon) and shape.outline]
    (left, top), _, (right, bottom), _ = lit.points
    cell = Rect(left, top, right - left, bottom - top)
    assert [text.words for text in texts if cell.holds(text.at)] == [(40, 40)]


def test_cells_in_a_table_follow_the_origin():
    assert table_of("maze", "--origin", 0, "--view", "rounds")[2] == "(0,0)|(1,0)|(0,0)"


def test_a_question_names_the_order_of_the_neighbours():
    asked, _, _ = next(questions("maze", "--algo", "dfs", "--order", "SWNE"))
    assert Voice("en").show(asked.phrase).endswith("south, west, north, then east.")
    asked, _, _ = next(questions("graph", WEIGHTED, "--algo", "dfs", "--order", "alphabetical"))
    assert "alphabetical" in Voice("en").show(asked.phrase)


def test_predicting_astar_refuses_an_equal_f_with_a_higher_h():
    refused = 0
    for asked, step, marks in questions("maze", "--algo", "astar"):
        if step.key != "take":
            continue
        while asked.then:  # The numbers of the last turn are asked for first.
            asked = asked.then
        best = step.facts["score"]
        for cell in (cell for cell, role in marks.items() if role == "frontier"):
            score = marks["label", cell]
            assert (cell in asked.answers) == ((score.f, score.h) == (best.f, best.h))
            refused += score.f == best.f and score.h > best.h
    assert refused


def test_predicting_prim_accepts_every_lightest_edge(file):
    asked, _, _ = next(
        questions("graph", file("A -- B : 2\nA -- C : 2\nA -- D : 3\n"), "--algo", "prim")
    )
    assert sorted(asked.answers) == [("edge", "A", "B"), ("edge", "A", "C")]


def test_breadth_first_warns_of_weights_even_when_they_add_up_to_the_edges(file):
    graph = file("A -- C : 1\nA -- B : 0.25\nB -- C : 0.25\n")
    assert "ignores weights" in last_sentence("graph", graph, "--to", "C")


def test_an_estimate_that_is_too_high_is_named(file):
    graph = file("S -- A : 1\nA -- G : 1\nS -- G : 5\nh(S) = 2\nh(A) = 9\nh(G) = 0\n")
    sentence = last_sentence("graph", graph, "--algo", "astar")
    assert "weighs 5, but may not be the cheapest: h(A) = 9" in sentence


@pytest.mark.parametrize(("source", "end"), [(ASTAR, "G"), ("mazes/astar.txt", "(4,10)")])
def test_the_rival_of_astar_stops_at_the_same_end(cli, source, end):
    ran = cli("graph", source, "--algo", "dijkstra", "--vs", "astar", "--json")
    assert [json.loads(line)["path"][-1] for line in ran.out.splitlines()] == [end, end]
    assert "path" not in cli("graph", source, "--algo", "dijkstra", "--json").json


def test_astar_says_which_end_it_has_taken_from_the_estimates(cli):
    out = cli("graph", ASTAR, "--algo", "astar", "--text").out
    assert "The end is G." in out
    assert "C [h=10]" in out


@pytest.mark.parametrize("name", ["astar", "greedy"])
@pytest.mark.parametrize(
    ("command", "stated"),
    [
        (("graph", ASTAR, "--view", "matrix"), "The end is G. Estimates: h(S) = 9, h(A) = 8"),
        (("graph", "mazes/astar.txt"), "h is the number of rows plus columns"),
        (("maze", "mazes/astar.txt"), "h is the number of rows plus columns"),
    ],
)
def test_a_worksheet_states_h(cli, tmp_path, name, command, stated):
    cli(*command, "--algo", name, "--export", tmp_path / "sheet.html")
    assert stated in (tmp_path / "sheet.html").read_text("utf-8")


def test_the_worksheet_of_a_large_graph_states_the_order_in_use(cli, tmp_path):
    sheet = tmp_path / "sheet.html"
    cli("graph", "examples/graphs/metro.txt", "--order", "alphabetical", "--export", sheet)
    assert "Take the neighbours in alphabetical order." in sheet.read_text("utf-8")


def test_the_total_of_a_path_is_a_weight_only_where_there_are_weights(file):
    words = ("--algo", "all-paths", "--to", "D", "--lang", "fr")
    assert last_sentence("graph", WEIGHTED, *words).endswith("de poids 8 : A - C - B - D.")
    assert last_sentence("graph", file(SIX), *words).endswith("de longueur 1 : A - D.")


@pytest.mark.parametrize(
    ("text", "name", "advice"),
    [
        (SIX, "astar", "lines such as h(A) = 7"),
        (SIX + "h(A) = 2\nh(F) = 0\n", "greedy", "B has no estimate"),
        (SIX, "all-paths", "--to"),
        ("A -> B\n", "prim", "undirected"),
        ("A -> B\n", "kruskal", "undirected"),
    ],
)
def test_what_an_algorithm_lacks_is_said(cli, file, text, name, advice):
    ran = cli("graph", file(text), "--algo", name, "--json")
    assert (ran.status, ran.out) == (2, "")
    assert advice in ran.err


def test_a_graph_in_pieces_has_no_spanning_tree(file):
    graph = file("A -- B\nC -- D\nD -- E\n")
    assert "in 2 pieces" in last_sentence("graph", graph, "--algo", "kruskal")
    assert "A reaches only 2 vertices of 5" in last_sentence("graph", graph, "--algo", "prim")


def test_racers_name_their_answers_by_one_measure():
    def answer(name):
        session = session_for("graph", WEIGHTED, "--to", "G", "--algo", name)
        seek(session)
        return Voice("en").show(session.timeline.step.facts["answer"])

    assert answer("bfs") == "a path of weight 18"
    assert answer("dijkstra") == answer("all-paths") == "a path of weight 12"
    assert answer("prim") == answer("kruskal") == "a tree of weight 14"


@pytest.mark.parametrize("text", ["2,0,3,1", "[2, 0, 3, 1]", "2 0 3 1", "(2;0;3;1)", "2,0,3,1,"])
def test_a_list_of_queens_is_read_as_it_is_typed(cli, text):
    got = cli("queens", text, "--json").json
    assert (got["status"], got["queens"]) == ("solved", [2, 0, 3, 1])


@pytest.mark.parametrize("text", ["2,0,3,3", "3,1,4,2", "[-1, 0]"])
def test_a_list_with_a_conflict_or_a_row_off_the_board_is_wrong(cli, text):
    ran = cli("queens", text, "--json")
    assert (ran.status, ran.json["status"]) == (1, "wrong")


@pytest.mark.parametrize("text", ["1,000", "[2, 0", "2,,3", "[]", "2,a", ",".join("0" * 201)])
def test_what_is_no_list_of_rows_is_refused(cli, text):
    assert cli("queens", text, "--json").status == 2


def test_the_board_shows_no_conflict_before_the_check_finds_it():
    view = QueensView(4, Rect(0, 0, 500, 500))
    steps, marks = list(check((2, 0, 3, 3))), {}
    for step in steps:
        marks |= step.marks
        shapes = all_shapes(view, Frame(marks, step, step.lit))
        is_drawn = any(isinstance(each, Line) and each.colour == RED for each in shapes)
        assert is_drawn == (step is steps[-1])


def test_checking_a_list_agrees_with_is_valid():
    for queens in product(range(-1, 5), repeat=4):
        assert (answer_of(check(queens)) is None) == is_valid(queens)


def test_the_exercise_of_the_manual_gives_the_table_that_it_shows(cli, file):
    page = Path("docs/exam.md").read_text("utf-8")
    exercise, table = (dedent(block).strip() for block in page.split("```")[1:4:2])
    assert table in cli("graph", file(exercise), "--algo", "dijkstra", "--text").out


def test_a_new_graph_for_a_topological_sort_has_no_cycle(cli):
    assert len(cli("graph", "--new", 6, "--algo", "topological", "--json").json["order"]) == 6


def test_a_new_graph_says_its_order_and_keeps_to_it(cli):
    out = cli("graph", "--new", 9, "--seed", 1, "--algo", "bfs", "--text").out
    assert "9 vertices, neighbours in alphabetical order" in out
    lists = [names.split(", ") for names in re.findall(r"(?m)^  [A-I]: (.+)$", out)]
    assert len(lists) >= 9
    assert lists == [sorted(names) for names in lists]
