"""What a router learns from a search that starts at it."""

from collections.abc import Iterable
from typing import NamedTuple

from models.graph.graph import Vertex
from models.steps import Step


class Route(NamedTuple):
    """A way to a destination, and the turn of the search in which it was learnt."""

    destination: Vertex
    next_hop: Vertex
    cost: float
    turn: int


def routes_of(search: Iterable[Step], router: Vertex, turn_key: str) -> list[Route]:
    """List each new or better route that a search finds. A step with `turn_key` begins a turn."""
    routes: list[Route] = []
    best: dict[Vertex, Route] = {}
    turn, told = 0, dict(best)  # A turn passes on only what was known before it.
    for step in search:
        if step.key == turn_key:
            turn, told = turn + 1, dict(best)
        elif step.key in ("add", "improve"):
            at, other = step.facts["at"], step.facts["other"]
            before = Route(at, other, 0, 0) if at == router else told[at]
            cost = step.facts.get("score", before.cost + 1)  # Breadth-first search counts hops.
            best[other] = Route(other, before.next_hop, cost, turn)
            routes.append(best[other])
    return routes
