"""The ways in which a pupil's file may be meant to be called, and with a puzzle in what shape."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, permutations, product, starmap
from typing import Any, NamedTuple

from models.program.outline import needed_arguments
from models.values.literals import NO_VALUE, value_of
from models.values.plain import DOCUMENTED, HOLDERS, MATRICES, NAMES, Form, names_in
from models.values.readings import GRAPHS, reading_of, readings_of
from models.values.syntax import dotted, names_set_in

MOST_CALLS, MOST_SPARE = 24, 3  # For one function; and its arguments that are not the puzzle's.
MOST_SIGNS = 5
EMPTY = {"append": ("[]",), "extend": ("[]",), "add": ("set()",)}
TABLES = ("{}", "[False] * n")
ANYTHING = ("n", "[]", "set()", "0")
BOARDS = ("board := [[0] * n for _ in range(n)]", "board := [-1] * n")


class Calling(NamedTuple):
    """A call, or None for `solve` with its own kind of argument; its function; and the shape."""

    call: str | None
    function: str = ""
    form: Form = Form()


def calls_in(tree: ast.Module, given: Sequence[str]) -> Iterator[Calling]:
    """Give the calls that hand some values to each function or method, the last one first."""
    for owner, function in reversed(functions_in(tree)):
        if {function.name, owner and owner.name} & set(NAMES):  # Our value would hide it.
            continue
        name, making = function.name, owner and _method(owner, "__init__")
        first = [_spare(making, each) for each in needed_arguments(making)[1:]] if making else []
        spare = first + [_spare(function, each) for each in _taken(function, owner, len(given))]
        may_fill = "end" not in given and "print(" not in ast.unparse(function)
        for for_class, for_function in _arranged(given, spare, len(first)):
            call = f"{owner.name}({for_class})." if owner else ""
            call += f"{name}({for_function})"
            yield Calling(f"{call} and board" if "board :=" in call else call, name)
            if may_fill and call.count("[]") == 1:  # It may put its answer in that list.
                yield Calling(f"{call.replace('[]', 'found := []')} or found", name)
        if owner and (steps := _building(owner, given[0])):
            for for_class, for_function in _arranged(given[1:], spare, len(first)):
                made = f"g := {owner.name}({for_class})"
                yield Calling(f"[{made}, {steps}, g.{name}({for_function})][-1]", name)


def has_solve(tree: ast.Module) -> bool:
    """Tell whether a file defines a `solve` of one argument, or gives that name to something."""
    parts = [part for line in tree.body if not hasattr(line, "body") for part in ast.walk(line)]
    names = {part.asname or part.name for part in parts if isinstance(part, ast.alias)}
    is_named = "solve" in names | names_set_in(parts)
    return is_named or Calling("solve(n)", "solve") in calls_in(tree, ["n"])


def forms_for(call: str | None, tree: ast.Module) -> list[Form]:
    """List the other shapes that a call's puzzle may have. The file's own signs make a grid's."""
    names = names_in(call) if call else []
    if "grid" in names:
        pairs: list[Any] = [(1, 0), (".", "#"), (" ", "#")]
        pairs += permutations(_signs(tree), 2)
        turned = [Form(signs=pair, is_turned=True) for pair in [DOCUMENTED.signs, *pairs[1:3]]]
        return [*(Form(signs=pair) for pair in dict.fromkeys(pairs)), *turned]
    matrices = [Form(holder) for holder in MATRICES]
    if "matrix" in names or not {"graph", "weights"} & set(names):
        return matrices[1:] if "matrix" in names else []
    holders = [each for each in HOLDERS if "graph" in names or each not in ("lists", "sets")]
    numberings = ((None, False), (0, False), (0, True), (1, False))
    forms = [Form(holder, *numbering) for numbering in numberings for holder in holders]
    return [*forms[1:], *matrices, Form("edges"), Form("edges", 0)]


def has_weights(tree: ast.Module) -> bool:
    """Tell whether a file's own example is a graph with weights, or it has a `dijkstra`."""
    if any(function.name.lower() == "dijkstra" for _, function in functions_in(tree)):
        return True
    found = (reading_of(value, *GRAPHS) for value in _own_values(tree).values())
    rows = (row for each in found if each and each.is_likely for row in each.lists.values())
    return any(weight != 1 for row in rows for weight in row.values())


def global_puzzle(tree: ast.Module, name: str, *, is_size: bool) -> str | None:
    """Name a graph, a grid or a size of the file's own that a function reads, or its helpers do."""
    functions = {function.name: function for _, function in functions_in(tree)}
    values, waiting = _own_values(tree), [name] if name else list(functions)
    for each in waiting:
        parts = list(ast.walk(functions.get(each, ast.Pass())))
        local = names_set_in(parts)
        for read in (p.id for p in parts if isinstance(p, ast.Name) and p.id not in local):
            if read in functions and read not in waiting:
                waiting.append(read)
            value = values.get(read)
            kinds = {reading.kind for reading in readings_of(value) if reading.is_likely}
            if type(value) is int and value > 3 if is_size else kinds & {*GRAPHS, "grid"}:
                return read
    return None


