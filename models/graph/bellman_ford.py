"""The Bellman-Ford algorithm: shortest paths where a weight may be negative."""

from collections.abc import Mapping
from functools import partial
from math import inf
from typing import NamedTuple

from models.graph.commentary import arrival
from models.graph.graph import Graph, Vertex
from models.graph.network import Rank, plus
from models.graph.rounds import ROUND
from models.steps import Role, Step, Steps, label


class Reach(NamedTuple):
    """The distance and the predecessor of each vertex reached. A negative `cycle` voids them."""

    distances: dict[Vertex, float]
    parents: dict[Vertex, Vertex | None]
    cycle: list[Vertex] | None = None


def bellman_ford(graph: Graph, start: Vertex, rank: Rank | None = None) -> Steps[Reach]:
    """In each round, the vertices that have just changed offer their distance to their neighbours.

    Round k finds the best paths of up to k edges. So only a negative cycle can still change a
    distance in round n, the number of vertices. The cost is O(vertices x edges).
    """
    distances: dict[Vertex, float] = {start: 0}
    parents: dict[Vertex, Vertex | None] = {start: None}
    changed = dict(distances)
    yield Step("start", {start: Role.FRONTIER, label(start): 0}, at=start, score=0)
    for number in range(1, len(graph) + 1):
        news, changed = changed, {}
        yield Step(
            "round", {ROUND: number}, at=None, round=number, changed=changed, count=len(news)
        )
        for vertex in sorted(news, key=rank) if rank else news:
            tell = partial(Step, at=vertex, so_far=news[vertex], changed=changed)
            yield tell("take", {vertex: Role.FRONTIER if vertex in changed else None})
            for other in graph.neighbours(vertex):
                weight, old = graph.cost(vertex, other), distances.get(other, inf)
                new = plus(news[vertex], weight)
                key, marks = "no-better", {}
                if new < old:
                    distances[other] = changed[other] = new
                    parents[other] = vertex
                    key = "add" if old == inf else "improve"
                    marks = arrival(other, vertex) | {label(other): new}
                yield tell(key, marks, other=other, weight=weight, score=new, old=old)
        if not changed:
            return Reach(distances, parents)
    return Reach(distances, parents, _cycle_behind(next(iter(changed)), parents))


def _cycle_behind(vertex: Vertex, parents: Mapping[Vertex, Vertex]) -> list[Vertex]:
    """Follow the predecessors until one comes round again."""
    places: dict[Vertex, int] = {}
    while vertex not in places:
        places[vertex] = len(places)
        vertex = parents[vertex]
    return list(places)[places[vertex] :][::-1]
