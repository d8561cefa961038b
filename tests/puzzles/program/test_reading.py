"""Which variable is the board, and how the others are drawn on it."""

from pathlib import Path

import pytest
from demos import seek
from programs import GRID, LINKED, MATRIX, SQUARES, TOWNS, drawn, go_to, watch

from models.program.scene import SCENE
from player.playback import END
from tracer.recording import lines_of

QUEENS = Path("examples/programs/queens.py")
SQUARE_MAZE = """
m = [[0, 1, 0], [0, 0, 1], [1, 0, 0]]
i = j = 1
free = [(a, b) for a, b in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)] if m[a][b] == 0]
"""
MOVES = "moves = [(0, 1, 5), (1, 0, 5), (0, -1, 9), (-1, 0, 9)]\nfor a, b, cost in moves: pass"
FROM_TUPLES = """
def solve(q):
    for r in range(8):
        if all(r != x and abs(r - x) != len(q) - i for i, x in enumerate(q)):
            if len(q) == 7 or solve(q + (r,)): return True
solve(())
"""
BY_CLASS = """
class Town:
    def __init__(self, number):
        self.number, self.colour, self.roads = number, "white", {}
class Land:
    towns = {}
    def join(self, a, b):
        for end in a, b:
            self.towns.setdefault(end, Town(end))
        self.towns[a].roads[self.towns[b]] = 4
land = Land()
for a in range(3): land.join(a, a + 1)
"""
BY_EDGE_OBJECTS = """
class Stop:
    def __init__(self, name): self.name = name
class Leg:
    def __init__(self, to, minutes): self.to, self.minutes = to, minutes
a, b, c = Stop("a"), Stop("b"), Stop("c")
legs = {a: [Leg(b, 5), Leg(c, 9)], b: [Leg(c, 2)], c: []}
"""
FROM_ONE = """
def free(k, r):
    return all(q[j] != r and r != q[j] + (k - j) and r != q[j] - (k - j) for j in range(1, k))
def put(k):
    for r in range(1, 5):
        if free(k, r):
            q[k] = r
            if k == 4 or put(k + 1): return True
put(1)
"""
NETWORKX = """
class Graph:
    _adj = {}
    def adjacency(self): return iter(self._adj.items())
    def add_edge(self, a, b, **data):
        self._adj.setdefault(a, {})[b] = self._adj.setdefault(b, {})[a] = data
"""
CABLES = """
cables = []
for cable in [[0, 1, 4], [1, 2, 1], [0, 2, 2], [2, 3, 7]]:
    cables.append(cable)
cables.sort(key=lambda cable: cable[2])
group, kept = list(range(4)), []
for u, v, w in cables:
    if group[u] != group[v]:
        group = [group[u] if g == group[v] else g for g in group]
        kept.append((u, v))
"""


