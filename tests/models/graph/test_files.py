import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import Phase, given, note, settings
from hypothesis import strategies as st

from lang import LANGUAGES, Voice
from models.errors import PuzzleError
from models.graph.files.either import read_either
from models.graph.files.reader import GraphFile, read_graph
from models.graph.files.writer import write_graph
from models.graph.graph import Graph
from models.textfile import decode

SAME_GRAPH = [
    "A -- B : 7\nB -- C : 2.5",
    "# Title\n\nA--B:7 # a comment\n  B -- C : 2,5;",
    "A - B : 7\nB \u2013 C : 2.5",
    "A B 7\nB   C\t2,5",
    "3 2\nA B 7,0\nB C 2,5",
    " A B C\nA 0 7,0 0\nB 7,0 0 2,5\nC 0 2,5 0",
    "A B 7,0\nB C 2,5",
    "A,B,7\nB, C, 2.5",
    '"A","B","7"\n"B","C","2,5"',
    "A;B;7\nB;C;2,5;;\n;;;",
    "A\tB\t7\nB\tC\t2,5",
    "from,to,weight\nA,B,7\nB,C,2.5",
    "source target cost\nA B 7\nB C 2.5",
    "u v w\nA B 7\nB C 2.5",
    "sep=;\nMon métro;;\nDépart;Arrivée;Durée (min)\nA;B;7\nB;C;2,5",
    "Id,Source,Target,Type,Weight\n1,A,B,x,7\n2,B,C,y,2.5",
    "Ville de départ;Ville d'arrivée;Temps de trajet\nA;B;7\nB;C;2,5",
    "from\tto\tnote\tweight\nA\tB\t\t7\nB\tC\tnew\t2.5",
    "ami;copain;années\nA;B;7\nB;C;2,5",
    "poids;vers;source\n7;B;A\n2,5;C;B",
    "A: B(7)\nB: A(7) C(2,5)\nC: B(2.5)",
    "--as undirected\nA: [B(7)]\nB: {C(2.5)}\nC: []",
    "A: B(7)\nB: C(2.5)",
    "--as undirected\nA: B(7)\nB: C(2.5)\nC: aucun",
    "A;B;7E+00\nB;C;2,5E+00",
    "```text\nA,B,7\nB,C,2.5\n```",
    "A -- B : 7\nB -- A : 7.0\nB -- C : 2.5",
    "// Title\nA -- B : 7 // note\nB -- C : 2.5// note",
    "A B 9\nB A 7\nB C 2.5\nB C 3",
    "3 2\nA B 7\nB C 2.5",
    "--from A --to C\nA B 7\nB C 2.5\nh(A) = 3",
    ",A,B,C\nA,0,7,0\nB,7,0,2.5\nC,0,2.5,0",
    "Distances;;;\n;;;\nkm;A;B;C\nA;;7;\nB;7;;2,5\nC;;2,5;",
    "A,B,C,\n0,7,inf,\n7,0,2.5,\ninf,2.5,0,",
    "Two roads\n\n   A  B  C\nA  -  7  -\n\nB  7  -  2,5\nC  \u221e 2.5 -\nSource: the atlas",
    "A 0 7 0\nB 7 0 2.5\nC 0 2.5 0",
    "\tA\tB\tC\nA\t\t7\t\nB\t7\t\t2.5\nC\t\t2.5\t",
    "\tA\tB\tC\nC\t0\t2.5\t0\nA\t0\t7\t0\nB\t7\t0\t2.5",
    "|   | A | B | C |\n|---|---|---|---|\n| A | 0 | 7 | 0 |\n| B | 7 | 0 | 2.5 |\n"
    "| C | 0 | 2.5 | 0 |",
    "Exercise 3\nA 0 7 0\nB 7 0 2.5\nC 0 2.5 0",
    "Roads, 2024\nA, B, C\n0, 7, 0\n7, 0, 2.5\n0, 2.5, 0",
    "Roads, 2024\nfrom to weight\nA B 7\nB C 2.5",
    "| from | to | km |\n|---|---|---|\n| A | B | 7 |\n| B | C | 2,5 |",
    "3\nA B C\n0 7 0\n7 0 2.5\n0 2.5 0",
    "  G = {'A': {'B': 7},  # one\n       'B': {'A': 7, 'C': 2.5}, 'C': {'B': 2.5}}",
    "Voici le graphe :\n"
    "G = {\u2018A\u2019: [(\u2018B\u2019, 7)], 'B': {('A', 7), ('C', 2.5)}, 'C': [['B', 2.5]]}\n"
    "Que vaut-il ?",
    "G = dict()\nG['A'] = {'B': 7}\nG['B'] = {}\nG['B']['A'] = 7\nG['B']['C'] = 2.5\n"
    "G['C'] = {'B': 2.5}",
    "{A: {B: 7}, B: {A: 7, C: 2.5}, C: {B: 2.5}}",
    "import numpy as np\nI = float('inf')\nS = ['A', 'B', 'C']\n"
    "M = np.array([[0, 7, I], [7, 0, 2.5], [np.inf, 2.5, 0]])",
    "def main():\n    seen = {}\n"
    "    g: dict = {'A': {'B': 7}, 'B': {'A': 7, 'C': 2.5}, 'C': {'B': 2.5}}\n"
    "    at = {'A': (0, 1)}",
    "edges = [('A', 'B', 7), ('B', 'C', 2.5)]",
    "graph = {}\ngraph['A'] = {'B': 7}\ngraph[\"B\"] = {'A': 7, 'C': 2.5}\n"
    "graph[ 'C' ] = {'B': 2.5}",
    "class Map:\n    def __init__(self):\n"
    "        self.roads = dict(A={'B': 7}, B={'A': 7}, C={'B': 2.5})\n"
    "        self.roads['B']['C'] = 2.5",
    "G = {'A': [0, 7, 0], 'B': [7, 0, 2.5], 'C': [0, 2.5, 0]}",
    "G = {'A': {'A': 0, 'B': 7, 'C': 0}, 'B': {'A': 7, 'B': 0, 'C': 2.5},\n"
    "     'C': {'A': 0, 'B': 2.5, 'C': 0}}",
    'graph { A -- B [xlabel="7"]; B -- C [xlabel=2.5] }',
    'graph { A -- B [label=7]; B -- C [color=red, weight="2.5"] }',
    '/* x */\nstrict graph "my roads"\n{\n rankdir=LR node [shape=box]\n'
    ' edge [label=7] "A":n--B // y\n subgraph s {B -- {C} [label=2.5][len=4]}\n}',
]


