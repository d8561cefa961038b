"""What can be set for a graph."""

from models.settings import ORDER, ORIGIN, STYLE, VIEW, Setting

SETTINGS = (
    Setting("from"),
    Setting("to"),
    Setting("as", ("maze", "graph", "directed")),
    ORIGIN,
    ORDER,
    STYLE,
    VIEW,
)
