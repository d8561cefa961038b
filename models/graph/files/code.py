"""Graphs written in Python: which variables hold one, and what its vertices are called."""

import re
from contextlib import suppress

from models.graph.files.comments import Comment
from models.graph.files.draft import DIRECTIONS, Draft
from models.graph.files.fields import GraphFormatError, checked, tidy_name
from models.graph.files.links import LINKS, NODES, take_network
from models.graph.files.variables import Assigned, PythonText
from models.graph.files.weights import NINES, take_lists, take_matrix
from models.graph.graph import name_of
from models.values.graphs import NO_EDGE, is_square, is_weight, lists_of_dict, one_way_edge
from models.values.literals import LARGEST_CODE
from models.values.readings import MAZE_DIGITS, Reading, readings_of

_LAYOUTS = {"matrix": "matrix", "successors": "lists", "edges": "graph", "grid": "maze"}
_ARCS = re.compile("(?i)arcs|succ|orient|direct")


def read_code(text: str, draft: Draft) -> None:
    """Read the graph that is written out. If code builds or changes it, offer to run the file."""
    if len(text) > LARGEST_CODE:
        raise GraphFormatError("graphfile.long-code", megabytes=LARGEST_CODE // 1024**2)
    program, may_run = PythonText(text), "run" not in draft.options
    variables = program.variables
    found = {each.name: (each, _readings(each.value, draft.layout)) for each in variables}
    ranks = {name: _rank(each.value, readings) for name, (each, readings) in found.items()}
    best = max(ranks.values(), default=0)
    if not best:
        if program.builds and may_run and not _amiss(variables):
            raise draft.doubt("run", ("yes",), "built", program.builds)
        raise _amiss(variables) or GraphFormatError("graphfile.no-graph-in-code")
    draft.names = tuple(name for name in ranks if ranks[name] == best)
    name = draft.options.get("name", draft.names[0])
    if not ranks.get(name):
        raise GraphFormatError("graphfile.unknown-name", text=name, names=draft.names)
    if may_run and (change := program.adds_edges or (best < 2 and program.changes_anything)):
        raise draft.doubt("run", ("yes", "no"), "built", change)
    if len(draft.names) > 1 and "name" not in draft.options:
        raise draft.doubt("name", draft.names, "which-graph", found[draft.names[1]][0].first)
    chosen, readings = found[name]
    if may_run and (change := program.change_to(chosen)):
        raise draft.doubt("run", ("yes", "no"), "changed", change, name=chosen.name)
    if isinstance(chosen.value, dict) and _is_network(chosen.value):
        take_network(chosen.value, text, draft)
    else:
        _take(chosen, readings, variables, draft)
    for each in variables:
        if re.fullmatch("(?i)h|heuristi.*", each.name) and isinstance(each.value, dict):
            given = ((name_of(v), h) for v, h in each.value.items() if is_weight(h) and h >= 0)
            draft.estimates |= {v: checked(h, each.first) for v, h in given if v in draft.graph}
    others = (said for n, said in enumerate(text.split("\n"), 1) if n not in chosen.lines)
    draft.kept += [Comment(f"# {said}") for said in others if said.lstrip()[:1] not in "#"]


def _is_network(value: object) -> bool:
    """Tell a dict of nodes and links from a dict of neighbours."""
    return isinstance(value, dict) and bool(value.keys() & {*NODES} and value.keys() & {*LINKS})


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


def _rank(value: object, readings: list[Reading]) -> int:
    """Give 2 to a graph, 1 to pairs, which may be edges but also places or moves, and else 0."""
    rows = value.values() if isinstance(value, dict) else [None]
    are_places = all(isinstance(r, tuple) and len(r) == 2 and all(map(is_weight, r)) for r in rows)
    is_graph = any(each.lists for each in readings) and not are_places
    return 2 if is_graph or _is_network(value) else int(bool(readings))


def _take(chosen: Assigned, readings: list[Reading], others: list[Assigned], draft: Draft) -> None:
    line, value, (reading, *more) = chosen.first, chosen.value, readings
    if more:
        raise draft.doubt("as", [_LAYOUTS[each.kind] for each in readings], "shape", line)
    if reading.edges:
        _take_edges(chosen, reading, others, draft)
        return
    lists = reading.lists
    names = {v: tidy_name(name_of(v), line) for one in lists for v in (one, *lists[one])}
    if not isinstance(value, dict):
        names |= dict(enumerate(_labels(len(lists), others, draft)))
    rows = list(value.values()) if isinstance(value, dict) else value
    if reading.kind == "matrix" and is_square(rows):
        take_matrix(rows, [names[vertex] for vertex in lists], line, draft)
    else:
        take_lists(
            {names[v]: {names[o]: lists[v][o] for o in lists[v]} for v in lists}, line, draft
        )


def _take_edges(chosen: Assigned, reading: Reading, others: list[Assigned], draft: Draft) -> None:
    """Take a list of edges. Another list may give all the vertices, in their order."""
    line = chosen.first
    if not draft.direction:
        if _ARCS.search(chosen.name):
            raise draft.doubt("as", DIRECTIONS[::-1], "arcs", line)
        draft.note("list-of-edges", line)
    for *ends, weight in reading.edges:
        one, other = (tidy_name(name_of(end), line) for end in ends)
        draft.join(one, other, checked(weight, line) if is_weight(weight) else None, line)
    draft.check_direction()
    used = set(draft.graph.vertices())
    draft.graph.reorder(next((every for every in map(_names, others) if used <= set(every)), ()))


def _labels(size: int, variables: list[Assigned], draft: Draft) -> list[str]:
    """Name numbered vertices by the one list of as many words. Numbers may be anything else."""
    lists = {each.name: each for each in variables if len(_names(each)) == size}
    if not lists:
        return []
    name, first = next(iter(lists.items()))
    if len(lists) > 1 or "labels" in draft.options or any(map(is_weight, first.value)):  # type: ignore[call-overload]
        name = draft.choose("labels", ["none", *lists], "which-labels", first.first)
    else:
        draft.note("names-from", first.first, name=name)
    return _names(lists[name]) if name in lists else []


def _names(variable: Assigned) -> list[str]:
    """Give the names in a list of vertices, all different."""
    value = variable.value
    if isinstance(value, list | tuple) and all(isinstance(v, str | int) for v in value):
        with suppress(GraphFormatError):
            names = [tidy_name(str(name), variable.first) for name in value]
            return names if len(set(names)) == len(names) else []
    return []


def _amiss(variables: list[Assigned]) -> GraphFormatError | None:
    """Blame what is nearly a graph: a dict with an entry amiss, or a matrix with a row amiss."""
    for each in variables:
        rows = each.value if isinstance(each.value, dict) else {}
        odd = [one for one in rows if not lists_of_dict({one: rows[one]})]
        if odd and any(isinstance(row, list | tuple | dict) and row for row in rows.values()):
            return each.first.error("odd-entry", vertex=name_of(odd[0])[:40])
        table = each.value if isinstance(each.value, list) and len(each.value) > 2 else []
        sizes = [len(row) for row in table if isinstance(row, list) and all(map(is_weight, row))]
        wrong = [size for size in sizes if size != len(table)]
        if 0 < 2 * len(wrong) < len(sizes):
            return each.first.error("uneven-matrix", count=wrong[0], size=len(table))
    return None
