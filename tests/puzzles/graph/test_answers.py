"""The pictures and the last sentences that set an answer out as an exam does."""

from itertools import combinations, pairwise
from random import Random

import pytest
from demos import seek, session_for

from models.graph.editing import PlaceClicked
from models.graph.graph import Graph
from models.graph.trip import Trip
from models.steps import edge
from parameter import BLUE
from player import editing
from player.narration import headline
from puzzles.puzzle import Gesture
from views.graph import as_graph
from views.graph.geometry import overlap
from views.shapes import Disc, Rect, Text
from views.view import all_shapes

AREA = Rect(0, 0, 655, 520)
WEIGHTED, TOWNS = "examples/graphs/weighted.txt", "examples/graphs/towns.txt"
ROUTERS = "examples/graphs/routers.txt"
FOUR = "A -- B : 4\nA -- C : 1\nB -- C : 2\nB -- D : 5\n"


@pytest.fixture
def ended(tmp_path):
    def run(source, *words):
        if "\n" in source:
            (tmp_path / "g.txt").write_text(source)
        session = session_for("graph", tmp_path / "g.txt" if "\n" in source else source, *words)
        seek(session)
        return session

    return run


def table_of(session):
    line = session.timeline
    rows = session.picture(line).table(line.model, line.frame)
    return ["|".join(map(session.voice.show, row)) for row in rows[1:]]


def drawn(session):
    line = session.timeline
    return all_shapes(session.picture(line).view(line.model, AREA), line.frame)


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("bfs", "in the order A, B, C, D."),
        ("dijkstra", "A (0), C (1), B (3), D (8)."),
        ("dijkstra --to D", "weighs 8 (3 edges): A - C - B - D."),
        ("bellman-ford --to D", "weighs 8 (3 edges): A - C - B - D."),
        ("prim", "A - C, C - B, B - D."),
        ("cycle", "A - B - C - A."),
    ],
)
def test_the_last_sentence_gives_the_answer(ended, words, answer):
    assert headline(ended(FOUR, "--algo", *words.split())).endswith(answer)


def test_a_long_answer_is_cut_in_the_sentence_and_whole_in_text(cli, ended):
    names = [f"Town{number}" for number in range(40)]
    session = ended("".join(f"{a} -- {b}\n" for a, b in pairwise(names)), "--algo", "bfs")
    assert headline(session).endswith("Town14, Town15, Town16…")
    assert 190 < len(headline(session)) <= 200
    assert ", ".join(names) in cli("graph", session.demo.opened.path, "--text").out


def test_the_last_sentence_lists_every_queen():
    seek(session := session_for("queens", 30, "--algo", "min-conflicts", "--seed", 1))
    assert str(session.timeline.result.fields["queens"]) in headline(session)


def test_prim_lists_the_edges_added_and_kruskal_those_rejected_too(ended):
    assert table_of(ended(FOUR, "--algo", "prim")) == ["A - C|1|1", "C - B|2|3", "B - D|5|8"]
    kruskal = ["A - C|1|[kept]", "B - C|2|[kept]", "A - B|4|rejected", "B - D|5|[kept]"]
    assert table_of(ended(FOUR, "--algo", "kruskal")) == kruskal


def test_prim_strikes_rows_out_and_numbers_columns(ended):
    session = ended(FOUR, "--algo", "prim", "--view", "distance-table")
    seek(session, 2)
    rows = [row.replace("\u2013", "-") for row in table_of(session)]
    assert rows == [
        "Order|1||2|",
        "A|~-~|~4~|~1~|~-~",
        "B|4|-|2|5",
        "C|[1]|~2~|~-~|~-~",
        "D|-|5|-|-",
    ]


def test_a_click_on_a_weight_answers_with_its_edge(ended):
    for view in ("graph", "distance-table"):
        session = ended(FOUR, "--algo", "prim", "--view", view)
        picture = session.picture(session.timeline).view(session.timeline.model, AREA)
        shapes = all_shapes(picture, session.timeline.frame)
        five = next(s for s in shapes if isinstance(s, Text) and s.words == 5)
        assert picture.item_at(five.at, "predict") in (edge("B", "D"), edge("D", "B"))


def test_a_box_holds_its_order_its_final_value_and_its_working_values(ended):
    session = ended(FOUR, "--algo", "dijkstra", "--view", "boxes")
    assert table_of(session) == ["A|1|[0]|0", "B|3|[3]|4, 3", "C|2|[1]|1", "D|4|[8]|8"]
    box = session.picture(session.timeline).view(session.timeline.model, AREA).layout.box("B")
    inside = [s for s in drawn(session) if isinstance(s, Text) and box.holds(s.at)]
    assert sorted(session.voice.show(text.words) for text in inside) == ["3", "3", "4, 3", "B"]


