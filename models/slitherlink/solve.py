"""Solves a puzzle and proves how many solutions it has, as fast as we can. `deduce` says why."""

from typing import NamedTuple

from models.slitherlink.board import EASY, HARD, LEVELS, MEDIUM, SEARCH, Board
from models.slitherlink.fast.engine import engine_for
from models.slitherlink.fast.search import search
from models.slitherlink.fast.suppose import Supposer
from models.slitherlink.loop import Inside
from models.steps import NOTHING, Marks, Steps, answer_of


class Verdict(NamedTuple):
    """No solution, the only one, or two of several; and the level of the rules that it took."""

    solutions: tuple[Inside, ...]
    level: str


def solve(board: Board, drawn: Marks = NOTHING) -> Steps[Verdict]:
    """Use the rules of each level in turn, until one finishes the puzzle."""
    engine = yield from engine_for(board, EASY, drawn)
    for level in LEVELS:
        if level == MEDIUM:
            yield from engine.use_corners()
        elif level == HARD:
            yield from Supposer(engine).settle()
        if engine.finished:
            return Verdict((engine.inside(),) if engine.possible else (), level)
    return Verdict(tuple((yield from search(board, engine))), SEARCH)


def verdict_on(board: Board) -> Verdict:
    """Solve a puzzle in one call."""
    return answer_of(solve(board))
