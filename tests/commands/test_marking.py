"""Folders of files as pupils hand them in."""

import csv
import io
import json
import os
import re
import shlex
import textwrap
import zipfile

import pytest

import main
import parameter
from commands.grammar import parse
from lang import Voice
from main import carry_out
from models.errors import PuzzleError
from puzzles.samples import HOME

BFS = """\
def find(graph, start, end):
    paths, seen = [[start]], {start}
    while paths:
        path = paths.pop(0)
        if path[-1] == end:
            return path
        for other in graph[path[-1]]:
            if other not in seen:
                seen.add(other)
                paths.append(path + [other])
"""
AROUND = """
def around(grid, r, c):
    cells = (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)
    inside = [(r, c) for r, c in cells if 0 <= r < len(grid) and 0 <= c < len(grid[0])]
    return [(r, c) for r, c in inside if grid[r][c] == 0]
"""
ON_GRID = BFS.replace("graph[path[-1]]", "around(graph, *path[-1])") + AROUND
STACK = BFS.replace("pop(0)", "pop()")
CALL = ("--call", "find(graph, start, end)")
SHORTEST = ("--task", "shortest", *CALL)


@pytest.fixture(autouse=True)
def few_puzzles(monkeypatch):
    monkeypatch.setattr("models.program.judges.ideas.PUZZLES_AN_IDEA", 3)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "class 1").mkdir()
    return tmp_path / "class 1"


@pytest.fixture
def mark(folder, capsys):
    def mark(files, *words, language="en"):
        for name, text in files.items():
            (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        mark.status = carry_out(
            parse(["mark", str(folder), *words, "--lang", language]), "python main.py"
        )
        out, mark.notes = capsys.readouterr()
        if "--json" in words:
            return {line["file"]: line for line in map(json.loads, out.splitlines())}
        return out

    return mark


def words_of(command):
    """Split a command as this computer's shell does: on Windows, a backslash is no escape."""
    return shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)[2:]


def reasons(lines):
    return {name: line.get("reason") for name, line in lines.items()}


def test_habits_that_are_not_faults_cost_nothing(mark, folder):
    files = {
        "a prints.py": BFS.replace("pop(0)", "pop(0); print(path)") + "print(find({1: []}, 1, 1))",
        "asks.py": BFS + "while True:\n    try: n = int(input())\n    except: pass\n",
        "data.py": "g = open('gone.txt').read()\n" + BFS + "open('out.txt', 'w')\nexit()\n",
        "done twice.py": BFS + "def next_one():\n    while True: pass\nnext_one()\n",
        "draws.py": "import turtle, time\n" + BFS + "time.sleep(9)\nturtle.done()\n",
        "Émile.py": ("# coding: cp1252\n# é €\n" + BFS).replace("\n", "\r\n").encode("cp1252"),
        "empties.py": BFS.replace("graph[path[-1]]", "graph.pop(path[-1])"),
        "heapq.py": "from heapq import heappop\n"
        + BFS.replace("paths.pop(0)", "heappop and paths.pop(0)"),
        "imports.py": "from helper import SEEN\n" + BFS.replace("{start}", "SEEN | {start}"),
        "keeps.py": BFS.replace("end):", "end, seen=set()):").replace("{start}", "set(seen)")
        + "def main():\n    print(find({'A': ['B'], 'B': ['A']}, 'A', 'Z'))\nmain()\n",
        "main.py": "if __name__ == '__main__':\n" + textwrap.indent(BFS + "find(1, 2, 3)", "  "),
        "slow.py": "ZERO = sum(0 for _ in range(3 * 10**6))\n" + BFS.replace("(0)", "(ZERO)"),
        "tools.py": "from collections import deque\nSEEN = set()\n"
        + BFS.replace("return path", "return deque(path), len(path)"),
    }
    others = {"._asks.py": b"\0", "notes.txt": "", "helper.py": "SEEN = set()"}
    lines = mark(files | others, *SHORTEST, "--json")
    right = {"status": "solved", "passed": 20, "cases": 20, "call": CALL[1]}
    assert list(lines.values()) == [{"file": name, "pupil": name[:-3], **right} for name in files]
    assert "answer nothing: helper.py" in mark.notes
    assert {path.name for path in folder.iterdir()} == {*files, *others}


