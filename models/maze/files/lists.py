"""A list of rows, in the way of Python, JSON or Java. A row is a list of cells, or a string.

maze = [[2, 1, 3],  # A comment.
        [0, 0, 0]]
"""

import ast
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial

from models.errors import Place
from models.maze.files.alphabet import codes_of, respelt
from models.maze.files.grid import Strip, check_size
from models.maze.files.parts import SIZE_LINE, Parts, code_of
from models.maze.maze import MazeFormatError
from models.rows import Row
from models.values.literals import LARGEST_CODE, LISTS, NO_VALUE, parsed, value_of
from models.values.readings import reading_of, sign_of

_OPENING = re.compile(r"""[\[({](?=[\s\\]*[\[({'"])""")
_WIDE = re.compile(r"[\[({](?=\s*[\[({][^][(){},]*,[^][(){},]*,)")  # Its first row is no pair.
_CLOSING = re.compile(r"""[\])}'"][\s,]*[\])}]""")
_NETWORK = re.compile(r"""["'](edges|links|ar[eê]tes|arcs)["']\s*:""")
_CELL = re.compile(r"(?i)[-0-9#X%+*█@._~\x01\x02BESGFADP ]")


def list_parts(lines: list[Row], settings: Mapping[str, str], has_drawing: bool) -> Parts | None:
    """Find the maze's list. One of pairs is taken last: it is likely to hold moves or cells."""
    typed = dict(lines)
    text = "\n".join(code_of(typed.get(number, "")) for number in range(1, lines[-1].line + 1))
    if len(text) > LARGEST_CODE or not (opening := _OPENING.search(text)):
        return None
    if graph := _NETWORK.search(text):
        raise MazeFormatError(
            "mazefile.is-graph", Row(n := text.count("\n", 0, graph.start()) + 1, typed[n]).place()
        )
    try:
        tree = _tree(text, (_WIDE.search(text) or opening).start())
    except SyntaxError as error:
        if has_drawing or not re.search(r"""[=,'"]""", text):  # As numpy prints it, say.
            return None
        row = Row(number := min(error.lineno or 1, lines[-1].line), typed.get(number, ""))
        fault = MazeFormatError("mazefile.open-list", row.place((error.offset or 1) - 1))
        first = text.count("\n", 0, opening.start()) + 1
        return Parts("list", [row for row in lines if row.line < first], [], [], [], fault=fault)
    found = dict(_grids(tree, typed, settings))
    wide = [node for node, strips in found.items() if strips[0].size() > 2]
    if not (chosen := wide or ([] if has_drawing else list(found))):
        return None
    node = chosen[0]
    above = [row for row in lines if row.line < node.lineno]
    if any(re.fullmatch(r"[0-3]([\s,;]+[0-3]){2,}|[0-3]{3,}", row.text.strip()) for row in above):
        return None  # The list is only a note under a maze.
    for other in (each for each in wide[1:] if re.fullmatch(b"[0-3]+", found[each][0].codes)):
        raise MazeFormatError("mazefile.after-list", _place(typed, other))
    check_size(1, len(found[node]), _place(typed, node))
    sizes = [row for row in above if SIZE_LINE.fullmatch(row.text)]
    rows = [row for row in lines if node.lineno <= row.line <= (node.end_lineno or 0)]
    notes = [row for row in above if row not in sizes]
    return Parts("list", notes, sizes, rows, [], strips=found[node])


def _tree(text: str, opening: int) -> ast.AST:
    """Parse a file; or if it is not Python, the first list of rows, where it stands."""
    with suppress(SyntaxError):
        return parsed(text)
    closing = _CLOSING.search(text, opening)
    end = closing.end() if closing else len(text)
    if stray := re.compile(r"[\s,]*[\[({0-3][0-3\s,\]]*\]").match(text, end):
        end = stray.end()  # A row after a bracket too many: Python will point at it.
    *above, left = text[:opening].split("\n")
    span = "(".ljust(len(left.encode())) + text[opening:end] + ")" if left else text[opening:end]
    return parsed("\n" * len(above) + span)


def _grids(
    tree: ast.AST, typed: Mapping[int, str], settings: Mapping[str, str]
) -> Iterator[tuple[ast.expr, list[Strip]]]:
    """Give each list, in the order written, whose first row begins as that of a maze does."""
    lists = (node for node in ast.walk(tree) if isinstance(node, LISTS) and node.elts)
    for node in sorted(lists, key=lambda node: (node.lineno, node.col_offset)):
        try:
            value = value_of(node, {}, bare=True)
        except NO_VALUE:
            continue
        assert isinstance(value, list | tuple), "it was written as a list"
        first = reading_of(value[:1], "grid")
        if not first or (isinstance(value[0], str) and min(len(value), len(value[0])) < 2):
            continue
        signs = [Row(0, _signs(row)) for row in value]
        spelt = respelt(signs, settings)
        if all(map(_CELL.match, spelt[0].text[:2])):
            places = (partial(_place, typed, row) for row in node.elts)
            yield node, list(map(Strip, (codes_of(row.text) for row in spelt), places))


def _signs(row: object) -> str:
    """Write a row. What is no cell becomes a sign that no reader knows, and so is pointed at."""
    signs = map(sign_of, row) if isinstance(row, list | tuple | str) else "?"
    return "".join(sign if len(sign) == 1 else "?" for sign in signs)


def _place(typed: Mapping[int, str], node: ast.expr, index: int | None = None) -> Place:
    """Point at a list, or at one cell of a row."""
    if isinstance(node, LISTS) and index is not None and index < len(node.elts):
        return _place(typed, node.elts[index])
    row = Row(node.lineno, typed[node.lineno])
    column = len(row.text.encode()[: node.col_offset].decode(errors="ignore"))
    return row.place(column + (index + 1 if index and isinstance(node, ast.Constant) else 0))