def found(session):
    board = session.timeline.model.program.analysis.board
    return board and (board.name, board.kind, *board.sizes.values())


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (TOWNS, ("G", "graph", 4, 3)),
        *[(f"NO = {no}\n{MATRIX}", ("r.m", "graph", 4, 4)) for no in (0, -1, None, "float('inf')")],
        ("W, F = 1, 0" + GRID, ("m", "maze", 4, 4)),
        (SQUARES, ("e", "queens", 5)),
        ("g = [[1, 2], [0], [0]]\nfor v in g[0]: pass", ("g", "graph", 3, 2)),
        ("g = {'A': {'B': -2}, 'B': {}}", ("g", "graph", 2, 1)),
        ("g = {1: [2], 2: [3], 3: []}\ng[1].pop()\ng[2].pop()", ("g", "graph", 3, 2)),
        ("a = {1: [2], 2: []}\nb = {1: [2, 3], 2: [], 3: []}\nb[1]", ("b", "graph", 3, 2)),
        ("marks = {'Ann': [12, 15], 'Bob': [8]}\nmoves = [(0, 1), (1, 0), (0, -1)]", None),
        ("t = [3, 1, 0, 2]\nfor i in range(3): t[i], t[i + 1] = t[i + 1], t[i]", None),
        ("t = [3, 1, 0, 2]\nfor a in range(3): b = a + 1; t[(a + b) // 2] = b - a", None),
        (SQUARE_MAZE, ("m", "maze", 3, 3)),
        (FROM_TUPLES, ("q", "queens", 8)),
        *[(f"NO = {no}\n{MATRIX}", ("r.m", "graph", 4, 4)) for no in (99, 999, 9999, 2**63 - 1)],
        ("km = [[0, 700, 1200], [700, 0, 650], [1200, 650, 0]]", ("km", "graph", 3, 3)),
        ("km = [[0, 5, 0], [5, 0, 9999], [0, 9999, 0]]", ("km", "graph", 3, 2)),
        (CABLES, ("cables", "graph", 4, 4)),
        ("e = [(1, 2), (2, 3), (1, 3), (3, 4)]", ("e", "graph", 4, 4)),
        ("e = [(7, 'A', 'B'), (2, 'B', 'C')]", ("e", "graph", 3, 2)),
        ("g = [[1, 3], [0, 2], [1, 3], [2, 0]]\nfor a, b in g: pass", ("g", "graph", 4, 4)),
        ("bag = [(12, 4), (2, 1), (7, 30)]\nfor kg, euros in bag: pass", None),
        (BY_CLASS, ("land.towns", "graph", 4, 3)),
        (BY_EDGE_OBJECTS, ("legs", "graph", 3, 3)),
        ("words = ['cat', 'dog', 'hen']", None),
        ("e = [(0, 1), (1, 2), (0, 1), (2, 3)]", ("e", "graph", 4, 3)),
        (SQUARE_MAZE.replace("[0, 0, 1]", "[0, 0, 1, '']"), ("m", "maze", 3, 3)),
        ("m = ['#####', '# . # ', '#####']", ("m", "maze", 5, 3)),
        (MOVES + SQUARE_MAZE, ("m", "maze", 3, 3)),
    ],
)
def test_the_board_is_found_by_its_shape(tmp_path, source, expected):
    assert found(watch(tmp_path, source)) == expected


@pytest.mark.parametrize("n", [4, 6])
def test_a_forgotten_undo_does_not_shrink_the_chessboard(tmp_path, n):
    source = QUEENS.read_text("utf-8").replace("rows.pop()", "pass").replace("(6,", f"({n},")
    assert found(watch(tmp_path, source)) == ("rows", "queens", n)


def test_vertices_may_be_objects_that_hold_their_neighbours(tmp_path):
    source = """
class Sommet:
    def __init__(self, nom):
        self.nom, self.voisins = nom, []
tous = [Sommet(nom) for nom in "ABC"]
tous[0].voisins += tous[1:]
pile = [tous[0]]
while pile:
    s = pile.pop()
    pile += s.voisins
"""
    session = watch(tmp_path, source)
    assert found(session) == ("tous", "graph", 3, 2)
    go_to(session, "pile gains B, C.")
    assert drawn(session) == {"s": ("tag", {"A": None}), "pile": ("tint", {"B": None, "C": None})}


@pytest.mark.parametrize("empty", ["{}", "[0] * 5", "[0] * 20"])
def test_queens_may_be_counted_from_1(tmp_path, empty):
    session = watch(tmp_path, f"q = {empty}" + FROM_ONE)
    assert found(session) == ("q", "queens", 4)
    seek(session)
    scene, heap = session.timeline.marks[SCENE], session.timeline.marks
    value = scene.board_value(heap)
    assert scene.analysis.board.queens(value) == [(1, 0), (3, 1), (0, 2), (2, 3)]


def test_a_list_of_edges_is_drawn_as_those_edges(tmp_path):
    session = watch(tmp_path, CABLES)
    seek(session)
    analysis = session.timeline.model.program.analysis
    [look] = analysis.looks["", "kept"]
    assert look.sign == "edges"
    assert look.entries([(1, 2), (2, 3)], analysis.board) == [(1, 2), (2, 3)]
    assert not any(graph.directed for graph in analysis.board.graphs.values())


