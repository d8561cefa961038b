"""`trace`: its steps, sentences, endings and JSON."""

import os
import signal
import subprocess
import sys
import time
from itertools import count
from pathlib import Path
from random import Random

import pytest
from demos import seek, session_for
from programs import TOWNS, drawn, go_to, sentences, watch

from models.program.moment import Source
from models.program.scene import SCENE, Switch
from models.program.values import opened
from player.gestures import touch
from player.narration import headline
from player.reloading import poll
from puzzles.puzzle import Gesture
from tracer import recording
from views.shapes import Rect, Text
from views.view import all_shapes

PROGRAMS = sorted(Path("examples/programs").glob("*.py"))


@pytest.fixture
def trace(cli, tmp_path):
    def run(source, *options):
        (tmp_path / "p.py").write_text(source, "utf-8")
        return cli("trace", tmp_path / "p.py", "--json", *options)

    return run


def values(session):
    heap = session.timeline.marks
    return {each.name: opened(each.value, heap) for each in heap[SCENE].moment.visible(heap)}


def screen(session):
    line = session.timeline
    view = session.picture(line).view(line.model, Rect(0, 0, 1016, 500))
    return view, all_shapes(view, line.frame)


def test_json_describes_the_run(trace):
    answer = trace(TOWNS).json
    assert answer.pop("steps") > 50
    assert answer == {
        **{"puzzle": "graph", "algorithm": "pupil", "status": "solved", "board": "G"},
        **{"vertices": 4, "edges": 3, "depth": 2, "output": "Pau Dax Auch Albi "},
    }


def test_output_is_what_plain_python_prints(trace, tmp_path):
    (tmp_path / "data.txt").write_text("7")
    (tmp_path / "models.py").write_text("x = 3")
    source = (
        "import sys, time, models\nsys.stdout.reconfigure(encoding='utf-8')\n"
        "print(__name__, 'é\u00a0:', models.x, open('data.txt').read(), end='\\r')\n"
        "print('no', file=sys.stderr)\n"
        "def f(n): return n and f(n - 1)\nprint(f(990))\nsys.exit()\nprint('never')"
    )
    answer = trace(source).json
    command = [sys.executable, "-B", "p.py"]
    plain = subprocess.run(command, cwd=tmp_path, capture_output=True).stdout.decode()
    assert (answer["output"], answer["depth"]) == (plain.replace("\r\n", "\n"), 991)


@pytest.mark.parametrize(
    "source",
    [
        "import sys, io\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint('a')",
        "import sys\nprint('a', file=sys.__stdout__)",
        "import atexit\natexit.register(print, 'a')",
        "import threading\nthreading.Timer(0.1, print, 'a').start()",
        "import queue\nprint(queue.OWN)",
    ],
)
def test_no_way_of_printing_is_lost_and_their_modules_come_before_ours(trace, tmp_path, source):
    (tmp_path / "queue.py").write_text("OWN = 'a'")
    assert trace(source).json["output"].split() == ["a"]


def test_a_long_program_runs_once(tmp_path, monkeypatch):
    monkeypatch.setattr("puzzles.program.playing.AHEAD", 20)
    monkeypatch.setattr("parameter.HISTORY", 100)
    rooms, real = [], recording.Room
    monkeypatch.setattr(recording, "Room", lambda *parts: rooms.append(parts) or real(*parts))
    session = watch(tmp_path, "for i in range(99): i")
    for goal in (sys.maxsize, 0, sys.maxsize):
        seek(session, goal)
    assert len(rooms) == 1


def test_the_time_that_playing_takes_is_not_the_programs(tmp_path, monkeypatch):
    session = watch(tmp_path, TOWNS)
    monkeypatch.setattr("player.timeline.perf_counter", count(step=100).__next__)
    seek(session)
    assert headline(session) == "The program has run to its end."


def test_saving_a_file_that_it_imports_runs_it_again(tmp_path, monkeypatch):
    monkeypatch.setattr("player.watch.POLL_SECONDS", 0)
    (tmp_path / "cours").mkdir()
    (tmp_path / "outils.py").write_text("from cours.data import *")
    (data := tmp_path / "cours/data.py").write_text("n = 1")
    session = watch(tmp_path, "import math, outils\nn = outils.n")
    data.write_text("n = 22")
    for _ in range(2):
        poll(session)
    seek(session)
    assert values(session) == {"n": 22}