def test_a_broken_file_spoils_no_other_and_its_fault_is_named(mark):
    head = "def find(graph, start, end):\n"
    files = {
        "a é.py": BFS.replace("while paths:", "while paths:\n        while start == end: pass"),
        "b.py": BFS + "    import os; os._exit(3)",
        "c.py": head + "    return find(graph, start, end)",
        "d.py": head + "    return graph['Z']",
        "e.py": head + "return",
        "f.py": "",
        "g.py": "from gone import File\n" + head + "    return File()",
        "h.py": BFS + "    return input()",
        "i.py": BFS.replace("find", "chemin") + "def voisins(s): pass",
        "j.py": "import d\n" + head + "    return d.find(graph, start, end)",
        "l.py": "def find(graph, start): pass",
        "m.py": "N = int(input())\n" + head + "    return [N]",
        "n.py": head + "    return [start, end], 10**5000",
        "o.py": BFS,
    }
    rows = [r for r in mark(files, *SHORTEST, "--timeout=.2").splitlines() if ".py " in r[:8]]
    expected = [
        "19/20  On the graph A, with no edge, from A to A, it is still running on line 4 after 0.2",
        "Python stops before",
        "too deep on line 2",
        "it raises KeyError on line 2: 'Z'",
        "IndentationError on line 2",
        "It does not define find.",
        "ModuleNotFoundError on line 1: No module named 'gone'",
        "input() on line 11",
        'With --call "chemin(graph, start, end)" it passes 20 cases',
        "No module named 'd'",
        "Its find does not take the arguments that it is given.\n",
        "input() on line 1",
        ", where no edge leads",
        "20/20",
    ]
    assert [row for row, part in zip(rows, expected, strict=True) if part not in row + "\n"] == []
    assert mark.status == 1


@pytest.mark.parametrize(
    "words",
    [
        (*CALL, "--on", "examples/graphs/directed.txt"),
        ("--call", "find([[o for o in range(n) if row[o]] for row in matrix], start, end)"),
        ("--call", "find(grid, start, end)", "--on", "mazes/classic.txt"),
    ],
)
def test_the_usual_mistakes_are_caught_on_each_kind_of_puzzle(mark, words):
    right = ON_GRID if "grid" in words[1] else BFS
    files = {
        "right.py": right,
        "stack.py": right.replace("pop(0)", "pop()"),
        "same.py": right.replace("== end:", "== end != start:"),
        "no path.py": right.replace("while paths", "while True"),
    }
    assert reasons(mark(files, "--task", "shortest", *words, "--json")) == {
        "right.py": None,
        "stack.py": "longer",
        "same.py": "missed-path",
        "no path.py": "exception",
    }


@pytest.mark.parametrize("turn", ["list", "reversed"])
def test_a_stack_that_marks_what_it_pushes_is_not_depth_first(mark, turn):
    popped = f"""def walk(graph, start):
    stack, seen = [start], []
    while stack:
        vertex = stack.pop()
        if vertex not in seen:
            seen.append(vertex)
            print(vertex, end=" ")
            stack += [other for other in {turn}(graph[vertex]) if other not in seen]
"""
    files = {"popped.py": popped, "pushed.py": popped.replace("in seen]", "in seen + stack]")}
    words = ("--task", "dfs-order", "--call", "walk(graph, start)", "--json")
    assert reasons(mark(files, *words)) == {"popped.py": None, "pushed.py": "marks-on-push"}
    if turn == "list":
        assert set(reasons(mark({}, *words, "--style", "mark-on-push")).values()) == {None}


def test_distances_are_costs_just_if_the_call_is_given_them(mark):
    moves = """def far(graph, start):
    found, queue = dict.fromkeys(graph, float("inf")) | {start: 0}, [start]
    for vertex in queue:
        for other in graph[vertex]:
            if other not in queue:
                found[other] = found[vertex] + 1
                queue.append(other)
    return found
"""
    words = ("--task", "distances", "--json", "--on", "examples/graphs/weighted.txt", "--call")
    assert reasons(mark({"a.py": moves}, *words, "far(graph, start)")) == {"a.py": None}
    assert reasons(mark({}, *words, "far(weights, start)")) == {"a.py": "wrong-distance"}


