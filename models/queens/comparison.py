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


def best_of(curves: Iterable[Curve]) -> Curve | None:
    """Give the curve that reached the largest board, with the least work there."""
    # With no work done, a method has only been told that there is no solution.
    searched = [curve for curve in curves if curve.points and curve.points[-1][1]]
    return min(
        searched, key=lambda curve: (-curve.points[-1][0], curve.points[-1][1]), default=None
    )


class Comparison(NamedTuple):
    """Some sizes and methods, the seconds allowed for a run, and the curves once measured."""

    sizes: range
    limit: float
    methods: tuple[str, ...]
    curves: tuple[Curve, ...] = ()

    def rivals(self, curve: Curve | None) -> list[Curve]:
        """List the curves to look at with one: those of its kind. With None, the best of each."""
        if len(self.curves) <= FEW:
            return list(self.curves)
        kinds: dict[str, list[Curve]] = {}
        for each in self.curves:
            kinds.setdefault(each.kind, []).append(each)
        return kinds[curve.kind] if curve else [best_of(kin) or kin[0] for kin in kinds.values()]
