"""The numbers of vertices and of edges that may stand above a list of edges."""

import re
from itertools import takewhile

from models.graph.files.draft import Draft
from models.graph.files.edges import read_edges
from models.graph.files.fields import Statement

_MOST_ADDED = 500_000


def read_counted(lines: list[Statement], placing: dict[int, str], directed: bool | None) -> Draft:
    """Read a list of edges. Numbers above it are counts if they agree with it."""
    words = list(takewhile(lambda line: line.text.strip(",; \t").isalnum(), lines))
    alone = list(takewhile(_numbers, words))
    head = alone or lines[:1]
    rest, count = lines[len(head) :], len(lines) - len(head) - len(placing)
    if alone and _numbers(words[0]) == [len(words) - 2] and _numbers(words[-1]):
        head = [words[0], words[-1]]  # Every vertex is named between the two counts.
        rest, count = words[1:-1] + lines[len(words) :], len(lines) - len(words) - len(placing)
    numbers = [n for line in head for n in _numbers(line)]
    agrees = len(numbers) > 1 and count in (numbers[1], 2 * numbers[1])
    if count and (len(numbers) == 1 or (len(numbers) == 2 and agrees)):
        draft = Draft(directed)
        read_edges(rest, placing, draft)
        used, names = list(map(str, draft.graph.vertices())), _numbered(draft, numbers[0])
        is_doubtful = not alone and len(draft.unweighed) == count  # It could be one more edge.
        if names and set(used) <= set(names) and (agrees or names[-1] in draft.graph):
            draft.graph.reorder(names)
        elif is_doubtful and all(map(str.isdigit, used)):
            used = []
        if used and len(draft.graph) == numbers[0]:
            if is_doubtful:
                draft.note("counts", head[0])
            return draft
    draft = Draft(directed)
    read_edges(lines, placing, draft)
    if len(numbers) == 2 and count > 1:
        is_stray = alone and all(str(numbers[1]) not in ends for ends in draft.graph.edges())
        if is_stray or (not alone and draft.unweighed == head):
            raise head[0].error("wrong-counts", vertices=numbers[0], edges=numbers[1], lines=count)
    if not alone and numbers[1:2] == [count] and 0 <= len(draft.graph) - numbers[0] <= 2:
        draft.note("edge-or-counts", head[0])
    return draft


def _numbers(line: Statement) -> list[int]:
    words = re.split(r"[,;\s]+", line.text.strip(",; \t"), maxsplit=4)
    return list(map(int, words)) if all(re.fullmatch("[0-9]{1,9}", w) for w in words) else []


def _numbered(draft: Draft, count: int) -> list[str]:
    """Number so many vertices: from 0 if an edge has 0, and else from 1."""
    first = 0 if "0" in draft.graph else 1
    return list(map(str, range(first, first + min(count, _MOST_ADDED))))
