"""What predict mode asks about the algorithms that only graphs have."""

from models.graph.graph import Edge
from models.graph.network import plus
from models.graph.spanning import weight_of
from models.graph.trip import Trip
from models.phrase import Phrase
from models.steps import Frame, Item, Role, Step, edge, label, parent
from puzzles.question import NO_MORE, YES_OR_NO, Question, in_turn
from puzzles.search_questions import ask_dfs, ask_distance

OFFER = ("at", "other", "so_far", "weight", "old")  # The facts of a step of Bellman-Ford.


def ask_cycle(trip: Trip, frame: Frame, step: Step) -> Question | None:
    """Ask where the search goes at a fork, and which edge closes a cycle."""
    if step.key != "close":
        return ask_dfs(trip, frame, step)
    here, marks = step.facts["at"], frame.marks
    closing = [
        other
        for other in trip.graph.neighbours(here)
        if marks.get(other) == Role.BRANCH
        and (trip.graph.directed or marks.get(parent(here)) != (other, here))
    ]
    phrase, slip = Phrase("graph.cycle.ask", at=here), Phrase("quiz.no-cycle")
    return Question(phrase, closing, lit={here: Role.FOCUS}, otherwise=slip)


def ask_prim(trip: Trip, frame: Frame, step: Step) -> Question | None:
    """Ask which edge joins the tree, when several leave it."""
    if step.key != "keep":
        return None
    leaving, slips = [], {}
    for ends in trip.graph.edges():
        inside = sum(end in frame.marks for end in ends)
        if inside == 1:
            leaving.append(ends)
        elif inside == 2:
            slips[edge(*ends)] = Phrase("graph.prim.inside", ends=ends)
    if len(leaving) < 2:
        return None
    return _ask_lightest("prim", trip, leaving, step, slips)


def ask_kruskal(trip: Trip, frame: Frame, step: Step) -> Question | None:
    """Ask which edge is next, and whether it is kept."""
    if step.key not in ("keep", "reject"):
        return None
    marks, ends = frame.marks, step.facts["ends"]
    left = [
        (one, other)
        for one, other in trip.graph.edges()
        if edge(one, other) not in marks
        and marks.get(parent(other)) != (one, other)
        and marks.get(parent(one)) != (other, one)
    ]
    which = _ask_lightest("kruskal", trip, left, step, {})._replace(is_detail=True)
    answer, slip = ("yes", "no-cycle") if step.key == "keep" else ("no", "missed-cycle")
    is_kept = Question(
        Phrase("graph.kruskal.ask-kept", ends=ends, weight=step.facts["weight"]),
        [answer],
        YES_OR_NO,
        {edge(*ends): Role.FOCUS},
        otherwise=Phrase(f"graph.kruskal.{slip}", one=ends[0], other=ends[1]),
    )
    return in_turn([which if len(left) > 1 else None, is_kept])


def _ask_lightest(
    name: str, trip: Trip, edges: list[Edge], step: Step, slips: dict[Item, Phrase]
) -> Question:
    """Ask for the lightest of some edges. All that tie with the step's are right."""
    answers = []
    for ends in sorted(edges, key=lambda ends: set(ends) != set(step.facts["ends"])):
        if (weight := weight_of(trip.graph, *ends)) == step.facts["weight"]:
            answers.append(edge(*ends))
        else:
            slips[edge(*ends)] = Phrase("graph.tree.heavier", ends=ends, weight=weight)
    return Question(
        Phrase(f"graph.{name}.ask"),
        answers,
        slips=slips,
        otherwise=Phrase(f"graph.{name}.out-of-turn"),
        tie=Phrase(f"quiz.tie-{trip.ties}"),
    )


def ask_topological(trip: Trip, frame: Frame, step: Step) -> Question | None:
    """Ask for a vertex that is free at first, for the next in the order, and for what it frees."""
    graph, marks, at = trip.graph, frame.marks, step.facts.get("at")
    left = [v for v in graph.vertices() if marks.get(v) is not Role.DONE]
    pointing = {other: one for one in left for other in graph.neighbours(one)}
    free = [vertex for vertex in left if vertex not in pointing]
    slips = {v: Phrase("graph.topological.blocked", one=by, other=v) for v, by in pointing.items()}
    placed = Phrase("graph.topological.placed")
    if step.key == "start":
        phrase, tie = Phrase("graph.topological.ask-first"), Phrase("graph.topological.not-alone")
        return Question(phrase, free, slips=slips, otherwise=placed, tie=tie) if free else None
    if step.key == "take" and len(free) > 1:
        phrase, tie = Phrase("graph.topological.ask"), Phrase(f"quiz.tie-{trip.ties}")
        return Question(phrase, free, slips=slips, otherwise=placed, tie=tie, is_detail=True)
    if "other" not in step.facts or step.facts["other"] != graph.neighbours(at)[0]:
        return None
    return Question(
        Phrase("graph.topological.ask-freed", at=at),
        [vertex for vertex in graph.neighbours(at) if vertex not in pointing] or [NO_MORE],
        lit={at: Role.FOCUS},
        slips=slips,
        otherwise=Phrase("graph.topological.last-arrow", at=at),
        tie=Phrase("graph.topological.not-alone"),
        or_no_more=True,
    )


def ask_bellman_ford(trip: Trip, frame: Frame, step: Step) -> Question | None:
    """Ask for the distance that an edge offers, and whether it improves on the one noted."""
    if "weight" not in step.facts:
        return None
    at, other, so_far, weight, old = (step.facts[name] for name in OFFER)
    distance, *improves = ask_distance(at, other, so_far, weight, old, "graph.bellman-ford.ask")
    if (newer := frame.marks[label(at)]) != so_far:
        too_new = {plus(newer, weight): Phrase("graph.bellman-ford.too-new", at=at)}
        distance = distance._replace(slips={**distance.slips, **too_new})
    return in_turn([distance, *(question._replace(is_detail=False) for question in improves)])
