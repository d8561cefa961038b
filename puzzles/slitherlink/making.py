"""The two makers. This is where the generator is handed the miner's loops."""

from collections import Counter
from dataclasses import replace

from check_rule import RING, RULES, broken_rule, dug_arcs
from mine import mine, tunnel
from models.cells import Cell, all_cells, beside
from models.phrase import Phrase
from models.slitherlink.board import Board, LoopPlan, square
from models.slitherlink.generate import TRIES, generate
from models.slitherlink.loop import Inside, borders, missed_sides, numbered, shading
from models.slitherlink.marks import QUESTION, diggable, in_ring, kept, missed
from models.steps import Frame, Item, Mark, Role, Step, route
from puzzles.puzzle import Algorithm, Plan, Remark
from puzzles.question import YES_OR_NO, Question
from puzzles.run import Result, Run, Status, gave_up
from puzzles.slitherlink import PUZZLE, opened_board
from puzzles.slitherlink.algorithms import fields_of, sharing


def judge_mine(plan: LoopPlan, run: Run[Inside]) -> Result:
    """Trace the border of what the miner left standing."""
    if run.out_of_time:
        return gave_up()
    inside, width, height = run.answer, plan.width, plan.height
    made = opened_board(numbered(inside, width, height), f"{width}x{height}")
    fields = {"inside": shading(inside, width, height)}
    return Result(Status.SOLVED, fields, border_step(plan, inside), made)


def border_step(plan: LoopPlan, inside: Inside) -> Step:
    """Give the miner's last step. With a rule off, it shows what that rule would have prevented."""
    loops = borders(inside)
    passes = Counter(point for loop in loops for point in loop[1:])
    touches = [point for point in passes if passes[point] > 1]
    sides = missed_sides(inside, plan.width, plan.height)
    marks: dict[Item, Mark] = {route(f"loop {n}"): loop for n, loop in enumerate(loops[1:], 2)}
    marks |= {route(): loops[0], **dict.fromkeys([*touches, *map(missed, sides)], Role.BAD)}
    if touches:
        key = "touching-holes" if plan.without == "access" else "crossing"
        return Step(key, marks, at=None, points=len(touches))
    if len(loops) > 1:
        key = "holes" if plan.without == "access" else "cut"
        return Step(key, marks, at=None, loops=len(loops))
    if sides:
        return Step("missed", marks, at=None, sides=len(sides))
    return Step("unharmed" if plan.without else "solved", marks, at=None, length=len(loops[0]) - 1)


def judge_generate(plan: LoopPlan, run: Run[tuple[Board, Inside] | None]) -> Result:
    """Rub the loop out, and leave the puzzle."""
    width, height, level = plan.width, plan.height, Phrase(f"slitherlink.{plan.level}")
    if run.out_of_time:
        return gave_up()
    if run.answer is None:
        step = Step("too-small", size=f"{width}x{height}", level=level, tries=TRIES)
        note = Phrase("slitherlink.generate.too-small", **step.facts)
        return Result(Status.GAVE_UP, {}, step, notes=(note,))
    board, solution = run.answer
    cells = all_cells(width, height)
    marks = dict.fromkeys([route(), *map(kept, cells), *map(diggable, cells)])
    marks |= dict.fromkeys(cells, Role.DUG)
    step = Step("solved", marks, at=None, clues=len(board.clues), level=level)
    fields = fields_of(board, (solution,), plan.level)
    made = opened_board(board, f"{width}x{height}")
    made = replace(made, summary=Phrase("slitherlink.graded", summary=made.summary, level=level))
    return Result(Status.SOLVED, fields, step, made, sharing(board))


def ask_dig(plan: LoopPlan, frame: Frame, step: Step) -> Question | None:
    """Ask about the square that is dug next, or about the forbidden one shown with it."""
    if step.key != "dig":
        return None
    cell = step.facts["asked"]
    answer = "yes" if cell == step.facts["at"] else "no"
    phrase, slip = Phrase("slitherlink.ask-dig", cell=cell), Phrase("quiz.loop.dig")
    return Question(phrase, [answer], YES_OR_NO, {QUESTION: square(cell)}, otherwise=slip)


def ask_remove(plan: LoopPlan, frame: Frame, step: Step) -> Question | None:
    """Ask whether the next number can go."""
    if "clue" not in step.facts:
        return None
    cell, answer = step.facts["cell"], "yes" if step.key == "remove" else "no"
    phrase = Phrase("slitherlink.ask-remove", cell=cell, clue=step.facts["clue"])
    slip = Phrase("quiz.loop.remove")
    return Question(phrase, [answer], YES_OR_NO, {square(cell): Role.FOCUS}, otherwise=slip)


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


MINE = Algorithm[LoopPlan](
    "mine",
    lambda plan, chance: mine(plan.width, plan.height, chance, plan.without),
    judge_mine,
    work=("dig", "break"),
    notable=("break", "stuck"),
    panel=("left",),
    legend=("standing", "dug", "diggable", "refused", "loop"),
    chance=True,
    ask=ask_dig,
)

GENERATE = Algorithm[LoopPlan](
    "generate",
    lambda plan, chance: generate(plan, tunnel, mine, chance),
    judge_generate,
    work=("tunnel", "dig"),
    notable=("trace", "number", "unfinished", "harder", "too-easy"),
    counters=("remove",),
    legend=("standing", "dug", "diggable", "refused", "loop", "tried", "kept"),
    chance=True,
    ask=ask_remove,
)

PLAN = Plan[LoopPlan]((GENERATE, MINE), PUZZLE.views, makes=PUZZLE, inspect=inspect_pit)
