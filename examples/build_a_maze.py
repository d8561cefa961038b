"""Build a maze edge by edge, then have it drawn: python examples/build_a_maze.py

A cell is a vertex, (row, column) from 1. An edge is an open passage; all the rest is wall.
"""

import sys
from importlib.util import find_spec
from pathlib import Path

# The folder of main.py: the one above this file, or else that of an installed copy.
folder = Path(__file__).resolve().parent.parent
if not (folder / "models").is_dir() and (installed := find_spec("turtle_puzzles")):
    folder = Path(*installed.submodule_search_locations)
sys.path.insert(0, str(folder))

from main import show
from models.graph.graph import Graph

graph = Graph()
for row in (1, 2, 3):
    for column in (1, 2, 3, 4):
        graph.add_vertex((row, column))

# Open the whole of the top row and the bottom row.
for column in (1, 2, 3):
    graph.add_edge((1, column), (1, column + 1))
    graph.add_edge((3, column), (3, column + 1))

graph.add_edge((1, 1), (2, 1))
graph.add_edge((2, 1), (2, 2))
graph.add_edge((1, 3), (2, 3))
graph.add_edge((2, 3), (3, 3))
graph.add_edge((1, 4), (2, 4))

print(graph)
show(graph)

# Exercises:
# 1. Add one edge that makes a cycle, and check it with show(graph, "cycle").
# 2. Remove one edge. How many pieces does show(graph, "components") find?
# 3. To solve it from corner to corner: from models.graph.mazes import maze_of, show(maze_of(graph))
