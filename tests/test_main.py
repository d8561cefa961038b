"""The command line."""

import os
import re
import subprocess
import sys
from unittest.mock import Mock

import pytest

import puzzles
from puzzles.samples import HOME


def run_python(*words, cwd=HOME, **environment):
    command = [sys.executable, *map(str, words)]
    env = {**os.environ, **environment}
    return subprocess.run(command, capture_output=True, cwd=cwd, env=env, input=b"", timeout=120)


def test_the_classic_maze_takes_12_moves(cli):
    answer = cli("maze", "mazes/classic.txt", "--json").json
    assert (answer["status"], answer["width"], answer["height"]) == ("solved", 8, 4)
    assert (answer["moves"], answer["path"][0], answer["path"][-1]) == (12, [1, 1], [4, 8])


def test_the_classic_maze_is_a_graph_of_32_vertices_and_30_edges(cli):
    answer = cli("graph", "mazes/classic.txt", "--json").json
    assert (answer["vertices"], answer["edges"]) == (32, 30)


def test_eight_queens_by_columns(cli):
    assert cli("queens", "8", "--algo", "tree", "--json").json["queens"] == [0, 4, 7, 5, 2, 6, 1, 3]


@pytest.mark.parametrize("name", puzzles.NAMES)
def test_each_puzzle_has_a_default_and_json_is_the_same_in_both_languages(cli, name):
    english, french = (cli(name, "--json", "--seed", 1, "--lang", code) for code in ("en", "fr"))
    assert english.status == 0
    assert english.out == french.out
    assert (english.json["puzzle"], english.json["status"]) == (name, "solved")


@pytest.mark.parametrize("name", puzzles.NAMES)
def test_each_puzzle_plays_as_text(cli, name):
    ran = cli(name, "--text", "--seed", 1)
    assert ran.status == 0
    assert "\n   0  " in ran.out
    assert "\n   2  " in ran.out


def test_list_gives_a_name_a_line(cli):
    assert cli("maze", "--list").out.splitlines()[0].split()[0] == "bfs"


def test_no_solution_and_giving_up_exit_with_1(cli):
    none, late = cli("queens", 3, "--json"), cli("queens", 30, "--json", "--timeout", "0.01")
    assert (none.status, none.json["status"]) == (1, "no-solution")
    assert (late.status, late.json["status"]) == (1, "gave-up")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("chess", 'no puzzle "chess"'),
        ("maze --agol bfs", "Did you mean --algo?"),
        ("maze --algo magic", "Choose among: bfs"),
        ("maze --algo", "--algo needs a value"),
        ("maze --json=1", "--json takes no value"),
        ("maze nowhere.txt", "nowhere.txt: there is no such file"),
        ("maze mazes", "mazes: this is a folder"),
        ("maze a b", '"b" is one word too many'),
        ("maze --seed x", "--seed must be a whole number"),
        ("maze --timeout nan", "--timeout must be"),
        ("maze --mode fast", "Choose among: step"),
        ("maze --json --text", "cannot be used with"),
        ("maze --count 2", "use it with --new"),
        ("queens --from 1,1", "no option --from"),
        ("queens 0", "whole number from 1"),
        ("queens -3", "whole number from 1"),
        ("queens 2.5", "whole number from 1"),
        ("slitherlink --new 2x9", "from 3x3"),
        ("maze --new 3x3 --count 2 --save .", "not the name of a file"),
        ("maze --save nowhere/", "not the name of a file"),
        ("--new 5x5", "needs a puzzle"),
        ("maze 5x5", "Did you mean --new 5x5?"),
        ("--json", "needs a puzzle"),
        ("maze --algo --lang fr", "demande une valeur"),
    ],
)
def test_bad_input_gives_one_message_and_status_2(cli, words, message):
    ran = cli(*words.split())
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 1)
    assert message in ran.err


def test_an_empty_file_name_is_not_taken_for_the_default(cli):
    assert cli("maze", "", "--json")[:2] == (2, "")


def test_save_reads_back_and_never_overwrites_unasked(cli, tmp_path):
    path = tmp_path / "é à.txt"
    assert cli("maze", "--save", path).status == 0
    assert cli("maze", path, "--json").json["moves"] == 12
    path.write_text("precious")
    assert "--force" in cli("maze", "--save", path).err
    assert path.read_text() == "precious"
    assert cli("maze", "--save", path, "--force").status == 0
    assert cli("maze", path, "--json").json["moves"] == 12


