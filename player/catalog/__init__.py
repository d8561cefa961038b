"""The catalog: one module a puzzle, one row an algorithm. `rows.py` says what they hold."""

from importlib import import_module

from player.catalog.rows import Puzzle

NAMES = ("maze", "graph", "queens", "slitherlink")


def puzzle(name: str) -> Puzzle:
    """Give one puzzle. Each is imported only when wanted, to keep the launch quick."""
    found: Puzzle = import_module(f"player.catalog.{name}").PUZZLE
    return found