def is_maze(text):
    try:
        reading = read_either(text, {}, {})
    except PuzzleError as error:
        return not error.cause.key.startswith(("graphfile.", "doubt.", "error.bad-setting"))
    return not isinstance(reading, GraphFile)


def edges_of(text, options=None):
    graph = read_graph(text, options).graph
    return [(*ends, graph.cost(*ends)) for ends in graph.edges()]


@pytest.mark.parametrize("text", SAME_GRAPH)
def test_every_syntax_gives_the_same_graph(text):
    assert not is_maze(text)
    assert read_graph(text).graph.vertices() == ["A", "B", "C"]
    assert edges_of(text) == [("A", "B", 7), ("B", "C", 2.5)]


@pytest.mark.parametrize("form", ["{} -- {}", "{} -> {}", "{},{}", "{};{}", "{}\t{}", "{}: {},"])
@pytest.mark.parametrize(
    "names",
    [
        ("Gare de l'Est", "Champs-Élysées"),
        ("Station 1", "Station 2"),
        ("C#", "Objective-C"),
        ("@camille", "@lucie"),
        ("(1,1)", "(1,2)"),
        ("Orly (aéroport)", "St. Pancras"),
        ("<b>x</b>", "=1+1"),
    ],
)
def test_a_separator_lets_names_hold_spaces_and_signs(form, names):
    text = f"{form.format(*names)}\n{form.format(names[1], names[0])}"
    assert not is_maze(text)
    assert edges_of(text)[0] == (*names, 1)


@pytest.mark.parametrize(
    "header",
    ["from,to", "de;à", "Source\tTarget", "Sommet 1,Sommet 2", "de;vers;note", "Nom;Voisin"],
)
def test_a_header_of_two_columns_is_no_edge(header):
    separator = next(sign for sign in ",;\t" if sign in header)
    assert edges_of(f"{header}\nA{separator}B") == [("A", "B", 1)]


@pytest.mark.parametrize(
    "text",
    ["start,end\nend,X", "Gare de Lyon,Porte A\nX,Y", "Station 1,Station 2\nStation 3,Station 4"],
)
def test_a_first_edge_that_resembles_a_header_is_kept(text):
    assert len(edges_of(text)) == 2


