"""Locked-down computers: odd paths, folders that cannot be written, and editors that stay open."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from puzzles.samples import HOME


@pytest.fixture
def read_only(tmp_path):
    """Give a folder that cannot be written, and a way to run the app from inside it."""
    # Root may write anywhere, unless it gives that right up.
    humbly = ["setpriv", "--bounding-set=-dac_override"] if shutil.which("setpriv") else []
    python = [*(humbly if humbly and os.geteuid() == 0 else []), sys.executable]
    folder = tmp_path / "Mes élèves (2nde B)"
    folder.mkdir()
    shutil.copy(HOME / "mazes/classic.txt", folder / "été 1.txt")
    shutil.copy(HOME / "examples/exercises/maze_search_answer.py", folder / "Zoé.py")
    folder.chmod(0o555)

    def run(*words):
        return subprocess.run([*python, *words], cwd=folder, capture_output=True, timeout=120)

    if b"PermissionError" not in run("-c", "open('probe', 'w')").stderr:
        pytest.skip("a folder cannot be made read-only here")
    yield lambda *words: run(HOME / "main.py", *words)
    assert len(list(folder.iterdir())) == 2
    folder.chmod(0o755)


def test_a_lesson_runs_in_a_read_only_folder_with_spaces_and_accents(read_only):
    ran = read_only("maze", "été 1.txt", "--algo", "Zoé.py", "--json")
    assert (ran.returncode, json.loads(ran.stdout)["moves"]) == (0, 12)


@pytest.mark.parametrize(
    "words",
    [("maze", "--save", "m.txt"), ("maze", "--export", "m.svg"), ("--copy-samples",)],
    ids=" ".join,
)
def test_writing_there_fails_with_one_sentence(read_only, words):
    ran = read_only(*words)
    assert (ran.returncode, ran.stdout) == (2, b"")
    assert b"cannot be written" in ran.stderr
    assert len(ran.stderr.splitlines()) == 1


TWICE = """
import turtle, main
from window.app import Window

def show(window):
    while window.session.fresh or not window.at_rest:
        window.root.update()
    print(window.sentence.text, window.faults)
    window.close()

Window.show = show
for _ in range(2):
    main.main(["queens", "4", "--mode", "instant"])
    turtle.bye()  # As a pupil's own drawing would, in the same editor.
"""


def test_two_runs_in_one_interpreter_both_reach_their_picture(window):
    window("queens", 4)  # This skips where there is no display.
    ran = subprocess.run([sys.executable, "-c", TWICE], capture_output=True, text=True, timeout=120)
    assert ran.stdout.splitlines() == 2 * [
        "No queen attacks another: [1, 3, 0, 2] solves the board of 4. []"
    ]


def test_it_runs_when_an_editor_executes_its_text_from_another_folder(tmp_path):
    """Pyzo does so, with no `__file__`, and with a console that has no file number."""
    editor = f"""
import io, sys
class Shell:
    def __init__(self, text): self.readline = io.StringIO(text).readline
    def isatty(self): return True
sys.stdin, sys.argv = Shell("queens\\n4\\n\\ninstant\\nq\\n"), [""]
path = {str(HOME / "main.py")!r}
exec(compile(open(path, encoding="utf-8").read(), path, "exec"), {{"__name__": "__main__"}})
from commands.asking import drop_typed_keys
drop_typed_keys()
print("the shell goes on")
"""
    command = [sys.executable, "-c", "import sys; sys.modules['tkinter'] = None" + editor]
    ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert "[1, 3, 0, 2]" in ran.stdout
    assert ran.stdout.endswith("the shell goes on\n")
