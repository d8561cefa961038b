"""What can be set for a graph."""

from models.settings import ORDER, ORIGIN, STYLE, VIEW, Setting

VERTEX_ORDERS = ("file", "alphabetical")

SETTINGS = (
    Setting("from", in_file=True),
    Setting("to", in_file=True),
    Setting("as", ("undirected", "directed", "matrix", "graph", "maze"), in_file=True),
    Setting("name", in_file=True),
    Setting("new", shorthand=r"[Aa]-[A-Za-z]"),  # A-H: at the console, a number is a menu's line.
    Setting("kind", ("plain", "weighted", "directed")),
    ORIGIN,
    ORDER,
    STYLE,
    VIEW,
)
