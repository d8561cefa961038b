"""Lesson files: reading them, checking them, and going through them with a clicker."""

import json
from pathlib import Path

import pytest

from commands.lesson_file import append_demo, read_lesson
from commands.printing import prepared
from player.lesson import Card, DemoLine, Lesson
from player.narration import headline
from player.session import Session
from puzzles.request import Request, Teaching
from puzzles.samples import HOME

TWO_WAYS = """Two ways to search
> maze two-ways.txt --mode predict
Will both find the same path?
= Yes: a tree has only one.
> maze two-ways.txt --algo bfs --vs dfs
"""
SHIPPED = sorted((HOME / "examples/lessons").glob("*/*.txt"))


@pytest.fixture
def written(tmp_path):
    def write(text=TWO_WAYS):
        (tmp_path / "two-ways.txt").write_text("B..\n.#E\n")
        (tmp_path / "lesson.txt").write_text(text, "utf-8")
        return tmp_path / "lesson.txt"

    return write


def begun(path):
    lesson = Lesson(Teaching(path, Request(seed=1)), read_lesson, prepared, lambda _: False)
    session = Session(lesson.first_demo)
    lesson.go(session, 0)
    return lesson, session


def click(lesson, session, move):
    session.interrupt()
    move(session)
    session.settle()
    return lesson.number, None if lesson.card else session.playback.track.index


def test_text_is_a_card_and_each_answer_is_one_more_click(written):
    title, _, question, answer, race = read_lesson(written())
    assert (title, question) == (
        Card(("Two ways to search",)),
        Card(("Will both find the same path?",)),
    )
    assert answer == Card(question.text, ("Yes: a tree has only one.",))
    assert (race.place.line, race.request.vs) == (5, "dfs")


def test_an_answer_after_a_demo_brings_its_question_back(written):
    parts = read_lesson(written("Why?\nSay.\n> maze\n= So.\n= And so.\nNext\n\nLast"))
    assert [part for part in parts if isinstance(part, Card)] == [
        Card(("Why?", "Say.")),
        Card(("Why?", "Say."), ("So.",)),
        Card(("Why?", "Say."), ("So.", "And so.")),
        Card(("Next",)),
        Card(("Last",)),
    ]


@pytest.mark.parametrize(
    "line",
    [
        ">maze two-ways.txt",
        "   > maze .\\two-ways.txt",
        "python main.py maze two-ways.txt",
        "Python main.py maze « two-ways.txt » \u2013algo dfs",
        "$ python3.12 -u main.py maze two-ways.txt \u2014algo dfs",
        "py -3 main.py maze two-ways.txt",
        "C:\\Python312\\python.exe main.py maze two-ways.txt",
        '"C:\\Program Files\\python.exe" main.py maze two-ways.txt',
        "> python3 '../a b/main.py' maze \u201ctwo-ways.txt\u201d",
        "To repeat this run: py C:\\tp\\main.py maze two-ways.txt --lang en",
        "Pour relancer à l'identique\u00a0: turtle-puzzles maze two-ways.txt",
    ],
)
def test_a_demo_can_be_pasted_and_its_file_is_beside_the_lesson(written, line):
    path = written(line)
    [line] = read_lesson(path)
    assert Path(line.request.source) == path.parent / "two-ways.txt"


@pytest.mark.parametrize("line", [">>> len(queue)", "Copy main.py first.", "Python is slow."])
def test_text_about_python_stays_a_card(written, line):
    assert read_lesson(written(line)) == [Card((line,))]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("> maze gone.txt", "no such file"),
        ("> maze README.md", "no such file"),
        ("> maze --algo magic", "no algorithm"),
        ("> maze --view nothing", "--view cannot be"),
        ("> maze --export x.svg", "writes nothing"),
        ("> maze --new 3x3 --save x.txt", "writes nothing"),
        ("> mark . --task path", "cannot have mark"),
        ("  --algo dfs", "same line"),
        ("> maze l'un.txt", "never closed"),
        (">", "begins with a puzzle"),
        ("> maze --algo mine.py", "was not run"),
    ],
)
def test_a_fault_gives_its_line_before_anything_is_shown(cli, written, line, cause):
    ran = cli("lesson", written(TWO_WAYS + line), "--json")
    assert (ran.status, ran.out) == (2, "")
    assert "lesson.txt, line 6" in ran.err
    assert cause in ran.err


