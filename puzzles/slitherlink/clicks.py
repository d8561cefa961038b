"""What a click on a square shows."""

from check_rule import RING, RULES, broken_rule, dug_arcs
from models.cells import Cell, all_cells, beside
from models.phrase import Phrase
from models.slitherlink.board import Board, LoopPlan, square
from models.slitherlink.marks import in_ring
from models.steps import Frame, Item, Mark, Role, route
from puzzles.puzzle import Remark


def inspect_square(board: Board, frame: Frame, cell: Cell) -> Remark:
    """Count what is drawn round a square."""
    around = [frame.marks.get(edge) for edge in square(cell).edges]
    facts = {"cell": cell, "lines": around.count(Role.LINE), "crosses": around.count(Role.CROSS)}
    key = "blank" if cell not in board.clues else "met" if route() in frame.marks else "clue"
    phrase = Phrase(f"slitherlink.look.{key}", clue=board.clues.get(cell), **facts)
    return Remark(phrase, {square(cell): Role.FOCUS})


def inspect_pit(plan: LoopPlan, frame: Frame, cell: Cell) -> Remark | None:
    """Show a square's ring of eight, and name the rule that allows or forbids digging it."""
    standing = {other for other in all_cells(plan.width, plan.height) if other not in frame.marks}
    if not standing:  # The ground has been cleared, and only the puzzle is left.
        return None
    ring = [beside(cell, offset) for offset in RING]
    lit: dict[Item, Mark] = {in_ring(other): other not in standing for other in ring}
    if cell not in standing:
        return Remark(Phrase("slitherlink.look.dug", cell=cell), {**lit, cell: Role.FOCUS})
    rule = broken_rule(cell, standing, plan.without)
    excused = plan.without and not RULES[plan.without](cell, standing)
    key = f"slitherlink.look.{rule or ('excused' if excused else 'allowed')}"
    number = list(RULES).index(plan.without) + 1 if plan.without else 0
    phrase = Phrase(key, cell=cell, arcs=dug_arcs(cell, standing), rule=number)
    return Remark(phrase, {**lit, cell: Role.BAD if rule else Role.GOOD})
