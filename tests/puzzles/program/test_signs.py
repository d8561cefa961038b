"""What is drawn on a program's board and in its panel, read back from the shapes."""

import math
from itertools import pairwise, permutations
from random import Random

import pytest
from demos import seek, session_for
from programs import TOWNS, drawn, go_to, shapes_of, watch

import parameter
from models.phrase import Phrase
from models.program.scene import SCENE
from player.playback import END
from views.graph.geometry import bounds, distance_to, overlap
from views.shapes import Disc, Layer, Line, Polygon, Text

CHEAPEST = """
def cheapest(origin):
    best = dict.fromkeys(roads, 99)
    best[origin] = 0
    waiting, before = dict(best), {}
    while waiting:
        here = min(waiting, key=waiting.get)
        del waiting[here]
        for there, price in roads[here].items():
            if best[here] + price < best[there]:
                best[there] = waiting[there] = best[here] + price
                before[there] = here
cheapest("A")
"""


def on_board(session):
    """Give the shapes above the legend and to the left of the code."""

    def corner(shape):
        return (
            shape.at
            if isinstance(shape, Text)
            else getattr(shape, "centre", None) or shape.points[0]
        )

    return [s for s in shapes_of(session) if corner(s)[0] < 505 and corner(s)[1] < 383]


def nearest_name(shapes, point):
    names = (s for s in shapes if isinstance(s, Text) and s.layer == Layer.TEXT and not s.bold)
    return min(names, key=lambda name: math.dist(name.at, point)).words


def heads(shapes):
    return [s for s in shapes if isinstance(s, Polygon) and len(s.points) == 3]


def test_tags_tints_labels_and_arrows_are_drawn_on_their_vertices(tmp_path):
    session = watch(tmp_path, TOWNS)
    go_to(session, "f gains Albi.")
    shapes = on_board(session)
    said = (s for s in shapes if isinstance(s, Text) and s.layer == Layer.TOP)
    assert {(nearest_name(shapes, text.at), text.words) for text in said} == {
        *(("Pau", "0"), ("Dax", "1"), ("Auch", "1"), ("Albi", "2"), ("Auch", "s"), ("Albi", "v"))
    }
    (tint,) = (s for s in shapes if getattr(s, "fill", "") == parameter.PALE_ORANGE)
    assert (
        nearest_name(shapes, getattr(tint, "centre", None) or bounds(tint.points).centre) == "Albi"
    )
    stems = (s.points for s in shapes if isinstance(s, Line) and s.colour == parameter.BLUE)
    ends = {(nearest_name(shapes, stem[0]), nearest_name(shapes, stem[-1])) for stem in stems}
    assert ends == {("Dax", "Pau"), ("Auch", "Pau"), ("Albi", "Auch")}


@pytest.mark.parametrize("seed", range(4))
def test_nothing_covers_an_arrowhead_and_a_variables_arrows_run_beside_the_edges(tmp_path, seed):
    chance, names = Random(seed), "ABCDEFGHI"[: 4 + seed]
    roads = {name: {} for name in names}
    for one, other in [*pairwise(names), *chance.sample([*permutations(names, 2)], len(names))]:
        roads[one][other] = chance.randrange(1, 12)
    session, arrows = watch(tmp_path, f"roads = {roads}{CHEAPEST}"), 0
    while not session.over:
        session.playback.next_notable()
        session.settle()
        shapes = on_board(session)
        covers = [
            bounds(s.points) for s in shapes if isinstance(s, Polygon) and s.layer == Layer.TOP
        ]
        for head in heads(shapes):
            assert not any(overlap(bounds(head.points), cover) for cover in covers)
            assert head.layer > Layer.TINT
        edges = [s.points for s in shapes if isinstance(s, Line) and s.colour == parameter.GREY]
        for stem in (
            s.points for s in shapes if isinstance(s, Line) and s.colour == parameter.BLUE
        ):
            arrows += 1
            for edge in edges:
                gaps = (min(distance_to(p, *part) for part in pairwise(edge)) for p in stem)
                assert max(gaps) > 5
    assert arrows > 3


def test_no_tag_covers_an_arrowhead_in_a_maze():
    call = "breadth_first(graph, start, end)"
    session = session_for("maze", "--algo", "examples/programs/breadth_first.py", "--call", call)
    for step in range(60, 300, 9):
        seek(session, step)
        shapes = on_board(session)
        tags = [s for s in shapes if isinstance(s, Polygon) and s.layer == Layer.TOP]
        arrows = [head for head in heads(shapes) if head.fill == parameter.BLUE]
        assert tags
        assert arrows
        assert not any(overlap(bounds(a.points), bounds(t.points)) for a in arrows for t in tags)


