"""Graphs written in Python: which variables hold one, and what its vertices are called."""

import re
from collections.abc import Sequence

from models.graph.files.comments import Comment
from models.graph.files.draft import Draft
from models.graph.files.fields import GraphFormatError, TypedLine, checked, tidy_name
from models.graph.files.variables import Assigned, variables_of
from models.graph.graph import name_of
from models.values.graphs import (
    Lists,
    Weighed,
    is_square,
    is_weight,
    lists_of_dict,
)
from models.values.literals import LARGEST_CODE
from models.values.readings import GRAPHS, graph_of_value, reading_of

_PLACES = re.compile(r"(?i)pos$|position|coord")  # {1: (0, 2)} is no list of neighbours there.
_EDGES = re.compile("(?i)edge|ar[e\u00ea]te|arcs")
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
        draft.note("not-run", TypedLine(chosen.changed_on, "", ""), name=chosen.name)
    for each in variables:
        if re.fullmatch("(?i)h|heuristi.*", each.name) and isinstance(each.value, dict):
            given = ((name_of(v), h) for v, h in each.value.items() if is_weight(h))
            draft.estimates |= {v: checked(h, each.first) for v, h in given if v in draft.graph}
    others = (said for n, said in enumerate(text.split("\n"), 1) if n not in chosen.lines)
    draft.kept += [Comment(f"# {said}") for said in others if said.lstrip()[:1] not in "#"]


def _take_lists(chosen: Assigned, lists: Lists, variables: list[Assigned], draft: Draft) -> None:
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


def _take_edges(chosen: Assigned, variables: list[Assigned], draft: Draft) -> None:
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


def _why_none(variables: list[Assigned]) -> GraphFormatError:
    """Blame what is nearly a graph: a dict with an entry amiss, or a matrix with a row amiss."""
    for each in variables:
        rows = each.value if isinstance(each.value, dict) else {}
        odd = [one for one in rows if not lists_of_dict({one: rows[one]})]
        if odd and any(isinstance(row, list | tuple | dict) and row for row in rows.values()):
            return each.first.error("odd-entry", name=each.name, vertex=name_of(odd[0])[:40])
        table = each.value if isinstance(each.value, list) and len(each.value) > 2 else []
        sizes = [len(row) for row in table if isinstance(row, list) and all(map(is_weight, row))]
        wrong = [size for size in sizes if size != len(table)]
        if 0 < 2 * len(wrong) < len(sizes):
            return each.first.error(
                "uneven-matrix", name=each.name, count=wrong[0], size=len(table)
            )
        if table and is_square(table) and not graph_of_value(table):
            return each.first.error("maze-or-matrix")
    return GraphFormatError("graphfile.no-graph-in-code")


def _lists(variable: Assigned, reading: str | None) -> Lists | None:
    value = variable.value
    if _EDGES.search(variable.name) and reading != "matrix" and _edges(variable):
        return None  # Three edges with weights are square, but no matrix.
    found = reading_of(value, *GRAPHS)
    is_taken = found and (found.is_likely or reading) and any(found.lists.values())
    return found.lists if found and is_taken else None


def _edges(variable: Assigned) -> Sequence[Weighed]:
    found = reading_of(variable.value, "edges")
    return found.edges if found and (found.is_likely or _EDGES.search(variable.name)) else ()


def _names(variable: Assigned) -> list[str]:
    """Give the names in a list of vertices, all different."""
    value = variable.value
    if not isinstance(value, list | tuple) or not all(isinstance(v, str | int) for v in value):
        return []
    names = [" ".join(str(name).split()) for name in value]
    is_fit = len(set(names)) == len(names) and all(name.isprintable() and name for name in names)
    return [tidy_name(name, variable.first) for name in names] if is_fit else []
