"""Graphs as tools write them: nodes and links, each with named fields."""

import ast
import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import accumulate
from typing import Any

from models.graph.files.draft import Connection, Draft
from models.graph.files.fields import (
    DEEPEST,
    GraphFormatError,
    TypedLine,
    is_number,
    line_with,
    read_point,
    read_weight,
    tidy_name,
)
from models.graph.graph import name_of

Fields = Mapping[str, Any]

_NODES, _LINKS = ("nodes", "vertices", "sommets"), ("edges", "links", "aretes", "arêtes")
_NO_WEIGHT = {"source", "target", "from", "to", "id", "key", "directed"}


def read_json(text: str, draft: Draft) -> None:
    """Read `{"nodes": [...], "edges": [...]}`, or the list of edges alone."""
    brackets = re.findall(r"[][{}]", re.sub(r'"(?:[^"\\]|\\.)*"', "", text))
    if max(accumulate(1 if sign in "[{" else -1 for sign in brackets), default=0) > DEEPEST:
        raise GraphFormatError("graphfile.too-deep", most=DEEPEST)
    try:
        value = json.loads(re.sub(r"(?m)^(#|//).*", "", text))
    except ValueError as error:
        number = getattr(error, "lineno", 1)
        raise TypedLine(number, text.split("\n")[number - 1], "").error("not-json") from None
    take_network(value if isinstance(value, dict) else {"edges": value}, text, draft)


def read_edge_list(text: str, draft: Draft) -> None:
    """Read networkx's `A B {'weight': 7}`."""
    edges = []
    for number, typed in enumerate(text.split("\n"), 1):
        if typed.lstrip()[:1] not in "#":
            ends, brace, data = typed.partition("{")
            names, fields = re.findall(r"\(.*?\)|[^\s,;]+", ends), None
            with suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
                data = re.sub(r"np\.\w+\(", "(", data)  # As numpy's numbers are printed.
                fields = ast.literal_eval(brace + data or "{}")
            if len(names) != 2 or not isinstance(fields, dict):
                raise TypedLine(number, typed, "").error("not-an-edge")
            edges.append([*names, fields])
    take_network({"edges": edges}, text, draft)


def is_network(value: object) -> bool:
    """Tell a dict of nodes and links from a dict of neighbours."""
    keys = value.keys() if isinstance(value, dict) else set()
    return bool(keys & {*_NODES} and keys & {*_LINKS})


def take_network(network: Fields, text: str, draft: Draft) -> None:
    """Take nodes and links, each a dict of fields or else bare. Errors are looked for in `text`."""
    top = line_with(text, "")
    nodes: Any
    links: Any
    nodes, links = (next(filter(None, map(network.get, keys)), []) for keys in (_NODES, _LINKS))
    if not (isinstance(nodes, list) and isinstance(links, list)):
        raise top.error("not-a-network")
    nodes = [node if isinstance(node, dict) else {"id": node} for node in nodes]
    names = _names(nodes, top)
    draft.graph.reorder(names.values())
    _place(nodes, list(names.values()), draft)
    edges = list(map(_fields, links))
    key, found = _weight_key(edges, text, draft), []
    places = dict(enumerate(names.values()))  # d3 may give a node by its place in the list.

    @cache
    def is_left_out() -> bool:
        return (
            draft.choose("missing", ("none", "1"), "no-weight", line_with(text, "null")) == "none"
        )

    for number, edge in enumerate(edges, 1):
        ends = edge.get("source", edge.get("from")), edge.get("target", edge.get("to"))
        one, other = (
            names.get(name := _text(end)) or (places.get(end) if type(end) is int else None) or name
            for end in ends
        )
        if not (one and other) or (nodes and not (one in draft.graph and other in draft.graph)):
            raise GraphFormatError("graphfile.loose-edge", number=number, one=one, other=other)
        said = _text(edge.get(key))
        if key in edge and not said and is_left_out():
            continue
        line = line_with(text, said) if said and not is_number(said) else top
        is_arc = bool(edge.get("directed", network.get("directed")))
        weight = read_weight(said, line) if said else None
        found.append(Connection(tidy_name(one, top), tidy_name(other, top), weight, is_arc, line))
    draft.graph.directed |= bool(network.get("directed")) and not draft.direction
    draft.join_all(found)


def _text(value: object) -> str:
    """Write a name or a number. JSON has a list where Python had a tuple."""
    return (
        "" if value is None else name_of(tuple(value) if isinstance(value, list) else value).strip()
    )


def _fields(edge: object) -> Fields:
    match edge:
        case dict():
            return edge
        case [one, other, dict() as fields]:
            return {**fields, "source": one, "target": other}
        case [one, other] | [one, other, _]:
            return dict(zip(("source", "target", "weight"), edge, strict=False))
    return {}


def _names(nodes: Sequence[Fields], line: TypedLine) -> dict[str, str]:
    """Give each node's name by its id: its label, unless two would then be alike."""
    ids = [_text(node.get("id", node.get("name", n))) for n, node in enumerate(nodes)]
    labels = [_text(node.get("label", node.get("name"))) for node in nodes]
    names = [tidy_name(label or own, line) for own, label in zip(ids, labels, strict=True)]
    names = names if len(set(names)) == len(names) else [tidy_name(own, line) for own in ids]
    return dict(zip(ids, names, strict=True))


def _place(nodes: Sequence[Fields], names: Sequence[str], draft: Draft) -> None:
    texts = (_text(node.get("pos")) or f"{node.get('x')};{node.get('y')}" for node in nodes)
    taken = {point: name for name, point in zip(names, map(read_point, texts), strict=False)}
    draft.graph.places = {name: point for point, name in taken.items() if point}


def _weight_key(edges: Sequence[Fields], text: str, draft: Draft) -> str:
    """Find the field that holds numbers. One that is always 1 gives way: Gephi adds it."""
    pairs = {(key, _text(v)) for edge in edges for key, v in edge.items() if key not in _NO_WEIGHT}
    numbers = sorted((str(key), said) for key, said in pairs if is_number(said) or key == "weight")
    keys = list(dict.fromkeys(key for key, _ in numbers))
    telling = list(dict.fromkeys(key for key, said in numbers if said not in ("1", "1.0")))
    if len(telling) < 2 and "weight" not in draft.options:
        return next(iter(telling + keys), "")
    return draft.choose(
        "weight", [*keys, "none"], "which-weight", line_with(text, "".join(keys[:1]))
    )
