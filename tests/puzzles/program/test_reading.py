"""Which variable is the board, and how the others are drawn on it."""

from pathlib import Path

import pytest
from lessons import seek
from programs import GRID, LINKED, MATRIX, SQUARES, TOWNS, drawn, go_to, watch

from player.playback import END

QUEENS = Path("examples/programs/queens.py")
SQUARE_MAZE = """
m = [[0, 1, 0], [0, 0, 1], [1, 0, 0]]
i = j = 1
free = [(a, b) for a, b in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)] if m[a][b] == 0]
"""
FROM_TUPLES = """
def solve(q):
    for r in range(8):
        if all(r != x and abs(r - x) != len(q) - i for i, x in enumerate(q)):
            if len(q) == 7 or solve(q + (r,)): return True
solve(())
"""


def found(session):
    board = session.timeline.model.program.reading.found
    return board and (board.name, board.board.kind, *board.board.sizes.values())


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
        ("words = ['cat', 'dog', 'hen']", None),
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
    assert session.timeline.model.program.reading.found.board.wall == signs[0]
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
