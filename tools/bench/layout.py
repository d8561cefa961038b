"""Time the layout of large graphs: `python tools/bench/layout.py`. Times are of the CPU."""

import sys
from itertools import combinations
from pathlib import Path
from random import Random
from time import process_time

sys.path[0] = str(Path(__file__).resolve().parents[2])

VERTICES, EDGES, ZOOM = 500, 1500, 8


def shapes() -> dict[str, list[tuple[int, int]]]:
    """Give the edges of a few graphs at the window's limit."""
    chance = Random(1)
    towns = [complex(1.3 * chance.random(), chance.random()) for _ in range(VERTICES)]
    pairs = list(combinations(range(VERTICES), 2))
    return {
        "roads": sorted(pairs, key=lambda ends: abs(towns[ends[0]] - towns[ends[1]]))[:EDGES],
        "random": chance.sample(pairs, EDGES),
        "star": pairs[: VERTICES - 1],
        "chain": [(n - 1, n) for n in range(1, VERTICES)],
        "no edge": [],
    }


def measure(edges: list[tuple[int, int]]) -> tuple[float, float, float]:
    """Give the seconds of the first picture, of a zoomed one, and of the longest slice."""
    from models.graph.graph import Graph
    from models.graph.trip import Trip
    from views.graph import as_graph
    from views.shapes import Rect

    graph, totals, longest = Graph(), [], 0.0
    for vertex in range(VERTICES):
        graph.add_vertex(str(vertex))
    for one, other in edges:
        graph.add_edge(str(one), str(other), 1 + (one + other) % 20)
    for zoom in (1, ZOOM):
        began = paused = process_time()
        for _ in as_graph(Trip(graph, "0"), Rect(0, 0, 655 * zoom, 520 * zoom)).prepare():
            now = process_time()
            longest, paused = max(longest, now - paused), now
        totals.append(process_time() - began)
    return totals[0], totals[1], longest


if __name__ == "__main__":
    print(f"| Graph | Edges | Layout | Zoom to {ZOOM}x | Longest slice |\n|---|---|---|---|---|")
    for name, edges in shapes().items():
        first, zoomed, longest = measure(edges)
        print(
            f"| {name} | {len(edges)} | {first:.1f} s | {zoomed:.1f} s | {longest * 1000:.0f} ms |"
        )
