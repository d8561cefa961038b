"""What a source file says of itself before it runs: its statements and its functions."""

import ast
import builtins
from collections.abc import Iterator
from typing import NamedTuple

Function = ast.FunctionDef | ast.AsyncFunctionDef
LOOPS = (ast.For, ast.While, ast.AsyncFor)
IDLE = (Function, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Try, ast.Global, ast.Nonlocal)
HARMLESS = {*vars(builtins), "items", "keys", "values", "get", "index", "count", "copy"} - {
    "setattr"
}
"""The functions and methods that change nothing they are given."""

SHORT, MEDIUM = 6, 20
"""The statements in a function that is a helper anywhere, and in one that is a helper in a loop."""

Route = tuple[str, ...]
"""The way from a variable to a part of it: ("g", ".rows", "[i"). A lone "[" is any item."""


class Statement(NamedTuple):
    """A simple statement, or the heading of a compound one."""

    line: int
    kind: str = "plain"  # Or "test", "for", "idle", or "spin" for a whole loop on one line.
    test: str = ""
    body: range = range(0)  # The lines that it leads to, if its test holds.
    changes: tuple[Route, ...] = ()  # What it may alter in place.
    reads: tuple[str, ...] = ()  # The variables that it looks into, and each ".attribute" read.
    only_adds: bool = False  # Whether its one change is an `append` or an `add`, or sets an entry.
    repeats: bool = False  # Whether it is in a loop, or in a function that calls itself.
    names: tuple[str, ...] = ()  # All the variables in it.
    added: tuple[str, ...] = ()  # For `seen.add(v)` or `seen.add((i, j))`: those that are added.


class Scope(NamedTuple):
    """A function. A helper is stepped over: everywhere, or only where its call repeats."""

    name: str
    node: Function
    is_recursive: bool
    helps: bool
    helps_in_loop: bool


class Outline:
    """`statements` has each line's statement, and `scopes` the function that begins on a line."""

    def __init__(self, source: str) -> None:
        self.tree = ast.parse(source)
        self.statements: dict[int, Statement] = {}
        self.scopes: dict[int, Scope] = {}
        self.parameters: dict[str, set[str]] = {}  # Those that each function declares.
        self.has_global = any(isinstance(node, ast.Global) for node in ast.walk(self.tree))
        self._functions: dict[str, list[Function]] = {}
        for node in ast.walk(self.tree):
            if isinstance(node, Function):
                self._functions.setdefault(node.name, []).append(node)
        self._callees = {f: self._called_by(f) for group in self._functions.values() for f in group}
        self._read(self.tree, "", repeats=False)

    def at(self, line: int) -> Statement:
        """Give the statement that a line is part of."""
        return self.statements.get(line) or Statement(line)

    def blocks(self, line: int) -> Iterator[tuple[int, int]]:
        """Give the first and last lines of each function or loop round a line, outermost first."""
        parent: ast.AST | None = self.tree
        while parent:
            parts = (p for p in ast.iter_child_nodes(parent) if isinstance(p, ast.stmt))
            parent = next((p for p in parts if p.lineno <= line <= (p.end_lineno or 0)), None)
            if isinstance(parent, (Function, *LOOPS)):
                yield parent.lineno, parent.end_lineno or 0

    def shared_names(self) -> set[str]:
        """Name the variables of the file that its functions use without making their own."""
        used = set()
        for scope in self.scopes.values():
            parts = list(ast.walk(scope.node))
            names = [part for part in parts if isinstance(part, ast.Name)]
            own = {name.id for name in names if isinstance(name.ctx, ast.Store)}
            own |= {part.arg for part in parts if isinstance(part, ast.arg)}
            used |= {name.id for name in names} - own
            used.update(*(part.names for part in parts if isinstance(part, ast.Global)))
        return used

    def _read(self, parent: ast.AST, prefix: str, *, repeats: bool) -> None:
        for node in ast.iter_child_nodes(parent):
            inner, again = prefix, repeats or isinstance(node, LOOPS)
            if isinstance(node, ast.stmt | ast.ExceptHandler):
                self._add(node, repeats=again)
            if isinstance(node, Function):
                scope = self._scope(prefix + node.name, node)
                self.scopes[min(n.lineno for n in (node, *node.decorator_list))] = scope
                declared = {part.arg for part in ast.walk(node.args) if isinstance(part, ast.arg)}
                self.parameters.setdefault(scope.name, set()).update(declared)
                again = scope.is_recursive
            if isinstance(node, Function | ast.ClassDef):
                inner = f"{prefix}{node.name}."
            if not isinstance(node, ast.expr):
                self._read(node, inner, repeats=again)

    def _add(self, node: ast.stmt | ast.ExceptHandler, *, repeats: bool) -> None:
        parts = [part for part in own_parts(node) if isinstance(part, ast.expr)]
        changes = tuple(dict.fromkeys(route for part in parts for route in self._changes(part)))
        reads = tuple(filter(None, map(looked_into, parts)))
        attributes = {f".{part.attr}" for part in parts if isinstance(part, ast.Attribute)}
        reads += tuple(attributes.difference(*changes))
        names = tuple(filter(None, map(dotted, parts)))
        if isinstance(node, ast.AugAssign):
            changes += tuple(_routes(node.target))
        if outer := self.statements.get(node.lineno):  # Two statements share this line.
            kind = "spin" if outer.kind == "spin" else "plain"
            changes, reads = outer.changes + changes, outer.reads + reads
            new = outer._replace(kind=kind, changes=changes, reads=reads, only_adds=False)
            new = new._replace(names=outer.names + names)
        else:
            body = getattr(node, "body", None) or [node]
            lines = range(body[0].lineno, (body[-1].end_lineno or 0) + 1)
            test = ast.unparse(node.test) if isinstance(node, ast.If | ast.While) else ""
            kind = "test" if test else "for" if isinstance(node, LOOPS) else "plain"
            if isinstance(node, LOOPS) and node.lineno in lines:
                kind = "spin"
            elif isinstance(node, IDLE) or _is_docstring(node):
                kind = "idle"
            new = Statement(
                node.lineno, kind, test, lines, changes, reads, _only_adds(node), repeats
            )
            new = new._replace(names=names, added=_added(node))
        last = max([node.lineno, *(part.end_lineno or 0 for part in parts)])
        self.statements |= dict.fromkeys(range(node.lineno, last + 1), new)

    def _changes(self, part: ast.expr) -> Iterator[Route]:
        if isinstance(part, ast.Subscript | ast.Attribute) and not isinstance(part.ctx, ast.Load):
            yield from _routes(part.value)
        elif isinstance(part, ast.Call) and (called(part) not in HARMLESS or _is_dequeue(part)):
            if isinstance(part.func, ast.Attribute):
                yield from _routes(part.func.value)
            if part.args and called(part) not in self._functions and called(part) not in ADDING:
                yield from _routes(part.args[0])  # As `heappush` and `shuffle` do.

    def _called_by(self, function: Function) -> set[Function]:
        """Find the file's functions that one calls. `self.items.pop()` is a list's, not theirs."""
        found: set[Function] = set()
        for node in ast.walk(function):
            if isinstance(node, ast.Call):
                is_own = isinstance(node.func, ast.Name) or dotted(node.func).count(".") == 1
                named = self._functions.get(called(node), ())
                found.update(each for each in named if is_own or each is not function)
        return found

    def _scope(self, name: str, function: Function) -> Scope:
        reached = self._reached(function)
        sizes = [(_size(f), {type(node) for node in ast.walk(f)}) for f in {function, *reached}]
        is_small = all(size <= SHORT and kinds.isdisjoint(LOOPS) for size, kinds in sizes)
        is_modest = all(size <= (SHORT if ast.While in kinds else MEDIUM) for size, kinds in sizes)
        is_flat = not any(each in self._reached(each) for each in reached)
        is_special = function.name.startswith("__") and function.name.endswith("__")
        helps = is_flat and (is_small or (is_special and is_modest))
        return Scope(name, function, function in reached, helps, is_flat and is_modest)

    def _reached(self, function: Function) -> set[Function]:
        reached = set(self._callees[function])
        while more := {far for near in reached for far in self._callees[near]} - reached:
            reached |= more
        return reached


