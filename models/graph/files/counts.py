"""The numbers of vertices and of edges that may stand above a list of edges."""

import re
from itertools import pairwise, takewhile

from models.graph.files.draft import Draft
from models.graph.files.edges import MOST_VERTICES, read_edges
from models.graph.files.fields import TypedLine
from models.graph.graph import Graph

_TITLE = re.compile(r"[^\W\d]{4}[^\d,;:@>-]*")
_COUNTED = re.compile(r"(?i)(?<=[0-9]) (vertices|nodes|edges|sommets|ar[eê]tes|arcs)\b")
_MOST_NUMBERS = 4  # The two counts, and perhaps a start and an end.


def read_counted(lines: list[TypedLine], placing: dict[int, str], draft: Draft) -> Draft:
    """Read a list of edges. Numbers above it are counts if they agree with it."""
    titles = list(takewhile(lambda line: _TITLE.fullmatch(line.text), lines))
    head, named, rest = _split(lines[len(titles) :])
    numbers = [n for line in head for n in _numbers(line)]
    count = sum(1 + line.alike.count("\n") for line in rest) - len(placing)
    if not (count and numbers) or draft.layout == "graph":
        return read_edges(lines, placing, draft.options)
    sizes = [n for n, m in pairwise(numbers) if count in (m, 2 * m)]  # Perhaps from both ends.
    is_row, is_asked = len(head) == 1 < len(numbers), draft.layout == "counts"
    if is_asked or (len(numbers) <= _MOST_NUMBERS if sizes else len(numbers) == 1 and not titles):
        below = read_edges(named + rest, placing, draft.options)
        size = next((n for n in sizes or numbers if n >= len(below.graph)), 0)
        is_numbered = _number(below.graph, min(size, MOST_VERTICES + 1), is_sure=bool(sizes))
        is_edge = is_row and len(numbers) == (2 if len(below.unweighed) == count else 3)
        if is_numbered and is_edge and (titles or len(numbers) == 3) and not is_asked:
            if size != numbers[0]:
                return read_edges(lines, placing, draft.options)
            raise draft.doubt("as", ("counts", "graph"), "counts-or-edge", head[0])
        is_edge = is_edge and all(str(name).isdigit() for name in below.graph.vertices())
        if is_asked or is_numbered or (len(below.graph) == size and not is_edge):
            for title in titles:
                below.pass_over(title, is_title=True)
            if len(numbers) > 2 or (is_edge and not is_asked):
                below.note("counts-and-more" if len(numbers) > 2 else "counts", head[0])
            return below
    if len(numbers) == 2 and count > 1 and _may_count(numbers, rest, is_row=is_row):
        raise draft.doubt("as", ("counts", "graph"), "wrong-counts", head[0], lines=count)
    return read_edges(lines, placing, draft.options)


def _may_count(numbers: list[int], rest: list[TypedLine], *, is_row: bool) -> bool:
    """Tell two numbers that disagree with the rows below, and yet are unlike an edge of theirs."""
    rows = [re.findall(r"[\w.]+", line.text) for line in rest]
    names, (vertices, edges) = {name for row in rows for name in row[:2]}, numbers
    if not is_row or not any(map(str.isdigit, names)):
        return str(edges) not in names
    is_near = abs(len(names) - vertices) <= 1 and min(map(len, rows)) > 1 and not rest[-1].alike
    is_odd = edges in (len(rows), vertices) or (edges > len(names) + 2 and str(edges) not in names)
    return (is_near and is_odd) or all(len(row) > 2 for row in rows[:-1])


def _split(lines: list[TypedLine]) -> tuple[list[TypedLine], list[TypedLine], list[TypedLine]]:
    """Give the lines that may be counts, the vertices named between two counts, and the rest."""
    words = list(takewhile(lambda line: line.text.strip(",; \t").isalnum(), lines))
    if len(words) > 3 and _numbers(words[0]) == [len(words) - 2] and _numbers(words[-1]):
        return [words[0], words[-1]], words[1:-1], lines[len(words) :]
    head = list(takewhile(_numbers, words)) or lines[:1]
    return head, [], lines[len(head) :]


def _numbers(line: TypedLine) -> list[int]:
    words = re.split(r"[,;\s]+", _COUNTED.sub("", line.text).strip(",; \t"), maxsplit=_MOST_NUMBERS)
    return list(map(int, words)) if all(re.fullmatch("[0-9]{1,9}", w) for w in words) else []


def _number(graph: Graph, size: int, *, is_sure: bool) -> bool:
    """Put numbered vertices in order, with any that has no edge, if they fit their count."""
    first = 0 if "0" in graph else 1
    names = list(map(str, range(first, first + size)))
    if fits := set(graph.vertices()) <= set(names) and (is_sure or str(first + size - 1) in graph):
        graph.reorder(names)
    return fits
