"""Chooses the start and the end: as the user says, else by the marks, else by the maze's shape."""

from typing import NamedTuple

from models.cells import Cell
from models.errors import Place
from models.maze.files.grid import MazeGrid
from models.maze.files.marks import border_of, marks_of, openings_of
from models.maze.maze import MazeFormatError
from models.maze.shortest import nearest
from models.phrase import Phrase


class End(NamedTuple):
    """A start or an end: the cells that it could be, and what in the file says so.

    `source` is "given", "mark", "dot", "corner" or "opening".
    """

    cells: list[Cell]
    source: str
    letter: str = ""
    place: Place | None = None

    def name(self, cell: Cell) -> Phrase:
        """Say what was taken, such as "B (1,1)" or "opening (1,2)"."""
        return Phrase(f"mazefile.at-{self.source}", letter=self.letter, cell=cell)


class Chosen(NamedTuple):
    """The two cells, what they are called, and what had to be guessed."""

    start: Cell
    end: Cell
    names: tuple[Phrase, Phrase]
    guesses: list[Phrase]


def choose_ends(grid: MazeGrid, start: End | None, end: End | None) -> Chosen:
    """Find whichever of the start and the end is not given."""
    if grid.named:
        named = [End([cell], "given", place=place) for cell, place in grid.named]
        start, end = start or named[0], end or named[1]
    start, end = _checked(grid, start, "start"), _checked(grid, end, "end")
    start, end = start or _marked(grid, "start"), end or _marked(grid, "end")
    if not (start and end):
        start, end = _by_shape(grid, start, end)
    first, last = start.cells[0], end.cells[0]
    if len(end.cells) > 1:
        last = nearest(grid.maze(first), end.cells) or last
    names = start.name(first), end.name(last)
    return Chosen(first, last, names, _guesses(start, end, names))


def _marked(grid: MazeGrid, role: str) -> End | None:
    if not (marks := marks_of(grid, role)):
        return None
    letter, cells = marks[0].letter, [mark.cell for mark in marks]
    return _checked(grid, End(cells, "dot" if letter == "." else "mark", letter), role)


def _checked(grid: MazeGrid, end: End | None, role: str) -> End | None:
    maze, which = grid.maze(), Phrase(f"mazefile.the-{role}")
    for cell in end.cells if end else ():
        assert end
        if not maze.contains(cell):
            facts = {"which": which, "cell": cell, "rows": grid.height, "columns": grid.width}
            raise MazeFormatError("mazefile.outside", end.place, **facts)
        if not maze.is_floor(cell):
            place = end.place or grid.place_of(cell)
            raise _doubting(grid, Phrase("mazefile.in-wall", which=which, cell=cell), place)
    return end


def _doubting(grid: MazeGrid, cause: Phrase, place: Place) -> MazeFormatError:
    """Make an error that walls taken for floor would explain."""
    if grid.other_way:
        cause = Phrase("mazefile.or-other-way-round", cause=cause, **grid.other_way)
    return MazeFormatError(cause.key, place, **cause.facts)


def _by_shape(grid: MazeGrid, start: End | None, end: End | None) -> tuple[End, End]:
    """Fill in what is missing from the corners and the openings."""
    maze = grid.maze()
    openings = openings_of(maze)
    known = start or end
    usual = [] if grid.marks else _usual_ends(grid, openings)
    if not known:
        if usual:
            return usual[0], usual[1]
        cause = Phrase("mazefile.no-ends", openings=len(openings))
        raise _doubting(grid, cause, grid.place_of((1, 1)))
    taken = set(known.cells)
    others = [opening for opening in openings if taken.isdisjoint(opening)]
    spare = [one for one in usual if taken.isdisjoint(one.cells)]
    if spare:
        return (start, spare[-1]) if start else (spare[0], known)
    if start and others:
        return start, End([cell for opening in others for cell in opening], "opening")
    if len(others) == 1 and 4 * sum(map(len, openings)) <= len(border_of(maze)):  # Walled in.
        return End(others[0], "opening"), known
    place = known.place or grid.place_of(known.cells[0])
    raise MazeFormatError("mazefile.no-end" if start else "mazefile.no-start", place)


def _usual_ends(grid: MazeGrid, openings: list[list[Cell]]) -> list[End]:
    """Give the start and the end of a maze with no marks, or nothing if it has none."""
    corners = [End([cell], "corner") for cell in ((1, 1), (grid.height, grid.width))]
    if not all(grid.maze().is_floor(corner.cells[0]) for corner in corners):
        corners = []
    doors = [End(opening, "opening") for opening in openings] if len(openings) == 2 else []
    return (corners or doors) if grid.walls is None else (doors or corners)


def _guesses(start: End, end: End, names: tuple[Phrase, Phrase]) -> list[Phrase]:
    unmarked = [one.source in ("corner", "opening") for one in (start, end)]
    guesses = {
        "ends": all(unmarked),
        "start": unmarked[0],
        "end": unmarked[1],
        "goal": len(end.cells) > 1,
        "french": start.letter + end.letter == "SE",
    }
    keys = [key for key, is_made in guesses.items() if is_made]
    return [Phrase(f"mazefile.guess-{key}", start=names[0], end=names[1]) for key in keys[:1]]
