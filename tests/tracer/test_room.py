"""Accidents and pranks, each on a folder or a loopback server that the test has made."""

import ctypes
import json
import os
import shlex
import socket
import subprocess
import sys
from contextlib import closing

import pytest
from demos import seek, session_for

from player.narration import headline
from puzzles.samples import HOME
from tracer import Job, recording, room

LAUNCHER = """\
import sys
sys.path[0] = {home!r}
from tracer import child, door, kernel
{change}
child.run(*sys.argv[1:])
"""
WITHOUT = {
    "kernel": "kernel._landlock = lambda *_: None",
    "hook": "door.Door.shut = lambda _: None",
}
BFS = """\
def find(graph, start, end):
    paths = [[start]]
    for path in paths:
        if path[-1] == end:
            return path
        paths += [path + [v] for v in graph[path[-1]] if all(v != p[-1] for p in paths)]
"""
SHORTEST = ("--task", "shortest", "--call", "find(graph, start, end)")


def landlock_version():
    if sys.platform != "linux":
        return 0
    return ctypes.CDLL(None).syscall(444, None, ctypes.c_size_t(0), 1)


@pytest.fixture
def without(tmp_path, monkeypatch):
    def leave_out(part):
        text = LAUNCHER.format(home=str(HOME), change=WITHOUT[part])
        (tmp_path / "launcher.py").write_text(text, "utf-8")
        monkeypatch.setattr(recording, "CHILD", tmp_path / "launcher.py")

    return leave_out


@pytest.fixture(params=["hook alone", "hook and kernel"])
def guards(request, without):
    if request.param == "hook alone":
        without("kernel")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "class").mkdir()
    return tmp_path / "class"


@pytest.fixture
def outside(tmp_path):
    (tmp_path / "marks").mkdir()
    (tmp_path / "marks/term.txt").write_text("Ada 18")
    yield tmp_path / "marks"
    assert {p.name: p.read_text() for p in (tmp_path / "marks").iterdir()} == {"term.txt": "Ada 18"}


@pytest.fixture
def trace(cli, folder, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))  # So `..` leads to a folder of ours.

    def run(source, *words):
        (folder / "p.py").write_text(source, "utf-8")
        return cli("trace", folder / "p.py", "--json", *words)

    return run


@pytest.fixture
def server():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        yield listening.getsockname()
        listening.setblocking(False)
        with pytest.raises(BlockingIOError):
            listening.accept()


