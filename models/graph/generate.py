"""Makes a connected graph such as a textbook prints: a tree, and then a few more edges.

The vertices stand on a grid of triangles, and an edge is a side of one. So no edges cross.
"""

import math
from collections import Counter
from itertools import combinations
from random import Random
from typing import NamedTuple

from models.graph.cycle import find_cycle
from models.graph.graph import Graph
from models.steps import BUSY, Step, Steps, answer_of

WEIGHTS = range(1, 10)
SKETCH = ("sketch",)  # The mark that holds the graph so far.

Places = dict[str, tuple[int, int]]


class Link(NamedTuple):
    """An edge and its weight."""

    one: str
    other: str
    weight: int = 1


class Sketch(NamedTuple):
    """A graph as a value that cannot change, so that it can be a mark."""

    places: tuple[tuple[str, tuple[int, int]], ...]
    links: tuple[Link, ...] = ()
    directed: bool = False
    ranking: tuple[str, ...] = ()  # If given, every arrow points to the later of its ends.

    def graph(self) -> Graph:
        """Give the graph. Each vertex has its neighbours in alphabetical order."""
        graph = Graph(directed=self.directed)
        graph.places.update(self.places)
        graph.reorder(graph.places)
        for one, other, weight in sorted(self.links, key=lambda link: sorted(link[:2])):
            ends = (one, other) if self.directed or one < other else (other, one)
            if self.ranking and self.ranking.index(one) > self.ranking.index(other):
                ends = (other, one)
            graph.add_edge(*ends, weight)
        return graph


def generate(names: list[str], kind: str, start: str, chance: Random) -> Steps[Graph]:
    """Draw graphs until one is worth an exercise, and show how that one was made."""
    root = names[0] if kind in ("plain", "acyclic") else start  # Those suit any start.
    while (sketch := _draw(names, kind, root, chance)) is None:
        yield BUSY
    yield Step("place", {SKETCH: sketch._replace(links=())}, vertices=len(names))
    for count, link in enumerate(sketch.links, 1):
        so_far = sketch._replace(links=sketch.links[:count])
        key = "join" if count < len(names) else "extra"
        yield Step(key, {SKETCH: so_far}, at=link.other, other=link.one)
    return sketch.graph()


def _draw(names: list[str], kind: str, root: str, chance: Random) -> Sketch | None:
    """Try once. The tree's edges come first."""
    size, places = len(names), _places(names, chance)
    sides = [(a, b) for a, b in combinations(places, 2) if math.dist(places[a], places[b]) < 7]
    weighted = kind in ("weighted", "negative")
    tree, distance = _tree(sides, root, weighted, chance)
    if len(distance) < size:
        return None
    cycles = min(size // 2, 2 + size // 4)
    extras = _extras(sides, tree, distance, weighted, chance)[:cycles]
    if len(extras) < cycles:
        return None
    if weighted and not _is_worth_doing(tree, extras, distance):
        return None
    sketch = Sketch(tuple(places.items()), (*tree, *extras), kind not in ("plain", "weighted"))
    if kind == "directed" and not answer_of(find_cycle(sketch.graph(), root)):
        return None
    if kind == "acyclic":
        return sketch._replace(ranking=tuple(chance.sample(names, size)))
    return _with_tolls(sketch, chance) if kind == "negative" else sketch


def _with_tolls(sketch: Sketch, chance: Random) -> Sketch | None:
    """Make some weights negative: a toll is paid on entering a vertex, and repaid on leaving it.

    Round a cycle the tolls cancel out, so no cycle becomes negative.
    """
    toll = {vertex: chance.randrange(7) for vertex, _ in sketch.places}
    links = tuple(Link(a, b, weight + toll[b] - toll[a]) for a, b, weight in sketch.links)
    weights = [link.weight for link in links]
    return sketch._replace(links=links) if min(weights) < 0 and 0 not in weights else None


def _places(names: list[str], chance: Random) -> Places:
    """Take the points of the grid that lie in a wide oval.

    The first name is on the left and the last on the right. The others are shuffled, so that the
    alphabet is not the answer to every search.
    """
    grid = [(6 * x, 3 * y) for x in range(-5, 6) for y in range(-7, 8) if (x + y) % 2 == 0]
    across, up = chance.uniform(0, 12), chance.uniform(0, 6)
    grid.sort(key=lambda point: math.hypot(point[0] - across, 1.5 * (point[1] - up)))
    points = sorted(grid[: len(names)], key=lambda point: (point[0], -point[1]))
    points[1:-1] = chance.sample(points[1:-1], len(points) - 2)
    left, bottom = (min(axis) for axis in zip(*points, strict=True))
    return {name: (x - left, y - bottom) for name, (x, y) in zip(names, points, strict=True)}


def _tree(
    sides: list[tuple[str, str]], root: str, weighted: bool, chance: Random
) -> tuple[list[Link], dict[str, int]]:
    """Grow a tree from the root. With weights, each vertex gets a distance of its own."""
    tree: list[Link] = []
    distance = {root: 0}
    while ways := [
        Link(one, other, weight)
        for side in sides
        for one, other in (side, side[::-1])
        if one in distance and other not in distance
        for weight in (WEIGHTS[:6] if weighted else [1])  # Heavier ones are left for detours.
        if not weighted or distance[one] + weight not in distance.values()
    ]:
        link = chance.choice(ways)
        tree.append(link)
        distance[link.other] = distance[link.one] + link.weight
    return tree, distance


def _extras(
    sides: list[tuple[str, str]],
    tree: list[Link],
    distance: dict[str, int],
    weighted: bool,
    chance: Random,
) -> list[Link]:
    """List edges to add, at the barest vertices first. None is a short cut, or even a tie."""
    taken = {frozenset(link[:2]) for link in tree}
    spare = []
    for side in sides:
        gap = abs(distance[side[0]] - distance[side[1]])
        weights = WEIGHTS[gap:] if weighted else [1]
        if weights and frozenset(side) not in taken:
            one, other = chance.sample(side, 2)
            spare.append(Link(one, other, chance.choice(weights)))
    chance.shuffle(spare)
    extras: list[Link] = []
    degree = Counter(vertex for link in tree for vertex in link[:2])
    while spare:
        link = min(spare, key=lambda link: min(degree[link.one], degree[link.other]))
        spare.remove(link)
        extras.append(link)
        degree.update(link[:2])
    return extras


def _is_worth_doing(tree: list[Link], extras: list[Link], distance: dict[str, int]) -> bool:
    """Tell whether Dijkstra's algorithm improves a distance, and is never offered one twice."""
    parent = {link.other: link.one for link in tree}
    offers, improves = set(), False
    for link in extras:
        near, far = sorted((link.one, link.other), key=distance.__getitem__)
        offers.add((far, distance[near] + link.weight))
        improves |= distance[near] < distance[parent[far]]
    return improves and len(offers) == len(extras)
