"""The variables that a Python text writes out. It is only parsed: nothing in it is run."""

import ast
import re
from contextlib import suppress
from dataclasses import dataclass
from operator import setitem
from textwrap import dedent

from models.graph.files.fields import TypedLine
from models.values.literals import NO_VALUE, parsed, value_of

_CURLY = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
_CHANGES = re.compile("append|add|extend|update|insert|remove|pop|set|clear|ajout|suppr|retir|enl")
_STATEMENTS = (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Delete, ast.Expr)


@dataclass
class Assigned:
    """A value, the lines that write it, and the first that changes it only when it is run."""

    name: str
    value: object
    block: ast.AST
    first: TypedLine
    lines: set[int]
    changed_on: int = 0


def variables_of(text: str) -> list[Assigned]:
    """List what is assigned. A name given a second value is then called `name:line`."""
    tree, typed, found = _parse(text), text.split("\n"), []
    known: dict[str, Assigned] = {}
    values: dict[str, object] = {}
    held: dict[str, Assigned] = {}  # `g.matrix` under `g`, as `g.add_edge(...)` may change it.
    computed: dict[str, int] = {}  # The line that gives a name a value which is not written out.
    blocks = {
        node: block
        for block in ast.walk(tree)
        for node in ast.iter_child_nodes(block)
        if isinstance(node, _STATEMENTS)
    }
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    inner = {node for function in functions for node in ast.walk(function)}
    for node, block in sorted(blocks.items(), key=lambda item: item[0].lineno):
        target, written = _sides(node)
        first = TypedLine(node.lineno, typed[node.lineno - 1], "")
        lines = set(range(node.lineno, (node.end_lineno or node.lineno) + 1))
        bare = block is tree and not functions  # Only then may {A: [B]} do without quotes.
        name, key, _ = ast.unparse(target).partition("[") if target else ("-", "", "")
        if written and not key:  # `G = ...`, `g.matrix = ...`, or a value alone.
            if not isinstance(written, ast.Name if target else ast.Call):
                try:
                    value = value_of(written, values, bare)
                except NO_VALUE:
                    computed[name] = node.lineno
                    continue
                label = f"{name}:{node.lineno}" if name in known else name
                found.append(Assigned(label, value, block, first, lines))
                known[name] = held[name.partition(".")[0]] = found[-1]
                values[name] = value
            continue
        if written and name not in known and block is tree:  # There was no `G = {}`.
            found.append(Assigned(name, {}, block, first, lines, computed.get(name, 0)))
            known[name], values[name] = found[-1], found[-1].value
        if target and (variable := known.get(name) or held.get(name)):
            # Only running could tell what a loop, a test or another function does to it.
            if variable.block is block and _store(target, written, values, bare):
                variable.lines |= lines
            elif variable.block is block or node not in inner:
                variable.changed_on = variable.changed_on or node.lineno
    return found


def _sides(node: ast.stmt) -> tuple[ast.expr | None, ast.expr | None]:
    """Give what a statement changes, and the value that it writes out. Either may be None."""
    match node:
        case ast.AugAssign(target=target) | ast.Delete(targets=[target, *_]):
            return target, None
        case ast.Expr(
            ast.Call(ast.Attribute(target, verb)) | ast.Call(ast.Name(verb), [target, *_])
        ):
            return target if _CHANGES.match(verb) else None, None
        case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target=target):
            return target, node.value
    return None, getattr(node, "value", None)


def _parse(text: str) -> ast.Module:
    """Parse a file, or else what was pasted from a page: with curly quotes, among sentences."""
    lines = re.sub(r"(?m)^ *(>>>|\.\.\.) ", "", text).translate(_CURLY).split("\n")
    code = [n for n, line in enumerate(lines) if re.search(r"[][{}=]", line)] or [0]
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


def _store(target: ast.AST, node: ast.expr | None, known: dict[str, object], bare: bool) -> bool:
    """Follow `G["a"] = [...]` or `G["a"]["b"] = 7`, if that is what it is."""
    with suppress(*NO_VALUE):
        if isinstance(target, ast.Subscript):
            holder, key = value_of(target.value, known, bare), value_of(target.slice, known, bare)
            setitem(holder, key, value_of(node, known, bare))  # type: ignore[call-overload]
            return True
    return False
