import pytest

from models.errors import PuzzleError
from models.graph.graph import Graph
from models.graph.mazes import graph_of, maze_of
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.values.plain import PlainPuzzle

BLOCKS = Maze(3, 2, bytes([1, 0, 1, 1, 5, 1]), (1, 1), (1, 3))
THIN = maze_of(Graph.from_lists({(1, 1): {(2, 1): 1}, (2, 2): {(2, 1): 1, (1, 2): 1}}))


def trip(lists, start, end):
    return Trip(Graph.from_lists(lists), start, end)


ROADS = trip({"A": {"B": 7, "C": 2}}, "A", "C")


def test_a_call_gets_the_values_that_it_names_and_no_others():
    assert PlainPuzzle(ROADS, "f(graph, start, 'end', n=1).matrix").values() == {
        "graph": {"A": ["B", "C"], "B": ["A"], "C": ["A"]},
        "start": "A",
    }
    assert PlainPuzzle(ROADS, " f(weights, n)").values() == {
        "weights": {"A": {"B": 7, "C": 2}, "B": {"A": 7}, "C": {"A": 2}},
        "n": 3,
    }
    assert PlainPuzzle(6, "queens(n)").values() == {"n": 6}


def test_with_a_matrix_vertices_are_their_rows():
    plain = PlainPuzzle(ROADS, "f(matrix, start, end)")
    assert plain.values() == {"matrix": [[0, 7, 2], [7, 0, 0], [2, 0, 0]], "start": 0, "end": 2}
    values = (1, 3, "B", True, [], {})
    assert [plain.ours(value) for value in values] == ["B", None, None, None, None, None]


def test_vertices_named_by_numbers_are_numbers_and_keep_their_rows():
    numbered = trip({"2": {"0": 1}, "1": {"2": 4}}, "2", "1")
    assert PlainPuzzle(numbered, "f(graph)").values() == {"graph": {2: [0, 1], 1: [2], 0: [2]}}
    assert PlainPuzzle(numbered, "f(matrix)").values() == {
        "matrix": [[0, 0, 1], [0, 0, 4], [1, 4, 0]]
    }
    assert PlainPuzzle(trip({"01": {"1": 1}}, "01", "1"), "f(start)").values() == {"start": "01"}


@pytest.mark.parametrize("model", [BLOCKS, Trip(graph_of(BLOCKS), (1, 1), (1, 3), BLOCKS)])
def test_cells_count_from_zero(model):
    plain = PlainPuzzle(model, "f(grid, weights, start, end)")
    values = plain.values()
    assert values["grid"] == [[0, 1, 0], [0, 0, 0]]
    assert (values["start"], values["end"]) == ((0, 0), (0, 2))
    assert values["weights"][1, 0] == {(0, 0): 1, (1, 1): 5}
    assert [plain.ours(cell) for cell in ([1, 2], (0, 1), (-1, 0))] == [(2, 3), None, None]


def test_thin_walls_take_squares_of_their_own_in_a_grid():
    plain = PlainPuzzle(THIN, "f(grid, start)")
    rows = ["".join(map(str, row)) for row in plain.values()["grid"]]
    assert rows == ["11111", "10101", "10101", "10001", "11111"]
    squares = [(row, column) for row in range(5) for column in range(5)]
    assert [plain.ours(s) for s in squares if plain.ours(s)] == [(1, 1), (1, 2), (2, 1), (2, 2)]


@pytest.mark.parametrize(
    ("model", "call", "key"),
    [
        (ROADS, "f(graph", "mark.bad-call"),
        (ROADS, "x = f(graph)", "mark.bad-call"),
        (ROADS, "f(grid)", "mark.no-such-value"),
        (8, "f(graph)", "mark.no-such-value"),
        (BLOCKS, "f(grid, matrix)", "error.clash"),
        (trip({"A": {"B": 0}}, "A", "B"), "f(matrix)", "mark.zero-in-matrix"),
        (Maze(40, 40, bytes([1] * 1600), (1, 1), (1, 2)), "f(matrix)", "mark.matrix-too-big"),
    ],
)
def test_what_cannot_be_given_is_refused(model, call, key):
    with pytest.raises(PuzzleError) as caught:
        PlainPuzzle(model, call).values()
    assert caught.value.cause.key == key
