"""Placing queens by hand."""

from models.cells import read_cell
from models.phrase import Phrase
from models.queens.board import as_list, attackers, clashing, queen, standing
from models.queens.completion import complete
from models.queens.moves import clash, lift, place, why
from models.steps import Frame, Role, Step, Steps
from puzzles.puzzle import Gesture, Hand, Remark
from puzzles.queens.clicks import attack_lines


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
    if len(after) == n and not clashing(after):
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
    if pair := clashing(placed):
        return Remark(Phrase("queens.hint.clash", why=why(*pair)), {clash(*pair): Role.BAD})
    added, sure = yield from complete(n, placed)
    if added:
        return Remark(Phrase("queens.hint.yes", square=added[0]), {added[0]: Role.GOOD})
    if not sure:
        return Remark(Phrase("queens.hint.unknown"))
    from_scratch = yield from complete(n, [])
    if from_scratch.sure and from_scratch.added is None:
        return Remark(Phrase("queens.hint.never", n=n))
    return Remark(Phrase("queens.hint.no"))


HAND = Hand[int](
    lambda _: Step("ready", queens=0),
    act,
    typed,
    hint,
    panel=("queens",),
    legend=("queen", "here", "attacked", "clash"),
)
