"""In the child: a pupil's values as JSON. Each list, set, dict or object is sent once, by number,
and after that only the stretch of it that has changed.
"""

import ast
import operator
import queue
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cache
from itertools import chain, compress, count, islice
from numbers import Number
from typing import Any

from tracer.altering import Risk

MOST_ITEMS, FIRST_ITEMS = 10_000, 20
"""Of anything longer than the most, only the first items and the length are followed."""

LONGEST_TEXT, DEEPEST_TUPLE = 2100, 6
COST_OF_SENDING, COST_OF_COPYING = 40, 8
"""An item sent takes as long as so many compared, and one compared as so many copied."""

KINDS = {list: "list", set: "set", frozenset: "set", deque: "deque", dict: "dict"}
SIZED = tuple(KINDS)


@dataclass(slots=True)
class Kept:
    """A container as it was last sent. Holding it keeps its `id` from being used again."""

    value: Any
    number: int
    kind: str
    items: list[object] = field(default_factory=list)
    length: int = -1


class _Rest(int):
    """How many items are left out."""

    def __str__(self) -> str:
        return f"… +{int(self)}"


_rest = cache(_Rest)  # The same object each time, so that it does not count as a change.


class Heap:
    """Each change is [number, start, stop, new items]. `work` counts the items looked at."""

    def __init__(self, is_theirs: Callable[[type], bool]) -> None:
        self.work = 0
        self._is_theirs = is_theirs
        self._kept: dict[int, Kept] = {}
        self._new: list[Kept] = []
        self._changes: list[object] = []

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
        if type(value).__module__ == "numpy" and hasattr(value, "item"):
            return self.encode(value.item())
        if isinstance(value, Number | range | Enum | bytes):
            return {"text": str(value)[:60]}
        return {"text": f"<{type(value).__name__}>"}

    def take(self) -> list[object]:
        """Give the changes since the last time, with the items of each new container."""
        while self._new:
            self._compare(self._new.pop())
        changes, self._changes = self._changes, []
        return changes

    def sized(self, value: object) -> Kept | None:
        """Give what `glance` needs of a value, if it has a length. Ask seldom: `id` is audited."""
        return self._kept.get(id(value)) if isinstance(value, SIZED) else None

    def glance(self, containers: Iterable[Kept | None]) -> None:
        """Catch a change that no line announces, such as a defaultdict's, by its length."""
        for kept in containers:
            if kept and len(kept.value) != kept.length:
                self._compare(kept)

    def follow(self, risk: Risk, names: Mapping[str, object]) -> None:
        """Look for the changes that a line may have made. One that only adds is quick to check."""
        values = (value for each in risk.containers for value in self._values(each, names))
        for kept in filter(None, map(self._kept.get, map(id, values))):
            if risk.added and (last := _just_added(kept, _plain(risk.added, names))):
                self._splice(kept, len(kept.items), len(kept.items), last)
                kept.length += 1
            else:
                self._compare(kept)

    def _values(self, node: ast.expr, names: Mapping[str, object]) -> list[object]:
        """List what an expression may stand for, without running any code of the pupil's."""
        match node:
            case ast.Name(name):
                return [names.get(name)]
            case ast.Attribute(owner, name):
                return self._parts(self._values(owner, names), name)
            case ast.Subscript(owner, key):
                return self._parts(self._values(owner, names), _plain(key, names))
            case ast.Call(ast.Attribute(owner)):  # A method may give a part of a part.
                return self._parts(self._parts(self._values(owner, names), None), None)
        return []

    def _parts(self, owners: list[object], key: object) -> list[object]:
        """Give the item or the attribute that a key picks in each owner, or else all of them."""
        self.glance(map(self.sized, owners))
        parts: list[object] = []
        for owner in owners:
            kept = self._kept.get(id(owner))
            entries = owner if isinstance(owner, dict) else kept and getattr(owner, "__dict__", {})
            if isinstance(owner, list) and type(key) is int and -len(owner) <= key < len(owner):
                parts.append(owner[key])
            elif entries and type(key) in (int, str) and key in entries:
                parts.append(entries[key])
            elif kept:
                parts += kept.items
            elif isinstance(owner, tuple):
                parts += owner
        self.work += 4 * len(parts)
        return parts

    def _compare(self, kept: Kept) -> None:
        held, old = _held(kept.value, kept.kind), kept.items
        new = _listed(held, old)
        is_copy = kept.kind == "array" or _is_networkx(kept.value)
        differ = operator.ne if is_copy else operator.is_not
        shared = min(len(old), len(new))
        start = next(compress(count(), map(differ, old, new)), shared)
        if kept.length < 0 or start < max(len(old), len(new)):
            ends = islice(map(differ, reversed(old), reversed(new)), shared - start)
            same = next(compress(count(), ends), shared - start)
            self._splice(kept, start, len(old) - same, new[start : len(new) - same])
        self.work += len(new)
        kept.length = len(held)

    def _splice(self, kept: Kept, start: int, stop: int, items: list[object]) -> None:
        kept.items[start:stop] = items
        self._changes.append([kept.number, start, stop, [self.encode(item) for item in items]])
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