def test_two_dicts_have_a_look_and_a_legend_each(tmp_path):
    session = watch(tmp_path, "roads = {'A': {'B': 4}, 'B': {'C': 1}, 'C': {}}" + CHEAPEST)
    go_to(session, "before[B] becomes A.")
    shapes = shapes_of(session)
    badges = [(a, b) for a, b in pairwise(shapes) if isinstance(b, Text) and b.layer == Layer.TOP]
    fours = {(box.fill, text.colour) for box, text in badges if text.words == "4"}
    assert len(fours) == 2
    assert {(box.fill, text.colour) for box, text in badges if text.words == "1"} == fours


def test_a_tint_shows_on_a_wall(tmp_path):
    source = "m = [[1] * 3 for _ in range(4)]\nm[1][1] = 0\ntodo = [(0, 1), (2, 1), (1, 0)]\n"
    session = watch(
        tmp_path, source + "while todo:\n r, c = todo.pop()\n m[r][c] = m[r - 1][c] * 0"
    )
    seek(session, 5)
    areas = [s for s in on_board(session) if isinstance(s, Polygon) and s.fill]
    tints = {bounds(s.points).centre for s in areas if s.fill == parameter.PALE_ORANGE}
    tops = [[s.fill for s in areas if bounds(s.points).holds(spot)] for spot in tints]
    assert [(parameter.INK in fills, fills[-1]) for fills in tops] == [
        (True, parameter.PALE_ORANGE)
    ] * 2


@pytest.mark.parametrize("n", [4, 7])
def test_an_order_of_visits_is_no_walk_though_it_is_one_by_chance_and_a_path_is(tmp_path, n):
    source = f"""
g = {{v: [v + 1] for v in range({n})}} | {{{n}: []}}
def search(start):
    order, todo, parent = [], [start], {{}}
    while todo:
        here = todo.pop(0)
        order.append(here)
        for there in g[here]:
            parent[there] = here
            todo.append(there)
    path = [here]
    while path[-1] in parent:
        path.append(parent[path[-1]])
    return order, path
visits, way = search(0)
"""
    session = watch(tmp_path, source)
    seek(session)
    looks = session.timeline.marks[SCENE].analysis.looks
    assert [looks["", name][0].sign for name in ("visits", "way")] == ["tint", "line"]
    walks = [s for s in on_board(session) if isinstance(s, Line) and s.layer == Layer.PATH]
    assert len(walks) == n


def test_the_line_above_describes_the_board_on_screen(tmp_path):
    source = "def f(g): g[1]\na = {1: [2], 2: []}\nf(a)\nb = {1: [2, 3], 2: [], 3: []}\nf(b)"
    session, said = watch(tmp_path, source), []
    while not session.over:
        session.forward(into=True)
        session.settle()
        line = session.timeline
        summary = session.picture(line).summary(line.model, line.frame)
        vertices = sum(isinstance(shape, Disc) for shape in on_board(session))
        assert summary.facts["vertices"] == vertices
        said.append((summary.facts["name"], vertices))
    assert {("a", 2), ("b", 3)} <= set(said)


def test_a_call_shows_only_its_declared_parameters(tmp_path):
    source = "def f(seen):\n def g(v):\n  seen.add(v)\n  if v: g(v - 1)\n g(1)\nf(set())"
    go_to(watch(tmp_path, source), "It calls f.g(0).")


def test_the_lines_own_variables_are_in_the_panel_and_the_rest_are_counted(tmp_path):
    source = "g = {1: [2], 2: []}\n" + "".join(f"v{n} = 'x' * 60\n" for n in range(30))
    session = watch(tmp_path, source + "z = v29 + v28 + v27 + v26 + v25 + v24 + v23\npass")
    seek(session, 32)
    texts = [shape for shape in shapes_of(session) if isinstance(shape, Text)]
    names = {text.words for text in texts if text.bold and text.code and text.words[0] in "gvz"}
    assert names >= {"z", *(f"v{n}" for n in range(23, 30))}
    assert Phrase("trace.left-out", count=32 - len(names)) in [text.words for text in texts]


def test_the_end_of_a_long_line_of_output_is_what_shows(tmp_path):
    seek(session := watch(tmp_path, "for n in range(99): print(1000 + n, end=' ')"))
    rows = [shape.words for shape in shapes_of(session) if isinstance(shape, Text) and shape.code]
    assert "1097 1098" in "".join(rows)


QUEENS = """
def put(I, spot):
    if I == 4: return STOP
    for V in range(4):
        if all(spot[k] != V and abs(spot[k] - V) != I - k for k in range(I)):
            spot[I] = V
            if put(I + 1, spot): return True
put(0, [-1] * 4)
"""