@pytest.mark.parametrize(
    ("name", "words", "expected"),
    [
        ("graph_cheapest_answer", ("cheapest", "--on", "mazes/mud.txt"), None),
        ("maze_search_answer", ("shortest", "--on", "mazes/classic.txt"), None),
        ("maze_search_answer", ("cheapest",), "dearer"),
        ("queens_backtrack_answer", ("queens", "--on", "11"), None),
        ("queens_backtrack", ("queens",), "no-board"),
    ],
)
def test_without_a_call_solve_is_marked(mark, name, words, expected):
    files = {"a.py": (HOME / f"examples/exercises/{name}.py").read_bytes()}
    assert reasons(mark(files, "--json", "--task", *words)) == {"a.py": expected}


def test_the_command_opens_the_smallest_failing_case(mark, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    _, row, command = mark({"Zoé O'Neil $HOME.py": STACK}, *SHORTEST).splitlines()
    assert row.endswith("its path has 3 moves, where 2 would do.")
    demos = []
    monkeypatch.setattr(main, "watch", lambda demo, *_: demos.append(demo))
    main.main(words_of(command))
    graph = demos[0].opened.model.graph
    assert (len(graph), len(graph.edges())) == (5, 5)  # No smaller graph misleads this stack.
    assert (demos[0].algorithms[0].source, demos[0].request.call) == (STACK, CALL[1])


ORDER = BFS.replace("end):", "end=None):").replace(
    "    if path", "    print(path[-1])\n        if path"
)
SOLVE = (HOME / "examples/exercises/maze_search_answer.py").read_text("utf-8")
REMEMBERS = BFS.replace("end):", "end, seen=set()):").replace("{start}", "seen; seen.add(start)")
NUMBERED = BFS.replace("    while", "    start + 1\n    while")
ON_ORDER = ("--call", "find(graph, start)")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (STACK, SHORTEST),
        (ON_GRID.replace("path\n", "path[1:]\n"), ("--task=path", "--call=find(grid, start, end)")),
        (ORDER.replace("pop(0)", "pop()"), ("--task=bfs-order", *ON_ORDER)),
        (ORDER, ("--task=dfs-order", "--style=mark-on-push", *ON_ORDER)),
        (BFS, ("--task=distances", "--call=dict.fromkeys(graph, 0) | {start: 0}")),
        (SOLVE, ("--task=cheapest", "--on=mazes/mud.txt")),
        (BFS.replace("== end", "is end"), SHORTEST),
        (REMEMBERS, SHORTEST),
        (NUMBERED.replace("== end", "is end"), ("--task=path",)),
        (BFS, ("--task=queens", "--call=n - 1")),
    ],
)
def test_the_command_ends_on_the_fault_that_the_table_gives(mark, cli, source, words):
    _, row, command = mark({"a.py": source}, *words).splitlines()
    ran = cli(*words_of(command), "--json")
    assert (ran.status, ran.json["status"]) == (1, "wrong")
    assert ran.json["reason"] == mark({}, *words, "--json")["a.py"]["reason"]
    fault = ran.err.splitlines()[-1].removeprefix("Wrong: ")
    assert "," + fault.replace(" ", "") in row.replace(" ", "")


def test_the_command_ends_on_right_once_the_file_is_mended(mark, cli, folder):
    words = ("--task=bfs-order", *ON_ORDER)
    _, _, command = mark({"a.py": ORDER.replace("pop(0)", "pop()")}, *words).splitlines()
    (folder / "a.py").write_text(ORDER)
    assert cli(*words_of(command), "--json").json["status"] == "solved"


def test_a_misuse_of_the_puzzle_fails_only_the_cases_where_it_happens(mark):
    source = SOLVE.replace("def solve(maze):", "def right(maze):") + (
        "\ndef solve(maze):\n    maze.start != maze.end or maze.neighbours(7)"
        "\n    return right(maze)"
    )
    row = mark({"a.py": source}, "--task", "path").splitlines()[1]
    assert "19/20  On the graph A, with no edge, from A to A, it makes a mistake on line" in row


