"""A Python value is the same graph in a file and in a traced program, or else it is asked about."""

import pytest

INF = "inf = float('inf')\n"


@pytest.mark.parametrize(
    ("source", "options", "sizes"),
    [
        ("M = [[0, 5, 9999], [5, 0, 4], [9999, 4, 0]]", (), (3, 2)),
        ("M = [[0, 1200, 300], [1200, 0, 400], [300, 400, 0]]", (), (3, 3)),
        ("INF = 100\nM = [[0, 5, INF], [5, 0, 4], [INF, 4, 0]]", (), (3, 2)),
        (INF + "M = [[0, 5, -1], [inf, 0, 3], [2, inf, 0]]", (), (3, 4)),
        ("G = {('A', 'B'): 3, ('B', 'C'): 4, ('A', 'C'): 9}", (), (3, 3)),
        ("E = [(7, 0, 1), (9, 1, 2), (8, 2, 0), (12, 2, 3)]", ("--weight", "[0]"), (4, 4)),
        ("E = [('A', 'B'), ('B', 'A'), ('B', 'C')]", ("--as", "directed"), (3, 3)),
    ],
)
def test_a_value_is_one_graph(cli, tmp_path, source, options, sizes):
    (file := tmp_path / "value.py").write_text(source + "\n")
    for ran in (cli("graph", file, *options, "--json"), cli("trace", file, "--json")):
        assert (ran.json["vertices"], ran.json["edges"]) == sizes
    if options:
        unanswered = cli("graph", file, "--json")
        assert unanswered.status == 2
        assert options[0] in unanswered.err
