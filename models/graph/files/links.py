"""Graphs as tools write them: nodes and links, each with named fields."""

import ast
import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Any

from models.graph.files import fields
from models.graph.files.draft import Draft, TypedEdge
from models.graph.files.fields import GraphFormatError, TypedLine, is_number, line_with, tidy_name
from models.graph.graph import name_of

Attributes = Mapping[str, Any]

_NODES, _LINKS = ("nodes", "vertices", "sommets"), ("edges", "links", "aretes", "arêtes")
_ENDS = ("source", "from", "u"), ("target", "to", "v")
_WAYS = ("directed", "oriente", "orienté", "arrows", "type")
_LINE = "\n"  # The key under which an edge of a list keeps its line.
_MEASURED = re.compile(rf"(?<=[0-9]){fields.MEASURE}$")
_NO_WEIGHT = {*_ENDS[0], *_ENDS[1], *_WAYS, "id", "edge id", "key", "index", "undirected", _LINE}


def read_json(text: str, draft: Draft) -> None:
    """Read `{"nodes": [...], "edges": [...]}`, or the list of edges alone."""
    brackets = re.findall(r"[][{}]", re.sub(r'"(?:[^"\\]|\\.)*"', "", text))
    if max(accumulate(1 if sign in "[{" else -1 for sign in brackets), default=0) > fields.DEEPEST:
        raise GraphFormatError("graphfile.too-deep", most=fields.DEEPEST)
    try:
        value = json.loads(re.sub(r"(?m)^(#|//).*", "", text))
    except ValueError as error:
        raise fields.line_at(text, getattr(error, "lineno", 1)).error("not-json") from None
    take_network(value if isinstance(value, dict) else {"edges": value}, text, draft)


def read_edge_list(text: str, draft: Draft) -> None:
    """Read networkx's `A B {'weight': 7}`."""
    edges = []
    for number, typed in enumerate(text.split("\n"), 1):
        if typed.lstrip()[:1] not in "#":
            ends, brace, data = typed.partition("{")
            names, given = re.findall(r"\(.*?\)|[^\s,;]+", ends), None
            with suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
                data = re.sub(r"np\.\w+\(", "(", data)  # As numpy's numbers are printed.
                given = ast.literal_eval(brace + data or "{}")
            if len(names) != 2 or not isinstance(given, dict):
                raise TypedLine(number, typed).error("not-an-edge")
            edges.append([*names, {**given, _LINE: TypedLine(number, typed)}])
    take_network({"edges": edges}, text, draft)


def is_network(value: object) -> bool:
    """Tell a dict of nodes and links from a dict of neighbours."""
    return isinstance(value, dict) and bool(value.keys() & _NODES and value.keys() & _LINKS)


def take_network(network: Attributes, text: str, draft: Draft) -> None:
    """Take nodes and links, each a dict of fields or else bare. Faults are looked for in `text`."""
    top, empty = line_with(text, ""), line_with(text, "null")
    nodes, links = _first(network, _NODES) or [], _first(network, _LINKS)
    if not (isinstance(nodes, list) and isinstance(links, list)):
        raise top.error("not-a-network")
    edges = list(map(_fields, links))
    names = _take_nodes(nodes, [_first(edge, keys) for edge in edges for keys in _ENDS], top, draft)
    has_arcs = _is_arc({**_fields(network.get("options")), **network}, usual=False)
    key, found = _weight_key(edges, text, draft), list[TypedEdge]()
    for number, edge in enumerate(edges, 1):
        one, other = (names.get(end, end) for end in (_text(_first(edge, k)) for k in _ENDS))
        if not (one and other):
            raise top.error("not-a-network")
        if nodes and not (one in draft.graph and other in draft.graph):
            raise GraphFormatError("graphfile.loose-edge", number=number, one=one, other=other)
        said, is_arc = _MEASURED.sub("", _text(edge.get(key))), _is_arc(edge, usual=has_arcs)
        line = line_with(text, said) if said and not is_number(said) else edge.get(_LINE, top)
        if said or key not in edge or not draft.leaves_out(empty):
            weight = fields.read_weight(said, line) if said else None
            found.append((tidy_name(one, top), tidy_name(other, top), weight, is_arc, line))
    draft.graph.directed |= has_arcs and not draft.direction
    draft.join_all(found)


def _first(given: Attributes, keys: Sequence[str]) -> Any:
    return next((given[key] for key in keys if key in given), None)


def _take_nodes(nodes: list[Any], ends: list[Any], line: TypedLine, draft: Draft) -> dict[str, str]:
    """Give each node's label, unless two are alike, under its id or else, as d3 may, its rank."""
    nodes = [_fields(node) if isinstance(node, dict) else {"id": node} for node in nodes]
    ids = [_text(_first(node, ("id", "key", "name"))) or str(n) for n, node in enumerate(nodes)]
    labels = [_text(node.get("label", node.get("name"))) for node in nodes]
    names = [tidy_name(label or own, line) for own, label in zip(ids, labels, strict=True)]
    names = names if len(set(names)) == len(names) else [tidy_name(own, line) for own in ids]
    draft.graph.reorder(names)
    points = (_text(node.get("pos")) or f"{node.get('x')};{node.get('y')}" for node in nodes)
    taken = dict(zip(map(fields.read_point, points), names, strict=True))
    draft.graph.places = {name: point for point, name in taken.items() if point}
    given = [_first(node, ("id", "key")) for node in nodes]
    has_ids = int in map(type, given) or {*map(_text, ends)} <= {*map(_text, given)}
    is_ranked = {*map(type, ends)} == {int} and not has_ids
    return {str(n) if is_ranked else own: names[n] for n, own in enumerate(ids)}


def _is_arc(given: Attributes, *, usual: bool) -> bool:
    """Tell whether a graph or an edge says that it goes one way."""
    said = str(_first(given, _WAYS)).lower()
    is_denied = said in ("false", "undirected") or given.get("undirected")
    is_said = said in ("true", "directed", "mixed", "to") or given.get("directed") in (1, "1")
    return is_said or (usual and not is_denied)


def _text(value: object) -> str:
    """Write a name or a number. JSON has a list where Python had a tuple."""
    value = tuple(value) if isinstance(value, list) else value
    return "" if value is None else name_of(value).strip()


def _fields(item: object) -> Attributes:
    """Give the fields of an edge or a node. Gephi and others keep some in a dict within."""
    match item:
        case dict():
            return {**_fields(_first(item, ("attributes", "data", "properties"))), **item}
        case [one, other, dict() as more]:
            return {**more, "source": one, "target": other}
        case [_, _] | [_, _, _]:
            return dict(zip(("source", "target", "weight"), item, strict=False))
    return {}


def _weight_key(edges: Sequence[Attributes], text: str, draft: Draft) -> str:
    """Find the one field that holds numbers, or ask which it is."""
    pairs = {(key, _text(v)) for edge in edges for key, v in edge.items() if key not in _NO_WEIGHT}
    has_unit = {key for key, said in pairs if _MEASURED.search(said)}  # It may be only a label.
    keys = sorted({str(k) for k, v in pairs if is_number(v) or k in {"weight", *has_unit}})
    if len(keys) < 2 and not has_unit and "weight" not in draft.options:
        return "".join(keys)
    line = line_with(text, "".join(keys[:1]))
    return draft.choose("weight", [*keys, "none"], "which-weight", line)
