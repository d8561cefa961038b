"""What can be set for a Slitherlink."""

from models.cells import SIZE
from models.settings import Setting
from models.slitherlink.board import LEVELS, MEDIUM

SETTINGS = (
    Setting("new", shorthand=SIZE),
    Setting("level", LEVELS, MEDIUM, serves=("generate",)),
    Setting("without", ("none", "access", "surroundings", "maximum"), "none", serves=("mine",)),
)
