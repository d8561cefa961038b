import math
from itertools import pairwise

import pytest
from demos import seek, session_for

from models.graph.frontier import Estimate
from models.steps import Frame, Step, label, route
from views.graph.geometry import distance_to, hits, overlap
from views.maze.board import DistancesView, MazeView
from views.shapes import Layer, Polygon, Rect, Text
from views.view import all_shapes


def ink_of(text):
    """Give the box that some digits cover, once they have shrunk to their room."""
    width = min(text.room, 0.56 * text.size * len(str(text.words)))
    left = text.at[0] - width * (text.anchor == "e")
    return Rect(left, text.at[1] - 0.36 * text.size, width, 0.72 * text.size)


def gap(point, box):
    sides = pairwise([*box.corners, box.corners[0]])
    return 0 if box.holds(point) else min(distance_to(point, *side) for side in sides)


@pytest.fixture(scope="module")
def solved():
    session = session_for("maze", "mazes/astar.txt", "--algo", "astar")
    seek(session)
    return session.timeline


@pytest.mark.parametrize("width", [360, 450, 500, 655, 1200])
def test_neither_the_turtle_nor_the_path_nor_an_end_covers_a_number(solved, width):
    view, marks = MazeView(solved.model, Rect(0, 0, width, width)), solved.frame.marks
    [path] = view.mark(route(), marks[route()])
    [ring] = [shape for shape in view.board() if hasattr(shape, "radius")]
    [flag] = [s for s in view.board() if isinstance(s, Polygon) and s.layer == Layer.PIECE]
    for cell in marks[route()]:
        numbers = view.mark(label(cell), marks[label(cell)])
        assert numbers
        for box in map(ink_of, numbers):
            assert gap(view.locate(cell), box) >= view.turtle_size / 2 - 1
            assert gap(ring.centre, box) >= ring.radius - 2
            assert not hits(flag.points, [box])
            if hits(path.points, [box.inset(-path.width / 2)]):
                grounds = [Rect(*s.points[0], 1, 1) for s in view.overlay(solved.frame)]
                assert any(overlap(corner, box.inset(-3)) for corner in grounds)


def test_the_start_and_the_end_keep_their_g_and_h(solved):
    view = MazeView(solved.model, Rect(0, 0, 655, 520))
    for cell, numbers in [(solved.model.start, [6, 0, 6]), (solved.model.end, [10, 10, 0])]:
        assert [t.words for t in view.mark(label(cell), solved.frame.marks[label(cell)])] == numbers


def test_a_number_too_wide_for_its_quarter_has_the_path_pass_under_it(solved):
    view = MazeView(solved.model, Rect(0, 0, 500, 500))
    marks = {route(): ((1, 1), (2, 1)), label((1, 1)): Estimate(7, 3, 4), label((2, 1)): 128}
    [ground] = view.overlay(Frame(marks, Step("solved")))
    assert view.grid.square((2, 1)).holds(ground.points[0])
    assert Layer.PATH < ground.layer < Layer.TEXT


@pytest.mark.parametrize(("kind", "written"), [(MazeView, 9), (DistancesView, 4)])
def test_a_cell_shows_its_order_or_its_distance(solved, kind, written):
    view = kind(solved.model, Rect(0, 0, 655, 520))
    frame = Frame({label((2, 2)): 9, ("distance", (2, 2)): 4}, Step("take"))
    texts = [shape for shape in all_shapes(view, frame) if isinstance(shape, Text)]
    near = [t.words for t in texts if math.dist(t.at, view.grid.centre((2, 2))) < view.grid.side]
    assert near == [written]