ADDING = {"append", "appendleft", "add", "extend", "update", "remove", "discard", "insert", "put"}
"""Methods that change their owner, and not their argument."""


def own_parts(statement: ast.AST) -> Iterator[ast.AST]:
    """Give all that is in a statement, without the statements under it."""
    for part in ast.iter_child_nodes(statement):
        if not isinstance(part, ast.stmt | ast.ExceptHandler | ast.match_case):
            yield from ast.walk(part)


def needed_arguments(function: Function) -> list[str]:
    """Name the arguments that a function must be given."""
    taken = [*function.args.posonlyargs, *function.args.args]
    return [each.arg for each in taken[: len(taken) - len(function.args.defaults)]]


def called(call: ast.Call) -> str:
    """Name the function or the method of a call."""
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def dotted(node: ast.AST) -> str:
    """Write a variable, or an attribute of one. Give "" for anything else."""
    if isinstance(node, ast.Attribute) and (owner := dotted(node.value)):
        return f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def looked_into(part: ast.AST) -> str:
    """Name the variable in `x[key]` or `x.get(key)`. Give "" for anything else."""
    if isinstance(part, ast.Subscript) or (isinstance(part, ast.Attribute) and part.attr == "get"):
        return dotted(part.value)
    return ""


def _routes(node: ast.expr) -> Iterator[Route]:
    if isinstance(node, ast.Name):
        yield (node.id,)
    elif isinstance(node, ast.Attribute):
        yield from ((*route, f".{node.attr}") for route in _routes(node.value))
    elif isinstance(node, ast.Subscript):
        index = node.slice.id if isinstance(node.slice, ast.Name) else ""
        yield from ((*route, f"[{index}") for route in _routes(node.value))
    elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        yield from ((*route, "[", "[") for route in _routes(node.func.value))


def _only_adds(node: ast.AST) -> bool:
    calls = [part for part in own_parts(node) if isinstance(part, ast.Call)]
    others = [name for name in map(called, calls) if name not in HARMLESS]
    if isinstance(node, ast.Assign) and isinstance(target := node.targets[0], ast.Subscript):
        return not (others or node.targets[1:] or isinstance(target.slice, ast.Slice))
    return (
        isinstance(node, ast.Expr)
        and others in (["append"], ["add"])
        and called(calls[0]) in others
    )


def _added(node: ast.AST) -> tuple[str, ...]:
    call = node.value if isinstance(node, ast.Expr) else None
    item = call.args[0] if isinstance(call, ast.Call) and call.args else node
    parts = item.elts if isinstance(item, ast.Tuple) else [item]
    return tuple(map(dotted, parts)) if all(isinstance(p, ast.Name) for p in parts) else ()


def _is_dequeue(call: ast.Call) -> bool:
    return called(call) == "get" and not call.args


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _size(function: Function) -> int:
    return sum(isinstance(n, ast.stmt) and not _is_docstring(n) for n in ast.walk(function)) - 1
