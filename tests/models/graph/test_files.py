from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lang import LANGUAGES, Voice
from models.errors import PuzzleError
from models.graph.files.kind import is_maze
from models.graph.files.reader import read_graph
from models.graph.files.writer import write_graph
from models.graph.graph import Graph
from models.textfile import decode

SAME_GRAPH = [
    "A -- B : 7\nB -- C : 2.5",
    "# Title\n\nA--B:7 # a comment\n  B -- C : 2,5;",
    "A - B : 7\nB \u2013 C : 2.5",
    "A B 7\nB   C\t2,5",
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
    "A: [B(7)]\nB: {C(2.5)}\nC: []",
    "A: B(7)\nB: C(2.5)\nC: aucun",
    "A;B;7E+00\nB;C;2,5E+00",
    "A -- B : 7\nB -- A : 7.0\nB -- C : 2.5",
]


def edges_of(text, **options):
    graph = read_graph(text, **options).graph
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
    graph = read_graph("A: C B\nB: D A\nGare: A").graph
    assert [graph.neighbours(name) for name in "AB"] == [["C", "B", "Gare"], ["D", "A"]]


def test_rows_and_lists_go_one_way_only_if_asked():
    assert edges_of("A,B,1\nB,A,2", directed=True) == [("A", "B", 1), ("B", "A", 2)]
    assert read_graph("A: B\nB:", directed=True).graph.neighbours("B") == []
    assert read_graph("A: B\nB:").graph.neighbours("B") == ["A"]


def test_lone_names_places_loops_and_the_title_are_read():
    reading = read_graph("####\n# Islands\nÎle Verte\nA -- A\nB @ -1,5;4\nA @ (3, 4)")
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
        ("Gare: Quai 1\nQuai 1:", ("Gare", "Quai 1")),
    ],
)
def test_numbers_can_be_names(text, edge):
    assert edges_of(text) == [(*edge, 1)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A -- B\nB -- C : -1", "negative-weight"),
        ("A B\nB C -1", "negative-weight"),
        ("A -- B\nB -> C", "mixed-arrows"),
        ("A -> B\nB <-> C", "odd-arrow"),
        ("A -- B\nB -- C -- D", "chain"),
        ("A -- B\nB --", "no-name"),
        ("A -- B\nB -- C :", "no-weight"),
        ("A -- B\nB -- C : 7 min", "not-a-weight"),
        ("A -- B\nB -- C : nan", "not-a-weight"),
        ("A -- B\nB -- C : 1e400", "heavy-weight"),
        ("A -- B\nB -- C : 1,200", "doubtful-weight"),
        ("A -- B : 1\nA -- B : 2", "two-weights"),
        ("A,B,1\nB,A,2", "two-ways"),
        ("A -- B\nB -- C 7", "name-or-weight"),
        ("Nord -- Sud : 7\nSud -- Est 3", "name-or-weight"),
        ("A,B\nB,C:7", "name-or-weight"),
        ("A -> B\nB -> C, D", "name-or-names"),
        ("A\nA-B", "name-or-edge"),
        ("A -- B\nB -- Quai #2", "name-or-comment"),
        ("A -- B\nB -- C [weight=3]", "odd-name"),
        ("A -- B\nB -- " + "C" * 201, "long-name"),
        *((f"A -- B\n{line}", "mixed-syntax") for line in ("C D 7", "C,D", "C: D", "B-C", "C D")),
        ("A,B,7\nB;C;3", "mixed-syntax"),
        ("A B\nGare du Nord 7", "many-words"),
        ("A,B,7\nB,C,7,5", "many-commas"),
        ("A;B\nB;C;7;8", "many-cells"),
        ("\nParis,Lyon,x\nNice,Pau,3", "not-a-weight"),
        ("\nfrom,weight\nA,7", "odd-header"),
        ("\nfrom,to,km,minutes\nA,B,1,2", "odd-header"),
        ("A: B\nB: C(7km)", "not-a-weight"),
        ("\nGare A,Gare B,7 min\nGare B,Gare C,3", "not-a-weight"),
        ("A: B\nB: C 7", "number-in-list"),
        ("A: B\nB: C:7", "two-colons"),
        ("Gare du Nord: A\nA: Gare de Lyon", "list-needs-commas"),
        ("A -- B\nA @ 3", "not-a-place"),
        ("\nA-B 3\nB-C 4", "vertex-or-weight"),
        ("\nAB,3\nBC,4", "vertex-or-weight"),
        ("A,B,7\nParis,3", "vertex-or-weight"),
        ("A: B\nB: A 3, C 4", "weight-in-list"),
        ("A: B\nB: C=4", "weight-in-list"),
        ("A: B\nB: (A,3) (C,4)", "odd-name"),
        ("\n(A,B)\n(B,C)", "odd-name"),
        *((f"A -> B\n{line}", "odd-name") for line in ("B -7-> C", "2. B -> C", "- B -> C")),
        ("A -> B\nB => C", "odd-arrow"),
        ("A;B;3,5\nB;C;1.200", "doubtful-weight"),
        ("\n,A,B,C\nA,0,1,1\nB,1,0,0\nC,1,0,0", "matrix"),
        ("\nA B\nA 0 1\nB 1 0", "matrix"),
        ("Départ;Arrivée;Durée\nA;B;0:05", "not-a-weight"),
        ("A @ 1,1\nA @ 1,2", "two-places"),
        ("A @ 1,1\nB @ 1,1", "place-taken"),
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
        ("A,B,7\nB,C,", "weighs-one"),
        ("My metro\nA -- B", "lone-name"),
        ("Paris -- Lyon 465", "numbered-name"),
        ("A: B\nB: C", "one-sided"),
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
    graph.directed &= bool(graph.edges())  # Only an edge can say so.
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


@given(st.binary(max_size=40) | st.text(' \t\nAB17.,;:#@"()->é\u2028', max_size=30).map(str.encode))
@settings(max_examples=300)
def test_any_bytes_give_a_graph_or_our_own_error(data):
    read_or_refuse(data)


GOOD_FILES = [Path("examples/graphs/weighted.txt").read_bytes(), *map(str.encode, SAME_GRAPH)]


@given(st.sampled_from(GOOD_FILES), st.integers(0), st.integers(0, 4), st.binary(max_size=3))
@settings(max_examples=300)
def test_a_mutated_file_gives_a_graph_or_our_own_error(data, at, cut, put):
    at %= len(data)
    read_or_refuse(data[:at] + put + data[at + cut :])
