"""The judges against brute force, and on the shapes that pupils give their answers."""

import math
from itertools import combinations, permutations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lang import Voice
from models.program.judges.answers import Answer, Search
from models.program.judges.tasks import TASKS, verdict_on
from models.values.answers import Other

ROADS = {"A": {"B": 1, "C": 7}, "B": {"A": 1, "C": 2}, "C": {"A": 7, "B": 2}, "D": {}}
NUMBERED = {0: {1: 1}, 1: {0: 1, 2: 1}, 2: {1: 1}, 3: {}}
CELLS = {(0, 0): {(0, 1): 1}, (0, 1): {(0, 0): 1}, (1, 2): {}}


def reason(task, question, value, printed=""):
    fault = verdict_on(task, question, Answer(value, printed))
    return fault and fault.facts.get("fault", fault).key.removeprefix("mark.")


def breadth_first(lists):
    order = [0]
    for vertex in order:
        order += [other for other in lists[vertex] if other not in order]
    return tuple(order)


def recursive(lists, vertex=0, order=()):
    order += (vertex,)
    for other in lists[vertex]:
        order = order if other in order else recursive(lists, other, order)
    return order


def marked_when_popped(lists):
    stack, order = [0], []
    while stack:
        if (vertex := stack.pop()) not in order:
            order.append(vertex)
            stack += lists[vertex]
    return tuple(order)


def marked_when_pushed(lists):
    stack, order = [0], []
    while stack:
        order.append(stack.pop())
        stack += [other for other in lists[order[-1]] if other not in order + stack]
    return tuple(order)


def small_graphs():
    """Every directed graph on 4 vertices with no edge into 0, and some on 5 with loops."""
    arcs = [(a, b) for a, b in permutations(range(4), 2) if b]
    for count in range(len(arcs) + 1):
        for chosen in combinations(arcs, count):
            yield [[b for a, b in chosen if a == vertex] for vertex in range(4)]
    chance = Random(1)
    for _ in range(40):
        yield [chance.sample(range(5), chance.randint(1, 3)) for _ in range(5)]


@pytest.mark.parametrize(
    ("task", "style", "searches"),
    [
        ("bfs-order", None, [breadth_first]),
        ("dfs-order", None, [recursive]),
        ("dfs-order", None, [marked_when_popped]),
        ("dfs-order", "mark-on-push", [recursive, marked_when_pushed]),
    ],
)
def test_an_order_is_right_just_if_some_order_of_neighbours_gives_it(task, style, searches):
    for lists in small_graphs():
        possible = {run(each) for each in product(*map(permutations, lists)) for run in searches}
        question = Search({v: dict.fromkeys(others, 1) for v, others in enumerate(lists)}, 0)
        size = len(lists)
        orders = [(0, *rest) for n in range(size) for rest in permutations(range(1, size), n)]
        accepted = {o for o in orders if not verdict_on(task, question, Answer(list(o)), style)}
        assert accepted == possible, lists


def test_distances_are_those_of_floyd_and_warshall():
    chance = Random(2)
    for _ in range(100):
        weights = {
            v: {o: chance.randint(0, 9) for o in chance.sample(range(6), 2)} for v in range(6)
        }
        table = [[0 if a == b else weights[a].get(b, math.inf) for b in range(6)] for a in range(6)]
        for k, a, b in product(range(6), repeat=3):
            table[a][b] = min(table[a][b], table[a][k] + table[k][b])
        assert reason("distances", Search(weights, 0), table[0]) is None
        spoilt = chance.randrange(6)
        table[0][spoilt] = 5 if table[0][spoilt] == math.inf else table[0][spoilt] + 1
        assert reason("distances", Search(weights, 0), table[0])


