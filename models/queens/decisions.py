"""Records the decision tree of a search by columns, in bounded memory."""

from typing import NamedTuple

from models.steps import Answer, Item, Step, Steps

LARGEST_KEPT = 120
"""A failed branch with more queens than this keeps only its size."""


class Branch(NamedTuple):
    """A queen that led nowhere: her row, the queens placed from her on, and the next ones tried."""

    row: int
    size: int
    children: tuple["Branch", ...]


def failed(column: int) -> Item:
    """Name the mark for the Branches that failed in a column, given the queens to its left."""
    return ("failed", column)


def with_decisions(search: Steps[Answer]) -> Steps[Answer]:
    """Pass a search's steps on, adding to each "lift" the branch that it closes."""
    branches: dict[int, tuple[Branch, ...]] = {}
    while True:
        try:
            step: Step = next(search)
        except StopIteration as stop:
            answer: Answer = stop.value
            return answer
        if step.key == "lift":
            row, column = step.facts["at"]
            children = branches.pop(column + 1, ())
            size = 1 + sum(child.size for child in children)
            closed = Branch(row, size, children if size <= LARGEST_KEPT else ())
            branches[column] = (*branches.get(column, ()), closed)
            step.marks = {**step.marks, failed(column): branches[column], failed(column + 1): None}
        yield step
