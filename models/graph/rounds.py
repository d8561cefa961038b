"""Follows a search, and logs what a pupil would write in its table."""

from collections import deque
from itertools import islice
from typing import NamedTuple

from models.graph.frontier import Estimate
from models.graph.graph import Edge
from models.graph.network import Node
from models.log import Log
from models.phrase import Sample
from models.steps import Answer, Item, Stack, Step, Steps, amended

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


class Examined(NamedTuple):
    """An edge that a spanning tree has examined, and the tree's weight if the edge was kept."""

    ends: Edge
    weight: float
    total: float | None


def distance(node: Node) -> Item:
    """Name the mark for the number of moves by which a node was reached."""
    return ("distance", node)


def with_rounds(search: Steps[Answer], visits: tuple[str, ...] = ("take",)) -> Steps[Answer]:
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


def with_distances(search: Steps[Answer]) -> Steps[Answer]:
    """Mark each node that joins a queue with its number of moves from the start."""
    moves: dict[Node, int] = {}

    def note(step: Step) -> None:
        if step.key in ("start", "add"):
            node = step.facts.get("other", step.facts["at"])
            moves[node] = moves.get(step.facts["at"], -1) + 1
            step.marks = {**step.marks, distance(node): moves[node]}

    return amended(search, note)


def with_offers(search: Steps[Answer]) -> Steps[Answer]:
    """Log the Offers of a best-first search."""
    log, rounds = Log(), 0
    waiting: dict[Node, tuple[int, Offer]] = {}  # Each one's best offer, and its place in the log.

    def note(step: Step) -> None:
        nonlocal rounds
        at = step.facts["at"]
        if step.key == "take":
            rounds += 1
            number, offer = waiting.pop(at)
            log.rewrite(step, number, offer._replace(taken=rounds))
        elif "score" in step.facts:
            node, parent = (at, None) if step.key == "start" else (step.facts["other"], at)
            offer = Offer(node, step.facts["score"], parent, rounds)
            waiting[node] = (log.length, offer)
            log.add(step, offer)

    return amended(search, note)


def with_changes(search: Steps[Answer]) -> Steps[Answer]:
    """Log the Offers of Bellman-Ford: for each round, the last that each node got in it."""
    log, rounds = Log(), 0
    places: dict[Node, int] = {}  # In the log, of this round's offers.

    def note(step: Step) -> None:
        nonlocal rounds
        if step.key == "round":
            rounds, step.marks = step.facts["round"], {ROUND: step.facts["round"]}
            places.clear()
        elif step.key == "start":
            log.add(step, Offer(step.facts["at"], 0, None, 0))
        elif step.key in ("add", "improve"):
            offer = Offer(step.facts["other"], step.facts["score"], step.facts["at"], rounds)
            if offer.node in places:
                log.rewrite(step, places[offer.node], offer)
            else:
                places[offer.node] = log.length
                log.add(step, offer)

    return amended(search, note)


def with_edges(growth: Steps[Answer]) -> Steps[Answer]:
    """Log each edge that a spanning tree examines."""
    log = Log()

    def note(step: Step) -> None:
        if "ends" in step.facts:
            log.add(
                step, Examined(step.facts["ends"], step.facts["weight"], step.facts.get("length"))
            )

    return amended(growth, note)


def with_paths(search: Steps[Answer]) -> Steps[Answer]:
    """Log each path that a search through all of them completes, with its length."""
    log, path = Log(), list[Node]()

    def note(step: Step) -> None:
        if step.key in ("start", "enter"):
            path.append(step.facts["at"])
        elif step.key in ("back", "exhausted"):
            path.pop()
        elif step.key in ("better", "no-better"):
            step.facts["path"] = Sample(len(path), tuple(path[:MOST_LISTED]))
            log.add(step, (step.facts["path"], step.facts["length"]))

    return amended(search, note)


def _waiting(step: Step) -> Sample:
    nodes = step.facts["queue" if "queue" in step.facts else "stack"]
    in_order = reversed(nodes) if isinstance(nodes, Stack) else iter(nodes)
    return Sample(len(nodes), tuple(islice(in_order, MOST_LISTED)))