def test_each_kind_of_line_is_said_in_the_programs_own_names(tmp_path):
    source = (
        "t = [[0, 0], [0, 0]]\nrow = t[1]\nrow[0] = 4\ns = {1}\ns.add(2)\ns.remove(1)\n"
        "d = {}\nd.setdefault('k', []).append(5)\npush = row.append\npush(6)\n"
        "if len(s) > 5:\n    pass\nprint([n for n in s])"
    )
    assert sentences(watch(tmp_path, source))[2:] == [
        "t[1][0] becomes 4.",
        "s becomes {1}.",
        "s gains 2.",
        "s loses 1.",
        "d becomes {}.",
        "d[k] becomes [5].",
        "Line 9 has run.",
        "t[1] gains 6.",
        "“len(s) > 5” is false.",
        "It prints “[2]”.",
        "The program has run to its end.",
    ]


@pytest.mark.parametrize("items", ["[0.5, 1.5, 2.5]", "{0: 0.5, 1: 1.5, 2: 2.5}"])
def test_what_lies_between_two_changes_is_not_said_to_change(tmp_path, items):
    said = sentences(watch(tmp_path, f"t = {items}\nt[0], t[2] = t[2], t[0]"))
    assert said[1] == "t[0] becomes 2.5; t[2] becomes 0.5."


def test_variables_are_the_programs_own_after_any_change_and_after_stepping_back(tmp_path):
    source = """
import heapq, collections
h, q, d, g = [], collections.deque(), collections.defaultdict(list), [[0] * 3] * 2
for n in (5, 1, 4, 1, 3):
    heapq.heappush(h, n)
    q.appendleft((n, [n]))
    q[-1][1].append(n)
    d[n % 2].append(n)
    g[n % 2][n % 3] += n
    if n == 4: h.sort(reverse=True); del d[0]
"""
    real = {}
    exec(source, real)
    session = watch(tmp_path, source)
    seek(session, 12)
    before = values(session)
    seek(session)
    assert values(session) == {name: real[name] for name in "hdgn"} | {"q": list(real["q"])}
    seek(session, 12)
    assert values(session) == before


@pytest.mark.parametrize(
    "line", ["u = g[u].pop()", "row = row.pop()", "[each.append(7) for each in g.values()]"]
)
def test_a_change_is_seen_though_the_name_that_led_to_it_has_gone(tmp_path, line):
    source, real = f"g = {{0: [1], 1: [0]}}\nu, row = 0, g[1]\n{line}", {}
    exec(source, real)
    seek(session := watch(tmp_path, source))
    assert values(session)["g"] == real["g"]


def test_a_set_and_a_queue_are_the_programs_own_however_they_change(tmp_path):
    source = """
import queue
s, q = {0}, queue.Queue()
for i, j in (1, 2), (3, 4), (1, 2):
    cell = [j, i]
    s.add((i, j))
    s.add(i)
    s.add(tuple(cell))
    q.put(i)
q.get()
"""
    seek(session := watch(tmp_path, source))
    assert values(session)["s"] == [0, (1, 2), 1, (2, 1), (3, 4), 3, (4, 3)]
    assert values(session)["q"] == [3, 1]


def test_in_french_append_is_not_told_as_an_assignment(tmp_path):
    said = sentences(watch(tmp_path, "t = []\nt.append(4)", "--lang", "fr"))
    assert said[:2] == ["t prend la valeur [].", "On ajoute 4 à t."]


def test_watching_a_comprehension_does_not_change_its_variable(trace):
    source = """
def f(n):
    for _ in range(n): pass
x, seen = 7, []
print([seen.append(f(y)) or x for x in (1, 2) for y in (3, 4)])
"""
    assert trace(source).json["output"] == "[1, 1, 2, 2]\n"  # Python 3.12.1 is at risk.


def test_our_own_modules_are_not_traced_for_a_file_beside_them():
    source = "from models.cells import is_pair\nis_pair((1, 2))"
    job = recording.job_for(Source(Path("p.py"), source), 60, Random(0))
    kinds = [event["kind"] for event in recording.Recording(job).events() if event]
    assert kinds == ["begun", "line", "line", "answer"]


def test_helpers_are_stepped_over_unless_stepped_into(tmp_path):
    session = watch(tmp_path, TOWNS)
    go_to(session, "f becomes [].")
    session.forward(into=True)
    assert headline(session) == "It calls File.enfiler(self, Pau)."
    assert not any("enfiler" in said for said in sentences(session))


def test_n_goes_to_the_next_change_on_the_board(tmp_path):
    session = watch(tmp_path, TOWNS)
    go_to(session, "v becomes Dax.")
    session.playback.next_notable()
    assert headline(session) == "d[Dax] becomes 1."


