"""Playing by hand: what a move changes, whether it wins, and a hint. The game is in the marks."""

from collections import Counter
from typing import NamedTuple

from models.phrase import Phrase
from models.slitherlink.board import Board, Spot, square
from models.slitherlink.deduce import in_pencil
from models.slitherlink.loop import Inside, borders, enclosed, is_on_loop
from models.slitherlink.marks import SHADE
from models.slitherlink.reasons.reasoner import Reasoner
from models.slitherlink.reasons.sheet import saying
from models.slitherlink.solve import solve
from models.steps import Item, Marks, Role, Step, Steps, kind_of, route


class Hint(NamedTuple):
    """A sentence, and what to light with it."""

    phrase: Phrase
    lit: Marks


def begin(board: Board) -> Step:
    """Give the first step: a 0 is satisfied from the start."""
    zeros = [square(cell) for cell, clue in board.clues.items() if clue == 0]
    return Step("ready", dict.fromkeys(zeros, Role.GOOD))


def move(board: Board, marks: Marks, edge: Spot, role: Role) -> Step:
    """Draw a line or a cross on an edge, or rub it out if it is there already."""
    changes: dict[Item, object] = {edge: None if marks.get(edge) == role else role}
    nodes = list(filter(board.holds, (*edge.squares, *edge.ends)))
    changes |= {node: _state(board, {**marks, **changes}, node) for node in nodes}
    now = {**marks, **changes}
    for node in nodes:
        if now[node] == Role.BAD:
            return _broken(board, now, changes, node)
    if all(now.get(square(cell)) == Role.GOOD for cell in board.clues) and (inside := _closed(now)):
        loops = borders(inside)
        if len(loops) > 1:
            return Step("loops", changes, loops=len(loops))
        crosses = dict.fromkeys(item for item, value in now.items() if value == Role.CROSS)
        return Step("won", changes | crosses | {route(): loops[0], SHADE: inside})
    return Step(role.value if changes[edge] else "rub", changes, place=edge.name)


def hint(board: Board, marks: Marks) -> Steps[Hint]:
    """Point at the first mistake; if there is none, give the simplest deduction."""
    drawn = {item: value == Role.LINE for item, value in marks.items() if kind_of(item) == "edge"}
    solutions = (yield from solve(board)).solutions
    if not solutions:
        return Hint(Phrase("slitherlink.hint.impossible"), {})
    if len(solutions) > 1:  # Any solution that agrees with the player will do.
        solutions = (yield from solve(board, drawn.items())).solutions or solutions
    for edge, is_line in drawn.items():
        if is_line != is_on_loop(edge, solutions[0]):
            key = "slitherlink.hint.wrong-line" if is_line else "slitherlink.hint.wrong-cross"
            key = key if len(solutions) == 1 else "slitherlink.hint.astray"
            return Hint(Phrase(key, place=edge.name), {edge: Role.BAD})
    reasoner = Reasoner(board, drawn)
    reason = yield from reasoner.simplest()
    if reason is None:
        edges = (edge for edge in board.spots("edge") if edge not in drawn)
        edge = next(edge for edge in edges if is_on_loop(edge, solutions[0]))
        return Hint(Phrase("slitherlink.hint.search", place=edge.name), {edge: Role.FOCUS})
    causes = reasoner.leading_to(reason)
    lit = {item: value for cause in causes for item, value in in_pencil(cause).items()}
    if reason.rule == "suppose":
        [(edge, is_line)] = reason.edges.items()
        key = "slitherlink.hint.suppose-cross" if is_line else "slitherlink.hint.suppose-line"
        return Hint(Phrase(key, place=edge.name), {**lit, **causes[-1].lit, edge: Role.FOCUS})
    return Hint(reason.why, {**lit, **reason.lit, **dict.fromkeys(reason.edges, Role.FOCUS)})


def _state(board: Board, marks: Marks, node: Spot) -> Role | None:
    """Give GOOD for a number that is met, and BAD for a number or a point that is spoilt."""
    around = [marks.get(edge) if board.holds(edge) else Role.CROSS for edge in node.edges]
    lines, crosses, clue = around.count(Role.LINE), around.count(Role.CROSS), board.clue(node)
    if node.kind == "point":
        return Role.BAD if lines > 2 or (lines, crosses) == (1, 3) else None
    if clue is None:
        return None
    return Role.BAD if lines > clue or crosses > 4 - clue else Role.GOOD if lines == clue else None


def _broken(board: Board, marks: Marks, changes: Marks, node: Spot) -> Step:
    """Give the step for a move that spoils a point or a number, and say in which way."""
    lines, clue = [marks.get(edge) for edge in node.edges].count(Role.LINE), board.clue(node)
    if clue is None:
        fault = "branch" if lines > 2 else "dead-end"
    else:
        fault = "too-many" if lines > clue else "too-few"
    return Step(f"broken-{node.kind}", changes, why=saying(fault, place=node.name, clue=clue))


def _closed(marks: Marks) -> Inside | None:
    """Give the squares inside the lines, if these have no loose end and no branch."""
    lines = [item for item, value in marks.items() if value == Role.LINE]
    degrees = Counter(end for line in lines for end in line.ends)
    return enclosed(lines) if set(degrees.values()) == {2} else None
