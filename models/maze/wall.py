"""The wall follower."""

from models.cells import DIRECTIONS, NORTH, Cell, beside
from models.maze.maze import Maze
from models.maze.sides import side
from models.maze.walker import Tour
from models.steps import Marks, Role, Steps


def follow_wall(maze: Maze) -> Steps[Tour]:
    """Walk with the right hand on a wall. It fails if that wall does not lead to the end.

    On a cell that it has already left facing the same way, it is going round in a circle, and
    stops. So it makes at most four moves a cell.
    """
    tour = Tour(maze)

    def is_open(way: Cell) -> bool:
        return maze.passage(tour.position, beside(tour.position, way))

    def hand(facing: Cell) -> Marks:
        way = right_of(facing)
        return {} if is_open(way) else {side(tour.position, beside(tour.position, way)): Role.FOCUS}

    yield tour.step("start")
    while not tour.over and all(map(is_open, DIRECTIONS)):
        tour.move(*beside(tour.position, NORTH))
        yield tour.step("seek")
    if tour.over:
        return tour
    facing = next(way for way in DIRECTIONS if not is_open(right_of(way)))
    yield tour.step("touch", lit=hand(facing))
    been = set()
    while not tour.over and (tour.position, facing) not in been:
        been.add((tour.position, facing))
        right, back = right_of(facing), right_of(right_of(facing))
        turns = {"right": right, "ahead": facing, "left": right_of(back), "dead-end": back}
        turn, facing = next((turn, way) for turn, way in turns.items() if is_open(way))
        tour.move(*beside(tour.position, facing))
        yield tour.step(turn, lit=hand(facing))
    return tour


def right_of(way: Cell) -> Cell:
    """Give the direction after a quarter turn to the right: north becomes east."""
    return way[1], -way[0]