def _plain(node: ast.expr, names: Mapping[str, object]) -> object:
    """Give the value of a name, or of a tuple of names; or for anything else, the node."""
    if isinstance(node, ast.Tuple):
        return tuple(_plain(part, names) for part in node.elts)
    return names.get(node.id, node) if isinstance(node, ast.Name) else node


def _just_added(kept: Kept, item: object) -> list[object]:
    """Give what a container has gained, if it has grown by one. A set is asked for the `item`."""
    value = kept.value
    if not (type(value) in (list, dict, set) and 0 < kept.length + 1 == len(value) <= MOST_ITEMS):
        return []
    if isinstance(value, set):
        return [item] if item in value else []
    return [*next(reversed(value.items()))] if isinstance(value, dict) else value[-1:]


def _listed(held: Collection[object], old: list[object]) -> list[object]:
    """List the items of a container. A dict gives key and value in turn."""
    items = chain.from_iterable(held.items()) if isinstance(held, dict) else held
    if len(held) > MOST_ITEMS:
        rest = [_rest(len(held) - FIRST_ITEMS)] * (2 if isinstance(held, dict) else 1)
        return [*islice(items, FIRST_ITEMS), *rest]
    if isinstance(held, set):  # It is listed as it was filled.
        gained = held.difference(old)
        has_lost = len(old) + len(gained) > len(held)
        return [*(filter(held.__contains__, old) if has_lost else old), *gained]
    return list(items)


def _is_networkx(value: object) -> bool:
    return type(value).__module__.startswith("networkx.classes") and hasattr(value, "add_edge")


def _held(value: Any, kind: str) -> Collection[object]:
    """Give what a container holds. An object holds a dict of its attributes."""
    if isinstance(value, SIZED):
        return value
    if kind == "queue":
        return list(value.queue)
    if kind == "array":
        rows = value.tolist() if value.size <= MOST_ITEMS else []
        return [tuple(row) if isinstance(row, list) else row for row in rows]
    if kind == "dict":  # It is networkx's.
        rows = dict(value.adjacency())
        if any("weight" in data for row in rows.values() for data in row.values()):
            return {v: tuple((w, row[w].get("weight", 1)) for w in row) for v, row in rows.items()}
        return {vertex: tuple(row) for vertex, row in rows.items()}
    slots = (name for name in getattr(value, "__slots__", ()) if hasattr(value, name))
    own = getattr(value, "__dict__", None) or {name: getattr(value, name) for name in slots}
    own = own | {name: getattr(value, name) for name in _class_containers(value.__class__)}
    hidden = getattr(type(value), "own_fields", ())  # Of a turtle.
    return {name: part for name, part in own.items() if not name.startswith(hidden)}


@cache
def _class_containers(kind: type) -> list[str]:
    """Name the lists and dicts that a class holds for all its objects: `vertices = {}`."""
    every = (pair for parent in kind.__mro__ for pair in vars(parent).items())
    return [name for name, part in every if isinstance(part, SIZED) and not name.endswith("_")]
