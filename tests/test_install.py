"""The wheel, installed as a user would."""

import json
import os
import subprocess
import sys

import pytest

from puzzles.samples import HOME


def test_the_wheel_gives_a_command_that_works_from_any_folder(tmp_path):
    def run(*command):
        return subprocess.check_output(list(map(str, command)), cwd=tmp_path, text=True, input="")

    pytest.importorskip("pip")
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    pip = (sys.executable, "-m", "pip", "--quiet")
    run(*pip, "wheel", "--no-build-isolation", "--no-index", HOME)
    run(sys.executable, "-m", "venv", "--without-pip", "env")
    run(*pip[:3], "--python", "env", "install", "--no-index", *tmp_path.glob("*.whl"))
    (tmp_path / "console.py").write_text("raise SystemExit('a pupil wrote this')")
    command = scripts / "turtle-puzzles"

    assert json.loads(run(command, "maze", "--json"))["moves"] == 12
    lesson = ("examples/lesson.txt", "--algo", "examples/exercises/maze_search_answer.py")
    assert json.loads(run(command, "maze", *lesson, "--json"))["moves"] == 4
    run(command, "maze", "--export", "home.html", "--interactive")
    script = (HOME / "export/home.js").read_text("utf-8")
    assert script in (tmp_path / "home.html").read_text("utf-8")
    run(command, "--copy-samples")
    assert (tmp_path / "mazes/classic.txt").read_bytes() == (
        HOME / "mazes/classic.txt"
    ).read_bytes()
    (tmp_path / "console.py").unlink()
    shown = "import sys, runpy; sys.modules['tkinter'] = None; runpy.run_path(sys.argv[1])"
    assert "(1,1): (1,2)" in run(scripts / "python", "-c", shown, "examples/build_a_maze.py")
    (tmp_path / "mazes/classic.txt").write_text("B E")
    assert json.loads(run(command, "maze", "--json"))["moves"] == 2
