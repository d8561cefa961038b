"""What predict mode asks about the algorithms that only graphs have."""

from models.graph.spanning import weight_of
from models.graph.trip import Trip
from models.phrase import Phrase
from models.steps import Frame, Role, Step, edge, kind_of, parent
from puzzles.question import YES_OR_NO, Question
from puzzles.searches import ask_dfs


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
    return Question(Phrase("graph.cycle.ask", at=here), closing, lit={here: Role.FOCUS})


def ask_prim(trip: Trip, frame: Frame, step: Step) -> Question | None:
    """Ask which vertex joins the tree. Any that a lightest edge leads to is right."""
    marks = frame.marks
    waiting = [item[1:] for item in marks if kind_of(item) == "edge" and item[2] not in marks]
    if step.key != "keep" or len({new for _, new in waiting}) < 2:
        return None
    lightest = [ends for ends in waiting if weight_of(trip.graph, *ends) == step.facts["weight"]]
    return Question(Phrase("graph.prim.ask"), [new for _, new in lightest])


def ask_kruskal(trip: Trip, frame: Frame, step: Step) -> Question | None:
    """Ask whether the next edge is kept."""
    if step.key not in ("keep", "reject"):
        return None
    ends, answer = step.facts["ends"], "yes" if step.key == "keep" else "no"
    phrase = Phrase("graph.kruskal.ask", ends=ends, weight=step.facts["weight"])
    return Question(phrase, [answer], YES_OR_NO, {edge(*ends): Role.FOCUS})
