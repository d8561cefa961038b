"""Each graph algorithm, as the app runs it, against brute force on seeded random graphs."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations, pairwise, permutations
from random import Random

import pytest

from models.graph.graph import Graph
from models.graph.trip import Trip
from puzzles.graph import PUZZLE

ROWS = {row.name: row for row in PUZZLE.algorithms}
ROWS |= ROWS["dfs"].variants


def random_trip(seed):
    chance = Random(seed)
    graph = Graph(directed=seed % 2 == 1)
    names = list("ABCDEF"[: chance.randint(1, 6)])
    for name in names:
        graph.add_vertex(name)
    for _ in range(chance.randint(0, 9)):
        one, other = chance.choice(names), chance.choice(names)
        if one != other or chance.random() < 0.2:
            graph.add_edge(one, other, chance.choice([0, 0.1, 0.2, 0.3, 1, 2, 7]))
    start, end = chance.choice(names), chance.choice([None, chance.choice(names)])
    return Trip(graph, start, end, start_chosen=chance.random() < 0.5)


@pytest.fixture(scope="module")
def cases():
    """Give trips, each with all its simple paths and their exact lengths."""
    found = []
    for trip in map(random_trip, range(200)):
        graph = trip.graph
        orders = (p for n in range(len(graph)) for p in permutations(graph.vertices(), n + 1))
        paths = {
            path: sum(Fraction(str(graph.cost(*ends))) for ends in pairwise(path))
            for path in orders
            if all(graph.has_edge(*ends) for ends in pairwise(path))
        }
        found.append((trip, paths))
    return found


def answer(name, trip):
    """Run a row watched and unwatched, which must agree."""
    result, unwatched = (
        ROWS[name].start(trip, 0, silent=each).finish(60) for each in (False, True)
    )
    assert (result.status, result.fields) == (unwatched.status, unwatched.fields)
    return {"status": result.status.value, **result.fields}


def between(paths, start, end):
    return {p: n for p, n in paths.items() if start in (None, p[0]) and end in (None, p[-1])}


@pytest.mark.parametrize("name", ["bfs", "dfs", "dijkstra", *ROWS["dfs"].variants])
def test_a_search_finds_a_path_just_when_there_is_one_or_visits_all_it_reaches(cases, name):
    for trip, paths in cases:
        got, ways = answer(name, trip), between(paths, trip.start, trip.end)
        assert got["status"] == ("solved" if ways else "no-solution")
        if trip.end and ways:
            assert tuple(got["path"]) in ways
        else:
            assert sorted(got["order"]) == sorted({p[-1] for p in between(paths, trip.start, None)})


def test_bfs_goes_by_the_fewest_edges(cases):
    for trip, paths in cases:
        got = answer("bfs", trip)
        hops = [min(map(len, between(paths, trip.start, v))) - 1 for v in got["order"]]
        assert hops == sorted(hops)
        assert got.get("length") == (hops[-1] if "path" in got else None)


def test_dfs_goes_in_the_order_of_recursion(cases):
    def visit(graph, vertex, order):
        order.append(vertex)
        for other in graph.neighbours(vertex):
            if other not in order:
                visit(graph, other, order)
        return order

    for trip, _ in cases:
        got = answer("dfs", Trip(trip.graph, trip.start))
        assert got["order"] == visit(trip.graph, trip.start, [])


def test_dijkstra_gives_the_least_sums_with_no_rounding_noise(cases):
    for trip, paths in cases:
        got = answer("dijkstra", trip)
        least = {v: float(min(between(paths, trip.start, v).values())) for v in got["order"]}
        assert got["distances"] == least
        if "path" in got:
            assert got["length"] == least[trip.end] == float(paths[tuple(got["path"])])


def test_longest_gives_the_greatest_sum(cases):
    for trip, paths in cases:
        got = answer("longest", trip)
        ways = between(paths, trip.start if trip.start_chosen else None, trip.end)
        assert got["status"] == ("solved" if ways else "no-solution")
        if ways:
            assert got["length"] == float(max(ways.values())) == float(ways[tuple(got["path"])])


def test_cycle_finds_one_just_when_there_is_one(cases):
    for trip, paths in cases:
        graph, got = trip.graph, answer("cycle", trip)
        closed = [p for p in paths if graph.has_edge(p[-1], p[0])]
        cycles = [p for p in closed if graph.directed or len(p) != 2]
        assert got["status"] == ("solved" if cycles else "no-solution")
        assert not cycles or tuple(got["cycle"]) in cycles


def test_components_are_the_classes_of_linked_vertices(cases):
    for trip, _ in cases:
        piece = {vertex: {vertex} for vertex in trip.graph.vertices()}
        for one, other in trip.graph.edges():
            joined = piece[one] | piece[other]
            piece.update(dict.fromkeys(joined, joined))
        expected = sorted({tuple(sorted(each)) for each in piece.values()})
        got = answer("components", trip)["components"]
        assert sorted(tuple(sorted(each)) for each in got) == expected


@pytest.mark.parametrize("name", ["bfs", "dijkstra"])
def test_the_next_hop_begins_a_best_path(cases, name):
    for trip, paths in cases:
        got = answer(name, trip)
        assert list(got["next_hop"]) == got["order"][1:]
        for vertex, hop in got["next_hop"].items():
            ways = between(paths, trip.start, vertex)
            size = len if name == "bfs" else ways.get
            assert min(size(way) for way in ways if way[1] == hop) == min(map(size, ways))


def test_all_paths_counts_them_and_keeps_the_cheapest(cases):
    for trip, paths in (case for case in cases if case[0].end):
        got, ways = answer("all-paths", trip), between(paths, trip.start, trip.end)
        assert got["paths"] == len(ways)
        assert got.get("length") == (float(min(ways.values())) if ways else None)


def test_astar_finds_a_cheapest_path_or_names_the_estimates_that_are_too_high(cases):
    chance, doubts = Random(1), 0
    for trip, paths in (case for case in cases if case[0].end):
        ways = {v: between(paths, v, trip.end) for v in trip.graph.vertices()}
        true = {v: float(min(each.values(), default=99)) for v, each in ways.items()}
        for shares in ([0, 1], [0, 1], [0, 1, 2]):
            guessed = replace(trip, estimates={v: true[v] * chance.choice(shares) for v in true})
            got, hasty = answer("astar", guessed), answer("greedy", guessed)
            assert ("path" in got) == ("path" in hasty) == bool(ways[trip.start])
            if "path" in got:
                high = [v for v, h in guessed.estimates.items() if h > true[v] and ways[v]]
                assert got.get("too_high", []) == high
                assert high or got["length"] == true[trip.start]
                assert hasty["length"] == float(ways[trip.start][tuple(hasty["path"])])
                doubts += bool(high)
    assert doubts > 5


def test_astar_takes_a_vertex_again_when_it_finds_a_cheaper_way_to_it():
    lists = {"S": {"A": 1, "B": 3}, "A": {"B": 1}, "B": {"G": 5}}
    trip = Trip(Graph.from_lists(lists), "S", estimates={"S": 0, "A": 6, "B": 0}, end="G")
    got = answer("astar", trip)
    assert (got["order"], got["length"]) == (list("SBABG"), 7)
    assert "reopen" in [step.key for step in ROWS["astar"].run(trip, None)]


def spans(vertices, edges):
    reached = {vertices[0]}
    for _ in vertices:
        reached |= {end for ends in edges if reached & set(ends) for end in ends}
    return len(reached) == len(vertices)


@pytest.mark.parametrize("name", ["prim", "kruskal"])
def test_a_spanning_tree_is_a_lightest_one_and_each_rejected_edge_closes_a_cycle(cases, name):
    rejected = 0
    for graph, trip in ((trip.graph, trip) for trip, _ in cases if not trip.graph.directed):
        got, vertices = answer(name, trip), graph.vertices()

        def weight(edges, graph=graph):
            return float(sum(Fraction(str(graph.cost(*ends))) for ends in edges))

        trees = [t for t in combinations(graph.edges(), len(graph) - 1) if spans(vertices, t)]
        assert got["status"] == ("solved" if trees else "no-solution")
        if trees:
            assert len(got["tree"]) == len(graph) - 1
            assert spans(vertices, got["tree"])
            assert got["length"] == weight(got["tree"]) == min(map(weight, trees))
        kept, marks = set(), {}
        for step in ROWS[name].run(trip, None):
            marks |= step.marks
            if step.key == "keep":
                kept.add(frozenset(step.facts["ends"]))
                assert {frozenset(v) for k, v in marks.items() if k[0] == "parent"} == kept
            elif step.key == "reject":
                *way, last = cycle = step.lit["route", "cycle"]
                assert len(set(way)) == len(way)
                assert (last, cycle[-2]) == (way[0], way[-1]) == step.facts["ends"]
                assert set(map(frozenset, pairwise(way))) <= kept
                rejected += 1
    assert rejected > 5 if name == "kruskal" else rejected == 0
