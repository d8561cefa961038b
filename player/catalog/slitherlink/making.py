"""The two makers. This is where the generator is handed the miner's loops."""

from dataclasses import replace
from typing import Any

from check_rule import RING, RULES, broken_rule, dug_arcs
from mine import mine, tunnel
from models.cells import Cell, all_cells, beside
from models.phrase import Phrase
from models.slitherlink.board import Plan, square
from models.slitherlink.generate import TRIES, generate
from models.slitherlink.loop import Inside, borders, crossings, missed_sides, numbered, shading
from models.slitherlink.marks import QUESTION, diggable, in_ring, kept, missed
from models.steps import Frame, Item, Role, Step, route
from player.catalog.rows import (
    YES_OR_NO,
    Algorithm,
    Outcome,
    Question,
    Remark,
    Result,
    Status,
    gave_up,
)
from player.catalog.slitherlink.solving import fields_of, sharing, subject_of


def judge_mine(plan: Plan, outcome: Outcome) -> Result:
    """Trace the border of what the miner left standing."""
    if outcome.out_of_time:
        return gave_up()
    inside, width, height = outcome.answer, plan.width, plan.height
    made = subject_of(numbered(inside, width, height), f"{width}x{height}")
    fields = {"inside": shading(inside, width, height)}
    return Result(Status.SOLVED, fields, border_step(plan, inside), made)


def border_step(plan: Plan, inside: Inside) -> Step:
    """Give the miner's last step. With a rule off, it shows what that rule would have prevented."""
    loops, touches = borders(inside), crossings(inside)
    sides = missed_sides(inside, plan.width, plan.height)
    marks: dict[Item, Any] = {route(f"loop {n}"): loop for n, loop in enumerate(loops[1:], 2)}
    marks |= {route(): loops[0], **dict.fromkeys([*touches, *map(missed, sides)], Role.BAD)}
    if touches:
        key = "touching-holes" if plan.without == "access" else "crossing"
        return Step(key, marks, at=None, points=len(touches))
    if len(loops) > 1:
        return Step(
            "holes" if plan.without == "access" else "cut", marks, loops=len(loops), at=None
        )
    if sides:
        return Step("missed", marks, at=None, sides=len(sides))
    return Step("unharmed" if plan.without else "solved", marks, at=None, length=len(loops[0]) - 1)


def judge_generate(plan: Plan, outcome: Outcome) -> Result:
    """Rub the loop out, and leave the puzzle."""
    width, height, level = plan.width, plan.height, Phrase(f"slitherlink.{plan.level}")
    if outcome.out_of_time:
        return gave_up()
    if outcome.answer is None:
        facts: dict[str, Any] = {"size": f"{width}x{height}", "level": level, "tries": TRIES}
        note = Phrase("slitherlink.generate.too-small", **facts)
        return Result(Status.GAVE_UP, {}, Step("too-small", **facts), notes=(note,))
    board, solution = outcome.answer
    cells = all_cells(width, height)
    marks = dict.fromkeys([route(), *map(kept, cells), *map(diggable, cells)])
    marks |= dict.fromkeys(cells, Role.DUG)
    step = Step("solved", marks, at=None, clues=len(board.clues), level=level)
    fields = fields_of(board, (solution,), plan.level)
    made = subject_of(board, f"{width}x{height}")
    made = replace(made, summary=Phrase("slitherlink.graded", summary=made.summary, level=level))
    return Result(Status.SOLVED, fields, step, made, sharing(board))


def ask_dig(plan: Plan, frame: Frame, step: Step) -> Question | None:
    """Ask about the square that is dug next, or about the forbidden one shown with it."""
    if step.key != "dig":
        return None
    cell = step.facts["asked"]
    answer = "yes" if cell == step.facts["at"] else "no"
    phrase = Phrase("slitherlink.ask-dig", cell=cell)
    return Question(phrase, [answer], YES_OR_NO, {QUESTION: square(cell)})


def ask_remove(plan: Plan, frame: Frame, step: Step) -> Question | None:
    """Ask whether the next number can go."""
    if "clue" not in step.facts:
        return None
    cell, answer = step.facts["cell"], "yes" if step.key == "remove" else "no"
    phrase = Phrase("slitherlink.ask-remove", cell=cell, clue=step.facts["clue"])
    return Question(phrase, [answer], YES_OR_NO, {square(cell): Role.FOCUS})


def inspect_pit(plan: Plan, frame: Frame, cell: Cell) -> Remark | None:
    """Show a square's ring of eight, and name the rule that allows or forbids digging it."""
    standing = {other for other in all_cells(plan.width, plan.height) if other not in frame.marks}
    if not standing:  # The ground has been cleared, and only the puzzle is left.
        return None
    ring = [beside(cell, offset) for offset in RING]
    lit: dict[Item, Any] = {in_ring(other): other not in standing for other in ring}
    if cell not in standing:
        return Remark(Phrase("slitherlink.look.dug", cell=cell), {**lit, cell: Role.FOCUS})
    rule = broken_rule(cell, standing, plan.without)
    excused = plan.without and not RULES[plan.without](cell, standing)
    key = f"slitherlink.look.{rule or ('excused' if excused else 'allowed')}"
    number = list(RULES).index(plan.without) + 1 if plan.without else 0
    phrase = Phrase(key, cell=cell, arcs=dug_arcs(cell, standing), rule=number)
    return Remark(phrase, {**lit, cell: Role.BAD if rule else Role.GOOD})


MINE = Algorithm(
    "mine",
    lambda plan, chance: mine(plan.width, plan.height, chance, plan.without),
    judge_mine,
    work=("dig", "break"),
    notable=("break", "stuck"),
    panel=("left",),
    legend=("standing", "dug", "diggable", "refused", "loop"),
    chance=True,
    makes=True,
    ask=ask_dig,
)

GENERATE = Algorithm(
    "generate",
    lambda plan, chance: generate(plan, tunnel, mine, chance),
    judge_generate,
    work=("tunnel", "dig"),
    notable=("trace", "number", "unfinished", "harder", "too-easy"),
    counters=("remove",),
    legend=("standing", "dug", "diggable", "refused", "loop", "tried", "kept"),
    chance=True,
    makes=True,
    ask=ask_remove,
)
