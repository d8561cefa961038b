"""Trying every simple path, one that passes no node twice: to count them, or for the longest."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import gt, lt
from typing import NamedTuple

from models.graph.bfs import bfs
from models.graph.commentary import arrival
from models.graph.network import Network, Node, plus, unseen
from models.graph.rounds import MOST_LISTED
from models.phrase import Sample
from models.steps import Role, Step, Steps, parent, route

Beats = Callable[[float, float], bool]
"""Tells whether one length is better than another."""


class Best(NamedTuple):
    """The best path if there is one, the sum of its costs, and how many paths were compared."""

    path: tuple[Node, ...] | None
    length: float
    tried: int


def all_paths(network: Network, start: Node, end: Node) -> Steps[Best]:
    """Count the simple paths from start to end, and keep the cheapest."""
    return best_path(network, [start], end, lt)


def longest(network: Network, starts: Sequence[Node], end: Node | None = None) -> Steps[Best]:
    """Find the longest simple path from one of the starts to the end, or to anywhere."""
    return best_path(network, starts, end, gt)


def best_path(
    network: Network, starts: Sequence[Node], end: Node | None, beats: Beats
) -> Steps[Best]:
    """Try the paths from each start in turn. The fact `best` is the best path known so far."""
    best = Best(None, 0, 0)
    seen: set[Node] = set()
    for start in starts:
        # Without this quick look, an end that is out of reach would take for ever to rule out.
        way: list[Node] | None = [start]
        if end is not None:
            way, region = yield from unseen(bfs(network, start, end))
        if way is None:
            seen.update(region)
            reached = dict.fromkeys(region, Role.DONE) if len(starts) == 1 else {}
            yield Step("cut-off", reached, at=start, work=len(region), visited=len(seen))
        else:
            seen.add(start)
            so_far = best.path or tuple(way)
            yield Step("start", {start: Role.BRANCH}, at=start, best=so_far, visited=len(seen))
            best = yield from _try_paths(network, start, end, best, beats, seen)
    return best


def _try_paths(
    network: Network, start: Node, end: Node | None, best: Best, beats: Beats, seen: set[Node]
) -> Steps[Best]:
    """Search depth first, but free each node on the way back, for other paths to use.

    A path is complete at the end; with no end, when it cannot grow. The time can be exponential
    in the number of nodes, but only one path is held at a time.
    """
    path, grown = [start], True
    length: dict[Node, float] = {start: 0}  # For each node of the path, from the start.
    untried = {start: iter(network.neighbours(start))}
    while path:
        node = path[-1]
        free = (other for other in untried[node] if other not in length)
        new = None if node == end else next(free, None)
        if new is not None:
            path.append(new)
            seen.add(new)
            length[new] = plus(length[node], network.cost(node, new))
            untried[new] = iter(network.neighbours(new))
            marks = arrival(new, node, Role.BRANCH)
            yield Step("enter", marks, at=new, other=node, length=length[new], visited=len(seen))
        else:
            if node == end or (end is None and grown):
                best = yield from _compare(path, length[node], best, beats)
            del path[-1], length[node], untried[node]
            key, at = ("back", path[-1]) if path else ("exhausted", node)
            freed = {node: None, parent(node): None}
            yield Step(key, freed, at=at, other=node, length=length.get(at, 0))
        grown = new is not None
    return best


def _compare(path: list[Node], length: float, best: Best, beats: Beats) -> Steps[Best]:
    tried, shown = best.tried + 1, Sample(len(path), tuple(path[:MOST_LISTED]))
    tell = partial(Step, path=shown, length=length, tried=tried)
    if best.path is not None and not beats(length, best.length):
        yield tell("no-better", record=best.length)
        return best._replace(tried=tried)
    best = Best(tuple(path), length, tried)
    yield tell("better", {route("best"): best.path}, record=length, best=best.path)
    return best
