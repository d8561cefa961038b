"""The value that a piece of Python writes out. It is only parsed: nothing in it is run."""

import ast
import math
import re
import threading
import warnings
from collections.abc import Mapping

from models.values.bandwidth import bandwidth_in

LARGEST_CODE = 4 * 1024**2
LISTS = (ast.List, ast.Tuple, ast.Set)
NO_VALUE = (ValueError, TypeError, LookupError, RecursionError)

_HOLDERS = re.compile(r"(as)?array|matrix|(frozen)?set|list|tuple|(Ordered)?[dD]ict|Graphe?")
INFINITY = re.compile(r"(?i)inf(ini(ty)?)?|maxsize|maxint")
_ONE_AT_A_TIME = threading.Lock()  # Two threads that parse at once may fail: CPython gh-106905.


def parsed(text: str) -> ast.Module:
    """Parse a text with no warning. Whatever keeps it from being parsed is a SyntaxError."""
    try:
        with _ONE_AT_A_TIME, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(text)
    except (MemoryError, RecursionError, ValueError) as error:
        raise SyntaxError(str(error)) from None


def value_of(node: ast.expr | None, known: Mapping[str, object], bare: bool) -> object:
    """Work a literal out. A set becomes a list, which keeps the order in which it was written.

    If `bare`, a name that is not `known` stands for itself. What cannot be told raises NO_VALUE.
    """
    word = getattr(node, "id", getattr(node, "attr", ""))
    match node:
        case ast.Name() | ast.Attribute() if INFINITY.fullmatch(word):
            return math.inf
        case ast.Constant(value=str() as text):
            return bandwidth_in(text) or text
        case ast.Constant(value=value):
            return value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
            return -number
        case ast.Name() | ast.Attribute() if ast.unparse(node) in known:
            return known[ast.unparse(node)]
        case ast.Name(id=name) if bare:
            return {"true": True, "false": False, "null": None}.get(name, name)
        case ast.List(elts=items) | ast.Set(elts=items) | ast.Tuple(elts=items):
            values = [value_of(item, known, bare) for item in items]
            return tuple(values) if isinstance(node, ast.Tuple) else values
        case ast.Dict(keys=keys, values=items):
            pairs = zip(keys, items, strict=True)
            return {value_of(key, known, bare): value_of(item, known, bare) for key, item in pairs}
        case ast.Subscript(value=holder, slice=key):
            if isinstance(outer := value_of(holder, known, False), dict | list):
                return outer[value_of(key, known, bare)]  # type: ignore[call-overload]
        case ast.Call(func=ast.Name(id="float"), args=[ast.Constant(value=str() as number)]):
            return float(number)
        case ast.Call(func=ast.Name(id="dict" | "defaultdict" | "set"), args=[] | [ast.Name()]):
            return {each.arg: value_of(each.value, known, bare) for each in node.keywords}
        case ast.Call(func, [ast.List() | ast.Dict() | ast.Set() as only]):
            if _HOLDERS.fullmatch(ast.unparse(func).rpartition(".")[2]):
                return value_of(only, known, bare)
    raise ValueError
