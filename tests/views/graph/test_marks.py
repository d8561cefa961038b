import pytest
from demos import seek, session_for

import parameter
from lang import Voice
from models.graph.files.reader import read_graph
from models.graph.frontier import Estimate
from models.graph.trip import Trip
from models.steps import Frame, Role, Step, edge, label
from views.graph import as_graph
from views.graph.board import GraphView
from views.shapes import Line, Polygon, Rect, Text
from views.view import all_shapes

AREA = Rect(0, 0, 655, 520)


@pytest.mark.parametrize("name", ["weighted", "directed"])
def test_the_tree_is_bold_and_only_a_one_way_edge_has_an_arrowhead(name):
    session = session_for("graph", f"examples/graphs/{name}.txt", "--algo", "bfs")
    seek(session)
    trip, frame = session.timeline.model, session.timeline.frame
    view = as_graph(trip, AREA)
    shapes = all_shapes(view, frame)
    heads = [s for s in shapes if isinstance(s, Polygon) and len(s.points) == 3]
    assert len(heads) == len(trip.graph.edges()) * trip.graph.directed
    bold = [s for s in shapes if isinstance(s, Line) and s.colour == parameter.BLUE]
    assert len(bold) == sum(role is Role.DONE for role in frame.marks.values()) - 1
    assert all(line.width > 3 * view.pen for line in bold)
    assert not view.swatch("parent", AREA)


def test_each_role_of_an_edge_differs_by_more_than_its_colour():
    view = as_graph(Trip(read_graph("A -- B : 2").graph, "A"), AREA)
    roles = (Role.LINE, Role.FRONTIER, Role.DEAD_END, Role.BAD)
    looks = {tuple(s._replace(colour="") for s in view.mark(edge("B", "A"), r)) for r in roles}
    assert len(looks - {()}) == len(roles)


def test_an_estimate_is_written_in_its_vertex_and_only_where_it_is_used():
    trip = Trip(read_graph("A -- B : 2").graph, "A", "B", estimates={"A": 1.5, "B": 0})
    view = GraphView(trip, AREA, estimated=True)

    def words_in(view, marks):
        texts = (s for s in all_shapes(view, Frame(marks, Step("ready"))) if isinstance(s, Text))
        return [Voice("fr").show(t.words) for t in texts if view.layout.box("A").holds(t.at)]

    assert sorted(words_in(view, {})) == ["A", "h=1,5"]
    assert words_in(view, {label("A"): Estimate(4.5, 1.5, 3)})[-1] == "3+1,5"
    assert words_in(as_graph(trip, AREA), {}) == ["A"]


@pytest.mark.parametrize("name", ["graph", "lists", "matrix"])
def test_every_picture_shows_a_distance(name):
    session = session_for(
        "graph", "examples/graphs/weighted.txt", "--algo", "dijkstra", "--view", name
    )
    seek(session)
    line = session.timeline
    view = session.picture(line).view(line.model, Rect(0, 0, 655, 520))
    assert 12 in [each.words for each in all_shapes(view, line.frame) if isinstance(each, Text)]
