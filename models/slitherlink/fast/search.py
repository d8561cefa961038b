"""Past `hard`: search for a way to colour each square inside or outside.

The numbers, and the rule that the loop never touches itself, become clauses. A colouring that
meets them may still be several loops. Each stray island is then forbidden, a bridge to it is
suggested, and the search goes on. It can take exponential time, but rarely does.

The order of the clauses and of the guesses decides which of several solutions `--json` gives.
"""

from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import combinations

from models.cells import DIRECTIONS, Cell, all_cells
from models.slitherlink.board import Board, square
from models.slitherlink.fast.clauses import Clauses
from models.slitherlink.fast.engine import Engine
from models.slitherlink.fast.patterns import settled
from models.slitherlink.fast.rooms import has_room
from models.slitherlink.loop import Inside, sides_used
from models.slitherlink.marks import DRAFT
from models.steps import BUSY, Step, Steps

NEVER = 0
"""The literal "what lies beyond the border is inside"."""


def search(board: Board, engine: Engine) -> Steps[list[Inside]]:
    """Find up to two solutions that agree with what an engine knows."""
    if not (yield from has_room(board, engine)):
        yield Step("walled")
        return []
    colouring = Colouring(board)
    yield from colouring.write_clauses(engine)
    clauses, found = colouring.clauses, list[Inside]()
    while len(found) < 2 and (yield from clauses.solve()):
        inside = colouring.inside()
        islands = yield from colouring.islands(inside)
        if len(islands) == 2:
            found.append(inside)
            yield Step("found", {DRAFT: inside}, guesses=clauses.guesses, count=len(found))
            beside_it = (cell for cell in colouring.cells if sides_used(cell, inside))
            clauses.add([colouring.differs(cell, cell in inside) for cell in beside_it])
        else:
            yield Step("draft", {DRAFT: inside}, guesses=clauses.guesses, loops=len(islands) - 1)
            yield from colouring.forbid(islands, inside)
    return found


def _around(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + across) for down, across in DIRECTIONS]


