import os
import subprocess
import sys
from itertools import combinations
from pathlib import Path
from random import Random

import pytest
from demos import seek, session_for

from models.graph.files.reader import read_graph
from models.graph.trip import Trip
from models.steps import Frame, Role, Step, edge, label, parent, route
from puzzles.graph.opening import OF_A_MAZE
from views.graph.annealing import crossings
from views.graph.geometry import hits, overlap
from views.graph.signs import GLOW
from views.shapes import Polygon, Rect, Text
from views.view import all_shapes

BY_NAME = {each.name: each for each in OF_A_MAZE.views}
AREA = Rect(0, 0, 655, 520)
PICTURES = ("graph", "lists", "matrix")
METRO = Path("examples/graphs/metro.txt").read_text("utf-8")
STATIONS = [
    f"{kind}{name}"
    for kind in ("", "Porte de ", "Saint-")
    for name in [
        "Bercy",
        "Lazare",
        "Villette",
        "Opéra",
        "Clichy",
        "Michel",
        "Nation",
        "Vanves",
        "Montreuil",
        "Cloud",
    ]
]


def network(seed):
    """Give 30 stations, each joined to the nearest earlier one, and some to the next nearest."""
    chance = Random(seed)
    points = [complex(chance.random(), chance.random()) for _ in STATIONS]
    lines = []
    for n in range(1, 30):
        near = sorted(range(n), key=lambda other: abs(points[other] - points[n]))
        for other in near[: 2 if n % 4 == 0 else 1]:
            lines.append(f"{STATIONS[n]} -- {STATIONS[other]} : {chance.randint(1, 15)}")
    return "\n".join(lines)


def view_of(text, name="graph", area=AREA):
    graph = read_graph(text).graph
    return graph, BY_NAME[name].view(Trip(graph, graph.vertices()[0]), area)


def words_in(view, frame):
    return [shape for shape in all_shapes(view, frame) if isinstance(shape, Text)]


@pytest.mark.parametrize(
    "text",
    [METRO, METRO.partition("# The map")[0], *map(network, range(3))],
    ids=["placed", "metro", "0", "1", "2"],
)
def test_names_and_weights_are_legible_and_apart_on_a_small_screen(text):
    graph, view = view_of(text)
    plan, vertices, edges = view.layout, graph.vertices(), graph.edges()
    boxes = [*map(plan.box, vertices), *(plan.weight(*ends) for ends in edges)]
    assert plan.size >= 12
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    assert all(AREA.holds(corner) for box in boxes for corner in box.corners)
    for ends in edges:
        assert not hits(plan.way(*ends), [plan.box(v) for v in vertices if v not in ends])
    points = {vertex: complex(*plan.box(vertex).centre) for vertex in vertices}
    assert crossings([(points[one], points[other]) for one, other in edges]) <= 5


def test_the_layout_is_the_same_on_every_run():
    script = (
        "from views.graph.board import *\nfrom demos import *\n"
        "trip = demo_for('graph', 'examples/graphs/directed.txt').opened.model\n"
        "print(list(GraphView(trip, Rect(0, 0, 655, 520)).board()))"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            env={**os.environ, "PYTHONHASHSEED": seed, "PYTHONPATH": "tests"},
        )
        for seed in "12"
    )
    assert first == second
    assert b"'H'" in first


def test_a_resize_does_not_lay_the_graph_out_again(monkeypatch):
    text = "A -- B\nB -- C\nC -- A\nC -- D"
    small = view_of(text)[1].layout
    monkeypatch.setattr("views.graph.layout.spread", None)
    large = view_of(text, area=Rect(0, 0, 786, 624))[1].layout
    assert large.size == pytest.approx(1.2 * small.size)


@pytest.mark.parametrize("rest", ["", "\nC -- D\nD -- E\nE"])
def test_places_have_x_going_right_and_y_going_up(rest):
    plan = view_of("A -- B\nB -- C\nA @ 0,0\nB @ 4,0\nC @ 4,3" + rest)[1].layout
    a, b, c = (plan.box(vertex).centre for vertex in "ABC")
    assert a[0] < b[0] == pytest.approx(c[0])
    assert c[1] < b[1] == pytest.approx(a[1])


def test_an_edge_goes_round_a_vertex_in_its_way_and_round_its_opposite():
    plan = view_of("A -> C\nA -> B : 2\nB -> A\nA @ 0,0\nB @ 1,0\nC @ 2,0")[1].layout
    assert not hits(plan.way("A", "C"), [plan.box("B")])
    assert not overlap(plan.weight("A", "B"), plan.weight("B", "A"))


@pytest.mark.parametrize("name", PICTURES)
@pytest.mark.parametrize("text", ["A", "A -- A : 2", "A -> B\nB -> A\nC", "W" * 200 + " -- B"])
@pytest.mark.parametrize("side", [1, 500])
def test_odd_graphs_can_be_drawn_in_any_area(name, text, side):
    _, view = view_of(text, name, Rect(0, 0, side, side))
    assert words_in(view, Frame({}, Step("ready")))


@pytest.mark.parametrize("name", PICTURES)
def test_each_kind_of_mark_shows_on_a_maze_and_an_unknown_one_is_ignored(name):
    view = BY_NAME[name].view(session_for("maze").timeline.model, AREA)
    a, b, ready = (1, 1), (2, 1), Step("ready")
    bare = all_shapes(view, Frame({}, ready))
    marks = [{b: role} for role in (Role.FRONTIER, Role.BRANCH, Role.DONE, Role.DEAD_END)]
    marks += [{parent(b): (a, b)}, {edge(a, b): Role.BAD}, {route(): (a, b)}]
    marks += [{route("best"): (a, b)}, *[{label(b): 7}] * (name != "matrix")]
    assert all(all_shapes(view, Frame(mark, ready)) != bare for mark in marks)
    for role in (Role.FOCUS, Role.GOOD, Role.BAD):
        assert all_shapes(view, Frame({}, ready, {b: role})) != bare
    assert all_shapes(view, Frame({("side", a, b): Role.BAD, (99, 99): Role.DONE}, ready)) == bare


@pytest.mark.parametrize("name", PICTURES[1:])
def test_a_long_list_or_matrix_follows_the_step_and_lights_its_edge(name, tmp_path):
    path = tmp_path / "room.txt"
    path.write_text("B" + "." * 29 + "\n" + ("." * 30 + "\n") * 8 + "." * 29 + "E")
    session = session_for("graph", path)
    line = session.timeline
    view = BY_NAME[name].view(line.model, AREA)
    for goal in range(2, 560, 23):
        seek(session, goal)
        words = words_in(view, line.frame)
        assert min(text.size for text in words) >= 13
        assert "({},{})".format(*line.frame.at) in [text.words for text in words]
        if line.step.key == "add":
            shapes = all_shapes(view, line.frame)
            lit = [s.points[0] for s in shapes if isinstance(s, Polygon) and s.fill == GLOW]
            assert line.step.facts["other"] in [view.item_at(point, "inspect") for point in lit]


def test_the_matrix_on_screen_is_the_graphs():
    graph, view = view_of("A -> B : 7\nB -> C : 0\nC -> A : 2", "matrix")
    entries = [text for text in words_in(view, Frame({}, Step("ready"))) if text.words not in graph]
    in_order = [text.words for text in sorted(entries, key=lambda text: text.at[::-1])]
    assert in_order == [entry for row in graph.to_matrix("·") for entry in row]
