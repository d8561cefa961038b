"""Solves a puzzle as a person would: one deduction at a time, always the simplest."""

from models.slitherlink.board import EASY, HARD, LEVELS, MEDIUM, SEARCH, Board
from models.slitherlink.fast.search import search
from models.slitherlink.loop import enclosed
from models.slitherlink.marks import corner_note, drawn
from models.slitherlink.reasons.reasoner import Reasoner
from models.slitherlink.reasons.sheet import Reason
from models.slitherlink.solve import Verdict
from models.steps import Item, Marks, Role, Step, Steps

LEVEL_OF = {"square": EASY, "point": EASY, "loop": EASY, "corner": MEDIUM, "suppose": HARD}


def deduce(board: Board) -> Steps[Verdict]:
    """Draw what must be, until the loop is complete. If no deduction is left, search.

    Counting and corners cost O(n) in all for n squares, and a supposition up to O(n²).
    """
    reasoner, level = Reasoner(board), EASY
    while reason := (yield from reasoner.simplest()):
        level = max(level, LEVEL_OF[reason.rule], key=LEVELS.index)
        yield from explain(reason, reasoner.leading_to(reason))
        if reason.is_absurd:
            return Verdict((), level)
        reasoner.accept(reason)
    if reasoner.supposer and not reasoner.sheet.is_full:
        yield Step("search", at=None)
        return Verdict(tuple((yield from search(board, reasoner.supposer.engine))), SEARCH)
    lines = [edge for edge, is_line in reasoner.sheet.edges.items() if is_line]
    return Verdict((enclosed(lines),), level)


def explain(reason: Reason, causes: list[Reason]) -> Steps[None]:
    """Show what leads to a deduction in pencil, then rub that out and draw the deduction."""
    supposing = reason.rule == "suppose"
    pencilled: dict[Item, object] = {}
    for cause in causes:
        key = "follow" if supposing and cause.rule != "suppose" else cause.rule
        pencilled |= in_pencil(cause)
        yield _step("absurd" if cause.is_absurd else key, cause, in_pencil(cause))
    key = "withdraw" if supposing else "contradiction" if reason.is_absurd else reason.rule
    marks = dict.fromkeys(pencilled) | {edge: drawn(state) for edge, state in reason.edges.items()}
    step = _step(key, reason, marks)
    if not supposing:
        step.lit = {**pencilled, **step.lit}  # The notes stay in sight for this one step more.
    yield step


def in_pencil(reason: Reason) -> dict[Item, object]:
    """Give the marks of a note, or of edges that hang on a supposition."""
    if reason.note:
        return {corner_note(*reason.note.place): reason.note.counts}
    return {edge: drawn(is_line, supposed=True) for edge, is_line in reason.edges.items()}


def _step(key: str, reason: Reason, marks: Marks) -> Step:
    """Light the new edges. The turtle stands at the end of one, where it hides no number."""
    edges = list(reason.edges) if len(reason.edges) < 6 else []
    lit = {**reason.lit, **dict.fromkeys(edges, Role.FOCUS)}
    free = [end for edge in edges for end in edge.ends[::-1] if end not in lit]
    at = free[0] if free and reason.rule != "corner" else None
    return Step(key, marks, lit=lit, at=at, why=reason.why)