@pytest.mark.parametrize(
    ("task", "end", "value", "expected"),
    [
        ("path", "C", ["A", "B", "A", "C"], None),
        ("path", "A", ["A"], None),
        ("path", "A", [], "missed-path"),
        ("path", "C", True, "not-a-path"),
        ("path", "C", ["C", "A"], "reversed"),
        ("path", "C", ["B", "C"], "wrong-start"),
        ("path", "C", ["A", "B"], "wrong-end"),
        ("path", "C", ["A", "D", "C"], "no-edge"),
        ("path", "C", [None, "A", "C"], "not-a-node"),
        ("path", "C", ["A", {}, "C"], "not-a-node"),
        ("path", "C", ["A", "Z", "C"], "not-a-vertex"),
        ("path", "C", [True, ["A", "C"]], None),
        ("path", "C", [False, ["A", "C"]], "missed-path"),
        *[("path", "D", none, None) for none in (None, False, [], [None, math.inf], [-1, []])],
        ("path", "D", [False, ["A", "B"]], None),
        ("path", "D", ["D"], "no-path"),
        ("path", "D", 0, "no-path"),
        *[("path", "D", none, None) for none in (-1, [math.inf, ["D"]], "No path from A to D")],
        ("path", "D", "A -> D", "no-path"),
        ("path", "C", "No path", "missed-path"),
        ("path", "C", "ABC", None),
        ("path", "C", "Done", "not-a-path"),
        ("cheapest", "C", ["A -> B -> C", 3], None),
        ("cheapest", "C", [math.inf, ["A", "B", "C"]], "wrong-cost"),
        ("cheapest", "C", ["A", "C"], "dearer"),
        ("cheapest", "C", [3, ["A", "B", "C"]], None),
        ("cheapest", "C", [["A", "B", "C"], 3.0], None),
        ("cheapest", "C", [["A", "B", "C"], 2], "wrong-cost"),
        ("cheapest", "A", [0, ["A"]], None),
        ("cheapest", "C", "A -> B -> C (cost 3)", None),
        ("cheapest", "C", "A -> B -> C, coût : 4", "wrong-cost"),
        ("cheapest", "C", "A cheapest path is A -> B -> C", None),
        ("cheapest", "C", "From A to C: A B C", None),
        ("cheapest", "C", "A to B to C", None),
        *[("path", "D", none, None) for none in (["No path", None], [-1, -1])],
        ("path", "C", [-1, -1], "missed-path"),
        ("path", "C", [["A", "C"], ["A", "B", "C"]], "not-a-path"),
        ("path", "C", [7, ["A", "C"], 3], "not-a-path"),
        ("path", "C", [{"C": 3}, {"C": "B"}], "not-a-path"),
    ],
)
def test_paths(task, end, value, expected):
    assert reason(task, Search(ROADS, "A", end), value) == expected


def test_a_path_of_two_numbers_or_cells_is_not_taken_for_a_path_and_its_cost():
    assert reason("shortest", Search(NUMBERED, 0, 1), [0, 1]) is None
    assert reason("shortest", Search(NUMBERED, 0, 1), [0, 1, 2, 1]) == "longer"
    assert reason("shortest", Search(CELLS, (0, 0), (0, 1)), [[0, 0], [0, 1]]) is None
    assert reason("shortest", Search(CELLS, (0, 0), (0, 1)), [1, [[0, 0], [0, 1]]]) is None


@pytest.mark.parametrize(
    ("value", "printed", "expected"),
    [
        (None, "A\nC\nB\n", None),
        (None, "ABC", None),
        (None, "Visite de A -> Visite de B -> Visite de C -> ", None),
        (None, "BFS from A:\n['A', 'B', 'C']\n", None),
        (Other("{'A', 'C', 'B'}"), "A B C", None),
        ("A-B-C", "", None),
        ({"A": None, "B": "A", "C": "A"}, "", None),
        ([["A", "B", "C"], {"B": "A"}], "", None),
        (["A", "B", "C"], "queue: C B\n", None),
        (["A", "B"], "A B C", "missed"),
        ({"D": False, "C": True, "B": True, "A": True}, "A B C", None),
        (None, "A visit to A\nA visit to B\nA visit to C", None),
        (None, "Take A, leaving []\nTake B, leaving ['C']\nTake C, leaving []", None),
        (None, "So far: A\nSo far: A B\nSo far: A B C", None),
        (None, "Node A\nNext to A: B C\nNode B\nNext to B: A C\nNode C\nNext to C: A B", None),
        (None, "At A then: []\nAt B then: ['C']\nAt C then: []", None),
        (None, "A B C\nThat is all from A", None),
        (None, "Order: ABC", None),
        (None, "BFS\nABC", None),
        (None, "Order: A A B C", "twice"),
        (None, "Visit A\nVisit B\nVisit C\nVisit D", "out-of-reach"),
        (None, "Pieces:\nA B C\nD", "out-of-reach"),
        (None, "A\nA\nB\nC\n", "twice"),
        (None, "Visit A\nVisit A\nVisit B\nVisit C\n", "twice"),
        (None, "A B C A", "twice"),
        (None, "A B C D", "out-of-reach"),
        (None, "B C", "not-first"),
        (Other("{'A', 'C', 'B'}"), "", "no-order"),
        (None, "", "no-order"),
    ],
)
def test_an_order_may_be_returned_or_printed(value, printed, expected):
    assert reason("bfs-order", Search(ROADS, "A"), value, printed) == expected


