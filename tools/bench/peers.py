"""The other side of each comparison, as its own users would write it: `peers.py JOB ARGUMENT`.

Each job imports its library itself, so that a process pays only for the one it uses.
"""

import json
import sys
import time
from collections.abc import Mapping, Sequence
from itertools import combinations, product
from pathlib import Path

Figures = Mapping[str, float | Sequence[float] | Sequence[tuple[int, list[str]]]]


def shortest_path(file: str) -> int:
    """Build a networkx graph of a block maze, and count the cells of a shortest path."""
    import networkx

    rows = Path(file).read_text().splitlines()
    floor = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}
    graph = networkx.Graph()
    pairs = (((x, y), other) for x, y in floor for other in ((x + 1, y), (x, y + 1)))
    graph.add_edges_from(pair for pair in pairs if pair[1] in floor)
    start, end = (next(cell for cell, c in floor.items() if c == mark) for mark in "BE")
    return len(networkx.shortest_path(graph, start, end))


def distances(file: str) -> int:
    """Read lines such as `A -- B : 7` into networkx, and add up the distances from the first."""
    import networkx

    graph = networkx.Graph()
    lines = map(str.split, Path(file).read_text().splitlines())
    graph.add_weighted_edges_from((one, other, int(weight)) for one, _, other, _, weight in lines)
    return int(sum(networkx.single_source_dijkstra_path_length(graph, next(iter(graph))).values()))


def new_maze(side: str) -> int:
    """Build a maze with mazelib's backtracker, write it as text, and count its passages."""
    from mazelib import Maze
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

    maze = Maze(1)
    maze.generator = BacktrackingGenerator(int(side), int(side))
    maze.generate()
    return str(maze).count(" ") - int(side) ** 2


def count_queens(size: str) -> int:
    """Count the solutions of N queens with CP-SAT, on one worker."""
    from ortools.sat.python import cp_model

    n, model = int(size), cp_model.CpModel()
    rows = [model.new_int_var(0, n - 1, f"q{column}") for column in range(n)]
    for slope in (0, 1, -1):
        model.add_all_different(row + slope * column for column, row in enumerate(rows))
    found: list[int] = []

    def note(_: object) -> None:
        found.append(1)

    counter = type("Counter", (cp_model.CpSolverSolutionCallback,), {"on_solution_callback": note})
    solver = cp_model.CpSolver()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.solve(model, counter())
    return len(found)


def solve_loops(file: str) -> Figures:
    """Solve and prove each Slitherlink of a JSON list. Give the answers and the CPU time."""
    import pysat.solvers  # noqa: F401  # Loaded before the clock starts.

    puzzles = json.loads(Path(file).read_text())
    began = time.process_time()
    answers = [_loops(clues) for clues in puzzles]
    return {"seconds": time.process_time() - began, "answers": answers}


def _loops(clues: list[str]) -> tuple[int, list[str]]:
    """A variable an edge; each model that holds several loops adds a clause against each."""
    from pysat.solvers import Cadical153

    height, width = len(clues), len(clues[0])
    points = list(product(range(height + 1), range(width + 1)))
    ends = [((r, c), (r, c + 1)) for r, c in points if c < width]
    ends += [((r, c), (r + 1, c)) for r, c in points if r < height]
    edge = {pair: number for number, pair in enumerate(ends, 1)}
    meeting: dict[tuple[int, int], list[int]] = {point: [] for point in points}
    for pair, number in edge.items():
        for point in pair:
            meeting[point].append(number)
    solver, counted = Cadical153(), []
    for edges in meeting.values():
        solver.append_formula([-e for e in three] for three in combinations(edges, 3))
        solver.append_formula([-e if e == one else e for e in edges] for one in edges)
    for r, c in product(range(height), range(width)):
        if clues[r][c] != ".":
            a, b, d, e = (r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)
            sides, clue = [edge[a, b], edge[a, d], edge[b, e], edge[d, e]], int(clues[r][c])
            solver.append_formula([-s for s in some] for some in combinations(sides, clue + 1))
            solver.append_formula(list(some) for some in combinations(sides, 5 - clue))
            counted.append((sides, clue))
    solver.add_clause(list(edge.values()))
    found: list[set[int]] = []
    while len(found) < 2 and solver.solve():
        drawn = {number for number in solver.get_model() if number > 0}
        while drawn:
            loop = [drawn.pop()]
            for number in loop:
                joined = {e for point in ends[number - 1] for e in meeting[point]} & drawn
                drawn -= joined
                loop += joined
            lines = set(loop)
            if all(len(lines.intersection(sides)) == clue for sides, clue in counted):
                found.append(lines)
            solver.add_clause([-number for number in loop])
    inside = []
    for r in range(height if found else 0):
        crossed = [edge[(r, c), (r + 1, c)] in found[0] for c in range(width)]
        inside.append("".join(".#"[sum(crossed[: c + 1]) % 2] for c in range(width)))
    return len(found), inside


def empty_window(_: str) -> bool:
    """Open a turtle window with nothing in it."""
    import turtle

    turtle.Screen().update()
    return True


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](sys.argv[2])))
