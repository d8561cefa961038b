"""A small graph that can be drawn with no crossing is drawn so."""

from itertools import combinations
from random import Random

import pytest

from models.graph.graph import Graph
from views.graph.annealing import crossings
from views.graph.layout import places_of

TOWNS = "Brest-Rennes Brest-Nantes Rennes-Nantes Rennes-Paris Nantes-Tours Tours-Paris Paris-Lille"


def planar(vertices, edges, chance):
    """Join random points by lines that do not cross, mostly short ones."""
    points, kept = [complex(chance.random(), chance.random()) for _ in range(vertices)], []
    pairs = list(combinations(range(vertices), 2))
    pairs.sort(key=lambda ends: abs(points[ends[0]] - points[ends[1]]) * (1 + chance.random()))
    for pair in pairs:
        if len(kept) < edges and not crossings([(points[a], points[b]) for a, b in (*kept, pair)]):
            kept.append(pair)
    chance.shuffle(kept)
    return [(chr(65 + one), chr(65 + other)) for one, other in kept]


def crossings_drawn(edges, weight=1):
    graph = Graph()
    for ends in edges:
        graph.add_edge(*ends, weight)
    points = {vertex: complex(*place) for vertex, place in places_of(graph).items()}
    return crossings([(points[one], points[other]) for one, other in edges])


@pytest.mark.parametrize(("vertices", "edges"), [(5, 7), (6, 9), (8, 13), (8, 16), (12, 20)])
def test_a_planar_graph_has_no_crossing(vertices, edges):
    chance = Random(vertices)
    found = [crossings_drawn(planar(vertices, edges, chance), weight) for weight in (1, 7) * 4]
    assert found == [0] * 8


def test_long_names_bring_no_crossing():
    assert crossings_drawn([road.split("-") for road in TOWNS.split()]) == 0


def test_three_houses_and_three_wells_have_the_one_crossing_that_they_must():
    assert crossings_drawn([(house, well) for house in "ABC" for well in "XYZ"]) == 1