def test_exports_keep_text_as_text_and_replace_nothing_unasked(mark, tmp_path):
    files = {"=1+1.py": "def find(*_): raise ValueError('<script>\\x1b[2J\\nb.py 20/20')"}
    table, page, notes = tmp_path / "m.csv", tmp_path / "m.html", tmp_path / "notes.csv"
    for path in (table, table, page):
        out = mark(files, *SHORTEST, "--export", str(path), language="fr")
    assert "\x1b" not in out
    assert len(out.splitlines()) == 3
    _, row = csv.reader(io.StringIO(table.read_text("utf-8-sig")), delimiter=";")
    assert row[:4] == ["'=1+1.py", "0", "20", "erreur"]
    assert "&lt;script&gt;" in page.read_text("utf-8")
    notes.write_text("Ada;18\n")
    with pytest.raises(PuzzleError, match="exists"):
        mark({}, *SHORTEST, "--export", str(notes))
    assert notes.read_text() == "Ada;18\n"
    mark({}, *SHORTEST, "--export", str(notes), "--force")
    assert "Ada" not in notes.read_text("utf-8")


@pytest.mark.parametrize(
    ("words", "key"),
    [
        ((), "mark.incomplete"),
        (("--task", "sort"), "error.unknown-value"),
        (("--task", "path", "--cal", "f()"), "error.unknown-option"),
        (("--task", "path", "--call", "f(graph, 'A', end)"), "mark.call-lacks"),
        (("--task", "path", "--call", "f(graph"), "mark.bad-call"),
        (("--task", "queens", "--call", "f(n, start)"), "mark.no-such-value"),
        (("--task", "path", "--style", "recursive"), "error.clash"),
        (("--task", "path", "--from", "A"), "mark.needs-on"),
        (("--task", "path", "--on", "gone.txt"), "error.no-file"),
        (("--task", "path", "--export", "m.svg"), "mark.unknown-format"),
        (("--task", "path", "--any-order"), "error.clash"),
        (("--task", "path", "--feedback", "main.py"), "mark.not-a-folder"),
        (("--task", "path", "--watch", "nobody"), "mark.which-pupil"),
        (("--like", "examples/class/Ada.py"), "mark.no-example"),
        (("--task", "path", "--export", "gone/m.csv"), "error.no-folder"),
    ],
)
def test_a_bad_command_is_refused_before_any_file_runs(mark, tmp_path, words, key):
    with pytest.raises(PuzzleError) as caught:
        mark({"a.py": f"open({str(tmp_path / 'ran')!r}, 'w')"}, *words)
    assert Voice("en").show(caught.value.phrase)
    assert caught.value.cause.key == key
    assert not (tmp_path / "ran").exists()


SHAPES = {
    "sets.py": (BFS.replace("graph[path[-1]]", "graph[path[-1]] - seen"), "sets of neighbours"),
    "pairs.py": (BFS.replace("for other in", "for other, _ in"), "(neighbour, weight)"),
    "turned.py": (BFS.replace("for other in", "for _, other in"), "(weight, neighbour)"),
    "numbers.py": (NUMBERED, "numbered from 0"),
    "matrix.py": (
        BFS.replace("graph[path[-1]]", "[n for n, w in enumerate(graph[path[-1]]) if w == 1]"),
        "a matrix, with 0",
    ),
    "signs.py": (ON_GRID.replace("== 0]", "!= 'W']"), "'W' for a wall"),
    "order.py": (BFS.replace("graph, start, end", "start, end, graph"), "find(start, end, graph)"),
    "method.py": (
        "class Net:\n    def __init__(self): self.links = {}\n"
        "    def add_vertex(self, v): self.links[v] = []\n"
        "    def add_edge(self, v, w): self.links[v].append(w)\n"
        + textwrap.indent(BFS.replace("(graph", "(self").replace("graph", "self.links"), "    "),
        "g.find(start, end)",
    ),
}


def test_the_call_and_the_shape_are_found_and_named(mark):
    rows = mark({name: text for name, (text, _) in SHAPES.items()}, "--task", "shortest")
    for row in rows.splitlines()[1:]:
        assert "20/20" in row
        assert SHAPES[row.split()[0]][1] in row
    assert len(rows.splitlines()) == len(SHAPES) + 1


