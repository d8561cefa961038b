"""What a class can do with each puzzle. A folder joins a model to its views; see `puzzle.py`."""

from importlib import import_module

from puzzles.puzzle import Opener

NAMES = ("maze", "graph", "queens", "slitherlink")
FOLDERS = {name: name for name in NAMES} | {"trace": "program"}
"""Each command that opens a board, with its folder here."""


def opener(name: str) -> Opener:
    """Give the way into one puzzle. Each is imported only when wanted, to keep the launch quick."""
    found: Opener = import_module(f"puzzles.{FOLDERS[name]}.opening").OPENER
    return found
