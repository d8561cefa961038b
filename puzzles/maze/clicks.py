"""What clicks and keys do to an open maze: look at a cell, edit, swap the start and the end."""

from dataclasses import replace

from models.cells import Cell, read_cell, shown
from models.graph.graph import name_of
from models.graph.network import Node
from models.maze.builders.site import MazePlan
from models.maze.maze import BLOCK, FLOOR, MUD, Maze, MazeError
from models.maze.sides import flip_wall
from models.phrase import Phrase
from models.steps import Frame, Role, kind_of
from puzzles.puzzle import Gesture, Opened, Remark
from puzzles.searches import sides_in_order


def read_answer(maze: Maze | MazePlan, text: str) -> Cell | None:
    """Read a typed cell. One that is off the grid is a slip, not a wrong answer."""
    cell = read_cell(text, maze.origin)
    return cell if cell and maze.contains(cell) else None


def inspect(maze: Maze, frame: Frame, cell: Cell) -> Remark | None:
    """Show where one can go from a cell."""
    if kind_of(cell):
        return None
    if not maze.is_floor(cell):
        return Remark(Phrase("maze.is-a-block", cell=cell))
    others = maze.neighbours(cell)
    key = "maze.leads-to" if others else "maze.leads-nowhere"
    lit = {cell: Role.FOCUS, **dict.fromkeys(others, Role.GOOD)}
    return Remark(Phrase(key, cell=cell, others=others), lit)


def in_order(said: Phrase, maze: Maze) -> Phrase:
    """Make the line above the board: what is said of the maze, then the order in use."""
    return Phrase("maze.in-order", said=said, sides=sides_in_order(maze))


def swap(opened: Opened[Maze]) -> Opened[Maze]:
    """Exchange the start and the end, and say so in place of how they were chosen."""
    maze, before = opened.model, opened.summary
    maze = replace(maze, start=maze.end, end=maze.start)
    said = before and before.facts.get("said")
    if said and said.key == "maze.swapped":
        summary, notes = said.facts["before"], said.facts["notes"]
    else:
        ends = {"start": maze.start, "end": maze.end}
        summary = in_order(Phrase("maze.swapped", before=before, notes=opened.notes, **ends), maze)
        notes = tuple(note for note in opened.notes if "start" not in note.facts)
    return _with(replace(opened, swapped=not opened.swapped, notes=notes), maze, summary)


def edit(opened: Opened[Maze], gesture: Gesture) -> Opened[Maze] | Remark:
    """Make the change that a gesture asks for, or say why not."""
    try:
        maze = _changed(opened.model, gesture)
    except MazeError as error:
        return Remark(error.cause)
    summary = in_order(Phrase("maze.edited", start=maze.start, end=maze.end), maze)
    return _with(replace(opened, notes=()), maze, summary)


def ends_of(maze: Maze | MazePlan) -> dict[str, str]:
    """Give the start and the end as settings."""
    return {
        "from": name_of(shown(maze.start, maze.origin)),
        "to": name_of(shown(maze.end, maze.origin)),
    }


def _with(opened: Opened[Maze], maze: Maze, summary: Phrase | None) -> Opened[Maze]:
    settings = opened.settings and {**opened.settings, **ends_of(maze)}
    return replace(opened, model=maze, summary=summary, settings=settings)


def _changed(maze: Maze, gesture: Gesture) -> Maze:
    """A target is a cell, or the side of one: (tag, the cell under the mouse, the cell beyond)."""
    kind, target, origin = gesture
    if kind == "drag":
        # A hand that slips during a click stays in its cell, or just crosses the wall.
        crossed = kind_of(target) and target[1:] == origin[:0:-1]
        if _cell(origin) != _cell(target) and not crossed:
            return _move_end(maze, _cell(origin), _cell(target))
        target = origin
    cell = _cell(target)
    if kind != "right-click" and kind_of(target) and maze.walls:
        return _toggle_wall(maze, cell, target[2])
    _keep_clear(maze, cell)
    ground, index = bytearray(maze.ground), maze.index(cell)
    if kind == "right-click":
        ground[index] = FLOOR if ground[index] == MUD else MUD
    elif maze.walls and maze.is_floor(cell):
        raise MazeError("maze.click-a-side")
    else:
        ground[index] = FLOOR if ground[index] == BLOCK else BLOCK
    return replace(maze, ground=bytes(ground))


def _toggle_wall(maze: Maze, cell: Cell, other: Cell) -> Maze:
    if not maze.contains(other):
        raise MazeError("maze.outer-wall")
    walls = bytearray(maze.walls or ())
    flip_wall(walls, maze.width, cell, other)
    return replace(maze, walls=bytes(walls))


def _move_end(maze: Maze, origin: Cell, cell: Cell) -> Maze:
    if origin not in (maze.start, maze.end):
        raise MazeError("maze.nothing-to-drag", cell=origin)
    if not maze.is_floor(cell):
        raise MazeError("maze.onto-a-block", cell=cell)
    _keep_clear(maze, cell)
    return replace(maze, start=cell) if origin == maze.start else replace(maze, end=cell)


def _keep_clear(maze: Maze, cell: Cell) -> None:
    if cell in (maze.start, maze.end):
        raise MazeError("maze.is-start" if cell == maze.start else "maze.is-end", cell=cell)


def _cell(item: Node) -> Cell:
    cell: Cell = item[1] if kind_of(item) else item
    return cell
