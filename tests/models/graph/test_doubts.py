"""A file that can be read in two ways is asked about, and a clean one never is."""

import ast
import json
import subprocess
from shutil import which
from xml.etree.ElementTree import fromstring

import pytest

from lang import LANGUAGES, Voice
from models.doubt import DoubtError, with_answers
from models.graph.files.either import read_either
from models.settings import as_flags
from models.textfile import decode

GRAPHML = (
    '<graphml><graph><edge source="A" target="B">'
    '<data key="km">7</data><data key="min">2</data></edge></graph></graphml>'
)
TWO_GRAPHS = "G = {1: [2]}\nH = {3: [4]}"

DOUBTS = {
    "0 1 2\n1 3 4\n2\n3\n4": {
        "--as lists": "0: 1 2|1: 3 4 0|2: 0|3: 1|4: 1",
        "--as graph": "0: 1(2)|1: 0(2) 3(4)|3: 1(4)|2:|4:",
    },
    "0 2\n1 0": {"--as matrix": "0: 1(2)|1: 0(1)", "--as graph": "0: 2 1|2: 0|1: 0"},
    "0 1000 9\n1000 0 1\n9 1 0": {
        "--absent 1000": "0: 2(9)|1: 2(1)|2: 0(9) 1(1)",
        "--absent none": "0: 1(1000) 2(9)|1: 0(1000) 2(1)|2: 0(9) 1(1)",
    },
    "A B C\n0 0 inf\n0 0 4\ninf 4 0": {
        "--absent 0": "A:|B: C(4)|C: B(4)",
        "--absent none": "A: B(0)|B: A(0) C(4)|C: B(4)",
    },
    "M = [[0, -1, 4], [0, 0, -1], [4, -1, 0]]": {
        "--absent 0,-1": "0: 2(4)|1:|2: 0(4)",
        "--absent 0": "0: 1(-1) 2(4)|1: 2(-1)|2: 0(4) 1(-1)",
        "--absent -1": "0: 2(4)|1: 0(0)|2: 0(4)",
    },
    "from,to,weight\nA,B,\nA,C,2": {
        "--missing none": "A: C(2)|B:|C: A(2)",
        "--missing 1": "A: B(1) C(2)|B: A(1)|C: A(2)",
    },
    "from,to,km,minutes\nA,B,7,2": {
        "--weight km": "A: B(7)|B: A(7)",
        "--weight minutes": "A: B(2)|B: A(2)",
        "--weight none": "A: B|B: A",
    },
    GRAPHML: {
        "--weight km": "A: B(7)|B: A(7)",
        "--weight min": "A: B(2)|B: A(2)",
        "--weight none": "A: B|B: A",
    },
    "5\nA B": {"--as titled": "A: B|B: A", "--as untitled": "5:|A: B|B: A"},
    "Routers\nA -- B": {"--as titled": "A: B|B: A", "--as untitled": "Routers:|A: B|B: A"},
    "A -- B\nMy metro": {"--as titled": "A: B|B: A", "--as untitled": "A: B|B: A|My metro:"},
    "Nord,Sud\nsud,Est": {
        "--as merged": "Nord: Sud|Sud: Nord Est|Est: Sud",
        "--as distinct": "Nord: Sud|Sud: Nord|sud: Est|Est: sud",
    },
    ";A;B;C\nA;;7;9\nB;;;2\nC;;;": {
        "--as undirected": "A: B(7) C(9)|B: A(7) C(2)|C: A(9) B(2)",
        "--as directed": "A: B(7) C(9)|B: C(2)|C:",
    },
    "A -- B 7": {"--as weighted": "A: B(7)|B: A(7)", "--as unweighted": "A: B 7|B 7: A"},
    "Nord -- Sud : 7\nSud -- Est 3": {
        "--as weighted": "Nord: Sud(7)|Sud: Nord(7) Est(3)|Est: Sud(3)",
        "--as unweighted": "Nord: Sud(7)|Sud: Nord(7), Est 3(1)|Est 3: Sud(1)",
    },
    "4 3\nA B\nB C": {
        "--as counts": "A: B|B: A C|C: B",
        "--as graph": "4: 3|3: 4|A: B|B: A C|C: B",
    },
    "3 2 1\n1 2 5\n1 3 7": {
        "--as counts": "1: 2(5) 3(7)|2: 1(5)|3: 1(7)",
        "--as graph": "3: 2(1) 1(7)|2: 3(1) 1(5)|1: 2(5) 3(7)",
    },
    "A: B\nB:": {"--as directed": "A: B|B:", "--as undirected": "A: B|B: A"},
    "A,B,3\nB,A,2": {"--as directed": "A: B(3)|B: A(2)", "--as undirected": "A: B(2)|B: A(2)"},
    "arcs = [(1, 2)]": {"--as directed": "1: 2|2:", "--as undirected": "1: 2|2: 1"},
    "Paris -- Lyon 465": {
        "--as weighted": "Paris: Lyon(465)|Lyon: Paris(465)",
        "--as unweighted": "Paris: Lyon 465|Lyon 465: Paris",
    },
    'graph { A -- B [label="5 km"] }': {
        "--as weighted": "A: B(5)|B: A(5)",
        "--as unweighted": "A: B|B: A",
    },
    **{
        f"{name} = [[0, 1, 5], [1, 2, 3], [2, 0, 4]]": {
            "--as matrix": "0: 1(1) 2(5)|1: 0(1) 1(2) 2(3)|2: 0(2) 2(4)",
            "--as graph": "0: 1(5) 2(4)|1: 0(5) 2(3)|2: 1(3) 0(4)",
        }
        for name in ("edges", "routes")
    },
    "M = [[0, 1], [1, 0]]\nnombres = [5, 7]": {
        "--labels none": "0: 1|1: 0",
        "--labels nombres": "5: 7|7: 5",
    },
    TWO_GRAPHS: {"--name G": "1: 2|2:", "--name H": "3: 4|4:"},
}


