"""Graphs written in Python: which variables hold one, and what its vertices are called."""

import re
from collections.abc import Sequence
from contextlib import suppress

from models.graph.files.comments import Comment
from models.graph.files.draft import DIRECTIONS, Draft
from models.graph.files.fields import GraphFormatError, TypedLine, checked, line_at, tidy_name
from models.graph.files.links import is_network, take_network
from models.graph.files.weights import NINES, take_lists, take_matrix
from models.graph.graph import name_of
from models.values.graphs import (
    NO_EDGE,
    Lists,
    Weighed,
    are_numbered,
    edges_in,
    is_square,
    is_weight,
    lists_of_dict,
    one_way_edge,
)
from models.values.literals import LARGEST_CODE
from models.values.readings import MAZE_DIGITS, Reading, readings_of
from models.values.variables import Assigned, PythonText

_LAYOUTS = {"matrix": "matrix", "successors": "lists", "edges": "graph", "grid": "maze"}
_ARCS = re.compile("(?i)arcs|succ|orient|direct")


def read_code(text: str, draft: Draft) -> None:
    """Read the graph that is written out. If code builds or changes it, offer to run the file."""
    if len(text) > LARGEST_CODE:
        raise GraphFormatError("graphfile.long-code", megabytes=LARGEST_CODE // 1024**2)
    try:
        program = PythonText(text)
    except SyntaxError as error:
        raise line_at(text, error.lineno or 1).error("not-python") from None
    chosen = _chosen(program, text, draft)
    if isinstance(chosen.value, dict) and is_network(chosen.value):
        take_network(chosen.value, text, draft)
    else:
        _take(chosen, program.variables, text, draft)
    for name, value, lines, _ in program.variables:
        if re.fullmatch("(?i)h|heuristi.*", name) and isinstance(value, dict):
            line = line_at(text, lines[0])
            given = ((name_of(v), h) for v, h in value.items() if is_weight(h) and h >= 0)
            draft.estimates |= {v: checked(h, line) for v, h in given if v in draft.graph}
    written = set(chosen.lines)
    others = (said for n, said in enumerate(text.split("\n"), 1) if n not in written)
    draft.kept += [Comment(f"# {said}") for said in others if said.lstrip()[:1] not in "#"]


def _chosen(program: PythonText, text: str, draft: Draft) -> Assigned:
    """Give the variable that holds the graph, if it is the only one and no code changes it."""
    found = {each.name: each for each in program.variables}
    ranks = {name: _rank(each.value, draft.layout) for name, each in found.items()}
    best, may_run = max(ranks.values(), default=0), "run" not in draft.options
    built = program.adds_edges or (best < 2 and program.changes) or (not best and program.computes)
    for each in program.variables if not best else ():
        _refuse_near_miss(each.value, line_at(text, each.lines[0]))
    if may_run and built:
        raise draft.doubt("run", ("yes", "no") if best else ("yes",), "built", line_at(text, built))
    if not best:
        raise GraphFormatError("graphfile.no-graph-in-code")
    draft.names = tuple(name for name in ranks if ranks[name] == best)
    name = draft.options.get("name", draft.names[0])
    if not ranks.get(name):
        raise GraphFormatError("graphfile.unknown-name", text=name, names=draft.names)
    if len(draft.names) > 1 and "name" not in draft.options:
        second = line_at(text, found[draft.names[1]].lines[0])
        raise draft.doubt("name", draft.names, "which-graph", second)
    if may_run and (changed := program.change_to(found[name])):
        raise draft.doubt("run", ("yes", "no"), "changed", line_at(text, changed), name=name)
    return found[name]


def _readings(value: object, layout: str | None) -> list[Reading]:
    """List what a value is likely to be. A shape that is no coincidence rules the others out."""
    fits = [r for r in readings_of(value) if r.edges or any(r.lists.values()) or r.rows]
    if asked := [each for each in fits if _LAYOUTS.get(each.kind) == layout is not None]:
        return asked
    graphs = [each for each in fits if each.is_likely and not each.rows]
    if isinstance(value, dict):
        return graphs[:1]
    if is_square(value) and value and not isinstance(value[0], tuple):
        diagonal = [row[n] for n, row in enumerate(value)]
        if all(w in NO_EDGE or NINES.fullmatch(str(w)) for w in diagonal):
            return fits[:1] if graphs else []
        if {w for row in value for w in row} <= MAZE_DIGITS and not graphs:
            return fits
    symmetric = [each for each in graphs if each.lists and not one_way_edge(each.lists)]
    tuples = [each for each in graphs if each.edges and isinstance(value[0], tuple)]  # type: ignore[index]
    return symmetric[:1] or tuples or graphs


def _rank(value: object, layout: str | None) -> int:
    """Give 2 to a graph, 1 to pairs, which may be edges but also places or moves, and else 0."""
    readings = _readings(value, layout)
    rows = value.values() if isinstance(value, dict) else [None]
    are_places = all(isinstance(r, tuple) and len(r) == 2 and all(map(is_weight, r)) for r in rows)
    is_graph = any(each.lists for each in readings) and not are_places
    return 2 if is_graph or is_network(value) else int(bool(readings))


def _take(chosen: Assigned, others: list[Assigned], text: str, draft: Draft) -> None:
    value, line = chosen.value, line_at(text, chosen.lines[0])
    reading, *more = readings = _readings(value, draft.layout)
    if more:
        raise draft.doubt("as", [_LAYOUTS[each.kind] for each in readings], "shape", line)
    if reading.edges:
        _take_edges(chosen, reading.edges, line, draft)
        used = set(draft.graph.vertices())  # Another list may give all the vertices, in order.
        draft.graph.reorder(next((every for every in map(_names, others) if used <= {*every}), ()))
        return
    lists = reading.lists
    names = {v: tidy_name(name_of(v), line) for one in lists for v in (one, *lists[one])}
    if not isinstance(value, dict):
        names |= dict(enumerate(_labels(len(lists), chosen, others, text, draft)))
    rows = list(value.values()) if isinstance(value, dict) else value
    if reading.kind == "matrix" and is_square(rows):
        take_matrix(rows, [names[vertex] for vertex in lists], line, draft)
    else:
        named: Lists = {names[v]: {names[o]: w for o, w in lists[v].items()} for v in lists}
        take_lists(named, line, draft)


def _take_edges(chosen: Assigned, edges: Sequence[Weighed], line: TypedLine, draft: Draft) -> None:
    turned = edges_in(chosen.value, first=1) or []
    if are_numbered(turned) and not are_numbered(edges):
        is_first = draft.choose("weight", ("[0]", "[2]"), "which-weight", line) == "[0]"
        edges = turned if is_first else edges
    pairs = {edge[:2] for edge in edges if edge[0] != edge[1]}
    if _ARCS.search(chosen.name) or len({pair[::-1] in pairs for pair in pairs}) == 2:
        draft.choose("as", DIRECTIONS[::-1], "arcs", line)
    if not draft.direction:
        draft.note("list-of-edges", line)
    for *ends, weight in edges:
        one, other = (tidy_name(name_of(end), line) for end in ends)
        draft.join(one, other, checked(weight, line) if is_weight(weight) else None, line)
    draft.check_direction()


def _labels(size: int, own: Assigned, every: list[Assigned], text: str, draft: Draft) -> list[str]:
    """Name numbered vertices by the one list of as many words, if it is above them or in order."""
    lists = {each.name: each for each in every if len(_names(each)) == size}
    if not lists:
        return []
    name, first = next(iter(lists.items()))
    line = line_at(text, first.lines[0])
    is_placed = first.lines < own.lines or _names(first) == sorted(_names(first))
    is_sure = is_placed and not any(map(is_weight, first.value))  # type: ignore[call-overload]
    if len(lists) > 1 or "labels" in draft.options or not is_sure:
        name = draft.choose("labels", ["none", *lists], "which-labels", line)
    else:
        draft.note("names-from", line, name=name)
    return _names(lists[name]) if name in lists else []


def _names(variable: Assigned) -> list[str]:
    """Give the names in a list of vertices, all different."""
    value = variable.value
    if isinstance(value, list | tuple) and all(isinstance(v, str | int) for v in value):
        with suppress(GraphFormatError):
            names = [tidy_name(str(name), TypedLine(1, "")) for name in value]
            return names if len(set(names)) == len(names) else []
    return []


def _refuse_near_miss(value: object, line: TypedLine) -> None:
    """Blame what is nearly a graph: a dict with an entry amiss, or a matrix with a row amiss."""
    if isinstance(value, dict):
        odd = [one for one in value if not lists_of_dict({one: value[one]})]
        if odd and any(isinstance(row, list | tuple | dict) and row for row in value.values()):
            raise line.error("odd-entry", vertex=name_of(odd[0])[:40])
    elif isinstance(value, list):
        sizes = [len(row) for row in value if isinstance(row, list) and all(map(is_weight, row))]
        wrong = [size for size in sizes if size != len(value)]
        if 0 < 2 * len(wrong) < len(sizes):
            raise line.error("uneven-matrix", count=wrong[0], size=len(value))
