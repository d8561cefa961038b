from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from models.graph import editing
from models.graph.graph import Graph, GraphError
from models.graph.trip import Trip


def lists_of(page):
    graph = page.graph
    return [(v, [(o, graph.cost(v, o)) for o in graph.neighbours(v)]) for v in graph.vertices()]


@pytest.fixture
def page():
    """Give a triangle whose lists are in an order that no series of edges gives."""
    lists = {"A": {"B": 1, "C": 2}, "B": {"C": 3, "A": 1}, "C": {"A": 2, "B": 3}}
    trip = Trip(Graph.from_lists(lists), "A", "C", estimates={"A": 2, "B": 1, "C": 0})
    return editing.pinned(trip, {"A": (0, 0), "B": (1, 0), "C": (0, 1)})


@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize("seed", range(10))
def test_edits_do_what_they_do_to_plain_lists_and_leave_the_old_page_alone(seed, directed):
    chance, page, lists = Random(seed), editing.empty_page(directed=directed), {}
    for turn in range(60):
        before, kept = page, deepcopy(page)
        a, b = chance.choices([*lists] or [None], k=2)
        ways = [(a, b)] if directed else [(a, b), (b, a)]
        kind = chance.choice("vveeeerx") if lists else "v"
        if kind == "v":
            name = editing.free_name(page.graph)
            page, lists[name] = editing.put_vertex(page, name, (turn, 0)), {}
        elif kind == "r":
            page, new = editing.rename_vertex(page, a, f"n{turn}"), {a: f"n{turn}"}
            lists = {new.get(v, v): {new.get(o, o): lists[v][o] for o in lists[v]} for v in lists}
        elif kind == "x":
            page = editing.remove_vertex(page, a)
            lists = {v: {o: w for o, w in lists[v].items() if o != a} for v in lists if v != a}
        elif b in lists[a] and turn % 2:
            page = editing.remove_edge(page, a, b)
            for one, other in ways:
                lists[one].pop(other, None)
        else:
            page = page if b in lists[a] else editing.add_edge(page, a, b)
            page = editing.set_weight(page, a, b, turn)
            for one, other in ways:
                lists[one][other] = turn
        assert lists_of(page) == [(v, list(others.items())) for v, others in lists.items()]
        assert len(page.graph.edges()) == len(Graph.from_lists(lists, directed=directed).edges())
        assert list(page.graph.places) == list(lists)
        assert page.start in (lists or [None])
        assert before == kept


def test_a_new_name_keeps_the_order_the_ends_the_estimate_and_the_place(page):
    page = editing.rename_vertex(editing.rename_vertex(page, "A", "S"), "C", "G")
    assert str(page.graph) == "S: B(1) G(2)\nB: G(3) S(1)\nG: S(2) B(3)"
    assert (page.start, page.end, page.estimates) == ("S", "G", {"S": 2, "B": 1, "G": 0})
    assert page.graph.places == {"S": (0, 0), "B": (1, 0), "G": (0, 1)}


def test_a_sorted_graph_can_go_back_to_the_order_in_which_it_was_drawn(page):
    page = editing.rename_vertex(page, "A", "Z")
    by_name = editing.in_order(page, "alphabetical")
    assert str(by_name.graph) == "B: C(3) Z(1)\nC: B(3) Z(2)\nZ: B(1) C(2)"
    assert lists_of(editing.in_order(by_name, "file")) == lists_of(page)


def test_a_removed_vertex_is_no_longer_an_end_and_has_no_estimate(page):
    page = editing.remove_vertex(editing.remove_vertex(replace(page, start_chosen=True), "A"), "C")
    assert (page.start, page.start_chosen, page.end, page.estimates) == ("B", False, None, {"B": 1})


@pytest.mark.parametrize(
    ("change", "facts", "cause"),
    [
        (editing.rename_vertex, ("A", "B"), "name taken"),
        (editing.put_vertex, ("A", (1, 0)), "place taken"),
        (editing.add_edge, ("B", "A"), "already joined"),
        (editing.set_weight, ("A", "B", float("nan")), "bad weight"),
    ],
)
def test_a_change_that_would_lose_something_is_refused(page, change, facts, cause):
    with pytest.raises(GraphError, match=cause):
        change(page, *facts)


@pytest.mark.parametrize(
    ("names", "free"), [("", "A"), ("ABD", "C"), ("013", "4"), ("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "AA")]
)
def test_a_new_vertex_is_named_like_the_others(names, free):
    assert editing.free_name(Graph.from_lists({name: {} for name in names})) == free
