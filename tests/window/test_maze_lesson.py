"""A maze edited during a race, as in the first lesson, in a real window."""

import shutil
from pathlib import Path
from unittest.mock import patch

from puzzles.run import Status

CLOSED = "B....\n.###.\n.#...\n.#.#.\nE#.#.\n"
OPENED = CLOSED.replace("E#", "E.")
CUT_OFF = CLOSED.replace(".#...", "##...")


def save_as_an_editor_does(app, path, text):
    demo = app.session.demo
    path.with_suffix(".new").write_text(text)
    path.with_suffix(".new").replace(path)
    app.wait_until(lambda: app.session.demo is not demo)
    app.settle()


def results(app):
    app.press("End")
    return [line.result for line in app.session.playback.track.timelines]


def moves(app):
    return [result.fields.get("moves") for result in results(app)]


def test_the_maze_lesson(window, tmp_path):
    path = tmp_path / "lesson.txt"
    shutil.copy("examples/lesson.txt", path)
    assert path.read_text("utf-8") == CLOSED

    graph = window("graph", path, "--algo", "cycle")
    assert "17 vertices and 16 edges" in graph.window.notice.line.cget("text")
    assert results(graph)[0].status == Status.NO_SOLUTION

    app = window("maze", path)
    assert moves(app) == [4]
    app.choose("mode", "Race", "Depth-first")
    assert moves(app) == [4, 4]

    demo = graph.session.demo
    save_as_an_editor_does(app, path, OPENED)
    assert moves(app) == [4, 12]
    graph.wait_until(lambda: graph.session.demo is not demo)
    assert "(5,2)" in results(graph)[0].fields["cycle"]
    graph.press("q")

    save_as_an_editor_does(app, path, CUT_OFF)
    assert [result.status for result in results(app)] == [Status.NO_SOLUTION] * 2

    script = Path(shutil.copy("examples/exercises/maze_forgetful.py", tmp_path))
    with patch("tkinter.filedialog.askopenfilename", return_value=str(script)):
        app.choose("algorithm", "A pupil's own code")
    assert results(app)[0].status == Status.GAVE_UP
    assert "does it remember where it has been?" in app.sentence
    app.press("Left")
    assert "again" in app.sentence

    demo = app.session.demo
    shutil.copy("examples/exercises/maze_forgetful_answer.py", script)
    app.wait_until(lambda: app.session.demo is not demo)
    app.settle()
    assert results(app)[0].status == Status.NO_SOLUTION

    app.press("Home", "p")
    app.wait_until(lambda: app.step > 0)
    app.send("q")
    assert app.window.closed