def test_each_list_keeps_its_own_order():
    graph = read_graph("A: C B\nB: D A\nGare: A", {"as": "undirected"}).graph
    assert [graph.neighbours(name) for name in "AB"] == [["C", "B", "Gare"], ["D", "A"]]


def test_rows_and_lists_go_one_way_only_if_asked():
    assert edges_of("A,B,1\nB,A,2", options={"as": "directed"}) == [("A", "B", 1), ("B", "A", 2)]
    assert read_graph("A: B\nB:", options={"as": "directed"}).graph.neighbours("B") == []
    assert read_graph("A: B").graph.neighbours("B") == ["A"]


def test_lone_names_places_loops_and_the_title_are_read():
    reading = read_graph('####\n# Islands\n"Île Verte"\nA -- A\nB @ -1,5;4\nA @ (3, 4)')
    assert (reading.title, reading.graph.vertices()) == ("Islands", ["Île Verte", "A", "B"])
    assert reading.graph.edges() == [("A", "A")]
    assert reading.graph.places == {"B": (-1.5, 4), "A": (3, 4)}


def test_an_accent_typed_in_two_ways_is_one_vertex():
    assert len(read_graph("Op\u00e9ra -- A\nOpe\u0301ra -- B").graph) == 3


def test_a_curly_apostrophe_is_a_straight_one():
    assert len(read_graph("King's Hill -- A\nKing\u2019s Hill -- B").graph) == 3


