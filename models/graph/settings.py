"""What can be set for a graph."""

from models.maze.settings import ALPHABET, MARGIN
from models.settings import ORDER, ORIGIN, STYLE, VIEW, Setting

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
    Setting("as", in_file=True),
    Setting("name", in_file=True),
    Setting("labels", in_file=True),
    Setting("weight", in_file=True),
    Setting("missing", ("1", "none"), in_file=True),
    Setting("absent", in_file=True),
    Setting("reference", in_file=True),
    Setting("run", ("yes", "no"), in_file=True),  # Only "no" counts there.
    Setting("new", shorthand=r"[Aa]-[A-Za-z]"),  # A-H: at the console, a number is a menu's line.
    Setting("kind", ("plain", "weighted", "directed", "acyclic", "negative")),
    ORIGIN,
    ORDER,
    STYLE,
    TIES,
    VIEW,
    *map(Setting, ALPHABET),  # In a file, these make it a maze file.
    MARGIN,
)
