"""Trying every simple path, one that passes no node twice: to count them, or for the longest."""

from collections.abc import Callable, Sequence
from operator import gt, lt
from typing import NamedTuple

from models.graph.bfs import bfs
from models.graph.network import Network, Node, plus
from models.steps import BUSY, Answer, Role, Step, Steps, parent, route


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
    network: Network,
    starts: Sequence[Node],
    end: Node | None,
    beats: Callable[[float, float], bool],
) -> Steps[Best]:
    """Search depth first, but free each node on the way back, for other paths to use.

    A path is complete at the end; with no end, when it cannot grow. The time can be exponential
    in the number of nodes, but the memory is only one path. The fact `best` is the best so far.
    """
    best = Best(None, 0, 0)
    seen: set[Node] = set()
    for start in starts:
        # Without this quick look, an end that is out of reach would take for ever to rule out.
        way, region = (
            ([start], []) if end is None else (yield from unseen(bfs(network, start, end)))
        )
        if way is None:
            seen.update(region)
            reached = dict.fromkeys(region, Role.DONE) if len(starts) == 1 else {}
            yield Step("cut-off", reached, at=start, work=len(region), visited=len(seen))
            continue
        path, on_path = [start], {start}
        lengths: list[float] = [0]
        untried, grown = [iter(network.neighbours(start))], True
        seen.add(start)
        so_far = best.path or tuple(way)
        yield Step("start", {start: Role.BRANCH}, at=start, best=so_far, visited=len(seen))
        while path:
            node = path[-1]
            free = (other for other in untried[-1] if other not in on_path)
            new = None if node == end else next(free, None)
            if new is not None:
                path.append(new)
                on_path.add(new)
                seen.add(new)
                lengths.append(plus(lengths[-1], network.cost(node, new)))
                untried.append(iter(network.neighbours(new)))
                marks = {new: Role.BRANCH, parent(new): (node, new)}
                yield Step(
                    "enter", marks, at=new, other=node, length=lengths[-1], visited=len(seen)
                )
            else:
                if node == end or (end is None and grown):
                    best = yield from _compare(path, lengths[-1], best, beats)
                on_path.remove(path.pop())
                del untried[-1], lengths[-1]
                freed = {node: None, parent(node): None}
                at = path[-1] if path else node
                yield Step("back" if path else "exhausted", freed, at=at, other=node)
            grown = new is not None
    return best


def _compare(
    path: list[Node], length: float, best: Best, beats: Callable[[float, float], bool]
) -> Steps[Best]:
    tried = best.tried + 1
    if best.path is not None and not beats(length, best.length):
        yield Step("no-better", length=length, record=best.length, tried=tried)
        return best._replace(tried=tried)
    kept = tuple(path)
    yield Step(
        "better", {route("best"): kept}, length=length, record=length, tried=tried, best=kept
    )
    return Best(kept, length, tried)


def unseen(steps: Steps[Answer]) -> Steps[Answer]:
    """Run an algorithm without showing its steps, and give its answer."""
    while True:
        try:
            for _ in range(500):
                next(steps)
        except StopIteration as stop:
            answer: Answer = stop.value
            return answer
        yield BUSY
