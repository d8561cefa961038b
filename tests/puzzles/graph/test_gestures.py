import math

import pytest
from demos import demo_for, seek

from lang import Voice
from models.graph.editing import PlaceClicked
from models.graph.files.reader import read_graph
from models.graph.network import length_of
from models.steps import route
from player.demo import demo_on
from player.narration import narrator
from player.session import Session
from puzzles.puzzle import Gesture, Remark
from views.graph import as_graph
from views.shapes import Rect, between

AREA = Rect(0, 0, 655, 520)


class Teacher:
    """Works on a graph by pixels, as the window does."""

    def __init__(self, name="weighted", *, empty=False):
        self.demo = demo_for("graph", f"examples/graphs/{name}.txt", "--algo", "dijkstra")
        self.opened = (demo_for("graph", "empty") if empty else self.demo).opened

    @property
    def view(self):
        return as_graph(self.opened.model, AREA)

    @property
    def centres(self):
        plan = self.view.layout
        return {v: plan.box(v).centre for v in self.opened.model.graph.vertices()}

    def send(self, kind, target=None, origin=None):
        reply = self.opened.puzzle.edit(self.opened, Gesture(kind, target, origin))
        if isinstance(reply, Remark):
            return Voice("en").show(reply.phrase)
        self.opened = reply
        return None

    def mouse(self, kind, *points):
        return self.send(kind, *(self.view.item_at(point, "edit") for point in points[::-1]))

    def finished(self):
        session = Session(demo_on(self.demo.request, self.opened))
        seek(session)
        return session


def test_a_figure_is_copied_onto_an_empty_page_and_then_searched_and_saved():
    teacher = Teacher(empty=True)
    assert list(teacher.view.board()) == []
    points = [(60, 260), (220, 80), (220, 440), (440, 80), (440, 440), (600, 260)]
    at = dict(zip("ABCDEF", points, strict=True))
    for point in points:
        teacher.mouse("click", point)
    teacher.send("end")
    for one, other, weight in ["AB4", "AC1", "CB2", "BD5", "CE9", "DE1", "DF6", "EF3"]:
        teacher.mouse("drag", at[one], at[other])
        teacher.send("type", weight)
    assert all(math.dist(centre, at[v]) < 1 for v, centre in teacher.centres.items())
    teacher.send("done")
    assert Voice("en").show(teacher.opened.summary).startswith("A graph of 6 vertices and 8 edges")
    graph, path = teacher.opened.model.graph, teacher.finished().timeline.frame.marks[route()]
    assert ("".join(path), length_of(graph, path)) == ("ACBDEF", 12)
    assert read_graph(teacher.opened.puzzle.write(teacher.opened)).graph == graph


@pytest.mark.parametrize("name", ["weighted", "directed", "metro"])
def test_nothing_moves_but_what_is_dragged(name):
    teacher = Teacher(name)
    before, size = teacher.centres, teacher.view.layout.size
    left, *_, right = sorted(before, key=before.get)
    free = [(x, y) for x in range(90, 600, 30) for y in range(60, 500, 30)]
    goal = max(free, key=lambda point: min(math.dist(point, at) for at in before.values()))
    teacher.mouse("right-click", before.pop(left))
    teacher.mouse("drag", before[right], goal)
    before[right] = goal
    assert teacher.centres.keys() == before.keys()
    assert all(math.dist(centre, before[v]) < 1 for v, centre in teacher.centres.items())
    assert teacher.view.layout.size == size


def test_a_click_finds_a_vertex_an_edge_or_a_spot_and_only_in_edit_mode():
    teacher = Teacher()
    at, view = teacher.centres, teacher.view
    on_edge = between(at["A"], at["B"], 0.3)
    assert view.item_at(at["A"], "edit") == "A"
    assert view.item_at(on_edge, "edit").edge == ("A", "B")
    assert view.item_at((5, 5), "edit").edge is None
    assert view.item_at(on_edge, "inspect") is view.item_at((-5, 5), "edit") is None
    teacher.mouse("right-click", on_edge)
    assert not teacher.opened.model.graph.has_edge("A", "B")


def test_the_algorithm_waits_while_the_page_is_empty():
    teacher = Teacher()
    for point in teacher.centres.values():
        teacher.mouse("right-click", point)
    session = teacher.finished()
    assert "empty" in narrator(session, session.timeline).sentence(session.timeline.step)
    teacher.mouse("click", (300, 300))
    assert "A" in teacher.finished().timeline.frame.marks


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Gare  du Nord ", "Gare du Nord"), ('a "b" -- #1', 'a "b" -- #1'), ("e\u0301", "é")],
)
def test_a_typed_name_is_saved_as_it_is_shown(typed, name):
    teacher = Teacher()
    teacher.send("click", "A")
    teacher.send("type", typed)
    saved = read_graph(teacher.opened.puzzle.write(teacher.opened)).graph
    assert saved.vertices()[0] == teacher.opened.settings["from"] == name


@pytest.mark.parametrize(
    ("chosen", "typed", "words"),
    [
        ("A", "B", "already a vertex called B"),
        ("A", " ", "name"),
        (PlaceClicked((0, 0), ("A", "B")), "nan", "nan"),
        (PlaceClicked((0, 0), ("A", "B")), "1,200", "1200"),
    ],
)
def test_bad_typing_is_explained_and_changes_nothing(chosen, typed, words):
    teacher = Teacher()
    teacher.send("click", chosen)
    before = teacher.opened
    assert words in teacher.send("type", typed)
    assert teacher.opened is before


def test_a_weight_may_have_a_decimal_comma():
    teacher = Teacher()
    teacher.send("click", PlaceClicked((0, 0), ("A", "B")))
    teacher.send("type", "2,5")
    assert teacher.opened.model.graph.cost("B", "A") == 2.5
