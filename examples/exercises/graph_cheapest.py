"""Exercise: find the cheapest path. / Exercice : trouver le chemin le moins coûteux.

    python main.py graph examples/graphs/weighted.txt --algo examples/exercises/graph_cheapest.py

Use `graph.start`, `graph.end`, `graph.neighbours(vertex)` and `graph.cost(vertex, other)`.
"""


def solve(graph):
    """Return the vertices from the start to the end, or None."""
    waiting = [(0, [graph.start])]
    while waiting:
        waiting.sort()
        cost, path = waiting.pop(0)
        # 1. If the path has reached the end, return it.
        # 2. If its last vertex is new, extend it to each neighbour.
        print(cost, graph.neighbours(path[-1]))
    return
