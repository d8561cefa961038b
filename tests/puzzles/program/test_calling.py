"""A pupil's function on the teacher's puzzle, given plain values."""

from pathlib import Path

import pytest
from demos import demo_for, seek, session_for

from commands.results import results
from models.errors import PuzzleError
from player.demo import demo_on
from player.narration import headline
from puzzles.program.examples import in_python
from views.shapes import Rect, Text
from views.view import all_shapes

WEIGHTED = ("graph", "examples/graphs/weighted.txt", "--to", "G")


@pytest.mark.parametrize(
    ("puzzle", "language", "expected"),
    [
        (("maze",), "en", {"bfs": {"moves": 12}, "dfs": {}, "dijkstra": {"cheapest": True}}),
        (WEIGHTED, "fr", {"bfs": {"length": 18}, "dfs": {}, "dijkstra": {"length": 12}}),
        (("queens", 6), "fr", {"backtracking": {"queens": [1, 3, 5, 0, 2, 4]}}),
    ],
)
def test_each_built_in_that_is_offered_in_python_is_right(puzzle, language, expected):
    demo = demo_for(*puzzle)
    offered = {row.name: request for row, request in in_python(demo.puzzle, demo.request, language)}
    assert offered.keys() == expected.keys()
    for name, request in offered.items():
        ((_, result),) = results(demo_on(request, demo.opened))
        assert result.fields.items() >= {"status": "solved", **expected[name]}.items()


@pytest.mark.parametrize(
    ("call", "status", "said"),
    [
        ("(18, [start, 'B', 'F', end])", "solved", ""),
        ("[start, end]", "wrong", "from A to G, where no edge leads"),
        ("[] and end", "wrong", "there is a path"),
        ("sorted(graph)", "solved", ""),
    ],
)
def test_only_a_call_that_uses_the_end_is_judged_as_a_path(cli, tmp_path, call, status, said):
    (tmp_path / "p.py").write_text("input()\n1 / 0")
    ran = cli(*WEIGHTED, "--algo", tmp_path / "p.py", "--call", call, "--json")
    assert ran.json["status"] == status
    assert said in ran.err


def test_a_fault_is_told_in_the_programs_own_cells(cli, tmp_path):
    (tmp_path / "p.py").write_text("pass")
    ran = cli("maze", "--algo", tmp_path / "p.py", "--call", "[start, end]", "--json")
    assert "jumps from (0,0) to (3,7)" in ran.err


@pytest.mark.parametrize("puzzle", ["maze", "graph"])
def test_solve_has_the_one_screen_and_races_on_the_puzzles_own_picture(puzzle):
    words = (puzzle, "--algo", "examples/exercises/maze_search_answer.py")
    demos = demo_for(*words), demo_for(*words, "--vs", "bfs")
    names = [[picture.name for picture in demo.views(demo.algorithms[0])] for demo in demos]
    assert names == [["program"], [puzzle]]


@pytest.mark.parametrize(
    ("puzzle", "task", "body"),
    [
        ("maze", "shortest", "path = right(it)\n    return (path, len(path) - 1) if path else []"),
        ("maze examples/lessons/no-way.txt", "path", "return right(it) or []"),
        (
            "queens",
            "queens",
            "qs = right(it)\n    return qs and [[int(q == r) for q in qs] for r in range(it.n)]",
        ),
    ],
)
def test_what_mark_accepts_is_right_when_it_is_watched(cli, tmp_path, puzzle, task, body):
    name = "queens_backtrack" if task == "queens" else "maze_search"
    right = (
        Path(f"examples/exercises/{name}_answer.py").read_text("utf-8").replace("solve(", "right(")
    )
    (file := tmp_path / "p.py").write_text(f"{right}\ndef solve(it):\n    {body}")
    assert cli("mark", file, "--task", task, "--json").json["status"] == "solved"
    watched = cli(*puzzle.split(), "--algo", file, "--json").json["status"]
    assert watched == ("no-solution" if "no-way" in puzzle else "solved")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--task path", "give it with --algo FILE.py"),
        ("--task sort --algo examples/programs/queens.py", "shortest"),
        ("--task queens --algo examples/programs/queens.py", "not for this kind of puzzle"),
        ("--task path --algo examples/programs/queens.py --call n", "must use graph"),
    ],
)
def test_a_task_that_cannot_be_judged_is_refused(cli, words, said):
    ran = cli("graph", *words.split(), "--json")
    assert (ran.status, ran.out) == (2, "")
    assert said in ran.err


def test_a_call_that_cannot_be_made_is_explained_and_breaks_no_picture():
    words = (*WEIGHTED, "--algo", "examples/programs/maze_walk.py", "--call")
    with pytest.raises(PuzzleError, match="bad call"):
        demo_for(*words, "6x5")
    session = session_for(*words, "maze_walk(grid)")
    seek(session)
    line = session.timeline
    assert all_shapes(session.picture(line).view(line.model, Rect(0, 0, 1000, 500)), line.frame)
    assert "uses grid, which this puzzle does not have" in headline(session)


def test_a_grid_is_walked_and_what_the_file_runs_itself_is_not_shown():
    call = "maze_walk(grid, start[0], start[1], end, [])"
    session = session_for("maze", "--algo", "examples/programs/maze_walk.py", "--call", call)
    seek(session)
    line = session.timeline
    shapes = all_shapes(session.picture(line).view(line.model, Rect(0, 0, 1000, 500)), line.frame)
    assert headline(session) == "Valid, but longer: 14 moves, where 12 would do."
    names = {shape.words for shape in shapes if isinstance(shape, Text) and shape.bold}
    assert {"grid", "path"} <= names
    assert "maze" not in names
