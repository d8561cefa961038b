"""`graph FILE` as a user types it."""

import runpy
from itertools import combinations

import pytest
from demos import seek, session_for

from lang import LANGUAGES, Voice
from models.graph.graph import Graph
from models.graph.mazes import maze_of
from models.steps import Role
from player.demo import open_demo
from player.gestures import touch
from player.narration import Narrator, headline
from puzzles.graph import PUZZLE
from puzzles.puzzle import Gesture
from puzzles.request import Request

CLASSIC = "mazes/classic.txt"
METRO, DIRECTED, WEIGHTED = (f"examples/graphs/{n}.txt" for n in ("metro", "directed", "weighted"))
LESSON = "B....\n.###.\n.#...\n.#.#.\nE#.#.\n"


@pytest.fixture
def file(tmp_path):
    def write(text, encoding="utf-8"):
        path = tmp_path / "mon graphe.txt"
        path.write_bytes(text.encode(encoding))
        return path

    return write


@pytest.fixture
def solve(cli):
    return lambda path, algo, *words: cli("graph", path, "--algo", algo, *words, "--json").json


def test_the_classic_maze_has_5_components_and_a_longest_path_of_22(solve):
    assert len(solve(CLASSIC, "components")["components"]) == 5
    assert solve(CLASSIC, "longest")["length"] == 22
    assert solve(CLASSIC, "longest", "--from", "(1, 1)", "--to", "4,8")["length"] == 18


def test_the_lesson_maze_has_a_cycle_only_once_it_is_opened(solve, file):
    closed = solve(file(LESSON), "cycle")
    assert (closed["vertices"], closed["edges"], closed["status"]) == (17, 16, "no-solution")
    assert [solve(file(LESSON), a, "--to", "5,1")["length"] for a in ("bfs", "dfs")] == [4, 4]
    opened = file(LESSON.replace("E#", "E."))
    assert [solve(opened, a, "--to", "5,1")["length"] for a in ("bfs", "dfs")] == [4, 12]
    assert len(solve(opened, "cycle")["cycle"]) == 16


@pytest.mark.parametrize("ends", [("1,1", "1,5"), ("1,2", "1,5"), ("1,1", "1,3")])
def test_mud_costs_the_same_in_the_graph_as_in_the_maze(cli, solve, file, ends):
    path, words = file("B~~.E\n.#.#.\n.....\n"), ("--from", ends[0], "--to", ends[1])
    in_maze = cli("maze", path, "--algo", "dijkstra", *words, "--json").json
    assert solve(path, "dijkstra", *words)["length"] == in_maze["cost"] > 4


def test_the_examples_make_their_points(solve):
    assert solve(DIRECTED, "cycle")["cycle"] == ["E", "F", "G"]
    assert solve(WEIGHTED, "bfs", "--to", "G")["length"] == 3
    assert solve(WEIGHTED, "dijkstra", "--to", "G")["path"] == list("ACBDEG")
    ride = solve(METRO, "longest")
    assert ride["status"] == "solved"
    assert len(set(ride["path"])) == len(ride["path"]) < ride["vertices"] == 21


