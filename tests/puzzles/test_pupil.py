"""A pupil's own code, through the command line and the session."""

from pathlib import Path

import pytest
from demos import seek, session_for

from models.program.scene import SCENE
from player.narration import headline

EXERCISES = Path("examples/exercises")


@pytest.fixture
def script(tmp_path):
    def write(body):
        path = tmp_path / "élève 1.py"
        path.write_text("def solve(it):\n    " + body.replace("\n", "\n    ") + "\n", "utf-8")
        return path

    return write


@pytest.mark.parametrize(
    ("puzzle", "name", "skeleton_status"),
    [
        ("maze", "maze_search", "wrong"),
        ("maze", "maze_forgetful", "gave-up"),
        ("graph", "graph_cheapest", "wrong"),
        ("queens", "queens_backtrack", "wrong"),
    ],
)
def test_each_skeleton_runs_and_its_worked_answer_is_right(cli, puzzle, name, skeleton_status):
    skeleton = cli(puzzle, "--algo", EXERCISES / f"{name}.py", "--json")
    answer = cli(puzzle, "--algo", EXERCISES / f"{name}_answer.py", "--json")
    assert (skeleton.status, skeleton.json["status"]) == (1, skeleton_status)
    assert (answer.status, answer.json["algorithm"]) == (0, "pupil")


@pytest.mark.parametrize(
    ("puzzle", "answer", "why"),
    [
        ("maze", "[(1,1),(2,1),(2,2),(2,3),(2,4)]", "crosses the wall between (2,3) and (2,4)"),
        ("maze", "[(1,1),(0,1)]", "leaves the maze"),
        ("maze", "[it.start, it.end]", "jumps from (1,1) to (4,8)"),
        ("maze", "[it.end, it.start]", "begins at (4,8)"),
        ("maze", "[[1,1],[2,1]]", "stops at (2,1)"),
        ("maze", "[(1.0, 1.0)]", "[1.0, 1.0] does not name a vertex or a cell"),
        ("maze", "[(1, 1), (2.0, 1)]", "[2.0, 1] does not name a vertex or a cell"),
        ("maze", "None", "returns None, but there is a path"),
        ("maze", "True", "as a path from the start to the end: True"),
        ("maze", "[]", "returns [], but there is a path"),
        ("graph mazes/classic.txt", "[it.start, it.end]", "where no edge leads"),
        ("queens 4", "[0, 2, 0, 3]", "columns 0 and 2 on the same row"),
        ("queens 4", "[0, 1, 2, 3]", "columns 0 and 1 on the same diagonal"),
        ("queens 4", "[2, 4, 1, 0]", "rows go from 0 to 3"),
        ("queens 4", "[1, 3, 0]", "as 4 rows from 0 to 3: [1, 3, 0]"),
        ("queens 4", "None", "but there is a solution"),
    ],
)
def test_a_wrong_answer_is_told_why(cli, script, puzzle, answer, why):
    ran = cli(*puzzle.split(), "--algo", script(f"return {answer}"), "--json")
    assert (ran.status, ran.json["status"]) == (1, "wrong")
    assert why in ran.err


def test_a_valid_detour_is_solved_but_not_shortest(cli, script, tmp_path):
    (tmp_path / "m.txt").write_text("BE\n__\n")
    ran = cli(
        "maze", tmp_path / "m.txt", "--algo", script("return (1,1),(2,1),(2,2),(1,2)"), "--json"
    )
    assert (ran.status, ran.json["moves"], ran.json["shortest"]) == (0, 3, False)


def test_a_graph_file_takes_a_pupils_code_and_weights_are_judged(cli):
    command = ("graph", "examples/graphs/weighted.txt", "--to", "G", "--json", "--algo")
    cheapest = cli(*command, EXERCISES / "graph_cheapest_answer.py").json
    fewest = cli(*command, EXERCISES / "maze_search_answer.py").json
    assert (cheapest["path"], cheapest["length"]) == (list("ACBDEG"), 12)
    assert (fewest["path"], fewest["length"]) == (list("ABFG"), 18)
    assert [(each["shortest"], each["cheapest"]) for each in (cheapest, fewest)] == [
        (True, True),
        (True, False),
    ]