@pytest.mark.parametrize("system", ["nt", "posix"])
def test_a_call_with_quotes_survives_the_repeat_line_of_either_system(written, system):
    request = Request("trace", "examples/programs/dijkstra.py", {"call": "f(\"A\", 'B')"})
    [line] = read_lesson(written(request.command("python main.py", False, system)))
    assert line.request.options == request.options


def test_json_has_one_line_for_each_demo(cli, written):
    first, race = map(json.loads, cli("lesson", written(), "--json").out.splitlines())
    assert (first["line"], first["moves"], race["vs"]["algorithm"]) == (2, 3, "dfs")


@pytest.mark.parametrize(("typed", "has_run"), [("y\n", True), ("\n", False), ("", False)])
def test_python_that_is_not_ours_runs_only_after_a_yes(cli, written, tmp_path, typed, has_run):
    (tmp_path / "p.py").write_text("def solve(maze):\n    print(6 * 7 * 101)\n")
    ran = cli("lesson", written("> maze --algo p.py"), "--text", typed=typed)
    assert "p.py" in ran.out
    assert ("4242" in ran.out) == has_run


def test_a_call_on_a_shipped_file_is_asked_about_too(cli, written):
    text = '> maze --algo examples/exercises/maze_search_answer.py --call "print(1)"'
    assert "print(1) was not run" in cli("lesson", written(text), "--json").err


def test_a_clicker_goes_through_cards_and_steps_and_back_the_same_way(written):
    lesson, session = begun(written(TWO_WAYS.replace(" --mode predict", "")))
    places = [(0, None)]
    while (place := click(lesson, session, lesson.forward)) != places[-1]:
        places.append(place)
    assert [number for number, step in places if step is None] == [0, 2, 3]
    assert session.over
    assert [click(lesson, session, lesson.back) for _ in places[1:]] == places[-2::-1]


def test_saving_the_lesson_keeps_the_place_and_a_fault_keeps_the_old_lesson(written, monkeypatch):
    monkeypatch.setattr("player.watch.POLL_SECONDS", 0)
    lesson, session = begun(written())
    lesson.go(session, 4)
    session.forward()
    for text, number in (("New\n\n" + TWO_WAYS, 5), ("> maze gone.txt", 5)):
        lesson.path.write_text(text)
        for _ in range(2):
            lesson.poll(session)
        assert (lesson.number, session.playback.track.index) == (number, 1)
    assert session.trouble.place.line == 1


def test_what_is_on_screen_is_appended_and_opens_the_same(written, tmp_path):
    path = written()
    lesson, session = begun(path)
    lesson.go(session, 4)
    session.next_view()
    append_demo(session, path)
    assert path.read_text().startswith(TWO_WAYS + "> maze two-ways.txt --view graph")
    with pytest.raises(Exception, match="is a puzzle"):
        append_demo(session, tmp_path / "two-ways.txt")


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_shipped_lesson_plays_through_in_its_own_language(path):
    lesson, session = begun(path)
    assert lesson.request.lang == path.parent.name
    for _ in range(5000):
        click(lesson, session, lesson.forward)
        assert headline(session)
        assert session.trouble is None
        if lesson.number == len(lesson.parts) - 1:
            break
    assert lesson.number == len(lesson.parts) - 1


def test_both_languages_have_the_same_lessons():
    def shape(language):
        paths = [path for path in SHIPPED if path.parent.name == language]
        return [
            [
                p.request.puzzle if isinstance(p, DemoLine) else len(p.answers)
                for p in read_lesson(path)
            ]
            for path in paths
        ]

    assert shape("en") == shape("fr") != []


def test_the_answers_of_the_maze_lesson_are_true(cli):
    out = cli("lesson", SHIPPED[0], "--json").out
    _, graph, _, tree, opened, cycle, shut, forgetful = map(json.loads, out.splitlines())
    assert (graph["vertices"], graph["edges"]) == (17, 16)
    assert [(run["moves"], run["visited"]) for run in (tree, tree["vs"])] == [(4, 9), (4, 17)]
    assert (opened["moves"], opened["vs"]["moves"], cycle["status"]) == (4, 12, "solved")
    assert (shut["status"], forgetful["status"]) == ("no-solution", "gave-up")


def test_an_empty_line_inside_indented_code_does_not_split_a_card(written):
    text = "Look:\n  def f():\n      a = 1\n\n\n      return a\n\nNext\n> maze"
    first, second, _ = read_lesson(written(text))
    assert [line.strip() for line in first.text] == [
        "Look:",
        "def f():",
        "a = 1",
        "",
        "",
        "return a",
    ]
    assert second.text == ("Next",)
