"""The shared searches, against brute force on seeded random networks."""

from itertools import pairwise, permutations
from random import Random

import pytest

from models.graph.best_first import dijkstra
from models.graph.bfs import bfs
from models.graph.dfs import dfs, mark_on_pop, mark_on_push
from models.graph.frontier import Frontier
from models.graph.network import length_of, unseen
from models.graph.simple_paths import all_paths, longest
from models.steps import BUSY, answer_of, hush, label


class Arrows(dict):
    def neighbours(self, node):
        return list(self[node])

    def cost(self, node, other):
        return self[node][other]


def random_network(seed):
    chance, network = Random(seed), Arrows({name: {} for name in "ABCDEF"})
    for one, other in permutations(network, 2):
        if chance.random() < 0.3:
            network[one][other] = chance.randrange(8)
            if seed % 2:
                network[other][one] = network[one][other]
    return network


def simple_paths(network):
    orders = (order for size in range(1, 7) for order in permutations(network, size))
    return [path for path in orders if all(b in network[a] for a, b in pairwise(path))]


def weight(network, path):
    return sum(network[a][b] for a, b in pairwise(path))


def marks_after(steps):
    return {item: value for step in steps for item, value in step.marks.items()}


@pytest.mark.parametrize("seed", range(40))
def test_each_search_agrees_with_brute_force(seed):
    network = random_network(seed)
    everything = simple_paths(network)
    paths = [path for path in everything if (path[0], path[-1]) == ("A", "F")]
    found = [answer_of(search(network, "A", "F")).path for search in (bfs, dfs, dijkstra)]
    counted = answer_of(all_paths(network, "A", "F"))
    assert counted.tried == len(paths)
    if paths:
        assert all(tuple(path) in paths for path in [*found, counted.path])
        assert len(found[0]) == min(map(len, paths))
        assert weight(network, found[2]) == counted.length == min(weight(network, p) for p in paths)
    else:
        assert [*found, counted.path] == [None] * 4
    for starts, end in (("A", "F"), ("A", None), ("ABCDEF", "F"), ("ABCDEF", None)):
        allowed = [path for path in everything if path[0] in starts and end in (None, path[-1])]
        best = answer_of(longest(network, starts, end))
        assert best.path in (allowed or [None])
        assert best.length == max((weight(network, path) for path in allowed), default=0)


@pytest.mark.parametrize("seed", range(20))
def test_with_no_end_all_that_is_reached_is_visited_and_labelled(seed):
    network, recursive = random_network(seed), []

    def recurse(node):
        recursive.append(node)
        for other in network[node]:
            if other not in recursive:
                recurse(other)

    recurse("A")
    assert answer_of(dfs(network, "A")).order == recursive
    for search in (bfs, dfs):
        order, marks = answer_of(search(network, "A")).order, marks_after(search(network, "A"))
        assert sorted(order) == sorted(recursive)
        assert [marks[label(node)] for node in order] == list(range(1, len(order) + 1))
    marks, paths = marks_after(dijkstra(network, "A")), simple_paths(network)
    for node in recursive:
        least = min(weight(network, path) for path in paths if (path[0], path[-1]) == ("A", node))
        assert marks[label(node)] == least


def test_decimal_weights_add_up_as_on_paper():
    network = Arrows(A={"B": 0.1, "C": 0.15}, B={"D": 0.2}, C={"D": 0.15}, D={})
    assert "improve" not in [step.key for step in dijkstra(network, "A")]
    assert length_of(network, "ABD") == 0.3


def test_no_search_recurses_on_a_long_chain():
    chain = Arrows({n: {n + 1: 1} for n in range(3000)} | {3000: {}})
    for search in (bfs, dfs, dijkstra, all_paths):
        assert len(answer_of(search(chain, 0, 3000)).path) == 3001


def test_an_end_out_of_reach_is_ruled_out_without_trying_paths():
    clique = Arrows({n: dict.fromkeys(set(range(30)) - {n}, 1) for n in range(30)} | {30: {}})
    assert [step.key for step in longest(clique, [0], 30)] == ["cut-off"]


@pytest.mark.parametrize("seed", range(5))
def test_a_frontier_lists_and_gives_its_nodes_as_a_stable_sort_would(seed):
    chance, frontier, waiting, lowest = Random(seed), Frontier(), {}, {}
    for _ in range(300):
        node, score = chance.randrange(60), chance.randrange(20)
        if waiting and chance.random() < 0.3:
            node = min(waiting, key=waiting.get)
            assert frontier.take() == node
            del waiting[node]
        else:
            is_lower = score < lowest.get(node, 20)
            assert frontier.offer(node, score) == is_lower
            if is_lower:
                waiting.pop(node, None)
                waiting[node] = lowest[node] = score
        assert [entry.facts["node"] for entry in frontier] == sorted(waiting, key=waiting.get)
        assert len(frontier) == len(waiting)


@pytest.mark.parametrize("search", [bfs, dfs, mark_on_push, mark_on_pop, dijkstra])
def test_a_hushed_search_makes_no_more_steps_and_gives_the_same_answer(search):
    ring = Arrows({n: {(n + 1) % 6: 1, (n + 2) % 6: 3} for n in range(6)})
    steps = search(ring, 0, None)
    hush(next(steps))
    assert set(steps) == {BUSY}
    assert answer_of(unseen(search(ring, 0, 4))) == answer_of(search(ring, 0, 4))
