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
_LABELS = re.compile(r"(?i)^[sv]$|sommet|nom|name|label|tiquette|vert[ie]|node|noeud|ville|cit[iy]")


def read_code(text: str, draft: Draft, reading: str | None, name: str | None) -> list[str]:
    """Read the graph with this name, or else the first, and list the names of all."""
    if len(text) > LARGEST_CODE:
        raise GraphFormatError("graphfile.long-code", megabytes=LARGEST_CODE // 1024**2)
    variables = [each for each in variables_of(text) if not _PLACES.match(each.name)]
    typed = text.split("\n")
    graphs = {each.name: each for each in variables if _lists(each, reading)}
    graphs = graphs or {each.name: each for each in variables if _edges(each)}
    if not graphs:
        raise GraphFormatError("graphfile.no-graph-in-code")
    if name and name not in graphs:
        raise GraphFormatError("graphfile.unknown-name", text=name, names=list(graphs))
    chosen = graphs[name or next(iter(graphs))]
    line = Statement(chosen.lines[0], typed[chosen.lines[0] - 1], "")
    listed = [(each.name, found) for each in variables if (found := _names(each.value, line))]
    if lists := _lists(chosen, reading):
        names = {v: tidy_name(name_of(v), line) for one in lists for v in (one, *lists[one])}
        fitting = [
            each for each in listed if len(each[1]) == len(lists) and _LABELS.search(each[0])
        ]
        if fitting and not isinstance(chosen.value, dict):
            names = dict(enumerate(fitting[0][1]))
            draft.note("names-from", line, name=fitting[0][0])
        if is_square(chosen.value):
            draft.check_blanks(chosen.value, [line] * len(lists))
            if not reading and any(v in lists[v] for v in lists):
                draft.note("loops", line)
        draft.take(
            {names[v]: {names[o]: checked(w, line) for o, w in lists[v].items()} for v in lists},
            line,
        )
    else:
        draft.graph.directed |= draft.directed is None and chosen.name.lower() == "arcs"
        for *ends, weight in _edges(chosen):
            one, other = (tidy_name(name_of(end), line) for end in ends)
            draft.join(one, other, checked(weight, line) if is_weight(weight) else None, line)
        used = set(draft.graph.vertices())
        draft.graph.reorder(next((every for _, every in listed if used <= set(every)), ()))
    if chosen.changed_on:
        draft.note("not-run", line._replace(number=chosen.changed_on), name=chosen.name)
    for each in variables:
        if re.fullmatch("(?i)h|heuristi.*", each.name) and isinstance(each.value, dict):
            given = ((name_of(v), h) for v, h in each.value.items() if is_weight(h))
            draft.estimates |= {v: checked(h, line) for v, h in given if v in draft.graph}
    own = set(chosen.lines)
    others = (said for n, said in enumerate(typed, 1) if n not in own and said.strip())
    draft.kept += [Comment(f"# {said}") for said in others if said.lstrip()[0] != "#"]
    return list(graphs)


def _lists(variable: Variable, reading: str | None) -> Lists | None:
    value = variable.value
    if isinstance(value, dict) and all(
        isinstance(row, str) and set(row) <= value.keys() for row in value.values()
    ):
        value = {one: list(row) for one, row in value.items()}  # {"A": "BC"}
    if is_square(value) and len(value) > 1:
        rows = [weight for row in value for weight in row]
        if reading or not set(rows) <= {0, 1, 2, 3}:  # It has loops, but it is no maze.
            return lists_of_matrix(value, range(len(value)))
    lists = lists_of_value(value)
    is_edges = re.search("(?i)edge|ar[e\u00ea]te|arcs", variable.name) and _edges(variable)
    return lists if lists and any(lists.values()) and not is_edges else None


def _edges(variable: Variable) -> list[Sequence[object]]:
    """List (one, other, weight) for `[("A", "B", 7)]` or `{("A", "B"): 7}`, but not for a maze."""
    rows = variable.value
    if isinstance(rows, dict):
        rows = [(*ends, weight) if isinstance(ends, tuple) else () for ends, weight in rows.items()]
    edges: list[Sequence[object]] = []
    for row in rows if isinstance(rows, list | tuple) else ():
        if not isinstance(row, list | tuple) or len(row) not in (2, 3):
            return []
        if not (all(map(is_vertex, row[:2])) and all(map(is_weight, row[2:]))):
            return []
        edges.append((*row, None)[:3])
    ends = {end for edge in edges for end in edge[:2]}
    return edges if len(set(map(type, ends))) == 1 and not ends <= {0, 1, "#", ".", " "} else []


def _names(value: object, line: Statement) -> list[str]:
    """Give the names in a list of vertices, all different."""
    if not isinstance(value, list | tuple) or not all(isinstance(v, str | int) for v in value):
        return []
    names = [" ".join(str(name).split()) for name in value]
    is_fit = len(set(names)) == len(names) and all(name.isprintable() and name for name in names)
    return [tidy_name(name, line) for name in names] if is_fit else []
