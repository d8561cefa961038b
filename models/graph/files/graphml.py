"""GraphML, as Gephi, yEd and networkx save it."""

from contextlib import suppress
from io import StringIO
from typing import Any
from xml.etree.ElementTree import Element, ParseError, iterparse

from models.graph.files.draft import Draft
from models.graph.files.fields import DEEPEST, GraphFormatError, line_at, line_with
from models.graph.files.links import take_network


def read_graphml(text: str, draft: Draft) -> None:
    """Read the graph. The nodes inside a group are read, and the group itself is not one."""
    root = _parsed(text)
    if len(graphs := root.findall("graph")) != 1 or root.find(".//hyperedge") is not None:
        raise GraphFormatError("graphfile.odd-graphml")
    keys = {key.get("id"): key for key in root.iter("key")}
    edges = [_fields(edge, keys) for edge in root.iter("edge")]
    ends = {edge.get(end) for edge in edges for end in ("source", "target")}
    nodes = [n for n in root.iter("node") if n.find("graph") is None or n.get("id") in ends]
    network = {"nodes": [_fields(node, keys) for node in nodes], "edges": edges}
    take_network(network | {"directed": graphs[0].get("edgedefault") == "directed"}, text, draft)


def _parsed(text: str) -> Element:
    """Parse a text, and drop its namespaces. A DOCTYPE could make a small file enormous."""
    if "<!DOCTYPE" in text:
        raise line_with(text, "<!DOCTYPE").error("doctype")
    depth, skipped = 0, text.count("\n", 0, text.index("<"))
    try:
        for event, element in iterparse(StringIO(text.lstrip()), ("start", "end")):
            element.tag = element.tag.rpartition("}")[2]
            depth += 1 if event == "start" else -1
            if depth > DEEPEST:
                raise GraphFormatError("graphfile.too-deep", most=DEEPEST)
    except ParseError as error:
        raise line_at(text, error.position[0] + skipped).error("not-xml") from None
    root: Element = element
    return root


def _fields(item: Element, keys: dict[str | None, Element]) -> dict[str, Any]:
    """Give what a node or an edge holds, by name. yEd has tags of its own for what it draws."""
    mine = (k for k in keys if keys[k].get("for") in (item.tag, "all"))
    given = {k: keys[k].findtext("default") for k in mine}
    given |= {data.get("key"): data.text for data in item.findall("data")}
    named = ((keys[k].get("attr.name") if k in keys else k, text) for k, text in given.items())
    fields: dict[str, Any] = {name.lower(): text for name, text in named if name and text}
    fields |= item.attrib
    for part in item.iterfind("data//*"):
        if part.tag in ("NodeLabel", "EdgeLabel") and (part.text or "").strip():
            fields.setdefault("label", part.text)
        elif part.tag == "Geometry":
            with suppress(ValueError):
                x, y, width, height = (float(part.get(n, 0)) for n in ("x", "y", "width", "height"))
                fields |= {"x": x + width / 2, "y": -y - height / 2}
        elif part.tag == "Arrows":
            back, forth = (part.get(end, "none") != "none" for end in ("source", "target"))
            fields["directed"] = back != forth
            if back and not forth:
                fields |= {"source": fields.get("target"), "target": fields.get("source")}
    return fields