def test_count_makes_several_that_each_seed_repeats(cli):
    command = ("slitherlink", "--new", "5x5", "--algo", "mine", "--json")
    lines = cli(*command, "--count", 3, "--seed", 7).out.splitlines()
    assert lines == [cli(*command, "--seed", seed).out.strip() for seed in (7, 8, 9)]


def test_samples_are_copied_out_without_overwriting(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mazes").mkdir()
    (tmp_path / "mazes/classic.txt").write_text("B E")
    assert "kept 1" in cli("--copy-samples").out
    assert cli("maze", "--json").json["moves"] == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only X11 can be without a display")
def test_without_a_display_it_says_so_and_carries_on_as_text(tmp_path):
    ran = run_python(HOME / "main.py", "maze", cwd=tmp_path, DISPLAY="")
    assert ran.returncode == 0
    assert b"shown as text" in ran.stderr
    assert b"12 moves" in ran.stdout


def test_without_tk_it_says_how_to_get_it_and_carries_on_as_text():
    script = "import sys; sys.modules['tkinter'] = None; import main; sys.exit(main.main(['maze']))"
    ran = run_python("-c", script)
    assert ran.returncode == 0
    assert b"python3-tk" in ran.stderr
    assert b"12 moves" in ran.stdout


def test_an_old_python_is_told_so():
    ran = run_python("-c", "import sys; sys.version_info = (3, 9); import main")
    assert ran.returncode == 2
    assert b"needs Python 3.10" in ran.stderr


@pytest.mark.parametrize(("encoding", "word"), [("ascii", b"d?file"), ("cp1252", b"d\xe9file")])
def test_a_narrow_console_never_stops_the_program(encoding, word):
    ran = run_python("main.py", "maze", "--text", "--lang", "fr", PYTHONIOENCODING=encoding)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert word in ran.stdout


def test_ctrl_c_while_the_modules_load_prints_no_traceback():
    ran = run_python(
        "-c",
        "import runpy, signal, sys\n"
        "def hook(event, given):\n"
        "    if event == 'import' and given[0] == 'lang': signal.raise_signal(signal.SIGINT)\n"
        "sys.addaudithook(hook)\n"
        "runpy.run_path('main.py', run_name='__main__')",
    )
    assert (ran.returncode != 0, ran.stderr) == (True, b"")


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "main.py", "queens", "16", "--text"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.readline()
        child.stdout.close()
        assert child.stderr.read() == b""


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_named():
    with open("/dev/full", "w") as full:
        command = [sys.executable, "main.py", "maze", "--json"]
        ran = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, timeout=120)
    assert ran.returncode == 2
    assert ran.stderr.splitlines() == [b"The result cannot be written: the disk is full."]


def test_it_runs_with_no_console_as_under_pythonw(tmp_path):
    words = ["maze", "--export", str(tmp_path / "m.svg")]
    code = f"import sys, main; sys.stdin = sys.stdout = sys.stderr = None; exit(main.main({words}))"
    assert run_python("-c", code).returncode == 0
    assert (tmp_path / "m.svg").exists()


def test_nothing_of_ours_is_imported_before_the_version_of_python_is_checked():
    before = (HOME / "main.py").read_text("utf-8").partition("sys.version_info")[0]
    assert re.findall(r"(?m)^(?:import|from) (\w+)", before) == ["gc", "os", "sys", "types"]


@pytest.mark.parametrize(
    ("fault", "status", "said"),
    [(OSError(22, "Invalid argument"), 1, ""), (MemoryError(), 2, "run out of memory")],
)
def test_a_closed_pipe_on_windows_and_a_full_memory_are_not_our_faults(
    cli, monkeypatch, fault, status, said
):
    monkeypatch.setattr("main.carry_out", Mock(side_effect=fault))
    monkeypatch.setattr("main.stop_printing", Mock())
    monkeypatch.setattr("sys.platform", "win32")
    ran = cli("maze")
    assert (ran.status, bool(ran.err)) == (status, bool(said))
    assert said in ran.err
