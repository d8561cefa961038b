"""Pointing at a square, to see who attacks it."""

from models.cells import read_cell
from models.phrase import Phrase
from models.queens.board import Square, attackers, standing
from models.queens.moves import clash, why
from models.steps import Frame, Marks, Role
from puzzles.puzzle import Remark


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
