"""Records the decision tree of a search by columns, in bounded memory."""

from typing import NamedTuple

from models.queens.board import queen
from models.steps import Answer, Item, Step, Steps, amended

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
    """Pass a search's steps on, adding the branch that is closed each time a queen is lifted."""
    branches: dict[int, tuple[Branch, ...]] = {}

    def close_branch(step: Step) -> None:
        column = step.facts["column"]
        if step.marks.get(queen(column), 0) is None:  # Her mark is rubbed out: she is lifted.
            children = branches.pop(column + 1, ())
            size = 1 + sum(child.size for child in children)
            closed = Branch(step.facts["row"], size, children if size <= LARGEST_KEPT else ())
            branches[column] = (*branches.get(column, ()), closed)
            step.marks = {**step.marks, failed(column): branches[column], failed(column + 1): None}

    return amended(search, close_branch)
