"""Reads a graph file: takes out the lines that go with any format, and hands the rest on."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from models.doubt import Options, settled
from models.errors import PuzzleError
from models.graph.files.comments import Comment, comments_in, title_in
from models.graph.files.dot import Dot, opening_of
from models.graph.files.draft import READINGS, TWINS, Draft
from models.graph.files.extras import read_estimates, take_extras
from models.graph.files.fields import GraphFormatError
from models.graph.files.layouts import read_plain
from models.graph.graph import Graph, Vertex
from models.phrase import Phrase
from models.settings import Written
from models.values.bandwidth import Bandwidth, bandwidth_in, bits_in

_CODE = re.compile(
    r"(?m)^[ \t]*(>>> )?([\w.]+(\[.*\])?(:[\w\[\], ]+)? *= *([\w.]*\(|[\[{])|[\[{]|def \w+\()"
)
_FORMATS = {  # Those that say what they are, at their top. Only the first three are read.
    "GraphML": r"\A\s*<(?:[\s\S]*<)?graphml\b",
    "JSON": r'\A\s*(\{\s*(?=")[\s\S]*?"(nodes|edges|links)"\s*:\s*\[|\[\s*\{\s*"(source|from)")',
    "networkx": r"\A(\s*#.*\n)*\s*\w[^\n{=:]* \{('.*)?\} *\n(?!\s*[\]}])",
    "TikZ": r"\\begin\{tikzpicture\}|\\tikz\b|(?m:^\s*\\(node|draw|Vertex|Edge)\b)",
    "XML": r"(?i)\A\s*<(\?xml|gexf)",
    "GML": r"(?m)^\s{0,9}graph\s*\[\s*(\w+\s+[\w\"\[]|#|\Z)",  # Not `graph["A"] = ...`.
    "Pajek": r"(?im)^\*(vertices|network)\b",
    "Mermaid": r"(?m)^[ \t]*(flowchart|graph) (TD|TB|BT|LR|RL) *(;|$)|^```mermaid",
    "DIMACS": r"(?m)^p +[a-z]{2,5} +[0-9]+ +[0-9]+ *$",
    "TGF": r"\A(([0-9]+) +([^-0-9\s:@,;].*|\2)\n)+#[ \t]*\n[0-9]+ [0-9]+",
    "Matrix Market": r"\A%%MatrixMarket",
}
_TOP = 20_000


@dataclass(frozen=True)
class GraphFile:
    """A graph, with its title, what was guessed, and all else that its file holds."""

    graph: Graph
    title: str = field(compare=False)
    guesses: tuple[Phrase, ...] = field(default=(), compare=False)
    settings: Mapping[str, Written] = field(default_factory=dict)
    estimates: Mapping[Vertex, float] = field(default_factory=dict)
    comments: tuple[Comment, ...] = field(default=(), compare=False)
    names: tuple[str, ...] = ()  # Of the graphs in a Python file.
    start: Vertex = None  # The first vertex: two readings that start apart are not the same.


def read_graph(text: str, options: Options | None = None) -> GraphFile:
    """Read the text of a graph file. The `options` override its settings."""
    return settled(partial(read_once, text), options or {}, size_of)


def size_of(reading: GraphFile) -> Phrase:
    """Count what a reading gives."""
    return Phrase("doubt.size", vertices=len(reading.graph), edges=len(reading.graph.edges()))


def format_of(text: str) -> str | None:
    """Name a text's format, if it says what it is."""
    dot = opening_of(text) if "{" in text else None
    if dot and not _CODE.search(text, 0, dot.start()):
        return "DOT"
    top = re.sub(r"(?m)^(#|//) .*", "", text[:_TOP]) + "\n"  # A saved file may quote any of them.
    return next((name for name, sign in _FORMATS.items() if re.search(sign, top)), None)


def read_once(text: str, options: Options, run: Callable[[str], str] | None = None) -> GraphFile:
    """Read a text in one way, or raise the first doubt. `run` is used only for `--run yes`."""
    settings, estimating, rest = take_extras(text)
    given = _together(settings, options)
    # With no variable left, `_ = []` is still Python, and is refused as such.
    left = f"_ = []\n{run(rest)}" if run and given.get("run") == "yes" else ""
    try:
        draft = _read(left or rest, Draft(given))
    except PuzzleError as error:
        error.place = None if left else error.place  # Those lines are in no file.
        raise
    if not (graph := draft.graph):
        raise GraphFormatError("graphfile.no-vertex")
    if "name" in options and not draft.names:
        raise GraphFormatError("graphfile.needs-code")
    if "reference" in given:
        _rescale(graph, given["reference"])
    read_estimates(estimating, draft)
    if draft.unweighed and graph.weighted and "missing" not in given:
        draft.note("weighs-one", draft.unweighed)
    if not draft.said(TWINS) and (twins := draft.twins()):
        draft.notes["twins"] = Phrase("graphfile.twins", **twins)
    guesses = tuple(draft.notes.values())
    title, comments = title_in(text) or draft.title, (*comments_in(text), *draft.kept)
    first = graph.vertices()[0]
    return GraphFile(graph, title, guesses, settings, draft.estimates, comments, draft.names, first)


def _together(settings: Mapping[str, Written], options: Options) -> Options:
    """Put the options over a file's settings. No file can ask to be run."""
    given = {key: value for key, (value, _) in settings.items() if (key, value) != ("run", "yes")}
    words = re.findall(r"[^,\s]+", f"{given.get('as', '')},{options.get('as', '')}".lower())
    for word in set(words) - set(READINGS):
        place = settings["as"].place if word in given.get("as", "").lower() else None
        advice = Phrase("error.choose-among", choices=READINGS)
        raise GraphFormatError("error.unknown-value", place, option="as", text=word, advice=advice)
    return {**given, **options, "as": ",".join(reversed(dict.fromkeys(reversed(words))))}


def _read(text: str, draft: Draft) -> Draft:
    """Hand a text to its reader. Those that need a parser are imported only now."""
    if (kind := format_of(text)) == "DOT" and (opening := opening_of(text)):
        Dot(opening, draft).read()
    elif kind == "GraphML":
        from models.graph.files.graphml import read_graphml

        read_graphml(text, draft)
    elif kind in ("JSON", "networkx"):
        from models.graph.files.links import read_edge_list, read_json

        (read_json if kind == "JSON" else read_edge_list)(text, draft)
    elif kind:
        raise GraphFormatError("graphfile.foreign", format=kind)
    elif any(sign in text for sign in "=[{") and _CODE.search(text):
        from models.graph.files.code import read_code

        try:
            read_code(text, draft)
        except GraphFormatError:  # A matrix may be printed with brackets, and no commas.
            with suppress(GraphFormatError):
                if "=" not in text:
                    return read_plain(re.sub("[][{}]", " ", text), draft.options, "matrix")
            raise
    else:
        return read_plain(text, draft.options)
    return draft


def _rescale(graph: Graph, text: str) -> None:
    """Give bandwidths their costs under another reference, such as `1 Gb/s` or `1e9`."""
    number = re.sub(r"^10\^", "1e", text)
    bits = float(number) if re.fullmatch(r"[0-9]+(e[0-9]+)?", number) else bits_in(text)
    if not bits or bits > 1e15:
        raise GraphFormatError("graphfile.bad-reference", text=text[:40])
    for ends in graph.edges():
        if isinstance(cost := graph.cost(*ends), Bandwidth):
            graph.add_edge(*ends, bandwidth_in(cost.text, bits) or cost)