def crowns(session):
    shapes = on_board(session)
    numbers = [s for s in shapes if isinstance(s, Text) and s.axis]

    def number(point, axis, k):
        return int(
            min((s for s in numbers if s.axis == axis), key=lambda s: abs(s.at[k] - point[k])).words
        )

    spots = (
        bounds(s.points).centre for s in shapes if isinstance(s, Polygon) and len(s.points) == 9
    )
    return {(number(spot, "left", 1), number(spot, "top", 0)) for spot in spots}


@pytest.mark.parametrize(
    ("index", "value", "options", "way"),
    [("row", "col", (), 1), ("c", "ligne", (), -1), ("row", "col", ("--index", "column"), -1)],
)
def test_queens_are_drawn_by_row_or_by_column_as_the_code_means(
    tmp_path, index, value, options, way
):
    source = QUEENS.replace("I", index).replace("V", value).replace("STOP", "True")
    seek(session := watch(tmp_path, source, *options))
    assert crowns(session) == {square[::way] for square in enumerate([1, 3, 0, 2])}


def test_what_a_deeper_call_left_in_the_list_is_no_queen(tmp_path):
    source = QUEENS.replace("I", "row").replace("V", "col").replace("STOP", "False")
    session, most = watch(tmp_path, source), 0
    while not session.over:
        session.playback.next_notable()
        session.settle()
        squares = crowns(session)
        for line in (lambda r, c: c, lambda r, c: r + c, lambda r, c: r - c):
            assert len({line(*square) for square in squares}) == len(squares)
        most = max(most, len(squares))
    assert most == 4


CELLS = {
    "dict": ("dict(N=1, E=1, S=1, W=1)", "a['E'] = b['W'] = 0"),
    "french": (
        "Cell(murs=dict(N=True, S=True, E=True, O=True), vue=False)",
        "a.murs['E'] = b.murs['O'] = False",
    ),
    "list": ("[True] * 4", "a[1] = b[3] = False"),
    "attributes": (
        "Cell(wall_top=1, wall_bottom=1, wall_left=1, wall_right=1)",
        "a.wall_right = b.wall_left = 0",
    ),
    "doors": ("Cell(north=False, east=False, south=False, west=False)", "a.east = b.west = True"),
}


@pytest.mark.parametrize("is_by_x", [False, True], ids=["rows", "columns"])
@pytest.mark.parametrize("kind", CELLS)
def test_cells_that_hold_their_walls_are_drawn_with_them(tmp_path, kind, is_by_x):
    (cell, opening), beside = CELLS[kind], "[1][0]" if is_by_x else "[0][1]"
    source = f"""
class Cell:
    def __init__(self, **parts):
        for name in parts: setattr(self, name, parts[name])
class Maze:
    def __init__(self): self.n, self.grille = 9, [[{cell} for _ in "abc"] for _ in "abc"]
lab = Maze()
a, b = lab.grille[0][0], lab.grille{beside}
{opening}
"""
    seek(session := watch(tmp_path, source, "--board", "lab.grille"))
    assert "lab.grille" in session.demo.opened.choices["board"]
    walls = [
        s.points for s in on_board(session) if isinstance(s, Line) and s.colour == parameter.INK
    ]
    box = bounds([point for wall in walls for point in wall])
    middles = {bounds(wall).centre for wall in walls}
    sixths = {
        (round((x - box.left) / box.width * 6), round((y - box.top) / box.height * 6))
        for x, y in middles
    }
    every = {(x, y) for x in range(7) for y in range(7) if (x + y) % 2}
    assert every - sixths == {(2, 1)}


def test_arrows_follow_the_attribute_that_the_search_follows(tmp_path):
    source = """
class Task:
    def __init__(self, name): self.name, self.before, self.after = name, [], []
w, x, y, z = map(Task, "WXYZ")
for one, other in (w, x), (x, y), (y, z):
    one.after.append(other)
    other.before.append(one)
done = [x]
for task in done:
    for other in task.LINK:
        done.append(other)
"""
    for link, way in (("after", 1), ("before", -1)):
        session = watch(tmp_path, source.replace("LINK", link))
        assert drawn(session, END)["done"][0] == "tint"
        shapes = on_board(session)
        edges = (s.points for s in shapes if isinstance(s, Line) and s.colour == parameter.GREY)
        tips = {head.points[0] for head in heads(shapes)}
        found = {
            nearest_name(shapes, e[0]) + nearest_name(shapes, e[-1]) for e in edges if e[-1] in tips
        }
        assert found == {edge[::way] for edge in ("WX", "XY", "YZ")}
