"""Questions about a file, as a teacher meets them at the console."""

import pytest

import main

LISTS = "0 1 2\n1 3 4\n2\n3\n4\n"
BUILT = """
class Network:
    def __init__(self):
        self.links = {}

    def add_edge(self, one, other):
        self.links.setdefault(one, set()).add(other)


open("ran.txt", "w").close()
if __name__ == "__main__":
    network = Network()
    for line in open("roads.txt"):
        network.add_edge(*line.split())
"""


@pytest.fixture
def file(tmp_path):
    def write(text):
        (tmp_path / "file.txt").write_text(text)
        return tmp_path / "file.txt"

    return write


@pytest.fixture
def keyboard(monkeypatch):
    monkeypatch.setattr(main, "has_keyboard", lambda: True)


def test_json_and_export_refuse_with_the_line_and_the_options(cli, file, keyboard, tmp_path):
    for words in (["--json"], ["--export", tmp_path / "sheet.svg"]):
        ran = cli("graph", file(LISTS), *words, typed="1\n")
        assert (ran.status, ran.out, "line 1" in ran.err) == (2, "", True)
        assert "--as lists  Lists of neighbours: 5 vertices, 4 edges" in ran.err


@pytest.mark.parametrize(("reply", "added"), [("y", "#: --as lists\n"), ("", "")])
def test_the_answer_is_written_only_after_a_yes(cli, file, keyboard, reply, added):
    path = file(LISTS)
    ran = cli("graph", path, "--to", "4", "--text", "--mode", "instant", typed=f"1\n{reply}\n")
    assert (ran.status, "0 - 1 - 4" in ran.out, path.read_text()) == (0, True, LISTS + added)


def test_the_menu_asks_about_a_mazes_letters_one_at_a_time(cli, file):
    path = file("mmmmmm\nmdcczm\nmmmmmm\n")
    ran = cli("--text", typed=f"maze\n{path}\n--wall m\n--floor c\n--end z\ny\nq\n")
    assert ('"m" is a wall' in ran.out, '"c" is floor' in ran.out) == (True, True)
    assert cli("maze", path, "--json").json["moves"] == 3


def test_a_graph_that_code_builds_is_run_only_when_asked_and_in_its_room(
    cli, file, keyboard, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "roads.txt").write_text("A B\nB C\n")
    path = file(BUILT + "#: --run yes\n")
    assert "--run yes" in cli("graph", path, "--json").err
    assert cli("graph", path, "--text", typed="\n").status == 2  # Enter alone does not run it.
    assert cli("graph", path, "--run", "yes", "--to", "C", "--json").json["path"] == list("ABC")
    assert not (tmp_path / "ran.txt").exists()


def test_a_program_that_fails_gives_its_line_and_no_graph(cli, file):
    ran = cli("graph", file("G = {1: [2]}\nG[2].append(1)\n"), "--run", "yes", "--json")
    assert (ran.status, "line 2: KeyError" in ran.err) == (2, True)


def test_a_lesson_asks_before_a_graph_file_is_run(cli, file, tmp_path):
    file("G = {1: []}\nG[1].append(2)\n")
    (tmp_path / "lesson.txt").write_text("> graph file.txt --run yes\n")
    assert cli("lesson", tmp_path / "lesson.txt", "--json").status == 2
    assert cli("lesson", tmp_path / "lesson.txt", "--json", "--force").status == 0


def test_nodes_and_edges_are_no_maze(cli, file):
    ran = cli("maze", file('{"nodes": [0, 1, 2], "edges": [[0, 1], [1, 2]]}'), "--json")
    assert (ran.status, "edges of a graph" in ran.err) == (2, True)