@pytest.mark.parametrize(
    ("name", "first", "alphabetical"),
    [
        ("dijkstra", "Z (1), B (1)", "B (1), Z (1)"),
        ("prim", "A - Z, A - B", "A - B, A - Z"),
        ("kruskal", "A - Z, A - B", "A - B, A - Z"),
    ],
)
def test_a_setting_breaks_ties_alphabetically(ended, name, first, alphabetical):
    text = "A -- Z : 1\nA -- B : 1\nB -- Z : 7\n"
    assert first in headline(ended(text, "--algo", name))
    assert alphabetical in headline(ended(text, "--algo", name, "--ties", "alphabetical"))
    assert alphabetical in headline(ended(text + "--ties alphabetical\n", "--algo", name))


def test_only_prim_shows_a_start(ended):
    def rings(name):
        shapes = drawn(ended(FOUR, "--algo", name))
        return sum(isinstance(s, Disc) and (s.fill, s.outline) == ("", BLUE) for s in shapes)

    assert (rings("prim"), rings("kruskal")) == (1, 0)


def test_a_dense_graph_opens_on_its_table_and_is_edited_as_a_drawing(ended):
    prim, dijkstra = (ended(TOWNS, "--algo", name) for name in ("prim", "dijkstra"))
    assert prim.picture(prim.timeline).name == "distance-table"
    assert dijkstra.picture(dijkstra.timeline).name == "matrix"
    editing.toggle(prim)
    assert prim.picture(prim.timeline).name == "graph"


@pytest.mark.parametrize("size", [5, 6, 9])
def test_every_weight_of_a_complete_graph_is_written_clear_of_the_others(size):
    chance, graph = Random(size), Graph()
    for ends in combinations("ABCDEFGHI"[:size], 2):
        graph.add_edge(*ends, chance.randrange(100, 300))
    layout = as_graph(Trip(graph, "A"), Rect(0, 0, 640, 420)).layout
    tags = [layout.weight(*ends).inset(-layout.size * 0.1) for ends in graph.edges()]
    assert not any(overlap(*pair) for pair in combinations(tags, 2))


def test_the_boxed_entries_of_a_table_are_its_largest_text(ended):
    line = (session := ended(WEIGHTED, "--algo", "dijkstra")).timeline
    shapes = session.picture(line).view(line.model, AREA).overlay(line.frame)
    texts = sorted((s for s in shapes if isinstance(s, Text)), key=lambda text: -text.size)
    finals = ["0", "1 (A)", "10 (D)", "12 (E)", "3 (C)", "8 (B)", "9 (D)"]
    assert sorted(session.voice.show(text.words) for text in texts[:7]) == finals
    assert texts[6].size > texts[7].size


@pytest.mark.parametrize("name", ["bfs", "dijkstra", "bellman-ford"])
def test_each_row_of_all_the_routers_is_that_routers_own_table(ended, name):
    rows = table_of(ended(ROUTERS, "--algo", name, "--view", "routers"))
    for router, *cells in (row.split("|") for row in rows):
        own = table_of(ended(ROUTERS, "--algo", name, "--view", "routing", "--from", router))
        routes = [f"{cost[1:-1]} via {hop}" for _, hop, cost in (row.split("|") for row in own)]
        assert [cell for cell in cells if "via" in cell] == routes
    assert len(rows) == 6


def test_routers_learn_a_link_further_each_round_and_all_change_when_one_fails(ended):
    session = ended(
        "A -- B\nB -- C\nC -- D\nD -- E\nE -- A\n", "--algo", "bellman-ford", "--view", "routers"
    )
    assert table_of(session)[2] == "C|2 via B|1 via B|\u2013|1 via D|2 via D"
    seek(session, session.timeline.ticks[1])
    assert table_of(session)[2] == "C|∞|1 via B|\u2013|1 via D|∞"
    editing.toggle(session)
    editing.edit(session, Gesture("right-click", PlaceClicked((0, 0), ("A", "B"))))
    session.settle()
    assert table_of(session)[2] == "C|3 via D|1 via B|\u2013|1 via D|2 via D"


def test_half_way_through_bellman_ford_a_next_hop_is_that_of_the_cost_beside_it(ended):
    session = ended(FOUR, "--algo", "bellman-ford", "--view", "routing")
    seen = set()
    for step in range(session.timeline.ticks[-1]):
        seek(session, step)
        seen.add(table_of(session)[2])
    assert seen == {"D||∞", "D|B|9", "D|C|8"}  # A - B - D weighs 9, and A - C - B - D weighs 8.
