"""A pupil's turtle: what is drawn, when, and in what order."""

import math
import re
import sys
from itertools import pairwise
from random import Random

import pytest
from demos import seek
from programs import TOWNS, sentences, shapes_of, watch

import parameter
from models.program.drawing import Stroke
from player.narration import headline
from tracer.canvas import COLOURS, rgb_of
from views.shapes import Disc, Layer, Line, Polygon, Text

HEAD = "import turtle\nt = turtle.Turtle(visible=False)\n"


def strokes(session):
    found = (mark for mark in session.timeline.marks.values() if isinstance(mark, Stroke))
    return sorted(found, key=lambda stroke: stroke.level)


def segments(session):
    pieces = (piece for each in strokes(session) if each.kind == "line" for piece in each.pieces)
    return [(*a, *b) for piece in pieces for a, b in pairwise(piece)]


def drawing(session):
    return [shape for shape in shapes_of(session) if shape.layer == Layer.PIECE]


def ended(tmp_path, source):
    seek(session := watch(tmp_path, source))
    assert not session.timeline.result.error, headline(session)
    return session


def test_each_line_adds_its_own_stroke_and_going_back_takes_it_away(tmp_path):
    chance, at, angle, source, expected = Random(1), 0j, 0, HEAD, []
    for _ in range(60):
        turn, length, is_down = (
            chance.randrange(360),
            chance.randrange(5, 90),
            chance.random() < 0.8,
        )
        source += f"t.pen(pendown={is_down}); t.left({turn}); t.forward({length})\n"
        angle += math.radians(turn)
        was, at = at, at + length * complex(math.cos(angle), -math.sin(angle))
        new = [pytest.approx((was.real, was.imag, at.real, at.imag))] * is_down
        expected.append((expected[-1] if expected else []) + new)
    session = watch(tmp_path, source)
    for line in (59, 0, 45, 44, 7):
        seek(session, line + 3)
        assert segments(session) == expected[line]


def test_a_line_says_what_its_turtle_did(tmp_path):
    source = HEAD + "t.fd(9)\nt.left(9)\nt.up()\nt.fd(9)\nturtle.exitonclick()\nturtle.done()"
    assert sentences(watch(tmp_path, source))[1:] == [
        *("The turtle draws.", "The turtle turns.", "Line 5 has run.", "The turtle moves."),
        *("Line 7 has run.", "Line 8 has run.", "The program has run to its end."),
    ]


def test_fills_dots_stamps_and_text_keep_their_colours_and_their_order(tmp_path):
    source = HEAD + (
        "t.color('Light Blue', (1, 0.5, 0))\nt.begin_fill()\nt.circle(50)\nt.end_fill()\n"
        "t.dot(9, '#f00')\nt.shape('square')\nt.color('gray50')\nt.stamp()\nt.write('<a>')"
    )
    fill, ring, dot, stamp, text = drawing(ended(tmp_path, source))
    assert [type(each) for each in (fill, ring, dot, stamp)] == [Polygon, Line, Disc, Polygon]
    assert (fill.fill, ring.colour, dot.fill) == ("#ff8000", "#add8e6", "#ff0000")
    assert (stamp.fill, len(stamp.points), text.words) == ("#7f7f7f", 4, "<a>")


def test_a_line_drawn_again_covers_what_came_between(tmp_path):
    source = HEAD + "for c in 'red', 'white', 'red': t.color(c); t.fd(50); t.up(); t.home(); t.pd()"
    lines = dict.fromkeys(drawing(ended(tmp_path, source)))
    assert [line.colour for line in lines] == ["#ff0000", "#ffffff", "#ff0000"]


def test_clear_and_undo_rub_out_only_that_turtles_lines(tmp_path):
    source = HEAD + (
        "class Own(turtle.Turtle):\n def __init__(self):\n  super().__init__(); self.n = 1\n"
        "u = Own()\nt.fd(10)\nu.bk(20)\nu.bk(5)\nu.undo()\nt.clear()\nturtle.goto(0, 30)"
    )
    session = ended(tmp_path, source)
    assert segments(session) == [(0, 0, -20, 0), (0, 0, 0, -30)]
    words = {shape.words for shape in shapes_of(session) if isinstance(shape, Text) and shape.bold}
    assert {each for each in words if str(each).startswith("u.")} == {"u.n"}