def test_an_object_that_holds_a_cell_is_drawn_on_it(tmp_path):
    source = """
class Node:
    def __init__(self, parent, cell): self.parent, self.cell, self.move = parent, cell, "down"
m, todo = [[0, 1, 1], [0, 1, 0], [0, 0, 0]], []
todo.append(Node(None, (0, 0)))
for _ in range(2):
    node = todo.pop()
    todo.append(Node(node, (node.cell[0] + 1, 0)))
    m[node.cell[0]][node.cell[1]]
"""
    session = watch(tmp_path, source)
    go_to(session, "todo gains (2, 0).")
    assert drawn(session) == {"node": ("tag", {(1, 0): None}), "todo": ("tint", {(2, 0): None})}


def test_a_table_may_be_filled_by_append(tmp_path):
    source = "g = [[1, 2], [0], [0]]\nd = []\nfor _ in g:\n    d.append(99)\nd[0] = 0\nd[2] = 1"
    assert drawn(watch(tmp_path, source), END)["d"] == ("labels", {0: 0, 2: 1})


def test_a_start_and_a_goal_are_not_in_walls(tmp_path):
    source = "m = [[1, 0, 0], [1, 1, 0], [0, 1, 1]]\na, b = (0, 0), (2, 2)\nm[a[0]][a[1]]"
    assert watch(tmp_path, source).timeline.model.program.analysis.board.wall == 0


def test_the_vertices_seen_are_no_line_though_they_happen_to_make_a_walk(tmp_path):
    source = (
        "g = {1: [2], 2: [3], 3: []}\nseen = []\nfor v in g:\n if v not in seen: seen.append(v)"
    )
    assert drawn(watch(tmp_path, source), END)["seen"][0] == "tint"


def test_the_board_is_found_however_slow_python_is_to_start(tmp_path, monkeypatch):
    now = [0]

    def slowly(job):
        for now[0] in (0, 100):
            yield None
        yield from lines_of(job)

    monkeypatch.setattr("tracer.recording.lines_of", slowly)
    monkeypatch.setattr("puzzles.program.playing.perf_counter", lambda: now[0])
    assert found(watch(tmp_path, TOWNS)) == ("G", "graph", 4, 3)


def test_what_each_vertex_holds_is_drawn_by_its_shape(tmp_path):
    source = """
class Town:
    def __init__(self, name, roads):
        self.name, self.roads, self.seen, self.km, self.before = name, roads, False, 999, None
towns = {n: Town(n, list(roads)) for n, roads in zip("ABCD", ["B", "AC", "BD", "C"])}
for km, (a, b) in enumerate(["AB", "BC"]):
    towns[a].seen, towns[b].km, towns[b].before = True, km + 5, towns[a]
"""
    shown = drawn(watch(tmp_path, source), END)
    assert {name: look for name, look in shown.items() if name[0] == "."} == {
        ".seen": ("tint", {"A": True, "B": True}),
        ".km": ("labels", {"B": 5, "C": 6}),
        ".before": ("arrows", {"B": "A", "C": "B"}),
    }


def test_a_list_keeps_its_look_when_only_the_function_that_it_is_handed_to_changes_it(tmp_path):
    source = """
def join(leader):
    for v in (1, 2):
        leader[v] = 0
def main(g):
    leader = [0, 1, 2]
    join(leader)
    print(leader)
main([[1, 2], [0, 2], [0, 1]])
"""
    session = watch(tmp_path, source)
    go_to(session, "Back in main(g).")
    assert drawn(session)["leader"] == ("arrows", {1: 0, 2: 0})


def test_a_table_of_cost_and_previous_is_both_labels_and_arrows(tmp_path):
    source = "g = {'A': ['B'], 'B': []}\nt = {'A': [0, None], 'B': [999, None]}\nt['B'] = [4, 'A']"
    session = watch(tmp_path, source)
    analysis, table = session.timeline.model.program.analysis, {"A": [0, None], "B": [4, "A"]}
    assert {look.sign: look.entries(table, analysis.board) for look in analysis.looks["", "t"]} == {
        "labels": [("A", 0), ("B", 4)],
        "arrows": [("B", "A")],
    }


def test_options_settle_a_doubt_and_a_wrong_name_is_told_the_right_ones(cli, tmp_path):
    source = "m = [[0, 1, 0], [1, 0, 1], [0, 1, 0]]"
    assert found(watch(tmp_path, source))[1] == "graph"
    assert found(watch(tmp_path, source, "--as", "maze")) == ("m", "maze", 3, 3)
    ran = cli("trace", tmp_path / "élève 1.py", "--board", "plan", "--json")
    assert (ran.status, ran.out) == (2, "")
    assert "no variable fits --board plan. Those that could be a board: m." in ran.err


