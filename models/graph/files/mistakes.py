"""Catches the mistakes that could pass for names, such as `A -- B 7`, and asks about doubts."""

import re

from models.graph.files.draft import Draft
from models.graph.files.fields import TypedLine, is_number
from models.graph.files.syntax import Syntax, syntax_of_line
from models.graph.graph import Vertex
from models.values.bandwidth import UNIT

_CELL = re.compile("[0-9]+,[0-9]+")
_DIGIT = re.compile(r"(?i)[0-3](\.0*)?(e\+00)?")  # Of a maze, even as numpy writes it.
_TRAILING_NUMBER = re.compile(rf"(.+?)[ ,;:=(]+([-0-9][0-9.,]*(?:{UNIT})?)\)?")


def check_short_rows(draft: Draft) -> None:
    """Refuse `A-B 7` and `AB 7`, and `A,7` among weighted rows: 7 is a weight, not a vertex."""
    if not draft.short_rows or any(is_number(str(one)) for one, _ in draft.graph.edges()):
        return  # Numbers do name vertices in this file.
    weighted = draft.graph.weighted
    for one, number, line in draft.short_rows:
        if weighted or re.fullmatch("[A-Z]{2}|.+-.+", one):
            raise line.error("vertex-or-weight", text=number)


def parted(field: str, draft: Draft) -> tuple[str, str]:
    """Part `Lyon 465` into a name and a weight, if `--as weighted` says that it is both."""
    found = draft.said("weighted", "unweighted") == "weighted" and _TRAILING_NUMBER.fullmatch(field)
    return (found[1], found[2]) if found else (field, "")


def check_endings(draft: Draft) -> None:
    """Refuse a name that is really a name and a weight, or several names."""
    numbered = [_TRAILING_NUMBER.fullmatch(name) for name, _ in draft.endings]
    # One `Terminal 2` is a name. It is a weight where most other edges end in a number too.
    edges = len(draft.graph.edges())
    is_habit = 2 * (edges - len(draft.unweighed) + sum(map(bool, numbered))) >= edges
    is_unusual = not any(map(_TRAILING_NUMBER.fullmatch, draft.sure))
    weighted = draft.graph.weighted
    has_cells = all(_CELL.fullmatch(str(one)) for one, _ in draft.graph.edges())
    for (name, line), found in zip(draft.endings, numbered, strict=True):
        if name in draft.sure or (has_cells and _CELL.fullmatch(name)):
            continue
        if found and (len(found[1]) == 1 or (is_habit and (weighted or found[1] in draft.graph))):
            raise line.error("name-or-weight", name=name)
        if found and is_habit and is_unusual:
            draft.choose("as", ("weighted", "unweighted"), "numbered-name", line, name=name)
        words = name.split()
        is_row = len(words) > 1 and all(len(w) <= 2 and _is_vertex(w, draft) for w in words)
        if is_row or re.search("[,;]", re.sub(r"\(.*\)", "", name)):
            raise line.error("name-or-names", name=name)


def check_lone(
    name: str, line: TypedLine, syntax: Syntax, first: int, draft: Draft, has_edges: bool
) -> None:
    """Refuse a name that has no edge if it is really an edge, written in some other syntax."""
    kind = syntax_of_line(line.text.rstrip(",; \t"))
    words = [word for word in re.split(r"[-\s\u2013\u2014<>=|/~:]+", name) if word]
    vertices = [_is_vertex(word, draft) or is_number(word) for word in words]
    is_edge = len(words) > 1 and (all(vertices) or (len(words) == 3 and is_number(words[2])))
    is_edge = is_edge or (kind is Syntax.DASHES and any(vertices))
    if kind not in (None, Syntax.SPACES, Syntax.DASHES) or (is_edge and has_edges):
        raise line.error("mixed-syntax", example=syntax.value, first=str(first))
    is_hyphenated = "-" in name and not has_edges
    if is_edge or (is_hyphenated and len(draft.graph) > 1):
        raise line.error("name-or-edge", name=name)
    if " " in name or is_hyphenated:
        draft.note("lone-name", line, name=name)


def check_top(top: list[tuple[str, TypedLine]], joined: set[Vertex], draft: Draft) -> None:
    """Ask about the lone lines above the edges: vertices, or a title and counts?"""
    for name, line in top:
        is_count = name.isdigit() and name != "0"
        is_list = any(other in joined for other, _ in top) and not (is_count and len(top) == 1)
        if (is_count or len(name) > 3 or " " in name) and not is_list:
            draft.choose("as", ("titled", "untitled"), "title-or-vertex", line, name=name)


def check_rows(first: TypedLine, draft: Draft) -> None:
    """Ask about what rows leave unsaid: an empty weight, and which way their edges go."""
    graph = draft.graph
    if 0 < len(draft.unweighed) < len(graph.edges()) and "missing" not in draft.options:
        raise draft.doubt("missing", ("none", "1"), "no-weight", draft.unweighed[0])
    is_grid = len(graph) <= 4 and all(_DIGIT.fullmatch(str(v)) for v in graph.vertices())
    if (
        is_grid
        and not draft.layout
        and any(graph.has_edge(vertex, vertex) for vertex in graph.vertices())
    ):
        raise draft.doubt("as", ("maze", "graph"), "maze-or-graph", first)


def check_direction(draft: Draft) -> None:
    """Ask about `A B 1` with `B A 2`. Beside `A B 1` with `A B 2`, it is one more parallel edge."""
    given = set(draft.graph.edges()) if draft.twice and not draft.direction else None
    if given and not any((one, other) in given for one, other, _ in draft.twice):
        one, other, line = draft.twice[0]
        raise draft.doubt("as", ("directed", "undirected"), "two-ways", line, one=one, other=other)


def _is_vertex(word: str, draft: Draft) -> bool:
    return word in draft.graph or (len(word) == 1 and word.isupper())