def test_what_is_amiss_besides_the_answer_is_said(mark):
    files = {
        "empties.py": BFS.replace("graph[path[-1]]", "graph.pop(path[-1])"),
        "global.py": "ROADS = {'A': ['B'], 'B': ['A']}\n" + BFS.replace("graph[", "ROADS["),
        "yes.py": "def find(graph, start, end): return {start, end}",
    }
    rows = [row for row in mark(files, *SHORTEST).splitlines() if row[:1].strip()]
    assert "20/20  No fault. It changes the values" in rows[1]
    assert "reads the file's own ROADS" in rows[2]
    assert "I cannot read its answer" in rows[3]


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_everyone_in_a_zip_from_moodle_has_a_row_and_a_page(cli, tmp_path):
    cells = [{"cell_type": "code", "source": code} for code in ("%pip list", BFS + "    1 / 0")]
    files = {
        "Ada King_11_assignsubmission_file/notes.py": "print(1)",
        "Ada King_11_assignsubmission_file/tp/search.pyw": BFS,
        "Ada King_11_assignsubmission_onlinetext/onlinetext.html": "Here it is.",
        "Ada King_12_assignsubmission_file/tp.ipynb": json.dumps({"cells": cells}),
        "Bo Li_13_assignsubmission_file/work.zip": zipped({"../up/a.py.txt": BFS}),
        "Cy Roy_14_assignsubmission_file/photo.jpg": "",
        "Di.zip": "not a zip",
        "Ed.zip": zipped({str(n): "" for n in range(5001)}),
        "roads.txt": "A B",
        "__MACOSX/._Di.zip": "",
    }
    (tmp_path / "tp.zip").write_bytes(zipped({f"tp/{k}": v for k, v in files.items()}))
    ran = cli("mark", tmp_path / "tp.zip", *SHORTEST, "--json", "--feedback", tmp_path / "back")
    lines = [json.loads(line) for line in ran.out.splitlines()]
    assert [(line["pupil"], line["status"], line.get("reason")) for line in lines] == [
        ("Ada King", "solved", None),
        ("Ada King", "error", "exception"),
        ("Bo Li", "solved", None),
        ("Cy Roy", "not-marked", "no-program"),
        ("Di", "not-marked", "bad-zip"),
        ("Ed", "not-marked", "zip-too-big"),
    ]
    assert lines[2]["file"] == "Bo Li_13_assignsubmission_file/work.zip/up/a.py.txt"
    assert {path.name for path in tmp_path.iterdir()} == {"tp.zip", "back"}
    assert len(list((tmp_path / "back").iterdir())) == 6
    page = (tmp_path / "back/Ada King (2).html").read_text("utf-8")
    assert "on line 11 of cell 2" in page
    assert "<mark> 11      1 / 0" in page


def test_a_program_that_names_a_classmates_folder_does_not_take_their_row(mark, folder):
    for name in ("Leo/photo.jpg", "maps/roads.txt"):
        (folder / name).parent.mkdir()
        (folder / name).write_text("")
    lines = mark({"a.py": BFS + "'Leo/photo.jpg', 'maps/roads.txt'"}, *SHORTEST, "--json")
    assert reasons(lines) == {"a.py": None, "Leo": "no-program"}


def test_no_answer_is_in_a_room_when_the_call_is_found_by_trying(mark, folder):
    (folder / "Cy").mkdir()
    (folder / "Cy/tp.py").write_text(BFS)
    files = {
        "ada.py": BFS,
        "copies.py": "import ada\ndef f(g, s, e): return ada.find(g, s, e)",
        "digs.py": "from Cy.tp import find\ndef f(g, s, e): return find(g, s, e)",
        "lists.py": "class File(list): pass",
        "shares.py": "from lists import File\n" + BFS.replace("[[start]]", "File([[start]])"),
    }
    assert reasons(mark(files, "--task", "path", "--json")) == {
        "ada.py": None,
        "copies.py": "exception",
        "Cy/tp.py": None,
        "digs.py": "exception",
        "shares.py": None,
    }


