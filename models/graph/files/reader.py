"""Reads a graph file: takes out the lines that go with any format, and hands the rest on."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from models.graph.files.comments import Comment, comments_in, title_in
from models.graph.files.counts import read_counted
from models.graph.files.dot import OPENING, Dot
from models.graph.files.draft import Draft
from models.graph.files.extras import find_places, read_estimates, read_places, take_extras
from models.graph.files.fields import GraphFormatError, TypedLine, folded, lines_of
from models.graph.files.matrix import read_matrix
from models.graph.graph import Graph, Vertex
from models.phrase import Phrase
from models.settings import Written

MOST_NOTES = 5
_MOST_TYPED = 10_000  # A graph with more vertices was written by a program, and has no slips.

_CODE = re.compile(
    r"(?m)^[ \t]*(>>> )?([\w.]+(\[.*\])?(:[\w\[\], ]+)? *= *([\w.]*\(|[\[{])|[\[{]|def \w+\()"
)
_FOREIGN = {
    "GraphML": r"(?i)<graphml",
    "XML": r"(?i)\A\s*<(\?xml|gexf)",
    "GML": r"(?m)^\s{0,9}graph\s*\[\s*(\w+\s+[\w\"\[]|#|\Z)",  # Not `graph["A"] = ...`.
    "Pajek": r"(?im)^\*(vertices|network)\b",
    "Mermaid": r"(?m)^[ \t]*(flowchart|graph) (TD|TB|BT|LR|RL) *(;|$)|^```mermaid",
    "DIMACS": r"(?m)^p +[a-z]{2,5} +[0-9]+ +[0-9]+ *$",
    "TGF": r"\A(([0-9]+) +([^-0-9\s:@,;].*|\2)\n)+#[ \t]*\n[0-9]+ [0-9]+",
    "Matrix Market": r"\A%%MatrixMarket",
}
_FOREIGN_LOOK = 20_000  # Each of them says what it is at its top.


@dataclass(frozen=True)
class GraphFile:
    """A graph, with its title, what was guessed, and all else that its file holds."""

    graph: Graph
    title: str
    guesses: tuple[Phrase, ...] = ()
    settings: Mapping[str, Written] = field(default_factory=dict)
    estimates: Mapping[Vertex, float] = field(default_factory=dict)
    comments: tuple[Comment, ...] = ()
    names: tuple[str, ...] = ()  # Of the graphs in a Python file.


def read_graph(text: str, *, reading: str | None = None, name: str | None = None) -> GraphFile:
    """Read the text of a graph file. `reading` and `name` override its `--as` and `--name`."""
    settings, estimating, rest = take_extras(text)
    given = {key: written.value for key, written in settings.items()}
    reading = reading or given.get("as")
    draft = _read(rest, reading, name or given.get("name"))
    if not draft.graph:
        raise GraphFormatError("graphfile.no-vertex")
    if name and not draft.names:
        raise GraphFormatError("graphfile.needs-code")
    read_estimates(estimating, draft)
    if draft.unweighed and draft.graph.weighted:
        draft.note("weighs-one", draft.unweighed[0])
    twins = _twins(draft.graph) if len(draft.graph) <= _MOST_TYPED else []
    guesses = (*draft.notes.values(), *twins)[:MOST_NOTES]
    title, comments = title_in(text) or draft.title, (*comments_in(text), *draft.kept)
    return GraphFile(draft.graph, title, guesses, settings, draft.estimates, comments, draft.names)


def _read(text: str, reading: str | None, name: str | None) -> Draft:
    draft = Draft(reading)
    code = any(sign in text for sign in "=[{") and _CODE.search(text)
    dot = OPENING.search(text) if "{" in text else None
    if dot and not (code and code.start() < dot.start()):
        Dot(text, dot, draft).read()
        return draft
    for format_name, sign in _FOREIGN.items():
        if re.search(sign, text[:_FOREIGN_LOOK]):
            raise GraphFormatError("graphfile.foreign", format=format_name)
    if code:
        from models.graph.files.code import read_code

        try:
            read_code(text, draft, name)
        except GraphFormatError:  # A matrix may be printed with brackets, and no commas.
            if "=" in text or not read_matrix(text, lines_of(text), draft):
                raise
        return draft
    lines = lines_of(text)
    placing = find_places(lines) if "@" in text else []
    placed = {line.number: line.text.rpartition("@")[0] for line in placing}
    unplaced = [line for line in lines if line.number not in placed] if placed else lines
    if not read_matrix(text, unplaced, draft):
        if reading == "matrix":
            raise (lines[0] if lines else TypedLine(1, "", "")).error("not-a-matrix")
        draft = read_counted(lines, placed, reading)
    read_places(placing, draft)
    return draft


def _twins(graph: Graph) -> list[Phrase]:
    """Point out names that differ only in capitals, accents or punctuation: one is often a slip."""
    seen: dict[str, str] = {}
    has_digit = re.compile("[0-9]").search  # (1,11) is no slip for (11,1).
    names = (name for name in map(str, graph.vertices()) if not has_digit(name))
    pairs = ((seen.setdefault(folded(name), name), name) for name in names)
    return [Phrase("graphfile.twins", one=twin, other=name) for twin, name in pairs if twin != name]