@pytest.mark.parametrize(
    ("text", "edge"),
    [
        ("u v\n1 2", ("1", "2")),
        ("1,1 -- 2,2", ("1,1", "2,2")),
        ("Léa,1", ("Léa", "1")),
        ('AB,"3"', ("AB", "3")),
        ("Gare: Quai 1\nQuai 1: Gare", ("Gare", "Quai 1")),
    ],
)
def test_numbers_can_be_names(text, edge):
    assert edges_of(text) == [(*edge, 1)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A -- B\nB -> C", "mixed-arrows"),
        ("A -> B\nB <-> C", "odd-arrow"),
        ("A -- B\nB -- C -- D", "chain"),
        ('A, B, 7\nB, C, x\n"Gare, Nord", C, 3', "not-a-weight"),
        ("A B 7\nB C 1e400\nC D 2,5", "heavy-weight"),
        ("A -- B\nB --", "no-name"),
        ("A -- B\nB -- C :", "no-weight"),
        ("A -- B\nB -- C : 7 min", "not-a-weight"),
        ("A -- B\nB -- C : nan", "not-a-weight"),
        ("A -- B\nB -- C : 1e400", "heavy-weight"),
        ("A -- B\nB -- C : 1,200", "doubtful-weight"),
        ("1 -- 2\n2 -- 1 2", "name-or-names"),
        ("A;B;7\nB;C3,5", "name-or-names"),
        ('A,B\n"B,C\nC,D', "odd-quote"),
        ("Exercise 3\n0 5 O 7\n5 0 8 4\n6 8 0 9\n7 4 9 0", "not-a-weight"),
        ("\n0 q 6\n5 0 8\n6 8 0", "not-a-weight"),
        ("0 5 6\n5 0 8 4\n6 8 0 9\n7 4 9 0", "uneven-rows"),
        ("Pau,Nice,Caen,Metz\ninf,5,6,7\n5,inf,8,4\n7,4,9,inf", "not-square"),
        ("A -> B\nB -> C, D", "name-or-names"),
        ("A\nA-B", "misfit"),
        ("A -- B\nB -- Quai #2", "name-or-comment"),
        ("A -- B\nB -- C [weight=3]", "odd-name"),
        ("A -- B\nB -- " + "C" * 201, "long-name"),
        *((f"A -- B\n{line}", "misfit") for line in ("C D 7", "C,D", "C: D", "B-C", "C D")),
        ("A,B,7\nB;C;3", "misfit"),
        ("A B\nGare du Nord 7", "many-words"),
        ("A,B,7\nB,C,7,5", "many-commas"),
        ("A;B\nB;C;7;8", "many-cells"),
        ("\nParis,Lyon,x\nNice,Pau,3", "not-a-weight"),
        ("\nfrom,weight\nA,7", "odd-header"),
        ("A: B\nB: C(7km)", "not-a-weight"),
        ("\nGare A,Gare B,7 min\nGare B,Gare C,3", "not-a-weight"),
        ("A: B\nB: C 7", "weight-in-list"),
        ("A: B\nB: C:7", "two-colons"),
        ("Gare du Nord: A\nA: Gare de Lyon", "list-needs-commas"),
        ("A -- B\nA @ 3", "not-a-place"),
        ("\nA-B 3\nB-C 4", "vertex-or-weight"),
        ("\nAB,3\nBC,4", "vertex-or-weight"),
        ("A: B\nB: A 3, C 4", "weight-in-list"),
        ("A: B\nB: C=4", "weight-in-list"),
        ("A: B\nB: (A,3) (C,4)", "odd-name"),
        ("\n(A,B)\n(B,C)", "odd-name"),
        *((f"A -> B\n{line}", "odd-name") for line in ("B -7-> C", "2. B -> C", "- B -> C")),
        ("A -> B\nB => C", "odd-arrow"),
        ("A;B;3,5\nB;C;1.200", "doubtful-weight"),
        ("Départ;Arrivée;Durée\nA;B;0:05", "not-a-weight"),
        ("A @ 1,1\nA @ 1,2", "two-places"),
        ("A @ 1,1\nB @ 1,1", "place-taken"),
        ("A -- B\nh(C) = 1", "no-such-vertex"),
        ("A -- B\nh(A) = far", "not-a-weight"),
        ("A -- B\nh(A) = 1, h(A) = 2", "two-estimates"),
        ("0 5 6 7\n5 0 8\n6 8 0 9\n7 4 9 0", "uneven-rows"),
        ("0 5 6 7\n5 O 8 4\n6 8 0 9\n7 4 9 0", "not-a-weight"),
        ("\n,A,B,C\nA,0,1,1\nB,1,0,0\nD,1,0,0", "odd-names"),
        ("G = {'A': ['B'],\n     'B': ['A']]}", "not-python"),
        ("n = {'A': 3}\nG = {'A': [('B', 1)], 'B': [('A', 'C')]}", "odd-entry"),
        ("\nG = {'A': ['B'], 'B': None}", "odd-entry"),
        ("\nM = [[0, 1, 1], [1, 0], [1, 1, 0]]", "uneven-matrix"),
        ("\nM = [[0, 5, 7], [5, 0], [7, 2, 0]]", "uneven-matrix"),
        ("--as directed\nA -- B", "not-directed"),
        (",A,B,C\nA,,x,x\nB,x,,\nC,x,,", "crosses"),
        ("A -- B\nh(A) = -1", "negative-estimate"),
        ("graph { A -- B }\ngraph { C -- D }", "dot"),
        ("Lyon -> Pau\nParis -> Lyon, Nice", "name-or-names"),
        ("\nSommets : A, B, C\nArêtes : AB, BC", "heading"),
        ("4 4\n[\n1 2\n3 4", "not-python"),
        ("||A|B|C|\n|A|0|q|1|\n|---|---|\n|B|1|0|0|\n|C|1|0|0|", "not-a-weight"),
        ("graph {\nA -> B }", "dot-sign"),
        ("graph {\nAna -- ; }", "dot"),
        ("graph {\nA -- B", "dot-unclosed"),
    ],
)
def test_a_mistake_is_refused_with_its_line(text, cause):
    assert not is_maze(text)
    with pytest.raises(PuzzleError) as caught:
        read_graph(text)
    assert (caught.value.cause.key, caught.value.place.line) == (f"graphfile.{cause}", 2)
    assert all("2" in Voice(code).show(caught.value.phrase) for code in LANGUAGES)


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("from,to\nA,B", "header"),
        ("3 2\n1 2\n1 3", "counts"),
        ("A -> B : 1\nA -> B : 2", "lighter"),
        ("G = {'A': ['B']}", "lopsided"),
        ("Two towns\n0 4\n4 0", "names-above"),
        ("5 0 0 0\n0 0 0 0\n0 0 0 7\n0 0 7 0", "loops"),
        ("A B\n0 4\n4 0\nThe end", "passed-over"),
        ("3 3 1\n1 2\n2 3\n1 3", "counts-and-more"),
        ("roads = [(1, 2), (2, 3)]", "list-of-edges"),
        ("A: B\nB: C", "one-sided"),
        ("A -- B : 7\nB -- C", "weighs-one"),
        ('graph { A -- B [label="e1"] }', "dot-skipped"),
        ("Nord -- Sud\nsud -- Est", "twins"),
    ],
)
def test_a_guess_is_noted(text, guess):
    (note,) = read_graph(text).guesses
    assert note.key == f"graphfile.{guess}"
    assert all(Voice(code).show(note) for code in LANGUAGES)