def test_a_page_shows_both_answers_and_nothing_of_the_others(mark, tmp_path):
    files = {"ada.py": BFS, "bo.py": STACK + "# <b>", "cy.py": STACK}
    out = mark(files, *SHORTEST, "--feedback", str(tmp_path / "back"))
    assert out.endswith("Commonest faults\n  A path that is too long (2): bo, cy\n")
    page = (tmp_path / "back/bo.html").read_text("utf-8")
    theirs, right = re.findall(r'<polyline points="([^"]+)"[^>]*stroke="' + parameter.RED, page)
    assert theirs != right
    assert (page.count("<li"), "✓ No path" in page, "# &lt;b&gt;" in page) == (20, True, True)
    assert not re.search(r"\b(ada|cy)\.py|main\.py|--[a-z]|pop\(0\)", page)


def test_a_failed_row_is_opened_from_the_menu(cli, monkeypatch):
    demos = []
    monkeypatch.setattr(main, "watch", lambda demo, *_: demos.append(demo))
    out = cli(typed="mark\n\nshortest\n\nChloe\n\n").out
    assert [demo.request.call for demo in demos] == ["chemin(start, end, graph)"]
    assert "Dara.py    20/20" in out


def test_a_file_in_the_wrong_encoding_is_not_marked_and_its_row_says_why(cli, tmp_path):
    (tmp_path / "a.py").write_bytes(("# é\n" + BFS).encode("cp1252"))
    assert cli("mark", tmp_path, *SHORTEST, "--json").json["status"] == "not-marked"
    assert "not in UTF-8" in cli("mark", tmp_path, *SHORTEST).out


def test_a_helper_at_the_top_serves_a_pupils_folder_and_no_work_does(mark, folder, cli):
    shares = "from lists import File\n" + BFS.replace("[[start]]", "File([[start]])")
    files = {
        "lists.py": "from tools import Row\nclass File(Row): pass",
        "tools/__init__.py": "Row = list",
        "zoe.py": shares,
        "Fay/tp.py": BFS.replace("paths.pop", "path.pop"),
        "broken.py": BFS + ")",
        "Leo/photo.jpg": "",
        "gus.py": "import Leo",
        "Bo/tp.py": shares,
        "Bu.zip": zipped({"tp.py": shares}),
        "Cy/tp.py": "import zoe\ndef f(g, s, e): return zoe.find(g, s, e)",
        "Di/tp.py": shares.replace("File", "Mine"),
        "Di/lists.py": "Mine = list",
        "Ed/tp.py": "def f(g, s, e):\n    import broken, Leo, Fay",
    }
    for name in files:
        (folder / name).parent.mkdir(exist_ok=True)
    lines = mark(files, "--task", "path", "--json")
    assert reasons(lines) == {
        "zoe.py": None,
        "Fay/tp.py": "exception",
        "Bo/tp.py": None,
        "broken.py": "syntax",
        "Bu.zip/tp.py": None,
        "Cy/tp.py": "exception",
        "Di/tp.py": None,
        "Ed/tp.py": "exception",
        "gus.py": "no-call",
        "Leo": "no-program",
    }
    assert cli("mark", folder, "--task=path", "--watch=Bo", "--json").json["status"] == "solved"


@pytest.mark.parametrize("task", ["bfs-order", "distances"])
def test_a_page_draws_a_graph_that_has_no_end(mark, tmp_path, task):
    mark({"a.py": "def f(g, s): return {s: 0}"}, "--task", task, "--feedback", str(tmp_path / "b"))
    assert (tmp_path / "b/a.html").read_text("utf-8").count("<svg") == 2


PAIRS = BFS.replace("for other in", "for other, _ in")
HASHES = ON_GRID.replace("== 0", '!= "#"')
TURNED = ON_GRID.replace("grid[r][c]", "grid[c][r]").replace("r < len(grid) ", "r < len(grid[0]) ")
TURNED = TURNED.replace("c < len(grid[0])", "c < len(grid)")


@pytest.mark.parametrize(
    ("source", "puzzle", "name", "shape"),
    [
        (PAIRS, "graph", "graph", "pairs (neighbour, weight)"),
        (HASHES, "maze", "grid", "'#' for a wall"),
        (TURNED, "maze", "grid", "(x, y)"),
    ],
)
def test_a_task_is_given_the_same_shape_when_it_is_watched_and_marked(
    mark, cli, folder, source, puzzle, name, shape
):
    own = HOME / ("mazes/classic.txt" if puzzle == "maze" else "examples/graphs/weighted.txt")
    words = ("--task", "shortest", "--call", f"find({name}, start, end)")
    row = mark({"a.py": source}, *words, "--on", str(own)).splitlines()[1]
    watched = cli(puzzle, own, "--algo", folder / "a.py", *words, "--json", "--lang", "en")
    assert "21/21" in row
    assert watched.json["status"] == "solved"
    assert shape in row
    assert shape in watched.err


