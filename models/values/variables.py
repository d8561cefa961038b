"""The variables that a Python text writes out. It is only parsed: nothing in it is run."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from operator import setitem
from textwrap import dedent
from typing import NamedTuple

from models.values.literals import NO_VALUE, parsed, value_of
from models.values.syntax import called, names_set_in, root_of

_CURLY = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
_CHANGES = re.compile("append|add|extend|update|insert|remove|pop|set|clear|discard|sort$|reverse$")
_ADDS_EDGES = re.compile(r"(?i)(add|ajout|ins[eé]r|remove|suppr|retir).*(edge|ar[eê]te|arc)")
_NETWORKX = re.compile(r"(nx|networkx)\.(\w*Graph|from_\w+)|(Multi)?DiGraph")
_STATEMENTS = (ast.Assign, ast.AnnAssign, ast.Expr)


class Assigned(NamedTuple):
    """A value, the lines that write it, and the function or the module that they are in."""

    name: str
    value: object
    lines: list[int]
    block: ast.AST


class PythonText:
    """What a text assigns, and the first lines whose effect only running it could tell.

    A name that is given a second value is then called `name:line`. It may raise SyntaxError.
    """

    def __init__(self, text: str) -> None:
        self._tree = _parse(text)
        nodes = list(ast.walk(self._tree))
        self._functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
        self._unfollowed = {node for node in nodes if isinstance(node, ast.Assign | ast.Delete)}
        self._effects = cache(self._find_effects)
        self.variables = list(self._assignments(nodes))
        building = (node for node in _own(self._tree) if isinstance(node, ast.expr))
        self.adds_edges = min((node.lineno for node in building if _builds(node)), default=0)
        self.changes = min((line for _, line in self._changes(self._tree)), default=0)
        self.computes = min((node.lineno for node in self._unfollowed), default=0)

    def change_to(self, variable: Assigned) -> int:
        """Give the first line that changes a variable or computes it anew, or else 0."""
        whole = variable.name.partition(":")[0]
        names, found = {whole.partition(".")[0]}, []
        scopes = [f for f in self._functions.values() if variable.block in ast.walk(f)]
        scope = scopes[-1] if scopes else self._tree
        for node in _own(scope):
            match node:
                case ast.Assign([target]) if ast.unparse(target) == whole:
                    found += [node.lineno] if node in self._unfollowed else []
                case ast.Assign([target], value) | ast.For(target, value) if (
                    root_of(value) in names
                ):
                    names |= _stored(target)  # Another name for it, or for a part of it.
        found += [line for name, line in self._changes(scope) if name in names]
        return min(found, default=0)

    def _assignments(self, nodes: list[ast.AST]) -> Iterator[Assigned]:
        """Follow each `G = {...}`, and each `G["A"] = [...]` in the same block, in their order."""
        known: dict[str, Assigned] = {}
        values: dict[str, object] = {}
        pairs = ((node, block) for block in nodes for node in ast.iter_child_nodes(block))
        statements = [(node, block) for node, block in pairs if isinstance(node, _STATEMENTS)]
        for node, block in sorted(statements, key=lambda pair: pair[0].lineno):
            target = getattr(node, "targets", [getattr(node, "target", None)])[0]
            if isinstance(node, ast.Assign) and _sets_several_items(node):
                continue
            name, key, _ = ast.unparse(target).partition("[") if target else ("value", "", "")
            bare = block is self._tree and not self._functions  # Only then may {A: [B]} be meant.
            if not key and isinstance(node.value, ast.Name if target else ast.Call):
                continue
            with suppress(*NO_VALUE):
                value = value_of(node.value, values, bare)
                if not key or (name not in known and block is self._tree):  # With no `G = {}`.
                    values[name] = {} if key else value
                    label = f"{name}:{node.lineno}" if name in known else name
                    known[name] = Assigned(label, values[name], [node.lineno], block)
                    yield known[name]
                if isinstance(target, ast.Subscript):
                    if known[name].block is not block:  # It is in a loop, a test or a function.
                        continue
                    holder, at = (value_of(n, values, bare) for n in (target.value, target.slice))
                    setitem(holder, at, value)  # type: ignore[call-overload]
                known[name].lines.extend(range(node.lineno, (node.end_lineno or node.lineno) + 1))
                self._unfollowed -= {node}

    def _changes(self, scope: ast.AST, depth: int = 5) -> Iterator[tuple[str, int]]:
        """Give each name that a scope changes in place, by itself or by the functions it calls."""
        for node in _own(scope):
            names: list[str] = []
            match node:
                case ast.Assign(targets) | ast.Delete(targets) if node in self._unfollowed:
                    parts = (part for target in targets for part in ast.walk(target))
                    names = [root_of(part) for part in parts if isinstance(part, ast.Subscript)]
                case ast.AugAssign(target):
                    names = [root_of(target)]
                case ast.Call(ast.Attribute(owner, method)) if _CHANGES.match(method):
                    names = [root_of(owner)]
                case ast.Call(callee, given) if depth and called(node) in self._functions:
                    function = self._functions[called(node)]
                    changed, shared = self._effects(function, depth - 1)
                    given = [callee, *given] if isinstance(callee, ast.Attribute) else given
                    passed = zip(function.args.args, given, strict=False)
                    names = [
                        *shared,
                        *(root_of(each) for own, each in passed if own.arg in changed),
                    ]
            yield from ((name, getattr(node, "lineno", 1)) for name in names)

    def _find_effects(self, function: ast.FunctionDef, depth: int) -> tuple[set[str], set[str]]:
        """Give the names that a function changes, and those among them that are not its own."""
        changed = {name for name, _ in self._changes(function, depth)}
        return changed, changed - _stored(function)


def _sets_several_items(node: ast.Assign) -> bool:
    """Tell `M[1][2] = M[2][1] = 1` and `G["A"], G["B"] = ...`, which are not followed."""
    parts = (part for target in node.targets for part in ast.walk(target))
    is_single = len(node.targets) == 1 and not isinstance(node.targets[0], ast.Tuple | ast.List)
    return not is_single and any(isinstance(part, ast.Subscript) for part in parts)


def _builds(node: ast.AST) -> bool:
    """Tell code that makes a graph: by its edges, with networkx, or as lists by comprehension."""
    if isinstance(node, ast.DictComp):
        return isinstance(node.value, ast.ListComp | ast.SetComp | ast.DictComp)
    if not isinstance(node, ast.Call):
        return False
    return bool(_ADDS_EDGES.match(called(node)) or _NETWORKX.fullmatch(ast.unparse(node.func)))


def _own(scope: ast.AST) -> list[ast.AST]:
    """List what a module or a function runs itself, without what it only defines."""
    nodes = list(ast.iter_child_nodes(scope))
    for node in nodes:
        if not isinstance(node, ast.FunctionDef):
            nodes += ast.iter_child_nodes(node)
    return nodes


def _stored(code: ast.AST) -> set[str]:
    return names_set_in([code, *_own(code)])


def _parse(text: str) -> ast.Module:
    """Parse a file, or else what was pasted from a page: with curly quotes, among sentences."""
    text = re.sub(r"(?m)^[ \t]*(#|//).*", "", text).replace("\u221e", "inf")
    with suppress(SyntaxError):
        return parsed(dedent(text))
    lines = re.sub(r"(?m)^ *(>>>|\.\.\.) ", "", text).translate(_CURLY).split("\n")
    code = [n for n, line in enumerate(lines) if re.search(r"[][{}=]|\w\(", line)] or [0]
    return parsed(dedent("\n" * code[0] + "\n".join(lines[code[0] : code[-1] + 1])))
