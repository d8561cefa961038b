"""Topological sorting and Bellman-Ford, against brute force on seeded random graphs."""

import json
from fractions import Fraction
from itertools import pairwise, permutations
from random import Random

import pytest
from demos import seek, session_for

from models.graph.generate import generate
from models.graph.graph import Graph
from models.graph.trip import Trip
from models.steps import answer_of, label
from player.narration import headline
from puzzles.graph import PUZZLE

ROWS = {row.name: row for row in PUZZLE.algorithms}
NEGATIVE = "examples/graphs/negative.txt"


def random_graph(seed):
    chance, graph = Random(seed), Graph(directed=True)
    names = chance.sample("ABCDE", chance.randint(1, 5))
    for name in names:
        graph.add_vertex(name)
    for _ in range(chance.randint(0, 7)):
        one, other = chance.choice(names), chance.choice(names)
        if one != other or chance.random() < 0.1:
            graph.add_edge(one, other, chance.choice([0, 0.1, 2, 5, 100.1, -0.1, -1, -100]))
    return graph


def weight(graph, path):
    return sum(Fraction(str(graph.cost(*ends))) for ends in pairwise(path))


def simple_paths(graph):
    orders = (p for n in range(len(graph)) for p in permutations(graph.vertices(), n + 1))
    return [path for path in orders if all(graph.has_edge(*ends) for ends in pairwise(path))]


def answer(name, trip):
    result = ROWS[name].start(trip, 0).finish(60)
    return {"status": result.status.value, **result.fields}


def test_bellman_ford_gives_the_least_sums_or_a_negative_cycle():
    cycles_met = 0
    for graph in map(random_graph, range(300)):
        start, paths = graph.vertices()[0], simple_paths(graph)
        ways = [path for path in paths if path[0] == start]
        reached = {way[-1] for way in ways}
        closed = [p for p in paths if p[0] in reached and graph.has_edge(p[-1], p[0])]
        cycles = [path for path in closed if weight(graph, [*path, path[0]]) < 0]
        got = answer("bellman-ford", Trip(graph, start))
        if cycles:
            assert (got["status"], tuple(got["cycle"]) in cycles) == ("no-solution", True)
            cycles_met += 1
            continue
        least = {v: min(weight(graph, way) for way in ways if way[-1] == v) for v in reached}
        assert got["distances"] == {vertex: float(total) for vertex, total in least.items()}
        best = {
            (way[-1], way[1]) for way in ways if way[1:] and weight(graph, way) == least[way[-1]]
        }
        assert len(got["next_hop"]) == len(reached) - 1
        assert set(got["next_hop"].items()) <= best
    assert cycles_met > 20


def test_a_round_passes_on_only_what_the_last_one_found():
    graph = Graph.from_lists({"A": {"B": 1, "C": 5}, "B": {"C": 1}, "C": {"D": 1}}, directed=True)
    marks, before_each_round = {}, []
    for step in ROWS["bellman-ford"].run(Trip(graph, "A"), None):
        marks |= step.marks
        if step.key == "round":
            before_each_round.append(marks.get(label("D")))
    assert before_each_round == [None, None, 6, 3]


@pytest.mark.parametrize("ties", ["first", "alphabetical"])
def test_a_topological_order_is_found_just_when_there_is_one(ties):
    for graph in map(random_graph, range(200)):
        orders = [
            list(order)
            for order in permutations(graph.vertices())
            if all(order.index(one) < order.index(other) for one, other in graph.edges())
        ]
        got = answer("topological", Trip(graph, None, ties=ties))
        assert got["status"] == ("solved" if orders else "no-solution")
        if orders:
            assert got["order"] in (orders if ties == "first" else [min(orders)])
        else:
            assert all(graph.has_edge(*ends) for ends in pairwise(got["cycle"] + got["cycle"][:1]))


def test_new_graphs_suit_the_two_algorithms():
    for seed in range(30):
        names = list("ABCDEFGHIJ"[: 3 + seed % 8])
        acyclic, negative = (
            answer_of(generate(names, kind, "A", Random(seed))) for kind in ("acyclic", "negative")
        )
        assert sorted(answer("topological", Trip(acyclic, None))["order"]) == names
        assert negative.negative_edge()
        assert sorted(answer("bellman-ford", Trip(negative, "A"))["distances"]) == names


@pytest.mark.parametrize("name", ["dijkstra", "astar", "greedy"])
def test_a_best_first_search_refuses_a_negative_weight_by_name(cli, name):
    ran = cli("graph", NEGATIVE, "--algo", name, "--to", "F", "--json")
    assert (ran.status, ran.out, "from C to B weighs -4" in ran.err) == (2, "", True)


def test_a_race_against_bellman_ford_shows_where_dijkstra_went_wrong(cli):
    race = ("graph", NEGATIVE, "--algo", "dijkstra", "--vs", "bellman-ford")
    misled, right = map(json.loads, cli(*race, "--json").out.splitlines())
    assert (misled["status"], misled["wrong_at"], misled["distances"]["F"]) == ("wrong", "B", 8)
    assert (right["status"], right["distances"]["F"]) == ("solved", 7)
    session = session_for(*race)
    seek(session)
    assert "settled B at 2, but A - C - B weighs 1" in headline(session)


@pytest.mark.parametrize("name", ["dijkstra", "astar"])
def test_a_racer_does_not_go_round_a_negative_cycle_for_ever(cli, tmp_path, name):
    file = tmp_path / "g.txt"
    file.write_text("A -> B : 1\nB -> A : -3\nB -> C : 9\nh(A) = 1\nh(B) = 1\nh(C) = 0\n")
    ran = cli("graph", file, "--algo", name, "--vs", "bellman-ford", "--json")
    misled, right = map(json.loads, ran.out.splitlines())
    assert (misled["status"], sorted(right["cycle"])) == ("wrong", ["A", "B"])