def read(text, options=None):
    return read_either(text, options or {}, {})


def lists_of(text, options=None):
    return str(read(text, options).graph).replace("\n", "|")


def doubt_of(text, options=None):
    with pytest.raises(DoubtError) as caught:
        read(text, options)
    return caught.value


@pytest.mark.parametrize("text", DOUBTS)
def test_each_way_gives_its_own_graph_as_a_flag_or_written_in_the_file(text, tmp_path):
    doubt, path = doubt_of(text), tmp_path / "graph.txt"
    path.write_bytes(text.encode())
    assert {as_flags(w.settings): lists_of(text, w.settings) for w in doubt.ways} == DOUBTS[text]
    for way in doubt.ways:
        written = with_answers(path, way.settings).decode()
        assert written.startswith(text)
        assert lists_of(written) == DOUBTS[text][as_flags(way.settings)]
        for code in LANGUAGES:
            assert as_flags(way.settings) in Voice(code).show(doubt.phrase)


@pytest.mark.parametrize(
    ("text", "lists"),
    [
        ("A B C\nB\nC", "A: B C|B: A|C: A"),
        ("0 1 2 3\n1 2 3\n2 3\n3", "0: 1 2 3|1: 2 3 0|2: 3 0 1|3: 0 1 2"),
        ("0 4 9999\n4 0 9999\n9999 9999 0", "0: 1(4)|1: 0(4)|2:"),
        ("[[0, 5, 9999], [5, 0, 4], [9999, 4, 0]]", "0: 1(5)|1: 0(5) 2(4)|2: 1(4)"),
        ("0 90 1500\n90 0 200\n1500 200 0", "0: 1(90) 2(1500)|1: 0(90) 2(200)|2: 0(1500) 1(200)"),
        ("0 4 -1\n4 0 -1\n-1 -1 0", "0: 1(4)|1: 0(4)|2:"),
        ("0 -1 inf\ninf 0 -2\ninf inf 0", "0: 1(-1)|1: 2(-2)|2:"),
        ("--as merged\nSud: Nord\nnord: sud", "Sud: Nord|Nord: Sud"),
        ("A -> B : -2", "A: B(-2)|B:"),
        ("A,B,3\nA,B,2", "A: B(2)|B: A(2)"),
        ("3 vertices, 2 edges\nA,B\nB,C", "A: B|B: A C|C: B"),
        ("Paris\nCorse\nParis -- Lyon", "Paris: Lyon|Corse:|Lyon: Paris"),
        ("M = [[0, 1], [1, 0]]\nx = ['P', 'Q']", "P: Q|Q: P"),
        ("G = {1: [2]}\ndef f(g):\n    seen = [1]\n    seen.append(g[1])\nf(G)", "1: 2|2:"),
        ("G = {1: [2]}\ndef add_edge(g, a, b):\n    g[a].append(b)", "1: 2|2:"),
    ],
)
def test_one_fit_is_taken_with_no_question(text, lists):
    assert lists_of(text) == lists


