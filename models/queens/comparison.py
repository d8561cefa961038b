"""What a comparison of the methods found."""

from collections.abc import Iterable
from typing import NamedTuple

from models.phrase import Phrase

CURVE = ("curve",)
"""The mark that holds the Curve being talked about."""
FEW = 4
"""So few curves can all be followed at once."""


class Measure(NamedTuple):
    """One method at one size: the medians of its runs, or None if most were out of time."""

    n: int
    work: int | None
    seconds: float | None
    runs: int
    late: int


class Curve(NamedTuple):
    """One method at each size, up to the first where it was out of time.

    Its `kind` is "systematic", "chance", or "census" for one that goes through every solution.
    """

    name: str
    kind: str
    measures: tuple[Measure, ...]

    @property
    def title(self) -> Phrase:
        """The method's name for a reader."""
        return Phrase(f"queens.{self.name}.title")

    @property
    def points(self) -> list[tuple[int, int]]:
        """Each size that it finished, with the work done."""
        return [(each.n, each.work) for each in self.measures if each.work is not None]

    @property
    def stopped(self) -> bool:
        """Whether it ran out of time."""
        return self.measures[-1].work is None


def ranked(curves: Iterable[Curve]) -> list[Curve]:
    """Put first the curve that reached the largest board, with the least work there."""

    def rank(curve: Curve) -> tuple[int, int]:
        n, work = curve.points[-1] if curve.points else (0, 0)
        # With no work done, a method has only been told that there is no solution.
        return (-n, work) if work else (0, 0)

    return sorted(curves, key=rank)


class Comparison(NamedTuple):
    """Some sizes and methods, the seconds allowed for a run, and the curves once measured."""

    sizes: range
    limit: float
    methods: tuple[str, ...]
    curves: tuple[Curve, ...] = ()

    def rivals(self, curve: Curve | None) -> list[Curve]:
        """Give a curve with its two nearest of the same kind; for None, the best of each kind."""
        if len(self.curves) <= FEW:
            return list(self.curves)
        if curve is None:
            return list({each.kind: each for each in ranked(self.curves)[::-1]}.values())
        kin = ranked(each for each in self.curves if each.kind == curve.kind)
        first = max(0, min(kin.index(curve) - 1, len(kin) - 3))
        return kin[first : first + 3]
