"""Loads a pupil's file for a call of ours, leaving out the trials at the bottom of it.

Those would wait for a keyboard, fail for want of a data file, or fill a `seen=[]` with the
vertices of another graph.
"""

import __future__

import ast
from collections.abc import Iterator
from types import CodeType

from tracer.door import RefusedError

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Definitions:
    """The top-level statements of a file, without those that try `call` out or ask for input."""

    def __init__(self, source: str, path: str, call: str) -> None:
        whole = compile(source, path, "exec", dont_inherit=True)
        flags = whole.co_flags & __future__.annotations.compiler_flag
        tree = ast.parse(source, path)
        calls = _calls_within(tree)
        asking = _leading_to({"input"}, calls)
        tried = _leading_to(calls.keys() & _called(ast.parse(call.strip(), mode="eval")), calls)
        self._failures: dict[str, BaseException] = {}
        self._parts: list[tuple[list[str], CodeType]] = []
        for statement in tree.body:
            names, called = list(_bound(statement)), set(_called(statement))
            if called & asking:  # It fails at once: a prompt in a loop might never give up.
                failing = ast.parse("raise EOFError").body[0]
                statement = ast.increment_lineno(failing, statement.lineno - 1)
            elif called & tried:
                continue
            code = compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True)
            self._parts.append((names, code))

    def load(self, namespace: dict[str, object]) -> None:
        """Run each statement. One that fails is passed over, as the call may not need it.

        An attempt to act outside the room is never passed over: the teacher should know of it.
        """
        for names, code in self._parts:
            try:
                exec(code, namespace)
            except BaseException as error:
                if isinstance(error, RefusedError) and error.deed != "read":
                    raise
                self._failures |= dict.fromkeys(names, self.cause_of(error))

    def cause_of(self, error: BaseException) -> BaseException:
        """Trace a missing name back to the failure of the statement that was to define it."""
        if not isinstance(error, NameError):
            return error
        return self._failures.get(error.name or "", self._failures.get("*", error))


def _calls_within(tree: ast.Module) -> dict[str, set[str]]:
    """Give, for each function and method of a file, the names of those that it calls."""
    calls: dict[str, set[str]] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            calls.setdefault(node.name, set()).update(*map(_called, node.body))
    return calls


def _leading_to(names: set[str], calls: dict[str, set[str]]) -> set[str]:
    """Add to some names those of the functions that call any of them, directly or not."""
    while more := {name for name in calls.keys() - names if calls[name] & names}:
        names = names | more
    return names


def _called(node: ast.AST) -> Iterator[str]:
    """Name the functions that a statement calls as it runs. Defining one calls none."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name | ast.Attribute):
        yield node.func.id if isinstance(node.func, ast.Name) else node.func.attr
    if not isinstance(node, (*DEFINITIONS, ast.Lambda)):
        for part in ast.iter_child_nodes(node):
            yield from _called(part)


def _bound(node: ast.AST) -> Iterator[str]:
    """Name what a statement defines. `from x import *` gives "*"."""
    if isinstance(node, ast.alias):
        yield node.asname or node.name.partition(".")[0]
    elif isinstance(node, DEFINITIONS):
        yield node.name
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    else:
        for part in ast.iter_child_nodes(node):
            yield from _bound(part)