def test_solve_counts_cells_and_orders_neighbours_as_the_maze_does(script):
    body = "print(it.start, it.neighbours((1, 1)))"
    session = session_for("maze", "--algo", script(body), "--origin", "0", "--order", "WSEN")
    seek(session, 3)
    assert headline(session) == "It asks for the neighbours of (1,1): (1,0), (2,1), (1,2)."
    seek(session, 4)
    assert "(0, 0) [(1, 0), (2, 1), (1, 2)]" in headline(session)


def test_a_path_counted_from_0_is_right(cli):
    answer = EXERCISES / "maze_search_answer.py"
    assert cli("maze", "--algo", answer, "--origin", "0", "--json").json["moves"] == 12


def test_none_is_right_when_there_is_no_solution(cli, script):
    assert cli("queens", 3, "--algo", script("pass"), "--json").json["status"] == "no-solution"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("pass\n1 / 0", "line 3: ZeroDivisionError"),
        ("return solve(it)", "line 2: RecursionError"),
        ("it.neighbours(it.start)\nreturn solve(it)", "RecursionError"),
        ("if:", "line 2: SyntaxError"),
        ("input('?')", "line 2: EOFError"),
        ("exit()", "line 2: SystemExit"),
        ("it.neighbors(it.start)", "has no attribute 'neighbors'. Did you mean neighbours?"),
        ("it.neighbours(3)", "line 2: 3 is not a cell"),
        ("it.neighbours((1.5, 1))", "line 2: (1.5, 1) is not a cell"),
        ("it.neighbours((0, 0))", "line 2: (0, 0) is not a cell"),
        ("it.cost((1, 1), (1, 2))", "line 2: cost((1, 1), (1, 2)) is not a move"),
        (
            "visited = 1\nvisted",
            "line 3: NameError: name 'visted' is not defined. Did you mean visited?",
        ),
        ("assert 0", "line 2: AssertionError\n"),
        ("import os; os._exit(3)", "Python stopped"),
    ],
)
def test_a_mistake_names_the_pupils_file_and_line_and_none_of_ours(cli, script, body, message):
    ran = cli("maze", "--algo", script(body), "--json")
    assert (ran.status, ran.out) == (2, "")
    assert "élève 1.py" in ran.err
    assert message in ran.err
    assert "child.py" not in ran.err


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "while True: print('hello')",
        "while True:\n try: it.neighbours(it.start)\n except BaseException: pass",
        "import threading; threading.Event().wait()",
    ],
)
def test_an_endless_function_gives_up_and_leaves_the_json_clean(cli, script, body):
    ran = cli("maze", "--algo", script(body), "--json", "--timeout", "0.5")
    assert (ran.status, ran.json["status"]) == (1, "gave-up")


def test_what_ran_before_a_mistake_can_be_stepped_through_with_its_line_lit(script):
    session = session_for("maze", "--algo", script("print('hi')\nit.neighbours((2, 2))\n1 / 0"))
    seen = []
    for step in (6, 4, 3):
        seek(session, step)
        moment = session.timeline.marks[SCENE].moment
        seen.append(
            (moment.call.source.text.split("\n")[moment.line - 1].strip(), headline(session))
        )
    assert seen[0][0] == "1 / 0"
    assert seen[1:] == [
        ("it.neighbours((2, 2))", "It asks for the neighbours of (2,2): (2,3), (3,2), (2,1)."),
        ("print('hi')", "It prints “hi”."),
    ]


def test_it_can_race_a_built_in(cli):
    ran = cli("maze", "--algo", EXERCISES / "maze_search_answer.py", "--vs", "bfs", "--json")
    assert ['"pupil"' in line for line in ran.out.splitlines()] == [True, False]


def test_an_endless_loop_is_told_where_it_was(cli, script):
    ran = cli("maze", "--algo", script("while True: x = 1"), "--json", "--timeout", "0.6")
    assert "It was on line 2." in ran.err
