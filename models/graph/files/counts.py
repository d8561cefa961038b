"""The numbers of vertices and of edges that may stand above a list of edges."""

import re
from itertools import takewhile

from models.graph.files.draft import Draft
from models.graph.files.edges import MOST_VERTICES, read_edges
from models.graph.files.fields import Statement


def read_counted(lines: list[Statement], placing: dict[int, str], directed: bool | None) -> Draft:
    """Read a list of edges. Numbers above it are counts if they agree with it."""
    titles = list(takewhile(lambda line: re.fullmatch(r"[^\W\d]{4}[^\d,;:@>-]*", line.text), lines))
    every, lines = lines, lines[len(titles) :]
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
        fits = used and len(draft.graph) == min(numbers[0], MOST_VERTICES + 1)
        if fits and not (titles and (is_doubtful or not agrees)):
            for title in titles:
                draft.pass_over(title, is_title=True)
            if is_doubtful:
                draft.note("counts", head[0])
            return draft
    draft = Draft(directed)
    read_edges(every, placing, draft)
    if len(numbers) == 2 and count > 1:
        is_stray = alone and all(str(numbers[1]) not in ends for ends in draft.graph.edges())
        if is_stray or (not alone and draft.unweighed == head):
            raise head[0].error("wrong-counts", vertices=numbers[0], edges=numbers[1], lines=count)
    is_near = len(numbers) > 1 and not alone and 0 <= len(draft.graph) - numbers[0] <= 2
    if is_near and (numbers[1] in (count, numbers[0]) or numbers[1] > len(draft.graph)):
        draft.note("edge-or-counts", head[0])
    return draft


def _numbers(line: Statement) -> list[int]:
    words = re.split(r"[,;\s]+", line.text.strip(",; \t"), maxsplit=4)
    return list(map(int, words)) if all(re.fullmatch("[0-9]{1,9}", w) for w in words) else []


def _numbered(draft: Draft, count: int) -> list[str]:
    """Number so many vertices: from 0 if an edge has 0, and else from 1."""
    first = 0 if "0" in draft.graph else 1
    return list(map(str, range(first, first + min(count, MOST_VERTICES + 1))))
