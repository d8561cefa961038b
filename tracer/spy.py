"""A program that runs in a room, and finds the calls with which a teacher's file tries itself."""

import ast
import doctest
import inspect
from collections.abc import Callable
from copy import deepcopy
from functools import wraps
from types import FunctionType


def examples(source: str) -> list[tuple[str, list[object]]]:
    """Run a file and its doctests. List each outermost call of a function that has arguments."""
    calls: list[tuple[str, list[object]]] = []
    running: list[str] = []

    def spied(function: FunctionType) -> Callable[..., object]:
        @wraps(function)
        def spy(*arguments: object, **named: object) -> object:
            if not (given := inspect.signature(function).bind(*arguments, **named).args):
                return function(**named)
            if not running:
                calls.append((function.__name__, deepcopy([*given])))
            running.append(function.__name__)
            try:
                return function(*arguments, **named)
            finally:
                running.pop()

        return spy

    def no_keyboard(*_: object) -> str:
        raise EOFError

    names: dict[str, object] = {"__name__": "__main__", "__file__": __file__, "input": no_keyboard}
    statements = ast.parse(source, __file__).body
    for function in [each for each in statements if isinstance(each, ast.FunctionDef)]:
        for example in doctest.DocTestParser().get_examples(ast.get_docstring(function) or ""):
            statements += ast.parse(example.source).body
    for statement in statements:
        try:
            exec(compile(ast.Module([statement], []), __file__, "exec"), names)
        except (EOFError, SystemExit):
            continue
        if isinstance(statement, ast.FunctionDef):
            made = names[statement.name]
            names[statement.name] = spied(made) if isinstance(made, FunctionType) else made
    return calls
