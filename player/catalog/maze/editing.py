"""What clicks and keys do to an open maze: look at a cell, edit, swap the start and the end."""

from dataclasses import replace
from typing import Any

from models.cells import Cell
from models.maze.editing import move_mark, toggle_block, toggle_mud, toggle_wall
from models.maze.maze import Maze, MazeError
from models.phrase import Phrase
from models.steps import Frame, Role, kind_of
from player.catalog.rows import Gesture, Remark, Subject


def inspect(maze: Maze, frame: Frame, cell: Any) -> Remark | None:
    """Show where one can go from a cell."""
    if not isinstance(maze, Maze) or kind_of(cell):  # While it is being built, it is only a plan.
        return None
    if not maze.is_floor(cell):
        return Remark(Phrase("maze.is-a-block", cell=cell))
    others = maze.neighbours(cell)
    key = "maze.leads-to" if others else "maze.leads-nowhere"
    lit = {cell: Role.FOCUS, **dict.fromkeys(others, Role.GOOD)}
    return Remark(Phrase(key, cell=cell, others=others), lit)


def swap(subject: Subject) -> Subject:
    """Exchange the start and the end, and say so in place of how the file was read."""
    maze, before = subject.model, subject.summary
    maze = replace(maze, start=maze.end, end=maze.start)
    if before and before.key == "maze.swapped":
        return replace(subject, model=maze, summary=before.facts["before"])
    summary = Phrase("maze.swapped", start=maze.start, end=maze.end, before=before)
    return replace(subject, model=maze, summary=summary)


def edit(subject: Subject, gesture: Gesture) -> Subject | Remark:
    """Make the change that a gesture asks for, or say why not."""
    try:
        maze = _changed(subject.model, gesture)
    except MazeError as error:
        return Remark(error.cause)
    summary = Phrase("maze.edited", start=maze.start, end=maze.end)
    return replace(subject, model=maze, summary=summary)


def _changed(maze: Maze, gesture: Gesture) -> Maze:
    """A target is a cell, or the side of one: (tag, the cell under the mouse, the cell beyond)."""
    target = gesture.target
    if gesture.kind == "right-click":
        return toggle_mud(maze, _cell(target))
    if gesture.kind == "drag":
        origin, cell = _cell(gesture.origin), _cell(target)
        # A hand that slips during a click stays in its cell, or just crosses the wall.
        crossed = kind_of(target) and target[1:] == gesture.origin[:0:-1]
        if origin != cell and not crossed:
            return move_mark(maze, origin, cell)
        target = gesture.origin
    if kind_of(target) and maze.walls is not None:
        return toggle_wall(maze, *target[1:])
    cell = _cell(target)
    if maze.walls is not None and maze.is_floor(cell) and cell not in (maze.start, maze.end):
        raise MazeError("maze.click-a-side")
    return toggle_block(maze, cell)


def _cell(item: Any) -> Cell:
    cell: Cell = item[1] if kind_of(item) else item
    return cell
