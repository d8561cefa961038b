import doctest
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import models.graph.graph
from models.cells import all_cells
from models.graph.graph import Graph, GraphError
from models.graph.mazes import graph_of, maze_of
from models.maze.files import load_maze, read_maze

CLASSIC = Path("mazes/classic.txt")


def graph_with(*edges, directed=False):
    graph = Graph(directed=directed)
    for ends in edges:
        graph.add_edge(*ends)
    return graph


def test_the_example_in_the_docstring_is_true():
    assert doctest.testmod(models.graph.graph) == (0, 4)


def test_adding_a_vertex_or_an_edge_again_doubles_and_loses_nothing():
    graph = graph_with("AB", "AC", "BA")
    graph.add_vertex("A")
    assert graph.vertices() == ["A", "B", "C"]
    assert graph.edges() == [("A", "B"), ("A", "C")]
    assert (graph.neighbours("A"), graph.degree("A"), graph.degree("B")) == (["B", "C"], 2, 1)


def test_a_directed_edge_goes_one_way():
    graph = graph_with(("A", "B", 7), directed=True)
    assert [graph.has_edge(*ends) for ends in ("AB", "BA", "ZA")] == [True, False, False]
    assert str(graph) == "A: B(7)\nB:"


def test_degrees_add_up_to_twice_the_edges_even_with_a_loop():
    graph = graph_with("AA", "AB")
    assert [graph.degree(vertex) for vertex in "AB"] == [3, 1]


@pytest.mark.parametrize("weight", [-float("inf"), float("nan"), float("inf")])
def test_a_weight_that_would_break_a_search_is_refused(weight):
    with pytest.raises(GraphError):
        graph_with(("A", "B", weight))


@given(st.lists(st.tuples(*[st.integers(0, 4)] * 3)), st.booleans())
def test_a_matrix_gives_the_graph_back(edges, directed):
    graph = graph_with(*edges, directed=directed)
    matrix = graph.to_matrix(no_edge=None)
    again = Graph.from_matrix(matrix, graph.vertices(), directed=directed, no_edge=None)
    assert again == graph
    assert len(again.edges()) == len(graph.edges())


def test_a_matrix_has_a_row_for_where_each_edge_starts():
    assert graph_with("AB", ("B", "C", 4), directed=True).to_matrix()[:2] == [[0, 1, 0], [0, 0, 4]]
    assert Graph.from_matrix([[0, 1], [0, 0]]) == graph_with((0, 1), directed=True)


def test_a_matrix_that_would_mislead_is_refused():
    with pytest.raises(GraphError, match="weight means no edge"):
        graph_with(("A", "B", 0)).to_matrix()
    with pytest.raises(GraphError, match="not square"):
        Graph.from_matrix([[0, 1], [1]])


def test_the_classic_maze_has_its_passages_as_edges():
    maze = load_maze(CLASSIC).maze
    graph = graph_of(maze)
    assert graph.neighbours((3, 4)) == maze.neighbours((3, 4)) == [(2, 4), (3, 5)]
    assert maze.passage((2, 2), (2, 3))
    for pair in [((1, 2), (2, 2)), ((2, 2), (3, 3)), ((2, 2), (2, 2)), ((2, 3), (2, 5))]:
        assert not maze.passage(*pair)
    cells = all_cells(8, 4)
    assert all(graph.has_edge(a, b) == maze.passage(a, b) for a in cells for b in cells)


@pytest.mark.parametrize("text", [CLASSIC.read_text("utf-8"), "B.~.\n.#~.\n...E"])
def test_a_maze_comes_back_from_its_graph(text):
    maze = read_maze(text).maze
    assert maze_of(graph_of(maze), maze.start, maze.end) == maze


@pytest.mark.parametrize(
    ("graph", "cause"),
    [
        (Graph(), "empty"),
        (graph_with("AB"), "not a cell"),
        (graph_with(((0, 0), (0, 1))), "not a cell"),
        (graph_with(((1, 1), (2, 2))), "not a passage"),
        (graph_with(((1, 1), (1, 2)), directed=True), "not a passage"),
    ],
)
def test_a_graph_that_fits_no_grid_is_no_maze(graph, cause):
    with pytest.raises(GraphError, match=cause):
        maze_of(graph)
