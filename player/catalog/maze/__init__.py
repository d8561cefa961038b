"""Mazes in the catalog."""

from models.cells import SIZE
from models.maze.files import title_of, write_maze
from models.phrase import Phrase
from player.catalog.maze.builders import BUILDERS
from player.catalog.maze.editing import edit, inspect, swap
from player.catalog.maze.hand import HAND
from player.catalog.maze.opening import adopt, default_file, open_maze
from player.catalog.maze.questions import read_answer
from player.catalog.maze.solvers import SOLVERS
from player.catalog.rows import Option, Puzzle
from player.samples import files_in

PUZZLE = Puzzle(
    "maze",
    open_maze,
    algorithms=(*SOLVERS, *BUILDERS),
    default=default_file,
    options=(
        Option("from"),
        Option("to"),
        Option("new", shorthand=SIZE),
        Option("builder", choices=tuple(row.name for row in BUILDERS)),
        Option("loops"),
    ),
    files=lambda: files_in("mazes"),
    title=title_of,
    sizes=("8x6", "16x12", "40x30"),
    write=lambda subject: write_maze(subject.model, subject.title),
    read_item=read_answer,
    inspect=inspect,
    convention=lambda _: Phrase("maze.convention"),
    hand=HAND,
    edit=edit,
    adopt=adopt,
    swap=swap,
)
