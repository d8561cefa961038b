"""A list of rows among code. It is only parsed, by `ast`, to which JSON's and Java's are lists too.

maze = [[2, 1, 3],  # A comment.
        [0, 0, 0]]
"""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from models.doubt import Options
from models.errors import Place
from models.maze.files.alphabet import Spelling, codes_of, respelt, spelling_of
from models.maze.files.grid import Strip
from models.maze.files.parts import SIZE_LINE, Parts
from models.maze.maze import MazeFormatError
from models.rows import TAG, Row
from models.values.literals import LARGEST_CODE, LISTS, NO_VALUE, parsed, value_of
from models.values.readings import reading_of, sign_of
from models.values.syntax import called
from models.values.variables import PythonText

_Grid = tuple[ast.expr, list[Strip]]
_CODE = re.compile(r"""(?:[^#/"']+|"[^"]*"|'[^']*'|["']|/(?!/))*""")  # A line, up to its comment.
_OPENING = re.compile(r"""[\[({](?=[\s\\]*[\[({'"])""")
_WIDE = re.compile(r"[\[({](?=\s*[\[({][^][(){},]*,[^][(){},]*,)")  # Its first row is no pair.
_CLOSING = re.compile(r"""[\])}'"][\s,]*[\])}]([\s,]*[\[({0-3][0-3\s,\]]*\])?""")
_NETWORK = re.compile(r"""["'](edges|links|ar[eê]tes|arcs)["']\s*:""")
_TURNS = re.compile(r"\b(T|transpose|rot90|flip\w*|reshape|pad|reversed|zip)$")
_DRAWN = re.compile(rb"(?![A-WYZ ]*$)[0-9#X%+*\xdb@._~\x01\x02BESGFADP ]+|(\w)\1\1+")


def list_parts(plain: Parts, settings: Options) -> Parts | None:
    """Find the maze's list, unless it is only a note beside the `plain` rows."""
    typed = dict(plain.lines)
    lines = [_code_of(typed.get(number, "")) for number in range(1, max(typed) + 1)]
    text = "\n".join(lines)
    if len(text) > LARGEST_CODE or not (opening := _OPENING.search(text)):
        return None
    if graph := _NETWORK.search(text):
        number = text.count("\n", 0, graph.start()) + 1
        raise MazeFormatError("mazefile.is-graph", Place(number, typed[number]))
    try:
        tree = _tree(text, (_WIDE.search(text) or opening).start())
    except SyntaxError as error:
        is_printed = not re.search(r"""[=,'"]""", text)  # As numpy prints it, with no commas.
        if is_printed or (plain.strips and text.count("\n", 0, opening.start()) >= plain.span.stop):
            return None
        number = min(error.lineno or 1, len(lines))
        place = Place(number, typed.get(number, ""), error.offset or 1)
        raise MazeFormatError("mazefile.open-list", place) from None
    grids = dict(_grids(tree, typed, spelling_of(settings)))
    ranks = {node: (strips[0].size() > 2, len(strips) > 1) for node, strips in grids.items()}
    if not ranks:
        return None
    is_wide, _ = best = max(ranks.values())  # Pairs may be moves or cells, and so may a lone row.
    node, *others = (node for node in ranks if ranks[node] == best)
    span = range(node.lineno, (node.end_lineno or 0) + 1)
    is_apart = plain.strips and not set(plain.span) & set(span)
    if is_apart and (len(plain.strips) > 1 if plain.kind == "numbers" else not is_wide):
        return None
    if others:
        raise MazeFormatError("mazefile.second-list", _place(typed, others[0]))
    if settings.get("run") != "no" and (number := _turn_of(node, tree) or _change_to(lines, span)):
        raise MazeFormatError("mazefile.changed", Place(number, typed[number]))
    sizes = [row for row in plain.lines if row.line < span.start and SIZE_LINE.fullmatch(row.text)]
    remarks = [Row(n, typed[n][len(lines[n - 1]) :]) for n in span if n in typed]
    return Parts("list", plain.lines, sizes, grids[node], span, remarks=remarks)