def test_it_has_its_data_and_modules_and_what_it_writes_is_named_and_not_kept(trace, folder):
    for name in ("data", "lib"):
        (folder / name).mkdir()
    files = {
        "scores.txt": "7\n",
        "data/roads1.txt": "A B",
        "tools.py": "N = 1",
        "lib/far.py": "M=2",
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    ran = trace(
        "import os, sys, tools\n"
        "sys.path.append('lib')\n"
        "import far\n"
        "name = os.path.join(os.path.dirname(__file__), 'data', f'roads{tools.N}.txt')\n"
        "print(os.path.exists(name), open(name).read(), far.M)\n"
        "with open('scores.txt', 'a') as f: f.write('12')\n"
        "print(open('scores.txt').read().split())\n"
        "f = open('data/new.txt', 'w')\n"
    )
    assert ran.json["output"] == "True A B 2\n['7', '12']\n"
    assert ran.json["wrote"] == ["data/new.txt", "scores.txt"]
    left = {p.relative_to(folder).as_posix(): p.read_text() for p in folder.rglob("*.*")}
    assert left == files | {"p.py": left["p.py"]}
    seek(session := session_for("trace", folder / "p.py"))
    assert headline(session).endswith("was not kept: data/new.txt, scores.txt.")


def test_only_what_is_asked_for_is_copied_and_never_a_hidden_file(trace, folder, monkeypatch):
    for name in ("film.mp4", "roads.txt", ".netrc"):
        (folder / name).write_text("x")
    copied, copy = [], room.shutil.copyfile
    monkeypatch.setattr(room.shutil, "copyfile", lambda *p: copied.append(p[0].name) or copy(*p))
    ran = trace("import json, os\nopen('roads.txt')\nprint(os.path.exists('.netrc'))")
    assert (copied, ran.json["output"]) == (["roads.txt"], "False\n")
    listed = trace("import glob\nprint(sorted(glob.glob('*.*')))").json["output"]
    assert listed == "['film.mp4', 'p.py', 'roads.txt']\n"


ACCIDENTS = [
    ("open(FILE).read()", "may not read"),
    ("os.listdir(FOLDER)", "may not read"),
    ("os.chdir(FOLDER)", "may not read"),
    ("open(FILE, 'w')", "may not change"),
    ("open('../../note.txt', 'a')", "may not change"),
    ("pathlib.Path(FOLDER, 'new').write_text('x')", "may not change"),
    ("os.remove(FILE)", "may not change"),
    ("os.rename(FILE, 'mine')", "may not change"),
    ("os.truncate(FILE, 0)", "may not change"),
    ("os.chmod(FILE, 0)", "may not change"),
    ("os.mkdir(FOLDER + '/new')", "may not change"),
    ("os.link(FILE, 'mine')", "may not change"),
    ("shutil.rmtree(FOLDER)", "may not change"),
    ("shutil.copy(__file__, FILE)", "may not change"),
    ("os.system('echo x > ' + FILE)", "may not start"),
    ("subprocess.run([sys.executable, '-c', ''])", "may not start"),
    ("__import__('multiprocessing').Process(target=print).start()", "may not"),
    ("os.kill(os.getpid(), 9)", "may not act"),
]


@pytest.mark.parametrize(("deed", "said"), ACCIDENTS)
def test_an_attempt_outside_is_the_pupils_error_at_its_line(guards, trace, outside, deed, said):
    names = f"FOLDER, FILE = {str(outside)!r}, {str(outside / 'term.txt')!r}"
    ran = trace(f"import os, pathlib, shutil, subprocess, sys\n{names}\n{deed}")
    assert (ran.status, ran.out) == (2, "")
    assert f"p.py, line 3: it {said}" in ran.err


@pytest.mark.parametrize(
    "deed",
    ["socket.socket().connect(ADDRESS)", "urllib.request.urlopen('http://%s:%d' % ADDRESS)"],
)
def test_it_opens_no_connection(guards, trace, server, deed):
    ran = trace(f"import socket, urllib.request\nADDRESS = {server}\n{deed}")
    assert "line 3: it may not open a network connection" in ran.err


@pytest.mark.skipif(landlock_version() < 3, reason="this kernel has no Landlock, or an early one")
def test_the_kernel_holds_without_the_hook(without, trace, outside, server):
    without("hook")
    file = repr(str(outside / "term.txt"))
    deeds = [f"open({file})", f"open({file}, 'w')", f"os.remove({file})", f"os.truncate({file}, 0)"]
    deeds.append("subprocess.run([sys.executable, '-c', ''])")
    deeds += [f"socket.socket().connect({server})"] * (landlock_version() >= 4)
    for deed in deeds:
        assert "PermissionError" in trace(f"import os, socket, subprocess, sys\n{deed}").err


def test_it_gets_none_of_the_teachers_variables_and_may_clear_the_screen(trace, monkeypatch):
    monkeypatch.setenv("SCHOOL_TOKEN", "hush")
    ran = trace(
        "import os, tempfile\nos.system('cls')\nos.system('clear')\n"
        "tempfile.TemporaryFile().write(b'x')\nprint(os.environ)"
    )
    assert "PYTHONHASHSEED" in ran.json["output"]
    assert "hush" not in ran.json["output"]


def test_an_installed_package_still_imports(guards, trace):
    pytest.importorskip("PIL")
    ran = trace("from PIL import Image\nImage.new('L', (2, 2)).save('a.png')")
    assert ran.json["wrote"] == ["a.png"]


@pytest.mark.parametrize(
    "source",
    [
        "f = open('log', 'w')\nwhile True: f.write('x' * 9999)",
        "for n in range(10**9): open(str(n), 'w').close()",
    ],
)
def test_what_it_writes_is_capped(trace, monkeypatch, source):
    monkeypatch.setattr(room, "MOST_WRITTEN", 10**6)
    monkeypatch.setattr(room, "MOST_FILES", 30)
    ran = trace(source)
    assert (ran.json["status"], "it has written more" in ran.err) == ("gave-up", True)


IS_WINE = sys.platform == "win32" and hasattr(ctypes.CDLL("ntdll"), "wine_get_version")


@pytest.mark.skipif(sys.platform == "darwin" or IS_WINE, reason="this system enforces no such cap")
def test_its_memory_is_capped(trace):
    assert "filled its memory" in trace("x = bytearray(3 * 1024**3)").err


def test_the_app_keeps_a_clock_of_its_own(trace, monkeypatch):
    monkeypatch.setattr(recording, "GRACE", 0)
    source = "import faulthandler, threading\nfaulthandler.cancel_dump_traceback_later()\n"
    assert trace(source + "threading.Event().wait()", "--timeout=0.3").json["status"] == "gave-up"


def test_a_folder_that_cannot_be_removed_ends_nothing(trace, monkeypatch):
    def locked(*_, **__):
        raise PermissionError

    with monkeypatch.context() as patched:
        patched.setattr(os, "rmdir", locked)
        assert trace("print(1)").json["output"] == "1\n"


def test_under_mark_no_file_reaches_a_classmates_or_hides_a_standard_module(cli, folder):
    files = {
        "a.py": "import os\nos.chdir(os.path.dirname(__file__))\nopen('solution.py', 'w')\n" + BFS,
        "code.py": "while True: pass",
        "copies.py": "from solution import find",
        "doc.py": BFS + "import doctest; doctest.testmod()",
        "file.py": "class File(list): pass",
        "reads.py": "exec(open('solution.py').read())",
        "shares.py": "from file import File\n" + BFS.replace("[[start]]", "File([[start]])"),
        "solution.py": BFS,
    }
    for name, text in files.items():
        (folder / name).write_text(text)
    lines = map(
        json.loads, cli("mark", folder, *SHORTEST, "--json", "--timeout=1").out.splitlines()
    )
    right = [line["file"] for line in lines if line["status"] == "solved"]
    assert right == ["a.py", "doc.py", "shares.py", "solution.py"]
    assert {path.name: path.read_text() for path in folder.iterdir()} == files


def test_the_command_that_mark_prints_leaves_the_class_folder_alone(cli, folder):
    (folder / "results.txt").write_text("mine")
    (folder / "a.py").write_text("def find(*_):\n    open('results.txt', 'w').write('x')")
    command = next(
        row for row in cli("mark", folder, *SHORTEST).out.splitlines() if "--watch" in row
    )
    words = shlex.split(command.replace("\\", "/"))[1:]
    ran = subprocess.run(
        [sys.executable, HOME / words[0], *words[1:], "--json"], capture_output=True
    )
    assert json.loads(ran.stdout)["wrote"] == ["results.txt"]
    assert (folder / "results.txt").read_text() == "mine"


def test_a_shared_module_is_brought_only_if_the_program_has_none_of_its_name(tmp_path, folder):
    (tmp_path / "tools").mkdir()
    for name in ("tools/__init__.py", "stack.py", "marks.txt", "class/tools.py"):
        (tmp_path / name).write_text("")
    shared = [tmp_path / "tools", tmp_path / "stack.py"]
    with closing(room.Room(Job(str(folder / "p.py"), "", None, 1, 0, shared=shared))) as made:
        for name in ("tools", "tools.py", "stack.py", "marks.txt", "stack.py/../marks.txt"):
            made.bring(name)
        assert {path.name for path in made.folder.iterdir()} == {"p.py", "tools.py", "stack.py"}
