"""What a class can do with a maze."""

from models.maze.files import write_maze
from models.maze.maze import Maze
from puzzles.maze.algorithms import ALGORITHMS
from puzzles.maze.clicks import edit, inspect, read_answer, swap
from puzzles.maze.hand import HAND
from puzzles.pupil_paths import search_row
from puzzles.puzzle import Pupil, Puzzle
from puzzles.searches import BESIDE_THE_MAZE, GRAPH, LISTS, MATRIX, MAZE, maze_convention

PUZZLE = Puzzle[Maze](
    ALGORITHMS,
    views=(MAZE, GRAPH, *BESIDE_THE_MAZE, LISTS, MATRIX),
    read_item=read_answer,
    inspect=inspect,
    convention=maze_convention,
    write=lambda opened: write_maze(opened.model, opened.title),
    edit=edit,
    swap=swap,
    hand=HAND,
    pupil=Pupil("examples/exercises/maze_search_answer.py", search_row),
)