def test_comments_drawn_like_walls_do_not_make_a_maze():
    assert not is_maze("#######\n#     #\n#######\nA -- B\nA @ 1,1")
    assert is_maze(" - - -\n|. . F|\n   -\n|S . .|\n - - -")
    assert is_maze("From B -> E\n#####\n#B E#\n#####")


@pytest.mark.parametrize(
    ("text", "lists"),
    [
        ("1 2\n9 10", "1: 2|2: 1|9: 10|10: 9"),
        ("A -- B // note", "A: B|B: A"),
        ("edges: A\nA: edges", "edges: A|A: edges"),
        ("4\n2\n2 3 5\n1 2 6", "1: 2(6)|2: 3(5) 1(6)|3: 2(5)|4:"),
        ("0\n3\n2\n0 1 5\n1 2 6", "0: 1(5)|1: 0(5) 2(6)|2: 1(6)"),
        ("1\n3\n2\n0 1 5\n1 2 6", "0: 1(5)|1: 0(5) 2(6)|2: 1(6)"),
        ("0 3 3\nU V\nV W\nW U", "U: V W|V: U W|W: V U"),
        ("3 2 1 3\n1 2 5\n1 3 7", "1: 2(5) 3(7)|2: 1(5)|3: 1(7)"),
        ("--as counts\n3 2 1\n1 2 5\n1 3 7", "1: 2(5) 3(7)|2: 1(5)|3: 1(7)"),
        ("--as graph\n3 2\n1 2\n1 3", "3: 2 1|2: 3 1|1: 2 3"),
        ("G = {'A': ('B', 'C'), 'B': ('A'), 'C': ('A')}", "A: B C|B: A|C: A"),
        ("G = {'A': {'B': 0}, 'B': {'A': 0}}", "A: B(0)|B: A(0)"),
        ("edges = [(1, 2, 5), (2, 3, 6), (3, 4, 7)]", "1: 2(5)|2: 1(5) 3(6)|3: 2(6) 4(7)|4: 3(7)"),
        ("G = {1: [(7, 2)], 2: [(7, 1)]}", "1: 2(7)|2: 1(7)"),
        ("G = {(0, 0): [(0, 1)], (0, 1): [(0, 0)]}", "(0,0): (0,1)|(0,1): (0,0)"),
        ("M = [[4, 5], [5, 0]]", "0: 0(4) 1(5)|1: 0(5)"),
        ("0;1;3,2\n1;2;4\n2;3;5", "0: 1(3.2)|1: 0(3.2) 2(4)|2: 1(4) 3(5)|3: 2(5)"),
        (",0,1\n0,0,5\n1,5,0", "0: 1(5)|1: 0(5)"),
        ("010\n001\n000", "0: 1|1: 2|2:"),
        ("A;B;1 200", "A: B(1200)|B: A(1200)"),
        (",4,,\n,,5,\n,,,6\n,,,", "0: 1(4)|1: 2(5)|2: 3(6)|3:"),
        ("g = Graph(2)\ng.matrix = [[0, 5], [5, 0]]", "0: 1(5)|1: 0(5)"),
        ("0 3 2\nMOT POT\nPOT POU", "MOT: POT|POT: MOT POU|POU: POT"),
        ("A B C\n0 4 x\n4 0 x\nx x 0", "A: B(4)|B: A(4)|C:"),
        ("pos = {1: (1, 2), 2: (2, 1)}\nG = {1: [2], 2: []}", "1: 2|2:"),
        ('"111"\n"101"', "111:|101:"),
        (",A,B,C\nA,0,0,0\nB,0,0,0\nC,0,0,0", "A:|B:|C:"),
        ("3\n2 1\n1 0", "0: 1|1: 2 0|2: 1"),
        ("2\nA\nB\n1\nA B 4", "A: B(4)|B: A(4)"),
        ("0 .5 0 0\n0 0 1 0\n0 0 0 0\n2 0 0 7", "0: 1(0.5)|1: 2(1)|2:|3: 0(2) 3(7)"),
        (",1,2,3\n1,0,4,0\n2,0,0,5\n3,0,0,0", "1: 2(4)|2: 3(5)|3:"),
        ("1 2 3\n0 4 0\n0 0 5\n0 0 0", "1: 2(4)|2: 3(5)|3:"),
        ("0 1 2 3\n1 0 0 0\n2 0 0 0\n3 0 0 0", "0: 1(1) 2(2) 3(3)|1: 0(1)|2: 0(2)|3: 0(3)"),
        ("3 3\n0 1 0\n0 0 1\n0 0 0", "0: 1|1: 2|2:"),
        ("[[0 1 0]\n [0 0 1]\n [0 0 0]]", "0: 1|1: 2|2:"),
        ("0: 1 2 3\n1: 0 2 3\n2: 0 1 3\n3: 0 1 2", "0: 1 2 3|1: 0 2 3|2: 0 1 3|3: 0 1 2"),
        ("1,2,5,\n2,3,5,\n3,4,5,\n1,2,5,", "1: 2(5)|2: 1(5) 3(5)|3: 2(5) 4(5)|4: 3(5)"),
        ("G['a'] = ['b']\nG['b'] = []", "a: b|b:"),
        ("G = {'A': 'BC', 'B': 'A', 'C': 'A'}", "A: B C|B: A|C: A"),
        ("Routers\n2 1\n2 1 4", "1: 2(4)|2: 1(4)"),
        ("Adjacency matrix\n0 4\n4 0", "0: 1(4)|1: 0(4)"),
        ("G = {1: [2]}\ns = 1\ndef f(G, s):\n    G[s] = []", "1: 2|2:"),
        ("s = [[1], [2], []]", "0: 1|1: 2|2:"),
        ("digraph { a -> b -> {c d}; e }", "a: b|b: c d|c:|d:|e:"),
        ("--as undirected\nA -> B", "A: B|B: A"),
        ("--as matrix\n1 1\n0 1", "0: 0 1|1: 1"),
        ("--as graph\n0 2\n1 0", "0: 2 1|2: 0|1: 0"),
        ("--name H\nG = {1: [2]}\nH = {3: [4]}", "3: 4|4:"),
        (
            "from,to,line,time\n1,2,9,5\n2,3,9,6\n3,4,9,7\n4,1,9,8",
            "1: 2(5) 4(8)|2: 1(5) 3(6)|3: 2(6) 4(7)|4: 3(7) 1(8)",
        ),
    ],
)
def test_numbers_are_read_as_a_course_means_them(text, lists):
    assert not is_maze(text)
    assert str(read_graph(text).graph) == lists.replace("|", "\n")


