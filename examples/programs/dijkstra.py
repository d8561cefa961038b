"""Dijkstra's algorithm."""

from math import inf


def dijkstra(graph, start, end):
    """Give a cheapest path."""
    distance = dict.fromkeys(graph, inf)
    distance[start] = 0
    parent = {start: None}
    waiting = [start]
    while waiting:
        here = min(waiting, key=distance.get)
        waiting.remove(here)
        if here == end:
            return path_to(end, parent)
        for there in graph[here]:
            total = distance[here] + graph[here][there]
            if total < distance[there]:
                if there not in parent:
                    waiting.append(there)
                distance[there] = total
                parent[there] = here
    return None


def path_to(end, parent):
    """Follow the parents back from the end."""
    path = [end]
    while parent[path[0]] is not None:
        path.insert(0, parent[path[0]])
    return path


roads = {
    "A": {"B": 7, "C": 2},
    "B": {"A": 7, "C": 3, "D": 2},
    "C": {"A": 2, "B": 3, "E": 8},
    "D": {"B": 2, "E": 1, "F": 6},
    "E": {"C": 8, "D": 1, "F": 3},
    "F": {"D": 6, "E": 3},
}
print(dijkstra(roads, "A", "F"))
