"""What a source file says of itself before it runs: its statements and its functions."""

import ast
import builtins
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from models.steps import Thing
from models.values.syntax import called, dotted, holds

Function = ast.FunctionDef | ast.AsyncFunctionDef
Loop = ast.For | ast.While | ast.AsyncFor
Idle = Function | ast.ClassDef | ast.Import | ast.ImportFrom | ast.Try | ast.Global | ast.Nonlocal

HARMLESS = {*vars(builtins), "items", "keys", "values", "get", "index", "count", "copy"}
"""The functions and methods that only look at what they are given."""

SHORT, MEDIUM = 6, 20
"""The statements in a function that is a helper anywhere, and in one that is a helper in a loop."""


class Scope(NamedTuple):
    """A function. A helper is stepped over: everywhere, or only where its call repeats."""

    name: str
    node: Function
    is_recursive: bool
    helps: bool
    helps_in_loop: bool


class Statement(NamedTuple):
    """A simple statement, or the heading of a compound one."""

    line: int
    scope: str = ""  # The name of its function, or "" for the file.
    blocks: tuple[ast.stmt, ...] = ()  # The statements round it, outermost first, and itself.
    repeats: bool = False  # Whether it is in a loop, or in a function that calls itself.
    parts: tuple[ast.AST, ...] = ()  # Itself and all that is in it, but for its body.
    kind: str = "plain"  # Or "test", "for", "idle", or "spin" for a whole loop on one line.
    test: str = ""
    body: range = range(0)  # The lines that it leads to, if its test holds.


class Outline:
    """`scopes` has the function that begins on each line, and `parameters` those of each name."""

    def __init__(self, source: str) -> None:
        tree = ast.parse(source)
        self.functions = [node for node in ast.walk(tree) if isinstance(node, Function)]
        self.has_global = any(isinstance(node, ast.Global) for node in ast.walk(tree))
        self.statements: list[Statement] = []
        self.scopes: dict[int, Scope] = {}
        self.parameters: dict[str, set[str]] = {}
        self._by_line: dict[int, Statement] = {}
        self._callees = cache(self._called_by)
        self._read(tree, Statement(0))

    def at(self, line: int) -> Statement:
        """Give the statement that a line is part of. Those that share a line count as one."""
        return self._by_line.get(line) or Statement(line)

    def _read(self, parent: ast.AST, outer: Statement) -> None:
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, ast.stmt):
                self._read(node, self._add(node, outer))
            elif isinstance(node, ast.ExceptHandler | ast.match_case):
                self._read(node, outer)

    def _add(self, node: ast.stmt, outer: Statement) -> Statement:
        """File a statement, and give what those in its body have in common."""
        parts, repeats = (node, *_own_parts(node)), outer.repeats or isinstance(node, Loop)
        new = Statement(node.lineno, outer.scope, (*outer.blocks, node), repeats, parts)
        new = whole = _with_kind(new, node)
        self.statements.append(new)
        if first := self._by_line.get(new.line):
            kind = "spin" if first.kind == "spin" else "plain"
            whole = first._replace(kind=kind, parts=first.parts + parts)
        last = max((getattr(part, "end_lineno", new.line) for part in parts[1:]), default=new.line)
        self._by_line |= dict.fromkeys(range(new.line, last + 1), whole)
        if not isinstance(node, Function):
            return new
        name = ".".join(each.name for each in new.blocks if hasattr(each, "name"))
        top = min(each.lineno for each in (node, *node.decorator_list))
        self.scopes[top] = scope = self._scope(name, node)
        declared = (part.arg for part in parts if isinstance(part, ast.arg))
        self.parameters.setdefault(name, set()).update(declared)
        return new._replace(scope=name, repeats=scope.is_recursive)

    def _called_by(self, function: Function) -> set[Function]:
        """Find the file's functions that one calls. `self.items.pop()` is a list's, not theirs."""
        found: set[Function] = set()
        for node in ast.walk(function):
            if isinstance(node, ast.Call):
                is_own = isinstance(node.func, ast.Name) or dotted(node.func).count(".") == 1
                named = {each for each in self.functions if each.name == called(node)}
                found |= named if is_own else named - {function}
        return found

    def _scope(self, name: str, function: Function) -> Scope:
        run = reached([function], self._callees)
        looping = {each for each in run if each in reached(self._callees(each), self._callees)}
        is_small = all(_size(each) <= SHORT and not holds(each, Loop) for each in run)
        is_modest = all(_size(f) <= (SHORT if holds(f, ast.While) else MEDIUM) for f in run)
        is_special = function.name.startswith("__") and function.name.endswith("__")
        helps_in_loop = is_modest and not looping
        helps = helps_in_loop and (is_small or is_special)
        return Scope(name, function, function in looping, helps, helps_in_loop)


def reached(starts: Iterable[Thing], leads: Callable[[Thing], Iterable[Thing]]) -> set[Thing]:
    """Give some things, with all that they lead to, directly or not."""
    found = set(starts)
    waiting = list(found)
    while waiting:
        new = set(leads(waiting.pop())) - found
        found |= new
        waiting += new
    return found


def needed_arguments(function: Function) -> list[str]:
    """Name the arguments that a function must be given."""
    taken = [*function.args.posonlyargs, *function.args.args]
    return [each.arg for each in taken[: len(taken) - len(function.args.defaults)]]


def _own_parts(statement: ast.stmt) -> Iterator[ast.AST]:
    for part in ast.iter_child_nodes(statement):
        if not isinstance(part, ast.stmt | ast.ExceptHandler | ast.match_case):
            yield from ast.walk(part)


def _with_kind(statement: Statement, node: ast.stmt) -> Statement:
    if not isinstance(node, ast.If | Loop):
        is_idle = isinstance(node, Idle) or _is_docstring(node)
        return statement._replace(kind="idle") if is_idle else statement
    body = range(node.body[0].lineno, (node.body[-1].end_lineno or 0) + 1)
    if isinstance(node, Loop) and node.lineno in body:
        return statement._replace(kind="spin")
    if isinstance(node, ast.If | ast.While):
        return statement._replace(kind="test", test=ast.unparse(node.test), body=body)
    return statement._replace(kind="for", body=body)


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _size(function: Function) -> int:
    return sum(isinstance(n, ast.stmt) and not _is_docstring(n) for n in ast.walk(function)) - 1
