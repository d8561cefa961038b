"""What a class can do with N queens. The model is N itself."""

from models.phrase import Phrase
from puzzles.puzzle import Puzzle
from puzzles.queens.algorithms import ALGORITHMS, BOARD
from puzzles.queens.clicks import inspect, read_square
from puzzles.queens.hand import HAND

PUZZLE = Puzzle[int](
    ALGORITHMS,
    views=(BOARD,),
    read_item=read_square,
    inspect=inspect,
    convention=lambda _: Phrase("queens.convention"),
    hand=HAND,
)
