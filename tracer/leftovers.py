"""In the child: runs a whole program, and writes out the variables that it leaves."""

import sys
from collections.abc import Iterable, Mapping, Set
from numbers import Real
from types import ModuleType
from typing import Any

MOST_NESTED = 6


def leftovers(source: str, path: str) -> str:
    """Give a line such as `G = {...}` for each variable, and for each attribute of an object."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = path
    try:
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except SystemExit as error:
        if error.code:
            raise
    values = {}
    for name, value in vars(module).items():
        if hasattr(value, "adj") and hasattr(value, "is_directed") and not callable(value):
            edges, nodes = list(value.edges(data=True)), list(value.nodes)  # It is networkx's.
            values[name] = {"directed": value.is_directed(), "nodes": nodes, "edges": edges}
        elif not (name.startswith("_") or callable(value) or isinstance(value, ModuleType)):
            held = getattr(value, "__dict__", {}).items()
            values |= {name: value} | {f"{name}.{key}": part for key, part in held}
    once = {id(value): name for name, value in reversed(values.items())}.values()
    return "\n".join(f"{name} = {_plain(values[name])!r}" for name in values if name in once)


def _plain(value: Any, depth: int = MOST_NESTED) -> object:
    """Copy a value into the types that Python can write out. Anything else becomes None."""
    if isinstance(value, str | Real):
        return value.item() if hasattr(value, "item") else value  # As numpy has them.
    if depth and isinstance(value, Mapping):
        return {_plain(key, 2): _plain(item, depth - 1) for key, item in value.items()}
    if depth and isinstance(value, Iterable) and hasattr(value, "__len__"):
        items = [_plain(item, depth - 1) for item in value]
        if isinstance(value, Set):
            items.sort(key=lambda item: (len(repr(item)), repr(item)))
        return tuple(items) if isinstance(value, tuple | frozenset) else items
    return None
