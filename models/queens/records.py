"""Follows a backtracking search, to record its work, its table and its decision tree."""

from typing import NamedTuple

from models.log import Log
from models.queens.board import Square
from models.steps import Item, Returned, Step, Steps, amended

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


class Tried(NamedTuple):
    """The rows of a column that one step tried, the step's key, and the queens before it."""

    column: int
    rows: range
    key: str
    placed: tuple[Square, ...]


def with_work(n: int, search: Steps[Returned]) -> Steps[Returned]:
    """Count, in each step of a search by columns, the rows that it went through."""
    first = 0  # The next row to try.

    def count(step: Step) -> None:
        nonlocal first
        if step.key == "place":
            step.work, first = step.facts["row"] + 1 - first, 0
        elif step.key == "dead-end":
            step.work = n - first
        elif step.key == "lift":
            first = step.facts["row"] + 1

    return amended(search, count)


def with_tries(n: int, search: Steps[Returned]) -> Steps[Returned]:
    """Log each step. One of a search by columns tries as many rows as its work says."""
    log, placed = Log(), list[Square]()

    def note(step: Step) -> None:
        if step.key == "dead-end":
            row, column = n - 1, step.facts["column"]
        elif step.key in ("place", "lift", "attacked"):
            row, column = step.facts["at"]
        else:
            return
        rows = range(row + 1 - (1 if step.work is None else step.work), row + 1)
        log.add(step, Tried(column, rows, step.key, tuple(placed)))
        if step.key == "place":
            placed.append((row, column))
        elif step.key == "lift":
            placed.pop()

    return amended(search, note)


def with_decisions(search: Steps[Returned]) -> Steps[Returned]:
    """Pass a search's steps on, adding the branch that is closed each time a queen is lifted."""
    branches: dict[int, tuple[Branch, ...]] = {}

    def close_branch(step: Step) -> None:
        column = step.facts["column"]
        if step.key == "lift":
            children = branches.pop(column + 1, ())
            size = 1 + sum(child.size for child in children)
            closed = Branch(step.facts["row"], size, children if size <= LARGEST_KEPT else ())
            branches[column] = (*branches.get(column, ()), closed)
            step.marks = {**step.marks, failed(column): branches[column], failed(column + 1): None}

    return amended(search, close_branch)
