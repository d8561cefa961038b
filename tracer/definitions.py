"""Loads of a pupil's file only what a call of ours needs.

The rest may wait for a keyboard, loop for ever, or fill a `seen=[]` with another graph's vertices.
"""

import __future__

import ast
import dis
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from time import process_time
from types import CodeType
from typing import NamedTuple

from models.program.outline import reached
from tracer.door import RefusedError

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
SLOW = 0.05  # Seconds.
_LOADED: dict[tuple[CodeType, ...], dict[str, object]] = {}


class TopLine(NamedTuple):
    """A statement at the top level: the names that it calls, may change and may read."""

    code: CodeType
    calls: set[str]
    changes: set[str]
    reads: set[str]


class Definitions:
    """The statements of a file that a call needs. `given` names the values that come with it."""

    def __init__(self, source: str, path: str, call: str, given: Collection[str] = ()) -> None:
        lines, calls = _outline(source, path)
        tried = _leading_to(calls.keys() & _called(ast.parse(call, mode="eval")), calls)
        lines = [line for line in lines if not line.calls & tried]
        # `sys` holds the limit of recursion, and `import *` may define anything.
        needed = {"sys", "*"} | globals_read(compile(call, path, "eval")).difference(given)
        while more := {n for line in lines if line.changes & needed for n in line.reads} - needed:
            needed |= more
        self._lines = [line for line in lines if line.changes & needed]
        self._failures: dict[str, BaseException] = {}

    def load(self, namespace: dict[str, object]) -> None:
        """Run each statement. One that fails is passed over, as the call may do without it.

        An attempt to act outside the room is never passed over: the teacher should know of it.
        """
        key, began = tuple(line.code for line in self._lines), process_time()
        if kept := _LOADED.get(key):
            namespace.update(kept)
            return
        for line in self._lines:
            try:
                exec(line.code, namespace)
            except BaseException as error:
                if isinstance(error, RefusedError) and error.deed != "read":
                    raise
                self._failures |= dict.fromkeys(line.changes, self.cause_of(error))
        # The first time, packages are imported. A file that is slow even after is loaded no more.
        _LOADED[key] = namespace if key in _LOADED and process_time() > began + SLOW else {}

    def cause_of(self, error: BaseException) -> BaseException:
        """Trace a missing name back to the failure of the statement that was to define it."""
        if not isinstance(error, NameError):
            return error
        return self._failures.get(error.name or "", self._failures.get("*", error))


@cache
def _outline(source: str, path: str) -> tuple[list[TopLine], dict[str, set[str]]]:
    """List a file's statements, and the names that each of its functions and methods calls."""
    whole = compile(source, path, "exec", dont_inherit=True)
    flags = whole.co_flags & __future__.annotations.compiler_flag
    tree = ast.parse(source, path)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    calls: dict[str, set[str]] = {}
    for function in functions:
        calls.setdefault(function.name, set()).update(*map(_called, function.body))
    asking = _leading_to({"input"}, calls)
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.Import))
    modules = {name for node in imports for name in _bound(node)} - {"sys"}
    outside = {name for each in tree.body if not _is_main(each) for name in _bound(each)}
    callers = {name: _leading_to({name}, calls) for name in calls}
    lines = []
    for top in tree.body:
        for statement in _unwrapped([top], calls):
            called = set(_called(statement))
            run = [each for each in functions if callers[each.name] & called]
            run_too = [] if isinstance(statement, DEFINITIONS) else [statement]
            altered = {name for node in (*run, *run_too) for name in _altered(node, calls)}
            changes = {*(altered - modules), *_bound(statement)}
            changes -= outside if _is_main(top) else set()
            if called & asking:  # It fails at once: a prompt in a loop might never give up.
                failing = ast.parse("raise EOFError").body[0]
                statement = ast.increment_lineno(failing, statement.lineno - 1)
            code = compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True)
            lines.append(TopLine(code, called, changes, globals_read(code)))
    return lines, calls


def globals_read(code: CodeType) -> set[str]:
    """Name the globals that some code reads, in its functions too."""
    steps = dis.get_instructions(code)
    own = {step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")}
    return own.union(*(globals_read(c) for c in code.co_consts if isinstance(c, CodeType)))


def _is_main(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__ ==" in ast.unparse(statement.test)


def _unwrapped(body: Iterable[ast.stmt], functions: Collection[str]) -> Iterator[ast.stmt]:
    """Take statements out of `if __name__`, and out of a `try` that defines or tries a function."""
    for statement in body:
        inner = getattr(statement, "body", [])
        names = (name for each in inner for name in (*_bound(each), *_called(each)))
        if _is_main(statement) or (isinstance(statement, ast.Try) and set(names) & set(functions)):
            yield from _unwrapped(inner, functions)
        else:
            yield statement


def _leading_to(names: set[str], calls: dict[str, set[str]]) -> set[str]:
    """Add to some names those of the functions that call any of them, directly or not."""
    return reached(names, lambda name: (caller for caller in calls if name in calls[caller]))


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
    elif not isinstance(node, ast.comprehension):
        for part in ast.iter_child_nodes(node):
            yield from _bound(part)


def _altered(node: ast.AST, functions: Collection[str]) -> Iterator[str]:
    """Name what may be changed in place, as by `x[0] = 1`, `x.add(1)`, `fill(x)` or `global x`."""
    for part in ast.walk(node):
        holders: list[ast.expr] = []
        match part:
            case ast.Global(names=names):
                yield from names
            case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                holders = [part]
            case ast.Call(func=ast.Attribute() as method):
                holders = [method]
            case ast.Call(func=ast.Name(id=name), args=arguments) if name in functions:
                holders = arguments
        for holder in holders:
            while isinstance(holder, ast.Subscript | ast.Attribute):
                holder = holder.value
            if isinstance(holder, ast.Name):
                yield holder.id
