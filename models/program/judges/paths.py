"""Judges a path: any path, one with the fewest moves, or a cheapest one."""

import math
import re
from itertools import pairwise

from models.cells import is_pair
from models.graph.network import Node
from models.phrase import Phrase
from models.program.judges.answers import FAR, Answer, Search, is_nothing, wordings
from models.values.answers import as_typed, frozen
from models.values.graphs import is_weight

_COST = re.compile(
    r"(?i)\b(?:cost|co[uû]t|weight|poids|distance)(?: total| of| de)*\W+([0-9]+(?:\.[0-9]+)?)"
)


def path_fault(search: Search, answer: Answer, task: str = "path") -> Phrase | None:
    """Check that an answer is a path as good as the task wants, or rightly says that none is."""
    value, claimed = _parted(search, answer.value)
    least, shown = search.distances.get(search.end), as_typed(value)
    if least is None and (is_nothing(value) or (claimed or 0) >= FAR):
        return None
    if is_nothing(value):
        key = "mark.printed-path" if value is None and answer.printed else "mark.missed-path"
        return Phrase(key, value=shown)
    if not isinstance(value, list) or _holds_more(value):
        is_length = isinstance(value, int) and least is None
        return Phrase("mark.no-path" if is_length else "mark.not-a-path", value=shown)
    for item in value:
        if frozen(item) is None or is_pair(item) != is_pair(search.start):
            return Phrase("mark.not-a-node", value=shown, item=as_typed(item))
        if not (search.frame or search.holds(item)):
            return Phrase("mark.not-a-vertex", value=shown, item=as_typed(item))
    if least is None:
        return Phrase("mark.no-path", value=shown)
    path = list(map(frozen, value))
    if (fault := _wrong_move(search, path)) or task == "path":
        return fault
    cost = math.fsum(search.weights[one][other] for one, other in pairwise(path))
    if task == "shortest":  # Each move of its search costs 1.
        return Phrase("mark.longer", moves=len(path) - 1, fewest=least) if cost > least else None
    if not math.isclose(cost, least):
        return Phrase("mark.dearer", cost=cost, least=least)
    if claimed is not None and not math.isclose(claimed, cost):
        return Phrase("mark.wrong-cost", claimed=claimed, cost=cost)
    return None


def walked(search: Search, answer: Answer) -> list[Node]:
    """Follow an answer from the start, for as long as it makes real moves."""
    value, _ = _parted(search, answer.value)
    path: list[Node] = []
    for vertex in map(frozen, value if isinstance(value, list) else []):
        if vertex not in (search.weights[path[-1]] if path else [search.start]):
            break
        path.append(vertex)
    return path


def _holds_more(parts: list[object]) -> bool:
    """Tell `(path, visited)` or `(distances, parents)` from a path with a slip in it."""
    lists = [part for part in parts if isinstance(part, list)]
    are_cells = all(len(each) == 2 and all(map(is_weight, each)) for each in lists)
    return not are_cells or isinstance(parts[0], dict)


def _wrong_move(search: Search, path: list[Node]) -> Phrase | None:
    if path[0] != search.start:
        is_reversed = (path[0], path[-1]) == (search.end, search.start)
        return Phrase("mark.reversed" if is_reversed else "mark.wrong-start", first=path[0])
    for one, other in pairwise(path):
        if other not in search.weights[one]:
            return Phrase(f"mark.{_why_not(search, one, other)}", one=one, other=other)
    return Phrase("mark.wrong-end", last=path[-1]) if path[-1] != search.end else None


def _why_not(search: Search, one: Node, other: Node) -> str:
    if search.frame is None:
        return "no-edge"
    if abs(one[0] - other[0]) + abs(one[1] - other[1]) != 1:
        return "jumps"
    rows, columns = search.frame
    return "crosses-wall" if other[0] in rows and other[1] in columns else "leaves-maze"


def _parted(search: Search, value: object) -> tuple[object, float | None]:
    """Part `(path, cost)`, `(cost, path)` or `(found, path)` into the path, and the cost if any."""
    if isinstance(value, list) and len(value) == 2:
        if any(part is False for part in value):
            return False, None
        if all(map(is_nothing, value)):
            return value[0], None
        for path, extra in (value, value[::-1]):
            is_text = isinstance(path, str) and extra is not None  # Not [None, "A"].
            if (is_text or isinstance(path, list | None)) and isinstance(extra, int | float | None):
                return _spelt_out(search, path), None if extra is True else extra
    if isinstance(value, str) and (cost := _COST.search(value)):
        return _spelt_out(search, _COST.sub("", value)), float(cost[1])
    return _spelt_out(search, value), None


def _spelt_out(search: Search, path: object) -> object:
    """Read a path that is a text, such as "A -> B" or "From A to B: A -> B"."""
    if not isinstance(path, str) or is_nothing(path):
        return path
    paths = list(map(search.named_in, wordings(path)))
    return next((each for each in paths[::-1] if each[:1] == [search.start]), paths[0]) or path