def test_a_null_weight_is_asked_about_as_an_empty_one_is():
    text = '{"edges": [["A", "B", null], ["A", "C", 2]]}'
    found = [lists_of(text, way.settings) for way in doubt_of(text).ways]
    assert found == ["A: C(2)|C: A(2)", "A: B(1) C(2)|B: A(1)|C: A(2)"]


def test_a_slip_among_the_only_numbers_does_not_drop_them_unasked():
    doubt = doubt_of("from,to,road,fare\nA,B,N1,7\nB,C,N2,1O")
    assert [way.settings for way in doubt.ways] == [{"weight": "none"}]


def test_json_takes_an_answer_as_one_more_field(tmp_path):
    value = {"nodes": [1, 2], "links": [{"source": 1, "target": 2, "km": 7, "en min": 2}]}
    (tmp_path / "graph.json").write_text(json.dumps(value, indent=2))
    written = with_answers(tmp_path / "graph.json", {"weight": "en min"}).decode()
    assert json.loads(written) == {"puzzle": '--weight "en min"', **value}
    assert lists_of(written) == "1: 2(2)|2: 1(2)"


def test_an_answer_keeps_the_words_that_were_given():
    way = doubt_of("--as directed\n0 1 2\n1\n2").ways[0]
    assert way.settings == {"as": "directed,lists"}
    assert lists_of("--as directed\n0 1 2\n1\n2\n#: --as directed,lists") == "0: 1 2|1:|2:"


@pytest.mark.parametrize(
    "change",
    [
        'G["B"].append("A")',
        'G["B"] += ["A"]',
        'del G["B"]',
        "for v in G:\n    G[v] = []",
        "for others in G.values():\n    others.clear()",
        'row = G["B"]\nrow.append("A")',
        "G = symmetric(G)",
        'ajouter_arete(G, "B", "A")',
        'def join(g, a, b):\n    g[a].append(b)\njoin(G, "B", "A")',
        'def join():\n    G["B"].append("A")\njoin()',
        'H = nx.Graph()\nH.add_edge("A", "B")',
    ],
)
def test_a_graph_that_code_changes_is_not_guessed_at(change):
    text = 'G = {"A": ["B"], "B": []}\n' + change
    assert [way.settings for way in doubt_of(text).ways] == [{"run": "yes"}, {"run": "no"}]
    assert lists_of(text, {"run": "no"}) == "A: B|B:"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_answer_is_written_in_the_files_own_encoding_and_line_ends(encoding, tmp_path):
    path, text = tmp_path / "graph.csv", "de;à;durée;km\r\nA;B;7;2\r\n"
    path.write_bytes(text.encode(encoding))
    data = with_answers(path, {"weight": "durée"})
    assert data == (text + "#: --weight durée\r\n").encode(encoding)
    assert lists_of(decode(data)) == "A: B(7)|B: A(7)"


def test_an_answer_breaks_no_file_for_its_own_tools(tmp_path):
    def written(text, **answers):
        (tmp_path / "file").write_text(text)
        return with_answers(tmp_path / "file", answers)

    assert ast.dump(ast.parse(written(TWO_GRAPHS, name="G"))) == ast.dump(ast.parse(TWO_GRAPHS))
    assert fromstring(written(GRAPHML, weight="km")).tag == "graphml"
    assert written('{"A": ["B"], "B": []}', absent="9") is None
    assert written(TWO_GRAPHS, run="yes") is None
    if which("dot"):
        dot = written("graph { A -- B }", **{"as": "weighted"})
        ran = subprocess.run(["dot", "-Tcanon"], input=dot, capture_output=True, check=True)
        assert (b"A -- B" in ran.stdout, ran.stderr) == (True, b"")
