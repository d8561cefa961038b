"""Judges an order of visits. It is right if some order of each vertex's neighbours gives it."""

import re
from collections.abc import Callable

from models.graph.network import Node
from models.phrase import Phrase
from models.program.judges.answers import Answer, Search
from models.values.answers import as_typed, frozen

MOST_SHOWN = 14


def breadth_first(search: Search, answer: Answer) -> Phrase | None:
    """Check that the answer is a breadth-first order from the start."""
    return _judge(search, answer, _breadth_first_fault)


def depth_first(search: Search, answer: Answer) -> Phrase | None:
    """Check that the answer is a depth-first order from the start, each vertex on arrival."""

    def rule(search: Search, order: list[Node]) -> Phrase | None:
        fault = _depth_first_fault(search, order)
        if fault and _is_marked_on_push(search, order):
            return Phrase("mark.marks-on-push", cause=fault)
        return fault

    return _judge(search, answer, rule)


def depth_first_or_marked_on_push(search: Search, answer: Answer) -> Phrase | None:
    """Accept too what some courses call depth-first: breadth-first with a stack for its queue."""

    def rule(search: Search, order: list[Node]) -> Phrase | None:
        return None if _is_marked_on_push(search, order) else _depth_first_fault(search, order)

    return _judge(search, answer, rule)


def _breadth_first_fault(search: Search, order: list[Node]) -> Phrase | None:
    """The new neighbours of each vertex in turn must come next, in any order."""
    seen = {search.start}
    for vertex in order:
        waiting = dict.fromkeys(other for other in search.weights[vertex] if other not in seen)
        for visited in order[len(seen) : len(seen) + len(waiting)]:
            if visited not in waiting:
                other = next(iter(waiting))
                return Phrase("mark.not-breadth", visited=visited, other=other, vertex=vertex)
            del waiting[visited]
            seen.add(visited)
    return None


def _depth_first_fault(search: Search, order: list[Node]) -> Phrase | None:
    """Each vertex must be a neighbour of the latest one that still has a new neighbour."""
    seen, trail = {search.start}, [search.start]
    for visited in order[1:]:
        while visited not in search.weights[trail[-1]]:
            vertex = trail.pop()
            for other in search.weights[vertex]:
                if other not in seen:
                    return Phrase("mark.not-depth", visited=visited, other=other, vertex=vertex)
        seen.add(visited)
        trail.append(visited)
    return None


def _is_marked_on_push(search: Search, order: list[Node]) -> bool:
    """The new neighbours of a vertex are pushed together, and may be popped in any order."""
    seen, stack = {search.start}, [{search.start}]
    for visited in order:
        while not stack[-1]:
            stack.pop()
        if visited not in stack[-1]:
            return False
        stack[-1].remove(visited)
        stack.append({other for other in search.weights[visited] if other not in seen})
        seen |= stack[-1]
    return True


def _judge(
    search: Search, answer: Answer, rule: Callable[[Search, list[Node]], Phrase | None]
) -> Phrase | None:
    items, key = _returned(search, answer.value), "mark.returns-order"
    if not items:
        items, key = _printed(search, answer.printed), "mark.prints-order"
    if not items:
        return Phrase("mark.no-order", value=as_typed(answer.value))
    for item in items:
        if not search.holds(item):
            return Phrase("mark.not-a-vertex", value=as_typed(answer.value), item=as_typed(item))
    order = list(map(frozen, items))
    fault = _each_once(search, order) or rule(search, order)
    shown = order[:MOST_SHOWN] + ["…"] * (len(order) > MOST_SHOWN)
    return fault and Phrase(key, order=shown, fault=fault)


def _each_once(search: Search, order: list[Node]) -> Phrase | None:
    """Check that an order holds just what the start reaches, once each, and the start first."""
    if order[0] != search.start:
        return Phrase("mark.not-first", vertex=search.start)
    seen = set()
    for vertex in order:
        if vertex in seen or vertex not in search.distances:
            return Phrase("mark.twice" if vertex in seen else "mark.out-of-reach", vertex=vertex)
        seen.add(vertex)
    missed = [vertex for vertex in search.distances if vertex not in seen]
    return Phrase("mark.missed", vertex=missed[0]) if missed else None


def _returned(search: Search, value: object) -> list[object]:
    """Find the order in a sequence, the keys of a dict, or the first of `(order, parents)`."""
    if isinstance(value, str):
        return _printed(search, value)
    if isinstance(value, list) and len(value) in (2, 3) and not search.holds(value[0]):
        value = value[0] if isinstance(value[0], list) else value
    return list(value) if isinstance(value, list | dict) else []


def _printed(search: Search, text: str) -> list[object]:
    """Pick the vertices out of a text, whatever words and signs stand between them."""
    names = {str(vertex): vertex for vertex in search.weights}
    found: list[object]
    if isinstance(search.start, tuple):
        cells = re.findall(r"\b([0-9]{1,9})[,; ]+([0-9]{1,9})\b", text)
        found = [(int(row), int(column)) for row, column in cells]
    elif max(map(len, names)) == 1 and set(text.strip()) <= names.keys():  # With end="".
        found = [names[letter] for letter in text.strip()]
    else:
        choices = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        found = [names[name] for name in re.findall(rf"(?<!\w)(?:{choices})(?!\w)", text)]
    if found[:2] == [search.start] * 2 and _has_heading(text):
        del found[0]
    return found


def _has_heading(text: str) -> bool:
    """Tell whether a text opens with words that come only once, as "Search from A:" does."""
    first, *rest = re.split("[:\n]", text.strip())
    return any(word not in "".join(rest) for word in re.findall(r"[^\W\d]{2,}", first))
