"""Files with an edge or a list on each line: `A -- B : 7`, `A,B,7` or `A: B C`."""

import re
from sys import intern

from models.graph.files.draft import Draft
from models.graph.files.fields import (
    GraphFormatError,
    Statement,
    is_quoted,
    read_name,
    read_weight,
    to_number,
)
from models.graph.files.lists import Lists
from models.graph.files.mistakes import check_endings, check_lone, check_short_rows
from models.graph.files.syntax import ARROW, DASH, Syntax, syntax_of
from models.graph.files.tables import SEPARATORS, Columns, cells_of, columns_of, is_header, read_row

MOST_VERTICES, MOST_EDGES = 250_000, 500_000
TWO_WAY = ("--", "---")
ONE_WAY = ("->", "-->", "\u2192", "\u2013>", "\u2014>")
_HEADER_LOOK = 2000  # Rows enough to tell a header's words from names.


def read_edges(lines: list[Statement], placing: dict[int, str], draft: Draft) -> None:
    """Add the vertices and edges in the file's order. `placing` gives the name on each `@` line."""
    others = [line for line in lines if line.number not in placing] if placing else lines
    syntax, first = syntax_of(others)
    columns, skipped, sign = Columns(), 0, ""
    if syntax is Syntax.ARROWS:
        line = next(line for line in others if line.number == first)
        sign = ARROW.findall(line.text)[0]
        draft.begin(line, arrows=sign in ONE_WAY)
    elif syntax in SEPARATORS:
        heads = [line for line in others[:_HEADER_LOOK] if _is_edge(line, syntax)]
        rows = [cells_of(line, syntax) for line in heads]
        if rows and is_header(rows[0], rows[1:]):
            columns, skipped = columns_of(heads[0], rows, draft), heads[0].number
    listed = [line for line in others if ":" in line.text] if syntax is Syntax.LISTS else []
    lists, lone = Lists(listed, draft), []
    matches = map(_plain_edge(syntax, sign, columns).fullmatch, (line.text for line in lines))
    plain = [found and found.groups() for found in matches]
    if 2 * len(plain) > MOST_VERTICES:  # Refuse before the graph is built.
        ends = list(filter(None, plain[bool(skipped) :]))
        if len({edge[0] for edge in ends} | {edge[1] for edge in ends}) > MOST_VERTICES:
            raise GraphFormatError("graph.too-big", vertices=MOST_VERTICES, edges=MOST_EDGES)
    for line, edge in zip(lines, plain, strict=True):
        if line.number <= skipped and line.number not in placing:
            if line.number < skipped:
                draft.pass_over(line, is_title=True)
        elif edge:
            one, other, weight = edge
            cost = None if not weight else int(weight) if weight.isdigit() else to_number(weight)
            draft.join(intern(one), intern(other), cost, line)  # One string a name is faster.
        elif line.number in placing:
            draft.name(placing[line.number], line)
        elif not _is_edge(line, syntax):
            field = line.text.rstrip(",; \t")
            name = read_name(field.replace("\t", " "), line)
            draft.graph.add_vertex(name)
            lone += [] if is_quoted(field) else [(name, line)]
        elif listed:
            lists.read(line)
        elif syntax in SEPARATORS:
            read_row(line, syntax, columns, draft)
        else:
            _read_arrow(line, sign, first, draft)
    if listed:
        lists.finish()
    check_short_rows(draft)
    check_endings(draft)
    joined = {end for ends in draft.graph.edges() for end in ends} if lone else set()
    for name, line in lone:
        if name not in joined and name not in draft.sure:
            check_lone(name, line, syntax, first, draft, bool(joined))


def _plain_edge(syntax: Syntax, sign: str, columns: Columns) -> re.Pattern[str]:
    """Match two words and perhaps a number: a line that can hide no mistake needs no checks."""
    if syntax in SEPARATORS and columns == Columns():
        between = before = {Syntax.SPACES: " ", Syntax.TABS: "\t"}.get(
            syntax, f"{SEPARATORS[syntax]} ?"
        )
    elif sign in TWO_WAY + ONE_WAY:
        between, before = f" ?{sign} ?", " ?: ?"
    else:
        return re.compile("(?!)")
    word = r"([^\W_]\w{0,99})"
    short_row = rf"(?![^\W\d]\w*{between}[0-9][0-9eE]*$)"
    number = r"[0-9]{1,9}" if syntax is Syntax.SEMICOLONS else r"[0-9]{1,9}(?:\.[0-9]+)?"
    return re.compile(rf"{short_row}{word}{between}{word}(?:{before}({number}))?")


def _is_edge(line: Statement, syntax: Syntax) -> bool:
    if syntax in SEPARATORS:
        return len(cells_of(line, syntax)) > 1
    if syntax is Syntax.LISTS:
        return ":" in line.text
    return (ARROW if syntax is Syntax.ARROWS else DASH).search(line.text) is not None


def _read_arrow(line: Statement, first_sign: str, first: int, draft: Draft) -> None:
    """Read `A -- B : 7`. Its sign must be of the same kind as the file's first."""
    for sign in ARROW.findall(line.text):
        if sign not in TWO_WAY + ONE_WAY:
            raise line.error("odd-arrow", sign=sign[:9])
        if (sign in ONE_WAY) != (first_sign in ONE_WAY):
            raise line.error("mixed-arrows", sign=sign, other=first_sign, first=str(first))
    left, *right = (ARROW if first_sign else DASH).split(line.text.rstrip(";, \t"))
    if len(right) != 1:
        raise line.error("chain" if right else "no-name")
    target, colon, weight = right[0].partition(":")
    one, other = draft.name(left, line), draft.name(target, line, last=not colon)
    draft.join(one, other, read_weight(weight, line) if colon else None, line)
