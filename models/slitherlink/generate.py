"""Makes a puzzle: dig a loop, write every number, then take away all that can go."""

from collections.abc import Callable
from random import Random

from models.cells import all_cells
from models.slitherlink.board import EASY, HARD, LEVELS, MEDIUM, Board, LoopPlan
from models.slitherlink.fast.engine import engine_for
from models.slitherlink.fast.remove_clues import remove_clues
from models.slitherlink.loop import Inside, borders, numbered
from models.slitherlink.marks import diggable, kept
from models.steps import Step, Steps, label, route

TRIES = 300
WINDING_TRIES = 40  # A small grid has few winding loops. After these, any loop will do.

Digger = Callable[[int, int, Random], Steps[Inside]]


def generate(
    plan: LoopPlan, winding: Digger, any_loop: Digger, chance: Random
) -> Steps[tuple[Board, Inside] | None]:
    """Give a puzzle that the rules of its level finish, and those of the level below do not.

    The rules never guess, so a puzzle that they finish has exactly one solution. Give it
    with that solution, or None if the grid seems too small for the level.
    """
    cells = all_cells(plan.width, plan.height)
    quick_rules = EASY if plan.level == EASY else MEDIUM
    for attempt in range(1, TRIES + 1):
        if attempt > 1:
            marked = [item for c in cells for item in (c, label(c), diggable(c), kept(c))]
            yield Step("again", dict.fromkeys([*marked, route()]), at=None, attempt=attempt)
        dig = winding if attempt <= WINDING_TRIES else any_loop
        inside = yield from dig(plan.width, plan.height, chance)
        [loop] = borders(inside)
        yield Step("trace", {route(): loop}, at=None, length=len(loop) - 1)
        board = numbered(inside, plan.width, plan.height)
        yield Step("number", {label(cell): clue for cell, clue in board.clues.items()}, at=None)
        if not (yield from engine_for(board, quick_rules)).finished:
            yield Step("unfinished")
            continue
        order = chance.sample(cells, len(cells))
        board = yield from remove_clues(board, order, quick_rules, inside)
        if plan.level == HARD:  # Suppositions are slow, so they only get the numbers that are left.
            yield Step("harder", dict.fromkeys(map(kept, board.clues)), at=None)
            board = yield from remove_clues(board, list(board.clues), HARD, inside)
        below = LEVELS[: LEVELS.index(plan.level)]
        if not below or not (yield from engine_for(board, below[-1])).finished:
            return board, inside
        yield Step("too-easy", at=None)
    return None
