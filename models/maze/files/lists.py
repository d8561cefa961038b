"""A list of rows among code, be it Python, JSON or Java. A row is a list of cells, or a string.

maze = [[2, 1, 3],  # A comment.
        [0, 0, 0]]
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from models.doubt import Options
from models.errors import Place
from models.maze.files.alphabet import GAP, Spelling, codes_of, respelt, spelling_of
from models.maze.files.blocks import separated
from models.maze.files.grid import Strip
from models.maze.files.parts import SIZE_LINE, Parts
from models.maze.maze import MazeFormatError
from models.rows import TAG, Row
from models.values.variables import PythonText

_STRING = r""""[^"\n]*"|'[^'\n]*'"""
_COMMENT = re.compile(r"(?s)(\"{3}.*?\"{3}|'{3}.*?'{3}|/\*.*?\*/|(?:#|//)[^\n]*)|" + _STRING)
_ROW = re.compile(r"[\[({](?:[^][(){},]*,[^][(){}]*|\s*\w\s*)[\])}]|" + _STRING)
_LIST = re.compile(  # After the rows may come a closing bracket, or code that computes more.
    rf"(?:(?<![\w\])])[\[(]|\{{)[\s\\]*(?P<rows>(?:(?:{_ROW.pattern})[\s,\\]*)+)"
    r"(?:(?P<closing>[\])}])(?P<stray>[\s,]*[\[({0-3][0-3\s,\]]*\])?|(?P<code>for\b|[*+:%.]))?"
)
_NETWORK = re.compile(r"""["'](edges|links|ar[eê]tes|arcs)["']\s*:""")
_NAME = re.compile(r"([\w.]+)(\[\w*\])*( *:[^=\n]+)? *=[^=\n]*\s*\Z")
_IN_WORDS = {"True": "1", "true": "1", "False": "0", "false": "0", "' '": "\2", '" "': "\2"}
_DRAWN = re.compile(rb"(?![A-WYZ ]*$)[0-9#X%+*\xdb@._~\x01\x02BESGFADP ]+|(\w)\1\1+")


def list_parts(plain: Parts, settings: Options) -> Parts | None:
    """Find the maze's list, unless it is only a note beside the `plain` rows."""
    typed, spelling = dict(plain.lines), spelling_of(settings)
    texts = (typed.get(line, "") for line in range(1, max(typed) + 1))
    text = "\n".join("" if TAG.match(line) else line for line in texts)
    code = _COMMENT.sub(lambda found: re.sub(".", " ", found[0]) if found[1] else found[0], text)

    def place(start: int, shift: int = 0) -> Place:
        line = code.count("\n", 0, start + shift) + 1
        return Place(line, typed.get(line, ""), start + shift - code.rfind("\n", 0, start + shift))

    if graph := _NETWORK.search(code):
        raise MazeFormatError("mazefile.is-graph", place(graph.start()))
    if not (ranks := {one: rank for one in _LIST.finditer(code) if (rank := _rank(one, spelling))}):
        return None
    best = max(ranks.values())
    found, *others = (one for one in ranks if ranks[one] == best)
    span = range(place(found.start()).line, place(found.end() - 1).line + 1)
    is_apart = plain.strips and not set(plain.span) & set(span)
    if is_apart and (len(plain.strips) > 1 if plain.kind == "numbers" else not best[0]):
        return None
    if found["stray"] or not found["closing"]:
        raise MazeFormatError("mazefile.open-list", place(found.end() - bool(found["stray"])))
    if others:
        raise MazeFormatError("mazefile.second-list", place(others[0].start()))
    if settings.get("run") != "no" and (line := _change_to(found)):
        raise MazeFormatError("mazefile.changed", Place(line, typed[line]))
    rows = _ROW.finditer(code, *found.span("rows"))
    strips = [_strip(row[0], spelling, partial(place, row.start())) for row in rows]
    sizes = [row for row in plain.lines if row.line < span.start and SIZE_LINE.fullmatch(row.text)]
    comments = (one for one in _COMMENT.finditer(text, found.start()) if one[1])
    remarks = [Row(place(one.start()).line, one[1]) for one in comments]
    return Parts(
        "list", plain.lines, sizes, strips, span, (), [r for r in remarks if r.line in span]
    )


def _rank(found: re.Match[str], spelling: Spelling) -> tuple[bool, ...]:
    """Say if a list of rows is wide, is tall and has no minus: else it may hold cells or moves."""
    rows = []
    with suppress(MazeFormatError):
        for row in _ROW.findall(found["rows"])[:3]:
            rows.append(_strip(row, spelling, Row(0, row).place).codes.replace(GAP, b""))
    is_text = found["rows"][0] in "'\""
    if found["code"] or not any(map(_DRAWN.fullmatch, rows)) or (is_text and len(rows) < 2):
        return ()
    rank = len(rows[0]) > 2, len(rows) > 1, "-" not in found["rows"]
    return rank if rank[0] or not re.search("[-(]", found["rows"]) else ()


def _strip(row: str, spelling: Spelling, place: Callable[[int], Place]) -> Strip:
    if row[0] in "'\"":
        return Strip(GAP + codes_of(respelt(row[1:-1], spelling)), place)
    for word, sign in _IN_WORDS.items():
        row = row.replace(word, sign.ljust(len(word)))
    return separated(Strip(codes_of(respelt(row, spelling)), place))[0]


def _change_to(found: re.Match[str]) -> int:
    """Give the first line that changes a list, by setting a cell or as Python can; or else 0."""
    code, named = found.string, _NAME.search(found.string[: found.start()][-200:])
    name = named[1] if named else "?"
    setting = re.compile(rf"\b{re.escape(name)}(\[[^=\n]*\])+ *[-+*|^]?=(?!=)")
    if change := setting.search(code, found.end()):
        return code.count("\n", 0, change.start()) + 1
    with suppress(SyntaxError):
        program = PythonText(code.replace(found["rows"], "\n" * found["rows"].count("\n")))
        return max((program.change_to(v) for v in program.variables if v.name == name), default=0)
    return 0
