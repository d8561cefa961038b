"""Loads a pupil's file for a call of ours, leaving out the trials at the bottom of it.

Those would wait for a keyboard, fail for want of a data file, or fill a `seen=[]` with the
vertices of another graph. This runs in a child process, so it imports nothing of the app.
"""

import ast
from collections.abc import Iterator
from types import CodeType

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Definitions:
    """The top-level statements of a file, without those that try `call` out or ask for input."""

    def __init__(self, source: str, path: str, call: str) -> None:
        flags = compile(source, path, "exec", dont_inherit=True).co_flags  # Of `__future__`.
        statements = ast.parse(source, path).body
        tried = _tried(statements, call)
        self._parts: list[tuple[ast.stmt, CodeType]] = [
            (each, compile(ast.Module([each], []), path, "exec", flags, dont_inherit=True))
            for each in statements
            if not tried & set(_called(each))
        ]
        self._failures: dict[str, BaseException] = {}

    def load(self, namespace: dict[str, object]) -> None:
        """Run each statement. One that fails is passed over, as the call may not need it."""
        for statement, code in self._parts:
            try:
                exec(code, namespace)
            except BaseException as error:
                cause = self.cause_of(error)
                self._failures |= dict.fromkeys(_bound(statement), cause)

    def cause_of(self, error: BaseException) -> BaseException:
        """Trace a missing name back to the failure of the statement that was to define it."""
        if not isinstance(error, NameError):
            return error
        return self._failures.get(error.name or "", self._failures.get("*", error))


def _tried(statements: list[ast.stmt], call: str) -> set[str]:
    """Name `input`, the file's functions that the call uses, and those that lead to any of them."""
    calls = {
        each.name: {name for part in each.body for name in _called(part)}
        for each in statements
        if isinstance(each, ast.FunctionDef)
    }
    tried = {"input", *(calls.keys() & set(_called(ast.parse(call.strip(), mode="eval"))))}
    while more := {name for name in calls.keys() - tried if calls[name] & tried}:
        tried |= more
    return tried


def _called(node: ast.AST) -> Iterator[str]:
    """Name the functions that a statement calls as it runs. Defining one calls none."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        yield node.func.id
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
