"""What a class can do with a Slitherlink."""

from models.phrase import Phrase
from models.slitherlink.board import Board
from models.slitherlink.files import write_board
from puzzles.puzzle import Opened, Puzzle
from puzzles.slitherlink.algorithms import DEDUCE
from puzzles.slitherlink.hand import HAND, inspect_square
from views.slitherlink.board import BoardView
from views.view import Picture

PUZZLE = Puzzle[Board](
    (DEDUCE,),
    views=(Picture("grid", BoardView),),
    inspect=inspect_square,
    write=lambda opened: write_board(opened.model, opened.title),
    hand=HAND,
)


def opened_board(board: Board, name: str) -> Opened[Board]:
    """Give a puzzle that is ready to be solved."""
    facts = {"rows": board.height, "columns": board.width, "clues": len(board.clues)}
    return Opened(PUZZLE, board, name, summary=Phrase("slitherlink.summary", **facts))
