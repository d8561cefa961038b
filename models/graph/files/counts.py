"""The numbers of vertices and of edges that may stand above a list of edges."""

import re
from itertools import pairwise, takewhile

from models.graph.files.draft import Draft
from models.graph.files.edges import MOST_VERTICES, read_edges
from models.graph.files.fields import TypedLine
from models.graph.graph import Graph

_TITLE = re.compile(r"[^\W\d]{4}[^\d,;:@>-]*")
_MOST_NUMBERS = 4  # The two counts, and perhaps a start and an end.


def read_counted(lines: list[TypedLine], placing: dict[int, str], reading: str | None) -> Draft:
    """Read a list of edges. Numbers above it are counts if they agree with it."""
    titles = list(takewhile(lambda line: _TITLE.fullmatch(line.text), lines))
    head, named, rest = _split(lines[len(titles) :])
    numbers = [n for line in head for n in _numbers(line)]
    count = sum(1 + line.alike.count("\n") for line in rest) - len(placing)
    sizes = [n for n, m in pairwise(numbers) if count in (m, 2 * m)]  # Perhaps from both ends.
    is_row = len(head) == 1 < len(numbers)
    if count and (len(numbers) <= _MOST_NUMBERS if sizes else len(numbers) == 1 and not titles):
        draft = read_edges(named + rest, placing, reading)
        size = next((n for n in sizes or numbers if n >= len(draft.graph)), 0)
        is_numbered = _number(draft.graph, min(size, MOST_VERTICES + 1), is_sure=bool(sizes))
        fits = is_numbered or len(draft.graph) == size
        is_like = is_row and len(numbers) == (3 if len(draft.unweighed) < count else 2)
        is_like = is_like and all(str(name).isdigit() for name in draft.graph.vertices())
        if is_like and reading != "counts":  # In `n m s`, m must be unfit for an edge's other end.
            is_likely = len(numbers) == 2 or size == numbers[0] <= numbers[1]
            fits = is_numbered and is_likely and not titles and reading != "graph"
        if fits:
            for title in titles:
                draft.pass_over(title, is_title=True)
            if is_like and reading != "counts":
                draft.note("counts", head[0])
            if len(numbers) > 2:
                draft.note("counts-and-more", head[0])
            return draft
    if reading == "counts" and head:
        raise head[0].error("no-counts", lines=count)
    draft = read_edges(lines, placing, reading)
    vertices, edges = len(draft.graph), draft.graph.edges()
    if len(numbers) == 2 and count > 1:
        is_stray = not is_row and all(str(numbers[1]) not in ends for ends in edges)
        if is_stray or draft.unweighed in (head, [*head, rest[-1]][: count - 1]):
            found = {"found": len(read_edges(rest, placing, reading).graph), "lines": count}
            raise head[0].error("wrong-counts", vertices=numbers[0], edges=numbers[1], **found)
    is_near = is_row and 0 <= vertices - numbers[0] <= 2
    if is_near and (numbers[1] in (count, numbers[0]) or numbers[1] > vertices):
        draft.note("edge-or-counts", head[0])
    return draft


def _split(lines: list[TypedLine]) -> tuple[list[TypedLine], list[TypedLine], list[TypedLine]]:
    """Give the lines that may be counts, the vertices named between two counts, and the rest."""
    words = list(takewhile(lambda line: line.text.strip(",; \t").isalnum(), lines))
    if len(words) > 3 and _numbers(words[0]) == [len(words) - 2] and _numbers(words[-1]):
        return [words[0], words[-1]], words[1:-1], lines[len(words) :]
    head = list(takewhile(_numbers, words)) or lines[:1]
    return head, [], lines[len(head) :]


def _numbers(line: TypedLine) -> list[int]:
    words = re.split(r"[,;\s]+", line.text.strip(",; \t"), maxsplit=_MOST_NUMBERS)
    return list(map(int, words)) if all(re.fullmatch("[0-9]{1,9}", w) for w in words) else []


def _number(graph: Graph, size: int, *, is_sure: bool) -> bool:
    """Put numbered vertices in order, with any that has no edge, if they fit their count."""
    first = 0 if "0" in graph else 1
    names = list(map(str, range(first, first + size)))
    if fits := set(graph.vertices()) <= set(names) and (is_sure or str(first + size - 1) in graph):
        graph.reorder(names)
    return fits
