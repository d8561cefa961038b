"""Reads a graph file, in whichever syntax it is written."""

import re
from dataclasses import dataclass

from models.graph.files.arrows import are_directed, read_arrow
from models.graph.files.draft import Draft
from models.graph.files.fields import (
    GraphFormatError,
    Statement,
    folded,
    is_quoted,
    lines_of,
    plain,
    read_name,
    read_point,
)
from models.graph.files.lists import Lists
from models.graph.files.mistakes import check_endings, check_lone, check_short_rows
from models.graph.files.syntax import ARROW, DASH, Syntax, syntax_of
from models.graph.files.tables import (
    SEPARATORS,
    Columns,
    cells_of,
    columns_of,
    is_header,
    is_matrix,
    read_row,
)
from models.graph.graph import Graph
from models.phrase import Phrase

MOST_NOTES = 5


@dataclass(frozen=True)
class Reading:
    """A graph, with its title and what was guessed."""

    graph: Graph
    title: str
    guesses: tuple[Phrase, ...] = ()


def title_in(text: str) -> str:
    """Give the first words of the comments that a file begins with."""
    for line in text.split("\n", 20)[:20]:
        if line.strip() and not line.lstrip().startswith("#"):
            break
        if any(map(str.isalnum, line)):
            return line.strip("#=- \t")
    return ""


def read_graph(text: str, *, directed: bool = False) -> Reading:
    """Read the text of a graph file. If `directed`, its rows or lists go one way."""
    lines = [line for line in lines_of(text) if line.text[:4] != "sep="]  # A spreadsheet's hint.
    if not lines:
        raise GraphFormatError("graphfile.no-vertex")
    placing = [line for line in lines if _is_place(line)]
    placed = {line.number for line in placing}
    others = [line for line in lines if line.number not in placed]
    syntax, first = syntax_of(others)
    if syntax is Syntax.ARROWS:
        arrows = are_directed(others)
        if directed and not arrows:
            raise next(line for line in others if line.number == first).error("not-directed")
        directed = arrows
    draft = Draft(directed=directed)
    lone = _read_lines(lines, placed, syntax, draft)
    _read_places(placing, draft)
    check_short_rows(draft)
    check_endings(draft)
    used = draft.sure | {end for ends in draft.graph.edges() for end in ends}
    for name, line in lone:
        if name not in used:
            check_lone(name, line, syntax, first, draft)
    if not draft.graph:
        raise GraphFormatError("graphfile.no-vertex")
    if draft.unweighed and draft.graph.weighted:
        draft.note("weighs-one", draft.unweighed)
    _note_twins(draft)
    return Reading(draft.graph, title_in(text), tuple(draft.notes[:MOST_NOTES]))


def _read_lines(
    lines: list[Statement], placing: set[int], syntax: Syntax, draft: Draft
) -> list[tuple[str, Statement]]:
    """Add the vertices and edges in the file's order, and list the names that stood alone."""
    edges = [line for line in lines if line.number not in placing and _is_edge(line, syntax)]
    rows = [cells_of(line, syntax) for line in edges] if syntax in SEPARATORS else []
    columns, skipped = Columns(), 0
    if rows and is_matrix(rows):
        raise edges[0].error("matrix")
    if rows and is_header(rows[0], rows[1:]):
        columns, skipped = columns_of(edges[0], rows, draft), edges[0].number
    elif edges and re.fullmatch(rf"[0-9]+\W{len(edges) - 1}", edges[0].text):
        draft.note("counts", edges[0])
    lists = Lists(edges, draft) if syntax is Syntax.LISTS else None
    numbers = {line.number for line in edges}
    lone = []
    for line in lines:
        if line.number in placing:
            draft.name(line.text.rpartition("@")[0], line)
        elif line.number <= skipped:  # The header, or a title above it.
            continue
        elif line.number not in numbers:
            field = line.text.rstrip(",; \t")
            name = read_name(field.replace("\t", " "), line)
            draft.graph.add_vertex(name)
            lone += [] if is_quoted(field) else [(name, line)]
        elif lists:
            lists.read(line)
        elif syntax in SEPARATORS:
            read_row(line, syntax, columns, draft)
        else:
            read_arrow(line, draft)
    if lists:
        lists.finish()
    return lone


def _is_edge(line: Statement, syntax: Syntax) -> bool:
    if syntax in SEPARATORS:
        return len(cells_of(line, syntax)) > 1
    if syntax is Syntax.LISTS:
        return ":" in line.text
    return (ARROW if syntax is Syntax.ARROWS else DASH).search(line.text) is not None


def _is_place(line: Statement) -> bool:
    """Tell `A @ 3,4`, even with a slip in its numbers, from a name such as `@lea`."""
    name, _, point = line.text.rpartition("@")
    if not name or ARROW.search(line.text):
        return False
    return (name[-1].isspace() and not point[:1].isalpha()) or read_point(point) is not None


def _read_places(lines: list[Statement], draft: Draft) -> None:
    places = draft.graph.places
    taken: dict[tuple[float, float], str] = {}
    for line in lines:
        field, _, rest = line.text.rpartition("@")
        name, point = plain(field), read_point(rest)
        if point is None:
            raise line.error("not-a-place", text=plain(rest)[:40])
        if places.setdefault(name, point) != point:
            raise line.error("two-places", name=name)
        if taken.setdefault(point, name) != name:
            raise line.error("place-taken", name=taken[point])


def _note_twins(draft: Draft) -> None:
    """Point out names that differ only in capitals, accents or punctuation: one is often a slip."""
    seen: dict[str, str] = {}
    for name in map(str, draft.graph.vertices()):
        twin = seen.setdefault(folded(name), name)
        if twin != name and not any(map(str.isdigit, name)):  # (1,11) is no slip for (11,1).
            draft.notes.append(Phrase("graphfile.twins", one=twin, other=name))
