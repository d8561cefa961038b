"""What is made of a program: which variable is its board, and how each of the others is drawn."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from models.program.boards import IF_ASKED, QUEENS, SURE, FoundBoard
from models.program.graphs import graph_board, graph_doubt
from models.program.habits import Habits, Use
from models.program.history import History, Life
from models.program.looks import Look, looks_of
from models.program.mazes import MazeBoard, maze_board, maze_doubt
from models.program.moment import Source
from models.program.queens import QueensBoard, queens_board, queens_doubt
from models.program.values import Key, objects_in
from models.steps import NOTHING

DOUBTS = {"graph": graph_doubt, "maze": maze_doubt, "queens": queens_doubt}

IDLE_SHARE = 10
"""A board that is looked into this many times less than another is only lying about."""


class Analysis(NamedTuple):
    """`others` names every variable that could be the board.

    `tags` has what names a place in each function: a row and a column, or one variable.
    """

    habits: Habits = Habits(History(), ())
    board: FoundBoard | None = None
    others: tuple[str, ...] = ()
    looks: Mapping[Key, Sequence[Look]] = NOTHING
    tags: Mapping[str, Sequence[tuple[str, ...]]] = NOTHING


class Candidate(NamedTuple):
    """One reading of one variable."""

    doubt: int
    kind: str
    life: Life
    name: str


def read(
    history: History,
    sources: Sequence[Source],
    name: str = "",
    kind: str = "",
    index: str = "",
    fixed: FoundBoard | None = None,
) -> Analysis:
    """Read a program from its history. Its board may be asked for, or `fixed` by the teacher."""
    name, kind = (fixed.name, fixed.kind) if fixed else (name, kind)
    lives, habits = history.lives.values(), Habits(history, sources)
    every = _candidates(habits)
    others = tuple(dict.fromkeys(each.name for each in every))
    fitting = [each for each in every if kind in ("", each.kind)]
    if name:
        paths = ((each, each.life.key[1]) for each in fitting)
        by_path = [each for each, path in paths if name in (path, *path.split("."))]
        fitting = [each for each in fitting if each.name == name] or by_path
    if not fitting or (fitting[0].doubt == IF_ASKED and not name and not kind):
        return Analysis(habits, fixed, others)
    board = _board_of(fitting[0], habits)
    if isinstance(board, QueensBoard):
        board.n = (fixed or board).sizes["n"]
        board.is_by_row = index == "row" if index else board.is_by_row
    elif isinstance(board, MazeBoard) and isinstance(fixed, MazeBoard):
        board.is_turned |= fixed.is_turned
    looks = {life.key: looks_of(life, board, habits) for life in lives}
    tags: dict[str, list[tuple[str, ...]]] = {}
    for scope, path in looks:
        if scope not in tags:
            tags[scope] = [pair for pair in habits.cells(scope) if _is_no_move(habits, scope, pair)]
        tags[scope] += [(path,) for look in looks[scope, path] if look.sign == "tag"]
    return Analysis(habits, board, others, looks, tags)


def _candidates(habits: Habits) -> list[Candidate]:
    """List each way to read each variable as a board, the likeliest first.

    Of those whose shape fits, one that is used as a board comes before one that lies about.
    """
    found = [
        Candidate(doubt, kind, life, _name([life, *habits.aliases(life)]))
        for life in habits.lives.values()
        if life.is_theirs or objects_in(life.fullest)
        for kind, doubt_of in DOUBTS.items()
        if (doubt := doubt_of(life, habits)) is not None
    ]
    reads = {each: sum(habits.reads[o.key] for o in habits.aliases(each.life)) for each in found}
    most = max((reads[each] for each in found if each.doubt == SURE), default=0)

    def rank(each: Candidate) -> tuple[int, ...]:
        life = each.life
        if each.doubt == QUEENS:  # Of several lists, the one that is worked on.
            return QUEENS, -sum(other.changes for other in habits.aliases(life)), life.birth
        is_used = habits.shows(Use.GRID, life) or habits.shows(Use.FOLLOWED, life)
        return each.doubt, reads[each] * IDLE_SHARE < most, not is_used, life.birth

    return sorted(found, key=rank)


def _board_of(chosen: Candidate, habits: Habits) -> FoundBoard:
    """Make the board of a variable. The parameter that it is used through is followed too."""
    life, lives = chosen.life, habits.lives.values()
    fitting = (o for o in habits.aliases(life) if DOUBTS[chosen.kind](o, habits) is not None)
    worker = max(fitting, key=lambda other: (habits.reads[other.key], other.changes))
    objects, owner = {*life.objects, *worker.objects}, next(reversed(life.objects), None)
    samples = [s for o in lives for s in o.samples if o in (life, worker) or s.owner in objects]
    values = [sample.value for sample in samples]
    board: FoundBoard
    if chosen.kind == "graph":
        board = graphs = graph_board(life, samples, habits)
        owner = max(graphs.graphs, key=lambda each: len(graphs.graphs[each]))
    elif chosen.kind == "maze":
        board = maze_board(values, habits)
    else:
        board = queens_board(values, habits, life.altered_in | worker.altered_in | habits.recursive)
    board.name = _name([each for each in (life, *lives) if owner in each.objects] or [life])
    board.keys, board.objects = {life.key, worker.key}, objects
    return board


def _name(lives: Sequence[Life]) -> str:
    """Give the first name of some variables that is used outside of a class."""
    return min((life.key[1] for life in lives), key=lambda path: path.startswith("self."))


def _is_no_move(habits: Habits, scope: str, pair: tuple[str, str]) -> bool:
    """Tell a row and a column from a move such as `di, dj`, which is as often -1 as 1."""
    lives = [habits.lives.get((scope, name)) for name in pair]
    values = [value for life in lives if life for value in life.values if type(value) is int]
    return all(lives) and bool(values) and not (min(values) < 0 and max(values) == -min(values))