@pytest.mark.parametrize(
    "text",
    [
        "#####\nB   E\n#####",
        "XXXXX\nXB?EX\nXXXXX",
        "B.E",
        "B # \n #  \n   Eq",
        "type octile\nheight 2\nwidth 4\nmap\n.@G.\n.S..",
        "0 0 1 0\n1 0 0 0\n1 1 0 0",
        "lab = [[0, 0, 1, 0], [1, 0, 0, 0]]",
        "lab = [[2, 1, 0], [0, 0, 3]]\npath = [(0, 0), (1, 0), (1, 1), (1, 2)]",
        "Level 2\nfor Monday\n\nB #\n ? \n# E\n\nAsk them why.",
        "moves = [(0, 1), (-1, 0), (1, 0)]\nlab = [[0, 0, 1, 0], [1, 0, 0, 0]]",
    ],
)
def test_a_maze_stays_a_maze(text):
    assert is_maze(text)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("GML", "graph\n[\n  node [ id 1 ]\n]"),
        ("GML", 'Creator "me"\ngraph [ directed 1 node [ id 1 ] ]'),
        ("Pajek", '*Vertices 2\n1 "a"\n2 "b"\n*Edges\n1 2'),
        ("Mermaid", "graph LR\nA --> B{Yes}"),
        ("TikZ", "\\begin{tikzpicture}\n\\draw (A) -- (B);\n\\end{tikzpicture}"),
        ("DIMACS", "c two\np edge 2 1\ne 1 2"),
        ("TGF", "1 One\n2 Two\n#\n1 2"),
    ],
)
def test_other_formats_are_refused_by_name(name, text):
    with pytest.raises(PuzzleError) as caught:
        read_either(text, {}, {})
    assert f"a {name} file" in Voice("en").show(caught.value.phrase)


