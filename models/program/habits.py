"""How a program uses its variables. Where the shape of a value leaves a doubt, this settles it."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto

from models.program.history import History, Life
from models.program.moment import Source
from models.program.outline import HARMLESS, Statement
from models.program.values import Key
from models.values.syntax import called, dotted, holds, is_bound

CodeParts = Sequence[tuple[str, ast.AST]]
"""All that is in a program's statements, each part after the name of its function."""


class Use(Enum):
    """What a program may do with a variable."""

    ANY = auto()
    INDEX = auto()  # Look it up, or hand it on: what is done with a vertex.
    AMOUNT = auto()  # Add it, or count up to it: what is done with a distance.
    SEARCHED = auto()  # `v in x`: what is done with the vertices seen.
    GATHERED = auto()  # `x.append(v)`, as a search goes on.
    FOLLOWED = auto()  # `for w in x[v]`
    GRID = auto()  # `x[r][c]`
    RECORDS = auto()  # `for a, b in x`, or `x[k][0]`
    RECORD_NUMBER = auto()  # That `k`.


class Habits:
    """What a program's source and its history show. `users` has the variables of each Use."""

    def __init__(self, history: History, sources: Sequence[Source]) -> None:
        self.lives, self.sources = history.lives, sources
        statements = [each for source in sources for each in source.outline.statements]
        self.parts = parts = [(each.scope, part) for each in statements for part in each.parts]
        scopes = (scope for source in sources for scope in source.outline.scopes.values())
        self.recursive = {scope.name for scope in scopes if scope.is_recursive}
        self.users: dict[Use, set[Key]] = defaultdict(set)
        for each in statements:
            for use, node in _uses_in(each, is_recursive=each.scope in self.recursive):
                self.users[use].add((each.scope, dotted(node)))
        self.reads: Counter[Key] = Counter()  # Of each variable, and each ".attribute".
        for (source, scope, line), times in history.lines.items():
            for path in _reads_in(source.outline.at(line)):
                self.reads[scope if (scope, path) in self.lives else "", path] += times
        self._squares, self._couples = list(_squares(parts)), list(_couples(parts))
        squares = [(a, b) for _, a, b in self._squares]
        couples = [("[0]", "[1]"), *((a, b) for _, a, b in self._couples)]
        turned = sum(((b, a) in squares) - ((a, b) in squares) for a, b in couples)
        self.is_turned = turned > 0  # Whether a cell is (column, row).
        self.walks = _walks(parts, squares)
        self.has_diagonals = _has_diagonals(parts)

    def aliases(self, life: Life) -> list[Life]:
        """List the variables that have held the same container as one, itself included."""
        return [o for o in self.lives.values() if o is life or o.objects.keys() & life.objects]

    def shows(self, use: Use, life: Life) -> bool:
        """Tell whether a variable is used in some way, by any of its names and in any function."""
        keys = {other.key for other in self.aliases(life)}
        shared = {path for scope, path in keys if not scope or path.startswith("self.")}
        return any(key in keys or key[1] in shared for key in self.users[use])

    def cells(self, scope: str) -> list[tuple[str, str]]:
        """List the pairs of variables that are a row and a column in one function."""
        found = [(a, b) for where, a, b in self._squares if where == scope]
        couples = [(a, b) for where, a, b in self._couples if where == scope]
        found += [(b, a) if self.is_turned else (a, b) for a, b in couples]
        return [pair for n, pair in enumerate(found) if {*pair} not in map(set, found[:n])]


def _uses_in(statement: Statement, *, is_recursive: bool) -> Iterator[tuple[Use, ast.AST]]:
    indexes = (part.slice for part in statement.parts if isinstance(part, ast.Subscript))
    in_an_index = {part for index in indexes for part in ast.walk(index)}
    for part in statement.parts:
        yield Use.ANY, part
        match part:
            case ast.Subscript(ast.Subscript(rows, number), ast.Constant()):
                yield from [(Use.RECORDS, rows), (Use.RECORD_NUMBER, number)]
            case ast.Subscript(owner, index):
                yield Use.INDEX, index.left if isinstance(index, ast.BinOp) else index
                if isinstance(owner, ast.Subscript):
                    yield Use.GRID, owner.value
            case ast.Compare(item, [ast.In() | ast.NotIn()], [container]):
                yield from [(Use.INDEX, item), (Use.SEARCHED, container)]
            case ast.BinOp(one, _, other) | ast.AugAssign(one, _, other) if part not in in_an_index:
                yield from [(Use.AMOUNT, one), (Use.AMOUNT, other)]
            case ast.Call(ast.Name("range"), arguments):
                yield from ((Use.AMOUNT, each) for each in arguments)
            case ast.Call(_, arguments) if called(part) not in HARMLESS:
                yield from ((Use.INDEX, each) for each in arguments)
            case ast.List(items):
                yield from ((Use.INDEX, each) for each in items[:2])  # A third is a weight.
            case ast.Attribute(owner, "append" | "add") if _is_in_search(statement, is_recursive):
                yield Use.GATHERED, owner
            case ast.For(target, items) | ast.comprehension(target, items):
                yield from ((Use.FOLLOWED, each) for each in _looked_into(ast.walk(items)))
                if isinstance(target, ast.Tuple):
                    yield Use.RECORDS, items


