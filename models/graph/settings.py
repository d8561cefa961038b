"""What can be set for a graph."""

from models.settings import ORDER, ORIGIN, STYLE, VIEW, Setting

READINGS = ("undirected", "directed", "matrix", "graph", "maze", "counts")
VERTEX_ORDERS = ("file", "alphabetical")
TIES = Setting(
    "ties",
    ("first", "alphabetical"),
    serves=("dijkstra", "astar", "greedy", "prim", "kruskal", "topological", "bellman-ford"),
    in_file=True,
)

SETTINGS = (
    Setting("from", in_file=True),
    Setting("to", in_file=True),
    Setting("as", READINGS, in_file=True),
    Setting("name", in_file=True),
    Setting("new", shorthand=r"[Aa]-[A-Za-z]"),  # A-H: at the console, a number is a menu's line.
    Setting("kind", ("plain", "weighted", "directed", "acyclic", "negative")),
    ORIGIN,
    ORDER,
    STYLE,
    TIES,
    VIEW,
    Setting("wall"),  # In a file, these two make it a maze file.
    Setting("floor"),
)
