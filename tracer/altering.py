"""In the child: what a line may alter in place, so that nothing else need be looked at."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from models.program.outline import HARMLESS, Outline
from models.values.syntax import called, dotted, is_bound


class Risk(NamedTuple):
    """The `containers` that a line may alter."""

    containers: list[ast.expr]
    added: ast.expr | None  # The item or the key, if all that it does is to add one.
    loses_track: bool  # Whether it binds a name that led to them, as `u = roads[u].pop()` does.


def risk_of(outline: Outline, line: int) -> Risk:
    """Read a line of a file."""
    parts, theirs = outline.at(line).parts, {function.name for function in outline.functions}
    altering = {part: found for part in parts if (found := list(_altered(part, theirs)))}
    containers = [each for found in altering.values() for each in found]
    names = {dotted(part) for each in containers for part in ast.walk(each)}
    for part in parts:  # `[row.append(0) for row in rows]` leaves no `row` to look at.
        if isinstance(part, ast.comprehension) and dotted(part.target) in names - {""}:
            containers.append(ast.Subscript(part.iter, ast.Slice()))
    bound = {part.id for part in parts if isinstance(part, ast.Name) and is_bound(part)}
    added = _added(*altering) if len(altering) == 1 and not bound else None
    return Risk(containers, added, loses_track=bool(bound & names))


def _altered(part: ast.AST, theirs: set[str]) -> Iterator[ast.expr]:
    match part:
        case ast.AugAssign(target):
            yield target
        case ast.Subscript(owner) | ast.Attribute(owner) if is_bound(part):
            yield owner
        case ast.Call(ast.Attribute(owner, "get"), []):  # That of a queue.
            yield owner
        case ast.Call(function, arguments) if called(part) not in HARMLESS - {"setattr"}:
            if isinstance(function, ast.Attribute):
                yield function.value
            if called(part) not in theirs:
                yield from arguments[:1]  # As `heappush` and `shuffle` do.


def _added(part: ast.AST) -> ast.expr | None:
    match part:
        case ast.Call(ast.Attribute(attr="append" | "add"), [item]):
            return item
        case ast.Subscript(slice=key) if not isinstance(key, ast.Slice):
            return key
    return None
