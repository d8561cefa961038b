"""Measures `mark`'s cases: spoils right answers, and counts the wrong ones that keep full marks.

networkx decides which mutants are really wrong, on puzzles of its own. It needs Linux or macOS.
"""

import ast
import json
import math
import re
import signal
import subprocess
import sys
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import networkx as nx

from bench.right_answers import ANSWERS

MAIN = Path(__file__).resolve().parents[2] / "main.py"
PUZZLES, SECONDS = 600, 1.0
SLIPS = {
    "==": ("!=", "is", ">="),
    "<": ("<=", ">"),
    "<=": ("<",),
    ">": (">=",),
    "not in": ("in",),
    "is not": ("is",),
    "and": ("or",),
    "or": ("and",),
    "+": ("-",),
    "-": ("+",),
    "0": ("1", "-1"),
    "1": ("0", "2"),
    "True": ("False",),
    "False": ("True",),
    "min": ("max",),
    "abs": ("int",),
    "start": ("end",),
    "end": ("start",),
    "vertex": ("other", "start"),
    "other": ("vertex",),
    "row": ("column",),
    "r": ("c",),
    "cost": ("weight", "0"),
    "weight": ("1",),
    "seen=None": ("seen=set()",),
    "heapq.heappop": ("list.pop",),
    "heapq.heappush": ("list.append",),
}


def mutants_of(source: str) -> list[str]:
    """Make each slip in each place, drop each statement, and leave each loop early."""
    lines, found = source.strip().split("\n"), {}
    for number, line in enumerate(lines):
        for changed in _spoilt(line):
            text = "\n".join([*lines[:number], changed, *lines[number + 1 :]])
            try:
                compile(text, "", "exec")
            except SyntaxError:
                continue
            found[ast.dump(ast.parse(text))] = text
    return list(found.values())


def _spoilt(line: str) -> Iterator[str]:
    indent, words = line.removesuffix(line.lstrip()), line.split()
    if words[0] == "if":
        yield f"{indent}if True:"
    elif not line.endswith(":"):
        yield from (f"{indent}pass", f"{line}; break")
    for old, slips in SLIPS.items():
        for place in re.finditer(rf"(?<![\w=<>]){re.escape(old)}(?![\w=])", line):
            yield from (line[: place.start()] + new + line[place.end() :] for new in slips)


@cache
def _puzzles(is_grid: bool) -> list[tuple[Any, dict[str, Any]]]:
    """Draw graphs or grids, each with the values that a call may use."""
    chance, found = Random(1), list[tuple[Any, dict[str, Any]]]()
    while len(found) < PUZZLES:
        if is_grid:
            rows, columns = chance.randint(1, 8), chance.randint(1, 8)
            grid = [[int(chance.random() < 0.25) for _ in range(columns)] for _ in range(rows)]
            graph = nx.grid_2d_graph(rows, columns)
            graph.remove_nodes_from([(r, c) for r, c in graph if grid[r][c]])
            values: dict[str, Any] = {"grid": grid}
        else:
            size = chance.randint(1, 25)
            numbered = nx.gnm_random_graph(
                size, chance.randint(0, 3 * size), chance.getrandbits(30)
            )
            graph = nx.relabel_nodes(numbered, lambda number: f"v{number}")
            nx.set_edge_attributes(graph, {e: chance.randint(1, 20) for e in graph.edges}, "weight")
            weights = {v: {w: graph[v][w]["weight"] for w in graph[v]} for v in graph}
            values = {"graph": {v: list(graph[v]) for v in graph}, "weights": weights}
        if graph:  # The ends are equal copies, as typed ones are.
            start, end = (ast.literal_eval(repr(chance.choice(list(graph)))) for _ in range(2))
            found.append((graph, values | {"start": start, "end": end}))
    return found


def _is_right(task: str, graph: Any, values: dict[str, Any], answer: Any) -> bool:
    if task == "queens":
        n = values["n"]
        if n in (2, 3):
            return not answer
        pairs = combinations(enumerate(answer), 2)
        is_whole = sorted(answer) in ([*range(n)], [*range(1, n + 1)])
        return is_whole and all(abs(a - b) != d - c for (c, a), (d, b) in pairs)
    start, end = values["start"], values["end"]
    if task == "distances":
        reached = {vertex: cost for vertex, cost in answer.items() if cost != math.inf}
        return bool(reached == nx.single_source_dijkstra_path_length(graph, start))
    if task.endswith("-order"):  # If any order of neighbours gives it, its own order does.
        rank = {vertex: number for number, vertex in enumerate(answer)}
        search = nx.bfs_edges if task == "bfs-order" else nx.dfs_edges
        edges = search(
            graph, start, sort_neighbors=lambda others: sorted(others, key=rank.__getitem__)
        )
        return bool(answer == [start, *(other for _, other in edges)])
    if not nx.has_path(graph, start, end):
        return not answer
    if (answer[0], answer[-1]) != (start, end) or not nx.is_path(graph, answer):
        return False
    if task == "cheapest":
        return bool(
            nx.path_weight(graph, answer, "weight") == nx.dijkstra_path_length(graph, start, end)
        )
    return task == "path" or len(answer) == nx.shortest_path_length(graph, start, end) + 1


def is_wrong(task: str, call: str, source: str) -> bool:
    """Tell whether a program fails on some puzzle, raises an exception, or does not end."""
    boards = [(None, {"n": n}) for n in range(1, 11)]
    names: dict[str, Any] = {}
    handler = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        exec(source, names)
        for graph, values in boards if task == "queens" else _puzzles("grid" in call):
            signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
            if not _is_right(task, graph, values, eval(call, names | values)):
                return True
    except (Exception, KeyboardInterrupt):
        return True
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, handler)
    return False


def full_marks(task: str, call: str, sources: list[str]) -> list[bool]:
    """Mark some programs as one class, and tell of each whether it passes every case."""
    with TemporaryDirectory() as folder:
        for number, source in enumerate(sources):
            Path(folder, f"{number}.py").write_text(source)
        words = ["mark", folder, "--task", task, "--call", call, "--timeout", "0.5", "--json"]
        lines = subprocess.run([sys.executable, MAIN, *words], capture_output=True).stdout
    return [json.loads(line)["status"] == "solved" for line in lines.splitlines()]


def report() -> None:
    """Print, as JSON, the counts of mutants and those on which `mark` and networkx disagree."""
    counts: dict[str, Any] = {"wrong": 0, "right": 0, "passed": [], "failed": []}
    for task, call, source in ANSWERS:
        mutants = [source, *mutants_of(source)]
        for mutant, is_passed in zip(mutants, full_marks(task, call, mutants), strict=True):
            wrong = is_wrong(task, call, mutant)
            counts["wrong" if wrong else "right"] += 1
            if wrong == is_passed:
                counts["passed" if wrong else "failed"].append(mutant)
    print(json.dumps(counts))
