"""What can be set for a maze."""

from models.cells import SIZE
from models.settings import ORDER, ORIGIN, STYLE, VIEW, Setting

ALPHABET = ("wall", "floor", "start", "end")  # What a file's own characters can be.
BUILDER_NAMES = ("backtracker", "prim", "kruskal", "wilson", "division", "sidewinder")
MARGIN = Setting("margin", ("floor", "none"), in_file=True)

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
    *(Setting(name, in_file=True) for name in ALPHABET),
    MARGIN,
    Setting("run", ("no",), in_file=True),
)
