"""Judges an order of visits. It is right if some order of each vertex's neighbours gives it."""

import re
from itertools import chain

from models.graph.network import Node
from models.phrase import Phrase
from models.program.judges.answers import Answer, Search, wordings
from models.values.answers import as_typed, frozen

MOST_SHOWN = 14


def order_fault(search: Search, answer: Answer, task: str, style: str | None) -> Phrase | None:
    """Accept an answer if one way to read it is right. If none is, blame the likeliest."""
    faults = []
    for key, items in readings(search, answer):
        if strays := [item for item in items if not search.holds(item)]:
            value, item = as_typed(answer.value), as_typed(strays[0])
            faults.append(Phrase("mark.not-a-vertex", value=value, item=item))
            continue
        order = list(map(frozen, items))
        fault = _each_once(search, order) or _out_of_turn(search, order, task, style)
        if not fault:
            return None
        shown = order if len(order) <= MOST_SHOWN else [*order[:MOST_SHOWN], "…"]
        faults.append(Phrase(key, order=shown, fault=fault))
    return faults[0] if faults else Phrase("mark.no-order", value=as_typed(answer.value))


def _out_of_turn(search: Search, order: list[Node], task: str, style: str | None) -> Phrase | None:
    """Some courses call depth-first what is breadth-first with a stack: `style` accepts that."""
    if task == "bfs-order":
        return _breadth_first_fault(search, order)
    fault = _depth_first_fault(search, order)
    if fault and _is_marked_on_push(search, order):
        return None if style == "mark-on-push" else Phrase("mark.marks-on-push", cause=fault)
    return fault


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


def readings(search: Search, answer: Answer) -> list[tuple[str, list[object]]]:
    """List the orders that an answer may mean. A list of vertices that is returned is the one."""
    value = answer.value
    returned = [("mark.returns-order", items) for items in _returned(search, value) if items]
    if returned and not isinstance(value, dict) and all(map(search.holds, returned[0][1])):
        return returned
    printed = [("mark.prints-order", items) for items in _printed(search, answer.printed) if items]
    return printed + returned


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


def _returned(search: Search, value: object) -> list[list[object]]:
    """Find the order in a sequence, the keys of a dict, or the first of `(order, parents)`."""
    if isinstance(value, str):
        return _printed(search, value)
    if isinstance(value, list) and len(value) in (2, 3) and not search.holds(value[0]):
        value = value[0] if isinstance(value[0], list) else value
    return [list(value)] if isinstance(value, list | dict) else []


def _printed(search: Search, text: str) -> list[list[object]]:
    """Read a text whole. If it has words, read also its lines, and those that begin alike."""
    orders = [search.named_in(text)]
    names = "|".join(map(re.escape, sorted(map(str, search.weights), key=len, reverse=True)))
    has_words = re.search(r"[a-z]{2}|\b[BD]FS\b", re.sub(rf"\b({names})\b", "", text))
    for wording in wordings(text) if has_words else ():
        named = [(line, found) for line in wording.split("\n") if (found := search.named_in(line))]
        alike: dict[str, list[list[Node]]] = {}
        for line, found in named:
            before = re.split(rf"\b(?:{names})\b|[(\[]", line)[0]
            alike.setdefault(re.sub(r"[\W\d]", "", before), []).append(found)
        for lines in ([found for _, found in named], *alike.values()):
            orders += [[*chain(*lines)], *([line[n] for line in lines] for n in (0, -1))]
            orders += lines[-1:]
    return sorted(orders, key=lambda order: order[:1] != [search.start])
