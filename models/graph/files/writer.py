"""Writes a graph as a file that reads back equal, with its neighbours in the same order."""

import re
from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from models.graph.files.comments import Comment, title_in, with_comments
from models.graph.files.fields import folded, quoted
from models.graph.files.lists import HEADINGS
from models.graph.graph import Edge, Graph, GraphError, Vertex, name_of
from models.settings import as_flags
from models.values.bandwidth import REFERENCE, Bandwidth


def write_graph(
    graph: Graph,
    title: str = "",
    settings: Mapping[str, str] | None = None,
    estimates: Mapping[Vertex, float] | None = None,
    comments: Sequence[Comment] = (),
) -> str:
    """Give the text of a graph file: a line an edge, or lists if edges cannot keep the order."""
    again = Graph(directed=graph.directed)
    again.add_new_edges((one, other, 1) for one, other in graph.edges())
    in_order = all(again.neighbours(v) == graph.neighbours(v) for v in again.vertices())
    given = _with_reference(graph, settings)
    if graph.directed and not (in_order and graph.edges()):
        given["as"] = "directed"
    lines = [as_flags(given)] if given else []
    if in_order and again.vertices() != graph.vertices():
        lines += map(_quoted, graph.vertices())
    lines += _edge_lines(graph) if in_order else _list_lines(graph)
    lines += [f"h({_name(v)}) = {h}" for v, h in (estimates or {}).items() if v in graph]
    lines += [f"{_name(vertex)} @ {x},{y}" for vertex, (x, y) in graph.places.items()]
    text = "\n".join(with_comments(lines, comments)) + "\n"
    return text if not title or title_in(text) == title else f"# {title}\n{text}"


def write_dot(
    graph: Graph,
    title: str = "",
    settings: Mapping[str, str] | None = None,
    estimates: Mapping[Vertex, float] | None = None,
    comments: Sequence[Comment] = (),
) -> str:
    """Give a file for Graphviz. What only we can use is in comments that begin with `//:`."""

    def name(vertex: Vertex) -> str:
        return '"' + name_of(vertex).replace("\\", "\\\\").replace('"', '\\"') + '"'

    said = dict.fromkeys([title, *(each.text.lstrip("#/% ") for each in comments)])
    ours = [as_flags({key: value}) for key, value in _with_reference(graph, settings).items()]
    ours += [f"h({_name(v)}) = {h}" for v, h in (estimates or {}).items() if v in graph]
    lines = [*(f"// {text}" for text in said if text), *(f"//: {text}" for text in ours)]
    lines.append("digraph {" if graph.directed else "graph {")
    for vertex in graph.vertices():
        place = ' [pos="{},{}!"]'.format(*graph.places[vertex]) if vertex in graph.places else ""
        lines.append(f"    {name(vertex)}{place};")
    sign, is_weighted = "->" if graph.directed else "--", graph.weighted
    for one, other in _edges_in_order(graph):
        label = f' [label="{_weight(graph, one, other)}"]' if is_weighted else ""
        lines.append(f"    {name(one)} {sign} {name(other)}{label};")
    return "\n".join([*lines, "}", ""])


def _edges_in_order(graph: Graph) -> list[Edge]:
    """List the edges so that each vertex meets its neighbours in order, if any list can."""
    named = {edge: edge for edge in graph.edges()}
    named |= {} if graph.directed else {edge[::-1]: edge for edge in graph.edges()}
    order: TopologicalSorter[Edge] = TopologicalSorter(dict.fromkeys(graph.edges(), ()))
    for vertex in graph.vertices():
        for first, second in pairwise(graph.neighbours(vertex)):
            order.add(named[vertex, second], named[vertex, first])
    try:
        return list(order.static_order())
    except CycleError:
        raise GraphError("graphfile.order-not-in-dot") from None


def _with_reference(graph: Graph, settings: Mapping[str, str] | None) -> dict[str, str]:
    costs = (graph.cost(*ends) for ends in graph.edges())
    reference = next((cost.reference for cost in costs if isinstance(cost, Bandwidth)), REFERENCE)
    changed = {} if reference == REFERENCE else {"reference": f"{reference:.0f}"}
    return {**(settings or {}), **changed}


def _weight(graph: Graph, one: Vertex, other: Vertex) -> str:
    cost = graph.cost(one, other)
    return cost.text if isinstance(cost, Bandwidth) else str(cost)


def _edge_lines(graph: Graph) -> list[str]:
    form = "{} -> {}" if graph.directed else "{} -- {}"
    form += " : {}" if graph.weighted else ""
    return [form.format(_name(a), _name(b), _weight(graph, a, b)) for a, b in graph.edges()]


def _list_lines(graph: Graph) -> list[str]:
    form = "{}({})" if graph.weighted else "{}"
    name = _quoted if any("(" in name_of(v) for v in graph.vertices()) else _name  # B(7) is one.
    lines = []
    for one in graph.vertices():
        items = (form.format(name(o), _weight(graph, one, o)) for o in graph.neighbours(one))
        head = _quoted(one) if folded(name_of(one)) in HEADINGS else _name(one)
        lines.append(f"{head}: {', '.join(items)}".rstrip())
    return lines


def _name(vertex: Vertex) -> str:
    """Put quotes round any name but a single plain word."""
    name = name_of(vertex)
    return name if re.fullmatch(r"\w+", name) else _quoted(vertex)


def _quoted(vertex: Vertex) -> str:
    return quoted(name_of(vertex))
