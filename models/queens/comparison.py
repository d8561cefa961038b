"""What a comparison of the methods found."""

from typing import NamedTuple

CURVE = ("curve",)
"""The mark that holds the Curve being talked about."""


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
    def points(self) -> list[tuple[int, int]]:
        """Each size that it finished, with the work done."""
        return [(each.n, each.work) for each in self.measures if each.work is not None]

    @property
    def stopped(self) -> bool:
        """Whether it ran out of time."""
        return self.measures[-1].work is None


class Comparison(NamedTuple):
    """Some sizes, the seconds allowed for a run, and the curves once they are measured."""

    sizes: range
    limit: float
    curves: tuple[Curve, ...] = ()