@pytest.mark.parametrize("size", [5, 90_000])
def test_the_drawing_is_fitted_beside_the_code(tmp_path, size):
    shapes = drawing(ended(tmp_path, f"{HEAD}t.goto({size}, -{size})\nt.circle({size})"))
    points = [point for shape in shapes for point in shape.points]
    assert len(points) > 10
    assert all(0 < x < 500 and 0 < y < 430 for x, y in points)


@pytest.mark.parametrize(
    ("bound", "wait"),
    [
        ("turtle.onkey(t.home, 'Up')", "while True: turtle.update()"),
        ("t.onclick(t.goto)", "turtle.mainloop()"),
        ("turtle.ontimer(t.home, 9)", "turtle.done()"),
    ],
)
def test_the_last_step_says_that_events_are_not_played(tmp_path, bound, wait):
    assert headline(ended(tmp_path, f"{HEAD}{bound}\n{wait}")).endswith("are not played here.")


def test_a_drawing_and_a_board_are_two_pictures_and_json_has_the_board(cli, tmp_path):
    session = ended(tmp_path, HEAD + "t.fd(30)" + TOWNS)
    assert [type(shape) for shape in drawing(session)] == [Line]
    session.next_view()
    assert "Albi" in [shape.words for shape in shapes_of(session) if isinstance(shape, Text)]
    assert cli("trace", session.demo.opened.path, "--json").json["vertices"] == 4


def test_an_export_has_the_drawing(cli, tmp_path):
    (path := tmp_path / "p.py").write_text(HEAD + "t.color('red')\nt.fd(30)\nt.write('<b>')")
    assert cli("trace", path, "--export", tmp_path / "p.svg").status == 0
    svg = (tmp_path / "p.svg").read_text("utf-8")
    assert re.search(r'<polyline [^>]*stroke="#ff0000"', svg)
    assert ">&lt;b&gt;</text>" in svg


def test_a_colour_that_tk_refuses_is_the_programs_mistake(cli, tmp_path):
    (path := tmp_path / "p.py").write_text(HEAD + "turtle.color('rouge')")
    assert "line 3: TurtleGraphicsError: bad color string" in cli("trace", path, "--json").err


def test_the_notebook_turtle_has_y_down_stays_on_its_sheet_and_begins_afresh(tmp_path):
    source = (
        "from mobilechelonian import Turtle\nTurtle().forward(9)\nt = Turtle()\n"
        "t.setposition(200, 250)\nt.setbearing(270)\nt.forward(999)\nt.home()"
    )
    expected = [(0, 0, 0, 50), (0, 50, -180, 50), (-180, 50, 0, 0)]
    assert segments(ended(tmp_path, source)) == [pytest.approx(each) for each in expected]


def test_a_function_may_draw_when_it_is_called_on_a_puzzle(cli, tmp_path):
    source = HEAD + "t.circle(9)\nturtle.done()\ndef f(n):\n t.fd(n)\n return [1, 3, 0, 2]"
    (path := tmp_path / "p.py").write_text(source)
    assert cli("queens", "4", "--algo", path, "--call", "f(n)", "--json").json["status"] == "solved"


def test_our_colours_are_those_of_tk(window):
    root = window("queens", "4").root
    for name in (*COLOURS, "#abc", "#A1b2C3", "Dark Sea Green"):
        if name == "rebeccapurple" and sys.platform == "win32":
            continue  # Tk knows it only from the X server.
        assert rgb_of(name).to_bytes(3, "big") == bytes(part >> 8 for part in root.winfo_rgb(name))


def test_the_window_keeps_a_fill_under_its_outline_and_the_turtle_faces_as_theirs(window, tmp_path):
    source = "t.color('red', 'blue')\nt.begin_fill()\nt.circle(50)\nt.end_fill()\nt.left(50)"
    (path := tmp_path / "p.py").write_text(HEAD + source)
    driver = window("trace", path)
    for keys in (["Right"] * 6, ["Left", "Left", "Left", "Right", "Right", "Right"]):
        driver.press(*keys)
        paper = driver.board.paper
        fills = [paper.itemcget(item, "fill") for item in paper.find_withtag("laid")]
        assert fills.index("#0000ff") < fills.index("#ff0000")
        turtle = driver.board._pen.turtle
        assert (turtle.isvisible(), turtle.fillcolor()) == (True, turtle._color(parameter.TURTLE))
        assert turtle.heading() == pytest.approx(50)
