"""Files with an edge or a list on each line: `A -- B : 7`, `A,B,7` or `A: B C`."""

from collections.abc import Iterator
from sys import intern

from models.doubt import Options
from models.graph.files.draft import Draft
from models.graph.files.fields import (
    GraphFormatError,
    TypedLine,
    is_quoted,
    lines_of,
    read_name,
    read_weight,
    to_number,
)
from models.graph.files.lists import Lists
from models.graph.files.mistakes import (
    check_direction,
    check_endings,
    check_lone,
    check_rows,
    check_short_rows,
    check_top,
    parted,
)
from models.graph.files.runs import ONE_BY_ONE, RUN, columns_in
from models.graph.files.syntax import ARROW, DASH, Syntax, syntax_of
from models.graph.files.tables import (
    SEPARATORS,
    Columns,
    cells_of,
    columns_of,
    header_among,
    is_header,
    read_row,
)

MOST_VERTICES, MOST_EDGES = 250_000, 500_000
TWO_WAY = ("--", "---")
ONE_WAY = ("->", "-->", "\u2192", "\u2013>", "\u2014>")


def read_edges(lines: list[TypedLine], placing: dict[int, str], options: Options) -> Draft:
    """Add the vertices and edges in the file's order. `placing` gives the name on each `@` line."""
    draft, columns, skipped, sign = Draft(options), Columns(), 0, ""
    others = [line for line in lines if line.number not in placing]
    others = others[header_among(others) :]
    syntax, first = syntax_of(others)
    if syntax is Syntax.ARROWS:
        sign = ARROW.findall(first.text)[0]
        draft.begin(first, arrows=sign in ONE_WAY)
    elif syntax in SEPARATORS:
        heads = [line for line in others[:ONE_BY_ONE] if _is_edge(line, syntax)]
        rows = [cells_of(line, syntax) for line in heads]
        if rows and is_header(rows[0], rows[1:]):
            columns, skipped = columns_of(heads[0], rows, draft), heads[0].number
    top = next((line.number for line in others if _is_edge(line, syntax)), 0)
    above = top if draft.said("titled", "untitled") == "titled" else skipped
    listed = [line for line in others if ":" in line.text] if syntax is Syntax.LISTS else []
    lists, lone = Lists(listed, draft), []
    is_usual = columns == Columns() and "missing" not in options
    if is_usual and any(line.alike for line in lines):
        _check_size([line for line in others if line.number > skipped and _is_edge(line, syntax)])
    for line in _one_by_one(lines, syntax if is_usual else None, draft):
        if line.number in placing:
            draft.name(placing[line.number], line)
        elif line.number < above:
            draft.pass_over(line, is_title=True)
        elif line.number == skipped:
            continue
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
            _read_arrow(line, sign, first.number, draft)
    if listed:
        lists.finish()
    check_short_rows(draft)
    check_endings(draft)
    joined = {end for ends in draft.graph.edges() for end in ends} if lone else set()
    for name, line in lone:
        if name not in joined and name not in draft.sure:
            check_lone(name, line, syntax, first.number, draft, bool(joined))
    check_top([(name, line) for name, line in lone if line.number < top], joined, draft)
    if syntax in SEPARATORS:
        check_rows(first, draft)
    if listed or syntax in SEPARATORS:
        check_direction(draft)
    return draft


def _check_size(edges: list[TypedLine]) -> None:
    """Refuse too many vertices before the graph is built."""
    if 2 * sum(1 + line.alike.count("\n") for line in edges) <= MOST_VERTICES:
        return
    names: set[str] = set()
    for line in edges:
        if line.alike or RUN.match(f"{line.text}\n{line.text}"):
            names.update(*columns_in(line.text + line.alike)[:2])
    if len(names) > MOST_VERTICES:
        raise GraphFormatError("graph.too-big", vertices=MOST_VERTICES, edges=MOST_EDGES)


def _one_by_one(lines: list[TypedLine], syntax: Syntax | None, draft: Draft) -> Iterator[TypedLine]:
    """Give the lines that need reading. A run of edges in this syntax goes straight in."""
    for line in lines:
        yield line
        if line.alike and syntax and _is_edge(line, syntax):
            ones, others, texts = columns_in(line.alike)
            weights = list(map(to_number if "." in line.alike else int, texts)) or [1] * len(ones)
            edges = zip(map(intern, ones), map(intern, others), weights, strict=True)
            if draft.graph.add_new_edges(edges):  # With one string a name, searches are faster.
                draft.unweighed += [line] * (len(ones) - len(texts))
                continue
        if line.alike:
            yield from lines_of(line.alike, line.number)


def _is_edge(line: TypedLine, syntax: Syntax) -> bool:
    if syntax in SEPARATORS:
        return len(cells_of(line, syntax)) > 1
    if syntax is Syntax.LISTS:
        return ":" in line.text
    return (ARROW if syntax is Syntax.ARROWS else DASH).search(line.text) is not None


def _read_arrow(line: TypedLine, first_sign: str, first: int, draft: Draft) -> None:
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
    target, weight = (target, weight) if colon else parted(target, draft)
    one, other = draft.name(left, line), draft.name(target, line, last=not weight)
    draft.join(one, other, read_weight(weight, line) if colon or weight else None, line)
