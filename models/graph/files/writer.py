"""Writes a graph as a file that reads back equal, with its neighbours in the same order."""

import re

from models.graph.graph import Graph, Vertex, name_of


def write_graph(graph: Graph, title: str = "") -> str:
    """Give the text of a graph file: a line an edge, or lists if edges cannot keep the order."""
    again = Graph(directed=graph.directed)
    for one, other in graph.edges():
        again.add_edge(one, other)
    in_order = all(again.neighbours(v) == graph.neighbours(v) for v in again.vertices())
    lines = [f"# {title}"] if title else []
    if in_order:
        implied = again.vertices() == graph.vertices()
        lines += [] if implied else map(_quoted, graph.vertices())
        lines += _edge_lines(graph)
    else:
        lines += _list_lines(graph)
    lines += [f"{_name(vertex)} @ {x},{y}" for vertex, (x, y) in graph.places.items()]
    return "\n".join(lines) + "\n"


def _edge_lines(graph: Graph) -> list[str]:
    form = "{} -> {}" if graph.directed else "{} -- {}"
    form += " : {}" if graph.weighted else ""
    return [form.format(_name(a), _name(b), graph.cost(a, b)) for a, b in graph.edges()]


def _list_lines(graph: Graph) -> list[str]:
    form = "{}({})" if graph.weighted else "{}"
    lines = []
    for one in graph.vertices():
        items = (form.format(_name(o), graph.cost(one, o)) for o in graph.neighbours(one))
        lines.append(f"{_name(one)}: {', '.join(items)}".rstrip())
    return lines


def _name(vertex: Vertex) -> str:
    """Put quotes round any name but a single plain word."""
    name = name_of(vertex)
    return name if re.fullmatch(r"\w+", name) else _quoted(vertex)


def _quoted(vertex: Vertex) -> str:
    return '"' + name_of(vertex).replace('"', '""') + '"'
