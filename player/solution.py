"""A last sentence gives the answer itself: a path, an order... It is cut only if it cannot fit."""

from bisect import bisect
from collections.abc import Callable

from models.phrase import Sample
from models.steps import Step

MOST_LETTERS = 200  # Two lines that the back row can read.
FEWEST_ITEMS = 3


def fitted(say: Callable[..., str], step: Step) -> str:
    """Have a step said, with as much of its fact `solution` as there is room for."""
    solution = step.facts.get("solution")
    if not isinstance(solution, Sample):
        return say()

    def with_items(count: int) -> str:
        return say(solution=solution._replace(first=solution.first[:count]))

    counts = range(min(len(solution.first), MOST_LETTERS) + 1)
    most = bisect(counts, MOST_LETTERS, key=lambda count: len(with_items(count))) - 1
    return with_items(max(most, FEWEST_ITEMS)).replace("….", "…")
