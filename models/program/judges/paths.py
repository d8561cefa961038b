"""Judges a path: any path, one with the fewest moves, or a cheapest one."""

import math
from itertools import pairwise

from models.cells import is_pair
from models.graph.network import Node
from models.phrase import Phrase
from models.program.judges.answers import FAR, Answer, Search, is_nothing
from models.values.answers import as_typed, frozen


def any_path(search: Search, answer: Answer) -> Phrase | None:
    """Check that the answer leads from the start to the end, or rightly says that none does."""
    value, cost = _parted(search, answer.value)
    exists = search.end in search.distances
    if not exists and cost is not None and cost >= FAR:
        return None
    if is_nothing(value):
        key = "mark.printed-path" if value is None and answer.printed else "mark.missed-path"
        return Phrase(key, value=as_typed(value)) if exists else None
    if not isinstance(value, list):
        return Phrase(
            "mark.no-path" if isinstance(value, int) and not exists else "mark.not-a-path",
            value=as_typed(value),
        )
    for item in value:
        if frozen(item) is None or is_pair(item) != is_pair(search.start):
            return Phrase("mark.not-a-node", value=as_typed(value), item=as_typed(item))
        if not (search.frame or search.holds(item)):
            return Phrase("mark.not-a-vertex", value=as_typed(value), item=as_typed(item))
    path, good = _path(search, answer), len(walked(search, answer))
    if not exists:
        return Phrase("mark.no-path", value=as_typed(value))
    if good == 0:
        is_reversed = (path[0], path[-1]) == (search.end, search.start)
        return Phrase("mark.reversed" if is_reversed else "mark.wrong-start", first=path[0])
    if good < len(path):
        one, other = path[good - 1 : good + 1]
        return Phrase(f"mark.{_why_not(search, one, other)}", one=one, other=other)
    return Phrase("mark.wrong-end", last=path[-1]) if path[-1] != search.end else None


def walked(search: Search, answer: Answer) -> list[Node]:
    """Follow an answer from the start, for as long as it makes real moves."""
    path = _path(search, answer)
    if path[:1] != [search.start]:
        return []
    for length, (one, other) in enumerate(pairwise(path), 1):
        if other not in search.weights[one]:
            return path[:length]
    return path


def is_whole(search: Search, path: list[Node], answer: Answer) -> bool:
    """Tell whether what was walked is all of an answer."""
    return path == _path(search, answer)


def _why_not(search: Search, one: Node, other: Node) -> str:
    if search.frame is None:
        return "no-edge"
    if abs(one[0] - other[0]) + abs(one[1] - other[1]) != 1:
        return "jumps"
    rows, columns = search.frame
    return "crosses-wall" if other[0] in rows and other[1] in columns else "leaves-maze"


def shortest(search: Search, answer: Answer) -> Phrase | None:
    """Check the path, and that none has fewer moves. Each move of this search costs 1."""
    if (fault := any_path(search, answer)) or search.end not in search.distances:
        return fault
    moves, fewest = len(_path(search, answer)) - 1, search.distances[search.end]
    return Phrase("mark.longer", moves=moves, fewest=fewest) if moves > fewest else None


def cheapest(search: Search, answer: Answer) -> Phrase | None:
    """Check the path, that none costs less, and the cost that is returned with it if any."""
    if (fault := any_path(search, answer)) or search.end not in search.distances:
        return fault
    cost = math.fsum(search.weights[one][other] for one, other in pairwise(_path(search, answer)))
    least, (_, claimed) = search.distances[search.end], _parted(search, answer.value)
    if not math.isclose(cost, least):
        return Phrase("mark.dearer", cost=cost, least=least)
    if claimed is not None and not math.isclose(claimed, cost):
        return Phrase("mark.wrong-cost", claimed=claimed, cost=cost)
    return None


def _parted(search: Search, value: object) -> tuple[object, float | None]:
    """Part `(path, cost)`, `(cost, path)` or `(found, path)` into the path, and the cost if any."""
    if isinstance(value, list) and len(value) == 2:
        if any(part is False for part in value):
            return False, None
        for path, extra in (value, value[::-1]):
            is_text = isinstance(path, str) and extra is not None  # Not [None, "A"].
            if (is_text or isinstance(path, list | None)) and isinstance(extra, int | float | None):
                return _spelt_out(search, path), None if extra is True else extra
    return _spelt_out(search, value), None


def _spelt_out(search: Search, path: object) -> object:
    """Read a path that is a text, such as "A -> B"."""
    is_text = isinstance(path, str) and not is_nothing(path)
    return (is_text and search.named_in(str(path))) or path


def _path(search: Search, answer: Answer) -> list[Node]:
    value, _ = _parted(search, answer.value)
    return list(map(frozen, value)) if isinstance(value, list) else []
