"""Graphs written in Python: which variables hold one, and what its vertices are called."""

import re
from collections.abc import Sequence

from models.graph.files.comments import Comment
from models.graph.files.draft import Draft
from models.graph.files.fields import GraphFormatError, Statement, checked, tidy_name
from models.graph.files.literals import Variable, variables_of
from models.graph.files.values import (
    Lists,
    is_square,
    is_vertex,
    is_weight,
    lists_of_matrix,
    lists_of_value,
)
from models.graph.graph import name_of

LARGEST_CODE = 4 * 1024**2

_PLACES = re.compile(r"(?i)pos$|position|coord")  # {1: (0, 2)} is no list of neighbours there.
_EDGES = re.compile("(?i)edge|ar[e\u00ea]te|arcs")
_NO_VERTICES = {-1, 0, 1, "#", ".", " "}  # These alone make a maze, or the moves in one.
_LABELS = re.compile(r"(?i)^[sv]$|sommet|nom|name|label|tiquette|vert[ie]|node|noeud|ville|cit[iy]")


def read_code(text: str, draft: Draft, name: str | None) -> None:
    """Read the graph with this name, or else the first."""
    if len(text) > LARGEST_CODE:
        raise GraphFormatError("graphfile.long-code", megabytes=LARGEST_CODE // 1024**2)
    variables = [each for each in variables_of(text) if not _PLACES.match(each.name)]
    graphs = {each.name: each for each in variables if _lists(each, draft.reading)}
    graphs = graphs or {each.name: each for each in variables if _edges(each)}
    if not graphs:
        raise _why_none(variables)
    if name and name not in graphs:
        raise GraphFormatError("graphfile.unknown-name", text=name, names=list(graphs))
    draft.names = tuple(graphs)
    chosen = graphs[name or draft.names[0]]
    if lists := _lists(chosen, draft.reading):
        _take_lists(chosen, lists, variables, draft)
    else:
        _take_edges(chosen, variables, draft)
    if chosen.changed_on:
        draft.note("not-run", Statement(chosen.changed_on, "", ""), name=chosen.name)
    for each in variables:
        if re.fullmatch("(?i)h|heuristi.*", each.name) and isinstance(each.value, dict):
            given = ((name_of(v), h) for v, h in each.value.items() if is_weight(h))
            draft.estimates |= {v: checked(h, each.first) for v, h in given if v in draft.graph}
    others = (said for n, said in enumerate(text.split("\n"), 1) if n not in chosen.lines)
    draft.kept += [Comment(f"# {said}") for said in others if said.lstrip()[:1] not in "#"]


def _take_lists(chosen: Variable, lists: Lists, variables: list[Variable], draft: Draft) -> None:
    """Take lists or a matrix. Vertices that have only a number may be named by another list."""
    line = chosen.first
    names = {v: tidy_name(name_of(v), line) for one in lists for v in (one, *lists[one])}
    for each in variables if not isinstance(chosen.value, dict) else ():
        if _LABELS.search(each.name) and len(labels := _names(each)) == len(lists):
            names = dict(enumerate(labels))
            draft.note("names-from", line, name=each.name)
            break
    if is_square(chosen.value):
        draft.check_blanks(chosen.value, [line] * len(lists))
        if not draft.reading and any(v in lists[v] for v in lists):
            draft.note("loops", line)
    draft.take(
        {names[v]: {names[o]: checked(w, line) for o, w in lists[v].items()} for v in lists}, line
    )


def _take_edges(chosen: Variable, variables: list[Variable], draft: Draft) -> None:
    """Take a list of edges. Another list may give all the vertices, in their order."""
    line = chosen.first
    if draft.directed is None:
        draft.graph.directed = chosen.name.lower() == "arcs"
        draft.note(
            "list-of-arcs" if draft.graph.directed else "list-of-edges", line, name=chosen.name
        )
    for *ends, weight in _edges(chosen):
        one, other = (tidy_name(name_of(end), line) for end in ends)
        draft.join(one, other, checked(weight, line) if is_weight(weight) else None, line)
    used = set(draft.graph.vertices())
    draft.graph.reorder(next((every for every in map(_names, variables) if used <= set(every)), ()))


def _why_none(variables: list[Variable]) -> GraphFormatError:
    """Blame what is nearly a graph: a dict with an entry amiss, or a matrix with a row amiss."""
    for each in variables:
        rows = each.value if isinstance(each.value, dict) else {}
        odd = [one for one in rows if not lists_of_value({one: rows[one]})]
        if odd and any(isinstance(row, list | tuple | dict) and row for row in rows.values()):
            return each.first.error("odd-entry", name=each.name, vertex=name_of(odd[0])[:40])
        table = each.value if isinstance(each.value, list) and len(each.value) > 2 else []
        sizes = [len(row) for row in table if isinstance(row, list) and all(map(is_weight, row))]
        wrong = [size for size in sizes if size != len(table)]
        if 0 < 2 * len(wrong) < len(sizes):
            return each.first.error(
                "uneven-matrix", name=each.name, count=wrong[0], size=len(table)
            )
        if table and is_square(table) and not lists_of_value(table):
            return each.first.error("maze-or-matrix")
    return GraphFormatError("graphfile.no-graph-in-code")


def _lists(variable: Variable, reading: str | None) -> Lists | None:
    value = variable.value
    if _EDGES.search(variable.name) and reading != "matrix" and _edges(variable):
        return None  # Three edges with weights are square, but no matrix.
    if isinstance(value, dict):
        rows = list(value.values())
        if len(rows) > 2 and is_square(rows) and not any(row[n] for n, row in enumerate(rows)):
            value = lists_of_matrix(rows, list(value))  # {"A": [0, 7, 0], ...}
        else:  # "BC" lists B and C.
            spelt = {v: r for v, r in value.items() if isinstance(r, str) and {*r} <= value.keys()}
            value = value | {one: list(row) for one, row in spelt.items()}
    if is_square(value) and len(value) > 1:
        weights = {weight for row in value for weight in row}
        if reading or not weights <= {0, 1, 2, 3}:  # It has loops, but it is no maze.
            return lists_of_matrix(value, range(len(value)))
    lists = lists_of_value(value)
    return lists if lists and any(lists.values()) else None


def _edges(variable: Variable) -> list[Sequence[object]]:
    """List (one, other, weight) for `[("A", "B", 7)]` or `{("A", "B"): 7}`, but not for a maze."""
    rows = variable.value
    if isinstance(rows, dict):
        rows = [(*ends, weight) if isinstance(ends, tuple) else () for ends, weight in rows.items()]
    if not isinstance(rows, list | tuple) or not all(isinstance(r, list | tuple) for r in rows):
        return []
    ends, weights = [end for row in rows for end in row[:2]], [w for row in rows for w in row[2:]]
    is_even = set(map(len, rows)) in ({2}, {3}) and len(set(map(type, ends))) == 1
    if not (is_even and all(map(is_vertex, ends)) and all(map(is_weight, weights))):
        return []
    # Unless the name says edges, a row such as (0, 0) is likelier a cell than a loop.
    has_cell = any(row[0] == row[1] for row in rows) and not _EDGES.search(variable.name)
    return [] if has_cell or set(ends) <= _NO_VERTICES else [(*row, None)[:3] for row in rows]


def _names(variable: Variable) -> list[str]:
    """Give the names in a list of vertices, all different."""
    value = variable.value
    if not isinstance(value, list | tuple) or not all(isinstance(v, str | int) for v in value):
        return []
    names = [" ".join(str(name).split()) for name in value]
    is_fit = len(set(names)) == len(names) and all(name.isprintable() and name for name in names)
    return [tidy_name(name, variable.first) for name in names] if is_fit else []
