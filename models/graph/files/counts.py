"""Edges under a line that counts the vertices and the edges, such as `4 5`."""

import re
from itertools import pairwise, takewhile

from models.graph.files.cells import SplitLine, SplitText
from models.graph.files.draft import Draft
from models.graph.files.edges import MOST_VERTICES, read_edges
from models.graph.files.fields import TypedLine

_TITLE = re.compile(r"[^\W\d]{4}[^\d,;:@>-]*[,;]*")
_COUNTED = re.compile(r"(?i)(?<=[0-9]) (vertices|nodes|edges|sommets|ar[eê]tes|arcs)\b")
_MOST_NUMBERS = 4  # The two counts, and perhaps a start and an end.


def read_counted(table: SplitText, draft: Draft) -> None:
    """Read counts that agree with the edges, or two that are only put out by a slip."""
    titles = [line for line, _ in takewhile(lambda row: _TITLE.fullmatch(row[0].text), table.rows)]
    head, rest = _split(table.rows[len(titles) :])
    numbers = [number for line in head for number in _numbers(line)]
    edges = [cells for _, cells in rest if len(cells) > 1] if numbers else []
    if not edges or (len(edges) < len(rest) and len(numbers) > 2 and not draft.layout):
        raise table.top.error("misfit")
    used = {name.strip('"') for cells in edges for name in cells[:2]}
    sizes = [n for n, m in pairwise(numbers) if len(rest) in (m, 2 * m)]  # Perhaps from both ends.
    size = next((n for n in sizes or numbers if n >= len(used)), 0)
    first = 0 if "0" in used else 1
    names = list(map(str, range(first, first + min(size, MOST_VERTICES + 1))))
    is_numbered = used <= set(names) and bool(sizes or names[-1] in used)
    is_like_edge = len(head) == 1 and len(numbers) in map(len, edges) and "".join(used).isdigit()
    if (sizes or len(numbers) == 1) and (is_numbered or (size == len(used) and not is_like_edge)):
        fits = len(numbers) <= _MOST_NUMBERS and (size == numbers[0] or not is_like_edge)
        may_be_edge = is_like_edge and (titles or len(numbers) == 3)
        draft.is_certain = fits and not may_be_edge and len(edges) == len(rest)
    else:
        fits = len(numbers) == 2 and (not is_like_edge or _is_near(numbers, used, len(rest)))
    if not (fits or draft.layout):
        raise table.top.error("misfit")
    draft.graph.reorder(names if is_numbered else ())
    for title in titles:
        draft.pass_over(title, is_title=True)
    if len(numbers) > 2 or (is_like_edge and not draft.layout):
        draft.note("counts-and-more" if len(numbers) > 2 else "counts", head[0])
    read_edges(table, draft, {*titles, *head})


def _is_near(numbers: list[int], used: set[str], rows: int) -> bool:
    """Tell two counts that are nearly right from the first of some numbered edges."""
    vertices, edges = numbers
    slack = 1 if str(edges) in used else 2
    return rows > 2 and abs(vertices - len(used)) + abs(edges - rows) <= slack


def _split(rows: list[SplitLine]) -> tuple[list[TypedLine], list[SplitLine]]:
    """Give the lines that may be counts, and the edges. The vertices may be between two counts."""
    lone = [line for line, _ in takewhile(lambda row: row[0].text.strip(",; \t").isalnum(), rows)]
    if len(lone) > 3 and _numbers(lone[0]) == [len(lone) - 2] and _numbers(lone[-1]):
        return [lone[0], lone[-1]], rows[len(lone) :]
    head = list(takewhile(_numbers, lone)) or [line for line, _ in rows[:1]]
    return head, rows[len(head) :]


def _numbers(line: TypedLine) -> list[int]:
    text = _COUNTED.sub("", line.text).strip(",; \t")
    text = text.replace('"', "") if text.count('"') > 2 else text  # But a lone "3" is a vertex.
    words = re.split(r"[;\s]+" if re.search(r"[0-9][;\s]", text) else r"[,\s]+", text, maxsplit=9)
    return list(map(int, words)) if all(re.fullmatch("[0-9]{1,9}", w) for w in words) else []
