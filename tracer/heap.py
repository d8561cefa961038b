"""In the child: a pupil's values as JSON. Each list, set, dict or object is sent once, by number,
and after that only the stretch of it that has changed.
"""

import operator
import queue
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import Enum
from functools import cache
from itertools import chain, compress, count, islice
from numbers import Number
from typing import Any

from models.program.outline import Route, Statement

MOST_ITEMS, FIRST_ITEMS = 10_000, 20
"""Of anything longer than the most, only the first items and the length are followed."""

LONGEST_TEXT, DEEPEST_TUPLE = 2100, 6
COST_OF_SENDING, COST_OF_COPYING = 40, 8
"""An item sent takes as long as so many compared, and one compared as so many copied."""

KINDS = {list: "list", set: "set", frozenset: "set", deque: "deque", dict: "dict"}


class Kept:
    """A container as it was last sent. Holding it keeps its `id` from being used again."""

    __slots__ = ("items", "kind", "length", "members", "number", "value")

    def __init__(self, value: Any, number: int, kind: str) -> None:
        self.value, self.number, self.kind = value, number, kind
        self.items: list[object] = []
        self.members: set[object] = set()  # The same, for a set.
        self.length = -1


class _Rest(int):
    """How many items are left out."""


class Heap:
    """`changes` lists [number, start, stop, new items]. `work` counts the items looked at."""

    def __init__(self, is_theirs: Callable[[type], bool]) -> None:
        self.changes: list[object] = []
        self.work = 0
        self._is_theirs = is_theirs
        self._kept: dict[int, Kept] = {}
        self._new: list[Kept] = []

    def encode(self, value: object, depth: int = DEEPEST_TUPLE) -> object:
        """Give a value as JSON: a tuple is a list, and a container is {"id": its number}."""
        if value is None or type(value) in (bool, float):
            return value
        if type(value) is int:
            return value if value.bit_length() < 1000 else {"text": "int"}
        if type(value) is str:
            return value[:LONGEST_TEXT]
        if kept := self._kept.get(id(value)):
            return {"id": kept.number}
        if isinstance(value, tuple):
            if depth == 0 or len(value) > MOST_ITEMS:
                return {"text": "(…)"}
            self.work += COST_OF_SENDING * len(value)
            return [self.encode(item, depth - 1) for item in value]
        if kind := self._kind(value):
            kept = self._kept[id(value)] = Kept(value, len(self._kept), kind)
            self._new.append(kept)
            return {"id": kept.number, "kind": kind}
        if isinstance(value, _Rest):
            return {"text": f"… +{int(value)}"}
        if type(value).__module__ == "numpy" and hasattr(value, "item"):
            return self.encode(value.item())
        if isinstance(value, Number | range | Enum | bytes):
            return {"text": str(value)[:60]}
        return {"text": f"<{type(value).__name__}>"}

    def take(self) -> list[object]:
        """Give the changes since the last time, with the items of each new container."""
        while self._new:
            self._compare(self._new.pop())
        changes, self.changes = self.changes, []
        return changes

    def sized(self, value: object) -> Kept | None:
        """Give what `glance` needs of a value, if it has a length. Ask seldom: `id` is audited."""
        return self._kept.get(id(value)) if isinstance(value, _SIZED) else None

    def glance(self, containers: Iterable[Kept | None]) -> None:
        """Catch a change that no line announces, such as a defaultdict's, by its length."""
        for kept in containers:
            if kept and len(kept.value) != kept.length:
                self._compare(kept)

    def follow(self, route: Route, names: Mapping[str, object], statement: Statement) -> None:
        """Look for changes at the end of a route. A line that only adds is quick to check."""
        values = [names.get(route[0])]
        for step in route[1:]:
            self.glance(map(self.sized, values))
            values = [part for value in values for part in self._parts(value, step, names)]
        for kept in filter(None, map(self._kept.get, map(id, values))):
            if statement.only_adds and (last := _just_added(kept, names, statement.added)):
                self._splice(kept, len(kept.items), len(kept.items), last)
                kept.length += 1
            else:
                self._compare(kept)

    def _parts(self, value: object, step: str, names: Mapping[str, object]) -> list[object]:
        kept = self._kept.get(id(value))
        if kept is None:
            return list(value) if isinstance(value, tuple) else []
        if step[0] == "." and step[1:] in (fields := kept.items[::2]):
            return [kept.items[2 * fields.index(step[1:]) + 1]]
        index = names.get(step[1:]) if step[0] == "[" else None
        if isinstance(value, list) and type(index) is int and -len(value) <= index < len(value):
            return [value[index]]
        if isinstance(value, dict) and type(index) in (int, str) and index in value:
            return [value[index]]
        self.work += 4 * len(kept.items)
        return kept.items

    def _compare(self, kept: Kept) -> None:
        held, old = _held(kept.value, kept.kind), kept.items
        if isinstance(held, set) and 0 <= kept.length <= len(held) <= MOST_ITEMS:
            added = held - kept.members
            self.work += len(held) // 2
            if len(added) == len(held) - kept.length:  # So a set is listed as it was filled.
                kept.members |= added
                kept.length = len(held)
                return self._splice(kept, len(old), len(old), list(added)) if added else None
        is_long = len(held) > MOST_ITEMS
        parts = chain.from_iterable(held.items()) if isinstance(held, dict) else held
        new = list(islice(parts, FIRST_ITEMS) if is_long else parts)
        if is_long:
            rest = old[-1] if len(held) == kept.length else _Rest(len(held) - FIRST_ITEMS)
            new += [rest] * (2 if isinstance(held, dict) else 1)
        elif isinstance(held, set):
            kept.members = set(held)
        is_copy = kept.kind == "array" or _is_networkx(kept.value)
        differ = operator.ne if is_copy else operator.is_not
        shared = min(len(old), len(new))
        start = next(compress(count(), map(differ, old, new)), shared)
        self.work += len(new)
        if kept.length < 0 or start < max(len(old), len(new)):
            ends = islice(map(differ, reversed(old), reversed(new)), shared - start)
            same = next(compress(count(), ends), shared - start)
            self._splice(kept, start, len(old) - same, new[start : len(new) - same])
        kept.length = len(held)
        return None

    def _splice(self, kept: Kept, start: int, stop: int, items: list[object]) -> None:
        kept.items[start:stop] = items
        self.changes.append([kept.number, start, stop, [self.encode(item) for item in items]])
        self.work += COST_OF_SENDING * len(items) + len(kept.items) // COST_OF_COPYING

    def _kind(self, value: object) -> str:
        """Say how a container is followed. An object of the pupil's gives "." and its class."""
        for known, kind in KINDS.items():
            if isinstance(value, known):
                return kind
        if isinstance(value, queue.Queue):
            return "queue"
        if _is_networkx(value):
            return "dict"
        if type(value).__name__ == "ndarray":
            return "array" if getattr(value, "ndim", 0) in (1, 2) else ""
        is_object = not isinstance(value, Enum | type) and self._is_theirs(type(value))
        return f".{type(value).__name__}" if is_object else ""


