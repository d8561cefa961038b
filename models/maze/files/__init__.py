"""Maze files, read into the one model and written back. `docs/maze-files.md` has the formats.

text -> parts (sizes, rows, notes) -> the reader of their family -> grid -> ends -> Maze
"""

from models.maze.files.reader import MazeFile, load_maze, read_maze
from models.maze.files.writer import sketch, write_maze

__all__ = ["MazeFile", "load_maze", "read_maze", "sketch", "write_maze"]
