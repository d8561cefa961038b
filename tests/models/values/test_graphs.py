from math import inf

import pytest

from models.values.readings import graph_of_value


@pytest.mark.parametrize(
    ("value", "directed", "lists"),
    [
        ({"A": ["B"], "B": ["A"]}, False, "A: B\nB: A"),
        ({"A": {"C", "B"}}, True, "A: B C\nB:\nC:"),
        ({"A": {"B": 2}, "B": {"A": 3}}, True, "A: B(2)\nB: A(3)"),
        ({"A": {"B": {"weight": 2}}, "B": {"A": {"weight": 2}}}, False, "A: B(2)\nB: A(2)"),
        ({1: [(2, 4)], 2: [[1, 4]]}, False, "1: 2(4)\n2: 1(4)"),
        ({"A": [(4, "B")]}, True, "A: B(4)\nB:"),
        ({0: [(9, 1)], 1: [(9, 0)]}, False, "0: 1(9)\n1: 0(9)"),
        ({(0, 0): [(0, 1)], (0, 1): [(0, 0)]}, False, "(0,0): (0,1)\n(0,1): (0,0)"),
        ({(0, 0): [((0, 1), 5)]}, True, "(0,0): (0,1)(5)\n(0,1):"),
        ([[1, 2], [], [1]], True, "0: 1 2\n1:\n2: 1"),
        ([[(1, 7)], []], True, "0: 1(7)\n1:"),
        ([[0, 3, inf], [3, None, inf], [0, 0, 0]], False, "0: 1(3)\n1: 0(3)\n2:"),
        ([[0, 3, -1], [3, None, -1], [0, 0, 0]], False, "0: 1(3)\n1: 0(3)\n2:"),
        ([[0, 3, inf], [inf, 0, -1], [inf, inf, 0]], True, "0: 1(3)\n1: 2(-1)\n2:"),
        ([[False, True], [False, False]], True, "0: 1\n1:"),
    ],
)
def test_a_value_is_directed_exactly_when_it_is_not_symmetric(value, directed, lists):
    graph = graph_of_value(value)
    assert (graph.directed, str(graph)) == (directed, lists)


@pytest.mark.parametrize(
    "value",
    [
        *({}, [], [[]], "AB", 3, [1, 2], ["ab", "cd"], {"A": 1}, {"B": "A", "A": None}),
        {"A": {"B": float("nan")}},
        [[1, 1, 1], [0, 0, 1], [1, 0, 0]],
        [[0, 0, 1, 0], [1, 0, 0, 0]],
        [(5, 6), (6, 7), (7, 8)],
    ],
)
def test_other_values_are_no_graph(value):
    assert graph_of_value(value) is None
