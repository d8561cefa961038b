"""What can be set for a graph."""

from models.settings import Setting

SETTINGS = (Setting("from"), Setting("to"), Setting("as", ("maze", "graph", "directed")))
