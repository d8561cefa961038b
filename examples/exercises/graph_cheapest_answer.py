"""Dijkstra's algorithm. / Algorithme de Dijkstra."""


def solve(graph):
    """Return a cheapest path, or None."""
    waiting = [(0, [graph.start])]
    visited = set()
    while waiting:
        waiting.sort()
        cost, path = waiting.pop(0)
        vertex = path[-1]
        if vertex == graph.end:
            return path
        if vertex not in visited:
            visited.add(vertex)
            for other in graph.neighbours(vertex):
                total = cost + graph.cost(vertex, other)
                waiting.append((total, [*path, other]))
    return None