def test_out_of_time_longest_gives_the_best_so_far(cli, file):
    path = file("\n".join(f"v{a} -- v{b} : 2" for a, b in combinations(range(15), 2)))
    ran = cli("graph", path, "--algo", "longest", "--timeout", "0.2", "--json")
    assert (ran.status, ran.json["status"]) == (1, "gave-up")
    assert ran.json["length"] == 2 * (len(set(ran.json["path"])) - 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_graph_file_is_decoded_as_a_maze_is(solve, file, encoding):
    path = file("Opéra -- Gare de l\u2019Est\u00a0: 3\r\n", encoding)
    assert solve(path, "dijkstra", "--to", "Gare de l'Est")["length"] == 3


@pytest.mark.parametrize(("typed", "meant"), [("Musuem", "Museum"), ("cafe", "Café Square")])
def test_an_unknown_vertex_gets_the_nearest_name(cli, typed, meant):
    ran = cli("graph", METRO, "--from", typed, "--json")
    assert (ran.status, ran.out) == (2, "")
    assert f'Did you mean "{meant}"?' in ran.err


def test_it_says_which_kind_of_file_it_read(cli):
    assert "The maze as a graph" in cli("graph", CLASSIC, "--json").err
    assert "A directed graph of 8 vertices" in cli("graph", DIRECTED, "--json").err


def test_a_mistake_in_a_maze_gets_the_mazes_message(cli, file):
    path = file("#####\n#B?E#\n#####\n")
    ran = cli("graph", path, "--json")
    assert (ran.status, ran.err) == (2, cli("maze", path, "--json").err)


def test_rows_that_fit_both_are_refused_with_both_options(cli, solve, file):
    path = file("2 0 1\n0 0 1\n1 3 1\n")
    assert "--as maze  A maze: a path of 3 moves" in cli("graph", path, "--json").err
    assert [solve(path, "bfs", "--as", kind)["vertices"] for kind in ("maze", "graph")] == [5, 4]


def test_a_square_table_is_a_matrix_only_if_its_diagonal_is_empty(cli, solve, file):
    rows = "0 0 1 1\n0 0 0 1\n1 0 {} 0\n1 1 0 0\n"
    assert solve(file(rows.format(0)), "bfs")["vertices"] == 4
    assert solve(file(rows.format(0) + "--as maze"), "bfs")["vertices"] == 10
    assert "--as matrix" in cli("graph", file(rows.format(1)), "--json").err
    assert solve(file(rows.format(1)), "bfs", "--as", "matrix")["edges"] == 4


def test_a_graph_too_big_to_draw_is_pointed_to_json(cli, solve, file):
    path = file("\n".join(f"v{n} -- v{n + 1}" for n in range(500)))
    ran = cli("graph", path)
    assert (ran.status, "500 vertices" in ran.err, "--json" in ran.err) == (2, True, True)
    assert solve(path, "dfs")["vertices"] == 501


def test_several_graphs_need_a_name_and_then_the_menu_offers_the_others(cli, solve, file):
    path = file("G = {1: [2]}\nH = [[1, 2], [], []]\nG = {7: [8, 9, 6]}\n")
    ran = cli("graph", path, "--json")
    assert (ran.status, "--name G:3  The graph G:3: 4 vertices" in ran.err) == (2, True)
    assert [solve(path, "bfs", "--name", n)["vertices"] for n in ("G", "H", "G:3")] == [2, 3, 4]
    opened = open_demo(Request("graph", str(path), {"name": "H"})).opened
    assert (opened.settings["name"], opened.choices["name"]) == ("H", ("G", "H", "G:3"))


def test_the_menus_offer_the_other_reading(file):
    request = Request("graph", str(file("G = {'A': ['B']}")))
    demo = open_demo(request)
    assert "as" in [setting.name for setting in demo.settings]
    assert demo.opened.settings["as"] == "directed"
    other = open_demo(request.with_option("as", "undirected")).opened
    assert (other.model.graph.neighbours("B"), other.notes) == (["A"], ())


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("A -- B", None),
        ("#####\n#B E#\n#####", None),
        ("A B\nB C", "undirected directed"),
        ("3 2\n1 2\n1 3", "undirected directed graph"),
        ("0 0 1 1\n0 0 0 1\n1 0 0 0\n1 1 0 0", "undirected directed maze"),
    ],
)
def test_the_menus_offer_only_readings_that_fit_and_each_has_a_way_back(file, text, readings):
    request = Request("graph", str(file(text)))
    first = open_demo(request).opened
    assert first.choices.get("as") == (readings and tuple(readings.split()))
    for kind in first.choices.get("as", ()):
        opened = open_demo(request.with_option("as", kind)).opened
        assert (opened.settings["as"], first.settings["as"] in opened.choices["as"]) == (kind, True)


def test_a_saved_mazes_end_stops_no_search_even_on_mud(solve, file):
    for text in ("BE.\n...", "B~.\n...\n--to 1,2"):
        assert len(solve(file(text), "bfs")["order"]) == 6
        assert solve(file(text), "astar")["path"] == ["(1,1)", "(1,2)"]


def test_a_maze_in_its_own_alphabet_opens_as_a_graph(solve, file):
    assert solve(file("ooM\nMoo"), "bfs", "--wall", "M", "--floor", "o")["edges"] == 3


def test_a_files_settings_hold_unless_a_flag_overrides_them(cli, solve, file):
    path = file('--from "R 1" --to R2 // a note\n--as directed\nR 1,R2,5\nR2,R3,1\nR3,R 1,1\n')
    assert solve(path, "dijkstra")["length"] == 5
    assert solve(path, "dijkstra", "--as", "undirected")["length"] == 2
    assert solve(path, "dijkstra", "--to", "R3")["length"] == 6
    assert "line 2" in cli("graph", file("A -- B\n--to C"), "--json").err