@pytest.mark.parametrize("form", ["v{} -- v{} : {}", "{} -> {}", "{} -- {} : {}.5"])
@pytest.mark.parametrize("odd", [(), (0, 1, 2), (-1, 7, 1), ("", 7, 1), (1, 2, "x"), ("_", 1, 1)])
def test_a_long_file_is_read_as_it_would_be_a_line_at_a_time(form, odd, monkeypatch):
    lines = [form.format(n // 2, n + 1, n % 9 + 3) for n in range(60)]
    lines[40:40] = ["# Further on", form.format(*odd) if odd else ""]

    def result():
        try:
            reading = read_graph("\n".join(lines))
        except PuzzleError as error:
            return error.phrase
        graph = reading.graph
        return str(graph), graph.directed, graph.edges(), reading.guesses, reading.comments

    expected = result()
    monkeypatch.setattr("models.graph.files.edges.MOST_TYPED", 35)
    assert result() == expected


@pytest.mark.parametrize(
    ("header", "form"), [("", "a{0} -- b{0}"), ("n,from,to\n", "{0},a{0},b{0}")]
)
def test_the_early_refusal_counts_vertices_exactly(header, form, monkeypatch):
    text = header + "\n".join(map(form.format, range(50)))
    monkeypatch.setattr("models.graph.files.edges.MOST_TYPED", 35)
    monkeypatch.setattr("models.graph.files.edges.MOST_VERTICES", 100)
    assert len(read_graph(text).graph) == 100
    with pytest.raises(PuzzleError, match="too big"):
        read_graph(text + "\n" + form.format(50))


def test_a_lone_bar_among_the_rows_of_a_table_is_an_empty_line():
    assert str(read_graph("|0|1|1|\n|\n|1|0|1|\n|1|1|0|").graph) == "0: 1 2\n1: 0 2\n2: 0 1"


def test_nothing_in_a_python_file_is_run(tmp_path):
    text = f"open({str(tmp_path / 'ran')!r}, 'w')\nG = {{1: [2]}}"
    assert (len(read_graph(text).graph), list(tmp_path.iterdir())) == (2, [])


def test_estimates_go_with_any_format():
    for text in ("A B\n0 1\n1 0", "graph { A -- B }", "G = {'A': ['B']}", "A,B"):
        assert read_graph(f"{text}\nh(A) = 2,5\nh(B)=0").estimates == {"A": 2.5, "B": 0}
    assert read_graph("G = {'A': ['B']}\nh = {'A': 3, 'B': 0}").estimates == {"A": 3, "B": 0}


def test_a_name_like_a_weighted_neighbour_is_saved_as_a_name():
    graph = read_graph('A: C(1) "B"(7)\nB: C(2) A(7)\nC: B(2) A(1)\n"B(7)":').graph
    assert read_graph(write_graph(graph)).graph == graph


@pytest.mark.parametrize(
    "text", ['"2"\n"1"\n1 -- 2', '"Sud"\n"sud"', "Sud -- sud", "_ -- a", '"edges": a\na: "edges"']
)
def test_what_a_release_saved_is_not_asked_about(text):
    assert len(read_graph(text).graph) == 2


def test_comments_are_saved_beside_their_edges():
    reading = read_graph("# Roads\nA,B,7 # toll\n# North\nB,C,2\nC,B,2 // again\n")
    text = write_graph(reading.graph, reading.title, comments=reading.comments)
    assert text == "# Roads\nA -- B : 7  # toll\n# North\nB -- C : 2\n# C B 2: again\n"


def rows(form, head=""):
    def write(graph):
        edges = [form.format(a, b, graph.cost(a, b)) for a, b in graph.edges()]
        asked = "--as directed\n" * graph.directed
        return asked + head.format(len(graph), len(edges)) + "\n".join(edges)

    return write


def matrix(separator, none, top, side):
    def write(graph):
        names, table = graph.vertices(), graph.to_matrix(None)
        lines = [[""] * side + names] * top
        lines += [
            [v] * side + [str(w or none) for w in row] for v, row in zip(names, table, strict=True)
        ]
        return "--as directed\n" * graph.directed + "\n".join(map(separator.join, lines))

    return write


def python(shape):
    def write(graph):
        lists = {v: {o: graph.cost(v, o) for o in graph.neighbours(v)} for v in graph.vertices()}
        return "--as directed\n" * graph.directed + shape(lists)

    return write


def dot(graph):
    word, sign = ("digraph", "->") if graph.directed else ("graph", "--")
    edges = (f'"{a}" {sign} "{b}" [label={graph.cost(a, b)}];' for a, b in graph.edges())
    return "\n".join([word + " G {", *edges, "}"])


WEIGHED = [
    *map(rows, ("{} {} {}", "{},{},{}", "{};{};{}", "{}\t{}\t{}", "{} - {} : {}")),
    *(rows("{} {} {}", head) for head in ("{} {}\n", "{}\n{}\n", "from to weight\n")),
    *(
        matrix(s, none, True, side)
        for s, none in (" 0", ",-", (";", ""), ("\t", "inf"))
        for side in (0, 1)
    ),
    python(json.dumps),
    python(lambda lists: f"G = { {v: list(row.items()) for v, row in lists.items()} }"),
    python(lambda lists: "\n".join(["G = {}", *(f"G[{v!r}] = {row}" for v, row in lists.items())])),
    dot,
    lambda graph: "--as directed\n" * graph.directed + str(graph),
    write_graph,
]
UNWEIGHED = [
    *map(rows, ("{} {}", "{},{}", "{};{}", "{}\t{}")),
    python(lambda lists: f"G = { {v: list(row) for v, row in lists.items()} }"),
]
LABELS = [
    [str(n) for n in range(12)],
    [str(n) for n in range(1, 13)],
    [f"R{n}" for n in range(1, 13)],
    list("ABESXOGCDFxo"),
    "CDG ORY LHR JFK LAX SFO BOS ATL DEN MIA SEA XNA".split(),  # noqa: SIM905
]


@given(
    st.sampled_from(LABELS),
    st.lists(st.tuples(st.integers(0, 11), st.integers(0, 11), st.integers(1, 120)), max_size=14),
    st.integers(4, 12),
    st.booleans(),
)
@settings(max_examples=30, derandomize=True, deadline=None, phases=[Phase.generate])
def test_any_graph_in_any_syntax_reads_back_equal(names, more, size, directed):
    edges = [(n - 1, n, 5) for n in range(1, size)] + [
        e for e in more if e[0] < size > e[1] != e[0]
    ]
    for syntaxes, is_weighed in ((WEIGHED, True), (UNWEIGHED, False)):
        graph = Graph(directed=directed)
        for one, other, weight in edges:
            graph.add_edge(names[one], names[other], weight if is_weighed else 1)
        for text in (write(graph) for write in syntaxes):
            note(text)
            assert not is_maze(text), text
            assert read_graph(text).graph == graph, text


NAMES = st.text(" ab1é-#:;,@\"'()>[", min_size=1, max_size=6).map(lambda s: " ".join(s.split()))
WEIGHTS = st.sampled_from([1, 1, 0, 7, 2.5, 1.234, 1e-7, 1200])


@given(
    st.dictionaries(NAMES.filter(bool), st.lists(st.integers(0, 5)), min_size=1, max_size=6),
    st.lists(WEIGHTS, min_size=11, max_size=11),
    st.booleans(),
    st.booleans(),
)
def test_what_is_written_reads_back_equal_and_in_order(lists, weights, directed, placed):
    names = list(lists)
    graph = Graph.from_lists(
        {
            name: {names[n]: weights[n + own] for n in lists[name] if n < len(names)}
            for own, name in enumerate(names)
        },
        directed=directed,
    )
    graph.places = {name: (n / 2, -n) for n, name in enumerate(names) if placed}
    text = write_graph(graph, "A title")
    again = read_graph(text)
    assert not is_maze(text)
    assert (again.graph, again.title, again.graph.vertices()) == (graph, "A title", names)
    assert all(again.graph.neighbours(name) == graph.neighbours(name) for name in names)


def read_or_refuse(data):
    try:
        text = decode(data)
        with suppress(PuzzleError):
            is_maze(text)
        reading = read_graph(text)
    except PuzzleError as error:
        assert all(Voice(code).show(error.phrase) for code in LANGUAGES)
    else:
        assert read_graph(write_graph(reading.graph)).graph == reading.graph


@given(
    st.binary(max_size=40)
    | st.text(' \t\nAB017.,;:#@"()[]{}=/->é\u2028', max_size=30).map(str.encode)
)
@settings(max_examples=300)
def test_any_bytes_give_a_graph_or_our_own_error(data):
    read_or_refuse(data)


GOOD_FILES = [Path("examples/graphs/weighted.txt").read_bytes(), *map(str.encode, SAME_GRAPH)]


@given(st.sampled_from(GOOD_FILES), st.integers(0), st.integers(0, 4), st.binary(max_size=3))
@settings(max_examples=300)
def test_a_mutated_file_gives_a_graph_or_our_own_error(data, at, cut, put):
    at %= len(data)
    read_or_refuse(data[:at] + put + data[at + cut :])