def _is_in_search(statement: Statement, is_search: bool) -> bool:
    """Take a recursion, or a loop in a loop, for a search. The way back is neither."""
    for block in statement.blocks:
        match block:
            case ast.For() | ast.While() if holds(block, ast.For):
                is_search = True
            case ast.While() | ast.If(body=[*_, ast.Return()]):
                is_search = False
    return is_search


def _looked_into(parts: Iterable[ast.AST]) -> Iterator[ast.expr]:
    for part in parts:
        match part:
            case ast.Subscript(owner) | ast.Attribute(owner, "get"):
                yield owner


def _reads_in(statement: Statement) -> list[str]:
    """Name the variables that it looks into, and the attributes that it does not only fill."""
    attributes = [part for part in statement.parts if isinstance(part, ast.Attribute)]
    filled = {part.value for part in attributes if part.attr in ("append", "add")}
    filled |= {p.value for p in statement.parts if isinstance(p, ast.Subscript) and is_bound(p)}
    read = {f".{part.attr}" for part in attributes if part not in filled and not is_bound(part)}
    return [*map(dotted, _looked_into(statement.parts)), *read]


def _squares(parts: CodeParts) -> Iterator[tuple[str, str, str]]:
    """Give the function, `a` and `b` of each `rows[a][b]`."""
    for scope, part in parts:
        if isinstance(part, ast.Subscript) and isinstance(part.value, ast.Subscript):
            yield scope, _index(part.value.slice), _index(part.slice)


def _couples(parts: CodeParts) -> Iterator[tuple[str, str, str]]:
    """Do the same for each `(a, b)` that may be a cell: looked up, taken apart, or handed on."""
    for scope, part in parts:
        couples: list[ast.expr] = []
        match part:
            case ast.Subscript(slice=couple) | ast.Compare(couple):
                couples = [couple]
            case ast.Assign(targets, value) if not isinstance(value, ast.Tuple):
                couples = targets
            case ast.Call(_, arguments):
                couples = arguments
        for couple in couples:
            if isinstance(couple, ast.Tuple | ast.List) and len(couple.elts) in (2, 3):
                yield scope, _index(couple.elts[0]), _index(couple.elts[1])


def _index(node: ast.expr) -> str:
    """Name the variable in `i` or `i + 1`. For `cell[0]`, give "[0]"."""
    if isinstance(node, ast.BinOp):
        return _index(node.left)
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
        return f"[{node.slice.value!r}]"
    return dotted(node)


def _walks(parts: CodeParts, squares: Sequence[tuple[str, str]]) -> bool:
    """Tell whether it moves from a square to the next, as in a maze and never in a matrix."""
    stepped: set[str] = set()
    moves: set[tuple[int, int]] = set()
    for _, part in parts:
        match part:
            case ast.BinOp(one, ast.Add(), other) | ast.AugAssign(one, ast.Add(), other):
                stepped |= {dotted(one), dotted(other)}
            case ast.Assign([target], ast.BinOp() | ast.Tuple()) if holds(part, ast.Add):
                stepped.update(map(dotted, ast.walk(target)))
            case ast.Tuple([one, other]) | ast.List([one, other]):
                moves.add((_ending(one), _ending(other)))
    is_stepped = any({a, b} <= stepped or a.startswith("[") for a, b in squares)
    return is_stepped or {(-1, 0), (0, -1)} <= moves


def _ending(node: ast.expr) -> int:
    """Read one half of a move such as `(i - 1, j)` or `(-1, 0)`."""
    return {"-1": -1, "+1": 1, "1": 1}.get(ast.unparse(node).replace(" ", "")[-2:], 0)


def _has_diagonals(parts: CodeParts) -> bool:
    """Tell whether it tests for squares on one diagonal, as `abs(a - b) == c - d` does.

    Or else `row + column` and `row - column` are both looked up, or compared.
    """
    keys: list[tuple[str, ast.AST]] = []
    for scope, part in parts:
        match part:
            case ast.Compare(one, [ast.Eq() | ast.NotEq() | ast.In() | ast.NotIn()], [other]):
                if _are_gaps([one, other]):
                    return True
                keys += [(scope, one), (scope, other)]
            case ast.Subscript(slice=index) if not isinstance(index, ast.Slice):
                keys += [(scope, each) for each in ast.walk(index)]
            case ast.GeneratorExp(item) | ast.SetComp(item):
                keys.append((scope, item))
    signs: dict[object, set[type]] = defaultdict(set)
    for scope, key in keys:
        if isinstance(key, ast.BinOp) and ast.Constant not in map(type, (key.left, key.right)):
            signs[scope, frozenset(map(ast.unparse, (key.left, key.right)))].add(type(key.op))
    return any({ast.Add, ast.Sub} <= each for each in signs.values())


def _are_gaps(sides: Sequence[ast.expr]) -> bool:
    has_abs = any(isinstance(side, ast.Call) and called(side) == "abs" for side in sides)
    gaps = sum(isinstance(side, ast.BinOp) and isinstance(side.op, ast.Sub) for side in sides)
    return gaps == 2 or (has_abs and not any(isinstance(side, ast.Constant) for side in sides))
