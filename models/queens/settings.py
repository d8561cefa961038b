"""What can be set for N queens."""

from models.settings import VIEW, Setting

RANGE = r"\s*([0-9]{1,9})\s*[-\u2013]\s*([0-9]{1,9})\s*"

SETTINGS = (Setting("compare", shorthand=RANGE), Setting("only", serves=("compare",)), VIEW)
