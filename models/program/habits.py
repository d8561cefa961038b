"""How a program uses its variables. Where the shape of a value leaves a doubt, this settles it."""

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeGuard

from models.program.outline import HARMLESS, Outline, called, dotted, looked_into, own_parts

Key = tuple[str, str]
"""A function's name, or "" for the file, and a variable of it."""

EQUALS = (ast.Eq, ast.NotEq, ast.In, ast.NotIn)


class Placing(NamedTuple):
    """`queens[column] = row`; or with no column, `queens.append(row)`."""

    row: str
    column: str
    line: int

    @property
    def is_by_row(self) -> bool:
        """Whether its names say that it is `queens[row] = column` after all."""
        is_column = re.fullmatch(r"c|col.*", self.row.lower())
        return bool(is_column or re.fullmatch(r"r|(row|lig|line|rang).*", self.column.lower()))


class Habits:
    """What the source of some files shows."""

    def __init__(self, outlines: Iterable[Outline]) -> None:
        self.indexes: set[Key] = set()  # Looked up, or handed on: what is done with a vertex.
        self.amounts: set[Key] = set()  # Added or ordered: what is done with a distance.
        self.searched: set[Key] = set()  # After `in`: what is done with the vertices seen.
        self.grids: set[Key] = set()  # Indexed as `x[r][c]`.
        self.followed: set[Key] = set()  # Looked up for neighbours: `for w in x[v]`.
        self.records: set[Key] = set()  # Taken apart: `for a, b in x`, or `x[k][0]`.
        self.record_numbers: set[Key] = set()  # That `k`.
        self.gathered: set[Key] = set()  # Appended to as a search goes on.
        self.uses: Counter[Key] = Counter()  # How often each is looked into, as it runs.
        self.mentions: set[Key] = set()
        self.placings: dict[str, list[Placing]] = {}
        self.recursive: set[str] = set()
        self.has_diagonals = False  # Whether it tests for squares on one diagonal.
        self.unpacked: set[int] = set()  # The lengths of the items that it takes apart.
        self.adds_to_entries = False  # Whether it has `distance[u] + weight`, along one way.
        self._squares: list[tuple[str, str, str]] = []  # Each `rows[a][b]`, after its scope.
        self._couples: list[tuple[str, str, str]] = []  # Each `(a, b)` that may be a cell.
        self._moves: set[tuple[int, ...]] = set()
        self._stepped: set[str] = set()
        for outline in outlines:
            self._read("", outline.tree)
            self._note_gathering("", outline.tree, is_search=False)
            for scope in outline.scopes.values():
                self._read(scope.name, scope.node)
                self._note_gathering(scope.name, scope.node, is_search=scope.is_recursive)
                self.recursive |= {scope.name} if scope.is_recursive else set()
        squares, couples = ([pair[1:] for pair in each] for each in (self._squares, self._couples))
        turned = sum((b, a) in squares for a, b in couples) + squares.count(("[1]", "[0]"))
        straight = sum(pair in squares for pair in couples) + squares.count(("[0]", "[1]"))
        self.is_turned = turned > straight  # Whether a cell is (column, row).
        # Whether it moves from a square to the next, as in a maze and never in a matrix.
        self.walks = any({a, b} <= self._stepped or a[:1] == "[" for a, b in squares)
        self.walks |= {(-1, 0), (0, -1)} <= self._moves

    def links(self, attribute: object) -> int:
        """Count the times that an attribute was read: a search reads the one that it follows."""
        return self.uses["", f".{attribute}"]

    def cells(self, scope: str) -> list[tuple[str, str]]:
        """List the pairs of variables that are a row and a column in one function."""
        found = [(a, b) for where, a, b in self._squares if where == scope]
        couples = [(a, b) for where, a, b in self._couples if where == scope]
        found += [(b, a) if self.is_turned else (a, b) for a, b in couples]
        return [pair for n, pair in enumerate(found) if {*pair} not in map(set, found[:n])]

    def _read(self, scope: str, body: ast.AST) -> None:
        sums: dict[type, set[str]] = {ast.Add: set(), ast.Sub: set()}
        for statement in _statements(body):
            parts = list(own_parts(statement))
            inside = {p for s in parts if isinstance(s, ast.Subscript) for p in ast.walk(s.slice)}
            for part in (statement, *parts):
                self._note_uses(scope, part, is_index=part in inside)
                self._note_squares(scope, part)
                self._note_placing(scope, part)
                self._note_board(scope, part)
                for key in _keys(part):  # `row + column` and `row - column` name two diagonals.
                    names = sorted({ast.unparse(s) for s in (key.left, key.right) if _varies(s)})
                    sums.get(type(key.op), set()).update([str(names)] if names[1:] else [])
                self.has_diagonals |= _is_diagonal_test(part)
        self.has_diagonals |= not sums[ast.Add].isdisjoint(sums[ast.Sub])

    def _note_uses(self, scope: str, part: ast.AST, *, is_index: bool) -> None:
        self.mentions.add((scope, dotted(part)))
        self._moves.add(_move(part))
        self.indexes.update((scope, dotted(each)) for each in _looked_up(part))
        if not is_index:
            self.amounts.update((scope, dotted(each)) for each in _reckoned(part))
        if _is_membership(part):
            self.searched.add((scope, dotted(part.comparators[0])))
        if isinstance(part, ast.Tuple | ast.List) and isinstance(part.ctx, ast.Store):
            self.unpacked.add(len(part.elts))
        if isinstance(part, ast.BinOp) and isinstance(part.op, ast.Add):
            self.adds_to_entries |= isinstance(part.left, ast.Subscript) and _varies(part.right)

    def _note_board(self, scope: str, part: ast.AST) -> None:
        if isinstance(part, ast.Subscript) and isinstance(row := part.value, ast.Subscript):
            is_record = isinstance(part.slice, ast.Constant)
            (self.records if is_record else self.grids).add((scope, dotted(row.value)))
            self.record_numbers.update([(scope, dotted(row.slice))] * is_record)
        elif isinstance(part, ast.For | ast.comprehension):
            self.followed.update((scope, looked_into(each)) for each in ast.walk(part.iter))
            self.records.update([(scope, dotted(part.iter))] * isinstance(part.target, ast.Tuple))

    def _note_gathering(self, scope: str, block: ast.AST, *, is_search: bool) -> None:
        """Take a recursion, or a loop in a loop, for a search. The way back is neither."""
        for node in ast.iter_child_nodes(block):
            if isinstance(node, ast.For | ast.While):
                has_loop = any(isinstance(part, ast.For) for part in _statements(node))
                is_inner = is_search and isinstance(node, ast.For)
                self._note_gathering(scope, node, is_search=has_loop or is_inner)
            elif isinstance(node, ast.Attribute) and node.attr in ("append", "add") and is_search:
                self.gathered.add((scope, dotted(node.value)))
            elif not isinstance(node, ast.FunctionDef | ast.ClassDef):
                is_way_back = isinstance(node, ast.If) and isinstance(node.body[-1], ast.Return)
                self._note_gathering(scope, node, is_search=is_search and not is_way_back)

    def _note_squares(self, scope: str, part: ast.AST) -> None:
        couples: list[ast.expr] = []
        if isinstance(part, ast.Subscript):
            couples = [part.slice]
            if isinstance(part.value, ast.Subscript):
                self._squares.append((scope, _index(part.value.slice), _index(part.slice)))
        elif isinstance(part, ast.Assign) and not isinstance(part.value, ast.Tuple):
            couples = part.targets
        elif isinstance(part, ast.Call | ast.Compare):
            couples = part.args if isinstance(part, ast.Call) else [part.left]
        for couple in couples:
            if isinstance(couple, ast.Tuple | ast.List) and len(couple.elts) in (2, 3):
                self._couples.append((scope, _index(couple.elts[0]), _index(couple.elts[1])))
        if isinstance(part, ast.BinOp | ast.AugAssign) and isinstance(part.op, ast.Add):
            self._stepped.update(map(dotted, _reckoned(part)))
        if isinstance(part, ast.Assign) and _has_sum(part.value):
            self._stepped.update(dotted(each) for one in part.targets for each in ast.walk(one))

    def _note_placing(self, scope: str, part: ast.AST) -> None:
        row: ast.AST | None = None
        column = ""
        if isinstance(part, ast.Assign) and isinstance(target := part.targets[0], ast.Subscript):
            row, column = part.value, dotted(target.slice)
        elif isinstance(part, ast.Call) and called(part) == "append" and part.args:
            row = part.args[0]
        elif isinstance(part, ast.BinOp) and isinstance(part.right, ast.List | ast.Tuple):
            row = next(iter(part.right.elts), None)
        if row and dotted(row):
            self.placings.setdefault(scope, []).append(
                Placing(dotted(row), column, getattr(row, "lineno", 0))
            )