_SIZED = (list, set, deque, dict)


def _just_added(kept: Kept, names: Mapping[str, object], added: Sequence[str]) -> list[object]:
    """Give what a container has gained, if it has grown by one. A set is asked for the `added`."""
    value = kept.value
    if not (type(value) in (list, dict, set) and 0 < kept.length + 1 == len(value) <= MOST_ITEMS):
        return []
    if isinstance(value, set):
        item = tuple(map(names.get, added)) if added[1:] else names.get("".join(added))
        if not (isinstance(item, int | str | tuple) and item in value and item not in kept.members):
            return []
        kept.members.add(item)
        return [item]
    return [*next(reversed(value.items()))] if isinstance(value, dict) else value[-1:]


def _is_networkx(value: object) -> bool:
    return type(value).__module__.startswith("networkx.classes") and hasattr(value, "add_edge")


def _held(value: Any, kind: str) -> Collection[object]:
    """Give what a container holds. An object holds a dict of its attributes."""
    if isinstance(value, queue.Queue):
        return list(value.queue)
    if kind == "array" and hasattr(value, "tolist"):
        rows = value.tolist() if getattr(value, "size", 0) <= MOST_ITEMS else []
        return [tuple(row) if isinstance(row, list) else row for row in rows]
    if isinstance(value, (*_SIZED, frozenset)):
        return value
    if _is_networkx(value):  # As a dict of neighbours.
        rows = {one: tuple(others.items()) for one, others in value.adjacency()}
        if any("weight" in data for row in rows.values() for _, data in row):
            return {
                v: tuple((w, data.get("weight", 1)) for w, data in row) for v, row in rows.items()
            }
        return {one: tuple(other for other, _ in row) for one, row in rows.items()}
    slots = (name for name in getattr(type(value), "__slots__", ()) if hasattr(value, name))
    own = getattr(value, "__dict__", None) or {name: getattr(value, name) for name in slots}
    owner: type = type(value)
    shared = _class_containers(owner)
    own = {**own, **{name: getattr(value, name) for name in shared}} if shared else own
    hidden = getattr(owner, "own_fields", ())  # Of a turtle.
    return (
        {name: part for name, part in own.items() if not name.startswith(hidden)} if hidden else own
    )


@cache
def _class_containers(kind: type) -> list[str]:
    """Name the lists and dicts that a class holds for all its objects: `vertices = {}`."""
    every = (pair for parent in kind.__mro__ for pair in vars(parent).items())
    return [name for name, part in every if isinstance(part, _SIZED) and not name.endswith("_")]
