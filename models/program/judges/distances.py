"""Judges the distances from the start to every vertex."""

import math

from models.graph.network import Node
from models.phrase import Phrase
from models.program.judges.answers import FAR, Answer, Search
from models.values.answers import as_typed


def distances_fault(search: Search, answer: Answer) -> Phrase | None:
    """Check a dict or a list of distances, alone or with others, as in `(distances, parents)`."""
    value = answer.value
    if (table := table_in(search, value)) is None:
        return Phrase("mark.not-distances", value=as_typed(value))
    for vertex, right in search.distances.items():
        if vertex not in table:
            return Phrase("mark.no-distance", vertex=vertex, right=right)
        given = table[vertex]
        if not (_is_number(given) and math.isclose(given, right)):
            return Phrase("mark.wrong-distance", vertex=vertex, given=as_typed(given), right=right)
    far = max(FAR, max(search.distances.values()) + 1)
    for vertex, given in table.items():
        is_infinite = given is None or (_is_number(given) and (given == -1 or given >= far))
        if vertex not in search.distances and not is_infinite:
            return Phrase("mark.false-distance", vertex=vertex, given=as_typed(given))
    return None


def table_in(search: Search, value: object) -> dict[Node, Node] | None:
    """Read a dict (of distances, or of `(distance, parent)`), a list by number, or a grid."""
    if isinstance(value, dict):
        return {v: d[0] if isinstance(d, list) and len(d) == 2 else d for v, d in value.items()}
    if not isinstance(value, list):
        return None
    if isinstance(search.start, int) and not any(isinstance(d, list | dict) for d in value):
        return {vertex: d for vertex, d in enumerate(value) if vertex in search.weights}
    if isinstance(search.start, tuple) and all(isinstance(row, list) for row in value):
        table = {(r, c): d for r, row in enumerate(value) for c, d in enumerate(row)}
        if not any(isinstance(d, list) for d in table.values()):
            return {cell: d for cell, d in table.items() if cell in search.weights}
    tables = [table_in(search, part) for part in value] if len(value) in (2, 3) else [None]
    return next((each for each in tables if each and each.get(search.start) == 0), tables[0])


def _is_number(value: object) -> bool:
    return type(value) in (int, float)