def _statements(body: ast.AST) -> Iterator[ast.AST]:
    """Give the statements of a function or a file, without those of the functions in it."""
    for node in ast.iter_child_nodes(body):
        if not isinstance(node, ast.expr | ast.FunctionDef | ast.ClassDef | ast.arguments):
            yield node
            yield from _statements(node)


def _index(node: ast.expr) -> str:
    """Name the variable in `i` or `i + 1`. For `cell[0]`, give "[0]"."""
    if isinstance(node, ast.BinOp):
        return _index(node.left)
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
        return f"[{node.slice.value!r}]"
    return dotted(node)


def _has_sum(node: ast.expr) -> bool:
    parts = node.elts if isinstance(node, ast.Tuple) else [node]
    return any(isinstance(part, ast.BinOp) and isinstance(part.op, ast.Add) for part in parts)


def _is_membership(part: ast.AST) -> TypeGuard[ast.Compare]:
    return isinstance(part, ast.Compare) and isinstance(part.ops[0], ast.In | ast.NotIn)


def _looked_up(part: ast.AST) -> list[ast.expr]:
    if isinstance(part, ast.Subscript):
        return [part.slice.left if isinstance(part.slice, ast.BinOp) else part.slice]
    if _is_membership(part):
        return [part.left]
    if isinstance(part, ast.List):
        return part.elts[:2]  # A third is a weight.
    return part.args if isinstance(part, ast.Call) and called(part) not in HARMLESS else []


