"""What predict mode asks of a search, in a maze or a graph: all that an exam's table holds.

A neighbour that is passed over has no step of its own, so it is asked about before the next one.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

from models.graph.frontier import Estimate
from models.graph.network import Node, plus
from models.graph.trip import Trip
from models.maze.maze import Maze
from models.phrase import Phrase
from models.steps import Frame, Item, Marks, Role, Step, label, parent, route
from puzzles.question import NO_MORE, YES_OR_NO, Question, in_turn
from puzzles.searches import network_of, sides_in_order

Searched = Trip | Maze
REACHING = ("add", "improve", "reopen")  # The keys of the steps about a neighbour.
MOST_RECALLED = 30  # Of the nodes that are done, only the latest get a reason of their own.


def ask_queue(model: Searched, frame: Frame, step: Step) -> Question | None:
    """Ask which node leaves the queue, or the stack."""
    if step.key not in ("take", "skip"):
        return None
    name = "stack" if "stack" in step.facts else "queue"
    node, others = step.facts.get("repeat", step.facts.get("at")), step.facts[name]
    listed = (*others.first, *others.last)
    slips = _done(frame.marks, "quiz.visited")
    for other in (*_playing(Role.FRONTIER, frame.marks), *listed):
        slips[other] = Phrase(f"quiz.{name}-order", node=other)
    if listed and (others.last or len(listed) == others.length):
        slips[listed[-1]] = Phrase(f"quiz.{name}-end")
    question = Question(Phrase(f"quiz.ask-{name}"), [node], slips=slips, is_detail=not listed)
    return question._replace(otherwise=Phrase("quiz.not-waiting"))


def ask_bfs(model: Searched, frame: Frame, step: Step, *, repeats: bool = False) -> Question | None:
    """Ask what comes out and what goes in. With `repeats`, a node that waits may go in again."""
    joining = _ask_joining(model, frame, step, repeats=repeats)
    return in_turn([joining, ask_queue(model, frame, step), *_ask_path(model, frame.marks, step)])


def ask_dfs(model: Searched, frame: Frame, step: Step) -> Question | None:
    """Ask where a depth-first search goes, on or back. It serves simple paths too."""
    here, there = step.facts.get("other"), step.facts.get("at")
    if step.key not in ("enter", "dead-end", "back") or there in (None, here):
        return in_turn(_ask_path(model, frame.marks, step))
    order, others = _order(model), network_of(model).neighbours(here)
    free = [node for node in others if node not in frame.marks]
    slips = {node: Phrase("quiz.marked", node=node) for node in others}
    slips |= {node: Phrase("quiz.out-of-turn", node=node, order=order) for node in free}
    if way_in := frame.marks.get(parent(here)):
        slips[way_in[0]] = Phrase("quiz.too-soon", at=here)
    return Question(
        Phrase("quiz.ask-way", at=here, order=order),
        [there],
        lit={here: Role.FOCUS},
        slips=slips,
        otherwise=Phrase("quiz.no-neighbour", at=here),
        is_detail=step.key == "back" or len(free) == 1,
    )


def ask_best_first(model: Searched, frame: Frame, step: Step) -> Question | None:
    """Ask for the numbers of Dijkstra's algorithm or of A*, and which node is taken."""
    marks, here, reached = frame.marks, frame.at, _reached(step)
    questions: list[Question | None] = []
    for other in _still_to_try(model, frame):
        if other == reached or marks.get(other) is not Role.DONE:
            own, known = marks[label(here)], _g(marks.get(label(other), inf))
            cost = network_of(model).cost(here, other)
            wording = "quiz.ask-g" if isinstance(own, Estimate) else "quiz.ask-distance"
            questions += ask_distance(here, other, _g(own), cost, known, wording)
        if other == reached:
            questions.append(_ask_f(other, step.facts["score"]))
            break
    return in_turn([*questions, _ask_lowest(model, marks, step), *_ask_path(model, marks, step)])


def ask_greedy(model: Searched, frame: Frame, step: Step) -> Question | None:
    """Ask which neighbours begin to wait, each with its h, and which node is taken."""
    questions = [_ask_joining(model, frame, step), _ask_lowest(model, frame.marks, step)]
    if (other := _reached(step)) is not None:
        phrase, slip = Phrase("quiz.ask-h", other=other), Phrase("quiz.not-h", other=other)
        questions.append(_ask_number(phrase, step.facts["score"], {other: Role.FOCUS}, {}, slip))
    return in_turn([*questions, *_ask_path(model, frame.marks, step)])


def ask_distance(
    at: Node,
    other: Node,
    so_far: float,
    cost: float,
    known: float,
    wording: str = "quiz.ask-distance",
) -> Iterator[Question]:
    """Ask for a neighbour's distance through a node, and whether it beats one that is known."""
    total, lit = plus(so_far, cost), {at: Role.FOCUS, other: Role.GOOD}
    slips = {
        plus(known, cost): Phrase("quiz.wrong-end", at=at, other=other),
        known: Phrase("quiz.old-distance", at=at, other=other),
        so_far: Phrase("quiz.no-edge", at=at, other=other),
        cost: Phrase("quiz.edge-alone", at=at, so_far=so_far),
    }
    slips.pop(inf, None)
    otherwise = Phrase("quiz.sum", at=at, other=other, so_far=so_far)
    yield _ask_number(Phrase(wording, at=at, other=other), total, lit, slips, otherwise)
    if known < inf:
        phrase = Phrase("quiz.ask-better", other=other, total=total)
        slip = Phrase("quiz.equal" if total == known else "quiz.compare", other=other, known=known)
        answer = "yes" if total < known else "no"
        yield Question(phrase, [answer], YES_OR_NO, lit, otherwise=slip, is_detail=True)


