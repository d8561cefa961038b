"""The fast engine: the rules of `easy` and `medium`, with no reasons given.

Each square and point keeps a mask of the patterns still possible there. When one narrows, its
neighbours are narrowed to match, until nothing changes. The order makes no difference to where
this ends, which is why it ends where `deduce` does.
"""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import compress, count, islice
from operator import ne

from models.cells import Cell
from models.slitherlink.board import EASY, Board
from models.slitherlink.fast.lattice import EAST_SIDE, SOUTH_SIDE, FlatEdge, Lattice, lattice_for
from models.slitherlink.fast.patterns import SIDES, WITH_COUNT, WITH_EDGE, settled
from models.slitherlink.loop import Inside, enclosed
from models.steps import BUSY, NOTHING, Marks, Steps

BATCH = 150  # How many nodes are started on between two BUSY steps.


class Engine:
    """What is known of one grid. After a contradiction `possible` is False, and stays so."""

    def __init__(self, lattice: Lattice) -> None:
        self.lattice = lattice
        self.corners = False
        self.possible = True
        self.masks = lattice.blank.copy()
        self.touched: list[int] = []  # The nodes that the last change narrowed.
        self._clues: dict[int, int] = {}
        self._pairs: list[tuple[int, int]] = []  # 3s side by side, whose shared side is in doubt.
        # Lines join up into paths. Each end of a path knows its mate, the other end.
        self._mate = list(range(len(self.masks)))
        self._unjoined = lattice.onward.copy()
        self._rejoined: list[int] = []
        self.paths = 0
        self._closed = False
        self._gap: FlatEdge | None = None  # The edge that would close the only path.

    def copy(self) -> "Engine":
        """Give an engine that knows the same, and can go its own way."""
        twin = copy(self)
        twin.masks, twin._clues = self.masks.copy(), self._clues.copy()
        twin._mate, twin._unjoined = self._mate.copy(), self._unjoined.copy()
        return twin

    def match(self, other: "Engine", changed: "Engine") -> None:
        """Become equal to a copy again, after one `decide` on `changed`, which is either."""
        masks, theirs = self.masks, other.masks
        for node in changed.touched:
            masks[node] = theirs[node]
        for point in changed._rejoined:
            self._mate[point], self._unjoined[point] = other._mate[point], other._unjoined[point]
        self.paths, self._closed, self._gap = other.paths, other._closed, other._gap
        self.possible = other.possible

    # What is known.

    def differences(self, other: "Engine") -> set[int]:
        """Give the nodes of which an earlier copy knows something else."""
        narrowed = compress(count(), map(ne, self.masks, other.masks))
        return {*narrowed, *compress(count(), map(ne, self._mate, other._mate))}

    def state(self, edge: FlatEdge) -> bool | None:
        """Give True for a line, False for a cross, and None for an open edge."""
        return settled(self.masks[edge[0]])[edge[1]]

    def is_settled(self, nodes: Iterable[int]) -> bool:
        """Tell whether some nodes are all down to one pattern."""
        masks = self.masks
        return not any(masks[node] & (masks[node] - 1) for node in nodes)

    @property
    def finished(self) -> bool:
        """Whether the loop is complete, or shown to be impossible."""
        return self._closed or not self.possible

    def inside(self) -> Inside:
        """Give the squares inside the finished loop."""
        upright = ((point, SOUTH_SIDE) for point in self.lattice.points)
        return enclosed(self.lattice.spot(edge) for edge in upright if self.state(edge))

    # Learning more.

    def add(self, clues: Sequence[tuple[Cell, int]]) -> Steps[None]:
        """Write some more numbers on the grid, and draw all that follows."""
        for start in range(0, len(clues), BATCH):
            batch = {self.lattice.node(cell): clue for cell, clue in clues[start : start + BATCH]}
            self._clues.update(batch)
            self.touched = []
            for node, clue in batch.items():
                self._narrow(node, WITH_COUNT[clue])
            self._threes(batch)
            self._spread()
            yield BUSY

    def use_corners(self) -> Steps[None]:
        """Go on from the rules of `easy` to those of `medium`."""
        self.corners = True
        nodes = self.lattice.points + self.lattice.squares
        for start in range(0, len(nodes), 4 * BATCH):
            self.touched = nodes[start : start + 4 * BATCH]
            self._threes(self.touched.copy())
            self._spread()
            yield BUSY

    def decide(self, edge: FlatEdge, is_line: bool) -> bool:
        """Make an edge a line or a cross, draw what follows, and tell whether all is well."""
        self.touched = []
        self._narrow(edge[0], WITH_EDGE[edge[1]][is_line])
        self._spread()
        return self.possible

    def _narrow(self, node: int, allowed: int) -> None:
        mask = self.masks[node]
        if mask & allowed != mask:
            self.masks[node] = mask & allowed
            self.touched.append(node)
            if not mask & allowed:
                self.possible = False

    def _spread(self) -> None:
        """Pass each change on to the neighbours. Nearly all the time is spent here."""
        masks, unjoined, touched = self.masks, self._unjoined, self.touched
        effects = self.lattice.effects[self.corners]
        self._rejoined = []
        done = 0
        while self.possible:
            for node in islice(touched, done, None):  # The list grows as it is read.
                mask = masks[node]
                lines, limits = effects[mask] or self.lattice.effect(mask, self.corners)
                for offset, allowed in limits:
                    old = masks[node + offset]
                    if (new := old & allowed) != old:
                        if not new:
                            self.possible = False
                            return
                        masks[node + offset] = new
                        touched.append(node + offset)
                if lines & unjoined[node] and not self._join(node, lines & unjoined[node]):
                    return
            done = len(touched)
            if self.paths < 2 or self._gap or self._closed:
                self._mind_the_loop()
            if done == len(touched):
                return

    # One loop, and no other.

    def _join(self, point: int, lines: int) -> bool:
        """Add a point's new lines to the paths, and cross the edge that would close one early."""
        mate, reach = self._mate, self.lattice.reach
        self._unjoined[point] ^= lines
        for side in (EAST_SIDE, SOUTH_SIDE):
            if lines >> side & 1:
                other = point + reach[side]
                one_end, other_end = mate[point], mate[other]
                self._rejoined += (point, one_end, other_end)
                if one_end == other:
                    self._closed = True
                    self.possible &= self.paths == 1
                    continue
                mate[one_end], mate[other_end] = other_end, one_end
                fresh_ends = (one_end == point) + (other_end == other)
                self.paths += fresh_ends - 1
                if fresh_ends < 2 and other_end - one_end in reach:
                    way = reach.index(other_end - one_end)
                    if self.paths > 1:
                        self._narrow(one_end, WITH_EDGE[way][False])
                    else:
                        self._gap = (one_end, way)
        return self.possible

    def _mind_the_loop(self) -> None:
        """Apply the rules that look at the whole grid."""
        masks, points = self.masks, self.lattice.points
        if self._closed:
            self.possible = self.paths == 1 and self._fits(())
            for point in points if self.possible else ():
                self._narrow(point, masks[point] & -masks[point])  # The pattern with least lines.
        elif self._gap and self.state(self._gap) is not None:
            self._gap = None
        elif self._gap:
            point, side = self._gap
            middle, sideways = point + self.lattice.reach[side] // 2, self.lattice.reach[side - 1]
            if self.paths > 1 or not self._fits((middle - sideways // 2, middle + sideways // 2)):
                self._narrow(point, WITH_EDGE[side][False])
        elif not self.paths:  # Some point must be left for the loop to pass through.
            self.possible = any(masks[point] != WITH_COUNT[0] for point in points)

    def _fits(self, gaining: tuple[int, ...]) -> bool:
        """Tell whether the lines meet every number, once some squares have gained one more."""
        return all(
            settled(self.masks[node]).count(True) + (node in gaining) == clue
            for node, clue in self._clues.items()
        )

    def _threes(self, nodes: Iterable[int]) -> None:
        """Draw what two 3s side by side give: it is the one pattern that corners alone miss."""
        if not self.corners:
            return
        clues, reach = self._clues, self.lattice.reach
        threes = [node for node in nodes if clues.get(node) == 3]
        found = [(n, side) for n in threes for side in SIDES if clues.get(n + reach[side]) == 3]
        for node, side in found:
            self._narrow(node, WITH_EDGE[side - 2][True])
            self._narrow(node + reach[side], WITH_EDGE[side][True])
            for way in (side - 1, side - 3):
                self._narrow(node + (reach[side] + reach[way]) // 2, WITH_EDGE[way][False])
        pairs, self._pairs = self._pairs + found, []
        for node, side in pairs:
            if self._ring_fits(node, node + reach[side]):
                self._pairs.append((node, side))
            else:
                self._narrow(node, WITH_EDGE[side][True])

    def _ring_fits(self, *ring: int) -> bool:
        """Tell whether a loop round just two squares would meet every number."""
        around = [node + step for node in ring for step in self.lattice.reach]
        return all(node in ring or clue == (node in around) for node, clue in self._clues.items())


def engine_for(board: Board, level: str = EASY, drawn: Marks = NOTHING) -> Steps[Engine]:
    """Apply the rules of `easy`, or of `medium`, to a puzzle and to what is already drawn."""
    engine = Engine(lattice_for(board.width, board.height))
    yield from engine.add(list(board.clues.items()))
    for edge, is_line in drawn.items():
        engine.decide(engine.lattice.edge(edge), is_line)
        yield BUSY
    if level != EASY:
        yield from engine.use_corners()
    return engine
