"""One rule for every write: a file is replaced only after a yes, unless nothing would change."""

import pytest
from demos import demo_for
from hypothesis import given
from hypothesis import strategies as st

from models.graph.files.reader import read_graph
from models.graph.files.writer import write_dot
from models.graph.graph import Graph

WRITES = [
    ("maze --export", "o.html"),
    ("maze --export", "o.csv"),
    ("maze --export", "o.svg"),
    ("maze --export {folder}/sheet.html --key", "o.html"),
    ("maze --save", "o.txt"),
    ("mark examples/exercises/maze_search_answer.py --task path --export", "o.csv"),
]


@pytest.mark.parametrize(("command", "name"), WRITES)
def test_an_edited_file_is_replaced_only_after_a_yes(cli, tmp_path, monkeypatch, command, name):
    words = (*(word.format(folder=tmp_path) for word in command.split()), path := tmp_path / name)
    assert [cli(*words).status, cli(*words).status] == [0, 0]
    ours = path.read_bytes()
    path.write_bytes(edited := ours + b"my own line")
    assert (cli(*words)[:2], path.read_bytes()) == ((2, ""), edited)
    monkeypatch.setattr("commands.saving.has_keyboard", lambda: True)
    assert (cli(*words, typed="\n").status, path.read_bytes()) == (2, edited)
    assert (cli(*words, typed="y\n").status, path.read_bytes()) == (0, ours)
    path.write_bytes(edited)
    assert (cli(*words, "--force").status, path.read_bytes()) == (0, ours)


def test_if_one_file_is_refused_none_is_written(cli, tmp_path):
    (tmp_path / "o.svg").write_text("mine")
    assert cli("maze", "--save", tmp_path / "m.txt", "--export", tmp_path / "o.svg").status == 2
    assert [path.name for path in tmp_path.iterdir()] == ["o.svg"]


@pytest.mark.parametrize("name", ["astar", "directed", "metro-fr", "routers", "weighted"])
def test_a_graph_saved_as_dot_is_dot_and_opens_the_same(cli, tmp_path, name):
    source, path = f"examples/graphs/{name}.txt", tmp_path / "g.dot"
    assert cli("graph", source, "--save", path).status == 0
    assert next(line for line in path.read_text("utf-8").splitlines() if line[:2] != "//") in (
        "graph {",
        "digraph {",
    )
    old, new = (demo_for("graph", file).opened for file in (source, path))
    assert (new.model, new.title, str(new.model.graph)) == (
        old.model,
        old.title,
        str(old.model.graph),
    )


NAMES = st.sampled_from(["A", "b c", 'say "x"', "back\\slash", "é", "7", "node"])


@given(st.lists(st.tuples(NAMES, NAMES, st.integers(1, 9)), min_size=1), st.booleans())
def test_dot_keeps_every_name_weight_and_order(edges, directed):
    graph = Graph(directed=directed)
    for edge in edges:
        graph.add_edge(*edge)
    assert str(read_graph(write_dot(graph)).graph) == str(graph)


@pytest.mark.parametrize("words", ["maze m.dot", "graph m.dot", "maze m.csv", "queens m.png"])
def test_an_ending_that_promises_another_format_is_refused(cli, tmp_path, words):
    puzzle, name = words.split()
    ran = cli(puzzle, "--save", tmp_path / name)
    assert (ran.status, "is not saved as" in ran.err, list(tmp_path.iterdir())) == (2, True, [])
