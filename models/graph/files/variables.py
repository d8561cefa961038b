"""The variables that a Python text writes out. It is only parsed: nothing in it is run."""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from operator import setitem
from textwrap import dedent
from typing import NamedTuple

from models.graph.files.fields import TypedLine
from models.values.literals import NO_VALUE, parsed, value_of

_CURLY = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
_CHANGES = re.compile("append|add|extend|update|insert|remove|pop|set|clear|discard|sort$|reverse$")
_ADDS_EDGES = re.compile(r"(?i)(add|ajout|ins[eé]r|remove|suppr|retir).*(edge|ar[eê]te|arc)")
_STATEMENTS = (ast.Assign, ast.AnnAssign, ast.Expr)


class Assigned(NamedTuple):
    """A value, the lines that write it, and the function or the module that they are in."""

    name: str
    value: object
    first: TypedLine
    lines: set[int]
    block: ast.AST


class PythonText:
    """What a text assigns, and the lines whose effect only running it could tell.

    A name that is given a second value is then called `name:line`.
    """

    def __init__(self, text: str) -> None:
        self._tree, self._typed = _parse(text), text.split("\n")
        nodes = list(ast.walk(self._tree))
        self._functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
        self._followed: set[ast.AST] = set()
        self._effects = cache(self._find_effects)
        self.variables: list[Assigned] = []
        self._assign(nodes)
        calls = (node for node in _own(self._tree) if isinstance(node, ast.Call))
        self.adds_edges = self._first(call for call in calls if _ADDS_EDGES.match(_called(call)))
        self.changes_anything = self._first(node for _, node in self._changes(self._tree))
        computing = (n for n in nodes if isinstance(n, ast.Assign) and n not in self._followed)
        self.builds = self.adds_edges or self.changes_anything or self._first(computing)

    def change_to(self, variable: Assigned) -> TypedLine | None:
        """Find the first line that changes a variable, or gives it a value that is computed."""
        whole = variable.name.partition(":")[0]
        names, found = {whole.partition(".")[0]}, []
        scopes = [f for f in self._functions.values() if variable.block in ast.walk(f)]
        scope = scopes[-1] if scopes else self._tree
        for node in _own(scope):
            match node:
                case ast.Assign([target], value) | ast.For(target, value):
                    if ast.unparse(target) == whole and node not in self._followed:
                        found.append(node)
                    elif _root(value) in names:  # Another name for it, or for a part of it.
                        names |= {n.id for n in ast.walk(target) if isinstance(n, ast.Name)}
        return self._first([*found, *(n for name, n in self._changes(scope) if name in names)])

    def _assign(self, nodes: list[ast.AST]) -> None:
        tree = self._tree
        known: dict[str, Assigned] = {}
        values: dict[str, object] = {}
        blocks = {
            n: b for b in nodes for n in ast.iter_child_nodes(b) if isinstance(n, _STATEMENTS)
        }
        for node, block in sorted(blocks.items(), key=lambda item: item[0].lineno):
            target = (
                node.targets[0] if isinstance(node, ast.Assign) else getattr(node, "target", None)
            )
            name, key, _ = ast.unparse(target).partition("[") if target else ("value", "", "")
            lines = set(range(node.lineno, (node.end_lineno or node.lineno) + 1))
            bare = block is tree and not self._functions  # Only then may {A: [B]} have no quotes.
            if not key and isinstance(node.value, ast.Name if target else ast.Call):
                continue
            with suppress(*NO_VALUE):
                value = value_of(node.value, values, bare)
                if not key or (name not in known and block is tree):  # `G = {}` may be left out.
                    label = f"{name}:{node.lineno}" if name in known else name
                    values[name] = {} if key else value
                    known[name] = Assigned(label, values[name], self._line(node), lines, block)
                    self.variables.append(known[name])
                if isinstance(target, ast.Subscript):
                    if known[name].block is not block:  # It is in a loop, a test or a function.
                        continue
                    holder, at = (value_of(n, values, bare) for n in (target.value, target.slice))
                    setitem(holder, at, value)  # type: ignore[call-overload]
                    known[name].lines.update(lines)
                self._followed.add(node)

    def _changes(self, scope: ast.AST, depth: int = 5) -> Iterator[tuple[str, ast.AST]]:
        """Give each name that a scope changes in place, by itself or by the functions it calls."""
        for node in _own(scope):
            match node:
                case ast.Assign(targets) | ast.Delete(targets) if node not in self._followed:
                    parts = (part for target in targets for part in ast.walk(target))
                    yield from ((_root(p), node) for p in parts if isinstance(p, ast.Subscript))
                case ast.AugAssign(target):
                    yield _root(target), node
                case ast.Call(callee, arguments):
                    is_method = isinstance(callee, ast.Attribute)
                    given = list(map(_root, [callee] * is_method + arguments))
                    if is_method and _CHANGES.match(_called(node)):
                        yield given[0], node
                    elif depth and (function := self._functions.get(_called(node))):
                        changed, shared = self._effects(function, depth - 1)
                        passed = zip(function.args.args, given, strict=False)
                        yield from ((name, node) for own, name in passed if own.arg in changed)
                        yield from ((name, node) for name in shared)

    def _find_effects(self, function: ast.FunctionDef, depth: int) -> tuple[set[str], set[str]]:
        """Give the names that a function changes, and those among them that are not its own."""
        changed, nodes = {name for name, _ in self._changes(function, depth)}, _own(function)
        stored = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        return changed, changed - stored - {n.arg for n in nodes if isinstance(n, ast.arg)}

    def _first(self, nodes: Iterable[ast.AST]) -> TypedLine | None:
        return min(map(self._line, nodes), default=None)

    def _line(self, node: ast.AST) -> TypedLine:
        number = getattr(node, "lineno", 1)
        return TypedLine(number, self._typed[number - 1], "")


def _own(scope: ast.AST) -> list[ast.AST]:
    """List what a module or a function runs itself, without what it only defines."""
    nodes = list(ast.iter_child_nodes(scope))
    for node in nodes:
        if not isinstance(node, ast.FunctionDef):
            nodes += ast.iter_child_nodes(node)
    return nodes


def _root(node: ast.AST) -> str:
    """Give the G of `G["A"].append` or `G.values()`."""
    while isinstance(node, ast.Subscript | ast.Attribute | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return getattr(node, "id", "")


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", getattr(call.func, "id", "")))


def _parse(text: str) -> ast.Module:
    """Parse a file, or else what was pasted from a page: with curly quotes, among sentences."""
    lines = re.sub(r"(?m)^ *(>>>|\.\.\.) ", "", text).translate(_CURLY).split("\n")
    code = [n for n, line in enumerate(lines) if re.search(r"[][{}=]|\w\(", line)] or [0]
    pasted = "\n" * code[0] + "\n".join(lines[code[0] : code[-1] + 1])
    number = 1
    for attempt in (text, pasted):
        try:
            return parsed(
                dedent(re.sub(r"(?m)^[ \t]*(#|//).*", "", attempt)).replace("\u221e", "inf")
            )
        except SyntaxError as error:
            number = min(error.lineno or 1, len(lines))
    raise TypedLine(number, text.split("\n")[number - 1], "").error("not-python")
