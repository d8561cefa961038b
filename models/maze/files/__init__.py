"""Maze files, read into the one model and written back. `docs/maze-files.md` has the formats.

text -> parts (notes, sizes, rows) -> the reader that accepts them -> grid -> ends -> Maze
"""

from models.maze.files.preview import title_in_text, title_of
from models.maze.files.reader import MazeFile, load_maze, read_maze
from models.maze.files.values import maze_of_value
from models.maze.files.writer import sketch, write_maze

__all__ = [
    "MazeFile",
    "load_maze",
    "maze_of_value",
    "read_maze",
    "sketch",
    "title_in_text",
    "title_of",
    "write_maze",
]
