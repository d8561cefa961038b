"""A running program's values. Each container is a Ref, whose items are kept in the heap."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from models.steps import Marks
from models.values.graphs import is_vertex

Value = object
"""As recorded: None, a number, a string, an Opaque, a Ref, or a tuple of these."""

Key = tuple[str, str]
"""A function's name, or "" for the file, and a variable of it."""

LONGEST_CHAIN = 2000
ROLL = "class"
"""The kind of our own list of all the objects of a class. It can be a board, and nothing else."""


@dataclass(frozen=True, slots=True)
class Opaque:
    """A value that is not followed, such as an open file."""

    text: str


@dataclass(eq=False, slots=True)
class Ref:
    """A list, a set or the like; or an object of the pupil's, whose kind is "." and its class.

    Under its `key`, the heap has a tuple of its items: for a dict or an object, key and value
    in turn. The heap is part of a run's marks, so it steps back as they do.
    """

    key: tuple[str, int]
    kind: str
    holders: set["Ref"] = field(default_factory=set)  # Those that have ever had it as an item.

    @property
    def is_object(self) -> bool:
        """Whether it has attributes, and not items."""
        return self.kind[0] == "."

    @property
    def is_listed(self) -> bool:
        """Whether it is one of many, in a list or a dict of the program's."""
        return any(not each.is_object and each.kind != ROLL for each in islice(self.holders, 9))


class Members(list[object]):
    """The items of a set, in the order that they came."""


class Object(dict[object, object]):
    """The attributes of an object, and the name of its class."""

    def __init__(self, owner: Ref, attributes: Mapping[object, object]) -> None:
        super().__init__(attributes)
        self.kind = owner.kind[1:]

    @property
    def name(self) -> object:
        """Its first string, whole number or tuple: what it is called, as a vertex or a cell."""
        return next(filter(is_vertex, self.values()), None)


class Variable(NamedTuple):
    """A variable, or an attribute of one. An object with only one thing in it lends it its name."""

    scope: str  # Its function, or "" for the file.
    path: str
    name: str
    value: Value

    @property
    def key(self) -> Key:
        """What tells it from any other."""
        return self.scope, self.path

    @property
    def is_theirs(self) -> bool:
        """Whether the program has it, and not we alone."""
        return not (isinstance(self.value, Ref) and self.value.kind == ROLL)


def named(value: object) -> object:
    """Put its name in place of an opened object, or of each in a tuple."""
    if isinstance(value, tuple):
        return tuple(map(named, value))
    return value.name if isinstance(value, Object) else value


def items_in(value: object) -> Sequence[Any]:
    """Give an opened list or tuple back, and nothing for anything else."""
    return value if isinstance(value, list | tuple) else ()


def objects_in(value: object) -> list[Object]:
    """Give the items of an opened list or dict, if all of them are objects."""
    parts = list(value.values() if isinstance(value, dict) else items_in(value))
    return parts if all(isinstance(part, Object) for part in parts) else []


def pairs(items: tuple[Value, ...]) -> dict[Value, Value]:
    """Give the entries of a dict, or the attributes of an object."""
    return dict(zip(items[::2], items[1::2], strict=True))


def opened(value: Value, heap: Marks, depth: int = 4, most: int | None = None) -> object:
    """Build a value again out of lists, dicts and tuples, each of `most` items at most.

    A pupil's own queue or stack gives its items.
    """
    if isinstance(value, tuple):
        return tuple(opened(item, heap, depth, most) for item in value[:most])
    if not isinstance(value, Ref):
        return value
    items = heap.get(value.key, ())
    if depth <= 0 and value.is_object:
        return Object(value, {k: v for k, v in pairs(items).items() if is_vertex(v)})
    if depth <= 0:
        return Opaque("…")
    if value.is_object and (chained := chain_of(value, heap)) is not None:
        items = chained
    elif value.is_object and (sole := _sole(value, heap)):
        return opened(sole[1], heap, depth - 1, most)
    elif value.is_object:
        parts = pairs(items).items()
        return Object(value, {k: opened(v, heap, min(1, depth - 1), most) for k, v in parts})
    elif value.kind == "dict":
        entries = pairs(items[: most and 2 * most]).items()
        return {_key(key, heap): opened(item, heap, depth - 1, most) for key, item in entries}
    held = [opened(item, heap, depth - 1, most) for item in items[:most]]
    return Members(held) if value.kind == "set" else held


def _key(key: Value, heap: Marks) -> object:
    """Let an object that is a key go by its name, if it has one."""
    name = named(opened(key, heap, 0)) if isinstance(key, Ref) and key.is_object else None
    return key if name is None else name


