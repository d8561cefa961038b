"""The titles of the pictures."""

TEXT = {
    "maze": "Maze",
    "graph": "Graph",
    "lists": "Lists",
    "matrix": "Matrix",
    "table": "Graph + table",
    "board": "Board",
    "tree": "Decision tree",
    "gallery": "Gallery",
    "curves": "Curves",
    "grid": "Grid",
}
