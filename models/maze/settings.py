"""What can be set for a maze."""

from models.cells import SIZE
from models.settings import ORDER, ORIGIN, STYLE, VIEW, Setting

BUILDER_NAMES = ("backtracker", "prim", "kruskal", "wilson", "division", "sidewinder")

SETTINGS = (
    Setting("from", in_file=True),
    Setting("to", in_file=True),
    Setting("new", shorthand=SIZE),
    Setting("builder", BUILDER_NAMES),
    Setting("loops"),
    ORIGIN,
    ORDER,
    STYLE,
    VIEW,
    Setting("wall", in_file=True),
    Setting("floor", in_file=True),
)
