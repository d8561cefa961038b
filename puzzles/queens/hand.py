"""Pointing at a square to see who attacks it, and placing queens by hand."""

from itertools import combinations

from models.cells import read_cell
from models.phrase import Phrase
from models.queens.board import (
    UNSOLVABLE,
    Square,
    as_list,
    attackers,
    attacks,
    is_valid,
    queen,
    standing,
)
from models.queens.completion import complete
from models.queens.moves import clash, lift, place, why
from models.steps import Frame, Marks, Role, Step, Steps
from puzzles.puzzle import Gesture, Hand, Remark


def read_square(n: int, text: str) -> Square | None:
    """Read `row,column`, if that is on the board."""
    square = read_cell(text)
    return square if square and max(square) < n else None


def inspect(n: int, frame: Frame, square: Square) -> Remark:
    """Say who attacks a square."""
    placed = standing(frame.marks, n)
    enemies = attackers(placed, square)
    lit = {square: Role.FOCUS, **attack_lines(enemies, square)}
    if not enemies:
        key = "queens.safe-queen" if square in placed else "queens.safe-square"
        return Remark(Phrase(key, square=square), lit)
    if len(enemies) == 1:
        return Remark(Phrase("queens.one-enemy", square=square, why=why(enemies[0], square)), lit)
    return Remark(Phrase("queens.enemies", square=square, count=len(enemies), enemies=enemies), lit)


def attack_lines(enemies: list[Square], square: Square) -> Marks:
    """Light the line from each enemy to a square."""
    return {clash(enemy, square): Role.BAD for enemy in enemies}


def act(n: int, frame: Frame, gesture: Gesture) -> Step | Remark:
    """Lift the queen that is clicked, or put the column's queen on the square."""
    square, placed = gesture.target, standing(frame.marks, n)
    if max(square) >= n:
        return Remark(Phrase("queens.hand.off-board", square=square, last=n - 1))
    others = [other for other in placed if other[1] != square[1]]
    if square in placed:
        return lift(square, queens=len(others))
    after = [*others, square]
    if enemies := attackers(others, square):
        lit, reason = attack_lines(enemies, square), why(enemies[0], square)
        return place(square, key="attacked", lit=lit, why=reason, queens=len(after))
    if len(after) == n and is_valid(as_list(after)):
        return place(square, key="won", solution=as_list(after), queens=n)
    key = "move" if queen(square[1]) in frame.marks else "place"
    return place(square, key=key, queens=len(after))


def typed(n: int, text: str) -> Gesture | None:
    """Take `row,column` as a click."""
    square = read_cell(text)
    return Gesture("click", square) if square else None


def hint(n: int, frame: Frame) -> Steps[Remark]:
    """Say whether the queens on the board belong to a solution."""
    placed = standing(frame.marks, n)
    for pair in combinations(placed, 2):
        if attacks(*pair):
            return Remark(Phrase("queens.hint.clash", why=why(*pair)), {clash(*pair): Role.BAD})
    added, sure = yield from complete(n, placed)
    if added:
        return Remark(Phrase("queens.hint.yes", square=added[0]), {added[0]: Role.GOOD})
    if n in UNSOLVABLE:
        return Remark(Phrase("queens.hint.never", n=n))
    return Remark(Phrase("queens.hint.no" if sure else "queens.hint.unknown"))


HAND = Hand[int](
    lambda _: Step("ready", queens=0),
    act,
    typed,
    hint,
    panel=("queens",),
    legend=("queen", "here", "attacked", "clash"),
)