def test_a_function_that_is_named_for_the_task_is_not_saved_by_another(mark):
    backwards = "def shortest_path(g, a, b):\n    return (find(g, a, b) or [])[::-1]\n"
    counts = "def shortest_path(g, a, b):\n    return len(find(g, a, b) or [])\n"
    files = {"a.py": BFS + backwards, "b.py": BFS + counts}
    assert reasons(mark(files, "--task", "shortest", "--json")) == {
        "a.py": "reversed",
        "b.py": None,
    }


def test_a_dijkstra_is_given_weights(mark):
    moves = "def %s(g, a):\n    d, q = {a: 0}, [a]\n    for v in q:\n        for o in g[v]:\n"
    moves += "            if o not in d:\n                d[o] = d[v] + 1\n"
    moves += "                q.append(o)\n    return d\n"
    lines = mark(
        {"a.py": moves % "dijkstra", "b.py": moves % "hops"}, "--task", "distances", "--json"
    )
    assert reasons(lines) == {"a.py": "wrong-distance", "b.py": None}


def test_the_teachers_numbering_is_kept_so_that_losing_vertex_0_shows(mark, tmp_path):
    (own := tmp_path / "own.txt").write_text("0 -- 1\n1 -- 2\n")
    source = BFS.replace("return path", "return [v for v in path if v]")
    assert (
        mark({"a.py": source}, *SHORTEST, "--on", str(own), "--json")["a.py"]["status"] == "wrong"
    )


def test_an_endless_loop_has_the_same_reason_when_it_is_watched(cli, tmp_path):
    (file := tmp_path / "a.py").write_text("def find(graph, start, end):\n    sum(range(10**12))\n")
    ran = cli("graph", "--algo", file, *CALL, "--timeout", "0.2", "--json")
    assert (ran.json["status"], ran.json["reason"]) == ("gave-up", "too-long")


def test_the_teachers_maze_shows_the_same_search_whichever_way_cells_are_written(cli, tmp_path):
    def shapes(source):
        (file := tmp_path / "a.py").write_text(source)
        words = ("--task", "shortest", "--call", "find(grid, start, end)", "--view", "maze")
        cli("maze", "--algo", file, *words, "--export", tmp_path / "a.svg", "--force")
        return sorted(re.findall("<poly.*?>", (tmp_path / "a.svg").read_text("utf-8")))

    drawn = shapes(ON_GRID)
    assert shapes(TURNED) == drawn
    assert sum(parameter.RED in shape for shape in drawn) > 12  # Each move of its variable `path`.


def test_a_search_of_a_matrix_of_ones_is_right_on_a_weighted_graph_unless_costs_count(mark):
    files, own = {"a.py": SHAPES["matrix.py"][0]}, str(HOME / "examples/graphs/weighted.txt")
    row = mark(files, *SHORTEST, "--on", own).splitlines()[1]
    assert "21/21" in row
    assert "a matrix of 0 and 1" in row
    assert mark(files, "--task", "cheapest", "--json")["a.py"]["status"] == "wrong"


def test_a_slip_is_blamed_in_the_shape_that_the_function_was_written_for(mark):
    files = {
        "loops.py": BFS.replace("paths.append(path + [other])", "paths.append(path)").replace(
            "if other not in seen:", "if other:"
        ),
        "matrix.py": SHAPES["matrix.py"][0].replace("if w == 1", "if w == 1 and n"),
        "nested.py": BFS.replace("return path", "return [path]") + "    return []\n",
    }
    rows = mark(files, *SHORTEST, "--timeout", "0.2").splitlines()[1:]
    loops, matrix, nested = (row for row in rows if row.startswith(tuple(files)))
    assert "still running" in loops
    assert "a matrix" in matrix
    assert "cannot read" in nested
    assert "It is given" not in loops + nested
