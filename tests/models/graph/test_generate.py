"""New graphs, held to what a textbook's are like."""

import math
from itertools import combinations, product
from random import Random
from string import ascii_uppercase

import pytest

from models.graph.generate import generate
from models.steps import answer_of

KINDS = ("plain", "weighted", "directed")


def graphs(kind):
    for size, seed in product((3, 4, 5, 6, 7, 8, 12, 19, 26), range(6)):
        names = list(ascii_uppercase[:size])
        start = names[seed % size]
        yield answer_of(generate(names, kind, start, Random(seed))), start


def dijkstra(graph, start):
    """Give the distances, and the count of those that were improved, and of ties."""
    known, done, improved, ties = {start: 0}, [], 0, 0
    while len(done) < len(known):
        done.append(here := min((v for v in known if v not in done), key=known.get))
        for other in graph.neighbours(here):
            new, old = known[here] + graph.cost(here, other), known.get(other, math.inf)
            improved += new < old < math.inf
            ties += new == old
            known[other] = min(new, old)
    return known, improved, ties


def side(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


@pytest.mark.parametrize("kind", KINDS)
def test_the_start_reaches_all_there_are_a_few_cycles_and_nothing_crosses(kind):
    for graph, start in graphs(kind):
        assert (graph.directed, graph.weighted) == (kind == "directed", kind == "weighted")
        assert len(dijkstra(graph, start)[0]) == len(graph) == len(set(graph.places.values()))
        assert len(graph) <= len(graph.edges()) < 1.5 * len(graph)
        assert all(graph.neighbours(v) == sorted(graph.neighbours(v)) for v in graph.vertices())
        lines = [(graph.places[one], graph.places[other]) for one, other in graph.edges()]
        for (a, b), (c, d) in combinations(lines, 2):
            assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0
        for (a, b), c in product(lines, graph.places.values()):
            assert c in (a, b) or math.dist(a, c) + math.dist(c, b) > 1.5 * math.dist(a, b)


def test_a_weighted_graph_has_one_dijkstra_table_in_which_a_distance_improves():
    for graph, start in graphs("weighted"):
        known, improved, ties = dijkstra(graph, start)
        assert (len(set(known.values())), improved > 0, ties) == (len(graph), True, 0)
        assert {graph.cost(*edge) for edge in graph.edges()} <= set(range(1, 10))


def test_a_directed_graph_has_a_cycle_that_follows_the_arrows():
    for graph, _ in graphs("directed"):
        assert any(one in dijkstra(graph, other)[0] for one, other in graph.edges())