class Colouring:
    """The clauses of one puzzle. Squares that settled edges tie together share a variable."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.cells = all_cells(board.width, board.height)
        self.clauses = Clauses(0)
        self._literal: dict[Cell, int] = {}  # What says that a square is inside.
        self._tolls: Counter[Cell] = Counter()  # How much a bridge should avoid each square.
        self._drafts = 0

    def differs(self, cell: Cell, is_inside: bool) -> int:
        """Give the literal which says that a square has not got this colour."""
        return self._literal.get(cell, NEVER) ^ is_inside

    def inside(self) -> Inside:
        """Give the squares that are inside, once the clauses are solved."""
        return frozenset(cell for cell in self.cells if self.clauses.holds[self._literal[cell]])

    def write_clauses(self, engine: Engine) -> Steps[None]:
        """Say all that a solution must meet, except that it is a single loop."""
        ties = yield from self._share_variables(engine)
        self.clauses.add([NEVER ^ 1])
        self.clauses.add(self._literal.values())  # The empty drawing is no solution.
        for cell in self.cells:
            for clause in self._clauses_at(cell):
                self.clauses.add(clause)
            if cell in self.board.clues:
                self._tolls.update(2 * [cell, *_around(cell)])
            yield BUSY
        for one, other in ties:
            self.clauses.add([one, other ^ 1])
            self.clauses.add([one ^ 1, other])

    def _share_variables(self, engine: Engine) -> Steps[list[tuple[int, int]]]:
        """Give each square its literal. List the pairs of different literals that must agree."""
        literal, ties, variables = self._literal, [], 1
        for first in self.cells:
            if first in literal:
                continue
            literal[first], reached = 2 * variables, [first]
            variables += 1
            for cell in reached:
                sides = settled(engine.masks[engine.lattice.node(cell)])
                for other, is_line in zip(_around(cell), sides, strict=True):
                    if is_line is None:
                        continue
                    if other not in literal and self.board.holds(square(other)):
                        literal[other] = literal[cell] ^ is_line
                        reached.append(other)
                    elif literal.get(other) != literal[cell] ^ is_line:
                        ties.append((literal.get(other, NEVER), literal[cell] ^ is_line))
                yield BUSY
        self.clauses = Clauses(variables)
        return list(dict.fromkeys(ties))

    def _clauses_at(self, cell: Cell) -> Iterator[list[int]]:
        """Forbid a chequer at a square's top left point, and too many or too few lines."""
        row, column = cell
        clue = self.board.clues.get(cell)
        for colour in (False, True):
            centre = self.differs(cell, colour)
            same = [self.differs(other, colour) for other in _around(cell)]
            yield [centre, self.differs((row - 1, column - 1), colour), same[0] ^ 1, same[3] ^ 1]
            if clue is not None:
                for sides in combinations(same, clue + 1):
                    yield [centre, *(side ^ 1 for side in sides)]
                for sides in combinations(same, 5 - clue):
                    yield [centre, *sides]

    def islands(self, inside: Inside) -> Steps[list[list[Cell]]]:
        """Group the squares by touching colour. The first group holds what is beyond the border."""
        width, height = self.board.width, self.board.height
        left = {(row, column) for row in range(height + 2) for column in range(width + 2)}
        islands = []
        for first in [(0, 0), *self.cells]:
            if first in left:
                left.remove(first)
                islands.append(island := [first])
                for cell in island:
                    for other in _around(cell):
                        if other in left and (other in inside) == (first in inside):
                            left.remove(other)
                            island.append(other)
                    yield BUSY
        return islands

    def forbid(self, islands: list[list[Cell]], inside: Inside) -> Steps[None]:
        """Rule out each stray island, and suggest bridges between those of one colour."""
        self.clauses.back_to(0)
        lands = [island for island in islands if island[0] in inside]
        lakes = [island for island in islands[1:] if island[0] not in inside]
        strays = {True: lands if len(lands) > 1 else [], False: lakes}
        needing_lines = [cell for cell, clue in self.board.clues.items() if clue]
        for colour, group in strays.items():
            for number, island in enumerate(group):
                shore = {other for cell in island for other in _around(cell)}.difference(island)
                clause = [self.differs(cell, not colour) for cell in sorted(shore)]
                clause.append(self._surest(island, colour))
                if colour and shore.union(island).issuperset(needing_lines):
                    clause.append(self._surest(group[number - 1], colour))
                self.clauses.add(clause)
                yield BUSY
        self._drafts += 1
        colour = bool(strays[True]) and (not lakes or self._drafts % 2 == 0)
        bridged: set[Cell] = set()
        for island in sorted(strays[colour], key=len):
            if bridged.isdisjoint(island):
                bridged.update(island)
                bridged.update((yield from self._bridge(island, inside)))

    def _surest(self, island: list[Cell], colour: bool) -> int:
        """Give the literal which denies an island: one already known to fail, if there is one."""
        literals = [self.differs(cell, colour) for cell in island]
        return next((x for x in literals if self.clauses.holds[x] is False), literals[0])

    def _bridge(self, island: list[Cell], inside: Inside) -> Steps[list[Cell]]:
        """Suggest the cheapest way to another island of the same colour; give where it lands."""
        colour = island[0] in inside
        came_from: dict[Cell, Cell | None] = dict.fromkeys(island)
        frontier = [(0, cell) for cell in sorted(island)]
        while frontier:
            cost, cell = heappop(frontier)
            for other in _around(cell):
                if other in came_from or self.clauses.holds[self.differs(other, colour)]:
                    continue
                came_from[other] = cell
                if (other in inside) == colour:
                    plank: Cell | None = other
                    while plank:
                        self.clauses.prefer(self.differs(plank, not colour))
                        self._tolls[plank] += 3  # If this bridge fails, try another.
                        plank = came_from[plank]
                    return [other]
                heappush(frontier, (cost + 1 + self._tolls[other], other))
            yield BUSY
        return []
