"""Files that people write, each beside a plausible reading that would give a wrong answer."""

import pytest

from lang import LANGUAGES, Voice
from models.doubt import DoubtError
from models.errors import PuzzleError
from models.graph.files.either import read_either
from models.graph.files.reader import read_graph

MATRIX = "M = [[0, 1, 0], [1, 0, 0], [0, 0, 0]]\n"
LINK = '{"edges": [{"source": "A", "target": "B", %s}]}'
GRAPHML = """<graphml><key id="w" for="all" attr.name="weight"><default>5</default></key>
<graph edgedefault="undirected"><node id="A"/><node id="B"/><edge source="A" target="B"/></graph>
</graphml>"""


def lists_of(text, **options):
    return str(read_graph(text, options).graph).replace("\n", "|")


@pytest.mark.parametrize(
    ("text", "lists"),
    [
        ("Routeur A,Routeur B\nR1,R2\nR2,R3", "R1: R2|R2: R1 R3|R3: R2"),
        ("Exercice 1\nA B\nB C\n--as titled", "A: B|B: A C|C: B"),
        ("Router1,Router2\nRouter3,X", "Router1: Router2|Router2: Router1|Router3: X|X: Router3"),
        ("u,v\nA,B", "A: B|B: A"),
        ("Paris,Lyon\nNice,Metz", "Paris: Lyon|Lyon: Paris|Nice: Metz|Metz: Nice"),
        ("from,to,type\nA,B,directed", "A: B|B:"),
        ("from,to,directed\nA,B,TRUE", "A: B|B:"),
        ("from,to,directed\nA,B,1\nB,C,0", "A: B|B: C|C: B"),
        ("de;vers;orienté;poids\nA;B;non;7", "A: B(7)|B: A(7)"),
        ("1 4 2\n2 4 3\n3 4 5", "1: 4(2)|4: 1(2) 2(3) 3(5)|2: 4(3)|3: 4(5)"),
        ("A 1 2\nB 1 3\nC 1 5\n--as graph", "A: 1(2)|1: A(2) B(3) C(5)|B: 1(3)|C: 1(5)"),
        ('A,"Nice, Sud"\nB,A', "A: Nice, Sud, B|Nice, Sud: A|B: A"),
        ("A : B et C.\nB : A.\nC : A.", "A: B C|B: A|C: A"),
        ("Débit (Mb/s);A;B\nA;0;50\nB;50;0", "A: B(2)|B: A(2)"),
        ("digraph { edge [arrowhead=none]; A -> B }", "A: B|B: A"),
        (LINK % '"type": "Directed"', "A: B|B:"),
        (LINK % '"directed": "false"', "A: B|B: A"),
        (LINK % '"type": 1', "A: B|B: A"),
        (LINK % '"directed": 1', "A: B|B:"),
        (LINK % '"index": 0', "A: B|B: A"),
        (LINK % '"properties": {"weight": 7}', "A: B(7)|B: A(7)"),
        ('{"oriente": true, "nodes": ["A", "B"], "edges": [["A", "B"]]}', "A: B|B:"),
        ('{"nodes": [{"name": "1"}, {"name": "2"}], "links": [[0, 1]]}', "1: 2|2: 1"),
        (GRAPHML, "A: B(5)|B: A(5)"),
        (MATRIX + 'x = ["A", "B", "C"]', "A: B|B: A|C:"),
        ('x = ["B", "A", "C"]\n' + MATRIX, "B: A|A: B|C:"),
    ],
)
def test_it_is_read_as_it_was_meant(text, lists):
    assert lists_of(text).replace(".0", "") == lists


@pytest.mark.parametrize(
    ("text", "setting"),
    [
        (MATRIX + "M[1][2] = M[2][1] = 1", "run"),
        (MATRIX + "M[0][1], M[1][0] = 0, 0", "run"),
        ('E = [("A", "B"), ("C", "B")]\nG = nx.DiGraph(E)', "run"),
        ('E = [("A", "B"), ("C", "B")]\nG = {s: [b for a, b in E if a == s] for s in "AB"}', "run"),
        (MATRIX + 'path = ["B", "A", "C"]', "labels"),
        ("Exercice 1\nA B\nB C", "as"),
        ("10\n0 1 4\n1 2 5\n0", "as"),
        ("Paris -- Lyon 465 km\nLyon -- Nice 470 km", "as"),
        ('graph { A -- B [label="12 €"] }', "as"),
        (LINK % '"distance": "5 km"', "weight"),
        (LINK % '"weight": 1, "year": 2020', "weight"),
        ("# 0 = mur\n2 1 1 1\n0 0 0 1\n3 1 1 1\n--as maze", "wall"),
    ],
)
def test_it_is_asked_about(text, setting):
    with pytest.raises(DoubtError) as caught:
        read_either(text, {"as": "maze"} if "maze" in text else {}, {})
    assert all(setting in way.settings for way in caught.value.ways)


def test_a_weight_is_taken_without_its_unit_once_that_is_chosen():
    assert lists_of(LINK % '"distance": "5 km"', weight="distance") == "A: B(5)|B: A(5)"
    assert lists_of("A -- B 465 km", **{"as": "weighted"}) == "A: B(465)|B: A(465)"


@pytest.mark.parametrize(
    "text",
    [
        "Liaison;Débit\nR1-R2;10 Mb/s\nR2-R3;100 Mb/s",
        '{"nodes": [1, 2, 3], "edges": [[1, 2], [3, 0]]}',
    ],
)
def test_no_vertex_is_invented(text):
    with pytest.raises(PuzzleError):
        read_graph(text)


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("A 0 0\nB 3 4\nC 6 1", "places", 1),
        ("1,37,52\n2,49,49\n3,52,64", "places", 1),
        ("Paris;48,85;2,35\nLyon;45,76;4,84\nNice;43,7;7,26", "places", 1),
        ("(1,2)\n(2,3)\n(3,1)", "misfit", 1),
        ('A,B\nB,"C,D"\nC,D', "list-in-cell", 2),
        ("de,vers,débit (Mo/s)\nR1,R2,10\nR2,R3,100", "not-a-weight", 2),
        ("Débit (MB/s);A;B\nA;0;50\nB;50;0", "not-a-weight", 2),
    ],
)
def test_what_only_has_the_shape_of_edges_is_refused_with_its_cause(text, cause, line):
    with pytest.raises(PuzzleError) as caught:
        read_either(text, {}, {})
    assert (caught.value.cause.key, caught.value.place.line) == (f"graphfile.{cause}", line)
    assert all(Voice(language).show(caught.value.phrase) for language in LANGUAGES)


def test_a_note_on_a_list_of_edges_names_its_own_line():
    [note] = read_graph("A B {'weight': 1}\nB C {'weight': 2}\nC D {}").guesses
    assert note.facts["line"] == "3"
