"""What a class can do with N queens. The model is N itself."""

from collections.abc import Sequence

from models.phrase import Phrase
from puzzles.puzzle import Puzzle
from puzzles.queens.algorithms import ALGORITHMS, BOARD, IS_VALID
from puzzles.queens.hand import HAND, inspect, read_square
from views.view import Picture

PUZZLE = Puzzle[int](
    ALGORITHMS,
    views=(BOARD,),
    read_item=read_square,
    inspect=inspect,
    convention=lambda _: Phrase("queens.convention"),
    hand=HAND,
)


CHECKING = Puzzle[Sequence[int]](  # For a list that was typed in place of N.
    (IS_VALID,),
    views=(Picture("board", lambda queens, area: BOARD.view(len(queens), area)),),
    read_item=lambda queens, text: read_square(len(queens), text),
    inspect=lambda queens, frame, square: inspect(len(queens), frame, square),
    convention=lambda _: Phrase("queens.convention"),
)
