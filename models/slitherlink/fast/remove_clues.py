"""Takes numbers away one by one, keeping each that the solver could not do without.

Solving afresh for each number would cost n solves. Instead the list is halved: while the first
half is tried, the whole second half is on the grid, so what follows from it is worked out once.
Each number is then written log n times, and the same numbers go.
"""

from collections.abc import Sequence
from itertools import product

from models.cells import Cell
from models.slitherlink.board import HARD, Board, spot, square
from models.slitherlink.fast.engine import Engine, engine_for
from models.slitherlink.fast.lattice import FlatEdge
from models.slitherlink.fast.suppose import Supposer
from models.slitherlink.loop import Inside, is_on_loop
from models.slitherlink.marks import kept, removed
from models.steps import NOTHING, Marks, Role, Step, Steps, label

NEARBY = 3
"""For `hard`, edges are supposed up to this many half squares from the number that is tried."""

Clue = tuple[Cell, int]


def remove_clues(board: Board, order: Sequence[Cell], level: str, solution: Inside) -> Steps[Board]:
    """Try the numbers of a puzzle that a level finishes, in this order. Give what is left."""
    useful: dict[tuple[FlatEdge, bool], None] = {}  # The suppositions that have let a number go.

    def needed(clues: list[Clue], engine: Engine) -> Steps[list[Clue]]:
        """Give those of some numbers that must stay. The engine knows all the other numbers."""
        nodes = [engine.lattice.node(cell) for cell, _ in clues]
        if level == HARD and not engine.is_settled(nodes):
            nearby = mistakes_near(clues[0][0], engine) if len(clues) == 1 else []
            supposer = Supposer(engine, [*useful, *nearby])
            yield from supposer.settle(enough=lambda: engine.is_settled(nodes))
            if engine.is_settled(nodes):
                useful.update(dict.fromkeys(supposer.failed))
        if engine.is_settled(nodes):  # Their sides are all known, so they have nothing to add.
            for cell, clue in clues:
                yield _tried("remove", {label(cell): None}, cell, clue, {removed(cell): clue})
            return []
        if len(clues) == 1:
            [(cell, clue)] = clues
            yield _tried("keep-hard" if level == HARD else "keep", {kept(cell): True}, cell, clue)
            return clues
        first, second = clues[: len(clues) // 2], clues[len(clues) // 2 :]
        with_second = engine.copy()
        yield from with_second.add(second)
        staying = yield from needed(first, with_second)
        yield from engine.add(staying)
        return staying + (yield from needed(second, engine))

    def mistakes_near(cell: Cell, engine: Engine) -> list[tuple[FlatEdge, bool]]:
        """List the suppositions worth making round a square: a true one never fails."""
        _, y, x = square(cell)
        around = product(range(y - NEARBY, y + NEARBY + 1), range(x - NEARBY, x + NEARBY + 1))
        edges = [spot(*place) for place in around if sum(place) % 2]
        return [
            (engine.lattice.edge(edge), not is_on_loop(edge, solution))
            for edge in edges
            if board.holds(edge)
        ]

    blank = yield from engine_for(Board(board.width, board.height), level)
    left = yield from needed([(cell, board.clues[cell]) for cell in order], blank)
    return Board(board.width, board.height, dict(sorted(left)))


def _tried(key: str, marks: Marks, cell: Cell, clue: int, lit: Marks = NOTHING) -> Step:
    """Give the step for one number. The turtle stands at its corner, so as not to hide it."""
    lit, corner = {**lit, square(cell): Role.FOCUS}, square(cell).moved((-1, -1))
    return Step(key, marks, lit=lit, at=corner, cell=cell, clue=clue)
