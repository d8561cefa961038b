"""`graph --new`, as a command."""

import json
import re

import pytest


@pytest.mark.parametrize("kind", ["plain", "weighted", "directed"])
def test_a_saved_graph_is_the_text_of_its_json_and_gives_the_same_search(cli, tmp_path, kind):
    new = ("graph", "--new", 8, "--kind", kind, "--from", "C", "--to", "F", "--seed", 5, "--json")
    made = cli(*new, "--save", tmp_path / "g.txt").json
    assert (made["text"], made["vertices"]) == ((tmp_path / "g.txt").read_text("utf-8"), 8)
    solved = cli(*new, "--algo", "dijkstra").json
    again = cli("graph", tmp_path / "g.txt", "--algo", "dijkstra", "--json").json
    assert solved == {**made, **again}
    assert (solved["path"][0], solved["path"][-1], "path" in made) == ("C", "F", False)


def test_a_seed_on_a_printed_sheet_keeps_its_graph(cli):
    text = cli("graph", "--new", 5, "--kind", "weighted", "--seed", 1, "--json").json["text"]
    edges = [line.replace(" ", "") for line in text.splitlines() if " -- " in line]
    assert edges == ["A--B:5", "A--C:9", "B--C:3", "B--E:5", "C--D:9", "D--E:1"]


def test_thirty_variants_have_a_page_each_and_a_table_each_in_the_key(cli, tmp_path):
    files = tmp_path / "sheet.html", tmp_path / "key.html"
    new = ("graph", "--new", 6, "--kind", "weighted", "--algo", "dijkstra", "--seed", 1)
    ran = cli(*new, "--count", 30, "--export", files[0], "--key", files[1])
    sheet, key = (file.read_text("utf-8") for file in files)
    assert len(set(re.findall(r"(?s)<svg.*?</svg>", sheet))) == sheet.count("<section") == 30
    assert (key.count("<table"), key.count("<svg"), key.count("<section")) == (30, 0, 1)
    assert "Every variant takes 6 vertices" in ran.err


def test_count_takes_the_seeds_in_turn_and_letters_give_a_size(cli):
    lines = cli("graph", "--new", 7, "--count", 3, "--seed", 4, "--json").out.splitlines()
    alone = [cli("graph", "--new", "a-g", "--seed", seed, "--json").json for seed in (4, 5, 6)]
    assert list(map(json.loads, lines)) == alone
    assert len({each["text"] for each in alone}) == 3


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("--new 2", "from 3 to 26"),
        ("--new 27", "from 3 to 26"),
        ("--new 5x5", "from 3 to 26"),
        ("--new 5 --to F", "not a vertex"),
        ("--new 5 --kind tree", "weighted"),
        ("--kind weighted", "--new N"),
        ("mazes/classic.txt --new 5", "classic.txt"),
    ],
)
def test_what_cannot_be_made_is_refused(cli, words, why):
    ran = cli("graph", *words.split(), "--json")
    assert (ran.status, ran.out, why in ran.err) == (2, "", True), ran.err
