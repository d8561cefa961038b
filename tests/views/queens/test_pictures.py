import math
from itertools import pairwise, product

import pytest
from demos import seek, session_for

import parameter
from models.queens.board import attackers, queen, standing
from models.queens.comparison import CURVE, Comparison, Curve, Measure
from models.steps import Frame, Step
from views.queens.board import QueensView
from views.queens.chart import FAINT, ChartView
from views.queens.gallery import GalleryView
from views.queens.tree import MOST_LEAVES, TreeView, lay_out
from views.shapes import Disc, Line, Polygon, Rect, Text
from views.view import all_shapes

AREA = Rect(0, 0, 655, 520)


def texts(view, frame):
    return [shape for shape in all_shapes(view, frame) if isinstance(shape, Text)]


def test_the_attacked_squares_are_exactly_those_shown():
    frame = Frame({queen(1): 3, queen(4): 2}, Step("ready"))
    *lines, as_list = QueensView(6, AREA).as_text(frame)
    signs = [line.split()[1:] for line in lines[1:]]
    for row, column in product(range(6), repeat=2):
        assert (signs[row][column] == "x") == bool(attackers([(3, 1), (2, 4)], (row, column)))
    assert as_list == "[_, 3, _, _, 2, _]"


def test_a_conflict_is_a_line_between_the_two_queens():
    view = QueensView(4, AREA)
    shapes = view.overlay(Frame({queen(c): row for c, row in enumerate([1, 3, 0, 1])}, Step("x")))
    pairs = {tuple(map(view.grid.cell_at, s.points)) for s in shapes if isinstance(s, Line)}
    assert pairs == {((1, 0), (1, 3)), ((3, 1), (1, 3)), ((0, 2), (1, 3))}


@pytest.mark.parametrize("n", [4, 8, 20, 50])
def test_the_list_can_be_read_and_the_turtle_stands_clear_of_the_queen(n):
    view = QueensView(n, AREA)
    shapes = view.mark(queen(1), 2)
    [entry] = [shape for shape in shapes if isinstance(shape, Text)]
    assert entry.size > parameter.SMALLEST_TEXT
    assert AREA.holds((entry.at[0], entry.at[1] + entry.size / 2))
    [crown] = [shape for shape in shapes if isinstance(shape, Polygon)]
    assert min(math.dist(view.locate((2, 1)), p) for p in crown.points) > view.turtle_size * 0.45


def test_the_tree_of_eight_shows_every_queen_placed_and_stays_readable():
    def size(node):
        return 1 + node.hidden + sum(map(size, node.children))

    line, view = session_for("queens", 8).timeline, TreeView(8, AREA)
    while line.forward():
        root, lines = lay_out(line.frame, 8)
        assert size(root) - 1 == line.tally["place"]
        assert lines <= MOST_LEAVES
        assert min(text.size for text in texts(view, line.frame)) >= 13


def test_on_a_large_board_the_tree_scrolls_to_keep_the_last_queen_in_sight():
    line, view = session_for("queens", 20).timeline, TreeView(20, AREA)
    while line.index < 150 and line.forward():
        discs = [shape for shape in view.overlay(line.frame) if isinstance(shape, Disc)]
        assert all(view.right.holds(disc.centre) for disc in discs)
        node, _ = lay_out(line.frame, 20)
        while node.children and node.children[-1].current:
            node = node.children[-1]
        assert (node.row, node.column) == standing(line.marks, 20)[-1]


def test_the_gallery_of_eight_has_eleven_families_of_eight_and_one_of_four():
    session = session_for("queens", 8, "--algo", "all")
    seek(session)
    found = texts(GalleryView(8, AREA), session.timeline.frame)
    captions = [session.voice.show(text.words).partition(": ")[2] for text in found]
    assert (captions.count("8/8"), captions.count("4/4")) == (11, 1)


def test_the_chart_has_a_log_scale_and_keeps_the_names_of_equal_curves_apart():
    measures = tuple(Measure(n, 10**n, 0.1, 1, 0) for n in (1, 2, 3))
    curves = tuple(Curve(f"method {i}", "chance", measures) for i in range(13))
    view = ChartView(Comparison(range(1, 4), 1, (), curves), AREA)
    low, middle, high = next(s for s in view.board() if s[1] == FAINT).points
    assert middle[1] == pytest.approx((low[1] + high[1]) / 2)
    names = [t for t in texts(view, Frame({}, Step("ready"))) if "method" in str(t.words)]
    assert len(names) == 13
    assert all(AREA.holds(name.at) for name in names)
    assert all(b.at[1] - a.at[1] >= a.size for a, b in pairwise(names))


@pytest.mark.parametrize(
    ("key", "discussed", "strong"),
    [("ready", None, "af"), ("reached", 2, "bcd"), ("reached", 4, "cde"), ("best", 0, "af")],
)
def test_the_chart_is_faint_but_for_the_method_discussed_and_its_rivals(key, discussed, strong):
    curves = tuple(
        Curve(name, "systematic" if name < "f" else "chance", (Measure(4, work, 0.1, 1, 0),))
        for work, name in enumerate("abcdefg", 1)
    )
    view = ChartView(Comparison(range(4, 5), 1, (), curves), AREA)
    frame = Frame({}, Step(key), {} if discussed is None else {CURVE: curves[discussed]})
    inked = [text.words for text in texts(view, frame) if text.colour == parameter.INK]
    assert "".join(curve.name for curve in curves if curve.title in inked) == strong
