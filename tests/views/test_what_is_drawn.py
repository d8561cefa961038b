"""What the class is told is also on the picture."""

import math

from demos import seek, session_for

import parameter
from export.page import Page
from export.poster import Poster
from models.queens.board import is_valid
from models.queens.comparison import CURVE, Comparison, Curve, Measure
from models.steps import Role, kind_of
from views.queens.chart import FAINT, ChartView
from views.shapes import Disc, Layer, Line, Polygon, Rect, Text
from views.view import all_shapes

AREA = Rect(0, 0, 900, 600)


def picture(session):
    line = session.timeline
    view = session.picture(line).view(line.model, AREA)
    return view, all_shapes(view, line.frame)


def middle(points):
    return tuple(round(sum(axis) / len(points)) for axis in zip(*points, strict=True))


def test_a_maze_tints_just_the_visited_cells_and_points_each_at_its_parent():
    seek(session := session_for("maze"), 20)
    (view, shapes), marks = picture(session), session.timeline.marks
    areas = [shape for shape in shapes if isinstance(shape, Polygon)]
    tinted = {view.grid.cell_at(middle(a.points)) for a in areas if a.fill == parameter.PALE_BLUE}
    assert tinted == {cell for cell, role in marks.items() if role is Role.DONE} != set()
    parents = [value for item, value in marks.items() if kind_of(item) == "parent"]
    tips = [area.points[0] for area in areas if area.fill == parameter.BLUE]
    assert len(tips) == len(parents) > 3
    for pair in parents:
        wall = middle([view.grid.centre(cell) for cell in pair])
        assert any(math.dist(tip, wall) < view.grid.side / 5 for tip in tips)


def test_a_slitherlink_shows_every_line_that_is_deduced_and_its_corner_notes():
    session, notes = session_for("slitherlink"), set()
    while not session.over:
        shapes, marks = picture(session)[1], session.timeline.marks
        inked = [s for s in shapes if isinstance(s, Line) and s.layer == Layer.PATH]
        lines = list(marks.values()).count(Role.LINE)
        assert sum(line.colour == parameter.BLUE for line in inked) == lines
        notes |= {s.words for s in shapes if isinstance(s, Text) and s.layer == Layer.TOP}
        seek(session, session.timeline.index + 1)
    assert lines > 20
    assert notes & {"1", "≤1", "≥1", "0/2"}


def test_the_gallery_draws_each_solution_with_its_queens():
    seek(session := session_for("queens", 4, "--algo", "all"))
    discs = [s for s in picture(session)[1] if isinstance(s, Disc) and s.fill == parameter.INK]
    dots = [disc.centre for disc in discs if disc.radius > 6]  # The others are on crowns.
    boards = [dots[first : first + 4] for first in range(0, len(dots), 4)]
    lists = [[sorted(y for _, y in board).index(y) for _, y in board] for board in boards]
    assert all(map(is_valid, lists))
    assert {tuple(queens) for queens in lists} == {(1, 3, 0, 2), (2, 0, 3, 1)}


def test_a_curve_rises_by_equal_steps_for_ten_times_the_work():
    measures = tuple(Measure(n, 10 ** (n - 3), 0.1, 1, 0) for n in (4, 5, 6))
    comparison = Comparison(range(4, 7), 1, ("tree",), (Curve("tree", "systematic", measures),))
    view, [curve] = ChartView(comparison, AREA), comparison.curves
    lines = [s for s in view.mark(CURVE, curve) if isinstance(s, Line) and s.colour != FAINT]
    slanted = (line.points for line in lines if len({y for _, y in line.points}) == 3)
    (_, low), (_, half), (_, high) = next(slanted)
    assert low > half > high
    assert math.isclose(low - half, half - high)


def test_an_exported_picture_has_the_turtle_where_the_step_is():
    seek(session := session_for("maze"), 4)
    line = session.timeline
    page = Page(session, line)
    poster = Poster([page])
    turtle = [s for s in poster.shapes([page]) if getattr(s, "fill", "") == parameter.TURTLE]
    at, size = poster.views[0].locate(line.frame.at), poster.views[0].turtle_size
    places = [s.centre if isinstance(s, Disc) else middle(s.points) for s in turtle]
    assert places
    assert all(math.dist(place, at) <= size for place in places)