def variables(scope: str, name: str, value: Value, heap: Marks) -> list[Variable]:
    """Give a variable; or if it is an object, its attributes."""
    if not (isinstance(value, Ref) and value.is_object) or chain_of(value, heap) is not None:
        return [Variable(scope, name, name, value)]
    if sole := _sole(value, heap):
        return [Variable(scope, f"{name}.{sole[0]}", name, sole[1])]
    paths = {f"{name}.{key}": part for key, part in pairs(heap.get(value.key, ())).items()}
    firsts = (o for p in paths.values() if isinstance(p, Ref) for o in heap.get(p.key, ())[:1])
    if value.is_listed or any(isinstance(o, Ref) and o.kind == value.kind for o in firsts):
        return [Variable(scope, name, name, value)]  # One of many: a vertex?
    return [Variable(scope, path, path, part) for path, part in paths.items()]


def chain_of(owner: Ref, heap: Marks) -> tuple[Value, ...] | None:
    """Give the items of a queue or a stack that is made of links, or None if it is not one."""
    parts = [part for part in heap.get(owner.key, ())[1::2] if type(part) is not int]
    if not parts or not all(p is None or (isinstance(p, Ref) and p.is_object) for p in parts):
        return None
    if owner.is_listed:
        return None
    chains = [tuple(islice(_links(part, heap), LONGEST_CHAIN)) for part in parts]
    is_chain = all(chain or part is None for chain, part in zip(chains, parts, strict=True))
    is_tree = len(parts) > 1 and len(parts) < len(heap[owner.key]) // 2 and not any(chains)
    return max(chains, key=len) if is_chain and not is_tree else None


def _links(link: Value, heap: Marks) -> Iterator[Value]:
    while isinstance(link, Ref) and len(parts := heap.get(link.key, ())[1::2]) == 2:
        kind = link.kind
        leads = [part is None or (isinstance(part, Ref) and part.kind == kind) for part in parts]
        if not any(leads):
            return
        item, link = parts if leads[1] else parts[::-1]
        yield item


def _sole(owner: Ref, heap: Marks) -> tuple[Value, Ref] | None:
    """Find the one container in an object that has nothing else, unless it be its length."""
    fields = pairs(heap.get(owner.key, ()))
    held = [(name, part) for name, part in fields.items() if isinstance(part, Ref)]
    if len(held) != 1 or held[0][1].is_object:
        return None
    length = len(heap.get(held[0][1].key, ()))
    others = [part for part in fields.values() if not isinstance(part, Ref)]
    if others and any(h.kind == ROLL and heap.get(h.key, ())[2:] for h in islice(owner.holders, 9)):
        return None  # The number of one of many is its name.
    return held[0] if all(type(n) is int and abs(n - length) <= 1 for n in others) else None


def written(value: object, most: int = 60, *, is_part: bool = False) -> str:
    """Write an opened value as Python does, in so many letters. A plain name needs no quotes.

    An object that `is_part` of something else goes by its name, or its first two numbers.
    """
    if isinstance(value, Object) and is_part and [*map(type, value.values())][:2] == [int, int]:
        text = value.kind + written(tuple(value.values())[:2] + (Opaque("…"),) * (len(value) > 2))
    elif isinstance(value, Object) and is_part and _goes_by_name(value):
        text = written(value.name, most)
    elif isinstance(value, Object):
        parts = (f"{name}={written(part, most)}" for name, part in value.items())
        text = f"{value.kind}({', '.join(parts)})"
    elif isinstance(value, dict):
        parts = (f"{written(k, most)}: {written(v, most, is_part=True)}" for k, v in value.items())
        text = "{" + ", ".join(parts) + "}"
    elif isinstance(value, list | tuple):
        ends = {tuple: "()", Members: "{}", list: "[]"}[type(value)]
        text = ", ".join(written(item, most, is_part=True) for item in value[:most])
        text = ends[0] + text + "," * (ends == "()" and len(value) == 1) + ends[1]
    elif isinstance(value, Opaque | Ref):
        text = value.text if isinstance(value, Opaque) else f"<{value.kind.lstrip('.')}>"
    else:
        is_name = isinstance(value, str) and value.isidentifier()
        text = str(value) if is_name else repr(value)
    return shortened(text, most)


def shortened(text: str, most: int) -> str:
    """Cut a text to so many letters."""
    return text if len(text) <= most else text[: most - 1] + "…"


def _goes_by_name(fields: Object) -> bool:
    """Tell a name from a mere first number, such as a cost. One that holds a list is a vertex."""
    holds_more = any(isinstance(part, list | dict) for part in fields.values())
    is_edge = [*map(type, fields.values())][:2] == [str, str]
    return holds_more if is_edge or isinstance(fields.name, int) else fields.name is not None
