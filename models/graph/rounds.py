"""Follows a search, and logs what a pupil would write in its table."""

from collections import deque
from itertools import islice
from typing import Any, NamedTuple

from models.graph.frontier import Estimate
from models.graph.network import Node
from models.log import Log
from models.phrase import Sample
from models.steps import Item, Returned, Stack, Step, Steps, amended

MOST_LISTED = 26
"""The most nodes that one entry lists."""

ROUND = ("round",)
"""The mark that holds the number of Bellman-Ford's round."""


class Round(NamedTuple):
    """A node that was taken, the queue or stack after it, and the latest nodes visited."""

    node: Node | None
    waiting: Sample
    visited: Sample
    is_repeat: bool


class Offer(NamedTuple):
    """A score that a node got after some `rounds`, and the round in which it was taken with it."""

    node: Node
    score: float | Estimate
    parent: Node | None
    rounds: int
    taken: int | None = None


def hop_to(node: Node) -> Item:
    """Name the mark that holds the first move from the start towards a node, and the whole cost."""
    return ("hop", node)


def with_rounds(search: Steps[Returned], visits: tuple[str, ...] = ("take",)) -> Steps[Returned]:
    """Log the Rounds of a search by queue or stack. `visits` are the keys of its visits."""
    log, latest, count = Log(), deque[Node](maxlen=MOST_LISTED), 0
    last: Round

    def note(step: Step) -> None:
        nonlocal count, last
        if step.key == "add":
            last = last._replace(waiting=_waiting(step))
            log.rewrite(step, log.length - 1, last)
        elif step.key in (*visits, "start", "skip"):
            node = step.facts.get("repeat")
            if step.key in visits:
                latest.append(node := step.facts["at"])
                count += 1
            last = Round(node, _waiting(step), Sample(count, tuple(latest)), step.key == "skip")
            log.add(step, last)

    return amended(search, note)


def with_distances(search: Steps[Returned]) -> Steps[Returned]:
    """Mark each node that is reached with its route: the next hop, and the cost."""
    routes: dict[Node, tuple[Node, Any]] = {}
    told = routes

    def note(step: Step) -> None:
        nonlocal told
        if step.key == "round":  # Bellman-Ford passes on only what was known before the round.
            told = dict(routes)
        elif step.key in ("add", "improve"):
            node = step.facts["other"]
            hop, cost = told.get(step.facts["at"], (node, 0))
            routes[node] = hop, step.facts["score"] if "score" in step.facts else cost + 1
            step.marks = {**step.marks, hop_to(node): routes[node]}

    return amended(search, note)


def with_offers(search: Steps[Returned], turn: str = "take") -> Steps[Returned]:
    """Log the Offers of a search by scores. A step with the key `turn` begins a round.

    Only the last offer that a node gets in a round is kept.
    """
    log, rounds = Log(), 0
    latest: dict[Node, tuple[int, Offer]] = {}  # Each one's best offer, and its place in the log.

    def note(step: Step) -> None:
        nonlocal rounds
        at, rounds = step.facts["at"], rounds + (step.key == turn)
        if step.key == turn == "take":
            number, offer = latest.pop(at)
            log.rewrite(step, number, offer._replace(taken=rounds))
        elif step.key in ("start", "add", "improve", "reopen"):
            node, parent = (at, None) if step.key == "start" else (step.facts["other"], at)
            offer = Offer(node, step.facts["score"], parent, rounds)
            if node in latest and latest[node][1].rounds == rounds:
                latest[node] = latest[node][0], offer
                log.rewrite(step, *latest[node])
            else:
                latest[node] = log.length, offer
                log.add(step, offer)

    return amended(with_distances(search), note)


def with_facts(search: Steps[Returned], *names: str) -> Steps[Returned]:
    """Log some facts of each step that has the first of them. One that it lacks is None."""
    log = Log()

    def note(step: Step) -> None:
        if names[0] in step.facts:
            log.add(step, tuple(map(step.facts.get, names)))

    return amended(search, note)


def _waiting(step: Step) -> Sample:
    nodes = step.facts["queue" if "queue" in step.facts else "stack"]
    in_order = reversed(nodes) if isinstance(nodes, Stack) else iter(nodes)
    return Sample(len(nodes), tuple(islice(in_order, MOST_LISTED)))