def functions_in(tree: ast.AST) -> list[tuple[ast.ClassDef | None, ast.FunctionDef]]:
    """List the functions and the methods, each with its class. One within another is left out."""
    found: list[tuple[ast.ClassDef | None, ast.FunctionDef]] = []
    for part in ast.iter_child_nodes(tree):
        if isinstance(part, ast.FunctionDef):
            owner = tree if isinstance(tree, ast.ClassDef) else None
            found += [] if part.name.startswith("__") else [(owner, part)]
        elif isinstance(part, ast.stmt):
            found += functions_in(part)
    return found


def _method(owner: ast.ClassDef, pattern: str) -> ast.FunctionDef | None:
    methods = (part for part in owner.body if isinstance(part, ast.FunctionDef))
    return next((each for each in methods if re.fullmatch(pattern, each.name, re.I)), None)


def _taken(function: ast.FunctionDef, owner: ast.ClassDef | None, wanted: int) -> list[str]:
    """Name the arguments to fill: those that are needed, and others if these are too few."""
    is_bound = bool(owner) and "staticmethod" not in map(dotted, function.decorator_list)
    count = max(len(needed_arguments(function)), 0 if owner else wanted)
    return [each.arg for each in function.args.args[is_bound:count]]


def _spare(function: ast.FunctionDef, name: str) -> Sequence[str]:
    """Tell by its use what an argument may be, if it is not one of the puzzle's values."""
    for part in ast.walk(function):
        if isinstance(part, ast.Attribute) and part.attr in EMPTY and dotted(part.value) == name:
            return EMPTY[part.attr]
        if isinstance(part, ast.Subscript) and dotted(part.value) == name:
            return TABLES
    return ANYTHING


def _arranged(
    given: Sequence[str], spare: list[Sequence[str]], cut: int
) -> Iterator[tuple[str, str]]:
    """Put the values in every order, and write the first `cut` arguments apart from the rest."""
    if len(spare) > len(given) + MOST_SPARE:
        return
    free = [n for n, choices in enumerate(spare) if choices not in EMPTY.values()]
    orders: Iterator[tuple[int, ...]] = permutations(free, len(given))
    if "end" in given:  # To give the end before the start would mend a mistake.
        orders = (places for places in orders if places[-2] < places[-1])
    values = (dict(zip(places, given, strict=True)) for places in orders)
    choices = ([[at[n]] if n in at else each for n, each in enumerate(spare)] for at in values)
    for arguments in islice(chain.from_iterable(starmap(product, choices)), MOST_CALLS):
        yield ", ".join(arguments[:cut]), ", ".join(arguments[cut:])


def _building(owner: ast.ClassDef, puzzle: str) -> str:
    """Write the calls that put a graph into an object, by its own methods."""
    adds_edge = _method(owner, r"(add|ajoute?r?)_?(edge|ar[eê]te|arc)")
    if not adds_edge or puzzle not in ("graph", "weights"):
        return ""
    cost = ", weights[a][b]" if puzzle == "weights" else ", 1"
    if len(adds_edge.args.args) <= 3 or (puzzle == "graph" and adds_edge.args.defaults):
        cost = ""
    edges = f"[g.{adds_edge.name}(a, b{cost}) for a in {puzzle} for b in {puzzle}[a]]"
    adds_vertex = _method(owner, r"(add|ajoute?r?)_?(vertex|node|sommet)")
    return f"[g.{adds_vertex.name}(a) for a in {puzzle}], {edges}" if adds_vertex else edges


def _own_values(tree: ast.AST) -> dict[str, object]:
    """Give the variables that a file writes out, outside its functions."""
    values: dict[str, object] = {}
    for part in ast.iter_child_nodes(tree):
        if isinstance(part, ast.Assign):
            with suppress(*NO_VALUE):
                values[dotted(part.targets[0])] = value_of(part.value, values, bare=False)
        elif isinstance(part, ast.If | ast.Try):
            values |= _own_values(part)
    return values


def _signs(tree: ast.Module) -> Sequence[object]:
    """List the signs that a file compares with, and then the commonest of its own grids."""
    tests = (part for part in ast.walk(tree) if isinstance(part, ast.Compare))
    compared = (getattr(part, "value", 0) for test in tests for part in ast.walk(test))
    signs = [sign for sign in compared if isinstance(sign, str) and len(sign) == 1]
    grids = (each for value in _own_values(tree).values() for each in readings_of(value))
    drawn = Counter(sign for grid in grids for row in grid.rows for sign in row)
    own = [int(sign) if sign.isdigit() else sign for sign, _ in drawn.most_common(2)]
    return [*dict.fromkeys([*own, *signs, "."])][:MOST_SIGNS]