def _code_of(line: str) -> str:
    found = None if TAG.match(line) else _CODE.match(line)
    return found[0] if found else ""


def _tree(text: str, opening: int) -> ast.AST:
    """Parse a file; or if it is not Python, the list that opens there, in its own place."""
    with suppress(SyntaxError):
        return parsed(text)
    closing = _CLOSING.search(text, opening)  # With any row after a bracket too many.
    rows = text[opening : closing.end() if closing else None]
    *above, left = text[:opening].split("\n")
    if left:
        rows = "(".ljust(len(left.encode())) + rows + ")"
    return parsed("\n" * len(above) + rows)


def _grids(tree: ast.AST, typed: dict[int, str], spelt: Spelling) -> Iterator[_Grid]:
    """Give each list, in the order written, that has a maze's row among its first three."""
    lists = (node for node in ast.walk(tree) if isinstance(node, LISTS))
    for node in sorted(lists, key=lambda node: (node.lineno, node.col_offset)):
        if not any(isinstance(row, LISTS) or _is_text(row) for row in node.elts[:1]):
            continue
        try:
            value = value_of(node, {}, bare=True)
        except NO_VALUE:
            continue
        assert isinstance(value, list | tuple), "it was written as a list"
        rows = [codes_of(respelt(_signs(row), spelt)) for row in value]
        is_one_row = isinstance(value[0], str) and min(len(rows), len(rows[0])) < 2
        are_pairs = isinstance(value[0], tuple) and len(rows[0]) < 3
        has_row = reading_of(value[:1], "grid") and any(map(_DRAWN.fullmatch, rows[:3]))
        if has_row and not (is_one_row or are_pairs):
            yield node, list(map(Strip, rows, (partial(_place, typed, row) for row in node.elts)))


def _is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _signs(row: object) -> str:
    """Write a row. What is no cell becomes a sign that no reader knows, and so is pointed at."""
    signs = map(sign_of, row) if isinstance(row, list | tuple | str) else "?"
    return "".join(sign if len(sign) == 1 else "?" for sign in signs)


def _place(typed: dict[int, str], node: ast.expr, index: int | None = None) -> Place:
    """Point at a list, or at one cell of a row."""
    if isinstance(node, LISTS) and index is not None and index < len(node.elts):
        return _place(typed, node.elts[index])
    row = Row(node.lineno, typed[node.lineno])
    column = len(row.text.encode()[: node.col_offset].decode(errors="ignore"))
    return row.place(column + (1 + (index or 0) if _is_text(node) else 0))


def _turn_of(rows: ast.expr, tree: ast.AST) -> int:
    """Give the line where a list is turned, cut or computed with as it is written; or else 0."""
    for part in (part for part in ast.walk(tree) if isinstance(part, ast.expr)):
        name = called(part) if isinstance(part, ast.Call) else getattr(part, "attr", "")
        changes = isinstance(part, ast.Subscript | ast.BinOp | ast.UnaryOp) or _TURNS.search(name)
        if changes and part.lineno <= rows.lineno and rows in ast.walk(part):
            return part.end_lineno or part.lineno
    return 0


def _change_to(lines: list[str], span: range) -> int:
    """Give the first line that changes a list, by setting a cell or as Python can; or else 0."""
    named = re.search(r"([\w.]+)(\[\w*\])*( *:[^=]+)? *=", lines[span.start - 1][:200])
    if not (named and "".join(lines[span.stop - 1 :]).strip()):
        return 0
    setting = re.compile(rf"\b{re.escape(named[1])}(\[[^=]*\])+ *[-+*|^]?=(?!=)")  # As Java too.
    for number in range(span.stop, len(lines) + 1):
        if setting.search(lines[number - 1]):
            return number
    with suppress(SyntaxError):
        program = PythonText("\n".join(lines))
        return max(
            (program.change_to(v) for v in program.variables if span[0] in v.lines), default=0
        )
    return 0
