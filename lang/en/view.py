"""The titles of the pictures."""

TEXT = {
    "maze": "Maze",
    "graph": "Graph",
    "lists": "Lists",
    "matrix": "Matrix",
    "board": "Board",
    "tree": "Decision tree",
    "gallery": "Gallery",
    "curves": "Curves",
    "grid": "Grid",
    "drawing": "Code + drawing",
    "program": "Code + variables",
    "rounds": "Table of rounds",
    "routing": "Routing table",
    "paths": "List of paths",
    "boxes": "Working values",
    "routers": "All the routers",
    "edges": "Table of edges",
    "distance-table": "Table of distances",
    "distances": "Distances",
}
