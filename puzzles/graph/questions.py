"""What predict mode asks about the algorithms that only graphs have."""

from models.graph.trip import Trip
from models.phrase import Phrase
from models.steps import Frame, Role, Step, parent
from puzzles.puzzle import Question
from puzzles.searches import ask_dfs


def ask_cycle(trip: Trip, frame: Frame, step: Step) -> Question | None:
    """Ask where the search goes at a fork, and which edge closes a cycle."""
    if step.key != "close":
        return ask_dfs(trip.graph, frame, step)
    here, marks = step.facts["at"], frame.marks
    closing = [
        other
        for other in trip.graph.neighbours(here)
        if marks.get(other) == Role.BRANCH
        and (trip.graph.directed or marks.get(parent(here)) != (other, here))
    ]
    return Question(Phrase("graph.cycle.ask", at=here), closing, lit={here: Role.FOCUS})
