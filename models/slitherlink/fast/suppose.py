"""The rule of `hard`, on the fast engine: suppose one edge, and look for a contradiction.

Which suppositions are skipped decides which numbers a `hard` puzzle keeps. A released seed must
give the same puzzle for ever, so neither the order nor what is remembered may change.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from models.slitherlink.fast.engine import Engine
from models.slitherlink.fast.lattice import FlatEdge
from models.slitherlink.fast.patterns import WITH_EDGE
from models.steps import BUSY, Steps

EFFORT = 1500  # How many nodes are narrowed between two rests.

Supposition = tuple[int, int, FlatEdge, bool]
"""An edge's point, the patterns there that the supposition rules out, the edge, and its value."""


class Failure(NamedTuple):
    """A supposition that meets a contradiction, after narrowing `length` nodes."""

    length: int
    edge: FlatEdge
    is_line: bool


class Supposer:
    """Tries suppositions on a scratch copy of an engine, and remembers the harmless ones.

    It tries every open edge both ways, unless it is told which `suppositions` to make.
    """

    def __init__(
        self, engine: Engine, suppositions: Iterable[tuple[FlatEdge, bool]] | None = None
    ) -> None:
        self.engine = engine
        self.failed: list[tuple[FlatEdge, bool]] = []
        self._scratch = self._before = engine
        self._harmless: dict[Supposition, list[int]] = {}  # Each with the nodes that it narrowed.
        if suppositions is None:
            suppositions = product(engine.lattice.edges, (True, False))
        self._open = [
            (edge[0], WITH_EDGE[edge[1]][not is_line], edge, is_line)
            for edge, is_line in suppositions
            if engine.state(edge) is None
        ]

    def settle(self, enough: Callable[[], bool] = bool) -> Steps[None]:
        """Settle every edge that a supposition can settle, or stop once there are `enough`."""
        engine, progress = self.engine, bool(self._open)
        while progress and not (engine.finished or enough()):
            progress = False
            for failure in self.failures():
                if failure:
                    progress = True
                    self.failed.append((failure.edge, failure.is_line))
                    engine.decide(failure.edge, not failure.is_line)
                    self._scratch.match(engine, engine)
                    if engine.finished or enough():
                        return
                yield BUSY

    def failures(self) -> Iterator[Failure | None]:
        """Go once through the open edges. Give each supposition that fails, or None for a rest."""
        self._catch_up()
        engine, scratch, harmless = self.engine, self._scratch, self._harmless
        masks, effort = engine.masks, 0
        follows: dict[int, tuple[int, list[int]]] = {}  # A node's mask after a harmless try.
        for supposition in self._open:
            point, ruled_out, edge, is_line = supposition
            if supposition in harmless or masks[point] & ruled_out in (0, masks[point]):
                continue
            if point in follows and not follows[point][0] & ruled_out:
                harmless[supposition] = follows[point][1]
                continue
            possible, touched = scratch.decide(edge, is_line), scratch.touched
            if possible and scratch.paths > 1:  # With fewer, a far-off number can matter.
                harmless[supposition] = touched
                for node in touched:
                    follows[node] = scratch.masks[node], touched
            scratch.match(engine, scratch)
            effort += len(touched) + 5
            if not possible:
                yield Failure(len(touched), edge, is_line)
            elif effort > EFFORT:
                effort = 0
                yield None

    def _catch_up(self) -> None:
        """A supposition stays harmless until something changes where it reached."""
        masks = self.engine.masks
        changed = self.engine.differences(self._before) if self._harmless else set()
        self._harmless = {
            key: touched for key, touched in self._harmless.items() if changed.isdisjoint(touched)
        }
        self._open = [key for key in self._open if masks[key[0]] & key[1] not in (0, masks[key[0]])]
        self._before, self._scratch = self.engine.copy(), self.engine.copy()