def test_alphabetical_order_puts_r2_before_r10_and_says_so(cli, solve, file):
    path = file("S R10\nS R2\nS \u00e9cole\nS Gare\n")
    assert solve(path, "bfs")["order"] == ["S", "R10", "R2", "\u00e9cole", "Gare"]
    ran = cli("graph", path, "--order", "alphabetical", "--json")
    assert ran.json["order"] == ["S", "\u00e9cole", "Gare", "R2", "R10"]
    assert "alphabetical order" in ran.err
    assert cli("graph", path, "--order", "NSWE", "--json").status == 2


def test_a_maze_as_a_graph_takes_its_origin_and_order(solve, file):
    path = file("--origin 0 --order SENW\n" + LESSON)
    assert solve(path, "bfs")["order"][:3] == ["(0,0)", "(1,0)", "(0,1)"]
    assert solve(path, "bfs", "--order", "NESW", "--to", "0,1")["order"] == ["(0,0)", "(0,1)"]


def test_saving_keeps_the_title_comments_settings_and_estimates(cli, file, tmp_path):
    lines = ["# Roads / Routes", "--to B --style recursive", "A -- B : 7  # toll", "h(A) = 5"]
    cli("graph", file("\n".join(lines)), "--save", tmp_path / "copy.txt", "--json")
    assert (tmp_path / "copy.txt").read_text().splitlines() == lines


class Network:
    def __init__(self):
        self.size, self.names = 2, ["A", "B"]
        self.links = {"A": {"B"}, "B": set()}


@pytest.mark.parametrize(
    ("value", "lists"),
    [
        ({"A": ["B"], "B": ["A"]}, "A: B\nB: A"),
        ([[0, 7], [7, 0]], "0: 1(7)\n1: 0(7)"),
        (Network(), "A: B\nB:"),
    ],
)
def test_a_dict_a_matrix_or_a_pupils_object_can_be_shown(value, lists):
    assert str(open_demo(Request(model=value)).opened.model.graph) == lists


@pytest.mark.parametrize("source", [METRO, DIRECTED, CLASSIC])
def test_a_saved_file_gives_the_same_demo(cli, tmp_path, source):
    copy = tmp_path / "copy.txt"
    assert cli("graph", source, "--save", copy, "--json").json == cli("graph", copy, "--json").json
    assert session_for("graph", copy).timeline.model == session_for("graph", source).timeline.model


def test_a_click_shows_where_one_can_go():
    session = session_for("graph", DIRECTED)
    touch(session, Gesture("click", "C"))
    assert headline(session) == "C leads to 2 vertices: D, E"
    assert session.remark.lit == {"C": Role.FOCUS, "D": Role.GOOD, "E": Role.GOOD}


ON_ANY_GRAPH = ("bfs", "dfs", "dijkstra", "cycle", "components", "longest")


@pytest.mark.parametrize(
    "row", [row for row in PUZZLE.algorithms if row.name in ON_ANY_GRAPH], ids=lambda row: row.name
)
@pytest.mark.parametrize(
    "words", [(WEIGHTED, "--to", "G"), (DIRECTED, "--from", "H", "--to", "A"), (DIRECTED,)]
)
def test_every_step_has_its_words(row, words):
    line = session_for("graph", *words, "--algo", row.name).timeline
    while not line.finished:
        line.forward()
        for words in (Narrator(Voice(code), "graph", row) for code in LANGUAGES):
            assert words.sentence(line.step)
            assert words.line(line.step) is not None


def test_predict_takes_a_typed_name_in_any_case(cli):
    ran = cli("graph", METRO, "--mode", "predict", "--text", typed="fish market\nq\n")
    assert "Right" in ran.out


def test_the_first_other_view_of_a_maze_is_the_maze_at_the_same_step():
    session = session_for("graph", CLASSIC)
    seek(session, 5)
    session.next_view()
    assert (session.picture(session.timeline).name, session.timeline.index) == ("maze", 5)


def test_the_example_builds_a_maze_and_shows_it_with_one_call(monkeypatch, capsys):
    shown = []
    monkeypatch.setattr("main.watch", lambda demo, program: shown.append(demo.opened))
    graph = runpy.run_path("examples/build_a_maze.py")["graph"]
    assert shown[0].model.maze == maze_of(graph)
    assert "(1,3): (1,2) (1,4) (2,3)" in capsys.readouterr().out


def test_a_graph_of_any_vertices_can_be_shown():
    graph = Graph()
    graph.add_edge(0, ("a", 1), 2)
    graph.add_edge((1, 1), None)
    demo = open_demo(Request(algo="components", model=graph))
    result = demo.algorithms[0].start(demo.opened.model, 0).finish(60)
    assert result.fields["components"] == [["0", "('a',1)"], ["(1,1)", "None"]]