@pytest.mark.parametrize("source", [TOWNS, LINKED], ids=["list", "links"])
def test_a_queue_in_a_class_is_a_tint_and_dicts_are_labels_or_arrows(tmp_path, source):
    session = watch(tmp_path, source)
    go_to(session, "f gains Albi.")
    assert drawn(session) == {
        "s": ("tag", {"Auch": None}),
        "v": ("tag", {"Albi": None}),
        "f": ("tint", {"Albi": None}),
        "d": ("labels", {"Pau": 0, "Dax": 1, "Auch": 1, "Albi": 2}),
        "pere": ("arrows", {"Dax": "Pau", "Auch": "Pau", "Albi": "Auch"}),
    }


def test_where_vertices_are_numbers_a_distance_is_not_taken_for_one(tmp_path):
    session = watch(tmp_path, "NO = 0" + MATRIX)
    go_to(session, "tas gains (4, 3).")
    assert drawn(session) == {
        "u": ("tag", {2: None}),
        "v": ("tag", {3: None}),
        "tas": ("tint", {2: None, 3: None}),
        "fini": ("tint", {0: True, 1: True, 2: True}),
        "dist": ("labels", {0: 0, 1: 1, 2: 2, 3: 4}),
        "pred": ("arrows", {1: 0, 2: 1, 3: 2}),
    }


@pytest.mark.parametrize("signs", [(1, 0), (0, 1), ("#", " ")])
def test_walls_are_where_it_does_not_walk_and_x_y_is_column_row(tmp_path, signs):
    session = watch(tmp_path, f"W, F = {signs}" + GRID)
    assert session.timeline.model.program.analysis.board.wall == signs[0]
    go_to(session, "m[2][1] becomes 7.")
    assert session.timeline.frame.at == (2, 1)
    assert drawn(session)["x, y"] == ("tag", {(2, 1): None})
    sign, cells = drawn(session, END)["trace"]
    assert (sign, [*cells]) == ("line", [(0, 0), (0, 1), (1, 1), (2, 1), (2, 2), (2, 3), (3, 3)])


def test_a_search_that_begins_late_is_still_drawn(tmp_path, monkeypatch):
    monkeypatch.setattr("puzzles.program.playing.AHEAD", 20)
    session = watch(tmp_path, "for i in range(100):\n    pass" + TOWNS)
    assert found(session) is None
    seek(session)
    assert drawn(session)["d"][1]["Albi"] == 2


@pytest.mark.parametrize("weight", ["", ", weight=3"])
def test_a_networkx_graph_is_followed_as_it_grows(tmp_path, weight):
    (tmp_path / "networkx").mkdir()
    (tmp_path / "networkx/__init__.py").write_text("")
    (tmp_path / "networkx/classes.py").write_text(NETWORKX)
    source = "from networkx.classes import Graph\ng = Graph()\n"
    source += f"for v in 1, 2, 3: g.add_edge(v, v + 1{weight})"
    session = watch(tmp_path, source)
    assert found(session) == ("g", "graph", 4, 3)
    (graph,) = session.timeline.model.program.analysis.board.graphs.values()
    assert graph.cost(2, 3) == (3 if weight else 1)


def test_objects_that_are_kept_by_vertex_are_drawn_by_attribute(tmp_path):
    source = """
class Note:
    def __init__(self): self.km, self.before = 99, None
g = {"A": ["B"], "B": ["C"], "C": []}
notes = {v: Note() for v in g}
notes["B"].km, notes["B"].before = 4, "A"
"""
    assert drawn(watch(tmp_path, source), END) == {
        ".km": ("labels", {"B": 4}),
        ".before": ("arrows", {"B": "A"}),
    }


def test_every_board_that_the_menu_offers_can_be_asked_for(tmp_path):
    source = "W, F, NO = 1, 0, 0" + MATRIX + GRID + CABLES
    offered = watch(tmp_path, source).demo.opened.choices["board"]
    assert {"r.m", "m", "cables"} <= set(offered)
    for name in offered[:6]:
        assert found(watch(tmp_path, source, "--board", name))[0] == name