def _reckoned(part: ast.AST) -> list[ast.expr]:
    if isinstance(part, ast.BinOp):
        return [part.left, part.right]
    if isinstance(part, ast.AugAssign):
        return [part.target, part.value]
    return part.args if isinstance(part, ast.Call) and called(part) == "range" else []


def _varies(node: ast.expr) -> bool:
    return isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.BinOp)


def _move(part: ast.AST) -> tuple[int, ...]:
    """Read a pair such as `(i - 1, j)` or `(-1, 0)` as a move. Give () for anything else."""
    if not (isinstance(part, ast.Tuple | ast.List) and len(part.elts) == 2):
        return ()
    endings = (ast.unparse(each).replace(" ", "")[-2:] for each in part.elts)
    return tuple(-1 if ending == "-1" else int(ending in ("+1", "1")) for ending in endings)


def _keys(part: ast.AST) -> list[ast.BinOp]:
    """Find the sums and differences that are looked up, or tested for being equal."""
    keys: list[ast.AST] = []
    if isinstance(part, ast.Subscript) and not isinstance(part.slice, ast.Slice):
        keys = list(ast.walk(part.slice))
    elif isinstance(part, ast.Compare) and isinstance(part.ops[0], EQUALS):
        keys = [part.left, *part.comparators]
    elif isinstance(part, ast.GeneratorExp | ast.SetComp):
        keys = [part.elt]
    return [key for key in keys if isinstance(key, ast.BinOp)]


def _is_diagonal_test(part: ast.AST) -> bool:
    """Tell `abs(a - b) == c - d`, or `a - b == c - d`."""
    if not (isinstance(part, ast.Compare) and isinstance(part.ops[0], EQUALS)):
        return False
    sides = [part.left, part.comparators[0]]
    has_gap = any(isinstance(side, ast.Call) and called(side) == "abs" for side in sides)
    gaps = sum(isinstance(side, ast.BinOp) and isinstance(side.op, ast.Sub) for side in sides)
    return gaps == 2 or (has_gap and not any(isinstance(side, ast.Constant) for side in sides))