def test_a_click_on_its_name_turns_a_variable_off_and_on(tmp_path):
    session = watch(tmp_path, TOWNS)
    go_to(session, "f gains Albi.")
    for wanted in (False, True):
        view, shapes = screen(session)
        word = next(s for s in shapes if isinstance(s, Text) and s.words == "pere" and not s.code)
        item = view.item_at(word.at, "inspect")
        assert item == Switch("pere", wanted)
        touch(session, Gesture("click", item))
        assert ("pere" in drawn(session)) == wanted


def test_an_exception_stops_in_whichever_file_with_the_variables_as_they_were(tmp_path):
    (tmp_path / "outils.py").write_text("def last(items):\n    n = len(items)\n    items[n]\n")
    session = watch(tmp_path, "import outils\noutils.last([7])")
    seek(session)
    assert headline(session).startswith("outils.py, line 3: IndexError")
    assert values(session) == {"items": [7], "n": 1}
    assert "outils.py" in [shape.words for shape in screen(session)[1] if isinstance(shape, Text)]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1\ninput()", "line 2: EOFError: input() has no"),
        ("while True:\n try: input()\n except: pass", "line 2: EOFError: input() has no"),
        ("x = 1\nif x\n", "line 2: SyntaxError"),
        ("def f(): f()\nf()", "line 1: RecursionError"),
        ("exit('no')", "line 1: SystemExit"),
    ],
)
def test_a_mistake_gets_a_plain_sentence(trace, source, message):
    ran = trace(source)
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


def test_a_program_that_opens_a_window_gets_a_plain_sentence(trace):
    pytest.importorskip("tkinter")
    assert "line 2: it opens a window" in trace("import tkinter\ntkinter.Tk()").err


def test_a_file_that_only_defines_things_is_offered_a_call_that_works(trace):
    source = TOWNS.replace('parcours(G, "Pau")', "")
    assert "parcours(G, 'Pau')" in trace(source).err
    assert trace(source, "--call", "parcours(G, 'Pau')").json["output"] == "Pau Dax Auch Albi "


def test_past_the_limit_it_runs_on_unrecorded_and_says_so(trace, monkeypatch):
    job_for = recording.job_for
    monkeypatch.setattr(
        "puzzles.program.opening.job_for", lambda *given: job_for(*given)._replace(most_lines=50)
    )
    ran = trace("n = 0\nwhile n < 1000:\n    n += 1\nprint(n)")
    assert (ran.status, ran.json["steps"], ran.json["output"]) == (0, 50, "1000\n")
    assert "After 50 lines, it runs on unrecorded." in ran.err


def test_it_goes_no_further_than_its_record_until_that_has_been_read(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    source = "for n in range(99): n\nopen('done', 'w')"
    job = recording.job_for(Source(tmp_path / "p.py", source), 60, Random(0))
    events = filter(None, recording.Recording(job._replace(most_lines=50)).events())
    next(event for event in events if event["kind"] == "unrecorded")
    time.sleep(0.2)
    assert [path.name for path in tmp_path.glob("*/room/*")] == ["p.py"]
    assert [*events][-1]["wrote"] == ["done"]


def test_an_endless_program_gives_up(trace):
    ran = trace("while True: pass", "--timeout", "0.4")
    assert (ran.status, ran.json["status"]) == (1, "gave-up")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM to catch")
def test_no_child_or_folder_outlives_a_terminated_app(tmp_path):
    (tmp_path / "p.py").write_text("import os\nopen(f'{os.getpid()}.pid', 'w')\nwhile 1: 1")
    (temporary := tmp_path / "temporary").mkdir()
    command = [sys.executable, "main.py", "trace", tmp_path / "p.py", "--json"]
    with subprocess.Popen(command, env={**os.environ, "TMPDIR": str(temporary)}) as app:
        while app.poll() is None and not (found := list(temporary.glob("*/room/*.pid"))):
            time.sleep(0.01)
        app.terminate()
    assert (app.returncode, list(temporary.iterdir())) == (-signal.SIGTERM, [])
    with pytest.raises(ProcessLookupError):
        os.kill(int(found[0].stem), 0)


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_a_shipped_program_has_a_picture_and_its_words_stay_on_the_screen(path):
    session = session_for("trace", path)
    program = session.timeline.model.program
    assert program.analysis.board or program.extent.corners
    for goal in (0, 40, sys.maxsize):
        seek(session, goal)
        for text in (s for s in screen(session)[1] if isinstance(s, Text) and s.code):
            assert text.at[0] + len(text.words) * text.size * 0.6 <= 1016
            assert 0 < text.at[1] < 500
    assert session.timeline.result.status == "solved"
