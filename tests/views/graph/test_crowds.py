import math
from itertools import combinations
from random import Random

import pytest

from models.graph.graph import Graph
from models.graph.trip import Trip
from views.graph import as_graph
from views.graph.geometry import Shelves, hits, overlap
from views.shapes import Rect, Text


@pytest.fixture(scope="module")
def towns():
    """Give 200 towns, each with roads to its two nearest and to the nearest earlier one."""
    chance, graph = Random(1), Graph()
    points = [complex(chance.random(), chance.random()) for _ in range(200)]
    for n, point in enumerate(points):
        near = sorted(range(200), key=lambda other: abs(points[other] - point))
        for other in near[1:3] + [other for other in near if other < n][:1]:
            graph.add_edge(str(n), str(other), chance.randint(1, 20))
    return Trip(graph, "0")


def zoomed(trip, times):
    return as_graph(trip, Rect(0, 0, 655 * times, 520 * times))


def test_a_crowd_is_dots_until_there_is_room_for_every_name_and_weight(towns):
    assert not [s for s in zoomed(towns, 1).board() if isinstance(s, Text) and s.size >= 8]
    plan, vertices, edges = zoomed(towns, 6).layout, towns.graph.vertices(), towns.graph.edges()
    boxes = [*map(plan.box, vertices), *(plan.weight(*ends) for ends in edges)]
    assert plan.size >= 20
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    for ends in edges:
        assert not hits(plan.way(*ends), [plan.box(v) for v in vertices if v not in ends])


def test_zooming_keeps_the_shape_and_makes_room(towns, monkeypatch):
    whole = zoomed(towns, 1).layout
    monkeypatch.setattr("views.graph.layout.spread", None)
    near, nearer = zoomed(towns, 8).layout, zoomed(towns, 16).layout
    assert near.size == nearer.size
    for vertex in towns.graph.vertices():
        x, y = nearer.box(vertex).centre
        assert math.dist((x / 16, y / 16), whole.box(vertex).centre) < 20


def test_a_crowd_keeps_the_places_that_its_file_gives():
    graph = Graph()
    for n in range(80):
        graph.add_edge(str(n), str((n + 1) % 80))
    graph.places = {"0": (0, 0), "20": (5, 0), "40": (5, 5)}
    a, b, c = (zoomed(Trip(graph, "0"), 1).layout.box(v).centre for v in graph.places)
    assert a[0] < b[0] == pytest.approx(c[0])
    assert c[1] < b[1] == pytest.approx(a[1])


def test_shelves_find_what_a_look_at_every_box_finds():
    chance = Random(2)
    boxes = [
        Rect(*(chance.uniform(*span) for span in [(-50, 50)] * 2 + [(0, 30)] * 2))
        for _ in range(80)
    ]
    shelves = Shelves(7, boxes)
    for area in boxes:
        assert shelves.touching(area) == {box for box in boxes if overlap(box, area)}


@pytest.mark.parametrize("seed", range(30))
def test_any_small_graph_gets_a_place_of_its_own_for_each_vertex(seed):
    chance, graph = Random(seed), Graph(directed=seed % 2 == 0)
    graph.reorder(vertices := [str(n) for n in range(1 + seed % 10)])
    for _ in range(chance.randrange(len(vertices) + 2)):
        graph.add_edge(*chance.choices(vertices, k=2))
    graph.places = {vertex: (0, n) for n, vertex in enumerate(vertices[: seed % 4])}
    layout = zoomed(Trip(graph, "0"), 1).layout
    assert layout.size > 15
    assert not any(overlap(*pair) for pair in combinations(map(layout.box, vertices), 2))
