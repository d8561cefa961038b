"""What predict mode asks. The attacked squares are hidden meanwhile, or they would tell."""

from collections.abc import Collection, Sequence

from models.phrase import Phrase
from models.queens.board import attackers, standing
from models.queens.moves import COLUMN, UNSHADED, why
from models.steps import Frame, Role, Step
from puzzles.question import YES_OR_NO, Question


def next_safe_row(n: int, frame: Frame, step: Step) -> Question | None:
    """Ask where a search by columns puts its queen."""
    if step.key != "place":
        return None
    placed, column, slips = standing(frame.marks, n), step.facts["column"], {}
    for row in range(n):
        slips[row] = Phrase("quiz.row-order")
        for enemy in attackers(placed, (row, column))[:1]:
            slips[row] = Phrase("quiz.attacked", why=why(enemy, (row, column)))
    return _where("queens.ask.safe-row", column, [step.facts["row"]], slips)


def is_it_safe(n: int, frame: Frame, step: Step) -> Question | None:
    """Ask whether the next square gets a queen."""
    if step.key not in ("place", "attacked", "own-image"):
        return None
    square, answer = step.facts["at"], "yes" if step.key == "place" else "no"
    lit = {square: Role.FOCUS, UNSHADED: True}
    slip = Phrase("quiz.safe" if answer == "yes" else "quiz.attacked", why=step.facts.get("why"))
    phrase = Phrase("queens.ask.square", square=square)
    return Question(phrase, [answer], YES_OR_NO, lit, otherwise=slip)


def next_wheel(n: int, frame: Frame, step: Step) -> Question | None:
    """Ask which queen the odometer moves down."""
    if step.key not in ("clash", "valid") or frame.step.key == "ready":
        return None
    return Question(Phrase("queens.ask.wheel"), [step.facts["at"]], otherwise=Phrase("quiz.wheel"))


def who_is_attacked(n: int, frame: Frame, step: Step) -> Question | None:
    """Ask for any queen that spoils a list."""
    if step.key != "clash":
        return None
    placed = standing(frame.marks, n)
    answers = [square for square in placed if attackers(placed, square)]
    phrase, slips = Phrase("queens.ask.attacked"), dict.fromkeys(placed, Phrase("quiz.safe"))
    return Question(phrase, answers, (), {UNSHADED: True}, slips, Phrase("quiz.no-queen"))


def least_attacked_row(n: int, frame: Frame, step: Step) -> Question | None:
    """Ask for a least attacked square of a column."""
    if step.key not in ("place", "move", "stay"):
        return None
    return _least("queens.ask.least", n, frame, step.facts["column"], range(n))


def next_repair(n: int, frame: Frame, step: Step) -> Question | None:
    """Ask the same, but in the greedy start only among the unused rows."""
    if step.key != "place":
        return least_attacked_row(n, frame, step)
    used = {row for row, _ in standing(frame.marks, n)}
    unused = [row for row in range(n) if row not in used]
    return _least("queens.ask.unused", n, frame, step.facts["column"], unused)


def do_they_clash(queens: Sequence[int], frame: Frame, step: Step) -> Question | None:
    """Ask whether the next two queens of a list attack each other."""
    if step.key not in ("pair", "clash"):
        return None
    one, other, answer = step.facts["one"], step.facts["at"], "yes" if step.key == "clash" else "no"
    lit = {one: Role.FOCUS, other: Role.FOCUS, UNSHADED: True}
    phrase = Phrase("queens.ask.pair", one=one, other=other)
    return Question(phrase, [answer], YES_OR_NO, lit, otherwise=Phrase("quiz.pair"))


def _least(key: str, n: int, frame: Frame, column: int, rows: Collection[int]) -> Question | None:
    """Ask for the least attacked of some rows, unless they are all alike."""
    others = [square for square in standing(frame.marks, n) if square[1] != column]
    counts = {row: len(attackers(others, (row, column))) for row in rows}
    least = min(counts.values())
    best = [row for row in counts if counts[row] == least]
    slips = dict.fromkeys(range(n), Phrase("quiz.used-row"))
    slips |= {row: Phrase("quiz.more-attacked", count=counts[row]) for row in rows}
    return _where(key, column, best, slips) if len(best) < len(counts) else None


def _where(key: str, column: int, rows: list[int], slips: dict[int, Phrase]) -> Question:
    """Ask for a square of a column. The answers and the slips are given by their rows."""
    return Question(
        Phrase(key, column=column),
        [(row, column) for row in rows],
        lit={COLUMN: column, UNSHADED: True},
        slips={(row, column): slips[row] for row in slips},
        otherwise=Phrase("quiz.column", column=column),
    )
