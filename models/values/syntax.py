"""Small questions about parsed Python."""

import ast
from collections.abc import Sequence
from types import UnionType


def holds(node: ast.AST, kind: type | UnionType) -> bool:
    """Tell whether there is some kind of thing anywhere within a statement."""
    return any(isinstance(part, kind) and part is not node for part in ast.walk(node))


def is_bound(node: ast.AST) -> bool:
    """Tell a name, an item or an attribute that is given a value, or deleted."""
    return isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)


def called(call: ast.Call) -> str:
    """Name the function or the method of a call."""
    return call.func.attr if isinstance(call.func, ast.Attribute) else dotted(call.func)


def dotted(node: ast.AST) -> str:
    """Write a variable, or an attribute of one. Give "" for anything else."""
    if isinstance(node, ast.Attribute) and (owner := dotted(node.value)):
        return f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def root_of(node: ast.AST) -> str:
    """Give the G of `G["A"].append` or `G.values()`."""
    while isinstance(node, ast.Subscript | ast.Attribute | ast.Call):
        node = node.func if isinstance(node, ast.Call) else node.value
    return getattr(node, "id", "")


def names_set_in(parts: Sequence[ast.AST]) -> set[str]:
    """Give the variables and the parameters that some parts of a program bind."""
    names = {p.id for p in parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Store)}
    return names | {part.arg for part in parts if isinstance(part, ast.arg)}