def test_printed_cells_and_long_names_are_read_whole():
    assert reason("bfs-order", Search(CELLS, (0, 0)), None, "(0, 0) [0,1]") is None
    towns = {"Le Mans": {"Le": 1}, "Le": {"Lens": 1}, "Lens": {}}
    assert reason("dfs-order", Search(towns, "Le Mans"), None, "Le Mans, Le, Lens") is None


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        *[({"A": 0, "B": 1, "C": 3.0, "D": far}, None) for far in (math.inf, None, -1, 9999)],
        ({"A": 0, "B": 1, "C": 3}, None),
        ([{"A": 0, "B": 1, "C": 3}, {"B": "A"}], None),
        ([{"B": "A"}, {"A": 0, "B": 1, "C": 3}], None),
        ({"A": [0, None], "B": [1, "A"], "C": [3, "B"]}, None),
        ({"B": 1, "C": 3}, "no-distance"),
        ({"A": 0, "B": 1, "C": 7}, "wrong-distance"),
        ({"A": 0, "B": True, "C": 3}, "wrong-distance"),
        ({"A": 0, "B": 1, "C": math.nan}, "wrong-distance"),
        ({"A": 0, "B": 1, "C": 3, "D": 0}, "false-distance"),
        (3, "not-distances"),
    ],
)
def test_distances(value, expected):
    assert reason("distances", Search(ROADS, "A"), value) == expected


def test_distances_may_fill_a_grid():
    assert reason("distances", Search(CELLS, (0, 0)), [[0, 1, 0], [0, 0, -1]]) is None
    assert reason("distances", Search(CELLS, (0, 0)), [[0, 1, 0], [0, 0, 4]]) == "false-distance"


@pytest.mark.parametrize(("n", "count"), [(1, 1), (2, 0), (3, 0), (4, 2), (5, 10)])
def test_just_the_known_number_of_boards_is_right_in_each_form(n, count):
    boards = [list(rows) for rows in product(range(n), repeat=n)]
    for form in (
        lambda rows: rows,
        lambda rows: [rows],
        lambda rows: [row + 1 for row in rows],
        lambda rows: [["." * row + "Q" + "." * (n - row - 1) for row in rows]],
        lambda rows: [[[int(row == other) for other in range(n)] for row in rows]] * 2,
        lambda rows: [[row, column] for column, row in enumerate(rows)],
        lambda rows: [[int(rows[column] == row) for column in range(n)] for row in range(n)],
    ):
        assert sum(not reason("queens", n, form(rows)) for rows in boards) == count
    assert reason("queens", n, None) == ("missed-board" if count else None)


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        ("Found:\n[1, 3, 0, 2]\n[2, 0, 3, 1]\n", None),
        (". Q . .\n. . . Q\nQ . . .\n. . Q .\n", None),
        ("Solution: [1, 3, 0, 2]\nSolution 2 [2, 0, 3, 1]\nNumber of solutions: 2", None),
        ("Board for 4 queens\n----\n.Q..\n...Q\nQ...\n..Q.\n----", None),
        (".Q..\n....\nQ..Q\n..Q.", "missed-board"),
        ("[1, 3, 0, 2]\n[0, 1, 2, 3]\n", "missed-board"),
    ],
)
def test_queens_may_be_printed(printed, expected):
    assert reason("queens", 4, None, printed) == expected


@pytest.mark.parametrize(
    ("n", "printed", "expected"),
    [
        (2, "[1, 0]", "printed-board"),
        (2, "Q .\n. Q", "printed-board"),
        (3, "[2, 0, 0]", "printed-board"),
        (3, "[0, 0, 0]\nNo solution", None),
        (3, "[0, 0, 0]\n[0, 2, 0]\n[1, 0, 0]\n[2, 0, 0]", None),  # It only shows its tries.
        (2, "Rien", None),
    ],
)
def test_a_board_is_not_to_be_printed_where_there_is_none(n, printed, expected):
    assert reason("queens", n, None, printed) == expected


VALUES = st.recursive(
    st.sampled_from(
        [None, True, False, 0, 1, -1, 10**300, math.inf, math.nan, "A", "", Other("{}")]
    ),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["A", 0, (0, 0)]), inner)
    ),
    max_leaves=8,
)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(VALUES)
def test_any_answer_at_all_is_right_or_gets_a_sentence(value):
    searches = Search(ROADS, "A", "A"), Search(NUMBERED, 0, 1), Search(CELLS, (0, 0), (0, 1))
    for task in TASKS:
        for question in (1, 4) if task == "queens" else searches:
            fault = verdict_on(task, question, Answer(value))
            assert fault is None or Voice("fr").show(fault).endswith(".")
