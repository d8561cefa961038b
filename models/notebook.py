"""A Jupyter notebook as Python source, with the way back from a line to its cell.

Code cells are numbered as "Run all" numbers them, and each comes under a heading.

>>> source = source_of('{"cells": [{"cell_type": "code", "source": "%pip list\\\\nx = 1"}]}')
>>> print(source)
# In [1]
# %pip list
x = 1
>>> cells_of(source)[3]
CellLine(cell=1, line=2)
"""

import ast
import json
import re
import textwrap
from pathlib import PurePath
from typing import NamedTuple

from models.errors import Place, PuzzleError
from models.values.literals import parsed

PYTHON_CELLS = ("time", "timeit", "capture", "prun", "python", "python3")
"""The cell magics under which there is Python. Under `%%html` or `%%bash` there is none."""

MOST_MAGICS = 200  # In one cell.
_HEADING = re.compile(r"# In \[(\d+)\]")
_TIMED = re.compile(r"%(?:time|timeit)\s+(?:-[nrp]\s*\d+\s+|-[oqtc]\s+)*")
_MAGIC = re.compile(r"^([\w, ]+=\s*)?[%!?]|^[\w.]+\?\??$|^(pip|conda|cd|ls) +[\w./~-]")


class CellLine(NamedTuple):
    """Where a line is in a notebook. Both count from 1, and a heading is line 0."""

    cell: int
    line: int


def is_notebook(path: PurePath) -> bool:
    """Tell a notebook by its name."""
    return path.suffix.lower() == ".ipynb"


def source_of(notebook: str | bytes) -> str:
    """Give the code cells in order, with their magics turned into comments."""
    try:
        document = json.loads(notebook)
        codes = ["".join(c["source"]) for c in document["cells"] if c["cell_type"] == "code"]
        kernel = document.get("metadata", {}).get("kernelspec", {}).get("language") or "python"
        is_python = kernel.lower().startswith("python")
    except json.JSONDecodeError as error:
        raise PuzzleError("notebook.broken", Place(error.lineno, "")) from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise PuzzleError("notebook.broken") from None
    if not is_python:
        raise PuzzleError("notebook.not-python", language=kernel)
    if not (codes := [code for code in codes if code.strip()]):
        raise PuzzleError("notebook.no-code")
    return "\n\n".join(f"# In [{n}]\n{_python(code)}" for n, code in enumerate(codes, 1))


def cells_of(source: str) -> dict[int, CellLine]:
    """Give the cell and the line in it, for each line of what `source_of` gave."""
    found, cell, top = {}, 0, 0
    for number, text in enumerate(source.split("\n"), 1):
        if heading := _HEADING.fullmatch(text):
            cell, top = int(heading[1]), number
        found[number] = CellLine(cell, number - top)
    return found


def showing_values(source: str, path: str) -> ast.Module:
    """Parse such a source so that it prints the value which ends a cell, as Jupyter does."""
    tree, cells = ast.parse(source, path), cells_of(source)
    for last in {cells[statement.lineno].cell: statement for statement in tree.body}.values():
        if isinstance(last, ast.Expr):
            show = ast.parse("__import__('sys').displayhook", mode="eval").body
            last.value = ast.Call(show, [last.value], [])
            for part in (last.value, *ast.walk(show)):
                ast.copy_location(part, last)
    return tree


def _python(code: str) -> str:
    """Take the magics out of a cell. Only a line that Python refuses is one: `% 2` may be none."""
    lines = re.split(r"\r\n?|\n", textwrap.dedent(code) if code[0] in " \t" else code)
    lines = [f"{line} " if _HEADING.fullmatch(line) else line for line in lines]  # Not ours.
    if (magic := re.match(r"\s*%%(\w+)", code)) and magic[1] not in PYTHON_CELLS:
        return "\n".join(f"# {line}" for line in lines)
    for _ in range(MOST_MAGICS):
        number = _refused_line(lines)
        if not (0 < number <= len(lines) and _MAGIC.search(lines[number - 1].strip())):
            break
        lines[number - 1] = _without_magic(lines[number - 1])
    return "\n".join(lines)


def _refused_line(lines: list[str]) -> int:
    try:
        parsed("\n".join(lines))
    except SyntaxError as error:
        return error.lineno or 0
    return 0


def _without_magic(line: str) -> str:
    """Keep the statement that `%time` runs. In a block, something must stand in a magic's place."""
    words = line.lstrip()
    indent = line.removesuffix(words)
    if timed := _TIMED.match(words):
        return indent + words[timed.end() :]
    return f"{indent}pass  # {words}" if indent else f"# {words}"
