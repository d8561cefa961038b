"""Pointing at a square to count its sides, and drawing a loop by hand."""

import re
from collections import Counter

from models.cells import Cell, read_cell
from models.phrase import Phrase
from models.slitherlink.board import Board, Spot, square
from models.slitherlink.deduce import in_pencil
from models.slitherlink.loop import borders, enclosed, is_on_loop
from models.slitherlink.marks import SHADE
from models.slitherlink.reasons.counting import count_at, unmet_clue
from models.slitherlink.reasons.reasoner import Reasoner
from models.slitherlink.reasons.sheet import Drawing
from models.slitherlink.solve import solve
from models.steps import Frame, Item, Mark, Marks, Role, Step, Steps, kind_of, route
from puzzles.puzzle import Gesture, Hand, Remark
from puzzles.typed import read_direction


def inspect_square(board: Board, frame: Frame, cell: Cell) -> Remark:
    """Count what is drawn round a square."""
    around = [frame.marks.get(edge) for edge in square(cell).edges]
    facts = {"cell": cell, "lines": around.count(Role.LINE), "crosses": around.count(Role.CROSS)}
    key = "blank" if cell not in board.clues else "met" if route() in frame.marks else "clue"
    phrase = Phrase(f"slitherlink.look.{key}", clue=board.clues.get(cell), **facts)
    return Remark(phrase, {square(cell): Role.FOCUS})


def begin(board: Board) -> Step:
    """Give the first step: a 0 is satisfied from the start."""
    zeros = [square(cell) for cell, clue in board.clues.items() if clue == 0]
    return Step("ready", dict.fromkeys(zeros, Role.GOOD))


def act(board: Board, frame: Frame, gesture: Gesture) -> Step:
    """Draw a line for a click and a cross for a right-click, or rub it out if it is there."""
    edge, role = gesture.target, Role.CROSS if gesture.kind == "right-click" else Role.LINE
    changes: dict[Item, Mark] = {edge: None if frame.marks.get(edge) == role else role}
    drawing = Drawing(board, _drawn({**frame.marks, **changes}))
    lines = {each for each, is_line in drawing.edges.items() if is_line}
    faults = []
    for node in filter(board.holds, (*edge.squares, *edge.ends)):
        is_met = len(lines.intersection(node.edges)) == board.clue(node)
        changes[node] = Role.GOOD if is_met else None
        if (reason := count_at(drawing, node)) and reason.is_absurd:
            changes[node] = Role.BAD
            faults.append(Step(f"broken-{node.kind}", changes, why=reason.why))
    if faults:
        return faults[0]
    degrees = Counter(end for line in lines for end in line.ends)
    if set(degrees.values()) != {2} or unmet_clue(board, lines):
        return Step(role.value if changes[edge] else "rub", changes, place=edge.name)
    inside = enclosed(lines)
    loops = borders(inside)
    if len(loops) > 1:
        return Step("loops", changes, loops=len(loops))
    changes |= dict.fromkeys(drawing.edges.keys() - lines)  # The crosses are rubbed out.
    return Step("won", {**changes, route(): loops[0], SHADE: inside})


def typed(board: Board, text: str) -> Gesture | None:
    """Read `2,3 n` as a line on the north side of (2,3), and `x 2,3 n` as a cross."""
    found = re.fullmatch(r"(x?)([^a-z]+)([a-z]+)", text.strip().lower())
    cell = read_cell(found[2]) if found else None
    if not (found and cell and board.holds(square(cell)) and (side := read_direction(found[3]))):
        return None
    return Gesture("right-click" if found[1] else "click", square(cell).moved(side))


def hint(board: Board, frame: Frame) -> Steps[Remark]:
    """Point at the first mistake; if there is none, give the simplest deduction."""
    drawn = _drawn(frame.marks)
    solutions = (yield from solve(board)).solutions
    if not solutions:
        return Remark(Phrase("slitherlink.hint.impossible"))
    if len(solutions) > 1:  # Any solution that agrees with the player will do.
        solutions = (yield from solve(board, drawn)).solutions or solutions
    for edge, is_line in drawn.items():
        if is_line != is_on_loop(edge, solutions[0]):
            key = "wrong-line" if is_line else "wrong-cross"
            return _about(edge, key if len(solutions) == 1 else "astray", {edge: Role.BAD})
    reasoner = Reasoner(board, drawn)
    reason = yield from reasoner.simplest()
    if reason is None:
        edges = (edge for edge in board.spots("edge") if edge not in drawn)
        edge = next(edge for edge in edges if is_on_loop(edge, solutions[0]))
        return _about(edge, "search", {edge: Role.FOCUS})
    causes = reasoner.leading_to(reason)
    lit = {item: value for cause in causes for item, value in in_pencil(cause).items()}
    if reason.rule == "suppose":
        [(edge, is_line)] = reason.edges.items()
        key = "suppose-cross" if is_line else "suppose-line"
        return _about(edge, key, {**lit, **causes[-1].lit, edge: Role.FOCUS})
    return Remark(reason.why, {**lit, **reason.lit, **dict.fromkeys(reason.edges, Role.FOCUS)})


def _about(edge: Spot, key: str, lit: Marks) -> Remark:
    return Remark(Phrase(f"slitherlink.hint.{key}", place=edge.name), lit)


def _drawn(marks: Marks) -> dict[Spot, bool]:
    edges = (item for item in marks if kind_of(item) == "edge" and marks[item])
    return {edge: marks[edge] == Role.LINE for edge in edges}


HAND = Hand(begin, act, typed, hint, legend=("line", "cross", "met", "broken", "focus", "supposed"))
