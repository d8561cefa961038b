"""`mark --like`: the teacher's own exercise."""

import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from puzzles.samples import HOME

DEGREES = "def f(g): return {v: len(g[v]) for v in g}\n"
LISTS = "def f(m): return [[n for n, w in enumerate(row) if w] for row in m]\n"
SAFE = "def f(q, r, c): return all(q[n] != r and abs(q[n] - r) != c - n for n in range(c))\n"
ACCESS = "def f(s, cells): return any((s[0] + d, s[1]) not in cells for d in (-1, 1))\n"
FREE = "def f(g, r, c): return [n for n in (c - 1, c + 1) if 0 <= n < len(g[r]) if g[r][n] > '#']\n"
SHOWS = "def f(g, v):\n    for other, weight in g[v]: print(other, weight)\n"
JOINS = "def f(g, a, b): g[a].add(b); g[b].add(a)\n"
ORDER_OF_A_SET = """
def f(s): raise ValueError(f"order{hash(tuple(s))}")
def find(graph, start, end):
    if len(graph) > 200: f(graph["A"])
    paths, seen = [[start]], {start}
    for path in paths:
        if path[-1] == end: return path
        paths += [[*path, other] for other in graph[path[-1]] - seen]
        seen |= graph[path[-1]]
"""


@pytest.fixture(autouse=True)
def few_puzzles(monkeypatch):
    monkeypatch.setattr("models.program.judges.ideas.PUZZLES_AN_IDEA", 3)


@pytest.fixture
def like(cli, tmp_path):
    def like(answer, files, *words):
        for name, text in {"answer.py": answer, **files}.items():
            (tmp_path / name).write_text(text)
        return cli("mark", tmp_path, "--like", tmp_path / "answer.py", *words)

    return like


def marks(ran):
    lines = map(json.loads, ran.out.splitlines())
    return {line["pupil"]: line.get("reason", line["passed"]) for line in lines}


@pytest.mark.parametrize(
    ("right", "example", "slip", "reason"),
    [
        (DEGREES, "f({'A': ['B'], 'B': ['A']})", ("len(g[v])", "1"), "differs"),
        (SAFE, "assert f([1, 3], 0, 2)", ("return", "return True or"), "differs"),
        (ACCESS, "assert f((1, 1), {(1, 1)})", ("(-1, 1)", "[1]"), "differs"),
        (FREE, "print(f(['..#', '#..'], 0, 1))", ("0 <= ", ""), "differs"),
        (SHOWS, "f({0: [(1, 5)], 1: []}, 0)", ("weight)", "5)"), "prints-other"),
        (
            JOINS,
            "f({1: {2}, 2: {1}}, 1, 2); f({1: set(), 2: set()}, 1, 2)",
            (";", "#"),
            "leaves-other",
        ),
    ],
)
def test_a_slip_that_the_example_misses_is_caught(like, right, example, slip, reason):
    files = {"ada.py": right.replace("def f", "def mine"), "bo.py": right.replace(*slip)}
    assert marks(like(right + example, files, "--json")) == {"ada": 20, "bo": reason}


def test_another_order_is_named_and_can_be_accepted_and_watched(like, cli):
    answer = LISTS + "assert f([[0, 1, 1], [0, 0, 1], [0, 0, 0]]) == [[1, 2], [2], []]"
    _, row, command = like(answer, {"a.py": LISTS.replace("if w]", "if w][::-1]")}).out.splitlines()
    assert "only the order differs. --any-order accepts it." in row
    watched = cli(*shlex.split(command.replace("\\", "/"))[2:], "--json").json
    assert (watched["status"], watched["reason"]) == ("wrong", "other-order")
    assert marks(like(answer, {}, "--any-order", "--json")) == {"a": 20}


def test_other_shapes_get_the_examples_only_and_the_answer_is_in_no_room(like):
    files = {"a.py": "def f(s): return s[::-1]", "b.py": "from answer import f"}
    ran = like("def f(s): return s[::-1]\nf('ab'), f('xyz')", files, "--json")
    assert marks(ran) == {"a": 2, "b": "exception"}
    assert "examples only" in ran.err


def test_with_a_task_the_example_gives_the_shape_and_any_right_answer_passes(like):
    walk = """def walk(v, g, seen):
    seen.append(v + 0)
    for other in sorted(g[v] - set()):
        if other not in seen: walk(other, g, seen)
    return seen
"""
    files = {"a.py": walk.replace("set())", "set(), reverse=True)")}
    ran = like(walk + "walk(0, [{1}, {0}], [])", files, "--task", "dfs-order", "--json")
    assert (ran.json["passed"], ran.json["call"]) == (20, "walk(start, graph, [])")


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("def f(n): return n\nassert f(1) == 2", "AssertionError on line 2"),
        ("def f(n): pass\ndef g(n): pass\nf(1), g(1)", "it tries f, g"),
    ],
)
def test_an_answer_that_cannot_set_the_exercise_is_refused(like, answer, said):
    ran = like(answer, {"a.py": ""})
    assert (ran.status, said in ran.err) == (2, True)


@pytest.mark.parametrize("words", [("--like", "answer.py"), ("--task", "path", "--on", "hub.txt")])
def test_sets_reach_a_room_in_the_same_order_on_every_run(tmp_path, words):
    (tmp_path / "hub.txt").write_text("".join(f"A -- v{n}\n" for n in range(300)))
    (tmp_path / "answer.py").write_text("def f(s): return 1\nf({f'v{n}' for n in range(300)})")
    (tmp_path / "a.py").write_text(ORDER_OF_A_SET)
    command, orders = [sys.executable, HOME / "main.py", "mark", "a.py", *words], set()
    for seed in "12":
        variables = os.environ | {"PYTHONHASHSEED": seed}
        ran = subprocess.run(command, cwd=tmp_path, env=variables, capture_output=True)
        orders.add(re.findall(rb"order-?\d+", ran.stdout)[0])
    assert len(orders) == 1


def test_a_function_may_have_the_name_of_one_of_the_teachers_arguments(like):
    files = {"a.py": DEGREES.replace("def f", "def g")}
    assert marks(like(DEGREES + "f({'A': ['B'], 'B': ['A']})", files, "--json")) == {"a": 20}