def _ask_f(node: Node, score: Estimate | float) -> Question | None:
    if not isinstance(score, Estimate):
        return None
    slips = {score.g: Phrase("quiz.g-alone", other=node), score.h: Phrase("quiz.h-alone")}
    phrase, otherwise = Phrase("quiz.ask-f", other=node, g=score.g), Phrase("quiz.f", other=node)
    return _ask_number(phrase, score.f, {node: Role.FOCUS}, slips, otherwise)


def _ask_number(
    phrase: Phrase, answer: float, lit: Marks, slips: Marks, otherwise: Phrase
) -> Question:
    return Question(phrase, [answer], (), lit, slips, otherwise, is_number=True, is_detail=True)


def _ask_lowest(model: Searched, marks: Marks, step: Step) -> Question | None:
    """Ask which node a best-first search takes. All that tie with it are right."""
    if step.key != "take":
        return None
    lowest = step.facts["score"]
    scores = {node: marks[label(node)] for node in _playing(Role.FRONTIER, marks)}
    slips = _done(marks, "quiz.settled")
    for node, score in scores.items():
        key = "quiz.higher-h" if float(score) == float(lowest) else "quiz.higher"
        slips[node] = Phrase(key, node=node, score=float(score))
    ties = model.ties if isinstance(model, Trip) else "first"
    return Question(
        Phrase("quiz.ask-estimate" if isinstance(lowest, Estimate) else "quiz.ask-lowest"),
        [node for node in scores if scores[node] == lowest],
        slips=slips,
        otherwise=Phrase("quiz.not-waiting"),
        tie=Phrase(f"quiz.tie-{ties}"),
        is_detail=len(scores) == 1,
    )


def _ask_joining(
    model: Searched, frame: Frame, step: Step, *, repeats: bool = False
) -> Question | None:
    """Ask which neighbour is the next to wait, as long as some are still to be tried."""
    if not (left := _still_to_try(model, frame)):
        return None
    here, reached, order = frame.at, _reached(step), _order(model)
    slips: dict[Item, Phrase] = {NO_MORE: Phrase("quiz.one-more", at=here)}
    for node in network_of(model).neighbours(here):
        role = frame.marks.get(node)
        may_join = node in left and (role is None or (repeats and role is Role.FRONTIER))
        key = "visited" if role is Role.DONE else "out-of-turn" if may_join else "waiting"
        slips[node] = Phrase(f"quiz.{key}", node=node, order=order)
    return Question(
        Phrase("quiz.ask-joining", at=here, order=order),
        [NO_MORE if reached is None else reached],
        lit={here: Role.FOCUS},
        slips=slips,
        otherwise=Phrase("quiz.no-neighbour", at=here),
        or_no_more=True,
        is_detail=True,
    )


def _ask_path(model: Searched, marks: Marks, step: Step) -> Iterator[Question]:
    """At the end, read the path back. With no end, it is that of the highest number."""
    path = list(step.marks.get(route()) or ())
    if step.key == "explored":
        path = [max(_playing(Role.DONE, marks), key=lambda node: marks[label(node)])]
        while way_in := marks.get(parent(path[0])):
            path.insert(0, way_in[0])
    if any(marks.get(parent(ends[1])) != ends for ends in pairwise(path)):
        return
    for before, node in reversed(list(pairwise(path))):
        others = network_of(model).neighbours(node)
        yield Question(
            Phrase("quiz.ask-path", end=path[-1], at=node),
            [before],
            lit={node: Role.FOCUS},
            slips={other: Phrase("quiz.only-next-door", node=other, at=node) for other in others},
            otherwise=Phrase("quiz.not-parent", at=node),
            is_detail=True,
        )


def _still_to_try(model: Searched, frame: Frame) -> Sequence[Node]:
    """List the neighbours that the node whose turn it is has yet to look at."""
    if frame.step.key not in ("take", *REACHING) or frame.at == model.end:
        return ()
    others, last = list(network_of(model).neighbours(frame.at)), _reached(frame.step)
    return others if last is None else others[others.index(last) + 1 :]


def _reached(step: Step) -> Node:
    return step.facts["other"] if step.key in REACHING else None


def _g(score: Estimate | float) -> float:
    return score.g if isinstance(score, Estimate) else score


def _playing(role: Role, marks: Marks) -> list[Node]:
    return [node for node, mark in marks.items() if mark is role]


def _done(marks: Marks, key: str) -> dict[Item, Phrase]:
    return {node: Phrase(key, node=node) for node in _playing(Role.DONE, marks)[-MOST_RECALLED:]}


def _order(model: Searched) -> Phrase:
    if isinstance(model, Maze):
        *first, last = sides_in_order(model)
        return Phrase("quiz.order.sides", first=tuple(first), last=last)
    return _order(model.maze) if model.maze else Phrase(f"quiz.order.{model.order}")
