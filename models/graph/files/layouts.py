"""Reads a plain text, by trying every reader on it.

A reader accepts the whole text, or points at the first line that it cannot read. One fit wins, and
several are asked about. If there is none, the fault of the reader that got furthest is shown.
"""

import math
import re

from models.doubt import DoubtError, Options
from models.errors import PuzzleError
from models.graph.files.cells import SplitText, separators_in
from models.graph.files.counts import read_counted
from models.graph.files.draft import Draft
from models.graph.files.edges import read_edges, read_saved
from models.graph.files.extras import read_places, take_places
from models.graph.files.fields import TypedLine, lines_of, plain
from models.graph.files.lists import read_bare_lists
from models.graph.files.matrix import read_matrix

_READERS = {  # By their words of `--as`. None is tried after one that is certain.
    "matrix": read_matrix,
    "counts": read_counted,
    "lists": read_bare_lists,
    "graph": read_edges,
}
_RULER = re.compile(r"(?m)^(?=.*--)[-+|=: ]+$")
_MAZE_DIGIT = re.compile(r"(?i)[0-3](\.0*)?(e\+00)?")  # Even as numpy writes it.


def read_plain(text: str, options: Options, only: str = "") -> Draft:
    """Read a text at the first of its separators that gives a fit, by any reader or `only` one."""
    if read_saved(text, draft := Draft(options)):
        return draft
    lines, placed = take_places(lines_of(_RULER.sub("", text)))
    faults: list[PuzzleError] = []
    for separator in separators_in(lines):
        table = SplitText(lines, separator, placed)
        if fit := _only_fit(table, options, only or draft.layout, faults):
            read_places(placed, fit)
            return fit
    raise max(faults, key=_progress, default=TypedLine(1, "").error("misfit"))


def _only_fit(
    table: SplitText, options: Options, asked: str | None, faults: list[PuzzleError]
) -> Draft | None:
    """Give the one reading of a table, or add the faults. A reader that has a question fits too."""
    fits: dict[str, Draft | DoubtError] = {}
    for layout, read in _READERS.items():
        draft = Draft(options)
        try:
            if asked in (None, layout):
                read(table, draft)
                fits[layout] = draft
        except PuzzleError as fault:
            if draft.is_certain:
                raise
            faults.append(fault)
            fits |= {layout: fault} if isinstance(fault, DoubtError) else {}
        if draft.is_certain:
            return draft
    if fits and not asked and _is_maze(table):
        raise draft.doubt(
            "as", [*dict.fromkeys(["maze", "matrix", *fits])], "maze-or-graph", table.top
        )
    if len(fits) > 1:
        raise draft.doubt("as", list(fits), "layout", table.top)
    if isinstance(fit := next(iter(fits.values()), None), DoubtError):
        raise fit
    return fit


def _is_maze(table: SplitText) -> bool:
    """Tell a rectangle of a maze's digits, which as a graph would have loops."""
    rows = [cells for _, cells in table.rows]
    are_digits = all(_MAZE_DIGIT.fullmatch(plain(cell)) for cells in rows for cell in cells)
    has_loop = any(len(cells) > 3 or cells[:1] == cells[1:2] for cells in rows)
    return are_digits and has_loop and len(set(map(len, rows))) == 1


def _progress(fault: PuzzleError) -> tuple[float, bool]:
    """Tell how far a reader got. On the same line, one that knows what is wrong comes first."""
    line = fault.place.line if fault.place else math.inf
    return line, fault.cause.key != "graphfile.misfit"
