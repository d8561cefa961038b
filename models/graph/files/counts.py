"""The numbers of vertices and of edges that may stand above a list of edges."""

import re
from itertools import pairwise, takewhile

from models.graph.files.draft import Draft
from models.graph.files.edges import MOST_VERTICES, read_edges
from models.graph.files.fields import Statement

_TITLE = re.compile(r"[^\W\d]{4}[^\d,;:@>-]*")


def read_counted(lines: list[Statement], placing: dict[int, str], directed: bool | None) -> Draft:
    """Read a list of edges. Numbers above it are counts if they agree with it."""
    titles = list(takewhile(lambda line: _TITLE.fullmatch(line.text), lines))
    head, named, rest = _split(lines[len(titles) :])
    numbers = [n for line in head for n in _numbers(line)]
    count = sum(1 + line.alike.count("\n") for line in rest) - len(placing)
    size = next((n for n, m in pairwise(numbers) if count in (m, 2 * m)), None)
    is_row = len(head) == 1 < len(numbers)  # It could be one more edge.
    if count and (len(numbers) == 1 or (size and len(numbers) <= 3)):
        draft = read_edges(named + rest, placing, directed)
        is_like = is_row and len(numbers) == 2 + (len(draft.unweighed) < count)
        is_like = is_like and all(str(name).isdigit() for name in draft.graph.vertices())
        is_numbered = _number(draft, size or numbers[0], edges_agree=bool(size))
        fits = len(draft.graph) == min(size or numbers[0], MOST_VERTICES + 1)
        if is_like:  # In `n m s`, m must be unfit for the other end of an edge.
            fits = is_numbered and (len(numbers) == 2 or size == numbers[0] <= numbers[1])
        if fits and not (titles and (is_like or not size)):
            for title in titles:
                draft.pass_over(title, is_title=True)
            if len(numbers) == 3 or is_like:
                draft.note("counts-and-more" if len(numbers) == 3 else "counts", head[0])
            return draft
    draft = read_edges(lines, placing, directed)
    if len(numbers) == 2 and count > 1:
        is_stray = not is_row and all(str(numbers[1]) not in ends for ends in draft.graph.edges())
        if is_stray or draft.unweighed in (head, [*head, rest[-1]][: count - 1]):
            raise head[0].error("wrong-counts", vertices=numbers[0], edges=numbers[1], lines=count)
    is_near = is_row and 0 <= len(draft.graph) - numbers[0] <= 2
    if is_near and (numbers[1] in (count, numbers[0]) or numbers[1] > len(draft.graph)):
        draft.note("edge-or-counts", head[0])
    return draft


def _split(lines: list[Statement]) -> tuple[list[Statement], list[Statement], list[Statement]]:
    """Give the lines that may be counts, the vertices named between two counts, and the rest."""
    words = list(takewhile(lambda line: line.text.strip(",; \t").isalnum(), lines))
    if words and _numbers(words[0]) == [len(words) - 2] and _numbers(words[-1]):
        return [words[0], words[-1]], words[1:-1], lines[len(words) :]
    head = list(takewhile(_numbers, words)) or lines[:1]
    return head, [], lines[len(head) :]


def _numbers(line: Statement) -> list[int]:
    words = re.split(r"[,;\s]+", line.text.strip(",; \t"), maxsplit=4)
    return list(map(int, words)) if all(re.fullmatch("[0-9]{1,9}", w) for w in words) else []


def _number(draft: Draft, size: int, *, edges_agree: bool) -> bool:
    """Put numbered vertices in order, with any that has no edge, if they fit their count."""
    first = 0 if "0" in draft.graph else 1
    names = list(map(str, range(first, first + min(size, MOST_VERTICES + 1))))
    is_full = edges_agree or str(first + len(names) - 1) in draft.graph
    if fits := is_full and set(draft.graph.vertices()) <= set(names):
        draft.graph.reorder(names)
    return fits
