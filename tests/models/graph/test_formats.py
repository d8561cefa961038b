"""What spreadsheets, exam papers, networkx, Graphviz, Gephi and yEd write."""

import pytest

from lang import LANGUAGES, Voice
from models.errors import PuzzleError
from models.graph.files.reader import read_graph
from models.graph.files.writer import write_dot, write_graph

YED = """<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="urn:graphml" xmlns:y="urn:y"><key for="node" id="d6"/><graph edgedefault="directed">
<node id="group"><graph>
<node id="n0"><data key="d6"><y:ShapeNode><y:Geometry height="20" width="40" x="0" y="10"/>
  <y:NodeLabel>Gare</y:NodeLabel></y:ShapeNode></data></node></graph></node>
<node id="n1"><data key="d6"><y:ShapeNode><y:Geometry height="20" width="40" x="80" y="50"/>
  <y:NodeLabel>Port</y:NodeLabel><y:NodeLabel>a remark</y:NodeLabel>
  </y:ShapeNode></data></node>
<edge id="e0" source="n0" target="n1"><data key="d9"><y:PolyLineEdge>
  <y:Arrows source="{}" target="{}"/><y:EdgeLabel>7</y:EdgeLabel></y:PolyLineEdge></data></edge>
</graph></graphml>"""


def lists_of(text):
    return str(read_graph(text).graph).replace("\n", "|")


@pytest.mark.parametrize(
    "text",
    [
        '{"nodes": ["A", "B", "C"], "edges": [["A", "B", 7], ["B", "C", 2.5]]}',
        '{"nodes": [{"name": "A"}, {"name": "B"}, {"name": "C"}], "links":'
        ' [{"source": 0, "target": 1, "value": 7}, {"source": 1, "target": 2, "value": 2.5}]}',
        '[{"from": "A", "to": "B", "km": 7, "road": "N1"}, {"from": "B", "to": "C", "km": 2.5}]',
        '{"edges": [{"u": "A", "v": "B", "w": 7}, {"u": "B", "v": "C", "w": 2.5}]}',
        ",Premier,Second,Minutes\n0,A,B,7\n1,B,C,2.5",
        "g = {'sommets': ['A', 'B', 'C'], 'aretes': [('A', 'B', 7), ('B', 'C', 2.5)]}",
        "# networkx\nA B {'weight': 7}\nB C {'weight': np.float64(2.5), 'colour': 'red'}\n",
        '<graphml><key id="w" for="edge" attr.name="Weight"><default>7</default></key>'
        '<graph edgedefault="undirected"><edge source="A" target="B"/>'
        '<edge source="B" target="C"><data key="w">2.5</data></edge></graph></graphml>',
        'de;vers;"Durée\n(min)"\nA;B;7\nB;C;2,5',
        '"Ville de\ndépart",Arrivée,Durée\nA,B,7\nB,C,2.5',
        "Bus lines, 2024\nfrom,to,weight\nA,B,7\nB,C,2.5",
        "Lignes, 2024\nde;vers;poids\nA;B;7\nB;C;2,5",
        "Le réseau\nLien\tA-B\tB-C\nCoût\t7\t2,5",
        "| Liaison | A \u2013 B | B \u2013 C |\n|---|---|---|\n| Coût | 7 | 2,5 |",
        "Lien,A-B,B-C\n,7,2.5",
        "A-B B-C\n7 2.5",
        '"Lien","A-B","B-C",\n"Coût","7","2.5",',
        "/* graph { */ graph { A -- B [label=7]; B -- C [label=2.5]; A -- C [style=invis] };",
        "digraph { edge [dir=none]; A -> B [label=7]; B -> C [label=2.5] }",
    ],
)
def test_each_tool_gives_the_same_graph(text):
    assert lists_of(text) == "A: B(7)|B: A(7) C(2.5)|C: B(2.5)"


@pytest.mark.parametrize(
    ("text", "lists"),
    [
        ("digraph { A -> B [dir=both]; A -> C [dir=back] }", "A: B|B: A|C: A"),
        ("graph { A -- B [dir=forward]; B -- C }", "A: B|B: C|C: B"),
        ('digraph { "Ga" + "re" -> "Po\\\nrt" }', "Gare: Port|Port:"),
        ("digraph { subgraph s { B C } A -> subgraph s {} }", "B:|C:|A: B C"),
        ('{"directed": true, "nodes": [0, 1], "edges": [[0, 1]]}', "0: 1|1:"),
        (YED.format("none", "standard"), "Gare: Port(7)|Port:"),
        (YED.format("standard", "none"), "Gare:|Port: Gare(7)"),
        (YED.format("none", "none"), "Gare: Port(7)|Port: Gare(7)"),
    ],
)
def test_edges_go_as_their_tool_draws_them(text, lists):
    assert lists_of(text) == lists


