"""The cases that files meet."""

from dataclasses import replace
from itertools import islice, product

import pytest

from models.program.judges.answers import Answer
from models.program.judges.paths import cheapest
from player.demo import open_demo
from puzzles.program.cases import cases_for
from puzzles.program.shelf import SHELF, Kind, trips
from puzzles.request import Request


def test_the_seed_draws_the_cases_and_none_comes_twice():
    def drawn(task, seed):
        return [
            (case.request.source, *case.request.options.values())
            for case in cases_for(task, Request(seed=seed))[0]
        ]

    assert drawn("path", 1) == drawn("path", 1) != drawn("path", 2)
    assert len(set(drawn("path", 1))) == len(set(drawn("bfs-order", 1))) == 20


def test_every_shipped_case_opens_as_its_kind_with_nothing_guessed():
    used = set()
    for folder, weighted, directed in product(("letters", "numbers", "mazes"), (0, 1), (0, 1)):
        request = Request("maze" if folder == "mazes" else "graph", call="f()", output="json")
        for trip in islice(
            trips(Kind(folder, weighted, directed, True), request, with_ends=True), 12
        ):
            opened = open_demo(replace(trip, call=None)).opened
            used.add(opened.path.resolve())
            assert set(opened.notes) <= {opened.summary}
            if folder != "mazes":
                graph = opened.model.graph
                assert (graph.weighted, graph.directed) == (weighted, directed)
    assert used == set(SHELF.glob("*/*"))


DIJKSTRA = """
def find(weights, start, end):
    costs, paths, waiting = {start: 0}, {start: [start]}, [(0, start)]
    while waiting and (vertex := waiting.pop(waiting.index(min(waiting)))[1]) != end:
        for other, cost in weights[vertex].items():
            if other not in costs or costs[vertex] + cost < costs[other]:
                costs[other], paths[other] = costs[vertex] + cost, paths[vertex] + [other]
                waiting.append((costs[other], other))
    return paths.get(end)
"""


@pytest.mark.parametrize("source", [None, "examples/graphs/directed.txt"])
@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        (" or costs[vertex] + cost < costs[other]", ""),
        ("!= end", "and end not in costs"),
        ("(costs[other], other)", "(cost, other)"),
        ("waiting.index(min(waiting))", "0"),
    ],
)
def test_the_cases_catch_the_usual_mistakes_in_dijkstra(source, right, wrong):
    request = Request(source=source, call="find(weights, start, end)", seed=0)
    cases, _ = cases_for("cheapest", request)

    def faults(code):
        exec(code, names := {})
        answers = [Answer(names["find"](**case.trial.values)) for case in cases]
        return list(filter(None, map(cheapest, (case.question for case in cases), answers)))

    assert faults(DIJKSTRA) == []
    assert {fault.key for fault in faults(DIJKSTRA.replace(right, wrong))} == {"mark.dearer"}


def test_each_numbered_graph_is_its_lettered_one():
    numbers = {code: str(code - ord("A")) for code in range(ord("A"), ord("Z"))}
    files = sorted((SHELF / "letters").iterdir())
    assert len(files) == len(list((SHELF / "numbers").iterdir())) == 14
    for file in files:
        edges = file.read_text("utf-8").partition("\n")[2].translate(numbers)
        assert (SHELF / "numbers" / file.name).read_text("utf-8").partition("\n")[2] == edges