def test_yed_has_y_going_down():
    assert read_graph(YED.format("", "")).graph.places == {"Gare": (20, -20), "Port": (100, -60)}


@pytest.mark.parametrize(
    "text",
    [
        "A -- B : 400 Mb/s",
        "A B 0,4 Gbit/s",
        "de;vers;Débit (Mb/s)\nA;B;400",
        "A: B(400 Mbps)",
        ",A,B\nA,0,400 Mb/s\nB,400 Mb/s,0",
        "G = {'A': {'B': '400 Mb/s'}, 'B': {'A': '400 Mb/s'}}",
        'graph { A -- B [label="400000 kb/s"] }',
        '{"nodes": ["A", "B"], "links": [["A", "B", "400 Mb/s"]]}',
    ],
)
def test_a_bandwidth_costs_the_reference_divided_by_it_and_is_saved_as_it_was(text):
    assert read_graph(text).graph.cost("A", "B") == 0.25
    graph = read_graph(text, {"reference": "1 Gb/s"}).graph
    for saved in (write_graph(graph), write_dot(graph)):
        cost = read_graph(saved).graph.cost("B", "A")
        assert (cost, cost.text) == (2.5, graph.cost("A", "B").text)


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("A -- B : 10 Mo/s", "not-a-weight", 1),
        ("--reference fast\nA -- B", "bad-reference", None),
        ('{"nodes": [1, 2],\n"edges": [[1 2]]}', "not-json", 2),
        ('{"nodes": [1, 2], "edges": [[1, 3]]}', "loose-edge", None),
        ('{"nodes": [1, 2],\n"edges": [[1, 2, "far"]]}', "not-a-weight", 2),
        ('{"nodes": ' + "[" * 5000 + "]" * 5000 + "}", "too-deep", None),
        ('{"nodes": [1, 2], "roads": [[1, 2]]}', "not-a-network", 1),
        ('{"edges": [{"start": 1, "stop": 2}]}', "not-a-network", 1),
        ("0,8,3,6,\n0,0,2,0,\n0,4,0,0,\n0,0,0,0,\n\n0,1,2,3,", "not-square", 1),
        ("<graphml>" + "<graph>" * 60, "too-deep", None),
        ("graph {" + "{" * 60, "too-deep", 1),
        ('<?xml version="1.0"?>\n<!DOCTYPE x [<!ENTITY a "b">]>\n<graphml/>', "doctype", 2),
        ("<graphml>\n<graph></graphml>", "not-xml", 2),
        ("<graphml><graph/><graph/></graphml>", "odd-graphml", None),
        ("A B {}\nB C {'weight': }\n", "not-an-edge", 2),
        ("Lien;AB;B-C\nCoût;10;100", "not-a-weight", 1),
        ("Lien;A-B;B-C;A-C\nCoût;10;100", "uneven-links", 2),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_named(text, cause, line):
    with pytest.raises(PuzzleError) as caught:
        read_graph(text)
    error = caught.value
    assert (error.cause.key, error.place and error.place.line) == (f"graphfile.{cause}", line)
    assert all(Voice(code).show(error.phrase) for code in LANGUAGES)


GEPHI_NODES = (
    """"nodes": [{"key": "1", "attributes": {"label": "P"}}, {"key": "2"}, {"key": "3"}]"""
)
GEPHI_EDGES = """"edges": [
  {"key": "8", "source": "1", "target": "2", "undirected": true, "attributes": {"weight": 4.0}},
  {"key": "9", "source": "2", "target": "3", "attributes": {"weight": 5.0}}]"""


@pytest.mark.parametrize(
    ("text", "arcs"),
    [
        ("Source,Target,Type,Weight\nP,2,Directed,4\n2,3,Directed,5", "P2:4 23:5"),
        ("Source,Target,Type,Weight\nP,2,Undirected,4\n2,3,Directed,5", "P2:4 2P:4 23:5"),
        ("Source,Target,Type,Weight\nP,2,Undirected,4", "P2:4 2P:4"),
        ("Source,Target,Type,Weight\nP,2,Directed,4\n--as undirected", "P2:4 2P:4"),
        (f'{{"options": {{"type": "mixed"}}, {GEPHI_NODES}, {GEPHI_EDGES}}}', "P2:4 2P:4 23:5"),
        ('{"edges": [{"source": "a", "target": "b", "data": {"km": 7}}]}', "ab:7 ba:7"),
    ],
)
def test_a_direction_or_a_weight_is_found_where_gephi_keeps_it(text, arcs):
    graph = read_graph(text).graph
    found = (f"{a}{b}:{graph.cost(a, b):g}" for a in graph.vertices() for b in graph.neighbours(a))
    assert " ".join(found) == arcs
